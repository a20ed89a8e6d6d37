// The report for people: each finding with its source line and a caret, then a summary.
#include "converter/check/reports/report.h"

#include "formats/escape.h"
#include "formats/system/platform.h"
#include "puzzles/base/utf8.h"

#include <inttypes.h>

// A long line is cut to this many characters on each side of the caret.
enum { SHOWN_BEFORE = 60, SHOWN_AFTER = 80, GUTTER = 5 };

static const char BOLD[] = "\033[1m";
static const char GREEN[] = "\033[1;32m";
static const char PLAIN[] = "\033[0m";
static const char *const COLOURS[] = {
    [SEVERITY_NOTE] = "\033[1;36m",
    [SEVERITY_WARNING] = "\033[1;33m",
    [SEVERITY_ERROR] = "\033[1;31m",
};

static void set_colour(struct reporting *reporting, const char *colour) {
    const bool *in_colour = reporting->state;
    if (*in_colour) {
        buffer_add(&reporting->out, colour);
    }
}

static void begin(struct reporting *reporting) {
    bool *in_colour = reporting->state;
    *in_colour = platform_takes_colour(stdout);
}

static void write_heading(struct reporting *reporting, const struct diagnostic *diagnostic) {
    struct buffer *out = &reporting->out;
    struct buffer *place = report_scratch(reporting);
    report_write_place(diagnostic->file, diagnostic->place, place);
    set_colour(reporting, BOLD);
    escape_add_printable(out, buffer_string(place));
    buffer_add(out, ": ");
    set_colour(reporting, COLOURS[diagnostic->severity]);
    buffer_add(out, severity_name(diagnostic->severity));
    buffer_add(out, ": ");
    set_colour(reporting, PLAIN);
    if (diagnostic->id && diagnostic->place.line == 0) { // Nothing else says which puzzle it is.
        buffer_add(out, "puzzle ");
        escape_add_printable(out, diagnostic->id);
        buffer_add(out, ": ");
    }
    escape_add_printable(out, diagnostic->message);
    buffer_add(out, " [");
    buffer_add(out, diagnostic->rule);
    buffer_add(out, "]\n");
}

// The cells that a terminal gives a character: none for the commonest marks, and two for the
// East Asian scripts and emoji.
static size_t cells(uint32_t character) {
    static const struct {
        uint32_t first, last;
        size_t cells;
    } RANGES[] = {
        {0x0300, 0x036F, 0}, {0x1100, 0x115F, 2},   {0x2E80, 0xA4CF, 2},
        {0xAC00, 0xD7A3, 2}, {0xF900, 0xFAFF, 2},   {0xFE00, 0xFE0F, 0},
        {0xFF01, 0xFF60, 2}, {0x1F300, 0x1F9FF, 2}, {0x20000, 0x3FFFD, 2},
    };
    for (size_t i = 0; i < LENGTH(RANGES) && character >= RANGES[i].first; i++) {
        if (character <= RANGES[i].last) {
            return RANGES[i].cells;
        }
    }
    return 1;
}

// Shows up to `count` characters from *at, and steps past them.
static void show_characters(struct reporting *reporting, const char **at, size_t count) {
    const char *start = *at;
    while (count > 0 && utf8_next(at)) {
        count--;
    }
    struct buffer *part = report_scratch(reporting);
    buffer_add_bytes(part, start, (size_t)(*at - start));
    for (size_t i = 0; i < part->length; i++) {
        part->bytes[i] = (char)(part->bytes[i] == '\t' ? ' ' : part->bytes[i]);
    }
    escape_add_printable(&reporting->out, buffer_string(part));
}

static void write_excerpt(struct reporting *reporting, const struct diagnostic *diagnostic) {
    const struct place place = diagnostic->place;
    const char *at = source_lines_get(&reporting->source_lines, diagnostic->file, place.line);
    if (!at) {
        return;
    }
    struct buffer *out = &reporting->out;
    const size_t line_start = out->length;
    buffer_format(out, "%*" PRIu32, GUTTER, place.line);
    const int gutter = (int)(out->length - line_start);
    buffer_add(out, " | ");

    const size_t text_start = out->length;
    size_t before = place.column ? place.column - 1 : 0;
    buffer_add(out, before > SHOWN_BEFORE ? "..." : "");
    for (; before > SHOWN_BEFORE; before--) {
        utf8_next(&at);
    }
    show_characters(reporting, &at, before);
    size_t indent = 0;
    const char *shown = buffer_string(out);
    for (shown += out->failed ? strlen(shown) : text_start; *shown;) {
        indent += cells(utf8_next(&shown));
    }
    show_characters(reporting, &at, SHOWN_AFTER);
    buffer_add(out, *at ? "...\n" : "\n");

    if (place.column) {
        buffer_format(out, "%*s | %*s", gutter, "", (int)indent, "");
        set_colour(reporting, COLOURS[diagnostic->severity]);
        buffer_add_char(out, '^');
        set_colour(reporting, PLAIN);
        buffer_add_char(out, '\n');
    }
}

static void add_finding(struct reporting *reporting, const struct finding *finding) {
    write_heading(reporting, &finding->diagnostic);
    write_excerpt(reporting, &finding->diagnostic);
    for (size_t k = 0; k < finding->suggestion_count; k++) {
        set_colour(reporting, GREEN);
        buffer_format(&reporting->out, "%*s = ", GUTTER, "");
        set_colour(reporting, PLAIN);
        report_write_suggestion(finding, k, &reporting->out);
        buffer_add_char(&reporting->out, '\n');
    }
}

static bool end(struct reporting *reporting) {
    const bool failed = reporting->failed_entries > 0 || reporting->incomplete;
    buffer_add(&reporting->out, reporting->entries > 0 ? "\n" : "");
    set_colour(reporting, failed ? COLOURS[SEVERITY_ERROR] : GREEN);
    report_write_summary(reporting, &reporting->out);
    set_colour(reporting, PLAIN);
    buffer_add_char(&reporting->out, '\n');
    return true;
}

const struct report TEXT_REPORT = {
    .name = "text",
    .quotes_lines = true,
    .state_size = sizeof(bool),
    .begin = begin,
    .add_finding = add_finding,
    .end = end,
};
