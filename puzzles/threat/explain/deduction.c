// The techniques of the threat kind: what each of them can conclude from a player's notes.
#include "puzzles/threat/explain/deduction.h"

// Rough costs, in the counter's units of work.
enum { WORK_PER_TABLE_OPTION = 40, WORK_PER_PLACED_PIECE = 300 };

bool counter_prepare(struct counter *counter, const struct notes *notes) {
    const bool fits = fix_table_fill(&counter->table, notes);
    counter->work +=
        WORK_PER_TABLE_OPTION * (fits ? counter->table.option_count : TALLY_MAX_OPTIONS);
    return fits;
}

static bool narrows(struct deduction *deduction, const struct notes *notes, struct squares kept) {
    deduction->candidates = kept;
    return !squares_equal(kept, notes->groups[deduction->group].candidates);
}

// With one piece to go, each square either finishes the puzzle or does not.
static bool check_last_piece(struct deduction *deduction, const struct notes *notes,
                             struct counter *counter) {
    if (notes_pieces_left(notes) != 1) {
        return false;
    }
    size_t group = 0;
    while (notes->groups[group].left == 0) {
        group++;
    }
    struct position position = notes->placed;
    struct squares fits = {{0}};
    for (struct squares rest = notes_free_squares(notes); squares_any(rest);) {
        const square_id square = squares_pop(&rest);
        board_put(&position.board, square, notes->groups[group].letter);
        if (status_meets(THREAT_KIND.status(&position), notes->goal)) {
            squares_add(&fits, square);
        }
        board_put(&position.board, square, CELL_EMPTY);
        counter->work += WORK_PER_PLACED_PIECE;
    }
    struct notes unstopped = *notes;
    memset(unstopped.stops, 0, sizeof unstopped.stops);
    notes_shortfall(&unstopped, &counter->table.shortfall);
    const int count = squares_count(fits);
    deduction->cited = counter->table.shortfall.squares;
    deduction->group = group;
    deduction->candidates = fits;
    deduction->square = count > 0 ? squares_first(fits) : SQUARE_NONE;
    deduction->finding = count == 0   ? FINDING_IMPOSSIBLE
                         : count == 1 ? FINDING_PLACE
                                      : FINDING_CHOICE;
    return true;
}

static bool check_only_square(struct deduction *deduction, const struct notes *notes,
                              struct counter *counter) {
    (void)counter;
    const struct piece_group *group = &notes->groups[deduction->group];
    const int count = squares_count(group->candidates);
    if (group->left == 0 || count > group->left) {
        return false;
    }
    deduction->candidates = group->candidates;
    deduction->finding = count < group->left ? FINDING_IMPOSSIBLE : FINDING_PLACE;
    deduction->square = count > 0 ? squares_first(group->candidates) : SQUARE_NONE;
    return true;
}

// A line that crossed a blank square would threaten it, and only the other colour can undo that.
static bool check_short_lines(struct deduction *deduction, const struct notes *notes,
                              struct counter *counter) {
    const bool black = deduction->black;
    const struct squares cancelled =
        squares_or(notes_reach_of_unplaced(notes, !black), notes_reach_of_placed(notes, !black));
    counter->work += WORK_PER_PLACED_PIECE * notes->group_count;
    deduction->finding = FINDING_STOPS;
    deduction->cited = squares_without(squares_without(notes_blanks(notes), cancelled),
                                       notes->placed.board.pieces);
    return squares_any(squares_without(deduction->cited, notes->stops[black]));
}

// Picks wrong squares that need a piece each, since no two of them share one of their `stands`.
// Those with the fewest stands go first: a block for a line's first square serves for the rest.
static struct squares pick_separate(struct squares wrong,
                                    const struct squares stands[SQUARE_COUNT]) {
    struct squares picked = {{0}};
    struct squares taken = {{0}};
    while (squares_any(wrong)) {
        square_id best = squares_first(wrong);
        for (struct squares rest = wrong; squares_any(rest);) {
            const square_id square = squares_pop(&rest);
            best = squares_count(stands[square]) < squares_count(stands[best]) ? square : best;
        }
        squares_remove(&wrong, best);
        if (!squares_any(squares_and(stands[best], taken))) {
            taken = squares_or(taken, stands[best]);
            squares_add(&picked, best);
        }
    }
    return picked;
}

// The most of the `picked` squares that the pieces left can deal with: each by standing on one of
// `stands`, and those of the cancelling colour by their threats too.
static int most_dealt_with(const struct notes *notes, struct squares picked, struct squares stands,
                           bool cancelling_black) {
    const struct board lines = notes_line_board(notes, cancelling_black);
    int total = 0;
    for (size_t group = 0; group < notes->group_count; group++) {
        const struct piece_group *pieces = &notes->groups[group];
        int most = squares_any(squares_and(pieces->candidates, stands));
        for (struct squares rest = pieces->candidates;
             char_is_lower(pieces->letter) == cancelling_black && squares_any(rest);) {
            const square_id from = squares_pop(&rest);
            const int dealt =
                squares_has(stands, from) +
                squares_count(squares_and(notes_reach(notes, &lines, group, from), picked));
            most = dealt > most ? dealt : most;
        }
        total += most * pieces->left;
    }
    return total;
}

// Those of `excess` that are more than the pieces left can deal with, or none.
static struct squares pick_too_many(const struct notes *notes, struct squares excess,
                                    const struct squares stands[SQUARE_COUNT],
                                    bool cancelling_black) {
    const struct squares picked = pick_separate(excess, stands);
    struct squares all_stands = {{0}};
    for (struct squares rest = picked; squares_any(rest);) {
        all_stands = squares_or(all_stands, stands[squares_pop(&rest)]);
    }
    const bool too_many =
        squares_any(picked) &&
        squares_count(picked) > most_dealt_with(notes, picked, all_stands, cancelling_black);
    return too_many ? picked : (struct squares){{0}};
}

struct squares deduction_unwanted_threats(const struct notes *notes, size_t group, square_id from,
                                          struct squares cancelled) {
    const bool black = char_is_lower(notes->groups[group].letter);
    struct notes supposed = *notes;
    struct shortfall shortfall;
    notes_place(&supposed, group, from);
    notes_shortfall(&supposed, &shortfall);
    struct squares excess = {{0}};
    struct squares stands[SQUARE_COUNT];
    for (struct squares rest = squares_and(shortfall.threats[from], shortfall.squares);
         squares_any(rest);) {
        const square_id square = squares_pop(&rest);
        if ((shortfall.lacking[square] > 0) == black) {
            squares_add(&excess, square);
            stands[square] = squares_and(squares_only(square), shortfall.coverable);
        }
    }
    for (struct squares pieces = supposed.placed.board.pieces;
         squares_any(pieces) && squares_any(excess);) {
        struct squares blocks[SQUARE_COUNT];
        for (struct squares rest = squares_and(
                 notes_blocks(&supposed, &shortfall, squares_pop(&pieces), blocks), excess);
             squares_any(rest);) {
            const square_id square = squares_pop(&rest);
            stands[square] = squares_or(stands[square], blocks[square]);
        }
    }
    struct squares free = {{0}};
    for (size_t i = 0; i < supposed.group_count; i++) {
        free = squares_or(free, supposed.groups[i].candidates);
    }
    for (struct squares rest = excess; squares_any(rest);) {
        const square_id square = squares_pop(&rest);
        stands[square] = squares_and(stands[square], free);
        if (!squares_any(stands[square]) && !squares_has(cancelled, square)) {
            return squares_only(square);
        }
    }
    const struct squares lasting = squares_without(excess, cancelled);
    const struct squares picked = pick_too_many(&supposed, lasting, stands, !black);
    return squares_any(picked) || squares_equal(lasting, excess)
               ? picked
               : pick_too_many(&supposed, excess, stands, !black);
}

static bool check_too_many(struct deduction *deduction, const struct notes *notes,
                           struct counter *counter) {
    const struct piece_group *group = &notes->groups[deduction->group];
    const struct squares cancelled = notes_reach_of_unplaced(notes, !char_is_lower(group->letter));
    struct squares kept = group->candidates;
    for (struct squares rest = kept; squares_any(rest);) {
        const square_id square = squares_pop(&rest);
        if (squares_any(deduction_unwanted_threats(notes, deduction->group, square, cancelled))) {
            squares_remove(&kept, square);
        }
        counter->work +=
            WORK_PER_PLACED_PIECE * (uint64_t)(2 + squares_count(notes->placed.board.pieces) +
                                               squares_count(cancelled) / 4);
    }
    return narrows(deduction, notes, kept);
}

bool deduction_from_tally(struct deduction *deduction, const struct notes *notes,
                          const struct counter *counter) {
    const struct tally *tally = &counter->tally;
    const size_t group = deduction->group;
    deduction->cited = tally->counted;
    if (deduction->finding == FINDING_IMPOSSIBLE || tally->most < tally->needed) {
        return deduction->finding == FINDING_IMPOSSIBLE && tally->most < tally->needed;
    }
    if (deduction->finding == FINDING_CANDIDATES) {
        return notes->groups[group].left > 0 && tally_least(tally, group) > 0 &&
               narrows(deduction, notes,
                       tally_candidates(tally, &counter->table, group, tally_least(tally, group)));
    }
    if (notes->groups[group].left == 0 || tally_margin(tally, group) <= 0) {
        return false;
    }
    deduction->square =
        squares_first(tally_candidates(tally, &counter->table, group, tally->groups[group].best));
    return true;
}

static bool check_count(struct deduction *deduction, const struct notes *notes,
                        struct counter *counter) {
    if (!counter_prepare(counter, notes)) {
        return false;
    }
    tally_count(&counter->tally, &counter->table, notes, deduction->cited);
    return squares_equal(counter->tally.counted, deduction->cited) &&
           deduction_from_tally(deduction, notes, counter);
}

static bool (*const CHECKS[])(struct deduction *deduction, const struct notes *notes,
                              struct counter *counter) = {
    [THREAT_LAST_PIECE] = check_last_piece, [THREAT_ONLY_SQUARE] = check_only_square,
    [THREAT_ONLY_SOURCE] = check_count,     [THREAT_SHORT_LINES] = check_short_lines,
    [THREAT_TOO_MANY] = check_too_many,     [THREAT_COUNT] = check_count,
    [THREAT_REGION] = check_count,
};

bool deduction_check(struct deduction *deduction, const struct notes *notes,
                     struct counter *counter) {
    if (!deduction->supposes) {
        return CHECKS[deduction->technique](deduction, notes, counter);
    }
    if (!squares_has(notes->groups[deduction->supposed_group].candidates, deduction->supposed)) {
        return false;
    }
    struct notes supposed = *notes;
    notes_place(&supposed, deduction->supposed_group, deduction->supposed);
    return CHECKS[deduction->technique](deduction, &supposed, counter) &&
           deduction->finding == FINDING_IMPOSSIBLE;
}

void deduction_apply(const struct deduction *deduction, struct notes *notes) {
    if (deduction->supposes) {
        squares_remove(&notes->groups[deduction->supposed_group].candidates, deduction->supposed);
    } else if (deduction->finding == FINDING_STOPS) {
        notes->stops[deduction->black] =
            squares_or(notes->stops[deduction->black], deduction->cited);
    } else if (deduction->finding == FINDING_CANDIDATES) {
        notes->groups[deduction->group].candidates = deduction->candidates;
    } else if (deduction->finding != FINDING_IMPOSSIBLE) {
        notes_place(notes, deduction->group, deduction->square);
    }
}
