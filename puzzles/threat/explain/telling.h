// What the sentences for the threat kind's techniques share: names for the pieces, what is wrong
// with the squares cited, and reminders of the earlier steps that a deduction rests on.
#pragma once

#include "puzzles/threat/explain/deduction.h"

// One deduction as it is being told.
struct telling {
    const struct deduction *deduction;
    struct notes notes; // With the supposed piece, if there is one.
    struct counter *counter;
    struct explanation *explanation;
    struct buffer *out;
    struct explanation_step step;

    bool by_threats;                   // Only threats of one colour can help the squares.
    bool restricted[NOTES_MAX_GROUPS]; // It matters that the group has lost candidates.
};

// Appends "the white rook", "the two rooks" or "the other rook": those not yet put down.
void threat_tell_group(const struct notes *notes, size_t group, struct buffer *out);

// Appends "the rook" or, if more than one is left, "a rook".
void threat_tell_piece(const struct notes *notes, size_t group, struct buffer *out);

// Whether pieces and threats need their colour named.
bool telling_has_both_colours(const struct notes *notes);

// "white" or "black".
static inline const char *telling_colour(bool black) {
    return black ? "black" : "white";
}

// Ends the step's first sentence.
void telling_end_reason(struct telling *telling);

// Says what is wrong with the cited squares, by the counter's shortfall. Returns in how many ways:
// too low, too high, or blank and threatened.
size_t telling_add_wrongs(const struct telling *telling);

// Finds the groups whose earlier steps the deduction rests on, and leaves its count, if any, in the
// counter. Returns whether it rests on the stops.
bool telling_recount(struct telling *telling);

// Appends a reminder of a group's candidates, such as " (on c1 or c2)".
void telling_add_candidates(const struct telling *telling, size_t group);

// Tells a deduction that counts (count_words.c). If the count fails, that is its first sentence
// only.
void telling_add_count(struct telling *telling);
