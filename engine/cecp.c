// CECP: each command is parsed here, done by the player or the coach, and shown by the view.
#include "engine/cecp.h"

#include "config.h"
#include "engine/coach.h"
#include "engine/options.h"
#include "engine/view.h"
#include "formats/catalog.h"
#include "formats/unicode.h"

#include <inttypes.h>
#include <stdlib.h>

enum { OPTION_TEXT_MAX = 300 };

struct cecp {
    const struct launch *launch;
    struct game *game;
    struct channel *channel;
    struct text *out;
    struct player player;
    struct view view;
    struct problem problem; // Why the last command failed.

    bool entered;        // The player is in the game's pack.
    bool pack_is_fresh;  // Chosen since XBoard last named a variant.
    struct text variant; // As XBoard last named it.

    bool pass_undone; // Of the two plies that make up a move.
    bool thinking;
    bool quitting;
};

static void obey(void *front, struct command_line *line);
static enum urgency urgency(void *front, const char *word);

static const char *const BUTTON_NAMES[BUTTON_COUNT] = {
    "Previous", "Restart", "Take back", "Hint", "Solution", "Next",
};

// The first pack is entered late, so that XBoard's own settings come first.
static bool enter(struct cecp *cecp) {
    const struct launch *launch = cecp->launch;
    cecp->entered = cecp->entered || player_enter_pack(&cecp->player, launch->progress,
                                                       !launch->puzzle_chosen, &cecp->problem);
    return cecp->entered;
}

// Leaves the pack for the one that the game now has. Without one, play goes back to Solitaire.
static bool change_pack(struct cecp *cecp) {
    static const struct launch PLAIN = {0};
    cecp->launch = &PLAIN;
    if (cecp->entered) {
        text_clear(&cecp->player.news); // It is about the old pack.
    }
    cecp->entered = false;
    if (enter(cecp)) {
        return true;
    }
    const struct problem why = cecp->problem;
    if (game_set_variant(cecp->game, GAME_DEFAULT_VARIANT, &cecp->problem)) {
        enter(cecp);
    }
    cecp->problem = why;
    return false;
}

// XBoard's settings dialog cannot hold a quote, and has little room.
static void add_option_text(const char *text, struct text *out) {
    if (strlen(text) < OPTION_TEXT_MAX && !strchr(text, '"')) {
        unicode_add_printable(out, text);
    }
}

static void announce_option(struct cecp *cecp, const struct engine_option *option) {
    struct text *out = cecp->out;
    if (option->type == OPTION_VARIANT) {
        return; // XBoard has a menu for it.
    }
    text_format(out, "feature option=\"%s ", option->name);
    if (option->type == OPTION_FILE) {
        text_add(out, "-file ");
        add_option_text(option->text(cecp->game), out);
    } else if (option->type == OPTION_NUMBER) {
        text_format(out, "-spin %" PRId64 " 1 %" PRId64, option->number(cecp->game), option->most);
    } else {
        const bool valid = cecp->game->search.goal == GOAL_VALID;
        text_add(out, valid ? "-combo perfect /// *valid" : "-combo *perfect /// valid");
    }
    text_add(out, "\"\n");
}

static void announce_variants(struct cecp *cecp) {
    text_add(cecp->out, "feature variants=\"");
    options_list_variants(cecp->game, "", ",", cecp->out);
    text_add(cecp->out, "\"\n");
}

static bool do_protover(struct cecp *cecp, char **rest) {
    (void)rest;
    text_add(cecp->out, "feature myname=\"Rexsolus " REXSOLUS_VERSION "\" usermove=1 setboard=1 "
                        "ping=1 highlight=1 sigint=0 sigterm=0 colors=0 time=0 draw=0 analyze=0\n");
    announce_variants(cecp);
    for (size_t i = 0; i < BUTTON_COUNT; i++) {
        text_format(cecp->out, "feature option=\"%s -button\"\n", BUTTON_NAMES[i]);
    }
    text_add(cecp->out, "feature option=\"Rules -button\"\n");
    for (size_t i = 0; i < OPTION_COUNT; i++) {
        announce_option(cecp, &OPTIONS[i]);
    }
    text_format(cecp->out, "feature option=\"Pictures -check %d\" done=1\n", cecp->view.pictures);
    return true;
}

static bool do_ping(struct cecp *cecp, char **rest) {
    text_add(cecp->out, "pong ");
    unicode_add_printable(cecp->out, channel_word(rest));
    text_add_char(cecp->out, '\n');
    if (!cecp->thinking) {
        view_pinged(&cecp->view);
    }
    return true;
}

static bool do_new(struct cecp *cecp, char **rest) {
    (void)rest;
    cecp->view.live = false;
    cecp->view.redraw_at_ping = false;
    if (cecp->entered && !(cecp->player.won && player_next_unsolved(&cecp->player))) {
        player_restart(&cecp->player);
    }
    return true;
}

// XBoard repeats its variant before every game. Only a change of it asks for another pack.
static bool choose_variant(struct cecp *cecp, const char *name) {
    struct game *game = cecp->game;
    const bool first = cecp->variant.length == 0;
    const bool changed = first ? !game->pack_chosen && !game->variant_chosen
                               : !words_equal(name, text_string(&cecp->variant));
    const bool keeps_pack = cecp->pack_is_fresh && game->pack_chosen;
    cecp->pack_is_fresh = false;
    text_clear(&cecp->variant);
    text_add(&cecp->variant, name);
    const struct variant *variant = variant_set_find(&game->variants, name, &cecp->problem);
    if (!variant) {
        return false;
    }
    const bool in_play = game->pack.name && game->pack.puzzle.position.variant == variant;
    if (keeps_pack || in_play || !changed) {
        return true;
    }
    if (!catalog_pack(variant->name)) {
        return problem_set(
            &cecp->problem,
            "no puzzles come with the variant '%s'; choose a Pack in Engine #1 Settings",
            variant->name);
    }
    return game_set_pack(game, "", &cecp->problem) &&
           game_set_variant(game, name, &cecp->problem) && change_pack(cecp);
}

static bool do_variant(struct cecp *cecp, char **rest) {
    const bool chosen = choose_variant(cecp, channel_word(rest));
    const struct problem why = cecp->problem;
    const bool entered = enter(cecp) || change_pack(cecp);
    if (cecp->entered) {
        if (!chosen || !entered) {
            player_tell(&cecp->player, "Error: %s.", chosen ? cecp->problem.message : why.message);
        }
        view_open(&cecp->view);
    }
    return cecp->entered;
}

// Makes sure of a board, for a client that names no variant or sends no ping.
static bool need_board(struct cecp *cecp) {
    if (!enter(cecp)) {
        return false;
    }
    if (!cecp->view.live) {
        view_open(&cecp->view);
    }
    if (cecp->view.redraw_at_ping) {
        view_redraw(&cecp->view);
    }
    return true;
}

static bool ask_coach(struct cecp *cecp, enum button button) {
    const struct job listener = {.urgency = urgency, .obey = obey, .front = cecp};
    cecp->thinking = true;
    const bool changed = button == BUTTON_HINT
                             ? coach_hint(&cecp->player, &listener, cecp->channel)
                             : coach_solution(&cecp->player, &listener, cecp->channel);
    cecp->thinking = false;
    return changed;
}

// Returns whether the board has changed.
static bool act(struct cecp *cecp, enum button button) {
    struct player *player = &cecp->player;
    switch (button) {
    case BUTTON_PREVIOUS:
        return player_previous(player);
    case BUTTON_RESTART:
        return player_restart(player);
    case BUTTON_TAKE_BACK:
        return player_take_back(player);
    case BUTTON_NEXT:
        return player_next(player);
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
    const size_t wins = cecp->player.wins;
    const bool changed = act(cecp, button);
    if (cecp->player.wins > wins) {
        view_won(&cecp->view);
    } else if (changed || on_board) {
        view_redraw(&cecp->view);
    } else {
        view_refresh(&cecp->view);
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
    player_write_rules(&cecp->player, &cecp->player.news);
    view_refresh(&cecp->view);
    return true;
}

static bool set_shared_option(struct cecp *cecp, const char *name, const char *value) {
    struct game *game = cecp->game;
    const struct engine_option *option = options_find(name, &cecp->problem);
    if (!option || !options_set(game, option, value, &cecp->problem)) {
        return false;
    }
    bool entered = true;
    if (option->type == OPTION_NUMBER && option->sets_puzzle) {
        static const struct launch CHOSEN = {.puzzle_chosen = true};
        if (cecp->entered) {
            text_clear(&cecp->player.news);
            player_begin(&cecp->player);
        } else {
            cecp->launch = &CHOSEN;
        }
    } else if (option->sets_puzzle) {
        cecp->pack_is_fresh = true;
        announce_variants(cecp);
        entered = change_pack(cecp);
    } else if (option->type == OPTION_GOAL && cecp->view.live) {
        cecp->player.plan.known = false;
        player_judge(&cecp->player);
    } else {
        return true;
    }
    cecp->view.live &= cecp->entered;
    view_redraw(&cecp->view);
    return entered;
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
        return set_shared_option(cecp, name, value);
    }
    if (!options_read_flag(value, &cecp->view.pictures, &cecp->problem)) {
        return false;
    }
    view_redraw(&cecp->view);
    return true;
}

// Reads a square of the puzzle's board. Returns what follows, or NULL.
static const char *read_square(const struct cecp *cecp, const char *text, square_id *square) {
    struct spot spot;
    text = screen_read_spot(&cecp->view.screen, text, &spot);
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
    if (screen_read_spot(&cecp->view.screen, *rest, &spot)) {
        const enum button button = screen_button_at(&cecp->view.screen, spot);
        if (button < BUTTON_COUNT) {
            return press(cecp, button, true);
        }
    }
    square_id square = SQUARE_NONE;
    read_square(cecp, *rest, &square);
    view_lifted(&cecp->view, square);
    return true;
}

static bool do_usermove(struct cecp *cecp, char **rest) {
    if (!need_board(cecp)) {
        return false;
    }
    const char *word = channel_word(rest);
    const struct position before = cecp->game->position;
    struct move move;
    const char *end = read_square(cecp, word, &move.from);
    end = end ? read_square(cecp, end, &move.to) : NULL;
    // A letter may follow, for what XBoard takes to be a promotion.
    if (end && !end[char_is_letter(*end)] && player_move(&cecp->player, move, &cecp->problem)) {
        view_moved(&cecp->view, &before, move);
        return true;
    }
    // No reason is given, since XBoard keeps the move if the line holds any of many words.
    text_add(cecp->out, "Illegal move: ");
    unicode_add_printable(cecp->out, word);
    text_add_char(cecp->out, '\n');
    view_refresh(&cecp->view);
    return true;
}

static bool do_remove(struct cecp *cecp, char **rest) {
    (void)rest;
    if (!need_board(cecp)) {
        return false;
    }
    view_retracted(&cecp->view, player_take_back(&cecp->player));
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
        player_take_back(&cecp->player);
        view_redraw(&cecp->view);
    }
    return true;
}

// Only the player moves, so setting the board gives the move back.
static bool do_go(struct cecp *cecp, char **rest) {
    (void)rest;
    if (cecp->view.live) {
        view_redraw(&cecp->view);
    }
    return true;
}

static bool do_setboard(struct cecp *cecp, char **rest) {
    struct game *game = cecp->game;
    if (!need_board(cecp)) {
        return false;
    }
    struct position start;
    char *moves = game_read_fen(game, *rest, game->position.variant, &start, &cecp->problem);
    const bool set = moves && game_set_up(game, &start, moves + strlen(moves), &cecp->problem);
    if (set) {
        player_begin(&cecp->player);
    }
    view_redraw(&cecp->view);
    return set;
}

static bool do_result(struct cecp *cecp, char **rest) {
    view_ended(&cecp->view, channel_word(rest));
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
    {"go", do_go, URGENCY_NONE},
    {"result", do_result, URGENCY_NONE},
    {"protover", do_protover, URGENCY_NONE},
    {"?", NULL, URGENCY_STOP},
    {"quit", do_quit, URGENCY_STOP_SOON},
};

// These concern clocks, opponents and thinking, which a puzzle lacks.
static const char *const IGNORED[] = {
    "xboard",    "accepted", "rejected", "random",   "level", "st",     "sd",    "nps",
    "time",      "otim",     "post",     "nopost",   "hard",  "easy",   "hover", "put",
    "force",     "name",     "rating",   "computer", "ics",   "draw",   "white", "black",
    "playother", "cores",    "memory",   "egtpath",  "pause", "resume", ".",     "",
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
        text_format(cecp->out, "Error (%s): ...\n", line->flaw);
        return;
    }
    char *rest = line->text;
    char *word = channel_word(&rest);
    const struct cecp_command *command = find_command(word);
    bool done = true;
    if (command) {
        cecp->pass_undone &= command->run == do_undo;
        done = !command->run || command->run(cecp, &rest);
    } else if (*word && char_is_digit(word[1]) && !cecp->thinking) {
        done = do_usermove(cecp, &word); // From a client that refused the feature.
    } else if (!is_ignored(word)) {
        text_add(cecp->out, "Error (unknown command): ");
        unicode_add_printable(cecp->out, word);
        text_add_char(cecp->out, '\n');
    }
    if (!done) {
        view_error(&cecp->view, cecp->problem.message);
    }
}

bool cecp_run(const struct launch *launch, struct game *game, struct channel *channel) {
    struct cecp *cecp = calloc(1, sizeof *cecp);
    if (!cecp) {
        return false;
    }
    cecp->launch = launch;
    cecp->game = game;
    cecp->channel = channel;
    cecp->out = &channel->out;

    cecp->player.game = game;
    cecp->view.player = &cecp->player;
    cecp->view.out = cecp->out;
    cecp->view.pictures = launch->pictures;
    look_choose(&cecp->view.look, game);
    if (*launch->fault.message) {
        player_tell(&cecp->player, "Error: %s.", launch->fault.message);
    }
    struct command_line line;
    while (!cecp->quitting && channel_line(channel, &line)) {
        obey(cecp, &line);
    }
    view_close(&cecp->view);
    player_close(&cecp->player);
    text_free(&cecp->variant);
    free(cecp);
    return true;
}
