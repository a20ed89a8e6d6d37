// Piece letters of the user's own, and boards of two colours in variants of one.
#include "formats/letters.h"
#include "tests/formats/detecting.h"

#define MIXED "8/8/8/2K5/8/1b2R3/3n4/8"
#define WHITE "8/8/8/2K5/8/1B2R3/3N4/8"

Test(letters, six_of_ones_own) {
    static const struct sample_file FILES[] = {
        {"..Q.\n.F..\n....\nP.C.\n", .outcome = "1 " ONE, .letters = "KQTFCP"},
        {"..Q.\n.F..\n....\nP.C.\n", .outcome = "1 " ONE, .letters = "k, q, t, f, c, p"},
        {"2q1/1f2/4/p1c1\n", .outcome = "1 " ONE, .letters = "KQTFCP"},
        {"r..R\n....\nT...\n...C\n", .outcome = "1 K2Q/4/R3/3N", .letters = "rRTFCP"},
        {"r..R\n....\nt...\n...c\n", .outcome = "1 Q2K/4/R3/3N", .letters = "Rrtfcp"},
        {"Ka1 kb3\n", .outcome = "1 4/1N2/4/K3", .letters = "KQRBkP", .variant = "solitaire"},
        {"puzzles:\n- board: K3/4/4/1k2\n", .outcome = "1 K3/4/4/1N2", .letters = "KQRBkP"},
        {"..Q.\n.B..\n....\nP.C.\n", .outcome = "error 2", .letters = "KQTFCP"},
    };
    reading_check(FILES, LENGTH(FILES));
}

Test(letters, anything_else_is_refused) {
    static const char *const NAMES[] = {"", "xx", "KQRBN", "KQRBNPS", "KQRBKP", "KQRBN1", "KQRBNП"};
    for (size_t i = 0; i < LENGTH(NAMES); i++) {
        struct error error = {0};
        cr_expect(!letters_find(NAMES[i], NULL, &error) && strstr(error.message, "six"), "%s",
                  NAMES[i]);
    }
}

Test(letters, lost_colours_are_named_in_every_format) {
    static const struct sample_file FILES[] = {
        {MIXED "\n", .outcome = "warning 1 | 1 " WHITE, .variant = "ranger", .advice = "melee"},
        {MIXED "\n", .outcome = "warning 1 | 1 " WHITE, .variant = "solo",
         .advice = "captures-left"},
        {"variant: solo\npuzzles:\n- board: " MIXED "\n", .outcome = "warning 3 | 1 " WHITE},
        {"id,fen\n1," MIXED "\n", .outcome = "warning 2 | 1 " WHITE, .variant = "solo"},
        {"White: Kc5 Re3\nBlack: Bb3 Nd2\n", .outcome = "warning 1 | 1 " WHITE, .variant = "solo"},
        {"r..R\n....\nT...\n...C\n", .outcome = "warning 1 | 1 K2K/4/R3/3N", .letters = "fr",
         .advice = "--letters"},
        {"2q1/1b2/4/p1n1\n", .outcome = "1 " ONE},
        {MIXED "\n", .outcome = "1 " MIXED, .variant = "melee"},
    };
    reading_check(FILES, LENGTH(FILES));
}
