// Answers to the queries. Scripts ask these by the million, so none allocates or calls printf.
#include "engine/uci/queries.h"

#include "formats/fen/format.h"

bool query_square(const struct board *board, const char *name, square_id *square,
                  struct error *error) {
    const char *end = square_read(name, square);
    if (!end || *end || !board_has_square(board, *square)) {
        return error_set(error, "'%.40s' is not a square of this board; name one from a1 to %s",
                         name, square_name(square_at(board->files - 1, board->ranks - 1)));
    }
    return true;
}

// Lists squares in the order of their names as text, where a10 comes between a1 and a2. As the
// start of a move it comes before a1 too, since a digit sorts before the letter that follows.
static size_t list_as_text(struct squares set, bool starts_move, square_id list[SQUARE_COUNT]) {
    size_t count = 0;
    while (squares_any(set)) {
        const square_id square = squares_pop(&set);
        size_t at = count++;
        if (square_rank(square) == BOARD_MAX_RANKS - 1) {
            const int passes = square_at(square_file(square), starts_move ? 0 : 1);
            for (; at > 0 && list[at - 1] >= passes; at--) {
                list[at] = list[at - 1];
            }
        }
        list[at] = square;
    }
    return count;
}

static bool write_moves(const struct position *position, const char *word, struct squares onto,
                        const char *argument, struct buffer *out, struct error *error) {
    struct squares movers = position->board.pieces;
    if (*argument) {
        square_id square = 0;
        if (!query_square(&position->board, argument, &square, error)) {
            return false;
        }
        struct squares only = {0};
        squares_add(&only, square);
        movers = squares_and(movers, only);
    }
    buffer_add(out, word);
    square_id from[SQUARE_COUNT];
    square_id to[SQUARE_COUNT];
    const size_t from_count = list_as_text(movers, true, from);
    for (size_t i = 0; i < from_count; i++) {
        const struct squares legal = position->variant->kind->legal(position, from[i]);
        const size_t to_count = list_as_text(squares_and(legal, onto), false, to);
        for (size_t k = 0; k < to_count; k++) {
            buffer_add_char(out, ' ');
            move_write((struct move){from[i], to[k]}, out);
        }
    }
    buffer_add_char(out, '\n');
    return true;
}

bool query_captures(const struct position *position, const char *argument, struct buffer *out,
                    struct error *error) {
    return write_moves(position, "captures", position->board.pieces, argument, out, error);
}

bool query_legal(const struct position *position, const char *argument, struct buffer *out,
                 struct error *error) {
    return write_moves(position, "legal", board_floor(&position->board), argument, out, error);
}

struct squares query_attackers(const struct position *position, square_id square) {
    struct squares attackers = {0};
    for (struct squares rest = position->board.pieces; squares_any(rest);) {
        const square_id from = squares_pop(&rest);
        if (squares_has(position_threats_from(position, from), square)) {
            squares_add(&attackers, from);
        }
    }
    return attackers;
}

static void write_attackers(const struct position *position, square_id square, int net,
                            struct buffer *out) {
    square_id list[SQUARE_COUNT];
    const size_t count = list_as_text(query_attackers(position, square), false, list);
    buffer_add(out, "threats ");
    square_write(square, out);
    buffer_add(out, " net ");
    buffer_add_signed(out, net);
    for (int black = 0; black <= 1; black++) {
        buffer_add(out, black ? " black" : " white");
        for (size_t i = 0; i < count; i++) {
            if (char_is_lower(position->board.cell[list[i]]) == black) {
                buffer_add_char(out, ' ');
                square_write(list[i], out);
            }
        }
    }
    buffer_add_char(out, '\n');
}

static void write_grid(const struct board *board, const int8_t net[SQUARE_COUNT],
                       struct buffer *out) {
    char grid[SQUARE_COUNT * sizeof "-64"];
    size_t length = 0;
    for (int rank = board->ranks - 1; rank >= 0; rank--) {
        for (int file = 0; file < board->files; file++) {
            const square_id square = square_at(file, rank);
            int count = (int)net[square];
            if (count < 0) {
                grid[length++] = '-';
                count = -count;
            }
            if (count > 9) {
                grid[length++] = (char)('0' + count / 10);
                count %= 10;
            }
            grid[length++] = (char)(board->cell[square] == CELL_WALL ? CELL_WALL : '0' + count);
            grid[length++] = (char)(file + 1 < board->files ? ',' : rank > 0 ? '/' : '\n');
        }
    }
    buffer_add(out, "threats ");
    buffer_add_bytes(out, grid, length);
}

bool query_threats(const struct position *position, const char *argument, struct buffer *out,
                   struct error *error) {
    int8_t net[SQUARE_COUNT];
    position_net_threats(position, net);
    square_id square = 0;
    if (!*argument) {
        write_grid(&position->board, net, out);
    } else if (query_square(&position->board, argument, &square, error)) {
        write_attackers(position, square, net[square], out);
    } else {
        return false;
    }
    return true;
}

bool query_takes_nothing(const char *word, const char *argument, struct error *error) {
    return !*argument || error_set(error, "'%s' takes no argument; send the bare word", word);
}

bool query_status(const struct position *position, const char *argument, struct buffer *out,
                  struct error *error) {
    if (!query_takes_nothing("status", argument, error)) {
        return false;
    }
    buffer_add(out, "status ");
    buffer_add(out, status_name(position->variant->kind->status(position)));
    buffer_add_char(out, '\n');
    return true;
}

bool query_fen(const struct position *position, const char *argument, struct buffer *out,
               struct error *error) {
    if (!query_takes_nothing("fen", argument, error)) {
        return false;
    }
    buffer_add(out, "fen ");
    fen_write_line(&(struct puzzle){.position = *position}, out);
    buffer_add_char(out, '\n');
    return true;
}
