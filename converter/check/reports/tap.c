// The Test Anything Protocol: one test a puzzle, with its findings as comments.
#include "converter/check/reports/report.h"

#include "puzzles/base/utf8.h"

#include <inttypes.h>

static void begin(struct reporting *reporting) {
    buffer_add(&reporting->out, "TAP version 13\n");
}

// A bare '#' could start a directive, and "# TODO" would turn a failure into a pass.
static void add_description(struct reporting *reporting, const struct checked_puzzle *subject) {
    struct buffer *name = report_scratch(reporting);
    struct buffer *out = &reporting->out;
    report_write_name(subject, name);
    const size_t start = out->length;
    escape_add_printable(out, buffer_string(name));
    if (out->failed || !strpbrk(buffer_string(out) + start, "#\\")) {
        return;
    }
    struct buffer *printable = report_scratch(reporting);
    buffer_add_bytes(printable, out->bytes + start, out->length - start);
    out->length = start;
    for (const char *at = buffer_string(printable); *at; at++) {
        buffer_add(out, *at == '#' || *at == '\\' ? "\\" : "");
        buffer_add_char(out, *at);
    }
}

static bool add(struct reporting *reporting, const struct checked_puzzle *subject) {
    struct buffer *out = &reporting->out;
    buffer_add(out, subject->fails ? "not ok " : "ok ");
    buffer_add_unsigned(out, reporting->subjects);
    buffer_add(out, " - ");
    add_description(reporting, subject);
    buffer_add_char(out, '\n');
    report_write_findings(subject, "# ", out);
    return true;
}

static bool end(struct reporting *reporting) {
    if (reporting->incomplete) {
        buffer_add(&reporting->out, "Bail out! " REPORT_INCOMPLETE "\n");
    } else {
        buffer_format(&reporting->out, "1..%" PRIu64 "%s\n", reporting->subjects,
                      reporting->subjects == 0 ? " # SKIP no puzzles" : "");
    }
    return true;
}

const struct report TAP_REPORT = {
    .name = "tap",
    .lists_sound_puzzles = true,
    .begin = begin,
    .add = add,
    .end = end,
};
