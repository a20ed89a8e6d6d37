// Which positions are the same puzzle.
#include "puzzles/symmetry.h"
#include "tests/support/support.h"

Test(symmetry, only_images_that_keep_the_moves_count) {
    static const struct {
        const char *variant;
        const char *a;
        const char *b;
        bool same;
    } ROWS[] = {
        {"ranger", "RN1/3/2B", "1NR/3/B2", true},
        {"ranger", "RN1/3/2B", "2B/3/RN1", true},
        {"ranger", "RN1/2B", "R1/N1/1B", true},
        {"ranger", "RN1/3/2B", "NR1/3/2B", false},
        {"ranger", "RN1/3/2B", "RN1/1*1/2B", false},
        {"ranger", "RP1/3/2B", "1PR/3/B2", true},
        {"ranger", "RP1/3/2B", "2B/3/RP1", false},
        {"solo", "8/8/8/8/8/8/8/KR6", "8/8/8/8/8/8/8/KR6 w - - CapturesLeft \"b1=1\";", false},
        {"chedoku", "8/8/8/8/8/8/8/KN6 w - - Targets \"c3=1\";",
         "NK6/8/8/8/8/8/8/8 w - - Targets \"f3=1\";", true},
        {"chedoku", "8/8/8/8/8/8/8/KN6 w - - Targets \"c3=1\";",
         "8/8/8/8/8/8/8/KN6 w - - Targets \"c3=-1\";", false},
        {"chedoku", "8/8/8/8/8/8/8/KN6 w - - Targets \"c3=1\";",
         "8/8/8/8/8/8/8/Kn6 w - - Targets \"c3=1\";", false},
    };
    for (size_t i = 0; i < LENGTH(ROWS); i++) {
        const struct position a = support_position(support_variant(ROWS[i].variant), ROWS[i].a);
        const struct position b = support_position(a.variant, ROWS[i].b);
        cr_expect_eq(symmetry_hash(&a) == symmetry_hash(&b), ROWS[i].same, "row %zu", i);
    }
}
