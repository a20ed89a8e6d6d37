// What print refuses, and that a refusal leaves the old file. tests/interop/test_print.py reads the
// pages themselves.
#include "config.h"
#include "tests/support/support.h"

#define GOOD "--fen 2Q1/1B2/4/P1N1 "

#if HAVE_PRINT

Test(print, refusals_leave_the_old_file) {
    static const struct {
        const char *words;
        int status;
        const char *message;
    } ROWS[] = {
        {GOOD, 2, "give -o OUT.pdf"},
        {GOOD "-o old.jpg", 2, "PDF, SVG and PNG only"},
        {GOOD "-o old.png --cards", 2, "--cards is for pages"},
        {GOOD "-o old.png --size 99", 2, "100"},
        {GOOD "-o old.pdf --size 400", 2, "--size is for a PNG"},
        {"solitaire -o old.png --size 4000", 2, "100 megapixels"},
        {"solitaire solitaire -o 'old{id}.png'", 2, "two puzzles would be written to old1.png"},
        {GOOD "-o old.pdf --to yaml", 2, "PDF, SVG and PNG only"},
        {GOOD "-o old.pdf --paper a5", 2, "a4 or letter"},
        {GOOD "-o old.pdf --per-page 5", 2, "1, 2, 4, 6, 9 or 12"},
        {GOOD "-o old.pdf --only hints,answers", 2, "no section 'answers'"},
        {GOOD "-o old.pdf --only hints,", 2, "no section ''"},
        {GOOD "-o old.pdf --only hints --without hints", 2, "keep at least one"},
        {GOOD "-o old.pdf --page 9", 2, "the last is page 4"},
        {GOOD "-o missing/old.pdf", 2, "missing/old.pdf"},
        {GOOD "--fen 3Q/4/4/1N2 -o old.pdf", 1, "[unsolvable]"},
        {GOOD "--fen 3Q/4/4/1N7 -o old.pdf", 1, "[syntax]"},
        {"-o old.pdf", 2, "needs an input"},
    };
    support_write("old.pdf", "old");
    for (size_t i = 0; i < LENGTH(ROWS); i++) {
        const struct run run = support_run("rexsolus print %s", ROWS[i].words);
        cr_assert_eq(run.status, ROWS[i].status, "%s: %s", ROWS[i].words, run.err);
        assert_holds(run.err, ROWS[i].message);
        cr_assert_str_eq(support_read("old.pdf", NULL), "old");
    }
}

Test(print, an_unsolvable_puzzle_prints_without_answers) {
    const struct run run =
        support_run("rexsolus print --fen 3Q/4/4/1N2 --without hints,solutions --to pdf");
    cr_assert_eq(run.status, 0, "%s", run.err);
    cr_assert_eq(strncmp(run.out, "%PDF-", 5), 0);
}

Test(print, warns_of_a_character_that_no_font_has) {
    // U+50000 is unassigned.
    const struct run run =
        support_run("rexsolus print " GOOD "-o a.svg --title 'a\xF1\x90\x80\x80'");
    cr_assert_eq(run.status, 0);
    assert_holds(run.err, "no installed font has U+50000");
}

#else

Test(print, says_that_it_is_not_built) {
    const struct run run = support_run("rexsolus print " GOOD "-o a.pdf");
    cr_assert_eq(run.status, 2);
    assert_holds(run.err, "Cairo");
}

#endif
