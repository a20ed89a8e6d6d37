// The random choices that generators share: pieces from the variant's inventory, squares and
// levels.
#include "puzzles/recipe.h"

int recipe_stock(const struct recipe *recipe, char letter) {
    const struct variant *variant = recipe->variant;
    if (!variant_piece(variant, letter) || (char_is_lower(letter) && !variant->two_colours)) {
        return 0;
    }
    int stock = variant->inventory ? 0 : BOARD_MAX_PIECES;
    for (const char *at = variant->inventory; at && *at && stock < BOARD_MAX_PIECES; at++) {
        stock += *at == letter;
    }
    return stock;
}

int recipe_stock_of_side(const struct recipe *recipe, bool black) {
    int stock = 0;
    for (int i = 0; i < PIECE_LETTERS; i++) {
        stock += recipe_stock(recipe, (char)((black ? 'a' : 'A') + i));
    }
    return stock < BOARD_MAX_PIECES ? stock : BOARD_MAX_PIECES;
}

bool recipe_check_room(const struct recipe *recipe, int least_pieces, int spare,
                       struct error *error) {
    const int pieces = recipe->pieces > 0 ? recipe->pieces : least_pieces;
    const int room = recipe->files * recipe->ranks - recipe->walls - spare;
    const int stock = recipe_stock_of_side(recipe, false) + recipe_stock_of_side(recipe, true);
    if (pieces < least_pieces) {
        return error_set(error, "a puzzle in %s needs %d pieces at least; ask for more",
                         recipe->variant->name, least_pieces);
    }
    if (pieces > stock) {
        return error_set(error,
                         "the box of %s holds %d pieces, not %d; ask for fewer, or change the "
                         "variant's inventory",
                         recipe->variant->name, stock, pieces);
    }
    return pieces <= room ||
           error_set(error,
                     "this board has room for %d pieces, not %d; ask for fewer pieces or walls",
                     room > 0 ? room : 0, pieces);
}

square_id recipe_pick(struct squares set, struct rng *rng) {
    for (uint32_t skip = rng_below(rng, (uint32_t)squares_count(set)); skip > 0; skip--) {
        squares_pop(&set);
    }
    return squares_pop(&set);
}

int recipe_aim(const struct recipe *recipe, struct rng *rng) {
    const struct level_range levels = recipe->levels;
    return levels.least + (int)rng_below(rng, (uint32_t)(levels.most - levels.least + 1));
}

struct position recipe_empty_position(const struct recipe *recipe, struct rng *rng) {
    struct position position = {.variant = recipe->variant,
                                .board = {.files = recipe->files, .ranks = recipe->ranks}};
    for (int i = 0; i < recipe->walls; i++) {
        board_put(&position.board, recipe_pick(board_empty(&position.board), rng), CELL_WALL);
    }
    return position;
}

// Whether the piece rides in more directions than a rook, as a queen does.
static bool is_strong(const struct piece_type *piece) {
    int rides = 0;
    for (size_t i = 0; i < piece->movement.count; i++) {
        rides += piece->movement.rays[i].range > 1;
    }
    return rides > 4;
}

struct piece_weights recipe_piece_weights(const struct recipe *recipe, const struct board *board,
                                          bool black, char barred) {
    enum { FULL_WEIGHT = 720 };
    uint8_t placed['z' + 1] = {0};
    for (struct squares rest = board->pieces; squares_any(rest);) {
        placed[(int)board->cell[squares_pop(&rest)]]++;
    }
    struct piece_weights piece_weights = {0};
    uint32_t total = 0;
    for (int i = 0; i < PIECE_LETTERS; i++) {
        const struct piece_type *piece = recipe->variant->pieces[i];
        const char letter = (char)((black ? 'a' : 'A') + i);
        const int copies = placed[(int)letter];
        if (piece && letter != barred && copies < recipe_stock(recipe, letter)) {
            const int rarity = (1 + copies * copies) * (is_strong(piece) ? 2 : 1);
            total += (uint32_t)(1 + FULL_WEIGHT / rarity);
            piece_weights.letters[piece_weights.count] = letter;
            piece_weights.bounds[piece_weights.count++] = total;
        }
    }
    return piece_weights;
}

char piece_weights_draw(const struct piece_weights *piece_weights, struct rng *rng) {
    if (piece_weights->count == 0) {
        return 0;
    }
    const uint32_t roll = rng_below(rng, piece_weights->bounds[piece_weights->count - 1]);
    size_t drawn = 0;
    while (roll >= piece_weights->bounds[drawn]) {
        drawn++;
    }
    return piece_weights->letters[drawn];
}
