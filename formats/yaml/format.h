// The YAML source format: the one that people edit.
#pragma once

#include "formats/format.h"
#include "formats/yaml/walk.h"

// What differs between YAML source and the same keys in JSON.
struct source_syntax {
    bool (*walk)(struct line_reader *reader, const struct yaml_visitor *visitor,
                 struct error *error);
    bool names_lone_puzzle; // A puzzle that is alone in the input is named after the file.
};

// Reads the input.
void yaml_read_source(struct loader *loader, struct source_syntax syntax);

// The rest is shared by its parts, and with the pack, whose preface is YAML.

#define YAML_LIST_KEY "puzzles"

// Goes before the key of a field that would otherwise be read as the board, the list or the like.
// Such a field can come from another format.
#define YAML_KEY_SHIELD "opcode-"

// Whether a field with this key must be written with YAML_KEY_SHIELD before it.
bool yaml_key_needs_shield(const char *key, bool in_header);

// The key of the field that is written under `key`.
const char *yaml_key_unshielded(const char *key, bool in_header);

// Reads a list item and hands it in, or rejects it.
void yaml_read_puzzle(struct loader *loader, const struct tree *item);

struct yaml_writing {
    const struct variant *usual; // The first puzzle's, which becomes the file's default.
};

// Appends a puzzle as an item of the list.
bool yaml_write_puzzle(struct writing *writing, const struct puzzle *puzzle);

// Appends all that goes before the first puzzle.
bool yaml_write_head(struct writing *writing, const struct preface *preface);

// Appends the header and the definitions.
void yaml_write_preface(const struct preface *preface, struct buffer *out);
