// Suggests the smallest changes that leave a puzzle with one solution.
#pragma once

#include "converter/check/repair.h"

struct unique_edit {
    struct repair repair;     // For added targets, its edit has no typo.
    bool keeps_answers;       // The stored solution and hints still hold.
    struct solution solution; // The one that is left.
};

// Finds up to `wanted` edits, those that keep the stored answers first. As with repair_find, the
// work is bounded by nodes, so the answer is the same on every run.
size_t unique_edits_find(struct search *search, const struct position *position,
                         struct stored_answers answers, size_t wanted,
                         struct unique_edit edits[REPAIRS_MOST]);

// Appends an instruction such as "add a target of 0 on b3".
void unique_edits_describe(const struct position *position, const struct unique_edit *edit,
                           struct buffer *out);
