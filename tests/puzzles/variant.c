// Definitions of variants, right and wrong.
#include "formats/yaml/walk.h"
#include "tests/support/support.h"

static void keep_problem(void *context, const struct error *error) {
    *(struct error *)context = *error;
}

static bool define(const char *yaml, struct error *error) {
    static struct arena arena;
    struct tree definitions;
    cr_assert(yaml_read_string(yaml, &arena, &definitions, error), "%s", error->message);
    return variant_set_define(support_variants(), &definitions, VARIANT_PACK, keep_problem, error);
}

Test(variant, a_child_inherits_and_overrides) {
    struct error error;
    cr_assert(define("child: {Extends: parent, board: any, pieces: {P: F, B: none}}\n"
                     "parent: {extends: Solo, board: 6x5, pieces: {C: {name: camel, moves: C}}}",
                     &error),
              "%s", error.message);
    const struct variant *child = support_variant("CHILD");
    const struct variant *parent = support_variant("parent");
    cr_expect(parent->files == 6 && parent->ranks == 5 && child->files == 0);
    cr_expect_arr_eq(child->settings, support_variant("solo")->settings, sizeof child->settings);
    cr_expect_eq(variant_piece_named(child, "Camel")->letter, 'C');
    cr_expect_str_eq(variant_piece(child, 'p')->name, "pawn");
    cr_expect_eq(variant_piece(child, 'P')->movement.count, 4);
    cr_expect_eq(variant_piece(parent, 'P')->movement.count, 2);
    cr_expect(!variant_piece(child, 'B') && variant_piece(parent, 'B'));
}

Test(variant, the_fingerprint_follows_the_rules_and_not_the_name) {
    const uint64_t solo = support_variant("solo")->fingerprint;
    cr_expect_eq(support_define("{extends: solo}")->fingerprint, solo);
    cr_expect_eq(support_define("{extends: solo, pieces: {Q: BR}}")->fingerprint, solo);
    cr_expect_neq(support_define("{extends: solo, capture-limit: 3}")->fingerprint, solo);
    cr_expect_neq(support_define("{extends: solo, pieces: {Q: Q2}}")->fingerprint, solo);
}

Test(variant, a_name_means_one_game) {
    struct error error;
    cr_expect(define("mine: {extends: solo, board: 5x5}", &error));
    cr_expect(define("mine: {board: 5 x 5, extends: solo}", &error));
    cr_expect_not(define("mine: {extends: solo, board: 6x6}", &error));
    assert_holds(error.message, "already defined");
    cr_expect(define("safari: {extends: solo}", &error), "a shipped name is free for users");
    cr_expect_eq(support_variant("safari")->files, 8);
}

Test(variant, faults_are_placed_and_explained) {
    static const struct {
        const char *yaml;
        uint32_t column;
        const char *words;
    } ROWS[] = {
        {"a: {extend: solo}", 5, "did you mean 'extends'?"},
        {"a: {extends: solitare}", 14, "did you mean 'solitaire'?"},
        {"a: {extends: a}", 14, "circle"},
        {"{a: {extends: b}, b: {extends: a}}", 32, "circle"},
        {"a: {board: 4x4}", 1, "neither a parent nor a kind"},
        {"a: {kind: treat}", 11, "did you mean 'threat'?"},
        {"a: {kind: threat, extends: solo}", 11, "of the capture kind"},
        {"a: {extends: chedoku, survivor: K}", 23, "belongs to the capture kind"},
        {"a: {extends: solo, count-occupied: true}", 20, "belongs to the threat kind"},
        {"a: {extends: solo, capture_limit: 1}", 20, "did you mean 'capture-limit'?"},
        {"a: {extends: solo, capture-limit: 0}", 35, "use 1 to 99, or none"},
        {"a: {extends: solo, survivor: X}", 30, "no piece"},
        {"a: {extends: solo, survivor: kng}", 30, "did you mean 'king'?"},
        {"a: {extends: solo, pieces: {K: none}}", 1, "survivor: none"},
        {"a: {extends: chedoku, count-occupied: 2}", 39, "true or false"},
        {"a: {extends: solo, board: 13x8}", 27, "past the limit of 12x10"},
        {"a: {extends: solo, board: 8}", 27, "no board size"},
        {"a: {extends: solo, board: [5, 5]}", 20, "board: 6x5"},
        {"a: {extends: solo, survivor: [K]}", 20, "survivor: K"},
        {"a: {extends: [solo]}", 5, "needs one parent"},
        {"a: {kind: }", 5, "kind: capture"},
        {"a: {extends: solo, pieces: {K: {name: last man}}}", 39, "a hint could not"},
        {"a: {extends: solo, pieces: {K: {name: 'man '}}}", 39, "a hint could not"},
        {"a: {extends: solo, pieces: {C: NN3}}", 34, "a range is one digit"},
        {"a: {extends: solo, pieces: {C: {moves: NX}}}", 41, "'X' is not Betza"},
        {"a: {extends: solo, pieces: {C: {moves: 'NX'}}}", 42, "'X' is not Betza"},
        {"a: {extends: solo, pieces: {C: {move: N}}}", 33, "did you mean 'moves'?"},
        {"a: {extends: solo, pieces: {C: {name: camel}}}", 29, "has no moves"},
        {"a: {extends: solo, pieces: {CC: N}}", 29, "not one letter"},
        {"a: {extends: solo, pieces: {C: {name: rook, moves: C}}}", 29, "both called"},
        {"a: {extends: solo, inventory: KQX}", 33, "'X' is no piece"},
        {"a b: {extends: solo}", 1, "no spaces"},
        {"solo: {extends: ranger}", 1, "built in"},
    };
    for (size_t i = 0; i < LENGTH(ROWS); i++) {
        struct error error;
        cr_assert_not(define(ROWS[i].yaml, &error), "%s", ROWS[i].yaml);
        assert_holds(error.message, ROWS[i].words);
        cr_expect(error.place.line == 1 && error.place.column == ROWS[i].column, "%s: column %u",
                  ROWS[i].yaml, error.place.column);
    }
}
