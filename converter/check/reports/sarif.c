// SARIF 2.1.0, which code-scanning services and editors read. It keeps to what GitHub demands
// beyond the standard.
#include "config.h"
#include "converter/check/reports/report.h"
#include "converter/check/rules.h"
#include "formats/escape.h"
#include "puzzles/base/hash.h"
#include "puzzles/base/rng.h"
#include "puzzles/base/utf8.h"

#include <inttypes.h>

enum { MOST_RESULTS = 25 * 1000 }; // GitHub rejects a run with more.

struct sarif_state {
    uint64_t results;
    uint64_t left_out;
    struct hash_set fingerprints;
    struct buffer notifications; // Findings with no file, which cannot be results.
};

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
        struct buffer *full = report_scratch(reporting);
        buffer_format(full, "%s %s", rule->summary, rule->remedy);
        buffer_add(out, "},\"fullDescription\":{\"text\":");
        escape_add_json(out, buffer_string(full));
        buffer_add(out, "},\"help\":{\"text\":");
        escape_add_json(out, rule->remedy);
        buffer_format(out, "},\"defaultConfiguration\":{\"level\":\"%s\"}}%s\n",
                      severity_name(rule->severity), id + 1 < RULE_COUNT ? "," : "");
    }
    // What precedes the last slash is the category. One upload replaces the last of its category.
    buffer_add(out, "]}},\n\"automationDetails\":{\"id\":\"rexsolus/");
    if (reporting->shards > 1) {
        buffer_format(out, "shard-%" PRIu64 "-of-%" PRIu64 "/", reporting->shard + 1,
                      reporting->shards);
    }
    buffer_add(out, "\"},\n\"columnKind\":\"unicodeCodePoints\",\n\"results\":[");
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
static void add_message(struct reporting *reporting, const struct finding *finding,
                        struct buffer *out) {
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
    buffer_format(out, "\"level\":\"%s\",\"message\":{\"text\":",
                  severity_name(finding->diagnostic.severity));
    escape_add_json(out, buffer_string(&message));
    buffer_add_char(out, '}');
    reporting->out.failed |= message.failed;
    buffer_free(&message);
}

// A region runs to the end of its line. A file with no lines gets its start.
static void add_location(struct reporting *reporting, const struct diagnostic *diagnostic) {
    struct buffer *out = &reporting->out;
    const struct place place = diagnostic->place;
    const uint32_t line = place.line ? place.line : 1;
    const uint32_t column = place.column ? place.column : 1;
    const char *text = source_lines_get(&reporting->source_lines, diagnostic->file, place.line);
    const uint32_t end = text ? utf8_column(text, text + strlen(text)) : 0;
    buffer_add(out, ",\"locations\":[{\"physicalLocation\":{\"artifactLocation\":{\"uri\":\"");
    add_uri(out, diagnostic->file);
    buffer_format(out,
                  "\"},\"region\":{\"startLine\":%" PRIu32 ",\"startColumn\":%" PRIu32
                  ",\"endLine\":%" PRIu32 ",\"endColumn\":%" PRIu32 "}}",
                  line, column, line, end > column ? end : column + 1);
    if (diagnostic->id) {
        buffer_add(out, ",\"logicalLocations\":[{\"kind\":\"object\",\"name\":");
        escape_add_json(out, diagnostic->id);
        buffer_add(out, "}]");
    }
    buffer_add(out, "}]");
}

// GitHub follows an alert from commit to commit by this key. Equal ones are told apart by a count.
static void add_fingerprint(struct reporting *reporting, const struct finding *finding) {
    struct sarif_state *state = reporting->state;
    const uint64_t hash = rng_mix(finding->fingerprint + fnv_text(finding->diagnostic.rule));
    const uint64_t in_file = hash_text(hash, finding->diagnostic.file);
    uint64_t count = 0;
    enum hash_set_result result;
    do {
        result = hash_set_add(&state->fingerprints, rng_mix(in_file + ++count));
    } while (result == HASH_PRESENT);
    reporting->out.failed |= result == HASH_NO_MEMORY;
    buffer_format(&reporting->out,
                  ",\"partialFingerprints\":{\"primaryLocationLineHash\":\"%016" PRIx64 ":%" PRIu64
                  "\"}",
                  hash, count);
}

static struct buffer *begin_notification(struct sarif_state *state) {
    buffer_add(&state->notifications, state->notifications.length > 0 ? ",\n{" : "\n{");
    return &state->notifications;
}

static void add_finding(struct reporting *reporting, const struct finding *finding) {
    struct sarif_state *state = reporting->state;
    struct buffer *out = &reporting->out;
    const struct diagnostic *diagnostic = &finding->diagnostic;
    if (!diagnostic->file) {
        add_message(reporting, finding, begin_notification(state));
        buffer_add_char(&state->notifications, '}');
    } else if (state->results == MOST_RESULTS) {
        state->left_out++;
    } else {
        buffer_add(out, state->results++ > 0 ? ",\n{\"ruleId\":" : "\n{\"ruleId\":");
        escape_add_json(out, diagnostic->rule);
        buffer_add_char(out, ',');
        add_message(reporting, finding, out);
        add_location(reporting, diagnostic);
        add_fingerprint(reporting, finding);
        buffer_add_char(out, '}');
    }
}

static bool end(struct reporting *reporting) {
    struct sarif_state *state = reporting->state;
    if (state->left_out > 0) {
        char message[200];
        snprintf(message, sizeof message,
                 "%" PRIu64 " more findings are left out, as GitHub takes %d at most; split the "
                 "run with --shard, or use --format json",
                 state->left_out, MOST_RESULTS);
        const struct finding notice = {
            .diagnostic = {.severity = SEVERITY_WARNING, .message = message}};
        add_finding(reporting, &notice);
        diagnostic_print(NULL, &notice.diagnostic);
    }
    buffer_format(&reporting->out,
                  "\n],\n\"invocations\":[{\"executionSuccessful\":%s,"
                  "\"toolExecutionNotifications\":[%s]}]\n}]}\n",
                  reporting->incomplete ? "false" : "true", buffer_string(&state->notifications));
    reporting->out.failed |= state->notifications.failed;
    buffer_free(&state->notifications);
    hash_set_free(&state->fingerprints);
    return true;
}

const struct report SARIF_REPORT = {
    .name = "sarif",
    .quotes_lines = true,
    .needs_fingerprints = true,
    .state_size = sizeof(struct sarif_state),
    .begin = begin,
    .add_finding = add_finding,
    .end = end,
};
