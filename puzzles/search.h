// What every solver works within: a goal, limits, a node count, and memory to reuse.
#pragma once

#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum verdict { VERDICT_SOLVABLE, VERDICT_UNSOLVABLE, VERDICT_UNKNOWN };

// From hardest to easiest. A kind with one goal takes both to mean that one.
enum goal { GOAL_PERFECT, GOAL_VALID };

enum { SEARCH_DEFAULT_MEMORY = 128 << 20, SEARCH_WORKSPACES = 8 };

// Zero means no limit, one thread and the default memory.
struct search_limits {
    double seconds;
    uint64_t nodes;
    size_t threads;          // For one hard puzzle. Easy ones never start a thread.
    size_t memory;           // In bytes, for each thread's tables.
    const atomic_bool *stop; // Another thread sets this to end the search.
};

// Tables that a kind keeps from one puzzle to the next, so that small puzzles allocate nothing.
struct workspace {
    void *memory;
    void (*release)(void *memory);
};

// One for each thread. A zeroed one is ready for search_begin.
struct search {
    enum goal goal;
    struct search_limits limits;
    uint64_t nodes;     // Since search_begin. On one thread, the same on every run and machine.
    bool out_of_memory; // Why a verdict was unknown, if not a limit.
    bool stopped;
    uint64_t next_poll; // The node count at which to look at the limits again.
    double deadline;
    struct workspace workspaces[SEARCH_WORKSPACES];
};

// Starts the limits afresh. Call it once a puzzle: all calls until the next share the time.
static inline void search_begin(struct search *search) {
    search->nodes = 0;
    search->out_of_memory = false;
    search->stopped = false;
    search->next_poll = search->limits.nodes == 0 ? 64 : 0;
    search->deadline = 0; // The first poll sets it, so easy puzzles never read the clock.
}

// Looks at the clock, the stop flag and the node limit. True while the search may go on.
bool search_poll(struct search *search);

// Counts work, and tells whether the search may go on. It looks at the limits every 256 nodes, so
// count anything that takes longer than about 20 microseconds as several.
static inline bool search_add_nodes(struct search *search, uint64_t nodes) {
    search->nodes += nodes;
    return search->nodes < search->next_poll || search_poll(search);
}

// A search for a helper thread: the same goal and deadline, one thread, and its own `stop`. The
// parent sets that flag when it stops itself.
struct search search_fork(struct search *parent, const atomic_bool *stop);

// Memory that a solver keeps between puzzles, looked up by its `release` function: a block of
// `size` bytes, zeroed on first use; NULL, with out_of_memory set, if it cannot be. search_free
// calls `release` and then frees the block.
void *search_workspace(struct search *search, size_t size, void (*release)(void *memory));

// Frees the search's workspaces.
void search_free(struct search *search);

// Seconds on a clock that never goes back.
double search_clock(void);

// "solvable", "unsolvable" or "unknown".
const char *verdict_name(enum verdict verdict);

// Reads "perfect" or "valid", in any case. False for any other word.
bool goal_read(const char *name, enum goal *goal);
