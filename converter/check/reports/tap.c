// The Test Anything Protocol: one test a puzzle, with its findings as comments.
#include "converter/check/reports/report.h"

#include "formats/escape.h"

#include <inttypes.h>

static void begin(struct reporting *reporting) {
    buffer_add(&reporting->out, "TAP version 13\n");
}

// A bare '#' could start a directive, and "# TODO" would turn a failure into a pass.
static void add_description(struct reporting *reporting, const struct checked_puzzle *checked) {
    struct buffer *name = report_scratch(reporting);
    if (checked->id && checked->file) { // Without an id, the name has the file in it.
        buffer_format(name, "%s: ", checked->file);
    }
    report_write_name(checked, name);
    struct buffer printable = {0};
    escape_add_printable(&printable, buffer_string(name));
    for (const char *at = buffer_string(&printable); *at; at++) {
        buffer_add(&reporting->out, *at == '#' || *at == '\\' ? "\\" : "");
        buffer_add_char(&reporting->out, *at);
    }
    reporting->out.failed |= printable.failed;
    buffer_free(&printable);
}

static bool add_puzzle(struct reporting *reporting, const struct checked_puzzle *checked) {
    struct buffer *out = &reporting->out;
    buffer_add(out, checked->fails ? "not ok " : "ok ");
    buffer_add_unsigned(out, reporting->entries);
    buffer_add(out, " - ");
    add_description(reporting, checked);
    buffer_add_char(out, '\n');
    report_write_findings(checked, "# ", out);
    return true;
}

static bool end(struct reporting *reporting) {
    if (reporting->incomplete) {
        buffer_add(&reporting->out, "Bail out! " REPORT_INCOMPLETE "\n");
    } else {
        buffer_format(&reporting->out, "1..%" PRIu64 "%s\n", reporting->entries,
                      reporting->entries == 0 ? " # SKIP no puzzles" : "");
    }
    return true;
}

const struct report TAP_REPORT = {
    .name = "tap",
    .lists_passing_puzzles = true,
    .begin = begin,
    .add_puzzle = add_puzzle,
    .end = end,
};
