// Finds a way to the goal, from an earlier position if need be, and words it.
#include "engine/coach.h"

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
static bool find_plan(struct player *player, const struct job *listener, struct channel *channel,
                      size_t *take_back) {
    struct game *game = player->game;
    *take_back = 0;
    if (player->plan.known && position_equal(&player->plan.from, &game->position)) {
        return true;
    }
    const enum goal option = game->search.goal;
    struct thought thought = {.game = game, .goal = player_goal(player)};
    struct job job = *listener;
    job.work = think;
    job.task = &thought;
    job.stop = &game->stop;
    game->search.limits.seconds = THINKING_SECONDS;
    game->search.limits.nodes = 0;
    job_run(&job, channel);
    game->search.goal = option;

    if (thought.verdict == VERDICT_UNSOLVABLE) {
        player_tell(player, "This puzzle has no solution.");
    } else if (thought.verdict == VERDICT_UNKNOWN) {
        player_tell(player, thought.lost ? "There is no way to win from here. Take a move back."
                                         : "Sorry, I found no solution in the time that I had.");
    } else {
        if (thought.goal != player_goal(player)) {
            player->no_perfect = true;
            player_tell(player, "This puzzle has no perfect solution, so a valid one wins.");
        }
        player->plan = thought.plan;
        player->plan.known = true;
        *take_back = thought.take_back;
    }
    return thought.verdict == VERDICT_SOLVABLE;
}

static void tell_take_back(struct player *player, size_t count) {
    if (count == 1) {
        player_tell(player, "There is no way to win from here. Take back your last move.");
    } else {
        player_tell(player, "There is no way to win from here. Take back %zu moves.", count);
    }
}

static bool is_done(struct player *player) {
    const bool done = status_meets(game_status(player->game), player_goal(player));
    if (done) {
        player_tell(player, "The puzzle is solved.");
    }
    return done;
}

bool coach_hint(struct player *player, const struct job *listener, struct channel *channel) {
    size_t take_back = 0;
    if (is_done(player) || !find_plan(player, listener, channel, &take_back)) {
        return false;
    }
    const struct plan *plan = &player->plan;
    if (plan->solution.length == 0) {
        player_judge(player); // The goal has just come down to where the player stands.
        return true;
    }
    player->hints++;
    if (take_back > 0) {
        tell_take_back(player, take_back);
        return false;
    }
    const struct move move = plan->solution.moves[0];
    struct problem problem;
    if (player->move_told) {
        return player_move(player, move, &problem);
    }
    player->move_told =
        game_kind(player->game)
            ->hint_step(&plan->from, &plan->solution, player->hint_step++, &player->news);
    if (player->move_told) {
        text_add(&player->news, " One more hint plays it.");
        squares_add(&player->marked, move.from);
        squares_add(&player->marked, move.to);
    }
    text_add_char(&player->news, '\n');
    return false;
}

static void tell_moves(struct player *player) {
    const struct plan *plan = &player->plan;
    struct position position = plan->from;
    struct text *news = &player->news;
    text_add(news, "Solution:");
    for (size_t i = 0; i < plan->solution.length; i++) {
        const struct move move = plan->solution.moves[i];
        text_format(news, "%s %s %s%c%s", i > 0 ? "," : "",
                    variant_piece(position.variant, position.board.cell[move.from])->name,
                    square_name(move.from), squares_has(position.board.pieces, move.to) ? 'x' : '-',
                    square_name(move.to));
        position.variant->kind->play(&position, move);
    }
    text_add(news, ".\n");
}

bool coach_solution(struct player *player, const struct job *listener, struct channel *channel) {
    size_t take_back = 0;
    if (is_done(player) || !find_plan(player, listener, channel, &take_back)) {
        return false;
    }
    const struct solution solution = player->plan.solution;
    if (solution.length == 0) {
        player_judge(player);
        return true;
    }
    if (take_back > 0) {
        tell_take_back(player, take_back);
    }
    tell_moves(player);
    player->hints++;
    if (game_kind(player->game)->start_matters) {
        return false;
    }
    struct problem problem;
    player->shown = true;
    player->marked = (struct squares){0};
    for (size_t i = 0; i < solution.length; i++) {
        game_play(player->game, solution.moves[i], &problem);
    }
    player_judge(player);
    return true;
}
