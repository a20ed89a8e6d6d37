// Standard PGN, which ordinary chess programs open: a Melee puzzle is a game of antichess, or of
// chess with two parked kings, and its moves are the solution. formats/pgn.c reads it back.
#include "formats/chess/gui.h"
#include "formats/chess/park_kings.h"
#include "formats/drawing/figure.h"
#include "formats/format.h"
#include "puzzles/kind.h"

enum { SIDE_MAX_PIECES = 16, SIDE_MAX_PAWNS = 8, TAG_MAX_BYTES = 255, LINE_WIDTH = 79 };

static const double SOLVING_SECONDS = 60;

#define USE_PGN "; leave it out, or use --to pgn"

// Says what a chess program would not know of the variant's rules, if anything.
static bool check_rules(const struct position *position, struct error *why) {
    const struct variant *variant = position->variant;
    if (!variant->takes_turns) {
        return error_set(why,
                         "it is %s, and only where colours take turns, as in melee, are the "
                         "moves those of chess",
                         variant->name);
    }
    for (size_t i = 0; i < variant->kind->setting_count; i++) {
        const struct setting *setting = &variant->kind->settings[i];
        if ((setting->type == SETTING_LIMIT || setting->type == SETTING_PIECE) &&
            variant->settings[i] != 0) {
            return error_set(why, "chess has no %s", setting->key);
        }
    }
    return !squares_any(position->captures_left.squares) ||
           error_set(why, "chess does not count a piece's captures");
}

static bool check_board(const struct position *position, bool kings, struct error *why) {
    const struct board *board = &position->board;
    if (board->files != CHESS_SIZE || board->ranks != CHESS_SIZE || squares_any(board->walls)) {
        return error_set(why, "a chess board is 8x8, and has no walls");
    }
    int pieces[2] = {kings, kings};
    int pawns[2] = {0};
    for (struct squares rest = board->pieces; squares_any(rest);) {
        const square_id square = squares_pop(&rest);
        const struct piece_type *piece = position_piece(position, square);
        const bool black = char_is_lower(board->cell[square]);
        const bool pawn = piece->letter == 'P';
        const char *name = square_name(square);
        if (!figure_piece_is_orthodox(piece)) {
            return error_set(why, "the %s on %s does not capture as in chess", piece->name, name);
        }
        if (pawn && square_rank(square) % (CHESS_SIZE - 1) == 0) {
            return error_set(why, "chess allows no pawn on %s", name);
        }
        if (kings && piece->letter == 'K') {
            return error_set(why, "with --kings, the king on %s could not take part", name);
        }
        pawns[black] += pawn;
        if (++pieces[black] > SIDE_MAX_PIECES || pawns[black] > SIDE_MAX_PAWNS) {
            return error_set(why, "a side has at most 16 pieces in chess, and 8 pawns");
        }
    }
    return true;
}

// The stored solution, or else one that is found.
static bool find_solution(struct search *search, const struct puzzle *puzzle,
                          struct solution *solution, struct error *why) {
    const struct position *position = &puzzle->position;
    const char *stored = fields_value(&puzzle->fields, FIELD_SOLUTION);
    if (stored) {
        return position->variant->kind->read_solution(position, stored, solution, why);
    }
    search->limits.seconds = SOLVING_SECONDS;
    search_begin(search);
    const enum verdict verdict = position->variant->kind->solve(search, position, solution);
    return verdict == VERDICT_SOLVABLE ||
           error_set(why, verdict == VERDICT_UNSOLVABLE ? "it has no solution to be the moves"
                                                        : "no solution was found in time");
}

// A tag is one line, of a length that the standard limits.
static void add_tag(struct buffer *out, const char *name, const char *value) {
    size_t length = strlen(value) < TAG_MAX_BYTES ? strlen(value) : TAG_MAX_BYTES;
    while (length > 0 && (value[length] & 0xC0) == 0x80) {
        length--;
    }
    buffer_format(out, "[%s \"", name);
    for (size_t i = 0; i < length; i++) {
        buffer_add(out, value[i] == '"' || value[i] == '\\' ? "\\" : "");
        buffer_add_char(out, (char)((unsigned char)value[i] < ' ' ? ' ' : value[i]));
    }
    buffer_add(out, "\"]\n");
}

// In antichess, the side that has lost all its pieces has won. It is that side's turn.
static const char *antichess_result(const struct position *position,
                                    const struct solution *solution) {
    const struct position end = kind_after(position, solution);
    if (squares_count(end.board.pieces) > 1 || solution->length == 0) {
        return "*";
    }
    return end.black_to_move ? "0-1" : "1-0";
}

// `kings` is NULL for antichess.
static void write_tags(const struct puzzle *puzzle, const struct position *position,
                       const square_id *kings, const char *result, struct buffer *out) {
    const char *title = fields_value(&puzzle->fields, FIELD_TITLE);
    add_tag(out, "Event", title ? title : "Chess Melee");
    buffer_add(out, "[Site \"?\"]\n[Date \"????.??.??\"]\n");
    add_tag(out, "Round", puzzle->id); // Lists of games show it.
    buffer_add(out, "[White \"White\"]\n[Black \"Black\"]\n");
    add_tag(out, "Result", result);
    if (kings) {
        buffer_format(out, "[" CHESS_GUI_PARKED_TAG " \"%s %s\"]\n", square_name(kings[0]),
                      square_name(kings[1]));
    } else {
        add_tag(out, "Variant", "Antichess");
    }
    buffer_add(out, "[SetUp \"1\"]\n[FEN \"");
    board_write_fen(&position->board, out);
    buffer_format(out, " %c - - 0 1\"]\n", position->black_to_move ? 'b' : 'w');
    add_tag(out, "Id", puzzle->id);
    const char *level = fields_value(&puzzle->fields, FIELD_LEVEL);
    if (level) {
        add_tag(out, "Level", level);
    }
}

// Appends a capture in standard algebraic notation. No king is ever in check.
static void write_move(const struct position *position, struct move move, struct buffer *out) {
    const char piece = position->board.cell[move.from];
    bool rival = false;
    bool same_file = false;
    bool same_rank = false;
    for (struct squares rest = position->board.pieces; squares_any(rest);) {
        const square_id other = squares_pop(&rest);
        if (other != move.from && position->board.cell[other] == piece &&
            squares_has(position_threats_from(position, other), move.to)) {
            rival = true;
            same_file |= square_file(other) == square_file(move.from);
            same_rank |= square_rank(other) == square_rank(move.from);
        }
    }
    const char *from = square_name(move.from);
    if (char_upper(piece) == 'P') {
        buffer_add_char(out, from[0]);
    } else {
        buffer_format(out, "%c%.*s%s", char_upper(piece), rival && (!same_file || same_rank), from,
                      same_file ? from + 1 : "");
    }
    buffer_format(out, "x%s%s", square_name(move.to),
                  chess_gui_promotes(position, move) ? "=Q" : "");
}

static void write_moves(struct position position, const struct solution *solution,
                        struct buffer *out) {
    size_t line_start = out->length;
    size_t number = 1;
    for (size_t i = 0; i < solution->length; i++) {
        if (i == 0 || !position.black_to_move) {
            buffer_format(out, "%zu%s ", number++, position.black_to_move ? "..." : ".");
        }
        write_move(&position, solution->moves[i], out);
        chess_gui_play(&position, solution->moves[i]);
        const bool full = out->length - line_start + strlen(" 16. Qa1xb2") > LINE_WIDTH;
        buffer_add_char(out, full ? '\n' : ' ');
        line_start = full ? out->length : line_start;
    }
}

static bool write_game(struct writing *writing, const struct puzzle *puzzle, bool with_kings) {
    struct position position = puzzle->position;
    struct solution solution;
    square_id kings[2] = {0};
    struct error why = {0};
    const bool held =
        check_rules(&position, &why) && check_board(&position, with_kings, &why) &&
        find_solution(writing->state, puzzle, &solution, &why) &&
        (!with_kings || park_kings(&position, &solution, kings) ||
         error_set(&why, "wherever the kings stood, they would be in check or in the way"));
    if (!held) {
        return error_set(writing->error, "chess-pgn cannot hold puzzle '%.40s': %s" USE_PGN,
                         puzzle->id, why.message);
    }
    const char *result = with_kings ? "*" : antichess_result(&position, &solution);
    write_tags(puzzle, &position, with_kings ? kings : NULL, result, writing->out);
    buffer_add_char(writing->out, '\n');
    write_moves(position, &solution, writing->out);
    buffer_format(writing->out, "%s\n\n", result);
    return true;
}

static bool write_antichess(struct writing *writing, const struct puzzle *puzzle) {
    return write_game(writing, puzzle, false);
}

static bool write_chess(struct writing *writing, const struct puzzle *puzzle) {
    return write_game(writing, puzzle, true);
}

// Chess programs refuse anything before the first game.
static bool write_no_head(struct writing *writing, const struct preface *preface) {
    (void)writing;
    (void)preface;
    return true;
}

static void release(void *state) {
    search_free(state);
}

#define CHESS_PGN                                                                                  \
    .name = "chess-pgn", .summary = "Melee as games that chess programs open",                     \
    .state_size = sizeof(struct search), .writes_side_to_move = true, .write_head = write_no_head, \
    .release = release

static const struct format WITH_KINGS = {CHESS_PGN, .write_puzzle = write_chess};

const struct format CHESS_PGN_FORMAT = {CHESS_PGN, .write_puzzle = write_antichess,
                                        .with_kings = &WITH_KINGS};
