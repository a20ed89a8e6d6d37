// The sentences for each technique of the threat kind, and the steps that they make.
#include "puzzles/threat/explain/words.h"

#include "puzzles/phrases.h"
#include "puzzles/threat/explain/telling.h"

enum { MOST_STRUCK_SQUARES_EXPLAINED = 4 };

static void tell_no_solution(const struct telling *telling) {
    buffer_add(telling->out, telling->notes.goal == GOAL_VALID
                                 ? "so the puzzle has no solution."
                                 : "so there is no perfect solution.");
}

static void tell_last_piece(struct telling *telling) {
    struct buffer *out = telling->out;
    const struct deduction *deduction = telling->deduction;
    deduction_check(&(struct deduction){.technique = THREAT_LAST_PIECE}, &telling->notes,
                    telling->counter); // For the shortfall.
    const bool wrong = squares_any(deduction->cited);
    buffer_add(out, "only ");
    threat_tell_group(&telling->notes, deduction->group, out);
    buffer_add(out, wrong ? " is left, and " : " is left, and nothing is wrong without it");
    telling_add_wrongs(telling);
    const char *mend = wrong ? "put that right and " : "";
    const char *spoilt = telling->notes.goal == GOAL_VALID ? "no number" : "nothing";
    if (deduction->finding == FINDING_IMPOSSIBLE) {
        buffer_format(out, "; on no square would it %sspoil %s", mend, spoilt);
        return;
    }
    telling_end_reason(telling);
    const int count = squares_count(deduction->candidates);
    if (count == 1) {
        buffer_format(out, "only on %s does it %sspoil %s.", square_name(deduction->square), mend,
                      spoilt);
        return;
    }
    buffer_format(out, "it would %sspoil %s on ", mend, spoilt);
    if (count > STEP_MOST_SQUARES_NAMED) {
        buffer_format(out, "any of %d squares", count);
    } else {
        phrase_squares(deduction->candidates, " or ", out);
    }
    buffer_format(out, ", so there are several solutions: take %s.",
                  square_name(deduction->square));
}

// "only e4 for the rook", when as many squares are left as pieces.
static void tell_squares_left(struct telling *telling, const struct deduction *only) {
    struct buffer *out = telling->out;
    buffer_add(out, squares_any(only->candidates) ? "only " : "no square");
    phrase_squares(only->candidates, " and ", out);
    buffer_add(out, " for ");
    threat_tell_group(&telling->notes, only->group, out);
    if (only->finding == FINDING_PLACE && squares_count(only->candidates) > 1) {
        buffer_format(out, ", so one stands on %s", square_name(only->square));
    }
}

static void tell_only_square(struct telling *telling) {
    const struct deduction *deduction = telling->deduction;
    telling->step.squares = deduction->candidates;
    if (deduction->finding == FINDING_IMPOSSIBLE) {
        buffer_add(telling->out, "there is ");
        tell_squares_left(telling, deduction);
        return;
    }
    buffer_add(telling->out, "every other square is taken or has been ruled out for ");
    threat_tell_group(&telling->notes, deduction->group, telling->out);
    telling_end_reason(telling);
    threat_tell_piece(&telling->notes, deduction->group, telling->out);
    buffer_format(telling->out, " stands on %s.", square_name(deduction->square));
}

// A hopper or a lame leaper passes squares that it does not threaten.
static void tell_other_lines(const struct notes *notes, bool black, struct buffer *out) {
    size_t named = 0;
    for (size_t group = 0; group < notes->group_count; group++) {
        const struct piece_group *pieces = &notes->groups[group];
        if (!pieces->plain && char_is_lower(pieces->letter) == black) {
            buffer_format(out, "%s the %s", named++ == 0 ? " (this is not about" : " or",
                          variant_piece(notes->placed.variant, pieces->letter)->name);
        }
    }
    buffer_add(out, named > 0 ? ")" : "");
}

static void tell_short_lines(struct telling *telling) {
    struct buffer *out = telling->out;
    const struct notes *notes = &telling->notes;
    const bool black = telling->deduction->black;
    const struct squares open =
        squares_without(squares_without(notes_blanks(notes), notes->placed.board.pieces),
                        telling->deduction->cited);
    telling->step.squares = squares_any(open) ? open : notes->placed.targets.squares;
    if (!telling_has_both_colours(notes)) {
        buffer_add(out, "a line that crossed a blank square would threaten it");
    } else if (!squares_any(open)) {
        buffer_format(out,
                      "a %s line that crossed a blank square would threaten it, and no %s piece "
                      "can cancel that",
                      telling_colour(black), telling_colour(!black));
    } else {
        buffer_format(
            out, "a %s line can cross a blank square only if a %s piece cancels its threat there",
            telling_colour(black), telling_colour(!black));
    }
    tell_other_lines(notes, black, out);
    telling_end_reason(telling);
    if (!squares_any(open)) {
        buffer_add(
            out,
            "so lines are short: they reach a number only through an unbroken run of numbers.");
        return;
    }
    buffer_format(out, "so %s lines are short: they cross no blank square but ",
                  telling_colour(black));
    if (squares_count(open) > STEP_MOST_SQUARES_NAMED) {
        buffer_format(out, "the %d that %s can still reach.", squares_count(open),
                      black ? "White" : "Black");
    } else {
        phrase_squares(open, " and ", out);
        buffer_format(out, ", the only ones that %s can still reach.", black ? "White" : "Black");
    }
}

// "from d7 those to b6 and f8", for each square that is struck out or, of many, for the first.
static void tell_unwanted_threats(struct telling *telling, struct squares cancelled) {
    struct buffer *out = telling->out;
    const size_t group = telling->deduction->group;
    struct squares struck =
        squares_without(telling->notes.groups[group].candidates, telling->deduction->candidates);
    const bool all = squares_count(struck) <= MOST_STRUCK_SQUARES_EXPLAINED;
    const size_t count = all ? (size_t)squares_count(struck) : 1;
    buffer_add(out, all ? ": " : ": for example, ");
    for (size_t i = 0; i < count; i++) {
        const square_id from = squares_pop(&struck);
        buffer_format(out, "%sfrom %s it would threaten ", i > 0 ? "; " : "", square_name(from));
        phrase_squares(deduction_unwanted_threats(&telling->notes, group, from, cancelled), " and ",
                       out);
    }
}

static void tell_too_many(struct telling *telling) {
    struct buffer *out = telling->out;
    const struct notes *notes = &telling->notes;
    const size_t group = telling->deduction->group;
    const int others = notes_pieces_left(notes) - 1;
    const bool black = char_is_lower(notes->groups[group].letter);
    telling->step.squares = telling->deduction->candidates;
    buffer_add(out, telling_recount(telling) ? "with short lines, " : "");
    threat_tell_piece(notes, group, out);
    if (!squares_equal(notes->groups[group].candidates, notes_free_squares(notes))) {
        telling_add_candidates(telling, group);
    }
    const bool numbers_only = notes->goal == GOAL_VALID;
    buffer_format(out, " cannot stand where it gives %smore unwanted threats than the ",
                  numbers_only ? "the numbers " : "");
    if (others > 1) {
        phrase_number(others, out);
        buffer_add_char(out, ' ');
    }
    buffer_format(out, "other piece%s still to be placed could block", others > 1 ? "s" : "");
    const struct squares cancelled = notes_reach_of_unplaced(notes, !black);
    if (squares_any(cancelled)) {
        buffer_add(out, numbers_only ? " or cancel" : ", cover or cancel");
    } else if (!numbers_only) {
        buffer_add(out, " or cover");
    }
    for (size_t other = 0; other < notes->group_count; other++) {
        if (other != group && telling->restricted[other]) {
            buffer_format(out, " from the squares left to %s", others > 1 ? "them" : "it");
            break;
        }
    }
    tell_unwanted_threats(telling, cancelled);
}

// Each tells the first sentence. The second is told too, unless it is one of those in tell_ending.
static void (*const TELLERS[])(struct telling *telling) = {
    [THREAT_LAST_PIECE] = tell_last_piece,    [THREAT_ONLY_SQUARE] = tell_only_square,
    [THREAT_ONLY_SOURCE] = telling_add_count, [THREAT_SHORT_LINES] = tell_short_lines,
    [THREAT_TOO_MANY] = tell_too_many,        [THREAT_COUNT] = telling_add_count,
    [THREAT_REGION] = telling_add_count,
};

// The second sentence of a step that strikes out squares or fails. `only` is the next deduction, if
// it is told in the same breath.
static void tell_ending(struct telling *telling, const struct deduction *only) {
    struct buffer *out = telling->out;
    const struct deduction *deduction = telling->deduction;
    const size_t group = deduction->supposes ? deduction->supposed_group : deduction->group;
    const struct squares struck =
        squares_without(telling->notes.groups[group].candidates, deduction->candidates);
    telling_end_reason(telling);
    if (only) {
        buffer_add(out, "that leaves ");
        tell_squares_left(telling, only);
    } else if (deduction->supposes) {
        buffer_format(out, "so %s is ruled out for ", square_name(deduction->supposed));
        threat_tell_group(&telling->notes, group, out);
    } else if (deduction->finding == FINDING_IMPOSSIBLE) {
        tell_no_solution(telling);
        return;
    } else if (!squares_any(deduction->candidates)) {
        buffer_add(out, "that rules out every square");
    } else if (squares_count(deduction->candidates) <= STEP_MOST_SQUARES_NAMED) {
        buffer_add(out, "that leaves ");
        phrase_squares(deduction->candidates, " and ", out);
    } else if (squares_count(struck) <= STEP_MOST_SQUARES_NAMED) {
        buffer_add(out, "that rules out ");
        phrase_squares(struck, " and ", out);
    } else {
        buffer_format(out, "that leaves %d squares", squares_count(deduction->candidates));
    }
    buffer_add_char(out, '.');
}

static void tell(struct telling *telling, const struct notes *notes, const struct deduction *only) {
    const struct deduction *deduction = telling->deduction;
    const struct deduction *last = only ? only : deduction;
    struct explanation_step *step = &telling->step;
    *step = explanation_begin_step(telling->explanation, &notes->placed,
                                   deduction_technique(deduction));
    step->squares = deduction->cited;
    telling->notes = *notes;
    if (deduction->supposes) {
        buffer_add(telling->out, "with ");
        threat_tell_piece(notes, deduction->supposed_group, telling->out);
        buffer_format(telling->out, " on %s", square_name(deduction->supposed));
        notes_place(&telling->notes, deduction->supposed_group, deduction->supposed);
        const bool short_lines =
            TELLERS[deduction->technique] == telling_add_count && telling_recount(telling);
        buffer_add(telling->out, short_lines ? " " : ", ");
        step->position = telling->notes.placed;
        squares_add(&step->squares, deduction->supposed);
    }
    TELLERS[deduction->technique](telling);
    telling->notes = *notes;
    if (step->reason_length == 0) {
        tell_ending(telling, only);
    }
    if (deduction_settles(last) && last->finding != FINDING_IMPOSSIBLE) {
        step->effect = STEP_PLACES;
        step->letter = notes->groups[last->group].letter;
        step->move = (struct move){SQUARE_NONE, last->square};
        step->position = notes->placed;
        board_put(&step->position.board, last->square, step->letter);
    } else if (deduction->finding == FINDING_CANDIDATES) {
        step->candidates = deduction->candidates;
    }
    explanation_add_step(telling->explanation, step);
}

// Whether `next` only says that the squares which `deduction` has left are taken.
static bool goes_with(const struct deduction *deduction, const struct deduction *next) {
    return next->technique == THREAT_ONLY_SQUARE && next->finding == FINDING_PLACE &&
           (deduction->supposes
                ? deduction->supposed_group == next->group
                : deduction->technique == THREAT_TOO_MANY && deduction->group == next->group);
}

void threat_tell_chain(const struct chain *chain, struct notes *notes, struct counter *counter,
                       struct explanation *explanation) {
    for (size_t i = 0; i < chain->length; i++) {
        const struct deduction *deduction = &chain->deductions[i];
        const bool joined = i + 2 == chain->length && goes_with(deduction, deduction + 1);
        struct telling telling = {.deduction = deduction,
                                  .counter = counter,
                                  .explanation = explanation,
                                  .out = &explanation->texts};
        tell(&telling, notes, joined ? deduction + 1 : NULL);
        deduction_apply(deduction, notes);
        if (joined) {
            deduction_apply(&chain->deductions[++i], notes);
        }
    }
}
