// Writes the counts by rule.
#include "converter/check/reports/statistics.h"

#include <inttypes.h>
#include <stdio.h>

void statistics_write(struct statistics statistics, bool as_json, struct buffer *out) {
    for (int width = 0;;) {
        enum rule_id top = 0;
        enum severity severity = SEVERITY_NOTE;
        for (enum rule_id rule = 0; rule < RULE_COUNT; rule++) {
            for (enum severity at = SEVERITY_NOTE; at <= SEVERITY_ERROR; at++) {
                if (statistics.counts[rule][at] > statistics.counts[top][severity]) {
                    top = rule;
                    severity = at;
                }
            }
        }
        const uint64_t count = statistics.counts[top][severity];
        if (count == 0) {
            return;
        }
        statistics.counts[top][severity] = 0;
        width = width ? width : snprintf(NULL, 0, "%" PRIu64, count);
        if (as_json) {
            buffer_format(out, "{\"rule\":\"%s\",\"severity\":\"%s\",\"count\":%" PRIu64 "}\n",
                          RULES[top].name, severity_name(severity), count);
        } else {
            buffer_format(out, "%*" PRIu64 "  %-17s %-8s %s\n", width, count, RULES[top].name,
                          severity_name(severity), RULES[top].summary);
        }
    }
}
