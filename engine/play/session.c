// Tracks a player's attempts at the puzzles of a pack, and writes the messages about them.
#include "engine/play/session.h"

#include "formats/drawing/figure.h"
#include "formats/drawing/move_diagram.h"

#include <inttypes.h>

enum { IMPERFECT_SQUARES_NAMED = 8 };

void session_tell(struct session *session, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    buffer_vformat(&session->messages, format, arguments);
    va_end(arguments);
    buffer_add_char(&session->messages, '\n');
}

static void tell_all_solved(struct session *session) {
    session_tell(session, "You have solved every puzzle %s.",
                 session->game->pack.levels.most > 0 ? "of this level" : "in this pack");
}

static void tell_error(struct session *session, const struct error *error) {
    session_tell(session, "Note: %s.", error->message);
}

// The pack's puzzle, or NULL if another position has been set up.
static const struct puzzle *current_puzzle(const struct session *session) {
    const struct game *game = session->game;
    const struct puzzle *puzzle = &game->pack.puzzle;
    return game->pack.name && position_equal(&puzzle->position, &game->start) ? puzzle : NULL;
}

static void forget_hint(struct session *session) {
    session->hints_told = 0;
    session->marked = (struct squares){0};
}

bool session_restart(struct session *session) {
    game_rewind(session->game, 0);
    session->start_time = search_clock();
    session->moves = 0;
    session->hints = 0;
    session->won = false;
    session->solution_shown = false;
    session->told_valid = false;
    forget_hint(session);
    return true;
}

void session_begin(struct session *session) {
    session_restart(session);
    session->no_perfect = false;
    session->advice.known = false;
    const struct puzzle *puzzle = current_puzzle(session);
    const char *note = puzzle ? fields_value(&puzzle->fields, FIELD_NOTE) : NULL;
    if (note) {
        session_tell(session, "%s", note);
    }
    if (status_meets(game_status(session->game), session_goal(session))) {
        session_tell(session, "This puzzle is solved as it stands.");
        session->won = true;
    }
}

bool session_start_pack(struct session *session, const char *progress_name, bool resume,
                        struct error *error) {
    struct game *game = session->game;
    if (!game_ensure_pack(game, error) || !game_ensure_position(game, error)) {
        return false;
    }
    struct open_pack *pack = &game->pack;
    if (pack->error_count > 0) {
        session_tell(session, "Parts of this pack cannot be read, and are passed over: %s",
                     pack->first_error.message);
    }
    progress_close(&session->progress);
    struct error warning;
    const char *name = progress_name && !pack->shipped ? progress_name : pack->name;
    if (!progress_open(&session->progress, name, pack->shipped, &warning)) {
        tell_error(session, &warning);
    }
    if (resume && progress_has(&session->progress, &pack->puzzle) &&
        !game_select_puzzle(game, 1, false, &session->progress, &warning) && pack->count > 1) {
        tell_all_solved(session);
    }
    session_begin(session);
    return true;
}

void session_close(struct session *session) {
    buffer_free(&session->messages);
    advice_free(&session->advice);
    progress_close(&session->progress);
}

enum goal session_goal(const struct session *session) {
    return session->no_perfect ? GOAL_VALID : session->game->search.goal;
}

static const char *plural(size_t count) {
    return count == 1 ? "" : "s";
}

void session_write_result(const struct session *session, struct buffer *out) {
    buffer_format(out, "Solved%s: %zu move%s in %u:%02u",
                  game_status(session->game) == STATUS_PERFECT ? " perfectly" : "", session->moves,
                  plural(session->moves), session->seconds / 60, session->seconds % 60);
    if (session->hints > 0) {
        buffer_format(out, ", with %zu hint%s", session->hints, plural(session->hints));
    }
}

static void win(struct session *session) {
    session->won = true;
    session->wins++;
    session->seconds = (unsigned)(search_clock() - session->start_time);
    session_write_result(session, &session->messages);
    buffer_add(&session->messages, ".\n");
    const struct puzzle *puzzle = current_puzzle(session);
    struct error warning;
    if (puzzle && !progress_add(&session->progress, puzzle, &warning)) {
        tell_error(session, &warning);
    }
}

void session_tell_squares(struct session *session, struct squares squares, int most) {
    for (int named = 0; named < most && squares_any(squares); named++) {
        buffer_format(&session->messages, " %s", square_name(squares_pop(&squares)));
    }
    if (squares_any(squares)) {
        buffer_format(&session->messages, " and %d more", squares_count(squares));
    }
    buffer_add(&session->messages, ".\n");
}

void session_check_goal(struct session *session) {
    const struct game *game = session->game;
    const enum status status = game_status(game);
    if (status_meets(status, session_goal(session))) {
        if (session->solution_shown) {
            session_tell(session, "That is a solution. Restart to solve the puzzle yourself.");
        } else if (!session->won) {
            win(session);
        }
    } else if (status == STATUS_STUCK) {
        const char *side = position_side_to_move(&game->position);
        session_tell(session, "You are stuck: %s %s capture. Take a move back, or restart.",
                     side ? side : "no piece", side ? "cannot" : "can");
    } else if (status == STATUS_VALID && !session->told_valid) {
        buffer_add(
            &session->messages,
            "Valid: every target is met. For a perfect solution, these squares must net zero too:");
        session_tell_squares(session, game_kind(game)->imperfect_squares(&game->position),
                             IMPERFECT_SQUARES_NAMED);
    }
    session->told_valid = status == STATUS_VALID;
}

// Keeps the advice's solution only if the move is its first.
static void follow_advice(struct advice *advice, const struct position *position,
                          struct move move) {
    struct solution *solution = &advice->solution;
    advice->known = advice->known && solution->length > 0 &&
                    position_equal(&advice->from, position) && move_equal(solution->moves[0], move);
    if (advice->known) {
        position->variant->kind->play(&advice->from, move);
        memmove(solution->moves, solution->moves + 1, --solution->length * sizeof move);
    }
}

bool session_move(struct session *session, struct move move, struct error *error) {
    const struct position before = session->game->position;
    if (!game_play(session->game, move, error)) {
        return false;
    }
    follow_advice(&session->advice, &before, move);
    session->moves++;
    session->won = false;
    forget_hint(session);
    session_check_goal(session);
    return true;
}

bool session_take_back(struct session *session) {
    const size_t length = game_move_count(session->game);
    if (length == 0) {
        session_tell(session, "There is no move to take back.");
        return false;
    }
    game_rewind(session->game, length - 1);
    session->won = false;
    session->solution_shown &= length > 1;
    session->told_valid = false;
    forget_hint(session);
    return true;
}

bool session_select_puzzle(struct session *session, uint64_t number, bool exactly,
                           const struct progress *solved, struct error *error) {
    if (!game_select_puzzle(session->game, number, exactly, solved, error)) {
        return false;
    }
    session_begin(session);
    return true;
}

bool session_next(struct session *session) {
    const struct open_pack *pack = &session->game->pack;
    struct error error;
    if (pack->puzzle.number >= pack->count) {
        session_tell(session, "This is the last puzzle of the pack.");
    } else if (session_select_puzzle(session, pack->puzzle.number + 1, false, NULL, &error)) {
        return true;
    } else {
        tell_error(session, &error);
    }
    return false;
}

bool session_previous(struct session *session) {
    const struct open_pack *pack = &session->game->pack;
    struct error error;
    if (pack->puzzle.number <= 1) {
        session_tell(session, "This is the first puzzle of the pack.");
        return false;
    }
    if (!game_select_previous(session->game, &error)) {
        tell_error(session, &error);
        return false;
    }
    session_begin(session);
    return true;
}

bool session_next_unsolved(struct session *session) {
    const struct open_pack *pack = &session->game->pack;
    struct error error;
    if (session_select_puzzle(session, pack->puzzle.number + 1, false, &session->progress,
                              &error) ||
        session_select_puzzle(session, 1, false, &session->progress, &error)) {
        return true;
    }
    tell_all_solved(session);
    return pack->puzzle.number < pack->count && session_next(session);
}

struct squares session_spent_pieces(const struct position *position) {
    struct squares spent = {0};
    for (struct squares rest = position->captures_left.squares; squares_any(rest);) {
        const square_id square = squares_pop(&rest);
        if (position->captures_left.value[square] == 0) {
            squares_add(&spent, square);
        }
    }
    return squares_and(spent, position->board.pieces);
}

void session_write_heading(const struct session *session, bool brief, struct buffer *out) {
    const struct open_pack *pack = &session->game->pack;
    const struct puzzle *puzzle = current_puzzle(session);
    if (!puzzle) {
        buffer_add(out, "Your own position");
        return;
    }
    if (!brief) {
        buffer_format(out, "%s, ", pack->title ? pack->title : puzzle->position.variant->name);
    }
    buffer_format(out, "%s %" PRIu64 " of %" PRIu64, brief ? "Puzzle" : "puzzle", puzzle->number,
                  pack->count);
    const char *level = fields_value(&puzzle->fields, FIELD_LEVEL);
    const char *title = fields_value(&puzzle->fields, FIELD_TITLE);
    const bool solved = progress_has(&session->progress, puzzle);
    if (level || solved) {
        buffer_format(out, " (%s%s%s%s)", level && char_is_digit(*level) ? "level " : "",
                      level ? level : "", level && solved ? ", " : "", solved ? "solved" : "");
    }
    if (title) {
        buffer_format(out, ": %s", title);
    }
}

void session_write_new_rules(struct session *session, struct buffer *out) {
    const struct position *start = &session->game->start;
    if (session->explained_variant != start->variant->fingerprint) {
        session->explained_variant = start->variant->fingerprint;
        memset(session->explained_pieces, 0, sizeof session->explained_pieces);
        start->variant->kind->describe(start->variant, out);
        buffer_add_char(out, '\n');
    }
    for (struct squares rest = start->board.pieces; squares_any(rest);) {
        const struct piece_type *piece = position_piece(start, squares_pop(&rest));
        if (!session->explained_pieces[piece->letter - 'A'] && !figure_piece_is_orthodox(piece)) {
            buffer_format(out, "The %s: ", piece->name);
            move_diagram_describe(piece, out);
            buffer_add_char(out, '\n');
        }
        session->explained_pieces[piece->letter - 'A'] = true;
    }
}

void session_write_rules(struct session *session, struct buffer *out) {
    session->explained_variant = 0;
    session_write_new_rules(session, out);
}
