// Finds a way to the goal, from an earlier position if need be, and words it.
#include "engine/play/hints.h"

static const double THINKING_SECONDS = 3;

// The other thread changes only this, and the search.
struct thought {
    struct game *game;
    enum goal goal;
    enum verdict verdict;
    size_t take_back; // How many moves must go before the plan starts.
    bool lost;        // The current position is proved to have no solution.
    struct plan plan;
};

static void solve_from(struct thought *thought, size_t take_back) {
    struct game *game = thought->game;
    struct plan *plan = &thought->plan;
    thought->take_back = take_back;
    plan->from = game_after(game, game_length(game) - take_back);
    game->search.goal = thought->goal;
    thought->verdict = game_kind(game)->solve(&game->search, &plan->from, &plan->solution);
}

static void think(void *task) {
    struct thought *thought = task;
    struct game *game = thought->game;
    const struct kind *kind = game_kind(game);
    search_begin(&game->search);
    solve_from(thought, 0);
    if (thought->verdict == VERDICT_UNSOLVABLE && kind->two_goals && thought->goal != GOAL_VALID) {
        thought->goal = GOAL_VALID;
        solve_from(thought, 0);
    }
    thought->lost = thought->verdict == VERDICT_UNSOLVABLE;
    while (thought->verdict == VERDICT_UNSOLVABLE && kind->start_matters &&
           thought->take_back < game_length(game)) {
        solve_from(thought, thought->take_back + 1);
    }
}

// Gives the player a plan, unless there is none to be had; then it says why.
static bool find_plan(struct session *session, const struct background_task *listener,
                      struct engine_io *io, size_t *take_back) {
    struct game *game = session->game;
    *take_back = 0;
    if (session->plan.known && position_equal(&session->plan.from, &game->position)) {
        return true;
    }
    const enum goal option = game->search.goal;
    struct thought thought = {.game = game, .goal = session_goal(session)};
    struct background_task job = *listener;
    job.work = think;
    job.task = &thought;
    job.stop = &game->stop;
    game->search.limits.seconds = THINKING_SECONDS;
    game->search.limits.nodes = 0;
    background_run(&job, io);
    game->search.goal = option;

    if (thought.verdict == VERDICT_UNSOLVABLE) {
        session_tell(session, "This puzzle has no solution.");
    } else if (thought.verdict == VERDICT_UNKNOWN) {
        session_tell(session, thought.lost ? "There is no way to win from here. Take a move back."
                                           : "Sorry, I found no solution in the time that I had.");
    } else {
        if (thought.goal != session_goal(session)) {
            session->no_perfect = true;
            session_tell(session, "This puzzle has no perfect solution, so a valid one wins.");
        }
        session->plan = thought.plan;
        session->plan.known = true;
        *take_back = thought.take_back;
    }
    return thought.verdict == VERDICT_SOLVABLE;
}

static void tell_take_back(struct session *session, size_t count) {
    if (count == 1) {
        session_tell(session, "There is no way to win from here. Take back your last move.");
    } else {
        session_tell(session, "There is no way to win from here. Take back %zu moves.", count);
    }
}

static bool is_done(struct session *session) {
    const bool done = status_meets(game_status(session->game), session_goal(session));
    if (done) {
        session_tell(session, "The puzzle is solved.");
    }
    return done;
}

bool hints_hint(struct session *session, const struct background_task *listener,
                struct engine_io *io) {
    size_t take_back = 0;
    if (is_done(session) || !find_plan(session, listener, io, &take_back)) {
        return false;
    }
    const struct plan *plan = &session->plan;
    if (plan->solution.length == 0) {
        session_judge(session); // The goal has just come down to where the player stands.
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
            ->hint_step(&plan->from, &plan->solution, session->hint_step++, &session->news);
    if (session->move_told) {
        buffer_add(&session->news, " One more hint plays it.");
        squares_add(&session->marked, move.from);
        squares_add(&session->marked, move.to);
    }
    buffer_add_char(&session->news, '\n');
    return false;
}

static void tell_moves(struct session *session) {
    const struct plan *plan = &session->plan;
    struct position position = plan->from;
    struct buffer *news = &session->news;
    buffer_add(news, "Solution:");
    for (size_t i = 0; i < plan->solution.length; i++) {
        const struct move move = plan->solution.moves[i];
        buffer_format(news, "%s %s %s%c%s", i > 0 ? "," : "",
                      variant_piece(position.variant, position.board.cell[move.from])->name,
                      square_name(move.from),
                      squares_has(position.board.pieces, move.to) ? 'x' : '-',
                      square_name(move.to));
        position.variant->kind->play(&position, move);
    }
    buffer_add(news, ".\n");
}

bool hints_solution(struct session *session, const struct background_task *listener,
                    struct engine_io *io) {
    size_t take_back = 0;
    if (is_done(session) || !find_plan(session, listener, io, &take_back)) {
        return false;
    }
    const struct solution solution = session->plan.solution;
    if (solution.length == 0) {
        session_judge(session);
        return true;
    }
    if (take_back > 0) {
        tell_take_back(session, take_back);
    }
    tell_moves(session);
    session->hints++;
    if (game_kind(session->game)->start_matters) {
        return false;
    }
    struct error error;
    session->shown = true;
    session->marked = (struct squares){0};
    for (size_t i = 0; i < solution.length; i++) {
        game_play(session->game, solution.moves[i], &error);
    }
    session_judge(session);
    return true;
}
