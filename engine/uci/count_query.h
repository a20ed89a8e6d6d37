// The UCI query `count`: how many distinct solutions the current position has.
#pragma once

#include "engine/uci/go.h"

struct count_query {
    const struct go *go; // The position and the search's limits.
    uint64_t limit;
    enum verdict verdict;
    struct solution_count counted;
};

// Counts. It is a background task's `work`, with the struct count_query as its context.
void count_query_work(void *context);

// Writes the reply.
void count_query_report(const struct count_query *asked, struct buffer *out);
