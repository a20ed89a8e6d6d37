// What is known about one position, and about what its author says of it. Each fact is worked out
// when first asked for, by the cheapest sound way, and at most once.
#pragma once

#include "puzzles/kind.h"

// The solution and hints that the author gave. Either may be NULL.
struct stored_answers {
    const char *solution;
    const struct hints *hints;
};

// The highest goal that a position meets. The best is solved or perfect.
enum goal_reached { REACHED_NONE, REACHED_VALID, REACHED_BEST };

struct facts {
    struct search *search;
    const struct position *position;
    struct stored_answers answers;
    bool counting; // A second solution is of interest, so one search finds both.

    bool played;
    enum goal_reached reached; // By the stored solution.
    bool legal;                // Else `error` says why not.
    struct solution stored;    // If legal.
    struct error error;

    bool searched[GOAL_VALID + 1];
    enum verdict verdicts[GOAL_VALID + 1];
    enum verdict counted;
    struct solution_count solutions; // Of the best solutions, once they have been searched for.
};

// Starts on a position. It sets only what must be set: the struct is large, and this runs for every
// puzzle.
static inline void facts_begin(struct facts *facts, struct search *search,
                               const struct position *position, struct stored_answers answers,
                               bool counting) {
    facts->search = search;
    facts->position = position;
    facts->answers = answers;
    facts->counting = counting;
    facts->played = facts->searched[GOAL_PERFECT] = facts->searched[GOAL_VALID] = false;
    facts->solutions.count = 0;
}

// Plays the stored solution, and returns the goal that it reaches: none if it is missing or
// illegal.
enum goal_reached facts_play_solution(struct facts *facts);

// Whether the goal can be reached. A stored solution that reaches it spares the search.
enum verdict facts_solvable(struct facts *facts, enum goal goal);

// Whether two distinct solutions reach the best goal. If so, `solutions` holds both. Needs
// `counting`.
enum verdict facts_second_solution(struct facts *facts);

// Whether some winning line agrees with the hints. If none does, `error` says why.
enum verdict facts_hints_hold(struct facts *facts, struct error *error);

// Whether there is nothing left for a player to do.
bool facts_starts_solved(const struct position *position);
