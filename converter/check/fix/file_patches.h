// Turns the corrections of one file into patches of its text, and keeps those that are proved.
#pragma once

#include "converter/check/fix/patch.h"
#include "converter/check/rules.h"
#include "converter/cli/inputs.h"

// How a message that --fix cannot edit a file ends.
#define FIX_AS_YAML "'rexsolus convert -o NAME.yaml' makes a file that it can"

struct planned_fix {
    struct puzzle old;
    struct puzzle new;
    enum rule_id rule;
    const char *words;
    bool refused;
    const char *obstacle; // Why the file cannot be changed so, or NULL.

    uint64_t number;   // In its file, from 1; 0 until it is found there.
    struct place next; // Where the puzzle after it starts; zero for the last.
    struct patcher patcher;
    bool confirmed;
};

// Whether the fix is still to be made.
static inline bool fix_is_open(const struct planned_fix *fix) {
    return !fix->refused && !fix->obstacle;
}

// The fixes of one file, from `first` up to `end`. Without memory, the arena has `failed`.
struct file_fixing {
    struct arena *arena;
    struct planned_fix *first;
    struct planned_fix *end;
    struct inputs inputs;
    struct buffer old_text;
    struct buffer new_text;
    struct buffer patches;

    struct planned_fix *cursor; // While reading, the next to come.
    struct planned_fix *latest;
    uint64_t others; // A hash of all the puzzles that are not to change, and of the faults.
    bool is_new_text;
};

// Gets ready to read texts as the run did. `variants` are the run's, since an earlier input may
// define one. If it returns false, it has said why.
bool file_patches_open(struct file_fixing *fixing, const struct arguments *arguments,
                       struct variant_set *variants);

// Makes `new_text` and `patches` from `old_text`. A fix that does not hold gets an obstacle.
void file_patches_find(struct file_fixing *fixing);

// Gives every open fix this obstacle.
void file_patches_block(struct file_fixing *fixing, const char *obstacle);

// Frees the texts. It may be called without file_patches_open.
void file_patches_close(struct file_fixing *fixing);
