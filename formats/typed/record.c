// Makes a puzzle of keys and values.
#include "formats/typed/record.h"

#include "formats/diagram.h"
#include "formats/fen_line.h"
#include "formats/typed/caption.h"
#include "formats/yaml_text.h"
#include "formats/yaml_tree.h"

enum key_id record_key(const char *name) {
    if (words_equal(name, "fen")) {
        return KEY_BOARD;
    }
    const enum key_id key = key_named(name);
    return key == KEY_OTHER && name[0] ? key_of_opcode(name) : key;
}

const char *record_value(const struct record *record, enum key_id key) {
    return (int)key < KEY_FIRST_FIELD ? record->given[key].value
                                      : fields_value(&record->fields, KEYS[key].name);
}

void record_fail(struct record *record, const struct problem *problem) {
    if (!record->faulty || problem->out_of_memory) {
        record->faulty = true;
        record->problem = *problem;
    }
}

void record_no_memory(struct record *record) {
    struct problem problem;
    problem_no_memory(&problem);
    record_fail(record, &problem);
}

// `key` says whether it is a part of the position.
static void add_field(struct record *record, enum key_id key, struct field field) {
    if (record->place.line == 0) {
        record->place = field.place;
    }
    struct problem problem = {0};
    field.key = arena_copy(&record->arena, key_of_field(field.key));
    field.value = arena_copy(&record->arena, field.value);
    if (record->arena.failed || !field.key || !field.value) {
        record_no_memory(record);
    } else if ((int)key >= KEY_FIRST_FIELD) {
        if (!keys_add_field(&record->fields, &record->arena, &field, &problem)) {
            record_fail(record, &problem);
        }
    } else if (record->given[key].value) {
        problem_at(&problem, field.place, "'%s' is given twice; remove one", field.key);
        record_fail(record, &problem);
    } else {
        record->given[key] = field;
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

void record_add(struct record *record, const char *key, const char *value, struct place place) {
    if (words_equal(key, RECORD_MORE) && value[0] == '{') {
        struct tree more;
        struct problem problem = {0};
        if (yaml_read_string(value, &record->arena, &more, &problem)) {
            for (size_t i = 0; i < more.count; i++) {
                add_entry(record, KEY_OTHER, &more.items[i], place);
            }
        } else {
            problem.place = place;
            record_fail(record, &problem);
        }
        return;
    }
    const enum key_id known = record_key(key);
    const char *level = known == KEY_LEVEL ? caption_level(value, strcspn(value, ".")) : NULL;
    const bool whole = level && strcspn(value, ".") + 1 >= strlen(value);
    struct field field = {key, whole ? level : value, false, place};
    field.nested = fen_looks_nested(&field, &record->arena);
    add_field(record, known, field);
}

void record_add_note(struct record *record, const char *text, struct place place) {
    const struct field *old = fields_find(&record->fields, FIELD_NOTE);
    if (!old) {
        record_add(record, FIELD_NOTE, text, place);
        return;
    }
    if (strlen(old->value) > RECORD_LONGEST_NOTE) {
        return;
    }
    struct text note = {0};
    text_format(&note, "%s\n%s", old->value, text);
    if (note.failed ||
        !fields_set_text(&record->fields, &record->arena, FIELD_NOTE, text_string(&note))) {
        record_no_memory(record);
    }
    text_free(&note);
}

static bool read_numbers(const struct field *field, struct square_numbers *numbers,
                         struct problem *problem) {
    const bool sound = !field->value || keys_read_numbers(field->value, numbers, problem);
    problem->place = field->place;
    return sound;
}

static bool place_loose(struct record *record, const struct letters *letters,
                        struct position *position, struct problem *problem) {
    const struct field *pieces = &record->given[KEY_PIECES];
    struct plain plain;
    plain_read(&plain, pieces->value, pieces->place);
    for (size_t i = 0; i < plain.length; i++) {
        const char typed[] = {plain.text[i], '\0'};
        if (char_is_letter(typed[0]) || char_is_glyph(typed[0])) {
            plain.text[i] = dialect_symbol((struct dialect){position->variant, letters}, typed[0]);
        }
        if (!plain.text[i]) {
            return letters_unknown(letters, position->variant, typed, pieces->place, problem);
        }
    }
    if (plain.cut || strchr(pieces->value, '\n')) {
        return problem_at(problem, pieces->place,
                          "the pieces are not one short line; write them as in K N n");
    }
    const bool placed = position_add_loose(position, plain.text, problem);
    problem->place = pieces->place;
    return placed;
}

static bool make_position(struct record *record, struct intake *intake, struct position *position,
                          struct problem *problem) {
    const struct field *given = record->given;
    *position = record->position;
    if (!intake_variant(intake, given[KEY_VARIANT].value, position, problem)) {
        problem->place = given[KEY_VARIANT].place;
        return false;
    }
    if (given[KEY_BOARD].value) {
        record->board_place = given[KEY_BOARD].place;
        if (!diagram_read(given[KEY_BOARD].value, record->board_place, intake->letters, position,
                          problem)) {
            return false;
        }
    } else if (!record->drawn) {
        return problem_at(problem, record->place, "the puzzle has no board; give it one");
    }
    if (record->listed && !position->variant && !squares_any(position->targets.squares) &&
        !given[KEY_TARGETS].value && position->board.files != 4) {
        return problem_at(problem, record->board_place,
                          "a piece list does not show the board's size; name its variant, as in "
                          "--variant solitaire (4x4) or --variant solo (8x8)");
    }
    return read_numbers(&given[KEY_TARGETS], &position->targets, problem) &&
           read_numbers(&given[KEY_CAPTURES_LEFT], &position->captures_left, problem) &&
           (!given[KEY_PIECES].value || place_loose(record, intake->letters, position, problem));
}

void record_submit(struct record *record, struct intake *intake) {
    struct puzzle puzzle = {.id = record->given[KEY_ID].value,
                            .id_place = record->given[KEY_ID].place,
                            .place = record->place.line ? record->place : record->board_place};
    struct problem problem = record->problem;
    // An unknown variant comes first, since it may be why the board made no sense.
    if (record->faulty && !problem.out_of_memory) {
        intake_variant(intake, record->given[KEY_VARIANT].value, &puzzle.position, &problem);
    }
    if (!record->faulty && make_position(record, intake, &puzzle.position, &problem)) {
        puzzle.board_place = record->board_place;
        puzzle.fields = record->fields;
        intake_puzzle(intake, &puzzle);
    } else {
        problem.place = problem.place.line ? problem.place : puzzle.place;
        intake_reject(intake, puzzle.id, &problem);
    }
    record_clear(record);
}

void record_clear(struct record *record) {
    arena_reset(&record->arena);
    *record = (struct record){.arena = record->arena};
}

void record_free(struct record *record) {
    arena_free(&record->arena);
}

static void place_tree(struct tree *tree, struct place place) {
    tree->place = place;
    tree->key_place = place;
    for (size_t i = 0; i < tree->count; i++) {
        place_tree(&tree->items[i], place);
    }
}

bool record_read_header(struct intake *intake, const char *line, struct place place) {
    struct arena arena = {0};
    struct tree map;
    struct problem problem = {0};
    const bool sound = yaml_read_string(line, &arena, &map, &problem) && map.type == TREE_MAP;
    if (sound) {
        place_tree(&map, place);
        for (size_t i = 0; i < map.count; i++) {
            intake_header(intake, &map.items[i]);
        }
    } else if (problem.out_of_memory) {
        intake_no_memory(intake);
    }
    arena_free(&arena);
    return sound;
}
