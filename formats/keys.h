// The keys of a puzzle that mean something to us, as YAML and as FEN spell them.
#pragma once

#include "puzzles/base/tree.h"
#include "puzzles/puzzle.h"

enum key_id {
    // These make up the position and the id.
    KEY_ID,
    KEY_VARIANT,
    KEY_TARGETS,
    KEY_CAPTURES_LEFT,
    KEY_PIECES,
    KEY_BOARD,
    // These are fields.
    KEY_LEVEL,
    KEY_SOLUTION,
    KEY_HINTS,
    KEY_TITLE,
    KEY_NOTE,
    KEY_SOURCE,
    KEY_OTHER,
};

enum {
    KEY_FIRST_FIELD = KEY_LEVEL,
    MAX_FIELDS = 1000, // Of one puzzle, or of a header.
};

struct key {
    const char *name;
    const char *opcode; // "" if FEN has none.
};

extern const struct key KEYS[KEY_OTHER];

// The key with this YAML name, in any case, or KEY_OTHER.
enum key_id key_named(const char *name);

// The key with this FEN opcode, in any case, or KEY_OTHER.
enum key_id key_of_opcode(const char *opcode);

// The usual spelling of a puzzle's field. An unknown key is returned as it is.
const char *key_of_field(const char *name);

// The same for a field of a header.
const char *key_of_header(const char *name);

// Whether it is one of the fields in KEYS, in any case.
bool key_is_usual_field(const char *name);

// The key of a puzzle that the name is, or is likely a slip for; else NULL.
const char *key_near(const char *name);

// The same for a key of a header.
const char *key_of_header_near(const char *name);

// Whether the key's scalar value is text, whatever type YAML would give it.
bool key_is_text(const char *name);

// Adds a field to a puzzle's, unless its key is there already or is past a limit. A null is no
// field, and is passed over.
bool keys_add_field(struct fields *fields, struct arena *arena, const struct field *field,
                    struct error *error);

// Whether the fields are within those limits, as a writer must ask of fields from any reader.
bool keys_fit(const struct fields *fields, struct error *error);

// Sets one square's number, given both as text.
bool keys_set_number(const char *square, const char *number, struct square_numbers *numbers,
                     struct error *error);

// Reads a list such as "g7=1 h7=-2". The error has no place.
bool keys_read_numbers(const char *text, struct square_numbers *numbers, struct error *error);

// Appends such a list, rank by rank from a1, with the given text within and between its items.
void keys_write_numbers(const struct square_numbers *numbers, const char *within,
                        const char *between, struct buffer *out);
