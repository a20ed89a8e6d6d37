// A board's sets of squares, and its FEN text.
#include "puzzles/board.h"

#include "puzzles/base/ascii.h"

struct squares board_floor(const struct board *board) {
    const uint64_t column = ((uint64_t)1 << board->ranks) - 1;
    struct squares all = {{0, 0}};
    for (int file = 0; file < board->files; file++) {
        const int first = square_at(file, 0);
        if (first < 64) {
            all.word[0] |= column << first;
            all.word[1] |= first > 0 ? column >> (64 - first) : 0;
        } else {
            all.word[1] |= column << (first - 64);
        }
    }
    return squares_without(all, board->walls);
}

struct squares board_empty(const struct board *board) {
    return squares_without(board_floor(board), board->pieces);
}

bool board_equal(const struct board *a, const struct board *b) {
    return a->files == b->files && a->ranks == b->ranks &&
           memcmp(a->cell, b->cell, sizeof a->cell) == 0;
}

static bool ends_board(char c) {
    return (unsigned char)c <= ' ' || c == '[';
}

// All that comes before a fault is ASCII, so bytes count as columns.
static struct place place_in(const char *text, const char *at) {
    return (struct place){0, (uint32_t)(at - text) + 1};
}

// Reads one row onto `rank`, and returns where it ends, or NULL.
static const char *read_row(const char *text, const char *at, int rank, struct board *board,
                            int *width, struct error *error) {
    int file = 0;
    for (; *at != '/' && !ends_board(*at); at++) {
        const char *start = at;
        if (*at >= '1' && *at <= '9') {
            int run = *at - '0';
            if (char_is_digit(at[1])) {
                run = run * 10 + (*++at - '0');
            }
            file += run;
        } else if (char_is_letter(*at) || *at == CELL_WALL) {
            if (file < BOARD_MAX_FILES) {
                const square_id square = square_at(file, rank);
                board->cell[square] = *at;
                squares_add(*at == CELL_WALL ? &board->walls : &board->pieces, square);
            }
            file++;
        } else {
            error_at(error, place_in(text, at),
                     "a FEN board cannot hold '%c'; use piece letters, a count for empty "
                     "squares, '*' for a wall and '/' between rows",
                     *at > ' ' && *at <= '~' ? *at : '?');
            return NULL;
        }
        if (file > BOARD_MAX_FILES) {
            error_at(error, place_in(text, start),
                     "row %d is wider than the limit of %d files; check its numbers, and put "
                     "'/' between rows",
                     board->ranks - rank, BOARD_MAX_FILES);
            return NULL;
        }
    }
    *width = file;
    return at;
}

const char *board_read_fen(const char *text, struct board *board, struct error *error) {
    int rows = 1;
    for (const char *at = text; !ends_board(*at); at++) {
        rows += *at == '/';
        if (rows > BOARD_MAX_RANKS) {
            error_at(error, place_in(text, at),
                     "the board has more rows than the limit of %d; use a smaller board",
                     BOARD_MAX_RANKS);
            return NULL;
        }
    }
    *board = (struct board){.ranks = (uint8_t)rows};
    const char *at = text;
    for (int row = 0; row < rows; row++) {
        const char *start = at + (row > 0);
        int width = 0;
        at = read_row(text, start, rows - 1 - row, board, &width, error);
        if (!at) {
            return NULL;
        }
        if (width == 0) {
            error_at(error, place_in(text, start),
                     "row %d of the board is missing; write a board as in 2Q1/1B2/4/P1N1", row + 1);
            return NULL;
        }
        if (row > 0 && width != board->files) {
            error_at(error, place_in(text, start),
                     "row %d has %d square%s but the board is %d wide; count empty squares with "
                     "a number",
                     row + 1, width, width == 1 ? "" : "s", board->files);
            return NULL;
        }
        board->files = (uint8_t)width;
    }
    return at;
}

static char *write_run(char *at, int run) {
    if (run >= 10) {
        *at++ = '1';
    }
    if (run > 0) {
        *at++ = (char)('0' + run % 10);
    }
    return at;
}

void board_write_fen(const struct board *board, struct buffer *out) {
    char *const start = buffer_room(out, SQUARE_COUNT + BOARD_MAX_RANKS);
    if (!start) {
        return;
    }
    char *at = start;
    for (int rank = board->ranks - 1; rank >= 0; rank--) {
        int run = 0;
        for (int file = 0; file < board->files; file++) {
            const char cell = board->cell[square_at(file, rank)];
            if (cell == CELL_EMPTY) {
                run++;
            } else {
                at = write_run(at, run);
                *at++ = cell;
                run = 0;
            }
        }
        at = write_run(at, run);
        if (rank > 0) {
            *at++ = '/';
        }
    }
    out->length += (size_t)(at - start);
}

// Reads a number, which stops growing once it is past any limit, and the spaces around it.
static const char *read_length(const char *at, int *length) {
    for (at = ascii_skip_space(at); char_is_digit(*at); at++) {
        *length = *length > SQUARE_COUNT ? *length : *length * 10 + (*at - '0');
    }
    return ascii_skip_space(at);
}

bool board_read_size(const char *text, uint8_t *files, uint8_t *ranks, struct error *error) {
    int across = 0;
    int up = 0;
    const char *at = read_length(text, &across);
    at = ascii_after(at, "x") ? ascii_after(at, "x") : ascii_after(at, "×");
    if (!at || *read_length(at, &up) || across == 0 || up == 0) {
        return error_set(error, "'%s' is no board size; write files x ranks, as in 6x5", text);
    }
    if (across > BOARD_MAX_FILES || up > BOARD_MAX_RANKS) {
        return error_set(error, "a board of %s is past the limit of %dx%d; use a smaller one", text,
                         BOARD_MAX_FILES, BOARD_MAX_RANKS);
    }
    *files = (uint8_t)across;
    *ranks = (uint8_t)up;
    return true;
}
