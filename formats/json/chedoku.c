// The JSON files of the Chedoku game: targets, pieces and a solution, each as a map of squares.
#include "config.h"
#include "formats/probe.h"

#if HAVE_JSON

#include "formats/record.h"

#include "formats/yaml/walk.h"

#include <jansson.h>
#include <stdlib.h>

enum { CHEDOKU_SIDE = 8, LARGEST_FILE = 16 << 20 };

struct game_file {
    struct loader *loader;
    struct record record;
    const char *text;
    const char *cursor; // How far places have been found.
    struct place place; // Of the cursor.
};

// jansson keeps no places. But it keeps the order of keys, so the next time that the text has a
// key is where that key is.
static struct place find_key(struct game_file *file, const char *key) {
    const char *found = key[0] ? strstr(file->cursor, key) : NULL;
    for (; found && file->cursor < found; file->cursor++) {
        file->place.line += *file->cursor == '\n';
        file->place.column =
            *file->cursor == '\n' ? 1 : file->place.column + ((*file->cursor & 0xC0) != 0x80);
    }
    return file->place;
}

static bool read_square(struct game_file *file, const char *name, square_id *square,
                        struct error *error) {
    const char *end = square_read(name, square);
    error->place = find_key(file, name);
    return (end && !*end && board_has_square(&file->record.position.board, *square)) ||
           error_at(error, error->place, "'%.20s' is not a square; write one from a1 to h8", name);
}

static bool read_targets(struct game_file *file, json_t *map, struct error *error) {
    struct square_numbers *targets = &file->record.position.targets;
    for (void *at = json_object_iter(map); at; at = json_object_iter_next(map, at)) {
        const json_t *value = json_object_iter_value(at);
        const char *name = json_object_iter_key(at);
        square_id square;
        if (!read_square(file, name, &square, error)) {
            return false;
        }
        char number[32] = "no value";
        if (json_is_number(value)) {
            snprintf(number, sizeof number, "%g", json_number_value(value));
        }
        if (!keys_set_number(name, json_is_string(value) ? json_string_value(value) : number,
                             targets, error)) {
            error->place = file->place;
            return false;
        }
    }
    return true;
}

// Reads pieces such as "wK" onto a board, and lists their letters in the file's order.
static bool read_pieces(struct game_file *file, json_t *map, struct board *board,
                        char letters[SQUARE_COUNT + 1], struct error *error) {
    *board = (struct board){.files = CHEDOKU_SIDE, .ranks = CHEDOKU_SIDE};
    for (void *at = json_object_iter(map); at; at = json_object_iter_next(map, at)) {
        const char *piece = json_string_value(json_object_iter_value(at));
        square_id square;
        if (!read_square(file, json_object_iter_key(at), &square, error)) {
            return false;
        }
        if (!piece || strlen(piece) != 2 || !strchr("wbWB", piece[0]) ||
            !char_is_letter(piece[1]) || board->cell[square] != CELL_EMPTY) {
            return error_at(error, file->place,
                            "%s does not have one piece; write the likes of \"wK\" or \"bN\"",
                            square_name(square));
        }
        *letters =
            (char)(char_lower(piece[0]) == 'w' ? char_upper(piece[1]) : char_lower(piece[1]));
        board_put(board, square, *letters++);
    }
    return true;
}

// Keeps a key that we do not know, unless it is one of the game's switches and is off.
static void keep_other(struct game_file *file, const char *key, const json_t *value) {
    char *text = json_is_false(value) ? NULL : json_dumps(value, JSON_ENCODE_ANY);
    struct tree entry;
    struct error error = {0};
    if (text && yaml_read_string(text, &file->record.arena, &entry, &error)) {
        entry.key = key;
        entry.place = file->place;
        record_add_entry(&file->record, &entry);
    } else if (text) {
        error.place = file->place;
        record_fail(&file->record, &error);
    } else if (!json_is_false(value)) {
        record_no_memory(&file->record);
    }
    free(text);
}

static bool read_keys(struct game_file *file, json_t *object, struct error *error) {
    struct record *record = &file->record;
    char pieces[SQUARE_COUNT + 1] = "";
    char placed[SQUARE_COUNT + 1] = "";
    struct board start;
    struct board solution;
    for (void *at = json_object_iter(object); at; at = json_object_iter_next(object, at)) {
        const char *key = json_object_iter_key(at);
        json_t *value = json_object_iter_value(at);
        const struct place place = find_key(file, key);
        record->place = record->place.line ? record->place : place;
        const bool targets = strcmp(key, "puzzleNumbers") == 0;
        const bool answer = strcmp(key, "puzzleSolution") == 0;
        if (!targets && !answer && strcmp(key, "puzzlePieces") != 0) {
            keep_other(file, key, value);
        } else if (!json_is_object(value)) {
            return error_at(error, place, "%s is not a map of squares; write {\"a1\": ...}", key);
        } else if (targets ? !read_targets(file, value, error)
                           : !read_pieces(file, value, answer ? &solution : &start,
                                          answer ? placed : pieces, error)) {
            return false;
        }
    }
    if (!json_object_get(object, "puzzleNumbers") || !(pieces[0] || placed[0])) {
        return error_at(error, record->place,
                        "the puzzle is not whole; give it puzzleNumbers and puzzlePieces");
    }
    if (placed[0] && !record_value(record, KEY_SOLUTION)) {
        struct buffer fen = {0};
        board_write_fen(&solution, &fen);
        record->arena.failed |= fen.failed;
        record_add(record, FIELD_SOLUTION, buffer_string(&fen), record->place);
        buffer_free(&fen);
    }
    // The game's own start is, as a rule, the solution.
    return position_add_loose(&record->position, pieces[0] ? pieces : placed, error);
}

static void read_puzzle(struct game_file *file, json_t *object, const char *name) {
    struct record *record = &file->record;
    record->drawn = true;
    record->position.board = (struct board){.files = CHEDOKU_SIDE, .ranks = CHEDOKU_SIDE};
    struct error error = {0};
    if (!read_keys(file, object, &error)) {
        record_fail(record, &error);
    }
    record->place = record->place.line ? record->place : file->place;
    if (name && !record_value(record, KEY_ID)) {
        record_add(record, KEYS[KEY_ID].name, name, record->place);
    }
    if (!file->loader->variant && !record_value(record, KEY_VARIANT)) {
        record_add(record, KEYS[KEY_VARIANT].name, "chedoku", record->place);
    }
    record_submit(record, file->loader);
}

static bool is_puzzle(const json_t *value) {
    return json_object_get(value, "puzzleNumbers") || json_object_get(value, "puzzlePieces") ||
           json_object_get(value, "puzzleSolution");
}

// Puzzles may be gathered in lists, or in maps under their names.
static void read_value(struct game_file *file, json_t *value, const char *name, int depth) {
    if (is_puzzle(value) || depth == TREE_MAX_DEPTH) {
        read_puzzle(file, value, name);
        return;
    }
    for (size_t i = 0; i < json_array_size(value) && !file->loader->ended; i++) {
        read_value(file, json_array_get(value, i), NULL, depth + 1);
    }
    for (void *at = json_object_iter(value); at && !file->loader->ended;
         at = json_object_iter_next(value, at)) {
        read_value(file, json_object_iter_value(at), json_object_iter_key(at), depth + 1);
    }
}

static void report(struct game_file *file, const char *start, const json_error_t *cause) {
    if (json_error_code(cause) == json_error_out_of_memory || !cause->text[0]) {
        loader_no_memory(file->loader);
        return;
    }
    struct place place = {(uint32_t)cause->line, cause->column > 0 ? (uint32_t)cause->column : 1};
    for (const char *at = file->text; at < start; at++) {
        place.line += *at == '\n';
    }
    loader_report(file->loader, SEVERITY_ERROR, RULE_SYNTAX, place,
                  "this is not JSON: %s; correct it, or save the puzzle again", cause->text);
}

// Several files may have been joined, so values are read until the text ends.
static void read_text(struct game_file *file, size_t length) {
    const char *end = file->text + length;
    for (const char *at = file->text; *ascii_skip_space(at) && !file->loader->ended;) {
        json_error_t error;
        json_t *value = json_loadb(at, (size_t)(end - at),
                                   JSON_REJECT_DUPLICATES | JSON_DISABLE_EOF_CHECK, &error);
        if (!value) {
            report(file, at, &error);
            return;
        }
        const bool first = at == file->text;
        at += error.position;
        file->loader->alone = first && !*ascii_skip_space(at) &&
                              (is_puzzle(value) || (json_array_size(value) == 1 &&
                                                    is_puzzle(json_array_get(value, 0))));
        read_value(file, value, NULL, 0);
        json_decref(value);
    }
}

static void chedoku_read(struct loader *loader) {
    if (line_reader_size(loader->reader) > LARGEST_FILE) {
        loader_report(loader, SEVERITY_ERROR, RULE_SYNTAX, (struct place){1, 1},
                      "the file is larger than the limit of 16 MiB for Chedoku's JSON; split it");
        return;
    }
    struct buffer text = {0};
    for (struct line line; loader_line(loader, &line);) {
        buffer_add(&text, probe_is_comment_or_fence(line.text) ? "" : line.text);
        buffer_add_char(&text, '\n');
    }
    struct game_file file = {.loader = loader, .text = buffer_string(&text), .place = {1, 1}};
    file.cursor = file.text;
    if (text.failed) {
        loader_no_memory(loader);
    } else {
        read_text(&file, text.length - (text.length > 0));
    }
    record_free(&file.record);
    buffer_free(&text);
}

#else

static void chedoku_read(struct loader *loader) {
    loader_report(loader, SEVERITY_FAILURE, NULL, (struct place){0},
                  "this build cannot read Chedoku's JSON; install jansson and build it again");
}

#endif

static enum probe_result chedoku_probe(const struct file_start *sample) {
    const char *key = strstr(sample->text, "\"puzzleNumbers\"");
    key = key ? key : strstr(sample->text, "\"puzzlePieces\"");
    const char *board = strstr(sample->text, "\"board\":"); // A pack of ours has this first.
    return key && probe_is_json(sample->text) && !(board && board < key) ? PROBE_CERTAIN
                                                                         : PROBE_NONE;
}

const struct format CHEDOKU_FORMAT = {
    .name = "chedoku",
    .summary = "the Chedoku game's own JSON",
    .probe = chedoku_probe,
    .read = chedoku_read,
};
