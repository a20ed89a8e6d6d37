// What the engine sends to XBoard, and when.
#include "engine/view.h"

#include "formats/drawing/sample.h"
#include "formats/unicode.h"

#include <stdlib.h>

// XBoard copies lines into buffers of 512 bytes.
enum { MESSAGE_MAX = 440, MESSAGE_WIDTH = 60, STATUS_MAX = 160 };

enum { DRAWS_MAX = 2 };        // Beyond these it is our passes that XBoard objects to.
enum { NEED_OF_HIDDEN = 256 }; // More than any count can be off by.

void view_close(struct view *view) {
    text_free(&view->format);
    text_free(&view->status);
    text_free(&view->scratch);
}

// Appends at most about `most` bytes, without control characters. If `folded`, XBoard is to expand
// escapes, and lines are broken.
static void add_words(struct text *out, const char *words, size_t most, bool folded) {
    const size_t end = out->length + most;
    size_t column = 0;
    for (uint32_t character = 0; (character = unicode_next(&words)) != 0; column++) {
        if (out->length > end) {
            text_add(out, "...");
            return;
        }
        const bool blank = character <= ' ' || (character >= 0x7F && character <= 0x9F);
        if (!*words && blank) {
            return;
        }
        if (folded &&
            (character == '\n' || (blank && column + strcspn(words, " \n") > MESSAGE_WIDTH))) {
            text_add(out, "\\n");
            column = 0;
        } else if (folded && character == '\\') {
            text_add(out, "\\\\");
        } else {
            unicode_add(out, blank ? ' ' : character);
        }
    }
}

static void pop_up(struct view *view, const char *command, const char *message) {
    const char *line_end = strchr(message, '\n');
    const bool folded =
        strlen(message) > MESSAGE_WIDTH + 1 || (line_end && line_end[1]) || *message == '\\';
    text_format(view->out, "%s %s", command, folded ? "\\\\" : "");
    add_words(view->out, message, MESSAGE_MAX, folded);
    text_add_char(view->out, '\n');
}

void view_error(struct view *view, const char *message) {
    pop_up(view, "tellusererror", message);
}

// XBoard shows a line of thinking above the board, and that is the only text of ours that it keeps
// in view. It takes a line for an error or a result if certain phrases stand anywhere in it, so
// no-break spaces join the words, and a word joiner splits "Draw" and "draw".
static void send_status(struct view *view, const char *status) {
    if (!view->posting) {
        return;
    }
    struct text line = {0};
    add_words(&line, status, STATUS_MAX, false);
    text_add(view->out, "0 0 0 0 ");
    for (const char *at = text_string(&line); *at; at++) {
        if (*at == ' ') {
            text_add(view->out, "\u00A0");
        } else {
            text_add_char(view->out, *at);
        }
        if (char_lower(*at) == 'd' && words_after(at + 1, "raw")) {
            text_add(view->out, "\u2060");
        }
    }
    text_add_char(view->out, '\n');
    text_free(&line);
}

// Each target as "g8 2/1", its count before its number: first those that the board cannot show,
// and then those that are furthest from met.
static void write_counts(const struct view *view, bool only_hidden, struct text *out) {
    const struct position *position = &view->player->game->position;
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
        text_format(out, "%s%s %d/%d", separator, square_name(next), net[next],
                    position->targets.value[next]);
        separator = "  ";
        squares_remove(&unsaid, next);
    }
}

static void send_usual_status(struct view *view) {
    struct text *line = &view->scratch;
    text_clear(line);
    if (view->status.length > 0) {
        text_add(line, text_string(&view->status));
    } else if (game_length(view->player->game) == 0) {
        player_write_heading(view->player, true, line);
        write_counts(view, true, line);
    } else {
        player_write_standing(view->player, line);
        write_counts(view, false, line);
    }
    send_status(view, text_string(line));
}

// Without a lifted piece, nothing is sent unless there is a dot.
static void send_dots(struct view *view, square_id lifted, bool always) {
    text_clear(&view->scratch);
    if (screen_write_dots(&view->screen, view->player, lifted, &view->scratch) || always) {
        text_format(view->out, "highlight %s\n", text_string(&view->scratch));
    }
}

void view_repaint(struct view *view) {
    if (view->live) {
        send_dots(view, SQUARE_NONE, true);
    }
}

void view_refresh(struct view *view) {
    if (view->redraw_at_ping) {
        return; // All will be shown with the new board.
    }
    if (view->live) {
        send_dots(view, SQUARE_NONE, false);
        send_usual_status(view);
    }
    struct text *news = &view->player->news;
    if (news->length > 0) {
        pop_up(view, "telluser", text_string(news));
        text_clear(news);
    }
}

static void send_fen(struct view *view, const char *command) {
    text_add(view->out, command);
    screen_write_fen(&view->screen, &view->player->game->position, view->out);
    text_add_char(view->out, '\n');
    if (view->refereed) {
        screen_write_free_moves(&view->screen, view->out);
    }
}

// Returns whether the letters or the size differ from what XBoard has.
static bool lay_out(struct view *view) {
    screen_lay_out(&view->screen, &view->look, &view->player->game->position, view->pictures,
                   view->refereed);
    text_clear(&view->scratch);
    screen_write_format(&view->screen, &view->scratch);
    const bool differs = strcmp(text_string(&view->scratch), text_string(&view->format)) != 0;
    text_clear(&view->format);
    text_add(&view->format, text_string(&view->scratch));
    view->start = view->player->game->start;
    view->base = game_length(view->player->game);
    view->ended = false;
    view->redraw_at_ping = false;
    return differs;
}

static void send_setup(struct view *view) {
    text_format(view->out, "setup %s", text_string(&view->format));
    send_fen(view, " ");
}

// Without our pictures a target is a bare dot, so its number has to be told.
static void tell_targets(struct view *view) {
    struct player *player = view->player;
    const struct square_numbers *targets = &player->game->position.targets;
    if (view->pictures || !squares_any(targets->squares) || game_length(player->game) > 0) {
        return;
    }
    text_add(&player->news, "To see the targets on the board, start with 'rexsolus play'. Here "
                            "they are dots, and a dark dot marks a black piece. Targets:");
    for (struct squares rest = targets->squares; squares_any(rest);) {
        const square_id square = squares_pop(&rest);
        text_format(&player->news, " %s=%d", square_name(square), targets->value[square]);
    }
    text_add_char(&player->news, '\n');
}

// A newcomer to a pack is told the rules, unless its author has something to say.
static void tell_rules(struct view *view) {
    struct player *player = view->player;
    const uint64_t variant = player->game->position.variant->fingerprint;
    if (view->pictures && view->explained != variant && player->progress.count == 0 &&
        player->news.length == 0) {
        player_write_rules(player, &player->news);
    }
    view->explained = variant;
}

void view_open(struct view *view) {
    view->live = true;
    view->passes_at_ping = false;
    text_clear(&view->status);
    lay_out(view);
    send_setup(view);
    tell_rules(view);
    tell_targets(view);
    // XBoard shows no status line before a game's first move, unless we have set the board.
    view->redraw_at_ping = view->pictures;
    view_refresh(view);
}

static void send_passes(struct view *view) {
    if (view->base > 0 && !view->ended && view->draws < DRAWS_MAX) {
        text_add(view->out, "move @@@@\nmove @@@@\n");
    }
}

static void claim_win(struct view *view) {
    text_clear(&view->status);
    player_write_victory(view->player, &view->status);
    text_format(view->out, "1-0 {%s}\n", text_string(&view->status));
    view->ended = true;
    // A finished game takes no clicks, so the board is set again for the sake of its buttons.
    view->redraw_at_ping = view->pictures;
}

void view_redraw(struct view *view) {
    if (!view->live) {
        return;
    }
    // After a game's end XBoard sends no ping, and takes the passes at once.
    const bool was_ended = view->ended;
    if (!view->player->won || game_length(view->player->game) == 0) {
        text_clear(&view->status);
    }
    const struct screen old = view->screen;
    // Each puzzle comes by `setup`, unless that would make XBoard load all our pictures again.
    const bool another =
        !view->pictures && !position_equal(&view->start, &view->player->game->start);
    if (lay_out(view) || another) {
        // XBoard heeds `setup` only at the start of a game, and an empty board of the old size
        // starts one.
        text_add(view->out, "setboard ");
        for (int rank = old.ranks; rank > 0; rank--) {
            text_format(view->out, "%d%s", old.files, rank > 1 ? "/" : " w - - 0 1\n");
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
    view_refresh(view);
}

void view_won(struct view *view) {
    if (!view->pictures) {
        view_redraw(view);
    }
    claim_win(view);
    view_refresh(view);
}

void view_moved(struct view *view, const struct position *before, struct move move) {
    view->draws = 0;
    text_clear(&view->status);
    if (view->player->won) {
        claim_win(view);
        view_refresh(view);
        return;
    }
    text_add(view->out, "move @@@@\n");
    if (screen_follows(&view->screen, before, move)) {
        view_refresh(view);
    } else {
        view_redraw(view);
    }
}

void view_retracted(struct view *view, bool taken_back) {
    text_clear(&view->status);
    if (taken_back && game_length(view->player->game) >= view->base) {
        view_refresh(view);
    } else {
        view_redraw(view);
    }
}

void view_ended(struct view *view, const char *score) {
    if (strcmp(score, "*") == 0) {
        view->passes_at_ping = true;
        return;
    }
    if (strcmp(score, "1/2-1/2") == 0 && view->draws < DRAWS_MAX) {
        if (!view->refereed && !view->pictures) {
            player_tell(
                view->player,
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

void view_pinged(struct view *view) {
    if (view->redraw_at_ping) {
        view_redraw(view);
    } else if (view->passes_at_ping && view->live) {
        send_passes(view);
        send_dots(view, SQUARE_NONE, false);
        send_usual_status(view);
    }
    view->passes_at_ping = false;
}

void view_lifted(struct view *view, square_id square) {
    const struct position *position = &view->player->game->position;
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
    struct text *line = &view->scratch;
    text_clear(line);
    text_add(line, piece->name);
    if (counted) {
        const int left = (int)position->captures_left.value[square];
        text_format(line, ", %d capture%s left", left, left == 1 ? "" : "s");
    }
    if (fairy) {
        text_add(line, ": ");
        sample_describe(piece, line);
    }
    send_status(view, text_string(line));
}
