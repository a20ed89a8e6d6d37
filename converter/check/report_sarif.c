// SARIF 2.1.0, which code-scanning services and editors read.
#include "config.h"
#include "converter/check/report.h"
#include "converter/check/rules.h"
#include "formats/unicode.h"

#include <inttypes.h>

struct sarif_state {
    bool has_result;
    struct text message;
};

static void begin(struct reporting *reporting) {
    struct text *out = &reporting->out;
    text_add(out, "{\"$schema\":\"https://json.schemastore.org/sarif-2.1.0.json\","
                  "\"version\":\"2.1.0\",\"runs\":[{\n"
                  "\"tool\":{\"driver\":{\"name\":\"rexsolus\",\"version\":\"" REXSOLUS_VERSION
                  "\",\"rules\":[\n");
    for (enum rule_id id = 0; id < RULE_COUNT; id++) {
        const struct rule *rule = &RULES[id];
        text_format(out, "{\"id\":\"%s\",\"shortDescription\":{\"text\":", rule->name);
        unicode_add_json(out, rule->summary);
        text_format(out, "},\"defaultConfiguration\":{\"level\":\"%s\"}}%s\n",
                    severity_name(rule->severity), id + 1 < RULE_COUNT ? "," : "");
    }
    text_add(out, "]}},\n\"columnKind\":\"unicodeCodePoints\",\n\"results\":[");
}

static void add_uri(struct text *out, const char *path) {
    const bool has_drive =
        char_is_letter(path[0]) && path[1] == ':' && (path[2] == '\\' || path[2] == '/');
    if (has_drive) {
        text_format(out, "file:///%c:", path[0]);
    } else if (path[0] == '/') {
        text_add(out, "file://");
    }
    path += has_drive || strncmp(path, "./", 2) == 0 ? 2 : 0;
    for (; *path; path++) {
        if (char_is_letter(*path) || char_is_digit(*path) || strchr("/-._~", *path)) {
            text_add_char(out, *path);
        } else if (*path == '\\' && has_drive) {
            text_add_char(out, '/');
        } else {
            text_format(out, "%%%02X", (uint8_t)*path);
        }
    }
}

// In a SARIF message, braces mark arguments and "[text](target)" is a link.
static void add_message(struct reporting *reporting, const struct finding *finding) {
    struct sarif_state *state = reporting->state;
    struct text *plain = report_scratch(reporting);
    report_write_message(finding, plain);
    text_clear(&state->message);
    for (const char *at = text_string(plain); *at; at++) {
        text_add_char(&state->message, *at);
        if (*at == '{' || *at == '}') {
            text_add_char(&state->message, *at);
        } else if (*at == ']' && at[1] == '(') {
            text_add_char(&state->message, ' ');
        }
    }
    unicode_add_json(&reporting->out, text_string(&state->message));
    reporting->out.failed |= state->message.failed;
}

static void add_location(const struct diagnostic *diagnostic, struct text *out) {
    text_add(out, ",\"locations\":[{\"physicalLocation\":{\"artifactLocation\":{\"uri\":\"");
    add_uri(out, diagnostic->file);
    text_add(out, "\"}");
    if (diagnostic->place.line) {
        text_format(out, ",\"region\":{\"startLine\":%" PRIu32, diagnostic->place.line);
        if (diagnostic->place.column) {
            text_format(out, ",\"startColumn\":%" PRIu32, diagnostic->place.column);
        }
        text_add_char(out, '}');
    }
    text_add_char(out, '}');
    if (diagnostic->id) {
        text_add(out, ",\"logicalLocations\":[{\"kind\":\"object\",\"name\":");
        unicode_add_json(out, diagnostic->id);
        text_add(out, "}]");
    }
    text_add(out, "}]");
}

static bool add(struct reporting *reporting, const struct subject *subject) {
    struct sarif_state *state = reporting->state;
    struct text *out = &reporting->out;
    for (size_t i = 0; i < subject->finding_count; i++) {
        const struct diagnostic *diagnostic = &subject->findings[i].diagnostic;
        text_add(out, state->has_result ? ",\n{\"ruleId\":" : "\n{\"ruleId\":");
        state->has_result = true;
        unicode_add_json(out, diagnostic->rule);
        text_format(
            out, ",\"level\":\"%s\",\"message\":{\"text\":", severity_name(diagnostic->severity));
        add_message(reporting, &subject->findings[i]);
        text_add_char(out, '}');
        if (diagnostic->file) {
            add_location(diagnostic, out);
        }
        text_add_char(out, '}');
    }
    return true;
}

static bool end(struct reporting *reporting) {
    struct sarif_state *state = reporting->state;
    text_free(&state->message);
    text_format(&reporting->out, "\n],\n\"invocations\":[{\"executionSuccessful\":%s}]\n}]}\n",
                reporting->incomplete ? "false" : "true");
    return true;
}

const struct report SARIF_REPORT = {
    .name = "sarif",
    .state_size = sizeof(struct sarif_state),
    .begin = begin,
    .add = add,
    .end = end,
};
