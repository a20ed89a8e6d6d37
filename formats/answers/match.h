// Private to this folder: what the readers need from match.c. Of answers.h, load.c has the loading
// and reading, and match.c all the rest.
#pragma once

#include "formats/answers/answers.h"

// Reports a fault at a place in the answers file. `rule` may be NULL for a syntax error or a
// failure.
void answers_report(struct answers *answers, enum severity severity, const char *rule,
                    struct place place, const char *format, ...) PRINTF_LIKE(5, 6);

// An id without its leading zeros, as entries have it: "007" is "7".
const char *answers_id(const char *id);

// Sorts the entries, and reports those that contradict each other. Drops an entry that gives only
// the start of another for its puzzle, as a hint does. Returns how many it dropped so.
size_t answers_sort(struct answers *answers);
