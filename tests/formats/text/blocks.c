// Lines whose meaning depends on the block that they stand in, and blocks of great length.
#include "tests/formats/detecting.h"
#include "tests/formats/reading.h"

#define ONE_TIGHT "..Q.\n.B..\n....\nP.N.\n"
#define ONE_IN_OS "ooQo\noBoo\noooo\nPoNo\n"
#define POPEYE_EDGE "+---a---b---c---d---+\n"
#define POPEYE_FILLER "|                   |\n"

Test(blocks, a_word_of_piece_letters_is_a_caption) {
    static const struct sample_file FILES[] = {
        {"Book\n" ONE_DRAWN, .outcome = "1 " ONE " title=Book", .variant = "ranger"},
        {"Knob\n" ONE_TIGHT, .outcome = "1 " ONE " title=Knob", .variant = "ranger"},
        {"BOOK\n" ONE_TIGHT, .outcome = "1 " ONE " title=BOOK"},
        {"BOOK\n" ONE_TIGHT, .outcome = "error 1", .variant = "ranger", .advice = "not clear"},
        {ONE_TIGHT "KNOB\n", .outcome = "error 1", .variant = "ranger", .advice = "not clear"},
        {ONE_TIGHT "book\n", .outcome = "1 " ONE " note=book", .variant = "ranger"},
        {"Box 2\n" ONE_TIGHT "No.3\n" TWO_DRAWN, .outcome = "2 " ONE " | 3 " TWO},
        {"Book\n" ONE_IN_OS, .outcome = "1 " ONE " title=Book", .variant = "solitaire"},
        {"Book\n" ONE_IN_OS, .outcome = "error 1", .variant = "ranger", .advice = "not clear"},
        {"OOBN\nOQRO\nOPKO\nOOQO\n", .outcome = "1 2BN/1QR1/1PK1/2Q1"},
        {ONE_DRAWN "\nOOBN\nOQRO\nOPKO\n", .outcome = "1 " ONE " | error 6"},
        {"KPOP\n\nROQO\n\nRQRO\n\nOOKB\n", .outcome = "1 KP1P/R1Q1/RQR1/2KB"},
        {ONE_DRAWN "\nKROP\nOPTK\n", .outcome = "1 " ONE " | error 7"},
        {"OROO 4\nQOOB 3\nOBOO 2\nOQOB 1\n", .outcome = "1 1R2/Q2B/1B2/1Q1B"},
        {"O;O;Q;O\nO;B;O;O\nO;O;O;O\nP;O;OK\n", .outcome = "1 2Q1/1B2/4/P2K"},
        {"Pooo\n" ONE_IN_OS, .outcome = "error 1", .variant = "solitaire"},
    };
    reading_check(FILES, LENGTH(FILES));
}

Test(blocks, a_level_stays_with_its_puzzle) {
    static const struct sample_file FILES[] = {
        {"Puzzle 1: " ONE " (hard)\n\nPuzzle 2: " TWO "\n",
         .outcome = "1 " ONE " level=hard | 2 " TWO},
        {"Easy: " ONE "\n" ONE_DRAWN, .outcome = "1 " ONE " level=easy | 2 " ONE},
        {"Qc4 Bb3 Pa1 Nc1 (expert)\nRb4 Ka2 Nd2 Pc1\n",
         .outcome = "1 " ONE " level=expert | 2 " TWO, .variant = "solitaire"},
        {"Puzzle 1\nHard\n" ONE_DRAWN "\nPuzzle 2\n" TWO_DRAWN,
         .outcome = "1 " ONE " level=hard | 2 " TWO},
        {"Puzzle 1\n" ONE_DRAWN "(hard)\nPuzzle 2\n" TWO_DRAWN,
         .outcome = "1 " ONE " level=hard | 2 " TWO},
        {"Puzzle 1: " ONE "\nLevel: hard\nPuzzle 2: " TWO "\n",
         .outcome = "1 " ONE " level=hard | 2 " TWO},
        {"Level: easy\nPuzzle 1: " ONE "\nLevel: hard\nPuzzle 2: " TWO "\n",
         .outcome = "1 " ONE " level=easy | 2 " TWO " level=hard"},
        {"Puzzle 1\n" ONE_DRAWN "Difficulty: hard\nPuzzle 2\n" TWO_DRAWN,
         .outcome = "1 " ONE " Difficulty=hard | 2 " TWO},
        {"Puzzle 1\n" ONE_DRAWN "\nSoluton: a\n\nPuzzle 2\n" TWO_DRAWN,
         .outcome = "warning 7 | 1 " ONE " Soluton=a | 2 " TWO},
        {"Puzzle 1\n,,Q,\n,B,,\nP,,N,\n,,,\nHard\n\nPuzzle 2\n" TWO_DRAWN,
         .outcome = "1 2Q1/1B2/P1N1/4 level=hard | 2 " TWO},
        {"Hard\n\n" ONE_DRAWN "\n" TWO_DRAWN,
         .outcome = "1 " ONE " level=hard | 2 " TWO " level=hard"},
    };
    reading_check(FILES, LENGTH(FILES));
}

Test(blocks, a_board_in_a_comment_is_no_puzzle) {
    static const struct sample_file FILES[] = {
        {"; old\n;{:c4 :queen\n; :b3 :rook}\n{:b4 :rook :a2 :king\n :d2 :knight :c1 :pawn}\n",
         .outcome = "note 2 | 1 " TWO, .variant = "solitaire"},
        {"# Card 8\n# . . Q .\n# . B . .\n# . . . .\n# P . N .\n# Level: hard\n" TWO_DRAWN,
         .outcome = "note 2 | 1 " TWO},
        {"// " ONE "\n" TWO_DRAWN, .outcome = "note 1 | 1 " TWO},
        {"#" ONE "\n" TWO_DRAWN, .outcome = "note 1 | 1 " TWO},
        {"## ..Q.\n## .B..\n## ....\n## P.N.\n\n" TWO_DRAWN, .outcome = "note 1 | 1 " TWO},
        {"# . # Q\n. B . #\n", .outcome = "error 1", .variant = "ranger"},
        {"% Qc4 Bb3\nRb4 Ka2 Nd2 Pc1\n", .outcome = "note 1 | 1 " TWO, .variant = "solitaire"},
        {"; ..Q.\n; .B..\n; ....\n; P.N.\n\n" TWO_DRAWN, .outcome = "note 1 | 1 " TWO},
        {"-- " ONE "\n" TWO_DRAWN, .outcome = "note 1 | 1 " TWO},
        {"-- ----\n-- --Q-\n-- -B--\n-- P-N-\n\n" TWO_DRAWN, .outcome = "note 2 | 1 " TWO,
         .variant = "ranger"},
        {"-- . . . .\n-- . B . .\n\n" TWO_DRAWN, .outcome = "note 1 | 1 " TWO, .variant = "ranger"},
        {"REM Card 8\nREM . . Q .\nrem . B . .\n" TWO_DRAWN, .outcome = "note 2 | 1 " TWO},
        {"-- wq wr\n-- -- --\nwp -- --\n", .outcome = "1 1QR/3/P2", .variant = "ranger"},
        {"-- Card 8: " ONE " --\n", .outcome = "8 " ONE},
        {"<!--\n" ONE_DRAWN "-->\n" TWO_DRAWN, .outcome = "note 2 | 1 " TWO},
        {"/*\n" ONE_DRAWN "*/\n" TWO_DRAWN, .outcome = "note 2 | 1 " TWO},
        {"/* old\n" ONE_DRAWN "\n" TWO_DRAWN, .outcome = "note 2 | error 1",
         .advice = "never ends"},
        {";;Q;\n;;;pp\n;;;\nP;;N;\n", .outcome = "error 2", .variant = "ranger"},
        {"# Card 8\n" ONE_DRAWN, .outcome = "8 " ONE},
        {"# Card 8\n// " TWO "\n" ONE_DRAWN, .outcome = "note 2 | 8 " ONE},
        {"// " TWO "\n# Card 8\n" ONE_DRAWN, .outcome = "note 1 | 8 " ONE},
        {"K . N\n# R . .\n. Q .\n", .outcome = "note 2 | 1 K1N | error 3", .variant = "ranger",
         .advice = "one board or two"},
        {"K . N\n# R . .\n\n. Q .\n", .outcome = "note 2 | 1 K1N | 2 1Q1", .variant = "ranger"},
        {"#8 Qc4 Bb3 Pa1 Nc1\nRb4 Ka2 Nd2 Pc1\n", .outcome = "8 " ONE " | 2 " TWO,
         .variant = "solitaire"},
    };
    reading_check(FILES, LENGTH(FILES));
}

Test(blocks, other_programs_layouts) {
    static const struct sample_file FILES[] = {
        {POPEYE_EDGE POPEYE_FILLER
         "4   .   .   Q   .   4\n" POPEYE_FILLER "3   .  -B   .   .   3\n" POPEYE_FILLER
         "2   .   .   .   .   2\n" POPEYE_FILLER "1   P   .   S   .   1\n" POPEYE_FILLER POPEYE_EDGE
         "  #2            3 + 1\n",
         .outcome = "warning 3 | 1 " ONE},
        {"-- -- wq --\n-- wb -- --\n-- -- -- --\nwp -- wn --\n", .outcome = "1 " ONE},
        {"|..|..|BQ|..|\n|..|BB|..|..|\n|..|..|..|..|\n|BP|..|BN|..|\n", .outcome = "1 " ONE},
        {",,bq,\n,bb,,\n,,,\nbp,,bn,\n", .outcome = "1 " ONE},
        {"board = [\n ['', '', 'Q', ''],\n ['', 'B', '', ''],\n ['', '', '', ''],\n ['P', '', 'N', "
         "'']\n]\n",
         .outcome = "1 " ONE},
        {"> | | |Q| |\n> | |B| | |\n> | | | | |\n> |P| |N| |\n", .outcome = "1 " ONE,
         .variant = "ranger"},
        {"..Q..B......P.N.\n-r------k--n--p-\n", .outcome = "1 " ONE " | 2 " TWO},
        {"Card 7: ..Q..B......P.N. (easy)\n", .outcome = "7 " ONE " level=easy"},
        {"xxQxxBxxxxxxPxNx\nxRxxxxxxKxxNxxPx\n", .outcome = "1 " ONE " | 2 " TWO},
        {"..Q. .B.. .... P.N.\n", .outcome = "1 " ONE},
        {"..Q..B......P.N\n.R......K..N..P.\n", .outcome = "error 1 | 2 " TWO, .advice = "not 16"},
        {"0 0 5 0\n0 3 0 0\n0 0 0 0\n1 0 2 0\n", .outcome = "error 1", .advice = "numbers"},
        {"0 0 Q 0\n0 B 0 0\n0 0 0 0\nP 0 N 0\n", .outcome = "error 1", .advice = "'.'"},
        {"3 8 8\n1 2 2 4\n5 3 3 1\n", .outcome = "error 1", .variant = "solo", .advice = "numbers"},
        {"Q 3 4\nB 2 3\n", .outcome = "error 1", .variant = "solitaire", .advice = "numbers"},
    };
    reading_check(FILES, LENGTH(FILES));
}

Test(blocks, arrays_in_programs) {
    static const char *const TEXTS[] = {
        "board = [['.', '.', 'Q', '.'],\n['.', 'B', '.', '.'],\n['.', '.', '.', '.'],\n['P', '.', "
        "'N', '.']]\n",
        "board = [['', '', 'Q', ''], ['', 'B', '', ''], ['', '', '', ''], ['P', '', 'N', '']]\n",
        "[[\"\",\"\",\"Q\",\"\"],[\"\",\"B\",\"\",\"\"],[\"\",\"\",\"\",\"\"],[\"P\",\"\",\"N\","
        "\"\"]]",
        "{\"--\", \"--\", \"wq\", \"--\"},\n{\"--\", \"wb\", \"--\", \"--\"},\n{\"--\", \"--\", "
        "\"--\", \"--\"},\n{\"wp\", \"--\", \"wn\", \"--\"}\n",
        "('', '', 'wq', ''),\n('', 'wb', '', ''),\n('', '', '', ''),\n('wp', '', 'wn', ''),\n",
        "[None, None, 'Q', None],\n[None, 'B', None, None],\n[None, None, None, None],\n['P', "
        "None, 'N', None]\n",
        ". . Q . // top\n. B . .\n. . . . # empty\nP . N . // bottom\n",
        "board: [[~, ~, Q, ~], ['', B, '', ''], [null, null, null, null], [P, ' ', N, ' ']]\n",
    };
    // In a variant of any size, a lost rank or square would pass unnoticed.
    for (size_t i = 0; i < LENGTH(TEXTS); i++) {
        reading_check(&(struct sample_file){TEXTS[i], .outcome = "1 " ONE, .variant = "ranger"}, 1);
    }
}

#define TABLE(gap)                                                                                 \
    "| | | | | |\n" gap "|---|---|---|---|---|\n" gap "|4| | |Q| |\n" gap "|3| |B| | |\n" gap      \
    "|2| | | | |\n" gap "|1|P| |N| |\n" gap

Test(blocks, a_blank_heading_is_no_rank) {
    static const struct sample_file FILES[] = {
        {TABLE("\n"), .outcome = "1 " ONE},
        {TABLE("\n") TABLE("\n"), .outcome = "1 " ONE " | 2 " ONE, .variant = "solitaire"},
        {TABLE("\n"), .outcome = "1 " ONE, .variant = "ranger"},
        {TABLE(""), .outcome = "1 " ONE, .variant = "ranger"},
    };
    reading_check(FILES, LENGTH(FILES));
}

#define SHEET(end) ",,Q," end ",B,," end ",,," end "P,,N," end

// Python's csv module ends its rows with CR CR LF on Windows.
Test(blocks, a_sheet_may_be_double_spaced) {
    static const struct sample_file FILES[] = {
        {SHEET("\r\r\n"), .outcome = "1 " ONE},
        {SHEET("\n\n"), .outcome = "1 " ONE, .variant = "ranger"},
        {SHEET("\n\n") ",,,\n\n" SHEET("\n\n"), .outcome = "1 " ONE " | 2 " ONE},
        {",,,\n\n,B,,\n\n,,Q,\n\n,,,\n", .outcome = "1 4/1B2/2Q1/4"},
        {",,Q,\n\n,B,,\n\nP,,N,\n", .outcome = "error 1", .variant = "solitaire",
         .advice = "3 rows"},
        {"4,,,,\n3,,,,\n2,,,,\n1,Q,,K,\n", .outcome = "1 4/4/4/Q1K1", .variant = "solitaire"},
    };
    reading_check(FILES, LENGTH(FILES));
}

Test(blocks, blank_rows_that_may_part_boards_of_any_size) {
    static const struct sample_file FILES[] = {
        {SHEET("\n") ",,,\n" SHEET("\n"), .outcome = "warning 1 | 1 " ONE "/4/" ONE,
         .variant = "ranger", .advice = "blank rows"},
        {SHEET("\n"), .outcome = "1 " ONE, .variant = "ranger"},
        {".,Q\nB,.\n,\nK,.\n.,N\n", .outcome = "1 1Q/B1 | 2 K1/1N", .variant = "ranger"},
    };
    reading_check(FILES, LENGTH(FILES));
}

Test(blocks, what_belongs_to_one_board_does_not_reach_the_next) {
    static const struct sample_file FILES[] = {
        {"Card 1\nVariant: solitaire\n" ONE_DRAWN "\nCard 2\nK . N\n. Q .\n",
         .outcome = "1 " ONE " | 2 K1N/1Q1", .variant = "ranger"},
        {ONE_DRAWN "a b c d\nK . N\n. Q .\na b c\n", .outcome = "1 " ONE " | 2 K1N/1Q1",
         .variant = "ranger"},
    };
    reading_check(FILES, LENGTH(FILES));
}

Test(blocks, numbers_that_are_no_targets) {
    static const struct sample_file FILES[] = {
        {"7.;;;\n;;Q;\n;B;;\n;;;\nP;;N;\n8.;;;\n;R;;\n;;;\nK;;;N\n;;P;\n",
         .outcome = "7 " ONE " | 8 " TWO},
        {"3 . Q .\n2 P . .\n1 . . N\n", .outcome = "1 1Q1/P2/2N", .variant = "ranger"},
        {"2 | | |Q| 2\n1 |Q| | | 1\n", .outcome = "1 2Q/Q2", .variant = "ranger"},
    };
    reading_check(FILES, LENGTH(FILES));
}

Test(blocks, a_named_encoding_may_have_zero_bytes) {
    const struct run run =
        support_run("printf '" ONE_TIGHT "' | sed 's/./&@/g; s/^/@/' | tr @ '\\000' > a.txt; "
                    "rexsolus convert a.txt --encoding UTF-16BE --to fen");
    assert_holds(run.out, ONE);
}

Test(blocks, a_file_of_variants_takes_the_encoding_unless_it_is_unicode) {
    static const struct {
        const char *name;
        const char *option;
        const char *read;
    } FILES[] = {
        {"\xF1\xEB\xEE\xED", "--encoding CP1251", "слон"},
        {"слон", "--encoding CP1251", "слон"},
        {"\xF1\xEB\xEE\xED", "", "name its encoding"},
    };
    for (size_t i = 0; i < LENGTH(FILES); i++) {
        char text[128];
        snprintf(text, sizeof text,
                 "variants: {v: {extends: solitaire, pieces: {E: {name: %s, moves: A}}}}\n",
                 FILES[i].name);
        support_write("v.yaml", text);
        const struct run run =
            support_run("rexsolus convert --fen E3/4/4/Q3 --variants v.yaml --variant v %s 2>&1",
                        FILES[i].option);
        assert_holds(run.out, FILES[i].read);
    }
}

Test(blocks, remarks_and_cells_beside_a_fen) {
    static const struct sample_file FILES[] = {
        {"Card 4: " ONE " w - - 0 1 ; ['Qb3', 'Nb3']\n",
         .outcome = "4 " ONE " note=['Qb3', 'Nb3']"},
        {"Card 4: " ONE " // rated 850\n", .outcome = "4 " ONE " note=rated 850"},
        {"k3Zp," ONE " w - - 0 31,c4b3 c1b3,900\n00412," TWO " w - - 0 7,,\n",
         .outcome = "k3Zp " ONE " note=c4b3 c1b3,900 | 00412 " TWO},
        {"\"aBcd\";\"" ONE " w - - 0 31\";\"900\"\n", .outcome = "aBcd " ONE " note=900"},
        {ONE " w - - 0 31,short\n" TWO " w - - 0 31,long\n",
         .outcome = "1 " ONE " note=short | 2 " TWO " note=long"},
        {"p-1\t" ONE " w - - 0 31\t1200\np-2\t" TWO " w - - 0 7\t900\n",
         .outcome = "p-1 " ONE " note=1200 | p-2 " TWO " note=900"},
        {"Card 4: " ONE " g8=1\n", .outcome = "error 1", .advice = "Targets"},
    };
    reading_check(FILES, LENGTH(FILES));
}

Test(blocks, the_side_to_move_survives_text_and_csv) {
    static const char *const FORMATS[] = {"text", "csv"};
    support_write("a.fen", "8/8/8/8/8/1n6/8/K7 b - - Variant \"melee\";\n8/8/8/8/8/1n6/8/R7 w - - "
                           "Variant \"melee\";\n");
    for (size_t i = 0; i < LENGTH(FORMATS); i++) {
        const struct run run =
            support_run("rexsolus convert a.fen --to %s | rexsolus convert - --to fen", FORMATS[i]);
        assert_holds(run.out, "/K7 b - -");
        assert_holds(run.out, "/R7 w - -");
    }
}

Test(blocks, the_side_to_move) {
    static const struct {
        const char *text;
        const char *side;
    } FILES[] = {
        {"Puzzle 1\nBlack to move\nKa1 nb3\n", "b"},
        {"Puzzle 1\nWhite to play\nKa1 nb3\n", "w"},
        {"Puzzle 1\nKa1 nb3\nBlack to move.\n", "b"},
        {"Puzzle 1\nKa1 nb3\nTo move: black\n", "b"},
        {"Black starts\n\nKa1 nb3\n", "b"},
        {"Puzzle 1\nTitle: Black to move\nKa1 nb3\n", "w"},
        {"Card 1: 8/8/8/8/8/1n6/8/K7 b - - 0 1\n", "b"},
        {"fen,to move\n8/8/8/8/8/1n6/8/K7,Black\n", "b"},
    };
    for (size_t i = 0; i < LENGTH(FILES); i++) {
        const struct sample_file file = {.text = FILES[i].text, .variant = "melee"};
        const char *got = reading_outcome(&file, NULL);
        const char *board = ascii_after(got, "1 8/8/8/8/8/1n6/8/K7");
        cr_expect(board && !ascii_after(board, " black to move") == (FILES[i].side[0] == 'w'),
                  "%s\n%s", file.text, got);
    }
}

static size_t count_in(const char *text, const char *part) {
    size_t count = 0;
    for (; (text = strstr(text, part)); text++) {
        count++;
    }
    return count;
}

// The reader holds about a thousand lines at a time. No board may depend on where that ends.
Test(blocks, long_texts_read_as_short_ones_do) {
    static const struct {
        const char *start;
        const char *repeated;
        const char *board;
    } TEXTS[] = {
        {"", ONE_DRAWN "\n", ONE},
        {"", ONE_TIGHT "=====\n", ONE},
        {"", "Next\n" ONE_TIGHT, ONE},
        {"", "+-+\n| | | | |\n+-+\n| |B| | |\n+-+\n| | |Q| |\n+-+\n| | | | |\n+-+\n\n\n",
         "4/1B2/2Q1/4"},
        {"", ",,Q,\n,B,,\n,,,\nP,,N,\n,,,\n", ONE},
        {"", SHEET("\n\n") ",,,\n\n", ONE},
        {"", ",,Q,\n,B,,\nK,,,\nP,,N,\n,,,\n,,Q,\n,B,,\nK,,,\nP,,N,\n,,,\n,,,\n,,,\n",
         "2Q1/1B2/K3/P1N1"},
        {",,Q,\n,B,,\n,,,\nP,,N,\n,,,\n", ",,,\n,,Q,\n,B,,\n,,,\n,,,\n", "4/2Q1/1B2/4"},
    };
    enum { REPEATS = 700 };
    struct buffer text = {0};
    for (size_t i = 0; i < LENGTH(TEXTS); i++) {
        buffer_clear(&text);
        buffer_add(&text, TEXTS[i].start);
        for (int k = 0; k < REPEATS; k++) {
            buffer_add(&text, TEXTS[i].repeated);
        }
        const char *got =
            reading_outcome(&(struct sample_file){.text = buffer_string(&text)}, NULL);
        cr_expect(count_in(got, TEXTS[i].board) == REPEATS * count_in(TEXTS[i].repeated, "Q") &&
                      !strstr(got, "error"),
                  "%s\n%.200s", TEXTS[i].repeated, got);
    }
    buffer_free(&text);
}

Test(blocks, a_board_after_a_long_gap_is_whole) {
    struct buffer text = {0};
    for (int rows = 500; rows < 512; rows++) {
        buffer_clear(&text);
        buffer_add(&text, SHEET("\n\n"));
        for (int i = 0; i < rows; i++) {
            buffer_add(&text, ",,,\n\n");
        }
        buffer_add(&text, SHEET("\n\n"));
        reading_check(&(struct sample_file){buffer_string(&text), .outcome = "1 " ONE " | 2 " ONE},
                      1);
    }
    buffer_free(&text);
}

Test(blocks, a_caption_and_a_list_stay_whole_wherever_the_window_ends) {
    struct buffer text = {0};
    for (int prose = 880; prose < 1040; prose += 7) {
        buffer_clear(&text);
        for (int i = 0; i < prose; i++) {
            buffer_add(&text, i % 3 == 2 ? "\n" : "Some words of ours.\n");
        }
        buffer_add(&text, "\nCard 7\nQc4\nBb3\nPa1\nNc1\nNote: a\n\nCard 8\n" TWO_DRAWN);
        reading_check(&(struct sample_file){buffer_string(&text), .variant = "solitaire",
                                            .outcome = "7 " ONE " note=a | 8 " TWO
                                                       " | [title=Some words of ours.]"},
                      1);
    }
    buffer_free(&text);
}

// Each of these bytes is three in UTF-8, so few lines fill the reader's memory.
Test(blocks, very_long_lines_in_windows_1252) {
    struct buffer text = {0};
    for (int i = 0; i < 220 * 60000; i++) {
        buffer_add_char(&text, (char)(i % 60000 ? 0x80 : '\n'));
    }
    buffer_add(&text, "\n\nCard 1\n" ONE_DRAWN);
    struct outcome outcome = {.loader.format = format_named("text")};
    read_bytes(&outcome, text.bytes, text.length);
    assert_holds(outcome.puzzles, ONE);
    buffer_free(&text);
}

Test(blocks, floods_give_one_message_or_none) {
    static const struct {
        const char *repeated;
        struct sample_file around;
    } FLOODS[] = {
        {"..Q.\n", {"", .outcome = "error 1 | 2 " TWO, .advice = "limit"}},
        {",,,\n", {",,Q,\n,B,,\n,,,\nP,,N,\n", .outcome = "1 " ONE " | 2 " TWO}},
        {",Q,,\n", {"", .outcome = "error 1 | 2 " TWO}},
    };
    struct buffer text = {0};
    for (size_t i = 0; i < LENGTH(FLOODS); i++) {
        struct sample_file file = FLOODS[i].around;
        buffer_clear(&text);
        buffer_add(&text, file.text);
        for (int k = 0; k < 5000; k++) {
            buffer_add(&text, FLOODS[i].repeated);
        }
        buffer_add(&text, "\n" TWO_DRAWN);
        file.text = buffer_string(&text);
        reading_check(&file, 1);
    }
    buffer_free(&text);
}
