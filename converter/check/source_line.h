// Finds an input's lines again, to show beside findings after the reader has moved on.
#pragma once

#include "formats/system/line_reader.h"
#include "puzzles/base/arena.h"

// A zeroed one is ready. Inputs are told apart by the address of their name.
struct source_lines {
    const char *encoding; // Of the files, or NULL.
    struct kept_input *kept;
    size_t kept_count;
    size_t kept_bytes;
    struct arena arena;

    struct buffer name; // Of the input that is open.
    const char *file;
    struct line_reader *source;
    struct line line;
    size_t rewinds;
};

// Call as each input is begun. If it cannot be opened again by name, its start is copied.
void source_lines_keep(struct source_lines *source_lines, const char *file,
                       struct line_reader *source);

// The line of this number, valid until the next call, or NULL if it cannot be read. Asking in
// rising order is quickest.
const char *source_lines_get(struct source_lines *source_lines, const char *file, uint32_t number);

// Closes the open input and frees the copies.
void source_lines_free(struct source_lines *source_lines);
