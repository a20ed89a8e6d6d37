// Makes capture puzzles backwards: from the last piece, one capture is undone at a time.
//
// Every position on the way to a puzzle's only solution has only one solution itself. So each step
// is kept only if it leaves one, and the puzzle grows until it is as hard as was asked.
#include "puzzles/capture/capture.h"
#include "puzzles/capture/make.h"

enum {
    FEWEST_PIECES = 2,
    FEWEST_UNASKED = 3, // Two pieces are no puzzle, unless someone asks for them.
    TRIES_A_STEP = 48,
    LEVELS_A_RIVAL = 6,
    MOST_RETREATS = 6,
    LONGEST_RETREAT = 2,
};

struct draft {
    struct position position;
    int pieces;
    uint8_t captures[SQUARE_COUNT];      // How many the piece on each square goes on to make.
    struct move moves[BOARD_MAX_PIECES]; // Last first.
};

// The piece that may only be the last one: the survivor, or else a lone king, as on printed cards.
static char royal_letter(const struct recipe *recipe) {
    const struct variant *variant = recipe->variant;
    if (variant->settings[CAPTURE_SURVIVOR]) {
        return (char)variant->settings[CAPTURE_SURVIVOR];
    }
    bool others = false;
    for (int i = 0; i < PIECE_LETTERS; i++) {
        others |= i != 'K' - 'A' && recipe_stock(recipe, (char)('A' + i)) > 0;
    }
    return others && (!variant->inventory || recipe_stock(recipe, 'K') == 1) ? 'K' : 0;
}

bool capture_vet(const struct recipe *recipe, struct problem *problem) {
    if (recipe->black > 0) {
        return problem_set(problem, "the pieces of %s are all one colour; leave --black out",
                           recipe->variant->name);
    }
    return recipe_vet_room(recipe, FEWEST_PIECES, 0, problem);
}

// Takes a piece back to a square from which it captures a new piece on the square that it left.
static bool undo_capture(const struct recipe *recipe, struct draft *draft, struct rng *rng) {
    struct board *board = &draft->position.board;
    const int limit = recipe->variant->settings[CAPTURE_LIMIT];
    const square_id to = recipe_pick(board->pieces, rng);
    const char mover = board->cell[to];
    const char prey = recipe_draw(recipe, board, false, royal_letter(recipe), rng);
    if (!prey || (limit > 0 && draft->captures[to] == limit)) {
        return false;
    }
    const struct movement *movement = &variant_piece(recipe->variant, mover)->movement;
    // Unless it hops or is lame, a piece comes from where its black twin would go.
    bool plain = true;
    for (size_t i = 0; i < movement->count; i++) {
        plain &= movement->rays[i].passage == PASSAGE_PLAIN;
    }
    struct squares origins = board_empty(board);
    origins = plain ? squares_and(origins, movement_threats(movement, board, to, true)) : origins;
    while (squares_any(origins)) {
        const square_id from = recipe_pick(origins, rng);
        squares_remove(&origins, from);
        if (squares_has(movement_threats(movement, board, from, false), to)) {
            board_put(board, from, mover);
            board_put(board, to, prey);
            draft->captures[from] = (uint8_t)(draft->captures[to] + 1);
            draft->captures[to] = 0;
            draft->moves[draft->pieces++ - 1] = (struct move){from, to};
            return true;
        }
    }
    return false;
}

static int count_choices(const struct position *position) {
    int choices = 0;
    for (struct squares rest = position->board.pieces; squares_any(rest);) {
        choices += squares_count(capture_legal(position, squares_pop(&rest)));
    }
    return choices;
}

// Adds one piece, keeping the solution the only one. Of a few ways it takes the one that offers the
// player most choices, since a puzzle should be hard by its decoys and not by its length.
static bool grow(struct search *search, const struct recipe *recipe, struct draft *draft,
                 int rivals, struct rng *rng) {
    const struct draft smaller = *draft;
    int most_choices = 0;
    for (int tries = 0; tries < TRIES_A_STEP && rivals > 0; tries++) {
        struct draft larger = smaller;
        struct tally tally;
        if (!undo_capture(recipe, &larger, rng)) {
            continue;
        }
        if (CAPTURE_KIND.count(search, &larger.position, 2, &tally) == VERDICT_UNKNOWN) {
            return false;
        }
        const int choices = tally.count == 1 ? count_choices(&larger.position) : 0;
        rivals -= tally.count == 1;
        if (choices > most_choices) {
            most_choices = choices;
            *draft = larger;
        }
    }
    return most_choices > 0;
}

static bool begin(const struct recipe *recipe, struct draft *draft, struct rng *rng) {
    *draft = (struct draft){.position = recipe_empty_position(recipe, rng), .pieces = 1};
    struct board *board = &draft->position.board;
    const char survivor = (char)recipe->variant->settings[CAPTURE_SURVIVOR];
    char last = survivor;
    if (recipe_stock(recipe, survivor) == 0) {
        last = recipe_draw(recipe, board, false, 0, rng);
    }
    board_put(board, recipe_pick(board_empty(board), rng), last);
    return last != 0;
}

// Takes away the pieces that were added last.
static void shrink(struct draft *draft, int pieces) {
    for (; pieces > 0 && draft->pieces > 1; pieces--) {
        const struct move move = draft->moves[--draft->pieces - 1];
        struct board *board = &draft->position.board;
        board_put(board, move.to, board->cell[move.from]);
        board_put(board, move.from, CELL_EMPTY);
        draft->captures[move.to] = (uint8_t)(draft->captures[move.from] - 1);
    }
}

// Grows the draft to the level aimed at. At a dead end, or past the top, it backs up a little.
static bool develop(struct search *search, const struct recipe *recipe, struct draft *draft,
                    struct grade *grade, struct rng *rng) {
    const int aim = recipe_aim(recipe, rng);
    const int rivals = 1 + (int)rng_below(rng, (uint32_t)(1 + aim / LEVELS_A_RIVAL));
    const int least_pieces = recipe->pieces > 0 ? recipe->pieces : FEWEST_UNASKED;
    for (int retreats = 0; retreats <= MOST_RETREATS;) {
        const bool grown =
            draft->pieces < BOARD_MAX_PIECES && grow(search, recipe, draft, rivals, rng);
        if (search->stopped || search->out_of_memory) {
            return false;
        }
        if (grown && draft->pieces < least_pieces) {
            continue;
        }
        if (capture_grade(search, &draft->position, grade) != VERDICT_SOLVABLE) {
            return false;
        }
        if (grown && recipe->pieces == 0 && grade->level < aim) {
            continue;
        }
        if (draft->pieces >= least_pieces && grade->level >= recipe->levels.least &&
            grade->level <= recipe->levels.most) {
            return true;
        }
        shrink(draft, 1 + (int)rng_below(rng, LONGEST_RETREAT));
        retreats++;
    }
    return false;
}

bool capture_generate(struct search *search, const struct recipe *recipe, struct rng *rng,
                      struct position *position, struct solution *solution, struct grade *grade) {
    struct draft draft;
    if (!begin(recipe, &draft, rng) || !develop(search, recipe, &draft, grade, rng)) {
        return false;
    }
    *position = draft.position;
    solution->length = (size_t)draft.pieces - 1;
    for (size_t i = 0; i < solution->length; i++) {
        solution->moves[i] = draft.moves[solution->length - 1 - i];
    }
    return true;
}
