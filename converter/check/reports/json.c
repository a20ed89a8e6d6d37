// The report for scripts: one JSON object a finding, each on its own line.
#include "converter/check/reports/report.h"

#include "formats/escape.h"

static void add_string(struct buffer *out, const char *before, const char *string) {
    buffer_add(out, before);
    if (string) {
        escape_add_json(out, string);
    } else {
        buffer_add(out, "null");
    }
}

static void add_number(struct buffer *out, const char *before, uint32_t number) {
    buffer_add(out, before);
    if (number) {
        buffer_add_unsigned(out, number);
    } else {
        buffer_add(out, "null");
    }
}

static void add_suggestions(const struct finding *finding, struct buffer *out) {
    for (size_t i = 0; i < finding->suggestion_count; i++) {
        const struct suggestion *suggestion = &finding->suggestions[i];
        buffer_add(out, i == 0 ? ",\"suggestions\":[" : ",");
        add_string(out, "{\"edit\":", suggestion->edit);
        add_string(out, ",\"board\":", suggestion->board);
        if (*suggestion->targets) {
            add_string(out, ",\"targets\":", suggestion->targets);
        }
        if (*suggestion->solution) {
            add_string(out, ",\"solution\":", suggestion->solution);
        }
        buffer_add(out, i + 1 == finding->suggestion_count ? "}]" : "}");
    }
}

void report_write_json(const struct finding *finding, struct buffer *out) {
    const struct diagnostic *diagnostic = &finding->diagnostic;
    add_string(out, "{\"file\":", diagnostic->file);
    add_number(out, ",\"line\":", diagnostic->place.line);
    add_number(out, ",\"column\":", diagnostic->place.column);
    add_string(out, ",\"id\":", diagnostic->id);
    add_string(out, ",\"severity\":", severity_name(diagnostic->severity));
    add_string(out, ",\"rule\":", diagnostic->rule);
    add_string(out, ",\"message\":", diagnostic->message);
    add_suggestions(finding, out);
    buffer_add(out, "}\n");
}

static void add_finding(struct reporting *reporting, const struct finding *finding) {
    report_write_json(finding, &reporting->out);
}

const struct report JSON_REPORT = {.name = "json", .add_finding = add_finding};
