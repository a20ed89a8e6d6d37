// Draws a position for a terminal. Colour only ever repeats what the text says.
#include "formats/drawing/terminal.h"

#include "formats/drawing/figure.h"
#include "formats/escape.h"
#include "formats/system/platform.h"
#include "puzzles/kind.h"

#include <stdlib.h>

// Numbers in the palette of 256 colours.
enum palette_colour {
    COLOUR_BLACK = 16,
    COLOUR_WHITE = 231,
    COLOUR_FAINT = 152,
    COLOUR_LIGHT_SQUARE = 103,
    COLOUR_DARK_SQUARE = 60,
    COLOUR_WALL = 236,
    COLOUR_MARKED = 178,
    COLOUR_TARGET_MET = 77,
};

// By how far a count is from its target.
static const int REDS[] = {217, 203, 160, 88};

enum { CELL_TEXT_SIZE = 48, LIGHT_REDS = 2 };

struct terminal_cell {
    char text[CELL_TEXT_SIZE];
    int width; // In columns.
    int foreground;
    int background;
    bool bold;
};

struct terminal_view {
    const struct position *position;
    const struct terminal_style *style;
    int8_t net[SQUARE_COUNT];
    struct squares counted; // The squares without a target whose net threat is shown.
    struct terminal_cell cells[SQUARE_COUNT];
    int width; // Of the widest cell.
};

static bool locale_is_utf8(void) {
    static const char *const NAMES[] = {"LC_ALL", "LC_CTYPE", "LANG"};
    for (size_t i = 0; i < LENGTH(NAMES); i++) {
        const char *value = getenv(NAMES[i]);
        if (value && *value) {
            const char *dot = strchr(value, '.');
            return dot && (ascii_after(dot, ".utf-8") || ascii_after(dot, ".utf8"));
        }
    }
    return false;
}

struct terminal_style terminal_style_for(FILE *stream) {
    const bool colour = platform_takes_colour(stream);
    return (struct terminal_style){.colour = colour, .figurines = colour && locale_is_utf8()};
}

static void cell_add(struct terminal_cell *cell, const char *text, int width) {
    const size_t length = strlen(cell->text);
    snprintf(cell->text + length, sizeof cell->text - length, "%s", text);
    cell->width += width;
}

PRINTF_LIKE(2, 3) static void cell_format(struct terminal_cell *cell, const char *format, ...) {
    char ascii[CELL_TEXT_SIZE];
    va_list arguments;
    va_start(arguments, format);
    const int width = vsnprintf(ascii, sizeof ascii, format, arguments);
    va_end(arguments);
    cell_add(cell, ascii, width);
}

// `solid` asks for the filled figurine, which colour then makes white or black.
static void cell_add_piece(struct terminal_cell *cell, const struct terminal_view *view,
                           char letter, bool solid) {
    static const char ORDER[] = "KQRBNP";
    static const char *const HOLLOW[] = {"♔", "♕", "♖", "♗", "♘", "♙"};
    // The selector after the pawn keeps it from becoming an emoji.
    static const char *const SOLID[] = {"♚", "♛", "♜", "♝", "♞", "♟\uFE0E"};
    const struct variant *variant = view->position->variant;
    if (view->style->figurines && figure_piece_is_orthodox(variant_piece(variant, letter))) {
        const ptrdiff_t index = strchr(ORDER, char_upper(letter)) - ORDER;
        cell_add(cell, (solid || char_is_lower(letter) ? SOLID : HOLLOW)[index], 1);
        return;
    }
    cell_format(cell, "%c", letter);
    const char *sign = view->style->figurines ? figure_sign(figure_for(variant, letter)) : NULL;
    if (sign) {
        cell_add(cell, sign, 2);
    }
}

static void cell_add_target(struct terminal_cell *cell, const struct terminal_view *view,
                            square_id square) {
    const int target = (int)view->position->targets.value[square];
    const int count = (int)view->net[square];
    cell->bold = true;
    if (!view->style->threats) {
        cell_format(cell, "%d", target);
        return;
    }
    cell_format(cell, "%d%c%d", count, "<=>"[(count >= target) + (count > target)], target);
    const size_t off = (size_t)abs(count - target);
    cell->background =
        off == 0 ? COLOUR_TARGET_MET : REDS[(off < LENGTH(REDS) ? off : LENGTH(REDS)) - 1];
    cell->foreground = off > LIGHT_REDS ? COLOUR_WHITE : COLOUR_BLACK;
}

static struct terminal_cell cell_for(const struct terminal_view *view, square_id square) {
    const struct position *position = view->position;
    const char letter = position->board.cell[square];
    const bool targeted = squares_has(position->targets.squares, square);
    const bool light = (square_file(square) + square_rank(square)) % 2 != 0;
    struct terminal_cell cell = {.foreground = COLOUR_BLACK,
                                 .background = light ? COLOUR_LIGHT_SQUARE : COLOUR_DARK_SQUARE};
    if (squares_has(view->style->marked, square)) {
        cell.background = COLOUR_MARKED;
    }
    if (letter == CELL_WALL) {
        return (struct terminal_cell){"*", 1, COLOUR_LIGHT_SQUARE, COLOUR_WALL, false};
    }
    if (letter != CELL_EMPTY) {
        // A target's colour takes over the ink, so the figurine itself must tell the side.
        cell_add_piece(&cell, view, letter,
                       view->style->colour && !(targeted && view->style->threats));
        cell.foreground = char_is_lower(letter) ? COLOUR_BLACK : COLOUR_WHITE;
        cell.bold = true;
        if (squares_has(position->captures_left.squares, square)) {
            cell_format(&cell, "^%d", position->captures_left.value[square]);
        }
    }
    if (targeted) {
        cell_format(&cell, "%s", letter == CELL_EMPTY ? "" : ":");
        cell_add_target(&cell, view, square);
    } else if (squares_has(view->counted, square)) {
        cell_format(&cell, "%+d", view->net[square]);
        cell.foreground = letter == CELL_EMPTY ? COLOUR_FAINT : cell.foreground;
    } else if (letter == CELL_EMPTY && squares_has(view->style->candidates, square)) {
        cell_add(&cell, "?", 1);
    } else if (letter == CELL_EMPTY) {
        cell_add(&cell, view->style->colour ? " " : ".", 1);
    }
    return cell;
}

// Beside targets, a count under a piece is noise unless it spoils the solution.
static struct squares counted_squares(const struct terminal_view *view) {
    const struct position *position = view->position;
    struct squares candidates = board_floor(&position->board);
    if (squares_any(position->targets.squares)) {
        candidates = squares_or(board_empty(&position->board),
                                position->variant->kind->imperfect_squares(position));
    }
    struct squares counted = {0};
    for (struct squares rest = squares_without(candidates, position->targets.squares);
         squares_any(rest);) {
        const square_id square = squares_pop(&rest);
        if (view->net[square] != 0) {
            squares_add(&counted, square);
        }
    }
    return counted;
}

static void start_line(const struct terminal_view *view, struct buffer *out) {
    buffer_add(out, view->style->indent ? view->style->indent : "");
}

static void write_cell(const struct terminal_view *view, square_id square, struct buffer *out) {
    const struct terminal_cell *cell = &view->cells[square];
    const bool marked = squares_has(view->style->marked, square);
    const int spare = view->width - cell->width;
    if (view->style->colour) {
        buffer_format(out, "\033[0;%s38;5;%d;48;5;%dm", cell->bold ? "1;" : "", cell->foreground,
                      cell->background);
    }
    buffer_format(out, "%*s%c%s%c%*s", spare - spare / 2, "", marked ? '[' : ' ', cell->text,
                  marked ? ']' : ' ', spare / 2, "");
}

static void write_border(const struct terminal_view *view, struct buffer *out) {
    if (view->style->colour) {
        return;
    }
    start_line(view, out);
    buffer_add(out, "   +");
    for (int i = 0; i < view->position->board.files * (view->width + 2); i++) {
        buffer_add_char(out, '-');
    }
    buffer_add(out, "+\n");
}

static void write_board(const struct terminal_view *view, struct buffer *out) {
    const struct board *board = &view->position->board;
    const bool colour = view->style->colour;
    write_border(view, out);
    for (int rank = board->ranks - 1; rank >= 0; rank--) {
        start_line(view, out);
        buffer_format(out, "%2d %s", rank + 1, colour ? "" : "|");
        for (int file = 0; file < board->files; file++) {
            write_cell(view, square_at(file, rank), out);
        }
        buffer_add(out, colour ? "\033[0m\n" : "|\n");
    }
    write_border(view, out);
    start_line(view, out);
    for (int file = 0; file < board->files; file++) {
        const int first = (colour ? 5 : 6) + view->width / 2;
        buffer_format(out, "%*c", file == 0 ? first : view->width + 2, 'a' + file);
    }
    buffer_add_char(out, '\n');
}

static void write_note(const struct terminal_view *view, struct squares where, const char *note,
                       struct buffer *out) {
    if (squares_any(where)) {
        start_line(view, out);
        buffer_format(out, "   %s\n", note);
    }
}

static void write_legend(const struct terminal_view *view, struct buffer *out) {
    const struct position *position = view->position;
    for (size_t i = 0; i < PIECE_LETTERS; i++) {
        const struct piece_type *piece = position->variant->pieces[i];
        if (!piece ||
            !(memchr(position->board.cell, piece->letter, SQUARE_COUNT) ||
              memchr(position->board.cell, char_lower(piece->letter), SQUARE_COUNT)) ||
            figure_piece_is_orthodox(piece)) {
            continue;
        }
        struct terminal_cell cell = {0};
        cell_add_piece(&cell, view, piece->letter, false);
        start_line(view, out);
        buffer_format(out, "   %s = ", cell.text);
        escape_add_printable(out, piece->name);
        buffer_add(out, " (");
        escape_add_printable(out, piece->betza);
        buffer_add(out, ")\n");
    }
    write_note(view, position->board.walls, "* is a wall", out);
    write_note(view, position->captures_left.squares, "^ gives the captures that a piece has left",
               out);
    write_note(view, squares_and(position->targets.squares, position->board.pieces),
               ": joins a piece to the target under it", out);
    write_note(view, view->style->candidates, "? is where the piece may still stand", out);
    if (view->style->threats) {
        write_note(view, position->targets.squares,
                   "< = > compare a square's count (left) with its target (right)", out);
        write_note(view, view->counted, "a signed number alone is a square's net threat", out);
    }
}

void terminal_draw(const struct position *position, const struct terminal_style *style,
                   struct buffer *out) {
    struct terminal_view view = {.position = position, .style = style, .width = 1};
    if (style->threats) {
        position_net_threats(position, view.net);
        view.counted = counted_squares(&view);
    }
    for (int file = 0; file < position->board.files; file++) {
        for (int rank = 0; rank < position->board.ranks; rank++) {
            struct terminal_cell *cell = &view.cells[square_at(file, rank)];
            *cell = cell_for(&view, square_at(file, rank));
            view.width = cell->width > view.width ? cell->width : view.width;
        }
    }
    write_board(&view, out);
    write_legend(&view, out);
}
