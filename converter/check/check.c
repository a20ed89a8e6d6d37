// rexsolus check: applies every rule to every puzzle, and hands the findings to a report.
#include "converter/check/reports/report.h"
#include "converter/check/rules.h"
#include "converter/cli/batch.h"

enum {
    DEFAULT_SUGGESTIONS = 3,
    // A board with no solution or hints to go by needs a search for each edit, and the result is a
    // weak guess. Only so many get one, so that sifting random boards stays fast.
    REPAIRS_WITHOUT_ANSWERS = 1000,
};

// A puzzle's result block in the batch.
struct check_task {
    struct rule_input input;
    struct rule_output output;
};

struct check_run {
    const struct report *report;
    rule_set ignored;
    size_t suggestions;
    bool per_file;

    struct inputs inputs;
    struct duplicates duplicates;
    uint64_t puzzles_read; // Those of other shards too.
    rule_set pack_ignored;
    bool pack_ignore_read;
    bool pack_entered;
    struct arena arena;

    struct reporting reporting;
    bool begun;
};

static bool run_out_of_memory(struct check_run *check) {
    command_fail(NO_MEMORY);
    check->reporting.incomplete = true;
    return false;
}

static void begin_input(void *context, const struct loader *loader) {
    struct check_run *check = context;
    check->pack_ignored = 0;
    check->pack_ignore_read = false;
    check->pack_entered = false;
    if (check->per_file) {
        duplicates_free(&check->duplicates);
    }
    if (check->report->quotes_lines) {
        source_lines_keep(&check->reporting.source_lines, loader->file, loader->reader);
    }
}

static bool read_pack_ignore(struct check_run *check, struct rule_input *input) {
    const struct field *field = fields_find(&check->inputs.loader.file_header, FIELD_IGNORE);
    struct error error;
    check->pack_ignore_read = field != NULL;
    if (!field || rules_read(field->value, &check->pack_ignored, &error)) {
        return true;
    }
    struct error *kept = arena_alloc(&check->arena, sizeof *kept);
    if (kept) {
        *kept = error;
        kept->place = field->place;
    }
    input->pack_error = kept;
    return kept != NULL;
}

static bool prepare_puzzle(void *context, const struct puzzle *puzzle, void *result) {
    struct check_run *check = context;
    struct rule_input *input = &((struct check_task *)result)->input;
    const rule_set repeats = rule_bit(CHECK_DUPLICATE_ID) | rule_bit(CHECK_DUPLICATE_PUZZLE);
    input->pack_error = NULL;
    if (!check->pack_entered) {
        duplicates_enter_pack(&check->duplicates,
                              fields_value(&check->inputs.loader.file_header, FIELD_TITLE));
        check->pack_entered = true;
    }
    if ((!check->pack_ignore_read && !read_pack_ignore(check, input)) ||
        ((check->ignored & repeats) != repeats &&
         !duplicates_add(&check->duplicates, puzzle, input->earlier))) {
        return run_out_of_memory(check);
    }
    input->ignored = check->ignored | check->pack_ignored;
    input->suggestions = check->suggestions;
    input->repair_without_answers = ++check->puzzles_read <= REPAIRS_WITHOUT_ANSWERS;
    return true;
}

static void check_puzzle(const void *context, struct search *search, const struct puzzle *puzzle,
                         void *result) {
    struct check_task *task = result;
    (void)context;
    rules_apply(search, puzzle, &task->input, &task->output);
}

static void release_task(void *result) {
    buffer_free(&((struct check_task *)result)->output.strings);
}

static void begin_report(struct check_run *check) {
    if (!check->begun && check->report->begin) {
        check->report->begin(&check->reporting);
    }
    check->begun = true;
}

static bool report_entry(struct check_run *check, struct checked_puzzle *checked) {
    struct reporting *reporting = &check->reporting;
    const enum severity failing = reporting->strict ? SEVERITY_WARNING : SEVERITY_ERROR;
    for (size_t i = 0; i < checked->finding_count; i++) {
        const enum severity severity = checked->findings[i].diagnostic.severity;
        reporting->findings[severity]++;
        checked->fails = checked->fails || severity >= failing;
    }
    reporting->entries++;
    reporting->failed_entries += checked->fails;
    begin_report(check);
    for (size_t i = 0; check->report->add_finding && i < checked->finding_count; i++) {
        check->report->add_finding(reporting, &checked->findings[i]);
    }
    return !check->report->add_puzzle || check->report->add_puzzle(reporting, checked);
}

static bool report_puzzle(struct check_run *check, const struct puzzle *puzzle,
                          const struct rule_output *output) {
    const char *strings = output->strings.bytes;
    struct finding findings[LENGTH(output->violations)];
    struct finding *last_typo = NULL;
    for (size_t i = 0; i < output->count; i++) {
        const struct violation *violation = &output->violations[i];
        const struct rule *rule = &RULES[violation->rule];
        findings[i] = (struct finding){.diagnostic = {puzzle->file, violation->place, puzzle->id,
                                                      rule->severity, rule->name,
                                                      strings + violation->message}};
        last_typo = rule->may_be_typo ? &findings[i] : last_typo;
    }
    struct suggestion suggestions[REPAIRS_MOST];
    for (size_t i = 0; last_typo && i < output->suggestion_count; i++) {
        const struct suggestion_offsets *offsets = &output->suggestions[i];
        suggestions[last_typo->suggestion_count++] = (struct suggestion){
            strings + offsets->edit, strings + offsets->board, strings + offsets->targets};
        last_typo->suggestions = suggestions;
    }
    struct checked_puzzle checked = {
        .file = puzzle->file,
        .id = puzzle->id,
        .title = fields_value(&puzzle->fields, FIELD_TITLE),
        .place = puzzle->place,
        .findings = findings,
        .finding_count = output->count,
    };
    return report_entry(check, &checked);
}

static bool deliver_puzzle(void *context, const struct puzzle *puzzle, void *result) {
    struct check_run *check = context;
    const struct rule_output *output = &((struct check_task *)result)->output;
    if (output->out_of_memory) {
        return run_out_of_memory(check);
    }
    check->reporting.puzzles++;
    return (output->count == 0 && !check->report->lists_passing_puzzles) ||
           report_puzzle(check, puzzle, output);
}

static void take_diagnostic(void *context, const struct diagnostic *diagnostic) {
    struct check_run *check = context;
    if (diagnostic->severity == SEVERITY_FAILURE) {
        diagnostic_print(NULL, diagnostic);
        check->reporting.incomplete = true;
        return;
    }
    struct finding finding = {.diagnostic = *diagnostic};
    finding.diagnostic.rule = diagnostic->rule ? diagnostic->rule : RULE_SYNTAX;
    struct checked_puzzle checked = {
        .file = diagnostic->file,
        .id = diagnostic->id,
        .place = diagnostic->place,
        .findings = &finding,
        .finding_count = 1,
    };
    report_entry(check, &checked); // A report that has failed says so again at its end.
}

static enum exit_status list_rules(void) {
    struct buffer out = {0};
    for (enum rule_id rule = 0; rule < RULE_COUNT; rule++) {
        buffer_format(&out, "%-17s %-8s %s\n", RULES[rule].name,
                      severity_name(RULES[rule].severity), RULES[rule].summary);
    }
    return command_print_and_free(&out);
}

static bool read_options(const struct arguments *arguments, struct check_run *check) {
    const char *format = arguments_text(arguments, "format");
    int64_t suggestions = DEFAULT_SUGGESTIONS;
    check->report = format ? report_named(format) : &TEXT_REPORT;
    if (!check->report || !arguments_number(arguments, "suggest", 0, REPAIRS_MOST, &suggestions)) {
        return false;
    }
    check->suggestions = (size_t)suggestions;
    check->per_file = arguments_has(arguments, "per-file");
    check->reporting.strict = arguments_has(arguments, "strict");
    check->ignored = arguments_has(arguments, "unique") ? 0 : rule_bit(CHECK_NOT_UNIQUE);
    size_t cursor = 0;
    for (const char *list; (list = arguments_next(arguments, "ignore", &cursor)) != NULL;) {
        struct error error;
        if (!rules_read(list, &check->ignored, &error)) {
            command_fail("--ignore: %s", error.message);
            return false;
        }
    }
    return true;
}

static enum exit_status check_inputs(const struct arguments *arguments, struct check_run *check) {
    struct reporting *reporting = &check->reporting;
    const struct batch_job job = {
        .context = check,
        .result_size = sizeof(struct check_task),
        .variants_suffice = true,
        .on_input = begin_input,
        .prepare = prepare_puzzle,
        .work = check_puzzle,
        .deliver = deliver_puzzle,
        .on_diagnostic = take_diagnostic,
        .release = release_task,
        .out = &reporting->out,
    };
    const enum exit_status status = batch_run(arguments, &job, &check->inputs);
    if (status == EXIT_CANNOT_RUN && !check->begun && !reporting->incomplete) {
        return status; // A usage error, which gets no report.
    }
    const bool could_not_run = reporting->incomplete || status == EXIT_CANNOT_RUN;
    // Reading never begins if the variants have faults.
    reporting->incomplete = could_not_run || !check->inputs.loader.on_puzzle;
    begin_report(check);
    const bool ended = !check->report->end || check->report->end(reporting);
    reporting->out.failed |= reporting->scratch.failed;
    if (!command_print(&reporting->out) || !ended || could_not_run) {
        return EXIT_CANNOT_RUN;
    }
    return reporting->failed_entries > 0 ? EXIT_FAULTS : status;
}

static enum exit_status run_check(const struct arguments *arguments) {
    struct check_run check = {0};
    if (arguments_has(arguments, "rules")) {
        return list_rules();
    }
    if (!read_options(arguments, &check)) {
        return EXIT_CANNOT_RUN;
    }
    check.reporting.state = arena_alloc(&check.arena, check.report->state_size + 1);
    if (!check.reporting.state) {
        return command_fail(NO_MEMORY);
    }
    const enum exit_status status = check_inputs(arguments, &check);
    source_lines_free(&check.reporting.source_lines);
    buffer_free(&check.reporting.out);
    buffer_free(&check.reporting.scratch);
    duplicates_free(&check.duplicates);
    inputs_close(&check.inputs);
    arena_free(&check.arena);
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
