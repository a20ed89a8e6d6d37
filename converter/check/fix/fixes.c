// Patches a file in memory, and then reads it again. It is written only if the corrected puzzles
// come out as planned and every other one as before.
#include "converter/check/fix/fixes.h"

#include "converter/check/facts.h"
#include "converter/check/fix/diff.h"
#include "formats/input.h"
#include "formats/system/atomic_file.h"
#include "formats/system/platform.h"
#include "puzzles/base/hash.h"
#include "puzzles/symmetry.h"

#define AS_YAML "'rexsolus convert -o NAME.yaml' makes a file that it can"

enum { MOST_PROVED_SINGLY = 32 }; // Each costs two readings of the file.

static const char UNPATCHABLE[] = "--fix cannot change this way of writing a puzzle; " AS_YAML;

struct planned_fix {
    struct puzzle old;
    struct puzzle new;
    enum rule_id rule;
    const char *words;
    bool refused;
    const char *obstacle; // Why the file cannot be changed so, or NULL.

    uint64_t number;   // In its file, from 1; 0 until it is found there.
    struct place next; // Where the puzzle after it starts; zero for the last.
    struct patcher patcher;
    bool confirmed;
};

struct file_fixing {
    struct fixes *fixes;
    struct planned_fix *first;
    struct planned_fix *end;
    struct inputs inputs;
    struct buffer old_text;
    struct buffer new_text;
    struct buffer patches;

    struct planned_fix *cursor; // While reading, the next to come.
    struct planned_fix *latest;
    uint64_t others; // A hash of all the puzzles that are not to change, and of the faults.
    bool is_new_text;
};

bool fixes_add(struct fixes *fixes, const struct puzzle *puzzle,
               const struct correction *correction) {
    if (correction->verdict == CORRECTION_NONE) {
        return true;
    }
    struct arena *arena = &fixes->arena;
    struct planned_fix *items = arena_extend(arena, fixes->items, fixes->count, sizeof *items);
    if (!items) {
        return false;
    }
    fixes->items = items;
    struct planned_fix *fix = &items[fixes->count++];
    *fix = (struct planned_fix){
        .rule = correction->rule,
        .words = arena_string(arena, correction->words.bytes, correction->words.length),
        .refused = correction->verdict == CORRECTION_REFUSED};
    return fix->words && puzzle_copy(arena, &fix->old, puzzle) &&
           (fix->refused || correction_apply(correction, puzzle, arena, &fix->new));
}

static bool is_open(const struct planned_fix *fix) {
    return !fix->refused && !fix->obstacle;
}

static bool is_before(struct place a, struct place b) {
    return a.line < b.line || (a.line == b.line && a.column < b.column);
}

static struct place start_of(const struct puzzle *puzzle) {
    return is_before(puzzle->board_place, puzzle->place) ? puzzle->board_place : puzzle->place;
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
        if (!is_open(fix) ||
            (fixing->is_new_text ? fix->number < puzzle->number
                                 : is_before(fix->old.board_place, puzzle->board_place))) {
            continue;
        }
        if (fixing->is_new_text ? fix->number != puzzle->number
                                : is_before(puzzle->board_place, fix->old.board_place)) {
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
    fixing->fixes->arena.failed |= diagnostic->severity == SEVERITY_FAILURE;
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

static void block_all(struct file_fixing *fixing, const char *obstacle) {
    for (struct planned_fix *fix = fixing->first; fix < fixing->end; fix++) {
        fix->obstacle = is_open(fix) ? obstacle : fix->obstacle;
    }
}

// Walks through a text to places that never go back.
struct text_cursor {
    const char *at;
    struct place place;
};

static const char *walk_to(struct text_cursor *cursor, struct place place) {
    while (*cursor->at && (place.line == 0 || is_before(cursor->place, place))) {
        const char c = *cursor->at;
        const bool is_mark = strncmp(cursor->at, "\xEF\xBB\xBF", 3) == 0;
        const bool ends_line = c == '\n' || (c == '\r' && cursor->at[1] != '\n');
        if (ends_line && cursor->place.line == place.line) {
            break;
        }
        while ((*++cursor->at & 0xC0) == 0x80) {
        }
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
        if (!is_open(fix)) {
            continue;
        }
        struct patcher *patcher = &fix->patcher;
        *patcher = (struct patcher){
            .file = text, .letters = fixing->inputs.loader.letters, .arena = &fixing->fixes->arena};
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
        if (is_open(fix) && !fix->confirmed) {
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
        for (size_t i = 0; is_open(fix) && i < fix->patcher.count; i++) {
            const struct patch *patch = &fix->patcher.patches[i];
            buffer_add_bytes(&fixing->new_text, old->bytes + copied, patch->start - copied);
            buffer_add(&fixing->new_text, patch->text);
            buffer_add_bytes(&fixing->patches, patch, sizeof *patch);
            copied = patch->end;
        }
    }
    buffer_add_bytes(&fixing->new_text, old->bytes + copied, old->length - copied);
    fixing->fixes->arena.failed |= fixing->new_text.failed || fixing->patches.failed;
}

// Whether the open fixes come out as planned, and change nothing else.
static bool prove_patches(struct file_fixing *fixing) {
    apply_patches(fixing);
    if (fixing->fixes->arena.failed) {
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
        if (is_open(fix) && count < LENGTH(untried)) {
            untried[count++] = fix;
        }
    }
    block_all(fixing, UNPATCHABLE);
    for (size_t i = 0; i < count; i++) {
        untried[i]->obstacle = NULL;
        if (!prove_patches(fixing)) {
            untried[i]->obstacle = UNPATCHABLE;
        }
    }
}

// Leaves the new text and its patches, if any hold. A patch that fails may have spoilt the reading
// of others, so the rest are then proved again without it.
static void patch_and_prove(struct file_fixing *fixing) {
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
        block_all(fixing, UNPATCHABLE);
        buffer_clear(&fixing->patches);
    }
}

static bool read_file(const char *path, struct buffer *text, struct error *error) {
    struct line_reader *reader = line_reader_open(path, error);
    if (!reader) {
        return false;
    }
    const size_t size = (size_t)line_reader_size(reader);
    char *room = buffer_room(text, size);
    text->length = room ? line_reader_read_at(reader, 0, room, size) : 0;
    line_reader_close(reader);
    return (room || error_no_memory(error)) &&
           (text->length == size || error_set(error, "cannot read all of it; try again"));
}

static bool write_file(struct file_fixing *fixing, const char *path, struct error *error) {
    if (fixing->fixes->only_diff) {
        struct buffer diff = {0};
        diff_write(path, buffer_string(&fixing->old_text), (const void *)fixing->patches.bytes,
                   fixing->patches.length / sizeof(struct patch), &diff);
        command_print_and_free(&diff);
        return true;
    }
    struct atomic_file *file = atomic_file_open(path, error);
    if (file) {
        atomic_file_write(file, fixing->new_text.bytes, fixing->new_text.length);
    }
    return file && atomic_file_commit(file, error);
}

static bool fix_file(struct file_fixing *fixing, struct error *error) {
    const char *path = fixing->first->old.file;
    if (platform_examine(path).type != PATH_FILE) {
        block_all(fixing, "--fix changes only files; " AS_YAML);
        return true;
    }
    if (!read_file(path, &fixing->old_text, error)) {
        return false;
    }
    if (memchr(fixing->old_text.bytes, '\0', fixing->old_text.length)) {
        block_all(
            fixing,
            "--fix cannot edit a binary pack or UTF-16 in place; fix its source, or " AS_YAML);
        return true;
    }
    patch_and_prove(fixing);
    if (fixing->fixes->arena.failed) {
        return error_no_memory(error);
    }
    return fixing->patches.length == 0 || write_file(fixing, path, error);
}

static void tell(struct fixes *fixes, const struct planned_fix *fix) {
    struct buffer message = {0};
    struct buffer line = {0};
    buffer_format(&message, "puzzle %s ", fix->old.id);
    if (is_open(fix)) {
        buffer_format(&message, "%s: %s", fixes->only_diff ? "would be fixed" : "is fixed",
                      fix->words);
        fixes->made++;
    } else {
        buffer_format(&message,
                      fix->refused ? "is not fixed, as %s" : "is not fixed: %s by hand, as %s",
                      fix->words, fix->obstacle);
    }
    const struct diagnostic diagnostic = {
        fix->old.file,         fix->old.board_place,
        fix->old.id,           fix->obstacle ? SEVERITY_WARNING : SEVERITY_NOTE,
        RULES[fix->rule].name, buffer_string(&message)};
    if (fixes->tells_on_stdout) {
        diagnostic_write(&diagnostic, &line);
        command_print_and_free(&line);
    } else {
        diagnostic_print(NULL, &diagnostic);
    }
    fixes->arena.failed |= message.failed;
    buffer_free(&message);
}

bool fixes_make(struct fixes *fixes, const struct arguments *arguments, struct inputs *inputs) {
    struct file_fixing fixing = {.fixes = fixes, .end = fixes->items};
    const bool opened = fixes->count == 0 || inputs_open(&fixing.inputs, arguments, take_diagnostic,
                                                         &fixing) != EXIT_CANNOT_RUN;
    fixing.inputs.loader.variants = &inputs->variants; // An earlier input may define one.
    fixing.inputs.loader.only_id = NULL;
    fixing.inputs.loader.on_puzzle = take_puzzle;
    bool fine = opened;
    for (size_t done = 0; opened && done < fixes->count;) {
        fixing.first = fixing.end;
        for (; done < fixes->count && fixing.end->old.file == fixing.first->old.file; done++) {
            fixing.end++;
        }
        struct error error;
        buffer_clear(&fixing.old_text);
        if (!fix_file(&fixing, &error)) {
            diagnostic_print(NULL, &(struct diagnostic){.file = fixing.first->old.file,
                                                        .severity = SEVERITY_FAILURE,
                                                        .message = error.message});
            fine = false;
            continue;
        }
        for (const struct planned_fix *fix = fixing.first; fix < fixing.end; fix++) {
            tell(fixes, fix);
        }
    }
    if (fine && fixes->arena.failed) {
        command_fail(NO_MEMORY);
        fine = false;
    }
    buffer_free(&fixing.old_text);
    buffer_free(&fixing.new_text);
    buffer_free(&fixing.patches);
    inputs_close(&fixing.inputs);
    return fine;
}

void fixes_free(struct fixes *fixes) {
    arena_free(&fixes->arena);
}
