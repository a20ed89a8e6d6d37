// Reads the limits of a search, runs it and writes the result.
#include "engine/uci/go.h"

#include "engine/io.h"
#include "formats/chess/gui.h"

#include <inttypes.h>

enum limit {
    LIMIT_MOVETIME,
    LIMIT_WTIME,
    LIMIT_BTIME,
    LIMIT_NODES,
    LIMIT_PERFT,
    // A solution is found whole or not at all, so these bound nothing.
    LIMIT_DEPTH,
    LIMIT_MATE,
    LIMIT_MOVESTOGO,
    LIMIT_WINC,
    LIMIT_BINC,
    LIMIT_COUNT,
};

static const char *const LIMIT_NAMES[LIMIT_COUNT] = {
    "movetime", "wtime", "btime", "nodes", "perft", "depth", "mate", "movestogo", "winc", "binc",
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
    return true; // UCI asks that unknown tokens be skipped.
}

// Zero for no limit.
static double allowed_seconds(const struct limits *limits, bool black_to_move) {
    const enum limit clock = black_to_move ? LIMIT_BTIME : LIMIT_WTIME;
    double milliseconds = 0;
    if (limits->given[LIMIT_MOVETIME]) {
        milliseconds = (double)limits->value[LIMIT_MOVETIME];
    } else if (limits->given[clock]) {
        // The first search does all the work, so it may have half of the clock.
        milliseconds = (double)limits->value[clock] / 2;
    } else {
        return 0;
    }
    return (milliseconds < 1 ? 1 : milliseconds) / 1000;
}

static bool read_words(struct go *go, char *words, struct limits *limits, struct error *error) {
    while (*words) {
        const char *word = io_next_word(&words);
        struct move move;
        const char *end = go->restricted ? game_read_move(&go->position, word, &move) : NULL;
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
    go->lines_wanted = 1;
    go->refused = false;
    go->lines_cut_short = false;
    go->verdict = VERDICT_UNKNOWN;
    buffer_clear(&go->more_lines);
    struct limits limits = {0};
    if (!game_ensure_position(game, error)) {
        return false;
    }
    go->position = game->position;
    go->promotes = go->position.variant->takes_turns &&
                   (game->giveaway_chosen || squares_any(game->parked_kings));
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
    game->search.limits.seconds =
        go->endless ? 0 : allowed_seconds(&limits, go->position.black_to_move);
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

static enum verdict solve_after(struct go *go, struct move first, struct solution *solution) {
    const struct position next = after(&go->position, first);
    const enum verdict verdict = next.variant->kind->solve(go->search, &next, solution);
    if (verdict != VERDICT_SOLVABLE) {
        return verdict;
    }
    if (solution->length == SOLUTION_MAX_MOVES) {
        return VERDICT_UNKNOWN;
    }
    memmove(solution->moves + 1, solution->moves, solution->length++ * sizeof(struct move));
    solution->moves[0] = first;
    return VERDICT_SOLVABLE;
}

size_t go_line_count(const struct go *go) {
    const bool has_move = go->verdict == VERDICT_SOLVABLE && go->solution.length > 0;
    return has_move ? 1 + go->more_lines.length / sizeof(struct solution) : 0;
}

struct solution go_line(const struct go *go, size_t index) {
    struct solution line = go->solution;
    if (index > 0) {
        memcpy(&line, go->more_lines.bytes + (index - 1) * sizeof line, sizeof line);
    }
    return line;
}

static bool starts_a_line(const struct go *go, struct move move) {
    for (size_t i = 0; i < go_line_count(go); i++) {
        const struct move first = go_line(go, i).moves[0];
        if (first.from == move.from && first.to == move.to) {
            return true;
        }
    }
    return false;
}

// Tries each listed move that starts no line yet, until there are enough lines.
static void solve_after_listed_moves(struct go *go) {
    for (size_t i = 0; i < go->move_count && go_line_count(go) < go->lines_wanted; i++) {
        if (starts_a_line(go, go->moves[i])) {
            continue;
        }
        struct solution line;
        const enum verdict verdict = solve_after(go, go->moves[i], &line);
        if (go->verdict != VERDICT_SOLVABLE) {
            go->verdict = verdict;
        }
        if (verdict == VERDICT_UNKNOWN) {
            go->lines_cut_short = true;
            return;
        }
        if (verdict == VERDICT_SOLVABLE && go->solution.length == 0) {
            go->solution = line;
        } else if (verdict == VERDICT_SOLVABLE) {
            buffer_add_bytes(&go->more_lines, &line, sizeof line);
        }
    }
}

static void solve(struct go *go) {
    go->solution.length = 0;
    if (!go->restricted) {
        go->verdict = go->position.variant->kind->solve(go->search, &go->position, &go->solution);
        if (go_line_count(go) == 0 || go->lines_wanted == 1) {
            return;
        }
        go->move_count = kind_legal_moves(&go->position, go->moves);
    }
    solve_after_listed_moves(go);
}

void go_work(void *context) {
    struct go *go = context;
    const double start = search_clock();
    search_begin(go->search);
    if (go->perft > 0) {
        go->verdict = count_all_leaves(go);
    } else if (!go->refused) {
        solve(go);
    }
    go->seconds = search_clock() - start;
}

void go_free(struct go *go) {
    buffer_free(&go->more_lines);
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

static void write_move(const struct go *go, const struct position *position, struct move move) {
    move_write(move, go->out);
    if (go->promotes && chess_gui_promotes(position, move)) {
        buffer_add_char(go->out, 'q');
    }
}

static void report_line(const struct go *go, size_t index) {
    const uint64_t nodes = go->search->nodes;
    const struct solution line = go_line(go, index);
    const double milliseconds = go->seconds * 1000; // ChessX drops a line that took none.
    buffer_format(go->out, "info depth %zu ", line.length);
    if (go->lines_wanted > 1) {
        buffer_format(go->out, "multipv %zu ", index + 1);
    }
    buffer_format(go->out, "score mate %zu nodes %" PRIu64 " nps %.0f time %.0f pv", line.length,
                  nodes, go->seconds > 0 ? (double)nodes / go->seconds : 0,
                  milliseconds < 1 ? 1 : milliseconds);
    struct position position = go->position;
    for (size_t i = 0; i < line.length; i++) {
        buffer_add_char(go->out, ' ');
        write_move(go, &position, line.moves[i]);
        position.variant->kind->play(&position, line.moves[i]);
    }
    buffer_add_char(go->out, '\n');
}

// Chess programs hide `info string`, and keep the last score until a line comes with another. So
// they get an empty line, which Scid takes only if two blanks follow "pv". A position that cannot
// be won scores nought, which reads the same from both sides.
static void report_empty_line(const struct go *go) {
    if (go->refused || go->position.variant->takes_turns) {
        buffer_format(go->out, "info depth 0 score %s 0 nodes 0 time 0 pv\t\t\n",
                      go->verdict == VERDICT_SOLVABLE ? "mate" : "cp");
    }
}

static void report_unfinished(const struct go *go) {
    buffer_add(go->out, go->search->out_of_memory ? "info string unknown: out of memory\n"
                                                  : "info string unknown: out of time\n");
}

void go_report(void *context) {
    const struct go *go = context;
    if (go->refused) {
        report_empty_line(go);
    } else if (go->verdict == VERDICT_UNKNOWN) {
        report_unfinished(go);
    } else if (go->perft > 0) {
        report_leaves(go);
    } else if (go->verdict == VERDICT_UNSOLVABLE) {
        report_empty_line(go);
        buffer_add(go->out, go->restricted ? "info string unsolvable with those first moves\n"
                                           : "info string unsolvable\n");
    } else if (go->solution.length == 0) {
        report_empty_line(go);
        buffer_add(go->out, "info string already solved\n");
    } else {
        if (go->lines_cut_short) {
            buffer_add(go->out, "info string the search ended early, so more moves may win\n");
        }
        for (size_t i = 0; i < go_line_count(go); i++) {
            report_line(go, i);
        }
    }
}

void go_report_best_move(const struct go *go) {
    buffer_add(go->out, "bestmove ");
    if (go_line_count(go) > 0) {
        write_move(go, &go->position, go->solution.moves[0]);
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
    if (go_line_count(go) > 0) {
        buffer_add_char(go->out, ' ');
        go->position.variant->kind->hint(&go->position, &go->solution, go->out);
    }
    buffer_add_char(go->out, '\n');
}
