// A puzzle with targets gets more of them, each where a second solution has a piece and the wanted
// one has none; or it has a piece changed or removed that a solution can do without. Any other
// puzzle has one piece moved, changed, added or removed.
#include "converter/check/unique_edits.h"

enum {
    NODES_PER_EDIT = 20 * 1000,
    NODES_IN_ALL = 200 * 1000,
    MOST_NEW_TARGETS = 12,
    MOST_TRIES = 2000,

    COST_TARGET = 12,
    COST_FEWER_PIECES = 6, // It makes the puzzle easier.
    COST_NEW_ANSWERS = 40,
};

struct unique_finder {
    struct search *search;
    const struct position *original;
    struct stored_answers answers;
    struct position goals[2]; // With targets: boards that solve it, the stored one first.
    size_t goal_count;
    uint64_t nodes;
    unsigned tries;
    size_t wanted;
    size_t count;
    struct unique_edit *edits;
};

static bool may_go_on(const struct unique_finder *finder) {
    return finder->nodes < NODES_IN_ALL && finder->tries < MOST_TRIES &&
           repair_may_go_on(finder->search);
}

static bool could_rank(const struct unique_finder *finder, int cost) {
    return finder->count < finder->wanted || cost < finder->edits[finder->count - 1].repair.cost;
}

static void rank(struct unique_finder *finder, const struct unique_edit *edit) {
    for (size_t i = 0; i < finder->count; i++) {
        if (position_equal(&finder->edits[i].repair.position, &edit->repair.position)) {
            return;
        }
    }
    if (!could_rank(finder, edit->repair.cost)) {
        return;
    }
    finder->count += finder->count < finder->wanted;
    size_t at = finder->count - 1;
    for (; at > 0 && finder->edits[at - 1].repair.cost > edit->repair.cost; at--) {
        finder->edits[at] = finder->edits[at - 1];
    }
    finder->edits[at] = *edit;
}

// Counts an edited position's solutions into `facts`, and ranks it if it has just one.
static void consider(struct unique_finder *finder, const struct typo_edit *edit,
                     const struct position *edited, struct facts *facts) {
    struct error error;
    search_begin(finder->search);
    facts_begin(facts, finder->search, edited, finder->answers, true);
    if (!facts_starts_solved(edited) && facts_second_solution(facts) == VERDICT_UNSOLVABLE &&
        facts->solutions.count == 1) {
        const bool keeps =
            (!finder->answers.solution || facts_play_solution(facts) == REACHED_BEST) &&
            facts_hints_hold(facts, &error) == VERDICT_SOLVABLE;
        rank(finder, &(struct unique_edit){
                         .repair = {*edit, edit->cost + (keeps ? 0 : COST_NEW_ANSWERS), *edited},
                         .keeps_answers = keeps,
                         .solution = facts->solutions.examples[0]});
    }
    finder->nodes += finder->search->nodes;
    finder->tries++;
}

// Whether a solution's board stays one when it has a piece changed as the edit changes the start.
// This is far quicker than a search.
static bool keeps_a_goal(const struct unique_finder *finder, const struct typo_edit *edit) {
    const char piece = finder->original->board.cell[edit->to];
    for (size_t i = 0; i < finder->goal_count; i++) {
        for (struct squares rest = finder->goals[i].board.pieces; squares_any(rest);) {
            const square_id square = squares_pop(&rest);
            if (finder->goals[i].board.cell[square] != piece) {
                continue;
            }
            struct position changed = finder->goals[i];
            board_put(&changed.board, square, (char)edit->value);
            if (status_meets(changed.variant->kind->status(&changed), GOAL_PERFECT)) {
                return true;
            }
        }
    }
    return finder->goal_count == 0;
}

static bool try_edit(void *context, const struct typo_edit *edit, struct position *edited) {
    struct unique_finder *finder = context;
    struct typo_edit costed = *edit;
    if (squares_count(edited->board.pieces) < squares_count(finder->original->board.pieces)) {
        costed.cost += COST_FEWER_PIECES;
    }
    struct error error;
    char excess = 0;
    if (could_rank(finder, costed.cost) && keeps_a_goal(finder, edit) &&
        position_validate(edited, &error) &&
        (position_fits_inventory(edited, &excess) ||
         !position_fits_inventory(finder->original, &excess))) {
        struct facts facts;
        consider(finder, &costed, edited, &facts);
    }
    return may_go_on(finder);
}

// Tries each way to rule a second solution out with `left` more targets. `goal` is the board that
// must stay a solution.
static void add_targets(struct unique_finder *finder, const struct position *position,
                        const struct position *goal, int added, int left) {
    struct facts facts;
    consider(finder, &(struct typo_edit){.cost = added * COST_TARGET}, position, &facts);
    if (left == 0 || facts.solutions.count < 2) {
        return;
    }
    struct position other = kind_after(position, &facts.solutions.examples[0]);
    if (board_equal(&other.board, &goal->board)) {
        other = kind_after(position, &facts.solutions.examples[1]);
    }
    int8_t net[SQUARE_COUNT];
    position_net_threats(goal, net);
    struct squares places = squares_without(
        other.board.pieces, squares_or(goal->board.pieces, position->targets.squares));
    while (squares_any(places) && may_go_on(finder) &&
           could_rank(finder, (added + 1) * COST_TARGET)) {
        const square_id square = squares_pop(&places);
        struct position edited = *position;
        struct error error;
        typos_set_target(&edited, square, net[square]);
        if (position_validate(&edited, &error)) {
            add_targets(finder, &edited, goal, added + 1, left - 1);
        }
    }
}

static void find_goals(struct unique_finder *finder) {
    struct position *goals = finder->goals;
    struct facts facts;
    search_begin(finder->search);
    facts_begin(&facts, finder->search, finder->original, finder->answers, true);
    if (facts_play_solution(&facts) == REACHED_BEST) {
        goals[finder->goal_count++] = kind_after(finder->original, &facts.stored);
    }
    for (size_t i = 0;
         i < 2 && finder->goal_count < 2 && facts_second_solution(&facts) == VERDICT_SOLVABLE;
         i++) {
        goals[finder->goal_count] = kind_after(finder->original, &facts.solutions.examples[i]);
        finder->goal_count +=
            finder->goal_count == 0 || !board_equal(&goals[0].board, &goals[1].board);
    }
}

static void edit_with_targets(struct unique_finder *finder) {
    find_goals(finder);
    for (size_t i = 0; i < finder->goal_count && finder->count == 0; i++) {
        for (int most = 1; most <= MOST_NEW_TARGETS && finder->count == 0 && may_go_on(finder);
             most++) {
            add_targets(finder, finder->original, &finder->goals[i], 0, most);
        }
    }
    finder->nodes = finder->tries = 0;
    if (finder->goal_count > 0) {
        typos_walk(finder->original, TYPO_PIECE_SET, true, try_edit, finder);
    }
}

size_t unique_edits_find(struct search *search, const struct position *position,
                         struct stored_answers answers, size_t wanted,
                         struct unique_edit edits[REPAIRS_MOST]) {
    const struct search_limits limits = repair_bound_search(search, NODES_PER_EDIT);
    struct unique_finder finder = {search, position, answers, .wanted = wanted, .edits = edits};
    if (wanted > 0 && position->variant->kind->has_targets) {
        edit_with_targets(&finder);
    } else if (wanted > 0) {
        typos_walk(position, TYPO_PIECE_SQUARE | TYPO_PIECE_SET, true, try_edit, &finder);
    }
    search->limits = limits;
    return finder.count;
}

void unique_edits_describe(const struct position *position, const struct unique_edit *edit,
                           struct buffer *out) {
    if (edit->repair.edit.typo) {
        typos_describe(position, &edit->repair.edit, out);
        return;
    }
    const struct square_numbers *targets = &edit->repair.position.targets;
    struct squares added = squares_without(targets->squares, position->targets.squares);
    buffer_add(out, squares_count(added) == 1 ? "add a target of " : "add targets of ");
    while (squares_any(added)) {
        const square_id square = squares_pop(&added);
        const int rest = squares_count(added);
        buffer_format(out, "%d on %s%s", targets->value[square], square_name(square),
                      rest > 1    ? ", "
                      : rest == 1 ? " and "
                                  : "");
    }
}
