// rexsolus solve: a verdict, a solution and perhaps a count for each puzzle.
#include "converter/check/reports/report.h"
#include "converter/cli/batch.h"
#include "formats/escape.h"
#include "puzzles/kind.h"

#include <inttypes.h>

struct solve_result {
    enum verdict verdict;
    bool out_of_memory;
    struct solution_count counted; // Without --count, only its first example is set.
};

struct solving {
    uint64_t limit; // 0 without --count.
    enum goal goal;
    bool json;
    char padding[64]; // Keeps what workers read in another cache line than what changes.
    enum exit_status status;
    struct buffer out;

    // The part of a JSON line between the id and the moves, for each verdict.
    const struct variant *variant;
    struct buffer json_middles[VERDICT_UNKNOWN + 1];
};

static void solve_puzzle(const void *context, struct search *search, const struct puzzle *puzzle,
                         void *result) {
    const struct solving *solving = context;
    const struct position *position = &puzzle->position;
    const struct kind *kind = position->variant->kind;
    struct solve_result *answer = result;
    answer->verdict = solving->limit
                          ? kind->count(search, position, solving->limit, &answer->counted)
                          : kind->solve(search, position, &answer->counted.examples[0]);
    answer->out_of_memory = search->out_of_memory;
}

static void prepare_json_middles(struct solving *solving, const struct variant *variant) {
    solving->variant = variant;
    for (size_t verdict = 0; verdict < LENGTH(solving->json_middles); verdict++) {
        struct buffer *middle = &solving->json_middles[verdict];
        buffer_clear(middle);
        buffer_add(middle, ",\"variant\":");
        escape_add_json(middle, variant->name);
        buffer_format(middle, ",\"verdict\":\"%s\",\"moves\":[",
                      verdict_name((enum verdict)verdict));
        solving->out.failed |= middle->failed;
    }
}

// This runs millions of times a second, so it asks for room once.
static void write_json_moves(const struct solution *solution, struct buffer *out) {
    char *at = buffer_room(out, solution->length * sizeof "\"a10b10\",");
    if (!at || solution->length == 0) {
        return;
    }
    for (size_t i = 0; i < solution->length; i++) {
        const square_id ends[] = {solution->moves[i].from, solution->moves[i].to};
        *at++ = '"';
        for (size_t end = 0; end < LENGTH(ends); end++) {
            const char *name = square_name(ends[end]);
            memcpy(at, name, 3);
            at += name[2] ? 3 : 2;
        }
        *at++ = '"';
        *at++ = ',';
    }
    out->length = (size_t)(at - 1 - out->bytes);
}

static void write_json(struct solving *solving, const struct puzzle *puzzle,
                       const struct solve_result *answer) {
    struct buffer *out = &solving->out;
    if (solving->variant != puzzle->position.variant) {
        prepare_json_middles(solving, puzzle->position.variant);
    }
    const struct buffer *middle = &solving->json_middles[answer->verdict];
    buffer_add(out, "{\"id\":");
    escape_add_json(out, puzzle->id);
    buffer_add_bytes(out, middle->bytes, middle->length);
    if (answer->verdict == VERDICT_SOLVABLE) {
        write_json_moves(&answer->counted.examples[0], out);
    }
    if (solving->limit) {
        buffer_add(out, answer->verdict == VERDICT_UNKNOWN ? "],\"solutions\":null,\"found\":"
                                                           : "],\"solutions\":");
        buffer_add_unsigned(out, answer->counted.count);
        buffer_add(out, "}\n");
    } else {
        buffer_add(out, "]}\n");
    }
}

static void write_solved(const struct solving *solving, const struct position *position,
                         const struct solution_count *counted, struct buffer *out) {
    if (counted->examples[0].length == 0) {
        buffer_add(out, "already solved");
    } else {
        position->variant->kind->write_solution(position, &counted->examples[0], out);
    }
    if (solving->limit) {
        buffer_format(out, " (%s%" PRIu64 " solution%s)",
                      counted->count == solving->limit ? "at least " : "", counted->count,
                      counted->count == 1 ? "" : "s");
    }
}

static void write_text(struct solving *solving, const struct puzzle *puzzle,
                       const struct solve_result *answer) {
    struct buffer *out = &solving->out;
    escape_add_printable(out, puzzle->id);
    buffer_add(out, ": ");
    if (answer->verdict == VERDICT_SOLVABLE) {
        write_solved(solving, &puzzle->position, &answer->counted, out);
    } else if (answer->verdict == VERDICT_UNSOLVABLE) {
        const bool may_be_valid = solving->goal == GOAL_PERFECT &&
                                  puzzle->position.variant->kind->easiest_goal != GOAL_PERFECT;
        buffer_add(out, may_be_valid ? "unsolvable (no perfect solution)" : "unsolvable");
    } else if (solving->limit && answer->counted.count > 0) {
        buffer_format(out, "unknown (out of time, with %" PRIu64 " found)", answer->counted.count);
    } else {
        buffer_add(out, "unknown (out of time)");
    }
    buffer_add_char(out, '\n');
}

static bool deliver(void *context, const struct puzzle *puzzle, void *result) {
    struct solving *solving = context;
    const struct solve_result *answer = result;
    if (answer->verdict == VERDICT_UNKNOWN && answer->out_of_memory) {
        diagnostic_print(NULL, &(struct diagnostic){.file = puzzle->file,
                                                    .place = puzzle->place,
                                                    .severity = SEVERITY_FAILURE,
                                                    .message = "out of memory; try fewer --jobs"});
        solving->status = EXIT_CANNOT_RUN;
        return false;
    }
    solving->status = answer->verdict == VERDICT_SOLVABLE ? solving->status : EXIT_FAULTS;
    (solving->json ? write_json : write_text)(solving, puzzle, answer);
    return true;
}

// With --json-errors, so that a script that waits for each line's answer gets one.
static void answer_error(void *context, const struct diagnostic *diagnostic) {
    struct solving *solving = context;
    if (diagnostic->severity == SEVERITY_ERROR) {
        report_write_json(&(struct finding){.diagnostic = *diagnostic}, &solving->out);
    } else {
        diagnostic_print(NULL, diagnostic);
    }
}

static enum exit_status run_solve(const struct arguments *arguments) {
    const bool json_errors = arguments_has(arguments, "json-errors");
    struct solving solving = {.goal = GOAL_PERFECT,
                              .json = json_errors || arguments_has(arguments, "json")};
    const char *goal = arguments_text(arguments, "goal");
    if (goal && !goal_read(goal, &solving.goal)) {
        return command_fail("--goal takes 'perfect' or 'valid', not '%s'", goal);
    }
    int64_t limit = arguments_has(arguments, "count") ? INT64_MAX : 0;
    if (!arguments_number(arguments, "count", 1, INT64_MAX, &limit)) {
        return EXIT_CANNOT_RUN;
    }
    solving.limit = (uint64_t)limit;

    const struct batch_job job = {
        .context = &solving,
        .result_size = sizeof(struct solve_result),
        .goal = solving.goal,
        .follows_input = true,
        .work = solve_puzzle,
        .deliver = deliver,
        .on_diagnostic = json_errors ? answer_error : NULL,
        .out = &solving.out,
    };
    struct inputs inputs;
    const enum exit_status status = batch_run(arguments, &job, &inputs);
    inputs_close(&inputs);
    buffer_free(&solving.out);
    for (size_t i = 0; i < LENGTH(solving.json_middles); i++) {
        buffer_free(&solving.json_middles[i]);
    }
    return exit_worst(status, solving.status);
}

static const struct cli_option OPTIONS[] = {
    {.name = "json", .help = "print one JSON object a line"},
    {.name = "json-errors", .help = "as --json, with an object for what cannot be read too"},
    {.name = "goal",
     .choices = "perfect valid",
     .value = "GOAL",
     .help = "for threat puzzles: perfect (the default) or valid"},
    {.name = "count",
     .value = "LIMIT",
     .help = "count the solutions, up to LIMIT if given",
     .value_is_optional = true},
    BATCH_SHARD_OPTION,
};

const struct command SOLVE_COMMAND = {
    .name = "solve",
    .operands = "IN...",
    .summary = "find or count solutions",
    .details = "Prints a solution for each puzzle, or says that it has none or that time ran out.\n"
               "Stored solutions are never read. The exit status is 0 if all were solved.",
    .example = "rexsolus solve --fen 2Q1/1B2/4/P1N1 --count",
    .groups = OPTIONS_VARIANTS | OPTIONS_INPUT | OPTIONS_SEARCH,
    .options = OPTIONS,
    .option_count = LENGTH(OPTIONS),
    .run = run_solve,
};
