// Finds advice while the front end goes on reading commands, and turns it into messages.
#include "engine/play/hints.h"

static const double THINKING_SECONDS = 3;

// The searching thread changes only this and the game's search.
struct advice_search {
    struct game *game;
    struct advice advice;
};

static void search_for_advice(void *context) {
    struct advice_search *search = context;
    advice_find(search->game, &search->advice);
}

// Brings the session's advice up to date, or tells the player why there is no solution to go by.
static bool find_advice(struct session *session, const struct command_handler *handler,
                        struct engine_io *io) {
    struct game *game = session->game;
    struct advice *advice = &session->advice;
    if (status_meets(game_status(game), session_goal(session))) {
        session_tell(session, "The puzzle is solved.");
        return false;
    }
    if (advice->known && session->hints_told > 0) {
        return true;
    }
    struct advice_search search = {game, *advice};
    const struct background_task task = {
        .work = search_for_advice, .context = &search, .stop = &game->stop};
    const enum goal option = game->search.goal;
    const enum goal wanted = session_goal(session);
    game->search.goal = wanted;
    game->search.limits.seconds = THINKING_SECONDS;
    game->search.limits.nodes = 0;
    background_run(&task, handler, io);
    game->search.goal = option;
    *advice = search.advice;
    session->hints_told = 0;

    if (!advice->known) {
        session_tell(session, "%s", advice_text(advice, 0));
    } else if (advice->goal != wanted) {
        session->no_perfect = true;
        session_tell(session, "This puzzle has no perfect solution, so a valid one wins.");
    }
    return advice->known;
}

bool hints_give_next(struct session *session, const struct command_handler *handler,
                     struct engine_io *io) {
    const struct advice *advice = &session->advice;
    if (!find_advice(session, handler, io)) {
        return false;
    }
    if (advice->solution.length == 0) {
        session_check_goal(session); // The goal was lowered to valid, which the position is.
        return true;
    }
    session->hints++;
    if (session->hints_told == advice->hint_count) {
        if (advice_has_move(advice)) {
            struct error error;
            return session_move(session, advice->solution.moves[0], &error);
        }
        session->hints_told = 0;
    }
    const size_t hint = session->hints_told++;
    const bool names_move = session->hints_told == advice->hint_count && advice_has_move(advice);
    session_tell(session, "%s%s", advice_text(advice, hint),
                 names_move ? " One more hint plays it." : "");
    session->marked = advice->hints[hint].squares;
    return false;
}

static void tell_take_back(struct session *session, size_t count) {
    if (count == 1) {
        session_tell(session, "There is no way to win from here. Take back your last move.");
    } else {
        session_tell(session, "There is no way to win from here. Take back %zu moves.", count);
    }
}

static void tell_moves(struct session *session) {
    const struct advice *advice = &session->advice;
    struct position position = advice->from;
    struct buffer *messages = &session->messages;
    buffer_add(messages, "Solution:");
    for (size_t i = 0; i < advice->solution.length; i++) {
        const struct move move = advice->solution.moves[i];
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
    if (!find_advice(session, handler, io)) {
        return false;
    }
    const struct solution solution = session->advice.solution;
    if (solution.length == 0) {
        session_check_goal(session);
        return true;
    }
    if (session->advice.take_back > 0) {
        tell_take_back(session, session->advice.take_back);
    }
    tell_moves(session);
    session->hints++;
    if (!game_kind(session->game)->answer_is_board) {
        return false;
    }
    struct error error;
    session->solution_shown = true;
    session->hints_told = 0;
    session->marked = (struct squares){0};
    for (size_t i = 0; i < solution.length; i++) {
        game_play(session->game, solution.moves[i], &error);
    }
    session_check_goal(session);
    return true;
}
