// The report for scripts: one JSON object a finding, each on its own line.
#include "converter/check/report.h"

#include "formats/unicode.h"

static void add_string(struct text *out, const char *before, const char *string) {
    text_add(out, before);
    if (string) {
        unicode_add_json(out, string);
    } else {
        text_add(out, "null");
    }
}

static void add_number(struct text *out, const char *before, uint32_t number) {
    text_add(out, before);
    if (number) {
        text_add_unsigned(out, number);
    } else {
        text_add(out, "null");
    }
}

static void add_suggestions(const struct finding *finding, struct text *out) {
    for (size_t i = 0; i < finding->suggestion_count; i++) {
        const struct suggestion *suggestion = &finding->suggestions[i];
        text_add(out, i == 0 ? ",\"suggestions\":[" : ",");
        add_string(out, "{\"edit\":", suggestion->edit);
        add_string(out, ",\"board\":", suggestion->board);
        if (*suggestion->targets) {
            add_string(out, ",\"targets\":", suggestion->targets);
        }
        text_add(out, i + 1 == finding->suggestion_count ? "}]" : "}");
    }
}

static bool add(struct reporting *reporting, const struct subject *subject) {
    struct text *out = &reporting->out;
    for (size_t i = 0; i < subject->finding_count; i++) {
        const struct diagnostic *diagnostic = &subject->findings[i].diagnostic;
        add_string(out, "{\"file\":", diagnostic->file);
        add_number(out, ",\"line\":", diagnostic->place.line);
        add_number(out, ",\"column\":", diagnostic->place.column);
        add_string(out, ",\"id\":", diagnostic->id);
        add_string(out, ",\"severity\":", severity_name(diagnostic->severity));
        add_string(out, ",\"rule\":", diagnostic->rule);
        add_string(out, ",\"message\":", diagnostic->message);
        add_suggestions(&subject->findings[i], out);
        text_add(out, "}\n");
    }
    return true;
}

const struct report JSON_REPORT = {.name = "json", .add = add};
