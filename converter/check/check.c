// rexsolus check: applies every rule to every puzzle, perhaps after mending what it can.
#include "converter/check/baseline_file.h"
#include "converter/check/pass.h"
#include "formats/system/platform.h"

enum { DEFAULT_SUGGESTIONS = 3 };

static enum exit_status list_rules(void) {
    struct buffer out = {0};
    for (enum rule_id rule = 0; rule < RULE_COUNT; rule++) {
        buffer_format(&out, "%-17s %-8s %s\n", RULES[rule].name,
                      severity_name(RULES[rule].severity), RULES[rule].summary);
    }
    return command_print_and_free(&out);
}

static bool read_rules(const struct arguments *arguments, const char *option, rule_set *rules) {
    size_t cursor = 0;
    for (const char *list; (list = arguments_next(arguments, option, &cursor)) != NULL;) {
        struct error error;
        if (!rules_read(list, rules, &error)) {
            command_fail("--%s: %s", option, error.message);
            return false;
        }
    }
    return true;
}

static bool read_fixes(const struct arguments *arguments, struct check_options *options) {
    if (!read_rules(arguments, "fix", &options->named_fixes)) {
        return false;
    }
    const rule_set unfixable =
        options->named_fixes & ~(rules_of_slips() | rule_bit(CHECK_NOT_UNIQUE));
    if (unfixable) {
        const struct rule *rule = &RULES[__builtin_ctz(unfixable)];
        command_fail("--fix cannot mend '%s'. %s", rule->name, rule->remedy);
        return false;
    }
    for (size_t i = 0; arguments_has(arguments, "fix") && i < arguments->operand_count; i++) {
        const char *operand = arguments->operands[i];
        const enum path_type type = platform_examine(operand).type;
        enum rule_id rule = CHECK_SYNTAX;
        if (strcmp(operand, "-") == 0 || type == PATH_OTHER) {
            command_fail("--fix changes files in place, and cannot change a pipe; save the input "
                         "to a file first");
            return false;
        }
        if (type == PATH_MISSING && rules_find(operand, &rule, &(struct error){0})) {
            command_fail("there is no file '%s'; for a rule, write --fix=%s", operand, operand);
            return false;
        }
    }
    return true;
}

static bool read_options(const struct arguments *arguments, struct check_options *options) {
    const char *format = arguments_text(arguments, "format");
    const char *new_baseline = arguments_text(arguments, "write-baseline");
    int64_t suggestions = DEFAULT_SUGGESTIONS;
    *options = (struct check_options){
        .report = format ? report_named(format) : &TEXT_REPORT,
        .per_file = arguments_has(arguments, "per-file"),
        .strict = arguments_has(arguments, "strict"),
        .statistics = arguments_has(arguments, "statistics"),
        .baseline = new_baseline ? new_baseline : arguments_text(arguments, "baseline"),
        .writes_baseline = new_baseline != NULL,
    };
    if (!options->report ||
        !arguments_number(arguments, "suggest", 0, REPAIRS_MOST, &suggestions) ||
        !shard_read(arguments, &options->shard) || !read_fixes(arguments, options) ||
        !read_rules(arguments, "ignore", &options->ignored)) {
        return false;
    }
    options->suggestions = (size_t)suggestions;
    if (!arguments_has(arguments, "unique")) {
        options->ignored |= rule_bit(CHECK_NOT_UNIQUE) & ~options->named_fixes;
    }
    if (new_baseline && (options->shard.count > 1 || arguments_has(arguments, "id") ||
                         arguments_has(arguments, "diff"))) {
        command_fail("--write-baseline needs a whole run; leave out --shard, --id and --diff");
        return false;
    }
    if (new_baseline && strcmp(new_baseline, "-") == 0) {
        command_fail("--write-baseline needs a file, since its paths start from that file's "
                     "folder; name one");
        return false;
    }
    return !new_baseline || baseline_file_may_replace(new_baseline);
}

static enum exit_status run_check(const struct arguments *arguments) {
    struct check_options options;
    if (arguments_has(arguments, "rules")) {
        return list_rules();
    }
    if (!read_options(arguments, &options)) {
        return EXIT_CANNOT_RUN;
    }
    const bool only_diff = arguments_has(arguments, "diff");
    if (only_diff || arguments_has(arguments, "fix")) {
        struct fixes fixes = {only_diff, !only_diff && options.report == &TEXT_REPORT, .count = 0};
        struct check_options fixing = options;
        fixing.baseline = options.writes_baseline ? NULL : options.baseline;
        fixing.writes_baseline = false;
        const enum exit_status status = check_pass(arguments, &fixing, &fixes);
        options.fixed = fixes.made;
        fixes_free(&fixes);
        if (only_diff && status == EXIT_FAULTS && options.fixed == 0) {
            diagnostic_print(
                NULL, &(struct diagnostic){.severity = SEVERITY_NOTE,
                                           .message = "there are faults, but none that --fix would "
                                                      "mend; leave out --diff to see them"});
        }
        if (only_diff || status == EXIT_CANNOT_RUN) {
            return exit_worst(status, options.fixed > 0 ? EXIT_FAULTS : EXIT_FINE);
        }
    }
    return check_pass(arguments, &options, NULL);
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
    {.name = "fix",
     .choices = "not-unique no-perfect",
     .value = "RULE,...",
     .value_is_optional = true,
     .help = "make each repair that has no rival; name not-unique or no-perfect to have those "
             "puzzles changed too"},
    {.name = "diff", .help = "show what --fix would change, and change nothing"},
    {.name = "baseline", .value = "FILE", .help = "let the findings listed in FILE pass"},
    {.name = "write-baseline", .value = "FILE", .help = "list all the present findings in FILE"},
    {.name = "statistics", .help = "count the findings by rule"},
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
