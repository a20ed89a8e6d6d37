// The words for what is wrong with a position of a capture puzzle.
#pragma once

#include "puzzles/capture/explain/flaw.h"

// Appends "the rook on a1", with its colour where the variant has two.
void capture_tell_piece(const struct position *position, square_id square, struct buffer *out);

// Appends a clause that says what is wrong. A flaw with premises takes two sentences.
void capture_tell_flaw(const struct position *position, const struct flaw *flaw,
                       struct buffer *out);
