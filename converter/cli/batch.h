// Runs a job on each puzzle that a command line names, on every core. Results and the readers'
// diagnostics come back in the input's order, and memory does not grow with the input.
#pragma once

#include "converter/cli/inputs.h"

// A row for the options of a command that can be split among machines.
#define BATCH_SHARD_OPTION                                                                         \
    { .name = "shard", .value = "I/N", .help = "do only the Ith of N equal shares of the puzzles" }

// This run's share of the puzzles.
struct shard {
    uint64_t index; // From 0.
    uint64_t count;
};

// Reads --shard, or gives the one shard of a whole run. If it returns false, it has said why.
bool shard_read(const struct arguments *arguments, struct shard *shard);

// Whether the puzzle with this number is the shard's. Shards take turns, as packs tend to grow
// harder towards the end.
static inline bool shard_has(struct shard shard, uint64_t number) {
    return shard.count == 1 || (number == 0 ? 0 : number - 1) % shard.count == shard.index;
}

// What to do with each puzzle. Its result is a block of `result_size` bytes. Blocks start zeroed
// and are then reused as they were left, so one may keep a buffer from puzzle to puzzle.
struct batch_job {
    void *context;
    size_t result_size;
    enum goal goal;
    bool variants_suffice; // An input with variants but no puzzle is no error.
    bool follows_input;    // Standard input is answered line by line, if its format allows.
    bool is_light;         // The work is less than handing it to another thread would be.

    // Optional. Called while an input is open, before anything else about it.
    void (*on_input)(void *context, const struct loader *loader);

    // Optional. Sees each puzzle as it is read, those of other shards too. False ends the run.
    bool (*prepare)(void *context, const struct puzzle *puzzle, void *result);

    // Optional. Sees each of the readers' diagnostics at once. False drops it.
    bool (*admits)(void *context, const struct diagnostic *diagnostic);

    // The only hook that runs on other threads. The search has its goal and limits, and has begun.
    // The work may be stopped and called again with more threads, so it must set the whole result.
    void (*work)(const void *context, struct search *search, const struct puzzle *puzzle,
                 void *result);

    // These two are called in the input's order. False ends the run.
    bool (*deliver)(void *context, const struct puzzle *puzzle, void *result);
    diagnostic_handler *on_diagnostic; // NULL prints to standard error.

    void (*release)(void *result); // Optional. Frees what a result block holds, at the end.

    // Optional. What the hooks append here is printed in large pieces, and soon after slow puzzles.
    struct buffer *out;
};

// Opens `inputs` and reads them, obeying --jobs, --timeout and --shard. Call inputs_close whatever
// it returns. The status covers usage, reading and printing; the job's own verdicts are not in it.
enum exit_status batch_run(const struct arguments *arguments, const struct batch_job *job,
                           struct inputs *inputs);
