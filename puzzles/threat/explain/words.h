// Puts the deductions of a threat puzzle into a player's words.
#pragma once

#include "puzzles/threat/explain/chain.h"

// Adds a chain's steps to the explanation, and what they find to the notes.
void threat_tell_chain(const struct chain *chain, struct notes *notes, struct counter *counter,
                       struct explanation *explanation);

// Appends "the white rook", "the two rooks" or "the other rook": those not yet put down.
void threat_tell_group(const struct notes *notes, size_t group, struct buffer *out);

// Appends "the rook" or, if more than one is left, "a rook".
void threat_tell_piece(const struct notes *notes, size_t group, struct buffer *out);
