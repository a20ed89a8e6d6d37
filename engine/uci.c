// UCI: each command is parsed here and done elsewhere.
#include "engine/uci.h"

#include "config.h"
#include "engine/bench.h"
#include "engine/go.h"
#include "engine/job.h"
#include "engine/options.h"
#include "engine/queries.h"
#include "formats/drawing/terminal.h"
#include "formats/fen.h"
#include "formats/unicode.h"

#include <inttypes.h>
#include <stdlib.h>

static const double HINT_SECONDS = 5;

struct uci {
    struct game *game;
    struct channel *channel;
    struct text *out;
    struct problem problem; // Why the last command failed.
    bool quitting;
    struct go go;
};

static void obey(void *front, struct command_line *line);
static enum urgency urgency(void *front, const char *word);

static void say(struct uci *uci, const char *severity, const char *message) {
    text_format(uci->out, "info string %s: ", severity);
    unicode_add_printable(uci->out, message);
    text_add_char(uci->out, '\n');
}

static void describe_option(struct uci *uci, const struct engine_option *option) {
    struct text *out = uci->out;
    text_format(out, "option name %s type ", option->name);
    const char *text = option->text ? option->text(uci->game) : "";
    switch (option->type) {
    case OPTION_VARIANT:
        text_format(out, "combo default %s", text);
        options_list_variants(uci->game, " var ", " var ", out);
        break;
    case OPTION_FILE:
        text_add(out, "string default ");
        unicode_add_printable(out, *text ? text : "<empty>");
        break;
    case OPTION_NUMBER:
        text_format(out, "spin default %" PRId64 " min 1 max %" PRId64, option->number(uci->game),
                    option->most);
        break;
    case OPTION_GOAL:
        text_format(out, "combo default %s var perfect var valid", text);
        break;
    }
    text_add_char(out, '\n');
}

static bool do_uci(struct uci *uci, char **rest) {
    (void)rest;
    text_add(uci->out, "id name Rexsolus " REXSOLUS_VERSION "\nid author The Rexsolus project\n");
    for (size_t i = 0; i < OPTION_COUNT; i++) {
        describe_option(uci, &OPTIONS[i]);
    }
    text_add(uci->out, "uciok\n");
    return true;
}

static bool do_isready(struct uci *uci, char **rest) {
    (void)rest;
    text_add(uci->out, "readyok\n");
    return true;
}

static bool do_nothing(struct uci *uci, char **rest) {
    (void)uci;
    (void)rest;
    return true;
}

static bool do_quit(struct uci *uci, char **rest) {
    (void)rest;
    uci->quitting = true;
    return true;
}

static bool do_setoption(struct uci *uci, char **rest) {
    const bool named = words_equal(channel_word(rest), "name");
    const char *name = channel_word(rest);
    if (!named || (**rest && !words_equal(channel_word(rest), "value"))) {
        return problem_set(&uci->problem,
                           "cannot read this; write setoption name NAME value VALUE");
    }
    const struct engine_option *option = options_find(name, &uci->problem);
    if (!option || !options_set(uci->game, option, *rest, &uci->problem)) {
        return false;
    }
    if (option->type == OPTION_FILE && uci->game->pack.faults > 0) {
        say(uci, "error", uci->game->pack.fault.message);
    }
    return true;
}

static bool do_position(struct uci *uci, char **rest) {
    struct game *game = uci->game;
    struct problem *problem = &uci->problem;
    const char *how = channel_word(rest);
    struct position start;
    char *moves = *rest;
    if (strcmp(how, "fen") == 0) {
        moves = game_read_fen(game, *rest, NULL, &start, problem);
        if (!moves) {
            return false;
        }
    } else if (strcmp(how, "startpos") == 0) {
        if (!game_need_pack(game, problem)) {
            return false;
        }
        start = game->pack.puzzle.position;
    } else {
        return problem_set(problem,
                           "cannot read this; write position startpos or position fen FEN");
    }
    const char *word = channel_word(&moves);
    if (*word && strcmp(word, "moves") != 0) {
        return problem_set(problem, "'%.40s' follows the position; put 'moves' before moves", word);
    }
    return game_set_up(game, &start, moves, problem);
}

static void search(struct uci *uci, void (*on_done)(void *task)) {
    const struct job job = {
        .work = go_work,
        .task = &uci->go,
        .stop = &uci->game->stop,
        .endless = uci->go.endless,
        .urgency = urgency,
        .obey = obey,
        .on_done = on_done,
        .front = uci,
    };
    job_run(&job, uci->channel);
}

static bool do_go(struct uci *uci, char **rest) {
    const bool counts = words_after(*rest, "perft") != NULL;
    if (!go_read(&uci->go, uci->game, *rest, uci->out, &uci->problem)) {
        // Whoever sent it is waiting for a best move.
        say(uci, "error", uci->problem.message);
        text_add(uci->out, counts ? "" : "bestmove (none)\n");
        return true;
    }
    search(uci, go_report);
    if (uci->go.perft == 0) {
        go_report_best_move(&uci->go);
    }
    return true;
}

static bool do_hint(struct uci *uci, char **rest) {
    if (**rest) {
        return problem_set(&uci->problem, "'hint' takes no argument; send the bare word");
    }
    if (!go_read(&uci->go, uci->game, *rest, uci->out, &uci->problem)) {
        return false;
    }
    uci->game->search.limits.seconds = HINT_SECONDS;
    search(uci, NULL);
    go_report_hint(&uci->go);
    return true;
}

static bool do_bench(struct uci *uci, char **rest) {
    (void)rest;
    return bench_run(uci->game, uci->out, &uci->problem);
}

static bool do_draw(struct uci *uci, char **rest) {
    (void)rest;
    if (!game_need_position(uci->game, &uci->problem)) {
        return false;
    }
    const struct position *position = &uci->game->position;
    text_add_char(uci->out, '\n');
    terminal_draw(position,
                  &(struct terminal_style){.threats = squares_any(position->targets.squares)},
                  uci->out);
    text_add(uci->out, "\nFen: ");
    fen_write_line(&(struct puzzle){.position = *position}, uci->out);
    text_format(uci->out, "\nStatus: %s\n", status_name(game_status(uci->game)));
    return true;
}

static const struct uci_command {
    const char *name;
    bool (*run)(struct uci *uci, char **rest);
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
    {"d", do_draw, NULL, URGENCY_NONE, URGENCY_ANSWER},
    {"go", do_go, NULL, URGENCY_NONE, URGENCY_STOP_SOON},
    {"hint", do_hint, NULL, URGENCY_NONE, URGENCY_STOP_SOON},
    {"bench", do_bench, NULL, URGENCY_NONE, URGENCY_STOP_SOON},
    {"setoption", do_setoption, NULL, URGENCY_NONE, URGENCY_STOP_SOON},
    {"uci", do_uci, NULL, URGENCY_NONE, URGENCY_ANSWER},
    {"isready", do_isready, NULL, URGENCY_ANSWER, URGENCY_ANSWER},
    {"ucinewgame", do_nothing, NULL, URGENCY_ANSWER, URGENCY_ANSWER},
    {"debug", do_nothing, NULL, URGENCY_ANSWER, URGENCY_ANSWER},
    {"register", do_nothing, NULL, URGENCY_ANSWER, URGENCY_ANSWER},
    {"ponderhit", do_nothing, NULL, URGENCY_ANSWER, URGENCY_STOP_SOON},
    {"stop", do_nothing, NULL, URGENCY_STOP, URGENCY_STOP},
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

static enum urgency urgency(void *front, const char *word) {
    const struct uci *uci = front;
    const struct uci_command *command = find_command(word);
    if (!command) {
        return URGENCY_ANSWER;
    }
    return uci->go.endless ? command->in_endless_search : command->in_finite_search;
}

static bool unknown_command(const char *word, struct problem *problem) {
    struct spelling spelling = {.wrong = word};
    for (size_t i = 0; i < LENGTH(COMMANDS); i++) {
        spelling_offer(&spelling, COMMANDS[i].name);
    }
    if (spelling.best) {
        return problem_set(problem, "unknown command '%.40s'; did you mean '%s'?", word,
                           spelling.best);
    }
    return problem_set(problem, "unknown command '%.40s'; see rexsolus-protocol(7)", word);
}

static bool run_command(struct uci *uci, char *rest) {
    const char *word = channel_word(&rest);
    const struct uci_command *command = find_command(word);
    if (!command) {
        return !*word || *word == '#' || unknown_command(word, &uci->problem);
    }
    if (command->run) {
        return command->run(uci, &rest);
    }
    return game_need_position(uci->game, &uci->problem) &&
           command->query(&uci->game->position, rest, uci->out, &uci->problem);
}

static void obey(void *front, struct command_line *line) {
    struct uci *uci = front;
    if (line->flaw) {
        say(uci, "error", line->flaw);
    } else if (!run_command(uci, line->text)) {
        say(uci, "error", uci->problem.message);
    }
}

bool uci_run(const struct launch *launch, struct game *game, struct channel *channel) {
    struct uci *uci = calloc(1, sizeof *uci);
    if (!uci) {
        return false;
    }
    uci->game = game;
    uci->channel = channel;
    uci->out = &channel->out;
    if (*launch->fault.message) {
        say(uci, "error", launch->fault.message);
    }
    struct command_line line;
    while (!uci->quitting && channel_line(channel, &line)) {
        obey(uci, &line);
    }
    free(uci);
    return true;
}
