// Phrases for the steps of a threat puzzle. Every figure in them is counted afresh from the notes
// that the deduction starts from.
#include "puzzles/threat/explain/telling.h"

#include "puzzles/phrases.h"

#include <stdlib.h>

enum { MOST_NAMED_OF_ALL = 6, MOST_NAMED_IN_PASSING = 6 };

// The groups are in the order of their letters, so White's come first.
bool telling_has_both_colours(const struct notes *notes) {
    return char_is_lower(notes->groups[0].letter) !=
           char_is_lower(notes->groups[notes->group_count - 1].letter);
}

void threat_tell_group(const struct notes *notes, size_t group, struct buffer *out) {
    const struct piece_group *pieces = &notes->groups[group];
    const bool others = memchr(notes->placed.board.cell, pieces->letter, SQUARE_COUNT) != NULL;
    buffer_add(out, others ? "the other " : "the ");
    if (pieces->left > 1) {
        phrase_number(pieces->left, out);
        buffer_add_char(out, ' ');
    }
    phrase_piece(notes->placed.variant, pieces->letter, telling_has_both_colours(notes), out);
    if (pieces->left > 1) {
        buffer_add(
            out, phrase_plural_ending(variant_piece(notes->placed.variant, pieces->letter)->name));
    }
}

void threat_tell_piece(const struct notes *notes, size_t group, struct buffer *out) {
    const char letter = notes->groups[group].letter;
    const bool coloured = telling_has_both_colours(notes);
    if (notes->groups[group].left == 1) {
        threat_tell_group(notes, group, out);
        return;
    }
    buffer_format(out, "%s ",
                  coloured ? "a"
                           : phrase_article(variant_piece(notes->placed.variant, letter)->name));
    phrase_piece(notes->placed.variant, letter, coloured, out);
}

void telling_end_reason(struct telling *telling) {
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
    const bool begun = squares_any(telling->notes.placed.board.pieces);
    const bool available = has_colour(&telling->notes, black);
    const bool wants = available || !begun; // An empty board has no threat too many.
    const bool coloured = telling_has_both_colours(&telling->notes) || (wants && !available);
    buffer_format(out, "%s %s ", wants && begun ? " still" : "",
                  wants ? (one ? "wants" : "want") : (one ? "has" : "have"));
    phrase_number(total, out);
    buffer_format(out, "%s%s threat%s%s%s", coloured ? " " : "",
                  coloured ? telling_colour(black) : "", total == 1 ? "" : "s",
                  wants ? "" : " too many", one ? "" : " in all");
}

size_t telling_add_wrongs(const struct telling *telling) {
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

// What a deduction claims: the figures, if it counts, and the squares that it leaves.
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
    if (!claim.holds || deduction.technique == THREAT_TOO_MANY) {
        return claim;
    }
    claim.needed = tally->needed;
    for (size_t group = 0; group < notes->group_count; group++) {
        claim.most[group] = tally->groups[group].most;
    }
    return claim;
}

bool telling_recount(struct telling *telling) {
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

void telling_add_candidates(const struct telling *telling, size_t group) {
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
