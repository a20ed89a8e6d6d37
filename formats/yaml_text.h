// Trees and strings to YAML text that every YAML reader takes the same way.
#pragma once

#include "puzzles/puzzle.h"

// Appends a string as a scalar on one line. It is bare where that is safe, and where it is a number
// or a boolean in its usual spelling; `no` and `007` are quoted.
void yaml_add_scalar(struct text *out, const char *string);

// Appends a tree's value as one line of flow YAML.
void yaml_add_flow(struct text *out, const struct tree *tree);

// Appends "key: value" on one line.
void yaml_add_field(struct text *out, const struct field *field);

// Makes a field of a map's entry, such that yaml_add_field restores it. Scalars are borrowed.
bool yaml_entry_field(const struct tree *entry, struct arena *arena, struct field *field);
