// Makes capture puzzles backwards: from the last piece, one capture is undone at a time.
//
// Every position on the way to a puzzle's only solution has only one solution itself. So each step
// is kept only if it leaves one, and the puzzle grows until it is as hard as was asked.
#include "puzzles/capture/rules.h"

enum {
    FEWEST_PIECES = 2,
    FEWEST_UNASKED = 3, // Two pieces are too trivial, unless the recipe asks for them.
    TRIES_A_STEP = 48,
    LEVELS_A_CANDIDATE = 12,
    MOST_BACKTRACKS = 4,
    LONGEST_BACKTRACK = 3,
    SPARSE_DRAWS = 100, // Candidates for a step, of which the best SPARSE_TRIES are solved.
    SPARSE_TRIES = 12,
    SPARSE_BACKTRACKS = 30,
    CHESS_SIDE = 8,
};

// The puzzle as far as it has been made.
struct capture_draft {
    struct position position;
    int pieces;
    char royal;
    uint8_t captures[SQUARE_COUNT];      // How many the piece on each square goes on to make.
    struct move moves[BOARD_MAX_PIECES]; // The solution, from its last move to its first.
};

// The piece that may only be the last one: the survivor, or else a lone king, as on printed cards.
// Where the colours take turns a king that is no survivor is left out, as chess programs need.
static char royal_letter(const struct recipe *recipe) {
    const struct variant *variant = recipe->variant;
    if (variant->settings[CAPTURE_SURVIVOR]) {
        return (char)variant->settings[CAPTURE_SURVIVOR];
    }
    bool others = false;
    for (int i = 0; i < PIECE_LETTERS; i++) {
        others |= i != 'K' - 'A' && recipe_stock(recipe, (char)('A' + i)) > 0;
    }
    const bool lone = !variant->takes_turns && recipe_stock(recipe, 'K') == 1;
    return others && (!variant->inventory || lone) ? 'K' : 0;
}

// The recipe with its number of pieces, if that follows from the number of black ones.
static struct recipe with_pieces(const struct recipe *recipe) {
    struct recipe whole = *recipe;
    if (recipe->variant->takes_turns && recipe->pieces == 0 && recipe->black > 0) {
        whole.pieces = 2 * recipe->black;
    }
    return whole;
}

// White starts, so Black needs half the pieces, and the odd one.
static bool check_sides(const struct recipe *recipe, struct error *error) {
    const int pieces = recipe->pieces > 0 ? recipe->pieces : FEWEST_PIECES;
    const int black = (pieces + 1) / 2;
    if (recipe->black >= 0 && recipe->black != black) {
        return error_set(error,
                         "the colours of %s take turns, so %d pieces must have %d black, not %d; "
                         "leave --black out",
                         recipe->variant->name, pieces, black, recipe->black);
    }
    return (black <= recipe_stock_of_side(recipe, true) &&
            pieces - black <= recipe_stock_of_side(recipe, false)) ||
           error_set(error,
                     "the box of %s does not hold %d white pieces and %d black; ask for fewer, or "
                     "change the variant's inventory",
                     recipe->variant->name, pieces - black, black);
}

static bool check_recipe(const struct recipe *recipe, struct error *error) {
    if (recipe->black > 0 && !recipe->variant->takes_turns) {
        return error_set(error, "the pieces of %s are all one colour; leave --black out",
                         recipe->variant->name);
    }
    if (!recipe_check_room(recipe, FEWEST_PIECES, 0, error) ||
        (recipe->variant->takes_turns && !check_sides(recipe, error))) {
        return false;
    }
    const int least = recipe->pieces > 0 ? capture_least_level(recipe->pieces) : 1;
    return least <= recipe->levels.most ||
           error_set(error,
                     "%d pieces make level %d at the least; ask for fewer, or a higher level",
                     recipe->pieces, least);
}

bool capture_check_recipe(const struct recipe *recipe, struct error *error) {
    const struct recipe whole = with_pieces(recipe);
    return check_recipe(&whole, error);
}

// Chess programs can host a puzzle of two colours on their own board, but not with a pawn on the
// first or the last rank.
static bool may_stand(const struct position *position, char letter, square_id square) {
    const struct board *board = &position->board;
    return !position->variant->takes_turns || char_upper(letter) != 'P' ||
           board->files != CHESS_SIDE || board->ranks != CHESS_SIDE ||
           square_rank(square) % (CHESS_SIDE - 1) != 0;
}

static char coloured(char upper, bool black) {
    return (char)(black ? char_lower(upper) : upper);
}

// Lists the captures that could have led to the draft.
static size_t list_unmoves(const struct capture_draft *draft, struct move unmoves[MOVES_MAX]) {
    const struct position *position = &draft->position;
    const int limit = position->variant->settings[CAPTURE_LIMIT];
    const struct squares empty = board_empty(&position->board);
    size_t count = 0;
    for (struct squares movers = position->board.pieces; squares_any(movers);) {
        const square_id to = squares_pop(&movers);
        const char letter = position->board.cell[to];
        const bool black = char_is_lower(letter);
        if ((limit > 0 && draft->captures[to] == limit) ||
            (position->variant->takes_turns && black == position->black_to_move)) {
            continue;
        }
        const struct movement *movement = &position_piece(position, to)->movement;
        // Unless it hops or is lame, a piece's moves backwards are those of the other colour.
        bool plain = true;
        for (size_t i = 0; i < movement->count; i++) {
            plain &= movement->rays[i].passage == PASSAGE_PLAIN;
        }
        struct squares origins =
            plain ? squares_and(empty, movement_threats(movement, &position->board, to, !black))
                  : empty;
        while (squares_any(origins)) {
            const square_id from = squares_pop(&origins);
            if (may_stand(position, letter, from) &&
                (plain ||
                 squares_has(movement_threats(movement, &position->board, from, black), to))) {
                unmoves[count++] = (struct move){from, to};
            }
        }
    }
    return count;
}

// Takes a piece back to where it came from, and puts its prey on the square that it leaves.
static void undo_capture(struct capture_draft *draft, struct move move, char prey) {
    struct board *board = &draft->position.board;
    board_put(board, move.from, board->cell[move.to]);
    board_put(board, move.to, prey);
    draft->captures[move.from] = (uint8_t)(draft->captures[move.to] + 1);
    draft->captures[move.to] = 0;
    draft->position.black_to_move ^= draft->position.variant->takes_turns;
    draft->moves[draft->pieces++ - 1] = move;
}

static void redo_capture(struct capture_draft *draft) {
    const struct move move = draft->moves[--draft->pieces - 1];
    board_move(&draft->position.board, move.from, move.to);
    draft->position.black_to_move ^= draft->position.variant->takes_turns;
    draft->captures[move.to] = (uint8_t)(draft->captures[move.from] - 1);
}

static int count_choices(const struct position *position) {
    int choices = 0;
    for (struct squares rest = position->board.pieces; squares_any(rest);) {
        choices += squares_count(capture_legal(position, squares_pop(&rest)));
    }
    return choices;
}

static bool has_one_solution(struct search *search, const struct position *position) {
    struct solution_count counted;
    return CAPTURE_KIND.count(search, position, 2, &counted) == VERDICT_SOLVABLE &&
           counted.count == 1;
}

// Adds one piece, keeping the solution the only one. Of a few candidates it takes the one that
// offers most captures, since a puzzle should be hard by its wrong moves and not by its length.
static bool add_piece(struct search *search, const struct recipe *recipe,
                      struct capture_draft *draft, int candidates, struct rng *rng) {
    struct move unmoves[MOVES_MAX];
    size_t left = list_unmoves(draft, unmoves);
    const bool black_prey = draft->position.black_to_move;
    const struct piece_weights weights = recipe_piece_weights(
        recipe, &draft->position.board, black_prey, coloured(draft->royal, black_prey));
    int most_choices = 0;
    struct move best = {0, 0};
    char best_prey = 0;
    for (int tries = 0; tries < TRIES_A_STEP && left > 0 && weights.count > 0 && candidates > 0;
         tries++) {
        struct move *drawn = &unmoves[rng_below(rng, (uint32_t)left)];
        const struct move move = *drawn;
        const char prey = piece_weights_draw(&weights, rng);
        *drawn = unmoves[--left];
        if (!may_stand(&draft->position, prey, move.to)) {
            continue;
        }
        undo_capture(draft, move, prey);
        if (has_one_solution(search, &draft->position)) {
            const int choices = --candidates > 0 || best_prey ? count_choices(&draft->position) : 1;
            if (choices > most_choices) {
                most_choices = choices;
                best = move;
                best_prey = prey;
            }
        }
        redo_capture(draft);
    }
    if (best_prey) {
        undo_capture(draft, best, best_prey);
    }
    return best_prey != 0;
}

// Counts the captures that each letter could make from every square that it could get to, if the
// other pieces stood still.
static int count_possible_captures(const struct position *position) {
    const struct board *board = &position->board;
    struct squares visited[2][PIECE_LETTERS] = {0};
    int captures = 0;
    for (struct squares rest = board->pieces; squares_any(rest);) {
        const square_id origin = squares_pop(&rest);
        const bool black = char_is_lower(board->cell[origin]);
        const struct movement *movement = &position_piece(position, origin)->movement;
        struct squares *seen = &visited[black][char_upper(board->cell[origin]) - 'A'];
        struct squares fresh = {0};
        squares_add(&fresh, origin);
        while (squares_any(fresh = squares_without(fresh, *seen))) {
            const square_id from = squares_pop(&fresh);
            const struct squares prey =
                squares_and(board->pieces, movement_threats(movement, board, from, black));
            squares_add(seen, from);
            fresh = squares_or(fresh, prey);
            captures += squares_count(prey);
        }
    }
    return captures;
}

// Adds one piece to a sparse puzzle. Second solutions come from pieces that can get everywhere, so
// it tries first the candidates that leave fewest possible captures.
static bool add_piece_sparsely(struct search *search, const struct recipe *recipe,
                               struct capture_draft *draft, struct rng *rng) {
    struct move unmoves[MOVES_MAX];
    const size_t unmove_count = list_unmoves(draft, unmoves);
    const bool black_prey = draft->position.black_to_move;
    const struct piece_weights stock = recipe_piece_weights(
        recipe, &draft->position.board, black_prey, coloured(draft->royal, black_prey));
    struct sparse_candidate {
        struct move move;
        char prey;
        int captures;
    } sorted[SPARSE_DRAWS];
    size_t count = 0;
    for (int draws = 0; draws < SPARSE_DRAWS && unmove_count > 0 && stock.count > 0; draws++) {
        const struct move move = unmoves[rng_below(rng, (uint32_t)unmove_count)];
        // The weights would hold back the weak pieces, of which many are needed.
        const char prey = stock.letters[rng_below(rng, (uint32_t)stock.count)];
        if (!may_stand(&draft->position, prey, move.to)) {
            continue;
        }
        undo_capture(draft, move, prey);
        const int captures = count_possible_captures(&draft->position);
        redo_capture(draft);
        size_t place = count++;
        for (; place > 0 && sorted[place - 1].captures > captures; place--) {
            sorted[place] = sorted[place - 1];
        }
        sorted[place] = (struct sparse_candidate){move, prey, captures};
    }
    for (size_t i = 0; i < count && i < SPARSE_TRIES; i++) {
        undo_capture(draft, sorted[i].move, sorted[i].prey);
        if (has_one_solution(search, &draft->position)) {
            return true;
        }
        redo_capture(draft);
    }
    return false;
}

// Starts the draft with the last piece alone. False if the recipe allows no piece.
static bool begin(const struct recipe *recipe, struct capture_draft *draft, struct rng *rng) {
    *draft = (struct capture_draft){
        .position = recipe_empty_position(recipe, rng), .pieces = 1, .royal = royal_letter(recipe)};
    struct board *board = &draft->position.board;
    const bool turns = recipe->variant->takes_turns;
    // White starts, so Black wins if the number of pieces is odd.
    const bool black =
        turns && (recipe->pieces > 0 ? recipe->pieces % 2 == 1 : rng_below(rng, 2) == 1);
    char last = coloured((char)recipe->variant->settings[CAPTURE_SURVIVOR], black);
    if (recipe_stock(recipe, last) == 0) {
        const struct piece_weights weights =
            recipe_piece_weights(recipe, board, black, coloured(turns ? draft->royal : 0, black));
        last = piece_weights_draw(&weights, rng);
    }
    const square_id square = recipe_pick(board_empty(board), rng);
    board_put(board, square, last);
    draft->position.black_to_move = turns && !black;
    return last != 0 && may_stand(&draft->position, last, square);
}

// Grading costs more than growing, and fewer pieces than this hardly ever reach the lowest level.
static int fewest_worth_grading(const struct recipe *recipe) {
    const int fewest =
        FEWEST_UNASKED + (recipe->levels.least - 1) / 5 + (recipe->levels.least > 10);
    const int stock = recipe_stock_of_side(recipe, false) + recipe_stock_of_side(recipe, true);
    return fewest <= stock || stock < FEWEST_UNASKED ? fewest : stock;
}

// Grows the draft to the level aimed at. At a dead end, or past the top, it backs up a little.
static bool grow_to_level(struct search *search, const struct recipe *recipe,
                          struct capture_draft *draft, struct grade *grade, struct rng *rng) {
    const int aim = recipe_aim(recipe, rng);
    const int candidates = 1 + (int)rng_below(rng, (uint32_t)(1 + aim / LEVELS_A_CANDIDATE));
    const int least_pieces = recipe->pieces > 0 ? recipe->pieces : fewest_worth_grading(recipe);
    const int most_backtracks = recipe->fast ? SPARSE_BACKTRACKS : MOST_BACKTRACKS;
    grade->level = 0; // Until the draft as it stands has been graded.
    for (int backtracks = 0; backtracks <= most_backtracks;) {
        const bool grown = draft->pieces < BOARD_MAX_PIECES &&
                           (recipe->fast ? add_piece_sparsely(search, recipe, draft, rng)
                                         : add_piece(search, recipe, draft, candidates, rng));
        if (search->stopped || search->out_of_memory) {
            return false;
        }
        if (grown && (draft->pieces < least_pieces || draft->position.black_to_move)) {
            continue;
        }
        if (grown && capture_grade(search, &draft->position, grade) != VERDICT_SOLVABLE) {
            return false;
        }
        if (grown && recipe->pieces == 0 && grade->level < aim) {
            continue;
        }
        if (draft->pieces >= least_pieces && !draft->position.black_to_move &&
            grade->level >= recipe->levels.least && grade->level <= recipe->levels.most) {
            return true;
        }
        for (uint32_t back = 1 + rng_below(rng, LONGEST_BACKTRACK); back > 0 && draft->pieces > 1;
             back--) {
            redo_capture(draft);
        }
        grade->level = 0;
        backtracks++;
    }
    return false;
}

bool capture_generate(struct search *search, const struct recipe *recipe, struct rng *rng,
                      struct position *position, struct solution *solution, struct grade *grade) {
    const struct recipe whole = with_pieces(recipe);
    struct capture_draft draft;
    if (!begin(&whole, &draft, rng) || !grow_to_level(search, &whole, &draft, grade, rng)) {
        return false;
    }
    *position = draft.position;
    solution->length = (size_t)draft.pieces - 1;
    for (size_t i = 0; i < solution->length; i++) {
        solution->moves[i] = draft.moves[solution->length - 1 - i];
    }
    return true;
}
