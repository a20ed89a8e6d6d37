// Answers the query `hints`, which rexsolus-protocol(7) describes.
#include "engine/uci/hints_query.h"

#include "formats/escape.h"

void hints_query_work(void *context) {
    struct hints_query *asked = context;
    advice_find(asked->game, &asked->advice);
}

static void write_move(struct move move, struct buffer *out) {
    buffer_add_char(out, '"');
    move_write(move, out);
    buffer_add_char(out, '"');
}

static void write_step(const struct advice *advice, size_t hint, struct buffer *out) {
    buffer_add(out, "{\"text\":");
    escape_add_json(out, advice_text(advice, hint));
    escape_add_json_squares(out, "squares", advice->hints[hint].squares);
    if (hint + 1 == advice->hint_count && advice_has_move(advice)) {
        buffer_add(out, ",\"move\":");
        write_move(advice->solution.moves[0], out);
    }
    buffer_add_char(out, '}');
}

void hints_query_report(struct hints_query *asked, struct buffer *out) {
    const struct advice *advice = &asked->advice;
    buffer_format(out, "hints {\"verdict\":\"%s\",\"goal\":\"%s\",\"take_back\":%zu,\"steps\":[",
                  verdict_name(advice->verdict), advice->goal == GOAL_VALID ? "valid" : "perfect",
                  advice->take_back);
    for (size_t i = 0; i < advice->hint_count; i++) {
        buffer_add(out, i > 0 ? "," : "");
        write_step(advice, i, out);
    }
    buffer_add(out, "],\"solution\":[");
    for (size_t i = 0; i < advice->solution.length; i++) {
        buffer_add(out, i > 0 ? "," : "");
        write_move(advice->solution.moves[i], out);
    }
    buffer_add(out, "]}\n");
    advice_free(&asked->advice);
}
