// GitHub Actions' workflow commands, which become annotations on a pull request's lines.
#include "converter/check/reports/report.h"

#include "formats/escape.h"

#include <inttypes.h>

// GitHub annotates this many of each severity in a step. The rest show only in the log.
enum { ANNOTATIONS_SHOWN = 10 };

static const char MESSAGE_SPECIALS[] = "%\r\n";
static const char PROPERTY_SPECIALS[] = "%\r\n:,";

static void add_escaped(struct buffer *out, const char *string, const char *specials) {
    while (*string) {
        const size_t plain = strcspn(string, specials);
        buffer_add_bytes(out, string, plain);
        string += plain;
        if (*string) {
            buffer_format(out, "%%%02X", (unsigned)*string++);
        }
    }
}

static void add_properties(struct reporting *reporting, const struct diagnostic *diagnostic) {
    struct buffer *out = &reporting->out;
    if (diagnostic->file) {
        const char *file = diagnostic->file;
        struct buffer *name = report_scratch(reporting);
        escape_add_printable(name, strncmp(file, "./", 2) == 0 ? file + 2 : file);
        buffer_add(out, "file=");
        add_escaped(out, buffer_string(name), PROPERTY_SPECIALS);
        buffer_add_char(out, ',');
    }
    if (diagnostic->place.line) {
        buffer_format(out, "line=%" PRIu32 ",", diagnostic->place.line);
    }
    if (diagnostic->place.line && diagnostic->place.column) {
        buffer_format(out, "col=%" PRIu32 ",", diagnostic->place.column);
    }
    buffer_add(out, "title=");
    add_escaped(out, diagnostic->rule, PROPERTY_SPECIALS);
}

static void add_finding(struct reporting *reporting, const struct finding *finding) {
    uint64_t *written = reporting->state; // A count for each severity.
    const struct diagnostic *diagnostic = &finding->diagnostic;
    const enum severity severity = diagnostic->severity;
    struct buffer *out = &reporting->out;
    buffer_format(out, "::%s ", severity == SEVERITY_NOTE ? "notice" : severity_name(severity));
    add_properties(reporting, diagnostic);
    buffer_add(out, "::");

    struct buffer *message = report_scratch(reporting);
    if (++written[severity] > ANNOTATIONS_SHOWN) { // The log shows no properties.
        escape_add_printable(message, diagnostic->file ? diagnostic->file : "");
        buffer_format(message, ":%" PRIu32 ": ", diagnostic->place.line);
    }
    report_write_message(finding, message);
    add_escaped(out, buffer_string(message), MESSAGE_SPECIALS);
    buffer_add_char(out, '\n');
}

static bool end(struct reporting *reporting) {
    struct buffer *out = &reporting->out;
    for (enum severity severity = SEVERITY_ERROR; severity >= SEVERITY_WARNING; severity--) {
        const uint64_t all = reporting->findings[severity];
        if (all > ANNOTATIONS_SHOWN) {
            buffer_format(out,
                          "::notice title=rexsolus::%" PRIu64 " more %s%s in this step's log\n",
                          all - ANNOTATIONS_SHOWN, severity_name(severity),
                          all - ANNOTATIONS_SHOWN == 1 ? " is" : "s are");
        }
    }
    report_write_summary(reporting, out);
    buffer_add_char(out, '\n');
    return true;
}

const struct report GITHUB_REPORT = {
    .name = "github",
    .state_size = sizeof(uint64_t[SEVERITY_ERROR + 1]),
    .add_finding = add_finding,
    .end = end,
};
