// Solves and counts boards made from a fixed seed, so that no change to a pack moves the count.
#include "engine/bench.h"

#include "puzzles/recipe.h"

#include <inttypes.h>

enum { BENCH_SEED = 1, BENCH_NODE_LIMIT = 50000, BENCH_SOLUTIONS = 2 };

static const struct bench_batch {
    const char *variant;
    const char *letters; // To draw pieces from.
    uint8_t size;
    int pieces;
    int boards;
    // Unless 0, one in this many threatened squares gets its count as a target.
    uint32_t target_odds;
} BATCHES[] = {
    {"solitaire", "QRRBBNNPP", 4, 8, 200, 0},  {"solo", "QQRRBBNP", 8, 12, 40, 0},
    {"solo", "QQRRBBNP", 8, 18, 10, 0},        {"ranger", "QRBNNPP", 6, 14, 20, 0},
    {"ranger", "QRBNNPP", 8, 24, 10, 0},       {"chedoku", "KQRBNPP", 8, 5, 20, 1},
    {"chedoku", "KQRBNPPkrbnp", 8, 8, 10, 1},  {"chedoku", "KQRBNPPkrbnp", 8, 14, 10, 1},
    {"chedoku", "KQRBNPPkrbnp", 8, 10, 10, 2},
};

static square_id free_square(const struct position *position, struct rng *rng) {
    return recipe_pick(squares_without(board_empty(&position->board), position->targets.squares),
                       rng);
}

static void set_targets(struct position *position, uint32_t odds, struct rng *rng) {
    int8_t net[SQUARE_COUNT];
    position_net_threats(position, net);
    for (struct squares rest = board_empty(&position->board); squares_any(rest);) {
        const square_id square = squares_pop(&rest);
        if (net[square] != 0 && rng_below(rng, odds) == 0) {
            square_numbers_set(&position->targets, square, net[square]);
        }
    }
    for (struct squares rest = position->board.pieces; squares_any(rest);) {
        const square_id from = squares_pop(&rest);
        const char letter = position->board.cell[from];
        board_put(&position->board, from, CELL_EMPTY);
        board_put(&position->board, free_square(position, rng), letter);
    }
}

static bool make_board(const struct game *game, const struct bench_batch *batch, struct rng *rng,
                       struct position *position, struct error *error) {
    *position = (struct position){
        .variant = variant_set_find(&game->variants, batch->variant, error),
        .board = {.files = batch->size, .ranks = batch->size},
    };
    if (!position->variant) {
        return false;
    }
    for (int i = 0; i < batch->pieces; i++) {
        const char letter = batch->letters[rng_below(rng, (uint32_t)strlen(batch->letters))];
        board_put(&position->board, free_square(position, rng), letter);
    }
    if (batch->target_odds > 0) {
        set_targets(position, batch->target_odds, rng);
    }
    return position_validate(position, error);
}

static bool run_batch(const struct game *game, const struct bench_batch *batch,
                      struct search *search, struct rng *rng, uint64_t *nodes,
                      struct error *error) {
    for (int i = 0; i < batch->boards; i++) {
        struct position position;
        struct solution_count counted;
        if (!make_board(game, batch, rng, &position, error)) {
            return false;
        }
        search->goal = batch->target_odds > 1 ? GOAL_VALID : GOAL_PERFECT;
        search_begin(search);
        position.variant->kind->solve(search, &position, &counted.examples[0]);
        position.variant->kind->count(search, &position, BENCH_SOLUTIONS, &counted);
        if (search->out_of_memory) {
            return error_no_memory(error);
        }
        *nodes += search->nodes;
    }
    return true;
}

bool bench_run(const struct game *game, struct buffer *out, struct error *error) {
    struct search search = {.limits.nodes = BENCH_NODE_LIMIT};
    struct rng rng = {BENCH_SEED};
    const double start = search_clock();
    uint64_t total = 0;
    for (size_t i = 0; i < LENGTH(BATCHES); i++) {
        const struct bench_batch *batch = &BATCHES[i];
        uint64_t nodes = 0;
        if (!run_batch(game, batch, &search, &rng, &nodes, error)) {
            search_free(&search);
            return false;
        }
        buffer_format(out, "info string %s, %d boards of %d pieces: %" PRIu64 " nodes\n",
                      batch->variant, batch->boards, batch->pieces, nodes);
        total += nodes;
    }
    search_free(&search);
    const double seconds = search_clock() - start;
    buffer_format(out,
                  "Total time (ms) : %.0f\nNodes searched  : %" PRIu64 "\nNodes/second    : %.0f\n",
                  seconds * 1000, total, seconds > 0 ? (double)total / seconds : 0);
    return true;
}
