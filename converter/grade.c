// rexsolus grade: how hard each puzzle is for a person.
#include "converter/cli/batch.h"
#include "formats/escape.h"
#include "puzzles/kind.h"

struct grade_result {
    enum verdict verdict;
    bool out_of_memory;
    struct grade grade;
    const char *technique; // The hardest that is needed, or NULL.
};

struct grading {
    bool json;
    enum exit_status status;
    struct buffer out;
};

// For a puzzle that has a solution, though perhaps no perfect one.
static const char *hardest_technique(struct search *search, const struct position *position) {
    const struct kind *kind = position->variant->kind;
    enum verdict perfect = VERDICT_SOLVABLE;
    if (kind->easiest_goal != GOAL_PERFECT) {
        struct solution solution;
        search_begin(search);
        perfect = kind->solve(search, position, &solution);
    }
    if (perfect == VERDICT_UNKNOWN) {
        return NULL;
    }
    return explanation_hardest_needed(
        search, position, perfect == VERDICT_SOLVABLE ? GOAL_PERFECT : kind->easiest_goal);
}

static void grade_puzzle(const void *context, struct search *search, const struct puzzle *puzzle,
                         void *result) {
    (void)context;
    struct grade_result *graded = result;
    graded->verdict =
        puzzle->position.variant->kind->grade(search, &puzzle->position, &graded->grade);
    graded->technique =
        graded->verdict == VERDICT_SOLVABLE ? hardest_technique(search, &puzzle->position) : NULL;
    graded->out_of_memory =
        !graded->technique && graded->verdict != VERDICT_UNSOLVABLE && search->out_of_memory;
}

static void write_json(const struct puzzle *puzzle, const struct grade_result *graded,
                       struct buffer *out) {
    const struct grade *grade = &graded->grade;
    buffer_add(out, "{\"id\":");
    escape_add_json(out, puzzle->id);
    buffer_add(out, ",\"variant\":");
    escape_add_json(out, puzzle->position.variant->name);
    buffer_format(out, ",\"verdict\":\"%s\"", verdict_name(graded->verdict));
    if (graded->verdict == VERDICT_SOLVABLE) {
        buffer_format(out, ",\"level\":%d,\"name\":\"%s\",\"score\":%.2f", grade->level,
                      level_name(grade->level), grade->score);
        for (size_t i = 0; i < GRADE_MEASURES && grade->measures[i].name; i++) {
            buffer_format(out, ",\"%s\":%.3g", grade->measures[i].name, grade->measures[i].value);
        }
    }
    if (graded->technique) {
        buffer_format(out, ",\"technique\":\"%s\"", graded->technique);
    }
    buffer_add(out, "}\n");
}

static void write_text(const struct puzzle *puzzle, const struct grade_result *graded,
                       struct buffer *out) {
    const struct grade *grade = &graded->grade;
    escape_add_printable(out, puzzle->id);
    if (graded->verdict != VERDICT_SOLVABLE) {
        buffer_add(out, graded->verdict == VERDICT_UNKNOWN ? ": unknown (out of time)\n"
                                                           : ": unsolvable\n");
        return;
    }
    buffer_format(out, ": level %d, %s (score %.2f", grade->level, level_name(grade->level),
                  grade->score);
    for (size_t i = 0; i < GRADE_MEASURES && grade->measures[i].name; i++) {
        buffer_format(out, ", %s %.3g", grade->measures[i].name, grade->measures[i].value);
    }
    if (graded->technique) {
        buffer_format(out, ", technique %s", graded->technique);
    }
    buffer_add(out, ")\n");
}

static bool deliver(void *context, const struct puzzle *puzzle, void *result) {
    struct grading *grading = context;
    const struct grade_result *graded = result;
    if (graded->out_of_memory) {
        grading->status = command_fail(NO_MEMORY);
        return false;
    }
    grading->status = graded->verdict == VERDICT_SOLVABLE ? grading->status : EXIT_FAULTS;
    (grading->json ? write_json : write_text)(puzzle, graded, &grading->out);
    return true;
}

static enum exit_status run_grade(const struct arguments *arguments) {
    struct grading grading = {.json = arguments_has(arguments, "json")};
    const struct batch_job job = {.context = &grading,
                                  .result_size = sizeof(struct grade_result),
                                  .work = grade_puzzle,
                                  .deliver = deliver,
                                  .out = &grading.out};
    struct inputs inputs;
    const enum exit_status status = batch_run(arguments, &job, &inputs);
    inputs_close(&inputs);
    buffer_free(&grading.out);
    return exit_worst(status, grading.status);
}

static const struct cli_option OPTIONS[] = {
    {.name = "json", .help = "print one JSON object a line"},
};

const struct command GRADE_COMMAND = {
    .name = "grade",
    .operands = "IN...",
    .summary = "say how hard puzzles are for a person",
    .details =
        "Gives each puzzle a level from 1 to 20. Capture puzzles are graded by their choices\n"
        "and by how late a wrong move shows; threat puzzles by how many placements follow\n"
        "from the numbers alone. It also names the hardest technique that a puzzle needs.",
    .example = "rexsolus grade --fen 2Q1/1B2/4/P1N1",
    .groups = OPTIONS_VARIANTS | OPTIONS_INPUT | OPTIONS_SEARCH,
    .options = OPTIONS,
    .option_count = LENGTH(OPTIONS),
    .run = run_grade,
};
