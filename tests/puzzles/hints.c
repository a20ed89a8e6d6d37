// Hints and levels as text.
#include "tests/support/support.h"

Test(hints, are_read_in_any_order) {
    static const struct {
        const char *text;
        const char *written; // NULL if the text is wrong.
    } ROWS[] = {
        {"last knight first-move queen", "first-move queen last knight"},
        {"First-Captured: short rook, last=N", "first-captured short rook last N"},
        {"", ""},
        {"first queen", NULL},
        {"last", NULL},
        {"last rook, pawn", NULL},
        {"last rook last pawn", NULL},
    };
    for (size_t i = 0; i < LENGTH(ROWS); i++) {
        struct hints hints;
        struct error error;
        struct buffer written = {0};
        cr_assert_eq(hints_read(ROWS[i].text, &hints, &error), ROWS[i].written != NULL, "row %zu",
                     i);
        if (ROWS[i].written) {
            hints_write(&hints, &written);
            cr_expect_str_eq(buffer_string(&written), ROWS[i].written);
        }
        buffer_free(&written);
    }
}

Test(levels, have_names_and_numbers) {
    struct level_range range;
    cr_expect(level_read("Advanced", &range) && range.least == 11 && range.most == 15);
    cr_expect(level_read("20", &range) && range.least == 20 && range.most == 20);
    cr_expect(!level_read("0", &range) && !level_read("21", &range) && !level_read("hard", &range));
    cr_expect_str_eq(level_name(5), "beginner");
    cr_expect_str_eq(level_name(6), "intermediate");
}
