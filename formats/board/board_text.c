// Chooses the reader that suits a board's text, and writes diagrams in their one canonical form.
#include "formats/board/board_text.h"

#include "formats/board/chess_font.h"
#include "formats/board/diagram.h"
#include "formats/board/piece_list.h"
#include "puzzles/base/utf8.h"

// Whether drawn targets cannot pass for a size line, a list or the labels of the ranks.
static bool targets_are_unambiguous(const struct board *board,
                                    const struct square_numbers *targets) {
    if (board->files < 4 || board->ranks < 2) {
        return false;
    }
    const int8_t *value = targets->value;
    for (int file = 0; file < board->files; file += board->files - 1) {
        bool up = true;
        bool down = true;
        for (int rank = 0; rank < board->ranks; rank++) {
            up &= value[square_at(file, rank)] == rank + 1;
            down &= value[square_at(file, rank)] == board->ranks - rank;
        }
        if (up || down) {
            return false;
        }
    }
    return true;
}

// Reads a diagram in the form that board_text_write gives. On anything else it returns false, and
// leaves the verdict to the full reader. A large YAML pack is little but such diagrams, and would
// take two to three times as long to read without this shortcut.
static bool read_canonical(const char *text, struct position *position) {
    struct board *board = &position->board;
    int rank = position->variant->ranks;
    for (const char *at = text; position->variant->ranks == 0 && (at = strchr(at, '\n')); at++) {
        rank++;
    }
    *board = (struct board){.files = position->variant->files, .ranks = (uint8_t)rank};
    struct square_numbers targets = {0};
    for (uint8_t file = 0; rank > 0 && rank <= BOARD_MAX_RANKS && file < BOARD_MAX_FILES;) {
        const square_id square = square_at(file++, rank - 1);
        const int sign = *text == '-' ? -1 : 1;
        if (char_is_digit(text[sign < 0])) {
            text += sign < 0;
            square_numbers_set(&targets, square, sign * (*text - '0'));
        } else if (*text == CELL_WALL ||
                   (*text != '.' && variant_piece(position->variant, *text))) {
            board_put(board, square, *text);
        } else if (*text != '.') {
            return false;
        }
        if (*++text == '\n' && (file == board->files || board->files == 0)) {
            board->files = file;
            file = 0;
            rank--;
        } else if (*text != ' ') {
            return false;
        }
        text += text[0] == ' ' && text[1] == ' ' ? 2 : 1; // A minus makes all cells wider.
    }
    const bool whole = rank == 0 && board->ranks > 0 && !*text;
    if (whole && squares_any(targets.squares) && targets_are_unambiguous(board, &targets)) {
        position->targets = targets;
        return true;
    }
    return whole && !squares_any(targets.squares);
}

size_t board_text_fen_length(const char *text) {
    const size_t length = strspn(text, ASCII_LETTERS_AND_DIGITS "/*");
    const bool ends = !text[length] || char_is_space(text[length]) || text[length] == '[';
    return memchr(text, '/', length) && ends && length > 2 && text[0] != '/' ? length : 0;
}

const char *board_text_skip_fen_fields(const char *at) {
    at += ascii_after(at, "[]") ? 2 : ascii_after(at, "[-]") ? 3 : 0;
    at = ascii_skip_space(at);
    // The side to move, castling, en passant and two counters. A cell or a remark may end them.
    size_t length = char_in(*at, "wb");
    for (int i = 0; i < 5 && length > 0 && strchr(" \t\r\n,;|\"`)", at[length]); i++) {
        at += length + strspn(at + length, " ");
        square_id square;
        length = i == 1 && square_read(at, &square) ? 2 : strspn(at, "-KQkq0123456789");
    }
    return ascii_skip_space(at);
}

static bool read_fen(const char *text, const char *start, struct place place,
                     const struct letters *letters, struct position *position,
                     struct error *error) {
    const char *end = board_read_fen(start, &position->board, error);
    if (end && !*board_text_skip_fen_fields(end)) {
        position->black_to_move = end[strspn(end, "[-] \t")] == 'b';
        if (letters_translate(letters, position, error)) {
            return true;
        }
        error->place.column = 1;
    } else if (end) {
        error_set(error, "there is more than a FEN board here; take out what follows it");
        error->place.column = utf8_column(start, board_text_skip_fen_fields(end));
    }
    if (place.column > 0 && error->place.column > 0) {
        place.column += utf8_column(text, start) + error->place.column - 2;
    }
    error->place = place;
    return false;
}

// Whether the text is a piece list, going by its first line with any content.
static bool is_list(const char *text, struct piece_letters alphabet) {
    struct plain plain;
    while (text) {
        text = plain_read(&plain, text, (struct place){0});
        const struct diagram_line line = diagram_line_read(&plain, alphabet);
        if (line.type == LINE_SIZE || line.type == LINE_BLANK) {
            continue;
        }
        const struct token_counts counts = piece_list_count(&plain, alphabet);
        // "Bb3" could be three squares too, but only in a board of several lines.
        const bool alone = !text || !*ascii_skip_space(text);
        return counts.items > 0 && !(line.type == LINE_RANK && line.layout == LAYOUT_FONT) &&
               (!line.styles || (counts.strays + counts.squares == 0 && counts.start == 0 &&
                                 (alone || counts.items > 1 || line.width == 3)));
    }
    return false;
}

static bool read_list(const char *text, struct place place, struct list_reading list) {
    list.position->board = (struct board){0};
    bool sound = true;
    for (struct plain plain; sound && text; place.line += place.line > 0) {
        text = plain_read(&plain, text, place);
        sound = piece_list_read_line(&list, &plain);
    }
    return sound;
}

// There are no captions here, so a line of words is a rank, and is reported if it is a faulty one.
static bool read_diagram(const char *text, struct place place, struct piece_letters alphabet,
                         struct position *position, struct error *error) {
    struct grid_context context = {.layout = &(struct sheet_layout){UINT32_MAX, UINT32_MAX}};
    struct diagram_line lines[DIAGRAM_MAX_LINES + 1] = {{.place = place}};
    size_t count = 0;
    struct place at = place;
    for (const char *next = text; next && count < LENGTH(lines);) {
        struct plain plain;
        next = plain_read(&plain, next, at);
        const bool split = chess_font_split(&plain);
        place.line += !split && place.line > 0;
        next = split ? plain.source + plain.size : next;
        at = split ? plain_place(&plain, plain.length) : place;
        struct diagram_line line = diagram_line_read(&plain, alphabet);
        if (line.type == LINE_FILES) {
            context.files = line;
            context.files_above |= count == 0;
        } else if (line.type == LINE_SIZE && count == 0) {
            context.size = line;
        } else if (line.type != LINE_BLANK && (line.type != LINE_BORDER || count > 0)) {
            line.type = line.type == LINE_WORDS || line.type == LINE_SIZE ? LINE_RANK : line.type;
            lines[count++] = line;
        }
    }
    const char *newline = strchr(text, '\n');
    const bool one_line = count == 1 && (!newline || !*ascii_skip_space(newline));
    const bool any_size = alphabet.variant && alphabet.variant->files == 0;
    const bool one_rank =
        any_size && newline && lines->width <= BOARD_MAX_FILES && !strchr(text, '/');
    return one_line && !one_rank ? diagram_unfold(lines, &context, position, error)
                                 : diagram_read(lines, count, &context, position, error);
}

// One rank of FEN has no slash to tell it by. Its digits could be targets, so the variant must
// be one of a single rank or of any size, and the text one bare word or a whole FEN.
static bool is_one_rank_fen(const char *text, const struct variant *variant) {
    const size_t length = strspn(text, ASCII_LETTERS_AND_DIGITS "*");
    return length > 0 &&
           (!text[length] || ascii_after(text + length, " w - -") ||
            ascii_after(text + length, " b - -")) &&
           variant && variant->ranks <= 1;
}

bool board_text_read(const char *text, struct place place, const struct letters *letters,
                     struct position *position, struct error *error) {
    if (!letters && position->variant && read_canonical(text, position)) {
        return true;
    }
    const char *start = ascii_skip_space(text);
    if (board_text_fen_length(start) > 0 || is_one_rank_fen(start, position->variant)) {
        return read_fen(text, start, place, letters, position, error);
    }
    const struct piece_letters alphabet = {position->variant, letters};
    return is_list(text, alphabet)
               ? read_list(text, place, (struct list_reading){alphabet, position, .error = error})
               : read_diagram(text, place, alphabet, position, error);
}

bool board_text_can_show(const struct position *position) {
    const struct board *board = &position->board;
    if (!squares_any(position->targets.squares)) {
        return true;
    }
    const struct squares filled = squares_or(board->pieces, board->walls);
    return !squares_any(squares_and(position->targets.squares, filled)) &&
           targets_are_unambiguous(board, &position->targets);
}

static size_t number_width(int number) {
    return (number < 0 ? 2U : 1U) + (number > 9 || number < -9 ? 1U : 0U);
}

void board_text_write(const struct position *position, bool targets, const char *indent,
                      struct buffer *out) {
    const struct board *board = &position->board;
    const struct squares shown = targets ? position->targets.squares : (struct squares){0};
    // The first file has no padding, since YAML takes a block's indentation from its first line.
    size_t width = 1;
    for (struct squares rest = shown; squares_any(rest);) {
        const size_t own = number_width(position->targets.value[squares_pop(&rest)]);
        width = own > width ? own : width;
    }
    const size_t indent_length = strlen(indent);
    for (int rank = board->ranks - 1; rank >= 0; rank--) {
        buffer_add_bytes(out, indent, indent_length);
        for (int file = 0; file < board->files; file++) {
            const square_id square = square_at(file, rank);
            size_t used = 1;
            if (squares_has(shown, square)) {
                buffer_add_signed(out, position->targets.value[square]);
                used = number_width(position->targets.value[square]);
            } else {
                buffer_add_char(out, (char)(board->cell[square] ? board->cell[square] : '.'));
            }
            if (file + 1 < board->files) {
                buffer_add_bytes(out, "   ", 1 + width - used);
            }
        }
        buffer_add_char(out, '\n');
    }
}
