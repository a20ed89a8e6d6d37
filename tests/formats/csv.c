// Spreadsheets: a cell a square, or a row a puzzle.
#include "tests/formats/detecting.h"

Test(sheets, a_cell_a_square) {
    static const struct sample_file FILES[] = {
        {"First,,,\n,,Q,\n,B,,\n,,,\nP,,N,\n,,,\nSecond,,,\n,,,\n,,Q,\n,B,,\nP,,N,\n"
         ",,,\nThird,,,\n,R,,\n,,,\nK,,,N\n,,P,\n",
         .outcome =
             "1 " ONE " title=First | 2 4/2Q1/1B2/P1N1 title=Second | 3 " TWO " title=Third"},
        {",,Q,\n,B,,\n,,,\nP,,N,\n,,,\n,R,,\n,,,\nK,,,N\n,,P,\n", .outcome = "1 " ONE " | 2 " TWO},
        {";;Q;\n;B;;\n;;;\nP;;N;\n;;;\n;;;\n;R;;\n;;;\nK;;;N\n;;P;\n;;;\n",
         .outcome = "1 " ONE " | 2 " TWO},
        {"\t\tQ\t\n\tB\t\t\n\t\t\t\nP\t\tN\t\n\n\tR\t\t\n\t\t\t\nK\t\t\tN\n\t\tP\t\n",
         .outcome = "1 " ONE " | 2 " TWO},
        {"Club night,,,\n,,,\n,,Q,\n,B,,\n,,,\nP,,N,\n,,,\n,R,,\n,,,\nK,,,N\n,,P,\n",
         .outcome = "1 " ONE " | 2 " TWO " | [title=Club night]"},
        {",,Q,\n,B,,\n,,,\nP,,N,\n,,,\n,,Q,\n,B,,\nP,,N,\n,,,\n",
         .outcome = "1 " ONE " | 2 2Q1/1B2/P1N1/4"},
        {",,Q,\n,B,,\nP,,N,\n,,,\n,,,\n,R,,\n,,,\nK,,,N\n,,P,\n",
         .outcome = "1 2Q1/1B2/P1N1/4 | 2 " TWO},
        {",,Q,\n,B,,\n,,,\nP,,N,\n,,,\n,R,,\n,,,\nK,,,N\n,,P,\n,,,\n,,,\n,,,\n,,Q,\n"
         ",B,,\n,,,\nP,,N,\n",
         .outcome = "1 " ONE " | 2 " TWO " | 3 " ONE},
        {"Card 1,,,\n,,Q,\n,B,,\nP,,N,\n,,,\n,,,\nCard 2,,,\n,,,\n,,Q,\n,B,,\nP,,N,\n"
         ",,,\nCard 3,,,\n,R,,\n,,,\nK,,,N\n,,P,\n",
         .outcome = "1 2Q1/1B2/P1N1/4 | 2 4/2Q1/1B2/P1N1 | 3 " TWO},
        {"Beginner,7,,\n,,Q,\n,B,,\n,,,\nP,,N,\n", .outcome = "7 " ONE " level=beginner"},
        {"7,,,\n,,Q,\n,B,,\n,,,\nP,,N,\n,,,\n8,,,\n,R,,\n,,,\nK,,,N\n,,P,\n",
         .outcome = "7 " ONE " | 8 " TWO},
        {"\"\",\"\",\"Q\",\"\"\n\"\",\"B\",\"\",\"\"\n\"\",\"\",\"\",\"\"\n\"P\",\"\",\"N\",\"\"\n",
         .outcome = "1 " ONE},
        {",,,Q,,,\n,,B,,,,\n,,,,,,\n,P,,N,,,\n", .outcome = "error 1", .advice = "label its files"},
        {",,,Q,,,\n,,B,,,,\n,,,,,,\n,P,,N,,,\n,,,,,,\n,,R,,,,\n,,,,,,\n,K,,,N,,\n"
         ",,,P,,,\n",
         .outcome = "1 " ONE " | 2 " TWO},
        {",,a,b,c,d,\n,4,,,Q,,\n,3,,B,,,\n,2,,,,,\n,1,P,,N,,\n", .outcome = "1 " ONE},
        {"sep=;\n;;Q;\n;B;;\n;;;\nP;;N;\n", .outcome = "1 " ONE},
        {"Club night,,,\n,,,\n,,Q,\n,B,,\nP,,N,\n,,,\n", .outcome = "error 3",
         .advice = "which blank rows"},
        {",,Q,\n,B,\n,,,\nP,,N,\n", .outcome = "error 2"},
        {",,Q,\n,Bishp,,\n,,,\nP,,N,\n,,,\n,R,,\n,,,\nK,,,N\n,,P,\n",
         .outcome = "error 2 | 2 " TWO},
        {",,Q,\n,Dame,,\n,,,\nP,,N,\n", .outcome = "error 2"},
    };
    reading_check(FILES, LENGTH(FILES));
}

Test(sheets, a_quoted_cell_has_its_quotes_doubled) {
#define CELLS ",,Q,\n,B,,\n,,,\nP,,N,\n"
    static const struct sample_file FILES[] = {
        {"\"Card 1: \"\"Fork\"\" and \"\"pin\"\"\",,,\n" CELLS,
         .outcome = "1 " ONE " title=\"Fork\" and \"pin\""},
        {CELLS "\"Note: a \"\"b\"\", c\",,,\n", .outcome = "1 " ONE " note=a \"b\", c"},
        {"k3Zp," ONE ",\"a \"\"b\"\", c\"\n", .outcome = "k3Zp " ONE " note=a \"b\", c"},
        {"\"Pack \"\"one\"\"\",\nid,fen\n1," ONE "\n",
         .outcome = "1 " ONE " | [title=Pack \"one\"]"},
        {CELLS "Solution:,,,\n1. Qxb3,,,\n\"2. Nxb3, 3. Nxa1\",,,\n",
         .outcome = "1 " ONE " solution=1. Qxb3 2. Nxb3, 3. Nxa1"},
        {"\"Board:\",,,\n" CELLS, .outcome = "1 " ONE},
        {"Variant: ranger,,,\n" CELLS, .outcome = "1 " ONE},
        {CELLS "Note: a \"\" b\n", .outcome = "1 " ONE " note=a \"\" b"},
    };
    reading_check(FILES, LENGTH(FILES));
}

Test(sheets, null_is_no_value_except_in_free_text) {
    static const struct sample_file FILES[] = {
        {"fen,variant,targets,level,solution,rating\n" ONE ",null,NULL,null,NULL,NULL\n",
         .outcome = "1 " ONE},
        {"id,fen,note,level\nnull," ONE ",NULL,'null\n",
         .outcome = "null " ONE " note=NULL level=null"},
    };
    reading_check(FILES, LENGTH(FILES));
    support_write("a.fen", ONE " w - - Level \"null\"; rating \"NULL\";");
    assert_holds(support_run("rexsolus convert a.fen --to csv | rexsolus convert - --to fen").out,
                 "Level \"null\"; rating \"NULL\";");
}

Test(sheets, a_row_a_puzzle) {
    static const struct sample_file FILES[] = {
        {"id,fen,Seen [y/n]\n1," ONE ",y\n", .outcome = "1 " ONE " Seen [y/n]=y"},
        {"id,fen,\"Stars\n(1-5)\",note\n7," ONE ",3,hi\n",
         .outcome = "7 " ONE " Stars (1-5)=3 note=hi"},
        {"Our pack;;\n\"Puzzle\nID\";\"Seen\nby\";\"FEN\n(4x4)\"\n7;Ann;" ONE "\n",
         .outcome = "7 " ONE " Seen by=Ann | [title=Our pack]"},
        {"```csv\nid,board\n7," ONE "\n```\n", .outcome = "7 " ONE},
        {"Our pack\n\n~~~\nfen\n" ONE "\n~~~\n", .outcome = "1 " ONE " | [title=Our pack]"},
        {"~~~ csv\nid,board\n7," ONE "\n~~~\n", .outcome = "7 " ONE},
        {"fen,id\n" ONE ",1\nP3,\n", .outcome = "1 " ONE " | error 3"},
        {"fen\n" ONE "\n" TWO "\n", .outcome = "1 " ONE " | 2 " TWO},
        {"Board\tNote\tID\n" ONE "\ta, b\t007\n", .outcome = "007 " ONE " note=a, b"},
        {"id,fen,note\n1," ONE ",\"two\nlines, \"\"quoted\"\"\"\n2," TWO "\n",
         .outcome = "1 " ONE " note=two\nlines, \"quoted\" | 2 " TWO},
        {"sep=;\nOur pack;;\n;;\n No. ; Difficulty ; FEN \n 1 ; EXPERT ; " ONE
         " \n;;\nNo.;Difficulty;FEN\n2;;" TWO " w - - 0 1\n",
         .outcome = "1 " ONE " level=expert | 2 " TWO " | [title=Our pack]"},
        {"id,fen\nBeginner,\n1," ONE "\nSome harder ones,\nExpert,\n2," TWO "\n",
         .outcome = "1 " ONE " level=beginner | 2 " TWO " level=expert"},
        {",id,board,Setter\n0,1," ONE ",Ann\n", .outcome = "1 " ONE " Setter=Ann"},
        {"| id | fen | note |\n|---|---|---|\n| 1 | `" ONE "` | a \\| b |\n",
         .outcome = "1 " ONE " note=a | b"},
        {"id,board\n1,\"Qc4, Bb3, Pa1, Nc1\"\n2,\"" TWO_DRAWN "\"\n",
         .outcome = "1 " ONE " | 2 " TWO, .variant = "solitaire"},
        {"id,fen,note\n\"=\"\"007\"\"\"," ONE ",'=1+1\n2," TWO ",'tis\n",
         .outcome = "007 " ONE " note==1+1 | 2 " TWO " note='tis"},
        {"fen,targets,pieces\n8/8/8/8/8/8/8/8,g8=1,K n\n", .outcome = "1 8/8/8/8/8/8/n7/K7 g8=1"},
        {"id,fen\n1,\n2," TWO "\n", .outcome = "error 2 | 2 " TWO, .advice = "no board"},
        {"id,fen\n1,2Q1/1B/4/P1N1\n2," TWO "\n", .outcome = "error 2 | 2 " TWO},
        {"id,fen\n" ONE ",\n", .outcome = "error 2"},
        {"id,board\n1,Qc4, Bb3\n", .outcome = "error 2", .variant = "solitaire",
         .advice = "quotes"},
        {"id,fen,note\n1," ONE ",\"open\n2," TWO ",\n", .outcome = "error 2",
         .advice = "never closed"},
        {"id,fen,note\n1," ONE ",\"open\n2," TWO ",\"shut\"\n", .outcome = "error 2"},
        {"id,fen,board\n1," ONE "," TWO "\n", .outcome = "error 2", .advice = "twice"},
        {"1," ONE "\nid,fen\n2," TWO "\n", .outcome = "error 1 | 2 " TWO},
    };
    reading_check(FILES, LENGTH(FILES));
}

Test(csv, asks_for_variants_only_if_they_are_not_shipped) {
    support_write("own.yaml", "variants: {melee: {extends: ranger}}\nvariant: melee\n"
                              "puzzles: [{board: 8/8/8/8/8/8/8/RR6}]\n");
    assert_holds(support_run("rexsolus convert own.yaml --to csv").err, "give it with --variants");
    const struct run run =
        support_run("rexsolus convert melee -o m.yaml && rexsolus convert m.yaml --to csv");
    cr_assert_eq(run.status, 0);
    cr_assert_null(strstr(run.err, "--variants"), "%s", run.err);
}
