// Each rule of check: when it is broken, when it is not, and how it is turned off.
#include "converter/check/rules.h"

#include "tests/converter/samples.h"

#include <stdio.h>

#define PUZZLE(keys) "- {" keys "}\n"
#define KING(keys) PUZZLE("variant: chedoku, board: " LONE_KING ", " keys)
#define CORNER "targets: {g8: 1, g7: 1, h7: 1}"
#define THREE_PAWNS "board: 4/1P2/P1P1/1Q2"

Test(rules, find_what_is_there_and_no_more) {
    static const struct {
        const char *puzzles; // From line 2.
        const char *options;
        int status;
        const char *findings;
    } ROWS[] = {
        {PUZZLE("board: " SOUND ", solution: " SOUND_SOLUTION ", hints: {last: knight}"),
         "--unique --strict", 0, ""},
        {PUZZLE("board: " SOUND ", solution: '', hints: ''"), "", 0, ""},
        {PUZZLE("board: 4/5/4/4") PUZZLE("board: " DEAD), "", 1, "2:syntax 3:unsolvable"},
        {PUZZLE("board: " SOUND ", variant: solitare"), "", 1, "2:syntax"},
        {PUZZLE("board: " SOUND ", solution: c4xb3"), "", 1, "2:bad-solution"},
        {PUZZLE("board: " SOUND ", solution: d4xb3"), "", 1, "2:bad-solution"},
        {PUZZLE("board: " SOUND ", solution: see page two"), "", 1, "2:bad-solution"},
        {PUZZLE("board: " SOUND ", hints: {last: pawn}"), "", 1, "2:bad-hint"},
        {PUZZLE("board: " SOUND ", hints: {last: dragon}"), "", 1, "2:bad-hint"},
        {PUZZLE("board: " TWO_WAYS ", solution: a1xd1, hints: {last: queen}"), "", 0, ""},
        {PUZZLE("board: " TWO_WAYS ", hints: {first-move: rook, last: queen}"), "", 1,
         "2:bad-hint"},
        {PUZZLE("board: " TWO_WAYS), "", 0, ""},
        {PUZZLE("board: " TWO_WAYS ", solution: a1xd1"), "--unique", 1, "2:not-unique"},
        {PUZZLE("board: " DEAD ", solution: a4xd1"), "--unique", 1, "2:unsolvable 2:bad-solution"},
        {PUZZLE("board: " SOUND) PUZZLE("id: 1, board: " TWO_WAYS), "", 1, "3:duplicate-id"},
        {PUZZLE("id: '01', board: " SOUND) PUZZLE("id: 1, board: " TWO_WAYS), "", 0, ""},
        {PUZZLE("board: " TWO_WAYS) PUZZLE("board: R3/4/4/Q3"), "", 0, "3:duplicate-puzzle"},
        {PUZZLE("board: 4/4/1R2/P3") PUZZLE("board: P3/1R2/4/4"), "", 1, "3:unsolvable"},
        {PUZZLE("board: " TWO_WAYS) PUZZLE("variant: ranger, board: " TWO_WAYS), "", 0, ""},
        {PUZZLE(THREE_PAWNS), "", 0, "2:inventory"},
        {PUZZLE(THREE_PAWNS), "--strict", 1, "2:inventory"},
        {PUZZLE("board: 4/4/4/K3"), "--unique", 0, "2:already-solved"},
        {KING(CORNER ", solution: 7K/8/8/8/8/8/8/8"), "--unique --strict", 0, ""},
        {KING(CORNER ", solution: K7/8/8/8/8/8/8/8"), "", 1, "2:bad-solution"},
        {KING(CORNER ", solution: 8/8/8/8/8/8/8/7Q"), "", 1, "2:bad-solution"},
        {KING("targets: {h8: 1}, solution: 6K1/8/8/8/8/8/8/8"), "--unique", 0, "2:no-perfect"},
        {KING("targets: {h8: 2}"), "--unique", 1, "2:unsolvable"},
        {KING("targets: {a2: 1, b1: 1, b2: 1}"), "", 0, "2:already-solved"},

        {PUZZLE(THREE_PAWNS), "--strict --ignore no-perfect,inventory", 0, ""},
        {PUZZLE(THREE_PAWNS ", ignore: inventory") PUZZLE("board: " DEAD), "", 1, "3:unsolvable"},
        {PUZZLE(THREE_PAWNS ", ignore: [not-unique, Inventory]"), "--unique --strict", 0, ""},
        {PUZZLE(THREE_PAWNS ", ignore: 'no-perfect,\u00a0inventory'"), "--strict", 0,
         "2:stale-ignore"},
        {PUZZLE("board: " SOUND ", ignore: " SOUND SOUND SOUND SOUND), "", 0, "2:bad-ignore"},
        {PUZZLE(THREE_PAWNS) "ignore: [inventory]\n", "--strict", 0, ""},
        {PUZZLE(THREE_PAWNS ", ignore: 'invetory, inventory'"), "", 0, "2:bad-ignore"},
        {PUZZLE("board: " SOUND) PUZZLE("board: " TWO_WAYS) "ignore: syntax\n", "", 0,
         "4:bad-ignore"},
        {PUZZLE("board: " SOUND), "--ignore syntax", 2, ""},
        {PUZZLE("board: " SOUND), "--ignore nonsense", 2, ""},
    };
    for (size_t i = 0; i < LENGTH(ROWS); i++) {
        struct buffer text = {0};
        buffer_format(&text, "puzzles:\n%s", ROWS[i].puzzles);
        support_write("a.yaml", buffer_string(&text));
        buffer_clear(&text);
        buffer_format(&text, "a.yaml %s", ROWS[i].options);
        int status = 0;
        const char *found = samples_findings(buffer_string(&text), &status);
        cr_expect(strcmp(found, ROWS[i].findings) == 0 && status == ROWS[i].status,
                  "%s%s: status %d, '%s'", ROWS[i].puzzles, ROWS[i].options, status, found);
        buffer_free(&text);
    }
}

Test(rules, not_unique_shows_both_solutions) {
    const struct run run = support_run("rexsolus check --unique --fen " TWO_WAYS);
    assert_holds(run.out, "a1xd1");
    assert_holds(run.out, "d1xa1");
}

Test(rules, ignore_holds_in_every_format_and_for_one_file) {
    support_write("a.yaml", "ignore: [inventory]\npuzzles:\n" PUZZLE(THREE_PAWNS)
                                PUZZLE("board: " DEAD ", ignore: [unsolvable]"));
    support_write("b.fen", "4/2P1/1P2/P3 w - - id \"b\"; ignore \"not-unique\";\n");
    cr_assert_eq(
        support_run("rexsolus convert a.yaml -o a.fen && rexsolus convert a.fen -o a.rxp").status,
        0);
    cr_assert_str_eq(samples_findings("a.fen b.fen", NULL), "1:inventory");
    cr_assert_str_eq(samples_findings("a.rxp b.fen", NULL), "1:inventory");
}

Test(rules, inputs_are_one_collection_unless_per_file) {
    support_write("a.fen", "\n" SOUND " w - - id \"x\";\n");
    support_write("b.fen", SOUND " w - - id \"x\";\n");
    cr_assert_str_eq(samples_findings("a.fen b.fen", NULL), "1:duplicate-puzzle 1:duplicate-id");
    assert_holds(support_run("rexsolus check a.fen b.fen").out, "line 2 of a.fen");
    cr_assert_str_empty(samples_findings("a.fen b.fen --per-file", NULL));
}

Test(rules, a_title_gives_a_pack_ids_of_its_own) {
    support_write("a.yaml", "title: A\npuzzles:\n- {id: 1, board: N3/4/4/R3}\n");
    support_write("b.yaml", "puzzles:\n- {id: 1, board: P2N/4/4/R3}\ntitle: B\n");
    support_write("c.yaml", "title: A\npuzzles:\n- {id: 1, board: 4/R3/1N2/P3}\n");
    cr_assert_str_empty(samples_findings("a.yaml b.yaml", NULL));
    cr_assert_str_eq(samples_findings("a.yaml b.yaml c.yaml", NULL), "3:duplicate-id");
}

Test(rules, a_file_of_variants_is_validated) {
    int status = 0;
    support_write("a.yaml", "variants:\n  wide: {extends: solitaire, board: 6x4}\n");
    cr_assert_str_empty(samples_findings("a.yaml", &status));
    cr_assert_eq(status, 0);
    support_write("a.yaml", "variants:\n  wide: {extends: solitaire, board: 60x4}\n");
    cr_assert_str_eq(samples_findings("a.yaml", &status), "2:syntax");
    cr_assert_eq(status, 1);
    support_write("a.yaml", "title: Nothing\n");
    cr_assert_eq(support_run("rexsolus check a.yaml").status, 1);
}

// The rules broken by a puzzle when every search is stopped at once.
static rule_set broken_without_time(const char *solution, rule_set ignored) {
    struct field field = {.key = FIELD_SOLUTION, .value = solution};
    const struct puzzle puzzle = {
        .position =
            support_position(support_variant("chedoku"),
                             "8/8/8/8/8/8/8/KN6 w - - Targets \"g8=1 g7=1 h7=1 b3=1 c2=1\";"),
        .id = "1",
        .fields = {&field, solution != NULL},
    };
    static const atomic_bool stop = true;
    struct search search = {.stopped = true, .limits.stop = &stop};
    struct rule_output output = {0};
    rules_apply(&search, &puzzle, &(struct rule_input){.ignored = ignored}, &output);
    rule_set broken = 0;
    for (size_t i = 0; i < output.count; i++) {
        broken |= rule_bit(output.violations[i].rule);
    }
    buffer_free(&output.strings);
    search_free(&search);
    return broken;
}

Test(rules, out_of_time_is_never_a_pass) {
    const char *good = "7K/8/8/8/8/8/8/N7";
    const rule_set unique = rule_bit(CHECK_NOT_UNIQUE);
    const rule_set undecided = rule_bit(CHECK_UNDECIDED);
    cr_assert_eq(broken_without_time(NULL, unique), undecided);
    cr_assert_eq(broken_without_time(NULL, unique | rule_bit(CHECK_NO_PERFECT)), undecided);
    cr_assert_eq(broken_without_time(good, 0), undecided);
    cr_assert_eq(broken_without_time(good, unique), 0);
    // Only a warning was left to decide.
    cr_assert_eq(broken_without_time("7K/8/8/8/3N4/8/8/8", unique), rule_bit(CHECK_NO_PERFECT));
    cr_assert_eq(broken_without_time("K7/8/8/8/8/8/8/N7", unique),
                 undecided | rule_bit(CHECK_BAD_SOLUTION));
}

Test(rules, the_manual_explains_each) {
    const char *manual = support_run("cat \"$SOURCE/man/rexsolus-check.1.scd\"").out;
    const char *listed = support_run("rexsolus check --rules").out;
    for (enum rule_id rule = 0; rule < RULE_COUNT; rule++) {
        struct buffer entry = {0};
        buffer_format(&entry, "\n*%s* (%s", RULES[rule].name, severity_name(RULES[rule].severity));
        assert_holds(manual, buffer_string(&entry));
        assert_holds(listed, RULES[rule].summary);
        buffer_free(&entry);
    }
}

Test(duplicates, finds_the_first_of_each_repeat_as_it_grows) {
    enum { DISTINCT = 30000, FILE_PUZZLES = 1000 };
    static const char FILES[3 * DISTINCT / FILE_PUZZLES];
    struct duplicates duplicates = {0};
    struct puzzle puzzle = {.position = support_position(support_variant("chedoku"), LONE_KING)};
    char id[32];
    puzzle.id = id;
    for (int i = 0; i < 3 * DISTINCT; i++) {
        const int first = i % DISTINCT;
        snprintf(id, sizeof id, "%0*d", first % 20, first);
        square_numbers_set(&puzzle.position.targets, square_at(1, 0), first % 50);
        square_numbers_set(&puzzle.position.targets, square_at(2, 0), first / 50 % 50);
        square_numbers_set(&puzzle.position.targets, square_at(3, 0), first / 2500);
        puzzle.file = &FILES[i / FILE_PUZZLES];
        puzzle.place.line = (uint32_t)i + 1;
        struct puzzle_origin earlier[DUPLICATE_KEYS];
        bool right = duplicates_add(&duplicates, &puzzle, earlier);
        for (enum duplicates_key key = 0; key < DUPLICATE_KEYS; key++) {
            right = right && (i == first ? !earlier[key].file
                                         : earlier[key].file == &FILES[first / FILE_PUZZLES] &&
                                               (int)earlier[key].line == first + 1 &&
                                               (int)earlier[key].index == first % FILE_PUZZLES + 1);
        }
        if (!right) {
            cr_assert_fail("puzzle %d", i);
        }
    }
    duplicates_free(&duplicates);
}

// A rule that is not listed could be neither ignored, counted nor put in a baseline. The solution
// pages of formats/answers/ never reach `check`.
Test(rules, every_rule_of_the_readers_is_listed) {
    const struct run run =
        support_run("grep -rhoPz --include='*.[ch]' --exclude-dir=answers "
                    "'(SEVERITY_[A-Z]+,|[.]rule =|#define RULE_[A-Z_]+)\\s+\"\\K[a-z-]+(?=\")' "
                    "\"$SOURCE/formats\" | tr '\\0' '\\n' | sort -u >named; "
                    "rexsolus check --rules | cut -d' ' -f1 | grep -vxFf - named");
    assert_holds(support_read("named", NULL), "\ntwo-colours\n");
    assert_holds(support_read("named", NULL), "\nno-board\n");
    assert_holds(support_read("named", NULL), "\nsyntax\n");
    cr_expect_str_empty(run.out, "add to converter/check/rules.c: %s", run.out);
}
