// Picks the method for a puzzle, and keeps the methods' memory from one puzzle to the next.
#include "puzzles/capture/solve.h"

#include "puzzles/capture/census.h"
#include "puzzles/capture/hunt.h"
#include "puzzles/capture/pocket.h"

struct workshop {
    struct pocket pocket;
    struct atlas atlas;
    struct web web;
    struct finds finds;
    struct grower grower;
};

static void release(void *memory) {
    struct workshop *workshop = memory;
    atlas_free(&workshop->atlas);
    web_free(&workshop->web);
    grower_free(&workshop->grower);
}

static enum verdict verdict_of(uint64_t count) {
    return count > 0 ? VERDICT_SOLVABLE : VERDICT_UNSOLVABLE;
}

static enum verdict count_trees(struct workshop *workshop, struct search *search,
                                const struct position *position, letter_set last, uint64_t limit,
                                struct tally *tally) {
    tally->count = 0;
    if (!workshop || !web_weave(&workshop->web, &workshop->atlas, position, last)) {
        search->out_of_memory = true;
        return VERDICT_UNKNOWN;
    }
    const struct web *web = &workshop->web;
    struct finds *finds = &workshop->finds;
    enum outcome outcome = OUTCOME_SETTLED;
    if (web->count == 1) {
        tally->count = web->last_sorts != 0;
        tally->examples[0].length = 0;
    } else {
        finds->tally = tally;
        finds->limit = limit < FINDS_MAX ? (size_t)limit : FINDS_MAX;
        outcome = hunt_run(search, web, finds, &workshop->grower);
    }
    if (tally->count == FINDS_MAX && limit > FINDS_MAX) {
        uint64_t count = 0;
        outcome = census_run(search, web, &workshop->grower, finds->items, limit, &count);
        tally->count = count > FINDS_MAX ? count : FINDS_MAX;
    }
    return outcome == OUTCOME_SETTLED ? verdict_of(tally->count) : VERDICT_UNKNOWN;
}

enum verdict capture_solve_for(struct search *search, const struct position *position,
                               letter_set last, struct solution *solution) {
    struct workshop *workshop = search_workspace(search, sizeof *workshop, release);
    if (workshop) {
        const int count = pocket_count(&workshop->pocket, search, position, last, 1, solution);
        if (count >= 0) {
            return verdict_of((uint64_t)count);
        }
    }
    struct tally tally;
    const enum verdict verdict = count_trees(workshop, search, position, last, 1, &tally);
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
    if (limit == 0) {
        tally->count = 0;
        return capture_solve(search, position, tally->examples);
    }
    struct workshop *workshop = search_workspace(search, sizeof *workshop, release);
    if (workshop) {
        const int count =
            pocket_count(&workshop->pocket, search, position, LETTERS_ALL, limit, tally->examples);
        if (count >= 0) {
            tally->count = (uint64_t)count;
            return verdict_of(tally->count);
        }
    }
    return count_trees(workshop, search, position, LETTERS_ALL, limit, tally);
}
