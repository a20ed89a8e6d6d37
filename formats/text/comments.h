// Finds the comments of the languages in which people keep boards. One that holds no board may as
// well be a caption, as in "# Card 1".
#pragma once

#include "formats/text/classify_line.h"

// The comment that the latest line is in. A zeroed one is none.
struct comment {
    uint32_t first_line;
    char mark; // Its first character. A line with another starts a new comment.
    bool has_board;
    const char *end; // The mark that will close it, if it is in brackets; else NULL.
};

// Follows the comment to the next line. Returns whether that line is surely no caption: the comment
// holds a board, or is in brackets and runs over several lines.
bool comment_hides_line(struct comment *comment, const struct plain *plain,
                        struct piece_letters alphabet);
