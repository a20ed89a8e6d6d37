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

struct proof {
    struct search *search;
    const struct position *position;
    struct claims claims;
    bool counting; // A second solution is of interest, so one search finds both.

    bool played;
    enum reach reach;       // Of the stored solution.
    bool legal;             // Else `problem` says why not.
    struct solution stored; // If legal.
    struct problem problem;

    bool searched[GOAL_VALID + 1];
    enum verdict verdicts[GOAL_VALID + 1];
    enum verdict counted;
    struct tally tally; // Of the best solutions, once they have been searched for.
};

// Sets only what must be set: a proof is large, and one is begun for every puzzle.
static inline void proof_begin(struct proof *proof, struct search *search,
                               const struct position *position, struct claims claims,
                               bool counting) {
    proof->search = search;
    proof->position = position;
    proof->claims = claims;
    proof->counting = counting;
    proof->played = proof->searched[GOAL_PERFECT] = proof->searched[GOAL_VALID] = false;
    proof->tally.count = 0;
}

// How far the stored solution gets; nowhere if there is none.
enum reach proof_stored(struct proof *proof);

// Whether the goal can be reached. A stored solution that reaches it spares the search.
enum verdict proof_solvable(struct proof *proof, enum goal goal);

// Whether there is a second best solution. If so, the tally shows two. Needs `counting`.
enum verdict proof_second(struct proof *proof);

// Whether some winning line agrees with the hints. If none does, `problem` says why.
enum verdict proof_hints(struct proof *proof, struct problem *problem);

// Whether there is nothing left for a player to do.
bool proof_starts_solved(const struct position *position);
