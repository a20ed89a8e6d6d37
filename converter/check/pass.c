// Gives each puzzle what the rules need to know of those before it, runs the rules on every core,
// and at the end finds the `ignore` keys and baseline entries that were of no use.
#include "converter/check/pass.h"

#include "converter/check/suggest.h"

#include <stdlib.h>

static const struct report SILENT_REPORT = {.name = "none"};

// The `ignore` key of one input.
struct pack_ignore {
    const char *file;
    struct place place;
    rule_set rules;
    rule_set doubted; // Those that no puzzle so far has needed.
    struct error error;
    struct pack_ignore *next;
};

// A puzzle's result block in the batch.
struct check_task {
    struct rule_input input;
    uint64_t index; // Among the run's readable puzzles, from 1.
    uint64_t file_key;
    struct pack_ignore *pack; // Or NULL.
    struct rule_output output;
    struct correction *correction; // Made when first needed.
};

struct check_run {
    struct check_options options;
    struct fixes *fixes;
    struct baseline baseline;
    rule_set judged;  // The rules whose findings this run is sure to see.
    char padding[64]; // Keeps what workers read in another cache line than what changes.

    struct inputs inputs;
    struct duplicates duplicates;
    uint64_t puzzles_read; // Those of other shards too.
    uint64_t file_key;
    bool pack_entered;
    uint64_t first_number;    // Of the input's first puzzle.
    struct pack_ignore *pack; // Of the input being read, or NULL.
    struct pack_ignore *packs;
    struct pack_ignore **packs_end;
    bool input_has_errors;
    struct arena arena;
    struct findings findings;
};

static bool run_out_of_memory(struct check_run *check) {
    command_fail(NO_MEMORY);
    check->findings.reporting.incomplete = true;
    return false;
}

static void begin_input(void *context, const struct loader *loader) {
    struct check_run *check = context;
    check->pack = NULL;
    check->pack_entered = check->input_has_errors = false;
    if (check->options.per_file) {
        duplicates_free(&check->duplicates);
    }
    if (check->options.baseline) {
        check->file_key = baseline_file_key(&check->baseline, loader->file);
    }
    if (check->findings.report->quotes_lines || check->options.baseline) {
        check->findings.reporting.source_lines.encoding = loader->encoding;
        source_lines_keep(&check->findings.reporting.source_lines, loader->file, loader->reader);
    }
}

// The key may come after the first puzzles, so it is looked for until it is found.
static bool read_pack_ignore(struct check_run *check, struct rule_input *input) {
    const struct loader *loader = &check->inputs.loader;
    const struct field *field = fields_find(&loader->file_header, FIELD_IGNORE);
    struct pack_ignore *pack = field ? arena_alloc(&check->arena, sizeof *pack) : NULL;
    if (!pack) {
        return !field;
    }
    *pack = (struct pack_ignore){.file = loader->file, .place = field->place};
    if (!rules_read(field->value, &pack->rules, &pack->error)) {
        pack->error.place = field->place;
        input->pack_error = &pack->error;
    }
    // Only a run that sees all of a pack's puzzles can tell that none needs the key.
    const bool sees_all =
        check->options.shard.count == 1 && !loader->only_id && !check->input_has_errors;
    const bool is_off = (pack->rules | check->options.ignored) & rule_bit(CHECK_STALE_IGNORE);
    pack->doubted = sees_all && !is_off && !check->fixes ? pack->rules & check->judged : 0;
    check->pack = *check->packs_end = pack;
    check->packs_end = &pack->next;
    return true;
}

static bool prepare_puzzle(void *context, const struct puzzle *puzzle, void *result) {
    struct check_run *check = context;
    struct check_task *task = result;
    struct rule_input *input = &task->input;
    const struct check_options *options = &check->options;
    input->pack_error = NULL;
    if (!check->pack_entered) {
        duplicates_enter_pack(&check->duplicates,
                              fields_value(&check->inputs.loader.file_header, FIELD_TITLE));
        check->pack_entered = true;
        check->first_number = puzzle->number;
    }
    if ((!check->pack && !read_pack_ignore(check, input)) ||
        ((rules_of_repeats() & ~options->ignored) &&
         !duplicates_add(&check->duplicates, puzzle, input->earlier))) {
        return run_out_of_memory(check);
    }
    if (options->shard.count > 1 && check->baseline.count > 0) {
        baseline_assign(&check->baseline, check->file_key, puzzle,
                        shard_has(options->shard, puzzle->number));
    }
    input->ignored = options->ignored | (check->pack ? check->pack->rules : 0);
    input->judged = check->judged;
    const bool id_is_counted = check->inputs.loader.counted == puzzle->number;
    input->number_in_file = id_is_counted ? puzzle->number - check->first_number + 1 : 0;
    input->pack_doubted = check->pack ? check->pack->doubted : 0;
    task->pack = check->pack;
    task->file_key = check->file_key;
    task->index = ++check->puzzles_read;
    return true;
}

// A reader's warning can be turned off for the run or for a pack.
static bool admit_diagnostic(void *context, const struct diagnostic *diagnostic) {
    struct check_run *check = context;
    if (diagnostic->severity >= SEVERITY_ERROR) {
        check->input_has_errors = true;
        if (check->pack) {
            check->pack->doubted = 0;
        }
        return true;
    }
    const char *pack_rules = fields_value(&check->inputs.loader.file_header, FIELD_IGNORE);
    rule_set ignored = check->options.ignored;
    enum rule_id rule = CHECK_SYNTAX;
    struct error error;
    rules_read(pack_rules ? pack_rules : "", &ignored, &error);
    return !diagnostic->rule || !rules_find(diagnostic->rule, &rule, &error) ||
           !(ignored & rule_bit(rule));
}

// The broken rules that the baseline does not know of.
static rule_set new_faults(const struct check_run *check, const struct puzzle *puzzle,
                           const struct check_task *task) {
    rule_set broken = task->output.broken;
    for (enum rule_id rule = 0; rule < RULE_COUNT; rule++) {
        if ((broken & check->baseline.rules & rule_bit(rule)) &&
            baseline_holds(&check->baseline, task->file_key, rule,
                           baseline_fingerprint(rule, puzzle))) {
            broken &= ~rule_bit(rule);
        }
    }
    return broken;
}

static void check_puzzle(const void *context, struct search *search, const struct puzzle *puzzle,
                         void *result) {
    const struct check_run *check = context;
    struct check_task *task = result;
    struct rule_output *output = &task->output;
    rules_apply(search, puzzle, &task->input, output);
    if (output->count == 0) {
        return;
    }
    if (!check->fixes) {
        suggest_edits(search, puzzle, task->index, new_faults(check, puzzle, task),
                      check->options.suggestions, output);
        return;
    }
    task->correction = task->correction ? task->correction : calloc(1, sizeof *task->correction);
    if (task->correction) {
        correction_find(search, puzzle, &task->input, output->ignored,
                        new_faults(check, puzzle, task) & ~output->unproved,
                        check->options.named_fixes, task->correction);
    }
    output->out_of_memory |= !task->correction || task->correction->out_of_memory;
}

static void release_task(void *result) {
    struct check_task *task = result;
    buffer_free(&task->output.strings);
    if (task->correction) {
        correction_free(task->correction);
        free(task->correction);
    }
}

static bool deliver_puzzle(void *context, const struct puzzle *puzzle, void *result) {
    struct check_run *check = context;
    const struct check_task *task = result;
    if (task->output.out_of_memory || (check->fixes && task->output.count > 0 &&
                                       !fixes_add(check->fixes, puzzle, task->correction))) {
        return run_out_of_memory(check);
    }
    if (task->pack) {
        task->pack->doubted &= ~task->output.pack_needed;
    }
    return findings_add_puzzle(&check->findings, puzzle, task->file_key, &task->input,
                               &task->output);
}

static void take_diagnostic(void *context, const struct diagnostic *diagnostic) {
    struct check_run *check = context;
    if (diagnostic->severity == SEVERITY_FAILURE) {
        diagnostic_print(NULL, diagnostic);
        check->findings.reporting.incomplete = true;
    } else { // A report that has failed says so again at its end.
        findings_add_diagnostic(&check->findings, diagnostic);
    }
}

static void report_stale(struct check_run *check) {
    const struct check_options *options = &check->options;
    const struct rule *rule = &RULES[CHECK_STALE_IGNORE];
    for (const struct pack_ignore *pack = check->packs; pack; pack = pack->next) {
        struct buffer message = {0};
        if (pack->doubted) {
            rules_write_stale(pack->doubted, "pack", &message);
            take_diagnostic(check,
                            &(struct diagnostic){pack->file, pack->place, NULL, rule->severity,
                                                 rule->name, buffer_string(&message)});
        }
        check->findings.reporting.out.failed |= message.failed;
        buffer_free(&message);
    }
    if (!(options->ignored & rule_bit(CHECK_STALE_BASELINE)) && !check->inputs.loader.only_id) {
        // A reader's finding has no puzzle to show which shard it is for.
        const rule_set of_readers = rule_bit(CHECK_SYNTAX) | rule_bit(CHECK_MISSPELT_KEY) |
                                    rule_bit(CHECK_LEFT_OUT) | rule_bit(CHECK_NO_BOARD) |
                                    rule_bit(CHECK_TWO_COLOURS) | rule_bit(CHECK_BLANK_ROWS) |
                                    rule_bit(CHECK_BAD_IGNORE);
        const rule_set also = options->shard.count == 1 ? of_readers & ~options->ignored : 0;
        const struct baseline_scope scope = {(rules_with_proof() & ~options->ignored) | also,
                                             !options->per_file};
        baseline_report_stale(&check->baseline, scope, options->shard.index == 0, take_diagnostic,
                              check);
    }
    check->findings.reporting.out.failed |= baseline_lacked_memory(&check->baseline);
}

// Tables that would spoil the report go to standard error.
static void print_statistics_aside(const struct check_run *check) {
    struct buffer table = {0};
    statistics_write(check->findings.statistics, false, &table);
    fputs(buffer_string(&table), stderr);
    buffer_free(&table);
}

static enum exit_status check_inputs(const struct arguments *arguments, struct check_run *check) {
    struct findings *findings = &check->findings;
    struct reporting *reporting = &findings->reporting;
    const struct batch_job job = {
        .context = check,
        .result_size = sizeof(struct check_task),
        .variants_suffice = true,
        .on_input = begin_input,
        .prepare = prepare_puzzle,
        .admits = admit_diagnostic,
        .work = check_puzzle,
        .deliver = deliver_puzzle,
        .on_diagnostic = take_diagnostic,
        .release = release_task,
        .out = &reporting->out,
    };
    const enum exit_status status = batch_run(arguments, &job, &check->inputs);
    if (status == EXIT_CANNOT_RUN && !findings->begun && !reporting->incomplete) {
        return status; // A usage error, which gets no report.
    }
    bool could_run = !reporting->incomplete && status != EXIT_CANNOT_RUN;
    // Reading never begins if the variants have faults.
    reporting->incomplete = !could_run || !check->inputs.loader.on_puzzle;
    if (check->fixes) {
        could_run = could_run &&
                    (!baseline_lacked_memory(&check->baseline) || run_out_of_memory(check)) &&
                    fixes_make(check->fixes, arguments, &check->inputs);
    } else if (findings->writes_baseline && reporting->incomplete) {
        command_fail("the baseline is left as it was, since the check is incomplete");
    } else if (findings->writes_baseline) {
        could_run =
            baseline_write(&check->baseline, (struct baseline_scope){~check->options.ignored,
                                                                     !check->options.per_file});
    } else if (!reporting->incomplete) {
        report_stale(check);
    }
    const bool ended = findings_end(findings);
    if (check->options.statistics && !findings->only_counts && !check->fixes) {
        print_statistics_aside(check);
    }
    if (!command_print(&reporting->out) || !ended || !could_run) {
        return EXIT_CANNOT_RUN;
    }
    return reporting->failed_entries > 0 || reporting->incomplete ? EXIT_FAULTS : EXIT_FINE;
}

// A repeat of a puzzle in another file, or of one that --id leaves out, goes unseen.
static rule_set judged_rules(const struct arguments *arguments,
                             const struct check_options *options) {
    const bool sees_repeats = !options->per_file && !arguments_has(arguments, "id");
    return rules_with_proof() & ~options->ignored & ~(sees_repeats ? 0 : rules_of_repeats());
}

enum exit_status check_pass(const struct arguments *arguments, const struct check_options *options,
                            struct fixes *fixes) {
    const struct report *report = fixes ? &SILENT_REPORT : options->report;
    struct check_run check = {
        .options = *options,
        .fixes = fixes,
        .judged = judged_rules(arguments, options),
        .packs_end = &check.packs,
        .findings = {.report = report,
                     .reporting = {.strict = options->strict,
                                   .shard = options->shard.index,
                                   .shards = options->shard.count,
                                   .fixed = options->fixed},
                     .baseline = options->baseline ? &check.baseline : NULL,
                     .writes_baseline = options->writes_baseline,
                     .only_counts =
                         options->statistics && (report == &TEXT_REPORT || report == &JSON_REPORT)},
    };
    struct reporting *reporting = &check.findings.reporting;
    if (check.findings.only_counts || options->writes_baseline) {
        check.options.suggestions = 0;
    }
    enum exit_status status = EXIT_CANNOT_RUN;
    reporting->state = arena_alloc(&check.arena, report->state_size + 1);
    if (!reporting->state) {
        command_fail(NO_MEMORY);
    } else if (!options->baseline || (baseline_open(&check.baseline, options->baseline) &&
                                      baseline_read(&check.baseline, options->writes_baseline))) {
        status = check_inputs(arguments, &check);
    }
    source_lines_free(&reporting->source_lines);
    buffer_free(&reporting->out);
    buffer_free(&reporting->scratch);
    baseline_free(&check.baseline);
    duplicates_free(&check.duplicates);
    inputs_close(&check.inputs);
    arena_free(&check.arena);
    return status;
}
