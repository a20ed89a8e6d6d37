// Makes threat puzzles from their answers: pieces are placed, and their threats become the
// targets.
//
// A draft that is too easy, too hard or has a second solution is changed by one piece and tried
// again.
#include "puzzles/threat/rules.h"

enum {
    MOST_CHANGES = 40,
    CHANGES_PER_RESIZE = 8,
    LEVELS_PER_PIECE = 2,
    LEVELS_PER_BLACK_PIECE = 6,
};

bool threat_check_recipe(const struct recipe *recipe, struct error *error) {
    const int black = recipe->black;
    const int white_stock = recipe_stock_of_side(recipe, false);
    const int black_stock = recipe_stock_of_side(recipe, true);
    if (recipe->pieces > 0 && black > recipe->pieces) {
        return error_set(error, "%d of %d pieces cannot be black; ask for fewer black ones", black,
                         recipe->pieces);
    }
    if (black > black_stock || (black >= 0 && recipe->pieces - black > white_stock)) {
        return error_set(error, "the box of %s holds %d white and %d black pieces; ask for no more",
                         recipe->variant->name, white_stock, black_stock);
    }
    // One square is for a target, and one must be free to move to.
    if (!recipe_check_room(recipe, black > 1 ? black : 1, 2, error)) {
        return false;
    }
    const int pieces = recipe->pieces > 0 ? recipe->pieces : black;
    const int least = threat_least_level(pieces);
    return least <= recipe->levels.most ||
           error_set(error,
                     "%d pieces make level %d at the least; ask for fewer, or a higher level",
                     pieces, least);
}

// Sets the targets that make the position perfect. Returns how many squares they cannot account
// for: occupied squares with a net threat, where the variant counts those but allows no target on
// them.
static int set_targets(struct position *draft) {
    const int *settings = draft->variant->settings;
    int8_t net[SQUARE_COUNT];
    position_net_threats(draft, net);
    draft->targets = (struct square_numbers){0};
    int faults = 0;
    for (struct squares rest = board_floor(&draft->board); squares_any(rest);) {
        const square_id square = squares_pop(&rest);
        const bool open =
            draft->board.cell[square] == CELL_EMPTY || settings[THREAT_STAND_ON_TARGETS];
        if (net[square] != 0 && open) {
            square_numbers_set(&draft->targets, square, net[square]);
        }
        faults += net[square] != 0 && !open && settings[THREAT_COUNT_OCCUPIED];
    }
    return faults;
}

// Puts a piece on the best of a few squares, more as the board fills. Fewer targets make a clearer
// board, on which the pieces have more to do with each other, but a much longer proof.
static bool add_piece(const struct recipe *recipe, struct position *draft, char letter,
                      struct rng *rng) {
    const struct position before = *draft;
    int fewest = SQUARE_COUNT + 1;
    struct squares room = board_empty(&before.board);
    const int candidates = recipe->fast ? 1 : 1 + squares_count(before.board.pieces) / 2;
    for (int compared = 0; letter && compared < candidates && squares_any(room);) {
        const square_id square = recipe_pick(room, rng);
        squares_remove(&room, square);
        struct position after = before;
        board_put(&after.board, square, letter);
        if (set_targets(&after) > 0) {
            continue;
        }
        compared++;
        if (squares_count(after.targets.squares) < fewest) {
            fewest = squares_count(after.targets.squares);
            *draft = after;
        }
    }
    return fewest <= SQUARE_COUNT;
}

// Takes the piece off a square, and adds a new one of its colour.
static bool replace_piece(const struct recipe *recipe, struct position *draft, square_id square,
                          struct rng *rng) {
    const bool black = char_is_lower(draft->board.cell[square]);
    board_put(&draft->board, square, CELL_EMPTY);
    return add_piece(recipe, draft, recipe_draw(recipe, &draft->board, black, rng), rng);
}

static int at_most(int number, int most) {
    return number < most ? number : most;
}

static bool add_all_pieces(const struct recipe *recipe, struct position *draft, struct rng *rng) {
    const int aim = recipe_aim(recipe, rng);
    const int white_stock = recipe_stock_of_side(recipe, false);
    const int black_stock = recipe_stock_of_side(recipe, true);
    int pieces = recipe->pieces;
    if (pieces == 0) {
        pieces = (aim + (int)rng_below(rng, 2)) / LEVELS_PER_PIECE;
        pieces = at_most(pieces, white_stock + (recipe->black < 0 ? black_stock : recipe->black));
        pieces = at_most(pieces, squares_count(board_floor(&draft->board)) / 3);
        pieces = pieces > recipe->black ? pieces : recipe->black;
        pieces += pieces == 0;
    }
    int black = recipe->black;
    if (black < 0) {
        black = (int)rng_below(rng, (uint32_t)(1 + (aim + 2) / LEVELS_PER_BLACK_PIECE));
        black = at_most(black, at_most(black_stock, pieces / 2));
        black = pieces - black > white_stock ? pieces - white_stock : black;
    }
    for (int i = 0; i < pieces; i++) {
        if (!add_piece(recipe, draft, recipe_draw(recipe, &draft->board, i < black, rng), rng)) {
            return false;
        }
    }
    return true;
}

// Lines the pieces up by letter on the first free squares, which tells nothing of the answer.
static bool set_start(const struct position *answer, struct position *start) {
    *start = *answer;
    char letters[BOARD_MAX_PIECES + 1] = "";
    size_t count = 0;
    for (struct squares rest = answer->board.pieces; squares_any(rest); count++) {
        const square_id square = squares_pop(&rest);
        size_t at = count;
        for (; at > 0 && letters[at - 1] > answer->board.cell[square]; at--) {
            letters[at] = letters[at - 1];
        }
        letters[at] = answer->board.cell[square];
        board_put(&start->board, square, CELL_EMPTY);
    }
    struct error error;
    return position_add_loose(start, letters, &error) &&
           THREAT_KIND.status(start) == STATUS_PLAYING;
}

// The pieces of which one has to change before the draft is a puzzle; none if it is one.
static struct squares pieces_to_change(struct search *search, const struct position *draft,
                                       struct position *start, struct solution *solution) {
    const struct squares all = draft->board.pieces;
    if (!set_start(draft, start) || !threat_moves_to(start, &draft->board, solution)) {
        return all;
    }
    const struct squares at_home =
        squares_without(all, threat_misplaced(&draft->board, &start->board));
    if (squares_any(at_home)) {
        return at_home;
    }
    struct solution_count counted;
    if (THREAT_KIND.count(search, start, 2, &counted) != VERDICT_SOLVABLE || counted.count > 1) {
        return all; // Which second solution the solver shows must not steer a seed's puzzles.
    }
    return at_home;
}

// Changes a draft that is too easy or too hard: now and then by a white piece more or fewer.
static bool adjust_difficulty(const struct recipe *recipe, struct position *draft, bool too_easy,
                              struct rng *rng) {
    const int pieces = squares_count(draft->board.pieces);
    const square_id square = recipe_pick(draft->board.pieces, rng);
    if (recipe->pieces == 0 && rng_below(rng, CHANGES_PER_RESIZE) == 0) {
        if (too_easy && pieces < BOARD_MAX_PIECES &&
            add_piece(recipe, draft, recipe_draw(recipe, &draft->board, false, rng), rng)) {
            return true;
        }
        if (!too_easy && pieces > 1 && char_is_upper(draft->board.cell[square])) {
            board_put(&draft->board, square, CELL_EMPTY);
            return set_targets(draft) == 0;
        }
    }
    return replace_piece(recipe, draft, square, rng);
}

bool threat_generate(struct search *search, const struct recipe *recipe, struct rng *rng,
                     struct position *position, struct solution *solution, struct grade *grade) {
    search->goal = GOAL_PERFECT;
    struct position draft = recipe_empty_position(recipe, rng);
    bool going = add_all_pieces(recipe, &draft, rng);
    for (int changes = 0; going && changes < MOST_CHANGES; changes++) {
        threat_grade_answer(&draft, grade);
        if (grade->level < recipe->levels.least || grade->level > recipe->levels.most) {
            going = adjust_difficulty(recipe, &draft, grade->level < recipe->levels.least, rng);
            continue;
        }
        const struct squares to_change = pieces_to_change(search, &draft, position, solution);
        if (!squares_any(to_change)) {
            return true;
        }
        going = !search->stopped && !search->out_of_memory &&
                replace_piece(recipe, &draft, recipe_pick(to_change, rng), rng);
    }
    return false;
}
