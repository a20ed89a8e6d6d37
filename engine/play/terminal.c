// Reads what a player types, and draws the board after each change.
#include "engine/play/terminal.h"

#include "engine/play/hints.h"
#include "engine/uci/queries.h"
#include "formats/drawing/terminal.h"
#include "formats/escape.h"
#include "puzzles/base/utf8.h"

enum { WIDTH = 78, TYPED_SIZE = 32 };

struct terminal_game {
    struct session session;
    struct engine_io *io;
    struct terminal_style style;
    uint64_t announced;   // The puzzle whose heading was last printed.
    const char *argument; // What follows the command that is being run.
    bool quitting;
};

// Appends each line of `text`, folded at spaces and safe for the terminal.
static void write_paragraphs(const char *text, struct buffer *out) {
    struct buffer word = {0};
    size_t column = 0;
    while (*text) {
        const size_t length = strcspn(text, " \n");
        buffer_clear(&word);
        buffer_add_bytes(&word, text, length);
        const size_t width = utf8_column(text, text + length) - 1;
        if (column > 0 && length > 0) {
            const bool fits = column + 1 + width <= WIDTH;
            buffer_add_char(out, fits ? ' ' : '\n');
            column = fits ? column + 1 : 0;
        }
        escape_add_printable(out, buffer_string(&word));
        column += width;
        text += length;
        if (*text != ' ' && column > 0) {
            buffer_add_char(out, '\n');
            column = 0;
        }
        text += *text != '\0';
    }
    buffer_free(&word);
}

static void draw(struct terminal_game *terminal, struct squares marked) {
    const struct game *game = terminal->session.game;
    struct buffer *out = &terminal->io->out;
    buffer_add_char(out, '\n');
    if (terminal->announced != game->pack.puzzle.number) {
        terminal->announced = game->pack.puzzle.number;
        struct buffer text = {0};
        session_write_heading(&terminal->session, false, &text);
        write_paragraphs(buffer_string(&text), out);
        buffer_clear(&text);
        session_write_new_rules(&terminal->session, &text);
        write_paragraphs(buffer_string(&text), out);
        buffer_free(&text);
        buffer_add_char(out, '\n');
    }
    terminal->style.marked = marked;
    terminal->style.threats = game_kind(game)->has_targets;
    terminal_draw(&game->position, &terminal->style, out);
    buffer_add(out, "\n  ");
    game_kind(game)->describe_standing(&game->position, out);
    buffer_add(out, "\n\n");
}

// Typed commands wait until a search for a hint has ended, which is never long.
static bool do_hint(struct terminal_game *terminal) {
    return hints_give_next(&terminal->session, NULL, terminal->io) ||
           squares_any(terminal->session.marked);
}

static bool do_solution(struct terminal_game *terminal) {
    return hints_show_solution(&terminal->session, NULL, terminal->io);
}

static bool do_rules(struct terminal_game *terminal) {
    session_write_rules(&terminal->session, &terminal->session.messages);
    return false;
}

static bool do_board(struct terminal_game *terminal) {
    terminal->announced = 0;
    return true;
}

static bool do_level(struct terminal_game *terminal) {
    struct session *session = &terminal->session;
    struct error error;
    if (!*terminal->argument) {
        const char *level = fields_value(&session->game->pack.puzzle.fields, FIELD_LEVEL);
        session_tell(session,
                     "This puzzle's level is %s. To keep to one, type 'level' and beginner, "
                     "intermediate, advanced, expert or a number; 'level any' undoes that.",
                     level ? level : "not given");
        return false;
    }
    if (!game_set_level(session->game, terminal->argument, &session->progress, &error)) {
        session_tell(session, "%s.", error.message);
        return false;
    }
    session_begin(session);
    return true;
}

static bool do_quit(struct terminal_game *terminal) {
    terminal->quitting = true;
    return false;
}

static bool do_help(struct terminal_game *terminal);

// Each returns whether to draw the board. A word may be cut short: the first that fits is taken.
static const struct terminal_command {
    const char *name;
    const char *help;
    bool (*run)(struct terminal_game *terminal);
    bool (*act)(struct session *session);
} COMMANDS[] = {
    {"hint", "a hint; each gives more away, and the last plays the move", do_hint, NULL},
    {"undo", "take back a move", NULL, session_take_back},
    {"restart", "start this puzzle again", NULL, session_restart},
    {"solution", "show a whole solution", do_solution, NULL},
    {"next", "go to the next puzzle", NULL, session_next},
    {"previous", "go to the one before", NULL, session_previous},
    {"level", "play the puzzles of one level, as in 'level expert' or 'level 7'", do_level, NULL},
    {"board", "draw the board again", do_board, NULL},
    {"rules", "explain this variant", do_rules, NULL},
    {"help", "show this list", do_help, NULL},
    {"quit", "stop playing; progress is saved at each win", do_quit, NULL},
};

static bool do_help(struct terminal_game *terminal) {
    struct buffer *out = &terminal->io->out;
    buffer_add(out, "  b3c4      move the piece on b3 to c4\n"
                    "  b3        show where that piece can go, or what threatens that square\n"
                    "  12        go to puzzle 12\n");
    for (size_t i = 0; i < LENGTH(COMMANDS); i++) {
        buffer_format(out, "  %-9s %s\n", COMMANDS[i].name, COMMANDS[i].help);
    }
    buffer_add(out, "The first letters of a word are enough.\n");
    return false;
}

static void inspect(struct terminal_game *terminal, square_id square) {
    struct session *session = &terminal->session;
    const struct position *position = &session->game->position;
    const char *name = square_name(square);
    struct squares shown = query_attackers(position, square);
    if (squares_has(position->board.pieces, square)) {
        buffer_format(&session->messages, "The %s on %s ", position_piece(position, square)->name,
                      name);
        shown = position->variant->kind->inspect(position, square, &session->messages);
    } else {
        buffer_format(&session->messages, "%s is threatened by", name);
    }
    buffer_add(&session->messages, squares_any(shown) ? ":" : " nothing");
    session_tell_squares(session, shown, SQUARE_COUNT);
    draw(terminal, shown);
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

// Returns whether to draw the board.
static bool run_line(struct terminal_game *terminal, const char *typed, struct error *error) {
    struct session *session = &terminal->session;
    if (!*typed) {
        return session->won && session_next_unsolved(session);
    }
    struct move move;
    if (read_typed_move(typed, &move)) {
        return session_move(session, move, error);
    }
    int64_t number = 0;
    if (ascii_number(typed, 0, INT64_MAX, &number)) {
        return session_select_puzzle(session, (uint64_t)number, true, NULL, error);
    }
    square_id square = 0;
    if (char_is_digit(typed[1])) {
        if (query_square(&session->game->position.board, typed, &square, error)) {
            inspect(terminal, square);
        }
        return false;
    }
    char word[TYPED_SIZE];
    const size_t length = strcspn(typed, " \t");
    snprintf(word, sizeof word, "%.*s", (int)length, typed);
    terminal->argument = ascii_skip_space(typed + length);
    for (size_t i = 0; i < LENGTH(COMMANDS); i++) {
        if (ascii_after(COMMANDS[i].name, strcmp(typed, "?") == 0 ? "help" : word) &&
            (!*terminal->argument || COMMANDS[i].run == do_level)) {
            return COMMANDS[i].run ? COMMANDS[i].run(terminal) : COMMANDS[i].act(session);
        }
    }
    return error_set(error,
                     "'%.*s' is neither a move nor a command; type a move as b3c4, or 'help'",
                     TYPED_SIZE, typed);
}

static void prompt(struct terminal_game *terminal) {
    struct session *session = &terminal->session;
    write_paragraphs(buffer_string(&session->messages), &terminal->io->out);
    buffer_clear(&session->messages);
    buffer_add(&terminal->io->out, session->won ? "Press Enter for the next puzzle > " : "> ");
}

bool terminal_game_run(const struct startup *startup, struct game *game, struct engine_io *io,
                       struct error *error) {
    struct terminal_game terminal = {.session.game = game, .io = io};
    if (io->stream) {
        terminal.style = terminal_style_for(io->stream);
    }
    terminal.style.indent = "  ";
    struct session *session = &terminal.session;
    const bool pack_started =
        session_start_pack(session, startup->progress, !startup->puzzle_chosen, error);
    if (pack_started) {
        draw(&terminal, session->marked);
        session_tell(session, "Type a move such as b3c4, or hint, undo, next, help or quit.");
    }
    while (pack_started && !terminal.quitting) {
        prompt(&terminal);
        struct command_line line;
        if (!io_read_line(io, &line)) {
            buffer_add_char(&io->out, '\n');
            break;
        }
        struct error refusal = {0};
        if (line.refusal) {
            error_set(&refusal, "%s", line.refusal);
        } else if (run_line(&terminal, line.text, &refusal)) {
            draw(&terminal, session->marked);
        }
        if (*refusal.message) {
            session_tell(session, "%s.", refusal.message);
        }
    }
    io_flush(io);
    session_close(session);
    return pack_started;
}
