// CECP: each command is parsed here, done by the player or the coach, and shown by the view.
#include "engine/xboard/cecp.h"

#include "config.h"
#include "engine/options.h"
#include "engine/play/hints.h"
#include "engine/xboard/cecp_options.h"
#include "puzzles/base/utf8.h"

#include <stdlib.h>

enum { REPAINTS = 25 };
static const double REPAINT_SECONDS = 0.08;

static void obey(void *front, struct command_line *line);
static enum urgency urgency(void *front, const char *word);

static const char *const BUTTON_NAMES[BUTTON_COUNT] = {
    "Previous", "Restart", "Take back", "Hint", "Solution", "Next",
};

static bool do_protover(struct cecp *cecp, char **rest) {
    (void)rest;
    buffer_add(cecp->out,
               "feature myname=\"Rexsolus " REXSOLUS_VERSION "\" usermove=1 setboard=1 "
               "ping=1 highlight=1 sigint=0 sigterm=0 colors=0 time=0 draw=0 analyze=0\n");
    cecp_announce_variants(cecp);
    for (size_t i = 0; i < BUTTON_COUNT; i++) {
        buffer_format(cecp->out, "feature option=\"%s -button\"\n", BUTTON_NAMES[i]);
    }
    buffer_add(cecp->out, "feature option=\"Rules -button\"\n");
    cecp_announce_options(cecp);
    buffer_format(cecp->out, "feature option=\"Pictures -check %d\" done=1\n", cecp->view.pictures);
    return true;
}

static bool do_ping(struct cecp *cecp, char **rest) {
    buffer_add(cecp->out, "pong ");
    escape_add_printable(cecp->out, io_word(rest));
    buffer_add_char(cecp->out, '\n');
    if (!cecp->thinking) {
        sync_pinged(&cecp->view);
    }
    return true;
}

static bool do_new(struct cecp *cecp, char **rest) {
    (void)rest;
    cecp->view.live = false;
    cecp->view.redraw_at_ping = false;
    if (cecp->entered && !(cecp->session.won && session_next_unsolved(&cecp->session))) {
        session_restart(&cecp->session);
    }
    return true;
}

static bool do_variant(struct cecp *cecp, char **rest) {
    return cecp_open_variant(cecp, io_word(rest));
}

// Makes sure of a board, for a client that names no variant or sends no ping.
static bool need_board(struct cecp *cecp) {
    if (!cecp_enter(cecp)) {
        return false;
    }
    if (!cecp->view.live) {
        sync_open(&cecp->view);
    }
    if (cecp->view.redraw_at_ping) {
        sync_redraw(&cecp->view);
    }
    return true;
}

static bool ask_coach(struct cecp *cecp, enum button button) {
    const struct background_task listener = {.urgency = urgency, .obey = obey, .front = cecp};
    cecp->thinking = true;
    const bool changed = button == BUTTON_HINT
                             ? hints_hint(&cecp->session, &listener, cecp->io)
                             : hints_solution(&cecp->session, &listener, cecp->io);
    cecp->thinking = false;
    return changed;
}

// Returns whether the board has changed.
static bool act(struct cecp *cecp, enum button button) {
    struct session *session = &cecp->session;
    switch (button) {
    case BUTTON_PREVIOUS:
        return session_previous(session);
    case BUTTON_RESTART:
        return session_restart(session);
    case BUTTON_TAKE_BACK:
        return session_take_back(session);
    case BUTTON_NEXT:
        return session_next(session);
    case BUTTON_HINT:
    case BUTTON_SOLUTION:
    case BUTTON_COUNT:
        break;
    }
    return ask_coach(cecp, button);
}

// A button on the board is a piece to XBoard, and only setting the board makes it let go.
static bool press(struct cecp *cecp, enum button button, bool on_board) {
    if (!need_board(cecp)) {
        return false;
    }
    const size_t wins = cecp->session.wins;
    const bool changed = act(cecp, button);
    if (cecp->session.wins > wins) {
        sync_won(&cecp->view);
    } else if (changed || on_board) {
        sync_redraw(&cecp->view);
    } else {
        sync_refresh(&cecp->view);
    }
    return true;
}

static bool do_hint(struct cecp *cecp, char **rest) {
    (void)rest;
    return press(cecp, BUTTON_HINT, false);
}

static bool do_rules(struct cecp *cecp, char **rest) {
    (void)rest;
    if (!need_board(cecp)) {
        return false;
    }
    session_write_rules(&cecp->session, &cecp->session.news);
    sync_refresh(&cecp->view);
    return true;
}

static bool do_option(struct cecp *cecp, char **rest) {
    char *name = *rest;
    char *equals = strchr(name, '=');
    const char *value = equals ? equals + 1 : "";
    if (equals) {
        *equals = '\0';
    }
    for (enum button button = 0; button < BUTTON_COUNT; button++) {
        if (words_equal(name, BUTTON_NAMES[button])) {
            return press(cecp, button, false);
        }
    }
    if (words_equal(name, "Rules")) {
        return do_rules(cecp, rest);
    }
    if (!words_equal(name, "Pictures")) {
        return cecp_set_option(cecp, name, value);
    }
    if (!options_read_flag(value, &cecp->view.pictures, &cecp->error)) {
        return false;
    }
    sync_redraw(&cecp->view);
    return true;
}

// Reads a square of the puzzle's board. Returns what follows, or NULL.
static const char *read_square(const struct cecp *cecp, const char *text, square_id *square) {
    struct spot spot;
    text = board_fen_read_spot(&cecp->view.screen, text, &spot);
    if (!text || !board_holds(&cecp->game->position.board, spot.file, spot.rank)) {
        return NULL;
    }
    *square = square_at(spot.file, spot.rank);
    return text;
}

static bool do_lift(struct cecp *cecp, char **rest) {
    if (!need_board(cecp)) {
        return false;
    }
    struct spot spot;
    if (board_fen_read_spot(&cecp->view.screen, *rest, &spot)) {
        const enum button button = board_fen_button_at(&cecp->view.screen, spot);
        if (button < BUTTON_COUNT) {
            cecp->repaints = REPAINTS;
            return press(cecp, button, true);
        }
    }
    cecp->repaints = 0;
    square_id square = SQUARE_NONE;
    read_square(cecp, *rest, &square);
    sync_lifted(&cecp->view, square);
    return true;
}

static bool do_post(struct cecp *cecp, char **rest) {
    (void)rest;
    cecp->view.posting = true;
    return true;
}

static bool do_nopost(struct cecp *cecp, char **rest) {
    (void)rest;
    cecp->view.posting = false;
    return true;
}

static bool do_usermove(struct cecp *cecp, char **rest) {
    if (!need_board(cecp)) {
        return false;
    }
    const char *word = io_word(rest);
    const struct position before = cecp->game->position;
    struct move move;
    const char *end = read_square(cecp, word, &move.from);
    end = end ? read_square(cecp, end, &move.to) : NULL;
    // A letter may follow, for what XBoard takes to be a promotion.
    if (end && !end[char_is_letter(*end)] && session_move(&cecp->session, move, &cecp->error)) {
        sync_moved(&cecp->view, &before, move);
        return true;
    }
    // No reason is given, since XBoard keeps the move if the line holds any of many words.
    buffer_add(cecp->out, "Illegal move: ");
    escape_add_printable(cecp->out, word);
    buffer_add_char(cecp->out, '\n');
    sync_refresh(&cecp->view);
    return true;
}

static bool do_remove(struct cecp *cecp, char **rest) {
    (void)rest;
    if (!need_board(cecp)) {
        return false;
    }
    sync_retracted(&cecp->view, session_take_back(&cecp->session));
    return true;
}

// Edit Game takes back a ply at a time, and a pass is one.
static bool do_undo(struct cecp *cecp, char **rest) {
    (void)rest;
    if (!need_board(cecp)) {
        return false;
    }
    cecp->pass_undone = !cecp->pass_undone && !cecp->view.ended;
    if (!cecp->pass_undone && game_length(cecp->game) > 0) {
        session_take_back(&cecp->session);
        sync_redraw(&cecp->view);
    }
    return true;
}

// Only the player moves, so setting the board gives the move back.
static bool do_go(struct cecp *cecp, char **rest) {
    (void)rest;
    if (cecp->view.live) {
        sync_redraw(&cecp->view);
    }
    return true;
}

static bool do_setboard(struct cecp *cecp, char **rest) {
    struct game *game = cecp->game;
    if (!need_board(cecp)) {
        return false;
    }
    struct position start;
    char *moves = game_read_fen(game, *rest, game->position.variant, &start, &cecp->error);
    const bool set = moves && game_set_up(game, &start, moves + strlen(moves), &cecp->error);
    if (set) {
        session_begin(&cecp->session);
    }
    sync_redraw(&cecp->view);
    return set;
}

static bool do_result(struct cecp *cecp, char **rest) {
    sync_ended(&cecp->view, io_word(rest));
    return true;
}

static bool do_quit(struct cecp *cecp, char **rest) {
    (void)rest;
    cecp->quitting = true;
    return true;
}

static const struct cecp_command {
    const char *name;
    bool (*run)(struct cecp *cecp, char **rest);
    enum urgency urgency; // While the coach thinks.
} COMMANDS[] = {
    {"lift", do_lift, URGENCY_STOP_SOON},
    {"usermove", do_usermove, URGENCY_STOP_SOON},
    {"ping", do_ping, URGENCY_ANSWER},
    {"remove", do_remove, URGENCY_STOP_SOON},
    {"undo", do_undo, URGENCY_STOP_SOON},
    {"hint", do_hint, URGENCY_NONE},
    {"bk", do_rules, URGENCY_NONE},
    {"new", do_new, URGENCY_STOP_SOON},
    {"variant", do_variant, URGENCY_STOP_SOON},
    {"option", do_option, URGENCY_STOP_SOON},
    {"setboard", do_setboard, URGENCY_STOP_SOON},
    {"post", do_post, URGENCY_ANSWER},
    {"nopost", do_nopost, URGENCY_ANSWER},
    {"go", do_go, URGENCY_NONE},
    {"result", do_result, URGENCY_NONE},
    {"protover", do_protover, URGENCY_NONE},
    {"?", NULL, URGENCY_STOP},
    {"quit", do_quit, URGENCY_STOP_SOON},
};

// These concern clocks and opponents, which a puzzle lacks.
static const char *const IGNORED[] = {
    "xboard", "accepted", "rejected", "random", "level", "st",    "sd",        "nps",
    "time",   "otim",     "hard",     "easy",   "hover", "put",   "force",     "name",
    "rating", "computer", "ics",      "draw",   "white", "black", "playother", "cores",
    "memory", "egtpath",  "pause",    "resume", ".",     "",
};

static const struct cecp_command *find_command(const char *word) {
    for (size_t i = 0; i < LENGTH(COMMANDS); i++) {
        if (strcmp(word, COMMANDS[i].name) == 0) {
            return &COMMANDS[i];
        }
    }
    return NULL;
}

static bool is_ignored(const char *word) {
    for (size_t i = 0; i < LENGTH(IGNORED); i++) {
        if (strcmp(word, IGNORED[i]) == 0) {
            return true;
        }
    }
    return false;
}

static enum urgency urgency(void *front, const char *word) {
    (void)front;
    const struct cecp_command *command = find_command(word);
    if (command) {
        return command->urgency;
    }
    return is_ignored(word) ? URGENCY_ANSWER : URGENCY_NONE;
}

static void obey(void *front, struct command_line *line) {
    struct cecp *cecp = front;
    if (line->flaw) {
        buffer_format(cecp->out, "Error (%s): ...\n", line->flaw);
        return;
    }
    char *rest = line->text;
    char *word = io_word(&rest);
    const struct cecp_command *command = find_command(word);
    bool done = true;
    if (command) {
        cecp->pass_undone &= command->run == do_undo;
        done = !command->run || command->run(cecp, &rest);
    } else if (*word && char_is_digit(word[1]) && !cecp->thinking) {
        done = do_usermove(cecp, &word); // From a client that refused the feature.
    } else if (!is_ignored(word)) {
        buffer_add(cecp->out, "Error (unknown command): ");
        escape_add_printable(cecp->out, word);
        buffer_add_char(cecp->out, '\n');
    }
    if (!done) {
        sync_error(&cecp->view, cecp->error.message);
    }
}

// XBoard leaves a button's square blank if the mouse moves while it is down, and does not
// say when it is let go. So the board is painted again for a while, as long as all is quiet.
static void repaint_while_idle(struct cecp *cecp) {
    struct engine_io *io = cecp->io;
    while (cecp->repaints > 0 && !cecp->quitting && !io->input_ended && !io->broken) {
        char word[CHANNEL_WORD_SIZE];
        size_t ahead = 0;
        if (io_peek(io, &ahead, word)) {
            return;
        }
        const size_t waiting = io->input.length - io->taken;
        io_wait(io, REPAINT_SECONDS, true);
        if (io->input.length - io->taken == waiting) {
            sync_repaint(&cecp->view);
            cecp->repaints--;
        }
    }
}

bool cecp_run(const struct startup *startup, struct game *game, struct engine_io *io) {
    struct cecp *cecp = calloc(1, sizeof *cecp);
    if (!cecp) {
        return false;
    }
    cecp->startup = startup;
    cecp->game = game;
    cecp->io = io;
    cecp->out = &io->out;

    cecp->session.game = game;
    cecp->view.session = &cecp->session;
    cecp->view.out = cecp->out;
    cecp->view.pictures = startup->pictures;
    piece_slots_choose(&cecp->view.slots, game);
    if (*startup->fault.message) {
        session_tell(&cecp->session, "Error: %s.", startup->fault.message);
    }
    struct command_line line;
    while (!cecp->quitting && io_line(io, &line)) {
        obey(cecp, &line);
        repaint_while_idle(cecp);
    }
    sync_close(&cecp->view);
    session_close(&cecp->session);
    buffer_free(&cecp->variant);
    free(cecp);
    return true;
}
