// Collects the steps of an explanation, and asks the solver what its trials need to know.
#include "puzzles/explanation.h"

#include "puzzles/kind.h"

// A second solution is worth a mention, but not a long wait.
enum { COUNTING_NODES = 200000 };

bool explanation_find_two(struct search *search, const struct position *position,
                          struct solution_count *counted) {
    const struct search_limits limits = search->limits;
    *counted = (struct solution_count){0};
    search->limits.nodes = COUNTING_NODES;
    search->limits.threads = 1;
    search_begin(search);
    const enum verdict verdict = position->variant->kind->count(search, position, 2, counted);
    search->limits = limits;
    search_begin(search);
    return verdict == VERDICT_SOLVABLE;
}

void explanation_of_puzzle(struct search *search, const struct position *position,
                           struct explanation *explanation) {
    const enum goal asked = search->goal;
    const size_t threads = search->limits.threads;
    search->limits.threads = 1; // With more, which solution comes first could differ between runs.
    explanation_clear(explanation);
    explanation->verdict = kind_solve_best(search, position, &explanation->solution);
    explanation->goal = search->goal;
    explanation->out_of_memory = explanation->verdict == VERDICT_UNKNOWN && search->out_of_memory;
    struct solution_count counted;
    const bool known = explanation->verdict == VERDICT_SOLVABLE &&
                       explanation_find_two(search, position, &counted);
    explanation->solution_count = known ? counted.count : 0;
    if (explanation->verdict != VERDICT_UNKNOWN) {
        position->variant->kind->explain(search, position, EXPLAIN_WHOLE, explanation);
    }
    search->goal = asked;
    search->limits.threads = threads;
}

const char *explanation_hardest_needed(struct search *search, const struct position *position,
                                       enum goal goal) {
    struct explanation explanation = {.verdict = VERDICT_SOLVABLE, .goal = goal};
    position->variant->kind->explain(search, position, EXPLAIN_UNTIL_TRIAL, &explanation);
    const bool failed = explanation_failed(&explanation);
    const char *hardest = failed ? NULL : explanation_hardest(&explanation);
    search->out_of_memory |= failed;
    explanation_free(&explanation);
    return hardest;
}

void explanation_clear(struct explanation *explanation) {
    buffer_clear(&explanation->steps);
    buffer_clear(&explanation->texts);
    buffer_clear(&explanation->look);
    explanation->look_squares = (struct squares){{0}};
    explanation->out_of_memory = false;
}

void explanation_free(struct explanation *explanation) {
    buffer_free(&explanation->steps);
    buffer_free(&explanation->texts);
    buffer_free(&explanation->look);
}

bool explanation_failed(const struct explanation *explanation) {
    return explanation->out_of_memory || explanation->steps.failed || explanation->texts.failed ||
           explanation->look.failed;
}

const char *explanation_hardest(const struct explanation *explanation) {
    const struct explanation_step *hardest = NULL;
    for (size_t i = 0; i < explanation_length(explanation); i++) {
        const struct explanation_step *step = explanation_step(explanation, i);
        hardest = !hardest || step->technique > hardest->technique ? step : hardest;
    }
    return hardest ? step_technique(hardest) : NULL;
}

const char *step_technique(const struct explanation_step *step) {
    return step->position.variant->kind->techniques[step->technique];
}

bool step_is_trial(const struct explanation_step *step) {
    return step->technique + 1 == step->position.variant->kind->technique_count;
}

struct explanation_step explanation_begin_step(const struct explanation *explanation,
                                               const struct position *position, size_t technique) {
    return (struct explanation_step){
        .technique = technique, .position = *position, .text = explanation->texts.length};
}

void explanation_end_reason(struct explanation *explanation, struct explanation_step *step) {
    step->reason_length = explanation->texts.length - step->text;
    buffer_add_char(&explanation->texts, ' ');
}

// A square's name keeps its small letter.
static void capitalise(char *sentence) {
    if (sentence[0] && !char_is_digit(sentence[1])) {
        sentence[0] = char_upper(sentence[0]);
    }
}

void explanation_add_step(struct explanation *explanation, struct explanation_step *step) {
    struct buffer *texts = &explanation->texts;
    const size_t length = texts->length - step->text;
    buffer_add_char(texts, '\0');
    if (texts->failed) {
        return;
    }
    capitalise(texts->bytes + step->text);
    if (step->reason_length > 0) {
        capitalise(texts->bytes + step->text + step->reason_length + 1);
    }
    if (step->reason_length == 0 || step->effect == STEP_RULES_OUT) {
        step->reason_length = length;
    }
    buffer_add_bytes(&explanation->steps, step, sizeof *step);
}
