// Squares, and boards as FEN.
#include "tests/support/support.h"

Test(square, names_read_back) {
    for (int square = 0; square < SQUARE_COUNT; square++) {
        square_id read = SQUARE_NONE;
        const char *rest = square_read(square_name((square_id)square), &read);
        cr_assert(rest && *rest == '\0' && read == square, "%s", square_name((square_id)square));
    }
}

Test(square, refuses_what_is_off_every_board) {
    static const char *const WRONG[] = {"", "a", "a0", "a11", "a100", "m1", "1a", "z9"};
    for (size_t i = 0; i < LENGTH(WRONG); i++) {
        square_id square = 0;
        cr_expect_null(square_read(WRONG[i], &square), "%s", WRONG[i]);
    }
}

Test(board, fen_reads_back) {
    static const struct {
        const char *fen;
        int files;
        int ranks;
        int floor;
    } ROWS[] = {
        {"K", 1, 1, 1},
        {"2Q1/1B2/4/P1N1", 4, 4, 16},
        {"*k1/3", 3, 2, 5},
        {"12/11r/1K10/12/12/12/12/12/12/*10*", 12, 10, 118},
    };
    for (size_t i = 0; i < LENGTH(ROWS); i++) {
        struct board board;
        struct error error;
        struct buffer written = {0};
        cr_assert(board_read_fen(ROWS[i].fen, &board, &error), "%s", error.message);
        board_write_fen(&board, &written);
        cr_expect_str_eq(buffer_string(&written), ROWS[i].fen);
        cr_expect(board.files == ROWS[i].files && board.ranks == ROWS[i].ranks);
        cr_expect_eq(squares_count(board_floor(&board)), ROWS[i].floor);
        buffer_free(&written);
    }
}

Test(board, a_wrong_fen_is_refused_at_its_column) {
    static const struct {
        const char *fen;
        uint32_t column;
        const char *words;
    } ROWS[] = {
        {"", 1, "row 1 of the board is missing"},
        {"4/3/4/4", 3, "row 2 has 3 squares but the board is 4 wide"},
        {"4//4", 3, "row 2 of the board is missing"},
        {"2Q?", 3, "cannot hold '?'"},
        {"Q0", 2, "cannot hold '0'"},
        {"13", 1, "limit of 12"},
        {"QQQQQQQQQQQQQ", 13, "limit of 12"},
        {"1/1/1/1/1/1/1/1/1/1/1", 20, "limit of 10"},
    };
    for (size_t i = 0; i < LENGTH(ROWS); i++) {
        struct board board;
        struct error error;
        cr_assert_null(board_read_fen(ROWS[i].fen, &board, &error), "%s", ROWS[i].fen);
        cr_expect_eq(error.place.column, ROWS[i].column, "%s", ROWS[i].fen);
        assert_holds(error.message, ROWS[i].words);
    }
}
