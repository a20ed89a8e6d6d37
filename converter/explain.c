// rexsolus explain: the reasoning that solves each puzzle, step by step.
#include "converter/cli/batch.h"
#include "converter/cli/fairy_pieces.h"
#include "converter/cli/wrap.h"
#include "formats/drawing/terminal.h"
#include "formats/escape.h"
#include "puzzles/kind.h"

#define INDENT "    "

struct explaining {
    bool json;
    bool diagrams;
    bool first;
    struct terminal_style style;
    enum exit_status status;
    struct buffer out;
    struct buffer line;
};

static void explain_puzzle(const void *context, struct search *search, const struct puzzle *puzzle,
                           void *result) {
    (void)context;
    explanation_of_puzzle(search, &puzzle->position, result);
}

static void release(void *result) {
    explanation_free(result);
}

static void write_json_step(const struct explanation *explanation,
                            const struct explanation_step *step, struct buffer *out) {
    buffer_format(out, "{\"technique\":\"%s\",\"text\":", step_technique(step));
    escape_add_json(out, explanation_text(explanation, step));
    escape_add_json_squares(out, "squares", step->squares);
    if (squares_any(step->candidates)) {
        escape_add_json_squares(out, "candidates", step->candidates);
    }
    if (step->effect == STEP_MOVES) {
        buffer_format(out, ",\"move\":\"%s%s\"", square_name(step->move.from),
                      square_name(step->move.to));
    } else if (step->effect == STEP_PLACES) {
        buffer_format(out, ",\"place\":\"%c%s\"", step->letter, square_name(step->move.to));
    }
    buffer_add_char(out, '}');
}

static void write_json(const struct puzzle *puzzle, const struct explanation *explanation,
                       struct buffer *out) {
    buffer_add(out, "{\"id\":");
    escape_add_json(out, puzzle->id);
    buffer_add(out, ",\"variant\":");
    escape_add_json(out, puzzle->position.variant->name);
    buffer_format(out, ",\"verdict\":\"%s\",\"goal\":\"%s\"", verdict_name(explanation->verdict),
                  explanation->goal == GOAL_VALID ? "valid" : "perfect");
    if (explanation->solution_count > 0) {
        buffer_format(out, ",\"unique\":%s", explanation->solution_count == 1 ? "true" : "false");
    }
    if (explanation_hardest(explanation)) {
        buffer_format(out, ",\"technique\":\"%s\"", explanation_hardest(explanation));
    }
    buffer_add(out, ",\"steps\":[");
    for (size_t i = 0; i < explanation_length(explanation); i++) {
        buffer_add(out, i > 0 ? "," : "");
        write_json_step(explanation, explanation_step(explanation, i), out);
    }
    buffer_add(out, "]}\n");
}

static void write_heading(const struct puzzle *puzzle, const struct explanation *explanation,
                          struct buffer *out) {
    const size_t length = explanation_length(explanation);
    escape_add_printable(out, puzzle->id);
    if (explanation->verdict == VERDICT_UNKNOWN) {
        buffer_add(out, ": unknown (out of time)\n");
        return;
    }
    buffer_add(out, explanation->verdict == VERDICT_UNSOLVABLE ? ": no solution"
                    : explanation->solution_count > 1          ? ": several solutions"
                    : explanation->solution_count == 1         ? ": one solution"
                                                               : ": solvable");
    if (explanation->verdict == VERDICT_SOLVABLE && explanation->goal == GOAL_VALID) {
        buffer_add(out, " (valid only: none is perfect)");
    }
    if (length == 0) {
        buffer_add(out, ", already solved\n");
    } else {
        buffer_format(out, ", %zu step%s, hardest technique %s\n", length, length == 1 ? "" : "s",
                      explanation_hardest(explanation));
    }
}

static void write_text(struct explaining *explaining, const struct puzzle *puzzle,
                       const struct explanation *explanation) {
    struct buffer *out = &explaining->out;
    struct terminal_style style = explaining->style;
    buffer_add(out, explaining->first ? "" : "\n");
    explaining->first = false;
    write_heading(puzzle, explanation, out);
    if (explanation_length(explanation) == 0) {
        return;
    }
    if (explanation->goal == GOAL_VALID) {
        buffer_add(out, "Only the numbers count here, not the blank squares.\n");
    }
    if (position_side_to_move(&puzzle->position)) {
        buffer_format(out, "%s starts.\n", position_side_to_move(&puzzle->position));
    }
    fairy_pieces_describe(&puzzle->position, out);
    // Where the steps start from another board, nothing else shows which pieces there are.
    if (explaining->diagrams &&
        !position_equal(&puzzle->position, &explanation_step(explanation, 0)->position)) {
        buffer_add(out, "\nThe puzzle as given:\n");
        terminal_draw(&puzzle->position, &style, out);
    }
    for (size_t i = 0; i < explanation_length(explanation); i++) {
        const struct explanation_step *step = explanation_step(explanation, i);
        buffer_clear(&explaining->line);
        buffer_format(&explaining->line, "%2zu. [%s] ", i + 1, step_technique(step));
        buffer_add(&explaining->line, explanation_text(explanation, step));
        buffer_add(out, explaining->diagrams ? "\n" : "");
        wrap_add(buffer_string(&explaining->line), 0, strlen(INDENT), out);
        out->failed |= explaining->line.failed;
        if (explaining->diagrams) {
            style.marked = step->squares;
            style.candidates = step->candidates;
            terminal_draw(&step->position, &style, out);
        }
    }
}

static bool deliver(void *context, const struct puzzle *puzzle, void *result) {
    struct explaining *explaining = context;
    const struct explanation *explanation = result;
    if (explanation_failed(explanation)) {
        explaining->status = command_fail(NO_MEMORY);
        return false;
    }
    if (explanation->verdict != VERDICT_SOLVABLE) {
        explaining->status = EXIT_FAULTS;
    }
    if (explaining->json) {
        write_json(puzzle, explanation, &explaining->out);
    } else {
        write_text(explaining, puzzle, explanation);
    }
    return true;
}

static enum exit_status run_explain(const struct arguments *arguments) {
    struct explaining explaining = {.json = arguments_has(arguments, "json"),
                                    .diagrams = !arguments_has(arguments, "no-diagrams"),
                                    .first = true,
                                    .style = terminal_style_for(stdout)};
    explaining.style.indent = INDENT;
    const struct batch_job job = {.context = &explaining,
                                  .result_size = sizeof(struct explanation),
                                  .work = explain_puzzle,
                                  .deliver = deliver,
                                  .release = release,
                                  .out = &explaining.out};
    struct inputs inputs;
    const enum exit_status status = batch_run(arguments, &job, &inputs);
    inputs_close(&inputs);
    buffer_free(&explaining.out);
    buffer_free(&explaining.line);
    return exit_worst(status, explaining.status);
}

static const struct cli_option OPTIONS[] = {
    {.name = "json", .help = "print one JSON object a line"},
    {.name = "no-diagrams", .help = "print the steps' words alone"},
};

const struct command EXPLAIN_COMMAND = {
    .name = "explain",
    .operands = "IN...",
    .summary = "reason puzzles out, step by step",
    .details = "Each step names its technique, gives its reason and marks the squares to look at.\n"
               "Where no technique applies, the step says that it is a trial.",
    .example = "rexsolus explain --fen 2Q1/1B2/4/P1N1",
    .groups = OPTIONS_VARIANTS | OPTIONS_INPUT | OPTIONS_SEARCH,
    .options = OPTIONS,
    .option_count = LENGTH(OPTIONS),
    .run = run_explain,
};
