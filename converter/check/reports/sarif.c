// SARIF 2.1.0, which code-scanning services and editors read.
#include "config.h"
#include "converter/check/reports/report.h"
#include "converter/check/rules.h"
#include "formats/escape.h"

#include <inttypes.h>

static void begin(struct reporting *reporting) {
    struct buffer *out = &reporting->out;
    buffer_add(out, "{\"$schema\":\"https://json.schemastore.org/sarif-2.1.0.json\","
                    "\"version\":\"2.1.0\",\"runs\":[{\n"
                    "\"tool\":{\"driver\":{\"name\":\"rexsolus\",\"version\":\"" REXSOLUS_VERSION
                    "\",\"rules\":[\n");
    for (enum rule_id id = 0; id < RULE_COUNT; id++) {
        const struct rule *rule = &RULES[id];
        buffer_format(out, "{\"id\":\"%s\",\"shortDescription\":{\"text\":", rule->name);
        escape_add_json(out, rule->summary);
        buffer_format(out, "},\"defaultConfiguration\":{\"level\":\"%s\"}}%s\n",
                      severity_name(rule->severity), id + 1 < RULE_COUNT ? "," : "");
    }
    buffer_add(out, "]}},\n\"columnKind\":\"unicodeCodePoints\",\n\"results\":[");
}

static void add_uri(struct buffer *out, const char *path) {
    const bool has_drive =
        char_is_letter(path[0]) && path[1] == ':' && (path[2] == '\\' || path[2] == '/');
    if (has_drive) {
        buffer_format(out, "file:///%c:", path[0]);
    } else if (path[0] == '/') {
        buffer_add(out, "file://");
    }
    path += has_drive || strncmp(path, "./", 2) == 0 ? 2 : 0;
    for (; *path; path++) {
        if (char_is_letter(*path) || char_is_digit(*path) || strchr("/-._~", *path)) {
            buffer_add_char(out, *path);
        } else if (*path == '\\' && has_drive) {
            buffer_add_char(out, '/');
        } else {
            buffer_format(out, "%%%02X", (uint8_t)*path);
        }
    }
}

// In a SARIF message, braces mark arguments and "[text](target)" is a link.
static void add_message(struct reporting *reporting, const struct finding *finding) {
    struct buffer *plain = report_scratch(reporting);
    report_write_message(finding, plain);
    struct buffer message = {0};
    for (const char *at = buffer_string(plain); *at; at++) {
        buffer_add_char(&message, *at);
        if (*at == '{' || *at == '}') {
            buffer_add_char(&message, *at);
        } else if (*at == ']' && at[1] == '(') {
            buffer_add_char(&message, ' ');
        }
    }
    escape_add_json(&reporting->out, buffer_string(&message));
    reporting->out.failed |= message.failed;
    buffer_free(&message);
}

static void add_location(const struct diagnostic *diagnostic, struct buffer *out) {
    buffer_add(out, ",\"locations\":[{\"physicalLocation\":{\"artifactLocation\":{\"uri\":\"");
    add_uri(out, diagnostic->file);
    buffer_add(out, "\"}");
    if (diagnostic->place.line) {
        buffer_format(out, ",\"region\":{\"startLine\":%" PRIu32, diagnostic->place.line);
        if (diagnostic->place.column) {
            buffer_format(out, ",\"startColumn\":%" PRIu32, diagnostic->place.column);
        }
        buffer_add_char(out, '}');
    }
    buffer_add_char(out, '}');
    if (diagnostic->id) {
        buffer_add(out, ",\"logicalLocations\":[{\"kind\":\"object\",\"name\":");
        escape_add_json(out, diagnostic->id);
        buffer_add(out, "}]");
    }
    buffer_add(out, "}]");
}

static void add_finding(struct reporting *reporting, const struct finding *finding) {
    bool *has_result = reporting->state;
    struct buffer *out = &reporting->out;
    const struct diagnostic *diagnostic = &finding->diagnostic;
    buffer_add(out, *has_result ? ",\n{\"ruleId\":" : "\n{\"ruleId\":");
    *has_result = true;
    escape_add_json(out, diagnostic->rule);
    buffer_format(out,
                  ",\"level\":\"%s\",\"message\":{\"text\":", severity_name(diagnostic->severity));
    add_message(reporting, finding);
    buffer_add_char(out, '}');
    if (diagnostic->file) {
        add_location(diagnostic, out);
    }
    buffer_add_char(out, '}');
}

static bool end(struct reporting *reporting) {
    buffer_format(&reporting->out, "\n],\n\"invocations\":[{\"executionSuccessful\":%s}]\n}]}\n",
                  reporting->incomplete ? "false" : "true");
    return true;
}

const struct report SARIF_REPORT = {
    .name = "sarif",
    .state_size = sizeof(bool),
    .begin = begin,
    .add_finding = add_finding,
    .end = end,
};
