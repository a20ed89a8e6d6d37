// How a piece captures, as data, and the squares that it therefore threatens.
#pragma once

#include "puzzles/board.h"

enum passage {
    PASSAGE_PLAIN,  // Leaps again and again, up to and including the first piece.
    PASSAGE_HOP,    // The same, but only beyond the first piece, which is its screen.
    PASSAGE_BEHIND, // Only the one leap beyond the screen.
    PASSAGE_LAME,   // Like plain, but a piece or wall on a leap's way blocks it.
};

enum { RANGE_UNLIMITED = BOARD_MAX_FILES, MOVEMENT_MAX_RAYS = 192 }; // 48 leaps, 4 passages.

// One direction, as White sees it. Black's is turned half round.
struct ray {
    int8_t files;
    int8_t ranks;
    uint8_t range; // The most leaps from the piece's own square.
    enum passage passage;
};

// Whether the ray captures only beyond another piece, as a cannon does.
static inline bool ray_hops(const struct ray *ray) {
    return ray->passage == PASSAGE_HOP || ray->passage == PASSAGE_BEHIND;
}

struct movement {
    size_t count;
    struct ray rays[MOVEMENT_MAX_RAYS];

    // From movement_summarise: the common sets of rays that it has whole, and all other rays.
    unsigned families;
    size_t other_count;
    uint8_t others[MOVEMENT_MAX_RAYS];
};

// Sorts the rays into those that lookup tables cover and the rest. Call it once they are complete.
void movement_summarise(struct movement *movement);

// The squares that a piece on `from` threatens, occupied or not. Never a wall.
struct squares movement_threats(const struct movement *movement, const struct board *board,
                                square_id from, bool black);

// One way to threaten `to`, whatever pieces come to stand on the board: what solvers compile.
// It is open when `clear` holds no piece and `screen`, unless empty, holds exactly one.
struct route {
    square_id to;
    struct squares clear;
    struct squares screen;
};

enum { MOVEMENT_MAX_ROUTES = 512 };

// Lists the routes from `from`, minding the board's size and walls but not its pieces. Several may
// lead to one square, which is threatened once if any of them is open.
size_t movement_routes(const struct movement *movement, const struct board *board, square_id from,
                       bool black, struct route routes[MOVEMENT_MAX_ROUTES]);

// Whether a threat can need a screen. Then removing a piece can lose one, and adding can make one.
bool movement_hops(const struct movement *movement);
