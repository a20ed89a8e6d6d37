// A puzzle: a position with an id and whatever its author wrote about it.
#pragma once

#include "puzzles/position.h"

// The keys that the programs understand, in their one spelling. All other keys stay as written.
#define FIELD_LEVEL "level"
#define FIELD_TITLE "title"
#define FIELD_SOLUTION "solution"
#define FIELD_HINTS "hints"
#define FIELD_NOTE "note"
#define FIELD_SOURCE "source"
#define FIELD_IGNORE "ignore"

// Where colours take turns, the loader moves this field into the position and the writer brings it
// back. In any other variant it is a key like those that we do not know.
#define FIELD_TO_MOVE "to-move"

struct field {
    const char *key;
    const char *value; // UTF-8.
    bool nested;       // The value is one line of flow YAML that stands for a list, map or type.
    struct place place;
};

// In the order given, each key once. The array lives in an arena; the strings must last as long.
struct fields {
    struct field *items;
    size_t count;
};

// The field with exactly this key, or NULL.
const struct field *fields_find(const struct fields *fields, const char *key);

// The same, unless the field is blank, as an empty cell of a spreadsheet is.
const struct field *fields_find_filled(const struct fields *fields, const char *key);

// The value under `key`, or NULL.
const char *fields_value(const struct fields *fields, const char *key);

// Adds the field, or replaces the one with its key. Its strings are not copied.
bool fields_set(struct fields *fields, struct arena *arena, struct field field);

// Like fields_set, for plain text. The value is copied; the key must outlive the fields.
bool fields_set_text(struct fields *fields, struct arena *arena, const char *key,
                     const char *value);

// Copies the fields and their strings into the arena. False if memory ran out.
bool fields_copy(struct arena *arena, struct fields *copy, const struct fields *fields);

struct puzzle {
    struct position position;
    const char *id;
    struct fields fields;
    const char *file; // The name of the input, for messages.
    uint64_t number;  // Its position among all inputs, from 1. Unreadable puzzles count too.
    struct place place;
    struct place id_place;
    struct place board_place;
    bool id_is_file_name;  // The input gave no id, and has no other puzzle.
    bool start_is_made_up; // The input's format gives the pieces, but not where they start.
};

// Copies a puzzle, with all its text but `file`, so that it lasts as long as the arena.
bool puzzle_copy(struct arena *arena, struct puzzle *copy, const struct puzzle *puzzle);
