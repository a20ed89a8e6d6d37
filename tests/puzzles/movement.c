// Betza notation, threats and routes.
#include "puzzles/betza.h"
#include "tests/support/support.h"

static struct movement compile(const char *notation) {
    struct movement movement;
    struct error error;
    cr_assert(betza_compile(notation, &movement, &error), "%s: %s", notation, error.message);
    return movement;
}

// The piece is X, or x if it is black.
Test(movement, threats_are_as_the_notation_says) {
    static const struct {
        const char *betza;
        const char *board;
        const char *threats;
    } ROWS[] = {
        {"fF", "3/1X1/3", "a3 c3"},
        {"fF", "3/1x1/3", "a1 c1"},
        {"fmWfcFifmnD", "3/1X1/3", "a3 c3"},
        {"fmWfceFifmnD", "3/1X1/3", "a3 c3"},
        {"fsW", "3/1X1/3", "a2 b3 c2"},
        {"frF", "3/1X1/3", "c3"},
        {"frF", "3/1x1/3", "a1"},
        {"ffN", "5/5/2X2/5/5", "b5 d5"},
        {"fsN", "5/5/2X2/5/5", "a4 e4"},
        {"fhN", "5/5/2X2/5/5", "a4 b5 d5 e4"},
        {"hrN", "5/5/2X2/5/5", "a4 b1 d5 e2"},
        {"R", "X1p1", "b1 c1"},
        {"R", "X1*1", "b1"},
        {"R2", "X4", "b1 c1"},
        {"D", "X*1", "c1"},
        {"DD", "X3p2", "c1 e1"},
        {"NN", "5/5/X4", "b3 c2 e3"},
        {"mRcpR", "X1p1p1", "d1 e1"},
        {"pR", "X1*1p1", ""},
        {"pR4", "X1p4", "d1 e1"},
        {"gR2", "X1p4", ""},
        {"gR3", "Xp4", "c1"},
        {"gQ", "X1p3", "d1"},
        {"gQ", "X5", ""},
        {"nN", "3/p2/X2", "c2"},
        {"nN", "3/1p1/X2", "b3 c2"},
        {"nN", "3/3/X*1", "b3"},
        {"nA", "3/1p1/X2", ""},
        {"nZ", "4/2p1/X3", ""},
        {"nD", "Xp1", ""},
        {"mW", "X1", ""},
    };
    for (size_t i = 0; i < LENGTH(ROWS); i++) {
        const struct movement movement = compile(ROWS[i].betza);
        struct board board;
        struct error error;
        cr_assert(board_read_fen(ROWS[i].board, &board, &error));
        square_id from = 0;
        while (char_upper(board.cell[from]) != 'X') {
            from++;
        }
        struct buffer names = {0};
        for (struct squares rest =
                 movement_threats(&movement, &board, from, board.cell[from] == 'x');
             squares_any(rest);) {
            buffer_add(&names, names.length > 0 ? " " : "");
            square_write(squares_pop(&rest), &names);
        }
        const char *found = buffer_string(&names);
        cr_expect_str_eq(found, ROWS[i].threats, "%s on %s: %s", ROWS[i].betza, ROWS[i].board,
                         found);
        buffer_free(&names);
    }
}

Test(movement, wrong_notation_is_refused_at_its_column) {
    static const struct {
        const char *betza;
        uint32_t column;
        const char *words;
    } ROWS[] = {
        {"", 1, "without an atom"},     {"Nf", 3, "without an atom"},
        {"NX", 2, "'X' is not Betza"},  {"Rw", 2, "did you mean 'W'"},
        {"R23", 3, "'3' is not Betza"}, {"2R", 1, "'2' is not Betza"},
        {"WiD", 2, "no first move"},    {"pnN", 3, "cannot hop"},
        {"WhN", 2, "no move"},          {"N R", 2, "parts together"},
        {"camel", 2, "is a name"},
    };
    for (size_t i = 0; i < LENGTH(ROWS); i++) {
        struct movement movement;
        struct error error;
        cr_assert_not(betza_compile(ROWS[i].betza, &movement, &error), "%s", ROWS[i].betza);
        cr_expect_eq(error.place.column, ROWS[i].column, "%s", ROWS[i].betza);
        assert_holds(error.message, ROWS[i].words);
    }
}

static struct squares open_routes(const struct movement *movement, const struct board *board,
                                  square_id from, bool black) {
    static struct route routes[MOVEMENT_MAX_ROUTES];
    struct squares threats = {{0, 0}};
    const size_t count = movement_routes(movement, board, from, black, routes);
    cr_assert_leq(count, MOVEMENT_MAX_ROUTES);
    for (size_t i = 0; i < count; i++) {
        const int screens = squares_count(squares_and(routes[i].screen, board->pieces));
        if (!squares_any(squares_and(routes[i].clear, board->pieces)) &&
            screens == squares_any(routes[i].screen)) {
            squares_add(&threats, routes[i].to);
        }
    }
    return threats;
}

Test(movement, routes_agree_with_threats) {
    static const char *const NOTATIONS[] = {
        "Q",
        "fR3bB",
        "pQ",
        "pR2",
        "gQ",
        "gNN",
        "gQ3",
        "nN",
        "nZnA",
        "nNN",
        "RpR",
        "nCC",
        "QDDNNAAHHCCZZGGpQpDpNpApHpCpZpGnDDnNNnAAnHHnCCnZZnGGgQgDgNgAgHgCgZgG",
    };
    struct rng rng = {1};
    for (size_t round = 0; round < 6000; round++) {
        const struct movement movement = compile(NOTATIONS[round % LENGTH(NOTATIONS)]);
        struct board board = {.files = 3 + rng_below(&rng, 10), .ranks = 3 + rng_below(&rng, 8)};
        for (uint32_t i = rng_below(&rng, board.files * board.ranks / 2); i > 0; i--) {
            board_put(&board, recipe_pick(board_empty(&board), &rng), i % 6 ? 'P' : CELL_WALL);
        }
        const square_id from = recipe_pick(board_empty(&board), &rng);
        const bool black = rng_below(&rng, 2);
        cr_assert(squares_equal(open_routes(&movement, &board, from, black),
                                movement_threats(&movement, &board, from, black)),
                  "round %zu", round);
    }
}
