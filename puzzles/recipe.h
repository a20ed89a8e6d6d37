// A recipe says what puzzle to generate. Here too are the random choices that generators share:
// walls, pieces, squares and levels.
#pragma once

#include "puzzles/base/rng.h"
#include "puzzles/grade.h"
#include "puzzles/position.h"

struct recipe {
    const struct variant *variant;
    uint8_t files; // Always given, also where the variant takes any size.
    uint8_t ranks;
    struct level_range levels;
    int pieces; // 0 to suit the level.
    int black;  // How many of the pieces; -1 to suit the level.
    int walls;
    bool no_trial; // Its explanation must need no trial. The caller of a kind's generator sees to
                   // it.
    bool fast; // Favour puzzles whose uniqueness is quick to prove. A seed then gives other ones.
};

// How many of this piece the inventory holds; BOARD_MAX_PIECES if it holds any number.
int recipe_stock(const struct recipe *recipe, char letter);

// How many pieces of one colour the inventory holds, up to BOARD_MAX_PIECES.
int recipe_stock_of_side(const struct recipe *recipe, bool black);

// Refuses more pieces than the inventory or the board holds, with `spare` squares left over.
bool recipe_check_room(const struct recipe *recipe, int least_pieces, int spare,
                       struct error *error);

// A position with the recipe's walls, at random, and nothing else.
struct position recipe_empty_position(const struct recipe *recipe, struct rng *rng);

// The pieces of one colour that are still in the inventory, and how likely each is to be drawn.
struct piece_weights {
    size_t count;
    char letters[PIECE_LETTERS];
    uint32_t bounds[PIECE_LETTERS]; // The sum of the weights so far.
};

// Weighs the pieces that can still be added to `board`, leaving out the letter `barred`. Pieces
// that are on the board already, and very strong ones, come less often.
struct piece_weights recipe_piece_weights(const struct recipe *recipe, const struct board *board,
                                          bool black, char barred);

// A letter at random, or 0 if the inventory is empty.
char piece_weights_draw(const struct piece_weights *piece_weights, struct rng *rng);

// Draws one more piece for `board` at random, by those weights. 0 if the inventory has none left.
static inline char recipe_draw(const struct recipe *recipe, const struct board *board, bool black,
                               struct rng *rng) {
    const struct piece_weights piece_weights = recipe_piece_weights(recipe, board, black, 0);
    return piece_weights_draw(&piece_weights, rng);
}

// One of a set that is not empty, at random.
square_id recipe_pick(struct squares set, struct rng *rng);

// One of the recipe's levels, at random.
int recipe_aim(const struct recipe *recipe, struct rng *rng);
