// What the reading of a booklet and the matching of its entries share.
#pragma once

#include "formats/answers/answers.h"

// `rule` may be NULL for a syntax error or a failure.
void answers_report(struct answers *answers, enum severity severity, const char *rule,
                    struct place place, const char *format, ...) PRINTF_LIKE(5, 6);

// An id as entries have it: "007" is "7".
const char *answers_id(const char *id);

// Sorts the entries, and reports those that contradict each other.
void answers_sort(struct answers *answers);
