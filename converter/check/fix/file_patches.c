// Patches a file in memory, and then reads it again. A patch holds only if the corrected puzzles
// come out as planned and every other one as before.
#include "converter/check/fix/file_patches.h"

#include "converter/check/facts.h"
#include "formats/input.h"
#include "puzzles/base/hash.h"
#include "puzzles/base/utf8.h"
#include "puzzles/symmetry.h"

enum { MOST_PROVED_SINGLY = 32 }; // Each costs two readings of the file.

static const char UNPATCHABLE[] = "--fix cannot change this way of writing a puzzle; " FIX_AS_YAML;

static struct place start_of(const struct puzzle *puzzle) {
    return place_is_before(puzzle->board_place, puzzle->place) ? puzzle->board_place
                                                               : puzzle->place;
}

static uint64_t hash_text_of(uint64_t hash, const struct puzzle *puzzle, bool with_answers) {
    hash = hash_text(hash, puzzle->id);
    for (size_t i = 0; i < puzzle->fields.count; i++) {
        const struct field *field = &puzzle->fields.items[i];
        if (with_answers ||
            (strcmp(field->key, FIELD_SOLUTION) != 0 && strcmp(field->key, FIELD_HINTS) != 0)) {
            hash = hash_text(hash_text(hash, field->key), field->value);
        }
    }
    return hash;
}

// Loose pieces may start elsewhere than planned, since their place is no part of the puzzle.
static bool is_same_puzzle(const struct position *a, const struct position *b) {
    const struct squares fixed = a->variant->kind->fixed_squares(a);
    for (struct squares rest = squares_or(fixed, a->board.walls); squares_any(rest);) {
        const square_id square = squares_pop(&rest);
        if (a->board.cell[square] != b->board.cell[square]) {
            return false;
        }
    }
    struct position placed = *a;
    placed.board = b->board;
    return position_equal(&placed, b) && symmetry_hash(a) == symmetry_hash(b);
}

static enum goal_reached play_stored(const struct puzzle *puzzle) {
    const char *solution = fields_value(&puzzle->fields, FIELD_SOLUTION);
    struct facts facts;
    facts_begin(&facts, NULL, &puzzle->position, (struct stored_answers){solution, NULL}, false);
    return facts_play_solution(&facts);
}

static struct hints hints_of(const struct puzzle *puzzle) {
    const char *text = fields_value(&puzzle->fields, FIELD_HINTS);
    struct hints hints = {0};
    struct hints read = {0};
    const bool readable = text && hints_read(text, &read, &(struct error){0});
    for (enum hint_topic topic = 0; readable && topic < HINT_TOPICS; topic++) {
        memcpy(hints.piece[topic], read.piece[topic], strlen(read.piece[topic]));
    }
    return hints;
}

static bool is_as_planned(const struct puzzle *puzzle, const struct puzzle *plan) {
    const struct hints hints[] = {hints_of(puzzle), hints_of(plan)};
    return is_same_puzzle(&plan->position, &puzzle->position) &&
           play_stored(puzzle) == play_stored(plan) &&
           memcmp(&hints[0], &hints[1], sizeof hints[0]) == 0;
}

// The fix that the puzzle belongs to, or NULL. In the old text it is found by its place.
static struct planned_fix *fix_of(struct file_fixing *fixing, const struct puzzle *puzzle) {
    for (; fixing->cursor < fixing->end; fixing->cursor++) {
        struct planned_fix *fix = fixing->cursor;
        if (!fix_is_open(fix) ||
            (fixing->is_new_text ? fix->number < puzzle->number
                                 : place_is_before(fix->old.board_place, puzzle->board_place))) {
            continue;
        }
        if (fixing->is_new_text ? fix->number != puzzle->number
                                : place_is_before(puzzle->board_place, fix->old.board_place)) {
            return NULL;
        }
        return fixing->cursor++;
    }
    return NULL;
}

static bool take_puzzle(void *context, const struct puzzle *puzzle) {
    struct file_fixing *fixing = context;
    struct planned_fix *fix = fix_of(fixing, puzzle);
    if (fixing->latest && !fixing->is_new_text) {
        fixing->latest->next = start_of(puzzle);
    }
    fixing->latest = fix;
    fixing->others = hash_text_of(fixing->others, puzzle, !fix);
    if (!fix) {
        fixing->others = hash_bytes(fixing->others + symmetry_hash(&puzzle->position),
                                    puzzle->position.board.cell, SQUARE_COUNT);
    } else if (fixing->is_new_text) {
        fix->confirmed = is_as_planned(puzzle, &fix->new);
    } else if (position_equal(&puzzle->position, &fix->old.position)) {
        fix->number = puzzle->number;
    }
    return true;
}

static void take_diagnostic(void *context, const struct diagnostic *diagnostic) {
    struct file_fixing *fixing = context;
    fixing->others += diagnostic->severity >= SEVERITY_ERROR;
    fixing->arena->failed |= diagnostic->severity == SEVERITY_FAILURE;
}

// Returns a hash of all that must not change.
static uint64_t read_puzzles(struct file_fixing *fixing, struct buffer *text) {
    struct loader *loader = &fixing->inputs.loader;
    fixing->cursor = fixing->first;
    fixing->latest = NULL;
    fixing->others = loader->count = 0;
    fixing->is_new_text = text == &fixing->new_text;
    input_read_memory(loader, fixing->first->old.file, text->bytes, text->length);
    return fixing->others;
}

void file_patches_block(struct file_fixing *fixing, const char *obstacle) {
    for (struct planned_fix *fix = fixing->first; fix < fixing->end; fix++) {
        fix->obstacle = fix_is_open(fix) ? obstacle : fix->obstacle;
    }
}

// Walks through a text to places that never go back.
struct text_cursor {
    const char *at;
    struct place place;
};

static const char *walk_to(struct text_cursor *cursor, struct place place) {
    while (*cursor->at && (place.line == 0 || place_is_before(cursor->place, place))) {
        const char c = *cursor->at;
        const bool is_mark = strncmp(cursor->at, "\xEF\xBB\xBF", 3) == 0;
        const bool ends_line = c == '\n' || (c == '\r' && cursor->at[1] != '\n');
        if (ends_line && cursor->place.line == place.line) {
            break;
        }
        utf8_next(&cursor->at); // A byte of Windows-1252 is one character too.
        cursor->place = ends_line
                            ? (struct place){cursor->place.line + 1, 1}
                            : (struct place){cursor->place.line, cursor->place.column + !is_mark};
    }
    return cursor->at + (strncmp(cursor->at, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0);
}

static void find_patches(struct file_fixing *fixing) {
    const char *text = buffer_string(&fixing->old_text);
    struct text_cursor cursor = {text, {1, 1}};
    for (struct planned_fix *fix = fixing->first; fix < fixing->end; fix++) {
        if (!fix_is_open(fix)) {
            continue;
        }
        struct patcher *patcher = &fix->patcher;
        *patcher = (struct patcher){
            .file = text, .letters = fixing->inputs.loader.letters, .arena = fixing->arena};
        patcher->start = walk_to(&cursor, start_of(&fix->old));
        patcher->board = walk_to(&cursor, fix->old.board_place);
        patcher->end = walk_to(&cursor, fix->next);
        fix->confirmed = fix->number > 0 && patch_puzzle(patcher, &fix->old, &fix->new);
    }
}

// Gives up the fixes that have not been confirmed. Returns whether there were any.
static bool block_unconfirmed(struct file_fixing *fixing) {
    bool any = false;
    for (struct planned_fix *fix = fixing->first; fix < fixing->end; fix++) {
        if (fix_is_open(fix) && !fix->confirmed) {
            fix->obstacle = UNPATCHABLE;
            any = true;
        }
        fix->confirmed = false;
    }
    return any;
}

static void apply_patches(struct file_fixing *fixing) {
    const struct buffer *old = &fixing->old_text;
    size_t copied = 0;
    buffer_clear(&fixing->new_text);
    buffer_clear(&fixing->patches);
    for (const struct planned_fix *fix = fixing->first; fix < fixing->end; fix++) {
        for (size_t i = 0; fix_is_open(fix) && i < fix->patcher.count; i++) {
            const struct patch *patch = &fix->patcher.patches[i];
            buffer_add_bytes(&fixing->new_text, old->bytes + copied, patch->start - copied);
            buffer_add(&fixing->new_text, patch->text);
            buffer_add_bytes(&fixing->patches, patch, sizeof *patch);
            copied = patch->end;
        }
    }
    buffer_add_bytes(&fixing->new_text, old->bytes + copied, old->length - copied);
    fixing->arena->failed |= fixing->new_text.failed || fixing->patches.failed;
}

// Whether the open fixes come out as planned, and change nothing else.
static bool prove_patches(struct file_fixing *fixing) {
    apply_patches(fixing);
    if (fixing->arena->failed) {
        return false;
    }
    const uint64_t before = read_puzzles(fixing, &fixing->old_text);
    const uint64_t after = read_puzzles(fixing, &fixing->new_text);
    return !block_unconfirmed(fixing) && before == after;
}

// Finds the patches that reach other puzzles, as one to the value of a YAML anchor does.
static void prove_singly(struct file_fixing *fixing) {
    struct planned_fix *untried[MOST_PROVED_SINGLY];
    size_t count = 0;
    for (struct planned_fix *fix = fixing->first; fix < fixing->end; fix++) {
        if (fix_is_open(fix) && count < LENGTH(untried)) {
            untried[count++] = fix;
        }
    }
    file_patches_block(fixing, UNPATCHABLE);
    for (size_t i = 0; i < count; i++) {
        untried[i]->obstacle = NULL;
        if (!prove_patches(fixing)) {
            untried[i]->obstacle = UNPATCHABLE;
        }
    }
}

// A patch that fails may have spoilt the reading of others, so the rest are then proved again
// without it.
void file_patches_find(struct file_fixing *fixing) {
    read_puzzles(fixing, &fixing->old_text);
    find_patches(fixing);
    block_unconfirmed(fixing);
    for (int round = 0; round < 2; round++) {
        if (prove_patches(fixing)) {
            return;
        }
    }
    prove_singly(fixing);
    if (!prove_patches(fixing)) {
        file_patches_block(fixing, UNPATCHABLE);
        buffer_clear(&fixing->patches);
    }
}

bool file_patches_open(struct file_fixing *fixing, const struct arguments *arguments,
                       struct variant_set *variants) {
    const enum exit_status status =
        inputs_open(&fixing->inputs, arguments, take_diagnostic, fixing);
    fixing->inputs.loader.variants = variants;
    fixing->inputs.loader.only_id = NULL;
    fixing->inputs.loader.on_puzzle = take_puzzle;
    return status != EXIT_CANNOT_RUN;
}

void file_patches_close(struct file_fixing *fixing) {
    buffer_free(&fixing->old_text);
    buffer_free(&fixing->new_text);
    buffer_free(&fixing->patches);
    inputs_close(&fixing->inputs);
}
