// Strings choices of a capture into an explanation, with a trial wherever reasons pick none.
#include "puzzles/capture/explain/explain.h"

#include "puzzles/capture/explain/flaw_words.h"
#include "puzzles/capture/explain/words.h"
#include "puzzles/capture/solve/solve.h"
#include "puzzles/phrases.h"

#include <stdlib.h>

const char *const CAPTURE_TECHNIQUES[CAPTURE_TECHNIQUE_COUNT] = {
    [CAPTURE_ONLY_CAPTURE] = "only-capture",
    [CAPTURE_SWEEP] = "sweep",
    [CAPTURE_MUST_MOVE] = "must-move",
    [CAPTURE_STRANDED] = "stranded",
    [CAPTURE_SPLIT] = "split",
    [CAPTURE_DEAD_ENDS] = "dead-ends",
    [CAPTURE_SURVIVORS] = "survivors",
    [CAPTURE_WORK_BACK] = "work-back",
    [CAPTURE_LOOK_AHEAD] = "look-ahead",
    [CAPTURE_SET_UP] = "set-up",
    [CAPTURE_PILE_UP] = "pile-up",
    [CAPTURE_TRIAL] = TECHNIQUE_TRIAL,
};

struct capture_explainer {
    struct attack_map map;
    struct choice choice;
};

static void choose(struct capture_explainer *explainer, const struct position *position) {
    attack_map_fill(&explainer->map, position);
    choice_make(&explainer->choice, &explainer->map, position);
}

// Looks for reasons why a position is lost that need no capture to be played on the board.
static bool prove_lost(struct capture_explainer *explainer, const struct position *position) {
    choose(explainer, position);
    return explainer->choice.flaw.type != FLAW_NONE ||
           choice_prove_lost(&explainer->choice, &explainer->map, position);
}

static void give_up(struct choice *choice) {
    choice->technique = CAPTURE_TRIAL;
    choice->refutation_count = 0;
    choice->line.length = 0;
    choice->prepared = 0;
}

// Takes a trial's capture from a solution.
static void try_first_of(const struct solution *solution, struct choice *choice) {
    give_up(choice);
    choice->line = (struct solution){1, {solution->moves[0]}};
}

// Plays a capture, and keeps what is left of `plan` if that starts with it. Else `plan` is emptied.
static void advance(struct position *position, struct move move, struct solution *plan) {
    capture_play(position, move);
    plan->length = plan->length > 0 && move_equal(plan->moves[0], move) ? plan->length - 1 : 0;
    memmove(plan->moves, plan->moves + 1, plan->length * sizeof move);
}

static void explain_all(struct capture_explainer *explainer, struct search *search,
                        struct position position, enum explain_scope scope,
                        struct explanation *explanation) {
    struct choice *choice = &explainer->choice;
    const bool may_try = scope == EXPLAIN_WHOLE && explanation->verdict == VERDICT_SOLVABLE;
    struct solution plan = may_try ? explanation->solution : (struct solution){0};
    while (squares_count(position.board.pieces) > 1) {
        // A proof on the spot is shorter than one that first plays the captures that do no harm.
        if (explanation->verdict != VERDICT_UNSOLVABLE || !prove_lost(explainer, &position)) {
            choose(explainer, &position);
        }
        if (choice->technique == CAPTURE_TRIAL && may_try) {
            if (plan.length == 0 && capture_solve(search, &position, &plan) != VERDICT_SOLVABLE) {
                explanation_clear(explanation);
                explanation->verdict = VERDICT_UNKNOWN;
                explanation->solution_count = 0;
                explanation->out_of_memory = search->out_of_memory;
                return;
            }
            try_first_of(&plan, choice);
        }
        capture_tell_choice(choice, &position, false, explanation);
        if (choice->line.length == 0) {
            return;
        }
        for (size_t i = 0; i < choice->line.length; i++) {
            advance(&position, choice->line.moves[i], &plan);
        }
    }
}

// Makes the solution start with the chosen line. False if the solver runs out of time for that.
static bool start_solution_with(struct search *search, struct position position,
                                const struct solution *line, struct solution *solution) {
    struct solution rest = *solution;
    for (size_t i = 0; i < line->length; i++) {
        advance(&position, line->moves[i], &rest);
    }
    if (rest.length == 0 && capture_solve(search, &position, &rest) != VERDICT_SOLVABLE) {
        return false;
    }
    *solution = *line;
    memcpy(solution->moves + line->length, rest.moves, rest.length * sizeof *rest.moves);
    solution->length += rest.length;
    return true;
}

static void tell_where_to_look(const struct choice *choice, const struct position *position,
                               struct explanation *explanation) {
    struct buffer *out = &explanation->look;
    struct squares *look = &explanation->look_squares;
    if (choice->technique == CAPTURE_TRIAL || explanation_failed(explanation)) {
        return;
    }
    if (choice->technique == CAPTURE_MUST_MOVE) {
        *look = squares_only(choice->line.moves[0].from);
        buffer_add(out, "Look at ");
        capture_tell_piece(position, choice->line.moves[0].from, out);
        buffer_add(out, ": how can it leave its square?");
    } else if (choice->technique == CAPTURE_LOOK_AHEAD) {
        buffer_add(out, "Look for the capture that could come last.");
    } else if (choice->technique == CAPTURE_PILE_UP) {
        buffer_add(out, "Look for a square on which several pieces can capture in turn.");
    } else if (choice->line.length > 1) {
        buffer_add(out, choice->technique == CAPTURE_SWEEP
                            ? "Look for one piece that can do all the work."
                            : "Look for a piece that could do all the work, after a little help.");
    } else if (choice->refutation_count == 0) {
        buffer_add(out, "Look at each piece in turn: what can it capture?");
    } else if (explanation_length(explanation) == 1) {
        buffer_add(out, "Look for a capture that has to come, and that does no harm now.");
    } else {
        *look = explanation_step(explanation, 0)->squares;
        buffer_add(out, "Try each capture in your head, and watch what becomes of ");
        phrase_squares(*look, " and ", out);
        buffer_add_char(out, '.');
    }
}

static void explain_next(struct capture_explainer *explainer, struct search *search,
                         const struct position *position, struct explanation *explanation) {
    struct choice *choice = &explainer->choice;
    choose(explainer, position);
    if (choice->line.length == 0 ||
        !start_solution_with(search, *position, &choice->line, &explanation->solution)) {
        try_first_of(&explanation->solution, choice);
    }
    capture_tell_choice(choice, position, true, explanation);
    tell_where_to_look(choice, position, explanation);
}

static void explain_loss(struct capture_explainer *explainer, const struct position *position,
                         struct explanation *explanation) {
    struct choice *choice = &explainer->choice;
    if (!prove_lost(explainer, position)) {
        give_up(choice);
    }
    capture_tell_choice(choice, position, true, explanation);
}

void capture_explain(struct search *search, const struct position *position,
                     enum explain_scope scope, struct explanation *explanation) {
    struct capture_explainer *explainer = malloc(sizeof *explainer);
    if (!explainer) {
        explanation->out_of_memory = true;
    } else if (scope != EXPLAIN_NEXT) {
        explain_all(explainer, search, *position, scope, explanation);
    } else if (explanation->verdict == VERDICT_SOLVABLE) {
        explain_next(explainer, search, position, explanation);
    } else {
        explain_loss(explainer, position, explanation);
    }
    free(explainer);
}
