// Makes a puzzle of one item of YAML source.
#include "formats/yaml/format.h"

#include "formats/board/board_text.h"
#include "formats/record.h"
#include "formats/yaml/scalars.h"
#include "puzzles/base/spelling.h"

struct yaml_item {
    struct loader *loader;
    const struct tree *item;
    const struct tree *parts[KEY_FIRST_FIELD]; // The entries that are not fields, or NULL.
    struct field given[KEY_FIRST_FIELD];       // Their text.
    struct puzzle puzzle;
    struct error error;
};

static bool sort_entries(struct yaml_item *draft) {
    struct arena *arena = &draft->loader->scratch;
    for (size_t i = 0; i < draft->item->count; i++) {
        struct tree entry = draft->item->items[i];
        if (tree_is_null(&entry)) {
            continue;
        }
        const enum key_id id = key_named(entry.key);
        entry.key = id == KEY_OTHER ? yaml_key_unshielded(entry.key, false) : KEYS[id].name;
        struct field field = {.key = entry.key, .value = entry.text, .place = entry.key_place};
        if ((int)id < KEY_FIRST_FIELD) {
            draft->parts[id] = &draft->item->items[i];
        } else if (!yaml_entry_field(&entry, arena, &field)) {
            return error_no_memory(&draft->error);
        }
        // All that can be wrong with an unknown key is its name.
        field.place = id == KEY_OTHER && !key_is_text(entry.key) ? entry.key_place : field.place;
        if (!record_sort_field(draft->given, &draft->puzzle.fields, id, &field, arena,
                               &draft->error)) {
            return false;
        }
    }
    return true;
}

// Appends a list's scalars: an item a line, and the items of a list within it side by side. There
// a blank or a null is an empty square.
static bool join(const struct tree *tree, int depth, struct buffer *out) {
    const bool is_empty = depth == 2 && tree->type == TREE_SCALAR &&
                          (tree_is_null(tree) || !*ascii_skip_space(tree->text));
    buffer_add(out, is_empty ? "." : tree->text);
    for (size_t i = 0; i < tree->count; i++) {
        if (tree->type == TREE_MAP || depth == 2 || !join(&tree->items[i], depth + 1, out)) {
            return false;
        }
        buffer_add_char(out, depth == 0 ? '\n' : ' ');
    }
    return true;
}

// Gives a part as text. But for names, a list of words or rows does as well. Missing parts and maps
// of squares are left NULL.
static bool read_text(struct yaml_item *draft, enum key_id id) {
    const struct tree *part = draft->parts[id];
    struct field *field = &draft->given[id];
    if (!part || (part->type == TREE_MAP && (id == KEY_TARGETS || id == KEY_CAPTURES_LEFT))) {
        return true;
    }
    field->place = part->place;
    if (part->type == TREE_SCALAR) {
        field->value = id == KEY_VARIANT && !part->text[0] ? NULL : part->text;
        return true;
    }
    if (id == KEY_ID || id == KEY_VARIANT) {
        return error_at(&draft->error, part->place,
                        "'%s' takes text, not a list or a map; quote it", KEYS[id].name);
    }
    struct buffer joined = {0};
    const bool sound =
        join(part, 0, &joined) || error_at(&draft->error, part->place,
                                           "'%s' takes text or a list of rows or words", part->key);
    field->value = arena_copy(&draft->loader->scratch, buffer_string(&joined));
    const bool copied = field->value && !joined.failed;
    buffer_free(&joined);
    return sound && (copied || error_no_memory(&draft->error));
}

static bool lack_board(struct yaml_item *draft) {
    for (size_t i = 0; i < draft->item->count; i++) {
        const struct tree *entry = &draft->item->items[i];
        struct spelling spelling = {.wrong = entry->key};
        spelling_offer(&spelling, "board");
        if (spelling.best || ascii_equal(entry->key, "fen")) {
            return error_at(&draft->error, entry->key_place,
                            "the puzzle has no board; did you mean 'board' for '%s'?", entry->key);
        }
    }
    return error_at(&draft->error, draft->item->place,
                    "the puzzle has no board; add the likes of 'board: 2Q1/1B2/4/P1N1'");
}

static bool read_board(struct yaml_item *draft) {
    struct position *position = &draft->puzzle.position;
    const struct tree *board = draft->parts[KEY_BOARD];
    if (!board) {
        if (!draft->parts[KEY_PIECES] || !position->variant || position->variant->files == 0) {
            return lack_board(draft);
        }
        position->board.files = position->variant->files;
        position->board.ranks = position->variant->ranks;
        return true;
    }
    struct place place = board->count > 0 ? board->items[0].place : board->place;
    draft->puzzle.board_place = place;
    place.column += board->style == TREE_QUOTED;
    if (board_text_read(draft->given[KEY_BOARD].value, place, draft->loader->letters, position,
                        &draft->error)) {
        return true;
    }
    // Only in a block are the rows on lines of their own.
    const uint32_t row = draft->error.place.line - place.line;
    if (draft->error.place.line == 0 || (row > 0 && board->style == TREE_QUOTED)) {
        draft->error.place = board->place;
    } else if (row < board->count && board->items[row].place.line != draft->error.place.line) {
        draft->error.place = board->items[row].place;
    }
    return false;
}

// Finds a square off the board while its line is known. A board of the wrong size, or of no
// variant yet, may be the true fault, and is left to the loader.
static bool stays_on_board(struct yaml_item *draft, enum key_id id,
                           const struct square_numbers *numbers) {
    const struct variant *variant = draft->puzzle.position.variant;
    const struct board *board = &draft->puzzle.position.board;
    if (!variant ||
        (variant->files && (board->files != variant->files || board->ranks != variant->ranks))) {
        return true;
    }
    for (struct squares rest = numbers->squares; squares_any(rest);) {
        const square_id square = squares_pop(&rest);
        if (!board_has_square(board, square)) {
            return error_at(&draft->error, draft->given[id].place,
                            "%s is off the %dx%d board; correct it in '%s'", square_name(square),
                            board->files, board->ranks, KEYS[id].name);
        }
    }
    return true;
}

// Reads a part that is a map of squares, such as {g7: 1}.
static bool read_map(struct yaml_item *draft, enum key_id id, struct square_numbers *numbers) {
    const struct tree *part = draft->parts[id];
    for (size_t i = 0; part && part->type == TREE_MAP && i < part->count; i++) {
        const struct tree *entry = &part->items[i];
        if (tree_is_null(entry)) {
            continue;
        }
        if (!keys_set_number(entry->key, entry->text, numbers, &draft->error) ||
            !stays_on_board(draft, id, numbers)) {
            draft->error.place = entry->key_place;
            return false;
        }
    }
    return true;
}

static bool read_draft(struct yaml_item *draft) {
    struct position *position = &draft->puzzle.position;
    if (draft->item->type == TREE_LIST) {
        return error_at(&draft->error, draft->item->place,
                        "this is a list within the list; give a puzzle as keys, such as 'board:'");
    }
    if (tree_is_null(draft->item)) {
        return error_at(&draft->error, draft->item->place,
                        "this item of the list is empty; give it a board, or remove it");
    }
    if (draft->item->type == TREE_SCALAR) {
        draft->parts[KEY_BOARD] = draft->item;
    }
    bool sound = sort_entries(draft);
    memset(draft->given, 0, sizeof draft->given); // Sorting knew neither lists nor values' places.
    for (enum key_id id = KEY_ID; sound && (int)id < KEY_FIRST_FIELD; id++) {
        sound = read_text(draft, id);
    }
    return sound && record_set_variant(draft->given, draft->loader, position, &draft->error) &&
           read_board(draft) && read_map(draft, KEY_TARGETS, &position->targets) &&
           read_map(draft, KEY_CAPTURES_LEFT, &position->captures_left) &&
           record_complete_position(draft->given, draft->loader->letters, position,
                                    &draft->error) &&
           stays_on_board(draft, KEY_TARGETS, &position->targets) &&
           stays_on_board(draft, KEY_CAPTURES_LEFT, &position->captures_left);
}

void yaml_read_puzzle(struct loader *loader, const struct tree *item) {
    struct yaml_item draft = {.loader = loader, .item = item, .puzzle = {.place = item->place}};
    record_deliver(draft.given, loader, &draft.puzzle, read_draft(&draft), &draft.error);
}
