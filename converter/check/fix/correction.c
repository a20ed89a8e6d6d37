// Tries every single slip in the board, in the solution and in the hints. A slip in the last two
// can often be explained away by a change to the board, so a repair is made only if it has no rival
// in any of the three.
#include "converter/check/fix/correction.h"

#include "converter/check/suggest.h"

#include <stdio.h>

enum { NODES_PER_EDIT = 200 * 1000, NODES_IN_ALL = 20 * 1000 * 1000, LONGEST_SOLUTION = 2000 };

struct corrector {
    struct search *search;
    const struct position *original;
    struct stored_answers answers;
    struct correction *correction; // The first repair that was found.
    size_t found;
    struct solution moves; // Of the correction's solution.
    bool undecided;
    uint64_t nodes;
    struct buffer text; // A changed solution.
};

static bool goes_on(const struct corrector *corrector) {
    return corrector->found < 2 && !corrector->undecided;
}

// Whether the three agree. `facts` is left with what was learnt.
static bool agree(struct corrector *corrector, const struct position *position,
                  struct stored_answers answers, struct facts *facts) {
    struct error error;
    search_begin(corrector->search);
    facts_begin(facts, corrector->search, position, answers, false);
    if ((answers.solution && facts_play_solution(facts) != REACHED_BEST) ||
        facts_starts_solved(position)) {
        return false;
    }
    enum verdict verdict = facts_solvable(facts, GOAL_PERFECT);
    verdict = verdict == VERDICT_SOLVABLE ? facts_hints_hold(facts, &error) : verdict;
    corrector->nodes += corrector->search->nodes;
    corrector->undecided |= verdict == VERDICT_UNKNOWN || corrector->nodes > NODES_IN_ALL;
    return verdict == VERDICT_SOLVABLE;
}

// Counts a repair, and returns where to describe it.
static struct buffer *add_repair(struct corrector *corrector) {
    buffer_add(&corrector->correction->words, corrector->found++ > 0 ? ", or " : "");
    return &corrector->correction->words;
}

static bool try_board(void *context, const struct typo_edit *edit, struct position *edited) {
    struct corrector *corrector = context;
    struct correction *correction = corrector->correction;
    struct facts facts;
    struct error error;
    if (position_validate(edited, &error) && !position_equal(edited, corrector->original) &&
        !position_equal(edited, &correction->position) &&
        agree(corrector, edited, corrector->answers, &facts)) {
        correction->position = *edited;
        typos_describe(corrector->original, edit, add_repair(corrector));
    }
    return goes_on(corrector);
}

static bool is_found(const struct corrector *corrector, const struct solution *moves) {
    return corrector->correction->solution.length > 0 && moves->length == corrector->moves.length &&
           memcmp(moves->moves, corrector->moves.moves, moves->length * sizeof *moves->moves) == 0;
}

// Tries the text in the corrector. Unless `as_typed`, it is then written in the usual form, since
// the reader may only have put up with it.
static void try_solution(struct corrector *corrector, bool as_typed) {
    const struct position *position = corrector->original;
    struct buffer *kept = &corrector->correction->solution;
    const struct stored_answers answers = {buffer_string(&corrector->text),
                                           corrector->answers.hints};
    struct facts facts;
    corrector->correction->out_of_memory |= corrector->text.failed;
    if (!goes_on(corrector) || !agree(corrector, position, answers, &facts) ||
        is_found(corrector, &facts.stored)) {
        return;
    }
    corrector->moves = facts.stored;
    corrector->correction->out_of_memory |= kept->failed;
    buffer_clear(kept);
    if (as_typed) {
        buffer_add(kept, answers.solution);
    } else {
        position->variant->kind->write_solution(position, &facts.stored, kept);
    }
    struct buffer *words = add_repair(corrector);
    buffer_add(words, "change the solution to");
    for (const char *at = buffer_string(kept); *(at = ascii_skip_space(at));) {
        const size_t length = strcspn(at + 1, " \t\r\n") + 1;
        buffer_format(words, " %.*s", (int)length, at);
        at += length;
    }
}

static void try_replacing(struct corrector *corrector, const char *start, const char *end,
                          const char *replacement, bool as_typed) {
    const char *solution = corrector->answers.solution;
    buffer_clear(&corrector->text);
    buffer_add_bytes(&corrector->text, solution, (size_t)(start - solution));
    buffer_add(&corrector->text, replacement);
    buffer_add(&corrector->text, end);
    try_solution(corrector, as_typed);
}

// A solution that is a board may have one piece on the wrong square.
static void try_placements(struct corrector *corrector) {
    const struct position *position = corrector->original;
    const struct kind *kind = position->variant->kind;
    struct solution solution;
    struct error error;
    if (!kind->read_solution(position, corrector->answers.solution, &solution, &error) ||
        solution.length == SOLUTION_MAX_MOVES) {
        return;
    }
    const struct position end = kind_after(position, &solution);
    struct move moves[MOVES_MAX];
    const size_t count = kind_legal_moves(&end, moves);
    solution.length++;
    for (size_t i = 0; i < count && goes_on(corrector); i++) {
        solution.moves[solution.length - 1] = moves[i];
        buffer_clear(&corrector->text);
        kind->write_solution(position, &solution, &corrector->text);
        try_solution(corrector, false);
    }
}

// One wrong square, or one wrong character.
static void try_solutions(struct corrector *corrector) {
    const char *solution = corrector->answers.solution;
    const struct position *position = corrector->original;
    if (strlen(solution) > LONGEST_SOLUTION) {
        corrector->undecided = true;
        return;
    }
    if (position->variant->kind->answer_is_board) {
        try_placements(corrector);
    }
    for (const char *at = solution; *at && !position->variant->kind->answer_is_board; at++) {
        square_id square;
        const char *end = square_read(at, &square);
        for (struct squares rest = position->board.pieces; end && squares_any(rest);) {
            try_replacing(corrector, at, end, square_name(squares_pop(&rest)), true);
        }
    }
    for (const char *at = solution; *at; at++) {
        const bool counts = char_is_letter(*at) || char_is_digit(*at);
        for (const char *other = ASCII_LETTERS_AND_DIGITS; counts && *other; other++) {
            try_replacing(corrector, at, at + 1, (char[]){*other, '\0'}, false);
        }
    }
}

static void try_hints(struct corrector *corrector) {
    const struct variant *variant = corrector->original->variant;
    for (enum hint_topic topic = 0; topic < HINT_TOPICS; topic++) {
        const char *given = corrector->answers.hints->piece[topic];
        for (size_t i = 0; *given && i < PIECE_LETTERS && goes_on(corrector); i++) {
            const struct piece_type *piece = variant->pieces[i];
            if (!piece) {
                continue;
            }
            struct hints hints = *corrector->answers.hints;
            struct facts facts;
            snprintf(hints.piece[topic], HINT_NAME_SIZE, "%s", piece->name);
            if (agree(corrector, corrector->original,
                      (struct stored_answers){corrector->answers.solution, &hints}, &facts)) {
                memcpy(corrector->correction->hints.piece[topic], hints.piece[topic],
                       HINT_NAME_SIZE);
                buffer_format(add_repair(corrector), "change the hint %s from %s to %s",
                              hints_topic_name(topic), given, piece->name);
            }
        }
    }
}

PRINTF_LIKE(2, 3)
static void refuse(struct correction *correction, const char *format, ...) {
    struct buffer words = {.failed = correction->words.failed};
    va_list list;
    va_start(list, format);
    buffer_vformat(&words, format, list);
    va_end(list);
    buffer_free(&correction->words);
    correction->words = words;
    correction->verdict = CORRECTION_REFUSED;
}

static void find_repair(struct search *search, const struct position *position,
                        struct stored_answers answers, rule_set broken,
                        struct correction *correction) {
    struct corrector corrector = {search, position, answers, correction, .found = 0};
    const struct search_limits limits = repair_bound_search(search, NODES_PER_EDIT);
    typos_walk(position, ~0U, true, try_board, &corrector);
    if (!(broken & rule_bit(CHECK_UNSOLVABLE)) && (broken & rule_bit(CHECK_BAD_SOLUTION))) {
        try_solutions(&corrector);
    } else if (!(broken & rule_bit(CHECK_UNSOLVABLE)) && (broken & rule_bit(CHECK_BAD_HINT))) {
        try_hints(&corrector);
    }
    search->limits = limits;
    buffer_free(&corrector.text);
    if (corrector.found > 1) {
        refuse(correction, "more than one repair would do: %s; compare the puzzle with its source",
               buffer_string(&correction->words));
    } else if (corrector.found == 1 && corrector.undecided) {
        refuse(correction, "there are too many repairs to try; perhaps %s",
               buffer_string(&correction->words));
    } else if (corrector.found == 1) {
        correction->verdict = CORRECTION_FOUND;
    }
}

static void find_unique(struct search *search, const struct position *position,
                        struct stored_answers answers, struct correction *correction) {
    const struct kind *kind = position->variant->kind;
    struct unique_edit edits[REPAIRS_MOST];
    if (unique_edits_find(search, position, answers, 1, edits) == 0) {
        refuse(correction, "no small edit leaves just one solution; change the puzzle by hand");
        return;
    }
    correction->verdict = CORRECTION_FOUND;
    correction->position = edits->repair.position;
    unique_edits_describe(position, edits, &correction->words);
    if (edits->keeps_answers) {
        return;
    }
    if (answers.solution) {
        kind->write_solution(&correction->position, &edits->solution, &correction->solution);
    }
    struct hints own = {0};
    if (answers.hints && kind->printed_hints) {
        kind->printed_hints(&correction->position, &edits->solution, &own);
    }
    for (enum hint_topic topic = 0; answers.hints && topic < HINT_TOPICS; topic++) {
        const char *given = answers.hints->piece[topic];
        if (*given && variant_piece_named(position->variant, given) !=
                          variant_piece_named(position->variant, own.piece[topic])) {
            memcpy(correction->hints.piece[topic], own.piece[topic], HINT_NAME_SIZE);
        }
    }
    buffer_add(&correction->words, ", with answers to match");
}

// Applies the rules to the corrected puzzle, and refuses the correction if it breaks one.
static void prove_sound(struct search *search, const struct puzzle *puzzle, struct rule_input input,
                        rule_set tolerated, struct correction *correction) {
    struct arena arena = {0};
    struct rule_output output = {0};
    struct puzzle corrected;
    input.ignored |= tolerated;
    input.pack_doubted = 0;
    search_begin(search);
    if (correction_apply(correction, puzzle, &arena, &corrected)) {
        rules_apply(search, &corrected, &input, &output);
    }
    correction->out_of_memory |= arena.failed || output.out_of_memory;
    if (output.count > 0) {
        refuse(correction, "the only repair, to %s, leaves the fault '%s'; mend it by hand",
               buffer_string(&correction->words), RULES[output.violations[0].rule].name);
    }
    buffer_free(&output.strings);
    arena_free(&arena);
}

void correction_find(struct search *search, const struct puzzle *puzzle,
                     const struct rule_input *input, rule_set ignored, rule_set broken,
                     rule_set named, struct correction *correction) {
    const rule_set slips = broken & rules_of_slips() & (named | ~rule_bit(CHECK_NO_PERFECT));
    const rule_set asked = slips ? slips : broken & named & rule_bit(CHECK_NOT_UNIQUE);
    struct hints hints;
    struct stored_answers answers;
    correction->verdict = CORRECTION_NONE;
    correction->out_of_memory = false;
    if (!asked || !suggest_read_answers(puzzle, ignored, &hints, &answers)) {
        return;
    }
    correction->rule = (enum rule_id)(31 - __builtin_clz(asked));
    correction->position = puzzle->position;
    correction->hints = (struct hints){0};
    buffer_clear(&correction->words);
    buffer_clear(&correction->solution);
    if (!slips) {
        find_unique(search, &puzzle->position, answers, correction);
    } else if (answers.solution || answers.hints) { // A bare board gives nothing to go by.
        find_repair(search, &puzzle->position, answers, broken, correction);
    }
    correction->out_of_memory |= search->out_of_memory;
    if (correction->verdict == CORRECTION_FOUND) {
        const rule_set unrelated =
            rules_of_repeats() | rule_bit(CHECK_BAD_IGNORE) | rule_bit(CHECK_STALE_IGNORE);
        prove_sound(search, puzzle, *input, unrelated | (broken & rule_bit(CHECK_INVENTORY)),
                    correction);
    }
    correction->out_of_memory |= correction->words.failed || correction->solution.failed;
}

bool correction_apply(const struct correction *correction, const struct puzzle *puzzle,
                      struct arena *arena, struct puzzle *corrected) {
    if (!puzzle_copy(arena, corrected, puzzle)) {
        return false;
    }
    corrected->position = correction->position;
    const struct buffer *solution = &correction->solution;
    const char *text =
        arena_string(arena, solution->length ? solution->bytes : "", solution->length);
    if (!text || (*text && !fields_set_text(&corrected->fields, arena, FIELD_SOLUTION, text))) {
        return false;
    }
    const char *given = fields_value(&puzzle->fields, FIELD_HINTS);
    struct hints hints;
    if (!given || !hints_read(given, &hints, &(struct error){0})) {
        return true;
    }
    for (enum hint_topic topic = 0; topic < HINT_TOPICS; topic++) {
        if (correction->hints.piece[topic][0]) {
            memcpy(hints.piece[topic], correction->hints.piece[topic], HINT_NAME_SIZE);
        }
    }
    struct buffer written = {0};
    hints_write(&hints, &written);
    text = buffer_string(&written);
    arena->failed |= written.failed;
    const bool set = fields_set_text(&corrected->fields, arena, FIELD_HINTS, text);
    buffer_free(&written);
    return set && !arena->failed;
}

void correction_free(struct correction *correction) {
    buffer_free(&correction->words);
    buffer_free(&correction->solution);
}
