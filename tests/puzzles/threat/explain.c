// Holds the deductions of threat puzzles to all their solutions, and to a plain checker of the
// facts that they cite. The checker puts pieces on a board and looks; it has no routes or tables.
#include "puzzles/threat/explain/explain.h"

#include "puzzles/threat/explain/chain.h"
#include "tests/puzzles/sentences.h"
#include "tests/puzzles/threat/boards.h"

#include <stdlib.h>

static struct position puzzle; // For messages.

#define require(fact)                                                                              \
    do {                                                                                           \
        if (!(fact)) {                                                                             \
            cr_assert_fail("%s, in %s", #fact, boards_show(&puzzle));                              \
        }                                                                                          \
    } while (0)

static int sign_of(char letter) {
    return char_is_lower(letter) ? -1 : 1;
}

// The threats of the piece on `from`, with a plain piece's lines ending at the stops.
static struct squares threats_of(const struct notes *notes, struct board board, square_id from) {
    const char letter = board.cell[from];
    const struct movement *movement = &variant_piece(notes->placed.variant, letter)->movement;
    bool plain = true;
    for (size_t i = 0; i < movement->count; i++) {
        plain &= movement->rays[i].passage == PASSAGE_PLAIN;
    }
    for (struct squares rest = notes->stops[char_is_lower(letter)]; plain && squares_any(rest);) {
        board_put(&board, squares_pop(&rest), letter);
    }
    return movement_threats(movement, &board, from, char_is_lower(letter));
}

// The same, or with one more piece anywhere as a screen.
static struct squares possible_threats(const struct notes *notes, char letter, square_id from) {
    struct board board = notes->placed.board;
    board_put(&board, from, letter);
    struct squares threats = threats_of(notes, board, from);
    for (struct squares rest = board_empty(&board);
         movement_hops(&variant_piece(notes->placed.variant, letter)->movement) &&
         squares_any(rest);) {
        struct board screened = board;
        board_put(&screened, squares_pop(&rest), letter);
        threats = squares_or(threats, threats_of(notes, screened, from));
    }
    return threats;
}

static bool is_blank(const struct notes *notes, square_id square) {
    return !squares_has(notes->placed.targets.squares, square);
}

static bool is_coverable(const struct notes *notes, square_id square) {
    return is_blank(notes, square) && !notes->placed.variant->settings[THREAT_COUNT_OCCUPIED];
}

// The square's number less its net threat; 0 if the square does not matter.
static int lacking(const struct notes *notes, const struct board *board, square_id square) {
    if ((is_blank(notes, square) && notes->goal == GOAL_VALID) ||
        (is_coverable(notes, square) && squares_has(board->pieces, square))) {
        return 0;
    }
    int lack = (int)notes->placed.targets.value[square];
    for (struct squares rest = board->pieces; squares_any(rest);) {
        const square_id from = squares_pop(&rest);
        lack -= sign_of(board->cell[from]) * squares_has(threats_of(notes, *board, from), square);
    }
    return lack;
}

static int faults_on(const struct notes *notes, square_id square) {
    const int lack = abs(lacking(notes, &notes->placed.board, square));
    return is_coverable(notes, square) ? lack > 0 : lack;
}

static int fixes_by(const struct notes *notes, char letter, square_id from, struct squares cited) {
    const struct board *before = &notes->placed.board;
    struct board after = *before;
    board_put(&after, from, letter);
    const struct squares threats = possible_threats(notes, letter, from);
    int total = 0;
    while (squares_any(cited)) {
        const square_id square = squares_pop(&cited);
        const int wanted = lacking(notes, before, square) > 0 ? 1 : -1;
        int fixes = (square == from && is_coverable(notes, square)) +
                    (sign_of(letter) == wanted && squares_has(threats, square));
        for (struct squares rest = before->pieces; squares_any(rest);) {
            const square_id other = squares_pop(&rest);
            const int change = squares_has(threats_of(notes, after, other), square) -
                               squares_has(threats_of(notes, *before, other), square);
            fixes += change * sign_of(before->cell[other]) == wanted;
        }
        total += fixes < faults_on(notes, square) ? fixes : faults_on(notes, square);
    }
    return total;
}

// The most that `count` pieces with this letter fix from different squares of `squares`.
static int most_fixes(const struct notes *notes, char letter, int count, struct squares squares,
                      struct squares cited) {
    int most = 0;
    while (count > 0 && squares_any(squares)) {
        const int fixes = fixes_by(notes, letter, squares_pop(&squares), cited);
        const int total = fixes + most_fixes(notes, letter, count - 1, squares, cited);
        most = total > most ? total : most;
    }
    return most;
}

// The figures that the step gives must be true, and leave no room for what it rules out.
static void check_count(const struct notes *notes, const struct deduction *deduction,
                        struct counter *counter) {
    struct deduction again = *deduction;
    again.supposes = false;
    require(deduction_check(&again, notes, counter));
    const struct squares cited = deduction->cited;
    int spare = 0; // What the pieces can fix, less the faults.
    for (struct squares rest = cited; squares_any(rest);) {
        spare -= faults_on(notes, squares_pop(&rest));
    }
    require(counter->tally.needed == -spare);
    for (size_t i = 0; i < notes->group_count; i++) {
        const struct piece_group *group = &notes->groups[i];
        const int most = most_fixes(notes, group->letter, group->left, group->candidates, cited);
        require(most <= counter->tally.groups[i].most);
        spare += i != deduction->group || deduction->finding == FINDING_IMPOSSIBLE ? most : 0;
    }
    const struct piece_group *own = &notes->groups[deduction->group];
    if (deduction->finding == FINDING_CANDIDATES) {
        for (struct squares rest = squares_without(own->candidates, deduction->candidates);
             squares_any(rest);) {
            const square_id struck = squares_pop(&rest);
            const struct squares others = squares_without(own->candidates, squares_only(struck));
            require(spare + fixes_by(notes, own->letter, struck, cited) +
                        most_fixes(notes, own->letter, own->left - 1, others, cited) <
                    0);
        }
    } else if (deduction->finding == FINDING_PLACE) {
        const struct squares others =
            squares_without(own->candidates, squares_only(deduction->square));
        require(spare + most_fixes(notes, own->letter, own->left, others, cited) < 0);
    } else {
        require(spare < 0);
    }
}

// Whether the pieces left can be put on their candidates so that all of `squares` are right.
static bool can_put_right(const struct notes *notes, struct squares squares) {
    for (size_t group = 0; group < notes->group_count; group++) {
        for (struct squares rest = notes->groups[group].candidates; squares_any(rest);) {
            struct notes next = *notes;
            notes_place(&next, group, squares_pop(&rest));
            if (can_put_right(&next, squares)) {
                return true;
            }
        }
        if (notes->groups[group].left > 0) {
            return false;
        }
    }
    while (squares_any(squares)) {
        if (lacking(notes, &notes->placed.board, squares_pop(&squares)) != 0) {
            return false;
        }
    }
    return true;
}

static void check_too_many(const struct notes *notes, const struct deduction *deduction) {
    const struct piece_group *own = &notes->groups[deduction->group];
    for (struct squares struck = squares_without(own->candidates, deduction->candidates);
         squares_any(struck);) {
        const square_id from = squares_pop(&struck);
        struct notes next = *notes;
        struct squares unwanted = {{0}};
        notes_place(&next, deduction->group, from);
        for (struct squares rest = threats_of(notes, next.placed.board, from); squares_any(rest);) {
            const square_id square = squares_pop(&rest);
            if (lacking(notes, &next.placed.board, square) * sign_of(own->letter) < 0) {
                squares_add(&unwanted, square);
            }
        }
        require(squares_any(unwanted) && !can_put_right(&next, unwanted));
    }
}

static void check_short_lines(const struct notes *notes, const struct deduction *deduction) {
    require(notes->goal == GOAL_PERFECT);
    require(!squares_any(squares_and(deduction->cited, notes->placed.targets.squares)));
    for (struct squares rest = board_floor(&notes->placed.board); squares_any(rest);) {
        const square_id from = squares_pop(&rest);
        for (size_t i = 0; i < notes->group_count; i++) {
            const struct piece_group *group = &notes->groups[i];
            if (char_is_lower(group->letter) != deduction->black &&
                (squares_has(group->candidates, from) ||
                 notes->placed.board.cell[from] == group->letter)) {
                require(!squares_any(
                    squares_and(possible_threats(notes, group->letter, from), deduction->cited)));
            }
        }
    }
}

static void check_last_piece(struct notes notes, const struct deduction *deduction) {
    memset(notes.stops, 0, sizeof notes.stops);
    require(notes_pieces_left(&notes) == 1);
    for (struct squares rest = notes_free_squares(&notes); squares_any(rest);) {
        const square_id square = squares_pop(&rest);
        struct notes end = notes;
        notes_place(&end, deduction->group, square);
        require(can_put_right(&end, board_floor(&end.placed.board)) ==
                squares_has(deduction->candidates, square));
    }
    const int fits = squares_count(deduction->candidates);
    require(deduction->finding == (fits == 0   ? FINDING_IMPOSSIBLE
                                   : fits == 1 ? FINDING_PLACE
                                               : FINDING_CHOICE));
}

static void check_reason(struct notes notes, const struct deduction *deduction,
                         struct counter *counter) {
    if (deduction->supposes) {
        require(deduction->finding == FINDING_IMPOSSIBLE);
        notes_place(&notes, deduction->supposed_group, deduction->supposed);
    }
    const struct piece_group *own = &notes.groups[deduction->group];
    switch (deduction->technique) {
    case THREAT_LAST_PIECE:
        check_last_piece(notes, deduction);
        break;
    case THREAT_ONLY_SQUARE:
        require(squares_count(own->candidates) + (deduction->finding == FINDING_IMPOSSIBLE) <=
                own->left);
        break;
    case THREAT_SHORT_LINES:
        check_short_lines(&notes, deduction);
        break;
    case THREAT_TOO_MANY:
        check_too_many(&notes, deduction);
        break;
    default:
        check_count(&notes, deduction, counter);
    }
}

// Counts the solutions that agree with the notes: their pieces, candidates and stops.
static int count_solutions(const struct notes *notes) {
    for (size_t group = 0; group < notes->group_count; group++) {
        int count = 0;
        for (struct squares rest = notes->groups[group].candidates; squares_any(rest);) {
            struct notes next = *notes;
            const square_id square = squares_pop(&rest);
            next.groups[group].candidates = rest; // Like pieces go on in rising order.
            notes_place(&next, group, square);
            count += count_solutions(&next);
        }
        if (notes->groups[group].left > 0) {
            return count;
        }
    }
    const struct position *end = &notes->placed;
    bool agrees = status_meets(THREAT_KIND.status(end), notes->goal);
    for (struct squares rest = end->board.pieces; agrees && squares_any(rest);) {
        const square_id from = squares_pop(&rest);
        agrees =
            squares_equal(threats_of(notes, end->board, from), position_threats_from(end, from));
    }
    return agrees;
}

static void deal_puzzle(struct rng *rng, int round) {
    const int pieces = 2 + (int)rng_below(rng, 3);
    static const char *const LETTERS[] = {"KQRBNP", "RBNP", "ACDEFG", "RNAAC"};
    puzzle = boards_deal(rng, (struct deal){.variant = boards_variant(rng),
                                            .files = pieces == 4 ? 4 : 5,
                                            .ranks = 4,
                                            .pieces = pieces,
                                            .black = (int)rng_below(rng, 3),
                                            .walls = (int)rng_below(rng, 3),
                                            .spoilt = round % 5 == 0,
                                            .letters = LETTERS[round % (int)LENGTH(LETTERS)]});
}

Test(threat_reasons, hold_in_all_solutions_and_follow_from_what_they_cite) {
    static struct counter counter;
    static struct chain chain;
    struct rng rng = {1};
    size_t seen[THREAT_TECHNIQUE_COUNT] = {0};
    for (int round = 0; round < support_samples(400); round++) {
        deal_puzzle(&rng, round);
        struct notes notes;
        uint64_t counts[2];
        boards_brute_force(&puzzle, counts);
        notes_begin(&notes, &puzzle,
                    counts[GOAL_PERFECT] == 0 && round % 2 == 0 ? GOAL_VALID : GOAL_PERFECT);
        const int solutions = count_solutions(&notes);
        for (bool going = true; going && notes_pieces_left(&notes) > 0;) {
            going = chain_find(&notes, &counter, &chain);
            for (size_t i = 0; going && i < chain.length; i++) {
                const struct deduction *deduction = &chain.deductions[i];
                check_reason(notes, deduction, &counter);
                deduction_apply(deduction, &notes);
                seen[deduction_technique(deduction)]++;
                if (deduction->finding == FINDING_CHOICE) {
                    require(squares_count(deduction->candidates) == solutions);
                } else if (deduction->finding == FINDING_IMPOSSIBLE && !deduction->supposes) {
                    require(solutions == 0);
                    going = false;
                } else {
                    require(count_solutions(&notes) == solutions);
                }
            }
        }
    }
    for (size_t i = 0; i < THREAT_TRIAL; i++) {
        cr_expect_gt(seen[i], 0, "%s never came up", THREAT_TECHNIQUES[i]);
    }
}

static void follow_hints(struct search *search, struct explanation *explanation) {
    struct position now = puzzle;
    for (int moves = 0; !status_meets(THREAT_KIND.status(&now), explanation->goal); moves++) {
        require(moves < 3 * squares_count(now.board.pieces));
        search->goal = explanation->goal;
        search_begin(search);
        require(THREAT_KIND.solve(search, &now, &explanation->solution) == VERDICT_SOLVABLE);
        explanation_clear(explanation);
        THREAT_KIND.explain(search, &now, EXPLAIN_NEXT, explanation);
        boards_replay(&now, &explanation->solution, explanation->goal);
        THREAT_KIND.play(&now, explanation->solution.moves[0]);
    }
}

Test(threat_reasons, lead_to_a_solution_as_steps_and_as_hints) {
    struct rng rng = {2};
    struct search search = {0};
    struct explanation explanation = {0};
    for (int round = 0; round < 300; round++) {
        deal_puzzle(&rng, round);
        search.goal = GOAL_PERFECT;
        search_begin(&search);
        explanation_of_puzzle(&search, &puzzle, &explanation);
        struct position end = puzzle;
        end.board = threat_bare_board(&puzzle.board);
        for (size_t i = 0; i < explanation_length(&explanation); i++) {
            const struct explanation_step *step = explanation_step(&explanation, i);
            assert_sentences(explanation_text(&explanation, step));
            if (step->effect == STEP_PLACES) {
                board_put(&end.board, step->move.to, step->letter);
            }
        }
        if (explanation.verdict == VERDICT_SOLVABLE) {
            require(squares_count(end.board.pieces) == squares_count(puzzle.board.pieces));
            require(status_meets(THREAT_KIND.status(&end), explanation.goal));
            follow_hints(&search, &explanation);
        } else {
            const size_t last = explanation_length(&explanation) - 1;
            assert_holds(explanation_text(&explanation, explanation_step(&explanation, last)),
                         "no solution");
        }
    }
    explanation_free(&explanation);
    search_free(&search);
}
