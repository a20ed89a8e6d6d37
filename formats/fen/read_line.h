// What the reader and the writer of extended FEN must agree on.
#pragma once

#include "formats/fen/format.h"

// With a number after it, the opcode for a field that no opcode of its own would restore.
#define FEN_YAML_OPCODE "Yaml"

struct fen_extras {
    const char *variant;
    struct place variant_place;
};

// fen_read_line, for files too, where `moves` is a word like any other.
char *fen_scan_line(char *line, bool stop_at_moves, struct arena *arena, struct puzzle *puzzle,
                    struct fen_extras *extras, struct error *error);

// board_read_fen for a zeroed board. NULL for all that is faulty or unusual.
const char *fen_read_usual_board(const char *text, struct board *board);

// How much of the text's start is an opcode.
size_t fen_opcode_length(const char *text);

bool fen_is_yaml_opcode(const char *opcode);

// Whether the field's value, as its opcode's operand, stands for a list or a map.
bool fen_looks_nested(const struct field *field, struct arena *arena);
