// The JSON files of the Chedoku game: targets, pieces and a solution, each as a map of squares.
#include "formats/json/parse.h"
#include "formats/json/scanner.h"
#include "formats/misspelt_keys.h"
#include "formats/probe.h"
#include "formats/record.h"
#include "formats/yaml/walk.h"
#include "puzzles/base/spelling.h"

enum { CHEDOKU_SIDE = 8 };

enum game_key { GAME_NUMBERS, GAME_PIECES, GAME_SOLUTION, GAME_KEY_COUNT };

static const char *const GAME_KEYS[GAME_KEY_COUNT] = {"puzzleNumbers", "puzzlePieces",
                                                      "puzzleSolution"};

struct game_file {
    struct loader *loader;
    struct json_scanner scanner;
    struct arena arena;
    struct record record;
    struct error error;
    bool begun; // A value has been read.
};

// The game's key that `name` is, in any case, or with `slips` nearly is; else GAME_KEY_COUNT.
static enum game_key game_key(const char *name, bool slips) {
    enum game_key key = GAME_NUMBERS;
    while (key < GAME_KEY_COUNT && !ascii_equal(name, GAME_KEYS[key]) &&
           !(slips && spelling_is_slip(name, GAME_KEYS[key]))) {
        key++;
    }
    return key;
}

static bool read_square(const struct tree *entry, square_id *square, struct error *error) {
    const char *end = square_read(entry->key, square);
    return (end && !*end && square_file(*square) < CHEDOKU_SIDE &&
            square_rank(*square) < CHEDOKU_SIDE) ||
           error_at(error, entry->key_place, "'%.20s' is not a square; write one from a1 to h8",
                    entry->key);
}

static bool read_targets(const struct tree *map, struct square_numbers *targets,
                         struct error *error) {
    for (const struct tree *entry = map->items; entry < map->items + map->count; entry++) {
        square_id square;
        if (!read_square(entry, &square, error)) {
            return false;
        }
        // Programs that have only one type of number write 1.0.
        const char *point = strchr(entry->text, '.');
        const bool is_whole = point && point[1 + strspn(point + 1, "0")] == '\0';
        char number[32];
        snprintf(number, sizeof number, "%.*s", is_whole ? (int)(point - entry->text) : 30,
                 entry->text);
        if (!tree_is_null(entry) && !keys_set_number(entry->key, number, targets, error)) {
            error->place = entry->key_place;
            return false;
        }
    }
    return true;
}

struct game_pieces {
    struct board board;
    char letters[SQUARE_COUNT + 1]; // In the file's order.
    size_t count;
};

// Reads pieces such as "wK". Unless `variant` is NULL, it must have them. The map may be NULL.
static bool read_pieces(const struct tree *map, const struct variant *variant,
                        struct game_pieces *pieces, struct error *error) {
    *pieces = (struct game_pieces){.board = {.files = CHEDOKU_SIDE, .ranks = CHEDOKU_SIDE}};
    for (size_t i = 0; map && i < map->count; i++) {
        const struct tree *entry = &map->items[i];
        const char *piece = entry->text;
        square_id square;
        if (!read_square(entry, &square, error)) {
            return false;
        }
        if (tree_is_null(entry)) {
            continue;
        }
        if (strlen(piece) != 2 || !strchr("wbWB", piece[0]) || !char_is_letter(piece[1]) ||
            pieces->board.cell[square] != CELL_EMPTY) {
            return error_at(error, entry->key_place,
                            "%s does not have one piece; write the likes of \"wK\" or \"bN\"",
                            square_name(square));
        }
        const char letter =
            (char)(char_lower(piece[0]) == 'w' ? char_upper(piece[1]) : char_lower(piece[1]));
        if (variant && !variant_piece(variant, letter)) {
            return error_at(error, entry->key_place,
                            "\"%s\" on %s is no piece of %s; write the likes of \"wK\" or \"bN\"",
                            piece, square_name(square), variant->name);
        }
        pieces->letters[pieces->count++] = letter;
        board_put(&pieces->board, square, letter);
    }
    return true;
}

// Finds the game's maps, and keeps the other keys, but for those of its switches that are off.
static bool sort_entries(struct game_file *file, const struct tree *object,
                         const struct tree *maps[GAME_KEY_COUNT]) {
    for (const struct tree *entry = object->items; entry < object->items + object->count; entry++) {
        const enum game_key key = game_key(entry->key, false);
        const enum game_key meant = game_key(entry->key, true);
        if (tree_is_null(entry) ||
            (entry->style == TREE_PLAIN && strcmp(entry->text, "false") == 0)) {
            continue;
        }
        if (key == GAME_KEY_COUNT) {
            if (meant != key && !tree_find(object, GAME_KEYS[meant])) {
                misspelt_keys_warn(file->loader, entry->key, GAME_KEYS[meant], entry->key_place);
            }
            record_add_entry(&file->record, entry);
        } else if (maps[key]) {
            return error_at(&file->error, entry->key_place, "'%s' is given twice; remove one",
                            GAME_KEYS[key]);
        } else if (entry->type != TREE_MAP) {
            return error_at(&file->error, entry->key_place,
                            "%s is not a map of squares; write {\"a1\": ...}", entry->key);
        } else {
            maps[key] = entry;
        }
    }
    return true;
}

static bool read_position(struct game_file *file, const struct tree *object) {
    struct record *record = &file->record;
    struct position *position = &record->position;
    struct error *error = &file->error;
    const struct tree *maps[GAME_KEY_COUNT] = {0};
    if (!sort_entries(file, object, maps)) {
        return false;
    }
    if (!file->loader->variant && !record_value(record, KEY_VARIANT)) {
        record_add(record, KEYS[KEY_VARIANT].name, "chedoku", record->place);
    }
    const struct tree *numbers = maps[GAME_NUMBERS];
    struct game_pieces start;
    struct game_pieces solution;
    if (!record_set_variant(record->given, file->loader, position, error) ||
        !read_pieces(maps[GAME_PIECES], position->variant, &start, error) ||
        !read_pieces(maps[GAME_SOLUTION], start.count ? NULL : position->variant, &solution,
                     error) ||
        (numbers && !read_targets(numbers, &position->targets, error))) {
        return false;
    }
    if (!numbers || start.count + solution.count == 0) {
        return error_at(error, record->place,
                        "the puzzle is not whole; give it puzzleNumbers and puzzlePieces");
    }
    record->board_place = numbers->key_place;
    if (solution.count > 0 && !record_value(record, KEY_SOLUTION)) {
        struct buffer fen = {0};
        board_write_fen(&solution.board, &fen);
        record->arena.failed |= fen.failed;
        record_add(record, FIELD_SOLUTION, buffer_string(&fen), maps[GAME_SOLUTION]->key_place);
        buffer_free(&fen);
    }
    // The game's own start is, as a rule, the solution.
    return position_add_loose(position, start.count ? start.letters : solution.letters, error);
}

static void read_puzzle(struct game_file *file, const struct tree *object) {
    struct record *record = &file->record;
    record->place = object->items[0].key_place;
    record->drawn = record->start_is_made_up = true;
    record->position.board = (struct board){.files = CHEDOKU_SIDE, .ranks = CHEDOKU_SIDE};
    if (!read_position(file, object)) {
        record_fail(record, &file->error);
    }
    if (object->key && !record_value(record, KEY_ID)) {
        record_add(record, KEYS[KEY_ID].name, object->key, object->key_place);
    }
    record_submit(record, file->loader);
}

static bool is_puzzle(const struct tree *value) {
    for (size_t i = 0; value->type == TREE_MAP && i < value->count; i++) {
        const struct tree *entry = &value->items[i];
        if (game_key(entry->key, entry->type == TREE_MAP) != GAME_KEY_COUNT) {
            return true;
        }
    }
    return false;
}

static bool holds_puzzle(const struct tree *value) {
    for (size_t i = 0; i < value->count; i++) {
        if (holds_puzzle(&value->items[i])) {
            return true;
        }
    }
    return is_puzzle(value);
}

// Puzzles may be gathered in lists, or in maps under their names. All else gets a word.
static void read_tree(struct game_file *file, const struct tree *value) {
    struct loader *loader = file->loader;
    if (is_puzzle(value)) {
        read_puzzle(file, value);
    } else if (holds_puzzle(value)) {
        for (size_t i = 0; i < value->count && !loader->ended; i++) {
            read_tree(file, &value->items[i]);
        }
    } else if (!value->key) {
        error_at(&file->error, value->place,
                 "this is no puzzle; give it puzzleNumbers and puzzlePieces, or remove it");
        loader_reject(loader, NULL, &file->error);
    } else if (!tree_is_null(value)) {
        loader_report(loader, value->type == TREE_MAP ? SEVERITY_WARNING : SEVERITY_NOTE,
                      RULE_LEFT_OUT, value->key_place,
                      "'%s' holds no puzzle, and is left out; a puzzle has puzzleNumbers and "
                      "puzzlePieces",
                      value->key);
    }
}

static bool read_whole(struct game_file *file, const struct tree *key, int depth) {
    struct tree value;
    arena_reset(&file->arena);
    const bool is_first = !file->begun;
    file->begun = true;
    // A puzzle's values must not be too deep for the list that it is written into.
    if (!json_read_value(&file->scanner, depth > YAML_ITEM_DEPTH ? depth : YAML_ITEM_DEPTH,
                         SIZE_MAX, &file->arena, &value, &file->error)) {
        return false;
    }
    value.key = key->text;
    value.key_place = key->place;
    file->loader->alone = is_first && is_puzzle(&value) && json_is_finishing(&file->scanner);
    read_tree(file, &value);
    return true;
}

// Reads the next value, which stands under `key` unless that is zeroed. What is too large for one
// tree is taken a member at a time, and so is the outermost list. False if a fault is left to tell.
static bool read_value(struct game_file *file, const struct tree *key, int depth) {
    struct json_scanner *scanner = &file->scanner;
    const char next = json_peek(scanner);
    const bool opens = (next == '[' || next == '{') && depth < TREE_MAX_DEPTH;
    if (!opens && depth == 0) {
        return json_refuse_stray(scanner, &file->error);
    }
    if (!opens || ((next == '{' || depth > 0) && !json_is_large(scanner))) {
        return read_whole(file, key, depth);
    }
    struct arena key_arena = {0};
    struct json_container container = json_enter(scanner);
    enum json_step step = JSON_END;
    while (!file->loader->ended &&
           (step = json_next_member(scanner, &container, &key_arena, &file->error)) != JSON_END) {
        if (step == JSON_FAULT || !read_value(file, &container.key, depth + 1)) {
            if (next == '{' || scanner->hopeless || json_peek(scanner) == '\0') {
                break;
            }
            loader_reject(file->loader, NULL, &file->error);
            container.after_fault = true;
        }
        arena_reset(&key_arena);
    }
    arena_free(&key_arena);
    return step == JSON_END || file->loader->ended;
}

// Several files may have been joined, so values are read until the text ends.
static void chedoku_read(struct loader *loader) {
    if (!json_can_read(loader)) {
        return;
    }
    struct game_file file = {.loader = loader, .scanner.reader = loader->reader};
    while (!loader->ended && json_peek(&file.scanner)) {
        if (!read_value(&file, &(struct tree){0}, 0)) {
            loader_reject(loader, NULL, &file.error);
            if (file.scanner.hopeless) {
                break;
            }
            json_resume(&file.scanner);
        }
    }
    if (file.scanner.window.failed && !loader->ended) {
        loader_no_memory(loader);
    }
    json_scanner_free(&file.scanner);
    arena_free(&file.arena);
    record_free(&file.record);
}

// The first key that is the game's, or "board", decides.
static enum probe_result chedoku_probe(const struct file_start *sample) {
    const char *at = probe_is_json(sample->text) ? sample->text : "";
    for (; (at = strchr(at, '"')) && !ascii_after(at, "\"board\":"); at++) {
        char name[32];
        snprintf(name, sizeof name, "%.*s", (int)strcspn(at + 1, "\""), at + 1);
        const char *after = at + 1 + strlen(name);
        if (*after == '"' &&
            game_key(name, after[strspn(after, "\": \t\n")] == '{') != GAME_KEY_COUNT) {
            return PROBE_CERTAIN;
        }
    }
    return PROBE_NONE;
}

const struct format CHEDOKU_FORMAT = {
    .name = "chedoku",
    .summary = "the Chedoku game's own JSON",
    .probe = chedoku_probe,
    .read = chedoku_read,
};
