// Makes hints from a threat puzzle's solution. Files store no hints for this kind.
#include "puzzles/threat/hints.h"

#include "puzzles/threat/solve/solve.h"

#include <stdio.h>

const char *const THREAT_HINT_TITLES[BOOKLET_HINT_ROUNDS] = {
    "The file of a key piece", "The square of that piece", "A second piece"};

enum verdict threat_check_hints(struct search *search, const struct position *position,
                                const struct hints *hints, struct solution *line,
                                struct error *error) {
    (void)line;
    for (size_t topic = 0; topic < HINT_TOPICS; topic++) {
        if (hints->piece[topic][0] != '\0') {
            error_set(error, "the hint %s is for capture puzzles, not for %s; remove it",
                      hints_topic_name((enum hint_topic)topic), position->variant->name);
            return VERDICT_UNSOLVABLE;
        }
    }
    struct solution solution;
    const enum verdict verdict = threat_solve(search, position, &solution);
    if (verdict == VERDICT_UNSOLVABLE) {
        error_set(error, "the puzzle has no solution; check its pieces and targets");
    }
    return verdict;
}

void threat_hint(const struct position *position, const struct solution *solution,
                 struct buffer *out) {
    (void)position;
    buffer_add(out, "move ");
    move_write(solution->moves[0], out);
}

bool threat_hint_step(const struct position *position, const struct solution *solution, size_t step,
                      bool mid_game, struct buffer *out) {
    (void)mid_game;
    const struct move move = solution->moves[0];
    const char letter = position->board.cell[move.from];
    const char *colour = char_is_lower(letter) ? "black" : "white";
    const char *name = variant_piece(position->variant, letter)->name;
    const char *from = square_name(move.from);
    const bool aside = kind_after(position, solution).board.cell[move.to] != letter;
    if (step > 0) {
        buffer_format(out, "Move the %s %s from %s to %s%s.", colour, name, from,
                      square_name(move.to), aside ? ", out of the way" : "");
    } else if (aside) {
        buffer_format(out, "The %s %s on %s must make room for another piece.", colour, name, from);
    } else {
        buffer_format(out, "A %s %s belongs on the %c-file.", colour, name,
                      square_name(move.to)[0]);
    }
    return step > 0;
}

square_id threat_busiest_piece(const struct position *position, struct squares pieces) {
    square_id best = SQUARE_NONE;
    int most_threats = -1;
    while (squares_any(pieces)) {
        const square_id square = squares_pop(&pieces);
        const int threats = squares_count(position_threats_from(position, square));
        if (threats > most_threats) {
            most_threats = threats;
            best = square;
        }
    }
    return best;
}

struct booklet_hint threat_booklet_hint(const struct position *position,
                                        const struct solution *solution, size_t round) {
    const struct position end = kind_after(position, solution);
    struct squares pieces = end.board.pieces;
    square_id square = threat_busiest_piece(&end, pieces);
    if (round == BOOKLET_HINT_ROUNDS - 1 && square != SQUARE_NONE) {
        squares_remove(&pieces, square);
        square = threat_busiest_piece(&end, pieces);
    }
    struct booklet_hint hint = {0};
    if (square != SQUARE_NONE) {
        hint.letter = end.board.cell[square];
        snprintf(hint.words, sizeof hint.words, round == 0 ? "%.1s-file" : "on %s",
                 square_name(square));
    }
    return hint;
}
