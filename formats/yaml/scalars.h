// Trees and strings to YAML text that every YAML reader takes the same way.
#pragma once

#include "puzzles/puzzle.h"

// Appends a string as a scalar on one line. It is bare where that is safe, and where it is a number
// or a boolean in its usual spelling; `no` and `007` are quoted.
void yaml_add_scalar(struct buffer *out, const char *string);

// The same for what must stay text, such as an id: of all types, only a whole number is left bare.
void yaml_add_text(struct buffer *out, const char *string);

// The same for a key, which may stand in a flow map.
void yaml_add_key(struct buffer *out, const char *key);

// Appends a tree's value as one line of flow YAML.
void yaml_add_flow(struct buffer *out, const struct tree *tree);

// Appends a field's value on one line.
void yaml_add_value(struct buffer *out, const struct field *field);

// Appends "key: value" on one line.
void yaml_add_field(struct buffer *out, const struct field *field);

// Makes a field of a map's entry, such that yaml_add_field restores it. Scalars are borrowed.
bool yaml_entry_field(const struct tree *entry, struct arena *arena, struct field *field);

// Whether the text is just what yaml_entry_field would make of a nested value in a puzzle. Without
// memory it is false, and the arena has `failed`.
bool yaml_is_nested(const char *key, const char *value, struct arena *arena);

// Reads "key: value" as a puzzle's field.
bool yaml_read_field(const char *string, struct arena *arena, struct field *field,
                     struct error *error);
