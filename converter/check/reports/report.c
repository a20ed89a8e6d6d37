// The table of reports, and the wording that they share.
#include "converter/check/reports/report.h"

#include "converter/cli/command.h"
#include "formats/escape.h"
#include "puzzles/base/ascii.h"

#include <inttypes.h>

static const struct report *const REPORTS[] = {
    &TEXT_REPORT, &JSON_REPORT, &GITHUB_REPORT, &JUNIT_REPORT, &SARIF_REPORT, &TAP_REPORT,
};

const struct report *report_named(const char *name) {
    for (size_t i = 0; i < LENGTH(REPORTS); i++) {
        if (ascii_equal(name, REPORTS[i]->name)) {
            return REPORTS[i];
        }
    }
    struct buffer names = {0};
    for (size_t i = 0; i < LENGTH(REPORTS); i++) {
        buffer_format(&names, "%s%s", i ? ", " : "", REPORTS[i]->name);
    }
    command_fail("no report is called '%s'; --format takes one of %s", name, buffer_string(&names));
    buffer_free(&names);
    return NULL;
}

struct buffer *report_scratch(struct reporting *reporting) {
    reporting->out.failed |= reporting->scratch.failed;
    buffer_clear(&reporting->scratch);
    return &reporting->scratch;
}

void report_write_place(const char *file, struct place place, struct buffer *out) {
    buffer_add(out, file ? file : "rexsolus");
    if (place.line) {
        buffer_add_char(out, ':');
        buffer_add_unsigned(out, place.line);
    }
    if (place.line && place.column) {
        buffer_add_char(out, ':');
        buffer_add_unsigned(out, place.column);
    }
}

void report_write_name(const struct checked_puzzle *checked, struct buffer *out) {
    if (!checked->id) {
        report_write_place(checked->file, checked->place, out);
        return;
    }
    buffer_add(out, checked->id);
    if (checked->title) {
        buffer_add(out, ": ");
        buffer_add(out, checked->title);
    }
}

void report_write_suggestion(const struct finding *finding, size_t index, struct buffer *out) {
    const struct suggestion *suggestion = &finding->suggestions[index];
    buffer_add(out, index == 0 ? "perhaps " : "or ");
    escape_add_printable(out, suggestion->edit);
    if (!*suggestion->targets) { // Else the board alone would not show the edit.
        buffer_format(out, " (%s)", suggestion->board);
    }
    if (*suggestion->solution) {
        buffer_format(out, ", for the new solution %s", suggestion->solution);
    }
}

void report_write_message(const struct finding *finding, struct buffer *out) {
    if (finding->diagnostic.id) {
        buffer_add(out, "puzzle ");
        escape_add_printable(out, finding->diagnostic.id);
        buffer_add(out, ": ");
    }
    escape_add_printable(out, finding->diagnostic.message);
    for (size_t i = 0; i < finding->suggestion_count; i++) {
        buffer_add_char(out, '\n');
        report_write_suggestion(finding, i, out);
    }
}

void report_write_findings(const struct checked_puzzle *checked, const char *prefix,
                           struct buffer *out) {
    for (size_t i = 0; i < checked->finding_count; i++) {
        const struct finding *finding = &checked->findings[i];
        buffer_add(out, prefix);
        diagnostic_write(&finding->diagnostic, out);
        for (size_t k = 0; k < finding->suggestion_count; k++) {
            buffer_format(out, "%s    ", prefix);
            report_write_suggestion(finding, k, out);
            buffer_add_char(out, '\n');
        }
    }
}

static void write_count(uint64_t count, const char *noun, struct buffer *out) {
    buffer_format(out, "%" PRIu64 " %s%s", count, noun, count == 1 ? "" : "s");
}

void report_write_summary(const struct reporting *reporting, struct buffer *out) {
    const uint64_t errors = reporting->findings[SEVERITY_ERROR];
    const uint64_t warnings = reporting->findings[SEVERITY_WARNING];
    write_count(reporting->puzzles, "puzzle", out);
    buffer_add(out, " checked");
    if (errors + warnings > 0) {
        buffer_add(out, ": ");
        write_count(errors, "error", out);
        buffer_add(out, ", ");
        write_count(warnings, "warning", out);
    } else if (!reporting->incomplete) {
        buffer_add(out, reporting->known > 0 ? ": no new faults" : ": no faults");
    }
    if (reporting->fixed > 0) {
        buffer_format(out, "; %" PRIu64 " fixed", reporting->fixed);
    }
    if (reporting->known > 0) {
        buffer_format(out, "; %" PRIu64 " known to the baseline", reporting->known);
    }
    if (reporting->strict && errors == 0 && warnings > 0) {
        buffer_add(out, "; warnings fail under --strict");
    }
    if (reporting->incomplete) {
        buffer_add(out, "; the check is incomplete");
    }
}
