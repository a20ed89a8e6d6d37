// Finds and counts solutions by trying every line.
#include "puzzles/capture/solve.h"

#include "puzzles/capture/capture.h"

#include <stdlib.h>

struct trial {
    struct search *search;
    letter_set last;
    uint64_t limit;
    struct tally *tally;
    struct solution line;
    uint64_t *seen; // Hashes of the solutions, and of the positions with the moves that led there.
    size_t capacity;
    size_t used;
};

static bool put(uint64_t *slots, size_t capacity, uint64_t key) {
    size_t at = key & (capacity - 1);
    while (slots[at] && slots[at] != key) {
        at = (at + 1) & (capacity - 1);
    }
    const bool fresh = !slots[at];
    slots[at] = key;
    return fresh;
}

static bool is_new(struct trial *trial, uint64_t key) {
    if (2 * trial->used >= trial->capacity) {
        const size_t capacity = trial->capacity ? 4 * trial->capacity : 256;
        uint64_t *slots = capacity <= 1 << 24 ? calloc(capacity, sizeof *slots) : NULL;
        if (!slots) {
            trial->search->out_of_memory = true;
            return false;
        }
        for (size_t i = 0; i < trial->capacity; i++) {
            put(slots, capacity, trial->seen[i]);
        }
        free(trial->seen);
        trial->seen = slots;
        trial->capacity = capacity;
    }
    const bool fresh = put(trial->seen, trial->capacity, key);
    trial->used += fresh;
    return fresh;
}

static bool explore(struct trial *trial, const struct position *position, uint64_t moves) {
    const bool solved = squares_count(position->board.pieces) == 1;
    uint64_t key = trial->limit > 1 ? moves : 0;
    letter_set letters = 0;
    for (struct squares rest = position->board.pieces; squares_any(rest);) {
        const square_id at = squares_pop(&rest);
        const bool limited = !solved && position->variant->settings[CAPTURE_LIMIT] > 0;
        const int left = limited ? capture_left(position, at) : 0;
        key ^= rng_mix((uint64_t)(at << 24 | position->board.cell[at] << 16 | left));
        letters |= letter_bit(position->board.cell[at]);
    }
    if (!(letters & trial->last) || !is_new(trial, key)) {
        return !trial->search->out_of_memory;
    }
    if (solved) {
        if (trial->tally->count < 2) {
            trial->tally->examples[trial->tally->count] = trial->line;
        }
        return ++trial->tally->count < trial->limit;
    }
    for (struct squares movers = position->board.pieces; squares_any(movers);) {
        const square_id from = squares_pop(&movers);
        for (struct squares prey = capture_legal(position, from); squares_any(prey);) {
            const struct move move = {from, squares_pop(&prey)};
            struct position next = *position;
            capture_play(&next, move);
            trial->line.moves[trial->line.length++] = move;
            if (!search_spend(trial->search, 1) ||
                !explore(trial, &next, moves ^ rng_mix((uint64_t)(from << 8 | move.to)))) {
                return false;
            }
            trial->line.length--;
        }
    }
    return true;
}

static enum verdict run(struct search *search, const struct position *position, letter_set last,
                        uint64_t limit, struct tally *tally) {
    struct trial trial = {.search = search, .last = last, .limit = limit, .tally = tally};
    tally->count = 0;
    const bool whole = explore(&trial, position, 0);
    free(trial.seen);
    if (!whole && tally->count < limit) {
        return VERDICT_UNKNOWN;
    }
    return tally->count > 0 ? VERDICT_SOLVABLE : VERDICT_UNSOLVABLE;
}

enum verdict capture_solve_for(struct search *search, const struct position *position,
                               letter_set last, struct solution *solution) {
    struct tally tally;
    const enum verdict verdict = run(search, position, last, 1, &tally);
    if (verdict == VERDICT_SOLVABLE) {
        *solution = tally.examples[0];
    }
    return verdict;
}

enum verdict capture_solve(struct search *search, const struct position *position,
                           struct solution *solution) {
    return capture_solve_for(search, position, LETTERS_ALL, solution);
}

enum verdict capture_count(struct search *search, const struct position *position, uint64_t limit,
                           struct tally *tally) {
    return run(search, position, LETTERS_ALL, limit, tally);
}
