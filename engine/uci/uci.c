// Parses UCI commands and dispatches them through one table.
#include "engine/uci/uci.h"

#include "config.h"
#include "engine/background.h"
#include "engine/bench.h"
#include "engine/options.h"
#include "engine/uci/count_query.h"
#include "engine/uci/hints_query.h"
#include "engine/uci/json_queries.h"
#include "formats/chess/gui.h"
#include "formats/drawing/terminal.h"
#include "formats/escape.h"
#include "formats/fen/format.h"
#include "puzzles/base/spelling.h"

#include <inttypes.h>

static const double HINT_SECONDS = 5;

static enum urgency urgency(void *context, const char *word);

static void send_info(struct uci *uci, const char *severity, const char *message) {
    buffer_format(uci->out, "info string %s: ", severity);
    escape_add_printable(uci->out, message);
    buffer_add_char(uci->out, '\n');
}

static void describe_option(struct uci *uci, const struct engine_option *option) {
    struct buffer *out = uci->out;
    buffer_format(out, "option name %s type ", option->name);
    const char *text = option->text ? option->text(uci->game) : "";
    switch (option->type) {
    case OPTION_VARIANT:
        buffer_format(out, "combo default %s", text);
        options_list_variants(uci->game, " var ", " var ", out);
        for (size_t i = 0; i < CHESS_GUI_ALIAS_COUNT; i++) {
            if (!variant_set_find(&uci->game->variants, CHESS_GUI_ALIASES[i], NULL)) {
                buffer_format(out, " var %s", CHESS_GUI_ALIASES[i]);
            }
        }
        break;
    case OPTION_FILE:
        buffer_add(out, "string default ");
        escape_add_printable(out, *text ? text : "<empty>");
        break;
    case OPTION_NUMBER:
        buffer_format(out, "spin default %" PRId64 " min 1 max %" PRId64, option->number(uci->game),
                      option->max);
        break;
    case OPTION_GOAL:
        buffer_format(out, "combo default %s var perfect var valid", text);
        break;
    }
    buffer_add_char(out, '\n');
}

static bool do_uci(struct uci *uci) {
    buffer_add(uci->out, "id name Rexsolus " REXSOLUS_VERSION "\nid author The Rexsolus project\n");
    for (size_t i = 0; i < OPTION_COUNT; i++) {
        describe_option(uci, &OPTIONS[i]);
    }
    buffer_add(uci->out, "uciok\n");
    return true;
}

static bool do_isready(struct uci *uci) {
    buffer_add(uci->out, "readyok\n");
    return true;
}

static bool do_quit(struct uci *uci) {
    uci->quitting = true;
    return true;
}

// Skips unknown tokens, as UCI asks. Returns the first word that is one of the keywords, or is a
// move, or else an empty one.
static const char *next_keyword(char **words, const char *keywords) {
    for (;;) {
        const char *word = io_next_word(words);
        struct move move;
        if (!*word || ascii_is_among(word, strlen(word), keywords) || move_read(word, &move)) {
            return word;
        }
    }
}

static bool do_setoption(struct uci *uci) {
    const bool named = ascii_equal(next_keyword(&uci->arguments, "name"), "name");
    const char *name = io_next_word(&uci->arguments);
    if (!named || (*uci->arguments && !ascii_equal(io_next_word(&uci->arguments), "value"))) {
        return error_set(&uci->error, "cannot read this; write setoption name NAME value VALUE");
    }
    const struct engine_option *option = options_find(name, &uci->error);
    if (!option || !options_set(uci->game, option, uci->arguments, &uci->error)) {
        return false;
    }
    if (strcmp(option->name, "Puzzle") == 0 || strcmp(option->name, "Pack") == 0) {
        *uci->refusal.message = '\0'; // The client has asked for another position.
    }
    if (option->type == OPTION_FILE && uci->game->pack.error_count > 0) {
        send_info(uci, "error", uci->game->pack.first_error.message);
    }
    return true;
}

static bool set_position(struct uci *uci) {
    struct game *game = uci->game;
    struct error *error = &uci->error;
    const char *how = next_keyword(&uci->arguments, "fen startpos");
    struct position start;
    char *moves = uci->arguments;
    if (strcmp(how, "fen") == 0) {
        moves = game_read_fen(game, uci->arguments, NULL, &start, error);
        if (!moves) {
            return false;
        }
    } else if (strcmp(how, "startpos") == 0) {
        if (!game_ensure_pack(game, error)) {
            return false;
        }
        start = game->pack.puzzle.position;
        game->parked_kings = (struct squares){{0}};
    } else {
        return error_set(error, "cannot read this; write position startpos or position fen FEN");
    }
    const char *word = next_keyword(&moves, "moves");
    if (*word && strcmp(word, "moves") != 0) {
        return error_set(error, "'%.40s' follows the position; put 'moves' before moves", word);
    }
    return game_set_up(game, &start, moves, error);
}

static bool do_position(struct uci *uci) {
    if (!set_position(uci)) {
        uci->refusal = uci->error;
        return false;
    }
    *uci->refusal.message = '\0';
    return true;
}

static void search(struct uci *uci, void (*on_done)(void *context)) {
    const struct background_task task = {go_work, on_done, &uci->go, &uci->game->stop,
                                         uci->go.endless};
    background_run(&task, &(struct command_handler){urgency, uci_run_line, uci}, uci->io);
}

static bool do_go(struct uci *uci) {
    const bool counts = ascii_after(uci->arguments, "perft") != NULL;
    if (!go_read(&uci->go, uci->game, uci->arguments, uci->out, &uci->error)) {
        // Whoever sent it is waiting for a best move.
        send_info(uci, "error", uci->error.message);
        buffer_add(uci->out, counts ? "" : "bestmove (none)\n");
        return true;
    }
    uci->go.lines_wanted = uci->game->line_count;
    // A GUI hides the error, and would show the answer for the position before.
    uci->go.refused = *uci->refusal.message && uci->go.perft == 0;
    if (uci->go.refused) {
        buffer_add(uci->out, "info string no move, as the position was refused: ");
        escape_add_printable(uci->out, uci->refusal.message);
        buffer_add_char(uci->out, '\n');
    }
    search(uci, go_report);
    if (uci->go.perft == 0) {
        go_report_best_move(&uci->go);
    }
    return true;
}

static bool do_hint(struct uci *uci) {
    if (*uci->arguments) {
        return error_set(&uci->error, "'hint' takes no argument; send the bare word");
    }
    if (!go_read(&uci->go, uci->game, uci->arguments, uci->out, &uci->error)) {
        return false;
    }
    uci->game->search.limits.seconds = HINT_SECONDS;
    search(uci, NULL);
    go_report_hint(&uci->go);
    return true;
}

// Reads the limit of a query that searches. Without one, it gets a few seconds.
static bool read_query_limit(struct uci *uci, const char *name) {
    struct search_limits *limits = &uci->game->search.limits;
    if (!go_read(&uci->go, uci->game, uci->arguments, uci->out, &uci->error)) {
        return false;
    }
    if (uci->go.endless || uci->go.restricted || uci->go.perft > 0) {
        return error_set(&uci->error, "'%s' takes only a limit; write movetime MS or nodes N",
                         name);
    }
    if (limits->seconds == 0 && limits->nodes == 0) {
        limits->seconds = HINT_SECONDS;
    }
    return true;
}

static void run_query(struct uci *uci, void (*work)(void *context), void *context) {
    const struct background_task task = {
        .work = work, .context = context, .stop = &uci->game->stop};
    background_run(&task, &(struct command_handler){urgency, uci_run_line, uci}, uci->io);
}

static bool do_hints(struct uci *uci) {
    if (!read_query_limit(uci, "hints")) {
        return false;
    }
    struct hints_query asked = {.game = uci->game};
    run_query(uci, hints_query_work, &asked);
    hints_query_report(&asked, uci->out);
    return true;
}

static bool do_count(struct uci *uci) {
    int64_t most = INT64_MAX;
    const bool capped = *uci->arguments && !char_is_letter(*uci->arguments);
    if (capped && !ascii_number(io_next_word(&uci->arguments), 1, INT64_MAX, &most)) {
        return error_set(&uci->error, "cannot count up to that; give a whole number from 1");
    }
    if (!read_query_limit(uci, "count")) {
        return false;
    }
    struct count_query asked = {.go = &uci->go, .limit = (uint64_t)most};
    run_query(uci, count_query_work, &asked);
    count_query_report(&asked, uci->out);
    return true;
}

static bool do_define(struct uci *uci) {
    return game_define_variant(uci->game, uci->arguments, &uci->error);
}

static bool do_bench(struct uci *uci) {
    return bench_run(uci->game, uci->out, &uci->error);
}

static bool do_draw(struct uci *uci) {
    if (!game_ensure_position(uci->game, &uci->error)) {
        return false;
    }
    const struct position *position = &uci->game->position;
    buffer_add_char(uci->out, '\n');
    terminal_draw(position,
                  &(struct terminal_style){.threats = squares_any(position->targets.squares)},
                  uci->out);
    buffer_add(uci->out, "\nFen: ");
    fen_write_line(&(struct puzzle){.position = *position}, uci->out);
    buffer_format(uci->out, "\nStatus: %s\n", status_name(game_status(uci->game)));
    return true;
}

static const struct uci_command {
    const char *name;
    bool (*run)(struct uci *uci); // With neither this nor a query, there is nothing to do.
    query *query;
    enum urgency in_finite_search;
    enum urgency in_endless_search;
} COMMANDS[] = {
    {"position", do_position, NULL, URGENCY_NONE, URGENCY_ANSWER},
    {"captures", NULL, query_captures, URGENCY_NONE, URGENCY_ANSWER},
    {"threats", NULL, query_threats, URGENCY_NONE, URGENCY_ANSWER},
    {"legal", NULL, query_legal, URGENCY_NONE, URGENCY_ANSWER},
    {"status", NULL, query_status, URGENCY_NONE, URGENCY_ANSWER},
    {"fen", NULL, query_fen, URGENCY_NONE, URGENCY_ANSWER},
    {"state", NULL, query_state, URGENCY_NONE, URGENCY_ANSWER},
    {"rules", NULL, query_rules, URGENCY_NONE, URGENCY_ANSWER},
    {"d", do_draw, NULL, URGENCY_NONE, URGENCY_ANSWER},
    {"go", do_go, NULL, URGENCY_NONE, URGENCY_STOP_SOON},
    {"hint", do_hint, NULL, URGENCY_NONE, URGENCY_STOP_SOON},
    {"hints", do_hints, NULL, URGENCY_NONE, URGENCY_STOP_SOON},
    {"count", do_count, NULL, URGENCY_NONE, URGENCY_STOP_SOON},
    {"define", do_define, NULL, URGENCY_NONE, URGENCY_STOP_SOON},
    {"bench", do_bench, NULL, URGENCY_NONE, URGENCY_STOP_SOON},
    {"setoption", do_setoption, NULL, URGENCY_NONE, URGENCY_STOP_SOON},
    {"uci", do_uci, NULL, URGENCY_NONE, URGENCY_ANSWER},
    {"isready", do_isready, NULL, URGENCY_ANSWER, URGENCY_ANSWER},
    {"ucinewgame", NULL, NULL, URGENCY_ANSWER, URGENCY_ANSWER},
    {"debug", NULL, NULL, URGENCY_ANSWER, URGENCY_ANSWER},
    {"register", NULL, NULL, URGENCY_ANSWER, URGENCY_ANSWER},
    {"ponderhit", NULL, NULL, URGENCY_ANSWER, URGENCY_STOP_SOON},
    {"stop", NULL, NULL, URGENCY_STOP, URGENCY_STOP},
    {"quit", do_quit, NULL, URGENCY_STOP_SOON, URGENCY_STOP},
};

static const struct uci_command *find_command(const char *word) {
    for (size_t i = 0; i < LENGTH(COMMANDS); i++) {
        if (*word == *COMMANDS[i].name && strcmp(word, COMMANDS[i].name) == 0) {
            return &COMMANDS[i];
        }
    }
    return NULL;
}

static enum urgency urgency(void *context, const char *word) {
    const struct uci *uci = context;
    const struct uci_command *command = find_command(word);
    if (!command) {
        return *word == '#' ? URGENCY_ANSWER : URGENCY_SKIP_WORD;
    }
    return uci->go.endless ? command->in_endless_search : command->in_finite_search;
}

// The command that a word may be a slip for, or NULL.
static const char *nearest_command(const char *word) {
    struct spelling spelling = {.wrong = word};
    for (size_t i = 0; i < LENGTH(COMMANDS); i++) {
        spelling_offer(&spelling, COMMANDS[i].name);
    }
    return spelling.best;
}

static bool unknown_command(struct uci *uci, const char *word) {
    const char *nearest = nearest_command(word);
    if (!nearest) {
        return error_set(&uci->error, "unknown command '%.40s'; see rexsolus-protocol(7)", word);
    }
    error_set(&uci->error, "unknown command '%.40s'; did you mean '%s'?", word, nearest);
    if (strcmp(nearest, "position") == 0) {
        uci->refusal = uci->error;
    }
    return false;
}

static bool run_known(struct uci *uci, const struct uci_command *command) {
    if (!command->query) {
        return !command->run || command->run(uci);
    }
    return game_ensure_position(uci->game, &uci->error) &&
           command->query(&uci->game->position, uci->arguments, uci->out, &uci->error);
}

static bool run_command(struct uci *uci) {
    const char *word = io_next_word(&uci->arguments);
    const struct uci_command *command = find_command(word);
    if (command || !*word || *word == '#') {
        return !command || run_known(uci, command);
    }
    // UCI asks that unknown tokens be skipped. If the rest makes no sense, as in "positon fen ...",
    // the first of them is the fault. It is copied, since a search reads further lines.
    char unknown[2 * IO_WORD_SIZE];
    snprintf(unknown, sizeof unknown, "%s", word);
    while (!command && *word && *word != '#') {
        word = io_next_word(&uci->arguments);
        command = find_command(word);
    }
    if (command && run_known(uci, command)) {
        return true;
    }
    return (!command || nearest_command(unknown)) && unknown_command(uci, unknown);
}

void uci_run_line(void *context, struct command_line *line) {
    struct uci *uci = context;
    uci->arguments = line->text;
    if (line->refusal) {
        error_set(&uci->refusal, "%s", line->refusal); // It may have been a position.
        send_info(uci, "error", line->refusal);
    } else if (!run_command(uci)) {
        send_info(uci, "error", uci->error.message);
    }
}

void uci_run(const struct startup *startup, struct game *game, struct engine_io *io) {
    struct uci uci = {.game = game, .io = io, .out = &io->out};
    if (*startup->first_error.message) {
        send_info(&uci, "error", startup->first_error.message);
    }
    struct command_line line;
    while (!uci.quitting && io_read_line(io, &line)) {
        uci_run_line(&uci, &line);
    }
    go_free(&uci.go);
}
