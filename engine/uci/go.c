// Reads the limits of a search, runs it and writes the result.
#include "engine/uci/go.h"

#include "engine/io.h"

#include <inttypes.h>

enum limit {
    LIMIT_MOVETIME,
    LIMIT_WTIME,
    LIMIT_WINC,
    LIMIT_MOVESTOGO,
    LIMIT_NODES,
    LIMIT_PERFT,
    // A solution is found whole or not at all, and Black never moves, so these bound nothing.
    LIMIT_DEPTH,
    LIMIT_MATE,
    LIMIT_BTIME,
    LIMIT_BINC,
    LIMIT_COUNT,
};

static const char *const LIMIT_NAMES[LIMIT_COUNT] = {
    "movetime", "wtime", "winc", "movestogo", "nodes", "perft", "depth", "mate", "btime", "binc",
};

struct limits {
    bool given[LIMIT_COUNT];
    int64_t value[LIMIT_COUNT];
};

static bool read_limit(const char *word, char **words, struct limits *limits, struct error *error) {
    for (size_t i = 0; i < LIMIT_COUNT; i++) {
        if (strcmp(word, LIMIT_NAMES[i]) != 0) {
            continue;
        }
        limits->given[i] = true;
        const char *value = io_next_word(words);
        if (i == LIMIT_PERFT) {
            return ascii_number(value, 1, GO_MAX_PERFT, &limits->value[i]) ||
                   error_set(error, "perft needs a depth from 1 to %d", GO_MAX_PERFT);
        }
        // A clock that has run out can be sent as less than zero.
        const int64_t min = i == LIMIT_WTIME || i == LIMIT_BTIME ? -INT32_MAX : 0;
        return ascii_number(value, min, INT64_MAX, &limits->value[i]) ||
               error_set(error, "%s needs a whole number, not '%.40s'", word, value);
    }
    return error_set(error, "'%.40s' is no limit; try movetime, nodes, infinite or perft", word);
}

// Zero for no limit.
static double allowed_seconds(const struct limits *limits) {
    double milliseconds = 0;
    if (limits->given[LIMIT_MOVETIME]) {
        milliseconds = (double)limits->value[LIMIT_MOVETIME];
    } else if (limits->given[LIMIT_WTIME]) {
        // The first search does all the work, so it may have half of the clock.
        milliseconds = (double)limits->value[LIMIT_WTIME] / 2;
    } else {
        return 0;
    }
    return (milliseconds < 1 ? 1 : milliseconds) / 1000;
}

static bool read_words(struct go *go, char *words, struct limits *limits, struct error *error) {
    while (*words) {
        const char *word = io_next_word(&words);
        struct move move;
        const char *end = go->restricted ? move_read(word, &move) : NULL;
        if (end && !*end) {
            if (!game_check_move(&go->position, move, error)) {
                return false;
            }
            if (go->move_count < MOVES_MAX) {
                go->moves[go->move_count++] = move;
            }
        } else if (strcmp(word, "searchmoves") == 0) {
            go->restricted = true;
        } else if (strcmp(word, "infinite") == 0 || strcmp(word, "ponder") == 0) {
            go->endless = true;
        } else if (!read_limit(word, &words, limits, error)) {
            return false;
        }
    }
    return true;
}

bool go_read(struct go *go, struct game *game, char *words, struct buffer *out,
             struct error *error) {
    go->search = &game->search;
    go->out = out;
    go->endless = false;
    go->restricted = false;
    go->move_count = 0;
    go->verdict = VERDICT_UNKNOWN;
    struct limits limits = {0};
    if (!game_ensure_position(game, error)) {
        return false;
    }
    go->position = game->position;
    if (!read_words(go, words, &limits, error)) {
        return false;
    }
    go->restricted = go->move_count > 0;
    go->perft = (int)limits.value[LIMIT_PERFT];
    go->endless &= go->perft == 0;
    if (go->perft > 0 && !go->restricted) {
        go->move_count = kind_legal_moves(&go->position, go->moves);
    }
    const int64_t nodes = limits.value[LIMIT_NODES];
    game->search.limits.nodes = limits.given[LIMIT_NODES] && nodes == 0 ? 1 : (uint64_t)nodes;
    game->search.limits.seconds = go->endless ? 0 : allowed_seconds(&limits);
    return true;
}

static struct position after(const struct position *position, struct move move) {
    struct position next = *position;
    next.variant->kind->play(&next, move);
    return next;
}

static uint64_t count_leaves(struct search *search, const struct position *position, int depth) {
    if (depth == 0) {
        return 1;
    }
    uint64_t leaves = 0;
    for (struct squares movers = position->board.pieces;
         squares_any(movers) && search_add_nodes(search, 1);) {
        const square_id from = squares_pop(&movers);
        struct squares onto = position->variant->kind->legal(position, from);
        if (depth == 1) {
            leaves += (uint64_t)squares_count(onto);
            continue;
        }
        while (squares_any(onto) && !search->stopped) {
            const struct position next = after(position, (struct move){from, squares_pop(&onto)});
            leaves += count_leaves(search, &next, depth - 1);
        }
    }
    return leaves;
}

static enum verdict count_all_leaves(struct go *go) {
    for (size_t i = 0; i < go->move_count && !go->search->stopped; i++) {
        const struct position next = after(&go->position, go->moves[i]);
        go->leaves[i] = count_leaves(go->search, &next, go->perft - 1);
    }
    return go->search->stopped ? VERDICT_UNKNOWN : VERDICT_SOLVABLE;
}

static enum verdict solve_after_listed_moves(struct go *go) {
    struct solution *solution = &go->solution;
    for (size_t i = 0; i < go->move_count; i++) {
        const struct position next = after(&go->position, go->moves[i]);
        const enum verdict verdict = next.variant->kind->solve(go->search, &next, solution);
        if (verdict == VERDICT_UNSOLVABLE) {
            continue;
        }
        if (verdict == VERDICT_UNKNOWN || solution->length == SOLUTION_MAX_MOVES) {
            return VERDICT_UNKNOWN;
        }
        memmove(solution->moves + 1, solution->moves, solution->length++ * sizeof(struct move));
        solution->moves[0] = go->moves[i];
        return VERDICT_SOLVABLE;
    }
    return VERDICT_UNSOLVABLE;
}

void go_work(void *context) {
    struct go *go = context;
    const double start = search_clock();
    search_begin(go->search);
    if (go->perft > 0) {
        go->verdict = count_all_leaves(go);
    } else if (go->restricted) {
        go->verdict = solve_after_listed_moves(go);
    } else {
        go->verdict = go->position.variant->kind->solve(go->search, &go->position, &go->solution);
    }
    go->seconds = search_clock() - start;
}

static void report_leaves(const struct go *go) {
    uint64_t total = 0;
    for (size_t i = 0; i < go->move_count; i++) {
        move_write(go->moves[i], go->out);
        buffer_format(go->out, ": %" PRIu64 "\n", go->leaves[i]);
        total += go->leaves[i];
    }
    buffer_format(go->out, "\nNodes searched: %" PRIu64 "\n\n", total);
}

static void report_solution(const struct go *go) {
    const uint64_t nodes = go->search->nodes;
    const size_t length = go->solution.length;
    buffer_format(go->out, "info depth %zu score mate %zu nodes %" PRIu64 " nps %.0f time %.0f pv",
                  length, length, nodes, go->seconds > 0 ? (double)nodes / go->seconds : 0,
                  go->seconds * 1000);
    for (size_t i = 0; i < length; i++) {
        buffer_add_char(go->out, ' ');
        move_write(go->solution.moves[i], go->out);
    }
    buffer_add_char(go->out, '\n');
}

static void report_unfinished(const struct go *go) {
    buffer_add(go->out, go->search->out_of_memory ? "info string unknown: out of memory\n"
                                                  : "info string unknown: out of time\n");
}

void go_report(void *context) {
    const struct go *go = context;
    if (go->verdict == VERDICT_UNKNOWN) {
        report_unfinished(go);
    } else if (go->perft > 0) {
        report_leaves(go);
    } else if (go->verdict == VERDICT_UNSOLVABLE) {
        buffer_add(go->out, go->restricted ? "info string unsolvable with those first moves\n"
                                           : "info string unsolvable\n");
    } else if (go->solution.length == 0) {
        buffer_add(go->out, "info string already solved\n");
    } else {
        report_solution(go);
    }
}

static bool has_move(const struct go *go) {
    return go->verdict == VERDICT_SOLVABLE && go->solution.length > 0;
}

void go_report_best_move(const struct go *go) {
    buffer_add(go->out, "bestmove ");
    if (has_move(go)) {
        move_write(go->solution.moves[0], go->out);
    } else {
        buffer_add(go->out, "(none)");
    }
    buffer_add_char(go->out, '\n');
}

void go_report_hint(const struct go *go) {
    if (go->verdict == VERDICT_UNKNOWN) {
        report_unfinished(go);
    }
    buffer_add(go->out, "hint");
    if (has_move(go)) {
        buffer_add_char(go->out, ' ');
        go->position.variant->kind->hint(&go->position, &go->solution, go->out);
    }
    buffer_add_char(go->out, '\n');
}
