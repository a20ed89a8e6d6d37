// Diagrams as people draw them, and as they get them wrong.
#include "tests/formats/detecting.h"

Test(diagrams, empty_squares_and_pieces) {
    static const struct sample_file FILES[] = {
        {"-- -- wQ --\n-- wB -- --\n-- -- -- --\nwP -- wN --\n", .outcome = "1 " ONE},
        {"_ _ Q _\n_ B _ _\n_ _ _ _\nP _ N _\n", .outcome = "1 " ONE},
        {"x x Q x\nx B x x\nx x x x\nP x N x\n", .outcome = "1 " ONE},
        {"· · Q ·\n· B · ·\n· · · ·\nP · N ·\n", .outcome = "1 " ONE},
        {"– – Q –\n– B – –\n– – – –\nP – N –\n", .outcome = "1 " ONE},
        {". . q .\n. b . .\n. . . .\np . n .\n", .outcome = "1 " ONE},
        {"ooQo\noBoo\noooo\nPoNo\n", .outcome = "1 " ONE},
        {"OOQO\nOBOO\nOOOO\nPONO\n", .outcome = "1 " ONE},
        {"xxqx\nxbxx\nxxxx\npxnx\n", .outcome = "1 " ONE},
        {"--Q-\n-B--\n----\nP-N-\n", .outcome = "1 " ONE},
        {"__Q_\n_B__\n____\nP_N_\n", .outcome = "1 " ONE},
        {"----\n-B--\n--Q-\nP---\n", .outcome = "1 4/1B2/2Q1/P3"},
        {"..Q.\n.B..\n….\nP.N.\n", .outcome = "1 " ONE},
        {"□■♕■\n■♝■□\n□■□■\n♟\uFE0E□♘□\n", .outcome = "warning 1 | 1 " ONE},
        {"- - Queen -\n- bishop - -\n- - - -\nPAWN - Knight -\n", .outcome = "1 " ONE},
        {"empty,empty,queen,empty\n,bishop,,\n,,,\nwhite pawn,,knight,\n", .outcome = "1 " ONE},
        {". . wQ .\n. bB . .\n. . . .\nwP . wN .\n", .outcome = "warning 1 | 1 " ONE},
        {".\u00A0.\u00A0Q\u00A0.\n.\u00A0B\u00A0.\u00A0.\n.\u00A0.\u00A0.\u00A0.\nP\u00A0."
         "\u00A0N\u00A0.\n",
         .outcome = "1 " ONE},
        {". . Q *\n* * * *\n. . . .\nP . N .\n", .outcome = "1 2Q*/****/4/P1N1"},
        {". . D .\n. L . .\n. . . .\nB . S .\n", .outcome = "1 " ONE, .letters = "de"},
        {"..D.\n.A..\n....\nP.C.\n", .outcome = "1 " ONE, .letters = "es"},
        {". T . .\n. . . .\nR . . ♘\n. . P .\n", .outcome = "1 " TWO, .letters = "fr"},
    };
    reading_check(FILES, LENGTH(FILES));
}

Test(diagrams, separators_and_frames) {
    static const struct sample_file FILES[] = {
        {"+----+\n|  Q |\n| B  |\n|    |\n|P N |\n+----+\n", .outcome = "1 " ONE},
        {"|     Q   |\n|   B     |\n|         |\n| P   N   |\n", .outcome = "1 " ONE},
        {" |Q| | \n |B| | \n | | | \n | |N| \n", .outcome = "1 1Q2/1B2/4/2N1"},
        {".\t.\tQ\t.\n.\tB\t.\t.\n.\t.\t.\t.\nP\t.\tN\t.\n", .outcome = "1 " ONE},
        {".,.,Q,.\n.,B,.,.\n.,.,.,.\nP,.,N,.\n", .outcome = "1 " ONE},
        {".; .; Q; .\n.; B; .; .\n.; .; .; .\nP; .; N; .\n", .outcome = "1 " ONE},
        {". | . | Q | .\n. | B | . | .\n. | . | . | .\nP | . | N | .\n", .outcome = "1 " ONE},
        {".,.,Q,.,\n.,B,.,.,\n.,.,.,.,\nP,.,N,.,\n", .outcome = "1 " ONE},
        {"\t. . Q .\n\t. B . .\n\t. . . .\n\tP . N .\n", .outcome = "1 " ONE},
        {"\t.\t.\tQ\t.\n\t.\tB\t.\t.\n\t.\t.\t.\t.\n\tP\t.\tN\t.\n", .outcome = "1 " ONE},
        {". . Q .\t\n. B . .\t\n. . . .\t\nP . N .\t\n", .outcome = "1 " ONE},
        {"+---------+\n| . . Q . |\n| . B . . |\n| . . . . |\n| P . N . |\n"
         "+---------+\n",
         .outcome = "1 " ONE},
        {"╔════╗\n║..Q.║\n║.B..║\n║....║\n║P.N.║\n╚════╝\n", .outcome = "1 " ONE},
        {"┌─┬─┬─┬─┐\n│ │ │Q│ │\n├─┼─┼─┼─┤\n│ │B│ │ │\n├─┼─┼─┼─┤\n│ │ │ │ │\n"
         "├─┼─┼─┼─┤\n│P│ │N│ │\n└─┴─┴─┴─┘\n",
         .outcome = "1 " ONE},
        {"---------\n| | |Q| |\n---------\n| |B| | |\n---------\n| | | | |\n"
         "---------\n|P| |N| |\n---------\n",
         .outcome = "1 " ONE},
        {"   |   | Q |   \n---+---+---+---\n   | B |   |   \n---+---+---+---\n"
         "   |   |   |   \n---+---+---+---\n P |   | N |   \n",
         .outcome = "1 " ONE},
        {"[ ][ ][Q][ ]\n[ ][B][ ][ ]\n[ ][ ][ ][ ]\n[P][ ][N][ ]\n", .outcome = "1 " ONE},
        {"[['.', '.', 'Q', '.'],\n ['.', 'B', '.', '.'],\n"
         " ['.', '.', '.', '.'],\n ['P', '.', 'N', '.']]\n",
         .outcome = "1 " ONE},
        {"```text\n" ONE_DRAWN "```\n", .outcome = "1 " ONE},
        {"> . . Q .\n> . B . .\n> . . . .\n> P . N .\n", .outcome = "1 " ONE},
        {". . Q .\n\n. B . .\n\n. . . .\n\nP . N .\n\n. R . .\n\n. . . .\n\nK . . N\n\n"
         ". . P .\n\n",
         .outcome = "1 " ONE " | 2 " TWO},
        {ONE_DRAWN "-------\n" TWO_DRAWN, .outcome = "1 " ONE " | 2 " TWO},
        {ONE_DRAWN "\n* * *\n\n" TWO_DRAWN, .outcome = "1 " ONE " | 2 " TWO},
        {ONE_DRAWN "\t\n" TWO_DRAWN, .outcome = "1 " ONE " | 2 " TWO},
        {ONE_DRAWN "=====\n" TWO_DRAWN, .outcome = "1 " ONE " | 2 " TWO},
        {"4x4\n" ONE_DRAWN "4 4\n" TWO_DRAWN, .outcome = "1 " ONE " | 2 " TWO},
        {"--Q-\n-B--\n----\nP-N-\n----------\n-R--\n----\nK--N\n--P-\n",
         .outcome = "1 " ONE " | 2 " TWO},
        {"..Q./.B../..../P.N.\n. R . . / . . . . / K . . N / . . P .\n",
         .outcome = "1 " ONE " | 2 " TWO},
    };
    reading_check(FILES, LENGTH(FILES));
}

Test(diagrams, labels_and_tables) {
    static const struct sample_file FILES[] = {
        {"  a b c d\n4 . . Q . 4\n3 . B . . 3\n2 . . . . 2\n1 P . N . 1\n"
         "  a b c d\n",
         .outcome = "1 " ONE},
        {"4 ..Q.\n3 .B..\n2 ....\n1 P.N.\n  abcd\n", .outcome = "1 " ONE},
        {"4--Q-\n3-B--\n2----\n1P-N-\n", .outcome = "1 " ONE},
        {"4 | . . Q .\n3 | . B . .\n2 | . . . .\n1 | P . N .\n  +--------\n"
         "    A B C D\n",
         .outcome = "1 " ONE},
        {"4: . . Q .\n3: . B . .\n2: . . . .\n1: P . N .\n", .outcome = "1 " ONE},
        {"4. . . Q .\n3. . B . .\n2. . . . .\n1. P . N .\n", .outcome = "1 " ONE},
        {"4 | | |Q| |\n3 | |B| | |\n2 | | | | |\n1 |P| |N| |\n   a b c d\n", .outcome = "1 " ONE},
        {"| | |Q| | 4\n| |B| | | 3\n| | | | | 2\n|P| |N| | 1\n", .outcome = "1 " ONE},
        {"1 . N . P\n2 . . . .\n3 . . B .\n4 . Q . .\n  d c b a\n", .outcome = "1 " ONE},
        {"| | | | |\n|---|---|---|---|\n| | |Q| |\n| |B| | |\n| | | | |\n"
         "|P| |N| |\n",
         .outcome = "1 " ONE},
        {"| | |Q| |\n|:-:|:-:|:-:|:-:|\n| |B| | |\n| | | | |\n|P| |N| |\n", .outcome = "1 " ONE},
        {"| | | | |\n|-|-|-|-|\n| | |Q| |\n| |B| | |\n| | | | |\n|P| |N| |\n", .outcome = "1 " ONE},
        {"|a|b|c|d|\n|-|-|-|-|\n|-|-|Q|-|\n|-|B|-|-|\n|-|-|-|-|\n|P|-|N|-|\n", .outcome = "1 " ONE},
        {"| |a|b|c|d|\n| --- | --- | --- | --- | --- |\n|**4**| | |Q| |\n"
         "|**3**| |B| | |\n|**2**| | | | |\n|**1**|P| |N| |\n",
         .outcome = "1 " ONE},
    };
    reading_check(FILES, LENGTH(FILES));
}

Test(diagrams, targets) {
    static const struct sample_file FILES[] = {
        {"8 . . . . . . 1 .\n7 . . . . . . –1 +2\n6 . . . . . . . .\n"
         "5 . . . . . . . .\n4 . . . . . . . .\n3 . . . . . . . .\n"
         "2 0 . . . . . . .\n1 K n . . . . . .\n",
         .outcome = "1 8/8/8/8/8/8/8/Kn6 a2=0 g7=-1 h7=2 g8=1"},
        {"......1.\n......-12\n........\n........\n........\n........\n........\n"
         "Kb1.....\n",
         .outcome = "1 8/8/8/8/8/8/8/Kb6 c1=1 g7=-1 h7=2 g8=1"},
        {". . . . . . 1 .\n. . . . . . . .\n. . . . . . . .\n. . . . . . . .\n"
         ". . . . . . . .\n. . . . . . . .\n. . . . . . . .\n. . . . . . . .\n"
         "Pieces: ♔ n\n",
         .outcome = "1 8/8/8/8/8/8/n7/K7 g8=1"},
        {",,,,,,1,\n,,,,,,-1,\n,,,,,,,\n,,,,,,,\n,,,,,,,\n,,,,,,,\n,,,,,,,\n"
         "♔,♞,,,,,,\n",
         .outcome = "1 8/8/8/8/8/8/8/Kn6 g7=-1 g8=1"},
    };
    reading_check(FILES, LENGTH(FILES));
}

Test(diagrams, chess_fonts) {
    static const struct sample_file FILES[] = {
        {"!\"\"\"\"#\n$ +q+%\n$+n+ %\n$ + +%\n$P R %\n&''''(\n", .outcome = "error 6",
         .advice = "Merida"},
        {"122223\n4 +q+5\n4+n+ 5\n4 + +5\n4P+R+5\n677778\n", .outcome = "error 6"},
        {"!\"\"\"\"#  !\"\"\"\"#\n$*+q+%  $k+*+%\n", .outcome = "error 1 | 1 2Q1/K3",
         .variant = "ranger", .advice = "side by side"},
        {"!\"\"\"\"#\n$*+q+%\n$+b+*%\n$*+*+%\n$P*N*%\n/(((()\n", .outcome = "1 " ONE},
        {"!\"\"\"\"#\n$ +w+%\n$+v+ %\n$ + +%\n$O M %\n/(((()\n", .outcome = "1 " ONE},
        {"\uF021\uF022\uF022\uF022\uF022\uF023\n\uF024\uF020\uF02B\uF071\uF02B\uF025\n\uF024\uF02B"
         "\uF062\uF02B\uF020\uF025\n\uF024\uF020\uF02B\uF020\uF02B\uF025\n\uF024\uF050\uF020\uF04E"
         "\uF020\uF025\n\uF02F\uF028\uF028\uF028\uF028\uF029\n",
         .outcome = "1 " ONE},
        {"122223\n4*+q+5\n4+b+*5\n4*+*+5\n4P*N*5\n788889\n", .outcome = "1 " ONE},
        {"!\"\"\"\"#\nã*+q+%\nâ+b+*%\ná*+*+%\nàP*N*%\n/èéêë)\n", .outcome = "1 " ONE},
        {"!\"\"\"\"# $*+q+% $+b+*% $*+*+% $P*N*% /(((()\n", .outcome = "1 " ONE},
        {"! \" \" \" \" #\n$ * + q + %\n$ + b + * %\n$ * + * + %\n$ P * N * %\n"
         "/ ( ( ( ( )\n",
         .outcome = "1 " ONE},
        {"XABCDY\n4-+Q+$\n3+L+-#\n2-+-+\"\n1zP-sN-!\nxabcdy\n", .outcome = "1 " ONE},
        {"!\"\"\"\"#\n$*+q+%\n$+b+*%\n$*+*+%\n$P*N*%\n/(((()\n", .outcome = "1 " ONE,
         .letters = "fr"},
        {"!\"\"\"\"#\n$*+q+%\n$+j+*%\n$*+*+%\n$P*N*%\n/(((()\n", .outcome = "error 3",
         .advice = "Merida"},
        {"!\"\"\"\"#\n$*+q+%\n$+b+%\n$*+*+%\n$P*N*%\n/(((()\n", .outcome = "error 3"},
        {"!\"\"\"\"#\n$*+q+%\n$+b+*%\n$*+*+\n$P*N*%\n/(((()\n", .outcome = "1 " ONE},
    };
    reading_check(FILES, LENGTH(FILES));
}

Test(diagrams, empty_ranks_among_full_ones) {
    static const struct sample_file FILES[] = {
        {"|-|-|-|-|\n|N|Q|K|B|\n|-|-|-|-|\n|-|-|-|-|\n", .outcome = "1 4/NQKB/4/4"},
        {"ooQo\noooo\nKooo\nRooK\n", .outcome = "1 2Q1/4/K3/R2K"},
        {"____\nNQKB\n____\n____\n", .outcome = "1 4/NQKB/4/4"},
        {"|N|Q|K|B|\n|-|-|-|-|\n| | | | |\n|P| | | |\n", .outcome = "error 1"},
    };
    reading_check(FILES, LENGTH(FILES));
}

Test(diagrams, a_board_of_unknown_letters_is_no_prose) {
    static const struct sample_file FILES[] = {
        {ONE_DRAWN "\nTDFC\nTDFC\nCFDT\nTDFC\n\n" TWO_DRAWN,
         .outcome = "1 " ONE " | error 6 | 3 " TWO, .advice = "--letters"},
        {ONE_DRAWN "\nT D F C\nT D F C\nC F D T\nT D F C\n\n" TWO_DRAWN,
         .outcome = "1 " ONE " | error 6 | 3 " TWO, .advice = "--letters"},
        {ONE_DRAWN "\ntdfc\ntdfc\ntdfc\ntdfc\n", .outcome = "1 " ONE " | error 6",
         .variant = "solitaire", .advice = "--letters"},
        {ONE_DRAWN "\nTDFCT\nTDFCT\nTDFCT\n", .outcome = "1 " ONE " | error 6", .variant = "ranger",
         .advice = "--letters"},
    };
    reading_check(FILES, LENGTH(FILES));
}

Test(diagrams, typos_that_look_like_something_else) {
    static const struct sample_file FILES[] = {
        {ONE_DRAWN "\n- - - -\n- - - -\n- - - -\n", .outcome = "1 " ONE " | error 6"},
        {ONE_DRAWN "\n|_|_|_|_|\n|_|_|_|_|\n|_|_|_|_|\n", .outcome = "1 " ONE " | error 6"},
        {"K.......\n-2rB1NNN\n........\n........\n........\n........\n........\n........\n",
         .outcome = "error 2", .variant = "chedoku", .advice = "minus"},
    };
    reading_check(FILES, LENGTH(FILES));
}

Test(diagrams, faults) {
    static const struct sample_file FILES[] = {
        {". . Q\n. B . .\n. . . .\nP . N .\n", .outcome = "error 1",
         .advice = "row 1 has 3 squares"},
        {ONE_DRAWN "\n. R . .\n. . . . .\nK . . N\n. . P .\n", .outcome = "1 " ONE " | error 7"},
        {". . Q .\n. B . .\nP . N .\n", .outcome = "error 1", .variant = "solitaire",
         .advice = "3 rows"},
        {". . Q .\n. B . .\nP . N .\n", .outcome = "error 1", .advice = "3 rows"},
        {ONE_DRAWN ". . . .\n", .outcome = "error 1", .variant = "solitaire"},
        {ONE_DRAWN TWO_DRAWN, .outcome = "error 1", .variant = "solitaire", .advice = "blank line"},
        {"- - Q -\n- B - -\n- - - -\nP - N -\n- - - -\n", .outcome = "error 1",
         .variant = "solitaire"},
        {"--Q-\n-B--\n---\nP-N-\n", .outcome = "error 3"},
        {"--Q-\n-B--\n---\nP-N-\n", .outcome = "error 3", .variant = "ranger"},
        {". . Q .\n. F . .\n. . . .\nP . N .\n", .outcome = "error 2", .advice = "--letters fr"},
        {"..Q.\nTFCD\n....\nP.N.\n", .outcome = "error 2", .variant = "ranger"},
        {"TFCD\n..Q.\n....\nP.N.\n", .outcome = "error 1"},
        {"T F C D\n. . Q .\n", .outcome = "error 1", .variant = "ranger"},
        {". . Q .\n. Bishp . .\n. . . .\nP . N .\n", .outcome = "error 2"},
        {". . Q .\n. B ? .\n. . . .\nP . N .\n", .outcome = "error 2", .variant = "ranger"},
        {ONE_DRAWN, .outcome = "error 1", .letters = "fr", .advice = "--letters en"},
        {"|Q| |N|\n| |B| |\n| | | |\n|P| | |\n", .outcome = "error 1", .variant = "solitaire"},
        {"4 . . Q .\n3 . B .\n2 . . . .\n1 P . N .\n", .outcome = "error 2", .advice = "3 squares"},
        {"1 . . Q .\n2 . B . .\n3 . . . .\n4 P . N .\n", .outcome = "error 1",
         .advice = "numbered from the top"},
        {"5 5\n" ONE_DRAWN, .outcome = "error 1", .variant = "ranger"},
        {". . Q .   . R . .\n. B . .   . . . .\n. . . .   K . . N\n"
         "P . N .   . . P .\n",
         .outcome = "error 1", .variant = "solitaire"},
        {". . . . . . . .\n. . . . . . . .\n. . . . . . . .\n. . . . . . . .\n"
         ". . . . . . . .\n. . . . . . . .\n. . . . . . . .\nK N . . . . . .\n",
         .outcome = "error 1", .advice = "--variant"},
        {"Dear all,\nno puzzles this week.\n", .outcome = "error 1 | [title=Dear all]"},
    };
    reading_check(FILES, LENGTH(FILES));
}
