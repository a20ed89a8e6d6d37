// The UCI query `hints`: all the help for the current position, as one line of JSON.
#pragma once

#include "engine/play/advice.h"

struct hints_query {
    struct game *game;
    struct advice advice;
};

// Finds the advice. It is a background task's `work`, with the struct hints_query as its context.
void hints_query_work(void *context);

// Writes the reply, and frees the advice.
void hints_query_report(struct hints_query *asked, struct buffer *out);
