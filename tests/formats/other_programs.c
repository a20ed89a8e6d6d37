// The files of other programs: PGN, Olive and JSON.
#include "config.h"
#include "tests/formats/detecting.h"

Test(programs, pgn) {
    static const struct sample_file FILES[] = {
        {"[Event \"?\"]\n[FEN \"" ONE
         " w - - 0 1\"]\n\n1. Qxb3 -- 2. Nxb3! Z0 3.Nxa1# 1-0\n\n[Event \"?\"]\n"
         "[FEN \"" TWO "\"]\n\n*\n",
         .outcome = "1 " ONE " solution=Qxb3 Nxb3 Nxa1 | 2 " TWO},
        {"[FEN \"" ONE "\"]\n[FEN \"" TWO "\"]\n", .outcome = "1 " ONE " | 2 " TWO},
        {"[Variant \"Solitaire Chess\"] [FEN \"" ONE
         "\"]\n{Take\nit} 1. Qxb3 $1 (1. Nxb3 {no}) ; aside\n1... -- *\n",
         .outcome = "1 " ONE " note=Take it solution=Qxb3"},
        {"[Variant \"From Position\"]\n[White \"A \\\"B\\\" C\"]\n"
         "[Date \"?\??\?.?\?.?\?\"]\n[FEN \"" ONE "\"]\n",
         .outcome = "1 " ONE " White=A \"B\" C"},
        {"Our games\n\n[FEN \"" ONE "\"]\n*\n", .outcome = "1 " ONE},
        {"[Event \"x\"]\n\n1. e4 *\n[FEN \"" TWO "\"]\n", .outcome = "error 1 | 2 " TWO,
         .advice = "no FEN"},
        {"[Event \"x\"]\n\n[Event \"?\"]\n[FEN \"" TWO "\"]\n", .outcome = "error 1 | 2 " TWO},
        {"[FEN \"" ONE "]\n*\n[FEN \"" TWO "\"]\n", .outcome = "error 1 | 2 " TWO},
        {"[FEN \"" ONE "\"]\n{open\n\n[FEN \"" TWO "\"]\n", .outcome = "error 2 | 2 " TWO},
        {"[Event \"x\"]\n[Variant \"sollo\"]\n[FEN \"" ONE "\"]\n", .outcome = "error 2"},
    };
    reading_check(FILES, LENGTH(FILES));
}

Test(programs, olive) {
    static const struct sample_file FILES[] = {
        {"---\nalgebraic:\n  white: [Qc4, Bb3]\n  black: [Pa1, Sc1]\n---\n"
         "algebraic:\n  white:\n  - Rb4\n  - Ka2\n  - Sd2\n  - Pc1\n"
         "solution: ''\n",
         .outcome = "warning 2 | 1 " ONE " | 2 " TWO, .variant = "solitaire"},
        {"algebraic: {white: [Ka1, Sb3]}\nvariant: solo\nauthors: [A, B]\n",
         .outcome = "1 8/8/8/8/8/1N6/8/K7 authors=[A, B]"},
        {"algebraic:\n  white: [Ka1, Nb3]\n", .outcome = "error 2", .variant = "solitaire",
         .advice = "nightrider"},
        {"algebraic:\n  white: [Ka1]\n  black: [Sa1]\n", .outcome = "error 3",
         .variant = "solitaire"},
        {"algebraic:\n  white: [Ka1, Se5]\n", .outcome = "error 2", .variant = "solitaire"},
        {"algebraic:\n  neutral: [Ka1]\n", .outcome = "error 2", .variant = "solitaire"},
        {"algebraic:\n  white: [Royal Qa1]\n", .outcome = "error 2", .variant = "solitaire"},
        {"algebraic:\n  white: [Ka1]\n---\nstipulation: solo\n", .outcome = "1 4/4/4/K3 | error 4",
         .variant = "solitaire"},
    };
    reading_check(FILES, LENGTH(FILES));
}

#if HAVE_JSON
Test(programs, json) {
    static const struct sample_file FILES[] = {
        {"// Ours\n[{\"board\": \"" ONE "\"}]\n", .outcome = "sample " ONE},
        {"{\"title\": \"T\", \"puzzles\": [{\"id\": \"007\", \"board\": \"" ONE "\"}]}",
         .outcome = "007 " ONE " | [title=T]"},
        {"[\n\t{\"board\": \"" ONE "\"},\n\t{\"board\": \"" TWO "\"}\n]\n",
         .outcome = "1 " ONE " | 2 " TWO},
        {"{\"id\": 1, \"board\": \"" ONE "\"}\n{\"id\": 2, \"board\": \"" TWO "\"}\n",
         .outcome = "1 " ONE " | 2 " TWO},
        {"[{\"board\": \"" ONE "\", \"note\": \"\\ud83d\\ude00\"}]",
         .outcome = "sample " ONE " note=😀"},
    };
    reading_check(FILES, LENGTH(FILES));
}

Test(programs, chedoku) {
    static const struct sample_file FILES[] = {
        {"```json\n{\"puzzlePieces\": {\"h8\": \"wK\", \"c3\": \"bN\"},\n"
         " \"puzzleSolution\": {\"h8\": \"wK\", \"c3\": \"bN\"},\n"
         " \"puzzleNumbers\": {\"a1\": 0, \"b1\": -1}, \"sparePieces\": false}\n"
         "```\n",
         .outcome = "sample 8/8/8/8/8/n7/K7/8 a1=0 b1=-1 solution=7K/8/8/8/8/2n5/8/8"},
        {"{\"puzzlePieces\": {\"h8\": \"wK\", \"c3\": \"bN\"},\n"
         " \"puzzleSolution\": {\"h8\": \"wK\", \"c3\": \"bN\"},\n"
         " \"puzzleNumbers\": {\"a1\": 0, \"b1\": -1}, \"sparePieces\": false}\n",
         .outcome = "sample 8/8/8/8/8/n7/K7/8 a1=0 b1=-1 solution=7K/8/8/8/8/2n5/8/8"},
        {"{\"puzzlePieces\": {\"h8\": \"wK\", \"c3\": \"bN\"},\n"
         " \"puzzleSolution\": {\"h8\": \"wK\", \"c3\": \"bN\"},\n"
         " \"puzzleNumbers\": {\"a1\": 0, \"b1\": -1}, \"sparePieces\": false}\n"
         "{\"puzzlePieces\": {\"h8\": \"wK\", \"c3\": \"bN\"},\n"
         " \"puzzleSolution\": {\"h8\": \"wK\", \"c3\": \"bN\"},\n"
         " \"puzzleNumbers\": {\"a1\": 0, \"b1\": -1}, \"sparePieces\": false}\n",
         .outcome = "1 8/8/8/8/8/n7/K7/8 a1=0 b1=-1 solution=7K/8/8/8/8/2n5/8/8 | 2 "
                    "8/8/8/8/8/n7/K7/8 a1=0 b1=-1 solution=7K/8/8/8/8/2n5/8/8"},
        {"{\"first\": {\"puzzlePieces\": {\"h8\": \"wK\", \"c3\": \"bN\"},\n"
         " \"puzzleSolution\": {\"h8\": \"wK\", \"c3\": \"bN\"},\n"
         " \"puzzleNumbers\": {\"a1\": 0, \"b1\": -1}, \"sparePieces\": false}\n"
         ", \"second\": {\"puzzlePieces\": {\"h8\": \"wK\", \"c3\": \"bN\"},\n"
         " \"puzzleSolution\": {\"h8\": \"wK\", \"c3\": \"bN\"},\n"
         " \"puzzleNumbers\": {\"a1\": 0, \"b1\": -1}, \"sparePieces\": false}\n}",
         .outcome = "first 8/8/8/8/8/n7/K7/8 a1=0 b1=-1 solution=7K/8/8/8/8/2n5/8/8 | second "
                    "8/8/8/8/8/n7/K7/8 a1=0 b1=-1 solution=7K/8/8/8/8/2n5/8/8"},
        {"{\"puzzlePieces\": {\"h8\": \"wK\", \"c3\": \"bN\"},\n"
         " \"puzzleSolution\": {\"h8\": \"wK\", \"c3\": \"bN\"},\n"
         " \"puzzleNumbers\": {\"a1\": 0, \"i9\": -1}, \"sparePieces\": false}\n",
         .outcome = "error 3"},
        {"{\"puzzlePieces\": {\"h8\": \"wK\", \"c3\": \"bN\"},\n"
         " \"puzzleSolution\": {\"h8\": \"wK\", \"c3\": \"bN\"},\n"
         " \"puzzleNumbers\": {\"a1\": 0, \"b1\": 1.5}, \"sparePieces\": false}\n",
         .outcome = "error 3"},
        {"{\"puzzlePieces\": {\"h8\": \"wK\", \"c3\": \"bN\"},\n"
         " \"puzzleSolution\": {\"h8\": \"wK\", \"c3\": \"bN\"},\n"
         " \"puzzleNumbers\": {\"a1\": 0, \"a1\": -1}, \"sparePieces\": false}\n",
         .outcome = "error 3"},
        {"{\"puzzlePieces\": {\"h8\": \"wK\", \"c3\": \"knight\"},\n"
         " \"puzzleSolution\": {\"h8\": \"wK\", \"c3\": \"knight\"},\n"
         " \"puzzleNumbers\": {\"a1\": 0, \"b1\": -1}, \"sparePieces\": false}\n",
         .outcome = "error 1"},
        {"{\"puzzlePieces\": {\"h8\": \"wK\", \"c3\": \"bN\"},\n \"puzzleSolution\"",
         .outcome = "error 1"},
        {"{\"puzzleNumbers\": {\"a1\": 1}}", .outcome = "error 1"},
    };
    reading_check(FILES, LENGTH(FILES));
}
#endif
