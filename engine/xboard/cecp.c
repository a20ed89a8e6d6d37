// Parses CECP commands. The session carries them out, and sync.c shows the result in XBoard.
#include "engine/xboard/cecp.h"

#include "config.h"
#include "engine/options.h"
#include "engine/play/hints.h"
#include "engine/xboard/analysis.h"
#include "engine/xboard/cecp_options.h"
#include "formats/escape.h"

enum { REPAINTS = 25 };
static const double REPAINT_SECONDS = 0.08;

static void run_line(void *context, struct command_line *line);
static enum urgency urgency(void *context, const char *word);

static const char *const BUTTON_NAMES[BUTTON_COUNT] = {
    "Previous", "Restart", "Take back", "Hint", "Solution", "Next",
};

// Sends a line that ends with a word from the client's command.
static void send_word(struct cecp *cecp, const char *prefix, const char *word) {
    buffer_add(cecp->out, prefix);
    escape_add_printable(cecp->out, word);
    buffer_add_char(cecp->out, '\n');
}

static bool do_protover(struct cecp *cecp) {
    buffer_add(cecp->out,
               "feature myname=\"Rexsolus " REXSOLUS_VERSION "\" usermove=1 setboard=1 "
               "ping=1 highlight=1 sigint=0 sigterm=0 colors=0 time=0 draw=0 analyze=1\n");
    cecp_announce_variants(cecp);
    for (size_t i = 0; i < BUTTON_COUNT; i++) {
        buffer_format(cecp->out, "feature option=\"%s -button\"\n", BUTTON_NAMES[i]);
    }
    buffer_add(cecp->out, "feature option=\"Rules -button\"\n");
    cecp_announce_options(cecp);
    buffer_format(cecp->out, "feature option=\"Pictures -check %d\" done=1\n",
                  cecp->window.pictures);
    return true;
}

// Only XBoard and WinBoard know this feature.
static bool do_accepted(struct cecp *cecp) {
    cecp->window.is_xboard |= strcmp(io_next_word(&cecp->arguments), "highlight") == 0;
    return true;
}

static void forget_analysis(struct cecp *cecp) {
    cecp->analysed = false;
    buffer_clear(&cecp->window.analysis);
}

static bool do_ping(struct cecp *cecp) {
    send_word(cecp, "pong ", io_next_word(&cecp->arguments));
    cecp->pinged_while_thinking = cecp->thinking;
    if (!cecp->thinking) {
        sync_pinged(&cecp->window);
    }
    return true;
}

static bool do_new(struct cecp *cecp) {
    cecp->analysing &= !cecp->window.is_xboard;
    cecp->window.forced = cecp->analysing;
    *cecp->refusal.message = '\0';
    cecp->window.has_board = false;
    cecp->window.redraw_at_ping = false;
    const bool turned =
        cecp->pack_started && cecp->session.won && session_next_unsolved(&cecp->session);
    if (!turned && cecp->game->start.variant) {
        session_restart(&cecp->session);
    }
    return true;
}

static bool do_variant(struct cecp *cecp) {
    return cecp_open_variant(cecp, io_next_word(&cecp->arguments));
}

// Makes sure of a board, for a client that names no variant or sends no ping.
static bool ensure_board(struct cecp *cecp) {
    const bool own_position_only = cecp->game->start.variant && !cecp->game->pack.name;
    if (!own_position_only && !cecp_start_pack(cecp)) {
        return false;
    }
    if (!cecp->window.has_board) {
        sync_open(&cecp->window);
    }
    if (cecp->window.redraw_at_ping) {
        sync_redraw(&cecp->window);
    }
    return true;
}

static bool give_help(struct cecp *cecp, enum button button) {
    const struct command_handler handler = {urgency, run_line, cecp};
    cecp->thinking = true;
    const bool changed = button == BUTTON_HINT
                             ? hints_give_next(&cecp->session, &handler, cecp->io)
                             : hints_show_solution(&cecp->session, &handler, cecp->io);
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
    return give_help(cecp, button);
}

// A button on the board is a piece to XBoard, and only setting the board makes it let go.
static bool press(struct cecp *cecp, enum button button, bool on_board) {
    if (!ensure_board(cecp)) {
        return false;
    }
    if (*cecp->refusal.message && (button == BUTTON_HINT || button == BUTTON_SOLUTION)) {
        cecp->error = cecp->refusal; // The client shows a board that the engine does not have.
        return false;
    }
    forget_analysis(cecp);
    if (cecp->window.is_xboard && (button == BUTTON_PREVIOUS || button == BUTTON_NEXT)) {
        cecp->analysing = false; // It would give the next puzzle away.
    }
    const size_t wins = cecp->session.wins;
    const bool changed = act(cecp, button);
    if (changed) {
        *cecp->refusal.message = '\0';
    }
    if (cecp->session.wins > wins) {
        sync_won(&cecp->window);
    } else if (changed || on_board) {
        sync_redraw(&cecp->window);
    } else {
        sync_refresh(&cecp->window);
    }
    return true;
}

static bool do_hint(struct cecp *cecp) {
    return press(cecp, BUTTON_HINT, false);
}

static bool do_rules(struct cecp *cecp) {
    if (!ensure_board(cecp)) {
        return false;
    }
    session_write_rules(&cecp->session, &cecp->session.messages);
    sync_refresh(&cecp->window);
    return true;
}

static bool do_option(struct cecp *cecp) {
    char *name = cecp->arguments;
    char *equals = strchr(name, '=');
    const char *value = equals ? equals + 1 : "";
    if (equals) {
        *equals = '\0';
    }
    for (enum button button = 0; button < BUTTON_COUNT; button++) {
        if (ascii_equal(name, BUTTON_NAMES[button])) {
            return press(cecp, button, false);
        }
    }
    if (ascii_equal(name, "Rules")) {
        return do_rules(cecp);
    }
    if (!ascii_equal(name, "Pictures")) {
        return cecp_set_option(cecp, name, value);
    }
    if (!options_read_flag(value, &cecp->window.pictures, &cecp->error)) {
        return false;
    }
    sync_redraw(&cecp->window);
    return true;
}

// Reads a square of the puzzle's board. Returns what follows, or NULL.
static const char *read_square(const struct cecp *cecp, const char *text, square_id *square) {
    struct xboard_square place;
    text = board_fen_read_square(&cecp->window.layout, text, &place);
    if (!text || !board_holds(&cecp->game->position.board, place.file, place.rank)) {
        return NULL;
    }
    *square = square_at(place.file, place.rank);
    return text;
}

static bool do_lift(struct cecp *cecp) {
    struct xboard_square place;
    if (board_fen_read_square(&cecp->window.layout, cecp->arguments, &place)) {
        const enum button button = board_fen_button_at(&cecp->window.layout, place);
        if (button < BUTTON_COUNT) {
            cecp->repaints = REPAINTS;
            return press(cecp, button, true);
        }
    }
    cecp->repaints = 0;
    square_id square = SQUARE_NONE;
    read_square(cecp, cecp->arguments, &square);
    sync_lifted(&cecp->window, square);
    return true;
}

static bool do_post(struct cecp *cecp) {
    cecp->window.posting = true;
    return true;
}

static bool do_nopost(struct cecp *cecp) {
    cecp->window.posting = false;
    return true;
}

static bool do_usermove(struct cecp *cecp) {
    const char *word = io_next_word(&cecp->arguments);
    if (cecp->window.forced && strcmp(word, "@@@@") == 0) {
        cecp->window.unpassed = 0;
        return true;
    }
    const struct position before = cecp->game->position;
    struct move move;
    const char *end = read_square(cecp, word, &move.from);
    end = end ? read_square(cecp, end, &move.to) : NULL;
    // A letter may follow, for what XBoard takes to be a promotion.
    if (end && !end[char_is_letter(*end)] && !(cecp->window.forced && *cecp->refusal.message) &&
        session_move(&cecp->session, move, &cecp->error)) {
        sync_moved(&cecp->window, &before, move);
        return true;
    }
    // No reason is given, since XBoard keeps the move if the line holds any of many words.
    send_word(cecp, "Illegal move: ", word);
    sync_refresh(&cecp->window);
    return true;
}

static bool do_remove(struct cecp *cecp) {
    sync_retracted(&cecp->window, session_take_back(&cecp->session));
    return true;
}

// Edit Game takes back a ply at a time, and a pass is one.
static bool do_undo(struct cecp *cecp) {
    if (cecp->window.unpassed == 0 && !cecp->window.ended) {
        cecp->window.unpassed = 1;
    } else if (game_move_count(cecp->game) > 0) {
        const size_t unpassed = cecp->window.unpassed;
        session_take_back(&cecp->session);
        sync_redraw(&cecp->window);
        cecp->window.unpassed = unpassed > 0 ? unpassed - 1 : 0;
    }
    return true;
}

// XBoard sends `force` after every result, even of a game that our own board has replaced, and then
// plays on without a `go`.
static bool do_force(struct cecp *cecp) {
    cecp->window.forced |= !cecp->after_result;
    return true;
}

static bool do_playother(struct cecp *cecp) {
    cecp->window.forced = false;
    return true;
}

static bool do_analyze(struct cecp *cecp) {
    cecp->analysing = true;
    cecp->window.forced = true;
    return true;
}

// XBoard also sends this when we set its board. The player has not asked for that, so the analysis
// goes on beside the game.
static bool do_exit(struct cecp *cecp) {
    cecp->analysing &= !cecp->window.forced;
    return true;
}

// XBoard wants the engine to move, but only the player does. Setting the board returns the turn.
static bool do_go(struct cecp *cecp) {
    cecp->analysing &= !cecp->window.forced;
    cecp->window.forced = false;
    if (cecp->window.has_board) {
        sync_redraw(&cecp->window);
    }
    return true;
}

static bool do_setboard(struct cecp *cecp) {
    struct game *game = cecp->game;
    struct position start;
    const struct variant *packless = cecp_variant_without_pack(cecp);
    if (!packless && !ensure_board(cecp)) {
        return false;
    }
    // A client that has named no variant plays chess, as Scid does.
    game->parks_kings = cecp->variant.length == 0 && !cecp->window.is_xboard;
    char *moves = game_read_fen(game, cecp->arguments, packless ? packless : game->position.variant,
                                &start, &cecp->error);
    const bool set = moves && game_set_up(game, &start, moves + strlen(moves), &cecp->error);
    if (set) {
        session_begin(&cecp->session);
    }
    // XBoard is sent the last position again, but another client goes on showing its own.
    cecp->refusal = set || cecp->window.is_xboard ? (struct error){0} : cecp->error;
    sync_redraw(&cecp->window);
    return set;
}

static bool do_result(struct cecp *cecp) {
    sync_ended(&cecp->window, io_next_word(&cecp->arguments));
    return true;
}

static bool do_quit(struct cecp *cecp) {
    cecp->quitting = true;
    return true;
}

static const struct cecp_command {
    const char *name;
    bool (*run)(struct cecp *cecp);
    enum urgency urgency; // If it arrives during the search for a hint.
    bool needs_board;
} COMMANDS[] = {
    {"lift", do_lift, URGENCY_STOP_SOON, true},
    {"usermove", do_usermove, URGENCY_STOP_SOON, true},
    {"ping", do_ping, URGENCY_ANSWER, false},
    {"remove", do_remove, URGENCY_STOP_SOON, true},
    {"undo", do_undo, URGENCY_STOP_SOON, true},
    {"hint", do_hint, URGENCY_NONE, false},
    {"bk", do_rules, URGENCY_NONE, false},
    {"new", do_new, URGENCY_STOP_SOON, false},
    {"variant", do_variant, URGENCY_STOP_SOON, false},
    {"option", do_option, URGENCY_STOP_SOON, false},
    {"setboard", do_setboard, URGENCY_STOP_SOON, false},
    {"post", do_post, URGENCY_ANSWER, false},
    {"nopost", do_nopost, URGENCY_ANSWER, false},
    {"go", do_go, URGENCY_NONE, false},
    {"force", do_force, URGENCY_ANSWER, false},
    {"playother", do_playother, URGENCY_ANSWER, false},
    {"analyze", do_analyze, URGENCY_NONE, true},
    {"exit", do_exit, URGENCY_STOP_SOON, false},
    {"accepted", do_accepted, URGENCY_ANSWER, false},
    {"result", do_result, URGENCY_NONE, false},
    {"protover", do_protover, URGENCY_NONE, false},
    {"?", NULL, URGENCY_STOP, false},
    {"quit", do_quit, URGENCY_STOP_SOON, false},
};

// These concern clocks and opponents, which a puzzle lacks.
static const char *const IGNORED[] = {
    "xboard", "rejected", "random", "level",  "st",      "sd",     "nps",      "time", "otim",
    "hard",   "easy",     "hover",  "put",    "name",    "rating", "computer", "ics",  "draw",
    "white",  "black",    "cores",  "memory", "egtpath", "pause",  "resume",   ".",    "",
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

static enum urgency urgency(void *context, const char *word) {
    (void)context;
    const struct cecp_command *command = find_command(word);
    if (command) {
        return command->urgency;
    }
    return is_ignored(word) ? URGENCY_ANSWER : URGENCY_NONE;
}

// No command waits for the end of an analysis.
static enum urgency urgency_in_analysis(void *context, const char *word) {
    const enum urgency usual = urgency(context, word);
    return usual == URGENCY_NONE ? URGENCY_STOP_SOON : usual;
}

static void run_line(void *context, struct command_line *line) {
    struct cecp *cecp = context;
    if (line->refusal) {
        buffer_format(cecp->out, "Error (%s): ...\n", line->refusal);
        return;
    }
    cecp->arguments = line->text;
    char *word = io_next_word(&cecp->arguments);
    const struct cecp_command *command = find_command(word);
    bool done = true;
    if (command) {
        if (command->urgency != URGENCY_ANSWER && command->run != do_lift) {
            forget_analysis(cecp);
        }
        done =
            (!command->needs_board || ensure_board(cecp)) && (!command->run || command->run(cecp));
        cecp->after_result = command->run == do_result;
    } else if (*word && char_is_digit(word[1]) && !cecp->thinking) {
        cecp->arguments = word; // A bare move, from a client that refused the feature `usermove`.
        forget_analysis(cecp);
        done = ensure_board(cecp) && do_usermove(cecp);
    } else if (!is_ignored(word)) {
        send_word(cecp, "Error (unknown command): ", word);
    }
    if (!done) {
        sync_error(&cecp->window, cecp->error.message);
    }
}

static void analyse(struct cecp *cecp) {
    struct xboard_sync *window = &cecp->window;
    if (!cecp->analysing || cecp->analysed || cecp->quitting || !cecp->game->start.variant) {
        return;
    }
    cecp->analysed = true;
    if (*cecp->refusal.message) {
        analysis_refuse(window, cecp->refusal.message);
    } else {
        cecp->thinking = true;
        cecp->pinged_while_thinking = false;
        cecp->analysed = analysis_run(
            window, &(struct command_handler){urgency_in_analysis, run_line, cecp}, cecp->io);
        cecp->thinking = false;
        if (cecp->pinged_while_thinking) {
            sync_pinged(window);
        }
    }
    if (window->is_xboard && window->has_board) {
        sync_refresh(window);
    } else {
        buffer_add(cecp->out, buffer_string(&window->analysis));
    }
}

// XBoard leaves a button's square blank if the mouse moves while it is down, and does not
// say when it is let go. So the board is painted again for a while, as long as no command arrives.
static void repaint_while_idle(struct cecp *cecp) {
    struct engine_io *io = cecp->io;
    while (cecp->repaints > 0 && !cecp->quitting && !io->input_ended && !io->broken) {
        char word[IO_WORD_SIZE];
        size_t ahead = 0;
        if (io_peek_word(io, &ahead, word)) {
            return;
        }
        const size_t waiting = io->input.length - io->taken;
        io_wait(io, REPAINT_SECONDS, true);
        if (io->input.length - io->taken == waiting) {
            sync_repaint(&cecp->window);
            cecp->repaints--;
        }
    }
}

void cecp_run(const struct startup *startup, struct game *game, struct engine_io *io) {
    struct cecp cecp = {
        .startup = startup,
        .game = game,
        .io = io,
        .out = &io->out,
        .session.game = game,
        .window = {.session = &cecp.session,
                   .out = &io->out,
                   .pictures = startup->pictures,
                   .engine_output = startup->engine_output,
                   .is_xboard = startup->pictures},
    };
    piece_slots_choose(&cecp.window.slots, game);
    if (*startup->first_error.message) {
        session_tell(&cecp.session, "Error: %s.", startup->first_error.message);
    }
    struct command_line line;
    while (!cecp.quitting && io_read_line(io, &line)) {
        run_line(&cecp, &line);
        analyse(&cecp);
        repaint_while_idle(&cecp);
    }
    sync_close(&cecp.window);
    session_close(&cecp.session);
    buffer_free(&cecp.variant);
}
