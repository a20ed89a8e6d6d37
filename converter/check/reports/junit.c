// JUnit's XML, which most CI servers show: one test case a puzzle.
//
// The totals stand at the top, so the cases wait: in memory at first, then in a temporary file.
#include "converter/check/reports/report.h"

#include "converter/cli/command.h"
#include "formats/escape.h"
#include "formats/system/spool.h"

#include <inttypes.h>

enum { HELD_BYTES = 1 << 20, COPY_BYTES = 64 << 10 };

static void add_attribute(struct buffer *out, const char *name, const char *value) {
    buffer_add_char(out, ' ');
    buffer_add(out, name);
    buffer_add(out, "=\"");
    escape_add_xml(out, value);
    buffer_add_char(out, '"');
}

// The finding that a failure is named after: the first of the worst.
static const struct diagnostic *worst_finding(const struct checked_puzzle *checked) {
    const struct diagnostic *worst = &checked->findings[0].diagnostic;
    for (size_t i = 1; i < checked->finding_count; i++) {
        const struct diagnostic *next = &checked->findings[i].diagnostic;
        worst = next->severity > worst->severity ? next : worst;
    }
    return worst;
}

static void add_findings(struct reporting *reporting, const struct checked_puzzle *checked,
                         struct buffer *out) {
    if (checked->fails) {
        buffer_add(out, "      <failure");
        add_attribute(out, "type", worst_finding(checked)->rule);
        add_attribute(out, "message", worst_finding(checked)->message);
        buffer_add_char(out, '>');
    } else {
        buffer_add(out, "      <system-out>");
    }
    struct buffer *lines = report_scratch(reporting);
    report_write_findings(checked, "", lines);
    escape_add_xml(out, buffer_string(lines));
    buffer_add(out, checked->fails ? "</failure>\n" : "</system-out>\n");
}

static bool add_puzzle(struct reporting *reporting, const struct checked_puzzle *checked) {
    struct spool *cases = reporting->state;
    struct buffer *out = &cases->tail;
    struct buffer *name = report_scratch(reporting);
    report_write_name(checked, name);
    buffer_add(out, "    <testcase");
    add_attribute(out, "classname", checked->file ? checked->file : "rexsolus");
    add_attribute(out, "name", buffer_string(name));
    if (checked->finding_count == 0) {
        buffer_add(out, "/>\n");
    } else {
        buffer_add(out, ">\n");
        add_findings(reporting, checked, out);
        buffer_add(out, "    </testcase>\n");
    }
    return spool_limit_memory(cases, HELD_BYTES);
}

static void copy_spool(struct spool *cases, struct buffer *out) {
    for (size_t size = COPY_BYTES; size == COPY_BYTES && command_print(out);) {
        char *room = buffer_room(out, COPY_BYTES);
        size = room ? spool_read(cases, room, COPY_BYTES) : 0;
        out->length += size;
    }
}

static void write_document(struct reporting *reporting, struct spool *cases) {
    struct buffer *out = &reporting->out;
    struct buffer *totals = report_scratch(reporting);
    buffer_format(totals,
                  " name=\"rexsolus check\" tests=\"%" PRIu64 "\" failures=\"%" PRIu64
                  "\" errors=\"%d\"",
                  reporting->entries + reporting->incomplete, reporting->failed_entries,
                  reporting->incomplete);
    buffer_format(out,
                  "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites%s>\n  <testsuite%s>\n",
                  buffer_string(totals), buffer_string(totals));
    copy_spool(cases, out);
    if (reporting->incomplete) {
        buffer_add(out, "    <testcase classname=\"rexsolus\" name=\"all input is checked\">\n"
                        "      <error message=\"" REPORT_INCOMPLETE "\"/>\n"
                        "    </testcase>\n");
    }
    buffer_add(out, "  </testsuite>\n</testsuites>\n");
}

static bool end(struct reporting *reporting) {
    struct spool *cases = reporting->state;
    reporting->out.failed |= cases->tail.failed;
    if (spool_finish(cases) && !reporting->out.failed) {
        write_document(reporting, cases);
    }
    spool_free(cases);
    if (cases->error) {
        command_fail("cannot keep the report in a temporary file: %s; free some space, or set "
                     "TMPDIR",
                     strerror(cases->error));
    }
    return cases->error == 0;
}

const struct report JUNIT_REPORT = {
    .name = "junit",
    .lists_passing_puzzles = true,
    .state_size = sizeof(struct spool),
    .add_puzzle = add_puzzle,
    .end = end,
};
