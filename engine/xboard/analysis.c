// Runs the search of UCI's `go`, and words its result for XBoard and Scid, which show it as it is.
#include "engine/xboard/analysis.h"

#include "engine/uci/go.h"
#include "engine/xboard/text.h"

#include <inttypes.h>

enum {
    ANALYSIS_SECONDS = 60,
    MATE_SCORE = 100000,   // With N added, it is a mate in N.
    XBOARD_LINE_MAX = 400, // It copies a line into a buffer of 512 bytes.
};

static void start_line(const struct go *go, size_t depth, size_t score, struct buffer *out) {
    // With no nodes XBoard would take the line for a remark.
    buffer_format(out, "%zu %zu %.0f %" PRIu64 " ", depth, score, go->seconds * 100,
                  go->search->nodes + 1);
}

static void write_solution(struct xboard_sync *window, const struct go *go, size_t index,
                           const char *words) {
    struct buffer *out = &window->analysis;
    const struct solution line = go_line(go, index);
    const size_t start = out->length;
    start_line(go, line.length, MATE_SCORE + line.length, out);
    buffer_add(out, words);
    for (size_t i = 0; i < line.length; i++) {
        if (window->is_xboard && out->length - start > XBOARD_LINE_MAX) {
            buffer_add(out, " ...");
            break;
        }
        buffer_add_char(out, ' ');
        board_fen_write_square(&window->layout, line.moves[i].from, out);
        board_fen_write_square(&window->layout, line.moves[i].to, out);
    }
    buffer_add_char(out, '\n');
}

// A puzzle may have no perfect solution and still have a valid one.
static void work(void *context) {
    struct go *go = context;
    const enum goal easiest = go->position.variant->kind->easiest_goal;
    go_work(go);
    if (go->verdict == VERDICT_UNSOLVABLE && go->search->goal < easiest) {
        go->search->goal = easiest;
        go_work(go);
    }
}

static const char *no_line_words(const struct go *go) {
    if (go->verdict == VERDICT_UNKNOWN) {
        return go->search->out_of_memory ? "Unknown: out of memory" : "Unknown: out of time";
    }
    return go->verdict == VERDICT_SOLVABLE ? "Solved"
                                           : "Unsolvable: there is no solution from here";
}

bool analysis_run(struct xboard_sync *window, const struct command_handler *handler,
                  struct engine_io *io) {
    struct game *game = window->session->game;
    struct go go = {0};
    struct error error;
    char no_limits[] = "";
    if (!go_read(&go, game, no_limits, window->out, &error)) {
        analysis_refuse(window, error.message);
        return true;
    }
    const enum goal goal = game->search.goal;
    go.lines_wanted = game->line_count;
    game->search.limits.seconds = ANALYSIS_SECONDS;
    background_run(&(struct background_task){.work = work, .context = &go, .stop = &game->stop},
                   handler, io);
    const bool eased = game->search.goal != goal;
    game->search.goal = goal;
    const bool ended = go.verdict != VERDICT_UNKNOWN || game->search.out_of_memory ||
                       go.seconds >= ANALYSIS_SECONDS;
    for (size_t i = 0; i < go_line_count(&go); i++) {
        write_solution(window, &go, i, eased ? "Valid but never perfect:" : "Solvable:");
    }
    if (ended && go_line_count(&go) == 0) {
        start_line(&go, 1, 0, &window->analysis);
        buffer_format(&window->analysis, "%s\n", no_line_words(&go));
    }
    go_free(&go);
    return ended;
}

void analysis_refuse(struct xboard_sync *window, const char *reason) {
    struct error line;
    error_set(&line, "Not a puzzle, so no solution: %s", reason);
    text_write_thinking(1, line.message,
                        (struct text_output){&window->analysis, window->is_xboard});
}
