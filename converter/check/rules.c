// The rules of `check`. Each asks only for the facts that it needs, so one that is turned off costs
// no search.
#include "converter/check/rules.h"

#include "formats/loader.h"

#include <assert.h>

enum { SQUARES_NAMED = 4, NODES_FOR_IGNORED = 20 * 1000, LAST_CHANCE_DIVISOR = 10 };

struct rule_context {
    const struct puzzle *puzzle;
    const struct rule_input *input;
    struct rule_output *output;
    enum rule_id rule;         // The one being applied.
    const char *open_question; // The first that a search left unanswered.
    struct hints hints;
    struct facts facts;
};

size_t rules_next_string(struct rule_output *output) {
    buffer_add_char(&output->strings, '\0');
    return output->strings.length;
}

// Records a violation. The caller appends its message to what is returned.
static struct buffer *record(struct rule_output *output, enum rule_id rule, struct place place) {
    assert(output->count < LENGTH(output->violations));
    size_t at = output->count++;
    for (; at > 0 && place_is_before(place, output->violations[at - 1].place); at--) {
        output->violations[at] = output->violations[at - 1];
    }
    output->violations[at] = (struct violation){rule, place, rules_next_string(output)};
    output->broken |= rule_bit(rule);
    return &output->strings;
}

static struct buffer *add_violation(struct rule_context *context, struct place place) {
    return record(context->output, context->rule, place.line ? place : context->puzzle->place);
}

static struct buffer *add_board_violation(struct rule_context *context) {
    return add_violation(context, context->puzzle->board_place);
}

// Whether a search proved `wanted`. One that proved nothing is remembered for `undecided`.
static bool proved(struct rule_context *context, enum verdict verdict, enum verdict wanted,
                   const char *question) {
    if (verdict == VERDICT_UNKNOWN && !context->open_question) {
        context->open_question = question;
    }
    return verdict == wanted;
}

static void apply_bad_ignore(struct rule_context *context) {
    const struct error *pack_error = context->input->pack_error;
    if (pack_error) {
        buffer_add(add_violation(context, pack_error->place), pack_error->message);
    }
    const struct field *field = fields_find_filled(&context->puzzle->fields, FIELD_IGNORE);
    struct error error;
    if (field && !rules_read(field->value, &(rule_set){0}, &error)) {
        buffer_add(add_violation(context, field->place), error.message);
    }
}

static void write_origin(const struct rule_context *context, struct puzzle_origin origin,
                         struct buffer *out) {
    buffer_add(out, origin.line ? "the puzzle on line " : "puzzle number ");
    buffer_add_unsigned(out, origin.line ? origin.line : origin.index);
    if (origin.file != context->puzzle->file) {
        buffer_add(out, " of ");
        buffer_add(out, origin.file);
    }
}

static void apply_duplicate_id(struct rule_context *context) {
    const struct puzzle_origin earlier = context->input->earlier[DUPLICATE_ID];
    if (earlier.file) {
        struct buffer *out = add_violation(context, context->puzzle->id_place);
        buffer_format(out, "the id '%s' is taken by ", context->puzzle->id);
        write_origin(context, earlier, out);
        buffer_add(out, earlier.file == context->puzzle->file
                            ? "; give one of them another"
                            : "; give one of them another, or give separate packs separate titles");
    }
}

static void apply_duplicate_puzzle(struct rule_context *context) {
    const struct puzzle_origin earlier = context->input->earlier[DUPLICATE_BOARD];
    if (earlier.file) {
        struct buffer *out = add_board_violation(context);
        buffer_add(out, "this repeats ");
        write_origin(context, earlier, out);
        buffer_add(out, ", perhaps turned or mirrored; remove one of them");
    }
}

static void apply_inventory(struct rule_context *context) {
    const struct position *position = &context->puzzle->position;
    char excess = 0;
    if (!position_fits_inventory(position, &excess)) {
        buffer_format(
            add_board_violation(context),
            "the box (%s) has no %s to spare for this board; use other pieces, or a variant with "
            "'inventory: any'",
            position->variant->inventory, variant_piece(position->variant, excess)->name);
    }
}

static void apply_already_solved(struct rule_context *context) {
    if (!context->puzzle->start_is_made_up && facts_starts_solved(&context->puzzle->position)) {
        buffer_add(add_board_violation(context),
                   "the start position is already a solution; leave the player something to do");
    }
}

static void write_example(const struct rule_context *context, size_t index, struct buffer *out) {
    const struct position *position = &context->puzzle->position;
    position->variant->kind->write_solution(position, &context->facts.solutions.examples[index],
                                            out);
}

static void apply_not_unique(struct rule_context *context) {
    const char *question = "whether the solution is unique";
    if (proved(context, facts_second_solution(&context->facts), VERDICT_SOLVABLE, question)) {
        struct buffer *out = add_board_violation(context);
        buffer_add(out, "there is more than one solution: ");
        write_example(context, 0, out);
        buffer_add(out, " and also ");
        write_example(context, 1, out);
        buffer_add(out, "; change the puzzle to rule one out");
    }
}

static bool proved_solvable(struct rule_context *context, enum verdict wanted) {
    return proved(context, facts_solvable(&context->facts, GOAL_VALID), wanted,
                  "whether there is a solution");
}

// Running out of time is no error here if the puzzle is known to be playable.
static void apply_no_perfect(struct rule_context *context) {
    if (context->puzzle->position.variant->kind->easiest_goal == GOAL_PERFECT) {
        return;
    }
    struct search *search = context->facts.search;
    const enum verdict perfect = facts_solvable(&context->facts, GOAL_PERFECT);
    if (perfect == VERDICT_UNKNOWN && repair_may_go_on(search)) {
        const double seconds = search->limits.seconds;
        search->limits.seconds /= LAST_CHANCE_DIVISOR;
        search_begin(search);
        facts_solvable(&context->facts, GOAL_VALID);
        search->limits.seconds = seconds;
    }
    if (perfect == VERDICT_SOLVABLE || !proved_solvable(context, VERDICT_SOLVABLE)) {
        return;
    }
    if (perfect == VERDICT_UNKNOWN) {
        context->output->unproved |= rule_bit(CHECK_NO_PERFECT);
        context->output->out_of_memory |= search->out_of_memory;
    }
    buffer_add(add_board_violation(context),
               perfect == VERDICT_UNKNOWN
                   ? "there is a valid solution, but time ran out before it was known whether "
                     "there is a perfect one; allow more with --timeout"
                   : "there are valid solutions but no perfect one; look for a missing target or "
                     "a wrong piece");
}

static void apply_unsolvable(struct rule_context *context) {
    if (proved_solvable(context, VERDICT_UNSOLVABLE)) {
        buffer_add(add_board_violation(context),
                   "the puzzle has no solution; compare the board with its source");
    }
}

// Says what is left to do at the end of a stored solution that is legal.
static void write_shortfall(const struct position *end, struct buffer *out) {
    int8_t net[SQUARE_COUNT];
    position_net_threats(end, net);
    int wrong = 0;
    for (struct squares rest = end->targets.squares; squares_any(rest);) {
        const square_id square = squares_pop(&rest);
        if (net[square] != end->targets.value[square] && wrong++ < SQUARES_NAMED) {
            buffer_format(out, "%s%s at %d instead of %d", wrong > 1 ? ", " : "",
                          square_name(square), net[square], end->targets.value[square]);
        }
    }
    if (wrong == 0) {
        buffer_format(out, "%d pieces", squares_count(end->board.pieces));
    } else if (wrong > SQUARES_NAMED) {
        buffer_format(out, " and %d more wrong", wrong - SQUARES_NAMED);
    }
}

static void apply_bad_solution(struct rule_context *context) {
    struct facts *facts = &context->facts;
    if (!facts->answers.solution || facts_play_solution(facts) != REACHED_NONE) {
        return;
    }
    context->output->out_of_memory |= facts->error.out_of_memory;
    struct buffer *out =
        add_violation(context, fields_find_filled(&context->puzzle->fields, FIELD_SOLUTION)->place);
    if (facts->legal) {
        const struct position end = kind_after(facts->position, &facts->stored);
        buffer_add(out, "the stored solution leaves ");
        write_shortfall(&end, out);
        buffer_add(out, "; correct it or the board");
    } else {
        buffer_add(out, facts->error.message);
    }
    if (facts->solutions.count > 0 && facts->solutions.examples[0].length > 0) {
        buffer_add(out, " (this board is solved by ");
        write_example(context, 0, out);
        buffer_add_char(out, ')');
    }
}

static void apply_bad_hint(struct rule_context *context) {
    const struct field *field = fields_find_filled(&context->puzzle->fields, FIELD_HINTS);
    struct error error;
    if (!field) {
        return;
    }
    if (hints_read(field->value, &context->hints, &error)) {
        context->facts.answers.hints = &context->hints;
        if (!proved(context, facts_hints_hold(&context->facts, &error), VERDICT_UNSOLVABLE,
                    "whether the hints hold")) {
            return;
        }
    }
    buffer_add(add_violation(context, field->place), error.message);
}

static void apply_undecided(struct rule_context *context) {
    if (context->open_question) {
        buffer_format(add_board_violation(context),
                      "time ran out before it was known %s; allow more with --timeout",
                      context->open_question);
    }
}

const struct rule RULES[RULE_COUNT] = {
    [CHECK_SYNTAX] =
        {RULE_SYNTAX, SEVERITY_ERROR, false, "The text cannot be read as a puzzle.",
         "Correct the text where the message points; rexsolus-formats(5) shows how to write it.",
         NULL},
    [CHECK_MISSPELT_KEY] = {RULE_MISSPELT_KEY, SEVERITY_WARNING, false,
                            "A key is nearly one that is known.",
                            "Correct its spelling, or the key has no effect.", NULL},
    [CHECK_LEFT_OUT] = {RULE_LEFT_OUT, SEVERITY_WARNING, false,
                        "Part of another program's file is not read.",
                        "Make sure that the puzzle does not depend on that part.", NULL},
    [CHECK_NO_BOARD] = {"no-board", SEVERITY_WARNING, false,
                        "In typed text, a caption, a solution or a level has no board.",
                        "Put the line by its board, or take it out.", NULL},
    [CHECK_TWO_COLOURS] = {"two-colours", SEVERITY_WARNING, false,
                           "A board has both colours, but its variant has only one.",
                           "Write the pieces in one case, or name a variant such as melee.", NULL},
    [CHECK_BLANK_ROWS] =
        {"blank-rows", SEVERITY_WARNING, false,
         "A sheet's blank rows are read as ranks, and make a board higher than it is wide.",
         "If they only part boards, write '.' in the empty squares.", NULL},
    [CHECK_ENCODING] = {RULE_ENCODING, SEVERITY_NOTE, false,
                        "A file is not UTF-8, and is read as Windows-1252.",
                        "Save it as UTF-8, or name its encoding with --encoding.", NULL},
    [CHECK_DAMAGED_PACK] = {RULE_DAMAGE, SEVERITY_WARNING, false,
                            "With --salvage, part of a pack is lost.",
                            "Make the pack again from its source.", NULL},
    [CHECK_BAD_IGNORE] = {"bad-ignore", SEVERITY_WARNING, false,
                          "An ignore key names no rule that can be turned off.",
                          "Use a name that 'rexsolus check --rules' lists.", apply_bad_ignore},
    [CHECK_DUPLICATE_ID] = {"duplicate-id", SEVERITY_ERROR, false,
                            "An earlier puzzle has the same id.",
                            "Give one of them another, or run 'rexsolus edit --renumber'.",
                            apply_duplicate_id},
    [CHECK_DUPLICATE_PUZZLE] = {"duplicate-puzzle", SEVERITY_WARNING, false,
                                "An earlier puzzle is the same, perhaps turned or mirrored.",
                                "Remove one of them, or run 'rexsolus edit --drop-duplicates'.",
                                apply_duplicate_puzzle},
    [CHECK_INVENTORY] = {"inventory", SEVERITY_WARNING, false,
                         "The board needs more pieces than the box holds.",
                         "Use other pieces, or a variant with 'inventory: any'.", apply_inventory},
    [CHECK_ALREADY_SOLVED] = {"already-solved", SEVERITY_WARNING, false,
                              "The start position is a solution.",
                              "Change the start, to leave the player something to do.",
                              apply_already_solved},
    [CHECK_NOT_UNIQUE] =
        {"not-unique", SEVERITY_ERROR, false, "There is a second solution.",
         "Rule one out; 'rexsolus check --fix=not-unique' makes the first edit suggested.",
         apply_not_unique},
    [CHECK_NO_PERFECT] = {"no-perfect", SEVERITY_WARNING, true,
                          "Valid solutions exist, but no perfect one.",
                          "Look for a missing target or a wrong piece.", apply_no_perfect},
    [CHECK_UNSOLVABLE] = {"unsolvable", SEVERITY_ERROR, true, "The puzzle has no solution.",
                          "Compare the board with its source, or try 'rexsolus check --fix'.",
                          apply_unsolvable},
    [CHECK_BAD_SOLUTION] = {"bad-solution", SEVERITY_ERROR, true,
                            "The stored solution is illegal or falls short.",
                            "Correct the solution or the board, or try 'rexsolus check --fix'.",
                            apply_bad_solution},
    [CHECK_BAD_HINT] = {"bad-hint", SEVERITY_ERROR, true, "No winning line agrees with the hints.",
                        "Correct the hints or the board, or try 'rexsolus check --fix'.",
                        apply_bad_hint},
    [CHECK_UNDECIDED] = {"undecided", SEVERITY_ERROR, false,
                         "Time ran out before the puzzle was decided.",
                         "Allow more with --timeout, or store the puzzle's solution.",
                         apply_undecided},
    [CHECK_STALE_IGNORE] = {"stale-ignore", SEVERITY_NOTE, false,
                            "An ignore key turns off a rule that would find nothing.",
                            "Take the rule out of the key.", NULL},
    [CHECK_STALE_BASELINE] = {"stale-baseline", SEVERITY_WARNING, false,
                              "An entry of the baseline matches no finding.",
                              "Delete its line, or make the baseline anew with --write-baseline.",
                              NULL},
};

static void apply_all(struct search *search, const struct puzzle *puzzle,
                      const struct rule_input *input, rule_set ignored,
                      struct rule_output *output) {
    const struct field *solution = fields_find_filled(&puzzle->fields, FIELD_SOLUTION);
    struct rule_context context; // Too large to clear for every puzzle.
    context.puzzle = puzzle;
    context.input = input;
    context.output = output;
    context.open_question = NULL;
    facts_begin(&context.facts, search, &puzzle->position,
                (struct stored_answers){.solution = solution ? solution->value : NULL},
                !(ignored & rule_bit(CHECK_NOT_UNIQUE)));
    for (enum rule_id rule = 0; rule < RULE_COUNT; rule++) {
        if (RULES[rule].apply && !(ignored & rule_bit(rule))) {
            context.rule = rule;
            RULES[rule].apply(&context);
        }
    }
    output->out_of_memory |= context.open_question && search->out_of_memory;
}

// Of these rules, the ones that the puzzle breaks, or may: a rule is often turned off because it is
// slow, so each gets only a short search.
static rule_set find_needed(struct search *search, const struct puzzle *puzzle,
                            const struct rule_input *input, rule_set rules, bool *out_of_memory) {
    const struct search_limits limits = repair_bound_search(search, NODES_FOR_IGNORED);
    struct rule_output trial = {0};
    rule_set needed = 0;
    for (enum rule_id rule = 0; rule < RULE_COUNT; rule++) {
        if (rules & rule_bit(rule)) {
            trial.count = 0;
            search_begin(search);
            apply_all(search, puzzle, input, ~(rule_bit(rule) | rule_bit(CHECK_UNDECIDED)), &trial);
            needed |= trial.count > 0 ? rule_bit(rule) : 0;
        }
    }
    *out_of_memory |= trial.out_of_memory;
    buffer_free(&trial.strings);
    search->limits = limits;
    return needed;
}

void rules_apply(struct search *search, const struct puzzle *puzzle, const struct rule_input *input,
                 struct rule_output *output) {
    output->count = output->suggestion_count = 0;
    output->broken = output->unproved = output->pack_needed = 0;
    output->out_of_memory = false;
    buffer_clear(&output->strings);

    rule_set own = 0;
    const struct field *ignore = fields_find_filled(&puzzle->fields, FIELD_IGNORE);
    if (ignore) {
        rules_read(ignore->value, &own, &(struct error){0});
    }
    output->ignored = input->ignored | own;
    apply_all(search, puzzle, input, output->ignored, output);

    own &= output->ignored & rule_bit(CHECK_STALE_IGNORE) ? 0 : input->judged;
    if (own | input->pack_doubted) {
        const rule_set needed =
            find_needed(search, puzzle, input, own | input->pack_doubted, &output->out_of_memory);
        output->pack_needed = needed & input->pack_doubted;
        if (ignore && (own & ~needed)) {
            rules_write_stale(own & ~needed, "puzzle",
                              record(output, CHECK_STALE_IGNORE,
                                     ignore->place.line ? ignore->place : puzzle->place));
        }
    }
    if (output->count > 0) {
        rules_next_string(output);
        output->out_of_memory |= output->strings.failed;
    }
}
