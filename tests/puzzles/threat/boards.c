// Random threat puzzles, brute force, and the judging of answers by the rules alone.
#include "tests/puzzles/threat/boards.h"

static const struct variant *variant_from(struct rng *rng, const char *const *choices,
                                          uint32_t count) {
    const char *moves[6];
    for (size_t i = 0; i < LENGTH(moves); i++) {
        moves[i] = choices[rng_below(rng, count)];
    }
    const uint32_t settings = rng_below(rng, 8);
    return support_define(
        "{extends: chedoku, board: any, stand-on-targets: %s, count-occupied: %s, "
        "pieces: {A: %s, C: %s, D: %s, E: %s, F: %s, G: %s}}",
        settings & 1 ? "true" : "false", settings > 4 ? "true" : "false", moves[0], moves[1],
        moves[2], moves[3], moves[4], moves[5]);
}

const struct variant *boards_variant(struct rng *rng) {
    static const char *const MOVES[] = {
        "W",  "F",  "D",   "A",   "C",   "Z",   "H",     "G",   "NN",   "DD",  "AA",  "R2",
        "B3", "fR", "fsW", "frF", "ffN", "BN",  "RN",    "WD",  "fBbR", "N2",  "RD",  "RDD",
        "QA", "pR", "pB",  "pQ",  "gQ",  "gR",  "mRcpR", "pR2", "RpR",  "pNN", "fpR", "gBW",
        "nN", "nA", "nD",  "nZ",  "nNN", "nDD", "nNF",   "fnN", "nNpB", "RnD", "mW",  "KgQ",
    };
    return variant_from(rng, MOVES, LENGTH(MOVES));
}

const struct variant *boards_unlimited_variant(struct rng *rng) {
    static const char *const MOVES[] = {"W",  "F",    "D",  "A",   "C",     "Z",    "H",  "NN",
                                        "DD", "AA",   "fR", "fsW", "frF",   "ffN",  "BN", "RN",
                                        "WD", "fBbR", "KN", "BDD", "QNNCZ", "WNNA", "mW"};
    return variant_from(rng, MOVES, LENGTH(MOVES));
}

static square_id any_of(struct rng *rng, struct squares set) {
    for (uint32_t skip = rng_below(rng, (uint32_t)squares_count(set)); skip > 0; skip--) {
        squares_pop(&set);
    }
    return squares_pop(&set);
}

static void spoil(struct rng *rng, struct position *position) {
    const uint32_t dropped = rng_below(rng, 4);
    for (struct squares rest = position->targets.squares; squares_any(rest);) {
        const square_id square = squares_pop(&rest);
        if (rng_below(rng, 8) < dropped * dropped / 2) {
            square_numbers_unset(&position->targets, square);
        }
    }
    const struct squares empty = board_empty(&position->board);
    if (squares_any(empty) && rng_below(rng, 3) > 0) {
        const square_id square = any_of(rng, empty);
        square_numbers_set(&position->targets, square,
                           position->targets.value[square] + (int)rng_below(rng, 3) - 1);
    }
}

struct position boards_deal(struct rng *rng, struct deal deal) {
    struct position position = {
        .variant = deal.variant,
        .board = {.files = (uint8_t)deal.files, .ranks = (uint8_t)deal.ranks}};
    struct board *board = &position.board;
    char letters[BOARD_MAX_PIECES];
    for (int i = 0; i < deal.walls; i++) {
        board_put(board, any_of(rng, board_empty(board)), CELL_WALL);
    }
    for (int i = 0; i < deal.pieces; i++) {
        const char letter = deal.letters[rng_below(rng, (uint32_t)strlen(deal.letters))];
        letters[i] = i < deal.black ? char_lower(letter) : letter;
        board_put(board, any_of(rng, board_empty(board)), letters[i]);
    }
    int8_t net[SQUARE_COUNT];
    position_net_threats(&position, net);
    struct squares shown =
        deal.variant->settings[THREAT_STAND_ON_TARGETS] ? board_floor(board) : board_empty(board);
    while (squares_any(shown)) {
        const square_id square = squares_pop(&shown);
        if (net[square] != 0) {
            square_numbers_set(&position.targets, square, net[square]);
        }
    }
    if (deal.spoilt) {
        spoil(rng, &position);
    }
    // With no free square the pieces cannot move, so unless spoilt they stay where they are.
    const bool stay = !deal.spoilt && squares_equal(threat_stands(&position), board->pieces);
    *board = stay ? *board : threat_bare_board(board);
    for (int i = 0; !stay && i < deal.pieces; i++) {
        const struct squares free = squares_without(threat_stands(&position), board->pieces);
        board_put(board, any_of(rng, free), letters[i]);
    }
    struct error error;
    cr_assert(position_validate(&position, &error), "%s", error.message);
    return position;
}

// Like letters are adjacent, and each goes on a later square than the one before it.
static void try_placements(struct position *position, const char *letters, struct squares later,
                           uint64_t counts[2]) {
    if (*letters == '\0') {
        const enum status status = THREAT_KIND.status(position);
        counts[GOAL_PERFECT] += status_meets(status, GOAL_PERFECT);
        counts[GOAL_VALID] += status_meets(status, GOAL_VALID);
        return;
    }
    while (squares_any(later)) {
        const square_id square = squares_pop(&later);
        board_put(&position->board, square, *letters);
        const struct squares free = THREAT_KIND.legal(position, square);
        try_placements(position, letters + 1, letters[1] == *letters ? later : free, counts);
        board_put(&position->board, square, CELL_EMPTY);
    }
}

void boards_brute_force(const struct position *position, uint64_t counts[2]) {
    char letters[BOARD_MAX_PIECES + 1] = "";
    size_t count = 0;
    struct position trial = *position;
    const struct squares stands = threat_stands(position);
    if (!squares_equal(stands, position->board.pieces)) {
        trial.board = threat_bare_board(&position->board);
        for (int letter = 'A'; letter <= 'z'; letter++) {
            for (int square = 0; square < SQUARE_COUNT; square++) {
                if (position->board.cell[square] == letter) {
                    letters[count++] = (char)letter;
                }
            }
        }
    }
    counts[GOAL_PERFECT] = counts[GOAL_VALID] = 0;
    try_placements(&trial, letters, stands, counts);
}

const char *boards_show(const struct position *position) {
    static struct buffer text;
    buffer_clear(&text);
    board_write_fen(&position->board, &text);
    for (struct squares rest = position->targets.squares; squares_any(rest);) {
        const square_id square = squares_pop(&rest);
        buffer_format(&text, " %s=%d", square_name(square), position->targets.value[square]);
    }
    for (int letter = 0; letter < PIECE_LETTERS; letter++) {
        const struct piece_type *piece = position->variant->pieces[letter];
        if (piece) {
            buffer_format(&text, " %c:%s", piece->letter, piece->betza);
        }
    }
    buffer_format(&text, " stand-on-targets %d count-occupied %d",
                  position->variant->settings[THREAT_STAND_ON_TARGETS],
                  position->variant->settings[THREAT_COUNT_OCCUPIED]);
    return buffer_string(&text);
}

struct board boards_replay(const struct position *position, const struct solution *solution,
                           enum goal goal) {
    struct position now = *position;
    bool legal = true;
    for (size_t i = 0; legal && i < solution->length; i++) {
        legal = position_is_legal(&now, solution->moves[i]);
        THREAT_KIND.play(&now, solution->moves[i]);
    }
    if (!legal || !status_meets(THREAT_KIND.status(&now), goal)) {
        cr_assert_fail("a wrong solution to %s", boards_show(position));
    }
    return now.board;
}

uint64_t boards_count(struct search *search, const struct position *position, uint64_t limit,
                      struct threat_plan plan) {
    struct solution_count counted;
    search_begin(search);
    const enum verdict verdict = threat_count_by(search, position, limit, plan, &counted);
    if (verdict != (counted.count > 0 ? VERDICT_SOLVABLE : VERDICT_UNSOLVABLE)) {
        cr_assert_fail("%s with %d solutions: %s", verdict_name(verdict), (int)counted.count,
                       boards_show(position));
    }
    struct board ends[2];
    for (size_t i = 0; i < counted.count && i < LENGTH(ends); i++) {
        ends[i] = boards_replay(position, &counted.examples[i], search->goal);
    }
    if (counted.count > 1 && board_equal(&ends[0], &ends[1])) {
        cr_assert_fail("the same solution twice: %s", boards_show(position));
    }
    return counted.count;
}

struct threat_plan boards_only(enum threat_method method) {
    struct threat_plan plan = {.without = {true, true, true}, .eager = true};
    plan.without[method] = false;
    return plan;
}
