// What the reading of a booklet and the matching of its entries share.
#pragma once

#include "formats/booklet.h"

// `rule` may be NULL for a syntax error or a failure.
void booklet_report(struct booklet *booklet, enum severity severity, const char *rule,
                    struct place place, const char *format, ...) PRINTF_LIKE(5, 6);

// An id as entries have it: "007" is "7".
const char *booklet_id(const char *id);

// Sorts the entries, and reports those that contradict each other.
void booklet_sort(struct booklet *booklet);
