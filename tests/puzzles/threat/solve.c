// Compares each method with brute force on small boards and with the others on larger ones, and
// checks that the solver keeps to its limits.
#include "config.h"
#include "puzzles/base/sat.h"
#include "puzzles/threat/solve/branch.h"
#include "tests/puzzles/threat/boards.h"

#include <stdlib.h>

static const char ANY_PIECE[] = "ACDEFGACDEFGKQRBNP";
static const char ORTHODOX[] = "KQRRBBNNPP";

static struct rng seeded(uint64_t stream) {
    return rng_stream(support_seed(), stream);
}

static int between(struct rng *rng, int least, int most) {
    return least + (int)rng_below(rng, (uint32_t)(most - least + 1));
}

// Few enough placements to try them all: a crowded tiny board, or a few pieces on a larger one.
static struct position small_puzzle(struct rng *rng, const struct variant *variant) {
    static const struct deal SIZES[] = {
        {.files = 3, .ranks = 3, .pieces = 5},   {.files = 4, .ranks = 4, .pieces = 4},
        {.files = 4, .ranks = 2, .pieces = 6},   {.files = 5, .ranks = 5, .pieces = 3},
        {.files = 2, .ranks = 7, .pieces = 4},   {.files = 12, .ranks = 1, .pieces = 4},
        {.files = 1, .ranks = 10, .pieces = 5},  {.files = 8, .ranks = 8, .pieces = 2},
        {.files = 12, .ranks = 10, .pieces = 2}, {.files = 3, .ranks = 2, .pieces = 4},
    };
    struct deal deal = SIZES[rng_below(rng, LENGTH(SIZES))];
    deal.variant = variant;
    deal.pieces -= rng_below(rng, 4) == 0;
    deal.black = between(rng, 0, deal.pieces);
    deal.walls = rng_below(rng, 2) ? between(rng, 1, 2) : 0;
    deal.letters = rng_below(rng, 4) ? ANY_PIECE : ORTHODOX;
    deal.spoilt = rng_below(rng, 2);
    return boards_deal(rng, deal);
}

static struct position medium_puzzle(struct rng *rng, const struct variant *variant) {
    struct deal deal = {.variant = variant, .letters = rng_below(rng, 2) ? ANY_PIECE : ORTHODOX};
    deal.files = between(rng, 5, BOARD_MAX_FILES);
    deal.ranks = between(rng, 5, BOARD_MAX_RANKS);
    deal.pieces = between(rng, 4, 7);
    deal.black = between(rng, 0, 2);
    deal.walls = between(rng, 0, 3);
    deal.spoilt = rng_below(rng, 3) == 0;
    return boards_deal(rng, deal);
}

static void expect_count(struct search *search, const struct position *position, uint64_t limit,
                         struct threat_plan plan, uint64_t truth) {
    const uint64_t count = boards_count(search, position, limit, plan);
    if (count != (truth < limit ? truth : limit)) {
        cr_assert_fail("%d of %d solutions, limit %d, goal %d: %s", (int)count, (int)truth,
                       (int)limit, search->goal, boards_show(position));
    }
}

static void compare_with_brute_force(struct threat_plan plan, uint64_t limit, size_t threads,
                                     int usual_variants) {
    const int variants = support_samples(usual_variants);
    struct rng rng = seeded(limit + threads);
    struct search search = {.limits.threads = threads};
    const bool proves = !plan.without[THREAT_BRANCH] || !plan.without[THREAT_SAT];
    int seen[3] = {0}; // Puzzles with no solution, one, and more.
    for (int i = 0; i < variants; i++) {
        const struct variant *variant =
            plan.stages == STAGES_PROVING ? boards_unlimited_variant(&rng) : boards_variant(&rng);
        for (int j = 0; j < 10; j++) {
            const struct position position = small_puzzle(&rng, variant);
            uint64_t counts[2];
            boards_brute_force(&position, counts);
            for (enum goal goal = GOAL_PERFECT; goal <= GOAL_VALID; goal++) {
                search.goal = goal;
                seen[counts[goal] < 2 ? counts[goal] : 2]++;
                if (proves || counts[goal] >= limit) {
                    expect_count(&search, &position, limit, plan, counts[goal]);
                }
            }
        }
    }
    cr_assert(seen[0] > variants && seen[1] > variants && seen[2] > variants);
    search_free(&search);
}

Test(brute_force, branch) {
    compare_with_brute_force(boards_only(THREAT_BRANCH), UINT64_MAX, 1, 60);
}

static struct threat_plan proving_branch(void) {
    struct threat_plan plan = boards_only(THREAT_BRANCH);
    plan.stages = STAGES_PROVING;
    return plan;
}

Test(brute_force, branch_with_fees) {
    compare_with_brute_force(proving_branch(), UINT64_MAX, 1, 50);
    compare_with_brute_force(proving_branch(), UINT64_MAX, 3, 10);
}

Test(brute_force, local) {
    compare_with_brute_force(boards_only(THREAT_LOCAL_SEARCH), 1, 1, 20);
}

#if HAVE_CADICAL
Test(brute_force, sat) {
    compare_with_brute_force(boards_only(THREAT_SAT), 40, 1, 18);
}
#endif

Test(brute_force, together) {
    compare_with_brute_force((struct threat_plan){0}, 2, 1, 15);
    compare_with_brute_force((struct threat_plan){.eager = true}, 5, 1, 10);
}

Test(brute_force, threads) {
    compare_with_brute_force(boards_only(THREAT_BRANCH), UINT64_MAX, 3, 10);
    compare_with_brute_force((struct threat_plan){.eager = true}, 10, 2, 10);
}

// Searches a part of the tree a step at a time, and splits it at every chance, as threads might.
static uint64_t count_by_splitting(const struct threat_task *task, const struct branch_node *part) {
    struct branch *branch = aligned_alloc(_Alignof(struct branch), sizeof *branch);
    cr_assert(branch);
    memset(branch, 0, sizeof *branch);
    branch_begin(branch, task, kernels_best(KERNEL_AVX512));
    if (part) {
        branch_take(branch, part);
    } else {
        branch_take_all(branch);
    }
    struct search search = {0};
    search_begin(&search);
    uint64_t count = 0;
    for (enum turn_result turn = TURN_PAUSED; turn != TURN_EXHAUSTED;) {
        cr_assert_not(branch_idle(branch), "a part ended without saying so");
        struct placement found;
        struct branch_node split;
        turn = branch_run(branch, &search, search.nodes + 1, &found);
        count += turn == TURN_FOUND;
        count += branch_split(branch, &split) ? count_by_splitting(task, &split) : 0;
    }
    free(branch);
    return count;
}

Test(brute_force, split_parts_add_up) {
    static struct geometry geometry;
    struct rng rng = seeded(6);
    for (int i = 0; i < 30; i++) {
        const struct deal deal = {boards_variant(&rng), 4, 4, 3, 1, 0, false, ANY_PIECE};
        const struct position position = boards_deal(&rng, deal);
        uint64_t counts[2];
        boards_brute_force(&position, counts);
        struct threat_task task;
        cr_assert(task_make(&task, &geometry, &position, GOAL_PERFECT));
        if (task.types[TYPE_EMPTY].count > 0) {
            cr_assert_eq(count_by_splitting(&task, NULL), counts[GOAL_PERFECT]);
        }
    }
    geometry_free(&geometry);
}

Test(brute_force, solve) {
    struct rng rng = seeded(0);
    struct search search = {0};
    for (int i = 0; i < support_samples(200); i++) {
        const struct position position = small_puzzle(&rng, boards_variant(&rng));
        uint64_t counts[2];
        boards_brute_force(&position, counts);
        search.goal = i % 2 ? GOAL_VALID : GOAL_PERFECT;
        search_begin(&search);
        struct solution solution;
        const enum verdict verdict = THREAT_KIND.solve(&search, &position, &solution);
        cr_assert_eq(verdict, counts[search.goal] ? VERDICT_SOLVABLE : VERDICT_UNSOLVABLE, "%s",
                     boards_show(&position));
        if (verdict == VERDICT_SOLVABLE) {
            boards_replay(&position, &solution, search.goal);
        }
    }
    search_free(&search);
}

Test(larger_boards, methods_agree) {
    struct rng rng = seeded(1);
    struct search search = {0};
    for (int i = 0; i < support_samples(25); i++) {
        const struct position position = medium_puzzle(&rng, boards_variant(&rng));
        search.goal = i % 4 ? GOAL_PERFECT : GOAL_VALID;
        search.limits.threads = 1;
        const uint64_t count = boards_count(&search, &position, 12, boards_only(THREAT_BRANCH));
        if (sat_available()) {
            expect_count(&search, &position, 12, boards_only(THREAT_SAT), count);
        }
        if (count > 0) {
            expect_count(&search, &position, 1, boards_only(THREAT_LOCAL_SEARCH), count);
        }
        search.limits.threads = 3;
        expect_count(&search, &position, 12, (struct threat_plan){.eager = true}, count);
    }
    search_free(&search);
}

// Equal node counts mean that every round and every sweep came out the same.
Test(larger_boards, portable_kernels_match_the_vector_ones) {
    struct rng rng = seeded(2);
    struct search search = {.limits.nodes = 5000};
    for (int i = 0; i < support_samples(120); i++) {
        const struct variant *variant =
            i % 4 == 1 ? boards_unlimited_variant(&rng) : boards_variant(&rng);
        const struct deal crowd = {variant, 9, 9, 30, 15, 2, false, ANY_PIECE};
        const struct position position =
            i % 10 < 2 ? boards_deal(&rng, crowd) : medium_puzzle(&rng, variant);
        struct threat_plan plan = boards_only(i % 2 ? THREAT_BRANCH : THREAT_LOCAL_SEARCH);
        plan.stages = i % 4 == 1 ? STAGES_PROVING : STAGES_BOTH;
        struct solution_count counts[KERNEL_WIDTHS];
        uint64_t nodes[KERNEL_WIDTHS];
        for (enum kernel_width width = 0; width < KERNEL_WIDTHS; width++) {
            plan.widest = width;
            search_begin(&search);
            threat_count_by(&search, &position, i % 2 ? 3 : 1, plan, &counts[width]);
            nodes[width] = search.nodes;
            cr_assert_eq(nodes[0], nodes[width], "%s", boards_show(&position));
            cr_assert_eq(counts[0].count, counts[width].count);
            if (counts[0].count > 0) {
                const struct position a = kind_after(&position, &counts[0].examples[0]);
                const struct position b = kind_after(&position, &counts[width].examples[0]);
                cr_assert(position_equal(&a, &b));
            }
        }
    }
    search_free(&search);
}

#if HAVE_CADICAL
// Both colours and few targets, so that threats must be hidden and the bound's fees come into play.
static struct position sparse_puzzle(struct rng *rng, const struct variant *variant) {
    struct deal deal = {.variant = variant,
                        .letters = rng_below(rng, 3) ? "KQRRBBNNPPPP" : ANY_PIECE};
    deal.files = between(rng, 4, 5);
    deal.ranks = between(rng, 4, 5);
    deal.pieces = between(rng, 5, 6);
    deal.black = deal.pieces / 2;
    deal.walls = between(rng, 0, 1);
    struct position position = boards_deal(rng, deal);
    for (struct squares rest = position.targets.squares; squares_any(rest);) {
        const square_id square = squares_pop(&rest);
        if (rng_below(rng, 2)) {
            square_numbers_unset(&position.targets, square);
        }
    }
    return position;
}

Test(larger_boards, methods_agree_where_targets_are_missing) {
    struct rng rng = seeded(7);
    struct search search = {0};
    int unsolvable = 0;
    for (int i = 0; i < 30; i++) {
        const struct position position = sparse_puzzle(&rng, boards_unlimited_variant(&rng));
        const uint64_t count = boards_count(&search, &position, 30, proving_branch());
        expect_count(&search, &position, 30, boards_only(THREAT_SAT), count);
        unsolvable += count == 0;
    }
    cr_assert(unsolvable > 0 && unsolvable < 30);
    search_free(&search);
}
#endif

Test(larger_boards, fees_change_no_count) {
    struct threat_plan plain = boards_only(THREAT_BRANCH);
    plain.stages = STAGES_FINDING;
    struct rng rng = seeded(8);
    struct search search = {0};
    for (int i = 0; i < support_samples(100); i++) {
        const struct position position = medium_puzzle(&rng, boards_unlimited_variant(&rng));
        search.goal = i % 4 ? GOAL_PERFECT : GOAL_VALID;
        const uint64_t count = boards_count(&search, &position, 12, plain);
        expect_count(&search, &position, 12, proving_branch(), count);
        expect_count(&search, &position, 12, boards_only(THREAT_BRANCH), count);
    }
    search_free(&search);
}

// A puzzle with several solutions has the grade of the first that this stage finds.
Test(larger_boards, the_finding_stage_keeps_its_course) {
    const struct threat_plan plan = {.without[THREAT_SAT] = true, .stages = STAGES_FINDING};
    struct rng rng = {1};
    struct search search = {0};
    uint64_t nodes = 0;
    for (int i = 0; i < 60; i++) {
        const struct position position = medium_puzzle(&rng, boards_variant(&rng));
        boards_count(&search, &position, 2, plan);
        nodes += search.nodes;
    }
    cr_assert_eq(nodes, 19460, "%d nodes", (int)nodes);
    search_free(&search);
}

Test(larger_boards, earlier_puzzles_leave_no_trace) {
    struct rng rng = seeded(3);
    struct search used = {0};
    const struct variant *variants[] = {boards_variant(&rng), boards_variant(&rng)};
    for (int i = 0; i < 60; i++) {
        const struct position position = medium_puzzle(&rng, variants[rng_below(&rng, 2)]);
        struct search fresh = {0};
        const struct threat_plan plan = {0};
        cr_assert_eq(boards_count(&used, &position, 2, plan),
                     boards_count(&fresh, &position, 2, plan));
        cr_assert_eq(used.nodes, fresh.nodes, "%s", boards_show(&position));
        search_free(&fresh);
    }
    search_free(&used);
}

Test(larger_boards, planted_solutions_are_found) {
    const struct variant *open = support_define("{extends: chedoku, board: any}");
    const struct variant *strict = support_define(
        "{extends: chedoku, board: any, stand-on-targets: true, count-occupied: true}");
    const struct variant *fairy =
        support_define("{extends: chedoku, board: any, pieces: {C: mRcpR, H: nN, G: gQ}}");
    const struct deal deals[] = {
        {open, 8, 8, 16, 8, 0, false, ORTHODOX},   {open, 8, 8, 32, 16, 0, false, ORTHODOX},
        {open, 12, 10, 64, 8, 4, false, ORTHODOX}, {strict, 12, 10, 20, 10, 4, false, ORTHODOX},
        {fairy, 9, 10, 12, 4, 0, false, "CHGRP"},
    };
    struct rng rng = {1};
    struct search search = {0};
    for (size_t i = 0; i < LENGTH(deals); i++) {
        const struct position position = boards_deal(&rng, deals[i]);
        cr_assert_eq(boards_count(&search, &position, 1, (struct threat_plan){0}), 1);
    }
    search_free(&search);
}

// Every letter in both colours, with pieces that see most of the board and targets at their limit.
static void try_extremes(const char *every_fourth) {
    struct buffer pieces = {0};
    for (int letter = 'A'; letter <= 'Z'; letter++) {
        buffer_format(&pieces, "%c: %s, ", letter, letter % 4 ? "QNNCCZZ" : every_fourth);
    }
    const struct variant *variant =
        support_define("{kind: threat, board: any, pieces: {%s}}", buffer_string(&pieces));
    buffer_free(&pieces);
    struct rng rng = seeded(4);
    struct search search = {.limits.nodes = 20000};
    for (int i = 0; i < 4; i++) {
        const struct deal deal = {variant, 12, 10,    64,
                                  i * 20,  0,  false, "ABCDEFGHIJKLMNOPQRSTUVWXYZ"};
        struct position position = boards_deal(&rng, deal);
        struct solution_count counted;
        search_begin(&search);
        cr_assert_neq(threat_count(&search, &position, 2, &counted), VERDICT_UNSOLVABLE);
        search_begin(&search);
        cr_assert_neq(threat_count_by(&search, &position, 2, proving_branch(), &counted),
                      VERDICT_UNSOLVABLE);
        struct squares targets = position.targets.squares;
        square_numbers_set(&position.targets, squares_pop(&targets), i % 2 ? 99 : -99);
        search_begin(&search);
        cr_assert_neq(threat_count(&search, &position, 2, &counted), VERDICT_SOLVABLE);
    }
    search_free(&search);
}

Test(larger_boards, extremes_stay_in_range) {
    try_extremes("pQgQnNNDDAAHG");
}

Test(larger_boards, extremes_stay_in_range_with_fees) {
    try_extremes("KDAHGNCZ");
}

// Its valid solutions are beyond counting.
static struct position endless_puzzle(void) {
    return support_position(support_variant("chedoku"),
                            "8/8/8/8/8/8/nbrqkp2/NBRQKP2 w - - Targets \"h8=1\";");
}

static void expect_unfinished(struct search_limits limits) {
    const struct position position = endless_puzzle();
    struct search search = {.goal = GOAL_VALID, .limits = limits};
    struct solution_count counted;
    search_begin(&search);
    cr_assert_eq(threat_count(&search, &position, UINT64_MAX, &counted), VERDICT_UNKNOWN);
    cr_assert(!search.out_of_memory);
    if (counted.count > 0) {
        boards_replay(&position, &counted.examples[0], GOAL_VALID);
    }
    cr_assert(limits.nodes == 0 || search.nodes < 2 * limits.nodes);
    search_free(&search);
}

Test(limits, end_an_endless_count) {
    const atomic_bool stop = true;
    for (size_t threads = 1; threads <= 3; threads += 2) {
        expect_unfinished((struct search_limits){.threads = threads, .nodes = 50000});
        expect_unfinished((struct search_limits){.threads = threads, .seconds = 0.1});
        expect_unfinished((struct search_limits){.threads = threads, .stop = &stop});
    }
}

Test(limits, too_little_memory_for_sat_changes_no_count) {
    struct rng rng = seeded(5);
    struct search ample = {0};
    struct search tight = {.limits.memory = 1};
    for (int i = 0; i < 10; i++) {
        const struct position position = medium_puzzle(&rng, boards_variant(&rng));
        const struct threat_plan plan = {.eager = true};
        cr_assert_eq(boards_count(&ample, &position, 3, plan),
                     boards_count(&tight, &position, 3, plan));
    }
    search_free(&ample);
    search_free(&tight);
}
