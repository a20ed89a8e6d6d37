// Fees: more multipliers, which tighten the bound of bound.h for long proofs.
//
// A threat does no harm on a cell where another piece comes to stand, and that piece also ends a
// line. The plain bound lets any open cell do that for free, so it sees only the good that pieces
// do. But at most one threat arrives at a cell by each leap, which we call a direction. It ends
// there only if a piece stands there. So each direction has a fee on each open cell, which is paid
// by a threat that ends there and gained by a piece that stands there. In a solution the gains
// cover the payments, so any fees of zero or more keep the bound true. There are two more sorts:
//
// - Single leaps past the neighbouring cells, such as a knight's, are too many for a fee each. The
//   pieces of a colour that have such far leaps share one fee for all their leaps, which is gained
//   once for each of those pieces.
// - At most one piece stands on a cell. So each pays a fee for that, which is gained once.
#pragma once

#include "puzzles/threat/solve/node.h"

enum arrival_kind { NEAR_LEAP, RIDE, FAR_LEAP, ARRIVAL_KINDS };

enum {
    FEE_DIRECTIONS = DIRECTIONS - 1, // The most that have a fee. It fills whole vectors.
    ARRIVALS_MAX = 2 * (2 * FEE_DIRECTIONS + 1),
};

// What a threat gains from the cell that it arrives at, and from those beyond if it rides on. All
// rays of one kind and colour that pay the same fee share this.
struct arrival {
    struct cell_plane gain;
    struct cell_plane halt; // The gain if the cell holds a piece.
    const struct cell_direction *direction;
    enum arrival_kind kind;
    int colour; // 1 for Black.
    int fee;
    int lane;    // Its place in a struct direction_sets; 0 for far leaps.
    bool needed; // For the node in hand.
};

// A set of cells for each direction that has a fee, laid out so that a vector holds several.
struct direction_sets {
    _Alignas(VECTOR_BYTES) uint64_t word[2][FEE_DIRECTIONS];
};

// The part of the bound's working memory that is for fees. Arrays of two are for White and Black.
// NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): there is one a thread.
struct fees {
    // What fees_begin finds out about a task.
    struct direction_sets has_next;
    // Each array of words fills whole vectors, so all are aligned as the first is.
    uint64_t rise[FEE_DIRECTIONS]; // A direction's offset if that is positive, and else 0.
    uint64_t fall[FEE_DIRECTIONS]; // The same for minus its offset.
    uint64_t has_ray[TYPES][FAR_LEAP][FEE_DIRECTIONS]; // All ones or 0.
    int direction_count;
    int longest; // The most leaps in any ride.
    int most;    // A round first limits each price and fee to this, so that gains fit 16 bits.
    int arrival_count;
    struct arrival *of_ray[TYPES][DIRECTIONS]; // For each ray of each type.
    struct arrival *of_line[2][DIRECTIONS];    // By the direction's index.
    bool leaps_far[TYPES];

    // What fees_prepare finds out about a node.
    int16_t far_leapers[2]; // Still to be placed.
    // The arrivals that are needed, by the pieces to place and by the lines of the others.
    int leap_count;
    int ride_count;
    struct arrival *leaps[ARRIVALS_MAX];
    struct arrival *rides[ARRIVALS_MAX];
    struct direction_sets line_starts[2]; // The first open cell of each placed line.
    // The errors without the threats that may be blocked. Any number on an unchecked cell, whose
    // price is 0.
    int16_t sure_error[CELLS];

    // What a round leaves behind.
    struct direction_sets ends[ARRIVAL_KINDS][2]; // Where an arrival had better find a piece.
    int16_t heading[CELLS];                       // The way that the prices moved.
    float heading_size;           // Its length, squared; 0 before a node's first round.
    struct squares recent[TYPES]; // The cells of each domain with a share of at least SHARE_STEP.

    struct arrival arrivals[ARRIVALS_MAX];
};

// The arrival that a placed rider's line shares.
static inline struct arrival *fees_line_arrival(const struct fees *fees,
                                                const struct bound_line *line) {
    return fees->of_line[line->sign < 0][line->index];
}

// Gives each ray of a task its fee and its arrival. All the pieces must be unlimited.
void fees_begin(struct fees *fees, const struct threat_task *task);

// Works out what every round on a node needs, from its errors and the lines of its pieces.
void fees_prepare(struct fees *fees, const struct threat_task *task, struct branch_node *node,
                  const int16_t error[CELLS], const struct bound_line *lines, size_t line_count);
