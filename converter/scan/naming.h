// Settles what each board of a collection is called, once all of them have been read.
#pragma once

#include "converter/scan/collection.h"

// Sets each board's label from its captions, its heading and its folder.
void naming_settle_labels(struct board_collection *collection);

// Marks the boards that only illustrate rules or solutions, and says how many each file has. Warns
// of numbers that a file's captions skip. `solved` must be set.
void naming_find_puzzles(struct board_collection *collection);

// Gives every other board an id that no other has.
void naming_settle_ids(struct board_collection *collection);
