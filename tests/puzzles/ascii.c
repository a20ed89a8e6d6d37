// Numbers, hints and levels as text.
#include "tests/support/support.h"

Test(words, numbers_are_read_strictly) {
    static const char *const WRONG[] = {"", "-", "1x", " 1", "1.0", "101", "99999999999999999999"};
    int64_t number = 0;
    for (size_t i = 0; i < LENGTH(WRONG); i++) {
        cr_expect_not(words_number(WRONG[i], -100, 100, &number), "%s", WRONG[i]);
    }
    cr_expect(words_number("-07", -100, 100, &number) && number == -7);
    cr_expect(words_number("9223372036854775807", 0, INT64_MAX, &number) && number == INT64_MAX);
}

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

Test(error, a_long_message_is_cut_between_characters) {
    struct buffer long_name = {0};
    for (int i = 0; i < ERROR_MESSAGE_SIZE; i++) {
        buffer_add(&long_name, "♞");
    }
    struct error error;
    error_set(&error, "x%s", buffer_string(&long_name));
    cr_expect_str_eq(error.message + strlen(error.message) - 6, "♞...");
    buffer_free(&long_name);
}
