// Stands between the rules and the report.
#include "converter/check/findings.h"

#include "puzzles/base/hash.h"

#include <inttypes.h>
#include <stdio.h>

static bool is_known(struct findings *findings, const struct finding *finding, enum rule_id rule,
                     uint64_t file_key, const char *original_file, uint64_t number_in_file) {
    if (!findings->baseline || finding->diagnostic.severity == SEVERITY_NOTE ||
        rule == CHECK_STALE_BASELINE) {
        return false;
    }
    const bool taken = baseline_take(findings->baseline, file_key, rule, finding->fingerprint);
    if (findings->writes_baseline) {
        // An id that counts through all the inputs would change with each puzzle added before it.
        struct diagnostic named = finding->diagnostic;
        char id[24];
        snprintf(id, sizeof id, "%" PRIu64, number_in_file);
        named.id = number_in_file ? id : named.id;
        baseline_add(findings->baseline, &named, rule, finding->fingerprint, original_file);
    } else if (!taken) {
        return false;
    }
    findings->reporting.known++;
    return true;
}

static void begin_report(struct findings *findings) {
    if (!findings->begun && findings->report->begin) {
        findings->report->begin(&findings->reporting);
    }
    findings->begun = true;
}

static bool report_entry(struct findings *findings, struct checked_puzzle *checked) {
    const struct report *report = findings->report;
    struct reporting *reporting = &findings->reporting;
    if (checked->finding_count == 0 && !report->lists_passing_puzzles) {
        return true;
    }
    const enum severity failing = reporting->strict ? SEVERITY_WARNING : SEVERITY_ERROR;
    for (size_t i = 0; i < checked->finding_count; i++) {
        const enum severity severity = checked->findings[i].diagnostic.severity;
        reporting->findings[severity]++;
        checked->fails = checked->fails || severity >= failing;
    }
    reporting->entries++;
    reporting->failed_entries += checked->fails;
    begin_report(findings);
    for (size_t i = 0; !findings->only_counts && report->add_finding && i < checked->finding_count;
         i++) {
        report->add_finding(reporting, &checked->findings[i]);
    }
    return !report->add_puzzle || report->add_puzzle(reporting, checked);
}

static bool needs_fingerprints(const struct findings *findings) {
    return findings->baseline || findings->report->needs_fingerprints;
}

// The other file that holds what the puzzle repeats, or NULL.
static const char *original_file_of(const struct puzzle *puzzle, const struct rule_input *input,
                                    enum rule_id rule) {
    const char *file =
        input->earlier[rule == CHECK_DUPLICATE_ID ? DUPLICATE_ID : DUPLICATE_BOARD].file;
    return (rules_of_repeats() & rule_bit(rule)) && file != puzzle->file ? file : NULL;
}

bool findings_add_puzzle(struct findings *findings, const struct puzzle *puzzle, uint64_t file_key,
                         const struct rule_input *input, const struct rule_output *output) {
    findings->reporting.puzzles++;
    if (output->count == 0 && !findings->report->lists_passing_puzzles) {
        return true;
    }
    const char *strings = output->strings.bytes;
    struct finding news[LENGTH(output->violations)];
    struct checked_puzzle checked = {
        .file = puzzle->file,
        .id = puzzle->id,
        .title = fields_value(&puzzle->fields, FIELD_TITLE),
        .place = puzzle->place,
        .findings = news,
    };
    struct finding *with_suggestions = NULL;
    for (size_t i = 0; i < output->count; i++) {
        const struct violation *violation = &output->violations[i];
        const struct rule *rule = &RULES[violation->rule];
        struct finding *finding = &news[checked.finding_count];
        *finding = (struct finding){
            .diagnostic = {puzzle->file, violation->place, puzzle->id, rule->severity, rule->name,
                           strings + violation->message},
            .fingerprint =
                needs_fingerprints(findings) ? baseline_fingerprint(violation->rule, puzzle) : 0};
        if (!is_known(findings, finding, violation->rule, file_key,
                      original_file_of(puzzle, input, violation->rule), input->number_in_file)) {
            findings->statistics.counts[violation->rule][rule->severity]++;
            checked.finding_count++;
            with_suggestions =
                output->suggested_for & rule_bit(violation->rule) ? finding : with_suggestions;
        }
    }
    struct suggestion suggestions[REPAIRS_MOST];
    for (size_t i = 0; with_suggestions && i < output->suggestion_count; i++) {
        const struct suggestion_offsets *at = &output->suggestions[i];
        suggestions[with_suggestions->suggestion_count++] = (struct suggestion){
            strings + at->edit, strings + at->board, strings + at->targets, strings + at->solution};
        with_suggestions->suggestions = suggestions;
    }
    return report_entry(findings, &checked);
}

// With no puzzle to go by, it is that of the line's text without its spaces, or else of the
// message.
static uint64_t fingerprint_of_line(struct findings *findings,
                                    const struct diagnostic *diagnostic) {
    const char *line = source_lines_get(&findings->reporting.source_lines, diagnostic->file,
                                        diagnostic->place.line);
    uint64_t hash = FNV_START;
    for (const char *at = line ? line : diagnostic->message; *at; at++) {
        hash = char_is_space(*at) ? hash : fnv_byte(hash, *at);
    }
    return hash;
}

bool findings_add_diagnostic(struct findings *findings, const struct diagnostic *diagnostic) {
    struct finding finding = {.diagnostic = *diagnostic};
    finding.diagnostic.rule = diagnostic->rule ? diagnostic->rule : RULE_SYNTAX;
    enum rule_id rule = CHECK_SYNTAX;
    const bool is_listed = rules_find(finding.diagnostic.rule, &rule, &(struct error){0});
    finding.fingerprint =
        needs_fingerprints(findings) ? fingerprint_of_line(findings, diagnostic) : 0;
    const uint64_t file_key = findings->baseline && rule != CHECK_STALE_BASELINE
                                  ? baseline_file_key(findings->baseline, diagnostic->file)
                                  : 0;
    if (is_listed && is_known(findings, &finding, rule, file_key, NULL, 0)) {
        return true;
    }
    if (is_listed) {
        findings->statistics.counts[rule][diagnostic->severity]++;
    }
    struct checked_puzzle checked = {
        .file = diagnostic->file,
        .id = diagnostic->id,
        .place = diagnostic->place,
        .findings = &finding,
        .finding_count = 1,
    };
    return report_entry(findings, &checked);
}

bool findings_end(struct findings *findings) {
    struct reporting *reporting = &findings->reporting;
    begin_report(findings);
    if (findings->only_counts) {
        statistics_write(findings->statistics, findings->report == &JSON_REPORT, &reporting->out);
    }
    const bool ended = !findings->report->end || findings->report->end(reporting);
    reporting->out.failed |= reporting->scratch.failed;
    return ended;
}
