// Grades a threat puzzle by its decoys: wrong placements that look as good as the right one.
//
// The player puts down one piece at a time, where it seems to explain the numbers best. A placement
// follows from the numbers alone when no wrong one looks as good. Otherwise the wrong ones that do
// are decoys: pieces that block or cancel each other make many.
#include "puzzles/threat/rules.h"
#include "puzzles/threat/solve/solve.h"

#include <limits.h>
#include <stdlib.h>

// The pieces put down so far, and what the numbers still ask for.
struct partial_answer {
    struct position placed;
    struct squares counted; // The squares whose net threat matters.
    int8_t wanted[SQUARE_COUNT];
};

static void update_wanted(struct partial_answer *partial) {
    const struct position *placed = &partial->placed;
    const bool count_occupied = placed->variant->settings[THREAT_COUNT_OCCUPIED];
    partial->counted =
        squares_or(placed->targets.squares,
                   count_occupied ? board_floor(&placed->board) : board_empty(&placed->board));
    position_net_threats(placed, partial->wanted);
    for (size_t square = 0; square < SQUARE_COUNT; square++) {
        partial->wanted[square] = (int8_t)(placed->targets.value[square] - partial->wanted[square]);
    }
}

// How well a piece seems to fit: the threats that it explains, less twice those that it gets wrong,
// since a player sooner believes that a piece does little than that another undoes its work.
static int apparent_fit(const struct partial_answer *partial, char letter, square_id square) {
    const struct position *placed = &partial->placed;
    const bool black = char_is_lower(letter);
    const struct squares threats = movement_threats(
        &variant_piece(placed->variant, letter)->movement, &placed->board, square, black);
    const bool hides = !placed->variant->settings[THREAT_COUNT_OCCUPIED] &&
                       !squares_has(placed->targets.squares, square);
    int sum = hides ? abs(partial->wanted[square]) : 0;
    for (struct squares rest = squares_and(threats, partial->counted); squares_any(rest);) {
        const int8_t wanted = partial->wanted[squares_pop(&rest)];
        sum += (black ? wanted < 0 : wanted > 0) ? 1 : -2;
    }
    return sum;
}

// Counts the wrong placements of the `unplaced` pieces whose apparent fit is `least` or more.
static int count_decoys(const struct partial_answer *partial, const struct board *answer,
                        struct squares unplaced, int least) {
    const struct squares room =
        squares_without(threat_stands(&partial->placed), partial->placed.board.pieces);
    bool seen['z' + 1] = {false};
    int decoys = 0;
    while (squares_any(unplaced)) {
        const char letter = answer->cell[squares_pop(&unplaced)];
        for (struct squares rest = room; !seen[(int)letter] && squares_any(rest);) {
            const square_id square = squares_pop(&rest);
            decoys +=
                answer->cell[square] != letter && apparent_fit(partial, letter, square) >= least;
        }
        seen[(int)letter] = true;
    }
    return decoys;
}

// Each doubling of the placements to try weighs a third as much as a piece.
static double score(int pieces, double choice_bits) {
    return 1 + 1.5 * (pieces - 1) + 0.5 * choice_bits;
}

int threat_least_level(int pieces) {
    struct grade grade;
    grade_set_score(&grade, score(pieces, 0));
    return grade.level;
}

void threat_grade_answer(const struct position *solved, struct grade *grade) {
    const struct board *answer = &solved->board;
    struct partial_answer partial = {.placed = *solved};
    partial.placed.board = threat_bare_board(answer);
    int evident = 0;
    int all_decoys = 0;
    double choice_bits = 0;
    for (struct squares unplaced = answer->pieces; squares_any(unplaced);) {
        update_wanted(&partial);
        square_id best = 0;
        int best_fit = INT_MIN;
        for (struct squares rest = unplaced; squares_any(rest);) {
            const square_id square = squares_pop(&rest);
            const int fit = apparent_fit(&partial, answer->cell[square], square);
            best = fit > best_fit ? square : best;
            best_fit = fit > best_fit ? fit : best_fit;
        }
        const int decoys = count_decoys(&partial, answer, unplaced, best_fit);
        evident += decoys == 0;
        all_decoys += decoys;
        choice_bits += grade_bits(1 + decoys);
        board_put(&partial.placed.board, best, answer->cell[best]);
        squares_remove(&unplaced, best);
    }
    const int pieces = squares_count(answer->pieces);
    *grade = (struct grade){
        .measures = {{"pieces", pieces}, {"evident", evident}, {"decoys", all_decoys}}};
    grade_set_score(grade, score(pieces, choice_bits));
}

enum verdict threat_grade(struct search *search, const struct position *position,
                          struct grade *grade) {
    // The grade is that of the first solution found, and grades keep their values. So there is one
    // thread, and one stage, whose course must not change.
    const struct threat_plan plan = {.stages = STAGES_FINDING};
    const size_t threads = search->limits.threads;
    const enum goal goal = search->goal;
    search->limits.threads = 1;
    search->goal = GOAL_PERFECT;
    struct solution solution;
    enum verdict verdict = threat_solve_by(search, position, plan, &solution);
    if (verdict == VERDICT_UNSOLVABLE) {
        search->goal = GOAL_VALID;
        verdict = threat_solve_by(search, position, plan, &solution);
    }
    search->limits.threads = threads;
    search->goal = goal;
    if (verdict == VERDICT_SOLVABLE) {
        const struct position solved = kind_after(position, &solution);
        threat_grade_answer(&solved, grade);
    }
    return verdict;
}
