// Walls are rare, so whatever most blank squares of one colour look like is an empty square.
#include "converter/scan/recognize/walls.h"

static const float LEAST_CHANCE = 0.003F; // The network may be wrong, however sure it is.

// How a blank square looks. Greys run from 0, for ink, to 1.
struct finish {
    float grey;
    float roughness;
};

static struct finish finish_of(const struct square_reading *square) {
    enum { INSET = 4, SIDE = TILE_SIDE - 2 * INSET };
    const struct square_tile tile = tile_unpack(&square->picture);
    float steps = 0;
    for (int i = 0; i < SIDE * SIDE; i++) {
        const float *at = &tile.grey[(INSET + i / SIDE) * TILE_SIDE + INSET + i % SIDE];
        steps += fabsf(at[1] - at[0]) + fabsf(at[TILE_SIDE] - at[0]);
    }
    return (struct finish){tile_background(&tile) + 0.5F, steps / (2 * SIDE * SIDE)};
}

// By how much the comparison multiplies the odds of a wall.
static float wall_evidence(struct finish square, struct finish usual) {
    const float share = (square.grey + 0.1F) / (usual.grey + 0.1F);
    if (share < 0.6F) {
        return square.grey < 0.45F ? 1e4F : 500; // A screen may only have highlighted it.
    }
    if (share < 0.75F) {
        return 30;
    }
    const bool alike = share > 0.85F && square.roughness < 1.5F * usual.roughness + 0.02F;
    return alike ? 1e-4F : 0.3F;
}

static void share_out(struct guesses *guesses, float evidence) {
    const struct content empty = {.cell = CELL_EMPTY};
    const struct content wall = {.cell = CELL_WALL};
    const float empty_chance = guesses_chance(guesses, empty);
    const float wall_chance = guesses_chance(guesses, wall);
    const float odds = evidence * (wall_chance + LEAST_CHANCE) / (empty_chance + LEAST_CHANCE);
    const float share = (empty_chance + wall_chance) / (1 + odds);
    guesses_set(guesses, empty, share);
    guesses_set(guesses, wall, share * odds);
}

static void weigh_colour(struct board_reading *reading, int colour, bool allowed) {
    const int columns = reading->view.grid.columns;
    struct square_reading *squares[SQUARE_COUNT];
    struct finish finishes[SQUARE_COUNT];
    float greys[SQUARE_COUNT];
    float roughnesses[SQUARE_COUNT];
    size_t count = 0;
    size_t blanks = 0;
    for (int index = 0; index < view_squares(&reading->view); index++) {
        if ((index % columns + index / columns) % 2 == colour) {
            squares[count] = &reading->squares[index];
            finishes[count] = finish_of(squares[count]);
            greys[count] = finishes[count].grey;
            if (content_is_blank(square_content(squares[count]))) {
                roughnesses[blanks++] = finishes[count].roughness;
            }
            count++;
        }
    }
    // With so few blank squares, the usual one could be a wall.
    const struct finish usual = {quantile(greys, count, 0.65F),
                                 blanks < 3 ? 0 : quantile(roughnesses, blanks, 0.4F)};
    for (size_t i = 0; i < count; i++) {
        if (!allowed) {
            share_out(&squares[i]->guesses, 0);
        } else if (content_is_blank(square_content(squares[i]))) {
            share_out(&squares[i]->guesses, wall_evidence(finishes[i], usual));
        }
    }
}

void walls_weigh(struct board_reading *reading, bool allowed) {
    weigh_colour(reading, 0, allowed);
    weigh_colour(reading, 1, allowed);
}
