// Strings chains of deductions into an explanation, with a trial wherever none is found.
#include "puzzles/threat/explain/explain.h"

#include "puzzles/phrases.h"
#include "puzzles/threat/explain/telling.h"
#include "puzzles/threat/explain/words.h"
#include "puzzles/threat/hints.h"

#include <stdlib.h>

#define WITHOUT_PIECES "Imagine the board without its pieces."
#define ONLY_NUMBERS "Only the numbers count here, not the blank squares."

const char *const THREAT_TECHNIQUES[THREAT_TECHNIQUE_COUNT] = {
    [THREAT_LAST_PIECE] = "last-piece",   [THREAT_ONLY_SQUARE] = "only-square",
    [THREAT_ONLY_SOURCE] = "only-source", [THREAT_SHORT_LINES] = "short-lines",
    [THREAT_TOO_MANY] = "too-many",       [THREAT_COUNT] = "count",
    [THREAT_REGION] = "region",           [THREAT_WHAT_IF] = "what-if",
    [THREAT_TRIAL] = TECHNIQUE_TRIAL,
};

struct threat_explainer {
    struct counter counter;
    struct notes notes;
    struct chain chain;
    struct board answer; // The solver's, for trials.
};

// The piece of the answer that threatens most squares, and so tells most about the others.
static square_id most_telling_piece(const struct threat_explainer *explainer) {
    struct position answer = explainer->notes.placed;
    answer.board = explainer->answer;
    return threat_busiest_piece(
        &answer, squares_without(answer.board.pieces, explainer->notes.placed.board.pieces));
}

static void place_by_trial(struct threat_explainer *explainer, struct explanation *explanation) {
    struct notes *notes = &explainer->notes;
    struct buffer *out = &explanation->texts;
    const square_id square = most_telling_piece(explainer);
    const char letter = explainer->answer.cell[square];
    const size_t group = notes_group_of(notes, letter);
    struct explanation_step step =
        explanation_begin_step(explanation, &notes->placed, THREAT_TRIAL);
    buffer_add(out, explanation->solution_count > 1
                        ? "The puzzle has several solutions, and no technique settles a piece here."
                        : "No technique settles a piece here, so this one takes trial and error.");
    explanation_end_reason(explanation, &step);
    buffer_format(out, "A search finds %s solution, with ",
                  explanation->solution_count == 1 ? "the" : "a");
    threat_tell_piece(notes, group, out);
    buffer_format(out, " on %s.", square_name(square));
    notes_place(notes, group, square);
    step.position = notes->placed;
    step.squares = squares_only(square);
    step.effect = STEP_PLACES;
    step.letter = letter;
    step.move = (struct move){SQUARE_NONE, square};
    explanation_add_step(explanation, &step);
}

static void end_with_trial(const struct notes *notes, struct explanation *explanation) {
    struct explanation_step step =
        explanation_begin_step(explanation, &notes->placed, THREAT_TRIAL);
    buffer_add(&explanation->texts, "No technique goes further.");
    if (explanation->verdict == VERDICT_UNSOLVABLE) {
        buffer_add(&explanation->texts, " A search shows that the puzzle has no solution.");
    }
    explanation_add_step(explanation, &step);
}

static void explain_all(struct threat_explainer *explainer, enum explain_scope scope,
                        struct explanation *explanation) {
    struct notes *notes = &explainer->notes;
    struct chain *chain = &explainer->chain;
    const bool solvable = explanation->verdict == VERDICT_SOLVABLE;
    while (notes_pieces_left(notes) > 0) {
        if (chain_find(notes, &explainer->counter, chain)) {
            threat_tell_chain(chain, notes, &explainer->counter, explanation);
            if (chain->deductions[chain->length - 1].finding == FINDING_IMPOSSIBLE) {
                return;
            }
        } else if (scope == EXPLAIN_WHOLE && solvable) {
            place_by_trial(explainer, explanation);
        } else {
            break;
        }
    }
    if (!solvable || notes_pieces_left(notes) > 0) {
        end_with_trial(notes, explanation);
    }
}

// In play, reasons that end in a trial are not worth their reading.
static void explain_loss(struct threat_explainer *explainer, const struct position *position,
                         struct explanation *explanation) {
    explain_all(explainer, EXPLAIN_NEXT, explanation);
    if (explanation_failed(explanation)) {
        return;
    }
    if (!step_is_trial(explanation_step(explanation, explanation_length(explanation) - 1))) {
        buffer_add(&explanation->look, WITHOUT_PIECES);
        buffer_add(&explanation->look, explanation->goal == GOAL_VALID ? " " ONLY_NUMBERS : "");
        return;
    }
    explanation_clear(explanation);
    struct explanation_step step = explanation_begin_step(explanation, position, THREAT_TRIAL);
    buffer_add(&explanation->texts,
               "No short reason shows it, but a search finds that every placement fails.");
    explanation_add_step(explanation, &step);
}

// Where the step's piece comes from: a like piece that is not settled.
static square_id find_mover(const struct position *position, const struct board *settled,
                            char letter) {
    for (struct squares rest = threat_misplaced(&position->board, settled);;) {
        const square_id square = squares_pop(&rest);
        if (position->board.cell[square] == letter) {
            return square;
        }
    }
}

// Makes the solution start with the placement, or with a move that clears its square. A piece that
// makes way does not go to its own square, which no reason has been given for.
static void start_solution_with(const struct position *position, const struct board *answer,
                                const struct explanation_step *step, struct solution *solution) {
    struct move first = {find_mover(position, &step->position.board, step->letter), step->move.to};
    if (squares_has(position->board.pieces, first.to)) {
        struct squares spare = squares_without(threat_stands(position),
                                               squares_or(position->board.pieces, answer->pieces));
        if (!squares_any(spare)) {
            threat_moves_to(position, answer, solution); // Any other way might go round in circles.
            return;
        }
        first = (struct move){first.to, squares_pop(&spare)};
    }
    struct position next = *position;
    board_move(&next.board, first.from, first.to);
    threat_moves_to(&next, answer, solution);
    memmove(solution->moves + 1, solution->moves, solution->length++ * sizeof first);
    solution->moves[0] = first;
}

static void tell_where_to_look(const struct notes *notes, const struct chain *chain,
                               struct explanation *explanation) {
    struct buffer *out = &explanation->look;
    const struct squares right = notes->placed.board.pieces;
    const struct explanation_step *last =
        explanation_step(explanation, explanation_length(explanation) - 1);
    if (squares_any(right)) {
        const bool one = squares_count(right) == 1;
        buffer_add(out, one ? "Keep the piece on " : "Keep the pieces on ");
        phrase_squares(right, " and ", out);
        buffer_format(out, ", which %s a solution, and imagine the board without the others. ",
                      one ? "fits" : "fit");
    } else {
        buffer_add(out, WITHOUT_PIECES " ");
    }
    if (notes->goal == GOAL_VALID) {
        buffer_add(out, ONLY_NUMBERS " ");
    }
    buffer_add(out, "Think about where ");
    threat_tell_piece(notes, notes_group_of(notes, last->letter), out);
    buffer_add(out, " can stand");
    for (size_t i = chain->length; i-- > 0;) {
        const struct deduction *deduction = &chain->deductions[i];
        // A blank square that the piece is to cover would give the move away.
        const struct squares look = squares_without(deduction->cited, squares_only(last->move.to));
        if (deduction->finding != FINDING_STOPS && squares_any(look)) {
            explanation->look_squares = look;
            if (squares_count(look) <= STEP_MOST_SQUARES_NAMED) {
                buffer_add(out, ": look at ");
                phrase_squares(look, " and ", out);
            } else {
                buffer_add(out, ": count what the numbers want");
            }
            break;
        }
    }
    buffer_add_char(out, '.');
}

static int count_misplaced(const struct position *position, const struct board *answer) {
    return squares_count(threat_misplaced(&position->board, answer));
}

// Where a piece has a choice of squares, moves it in the answer to the one that the player chose.
static void adopt_choices(const struct position *position, enum goal goal, struct board *answer) {
    struct position changed = *position;
    for (struct squares own = squares_without(position->board.pieces, answer->pieces);
         squares_any(own);) {
        const square_id to = squares_pop(&own);
        for (struct squares rest = threat_misplaced(answer, &position->board); squares_any(rest);) {
            const square_id from = squares_pop(&rest);
            changed.board = *answer;
            board_move(&changed.board, from, to);
            if (answer->cell[from] == position->board.cell[to] &&
                status_meets(THREAT_KIND.status(&changed), goal)) {
                *answer = changed.board;
                break;
            }
        }
    }
}

// Of several solutions, the player is after one that a single move would reach, or else the nearest
// of those that a brief search finds.
static void prefer_near_answer(struct search *search, const struct position *position,
                               enum goal goal, struct board *answer) {
    struct move moves[MOVES_MAX];
    const size_t count = kind_legal_moves(position, moves);
    for (size_t i = 0; i < count; i++) {
        struct position next = *position;
        board_move(&next.board, moves[i].from, moves[i].to);
        if (status_meets(THREAT_KIND.status(&next), goal)) {
            *answer = next.board;
            return;
        }
    }
    struct solution_count counted = {0};
    if (count_misplaced(position, answer) > 2) {
        explanation_find_two(search, position, &counted);
    }
    for (size_t i = 0; i < counted.count; i++) {
        const struct board other = kind_after(position, &counted.examples[i]).board;
        if (count_misplaced(position, &other) < count_misplaced(position, answer)) {
            *answer = other;
        }
    }
    adopt_choices(position, goal, answer);
}

static void explain_next(struct threat_explainer *explainer, struct search *search,
                         const struct position *position, struct explanation *explanation) {
    struct notes *notes = &explainer->notes;
    struct chain *chain = &explainer->chain;
    const struct board *board = &position->board;
    prefer_near_answer(search, position, explanation->goal, &explainer->answer);
    for (struct squares rest =
             squares_without(board->pieces, threat_misplaced(board, &explainer->answer));
         squares_any(rest);) {
        const square_id square = squares_pop(&rest);
        notes_place(notes, notes_group_of(notes, board->cell[square]), square);
    }
    const struct notes start = *notes;
    if (chain_find(notes, &explainer->counter, chain)) {
        threat_tell_chain(chain, notes, &explainer->counter, explanation);
    } else {
        chain->length = 0;
        place_by_trial(explainer, explanation);
    }
    if (explanation_failed(explanation)) {
        return;
    }
    if (notes_pieces_left(notes) == 0) {
        explainer->answer = notes->placed.board; // The last piece may have had a choice.
    }
    tell_where_to_look(&start, chain, explanation);
    start_solution_with(position, &explainer->answer,
                        explanation_step(explanation, explanation_length(explanation) - 1),
                        &explanation->solution);
}

void threat_explain(struct search *search, const struct position *position,
                    enum explain_scope scope, struct explanation *explanation) {
    struct threat_explainer *explainer = malloc(sizeof *explainer);
    if (!explainer) {
        explanation->out_of_memory = true;
        return;
    }
    notes_begin(&explainer->notes, position, explanation->goal);
    const bool solvable = explanation->verdict == VERDICT_SOLVABLE;
    if (solvable) {
        explainer->answer = kind_after(position, &explanation->solution).board;
    }
    if (scope != EXPLAIN_NEXT) {
        explain_all(explainer, scope, explanation);
    } else if (solvable) {
        explain_next(explainer, search, position, explanation);
    } else {
        explain_loss(explainer, position, explanation);
    }
    free(explainer);
}
