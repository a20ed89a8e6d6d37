// What the engine sends to XBoard, and when.
#include "engine/xboard/sync.h"

#include "formats/drawing/move_diagram.h"
#include "puzzles/base/utf8.h"

#include <stdlib.h>

// XBoard copies lines into buffers of 512 bytes.
enum { MESSAGE_MAX = 440, MESSAGE_WIDTH = 60, STATUS_MAX = 160 };

enum { DRAWS_MAX = 2 };        // Beyond these it is our passes that XBoard objects to.
enum { NEED_OF_HIDDEN = 256 }; // More than any count can be off by.

void sync_close(struct xboard_sync *view) {
    buffer_free(&view->format);
    buffer_free(&view->status);
    buffer_free(&view->scratch);
}

// Appends at most about `most` bytes, without control characters. If `folded`, XBoard is to expand
// escapes, and lines are broken.
static void add_words(struct buffer *out, const char *words, size_t most, bool folded) {
    const size_t end = out->length + most;
    size_t column = 0;
    for (uint32_t character = 0; (character = utf8_next(&words)) != 0; column++) {
        if (out->length > end) {
            buffer_add(out, "...");
            return;
        }
        const bool blank = character <= ' ' || (character >= 0x7F && character <= 0x9F);
        if (!*words && blank) {
            return;
        }
        if (folded &&
            (character == '\n' || (blank && column + strcspn(words, " \n") > MESSAGE_WIDTH))) {
            buffer_add(out, "\\n");
            column = 0;
        } else if (folded && character == '\\') {
            buffer_add(out, "\\\\");
        } else {
            utf8_add(out, blank ? ' ' : character);
        }
    }
}

static void pop_up(struct xboard_sync *view, const char *command, const char *message) {
    const char *line_end = strchr(message, '\n');
    const bool folded =
        strlen(message) > MESSAGE_WIDTH + 1 || (line_end && line_end[1]) || *message == '\\';
    buffer_format(view->out, "%s %s", command, folded ? "\\\\" : "");
    add_words(view->out, message, MESSAGE_MAX, folded);
    buffer_add_char(view->out, '\n');
}

void sync_error(struct xboard_sync *view, const char *message) {
    pop_up(view, "tellusererror", message);
}

// XBoard shows a line of thinking above the board, and that is the only text of ours that it keeps
// in view. It takes a line for an error or a result if certain phrases stand anywhere in it, so
// no-break spaces join the words, and a word joiner splits "Draw" and "draw".
static void send_status(struct xboard_sync *view, const char *status) {
    if (!view->posting) {
        return;
    }
    struct buffer line = {0};
    add_words(&line, status, STATUS_MAX, false);
    buffer_add(view->out, "0 0 0 0 ");
    for (const char *at = buffer_string(&line); *at; at++) {
        if (*at == ' ') {
            buffer_add(view->out, "\u00A0");
        } else {
            buffer_add_char(view->out, *at);
        }
        if (char_lower(*at) == 'd' && words_after(at + 1, "raw")) {
            buffer_add(view->out, "\u2060");
        }
    }
    buffer_add_char(view->out, '\n');
    buffer_free(&line);
}

// Each target as "g8 2/1", its count before its number: first those that the board cannot show,
// and then those that are furthest from met.
static void write_counts(const struct xboard_sync *view, bool only_hidden, struct buffer *out) {
    const struct position *position = &view->session->game->position;
    int8_t net[SQUARE_COUNT];
    position_net_threats(position, net);
    const char *separator = ":  ";
    for (struct squares unsaid = position->targets.squares; squares_any(unsaid);) {
        square_id next = 0;
        int most = -1;
        for (struct squares rest = unsaid; squares_any(rest);) {
            const square_id square = squares_pop(&rest);
            const int target = (int)position->targets.value[square];
            const bool hidden =
                squares_has(position->board.pieces, square) || abs(target) > LOOK_TARGET_MAX;
            const int need = abs(net[square] - target) + (hidden ? NEED_OF_HIDDEN : 0);
            if (need > most) {
                most = need;
                next = square;
            }
        }
        if (most < (only_hidden ? NEED_OF_HIDDEN : 1)) {
            return;
        }
        buffer_format(out, "%s%s %d/%d", separator, square_name(next), net[next],
                      position->targets.value[next]);
        separator = "  ";
        squares_remove(&unsaid, next);
    }
}

static void send_usual_status(struct xboard_sync *view) {
    struct buffer *line = &view->scratch;
    buffer_clear(line);
    if (view->status.length > 0) {
        buffer_add(line, buffer_string(&view->status));
    } else if (game_length(view->session->game) == 0) {
        session_write_heading(view->session, true, line);
        write_counts(view, true, line);
    } else {
        session_write_standing(view->session, line);
        write_counts(view, false, line);
    }
    send_status(view, buffer_string(line));
}

// Without a lifted piece, nothing is sent unless there is a dot.
static void send_dots(struct xboard_sync *view, square_id lifted, bool always) {
    buffer_clear(&view->scratch);
    if (board_fen_write_dots(&view->screen, view->session, lifted, &view->scratch) || always) {
        buffer_format(view->out, "highlight %s\n", buffer_string(&view->scratch));
    }
}

void sync_repaint(struct xboard_sync *view) {
    if (view->live) {
        send_dots(view, SQUARE_NONE, true);
    }
}

void sync_refresh(struct xboard_sync *view) {
    if (view->redraw_at_ping) {
        return; // All will be shown with the new board.
    }
    if (view->live) {
        send_dots(view, SQUARE_NONE, false);
        send_usual_status(view);
    }
    struct buffer *news = &view->session->news;
    if (news->length > 0) {
        pop_up(view, "telluser", buffer_string(news));
        buffer_clear(news);
    }
}

static void send_fen(struct xboard_sync *view, const char *command) {
    buffer_add(view->out, command);
    board_fen_write_fen(&view->screen, &view->session->game->position, view->out);
    buffer_add_char(view->out, '\n');
    if (view->refereed) {
        board_fen_write_free_moves(&view->screen, view->out);
    }
}

// Returns whether the letters or the size differ from what XBoard has.
static bool lay_out(struct xboard_sync *view) {
    board_fen_lay_out(&view->screen, &view->slots, &view->session->game->position, view->pictures,
                      view->refereed);
    buffer_clear(&view->scratch);
    board_fen_write_format(&view->screen, &view->scratch);
    const bool differs = strcmp(buffer_string(&view->scratch), buffer_string(&view->format)) != 0;
    buffer_clear(&view->format);
    buffer_add(&view->format, buffer_string(&view->scratch));
    view->start = view->session->game->start;
    view->base = game_length(view->session->game);
    view->ended = false;
    view->redraw_at_ping = false;
    return differs;
}

static void send_setup(struct xboard_sync *view) {
    buffer_format(view->out, "setup %s", buffer_string(&view->format));
    send_fen(view, " ");
}

// Without our pictures a target is a bare dot, so its number has to be told.
static void tell_targets(struct xboard_sync *view) {
    struct session *session = view->session;
    const struct square_numbers *targets = &session->game->position.targets;
    if (view->pictures || !squares_any(targets->squares) || game_length(session->game) > 0) {
        return;
    }
    buffer_add(&session->news, "To see the targets on the board, start with 'rexsolus play'. Here "
                               "they are dots, and a dark dot marks a black piece. Targets:");
    for (struct squares rest = targets->squares; squares_any(rest);) {
        const square_id square = squares_pop(&rest);
        buffer_format(&session->news, " %s=%d", square_name(square), targets->value[square]);
    }
    buffer_add_char(&session->news, '\n');
}

// A newcomer to a pack is told the rules, unless its author has something to say.
static void tell_rules(struct xboard_sync *view) {
    struct session *session = view->session;
    const uint64_t variant = session->game->position.variant->fingerprint;
    if (view->pictures && view->explained != variant && session->progress.count == 0 &&
        session->news.length == 0) {
        session_write_rules(session, &session->news);
    }
    view->explained = variant;
}

void sync_open(struct xboard_sync *view) {
    view->live = true;
    view->passes_at_ping = false;
    buffer_clear(&view->status);
    lay_out(view);
    send_setup(view);
    tell_rules(view);
    tell_targets(view);
    // XBoard shows no status line before a game's first move, unless we have set the board.
    view->redraw_at_ping = view->pictures;
    sync_refresh(view);
}

static void send_passes(struct xboard_sync *view) {
    if (view->base > 0 && !view->ended && view->draws < DRAWS_MAX) {
        buffer_add(view->out, "move @@@@\nmove @@@@\n");
    }
}

static void claim_win(struct xboard_sync *view) {
    buffer_clear(&view->status);
    session_write_victory(view->session, &view->status);
    buffer_format(view->out, "1-0 {%s}\n", buffer_string(&view->status));
    view->ended = true;
    // A finished game takes no clicks, so the board is set again for the sake of its buttons.
    view->redraw_at_ping = view->pictures;
}

void sync_redraw(struct xboard_sync *view) {
    if (!view->live) {
        return;
    }
    // After a game's end XBoard sends no ping, and takes the passes at once.
    const bool was_ended = view->ended;
    if (!view->session->won || game_length(view->session->game) == 0) {
        buffer_clear(&view->status);
    }
    const struct board_fen old = view->screen;
    // Each puzzle comes by `setup`, unless that would make XBoard load all our pictures again.
    const bool another =
        !view->pictures && !position_equal(&view->start, &view->session->game->start);
    if (lay_out(view) || another) {
        // XBoard heeds `setup` only at the start of a game, and an empty board of the old size
        // starts one.
        buffer_add(view->out, "setboard ");
        for (int rank = old.ranks; rank > 0; rank--) {
            buffer_format(view->out, "%d%s", old.files, rank > 1 ? "/" : " w - - 0 1\n");
        }
        send_setup(view);
    } else {
        send_fen(view, "setboard ");
    }
    if (was_ended) {
        send_passes(view);
    }
    tell_rules(view);
    tell_targets(view);
    sync_refresh(view);
}

void sync_won(struct xboard_sync *view) {
    if (!view->pictures) {
        sync_redraw(view);
    }
    claim_win(view);
    sync_refresh(view);
}

void sync_moved(struct xboard_sync *view, const struct position *before, struct move move) {
    view->draws = 0;
    buffer_clear(&view->status);
    if (view->session->won) {
        claim_win(view);
        sync_refresh(view);
        return;
    }
    buffer_add(view->out, "move @@@@\n");
    if (board_fen_follows(&view->screen, before, move)) {
        sync_refresh(view);
    } else {
        sync_redraw(view);
    }
}

void sync_retracted(struct xboard_sync *view, bool taken_back) {
    buffer_clear(&view->status);
    if (taken_back && game_length(view->session->game) >= view->base) {
        sync_refresh(view);
    } else {
        sync_redraw(view);
    }
}

void sync_ended(struct xboard_sync *view, const char *score) {
    if (strcmp(score, "*") == 0) {
        view->passes_at_ping = true;
        return;
    }
    if (strcmp(score, "1/2-1/2") == 0 && view->draws < DRAWS_MAX) {
        if (!view->refereed && !view->pictures) {
            session_tell(
                view->session,
                "XBoard is testing legality, so a black pawn stands by to prevent a stalemate. "
                "You can turn that off under Options, General.");
        }
        view->refereed = true;
        view->draws++;
    }
    if (view->live && !view->ended) {
        view->ended = true;
        view->redraw_at_ping = true;
    }
}

void sync_pinged(struct xboard_sync *view) {
    if (view->redraw_at_ping) {
        sync_redraw(view);
    } else if (view->passes_at_ping && view->live) {
        send_passes(view);
        send_dots(view, SQUARE_NONE, false);
        send_usual_status(view);
    }
    view->passes_at_ping = false;
}

void sync_lifted(struct xboard_sync *view, square_id square) {
    const struct position *position = &view->session->game->position;
    const bool holds = square != SQUARE_NONE && squares_has(position->board.pieces, square);
    send_dots(view, holds ? square : SQUARE_NONE, true);
    if (!holds) {
        return;
    }
    // Say what cannot be seen: how a fairy piece captures, and how often a piece still may.
    const struct piece_type *piece = variant_piece(position->variant, position->board.cell[square]);
    const bool counted = squares_has(position->captures_left.squares, square);
    const bool fairy = !figure_piece_is_orthodox(piece);
    if (!counted && !fairy) {
        send_usual_status(view);
        return;
    }
    struct buffer *line = &view->scratch;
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
    send_status(view, buffer_string(line));
}
