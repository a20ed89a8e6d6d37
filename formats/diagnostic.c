// A diagnostic's usual line.
#include "formats/diagnostic.h"

#include "formats/escape.h"

#include <stdio.h>

const char *severity_name(enum severity severity) {
    if (severity == SEVERITY_NOTE) {
        return "note";
    }
    return severity == SEVERITY_WARNING ? "warning" : "error";
}

void diagnostic_write(const struct diagnostic *diagnostic, struct buffer *out) {
    escape_add_printable(out, diagnostic->file ? diagnostic->file : "rexsolus");
    const struct place place = diagnostic->place;
    if (diagnostic->file && place.line > 0) {
        buffer_format(out, ":%u:%u", (unsigned)place.line,
                      place.column ? (unsigned)place.column : 1);
    }
    buffer_format(out, ": %s: ", severity_name(diagnostic->severity));
    escape_add_printable(out, diagnostic->message);
    if (diagnostic->rule) {
        buffer_format(out, " [%s]", diagnostic->rule);
    }
    buffer_add_char(out, '\n');
}

void diagnostic_print(void *context, const struct diagnostic *diagnostic) {
    (void)context;
    struct buffer line = {0};
    diagnostic_write(diagnostic, &line);
    const char *string = buffer_string(&line);
    fputs(line.failed ? "rexsolus: error: " NO_MEMORY "\n" : string, stderr);
    buffer_free(&line);
}
