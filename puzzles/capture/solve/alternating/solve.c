// Plays every line, and tells solutions apart by a hash of their moves.
#include "puzzles/capture/solve/alternating/solve.h"

#include "puzzles/base/hash.h"
#include "puzzles/capture/rules.h"

struct line_search {
    struct search *search;
    letter_set last;
    uint64_t limit;
    struct solution_count *counted;
    struct solution line;
    struct hash_set solutions;
};

// Returns whether the search goes on.
static bool explore(struct line_search *state, const struct position *position, uint64_t moves) {
    struct squares movers = position->board.pieces;
    if (squares_count(movers) == 1) {
        const char letter = position->board.cell[squares_pop(&movers)];
        if (!(state->last & letter_bit(letter))) {
            return true;
        }
        moves += position->variant->settings[CAPTURE_IGNORE_LAST_PIECE] ? 0 : (uint64_t)letter;
        const enum hash_set_result added = hash_set_add(&state->solutions, rng_mix(moves));
        if (added == HASH_ADDED && state->counted->count++ < LENGTH(state->counted->examples)) {
            state->counted->examples[state->counted->count - 1] = state->line;
        }
        state->search->out_of_memory |= added == HASH_NO_MEMORY;
        return added != HASH_NO_MEMORY && state->counted->count < state->limit;
    }
    while (squares_any(movers)) {
        const square_id from = squares_pop(&movers);
        for (struct squares prey = capture_legal(position, from); squares_any(prey);) {
            const struct move move = {from, squares_pop(&prey)};
            struct position next = *position;
            capture_play(&next, move);
            state->line.moves[state->line.length++] = move;
            if (!search_add_nodes(state->search, 1) ||
                !explore(state, &next, moves + rng_mix((uint64_t)from << 8 | move.to))) {
                return false;
            }
            state->line.length--;
        }
    }
    return true;
}

enum verdict alternating_count(struct search *search, const struct position *position,
                               letter_set last, uint64_t limit, struct solution_count *counted) {
    struct line_search state = {.search = search, .last = last, .limit = limit, .counted = counted};
    counted->count = 0;
    const bool settled = explore(&state, position, 0) || counted->count == limit;
    hash_set_free(&state.solutions);
    if (!settled) {
        return VERDICT_UNKNOWN;
    }
    return counted->count > 0 ? VERDICT_SOLVABLE : VERDICT_UNSOLVABLE;
}
