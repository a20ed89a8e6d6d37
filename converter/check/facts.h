// What is known about one position, and about what its author says of it. Each fact is worked out
// when first asked for, by the cheapest sound way, and at most once.
#pragma once

#include "puzzles/kind.h"

// What the author says. Either may be NULL.
struct claims {
    const char *solution;
    const struct hints *hints;
};

enum reach { REACH_NOTHING, REACH_VALID, REACH_BEST };

struct facts {
    struct search *search;
    const struct position *position;
    struct claims claims;
    bool counting; // A second solution is of interest, so one search finds both.

    bool played;
    enum reach reach;       // Of the stored solution.
    bool legal;             // Else `problem` says why not.
    struct solution stored; // If legal.
    struct error error;

    bool searched[GOAL_VALID + 1];
    enum verdict verdicts[GOAL_VALID + 1];
    enum verdict counted;
    struct solution_count solutions; // Of the best solutions, once they have been searched for.
};

// Sets only what must be set: a proof is large, and one is begun for every puzzle.
static inline void facts_begin(struct facts *facts, struct search *search,
                               const struct position *position, struct claims claims,
                               bool counting) {
    facts->search = search;
    facts->position = position;
    facts->claims = claims;
    facts->counting = counting;
    facts->played = facts->searched[GOAL_PERFECT] = facts->searched[GOAL_VALID] = false;
    facts->solutions.count = 0;
}

// How far the stored solution gets; nowhere if there is none.
enum reach facts_stored(struct facts *facts);

// Whether the goal can be reached. A stored solution that reaches it spares the search.
enum verdict facts_solvable(struct facts *facts, enum goal goal);

// Whether there is a second best solution. If so, the tally shows two. Needs `counting`.
enum verdict facts_second(struct facts *facts);

// Whether some winning line agrees with the hints. If none does, `problem` says why.
enum verdict facts_hints(struct facts *facts, struct error *error);

// Whether there is nothing left for a player to do.
bool facts_starts_solved(const struct position *position);
