// Answers the query `count`, which rexsolus-protocol(7) describes.
#include "engine/uci/count_query.h"

#include <inttypes.h>

void count_query_work(void *context) {
    struct count_query *asked = context;
    const struct position *position = &asked->go->position;
    search_begin(asked->go->search);
    asked->verdict =
        position->variant->kind->count(asked->go->search, position, asked->limit, &asked->counted);
}

void count_query_report(const struct count_query *asked, struct buffer *out) {
    if (asked->verdict == VERDICT_UNKNOWN) {
        buffer_add(out, "count unknown\n");
    } else {
        buffer_format(out, "count %" PRIu64 "\n", asked->counted.count);
    }
}
