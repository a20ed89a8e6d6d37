// Seeded inputs, and a short form of a report to compare.
#include "tests/converter/samples.h"

#include "puzzles/base/rng.h"

#include <stdlib.h>

void samples_write_mixed(const char *name, int lines) {
    struct rng rng = {7};
    struct buffer out = {0};
    for (int line = 0; line < lines; line++) {
        struct board board = {.files = 4, .ranks = 4};
        for (uint32_t pieces = 2 + rng_below(&rng, 5); pieces > 0; pieces--) {
            const int square = (int)rng_below(&rng, 16);
            board_put(&board, square_at(square / 4, square % 4), "KQRBNP"[rng_below(&rng, 6)]);
        }
        buffer_add(&out, line > 0 && rng_below(&rng, 40) == 0 ? "7/" : "");
        board_write_fen(&board, &out);
        buffer_format(&out, " w - - id \"p%d\";\n", rng_below(&rng, 30) ? line : line / 2);
    }
    support_write(name, buffer_string(&out));
    buffer_free(&out);
}

const char *samples_findings(const char *options, int *status) {
    static struct buffer found;
    const struct run run = support_run("rexsolus check --format json %s", options);
    buffer_clear(&found);
    for (const char *at = run.out; (at = strstr(at, ",\"line\":")) != NULL; at++) {
        const char *rule = strstr(at, ",\"rule\":\"") + strlen(",\"rule\":\"");
        buffer_format(&found, "%s%ld:%.*s", found.length ? " " : "",
                      strtol(at + strlen(",\"line\":"), NULL, 10), (int)strcspn(rule, "\""), rule);
    }
    if (status) {
        *status = run.status;
    }
    return buffer_string(&found);
}

size_t samples_count(const char *text, const char *part) {
    size_t count = 0;
    for (const size_t length = strlen(part); *text; text++) {
        count += *text == *part && strncmp(text, part, length) == 0;
    }
    return count;
}
