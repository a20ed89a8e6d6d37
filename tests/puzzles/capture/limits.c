// Limits, threads and kept tables: none may change a verdict or a count.
#include "config.h"
#include "puzzles/base/threads.h"
#include "puzzles/capture/rules.h"
#include "puzzles/capture/solve/sat_search.h"
#include "tests/puzzles/capture/samples.h"

#include <time.h>

// It has far too many solutions to count.
static const char QUEENS[] = "QQQQQQ/QQQQQQ/QQQQQQ/QQQQQQ/QQQQQQ/QQQQQQ";

// With five captures a piece, these outlast the first stage.
static const struct {
    const char *board;
    uint64_t solutions; // Up to 2.
} HARD_BOARDS[] = {
    {"4P1PP/1P3P1P/K4QPP/P2P4/P7/3P1P2/1Q1P4/5P2", 0},
    {"3P2PP/1P1QQPP1/6P1/P3KP2/P1P2P2/1P6/8/5P1P", 2},
    {"1K2Q1PP/4P1P1/P1P1P3/3P2P1/2P2P2/2P1P3/P3Q1P1/1P1PQP2", 2},
};

static const struct variant *five_captures(void) {
    return support_define("{extends: ranger, capture-limit: 5}");
}

struct count_result {
    enum verdict verdict;
    struct solution_count counted;
    uint64_t nodes;
};

static struct count_result count_in(struct search *search, const struct position *position,
                                    uint64_t limit) {
    struct count_result result = {0};
    search_begin(search);
    result.verdict = CAPTURE_KIND.count(search, position, limit, &result.counted);
    result.nodes = search->nodes;
    return result;
}

static struct count_result count_afresh(struct search_limits limits,
                                        const struct position *position, uint64_t limit) {
    struct search search = {.limits = limits};
    const struct count_result result = count_in(&search, position, limit);
    search_free(&search);
    return result;
}

Test(limits, hard_boards_with_any_threads_or_memory) {
    static const struct search_limits LIMITS[] = {
        {0}, {.threads = 2}, {.threads = 4, .memory = 4096}};
    for (size_t i = 0; i < LENGTH(HARD_BOARDS); i++) {
        const struct position position = support_position(five_captures(), HARD_BOARDS[i].board);
        for (size_t j = 0; j < LENGTH(LIMITS); j++) {
            const struct count_result result = count_afresh(LIMITS[j], &position, 2);
            cr_assert_eq(result.verdict,
                         HARD_BOARDS[i].solutions > 0 ? VERDICT_SOLVABLE : VERDICT_UNSOLVABLE);
            assert_count(&position, &result.counted, HARD_BOARDS[i].solutions);
        }
    }
}

// Kings that all touch each other can play any tree, and Cayley's formula counts those.
Test(limits, a_long_count_with_any_threads) {
    const struct variant *variant =
        support_define("{extends: ranger, pieces: {K: {name: lion, moves: KNAD}}}");
    const struct position position = support_position(variant, "KKK/K1K/K1K");
    const uint64_t trees = 7 * 7 * 7 * 7 * 7 * 7;
    for (size_t threads = 1; threads <= 3; threads += 2) {
        const struct search_limits limits = {.threads = threads};
        struct count_result result = count_afresh(limits, &position, UINT64_MAX);
        cr_assert_eq(result.verdict, VERDICT_SOLVABLE);
        assert_count(&position, &result.counted, trees);
        result = count_afresh(limits, &position, 20000);
        cr_assert_eq(result.verdict, VERDICT_SOLVABLE);
        assert_count(&position, &result.counted, 20000);
    }
}

static void *stop_soon(void *flag) {
    nanosleep(&(struct timespec){.tv_nsec = 30L * 1000 * 1000}, NULL);
    atomic_store((atomic_bool *)flag, true);
    return NULL;
}

Test(limits, each_one_ends_an_endless_count) {
    const struct position position = support_position(support_variant("ranger"), QUEENS);
    for (size_t threads = 1; threads <= 3; threads += 2) {
        atomic_bool stop = false;
        pthread_t stopper;
        cr_assert(thread_start(&stopper, stop_soon, &stop));
        const struct search_limits each[] = {
            {.threads = threads, .stop = &stop},
            {.threads = threads, .seconds = 0.1},
            {.threads = threads, .nodes = 5000},
        };
        for (size_t i = 0; i < LENGTH(each); i++) {
            const struct count_result result = count_afresh(each[i], &position, UINT64_MAX);
            cr_assert_eq(result.verdict, VERDICT_UNKNOWN);
            cr_assert(each[i].nodes == 0 || (result.nodes < 5100 && result.counted.count >= 2));
        }
        thread_join(stopper);
    }
}

// Whenever the search is cut short, it either says so or is right.
Test(limits, a_node_limit_never_makes_a_verdict) {
    const struct position position = support_position(five_captures(), HARD_BOARDS[2].board);
    int unknown = 0;
    for (uint64_t nodes = 1; nodes < 9000; nodes += 1 + nodes / 2) {
        const struct count_result result =
            count_afresh((struct search_limits){.nodes = nodes}, &position, 2);
        cr_assert(result.verdict == VERDICT_UNKNOWN || result.counted.count == 2);
        unknown += result.verdict == VERDICT_UNKNOWN;
    }
    cr_assert_gt(unknown, 5);
}

Test(limits, clause_learning_keeps_to_them, .disabled = !HAVE_CADICAL) {
    static struct route_cache route_cache;
    static struct capture_graph graph;
    static struct solution_set solutions = {.limit = SOLUTION_SET_MAX};
    static struct solution_count counted;
    const struct position position = support_position(support_variant("ranger"), QUEENS);
    solutions.counted = &counted;
    cr_assert(capture_graph_build(&graph, &route_cache, &position, LETTERS_ALL));
    struct search search = {.limits = {.memory = 4096}};
    search_begin(&search);
    cr_assert_null(capture_sat_open(&graph, &solutions, &search, 0));
    search.limits = (struct search_limits){.nodes = 10};
    search_begin(&search);
    cr_assert_null(capture_sat_open(&graph, &solutions, &search, 0));
    search.limits.nodes = 2000;
    search_begin(&search);
    struct capture_sat *sat = capture_sat_open(&graph, &solutions, &search, 0);
    cr_assert_not_null(sat);
    cr_assert_eq(capture_sat_run(sat, 10), RUN_PAUSED);
    cr_assert_eq(capture_sat_run(sat, UINT64_MAX), RUN_STOPPED);
    capture_sat_close(sat);
    capture_graph_free(&graph);
    route_cache_free(&route_cache);
}

// The variants have twelve letters, more than the tables for small boards hold at once.
Test(limits, earlier_puzzles_leave_no_trace) {
    const struct variant *variants[] = {
        support_define("{extends: ranger, pieces: {A: BN, C: RN, D: nN, E: gQW, F: NN, G: WD}}"),
        support_define("{extends: ranger, pieces: {A: K, C: Q, D: R2, E: FA, F: N, G: B}, "
                       "capture-limit: 3}"),
    };
    struct rng rng = {1};
    struct search search = {0};
    for (int i = 0; i < 400; i++) {
        const int side = 4 + (int)rng_below(&rng, 2);
        struct position position =
            sample_position(&rng, variants[i / 50 % 2], side, side, 4 + (int)rng_below(&rng, 8));
        for (struct squares rest = position.board.pieces; squares_any(rest);) {
            board_put(&position.board, squares_pop(&rest), "KQRBNPACDEFG"[rng_below(&rng, 12)]);
        }
        const struct count_result kept = count_in(&search, &position, 5);
        const struct count_result fresh = count_afresh((struct search_limits){0}, &position, 5);
        assert_count(&position, &kept.counted, fresh.counted.count);
        cr_assert_eq(kept.nodes, fresh.nodes);
        cr_assert_arr_eq(kept.counted.examples[0].moves, fresh.counted.examples[0].moves,
                         fresh.counted.examples[0].length * sizeof(struct move));
    }
    search_free(&search);
}

Test(limits, a_lone_piece_is_solved_in_no_moves) {
    const struct position position = support_position(support_variant("ranger"), "2/1R");
    const struct count_result result = count_afresh((struct search_limits){0}, &position, 2);
    cr_assert_eq(result.verdict, VERDICT_SOLVABLE);
    assert_count(&position, &result.counted, 1);
}

Test(limits, crowded_boards_are_solved_with_little_work) {
    static const char *const BOARDS[] = {
        "PPPPPPPP/PPPKPPPP/PPPPPPPQ/PPPPPPPP/PPPPPPPP/PPPPPPPP/PPPPPPPP/PPPPPPPP",
        "RNBQKBNR/PPPPPPPP/NNNNNNNN/BBBBBBBB/BBBBBBBB/NNNNNNNN/PPPPPPPP/RNBQQBNR",
        "R1N1B1Q1R1N1/1N1B1R1P1Q1B/P1R1N1B1P1R1/1B1Q1P1N1R1P/N1P1R1K1B1Q1/1R1N1B1P1N1R/"
        "B1Q1P1R1N1B1/"
        "1P1R1N1B1Q1N/R1B1N1P1R1P1/NQRP1B1R1NPB",
    };
    for (size_t i = 0; i < LENGTH(BOARDS); i++) {
        const struct position position = support_position(support_variant("ranger"), BOARDS[i]);
        const struct count_result result =
            count_afresh((struct search_limits){.nodes = 5000}, &position, 2);
        assert_count(&position, &result.counted, 2);
    }
}
