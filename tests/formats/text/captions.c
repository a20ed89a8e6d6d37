// The text around typed boards, and piece lists.
#include "tests/formats/detecting.h"

Test(captions, ids_and_levels) {
    static const struct sample_file FILES[] = {
        {"- - Expert 7 - -\n" ONE_DRAWN "Défi n° 8\n" TWO_DRAWN,
         .outcome = "7 " ONE " level=expert | 8 " TWO},
        {"Card 3\n★ ★ ★\n" ONE_DRAWN, .outcome = "3 " ONE " title=★ ★ ★"},
        {"7 Expert\n" ONE_DRAWN "Card 8 of 60\n" TWO_DRAWN,
         .outcome = "7 " ONE " level=expert | 8 " TWO},
        {ONE " Expert 3\n", .outcome = "3 " ONE " level=expert"},
        {"Q1\n" ONE_DRAWN "Q 2\n" TWO_DRAWN, .outcome = "Q1 " ONE " | 2 " TWO},
        {"Card 1 - 4 x 4\n" ONE_DRAWN, .outcome = "1 " ONE " title=4 x 4"},
        {"Card 12\n-----\n--Q-\n-B--\n----\nP-N-\n", .outcome = "12 " ONE},
        {"Défi 3 : Débutant\n" ONE_DRAWN, .outcome = "3 " ONE " title=Débutant"},
        {"Position, White to move\n" ONE_DRAWN,
         .outcome = "1 " ONE " title=Position, White to move"},
        {"Beginner 12\n" ONE_DRAWN "EXPERT 13\n" TWO_DRAWN,
         .outcome = "12 " ONE " level=beginner | 13 " TWO " level=expert"},
        {"Inter. 16:\n\n" ONE_DRAWN, .outcome = "16 " ONE " level=intermediate"},
        {"No. 7\n" ONE_DRAWN "\n#8\n" TWO_DRAWN, .outcome = "7 " ONE " | 8 " TWO},
        {"7.\n" ONE_DRAWN "\n8)\n" TWO_DRAWN, .outcome = "7 " ONE " | 8 " TWO},
        {"007\n" ONE_DRAWN, .outcome = "007 " ONE},
        {"## Card 3 (Advanced)\n" ONE_DRAWN, .outcome = "3 " ONE " level=advanced"},
        {"**Challenge 3 – A long way**\n" ONE_DRAWN, .outcome = "3 " ONE " title=A long way"},
        {"Card 3: Hard to see\n" ONE_DRAWN, .outcome = "3 " ONE " title=Hard to see"},
        {"Aufgabe 5\n" ONE_DRAWN, .outcome = "5 " ONE},
        {"Level 2, puzzle 5\n" ONE_DRAWN, .outcome = "5 " ONE " level=2"},
        {"--- Puzzle 4 ---\n" ONE_DRAWN, .outcome = "4 " ONE},
        {"Beginner: 4\n" ONE_DRAWN, .outcome = "4 " ONE " level=beginner"},
        {"Puzzle 9\n--------\n--Q-\n-B--\n----\nP-N-\n", .outcome = "9 " ONE},
        {"No 9\n----\n--Q-\n-B--\n----\nP-N-\n", .outcome = "9 " ONE},
        {"Expert\n\n5\n" ONE_DRAWN "\n6\n" TWO_DRAWN,
         .outcome = "5 " ONE " level=expert | 6 " TWO " level=expert"},
        {ONE_DRAWN "Beginner 5\n\n" TWO_DRAWN "Beginner 6\n",
         .outcome = "5 " ONE " level=beginner | 6 " TWO " level=beginner"},
        {"Puzzle 1\n" ONE_DRAWN "\n14\n\nPage 15\n\nPuzzle 2\n" TWO_DRAWN "\n16\n",
         .outcome = "1 " ONE " | 2 " TWO},
        {"Puzzle 1\n" ONE_DRAWN "\nPuzzle 2\n\nPuzzle 3\n" TWO_DRAWN,
         .outcome = "1 " ONE " | warning 7 | 3 " TWO},
    };
    reading_check(FILES, LENGTH(FILES));
}

Test(captions, marks_that_belong_to_a_title_stay) {
    static const struct {
        const char *caption;
        const char *title;
    } CAPTIONS[] = {
        {"Puzzle 1: Café “Réti”", "Café “Réti”"},
        {"Puzzle 1: „Réti“ café", "„Réti“ café"},
        {"Puzzle 1: \"Fork\" and \"pin\"", "\"Fork\" and \"pin\""},
        {"Puzzle 1: Réti's “old ‘café,’” --", "Réti's “old ‘café,’”"},
        {"Puzzle 1: A **long** way *round*", "A **long** way *round*"},
        {"Puzzle 1: The rooks’", "The rooks’"},
        {"Puzzle 1: ’Tis a pin", "’Tis a pin"},
        {"**Puzzle 1: Café “Réti”**", "Café “Réti”"},
        {"**Puzzle 1: Café *Réti***", "Café *Réti*"},
        {"\"Puzzle 1: Café “Réti”\",,,", "Café “Réti”"},
        {"Café “Réti”", "Café “Réti”"},
        // Those around the whole title or caption are ornaments.
        {"Puzzle 1: “Réti”", "Réti"},
        {"Puzzle 1: ‘Réti’s café’", "Réti’s café"},
        {"'Puzzle 1: Réti'", "Réti"},
        {"\"Puzzle 1: A “long” way\"", "A “long” way"},
        {"**Puzzle 1: 4 * 4**", "4 * 4"},
        {"**Puzzle 1:** A 4* problem", "A 4* problem"},
    };
    for (size_t i = 0; i < LENGTH(CAPTIONS); i++) {
        char text[128];
        char outcome[128];
        snprintf(text, sizeof text, "%s\n" ONE_DRAWN, CAPTIONS[i].caption);
        snprintf(outcome, sizeof outcome, "1 " ONE " title=%s", CAPTIONS[i].title);
        reading_check(&(struct sample_file){text, .outcome = outcome}, 1);
    }
}

Test(captions, new_files_and_pages) {
    static const struct sample_file FILES[] = {
        {ONE_DRAWN "\uFEFF" TWO_DRAWN, .outcome = "1 " ONE " | 2 " TWO},
        {ONE_DRAWN "\uFEFF" TWO_DRAWN, .outcome = "1 " ONE " | 2 " TWO, .variant = "ranger"},
        {ONE_DRAWN "\f" TWO_DRAWN, .outcome = "1 " ONE " | 2 " TWO},
        {"..Q.\n.B..\n\f....\nP.N.\n", .outcome = "1 " ONE},
        {"-----\n..Q.\n.B..\n....\n\fP.N.\n-----\n", .outcome = "1 " ONE},
        {"| | | | |\n|:-:|:-:|:-:|:-:|\n| | |Q| |\n| |B| | |\n| | | | |\n\f|P| |N| |\n",
         .outcome = "1 " ONE},
    };
    reading_check(FILES, LENGTH(FILES));
}

Test(captions, titles_and_keys) {
    static const struct sample_file FILES[] = {
        {"Week 12 “Réti”\n\nPuzzle 1\n" ONE_DRAWN, .outcome = "1 " ONE " | [title=Week 12 “Réti”]"},
        {ONE " Card 3 Café “Réti”\n", .outcome = "3 " ONE " title=Café “Réti”"},
        {"Club night 2024\n===============\n\nPuzzle 1\n" ONE_DRAWN,
         .outcome = "1 " ONE " | [title=Club night 2024]"},
        {"Week 12\nVariant: ranger\n\nPuzzle 1\nK . N\n. Q .\n",
         .outcome = "1 K1N/1Q1 | [title=Week 12]"},
        {"14\n\nLevel: for the very youngest\n\nPuzzle 1\n" ONE_DRAWN,
         .outcome = "1 " ONE " level=for the very youngest"},
        {"Week 12\n\nPuzzle 1\n" ONE_DRAWN, .outcome = "1 " ONE " | [title=Week 12]"},
        {"Rook\n" ONE_DRAWN "\nThe knight on c1 wins\n" TWO_DRAWN,
         .outcome = "1 " ONE " title=Rook | 2 " TWO " title=The knight on c1 wins"},
        {"Title: Mine\nAuthor: The club\nVariant: ranger\n\nK . N\n. Q .\n",
         .outcome = "1 K1N/1Q1 | [title=Mine] | [author=The club]"},
        {"Puzzle 1\n" ONE_DRAWN
         "Solution: c4xb3 c1xb3\nNote: neat\nPuzzle 2\nLevel: Expert\n" TWO_DRAWN,
         .outcome = "1 " ONE " solution=c4xb3 c1xb3 note=neat | 2 " TWO " level=expert"},
        {ONE_DRAWN "\nSolution:\n1. Qxb3\n2. Nxb3\n\n" TWO_DRAWN,
         .outcome = "1 " ONE " solution=1. Qxb3 2. Nxb3 | 2 " TWO},
        {ONE_DRAWN "Qc4-b3 Nc1-b3\n\n" TWO_DRAWN,
         .outcome = "1 " ONE " solution=Qc4-b3 Nc1-b3 | 2 " TWO},
        {ONE_DRAWN "c4 → b3, c1 → b3\n", .outcome = "1 " ONE " solution=c4 → b3, c1 → b3"},
        {"Puzzle 1\nTake all but one, and/or ask.\n" ONE_DRAWN "Set on 12/03/2024\n",
         .outcome = "1 " ONE " title=Take all but one, and/or ask. note=Set on 12/03/2024"},
        {"Puzzle 1\nVariant: solitare\n" ONE_DRAWN, .outcome = "error 2", .advice = "solitaire"},
        {"Board 1:\n" ONE_DRAWN "Board 2:\n" TWO_DRAWN, .outcome = "1 " ONE " | 2 " TWO},
        {"Id: p1;;;\nNote: a; b ;;;\n;;Q;\n;B;;\n;;;\nP;;N;\n", .outcome = "p1 " ONE " note=a; b"},
        {"Puzzle 1\nBoard:\n" ONE_DRAWN, .outcome = "1 " ONE},
        {"Beginner 4: " ONE "\n5. " TWO " w - - 0 1\n",
         .outcome = "4 " ONE " level=beginner | 5 " TWO},
        {"Card 4\n" ONE "\n\nCard 5\nFEN: " TWO "\n", .outcome = "4 " ONE " | 5 " TWO},
        {"4,Expert," ONE "\n5,Expert," TWO "\n",
         .outcome = "4 " ONE " level=expert | 5 " TWO " level=expert"},
        {"My puzzles\n\n" ONE "\n" TWO "\n",
         .outcome = "1 " ONE " | 2 " TWO " | [title=My puzzles]"},
        {"Card 4\n2Q1/1B/4/P1N1\n", .outcome = "error 2"},
        {"Card 4: " ONE " " TWO "\n", .outcome = "error 1"},
        {ONE_DRAWN "\n" TWO "\n", .outcome = "1 " ONE " | 2 " TWO},
    };
    reading_check(FILES, LENGTH(FILES));
}

Test(captions, a_long_value_is_whole_wherever_its_spaces_fall) {
    struct buffer text = {0};
    for (int width = 2030; width < 2050; width++) {
        buffer_clear(&text);
        buffer_format(&text, "Puzzle 1\n" ONE_DRAWN "Note: %0*d    tail\n", width, 0);
        assert_holds(reading_outcome(&(struct sample_file){.text = buffer_string(&text)}, NULL),
                     "0    tail");
    }
    buffer_free(&text);
}

Test(captions, piece_lists) {
    static const struct sample_file FILES[] = {
        {"Qc4Bb3Pa1Nc1\n", .outcome = "1 " ONE, .variant = "solitaire"},
        {"Qc4\nTb3\nPa1\n", .outcome = "error 2", .variant = "solitaire"},
        {"Queen c4\nBishp b3\nPawn a1\n", .outcome = "error 2", .variant = "solitaire"},
        {"Ka1 Nb9\n", .outcome = "1 1N6/8/8/8/8/8/8/8/K7", .variant = "ranger"},
        {"1. Kb1 Nb3\n", .outcome = "1 4/1N2/4/1K2", .variant = "solitaire"},
        {"Qc4 Bb3 Pa1 Nc1\nrb4, ka2, nd2, pc1\n", .outcome = "1 " ONE " | 2 " TWO,
         .variant = "solitaire"},
        {"♕c4, ♗b3, ♙a1, ♘c1\n♜ b4 ♚ a2 ♞ d2 ♟\uFE0E c1\n", .outcome = "1 " ONE " | 2 " TWO,
         .variant = "solitaire"},
        {"QUEEN C4; BISHOP B3; PAWN A1; KNIGHT C1\n", .outcome = "1 " ONE, .variant = "solitaire"},
        {"A queen on c4, a bishop at b3, the pawn on a1 and a knight on c1.\n", .outcome = "1 " ONE,
         .variant = "solitaire"},
        {"c4=Q b3=B a1=P c1=N\nb4 rook, a2 king, d2 knight, c1 pawn\n",
         .outcome = "1 " ONE " | 2 " TWO, .variant = "solitaire"},
        {"Q-c4 B-b3 P-a1 N-c1\n", .outcome = "1 " ONE, .variant = "solitaire"},
        {"Rooks on a1 and b2, pawn c3\n", .outcome = "1 4/2P1/1R2/R3", .variant = "solitaire"},
        {"Dc4 Lb3 Ba1 Sc1\n", .outcome = "1 " ONE, .variant = "solitaire", .letters = "de"},
        {"Beginner 7: Qc4 Bb3 Pa1 Nc1\n8. Rb4 Ka2 Nd2 Pc1\n",
         .outcome = "7 " ONE " level=beginner | 8 " TWO, .variant = "solitaire"},
        {"Qc4,Bb3,Pa1,Nc1,\nRb4,Ka2,Nd2,Pc1,\n", .outcome = "1 " ONE " | 2 " TWO,
         .variant = "solitaire"},
        {"Qc4, Bb3,\nPa1, Nc1\nRb4, Ka2, Nd2, Pc1\n", .outcome = "1 " ONE " | 2 " TWO,
         .variant = "solitaire"},
        {"Card 1\n- Queen c4\n- Bishop b3\n- Pawn a1\n- Knight c1\n\nRb4\nKa2\n"
         "Nd2\nPc1\n",
         .outcome = "1 " ONE " | 2 " TWO, .variant = "solitaire"},
        {"* Qc4 Bb3 Pa1 Nc1\n* Rb4 Ka2 Nd2 Pc1\n", .outcome = "1 " ONE " | 2 " TWO,
         .variant = "solitaire"},
        {"Pieces: Qc4 Bb3 Pa1 Nc1\n", .outcome = "1 " ONE, .variant = "solitaire"},
        {"Qc4 Bb3 Pa1 Nc1 (Expert 9)\n", .outcome = "9 " ONE " level=expert",
         .variant = "solitaire"},
        {"White: Ka1 Rb1\nBlack: Nc1\nTargets: g8=1 h8=-1\n",
         .outcome = "1 8/8/8/8/8/8/8/KRn5 g8=1 h8=-1"},
        {"wKa1 black knight on c1, g8=1\n", .outcome = "1 8/8/8/8/8/8/8/K1n5 g8=1"},
        {"3x2\nKa1 Nc2\n", .outcome = "1 2N/K2", .variant = "ranger"},
        {"Qc4 Bb3\n", .outcome = "error 1", .advice = "--variant solitaire"},
        {"Qc4 Bc4\n", .outcome = "error 1", .variant = "solitaire", .advice = "twice"},
        {"Qc4 Bb3\nQc4 Bb5\n", .outcome = "1 2Q1/1B2/4/4 | error 2", .variant = "solitaire",
         .advice = "off the"},
        {"Qc4 Bz3\n", .outcome = "error 1", .variant = "solitaire"},
        {"Qc4 b3 Pa1\n", .outcome = "error 1", .variant = "solitaire"},
        {"Qc4 Bb3 P\n", .outcome = "error 1", .variant = "solitaire"},
        {"Dc4 Fb3 Ca1\n", .outcome = "error 1", .variant = "solitaire", .advice = "--letters fr"},
        {"Quen on c4, bishop on b3\n", .outcome = "error 1", .variant = "solitaire"},
        {"Qc4 Bb3\nDame c4, Turm b3, Bauer a1\n", .outcome = "1 2Q1/1B2/4/4 | error 2",
         .variant = "solitaire"},
        {"Qc4, Bb3,\nPa1, Nc1,\n", .outcome = "error 1", .variant = "solitaire"},
    };
    reading_check(FILES, LENGTH(FILES));
}

#define FIRST "Puzzle 1\n" ONE_DRAWN
#define SECOND "Puzzle 2\n" TWO_DRAWN

Test(captions, a_solution_stays_with_its_board) {
    static const struct sample_file FILES[] = {
        {FIRST "Solution:\n\nc4xb3\n\nc1xb3\n\n" SECOND,
         .outcome = "1 " ONE " solution=c4xb3 c1xb3 | 2 " TWO},
        {FIRST "\nQueen first.\nSolution: c4xb3\n\n" SECOND,
         .outcome = "1 " ONE " note=Queen first. solution=c4xb3 | 2 " TWO},
        {ONE_DRAWN "\nQueen first.\nc4xb3\n\n" TWO_DRAWN,
         .outcome = "1 " ONE " note=Queen first. solution=c4xb3 | 2 " TWO},
        {FIRST "\nLevel: easy\nSolution: c4xb3\n\n" SECOND,
         .outcome = "1 " ONE " level=easy solution=c4xb3 | 2 " TWO},
        {FIRST "\nSolution: c4xb3\nLevel: easy\n" SECOND,
         .outcome = "1 " ONE " solution=c4xb3 level=easy | 2 " TWO},
        {FIRST "Title: Shy\nSolution: c4xb3\n" SECOND,
         .outcome = "1 " ONE " title=Shy solution=c4xb3 | 2 " TWO},
        {FIRST "\nSolutions\n\nc4xb3\n\n" SECOND, .outcome = "1 " ONE " solution=c4xb3 | 2 " TWO},
        {FIRST "\nSolution: b4xa2\nId: x\n" TWO_DRAWN,
         .outcome = "1 " ONE " | x " TWO " solution=b4xa2"},
        {FIRST "Solution: c4xb3\n\nSolution: c1xb3\n\n" SECOND,
         .outcome = "1 " ONE " solution=c4xb3 | warning 8 | 2 " TWO},
        {FIRST SECOND "\nSolutions\n\n1. c4xb3\n2. b4xa2\n",
         .outcome = "1 " ONE " | 2 " TWO " | warning 14", .advice = "--solutions"},
    };
    reading_check(FILES, LENGTH(FILES));
}

Test(captions, text_by_a_board_is_kept_and_stays_with_it) {
    static const struct sample_file FILES[] = {
        {FIRST "Note: one\nand two\n" SECOND, .outcome = "1 " ONE " note=one\nand two | 2 " TWO},
        {FIRST "Hint 1: the queen\nHint 2: a knight\n\n" SECOND,
         .outcome = "1 " ONE " note=Hint 1: the queen\nHint 2: a knight | 2 " TWO},
        {ONE_DRAWN "Hint 7: the queen\n", .outcome = "1 " ONE " note=Hint 7: the queen"},
        {"Puzzle 1\nRound 3\n" ONE_DRAWN "14\n\n" SECOND,
         .outcome = "1 " ONE " title=Round 3 | 2 " TWO},
        {"Title: Shy\nLevel: easy\nId: x\n" ONE_DRAWN "\nId: y\n" TWO_DRAWN,
         .outcome = "x " ONE " title=Shy level=easy | y " TWO},
        {"Title: Shy\n" FIRST "Title: Bold\n" SECOND,
         .outcome = "1 " ONE " | 2 " TWO " title=Bold | [title=Shy]"},
        {FIRST "\nLevel: easy\n", .outcome = "1 " ONE " | warning 7"},
        {ONE_DRAWN "\nPage 1\n\n" TWO_DRAWN, .outcome = "1 " ONE " | 2 " TWO},
        {ONE_DRAWN "#7\n\n40\n\n" TWO_DRAWN "#8\n", .outcome = "7 " ONE " | 8 " TWO},
        {"--- 7 ---\n" ONE_DRAWN "\n- 40 -\n\n" SECOND, .outcome = "7 " ONE " | 2 " TWO},
        {"Level: \"easy\"\n\n" FIRST, .outcome = "1 " ONE " level=easy"},
        {FIRST "\nVariant: \"ranger\"\n\nKQ\n.R\n\nRQ\n.R\n",
         .outcome = "1 " ONE " | 2 KQ/1R | 3 RQ/1R"},
        {FIRST "Variant: solitaire\n\nPuzzle 2\nKa1\n", .outcome = "1 " ONE " | 2 8/8/8/8/8/8/8/K7",
         .variant = "ranger"},
        {"Puzzle 7: FEN: " ONE "\n", .outcome = "7 " ONE},
        {"7. Shy\n4,,,,\n3,,B,,\n2,,,,\n1,P,,N,\n", .outcome = "7 4/1B2/4/P1N1 title=Shy"},
        {"[\n['K', 'Q'],\n['', 'R'],\n]\nLevel: easy\n\nPuzzle 2\n" TWO_DRAWN,
         .outcome = "1 KQ/1R level=easy | 2 " TWO, .variant = "ranger"},
    };
    reading_check(FILES, LENGTH(FILES));
}

Test(captions, text_may_touch_a_double_spaced_board) {
    static const struct sample_file FILES[] = {
        {"Card 7\n..Q.\n\n.B..\n\n....\n\nP.N.\nA shy king\n",
         .outcome = "7 " ONE " note=A shy king"},
        {"K . N\n\n. Q .\n\nR . .\nCard 7\n", .outcome = "7 K1N/1Q1/R2", .variant = "ranger"},
        {"```\nK . N\n\n. Q .\n\na b c\n```\nCard 7\n", .outcome = "7 K1N/1Q1",
         .variant = "ranger"},
        {"Shy\n+-----+\n\n|K . N|\n\n|. Q .|\n\n+-----+\nLevel: easy\n\n" SECOND,
         .outcome = "1 K1N/1Q1 title=Shy level=easy | 2 " TWO, .variant = "ranger"},
        {"Shy\nc b a\n\nK . N\n\n. Q .\n", .outcome = "1 N1K/1Q1 title=Shy", .variant = "ranger"},
        {"7. Book\nK . N\n\n. Q .\n\nR . .\n", .outcome = "7 K1N/1Q1/R2 title=Book",
         .variant = "ranger"},
        {"K . N\n\n. Q .\n\nR . .\nR . N\n", .outcome = "1 K1N/1Q1 | 2 R2/R1N",
         .variant = "ranger"},
    };
    reading_check(FILES, LENGTH(FILES));
}
