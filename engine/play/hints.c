// Searches for a solution, from an earlier position if need be, and turns it into messages.
#include "engine/play/hints.h"

static const double THINKING_SECONDS = 3;

// The searching thread changes only this and the game's search.
struct plan_search {
    struct game *game;
    enum verdict verdict;
    size_t take_back; // How many moves to take back to reach the plan.
    bool lost;        // The current position is proved to have no solution.
    struct hint_plan plan;
};

static void search_for_plan(void *context) {
    struct plan_search *finder = context;
    struct game *game = finder->game;
    struct hint_plan *plan = &finder->plan;
    const struct kind *kind = game_kind(game);
    search_begin(&game->search);
    plan->from = game->position;
    finder->verdict = kind_solve_best(&game->search, &plan->from, &plan->solution);
    finder->lost = finder->verdict == VERDICT_UNSOLVABLE;
    while (finder->verdict == VERDICT_UNSOLVABLE && kind->irreversible &&
           finder->take_back < game_move_count(game)) {
        finder->take_back++;
        plan->from = game_position_after(game, game_move_count(game) - finder->take_back);
        finder->verdict = kind->solve(&game->search, &plan->from, &plan->solution);
    }
}

// Stores a plan in the session, or tells the player why there is none.
static bool find_plan(struct session *session, const struct command_handler *handler,
                      struct engine_io *io, size_t *take_back) {
    struct game *game = session->game;
    if (status_meets(game_status(game), session_goal(session))) {
        session_tell(session, "The puzzle is solved.");
        return false;
    }
    if (session->plan.known && position_equal(&session->plan.from, &game->position)) {
        return true;
    }
    const enum goal option = game->search.goal;
    struct plan_search finder = {.game = game};
    const struct background_task task = {
        .work = search_for_plan, .context = &finder, .stop = &game->stop};
    const enum goal wanted = session_goal(session);
    game->search.goal = wanted;
    game->search.limits.seconds = THINKING_SECONDS;
    game->search.limits.nodes = 0;
    background_run(&task, handler, io);
    const bool goal_lowered = game->search.goal != wanted;
    game->search.goal = option;

    if (finder.verdict == VERDICT_UNSOLVABLE) {
        session_tell(session, "This puzzle has no solution.");
    } else if (finder.verdict == VERDICT_UNKNOWN) {
        session_tell(session, finder.lost ? "There is no way to win from here. Take a move back."
                                          : "Sorry, I found no solution in the time that I had.");
    } else {
        if (goal_lowered) {
            session->no_perfect = true;
            session_tell(session, "This puzzle has no perfect solution, so a valid one wins.");
        }
        session->plan = finder.plan;
        session->plan.known = true;
        *take_back = finder.take_back;
    }
    return finder.verdict == VERDICT_SOLVABLE;
}

static void tell_take_back(struct session *session, size_t count) {
    if (count == 1) {
        session_tell(session, "There is no way to win from here. Take back your last move.");
    } else {
        session_tell(session, "There is no way to win from here. Take back %zu moves.", count);
    }
}

bool hints_give_next(struct session *session, const struct command_handler *handler,
                     struct engine_io *io) {
    size_t take_back = 0;
    if (!find_plan(session, handler, io, &take_back)) {
        return false;
    }
    const struct hint_plan *plan = &session->plan;
    if (plan->solution.length == 0) {
        session_check_goal(session); // The goal was lowered to valid, which the position is.
        return true;
    }
    session->hints++;
    if (take_back > 0) {
        tell_take_back(session, take_back);
        return false;
    }
    const struct move move = plan->solution.moves[0];
    struct error error;
    if (session->move_told) {
        return session_move(session, move, &error);
    }
    session->move_told =
        game_kind(session->game)
            ->hint_step(&plan->from, &plan->solution, session->hint_step++, &session->messages);
    if (session->move_told) {
        buffer_add(&session->messages, " One more hint plays it.");
        squares_add(&session->marked, move.from);
        squares_add(&session->marked, move.to);
    }
    buffer_add_char(&session->messages, '\n');
    return false;
}

static void tell_moves(struct session *session) {
    const struct hint_plan *plan = &session->plan;
    struct position position = plan->from;
    struct buffer *messages = &session->messages;
    buffer_add(messages, "Solution:");
    for (size_t i = 0; i < plan->solution.length; i++) {
        const struct move move = plan->solution.moves[i];
        buffer_format(messages, "%s %s %s%c%s", i > 0 ? "," : "",
                      position_piece(&position, move.from)->name, square_name(move.from),
                      squares_has(position.board.pieces, move.to) ? 'x' : '-',
                      square_name(move.to));
        position.variant->kind->play(&position, move);
    }
    buffer_add(messages, ".\n");
}

bool hints_show_solution(struct session *session, const struct command_handler *handler,
                         struct engine_io *io) {
    size_t take_back = 0;
    if (!find_plan(session, handler, io, &take_back)) {
        return false;
    }
    const struct solution solution = session->plan.solution;
    if (solution.length == 0) {
        session_check_goal(session);
        return true;
    }
    if (take_back > 0) {
        tell_take_back(session, take_back);
    }
    tell_moves(session);
    session->hints++;
    if (!game_kind(session->game)->answer_is_board) {
        return false;
    }
    struct error error;
    session->solution_shown = true;
    session->marked = (struct squares){0};
    for (size_t i = 0; i < solution.length; i++) {
        game_play(session->game, solution.moves[i], &error);
    }
    session_check_goal(session);
    return true;
}
