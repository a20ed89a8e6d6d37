// JUnit's XML, which most CI servers show: one test case a puzzle.
//
// The totals stand at the top, so the cases wait: in memory at first, then in a temporary file.
#include "converter/check/reports/report.h"

#include "converter/cli/command.h"
#include "formats/system/platform.h"
#include "puzzles/base/utf8.h"

#include <errno.h>
#include <inttypes.h>

enum { HELD_BYTES = 1 << 20, COPY_BYTES = 64 << 10 };

struct junit_state {
    struct buffer cases;
    FILE *spool;
    int error;
};

// XML cannot hold most control characters even when escaped, so they are spelt out.
static void add_xml(struct buffer *out, const char *string) {
    for (uint32_t character; (character = utf8_next(&string)) != 0;) {
        if (character == '&') {
            buffer_add(out, "&amp;");
        } else if (character == '<') {
            buffer_add(out, "&lt;");
        } else if (character == '>') {
            buffer_add(out, "&gt;");
        } else if (character == '"') {
            buffer_add(out, "&quot;");
        } else if (character == 0xFFFE || character == 0xFFFF) {
            utf8_add(out, UNICODE_REPLACEMENT);
        } else if ((character < ' ' && character != '\n') ||
                   (character >= 0x7F && character < 0xA0)) {
            buffer_format(out, "\\x%02" PRIx32, character);
        } else {
            utf8_add(out, character);
        }
    }
}

static void add_attribute(struct buffer *out, const char *name, const char *value) {
    buffer_add_char(out, ' ');
    buffer_add(out, name);
    buffer_add(out, "=\"");
    add_xml(out, value);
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
    add_xml(out, buffer_string(lines));
    buffer_add(out, checked->fails ? "</failure>\n" : "</system-out>\n");
}

static void spool_cases(struct junit_state *state) {
    state->spool = state->spool ? state->spool : platform_temporary();
    if (!state->spool ||
        fwrite(state->cases.bytes, 1, state->cases.length, state->spool) != state->cases.length) {
        state->error = errno ? errno : EIO;
    }
    state->cases.length = 0;
}

static bool add_puzzle(struct reporting *reporting, const struct checked_puzzle *checked) {
    struct junit_state *state = reporting->state;
    struct buffer *out = &state->cases;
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
    if (out->length >= HELD_BYTES) {
        spool_cases(state);
    }
    return state->error == 0;
}

static void copy_spool(struct junit_state *state, struct buffer *out) {
    for (size_t size = COPY_BYTES; size == COPY_BYTES && command_print(out);) {
        char *room = buffer_room(out, COPY_BYTES);
        size = room ? fread(room, 1, COPY_BYTES, state->spool) : 0;
        out->length += size;
    }
    state->error = ferror(state->spool) ? EIO : 0;
}

static void write_document(struct reporting *reporting, struct junit_state *state) {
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
    if (state->spool) {
        copy_spool(state, out);
    }
    buffer_add_bytes(out, state->cases.bytes, state->cases.length);
    if (reporting->incomplete) {
        buffer_add(out, "    <testcase classname=\"rexsolus\" name=\"all input is checked\">\n"
                        "      <error message=\"" REPORT_INCOMPLETE "\"/>\n"
                        "    </testcase>\n");
    }
    buffer_add(out, "  </testsuite>\n</testsuites>\n");
}

static bool end(struct reporting *reporting) {
    struct junit_state *state = reporting->state;
    if (state->spool && !state->error &&
        (fflush(state->spool) != 0 || !platform_seek(state->spool, 0))) {
        state->error = errno;
    }
    reporting->out.failed |= state->cases.failed;
    if (!state->error && !reporting->out.failed) {
        write_document(reporting, state);
    }
    if (state->spool) {
        fclose(state->spool);
    }
    buffer_free(&state->cases);
    if (state->error) {
        command_fail("cannot keep the report in a temporary file: %s; free some space, or set "
                     "TMPDIR",
                     strerror(state->error));
    }
    return state->error == 0;
}

const struct report JUNIT_REPORT = {
    .name = "junit",
    .lists_passing_puzzles = true,
    .state_size = sizeof(struct junit_state),
    .add_puzzle = add_puzzle,
    .end = end,
};
