// Holds the reasons for captures to brute force, and to a plain checker of the facts that they
// cite. The checker shares nothing with the techniques but the rules.
#include "puzzles/capture/explain/explain.h"

#include "tests/puzzles/capture/samples.h"
#include "tests/puzzles/sentences.h"

#define require(fact, position)                                                                    \
    do {                                                                                           \
        if (!(fact)) {                                                                             \
            cr_assert_fail("%s, in %s", #fact, sample_text(position));                             \
        }                                                                                          \
    } while (0)

static struct position after(struct position position, struct move move) {
    capture_play(&position, move);
    return position;
}

static bool wins(const struct position *position) {
    struct move moves[MOVES_MAX];
    const size_t count = kind_legal_moves(position, moves);
    for (size_t i = 0; i < count; i++) {
        const struct position next = after(*position, moves[i]);
        if (wins(&next)) {
            return true;
        }
    }
    return squares_count(position->board.pieces) == 1;
}

// Every walk that each piece could make over the occupied squares, with nothing in its way.
struct walks {
    const struct position *position;
    struct squares staying;
    struct squares untouched;
    struct squares held[2];            // Squares that White, or Black, holds or could get to.
    struct squares ends[SQUARE_COUNT]; // By piece.
    struct squares from[SQUARE_COUNT]; // By square.
};

// On a board with no other piece, or just one as a screen.
static bool could_capture(const struct position *position, char letter, struct move move) {
    for (struct squares screens = position->board.pieces; squares_any(screens);) {
        struct board board = position->board;
        for (struct squares rest =
                 squares_without(board.pieces, squares_only(squares_pop(&screens)));
             squares_any(rest);) {
            board_put(&board, squares_pop(&rest), CELL_EMPTY);
        }
        board_put(&board, move.from, letter);
        board_put(&board, move.to, letter);
        if (squares_has(movement_threats(&variant_piece(position->variant, letter)->movement,
                                         &board, move.from, char_is_lower(letter)),
                        move.to)) {
            return true;
        }
    }
    return false;
}

static bool is_survivor(const struct position *position, square_id square) {
    return char_upper(position->board.cell[square]) ==
           position->variant->settings[CAPTURE_SURVIVOR];
}

static void walk(struct walks *walks, square_id home, square_id at, struct squares open, int left) {
    const struct position *position = walks->position;
    const char letter = position->board.cell[home];
    const bool black = char_is_lower(letter);
    for (struct squares rest = open; left > 0 && squares_any(rest);) {
        const square_id to = squares_pop(&rest);
        if (!is_survivor(position, to) &&
            (!position->variant->takes_turns || squares_has(walks->held[!black], to)) &&
            could_capture(position, letter, (struct move){at, to})) {
            squares_add(&walks->ends[home], to);
            squares_add(&walks->from[at], to);
            if (!is_survivor(position, home)) {
                squares_add(&walks->held[black], to);
            }
            walk(walks, home, to, squares_without(open, squares_only(to)), left - 1);
        }
    }
}

static struct walks walks_of(const struct position *position, struct squares staying,
                             struct squares untouched) {
    struct walks walks = {.position = position, .staying = staying, .untouched = untouched};
    const struct squares pieces = position->board.pieces;
    for (struct squares rest = pieces; squares_any(rest);) {
        const square_id square = squares_pop(&rest);
        squares_add(&walks.held[char_is_lower(position->board.cell[square])], square);
    }
    struct squares held[2];
    do {
        memcpy(held, walks.held, sizeof held);
        for (struct squares rest = squares_without(pieces, staying); squares_any(rest);) {
            const square_id home = squares_pop(&rest);
            walk(&walks, home, home,
                 squares_without(pieces, squares_or(untouched, squares_only(home))),
                 capture_left(position, home));
        }
    } while (position->variant->takes_turns && memcmp(held, walks.held, sizeof held) != 0);
    return walks;
}

static bool leads(const struct walks *walks, struct squares from, struct squares to) {
    while (squares_any(from)) {
        if (squares_any(squares_and(walks->from[squares_pop(&from)], to))) {
            return true;
        }
    }
    return false;
}

static bool is_dead_end(const struct walks *walks, struct squares group) {
    return squares_any(group) &&
           !leads(walks, group, squares_without(walks->position->board.pieces, group));
}

static bool is_unreachable(const struct walks *walks, struct squares group) {
    return !leads(walks, squares_without(walks->position->board.pieces, group), group);
}

static struct squares takers_of(const struct walks *walks, square_id victim) {
    const struct position *position = walks->position;
    const char *cell = position->board.cell;
    struct squares takers = {{0}};
    for (struct squares rest = position->board.pieces; squares_any(rest);) {
        const square_id taker = squares_pop(&rest);
        if (taker != victim && !is_survivor(position, victim) &&
            (!position->variant->takes_turns ||
             char_is_lower(cell[taker]) != char_is_lower(cell[victim])) &&
            squares_any(squares_and(walks->ends[taker],
                                    squares_or(walks->ends[victim], squares_only(victim))))) {
            squares_add(&takers, taker);
        }
    }
    return takers;
}

static bool is_safe(const struct walks *walks, struct squares one) {
    return squares_count(one) == 1 && !squares_any(takers_of(walks, squares_first(one)));
}

static struct walks check_premises(const struct position *position, const struct flaw *flaw) {
    struct walks walks = walks_of(position, (struct squares){{0}}, (struct squares){{0}});
    for (size_t i = 0; i < flaw->premise_count; i++) {
        const struct premise premise = flaw->premises[i];
        const struct squares needed = squares_only(premise.needed);
        if (premise.type == PREMISE_SOLE_TAKER) {
            require(!squares_any(walks.ends[premise.needy]), position);
            require(!squares_any(squares_without(takers_of(&walks, premise.needy), needed)),
                    position);
            walks = walks_of(position, walks.staying, squares_or(walks.untouched, needed));
        } else {
            require(is_unreachable(&walks, squares_only(premise.needy)), position);
            require(!squares_any(squares_without(walks.from[premise.needy], needed)), position);
            walks = walks_of(position, squares_or(walks.staying, needed), walks.untouched);
        }
    }
    return walks;
}

static bool flaw_is_there(const struct position *position, const struct flaw *flaw) {
    const struct walks walks = check_premises(position, flaw);
    const struct squares first = flaw->first;
    const struct squares second = flaw->second;
    const int count = squares_count(position->board.pieces);
    struct move moves[MOVES_MAX];
    int to_move = 0;
    for (size_t square = 0; square < SQUARE_COUNT; square++) {
        const char cell = position->board.cell[square];
        to_move += char_is_letter(cell) && char_is_lower(cell) == position->black_to_move;
    }
    switch (flaw->type) {
    case FLAW_STUCK:
        return kind_legal_moves(position, moves) == 0;
    case FLAW_UNEVEN:
        return position->variant->takes_turns && count - to_move != to_move &&
               count - to_move != to_move + 1;
    case FLAW_STRANDED:
    case FLAW_SPLIT:
        return squares_count(first) < count && is_dead_end(&walks, first) &&
               is_unreachable(&walks, first);
    case FLAW_DEAD_ENDS:
        return is_dead_end(&walks, first) && is_dead_end(&walks, second);
    case FLAW_SURVIVORS:
        return is_safe(&walks, first) && is_safe(&walks, second);
    case FLAW_WRONG_COLOUR: // With an even number of pieces, the side to move also moves last.
        return is_safe(&walks, first) &&
               (char_is_lower(position->board.cell[squares_first(first)]) ==
                position->black_to_move) != (count % 2 == 0);
    case FLAW_OUT_OF_REACH:
        return is_safe(&walks, first) && is_dead_end(&walks, second) &&
               !squares_any(squares_and(walks.ends[squares_first(first)], second));
    default:
        return false;
    }
}

static void check_flaw(const struct position *position, const struct flaw *flaw) {
    require(squares_count(position->board.pieces) > 1 && !wins(position), position);
    require(!squares_any(squares_and(flaw->first, flaw->second)), position);
    require(flaw_is_there(position, flaw), position);
}

// The line, with the chosen capture moved to the front, must lead to the same position.
static void check_transposition(const struct position *start, struct move chosen,
                                const struct solution *line, const struct position *end) {
    struct position other = after(*start, chosen);
    for (size_t i = 0; i < line->length; i++) {
        if (!move_equal(line->moves[i], chosen)) {
            require(position_is_legal(&other, line->moves[i]), start);
            other = after(other, line->moves[i]);
        }
    }
    require(position_equal(&other, end), start);
}

// Every way to go on from `line`, which starts with the refuted capture, must reach an ending.
static void check_endings(const struct position *start, const struct choice *choice,
                          const struct refutation *refutation, struct solution line) {
    const struct position end = kind_after(start, &line);
    const bool delayed =
        refutation->only_delays && move_equal(line.moves[line.length - 1], choice->line.moves[0]);
    if (delayed) {
        check_transposition(start, choice->line.moves[0], &line, &end);
        return;
    }
    for (size_t i = 0; i < refutation->ending_count; i++) {
        const struct ending *ending = &refutation->endings[i];
        if (ending->length + 1 == line.length &&
            memcmp(ending->moves, line.moves + 1, ending->length * sizeof(struct move)) == 0) {
            if (ending->flaw.type == FLAW_NONE) {
                require(refutation->reorders && !refutation->only_delays, start);
                check_transposition(start, choice->line.moves[0], &line, &end);
            } else {
                check_flaw(&end, &ending->flaw);
            }
            return;
        }
    }
    struct move moves[MOVES_MAX];
    const size_t count = kind_legal_moves(&end, moves);
    require(count > 0, start);
    line.length++;
    for (size_t i = 0; i < count; i++) {
        line.moves[line.length - 1] = moves[i];
        check_endings(start, choice, refutation, line);
    }
}

static void check_elimination(const struct position *position, const struct choice *choice) {
    struct move moves[MOVES_MAX];
    const size_t count = kind_legal_moves(position, moves);
    require(choice->refutation_count + choice->line.length == count, position);
    for (size_t i = 0; i < count; i++) {
        bool told = choice->line.length > 0 && move_equal(moves[i], choice->line.moves[0]);
        for (size_t k = 0; k < choice->refutation_count && !told; k++) {
            told = move_equal(moves[i], choice->refutations[k].move);
            if (told) {
                check_endings(position, choice, &choice->refutations[k],
                              (struct solution){1, {moves[i]}});
            }
        }
        require(told, position);
    }
}

static void check_must_move(const struct position *position, struct move move) {
    const struct walks walks = walks_of(position, (struct squares){{0}}, (struct squares){{0}});
    require(is_unreachable(&walks, squares_only(move.from)), position);
    require(squares_equal(walks.from[move.from], squares_only(move.to)), position);
    require(!leads(&walks, squares_without(position->board.pieces, squares_only(move.from)),
                   squares_only(move.to)),
            position);
}

static void check_spelt_out_win(const struct position *position, const struct choice *choice) {
    const struct move *moves = choice->line.moves;
    assert_wins(position, &choice->line);
    for (size_t i = 1; i < choice->line.length; i++) {
        require(i <= choice->prepared || moves[i].from == moves[i - 1].to, position);
        require(i >= choice->prepared || choice->technique != CAPTURE_PILE_UP ||
                    moves[i].to == moves[0].to,
                position);
    }
}

static void check_choice(const struct position *position, const struct choice *choice,
                         size_t seen[]) {
    if (choice->flaw.type != FLAW_NONE) {
        check_flaw(position, &choice->flaw);
    } else if (choice->technique == CAPTURE_ONLY_CAPTURE) {
        check_elimination(position, choice);
    } else if (choice->technique == CAPTURE_MUST_MOVE) {
        check_must_move(position, choice->line.moves[0]);
    } else if (choice->technique != CAPTURE_TRIAL) {
        check_spelt_out_win(position, choice);
    }
    if (choice->line.length > 0) {
        require(position_is_legal(position, choice->line.moves[0]), position);
        const struct position next = after(*position, choice->line.moves[0]);
        require(wins(&next) == wins(position), position);
    } else {
        require(choice->technique == CAPTURE_TRIAL || !wins(position), position);
    }
    seen[choice->technique]++;
    for (size_t i = 0; i < choice->refutation_count; i++) {
        const struct refutation *refutation = &choice->refutations[i];
        seen[refutation_is_immediate(refutation) ? choice_technique_of(&refutation->endings[0].flaw)
                                                 : CAPTURE_LOOK_AHEAD]++;
    }
}

static struct position random_position(struct rng *rng, const struct variant *variant) {
    return sample_position(rng, variant, 3 + (int)rng_below(rng, 2), 4, 3 + (int)rng_below(rng, 4));
}

static const struct variant *random_variant(struct rng *rng, int round) {
    const struct variant *variant = sample_variant(rng, round % 2 == 0);
    return round % 3 == 0 ? sample_alternating(rng, variant) : variant;
}

Test(capture_reasons, are_true_and_follow_from_what_they_cite) {
    struct rng rng = {support_seed()};
    static struct attack_map map;
    static struct choice choice;
    size_t seen[CAPTURE_TECHNIQUE_COUNT] = {0};
    for (int round = 0; round < 120; round++) {
        const struct variant *variant = random_variant(&rng, round);
        for (int i = 0; i < 40; i++) {
            const struct position position = random_position(&rng, variant);
            attack_map_fill(&map, &position);
            choice_make(&choice, &map, &position);
            check_choice(&position, &choice, seen);
            if (choice.flaw.type == FLAW_NONE && choice_prove_lost(&choice, &map, &position)) {
                check_choice(&position, &choice, seen);
            }
        }
    }
    for (size_t i = 0; i < CAPTURE_TECHNIQUE_COUNT; i++) {
        cr_expect_gt(seen[i], 0, "%s never came up", CAPTURE_TECHNIQUES[i]);
    }
}

Test(capture_reasons, lead_to_a_win_or_say_that_there_is_none) {
    struct rng rng = {support_seed()};
    struct search search = {0};
    struct explanation explanation = {0};
    for (int round = 0; round < 600; round++) {
        const struct position position = random_position(&rng, random_variant(&rng, round));
        search_begin(&search);
        explanation_of_puzzle(&search, &position, &explanation);
        const uint64_t solutions = sample_truth(&position).solutions;
        require(explanation.solution_count == (solutions < 2 ? solutions : 2), &position);
        struct solution line = {0};
        for (size_t i = 0; i < explanation_length(&explanation); i++) {
            const struct explanation_step *step = explanation_step(&explanation, i);
            const struct position now = kind_after(&position, &line);
            require(position_equal(&step->position, &now), &position);
            assert_sentences(explanation_text(&explanation, step));
            line.moves[line.length] = step->move;
            line.length += step->effect == STEP_MOVES;
        }
        if (solutions == 0) {
            const size_t last = explanation_length(&explanation) - 1;
            require(explanation_step(&explanation, last)->effect == STEP_RULES_OUT, &position);
            continue;
        }
        assert_wins(&position, &line);
        cr_assert_str_eq(explanation_hardest_needed(&search, &position, GOAL_PERFECT),
                         explanation_hardest(&explanation));
        explanation_clear(&explanation);
        CAPTURE_KIND.explain(&search, &position, EXPLAIN_NEXT, &explanation);
        assert_wins(&position, &explanation.solution);
        require(move_equal(explanation.solution.moves[0], line.moves[0]), &position);
    }
    explanation_free(&explanation);
    search_free(&search);
}
