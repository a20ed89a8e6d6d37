// Looks for a capture that plainly wins or plainly costs nothing, or else rules the others out.
#include "puzzles/capture/explain/choice.h"

enum {
    SWEEP_TRIES = 2000,
    HIGHEST_PILE = 4,      // Captures on one square, before a sweep.
    MOST_MOVES_AHEAD = 10, // In all the lines that refute one capture.
    MOST_UNREFUTED = 4,    // Captures that may still be the same but for their order.
};

static struct position after(const struct position *position, struct move move) {
    struct position next = *position;
    capture_play(&next, move);
    return next;
}

// Extends the line by captures of the piece on `from` until it is alone.
static bool sweep_from(const struct position *position, square_id from, int *tries,
                       struct solution *line) {
    if (squares_count(position->board.pieces) == 1) {
        return true;
    }
    for (struct squares rest = capture_legal(position, from); squares_any(rest) && *tries > 0;) {
        const struct move move = {from, squares_pop(&rest)};
        const struct position next = after(position, move);
        --*tries;
        line->moves[line->length++] = move;
        if (sweep_from(&next, move.to, tries, line)) {
            return true;
        }
        line->length--;
    }
    return false;
}

static bool find_sweep(const struct position *position, int *tries, struct solution *line) {
    const int others = squares_count(position->board.pieces) - 1;
    for (struct squares rest = position->board.pieces;
         others <= CHOICE_LONGEST_SWEEP && squares_any(rest);) {
        const square_id from = squares_pop(&rest);
        if (capture_left(position, from) >= others && sweep_from(position, from, tries, line)) {
            return true;
        }
    }
    return false;
}

// Extends the line to a win by `free` captures on the squares of `onto`, and then a sweep.
static bool find_set_up(const struct position *position, int free, struct squares onto, int *tries,
                        struct solution *line) {
    if (free == 0) {
        return find_sweep(position, tries, line);
    }
    for (struct squares movers = position->board.pieces; squares_any(movers);) {
        const square_id from = squares_pop(&movers);
        for (struct squares rest = squares_and(capture_legal(position, from), onto);
             squares_any(rest) && *tries > 0;) {
            const struct move move = {from, squares_pop(&rest)};
            const struct position next = after(position, move);
            --*tries;
            line->moves[line->length++] = move;
            if (find_set_up(&next, free - 1, onto, tries, line)) {
                return true;
            }
            line->length--;
        }
    }
    return false;
}

// A piece that nothing can reach must capture. If it has one target, which no other piece can get
// to, that capture can come first: it only clears a square. But a hopper may need that square as
// its screen, and where colours take turns the order is not free.
static bool find_must_move(const struct attack_map *map, const struct position *position,
                           const struct move *moves, size_t count, struct solution *line) {
    for (struct squares rest = position->board.pieces; squares_any(rest);) {
        if (position->variant->takes_turns ||
            movement_hops(&position_piece(position, squares_pop(&rest))->movement)) {
            return false;
        }
    }
    struct prospects prospects;
    prospects_find(&prospects, map, position, (struct restraints){0});
    for (size_t i = 0; i < count; i++) {
        const struct move move = moves[i];
        if (squares_count(prospects.exits[move.from]) == 1 &&
            !squares_any(prospects_entries(&prospects, position, move.from)) &&
            squares_count(prospects_entries(&prospects, position, move.to)) == 1) {
            *line = (struct solution){1, {move}};
            return true;
        }
    }
    return false;
}

// A walk through the lines after one capture.
struct look_ahead {
    const struct attack_map *map;
    const struct position *start; // Before that capture.
    const struct move *chosen;    // The capture that lines may transpose to, or NULL.
    struct refutation *refutation;
    struct ending line; // So far.
    int moves_left;     // For all the lines together.
};

// Whether the line leads to the same position when the chosen capture is moved to the front.
static bool transposes(const struct look_ahead *walk, const struct position *end) {
    struct position other = after(walk->start, *walk->chosen);
    bool found = false;
    for (size_t i = 0; i <= walk->line.length; i++) {
        const struct move move = i == 0 ? walk->refutation->move : walk->line.moves[i - 1];
        if (move_equal(move, *walk->chosen)) {
            found = true;
        } else if (position_is_legal(&other, move)) {
            capture_play(&other, move);
        } else {
            return false;
        }
    }
    return found && position_equal(&other, end);
}

// Adds the endings from a position. False if one wins, or they are too many or too long.
static bool add_endings(struct look_ahead *walk, const struct position *position) {
    struct refutation *refutation = walk->refutation;
    struct ending *line = &walk->line;
    if (refutation->ending_count == CHOICE_MOST_ENDINGS) {
        return false;
    }
    const bool same = walk->chosen && transposes(walk, position);
    line->flaw = same ? (struct flaw){.type = FLAW_NONE} : flaw_find(walk->map, position);
    if (same || line->flaw.type != FLAW_NONE) {
        refutation->endings[refutation->ending_count++] = *line;
        refutation->reorders |= same;
        return true;
    }
    for (struct squares movers = position->board.pieces; squares_any(movers);) {
        const square_id from = squares_pop(&movers);
        for (struct squares rest = capture_legal(position, from); squares_any(rest);) {
            const struct move move = {from, squares_pop(&rest)};
            walk->moves_left -= !(walk->chosen && move_equal(move, *walk->chosen));
            if (line->length == CHOICE_LONGEST_ENDING || walk->moves_left < 0) {
                return false;
            }
            const struct position next = after(position, move);
            line->moves[line->length++] = move;
            if (!add_endings(walk, &next)) {
                return false;
            }
            line->length--;
        }
    }
    return squares_count(position->board.pieces) > 1;
}

static bool only_delays(const struct refutation *refutation, struct move chosen) {
    for (size_t i = 0; i < refutation->ending_count; i++) {
        const struct ending *ending = &refutation->endings[i];
        for (size_t k = 0; k < ending->length; k++) {
            const bool ends_reordering = ending->flaw.type == FLAW_NONE && k + 1 == ending->length;
            if (move_equal(ending->moves[k], chosen) != ends_reordering) {
                return false;
            }
        }
    }
    return refutation->reorders;
}

// How many lines a player has to read and play through.
static size_t count_lines(const struct refutation *refutation) {
    size_t count = 0;
    for (size_t i = 0; i < refutation->ending_count; i++) {
        const struct ending *ending = &refutation->endings[i];
        count += ending->length > 0 && !(refutation->only_delays && ending->flaw.type == FLAW_NONE);
    }
    return count;
}

static bool refute(const struct attack_map *map, const struct position *position, struct move move,
                   const struct move *chosen, struct refutation *refutation) {
    *refutation = (struct refutation){.move = move};
    struct look_ahead walk = {.map = map,
                              .start = position,
                              .chosen = chosen,
                              .refutation = refutation,
                              .moves_left = MOST_MOVES_AHEAD};
    const struct position next = after(position, move);
    const bool ended = add_endings(&walk, &next);
    refutation->only_delays = chosen && only_delays(refutation, *chosen);
    const bool refuted = ended && count_lines(refutation) <= CHOICE_MOST_LINES;
    // One line, or none, is easier to follow than a premise.
    if (chosen ||
        (refuted && refutation->ending_count == 1 && refutation->endings[0].length <= 1)) {
        return refuted;
    }
    const struct flaw flaw = flaw_work_back(map, &next);
    if (flaw.type != FLAW_NONE) {
        refutation->ending_count = 1;
        refutation->endings[0] = (struct ending){.flaw = flaw};
    }
    return refuted || flaw.type != FLAW_NONE;
}

// Of captures that have no refutation, finds one that each of the others only puts off.
static bool choose_among(struct choice *choice, const struct attack_map *map,
                         const struct position *position, const struct move *open, size_t count) {
    const size_t refuted = choice->refutation_count;
    for (size_t chosen = 0; chosen < count; chosen++) {
        bool holds = true;
        choice->refutation_count = refuted;
        for (size_t i = 0; i < count && holds; i++) {
            holds = i == chosen || refute(map, position, open[i], &open[chosen],
                                          &choice->refutations[choice->refutation_count++]);
        }
        if (holds) {
            choice->line = (struct solution){1, {open[chosen]}};
            return true;
        }
    }
    return count == 0;
}

static bool rule_out(struct choice *choice, const struct attack_map *map,
                     const struct position *position, const struct move *moves, size_t count) {
    struct move open[MOST_UNREFUTED];
    size_t open_count = 0;
    for (size_t i = 0; i < count; i++) {
        if (refute(map, position, moves[i], NULL, &choice->refutations[choice->refutation_count])) {
            choice->refutation_count++;
        } else if (open_count == MOST_UNREFUTED) {
            return false;
        } else {
            open[open_count++] = moves[i];
        }
    }
    return choose_among(choice, map, position, open, open_count);
}

static bool looks_ahead(const struct choice *choice) {
    for (size_t i = 0; i < choice->refutation_count; i++) {
        if (!refutation_is_immediate(&choice->refutations[i])) {
            return true;
        }
    }
    return false;
}

static bool is_long_to_read(const struct choice *choice) {
    size_t count = 0;
    for (size_t i = 0; i < choice->refutation_count; i++) {
        count += count_lines(&choice->refutations[i]);
    }
    return count > CHOICE_MOST_LINES;
}

// Chooses a win that find_set_up finds, in place of any other reasons.
static bool try_win(struct choice *choice, const struct position *position, int free,
                    struct squares onto) {
    struct solution win = {0};
    int tries = SWEEP_TRIES;
    if (squares_count(position->board.pieces) - 1 > CHOICE_LONGEST_SWEEP ||
        !find_set_up(position, free, onto, &tries, &win)) {
        return false;
    }
    choice->line = win;
    choice->prepared = (size_t)free;
    choice->refutation_count = 0;
    return true;
}

static enum capture_technique choose(struct choice *choice, const struct attack_map *map,
                                     const struct position *position) {
    struct move moves[MOVES_MAX];
    const size_t count = kind_legal_moves(position, moves);
    int tries = SWEEP_TRIES;
    if (count == 1) {
        choice->line = (struct solution){1, {moves[0]}};
        return CAPTURE_ONLY_CAPTURE;
    }
    if (find_sweep(position, &tries, &choice->line)) {
        return CAPTURE_SWEEP;
    }
    if (find_must_move(map, position, moves, count, &choice->line)) {
        return CAPTURE_MUST_MOVE;
    }
    const bool ruled_out =
        count <= CHOICE_MOST_CAPTURES && rule_out(choice, map, position, moves, count);
    if (ruled_out && !looks_ahead(choice)) {
        return CAPTURE_ONLY_CAPTURE;
    }
    if (try_win(choice, position, 1, position->board.pieces)) {
        return CAPTURE_SET_UP;
    }
    if (ruled_out && !is_long_to_read(choice)) {
        return CAPTURE_ONLY_CAPTURE;
    }
    const int captures = squares_count(position->board.pieces) - 1;
    if (captures <= CHOICE_LONGEST_FINISH &&
        try_win(choice, position, captures, position->board.pieces)) {
        return CAPTURE_LOOK_AHEAD;
    }
    for (int height = 2; height <= HIGHEST_PILE && height < captures; height++) {
        for (struct squares rest = position->board.pieces; squares_any(rest);) {
            if (try_win(choice, position, height, squares_only(squares_pop(&rest)))) {
                return CAPTURE_PILE_UP;
            }
        }
    }
    choice->refutation_count = ruled_out ? choice->refutation_count : 0;
    return ruled_out ? CAPTURE_ONLY_CAPTURE : CAPTURE_TRIAL;
}

void choice_make(struct choice *choice, const struct attack_map *map,
                 const struct position *position) {
    choice->line.length = 0;
    choice->prepared = 0;
    choice->refutation_count = 0;
    choice->flaw = flaw_find(map, position);
    choice->technique = choice->flaw.type == FLAW_NONE ? choose(choice, map, position)
                                                       : choice_technique_of(&choice->flaw);
}

bool choice_prove_lost(struct choice *choice, const struct attack_map *map,
                       const struct position *position) {
    struct move moves[MOVES_MAX];
    const size_t count = kind_legal_moves(position, moves);
    choice->flaw = flaw_work_back(map, position);
    choice->line.length = 0;
    choice->refutation_count = 0;
    if (choice->flaw.type != FLAW_NONE) {
        choice->technique = CAPTURE_WORK_BACK;
        return true;
    }
    choice->technique = CAPTURE_ONLY_CAPTURE;
    return count <= CHOICE_MOST_CAPTURES && rule_out(choice, map, position, moves, count) &&
           choice->line.length == 0;
}

enum capture_technique choice_technique_of(const struct flaw *flaw) {
    static const enum capture_technique TECHNIQUES[] = {
        [FLAW_NONE] = CAPTURE_LOOK_AHEAD,
        [FLAW_STUCK] = CAPTURE_STRANDED,
        [FLAW_UNEVEN] = CAPTURE_SURVIVORS,
        [FLAW_STRANDED] = CAPTURE_STRANDED,
        [FLAW_SPLIT] = CAPTURE_SPLIT,
        [FLAW_DEAD_ENDS] = CAPTURE_DEAD_ENDS,
        [FLAW_SURVIVORS] = CAPTURE_SURVIVORS,
        [FLAW_WRONG_COLOUR] = CAPTURE_SURVIVORS,
        [FLAW_OUT_OF_REACH] = CAPTURE_SURVIVORS,
    };
    return flaw->premise_count > 0 ? CAPTURE_WORK_BACK : TECHNIQUES[flaw->type];
}
