// Chooses which puzzles get suggestions, and words them.
#include "converter/check/suggest.h"

#include "formats/keys.h"

// Where each edit needs a search of its own, only a run's first puzzles get suggestions, so that
// sifting random boards stays fast.
enum { FIRST_WITHOUT_ANSWERS = 1000, FIRST_NOT_UNIQUE = 10 * 1000 };

bool suggest_read_answers(const struct puzzle *puzzle, rule_set ignored, struct hints *hints,
                          struct stored_answers *answers) {
    const struct field *solution = fields_find_filled(&puzzle->fields, FIELD_SOLUTION);
    const struct field *given = fields_find_filled(&puzzle->fields, FIELD_HINTS);
    *answers = (struct stored_answers){
        .solution = solution && !(ignored & rule_bit(CHECK_BAD_SOLUTION)) ? solution->value : NULL,
        .hints = given && !(ignored & rule_bit(CHECK_BAD_HINT)) ? hints : NULL,
    };
    return !answers->hints || hints_read(given->value, hints, &(struct error){0});
}

// Call with the instruction begun at `edit`, and written.
static struct suggestion_offsets *add_suggestion(struct rule_output *output, size_t edit,
                                                 const struct position *edited) {
    struct suggestion_offsets *offsets = &output->suggestions[output->suggestion_count++];
    offsets->edit = edit;
    offsets->board = rules_next_string(output);
    board_write_fen(&edited->board, &output->strings);
    offsets->targets = rules_next_string(output);
    keys_write_numbers(&edited->targets, "=", " ", &output->strings);
    offsets->solution = rules_next_string(output);
    return offsets;
}

static void suggest_repairs(struct search *search, const struct position *position,
                            struct stored_answers answers, enum goal_reached least, size_t wanted,
                            struct rule_output *output) {
    struct repair repairs[REPAIRS_MOST];
    const size_t count = repair_find(search, position, answers, least, wanted, repairs);
    for (size_t i = 0; i < count; i++) {
        const size_t edit = rules_next_string(output);
        typos_describe(position, &repairs[i].edit, &output->strings);
        add_suggestion(output, edit, &repairs[i].position);
    }
}

static void suggest_unique(struct search *search, const struct position *position,
                           struct stored_answers answers, size_t wanted,
                           struct rule_output *output) {
    struct unique_edit edits[REPAIRS_MOST];
    const size_t count = unique_edits_find(search, position, answers, wanted, edits);
    for (size_t i = 0; i < count; i++) {
        const struct position *edited = &edits[i].repair.position;
        const size_t edit = rules_next_string(output);
        unique_edits_describe(position, &edits[i], &output->strings);
        add_suggestion(output, edit, edited);
        if (!edits[i].keeps_answers) {
            position->variant->kind->write_solution(edited, &edits[i].solution, &output->strings);
        }
    }
}

void suggest_edits(struct search *search, const struct puzzle *puzzle, uint64_t index,
                   rule_set broken, size_t wanted, struct rule_output *output) {
    struct hints hints;
    struct stored_answers answers;
    const rule_set slips = broken & rules_of_slips() & ~output->unproved;
    if (wanted == 0 || !(slips || (broken & rule_bit(CHECK_NOT_UNIQUE))) ||
        !suggest_read_answers(puzzle, output->ignored, &hints, &answers) ||
        (!answers.solution && !answers.hints && index > FIRST_WITHOUT_ANSWERS)) {
        return;
    }
    output->suggested_for = slips ? slips : rule_bit(CHECK_NOT_UNIQUE);
    if (slips) {
        suggest_repairs(search, &puzzle->position, answers,
                        broken & rule_bit(CHECK_BAD_SOLUTION) ? REACHED_VALID : REACHED_BEST,
                        wanted, output);
    } else if (index <= FIRST_NOT_UNIQUE) {
        suggest_unique(search, &puzzle->position, answers, wanted, output);
    }
    rules_next_string(output);
    output->out_of_memory |= search->out_of_memory || output->strings.failed;
}
