// Order, shards, idle cores, failed writes and the progress bar.
#include "converter/cli/batch.h"

#include "converter/cli/progress_bar.h"
#include "tests/converter/samples.h"

#include <sched.h>

// More than the queue holds.
enum { MANY = 6000 };

static const char *const COMMANDS_TRIED[] = {
    "solve", "solve --json --count", "check --unique", "check --format tap", "check --format junit",
};

Test(batch, output_is_the_same_for_any_jobs) {
    samples_write_mixed("a.fen", MANY);
    for (size_t i = 0; i < LENGTH(COMMANDS_TRIED); i++) {
        const struct run one = support_run("rexsolus %s a.fen --jobs 1 2>&1", COMMANDS_TRIED[i]);
        const struct run many = support_run("rexsolus %s a.fen --jobs 5 2>&1", COMMANDS_TRIED[i]);
        cr_assert(one.status == 1 && many.status == 1);
        cr_assert_geq(samples_count(one.out, "\n"), MANY);
        cr_assert(strcmp(one.out, many.out) == 0, "%s", COMMANDS_TRIED[i]);
    }
}

Test(batch, shards_add_up) {
    samples_write_mixed("a.fen", 1500);
    support_write("b.yaml", "ignore: nonsense\npuzzles:\n- board: " SOUND "\n- board: [\n");
    support_write("c.fen", "");
    static const char *const LINES[] = {"check --unique --format json", "solve --json"};
    for (size_t i = 0; i < LENGTH(LINES); i++) {
        const struct run whole =
            support_run("rexsolus %s c.fen a.fen b.yaml 2>&1 | sort", LINES[i]);
        const struct run parts = support_run("for i in 1 2 3; do rexsolus %s c.fen a.fen b.yaml "
                                             "--shard $i/3 -j $i; done 2>&1 | sort",
                                             LINES[i]);
        assert_holds(whole.out, "syntax");
        cr_assert(strcmp(whole.out, parts.out) == 0, "%s", LINES[i]);
    }
}

Test(batch, a_shard_fails_only_for_its_own_faults) {
    support_write("a.fen", SOUND "\n4/4/5/4\n");
    cr_assert_eq(support_run("rexsolus check a.fen --shard 1/3").status, 0);
    cr_assert_eq(support_run("rexsolus check a.fen --shard 2/3").status, 1);
    cr_assert_eq(support_run("rexsolus check a.fen --shard 3/3").status, 0);
    cr_assert_eq(support_run("rexsolus check a.fen missing.fen --shard 3/3").status, 2);

    support_write("v.yaml", "variants: {odd: {extends: nothing}}\n");
    const struct run run = support_run("rexsolus check a.fen --variants v.yaml --shard 3/3");
    cr_assert_eq(run.status, 1);
    assert_holds(run.err, "no puzzle was read");
    assert_lacks(run.out, "no faults");
}

Test(batch, a_failed_write_ends_the_run) {
    samples_write_mixed("a.fen", MANY);
    for (size_t i = 0; i < LENGTH(COMMANDS_TRIED); i++) {
        const char *command = COMMANDS_TRIED[i];
        const int jobs = 1 + (int)i % 2;
        const struct run full = support_run("rexsolus %s a.fen -j %d >/dev/full", command, jobs);
        cr_assert_eq(full.status, 2, "%s", command);
        assert_holds(full.err, "cannot write");
        const struct run closed = support_run(
            "{ rexsolus %s a.fen -j %d; echo status $? >&2; } | true", command, 3 - jobs);
        assert_holds(closed.err, "status 2");
    }
}

// A job whose puzzle "hard" lasts until it is given more than one thread.
static void wait_for_help(const void *context, struct search *search, const struct puzzle *puzzle,
                          void *result) {
    (void)context;
    while (strcmp(puzzle->id, "hard") == 0 && search->limits.threads == 1 && search_poll(search)) {
        sched_yield();
    }
    *(size_t *)result = search->limits.threads;
}

static bool note_threads(void *context, const struct puzzle *puzzle, void *result) {
    if (strcmp(puzzle->id, "hard") == 0) {
        *(size_t *)context = *(const size_t *)result;
    }
    return true;
}

static size_t threads_for_hard_puzzle(int easy_ones) {
    extern const struct command SOLVE_COMMAND;
    support_run("echo '" SOUND " w - - id \"hard\";' >a.fen; yes " SOUND " | head -n %d >>a.fen",
                easy_ones);
    char *words[] = {"a.fen", "--jobs", "3", "--timeout", "20"};
    struct arguments arguments;
    cr_assert(arguments_parse(&SOLVE_COMMAND, LENGTH(words), words, &arguments));
    size_t threads = 0;
    const struct batch_job job = {.context = &threads,
                                  .result_size = sizeof threads,
                                  .work = wait_for_help,
                                  .deliver = note_threads};
    struct inputs inputs;
    cr_assert_eq(batch_run(&arguments, &job, &inputs), EXIT_FINE);
    inputs_close(&inputs);
    arguments_free(&arguments);
    return threads;
}

Test(batch, a_hard_puzzle_gets_the_idle_cores) {
    cr_assert_eq(threads_for_hard_puzzle(0), 3);
    cr_assert_eq(threads_for_hard_puzzle(10), 3);
    cr_assert_eq(threads_for_hard_puzzle(MANY), 3);
}

Test(progress_bar, says_how_long_is_left) {
    static const struct {
        uint64_t done, total;
        double seconds;
        const char *line;
    } ROWS[] = {
        {250, 1000, 3, "[#####...............]  25%  250 of 1000 puzzles, 0:09 left"},
        {1, 100, 60, "[....................]   1%  1 of 100 puzzles, 1:39:00 left"},
        {0, 2, 61, "[....................]   0%  0 of 2 puzzles, 1:01 so far"},
        {7, 5, 2, "[####################] 100%  7 of 7 puzzles, 0:00 left"},
        {40, 0, 2, "40 puzzles in 0:02"},
    };
    for (size_t i = 0; i < LENGTH(ROWS); i++) {
        struct buffer line = {0};
        progress_bar_write(ROWS[i].done, ROWS[i].total, ROWS[i].seconds, &line);
        cr_expect_str_eq(buffer_string(&line), ROWS[i].line);
        buffer_free(&line);
    }
}
