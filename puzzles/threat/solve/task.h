// One puzzle and one goal in the solvers' terms. Where the pieces start plays no part.
#pragma once

#include "puzzles/search.h"
#include "puzzles/threat/solve/geometry.h"

// Like pieces form a sort. Sorts count from 1, so that 0 can stand for an empty cell.
enum { SORT_EMPTY, SORTS = SHAPES + 1 };

struct sort {
    const struct piece_geometry *shape;
    char letter;
    int count;
};

// Read-only once made, so threads share it.
struct threat_task {
    const struct geometry *geometry;
    int sort_end; // One past the last sort.
    struct sort sorts[SORTS];
    int pieces;
    int black;             // How many of the pieces.
    int reach;             // The largest of any sort.
    bool regular;          // Every sort is.
    struct squares stands; // Where pieces may stand.
    struct squares firm;   // Must have their wanted net threat, occupied or not.
    struct squares soft;   // Must have it unless they are occupied.
    int16_t wanted[CELLS];
};

// The sort on each cell.
struct placement {
    uint8_t sort[CELLS];
};

// How a method's turn ended. Each can be resumed, after a find too.
enum turn { TURN_PAUSED, TURN_FOUND, TURN_EXHAUSTED };

// False if memory runs out. The task lasts until the layout is next used.
bool task_make(struct threat_task *task, struct geometry *geometry, const struct position *position,
               enum goal goal);

struct board task_board(const struct threat_task *task, const struct placement *placement);
