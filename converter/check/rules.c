// The rules of `check`. Each asks only for the facts that it needs, so one that is turned off costs
// no search.
#include "converter/check/rules.h"

#include "puzzles/base/spelling.h"
#include "puzzles/base/utf8.h"

#include <assert.h>

enum { RULE_NAME_SIZE = 40, SQUARES_NAMED = 4, NO_BREAK_SPACE = 0xA0 };

struct rule_context {
    const struct puzzle *puzzle;
    const struct rule_input *input;
    struct rule_output *output;
    enum rule_id rule;         // The one being applied.
    const char *open_question; // The first that a search left unanswered.
    struct hints hints;
    struct facts facts;
};

// Starts a string in the output's buffer, ending the one before.
static size_t next_string(struct rule_output *output) {
    buffer_add_char(&output->strings, '\0');
    return output->strings.length;
}

static bool comes_after(struct place a, struct place b) {
    return a.line > b.line || (a.line == b.line && a.column > b.column);
}

// Records a violation of the rule being applied. The caller appends its message to what is
// returned.
static struct buffer *add_violation(struct rule_context *context, struct place place) {
    struct rule_output *output = context->output;
    assert(output->count < LENGTH(output->violations));
    place = place.line ? place : context->puzzle->place;
    size_t at = output->count++;
    for (; at > 0 && comes_after(output->violations[at - 1].place, place); at--) {
        output->violations[at] = output->violations[at - 1];
    }
    output->violations[at] = (struct violation){context->rule, place, next_string(output)};
    return &output->strings;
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

// The field under `key`, unless it is blank, as an empty cell of a spreadsheet is.
static const struct field *filled_field(const struct puzzle *puzzle, const char *key) {
    const struct field *field = puzzle->fields.count ? fields_find(&puzzle->fields, key) : NULL;
    return field && *ascii_skip_space(field->value) ? field : NULL;
}

static void apply_bad_ignore(struct rule_context *context) {
    const struct error *pack_error = context->input->pack_error;
    if (pack_error) {
        buffer_add(add_violation(context, pack_error->place), pack_error->message);
    }
    const struct field *field = filled_field(context->puzzle, FIELD_IGNORE);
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

static void apply_no_perfect(struct rule_context *context) {
    if (context->puzzle->position.variant->kind->easiest_goal != GOAL_PERFECT &&
        proved(context, facts_solvable(&context->facts, GOAL_PERFECT), VERDICT_UNSOLVABLE,
               "whether there is a perfect solution") &&
        proved_solvable(context, VERDICT_SOLVABLE)) {
        buffer_add(add_board_violation(context),
                   "there are valid solutions but no perfect one; look for "
                   "a missing target or a wrong piece");
    }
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
        add_violation(context, filled_field(context->puzzle, FIELD_SOLUTION)->place);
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
    const struct field *field = filled_field(context->puzzle, FIELD_HINTS);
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
    [CHECK_SYNTAX] = {RULE_SYNTAX, SEVERITY_ERROR, false, "The text cannot be read as a puzzle.",
                      NULL},
    [CHECK_BAD_IGNORE] = {"bad-ignore", SEVERITY_WARNING, false,
                          "An ignore key names no rule that can be turned off.", apply_bad_ignore},
    [CHECK_DUPLICATE_ID] = {"duplicate-id", SEVERITY_ERROR, false,
                            "An earlier puzzle has the same id.", apply_duplicate_id},
    [CHECK_DUPLICATE_PUZZLE] = {"duplicate-puzzle", SEVERITY_WARNING, false,
                                "An earlier puzzle is the same, perhaps turned or mirrored.",
                                apply_duplicate_puzzle},
    [CHECK_INVENTORY] = {"inventory", SEVERITY_WARNING, false,
                         "The board needs more pieces than the box holds.", apply_inventory},
    [CHECK_ALREADY_SOLVED] = {"already-solved", SEVERITY_WARNING, false,
                              "The start position is a solution.", apply_already_solved},
    [CHECK_NOT_UNIQUE] = {"not-unique", SEVERITY_ERROR, false, "There is a second solution.",
                          apply_not_unique},
    [CHECK_NO_PERFECT] = {"no-perfect", SEVERITY_WARNING, true,
                          "Valid solutions exist, but no perfect one.", apply_no_perfect},
    [CHECK_UNSOLVABLE] = {"unsolvable", SEVERITY_ERROR, true, "The puzzle has no solution.",
                          apply_unsolvable},
    [CHECK_BAD_SOLUTION] = {"bad-solution", SEVERITY_ERROR, true,
                            "The stored solution is illegal or falls short.", apply_bad_solution},
    [CHECK_BAD_HINT] = {"bad-hint", SEVERITY_ERROR, true, "No winning line agrees with the hints.",
                        apply_bad_hint},
    [CHECK_UNDECIDED] = {"undecided", SEVERITY_ERROR, false,
                         "Time ran out before the puzzle was decided.", apply_undecided},
};

static bool read_rule(const char *name, rule_set *rules, struct error *error) {
    struct spelling spelling = {.wrong = name};
    for (enum rule_id rule = 0; rule < RULE_COUNT; rule++) {
        if (!ascii_equal(name, RULES[rule].name)) {
            spelling_offer(&spelling, RULES[rule].name);
        } else if (RULES[rule].apply) {
            *rules |= rule_bit(rule);
            return true;
        } else {
            return error_set(error,
                             "'%s' cannot be turned off, as a puzzle would be lost in silence; "
                             "correct the text instead",
                             name);
        }
    }
    if (spelling.best) {
        return error_set(error, "no rule is called '%s'; did you mean '%s'?", name, spelling.best);
    }
    return error_set(error, "no rule is called '%s'; 'rexsolus check --rules' lists them", name);
}

// The end of the string, 0, is one too.
static bool is_separator(uint32_t character) {
    return character == NO_BREAK_SPACE ||
           (character < 0x80 && strchr(" \t\r\n,;[]\"'", (int)character));
}

bool rules_read(const char *list, rule_set *rules, struct error *error) {
    bool fine = true;
    while (*list) {
        const char *start = list;
        size_t length = 0; // Whole characters, as many as fit.
        while (!is_separator(utf8_next(&list))) {
            length = list - start < RULE_NAME_SIZE ? (size_t)(list - start) : length;
        }
        char name[RULE_NAME_SIZE] = "";
        memcpy(name, start, length);
        struct error later;
        fine = (length == 0 || read_rule(name, rules, fine ? error : &later)) && fine;
    }
    return fine;
}

static void write_targets(const struct square_numbers *targets, struct buffer *out) {
    for (struct squares rest = targets->squares; squares_any(rest);) {
        const square_id square = squares_pop(&rest);
        buffer_format(out, "%s=%d%s", square_name(square), targets->value[square],
                      squares_any(rest) ? " " : "");
    }
}

static void suggest(struct rule_context *context, rule_set broken, rule_set ignored) {
    const struct position *position = &context->puzzle->position;
    struct rule_output *output = context->output;
    struct stored_answers answers = context->facts.answers;
    if (ignored & rule_bit(CHECK_BAD_SOLUTION)) {
        answers.solution = NULL;
    }
    if ((broken & rule_bit(CHECK_BAD_HINT)) && !answers.hints) {
        return; // No edit of the board makes the hints readable.
    }
    if (!answers.solution && !answers.hints && !context->input->repair_without_answers) {
        return;
    }
    const enum goal_reached least =
        broken & rule_bit(CHECK_BAD_SOLUTION) ? REACHED_VALID : REACHED_BEST;
    struct repair repairs[REPAIRS_MOST];
    output->suggestion_count = repair_find(context->facts.search, position, answers, least,
                                           context->input->suggestions, repairs);
    for (size_t i = 0; i < output->suggestion_count; i++) {
        struct suggestion_offsets *offsets = &output->suggestions[i];
        offsets->edit = next_string(output);
        typos_describe(position, &repairs[i].edit, &output->strings);
        offsets->board = next_string(output);
        board_write_fen(&repairs[i].position.board, &output->strings);
        offsets->targets = next_string(output);
        write_targets(&repairs[i].position.targets, &output->strings);
    }
}

void rules_apply(struct search *search, const struct puzzle *puzzle, const struct rule_input *input,
                 struct rule_output *output) {
    output->count = output->suggestion_count = 0;
    output->out_of_memory = false;
    buffer_clear(&output->strings);

    rule_set ignored = input->ignored;
    const struct field *ignore = filled_field(puzzle, FIELD_IGNORE);
    if (ignore) {
        rules_read(ignore->value, &ignored, &(struct error){0});
    }
    const struct field *solution = filled_field(puzzle, FIELD_SOLUTION);
    struct rule_context context; // Too large to clear for every puzzle.
    context.puzzle = puzzle;
    context.input = input;
    context.output = output;
    context.open_question = NULL;
    facts_begin(&context.facts, search, &puzzle->position,
                (struct stored_answers){.solution = solution ? solution->value : NULL},
                !(ignored & rule_bit(CHECK_NOT_UNIQUE)));

    rule_set broken = 0;
    bool may_be_typo = false;
    for (enum rule_id rule = 0; rule < RULE_COUNT; rule++) {
        const size_t before = output->count;
        if (RULES[rule].apply && !(ignored & rule_bit(rule))) {
            context.rule = rule;
            RULES[rule].apply(&context);
        }
        if (output->count > before) {
            broken |= rule_bit(rule);
            may_be_typo = may_be_typo || RULES[rule].may_be_typo;
        }
    }
    output->out_of_memory |= context.open_question && search->out_of_memory;
    if (may_be_typo && input->suggestions > 0) {
        suggest(&context, broken, ignored);
        output->out_of_memory |= search->out_of_memory;
    }
    if (output->count > 0) {
        next_string(output);
        output->out_of_memory |= output->strings.failed;
    }
}
