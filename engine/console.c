// Reads what a player types, and draws the board after each change.
#include "engine/console.h"

#include "engine/coach.h"
#include "engine/queries.h"
#include "formats/drawing/terminal.h"
#include "formats/unicode.h"

enum { WIDTH = 78, TYPED_SIZE = 32 };

struct console {
    struct player player;
    struct channel *channel;
    struct terminal_style style;
    uint64_t announced; // The puzzle whose heading was last printed.
    bool quitting;
};

// Appends each line of `text`, folded at spaces and safe for the terminal.
static void write_paragraphs(const char *text, struct text *out) {
    struct text word = {0};
    size_t column = 0;
    while (*text) {
        const size_t length = strcspn(text, " \n");
        text_clear(&word);
        text_add_bytes(&word, text, length);
        const size_t width = unicode_column(text, text + length) - 1;
        if (column > 0 && length > 0) {
            const bool fits = column + 1 + width <= WIDTH;
            text_add_char(out, fits ? ' ' : '\n');
            column = fits ? column + 1 : 0;
        }
        unicode_add_printable(out, text_string(&word));
        column += width;
        text += length;
        if (*text != ' ' && column > 0) {
            text_add_char(out, '\n');
            column = 0;
        }
        text += *text != '\0';
    }
    text_free(&word);
}

static void write_new_rules(struct console *console) {
    struct text rules = {0};
    player_write_new_rules(&console->player, &rules);
    write_paragraphs(text_string(&rules), &console->channel->out);
    text_free(&rules);
}

static void draw(struct console *console, struct squares marked) {
    const struct game *game = console->player.game;
    struct text *out = &console->channel->out;
    text_add_char(out, '\n');
    if (console->announced != game->pack.puzzle.number) {
        console->announced = game->pack.puzzle.number;
        struct text heading = {0};
        player_write_heading(&console->player, false, &heading);
        write_paragraphs(text_string(&heading), out);
        text_free(&heading);
        write_new_rules(console);
        text_add_char(out, '\n');
    }
    console->style.marked = marked;
    console->style.threats = !game_kind(game)->start_matters;
    terminal_draw(&game->position, &console->style, out);
    text_add(out, "\n  ");
    player_write_standing(&console->player, out);
    text_add(out, "\n\n");
}

// A terminal game reads nothing while it thinks, which is never for long.
static enum urgency urgency(void *front, const char *word) {
    (void)front;
    (void)word;
    return URGENCY_NONE;
}

static void ignore(void *front, struct command_line *line) {
    (void)front;
    (void)line;
}

static const struct job LISTENER = {.urgency = urgency, .obey = ignore};

static bool do_hint(struct console *console) {
    return coach_hint(&console->player, &LISTENER, console->channel) ||
           squares_any(console->player.marked);
}

static bool do_solution(struct console *console) {
    return coach_solution(&console->player, &LISTENER, console->channel);
}

static bool do_rules(struct console *console) {
    player_write_rules(&console->player, &console->player.news);
    return false;
}

static bool do_board(struct console *console) {
    console->announced = 0;
    return true;
}

static bool do_quit(struct console *console) {
    console->quitting = true;
    return false;
}

static bool do_help(struct console *console);

// Each returns whether to draw the board. A word may be cut short: the first that fits is taken.
static const struct console_command {
    const char *name;
    const char *help;
    bool (*run)(struct console *console);
    bool (*act)(struct player *player);
} COMMANDS[] = {
    {"hint", "a hint; each gives more away, and the last plays the move", do_hint, NULL},
    {"undo", "take back a move", NULL, player_take_back},
    {"restart", "start this puzzle again", NULL, player_restart},
    {"solution", "show a whole solution", do_solution, NULL},
    {"next", "go to the next puzzle", NULL, player_next},
    {"previous", "go to the one before", NULL, player_previous},
    {"board", "draw the board again", do_board, NULL},
    {"rules", "explain this variant", do_rules, NULL},
    {"help", "show this list", do_help, NULL},
    {"quit", "stop playing; progress is saved at each win", do_quit, NULL},
};

static bool do_help(struct console *console) {
    struct text *out = &console->channel->out;
    text_add(out, "  b3c4      move the piece on b3 to c4\n"
                  "  b3        show where that piece can go, or what threatens that square\n"
                  "  12        go to puzzle 12\n");
    for (size_t i = 0; i < LENGTH(COMMANDS); i++) {
        text_format(out, "  %-9s %s\n", COMMANDS[i].name, COMMANDS[i].help);
    }
    text_add(out, "The first letters of a word are enough.\n");
    return false;
}

static void tell_squares(struct player *player, struct squares squares) {
    while (squares_any(squares)) {
        text_format(&player->news, " %s", square_name(squares_pop(&squares)));
    }
    text_add(&player->news, ".\n");
}

static void inspect(struct console *console, square_id square) {
    struct player *player = &console->player;
    const struct position *position = &player->game->position;
    const struct kind *kind = position->variant->kind;
    const char *name = square_name(square);
    struct squares shown = query_attackers(position, square);
    if (squares_has(position->board.pieces, square)) {
        shown = kind->start_matters ? kind->legal(position, square)
                                    : position_threats_from(position, square);
        text_format(&player->news, "The %s on %s %s",
                    variant_piece(position->variant, position->board.cell[square])->name, name,
                    kind->start_matters ? "can capture" : "threatens");
    } else {
        text_format(&player->news, "%s is threatened by", name);
    }
    text_add(&player->news, squares_any(shown) ? ":" : " nothing");
    tell_squares(player, shown);
    draw(console, shown);
}

// Takes a move as people type it: "b3c4", "b3 c4", "B3-C4", "b3xc4" or "Bb3xc4".
static bool read_typed_move(const char *typed, struct move *move) {
    const char *at = square_read(typed, &move->from);
    if (!at && char_is_letter(*typed)) {
        at = square_read(typed + 1, &move->from);
    }
    at = at ? square_read(at + strspn(at, " \t-xX:,"), &move->to) : NULL;
    return at && !*at;
}

static bool go_to_puzzle(struct player *player, int64_t number, struct problem *problem) {
    if (!game_turn(player->game, (uint64_t)number, true, NULL, problem)) {
        return false;
    }
    player_begin(player);
    return true;
}

// Returns whether to draw the board.
static bool obey(struct console *console, const char *typed, struct problem *problem) {
    struct player *player = &console->player;
    if (!*typed) {
        return player->won && player_next_unsolved(player);
    }
    struct move move;
    if (read_typed_move(typed, &move)) {
        return player_move(player, move, problem);
    }
    int64_t number = 0;
    if (words_number(typed, 0, INT64_MAX, &number)) {
        return go_to_puzzle(player, number, problem);
    }
    square_id square = 0;
    if (char_is_digit(typed[1])) {
        if (query_square(&player->game->position.board, typed, &square, problem)) {
            inspect(console, square);
        }
        return false;
    }
    for (size_t i = 0; i < LENGTH(COMMANDS); i++) {
        if (words_after(COMMANDS[i].name, strcmp(typed, "?") == 0 ? "help" : typed)) {
            return COMMANDS[i].run ? COMMANDS[i].run(console) : COMMANDS[i].act(player);
        }
    }
    return problem_set(problem,
                       "'%.*s' is neither a move nor a command; type a move as b3c4, or 'help'",
                       TYPED_SIZE, typed);
}

static void prompt(struct console *console) {
    struct player *player = &console->player;
    write_paragraphs(text_string(&player->news), &console->channel->out);
    text_clear(&player->news);
    text_add(&console->channel->out, player->won ? "Press Enter for the next puzzle > " : "> ");
}

bool console_run(const struct launch *launch, struct game *game, struct channel *channel,
                 struct problem *problem) {
    struct console console = {.player.game = game, .channel = channel};
    if (channel->stream) {
        console.style = terminal_style_for(channel->stream);
    }
    console.style.indent = "  ";
    struct player *player = &console.player;
    const bool entered =
        player_enter_pack(player, launch->progress, !launch->puzzle_chosen, problem);
    if (entered) {
        draw(&console, player->marked);
        player_tell(player, "Type a move such as b3c4, or hint, undo, next, help or quit.");
    }
    while (entered && !console.quitting) {
        prompt(&console);
        struct command_line line;
        if (!channel_line(channel, &line)) {
            text_add_char(&channel->out, '\n');
            break;
        }
        struct problem refusal = {0};
        if (line.flaw) {
            problem_set(&refusal, "%s", line.flaw);
        } else if (obey(&console, line.text, &refusal)) {
            draw(&console, player->marked);
        }
        if (*refusal.message) {
            player_tell(player, "%s.", refusal.message);
        }
    }
    channel_flush(channel);
    player_close(player);
    return entered;
}
