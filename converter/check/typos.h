// The mistakes that people make in copying a board, each as the edit that undoes it.
#pragma once

#include "puzzles/position.h"

struct edit {
    const struct slip *slip;
    int cost;       // How unlikely the slip is: 10 more means about a third as common.
    square_id from; // What these mean is up to the slip.
    square_id to;
    int value;
};

// Is given each edit and the position that it makes, not yet admitted. False ends the walk.
typedef bool edit_visitor(void *context, const struct edit *edit, struct position *edited);

// Walks through the edits, common slips first. `far_fetched` adds those so rare that only a stored
// solution could make one believable.
void typos_walk(const struct position *position, bool far_fetched, edit_visitor *visit,
                void *context);

// Appends an order such as "move the queen from c4 to c3".
void typos_describe(const struct position *position, const struct edit *edit, struct buffer *out);
