// Draws a position as text for a terminal: the board with its coordinates, then a legend.
#pragma once

#include "puzzles/position.h"

#include <stdio.h>

// A zeroed style gives plain ASCII that says all that the colours would.
struct terminal_style {
    bool colour;
    bool figurines;            // Unicode chessmen for the orthodox pieces, in place of letters.
    bool threats;              // Each target beside its current count, and the other net threats.
    struct squares marked;     // Such as the last move, or where a piece may go.
    struct squares candidates; // Squares where a piece may yet stand. Empty ones show a "?".
    const char *indent;        // Before each line, or NULL.
};

// The style for a stream: colour and figurines as far as it and the user's settings allow.
struct terminal_style terminal_style_for(FILE *stream);

// Appends the board and its legend, as whole lines. The legend explains fairy pieces and whatever
// else the board shows.
void terminal_draw(const struct position *position, const struct terminal_style *style,
                   struct buffer *out);
