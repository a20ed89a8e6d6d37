// The sentences for each technique of the threat kind. Every figure in them is counted afresh from
// the notes that the deduction starts from.
#include "puzzles/threat/explain/words.h"

#include "puzzles/phrases.h"
#include "puzzles/threat/explain/regions.h"

#include <stdlib.h>

enum { MOST_NAMED_OF_ALL = 6, MOST_NAMED_IN_PASSING = 6 };

// One deduction as it is being told.
struct telling {
    const struct deduction *deduction;
    struct notes notes; // With the supposed piece, if there is one.
    struct counter *counter;
    struct explanation *explanation;
    struct buffer *out;
    struct explanation_step step;

    // Of a count.
    bool by_threats;                   // Only threats of one colour can help the squares.
    bool restricted[NOTES_MAX_GROUPS]; // It matters that the group has lost candidates.
};

// The groups are in the order of their letters, so White's come first.
static bool has_both_colours(const struct notes *notes) {
    return char_is_lower(notes->groups[0].letter) !=
           char_is_lower(notes->groups[notes->group_count - 1].letter);
}

static const char *colour(bool black) {
    return black ? "black" : "white";
}

void threat_tell_group(const struct notes *notes, size_t group, struct buffer *out) {
    const struct piece_group *pieces = &notes->groups[group];
    const bool others = memchr(notes->placed.board.cell, pieces->letter, SQUARE_COUNT) != NULL;
    buffer_add(out, others ? "the other " : "the ");
    if (pieces->left > 1) {
        phrase_number(pieces->left, out);
        buffer_add_char(out, ' ');
    }
    phrase_piece(notes->placed.variant, pieces->letter, has_both_colours(notes), out);
    if (pieces->left > 1) {
        buffer_add(
            out, phrase_plural_ending(variant_piece(notes->placed.variant, pieces->letter)->name));
    }
}

void threat_tell_piece(const struct notes *notes, size_t group, struct buffer *out) {
    const char letter = notes->groups[group].letter;
    const bool coloured = has_both_colours(notes);
    if (notes->groups[group].left == 1) {
        threat_tell_group(notes, group, out);
        return;
    }
    buffer_format(out, "%s ",
                  coloured ? "a"
                           : phrase_article(variant_piece(notes->placed.variant, letter)->name));
    phrase_piece(notes->placed.variant, letter, coloured, out);
}

static void end_reason(struct telling *telling) {
    buffer_add_char(telling->out, '.');
    explanation_end_reason(telling->explanation, &telling->step);
}

// Wrong squares are told in three classes.
enum wrong_class { WRONG_TOO_LOW, WRONG_TOO_HIGH, WRONG_BLANK, WRONG_CLASSES };

static struct squares of_class(const struct shortfall *shortfall, enum wrong_class wanted) {
    struct squares found = {{0}};
    for (struct squares rest = shortfall->squares; squares_any(rest);) {
        const square_id square = squares_pop(&rest);
        const enum wrong_class class = squares_has(shortfall->coverable, square) ? WRONG_BLANK
                                       : shortfall->lacking[square] > 0          ? WRONG_TOO_LOW
                                                                                 : WRONG_TOO_HIGH;
        if (class == wanted) {
            squares_add(&found, square);
        }
    }
    return found;
}

static int total_lacking(const struct shortfall *shortfall, struct squares squares) {
    int total = 0;
    while (squares_any(squares)) {
        total += abs(shortfall->lacking[squares_pop(&squares)]);
    }
    return total;
}

static bool has_colour(const struct notes *notes, bool black) {
    return char_is_lower(notes->groups[black ? notes->group_count - 1 : 0].letter) == black;
}

// "b2 and c4 still want three threats", for the cited squares of one class.
static void tell_class(const struct telling *telling, enum wrong_class class) {
    struct buffer *out = telling->out;
    const struct shortfall *shortfall = &telling->counter->table.shortfall;
    const struct squares all = of_class(shortfall, class);
    const struct squares cited = squares_and(all, telling->deduction->cited);
    const int count = squares_count(cited);
    const bool one = count == 1;
    if (count > MOST_NAMED_OF_ALL && squares_equal(cited, all)) {
        phrase_number(count, out);
        buffer_add(out, class == WRONG_BLANK ? " blank squares"
                        : squares_any(squares_without(cited, telling->notes.placed.targets.squares))
                            ? " squares"
                            : " numbers");
    } else {
        buffer_add(out, class != WRONG_BLANK ? ""
                        : one                ? "the blank square "
                                             : "the blank squares ");
        phrase_squares(cited, " and ", out);
    }
    if (class == WRONG_BLANK) {
        buffer_add(out, one ? " is threatened" : " are threatened");
        return;
    }
    const bool black = class == WRONG_TOO_HIGH;
    const int total = total_lacking(shortfall, cited);
    const bool wants = has_colour(&telling->notes, black);
    const bool begun = squares_any(telling->notes.placed.board.pieces);
    buffer_format(out, "%s %s ", wants && begun ? " still" : "",
                  wants ? (one ? "wants" : "want") : (one ? "has" : "have"));
    phrase_number(total, out);
    buffer_format(out, "%s%s threat%s%s%s", has_both_colours(&telling->notes) ? " " : "",
                  has_both_colours(&telling->notes) ? colour(black) : "", total == 1 ? "" : "s",
                  wants ? "" : " too many", one ? "" : " in all");
}

// Says what is wrong with the cited squares, and returns in how many classes.
static size_t tell_wrongs(const struct telling *telling) {
    enum wrong_class classes[WRONG_CLASSES];
    size_t count = 0;
    for (enum wrong_class class = 0; class < WRONG_CLASSES; class ++) {
        if (squares_any(squares_and(of_class(&telling->counter->table.shortfall, class),
                                    telling->deduction->cited))) {
            classes[count++] = class;
        }
    }
    for (size_t i = 0; i < count; i++) {
        buffer_add(telling->out, phrase_separator(i, count, ", and "));
        tell_class(telling, classes[i]);
    }
    return count;
}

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
    tell_wrongs(telling);
    const char *task = wrong ? "put that right and spoil nothing" : "spoil nothing";
    if (deduction->finding == FINDING_IMPOSSIBLE) {
        buffer_format(out, "; on no square would it %s", task);
        return;
    }
    end_reason(telling);
    const int count = squares_count(deduction->candidates);
    if (count == 1) {
        buffer_format(out, "only on %s does it %s.", square_name(deduction->square), task);
        return;
    }
    buffer_format(out, "it would %s on ", task);
    if (count > MOST_SQUARES_NAMED) {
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
    buffer_add(telling->out, "every other square has been ruled out for ");
    threat_tell_group(&telling->notes, deduction->group, telling->out);
    end_reason(telling);
    threat_tell_piece(&telling->notes, deduction->group, telling->out);
    buffer_format(telling->out, " stands on %s.", square_name(deduction->square));
}

static void tell_short_lines(struct telling *telling) {
    struct buffer *out = telling->out;
    const struct notes *notes = &telling->notes;
    const bool black = telling->deduction->black;
    const struct squares open =
        squares_without(squares_without(notes_blanks(notes), notes->placed.board.pieces),
                        telling->deduction->cited);
    telling->step.squares = squares_any(open) ? open : notes->placed.targets.squares;
    if (!has_both_colours(notes)) {
        buffer_add(out, "a line that crossed a blank square would threaten it");
    } else if (!squares_any(open)) {
        buffer_format(out,
                      "a %s line that crossed a blank square would threaten it, and no %s piece "
                      "can cancel that",
                      colour(black), colour(!black));
    } else {
        buffer_format(
            out, "a %s line can cross a blank square only if a %s piece cancels its threat there",
            colour(black), colour(!black));
    }
    end_reason(telling);
    if (!squares_any(open)) {
        buffer_add(
            out,
            "so lines are short: they reach a number only through an unbroken run of numbers.");
        return;
    }
    buffer_format(out, "so %s lines are short: they cross no blank square but ", colour(black));
    if (squares_count(open) > MOST_SQUARES_NAMED) {
        buffer_format(out, "the %d that %s can still reach.", squares_count(open),
                      black ? "White" : "Black");
    } else {
        phrase_squares(open, " and ", out);
        buffer_format(out, ", which is all that %s can still reach.", black ? "White" : "Black");
    }
}

// A reminder of a group's candidates.
static void tell_candidates(const struct telling *telling, size_t group) {
    const struct piece_group *pieces = &telling->notes.groups[group];
    if (squares_count(pieces->candidates) > MOST_NAMED_IN_PASSING ||
        !squares_any(pieces->candidates)) {
        buffer_format(telling->out, " (on the squares left to %s)",
                      pieces->left > 1 ? "them" : "it");
    } else {
        buffer_add(telling->out, " (on ");
        phrase_squares(pieces->candidates, " or ", telling->out);
        buffer_add_char(telling->out, ')');
    }
}

static void tell_too_many(struct telling *telling) {
    struct buffer *out = telling->out;
    const struct notes *notes = &telling->notes;
    const size_t group = telling->deduction->group;
    const int others = notes_pieces_left(notes) - 1;
    const bool black = char_is_lower(notes->groups[group].letter);
    telling->step.squares = telling->deduction->candidates;
    threat_tell_piece(notes, group, out);
    if (!squares_equal(notes->groups[group].candidates, notes_free_squares(notes))) {
        tell_candidates(telling, group);
    }
    buffer_add(out, " cannot stand where it gives more unwanted threats than the ");
    if (others > 1) {
        phrase_number(others, out);
        buffer_add_char(out, ' ');
    }
    buffer_format(out, "other piece%s still to be placed could %s", others > 1 ? "s" : "",
                  squares_any(notes_reach_of_unplaced(notes, !black)) ? "block, cover or cancel"
                                                                      : "block or cover");
}

// What a count claims for one group: its most and, if the deduction is about it, its squares.
struct claim {
    int needed;
    int most[NOTES_MAX_GROUPS];
    bool holds;
    struct squares candidates;
};

static struct claim claim_on(const struct telling *telling, const struct notes *notes) {
    const struct tally *tally = &telling->counter->tally;
    struct deduction deduction = *telling->deduction;
    struct claim claim = {0};
    deduction.supposes = false;
    claim.holds = deduction_check(&deduction, notes, telling->counter);
    claim.candidates = deduction.candidates;
    claim.needed = tally->needed;
    for (size_t group = 0; group < notes->group_count; group++) {
        claim.most[group] = tally->groups[group].most;
    }
    return claim;
}

// Finds the earlier steps that the count rests on, and leaves the count in the counter. Returns
// whether the stops are among them.
static bool recount(struct telling *telling) {
    const struct notes *notes = &telling->notes;
    const struct claim claim = claim_on(telling, notes);
    struct notes loose = *notes;
    for (size_t group = 0; group < notes->group_count; group++) {
        struct squares *candidates = &loose.groups[group].candidates;
        if (loose.groups[group].left > 0) {
            *candidates = notes_free_squares(notes);
            const struct claim open = claim_on(telling, &loose);
            telling->restricted[group] = !open.holds || open.most[group] != claim.most[group] ||
                                         !squares_equal(open.candidates, claim.candidates);
            *candidates = notes->groups[group].candidates;
        }
    }
    memset(loose.stops, 0, sizeof loose.stops);
    const struct claim unstopped = claim_on(telling, &loose);
    claim_on(telling, notes);
    return !unstopped.holds || unstopped.needed != claim.needed ||
           memcmp(unstopped.most, claim.most, sizeof claim.most) != 0 ||
           !squares_equal(unstopped.candidates, claim.candidates);
}

static void tell_counted_group(const struct telling *telling, size_t group) {
    threat_tell_group(&telling->notes, group, telling->out);
    if (telling->restricted[group]) {
        tell_candidates(telling, group);
    }
}

// The groups that a count must mention, but for one: those that can help, and those that could but
// for an earlier step.
struct group_list {
    size_t count;
    size_t groups[NOTES_MAX_GROUPS];
    size_t idle; // How many more might seem able to help, and cannot.
};

static struct group_list list_groups(const struct telling *telling, size_t except) {
    const struct counter *counter = telling->counter;
    const bool black =
        counter->table.shortfall.lacking[squares_first(telling->deduction->cited)] < 0;
    struct group_list list = {0};
    for (size_t group = 0; group < telling->notes.group_count; group++) {
        const struct piece_group *pieces = &telling->notes.groups[group];
        if (group == except || pieces->left == 0) {
            continue;
        }
        if (counter->tally.groups[group].most > 0 || telling->restricted[group]) {
            list.groups[list.count++] = group;
        } else {
            list.idle += !telling->by_threats || char_is_lower(pieces->letter) == black;
        }
    }
    return list;
}

// "the knight can give at most two, the pawn one and the rest none"
static void tell_capacities(const struct telling *telling, const struct group_list *list) {
    struct buffer *out = telling->out;
    const struct group_tally *tallies = telling->counter->tally.groups;
    if (!telling->by_threats) {
        buffer_add(out, ", which makes ");
        phrase_number(telling->counter->tally.needed, out);
        buffer_add(out, " faults; by threatening, blocking or covering, ");
    } else {
        buffer_add(out, "; ");
    }
    for (size_t i = 0; i < list->count; i++) {
        const int most = tallies[list->groups[i]].most;
        buffer_add(out, phrase_separator(i, list->count + (list->idle > 0), " and "));
        tell_counted_group(telling, list->groups[i]);
        buffer_add(out, i > 0 ? " " : telling->by_threats ? " can give " : " can fix ");
        buffer_add(out, most > 0 && (i == 0 || tallies[list->groups[i - 1]].most == 0) ? "at most "
                                                                                       : "");
        phrase_number(most, out);
    }
    buffer_add(out, list->idle > 0 ? " and the rest none" : "");
}

// ", since the king (on c1 or c2) cannot"
static void tell_unable(const struct telling *telling, const struct group_list *list) {
    for (size_t i = 0; i < list->count; i++) {
        buffer_add(telling->out, i == 0 ? ", since " : phrase_separator(i, list->count, " and "));
        tell_counted_group(telling, list->groups[i]);
    }
    buffer_add(telling->out, list->count > 0 ? " cannot" : "");
}

static void tell_count_conclusion(struct telling *telling) {
    struct buffer *out = telling->out;
    const struct deduction *deduction = telling->deduction;
    const struct tally *tally = &telling->counter->tally;
    const struct group_tally *own = &tally->groups[deduction->group];
    const int pieces = telling->notes.groups[deduction->group].left;
    const char *verb = telling->by_threats ? "give" : "fix";
    if (deduction->finding == FINDING_PLACE && pieces == 1) {
        threat_tell_group(&telling->notes, deduction->group, out);
        buffer_format(out, " can do so only from %s.", square_name(deduction->square));
    } else if (deduction->finding == FINDING_PLACE) {
        const int without = own->most - own->best + own->next;
        buffer_add(out, "without ");
        threat_tell_piece(&telling->notes, deduction->group, out);
        buffer_format(out, " on %s they can %s %s", square_name(deduction->square), verb,
                      without > 0 ? "at most " : "");
        phrase_number(without, out);
        buffer_add(out, ", so one stands there.");
    } else {
        if (pieces > 1) {
            buffer_add(out, pieces > 2 ? "any " : "");
            phrase_number(pieces - 1, out);
            buffer_format(out, " of them can %s at most ", verb);
            phrase_number(own->most - own->weakest, out);
            buffer_format(out, ", so each must %s ", verb);
            phrase_number(tally_least(tally, deduction->group), out);
            buffer_add(out, " or more, which it can do ");
        } else {
            buffer_add(out, "it can do so ");
        }
        if (squares_count(deduction->candidates) > MOST_SQUARES_NAMED) {
            buffer_format(out, "from %d squares.", squares_count(deduction->candidates));
        } else {
            buffer_add(out, "only from ");
            phrase_squares(deduction->candidates, " or ", out);
            buffer_add_char(out, '.');
        }
    }
}

static void tell_count(struct telling *telling) {
    struct buffer *out = telling->out;
    const struct deduction *deduction = telling->deduction;
    const struct tally *tally = &telling->counter->tally;
    if (recount(telling)) {
        buffer_add(out, deduction->supposes ? "and short lines, " : "with short lines, ");
    }
    telling->by_threats =
        tell_wrongs(telling) == 1 &&
        !squares_any(squares_and(deduction->cited, telling->counter->table.indirect));
    const bool fails = deduction->finding == FINDING_IMPOSSIBLE;
    const struct group_list others =
        list_groups(telling, fails ? NOTES_MAX_GROUPS : deduction->group);
    const int others_most = tally->most - (fails ? 0 : tally->groups[deduction->group].most);
    if (others_most > 0) {
        tell_capacities(telling, &others);
        buffer_add(out, fails ? ", which is too few" : ", which leaves ");
        if (!fails) {
            phrase_number(tally->needed - others_most, out);
            buffer_add(out, " for ");
            tell_counted_group(telling, deduction->group);
        }
    } else {
        buffer_add(out, fails ? ", but no piece that is left" : ", and only ");
        if (!fails) {
            tell_counted_group(telling, deduction->group);
        }
        buffer_add(out, !telling->by_threats ? " can fix that by a threat, a block or a cover"
                        : tally->needed == 1 ? " can give it"
                                             : " can give them");
        tell_unable(telling, &others);
    }
    if (!fails) {
        end_reason(telling);
        tell_count_conclusion(telling);
    }
}

// Each tells the first sentence. The second is told too, unless it is one of those in tell_ending.
static void (*const TELLERS[])(struct telling *telling) = {
    [THREAT_LAST_PIECE] = tell_last_piece, [THREAT_ONLY_SQUARE] = tell_only_square,
    [THREAT_ONLY_SOURCE] = tell_count,     [THREAT_SHORT_LINES] = tell_short_lines,
    [THREAT_TOO_MANY] = tell_too_many,     [THREAT_COUNT] = tell_count,
    [THREAT_REGION] = tell_count,
};

// The second sentence of a step that strikes out squares or fails. `only` is the next deduction, if
// it is told in the same breath.
static void tell_ending(struct telling *telling, const struct deduction *only) {
    struct buffer *out = telling->out;
    const struct deduction *deduction = telling->deduction;
    const size_t group = deduction->supposes ? deduction->supposed_group : deduction->group;
    const struct squares struck =
        squares_without(telling->notes.groups[group].candidates, deduction->candidates);
    end_reason(telling);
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
    } else if (squares_count(deduction->candidates) <= MOST_SQUARES_NAMED) {
        buffer_add(out, "that leaves ");
        phrase_squares(deduction->candidates, " and ", out);
    } else if (squares_count(struck) <= MOST_SQUARES_NAMED) {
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
        const bool short_lines = TELLERS[deduction->technique] == tell_count && recount(telling);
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
