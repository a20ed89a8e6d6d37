// The number of findings under each rule, for --statistics.
#pragma once

#include "converter/check/rules.h"

// A zeroed one is ready.
struct statistics {
    uint64_t counts[RULE_COUNT][SEVERITY_ERROR + 1];
};

// Appends a line for each rule that was broken, the commonest first: a table, or JSON objects.
void statistics_write(struct statistics statistics, bool as_json, struct buffer *out);
