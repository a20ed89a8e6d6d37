// rexsolus check: applies every rule to every puzzle, and hands the findings to a report.
#include "converter/check/reports/report.h"
#include "converter/check/rules.h"
#include "converter/cli/batch.h"

#include <stdlib.h>

enum {
    DEFAULT_SUGGESTIONS = 3,
    // A board with no solution or hints to go by needs a search for each edit, and the result is a
    // weak guess. Only so many get one, so that sifting random boards stays fast.
    BARE_BOARDS_REPAIRED = 1000,
};

struct case_file {
    struct briefing briefing;
    struct outcome outcome;
};

struct checking {
    const struct report *report;
    rule_set ignored;
    size_t suggestions;
    bool per_file;

    struct inputs inputs;
    struct duplicates seen;
    uint64_t puzzles_read; // Those of other shards too.
    rule_set pack_ignored;
    bool pack_ignore_read;
    bool pack_entered;
    struct arena arena;

    struct reporting reporting;
    bool begun;
};

static bool run_out_of_memory(struct checking *checking) {
    command_fail(NO_MEMORY);
    checking->reporting.incomplete = true;
    return false;
}

static void begin_input(void *context, const struct loader *loader) {
    struct checking *checking = context;
    checking->pack_ignored = 0;
    checking->pack_ignore_read = false;
    checking->pack_entered = false;
    if (checking->per_file) {
        duplicates_free(&checking->seen);
    }
    if (checking->report->quotes_lines) {
        source_lines_keep(&checking->reporting.source_lines, loader->file, loader->source);
    }
}

static bool read_pack_ignore(struct checking *checking, struct briefing *briefing) {
    const struct field *field = fields_find(&checking->inputs.loader.file_header, FIELD_IGNORE);
    struct error error;
    checking->pack_ignore_read = field != NULL;
    if (!field || rules_read(field->value, &checking->pack_ignored, &error)) {
        return true;
    }
    struct error *kept = arena_alloc(&checking->arena, sizeof *kept);
    if (kept) {
        *kept = error;
        kept->place = field->place;
    }
    briefing->pack_problem = kept;
    return kept != NULL;
}

static bool brief(void *context, const struct puzzle *puzzle, void *result) {
    struct checking *checking = context;
    struct briefing *briefing = &((struct case_file *)result)->briefing;
    const rule_set repeats = rule_bit(CHECK_DUPLICATE_ID) | rule_bit(CHECK_DUPLICATE_PUZZLE);
    briefing->pack_problem = NULL;
    if (!checking->pack_entered) {
        duplicates_enter_pack(&checking->seen,
                              fields_value(&checking->inputs.loader.file_header, FIELD_TITLE));
        checking->pack_entered = true;
    }
    if ((!checking->pack_ignore_read && !read_pack_ignore(checking, briefing)) ||
        ((checking->ignored & repeats) != repeats &&
         !duplicates_add(&checking->seen, puzzle, briefing->earlier))) {
        return run_out_of_memory(checking);
    }
    briefing->ignored = checking->ignored | checking->pack_ignored;
    briefing->suggestions = checking->suggestions;
    briefing->repair_if_bare = ++checking->puzzles_read <= BARE_BOARDS_REPAIRED;
    return true;
}

static void examine(const void *context, struct search *search, const struct puzzle *puzzle,
                    void *result) {
    struct case_file *file = result;
    (void)context;
    rules_apply(search, puzzle, &file->briefing, &file->outcome);
}

static void release_case(void *result) {
    buffer_free(&((struct case_file *)result)->outcome.words);
}

static void begin_report(struct checking *checking) {
    if (!checking->begun && checking->report->begin) {
        checking->report->begin(&checking->reporting);
    }
    checking->begun = true;
}

static bool report_subject(struct checking *checking, struct checked_puzzle *subject) {
    struct reporting *reporting = &checking->reporting;
    const enum severity failing = reporting->strict ? SEVERITY_WARNING : SEVERITY_ERROR;
    for (size_t i = 0; i < subject->finding_count; i++) {
        const enum severity severity = subject->findings[i].diagnostic.severity;
        reporting->findings[severity]++;
        subject->fails = subject->fails || severity >= failing;
    }
    reporting->subjects++;
    reporting->failed_subjects += subject->fails;
    begin_report(checking);
    return checking->report->add(reporting, subject);
}

static bool report_puzzle(struct checking *checking, const struct puzzle *puzzle,
                          const struct outcome *outcome) {
    const char *words = outcome->words.bytes;
    struct finding findings[LENGTH(outcome->breaches)];
    struct finding *last_slip = NULL;
    for (size_t i = 0; i < outcome->count; i++) {
        const struct breach *breach = &outcome->breaches[i];
        const struct rule *rule = &RULES[breach->rule];
        findings[i] =
            (struct finding){.diagnostic = {puzzle->file, breach->place, puzzle->id, rule->severity,
                                            rule->name, words + breach->message}};
        last_slip = rule->hints_at_slip ? &findings[i] : last_slip;
    }
    struct suggestion suggestions[REPAIRS_MOST];
    for (size_t i = 0; last_slip && i < outcome->suggestion_count; i++) {
        const struct remedy *remedy = &outcome->suggestions[i];
        suggestions[last_slip->suggestion_count++] = (struct suggestion){
            words + remedy->edit, words + remedy->board, words + remedy->targets};
        last_slip->suggestions = suggestions;
    }
    struct checked_puzzle subject = {
        .file = puzzle->file,
        .id = puzzle->id,
        .title = fields_value(&puzzle->fields, FIELD_TITLE),
        .place = puzzle->place,
        .findings = findings,
        .finding_count = outcome->count,
    };
    return report_subject(checking, &subject);
}

static bool take_outcome(void *context, const struct puzzle *puzzle, void *result) {
    struct checking *checking = context;
    const struct outcome *outcome = &((struct case_file *)result)->outcome;
    if (outcome->out_of_memory) {
        return run_out_of_memory(checking);
    }
    checking->reporting.puzzles++;
    return (outcome->count == 0 && !checking->report->lists_sound_puzzles) ||
           report_puzzle(checking, puzzle, outcome);
}

static void take_diagnostic(void *context, const struct diagnostic *diagnostic) {
    struct checking *checking = context;
    if (diagnostic->severity == SEVERITY_FAILURE) {
        diagnostic_print(NULL, diagnostic);
        checking->reporting.incomplete = true;
        return;
    }
    struct finding finding = {.diagnostic = *diagnostic};
    finding.diagnostic.rule = diagnostic->rule ? diagnostic->rule : RULE_SYNTAX;
    struct checked_puzzle subject = {
        .file = diagnostic->file,
        .id = diagnostic->id,
        .place = diagnostic->place,
        .findings = &finding,
        .finding_count = 1,
    };
    report_subject(checking, &subject); // A report that has failed says so again at its end.
}

static enum exit_status list_rules(void) {
    struct buffer out = {0};
    for (enum rule_id rule = 0; rule < RULE_COUNT; rule++) {
        buffer_format(&out, "%-17s %-8s %s\n", RULES[rule].name,
                      severity_name(RULES[rule].severity), RULES[rule].summary);
    }
    const bool printed = command_print(&out);
    buffer_free(&out);
    return printed ? EXIT_FINE : EXIT_CANNOT_RUN;
}

static bool read_options(const struct arguments *arguments, struct checking *checking) {
    const char *format = arguments_text(arguments, "format");
    int64_t suggestions = DEFAULT_SUGGESTIONS;
    checking->report = format ? report_named(format) : &TEXT_REPORT;
    if (!checking->report ||
        !arguments_number(arguments, "suggest", 0, REPAIRS_MOST, &suggestions)) {
        return false;
    }
    checking->suggestions = (size_t)suggestions;
    checking->per_file = arguments_has(arguments, "per-file");
    checking->reporting.strict = arguments_has(arguments, "strict");
    checking->ignored = arguments_has(arguments, "unique") ? 0 : rule_bit(CHECK_NOT_UNIQUE);
    size_t cursor = 0;
    for (const char *list; (list = arguments_next(arguments, "ignore", &cursor)) != NULL;) {
        struct error error;
        if (!rules_read(list, &checking->ignored, &error)) {
            command_fail("--ignore: %s", error.message);
            return false;
        }
    }
    return true;
}

static enum exit_status check_inputs(const struct arguments *arguments, struct checking *checking) {
    struct reporting *reporting = &checking->reporting;
    const struct batch_job job = {
        .context = checking,
        .result_size = sizeof(struct case_file),
        .variants_suffice = true,
        .on_input = begin_input,
        .prepare = brief,
        .work = examine,
        .deliver = take_outcome,
        .on_diagnostic = take_diagnostic,
        .release = release_case,
        .out = &reporting->out,
    };
    const enum exit_status status = batch_run(arguments, &job, &checking->inputs);
    if (status == EXIT_CANNOT_RUN && !checking->begun && !reporting->incomplete) {
        return status; // A usage error, which gets no report.
    }
    const bool could_not_run = reporting->incomplete || status == EXIT_CANNOT_RUN;
    // Reading never begins if the variants have faults.
    reporting->incomplete = could_not_run || !checking->inputs.loader.on_puzzle;
    begin_report(checking);
    const bool ended = !checking->report->end || checking->report->end(reporting);
    reporting->out.failed |= reporting->scratch.failed;
    if (!command_print(&reporting->out) || !ended || could_not_run) {
        return EXIT_CANNOT_RUN;
    }
    return reporting->failed_subjects > 0 ? EXIT_FAULTS : status;
}

static enum exit_status run_check(const struct arguments *arguments) {
    struct checking checking = {0};
    if (arguments_has(arguments, "rules")) {
        return list_rules();
    }
    if (!read_options(arguments, &checking)) {
        return EXIT_CANNOT_RUN;
    }
    checking.reporting.state = arena_alloc(&checking.arena, checking.report->state_size + 1);
    if (!checking.reporting.state) {
        return command_fail(NO_MEMORY);
    }
    const enum exit_status status = check_inputs(arguments, &checking);
    source_lines_free(&checking.reporting.source_lines);
    buffer_free(&checking.reporting.out);
    buffer_free(&checking.reporting.scratch);
    duplicates_free(&checking.seen);
    inputs_close(&checking.inputs);
    arena_free(&checking.arena);
    return status;
}

static const struct cli_option OPTIONS[] = {
    {.name = "unique", .help = "also prove that each puzzle has only one solution"},
    {.name = "strict", .help = "fail on warnings too"},
    {.name = "format",
     .choices = "text json github junit sarif tap",
     .value = "REPORT",
     .help = "text, json, github, junit, sarif or tap"},
    {.name = "ignore", .value = "RULE,...", .help = "turn these rules off"},
    {.name = "rules", .help = "list the rules, and check nothing"},
    {.name = "per-file", .help = "look for repeated ids and puzzles only within each file"},
    {.name = "suggest",
     .value = "N",
     .help = "name up to N repairs for a faulty board (default 3)"},
    BATCH_SHARD_OPTION,
};

const struct command CHECK_COMMAND = {
    .name = "check",
    .operands = "IN...",
    .summary = "prove puzzles sound, and report every fault",
    .details = "Proves each puzzle solvable, plays its stored solution, tests its hints and\n"
               "looks for repeats. For a faulty board it names the likeliest slips. A pack or\n"
               "a puzzle can turn rules off with the key 'ignore'.",
    .example = "rexsolus check solitaire --unique --strict",
    .groups = OPTIONS_VARIANTS | OPTIONS_INPUT | OPTIONS_SEARCH,
    .options = OPTIONS,
    .option_count = LENGTH(OPTIONS),
    .run = run_check,
};
