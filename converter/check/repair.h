// Suggests repairs: single edits that make a faulty board agree with its solution and hints.
#pragma once

#include "converter/check/facts.h"
#include "converter/check/typos.h"

enum { REPAIRS_MOST = 9 };

// An edit, how unlikely it is to be the right one, and the position that it makes.
struct repair {
    struct typo_edit edit;
    int cost;
    struct position position;
};

// Limits each search from now on to so many nodes on one thread, so that its verdict is the same on
// every run. Returns the old limits, for the caller to put back.
struct search_limits repair_bound_search(struct search *search, uint64_t nodes);

// Whether the last search had enough memory, and nobody has asked to stop.
bool repair_may_go_on(const struct search *search);

// Finds up to `wanted` edits after which the board is solvable, its stored solution gets as far as
// `least`, and its hints hold. The likeliest come first. The work is bounded by nodes and not by
// time, so the answer is the same on every run. It begins the search afresh.
size_t repair_find(struct search *search, const struct position *position,
                   struct stored_answers answers, enum goal_reached least, size_t wanted,
                   struct repair repairs[REPAIRS_MOST]);
