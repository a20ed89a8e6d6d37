// A threat puzzle and its goal as the solvers see them: which pieces to place, where they may go,
// and the net threat (White's threats less Black's) that each cell must have. Where the pieces
// start plays no part.
#pragma once

#include "puzzles/search.h"
#include "puzzles/threat/solve/geometry.h"

// Pieces of one letter and colour form a type. Types count from 1, and 0 stands for an empty cell.
enum { TYPE_EMPTY, TYPES = COLOURED_LETTERS + 1 };

struct task_piece_type {
    const struct piece_geometry *piece;
    char letter;
    int count;
};

// Read-only once made, so threads share it.
struct threat_task {
    const struct geometry *geometry;
    int type_end; // One past the last type.
    struct task_piece_type types[TYPES];
    int pieces;
    int black;                       // How many of the pieces.
    int reach;                       // The most cells that any one piece can threaten.
    bool regular;                    // Every type is regular; see struct piece_geometry.
    bool unlimited;                  // Likewise.
    struct squares allowed;          // Where pieces may stand.
    struct squares always_checked;   // Must have their wanted net threat, occupied or not.
    struct squares checked_if_empty; // Must have it unless they are occupied.
    int16_t wanted[CELLS];           // The net threat that a checked cell must have.
};

// The type on each cell.
struct placement {
    uint8_t type[CELLS];
};

// How a method's turn ended. Each can be resumed, after a find too.
enum turn_result { TURN_PAUSED, TURN_FOUND, TURN_EXHAUSTED };

// Fills in the task for a position and a goal. It stays valid until `geometry` is next prepared.
// False if memory runs out.
bool task_make(struct threat_task *task, struct geometry *geometry, const struct position *position,
               enum goal goal);

// The board that a placement stands for.
struct board task_board(const struct threat_task *task, const struct placement *placement);
