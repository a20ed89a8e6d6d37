// The table of reports, and the wording that they share.
#include "converter/check/report.h"

#include "converter/command.h"
#include "formats/unicode.h"
#include "puzzles/words.h"

#include <inttypes.h>

static const struct report *const REPORTS[] = {
    &TEXT_REPORT, &JSON_REPORT, &GITHUB_REPORT, &JUNIT_REPORT, &SARIF_REPORT, &TAP_REPORT,
};

const struct report *report_named(const char *name) {
    for (size_t i = 0; i < LENGTH(REPORTS); i++) {
        if (words_equal(name, REPORTS[i]->name)) {
            return REPORTS[i];
        }
    }
    struct text names = {0};
    for (size_t i = 0; i < LENGTH(REPORTS); i++) {
        text_format(&names, "%s%s", i ? ", " : "", REPORTS[i]->name);
    }
    command_fail("no report is called '%s'; --format takes one of %s", name, text_string(&names));
    text_free(&names);
    return NULL;
}

struct text *report_scratch(struct reporting *reporting) {
    reporting->out.failed |= reporting->scratch.failed;
    text_clear(&reporting->scratch);
    return &reporting->scratch;
}

void report_write_place(const char *file, struct place place, struct text *out) {
    text_add(out, file ? file : "rexsolus");
    if (place.line) {
        text_add_char(out, ':');
        text_add_unsigned(out, place.line);
    }
    if (place.line && place.column) {
        text_add_char(out, ':');
        text_add_unsigned(out, place.column);
    }
}

void report_write_name(const struct subject *subject, struct text *out) {
    if (!subject->id) {
        report_write_place(subject->file, subject->place, out);
        return;
    }
    text_add(out, subject->id);
    if (subject->title) {
        text_add(out, ": ");
        text_add(out, subject->title);
    }
}

void report_write_suggestion(const struct finding *finding, size_t index, struct text *out) {
    const struct suggestion *suggestion = &finding->suggestions[index];
    text_add(out, index == 0 ? "perhaps " : "or ");
    unicode_add_printable(out, suggestion->edit);
    if (!*suggestion->targets) { // Else the board alone would not show the edit.
        text_format(out, " (%s)", suggestion->board);
    }
}

void report_write_message(const struct finding *finding, struct text *out) {
    if (finding->diagnostic.id) {
        text_add(out, "puzzle ");
        unicode_add_printable(out, finding->diagnostic.id);
        text_add(out, ": ");
    }
    unicode_add_printable(out, finding->diagnostic.message);
    for (size_t i = 0; i < finding->suggestion_count; i++) {
        text_add_char(out, '\n');
        report_write_suggestion(finding, i, out);
    }
}

void report_write_findings(const struct subject *subject, const char *prefix, struct text *out) {
    for (size_t i = 0; i < subject->finding_count; i++) {
        const struct finding *finding = &subject->findings[i];
        text_add(out, prefix);
        diagnostic_write(&finding->diagnostic, out);
        for (size_t k = 0; k < finding->suggestion_count; k++) {
            text_format(out, "%s    ", prefix);
            report_write_suggestion(finding, k, out);
            text_add_char(out, '\n');
        }
    }
}

static void write_count(uint64_t count, const char *noun, struct text *out) {
    text_format(out, "%" PRIu64 " %s%s", count, noun, count == 1 ? "" : "s");
}

void report_write_summary(const struct reporting *reporting, struct text *out) {
    const uint64_t errors = reporting->findings[SEVERITY_ERROR];
    const uint64_t warnings = reporting->findings[SEVERITY_WARNING];
    write_count(reporting->puzzles, "puzzle", out);
    text_add(out, " checked");
    if (errors + warnings > 0) {
        text_add(out, ": ");
        write_count(errors, "error", out);
        text_add(out, ", ");
        write_count(warnings, "warning", out);
    } else if (!reporting->incomplete) {
        text_add(out, ": no faults");
    }
    if (reporting->strict && errors == 0 && warnings > 0) {
        text_add(out, "; warnings fail under --strict");
    }
    if (reporting->incomplete) {
        text_add(out, "; the check is incomplete");
    }
}
