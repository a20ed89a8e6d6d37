// Makes a puzzle of one item of YAML source.
#include "formats/yaml/format.h"

#include "formats/board/board_text.h"
#include "formats/keys.h"
#include "formats/yaml/scalars.h"
#include "puzzles/base/spelling.h"

struct draft {
    struct loader *loader;
    const struct tree *item;
    const struct tree *parts[KEY_FIRST_FIELD]; // The entries that are not fields, or NULL.
    struct puzzle puzzle;
    struct error error;
};

// Gives the problem a tree's place, and returns false.
static bool blame(struct draft *draft, const struct tree *tree) {
    draft->error.place = tree->place;
    return false;
}

static bool sort_entries(struct draft *draft) {
    struct arena *arena = &draft->loader->scratch;
    for (size_t i = 0; i < draft->item->count; i++) {
        struct tree entry = draft->item->items[i];
        const enum key_id id = key_named(entry.key);
        if ((int)id < KEY_FIRST_FIELD) {
            if (draft->parts[id]) {
                return error_at(&draft->error, entry.key_place, "'%s' is given twice; remove one",
                                KEYS[id].name);
            }
            draft->parts[id] = &draft->item->items[i];
            continue;
        }
        entry.key = id == KEY_OTHER ? yaml_key_unshielded(entry.key, false) : KEYS[id].name;
        struct field field;
        if (!yaml_entry_field(&entry, arena, &field)) {
            return error_no_memory(&draft->error);
        }
        if (!keys_add_field(&draft->puzzle.fields, arena, &field, &draft->error)) {
            return false;
        }
    }
    return true;
}

static bool read_names(struct draft *draft) {
    for (enum key_id id = KEY_ID; id <= KEY_VARIANT; id++) {
        if (draft->parts[id] && draft->parts[id]->type != TREE_SCALAR) {
            return error_at(&draft->error, draft->parts[id]->place,
                            "'%s' takes text, not a list or a map; quote it", KEYS[id].name);
        }
    }
    if (draft->parts[KEY_ID]) {
        draft->puzzle.id = draft->parts[KEY_ID]->text;
        draft->puzzle.id_place = draft->parts[KEY_ID]->place;
    }
    const struct tree *variant = draft->parts[KEY_VARIANT];
    return loader_variant(draft->loader, variant && variant->text[0] ? variant->text : NULL,
                          &draft->puzzle.position, &draft->error) ||
           blame(draft, variant ? variant : draft->item);
}

// Appends a list's scalars: an item a line, and the items of a list within it side by side.
static bool join(const struct tree *tree, int depth, struct buffer *out) {
    buffer_add(out, tree->text);
    for (size_t i = 0; i < tree->count; i++) {
        if (tree->type == TREE_MAP || depth == 2 || !join(&tree->items[i], depth + 1, out)) {
            return false;
        }
        buffer_add_char(out, depth == 0 ? '\n' : ' ');
    }
    return true;
}

// A part's text, where a list of words or rows does as well. NULL with a problem.
static const char *text_of(struct draft *draft, const struct tree *part) {
    if (part->type == TREE_SCALAR) {
        return part->text;
    }
    struct buffer joined = {0};
    const char *text = NULL;
    if (!join(part, 0, &joined)) {
        error_at(&draft->error, part->place, "'%s' takes text or a list of rows or words",
                 part->key);
    } else if (!(text = arena_copy(&draft->loader->scratch, buffer_string(&joined))) ||
               joined.failed) {
        error_no_memory(&draft->error);
        text = NULL;
    }
    buffer_free(&joined);
    return text;
}

static bool lack_board(struct draft *draft) {
    for (size_t i = 0; i < draft->item->count; i++) {
        const struct tree *entry = &draft->item->items[i];
        struct spelling spelling = {.wrong = entry->key};
        spelling_offer(&spelling, "board");
        if (spelling.best || words_equal(entry->key, "fen")) {
            return error_at(&draft->error, entry->key_place,
                            "the puzzle has no board; did you mean 'board' for '%s'?", entry->key);
        }
    }
    return error_at(&draft->error, draft->item->place,
                    "the puzzle has no board; add the likes of 'board: 2Q1/1B2/4/P1N1'");
}

static bool read_board(struct draft *draft) {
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
    const char *text = text_of(draft, board);
    if (!text) {
        return false;
    }
    return board_text_read(text, place, draft->loader->letters, position, &draft->error) ||
           (draft->error.place.line == 0 && blame(draft, board));
}

// Finds a square off the board while its line is known. A board of the wrong size, or of no
// variant yet, may be the true fault, and is left to the intake.
static bool stays_on_board(struct draft *draft, enum key_id id,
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
            return error_set(&draft->error, "%s is off the %dx%d board; correct it in '%s'",
                             square_name(square), board->files, board->ranks, KEYS[id].name);
        }
    }
    return true;
}

static bool read_numbers(struct draft *draft, enum key_id id, struct square_numbers *numbers) {
    const struct tree *part = draft->parts[id];
    if (!part) {
        return true;
    }
    if (part->type != TREE_MAP) {
        const char *text = text_of(draft, part);
        return text && ((keys_read_numbers(text, numbers, &draft->error) &&
                         stays_on_board(draft, id, numbers)) ||
                        blame(draft, part));
    }
    for (size_t i = 0; i < part->count; i++) {
        const struct tree *entry = &part->items[i];
        if (!keys_set_number(entry->key, entry->text, numbers, &draft->error) ||
            !stays_on_board(draft, id, numbers)) {
            draft->error.place = entry->key_place;
            return false;
        }
    }
    return true;
}

static bool read_loose(struct draft *draft) {
    const struct tree *part = draft->parts[KEY_PIECES];
    const char *text = part ? text_of(draft, part) : "";
    if (!text) {
        return false;
    }
    const struct letters *letters = draft->loader->letters;
    struct position *position = &draft->puzzle.position;
    for (; *text; text++) {
        char letter[2] = {*text};
        if (letters && char_is_letter(*text)) {
            const char english = letters_piece(letters, position->variant, *text);
            if (!english) {
                return letters_unknown(letters, position->variant, letter, part->place,
                                       &draft->error);
            }
            letter[0] = english;
        }
        if (!position_add_loose(position, letter, &draft->error)) {
            return blame(draft, part);
        }
    }
    return true;
}

static bool read_draft(struct draft *draft) {
    struct position *position = &draft->puzzle.position;
    if (draft->item->type == TREE_LIST) {
        return error_at(&draft->error, draft->item->place,
                        "this is a list within the list; give a puzzle as keys, such as 'board:'");
    }
    if (draft->item->type == TREE_SCALAR) {
        draft->parts[KEY_BOARD] = draft->item;
    }
    return sort_entries(draft) && read_names(draft) && read_board(draft) &&
           read_numbers(draft, KEY_TARGETS, &position->targets) &&
           read_numbers(draft, KEY_CAPTURES_LEFT, &position->captures_left) && read_loose(draft);
}

void yaml_read_puzzle(struct loader *loader, const struct tree *item) {
    struct draft draft = {.loader = loader, .item = item, .puzzle = {.place = item->place}};
    if (read_draft(&draft)) {
        loader_puzzle(loader, &draft.puzzle);
    } else {
        loader_reject(loader, draft.puzzle.id, &draft.error);
    }
}
