// The Test Anything Protocol: one test a puzzle, with its findings as comments.
#include "converter/check/report.h"

#include "formats/unicode.h"

#include <inttypes.h>

static void begin(struct reporting *reporting) {
    text_add(&reporting->out, "TAP version 13\n");
}

// A bare '#' could start a directive, and "# TODO" would turn a failure into a pass.
static void add_description(struct reporting *reporting, const struct subject *subject) {
    struct text *name = report_scratch(reporting);
    struct text *out = &reporting->out;
    report_write_name(subject, name);
    const size_t start = out->length;
    unicode_add_printable(out, text_string(name));
    if (out->failed || !strpbrk(text_string(out) + start, "#\\")) {
        return;
    }
    struct text *printable = report_scratch(reporting);
    text_add_bytes(printable, out->bytes + start, out->length - start);
    out->length = start;
    for (const char *at = text_string(printable); *at; at++) {
        text_add(out, *at == '#' || *at == '\\' ? "\\" : "");
        text_add_char(out, *at);
    }
}

static bool add(struct reporting *reporting, const struct subject *subject) {
    struct text *out = &reporting->out;
    text_add(out, subject->fails ? "not ok " : "ok ");
    text_add_unsigned(out, reporting->subjects);
    text_add(out, " - ");
    add_description(reporting, subject);
    text_add_char(out, '\n');
    report_write_findings(subject, "# ", out);
    return true;
}

static bool end(struct reporting *reporting) {
    if (reporting->incomplete) {
        text_add(&reporting->out, "Bail out! " REPORT_INCOMPLETE "\n");
    } else {
        text_format(&reporting->out, "1..%" PRIu64 "%s\n", reporting->subjects,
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
