// The table of kinds, and what is the same for all of them.
#include "puzzles/kind.h"

#include "puzzles/capture/rules.h"
#include "puzzles/threat/rules.h"

const struct kind *const KINDS[] = {&CAPTURE_KIND, &THREAT_KIND};
const size_t KIND_COUNT = LENGTH(KINDS);

size_t kind_legal_moves(const struct position *position, struct move moves[MOVES_MAX]) {
    size_t count = 0;
    for (struct squares pieces = position->board.pieces; squares_any(pieces);) {
        const square_id from = squares_pop(&pieces);
        for (struct squares rest = position->variant->kind->legal(position, from);
             squares_any(rest);) {
            moves[count++] = (struct move){from, squares_pop(&rest)};
        }
    }
    return count;
}

struct position kind_after(const struct position *position, const struct solution *solution) {
    struct position end = *position;
    for (size_t i = 0; i < solution->length; i++) {
        end.variant->kind->play(&end, solution->moves[i]);
    }
    return end;
}

enum verdict kind_solve_best(struct search *search, const struct position *position,
                             struct solution *solution) {
    const struct kind *kind = position->variant->kind;
    const enum verdict verdict = kind->solve(search, position, solution);
    if (verdict != VERDICT_UNSOLVABLE || search->goal >= kind->easiest_goal) {
        return verdict;
    }
    search->goal = kind->easiest_goal;
    return kind->solve(search, position, solution);
}

const char *status_name(enum status status) {
    static const char *const NAMES[] = {
        [STATUS_PLAYING] = "playing", [STATUS_STUCK] = "stuck",     [STATUS_SOLVED] = "solved",
        [STATUS_VALID] = "valid",     [STATUS_PERFECT] = "perfect",
    };
    return NAMES[status];
}
