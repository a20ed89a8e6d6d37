// Reads one line of extended FEN. The writer shares the rules for opcodes that stand here.
#pragma once

#include "formats/fen/format.h"
#include "formats/keys.h"

// With a number after it, the opcode for a field that no opcode of its own would restore.
#define FEN_YAML_OPCODE "Yaml"

// Does the work of fen_read_line, but leaves the id and the variant's name in `given`. In files,
// where `moves` is a word like any other, `stop_at_moves` is false.
char *fen_scan_line(char *line, bool stop_at_moves, struct arena *arena, struct puzzle *puzzle,
                    struct field given[KEY_FIRST_FIELD], struct error *error);

// A faster board_read_fen, for a zeroed board. Returns NULL for all that is faulty or unusual.
const char *fen_read_usual_board(const char *text, struct board *board);

// How much of the text's start is an opcode.
size_t fen_opcode_length(const char *text);

// Whether the opcode is FEN_YAML_OPCODE with a number.
bool fen_is_yaml_opcode(const char *opcode);
