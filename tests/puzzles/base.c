// The pieces in puzzles/base: numbers, errors, spelling, hashes, threads and the SAT solver.
#include "config.h"
#include "puzzles/base/hash.h"
#include "puzzles/base/rng.h"
#include "puzzles/base/sat.h"
#include "puzzles/base/spelling.h"
#include "puzzles/base/threads.h"
#include "tests/support/support.h"

Test(words, numbers_are_read_strictly) {
    static const char *const WRONG[] = {"", "-", "1x", " 1", "1.0", "101", "99999999999999999999"};
    int64_t number = 0;
    for (size_t i = 0; i < LENGTH(WRONG); i++) {
        cr_expect_not(ascii_number(WRONG[i], -100, 100, &number), "%s", WRONG[i]);
    }
    cr_expect(ascii_number("-07", -100, 100, &number) && number == -7);
    cr_expect(ascii_number("9223372036854775807", 0, INT64_MAX, &number) && number == INT64_MAX);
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

Test(spelling, takes_the_nearest_word_if_it_is_close) {
    static const char *const WORDS[] = {"solo", "solve", "solitaire"};
    static const char *const ROWS[][2] = {
        {"sovle", "solve"}, {"SOLO", "solo"}, {"taire", "solitaire"}, {"print", "none"}};
    for (size_t i = 0; i < LENGTH(ROWS); i++) {
        struct spelling spelling = {.wrong = ROWS[i][0]};
        for (size_t j = 0; j < LENGTH(WORDS); j++) {
            spelling_offer(&spelling, WORDS[j]);
        }
        cr_expect_str_eq(spelling.best ? spelling.best : "none", ROWS[i][1]);
    }
}

Test(hash, fnv_has_its_standard_values) {
    cr_expect_eq(fnv_text(""), 0xCBF29CE484222325U);
    cr_expect_eq(fnv_text("a"), 0xAF63DC4C8601EC8CU);
    cr_expect_eq(fnv_text("foobar"), 0x85944171F73967E8U);
}

Test(hash, the_length_and_every_byte_count) {
    const char zeros[20] = {0};
    for (size_t i = 0; i < sizeof zeros; i++) {
        char changed[sizeof zeros] = {0};
        changed[i] = 1;
        cr_expect_neq(hash_bytes(0, zeros, i), hash_bytes(0, zeros, i + 1));
        cr_expect_neq(hash_bytes(0, zeros, sizeof zeros), hash_bytes(0, changed, sizeof zeros));
    }
}

Test(hash, a_set_keeps_its_members_as_it_grows) {
    enum { COUNT = 5000 };
    struct hash_set set = {0};
    for (uint64_t i = 0; i < COUNT; i++) {
        cr_assert_eq(hash_set_add(&set, rng_mix(i)), HASH_ADDED); // The first is 0.
    }
    for (uint64_t i = 0; i < COUNT; i++) {
        cr_assert_eq(hash_set_add(&set, rng_mix(i)), HASH_PRESENT);
    }
    cr_expect_eq(set.count, COUNT);
    hash_set_free(&set);
}

static void *set_flag(void *flag) {
    *(bool *)flag = true;
    return NULL;
}

Test(threads, have_run_once_joined) {
    bool ran = false;
    pthread_t thread;
    cr_assert(thread_start(&thread, set_flag, &ran));
    thread_join(thread);
    cr_expect(ran);
}

#if HAVE_CADICAL
static void ignore_conflict(void *context) {
    (void)context;
}

static bool never_pause(void *context) {
    (void)context;
    return false;
}

Test(sat, takes_more_clauses_after_a_model) {
    static const int CLAUSES[] = {1, 2, 0, -1, 0};
    struct sat_solver *solver =
        sat_open((struct sat_callbacks){ignore_conflict, never_pause, NULL});
    cr_assert(solver);
    for (size_t i = 0; i < LENGTH(CLAUSES); i++) {
        sat_add(solver, CLAUSES[i]);
    }
    cr_assert_eq(sat_solve(solver), SAT_SATISFIABLE);
    cr_expect(sat_holds(solver, -1) && sat_holds(solver, 2));
    cr_expect(!sat_holds(solver, 1) && !sat_holds(solver, -2) && !sat_holds(solver, 0));
    sat_add(solver, -2);
    sat_add(solver, 0);
    cr_expect_eq(sat_solve(solver), SAT_UNSATISFIABLE);
    sat_close(solver);
}
#else
Test(sat, cannot_be_opened_without_cadical) {
    cr_expect_not(sat_available());
    cr_expect_null(sat_open((struct sat_callbacks){0}));
}
#endif
