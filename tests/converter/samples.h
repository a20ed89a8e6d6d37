// Inputs and readings of reports that the tests of solve and check share.
#pragma once

#include "tests/support/support.h"

#define SOUND "2Q1/1B2/4/P1N1"
#define SOUND_SOLUTION "c4xb3 c1xb3 b3xa1"
#define DEAD "N3/4/4/3N"
#define TWO_WAYS "4/4/4/R2Q"
#define LONE_KING "8/8/8/8/8/8/8/K7"

// Writes seeded FEN lines with repeated ids and boards, dead boards and lines that cannot be read.
void samples_write_mixed(const char *name, int lines);

// "LINE:RULE" for each finding of `rexsolus check OPTIONS`, split by spaces. `status` may be NULL.
const char *samples_findings(const char *options, int *status);

size_t samples_count(const char *text, const char *part);
