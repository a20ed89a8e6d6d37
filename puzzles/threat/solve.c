// Solves and counts by trying every placement.
#include "puzzles/threat/solve.h"

#include "puzzles/threat/threat.h"

struct walk {
    struct search *search;
    const struct position *start;
    struct position now;
    char letters[BOARD_MAX_PIECES];
    size_t count;
    uint64_t limit;
    struct tally *tally;
};

static bool place(struct walk *walk, size_t index, struct squares later) {
    if (index == walk->count) {
        struct solution moves;
        if (status_meets(THREAT_KIND.status(&walk->now), walk->search->goal) &&
            threat_moves_to(walk->start, &walk->now.board, &moves)) {
            if (walk->tally->count < 2) {
                walk->tally->examples[walk->tally->count] = moves;
            }
            walk->tally->count++;
        }
        return walk->tally->count < walk->limit && search_spend(walk->search, 1);
    }
    if (index == 0 || walk->letters[index] != walk->letters[index - 1]) {
        later = squares_without(threat_stands(&walk->now), walk->now.board.pieces);
    }
    while (squares_any(later)) {
        const square_id square = squares_pop(&later);
        board_put(&walk->now.board, square, walk->letters[index]);
        if (!place(walk, index + 1, later)) {
            return false;
        }
        board_put(&walk->now.board, square, CELL_EMPTY);
    }
    return true;
}

enum verdict threat_count(struct search *search, const struct position *position, uint64_t limit,
                          struct tally *tally) {
    struct walk walk = {search, position, *position, {0}, 0, limit, tally};
    tally->count = 0;
    for (int letter = 'A'; letter <= 'z'; letter++) {
        for (struct squares rest = position->board.pieces; squares_any(rest);) {
            const square_id square = squares_pop(&rest);
            if (position->board.cell[square] == letter) {
                walk.letters[walk.count++] = (char)letter;
                board_put(&walk.now.board, square, CELL_EMPTY);
            }
        }
    }
    if (!place(&walk, 0, (struct squares){{0, 0}}) && tally->count < limit) {
        return VERDICT_UNKNOWN;
    }
    return tally->count > 0 ? VERDICT_SOLVABLE : VERDICT_UNSOLVABLE;
}

enum verdict threat_solve(struct search *search, const struct position *position,
                          struct solution *solution) {
    solution->length = 0;
    if (status_meets(THREAT_KIND.status(position), search->goal)) {
        return VERDICT_SOLVABLE;
    }
    struct tally tally;
    const enum verdict verdict = threat_count(search, position, 1, &tally);
    if (verdict == VERDICT_SOLVABLE) {
        *solution = tally.examples[0];
    }
    return verdict;
}
