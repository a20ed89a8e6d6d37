// Grades a threat puzzle by the decoys that a player meets.
//
// The player puts down one piece at a time, where it seems to explain the numbers best. A placement
// follows from the numbers alone when no wrong one looks as good. Otherwise the wrong ones that do
// are decoys: pieces that block or cancel each other make many.
#include "puzzles/threat/rules.h"

#include <limits.h>
#include <stdlib.h>

// The pieces put down so far, and what the numbers still ask for.
struct progress {
    struct position placed;
    struct squares counted; // The squares whose net threat matters.
    int8_t wanted[SQUARE_COUNT];
};

static void take_stock(struct progress *progress) {
    const struct position *placed = &progress->placed;
    const bool count_occupied = placed->variant->settings[THREAT_COUNT_OCCUPIED];
    progress->counted =
        squares_or(placed->targets.squares,
                   count_occupied ? board_floor(&placed->board) : board_empty(&placed->board));
    position_net_threats(placed, progress->wanted);
    for (size_t square = 0; square < SQUARE_COUNT; square++) {
        progress->wanted[square] =
            (int8_t)(placed->targets.value[square] - progress->wanted[square]);
    }
}

// How well a piece seems to fit: the threats that it explains, less twice those that it gets wrong,
// since a player sooner believes that a piece does little than that another undoes its work.
static int appeal(const struct progress *progress, char letter, square_id square) {
    const struct position *placed = &progress->placed;
    const bool black = char_is_lower(letter);
    const struct squares threats = movement_threats(
        &variant_piece(placed->variant, letter)->movement, &placed->board, square, black);
    const bool hides = !placed->variant->settings[THREAT_COUNT_OCCUPIED] &&
                       !squares_has(placed->targets.squares, square);
    int sum = hides ? abs(progress->wanted[square]) : 0;
    for (struct squares rest = squares_and(threats, progress->counted); squares_any(rest);) {
        const int8_t wanted = progress->wanted[squares_pop(&rest)];
        sum += (black ? wanted < 0 : wanted > 0) ? 1 : -2;
    }
    return sum;
}

// Counts the wrong placements of the `waiting` pieces that have at least this appeal.
static int count_decoys(const struct progress *progress, const struct board *answer,
                        struct squares waiting, int least) {
    const struct squares room =
        squares_without(threat_stands(&progress->placed), progress->placed.board.pieces);
    bool seen['z' + 1] = {false};
    int decoys = 0;
    while (squares_any(waiting)) {
        const char letter = answer->cell[squares_pop(&waiting)];
        for (struct squares rest = room; !seen[(int)letter] && squares_any(rest);) {
            const square_id square = squares_pop(&rest);
            decoys += answer->cell[square] != letter && appeal(progress, letter, square) >= least;
        }
        seen[(int)letter] = true;
    }
    return decoys;
}

// Each doubling of the placements to try weighs a third as much as a piece.
static double score(int pieces, double doubt) {
    return 1 + 1.5 * (pieces - 1) + 0.5 * doubt;
}

int threat_least_level(int pieces) {
    struct grade grade;
    grade_set_score(&grade, score(pieces, 0));
    return grade.level;
}

void threat_grade_answer(const struct position *solved, struct grade *grade) {
    const struct board *answer = &solved->board;
    struct progress progress = {.placed = *solved};
    for (struct squares rest = answer->pieces; squares_any(rest);) {
        board_put(&progress.placed.board, squares_pop(&rest), CELL_EMPTY);
    }
    int evident = 0;
    int all_decoys = 0;
    double doubt = 0;
    for (struct squares waiting = answer->pieces; squares_any(waiting);) {
        take_stock(&progress);
        square_id best = 0;
        int best_appeal = INT_MIN;
        for (struct squares rest = waiting; squares_any(rest);) {
            const square_id square = squares_pop(&rest);
            const int fit = appeal(&progress, answer->cell[square], square);
            best = fit > best_appeal ? square : best;
            best_appeal = fit > best_appeal ? fit : best_appeal;
        }
        const int decoys = count_decoys(&progress, answer, waiting, best_appeal);
        evident += decoys == 0;
        all_decoys += decoys;
        doubt += grade_bits(1 + decoys);
        board_put(&progress.placed.board, best, answer->cell[best]);
        squares_remove(&waiting, best);
    }
    const int pieces = squares_count(answer->pieces);
    *grade = (struct grade){
        .measures = {{"pieces", pieces}, {"evident", evident}, {"decoys", all_decoys}}};
    grade_set_score(grade, score(pieces, doubt));
}

enum verdict threat_grade(struct search *search, const struct position *position,
                          struct grade *grade) {
    // With several threads, which of several solutions comes first could differ from run to run.
    const size_t threads = search->limits.threads;
    const enum goal goal = search->goal;
    search->limits.threads = 1;
    search->goal = GOAL_PERFECT;
    struct solution solution;
    enum verdict verdict = THREAT_KIND.solve(search, position, &solution);
    if (verdict == VERDICT_UNSOLVABLE) {
        search->goal = GOAL_VALID;
        verdict = THREAT_KIND.solve(search, position, &solution);
    }
    search->limits.threads = threads;
    search->goal = goal;
    if (verdict == VERDICT_SOLVABLE) {
        const struct position solved = kind_after(position, &solution);
        threat_grade_answer(&solved, grade);
    }
    return verdict;
}
