// Decides which boards, highlights, status lines and messages go to XBoard, and when.
#include "engine/xboard/sync.h"

#include "engine/xboard/text.h"
#include "formats/drawing/move_diagram.h"

#include <stdlib.h>

enum { DRAWS_MAX = 2 };         // Beyond these it is our passes that XBoard objects to.
enum { HIDDEN_PRIORITY = 256 }; // More than any count can be off by.

void sync_close(struct xboard_sync *window) {
    buffer_free(&window->format);
    buffer_free(&window->status);
    buffer_free(&window->analysis);
    buffer_free(&window->note);
    buffer_free(&window->scratch);
}

static struct text_output text_output(const struct xboard_sync *window) {
    return (struct text_output){window->out, window->is_xboard};
}

void sync_error(struct xboard_sync *window, const char *message) {
    text_write_pop_up("tellusererror", message, text_output(window));
}

// XBoard shows the last line of thinking above the board. Since it clears the Engine Output window
// at every move and board, the note goes with each status line.
static void send_status(struct xboard_sync *window, const char *status) {
    const bool only_analysis = !window->is_xboard && window->forced;
    if (window->posting && !only_analysis) {
        text_write_engine_output(buffer_string(&window->note), text_output(window));
        text_write_thinking(window->note.length > 0, status, text_output(window));
    }
    if (window->is_xboard) {
        buffer_add(window->out, buffer_string(&window->analysis));
    }
}

// Each target as "g8 2/1", its count before its number: first those that the board cannot show,
// and then those that are furthest from met.
static void write_counts(const struct xboard_sync *window, bool only_hidden, struct buffer *out) {
    const struct position *position = &window->session->game->position;
    int8_t net[SQUARE_COUNT];
    position_net_threats(position, net);
    const char *separator = ":  ";
    for (struct squares unlisted = position->targets.squares; squares_any(unlisted);) {
        square_id next = 0;
        int max = -1;
        for (struct squares rest = unlisted; squares_any(rest);) {
            const square_id square = squares_pop(&rest);
            const int target = (int)position->targets.value[square];
            const bool hidden =
                squares_has(position->board.pieces, square) || abs(target) > TILE_TARGET_MAX;
            const int priority = abs(net[square] - target) + (hidden ? HIDDEN_PRIORITY : 0);
            if (priority > max) {
                max = priority;
                next = square;
            }
        }
        if (max < (only_hidden ? HIDDEN_PRIORITY : 1)) {
            return;
        }
        buffer_format(out, "%s%s %d/%d", separator, square_name(next), net[next],
                      position->targets.value[next]);
        separator = "  ";
        squares_remove(&unlisted, next);
    }
}

static void send_usual_status(struct xboard_sync *window) {
    struct buffer *line = &window->scratch;
    buffer_clear(line);
    if (window->status.length > 0) {
        buffer_add(line, buffer_string(&window->status));
    } else if (game_move_count(window->session->game) == 0) {
        const char *side = position_side_to_move(&window->session->game->position);
        buffer_format(line, "%s%s", side ? side : "", side ? " to move. " : "");
        session_write_heading(window->session, true, line);
        write_counts(window, true, line);
    } else {
        game_kind(window->session->game)->describe_standing(&window->session->game->position, line);
        write_counts(window, false, line);
    }
    send_status(window, buffer_string(line));
}

// Sends the highlights, if there are any or `always` is set.
static void send_dots(struct xboard_sync *window, square_id lifted, bool always) {
    buffer_clear(&window->scratch);
    if (board_fen_write_dots(&window->layout, window->session, lifted, &window->scratch) ||
        always) {
        buffer_format(window->out, "highlight %s\n", buffer_string(&window->scratch));
    }
}

void sync_repaint(struct xboard_sync *window) {
    if (window->has_board) {
        send_dots(window, SQUARE_NONE, true);
    }
}

void sync_refresh(struct xboard_sync *window) {
    if (window->redraw_at_ping) {
        return; // All will be shown with the new board.
    }
    struct buffer *messages = &window->session->messages;
    const struct board *board = &window->session->game->position.board;
    if (messages->length > 0 || !board_equal(board, &window->noted)) {
        buffer_clear(&window->note);
        window->noted = *board;
    }
    // A pop-up would cover the squares that it names, or the buttons.
    if (window->engine_output && window->posting && window->has_board) {
        buffer_add(&window->note, buffer_string(messages));
        buffer_clear(messages);
    }
    if (window->has_board) {
        send_dots(window, SQUARE_NONE, false);
        send_usual_status(window);
    }
    if (messages->length > 0) {
        text_write_pop_up("telluser", buffer_string(messages), text_output(window));
        buffer_clear(messages);
    }
}

static void send_fen(struct xboard_sync *window, const char *command) {
    buffer_add(window->out, command);
    board_fen_write(&window->layout, &window->session->game->position, window->out);
    buffer_add_char(window->out, '\n');
    if (window->tests_legality) {
        board_fen_write_free_moves(&window->layout, window->out);
    }
}

// Returns whether the letters or the size differ from what XBoard has.
static bool lay_out(struct xboard_sync *window) {
    board_fen_lay_out(&window->layout, &window->slots, &window->session->game->position,
                      window->pictures, window->tests_legality);
    buffer_clear(&window->scratch);
    board_fen_write_format(&window->layout, &window->scratch);
    const bool differs =
        strcmp(buffer_string(&window->scratch), buffer_string(&window->format)) != 0;
    buffer_clear(&window->format);
    buffer_add(&window->format, buffer_string(&window->scratch));
    window->start = window->session->game->start;
    window->moves_at_setboard = game_move_count(window->session->game);
    window->unpassed = 0;
    window->forced &= !window->is_xboard;
    window->ended = false;
    window->redraw_at_ping = false;
    return differs;
}

static void send_setup(struct xboard_sync *window) {
    buffer_format(window->out, "setup %s", buffer_string(&window->format));
    send_fen(window, " ");
}

// Without our pictures a target is a bare dot, so its number has to be told.
static void tell_targets(struct xboard_sync *window) {
    struct session *session = window->session;
    const struct square_numbers *targets = &session->game->position.targets;
    if (window->pictures || !squares_any(targets->squares) || game_move_count(session->game) > 0) {
        return;
    }
    buffer_add(&session->messages,
               "To see the targets on the board, start with 'rexsolus play'. Here "
               "they are dots, and a dark dot marks a black piece. Targets:");
    for (struct squares rest = targets->squares; squares_any(rest);) {
        const square_id square = squares_pop(&rest);
        buffer_format(&session->messages, " %s=%d", square_name(square), targets->value[square]);
    }
    buffer_add_char(&session->messages, '\n');
}

// A newcomer to a pack is told the rules, unless its author has something to say.
static void tell_rules(struct xboard_sync *window) {
    struct session *session = window->session;
    const uint64_t variant = session->game->position.variant->fingerprint;
    if (window->pictures && window->explained_variant != variant && session->progress.count == 0 &&
        session->messages.length == 0) {
        session_write_rules(session, &session->messages);
    }
    window->explained_variant = variant;
}

void sync_open(struct xboard_sync *window) {
    window->has_board = true;
    window->passes_at_ping = false;
    buffer_clear(&window->status);
    lay_out(window);
    send_setup(window);
    tell_rules(window);
    tell_targets(window);
    // XBoard shows no status line before a game's first move, unless we have set the board.
    window->redraw_at_ping = window->pictures;
    sync_refresh(window);
}

static void send_passes(struct xboard_sync *window) {
    if (window->moves_at_setboard > 0 && !window->ended && !window->forced &&
        window->draw_claims < DRAWS_MAX) {
        buffer_add(window->out, "move @@@@\nmove @@@@\n");
    }
}

static void claim_win(struct xboard_sync *window) {
    buffer_clear(&window->status);
    session_write_result(window->session, &window->status);
    buffer_format(window->out, "1-0 {%s}\n", buffer_string(&window->status));
    window->ended = true;
    // A finished game takes no clicks, so the board is set again for the sake of its buttons.
    window->redraw_at_ping = window->pictures;
}

void sync_redraw(struct xboard_sync *window) {
    if (!window->has_board) {
        return;
    }
    // After a game's end XBoard sends no ping, and takes the passes at once.
    const bool was_ended = window->ended;
    if (!window->session->won || game_move_count(window->session->game) == 0) {
        buffer_clear(&window->status);
    }
    const struct xboard_layout old = window->layout;
    // Each puzzle comes by `setup`, unless that would make XBoard load all our pictures again.
    const bool another =
        !window->pictures && !position_equal(&window->start, &window->session->game->start);
    if (lay_out(window) || another) {
        // XBoard heeds `setup` only at the start of a game, and an empty board of the old size
        // starts one.
        buffer_add(window->out, "setboard ");
        for (int rank = old.ranks; rank > 0; rank--) {
            buffer_format(window->out, "%d%s", old.files, rank > 1 ? "/" : " w - - 0 1\n");
        }
        send_setup(window);
    } else {
        send_fen(window, "setboard ");
    }
    if (was_ended) {
        send_passes(window);
    }
    tell_rules(window);
    tell_targets(window);
    sync_refresh(window);
}

void sync_won(struct xboard_sync *window) {
    if (!window->pictures || window->forced) {
        sync_redraw(window);
    }
    claim_win(window);
    sync_refresh(window);
}

// With no pass it would be Black's turn in XBoard, where the player cannot move, so XBoard is set
// to play again. Other clients take the turns as they come.
static void show_forced_move(struct xboard_sync *window) {
    if (!window->is_xboard) {
        window->unpassed++;
        if (window->session->won) {
            claim_win(window);
        }
        sync_refresh(window);
    } else if (window->session->won) {
        sync_won(window);
    } else {
        sync_redraw(window);
    }
}

void sync_moved(struct xboard_sync *window, const struct position *before, struct move move) {
    window->draw_claims = 0;
    buffer_clear(&window->status);
    if (window->forced) {
        show_forced_move(window);
        return;
    }
    window->unpassed = window->session->won;
    if (window->session->won) {
        claim_win(window);
        sync_refresh(window);
        return;
    }
    buffer_add(window->out, "move @@@@\n");
    if (board_fen_follows(&window->layout, before, move)) {
        sync_refresh(window);
    } else {
        sync_redraw(window);
    }
}

void sync_retracted(struct xboard_sync *window, bool taken_back) {
    buffer_clear(&window->status);
    if (taken_back && game_move_count(window->session->game) >= window->moves_at_setboard) {
        sync_refresh(window);
    } else {
        sync_redraw(window);
    }
}

void sync_ended(struct xboard_sync *window, const char *score) {
    if (strcmp(score, "*") == 0) {
        window->passes_at_ping = true;
        return;
    }
    if (strcmp(score, "1/2-1/2") == 0 && window->draw_claims < DRAWS_MAX) {
        if (!window->tests_legality && !window->pictures) {
            session_tell(
                window->session,
                "XBoard is testing legality, so a black pawn stands by to prevent a stalemate. "
                "You can turn that off under Options, General.");
        }
        window->tests_legality = true;
        window->draw_claims++;
    }
    if (window->has_board && !window->ended) {
        window->ended = true;
        window->redraw_at_ping = true;
    }
}

void sync_pinged(struct xboard_sync *window) {
    if (window->redraw_at_ping) {
        sync_redraw(window);
    } else if (window->passes_at_ping && window->has_board) {
        send_passes(window);
        send_dots(window, SQUARE_NONE, false);
        send_usual_status(window);
    }
    window->passes_at_ping = false;
}

void sync_lifted(struct xboard_sync *window, square_id square) {
    const struct position *position = &window->session->game->position;
    const bool holds = square != SQUARE_NONE && squares_has(position->board.pieces, square);
    send_dots(window, holds ? square : SQUARE_NONE, true);
    if (!holds) {
        return;
    }
    // Say what cannot be seen: how a fairy piece captures, and how often a piece still may.
    const struct piece_type *piece = position_piece(position, square);
    const bool counted = squares_has(position->captures_left.squares, square);
    const bool fairy = !figure_piece_is_orthodox(piece);
    if (!counted && !fairy) {
        send_usual_status(window);
        return;
    }
    struct buffer *line = &window->scratch;
    buffer_clear(line);
    buffer_add(line, piece->name);
    if (counted) {
        const int left = (int)position->captures_left.value[square];
        buffer_format(line, ", %d capture%s left", left, left == 1 ? "" : "s");
    }
    if (fairy) {
        buffer_add(line, ": ");
        move_diagram_describe(piece, line);
    }
    send_status(window, buffer_string(line));
}
