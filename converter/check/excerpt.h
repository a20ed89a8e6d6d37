// Finds an input's lines again, to show beside findings after the reader has moved on.
#pragma once

#include "formats/source.h"
#include "puzzles/arena.h"

// A zeroed one is ready. Inputs are told apart by the address of their name.
struct excerpts {
    struct kept_input *kept;
    size_t kept_count;
    size_t kept_bytes;
    struct arena arena;

    struct text name; // Of the input that is open.
    const char *file;
    struct source *source;
    struct line line;
    size_t rewinds;
};

// Call as each input is begun. If it cannot be opened again by name, its start is copied.
void excerpts_keep(struct excerpts *excerpts, const char *file, struct source *source);

// The line, valid until the next call, or NULL if it cannot be had. Rising order is the quick one.
const char *excerpts_line(struct excerpts *excerpts, const char *file, uint32_t number);

void excerpts_free(struct excerpts *excerpts);
