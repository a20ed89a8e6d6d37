// How hard a person finds a puzzle, and the levels that every variant shares.
#pragma once

#include <stdbool.h>

enum { LEVEL_TOP = 20, GRADE_MEASURES = 3 };

// One of the figures that a grade was worked out from, such as the number of pieces.
struct measure {
    const char *name;
    double value;
};

struct grade {
    double score; // Larger is harder. The level is its whole part, held between 1 and the top.
    int level;
    struct measure measures[GRADE_MEASURES];
};

struct level_range {
    int least;
    int most;
};

// Stores a score, and the level that it falls in.
void grade_set_score(struct grade *grade, double score);

// The binary logarithm of a number from 1, to within 0.01. Unlike log2, it is the same everywhere.
double grade_bits(double number);

// "beginner", "intermediate", "advanced" or "expert": five levels each.
const char *level_name(int level);

// Reads a level's name or number at the start of `text`. Returns what follows, or NULL.
const char *level_read(const char *text, struct level_range *range);

// Reads a whole string that is one level, or a rising range of them such as "1-10".
bool level_read_range(const char *text, struct level_range *range);
