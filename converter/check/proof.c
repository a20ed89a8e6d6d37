// Facts about a position, through its kind's table alone.
#include "converter/check/proof.h"

#include <assert.h>

static enum reach reach_of(const struct position *position) {
    const enum status status = position->variant->kind->status(position);
    if (status_meets(status, GOAL_PERFECT)) {
        return REACH_BEST;
    }
    return status_meets(status, GOAL_VALID) ? REACH_VALID : REACH_NOTHING;
}

enum reach proof_stored(struct proof *proof) {
    if (proof->played) {
        return proof->reach;
    }
    const struct position *position = proof->position;
    proof->played = true;
    proof->reach = REACH_NOTHING;
    proof->problem.out_of_memory = false;
    proof->legal = proof->claims.solution &&
                   position->variant->kind->read_solution(position, proof->claims.solution,
                                                          &proof->stored, &proof->problem);
    if (proof->legal) {
        const struct position end = kind_after(position, &proof->stored);
        proof->reach = reach_of(&end);
    }
    return proof->reach;
}

static enum verdict search_best(struct proof *proof) {
    const struct kind *kind = proof->position->variant->kind;
    proof->search->goal = GOAL_PERFECT;
    if (proof->counting) {
        proof->counted = kind->count(proof->search, proof->position, 2, &proof->tally);
        return proof->tally.count > 0 ? VERDICT_SOLVABLE : proof->counted;
    }
    const enum verdict verdict =
        kind->solve(proof->search, proof->position, &proof->tally.examples[0]);
    proof->tally.count = verdict == VERDICT_SOLVABLE;
    return verdict;
}

static enum verdict search_valid(struct proof *proof) {
    struct solution solution;
    proof->search->goal = GOAL_VALID;
    return proof->position->variant->kind->solve(proof->search, proof->position, &solution);
}

static enum verdict search_once(struct proof *proof, enum goal goal) {
    if (!proof->searched[goal]) {
        proof->searched[goal] = true;
        proof->verdicts[goal] = goal == GOAL_PERFECT ? search_best(proof) : search_valid(proof);
    }
    return proof->verdicts[goal];
}

enum verdict proof_solvable(struct proof *proof, enum goal goal) {
    goal = proof->position->variant->kind->two_goals ? goal : GOAL_PERFECT;
    if (proof_stored(proof) >= (goal == GOAL_PERFECT ? REACH_BEST : REACH_VALID) ||
        proof->tally.count > 0) {
        return VERDICT_SOLVABLE;
    }
    return search_once(proof, goal);
}

enum verdict proof_second(struct proof *proof) {
    assert(proof->counting);
    search_once(proof, GOAL_PERFECT);
    if (proof->tally.count > 1) {
        return VERDICT_SOLVABLE;
    }
    return proof->counted == VERDICT_UNKNOWN ? VERDICT_UNKNOWN : VERDICT_UNSOLVABLE;
}

static bool stored_line_fits_hints(struct proof *proof) {
    const struct variant *variant = proof->position->variant;
    struct hints own;
    if (proof_stored(proof) != REACH_BEST || proof->stored.length == 0 ||
        !variant->kind->printed_hints(proof->position, &proof->stored, &own)) {
        return false;
    }
    for (enum hint_topic topic = 0; topic < HINT_TOPICS; topic++) {
        const char *given = proof->claims.hints->piece[topic];
        const struct piece_type *piece = variant_piece_named(variant, given);
        if (*given && (!piece || piece != variant_piece_named(variant, own.piece[topic]))) {
            return false;
        }
    }
    return true;
}

enum verdict proof_hints(struct proof *proof, struct problem *problem) {
    if (!proof->claims.hints || stored_line_fits_hints(proof)) {
        return VERDICT_SOLVABLE;
    }
    proof->search->goal = GOAL_PERFECT;
    return proof->position->variant->kind->agree(proof->search, proof->position,
                                                 proof->claims.hints, problem);
}

// With no targets every position is valid, so there only a perfect one leaves nothing to do.
bool proof_starts_solved(const struct position *position) {
    return reach_of(position) >=
           (squares_any(position->targets.squares) ? REACH_VALID : REACH_BEST);
}
