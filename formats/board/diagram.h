// Reads the lines of one diagram as a whole: finds the style that suits them all, tries each way to
// take the lines that are in doubt, and accepts the diagram only if exactly one board results.
#pragma once

#include "formats/board/grid.h"

// Ranks, the borders between them, and a few to spare.
enum { DIAGRAM_MAX_LINES = 2 * BOARD_MAX_RANKS + 8 };

// What a diagram's sure ranks have in common, by which its other lines are judged.
struct diagram_model {
    style_set styles;
    size_t style; // This and the next two are the first rank's.
    enum layout layout;
    int width;
    int height; // The ranks that the board should have, or 0 if any number will do.
    unsigned signs;
    bool numbers;
};

// Adds what a line shows, if it is a sure rank, to a model that started zeroed.
void diagram_model_add(struct diagram_model *model, const struct diagram_line *rank);

// Whether the ranks have a sign in each empty square.
static inline bool diagram_has_only_signs(const struct diagram_model *model) {
    return model->signs && !(model->signs & SIGN_BLANK);
}

// Whether a line of type LINE_DASHES can only be a border, beside such ranks.
bool diagram_is_border(const struct diagram_model *model, const struct diagram_line *dashes);

// Reads lines, of which none is blank, into the position's board and targets. Lines of words are
// ranks, though a first one such as "Book" may prove a caption: then `captioned` is set. Of more
// than DIAGRAM_MAX_LINES, only the first is looked at.
bool diagram_read(const struct diagram_line *lines, size_t count, struct grid_context *context,
                  struct position *position, struct error *error);

// Reads a board whose ranks were all typed on one line.
bool diagram_unfold(const struct diagram_line *line, struct grid_context *context,
                    struct position *position, struct error *error);

// The squares that a board on one line must have, or 0 if its size is open.
int diagram_folded_size(const struct variant *variant, int squares);
