// Tells which of a page's text is the caption of which board.
#pragma once

#include "converter/scan/captions/label.h"
#include "converter/scan/captions/words.h"

enum caption_side { CAPTION_ABOVE, CAPTION_BELOW, CAPTION_SIDES };

// How far from a board its caption may start, in widths of the board.
static const float CAPTION_REACH = 0.5F;

// What the text on one side of a board says.
struct side_caption {
    struct board_label label;
    float distance; // Of the line with the id or, with none, of the nearest; in board widths.
    bool nearest;   // No other board is nearer to that line.
    bool has_text;  // If only coordinates.
};

// Reads the text on one side of `boards[index]`.
struct side_caption placement_read_side(const struct label_reader *reader, struct phrases phrases,
                                        const struct text_box *boards, size_t count, size_t index,
                                        enum caption_side side);

// Counts the ids above and below the boards of a page. Between two rows of boards, a caption could
// be for either; but the first row has none above, or the last none below.
struct side_votes {
    size_t ids[CAPTION_SIDES];
    float distance[CAPTION_SIDES];
};

// Adds one board's votes.
void placement_vote(struct side_votes *votes, const struct side_caption sides[CAPTION_SIDES]);

// The board's label: from the side that won, and what that lacks from the other.
struct board_label placement_label(const struct side_votes *votes,
                                   const struct side_caption sides[CAPTION_SIDES]);
