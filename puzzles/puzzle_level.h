// Picks puzzles by the level that their author gave them.
#pragma once

#include "puzzles/grade.h"
#include "puzzles/puzzle.h"

// Whether the puzzle has one of these levels. A level that is a name has each of its numbers.
static inline bool puzzle_has_level(const struct puzzle *puzzle, struct level_range levels) {
    const char *level = fields_value(&puzzle->fields, FIELD_LEVEL);
    struct level_range own;
    return level && level_read_range(level, &own) && own.least <= levels.most &&
           own.most >= levels.least;
}
