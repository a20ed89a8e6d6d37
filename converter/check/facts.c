// Plays a stored solution and runs searches on demand, and remembers what they found.
#include "converter/check/facts.h"

#include <assert.h>

static enum goal_reached goal_reached_by(const struct position *position) {
    const enum status status = position->variant->kind->status(position);
    if (status_meets(status, GOAL_PERFECT)) {
        return REACHED_BEST;
    }
    return status_meets(status, GOAL_VALID) ? REACHED_VALID : REACHED_NONE;
}

enum goal_reached facts_play_solution(struct facts *facts) {
    if (facts->played) {
        return facts->reached;
    }
    const struct position *position = facts->position;
    facts->played = true;
    facts->reached = REACHED_NONE;
    facts->error.out_of_memory = false;
    facts->legal = facts->answers.solution &&
                   position->variant->kind->read_solution(position, facts->answers.solution,
                                                          &facts->stored, &facts->error);
    if (facts->legal) {
        const struct position end = kind_after(position, &facts->stored);
        facts->reached = goal_reached_by(&end);
    }
    return facts->reached;
}

static enum verdict search_best(struct facts *facts) {
    const struct kind *kind = facts->position->variant->kind;
    facts->search->goal = GOAL_PERFECT;
    if (facts->counting) {
        facts->counted = kind->count(facts->search, facts->position, 2, &facts->solutions);
        return facts->solutions.count > 0 ? VERDICT_SOLVABLE : facts->counted;
    }
    const enum verdict verdict =
        kind->solve(facts->search, facts->position, &facts->solutions.examples[0]);
    facts->solutions.count = verdict == VERDICT_SOLVABLE;
    return verdict;
}

static enum verdict search_valid(struct facts *facts) {
    struct solution solution;
    facts->search->goal = GOAL_VALID;
    return facts->position->variant->kind->solve(facts->search, facts->position, &solution);
}

static enum verdict search_once(struct facts *facts, enum goal goal) {
    if (!facts->searched[goal]) {
        facts->searched[goal] = true;
        facts->verdicts[goal] = goal == GOAL_PERFECT ? search_best(facts) : search_valid(facts);
    }
    return facts->verdicts[goal];
}

enum verdict facts_solvable(struct facts *facts, enum goal goal) {
    goal = goal == GOAL_VALID ? facts->position->variant->kind->easiest_goal : goal;
    if (facts_play_solution(facts) >= (goal == GOAL_PERFECT ? REACHED_BEST : REACHED_VALID) ||
        facts->solutions.count > 0) {
        return VERDICT_SOLVABLE;
    }
    return search_once(facts, goal);
}

enum verdict facts_second_solution(struct facts *facts) {
    assert(facts->counting);
    search_once(facts, GOAL_PERFECT);
    if (facts->solutions.count > 1) {
        return VERDICT_SOLVABLE;
    }
    return facts->counted == VERDICT_UNKNOWN ? VERDICT_UNKNOWN : VERDICT_UNSOLVABLE;
}

static bool stored_line_fits_hints(struct facts *facts) {
    const struct variant *variant = facts->position->variant;
    if (facts_play_solution(facts) != REACHED_BEST || facts->stored.length == 0 ||
        !variant->kind->printed_hints) {
        return false;
    }
    struct hints own;
    variant->kind->printed_hints(facts->position, &facts->stored, &own);
    for (enum hint_topic topic = 0; topic < HINT_TOPICS; topic++) {
        const char *given = facts->answers.hints->piece[topic];
        const struct piece_type *piece = variant_piece_named(variant, given);
        if (*given && (!piece || piece != variant_piece_named(variant, own.piece[topic]))) {
            return false;
        }
    }
    return true;
}

enum verdict facts_hints_hold(struct facts *facts, struct error *error) {
    if (!facts->answers.hints || stored_line_fits_hints(facts)) {
        return VERDICT_SOLVABLE;
    }
    facts->search->goal = GOAL_PERFECT;
    struct solution line;
    return facts->position->variant->kind->check_hints(facts->search, facts->position,
                                                       facts->answers.hints, &line, error);
}

// With no targets every position is valid, so there only a perfect one leaves nothing to do.
bool facts_starts_solved(const struct position *position) {
    return goal_reached_by(position) >=
           (squares_any(position->targets.squares) ? REACHED_VALID : REACHED_BEST);
}
