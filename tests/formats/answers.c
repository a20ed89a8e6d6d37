// convert --solutions and --hints, and what convert does with an input that it must refuse.
#include "tests/fuzz/answers.h"
#include "tests/formats/detecting.h"

struct pages {
    const char *text;
    const char *first; // What puzzles 1 and 2 are given, or NULL for nothing.
    const char *second;
    const char *message; // Part of one, or NULL if there must be none.
    int status;
};

static void check_pages(const char *option, const char *opcode, const struct pages *pages) {
    support_write("cards.txt", "Beginner 1\n" ONE_DRAWN "Expert 2\n" TWO_DRAWN);
    support_write("pages.txt", pages->text);
    const struct run run =
        support_run("rexsolus convert cards.txt --%s pages.txt --to fen", option);
    struct buffer wanted = {0};
    for (int i = 0; i < 2 && pages->status == 0; i++) {
        const char *value = i == 0 ? pages->first : pages->second;
        buffer_format(&wanted, "%s w - - id \"%d\"; Variant \"solitaire\"; Level \"%s\";",
                      i == 0 ? ONE : TWO, i + 1, i == 0 ? "beginner" : "expert");
        if (value) {
            buffer_format(&wanted, " %s \"%s\";", opcode, value);
        }
        buffer_add_char(&wanted, '\n');
    }
    const bool said = pages->message ? strstr(run.err, pages->message) != NULL : !run.err[0];
    cr_expect(said && run.status == pages->status && strcmp(run.out, buffer_string(&wanted)) == 0,
              "\n%s\ngave %d:\n%s%s", pages->text, run.status, run.out, run.err);
    buffer_free(&wanted);
}

#define BOTH .first = "c4xb3 c1xb3", .second = "b4xb1"

Test(answers, solutions) {
    static const struct pages PAGES[] = {
        {"Expert 2: b4 J b1 Beginner 1: c4 J b3\n\n14\n\nc1 J b3\n", BOTH},
        {"SOLUTIONS\n\n01: 1. Qc4xb3 2. Nc1xb3\nPage 7\n\f02 : B4–B1\n", BOTH},
        {"Beg.1: c4→b3, c1→b3; Exp.2: b4\uF0E0b1\n", BOTH},
        {"#1: c4Jb3 c1Jb3\n#2:\nSolution: b4 to b1\n", BOTH},
        {"1: c4:b3 c1:b3\n2: b4:b1 page1\n", BOTH},
        {"Beginner 1 c4 b3 c1 b3\nExpert 2 b4 b1\n", BOTH},
        {"Beginner\n1: c4 b3 c1 b3\nExpert\n2: b4 b1\n", BOTH},
        {"Beginner\n1: c4 b3 c1 b3\n2: a1 a2\nExpert\n1: a1 a3\n2: b4 b1\n", BOTH,
         .message = "no expert puzzle 1"},
        {"Beginner 1: c4 b3 c1 b3 Beginner 2: a1 a2 Expert 2: b4 b1\n", BOTH,
         .message = "no beginner puzzle 2"},
        {"1: c4 b3 c1 b3\n2: b4 b1\n2: b4 b1\n9: a1 a2\n", BOTH,
         .message = "pages.txt:4:1: warning"},
        {"1: c4 b3 c1 b3\n2: b4 b1\ncorner: a1 a2\n", BOTH, .message = "no puzzle corner"},
        {"1: 1. Qxb3 2. Nxb3\n", .first = "Qxb3 Nxb3", .message = "cards.txt:6:1: warning"},
        {"1:\n2: b4 b1\n", .second = "b4xb1", .message = "has no moves"},
        {"1: c4 b3 c1\n2: b4 b1\n", .message = "pages.txt:1:1: error: entry 1 has 3 squares",
         .status = 1},
        {"1: c4 b3\n2: b4 b1\n1: c1 b3\n", .message = "pages.txt:3:1: error", .status = 1},
        {"1: c4 b3 c1 b3\n2. b4 b1\n", .first = "c4xb3 c1xb3 b4xb1",
         .message = "no solution for puzzle 2"},
        {"1: c4 b3 c1 b3\n2: b4 b1\n1) QxB 2) NxQ\n", BOTH, .message = "pages.txt:3:4: warning"},
        {"1.QxB 2.NxQ\n1: c4 b3 c1 b3\n2: b4 b1\n", BOTH, .message = "name no squares"},
        {"1: QxB (c4 b3) NxQ (c1 b3)\n2: b4 b1\n", BOTH},
        {"Puzzle 1\n1. c4xb3\n2. c1xb3\nPuzzle 2\n1. b4xb1\n", BOTH},
        {"1. c4-b3, c1-b3\n7\n2) b4-b1\n", BOTH},
        {"Hints\n1 on c4\n2 on b4\nSolutions\n1 c4×b3 c1×b3\n2 b4×b1\n", BOTH,
         .message = "other text (4)"},
        {"Rule 1: a pawn on a2 takes on b3, and so on\n\nBeginner 1: Queen Expert 2: Rook\n"
         "Qx`k\\\\ef9\\\\:XgkliQx`k\\\\\n\nBeginner 1: c4 b3\nExpert 2: b4\n"
         "Beginner 1: c4 b3\n\nThe little book of puzzles, second edition\n\nc1 b3\nExpert 2: b4 "
         "b1\n\n"
         "Squares run from a1 to d4, as they do in chess.\n",
         BOTH, .message = "solutions found: 2;"},
        {"1: First the queen takes from c4\non b3, and then the knight on c1 takes that on b3\n2: "
         "b4 b1\n",
         BOTH},
        {"1: c4\n2: b4 b1\n", .message = "entry 1 has 1 square", .status = 1},
        {"Solutions\n1 c4×b3 c1×b3\n2 b4×b1\nWorked solutions\nPuzzle 1\n"
         "1 c4×b3: only the queen can take on b3.\n",
         BOTH, .message = "other text (4)"},
        {"Solutions\n1\n4\n3\n2\n1\na b c d\n", .message = "if they are diagrams", .status = 1},
        {"Nothing here\n", .message = "no entries", .status = 1},
    };
    for (size_t i = 0; i < LENGTH(PAGES); i++) {
        check_pages("solutions", "Solution", &PAGES[i]);
    }
}

Test(answers, one_entry_for_two_puzzles) {
    support_write("cards.txt", "Beginner 1\n" ONE_DRAWN "Expert 1\n" TWO_DRAWN);
    support_write("pages.txt", "1: c4 b3\n");
    const struct run run = support_run("rexsolus convert cards.txt --solutions pages.txt");
    cr_expect(strstr(run.err, "cards.txt:6:1: warning: puzzle 1 gets the same"), "%s", run.err);
}

Test(answers, a_label_gives_its_level_and_an_id_may_hold_one) {
    support_write("cards.fen", ONE "\n" TWO " w - - id \"expert-2\";\n");
    support_write("pages.txt", "Inter. 1: c4 b3 Beginner 2: a1 a2 Expert 2: b4 b1\n");
    const struct run run = support_run("rexsolus convert cards.fen --solutions pages.txt --to fen");
    assert_holds(run.out, "Level \"intermediate\"; Solution \"c4xb3\"");
    assert_holds(run.out, "Level \"expert\"; Solution \"b4xb1\"");
}

Test(answers, hints) {
    static const struct pages PAGES[] = {
        {"Hint 1: First piece to move\nBeginner 1: Queen Expert 2: Rook\n12\n"
         "Hint 2: Which piece is captured first?\nExpert 2: PAWN\nBeginner 1:\nBishop\n"
         "Hint 3 - Last piece left\nBeginner 1: ♘ Expert 2: K\n",
         .first = "{first-move: queen, first-captured: bishop, last: knight}",
         .second = "{first-move: rook, first-captured: pawn, last: king}"},
        {"FIRST PIECE\nCAPTURED\n1: the bishop 2: pawn Final piece: 1: knight\n",
         .first = "{first-captured: bishop, last: knight}", .second = "{first-captured: pawn}"},
        {"First capture\n1: Bishop\n", .message = "which hint", .status = 1},
        {"Last piece to move\n1: Knight\n", .first = "{last: knight}",
         .message = "no hint for puzzle 2"},
        {"1: Queen\n", .message = "pages.txt:1:1: error: it is not clear which hint", .status = 1},
        {"Last piece\n1: Quen\n", .message = "'Quen' is no piece", .status = 1},
        {"Last piece\n1: Queen\n1: Rook\n", .message = "another hint", .status = 1},
    };
    for (size_t i = 0; i < LENGTH(PAGES); i++) {
        check_pages("hints", "Hints", &PAGES[i]);
    }
}

Test(answers, a_page_on_one_long_line) {
    struct buffer page = {0};
    for (int id = 900; id > 0; id--) {
        buffer_format(&page, "%d: c4 → b3 ", id);
    }
    support_write("pages.txt", buffer_string(&page));
    buffer_free(&page);
    const struct run run = support_run("yes " ONE " | head -900 | rexsolus convert - --solutions "
                                       "pages.txt --to fen | grep -c '\"c4xb3\"'");
    cr_assert_str_eq(run.out, "900\n");
    cr_assert_str_empty(run.err);
}

Test(answers, the_fuzzers_inputs_replay) {
    const struct run run = support_run("ls \"$SOURCE\"/tests/fuzz/corpus/answers/*");
    size_t entries = 0;
    for (const char *at = run.out; *at; at += strcspn(at, "\n") + 1) {
        char path[4096];
        snprintf(path, sizeof path, "%.*s", (int)strcspn(at, "\n"), at);
        size_t size = 0;
        const char *bytes = support_read(path, &size);
        entries += fuzz_booklet(bytes, size);
    }
    cr_assert_gt(entries, 0);
}

Test(convert, a_fault_anywhere_writes_nothing) {
    support_write("cards.txt", ONE_DRAWN "\n. . Q\n. B . .\n. . . .\nP . N .\n");
    support_write("out.yaml", "old");
    struct run run = support_run("rexsolus convert cards.txt -o out.yaml");
    cr_assert_eq(run.status, 1);
    cr_assert_str_eq(support_read("out.yaml", NULL), "old");
    cr_assert_str_empty(support_run("rexsolus convert cards.txt").out);
    run = support_run("rexsolus convert solitaire --solutions missing.txt");
    cr_assert_eq(run.status, 2);
    assert_holds(run.err, "missing.txt");
}

Test(convert, a_picture_gets_one_message) {
    static const char PNG[] = "\x89PNG\r\n\32\n\0\0\0\rIHDR\0\0\n. . Q .\n\0\n\0\n";
    support_write_bytes("card.png", PNG, sizeof PNG);
    const struct run run = support_run("rexsolus convert card.png");
    cr_assert_eq(run.status, 1);
    cr_assert_eq(strchr(run.err, '\n'), strrchr(run.err, '\n'), "%s", run.err);
}
