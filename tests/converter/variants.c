// How pieces are explained, in diagrams and words, and the variants command.
#include "formats/drawing/move_diagram.h"
#include "tests/support/support.h"

static const struct piece_type *piece_moving(const char *betza) {
    return variant_piece(
        support_define("{extends: ranger, pieces: {X: {name: thing, moves: %s}}}", betza), 'X');
}

Test(move_diagram, words) {
    static const char *const ROWS[][2] = {
        {"K", "Steps one square straight or diagonally."},
        {"Q", "Slides straight or diagonally."},
        {"fF", "Steps one square diagonally, forwards only."},
        {"bR", "Slides straight, backwards only."},
        {"sW", "Steps one square straight, sideways only."},
        {"fsW", "Steps one square straight, forwards or sideways."},
        {"R2", "Slides up to 2 squares straight."},
        {"C", "Leaps 3 squares one way and 1 the other."},
        {"ffN", "Leaps 2 squares one way and 1 the other, in the directions shown."},
        {"BN", "Slides diagonally. Leaps 2 squares one way and 1 the other."},
        {"nA", "Leaps 2 squares diagonally, but cannot jump over anything."},
        {"DD", "Leaps 2 squares straight, again and again in one line until it meets a piece."},
        {"mRcpR", "Slides straight, hops over the first piece and captures the next one."},
        {"mW", "Captures nothing."},
        {"pR3",
         "Slides up to 3 squares straight, hops over the first piece and captures the next one."},
        {"gB", "Slides diagonally, hops over the first piece and captures just behind it."},
    };
    struct buffer words = {0};
    for (size_t i = 0; i < LENGTH(ROWS); i++) {
        buffer_clear(&words);
        move_diagram_describe(piece_moving(ROWS[i][0]), &words);
        cr_assert_str_eq(buffer_string(&words), ROWS[i][1], "%s", buffer_string(&words));
    }
    buffer_free(&words);
}

Test(move_diagram, boards) {
    static const struct {
        const char *betza;
        int size, captures, others, blocked;
    } ROWS[] = {
        {"N", 5, 8, 0, 0},  {"C", 7, 8, 0, 0},   {"R", 7, 12, 0, 0}, {"NN", 9, 16, 0, 0},
        {"R2", 7, 8, 0, 0}, {"nN", 5, 6, 1, 2},  {"nA", 5, 3, 1, 1}, {"gR", 9, 3, 3, 0},
        {"pR", 9, 7, 3, 0}, {"pR2", 9, 3, 3, 0},
    };
    for (size_t i = 0; i < LENGTH(ROWS); i++) {
        const struct move_diagram sample = move_diagram_for(piece_moving(ROWS[i].betza));
        cr_assert(sample.size == ROWS[i].size &&
                      squares_count(sample.captures) == ROWS[i].captures &&
                      squares_count(sample.others) == ROWS[i].others &&
                      squares_count(sample.blocked) == ROWS[i].blocked,
                  "%s", ROWS[i].betza);
    }
}

static void write_variants(void) {
    support_write("own.yaml", "variants:\n"
                              "  stable:\n"
                              "    note: \"Mind the \\e legs.\"\n"
                              "    extends: solo\n"
                              "    board: 6x5\n"
                              "    pieces: {H: {name: horse, moves: nN}}\n");
}

Test(variants, lists_own_and_built_in) {
    write_variants();
    const struct run run = support_run("rexsolus variants --variants own.yaml | tr -s ' '");
    assert_holds(run.out, "\nsolitaire capture 4x4");
    assert_holds(run.out, "\nranger capture any");
    assert_holds(run.out, "\nstable capture 6x5 horse\n");
}

Test(variants, explains_one) {
    write_variants();
    const struct run run = support_run("rexsolus variants stable --variants own.yaml");
    cr_assert_eq(run.status, 0, "%s", run.err);
    assert_holds(run.out, "  extends: solo\n  board: 6x5\n");
    assert_holds(run.out, "  capture-limit: 2\n  survivor: K\n");
    assert_holds(run.out, "H = horse (nN)\n");
    assert_holds(run.out, "out of reach");
    assert_holds(run.out, "Mind the ");
    assert_lacks(run.out, "\033");
}

Test(variants, explains_every_shipped_one_within_80_columns) {
    const struct variant_set *set = support_variants();
    for (size_t i = 0; i < set->count; i++) {
        const struct run run = support_run("rexsolus variants %s", set->items[i]->name);
        cr_assert_eq(run.status, 0);
        for (const char *line = run.out; *line; line = strchr(line, '\n') + 1) {
            cr_assert_lt(strcspn(line, "\n"), 80, "%s", line);
        }
    }
}

Test(variants, refuses_wrong_names) {
    const struct run run = support_run("rexsolus variants solitare");
    cr_assert_eq(run.status, 1);
    assert_holds(run.err, "solitaire");
    cr_assert_eq(support_run("rexsolus variants solo ranger").status, 2);
}
