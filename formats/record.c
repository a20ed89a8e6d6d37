// Makes a puzzle of keys and values.
#include "formats/record.h"

#include "formats/board/board_text.h"
#include "formats/misspelt_keys.h"
#include "formats/text/caption.h"
#include "formats/yaml/scalars.h"
#include "formats/yaml/walk.h"
#include "puzzles/base/utf8.h"

bool record_looks_nested(const struct field *field, struct arena *arena) {
    if (field->value[0] != '{' && field->value[0] != '[') {
        return false;
    }
    const enum key_id id = key_named(field->key);
    return (id == KEY_HINTS || id == KEY_SOLUTION || id == KEY_OTHER) &&
           yaml_is_nested(field->key, field->value, arena);
}

bool record_sort_field(struct field given[KEY_FIRST_FIELD], struct fields *fields, enum key_id key,
                       const struct field *field, struct arena *arena, struct error *error) {
    if ((int)key >= KEY_FIRST_FIELD) {
        return keys_add_field(fields, arena, field, error);
    }
    if (given[key].value) {
        return error_at(error, field->place, "'%s' is given twice; remove one", field->key);
    }
    given[key] = *field;
    return true;
}

// Gives the error the field's place, and returns false.
static bool fail_at(const struct field *field, struct error *error) {
    error->place = field->value ? field->place : (struct place){0};
    return false;
}

bool record_set_variant(const struct field given[KEY_FIRST_FIELD], struct loader *loader,
                        struct position *position, struct error *error) {
    return loader_variant(loader, given[KEY_VARIANT].value, position, error) ||
           fail_at(&given[KEY_VARIANT], error);
}

static bool read_numbers(const struct field *field, struct square_numbers *numbers,
                         struct error *error) {
    return !field->value || keys_read_numbers(field->value, numbers, error) ||
           fail_at(field, error);
}

bool record_complete_position(const struct field given[KEY_FIRST_FIELD],
                              const struct letters *letters, struct position *position,
                              struct error *error) {
    if (!read_numbers(&given[KEY_TARGETS], &position->targets, error) ||
        !read_numbers(&given[KEY_CAPTURES_LEFT], &position->captures_left, error)) {
        return false;
    }
    // These keep off the targets, so they are placed last.
    const struct field *pieces = &given[KEY_PIECES];
    for (const char *at = pieces->value; at && *(at = utf8_skip_space(at)); at++) {
        const char typed[] = {*at, '\0'};
        char english[] = {*at, '\0'};
        if (letters && char_is_letter(*at)) {
            english[0] = letters_piece(letters, position->variant, *at);
        }
        if (!english[0]) {
            return letters_unknown(letters, position->variant, typed, pieces->place, error);
        }
        if (!position_add_loose(position, english, error)) {
            return fail_at(pieces, error);
        }
    }
    return true;
}

void record_deliver(const struct field given[KEY_FIRST_FIELD], struct loader *loader,
                    struct puzzle *puzzle, bool sound, struct error *error) {
    puzzle->id = given[KEY_ID].value;
    puzzle->id_place = puzzle->id ? given[KEY_ID].place : puzzle->place;
    if (sound) {
        loader_puzzle(loader, puzzle);
    } else {
        // A misspelt key, such as the variant's, may be why the board made no sense.
        for (size_t i = 0; i < puzzle->fields.count && given[KEY_BOARD].value; i++) {
            misspelt_keys_check(loader, &puzzle->fields.items[i], false);
        }
        error->place = error->place.line ? error->place : puzzle->place;
        loader_reject(loader, puzzle->id, error);
    }
}

enum key_id record_key(const char *name) {
    if (ascii_equal(name, "fen")) {
        return KEY_BOARD;
    }
    const enum key_id key = key_named(name);
    return key == KEY_OTHER && name[0] ? key_of_opcode(name) : key;
}

const char *record_value(const struct record *record, enum key_id key) {
    return (int)key < KEY_FIRST_FIELD ? record->given[key].value
                                      : fields_value(&record->fields, KEYS[key].name);
}

void record_fail(struct record *record, const struct error *error) {
    if (!record->faulty || error->out_of_memory) {
        record->faulty = true;
        record->error = *error;
    }
}

void record_no_memory(struct record *record) {
    record->faulty = true;
    error_no_memory(&record->error);
}

// `key` says whether it is a part of the position.
static void add_field(struct record *record, enum key_id key, struct field field) {
    if (record->place.line == 0) {
        record->place = field.place;
    }
    struct error error = {0};
    field.key = arena_copy(&record->arena, key_of_field(field.key));
    field.value = arena_copy(&record->arena, field.value);
    if (record->arena.failed || !field.key || !field.value) {
        record_no_memory(record);
    } else if (!record_sort_field(record->given, &record->fields, key, &field, &record->arena,
                                  &error)) {
        record_fail(record, &error);
    }
}

static void add_entry(struct record *record, enum key_id key, const struct tree *entry,
                      struct place place) {
    struct field field = {.key = entry->key, .value = entry->text};
    if (((int)key >= KEY_FIRST_FIELD || entry->type != TREE_SCALAR) &&
        !yaml_entry_field(entry, &record->arena, &field)) {
        record_no_memory(record);
        return;
    }
    field.place = place;
    add_field(record, key, field);
}

void record_add_entry(struct record *record, const struct tree *entry) {
    add_entry(record, record_key(entry->key), entry, entry->place);
}

void record_add_unknown(struct record *record, const char *key, const char *value,
                        struct place place) {
    add_field(record, KEY_OTHER, (struct field){key, value, false, place});
}

void record_add(struct record *record, const char *key, const char *value, struct place place) {
    if (ascii_equal(key, RECORD_MORE) && value[0] == '{') {
        struct tree more;
        struct error error = {0};
        if (yaml_read_string(value, &record->arena, &more, &error)) {
            for (size_t i = 0; i < more.count; i++) {
                add_entry(record, KEY_OTHER, &more.items[i], place);
            }
        } else {
            error.place = place;
            record_fail(record, &error);
        }
        return;
    }
    const enum key_id known = record_key(key);
    const char *level = known == KEY_LEVEL ? caption_level(value, strcspn(value, ".")) : NULL;
    const bool whole = level && strcspn(value, ".") + 1 >= strlen(value);
    struct field field = {key, whole ? level : value, false, place};
    field.nested = record_looks_nested(&field, &record->arena);
    add_field(record, known, field);
}

void record_append(struct record *record, const char *key, const char *between, const char *text,
                   struct place place) {
    const struct field *old = fields_find(&record->fields, key);
    if (old && strlen(old->value) <= RECORD_LONGEST_NOTE) {
        struct buffer joined = {0};
        buffer_format(&joined, "%s%s%s", old->value, old->value[0] ? between : "", text);
        if (joined.failed ||
            !fields_set_text(&record->fields, &record->arena, old->key, buffer_string(&joined))) {
            record_no_memory(record);
        }
        buffer_free(&joined);
    } else if (!old || strcmp(key, FIELD_NOTE) != 0) {
        record_add(record, key, text, place);
    }
}

// Rewrites the unplaced pieces, which people may type as figurines, in English letters.
static bool normalize_pieces(struct record *record, const struct letters *letters,
                             const struct position *position, struct error *error) {
    struct field *pieces = &record->given[KEY_PIECES];
    struct plain plain;
    plain_read(&plain, pieces->value, pieces->place);
    for (size_t i = 0; i < plain.length; i++) {
        const char typed[] = {plain.text[i], '\0'};
        if (char_is_letter(typed[0]) || char_is_glyph(typed[0])) {
            plain.text[i] =
                piece_letters_symbol((struct piece_letters){position->variant, letters}, typed[0]);
        }
        if (!plain.text[i]) {
            return letters_unknown(letters, position->variant, typed, pieces->place, error);
        }
    }
    if (plain.cut || strchr(pieces->value, '\n')) {
        return error_at(error, pieces->place,
                        "the pieces are not one short line; write them as in K N n");
    }
    pieces->value = arena_copy(&record->arena, plain.text);
    return pieces->value || error_no_memory(error);
}

static bool make_position(struct record *record, struct loader *loader, struct position *position,
                          struct error *error) {
    const struct field *given = record->given;
    *position = record->position;
    if (!record_set_variant(given, loader, position, error)) {
        return false;
    }
    if (given[KEY_BOARD].value) {
        record->board_place = given[KEY_BOARD].place;
        if (!board_text_read(given[KEY_BOARD].value, record->board_place, loader->letters, position,
                             error)) {
            return false;
        }
    } else if (!record->drawn) {
        return error_at(error, record->place, "the puzzle has no board; give it one");
    }
    if (record->listed && !position->variant && !squares_any(position->targets.squares) &&
        !given[KEY_TARGETS].value && position->board.files != 4) {
        return error_at(error, record->board_place,
                        "a piece list does not show the board's size; name its variant, as in "
                        "--variant solitaire (4x4) or --variant solo (8x8)");
    }
    return (!given[KEY_PIECES].value ||
            normalize_pieces(record, loader->letters, position, error)) &&
           record_complete_position(given, NULL, position, error);
}

void record_submit(struct record *record, struct loader *loader) {
    struct puzzle puzzle = {.place = record->place.line ? record->place : record->board_place,
                            .fields = record->fields,
                            .start_is_made_up = record->start_is_made_up};
    struct error error = record->error;
    // An unknown variant comes first, since it may be why the board made no sense.
    if (record->faulty && !error.out_of_memory) {
        loader_variant(loader, record->given[KEY_VARIANT].value, &puzzle.position, &error);
    }
    const bool sound = !record->faulty && make_position(record, loader, &puzzle.position, &error);
    puzzle.board_place = record->board_place;
    record_deliver(record->given, loader, &puzzle, sound, &error);
    record_clear(record);
}

void record_clear(struct record *record) {
    arena_reset(&record->arena);
    *record = (struct record){.arena = record->arena};
}

void record_free(struct record *record) {
    arena_free(&record->arena);
}

bool record_read_header(struct loader *loader, const char *line, struct place place) {
    struct arena arena = {0};
    struct tree map;
    struct error error = {0};
    const bool sound = yaml_read_string(line, &arena, &map, &error) && map.type == TREE_MAP;
    if (sound) {
        tree_set_place(&map, place);
        for (size_t i = 0; i < map.count; i++) {
            loader_header(loader, &map.items[i]);
        }
    } else if (error.out_of_memory) {
        loader_no_memory(loader);
    }
    arena_free(&arena);
    return sound;
}
