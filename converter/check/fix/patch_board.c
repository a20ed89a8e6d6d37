// Patches a board that is written as FEN or as a diagram.
#include "converter/check/fix/patch.h"

#include "puzzles/base/utf8.h"

enum { MOST_TOKENS = 32, MOST_LABELS = 3, BOX_DRAWING = 0x2500, VARIATION_SELECTOR = 0xFE0E };

struct text_span {
    const char *start;
    const char *end;
};

static bool read_fen(const struct patcher *patcher, struct text_span span,
                     const struct position *old, struct board *typed) {
    char text[2 * SQUARE_COUNT] = "";
    struct error error;
    if ((size_t)(span.end - span.start) >= sizeof text) {
        return false;
    }
    memcpy(text, span.start, (size_t)(span.end - span.start));
    if (!board_read_fen(text, typed, &error)) {
        return false;
    }
    struct board board = *typed;
    for (struct squares rest = board.pieces; squares_any(rest);) {
        const square_id square = squares_pop(&rest);
        board_put(&board, square,
                  patcher_read_piece(patcher, old->variant, (char[]){typed->cell[square], '\0'}));
    }
    return board_equal(&board, &old->board);
}

bool patch_fen(struct patcher *patcher, const struct position *old, const struct position *new) {
    struct board typed;
    struct text_span span = {patcher->board, patcher->board};
    do {
        span.start = span.end + strcspn(span.end, ASCII_LETTERS_AND_DIGITS "*/");
        span.end = span.start + strspn(span.start, ASCII_LETTERS_AND_DIGITS "*/");
        if (span.start >= patcher->end) {
            return false;
        }
    } while (!read_fen(patcher, span, old, &typed));

    const char *model = span.start + strspn(span.start, "0123456789*/");
    struct buffer text = {0};
    for (struct squares rest = squares_or(board_floor(&typed), typed.walls); squares_any(rest);) {
        const square_id square = squares_pop(&rest);
        const char cell = new->board.cell[square];
        if (cell != old->board.cell[square]) {
            text.length = 0;
            if (char_is_letter(cell)) {
                patcher_write_piece(patcher, old->variant, cell, model, &text);
            }
            board_put(&typed, square, char_is_letter(cell) ? *buffer_string(&text) : cell);
        }
    }
    text.length = 0;
    board_write_fen(&typed, &text);
    patcher_add_difference(patcher, span.start, span.end, buffer_string(&text));
    patcher_free_text(patcher, &text);
    return true;
}

// What a diagram shows on a square.
struct drawn_cell {
    char cell;
    bool is_target;
    int target;
};

struct drawing {
    struct patcher *patcher;
    const struct position *old;
    bool with_targets;
    bool aligned; // Its cells are padded to one width.
    struct text_span cells[SQUARE_COUNT];
};

static struct drawn_cell drawn_on(const struct drawing *drawing, const struct position *position,
                                  square_id square) {
    const bool is_target = drawing->with_targets && squares_has(position->targets.squares, square);
    return (struct drawn_cell){position->board.cell[square], is_target,
                               is_target ? position->targets.value[square] : 0};
}

static bool drawn_alike(struct drawn_cell a, struct drawn_cell b) {
    return a.cell == b.cell && a.is_target == b.is_target && a.target == b.target;
}

static bool is_minus(uint32_t character) {
    return character == '-' || character == 0x2212 || character == 0x2013;
}

static bool is_separator(uint32_t character) {
    return character == 0xA0 || (character >= BOX_DRAWING && character < BOX_DRAWING + 0x80) ||
           (character < 0x80 && strchr(" \t,;|\"'[]", (int)character));
}

// Splits a line into cells. Where they are run together, each digit is one of its own.
static size_t split_line(const char *at, const char *end, bool run_together,
                         struct text_span tokens[MOST_TOKENS]) {
    size_t count = 0;
    while (at < end && *at != '#' && count < MOST_TOKENS) {
        const char *start = at;
        const uint32_t character = utf8_next(&at);
        if (is_separator(character) || character == VARIATION_SELECTOR) {
            continue;
        }
        if (!run_together && (is_minus(character) || char_is_digit(*start))) {
            at += strspn(at, "0123456789");
        }
        tokens[count++] = (struct text_span){start, at};
    }
    return count;
}

static struct drawn_cell read_cell(const struct drawing *drawing, struct text_span token) {
    if (char_is_digit(token.end[-1])) {
        const char *digits = token.start + strcspn(token.start, "0123456789");
        int value = 0;
        for (const char *at = digits; at < token.end && value <= SQUARE_NUMBER_MAX; at++) {
            value = 10 * value + (*at - '0');
        }
        return (struct drawn_cell){.is_target = true,
                                   .target = digits > token.start ? -value : value};
    }
    const char piece = patcher_read_piece(drawing->patcher, drawing->old->variant, token.start);
    return (struct drawn_cell){.cell = *token.start == CELL_WALL ? (char)CELL_WALL : piece};
}

// Whether the line shows this rank, perhaps between labels. If so, its cells are noted.
static bool match_rank(struct drawing *drawing, const char *line, const char *end, int rank,
                       bool run_together) {
    struct text_span tokens[MOST_TOKENS];
    const int count = (int)split_line(line, end, run_together, tokens);
    const int files = drawing->old->board.files;
    for (int first = count - files; first >= 0 && count <= files + MOST_LABELS; first--) {
        int file = 0;
        while (file < files &&
               drawn_alike(read_cell(drawing, tokens[first + file]),
                           drawn_on(drawing, drawing->old, square_at(file, rank)))) {
            drawing->cells[square_at(file, rank)] = tokens[first + file];
            file++;
        }
        for (int i = 1; file == files && i < files; i++) {
            drawing->aligned |= strncmp(tokens[first + i - 1].end, "  ", 2) == 0;
        }
        if (file == files) {
            return true;
        }
    }
    return false;
}

static bool find_cells(struct drawing *drawing) {
    const struct patcher *patcher = drawing->patcher;
    int rank = drawing->old->board.ranks - 1;
    for (const char *line = patcher->board; rank >= 0 && line < patcher->end;) {
        const char *end = line + strcspn(line, "\r\n");
        rank -= match_rank(drawing, line, end, rank, false) ||
                match_rank(drawing, line, end, rank, true);
        line = end + strspn(end, "\r\n");
    }
    return rank < 0;
}

// Writes a cell as the diagram already has it, preferably on a square that it has left.
static void write_cell(const struct drawing *drawing, const struct position *new,
                       struct drawn_cell cell, struct buffer *out) {
    const struct board *board = &drawing->old->board;
    const struct text_span *same = NULL;
    const char *model = NULL;
    for (struct squares rest = squares_or(board_floor(board), board->walls); squares_any(rest);) {
        const square_id square = squares_pop(&rest);
        const struct drawn_cell old = drawn_on(drawing, drawing->old, square);
        if (drawn_alike(old, cell) &&
            (!same || !drawn_alike(drawn_on(drawing, new, square), cell))) {
            same = &drawing->cells[square];
        }
        model = char_is_letter(old.cell) ? drawing->cells[square].start : model;
    }
    if (same) {
        buffer_add_bytes(out, same->start, (size_t)(same->end - same->start));
    } else if (cell.is_target) {
        buffer_add_signed(out, cell.target);
    } else if (cell.cell == CELL_EMPTY) {
        buffer_add_char(out, '.');
    } else {
        patcher_write_piece(drawing->patcher, new->variant, cell.cell, model, out);
    }
}

static int characters(const char *start, const char *end) {
    return (int)utf8_column(start, end) - 1;
}

static void patch_cell(const struct drawing *drawing, const struct position *new,
                       square_id square) {
    struct text_span span = drawing->cells[square];
    struct buffer cell = {0};
    write_cell(drawing, new, drawn_on(drawing, new, square), &cell);
    const char *text = buffer_string(&cell);
    int growth = characters(text, text + cell.length) - characters(span.start, span.end);
    growth = drawing->aligned && square_file(square) > 0 ? growth : 0;
    for (; growth > 0 && strncmp(span.start - 2, "  ", 2) == 0; growth--) {
        span.start--;
    }
    struct buffer padded = {0};
    buffer_format(&padded, "%*s%s", growth < 0 ? -growth : 0, "", text);
    patcher_add(drawing->patcher, span.start, span.end, buffer_string(&padded));
    patcher_free_text(drawing->patcher, &padded);
    patcher_free_text(drawing->patcher, &cell);
}

bool patch_diagram(struct patcher *patcher, const struct position *old, const struct position *new,
                   bool with_targets) {
    struct drawing drawing = {.patcher = patcher, .old = old, .with_targets = with_targets};
    if (!find_cells(&drawing)) {
        return false;
    }
    for (struct squares rest = squares_or(board_floor(&old->board), old->board.walls);
         squares_any(rest);) {
        const square_id square = squares_pop(&rest);
        if (!drawn_alike(drawn_on(&drawing, old, square), drawn_on(&drawing, new, square))) {
            patch_cell(&drawing, new, square);
        }
    }
    return true;
}
