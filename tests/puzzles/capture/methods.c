// Holds each method alone, and the whole solver, to brute force on small boards and to the other
// methods on larger ones.
#include "config.h"
#include "puzzles/capture/rules.h"
#include "puzzles/capture/solve/count.h"
#include "puzzles/capture/solve/greedy.h"
#include "puzzles/capture/solve/sat_search.h"
#include "puzzles/capture/solve/small.h"
#include "tests/puzzles/capture/samples.h"

#include <limits.h>

static struct search search;
static struct small_solver small;
static struct route_cache route_cache;
static struct capture_graph graph;
static struct solution_set solutions;
static struct tree_search tree_search;

static void release(void) {
    search_free(&search);
    route_cache_free(&route_cache);
    capture_graph_free(&graph);
    tree_search_free(&tree_search);
}

TestSuite(methods, .fini = release);

struct int_range {
    int least;
    int most;
};

struct board_batch {
    int variants;
    int boards; // Of each variant.
    struct int_range side;
    struct int_range pieces;
    // Returns whether the board is solvable.
    bool (*check)(const struct position *position);
};

static int within(struct rng *rng, struct int_range range) {
    return range.least + (int)rng_below(rng, range.most - range.least + 1);
}

static void check_boards_of(struct board_batch batch, bool alternating) {
    struct rng rng = rng_stream(support_seed(), batch.boards);
    const int variants = support_samples(batch.variants);
    int solvable = 0;
    for (int i = 0; i < variants; i++) {
        const struct variant *variant = sample_variant(&rng, i % 2 == 1);
        variant = alternating ? sample_alternating(&rng, variant) : variant;
        for (int j = 0; j < batch.boards; j++) {
            const int files = within(&rng, batch.side);
            const int side = within(&rng, batch.side);
            const int ranks = side < BOARD_MAX_RANKS ? side : BOARD_MAX_RANKS;
            const int pieces = within(&rng, batch.pieces);
            const struct position position = sample_position(
                &rng, variant, files, ranks, pieces < files * ranks ? pieces : files * ranks);
            search_begin(&search);
            solvable += batch.check(&position);
        }
    }
    // A batch that met only one verdict would show little.
    cr_assert(solvable > variants * batch.boards / 50 &&
                  solvable < variants * batch.boards * 9 / 10,
              "%d are solvable", solvable);
}

static void check_boards(struct board_batch batch) {
    check_boards_of(batch, false);
}

static void prepare(const struct position *position, size_t limit, struct solution_count *counted) {
    if (!capture_graph_build(&graph, &route_cache, position, LETTERS_ALL)) {
        cr_assert_fail("out of memory");
    }
    counted->count = 0;
    solutions.limit = limit;
    solutions.counted = counted;
}

static void assert_settled(enum run_result result, const struct position *position) {
    if (result != RUN_SETTLED) {
        cr_assert_fail("not settled: %s", sample_text(position));
    }
}

static struct solution_count by_tree_search(const struct position *position, size_t limit) {
    struct solution_count counted;
    prepare(position, limit, &counted);
    const bool ready = tree_search_begin(&tree_search, &graph, &solutions, search.nodes);
    assert_settled(ready ? tree_search_run(&tree_search, &search, UINT64_MAX) : RUN_STOPPED,
                   position);
    return counted;
}

// With the path bound at every node or at none, where the solver would use it in spells.
static struct solution_count by_bounded_search(const struct position *position, size_t limit,
                                               bool bounded) {
    struct solution_count counted;
    prepare(position, limit, &counted);
    const bool ready = tree_search_begin(&tree_search, &graph, &solutions, search.nodes);
    tree_search.bound_credit = bounded && graph.most_left > 0 ? INT_MAX : -INT_MAX;
    assert_settled(ready ? tree_search_run(&tree_search, &search, UINT64_MAX) : RUN_STOPPED,
                   position);
    return counted;
}

static struct solution_count by_clause_learning(const struct position *position, size_t limit) {
    static size_t seed;
    struct solution_count counted;
    prepare(position, limit, &counted);
    struct capture_sat *sat = capture_sat_open(&graph, &solutions, &search, seed++ % 6);
    assert_settled(sat ? capture_sat_run(sat, UINT64_MAX) : RUN_STOPPED, position);
    capture_sat_close(sat);
    return counted;
}

// A full count is right whatever guides it.
static uint64_t by_full_count(const struct position *position, uint64_t limit) {
    static const struct solution_key GUIDE = {0};
    struct solution_count counted;
    uint64_t count = 0;
    prepare(position, 1, &counted);
    assert_settled(capture_count_all(&search, &graph, &tree_search, &GUIDE, limit, &count),
                   position);
    return count;
}

static uint64_t least(uint64_t a, uint64_t b) {
    return a < b ? a : b;
}

static void assert_solver_counts(const struct position *position, uint64_t limit, uint64_t count) {
    const enum verdict expected = count > 0 ? VERDICT_SOLVABLE : VERDICT_UNSOLVABLE;
    struct solution_count counted;
    struct solution solution;
    if (capture_count(&search, position, limit, &counted) != expected ||
        capture_solve(&search, position, &solution) != expected) {
        cr_assert_fail("not %s: %s", verdict_name(expected), sample_text(position));
    }
    assert_count(position, &counted, least(count, limit));
    if (count > 0) {
        assert_wins(position, &solution);
    }
}

static void assert_full_count(const struct position *position, uint64_t limit, uint64_t count) {
    if (by_full_count(position, limit) != count) {
        cr_assert_fail("the full count is not %zu: %s", (size_t)count, sample_text(position));
    }
}

static bool check_searches(const struct position *position) {
    const uint64_t count = sample_truth(position).solutions;
    const struct solution_count counted = by_tree_search(position, SOLUTION_SET_MAX);
    assert_count(position, &counted, least(count, SOLUTION_SET_MAX));
    const struct solution_count bounded = by_bounded_search(position, SOLUTION_SET_MAX, true);
    assert_count(position, &bounded, counted.count);
    assert_full_count(position, UINT64_MAX, count);
    assert_solver_counts(position, UINT64_MAX, count);
    assert_solver_counts(position, 2, count);
    return count > 0;
}

Test(methods, searches_match_brute_force) {
    check_boards((struct board_batch){100, 20, {2, 5}, {2, 7}, check_searches});
}

static bool check_path_bound(const struct position *position) {
    const uint64_t count = by_bounded_search(position, 100, false).count;
    const struct solution_count bounded = by_bounded_search(position, 100, true);
    assert_count(position, &bounded, count);
    return count > 0;
}

Test(methods, the_path_bound_loses_no_solution) {
    check_boards((struct board_batch){100, 6, {4, 6}, {8, 13}, check_path_bound});
}

// Pawns, a king and some queens, anywhere.
static struct position pawn_crowd(struct rng *rng, const struct variant *variant, int side,
                                  int pieces, int queens) {
    struct position position = {variant, .board = {.files = side, .ranks = side}};
    for (int i = 0; i < pieces; i++) {
        board_put(&position.board, recipe_pick(board_empty(&position.board), rng),
                  "KQP"[(i > 0) + (i > queens)]);
    }
    return position;
}

Test(methods, the_path_bound_holds_where_captures_just_suffice) {
    struct rng rng = {support_seed()};
    const int boards = support_samples(120);
    int solvable = 0;
    for (int i = 0; i < boards; i++) {
        const struct variant *variant = support_define(
            "{extends: ranger, capture-limit: %d, survivor: %s}", 2 + i % 3, i % 2 ? "K" : "none");
        const struct position position = pawn_crowd(&rng, variant, 5, 14, 2);
        search_begin(&search);
        solvable += check_path_bound(&position);
    }
    cr_assert(solvable > boards / 10 && solvable < boards * 9 / 10, "%d are solvable", solvable);
}

// Without the path bound, a third of these take more nodes.
Test(methods, crowds_of_pawns_are_decided_soon) {
    const struct variant *variant = support_define("{extends: solo, capture-limit: 3}");
    struct rng rng = {1};
    search.limits.nodes = 100000;
    for (int i = 0; i < 20; i++) {
        const struct position position = pawn_crowd(&rng, variant, 8, 40, 5);
        struct solution_count counted;
        search_begin(&search);
        cr_assert_neq(capture_count(&search, &position, 2, &counted), VERDICT_UNKNOWN, "%s",
                      sample_text(&position));
        assert_count(&position, &counted, counted.count);
    }
}

// With decisions chosen by failures alone, each of these takes over 100,000 nodes.
Test(methods, the_path_bound_chooses_short_proofs) {
    static const char *const BOARDS[] = {
        "PQ1PPPPP/2PPPP1P/2P1PP1P/PP2PPQ1/Q1PPPPP1/2QPPP2/2P1PP2/PP1PPQK1",
        "PKQPPPP1/P2PP1PP/P1QPPP2/PP1Q1PP1/2PPPPP1/1QP1PPP1/P2PPP2/3PQP1P",
        "1P2KP1P/1PPPP1P1/1PP2PQP/PQ1PP2P/PP1P1QP1/P1P1PQ2/PP1PP1PP/1PPQP1PP"};
    const struct variant *variant = support_define("{extends: solo, capture-limit: 3}");
    search.limits.nodes = 10000;
    for (size_t i = 0; i < LENGTH(BOARDS); i++) {
        const struct position position = support_position(variant, BOARDS[i]);
        struct solution_count counted;
        search_begin(&search);
        cr_assert_eq(capture_count(&search, &position, 2, &counted), VERDICT_UNSOLVABLE);
    }
}

static bool check_solver(const struct position *position) {
    const uint64_t count = sample_truth(position).solutions;
    assert_solver_counts(position, UINT64_MAX, count);
    assert_solver_counts(position, 2, count);
    return count > 0;
}

Test(methods, the_alternating_search_matches_brute_force) {
    check_boards_of((struct board_batch){200, 20, {2, 5}, {2, 7}, check_solver}, true);
    check_boards_of((struct board_batch){100, 9, {3, 5}, {8, 9}, check_solver}, true);
}

static int small_answers;

static bool check_small(const struct position *position) {
    struct solution_count counted;
    const uint64_t count = by_full_count(position, 3000);
    for (uint64_t limit = 1; limit <= 3000; limit = limit < 3 ? limit + 1 : 1000 * limit) {
        const int answer =
            small_count(&small, &search, position, LETTERS_ALL, limit, counted.examples);
        if (answer >= 0) {
            small_answers++;
            counted.count = (uint64_t)answer;
            assert_count(position, &counted, least(count, limit));
        }
    }
    return count > 0;
}

Test(methods, the_search_over_lines_matches_the_full_count) {
    check_boards((struct board_batch){100, 12, {3, 5}, {5, 8}, check_small});
    check_boards((struct board_batch){100, 31, {4, 12}, {2, 4}, check_small});
    cr_assert_gt(small_answers, support_samples(8000));
}

// Whatever a greedy game claims to win must be won.
static bool check_greedy(const struct position *position) {
    static struct rng rng;
    struct solution_count counted;
    prepare(position, 2, &counted);
    for (int i = 0; i < 4; i++) {
        struct node_move line[NODES_MAX];
        if (greedy_wins(&graph, &rng, line)) {
            solution_set_add(&solutions, &graph, line);
        }
    }
    assert_count(position, &counted, counted.count);
    return counted.count > 0;
}

Test(methods, greedy_games_are_legal) {
    check_boards((struct board_batch){60, 21, {3, 6}, {2, 16}, check_greedy});
}

static bool check_learning(const struct position *position) {
    const uint64_t count = sample_truth(position).solutions;
    const struct solution_count counted = by_clause_learning(position, 40);
    assert_count(position, &counted, least(count, 40));
    return count > 0;
}

Test(methods, clause_learning_matches_brute_force, .disabled = !HAVE_CADICAL) {
    check_boards((struct board_batch){100, 10, {2, 5}, {2, 7}, check_learning});
}

static bool check_each_other(const struct position *position, size_t limit) {
    const struct solution_count counted = by_clause_learning(position, limit);
    assert_count(position, &counted, counted.count);
    assert_solver_counts(position, limit, counted.count);
    if (graph.count <= 14) {
        assert_full_count(position, limit, counted.count);
    }
    return counted.count > 0;
}

static bool check_counts(const struct position *position) {
    return check_each_other(position, 30);
}

static bool check_uniqueness(const struct position *position) {
    return check_each_other(position, 2);
}

Test(methods, they_agree_on_counts, .disabled = !HAVE_CADICAL) {
    check_boards((struct board_batch){60, 5, {4, 7}, {9, 14}, check_counts});
}

Test(methods, they_agree_on_large_boards, .disabled = !HAVE_CADICAL) {
    check_boards((struct board_batch){40, 2, {6, 12}, {18, 30}, check_uniqueness});
}

static bool allows(const char *hint, int letter) {
    return !hint[0] || hint[0] == 'A' + letter;
}

static bool check_hints(const struct position *position) {
    static struct rng rng;
    const struct truth truth = sample_truth(position);
    for (int i = 0; i < 12; i++) {
        struct hints hints = {0};
        for (int topic = 0; topic < HINT_TOPICS; topic++) {
            hints.piece[topic][0] = "KQRBNP\0\0\0\0\0"[rng_below(&rng, 12)];
        }
        letter_set last = 0;
        for (int mover = 0; mover < PIECE_LETTERS; mover++) {
            for (int prey = 0; prey < PIECE_LETTERS; prey++) {
                const bool fits = allows(hints.piece[HINT_FIRST_MOVE], mover) &&
                                  allows(hints.piece[HINT_FIRST_CAPTURED], prey);
                last |= fits ? truth.last[mover][prey] : 0;
            }
        }
        last &= hints.piece[HINT_LAST][0] ? letter_bit(hints.piece[HINT_LAST][0]) : LETTERS_ALL;
        struct error error = {0};
        if (CAPTURE_KIND.check_hints(&search, position, &hints, &(struct solution){0}, &error) !=
            (last ? VERDICT_SOLVABLE : VERDICT_UNSOLVABLE)) {
            cr_assert_fail("hints '%s' '%s' '%s' in %s", hints.piece[0], hints.piece[1],
                           hints.piece[2], sample_text(position));
        }
    }
    return truth.solutions > 0;
}

Test(methods, hints_agree_with_brute_force) {
    check_boards((struct board_batch){60, 20, {3, 5}, {2, 7}, check_hints});
    check_boards_of((struct board_batch){60, 20, {3, 4}, {2, 7}, check_hints}, true);
}
