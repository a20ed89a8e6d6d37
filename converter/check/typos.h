// The mistakes that people make in copying a board, each as the edit that undoes it.
#pragma once

#include "puzzles/position.h"

// One change to a position.
struct typo_edit {
    const struct typo *typo;
    int cost;       // How unlikely the typo is: 10 more means about a third as common.
    square_id from; // What these mean is up to the typo.
    square_id to;
    int value;
};

// Is given each edit and the position that it makes, not yet validated. False ends the walk.
typedef bool edit_visitor(void *context, const struct typo_edit *edit, struct position *edited);

// Walks through the edits of these types (bits of enum typo_type) that the kind has, common typos
// first. `rare` adds those so rare that only a stored solution could make one believable.
void typos_walk(const struct position *position, unsigned types, bool rare, edit_visitor *visit,
                void *context);

// Sets a target, and moves a loose piece out of its way.
void typos_set_target(struct position *position, square_id square, int value);

// Appends an instruction such as "move the queen on c4 to c3".
void typos_describe(const struct position *position, const struct typo_edit *edit,
                    struct buffer *out);
