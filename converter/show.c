// rexsolus show: draws puzzles on the terminal, each with what its author wrote about it.
#include "converter/cli/fairy_pieces.h"
#include "converter/cli/inputs.h"
#include "formats/drawing/terminal.h"
#include "formats/escape.h"
#include "puzzles/kind.h"

struct showing {
    struct terminal_style style;
    bool solution;
    bool faulty;
    size_t shown;
    struct buffer out;
    struct buffer line;
};

// Keeps the value's own line breaks, and spells out every other control character.
static void write_field(struct showing *showing, const struct puzzle *puzzle, const char *key) {
    const char *label = key;
    for (const char *at = fields_value(&puzzle->fields, key); at && *at; label = "") {
        const size_t length = strcspn(at, "\n");
        buffer_clear(&showing->line);
        buffer_add_bytes(&showing->line, at, length);
        buffer_format(&showing->out, "%*s%c ", (int)strlen(key), label, *label ? ':' : ' ');
        escape_add_printable(&showing->out, buffer_string(&showing->line));
        buffer_add_char(&showing->out, '\n');
        showing->out.failed |= showing->line.failed;
        at += length + (at[length] == '\n');
    }
}

static void write_heading(struct showing *showing, const struct puzzle *puzzle) {
    struct buffer *out = &showing->out;
    const char *title = fields_value(&puzzle->fields, FIELD_TITLE);
    const char *level = fields_value(&puzzle->fields, FIELD_LEVEL);
    buffer_add(out, showing->style.colour ? "\033[1mPuzzle " : "Puzzle ");
    escape_add_printable(out, puzzle->id);
    if (title) {
        buffer_add(out, ": ");
        escape_add_printable(out, title);
    }
    buffer_add(out, showing->style.colour ? "\033[0m (" : " (");
    escape_add_printable(out, puzzle->position.variant->name);
    if (level) {
        buffer_add(out, char_is_digit(*level) ? ", level " : ", ");
        escape_add_printable(out, level);
    }
    const char *side = position_side_to_move(&puzzle->position);
    if (side) {
        buffer_format(out, ", %s to move", side);
    }
    buffer_add(out, ")\n");
}

static void write_position(struct showing *showing, const struct position *position) {
    terminal_draw(position, &showing->style, &showing->out);
    if (showing->style.threats) {
        buffer_format(&showing->out, "status: %s\n",
                      status_name(position->variant->kind->status(position)));
    }
}

// The stored text, and then the board that it leads to.
static void write_solution(struct showing *showing, const struct puzzle *puzzle) {
    const struct field *stored = fields_find(&puzzle->fields, FIELD_SOLUTION);
    write_field(showing, puzzle, FIELD_HINTS);
    if (!stored) {
        buffer_add(&showing->out, "No solution is stored; 'rexsolus solve' finds one.\n");
        return;
    }
    write_field(showing, puzzle, FIELD_SOLUTION);
    struct solution solution = {0};
    struct error error = {0};
    if (!puzzle->position.variant->kind->read_solution(&puzzle->position, stored->value, &solution,
                                                       &error)) {
        command_print(&showing->out);
        command_flush();
        diagnostic_print(NULL, &(struct diagnostic){puzzle->file, stored->place, puzzle->id,
                                                    SEVERITY_ERROR, "bad-solution", error.message});
        showing->faulty = true;
        return;
    }
    const struct position end = kind_after(&puzzle->position, &solution);
    write_position(showing, &end);
}

static bool show_puzzle(void *context, const struct puzzle *puzzle) {
    struct showing *showing = context;
    buffer_add(&showing->out, showing->shown++ == 0 ? "" : "\n");
    write_heading(showing, puzzle);
    write_position(showing, &puzzle->position);
    fairy_pieces_describe(&puzzle->position, &showing->out);
    write_field(showing, puzzle, FIELD_NOTE);
    write_field(showing, puzzle, FIELD_SOURCE);
    if (showing->solution) {
        write_solution(showing, puzzle);
    }
    return command_print(&showing->out);
}

static bool choose_style(const struct arguments *arguments, struct terminal_style *style) {
    const char *when = arguments_text(arguments, "colour");
    *style = terminal_style_for(stdout);
    style->threats = arguments_has(arguments, "threats");
    if (when && strcmp(when, "auto") != 0) {
        style->colour = strcmp(when, "always") == 0;
        if (!style->colour && strcmp(when, "never") != 0) {
            command_fail("--colour cannot be '%s'; give always, never or auto", when);
            return false;
        }
    }
    style->figurines &= style->colour && !arguments_has(arguments, "ascii");
    return true;
}

static enum exit_status run(const struct arguments *arguments) {
    struct showing showing = {.solution = arguments_has(arguments, "solution")};
    if (!choose_style(arguments, &showing.style)) {
        return EXIT_CANNOT_RUN;
    }
    struct inputs inputs;
    enum exit_status status = inputs_open(&inputs, arguments, diagnostic_print, &showing);
    if (status == EXIT_FINE) {
        status = inputs_read(&inputs, arguments, show_puzzle);
    }
    inputs_close(&inputs);
    buffer_free(&showing.out);
    buffer_free(&showing.line);
    return exit_worst(status, showing.faulty ? EXIT_FAULTS : EXIT_FINE);
}

static const struct cli_option OPTIONS[] = {
    {.name = "threats", .help = "show each target beside its count, and other net threats"},
    {.name = "solution", .help = "also show the stored solution and the board it leads to"},
    {.name = "colour",
     .value = "WHEN",
     .help = "always, never or auto (the default)",
     .choices = "always never auto"},
    {.name = "ascii", .help = "draw pieces as letters, also in colour"},
};

const struct command SHOW_COMMAND = {
    .name = "show",
    .operands = "IN...",
    .summary = "draw puzzles on the terminal",
    .details = "Draws each board with its coordinates, title and note. With --threats, 0<2 is a\n"
               "square whose count is 0 and whose target is 2.",
    .example = "rexsolus show chedoku --id 1 --threats",
    .groups = OPTIONS_VARIANTS | OPTIONS_INPUT,
    .options = OPTIONS,
    .option_count = LENGTH(OPTIONS),
    .run = run,
};
