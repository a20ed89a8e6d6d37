// Decides whether --fix may change a faulty puzzle, and how.
#pragma once

#include "converter/check/rules.h"

enum correction_verdict {
    CORRECTION_NONE,    // Nothing is to be fixed, or no one edit would do it.
    CORRECTION_REFUSED, // `words` says why.
    CORRECTION_FOUND,
};

// A zeroed one is ready, and may be used again.
struct correction {
    enum correction_verdict verdict;
    enum rule_id rule;   // The one that it answers.
    struct buffer words; // Such as "move the queen on d4 to c4".
    struct position position;
    struct buffer solution; // Empty if the stored one stays.
    struct hints hints;     // Each empty if the stored one stays.
    bool out_of_memory;
};

// Looks for the one repair of a puzzle that breaks `broken`. The rules in `named` are those that
// are mended only on request. What it finds passes every rule. It may run on any thread.
void correction_find(struct search *search, const struct puzzle *puzzle,
                     const struct rule_input *input, rule_set ignored, rule_set broken,
                     rule_set named, struct correction *correction);

// Makes a copy of the puzzle in the arena, with a correction that was found. False without memory.
bool correction_apply(const struct correction *correction, const struct puzzle *puzzle,
                      struct arena *arena, struct puzzle *corrected);

// Frees the correction's text.
void correction_free(struct correction *correction);
