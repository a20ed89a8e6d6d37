// Faults of the file system and of other processes. The old output must stay as it was.
#include "tests/support/support.h"

#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#define BOARD "2Q1/1B2/4/P1N1"
#define LINE BOARD " w - - id \"1\"; Variant \"solitaire\";\n"

// Root may read and write anything, so then the program runs as nobody, from a copy within reach.
#define AS_A_USER                                                                                  \
    "chmod 755 .; cp \"$(command -v rexsolus)\" .; as=; [ $(id -u) != 0 ] ||"                      \
    "as='setpriv --reuid=65534 --regid=65534 --clear-groups'; $as ./"

static void prepare(int puzzles) {
    cr_assert_eq(support_run("mkdir out; echo precious >out/a.fen; yes " BOARD
                             " | head -n %d >in.fen",
                             puzzles)
                     .status,
                 0);
}

static void assert_untouched(void) {
    cr_assert_str_eq(support_read("out/a.fen", NULL), "precious\n");
    cr_assert_str_eq(support_run("ls -A out").out, "a.fen\n");
}

static void assert_fails(struct run run, int status, const char *message) {
    cr_assert_eq(run.status, status, "status %d: %s", run.status, run.err);
    assert_holds(run.err, message);
    cr_assert(strchr(run.err, '\n')[1] == '\0', "more than one message:\n%s", run.err);
    assert_untouched();
}

// A limit on file size fails a write part of the way through, just as a full disk does.
Test(files, a_full_disk) {
    prepare(2000);
    assert_fails(support_run("ulimit -f 16; rexsolus convert in.fen -o out/a.fen"), 2,
                 "cannot write out/a.fen");
    assert_fails(support_run("ulimit -f 16; rexsolus convert in.fen -o out/new.fen"), 2,
                 "cannot write out/new.fen");
    if (access("/dev/full", W_OK) == 0) {
        assert_fails(support_run("rexsolus convert in.fen >/dev/full"), 2, "No space left");
        assert_fails(support_run("rexsolus convert --fen " BOARD " >/dev/full"), 2,
                     "No space left");
    }
}

Test(files, a_full_disk_under_the_temporary_files) {
    prepare(100000);
    assert_fails(support_run("ulimit -f 16; rexsolus convert in.fen -o out/a.fen"), 2, "TMPDIR");
    assert_fails(support_run("ulimit -f 16; rexsolus convert - -o out/a.fen <in.fen"), 2, "TMPDIR");
}

Test(files, a_closed_pipe) {
    prepare(20000);
    const struct run run = support_run("{ rexsolus convert in.fen; echo $? >status; } | head -n 1");
    cr_assert_str_eq(support_read("status", NULL), "2\n", "%s", run.err);
    cr_assert_str_empty(run.err);
    cr_assert_str_eq(run.out, "variant: solitaire\n");
}

// The program has its output open, and has taken input, once a write larger than the pipe is over.
static void interrupt(int number) {
    int ends[2];
    cr_assert(pipe(ends) == 0);
    const pid_t child = fork();
    if (child == 0) {
        signal(number, SIG_DFL);
        dup2(ends[0], STDIN_FILENO);
        close(ends[1]);
        execlp("rexsolus", "rexsolus", "convert", "in.fen", "-", "-o", "out/a.fen", (char *)NULL);
        _exit(127);
    }
    close(ends[0]);
    size_t size;
    const char *input = support_read("in.fen", &size);
    cr_assert_eq(write(ends[1], input, size), (ssize_t)size);
    int status;
    cr_assert(kill(child, number) == 0 && waitpid(child, &status, 0) == child);
    cr_assert(WIFSIGNALED(status) && WTERMSIG(status) == number);
    close(ends[1]);
}

static bool has_unnamed_files(void) {
#ifdef O_TMPFILE
    const int descriptor = open("out", O_TMPFILE | O_WRONLY, 0600);
    return descriptor >= 0 && close(descriptor) == 0;
#else
    return false;
#endif
}

Test(files, signals_during_a_write) {
    prepare(100000);
    interrupt(SIGINT);
    assert_untouched();
    interrupt(SIGTERM);
    assert_untouched();
    interrupt(SIGKILL);
    cr_assert_str_eq(support_read("out/a.fen", NULL), "precious\n");
    if (has_unnamed_files()) {
        assert_untouched();
    }
}

Test(files, bad_input_and_bad_paths) {
    prepare(1);
    assert_fails(support_run("rexsolus convert in.fen --fen 4/3/4/4 -o out/a.fen"), 1, "row 2");
    assert_fails(support_run("rexsolus convert in.fen none.fen -o out/a.fen"), 2, "none.fen");
    assert_fails(support_run("rexsolus convert solitare -o out/a.fen"), 2, "mean 'solitaire'");
    assert_fails(support_run("rexsolus convert in.fen -o out/no/a.fen"), 2, "make its folder");
    assert_fails(support_run("rexsolus convert in.fen -o out --to fen"), 2, "name a file");
    assert_fails(support_run("ln -s loop.fen loop.fen; rexsolus convert in.fen -o loop.fen"), 2,
                 "symbolic links");
    assert_fails(support_run("chmod 777 out; chmod 444 out/a.fen;" AS_A_USER
                             "rexsolus convert in.fen -o out/a.fen"),
                 2, "must be writable");
}

Test(files, output_that_is_also_an_input) {
    prepare(30000);
    const struct run run = support_run("rexsolus convert in.fen in.fen -o in.fen && wc -l <in.fen");
    cr_assert_eq(strtol(run.out, NULL, 10), 60000, "%s", run.err);
}

Test(files, links_and_permissions_are_kept) {
    prepare(1);
    const struct run run = support_run(
        "umask 022; chmod 640 out/a.fen; ln -s a.fen out/link; ln -s out/link link.fen;"
        "ln -s out/new.fen dangling.fen;"
        "rexsolus convert in.fen -o link.fen && rexsolus convert in.fen -o dangling.fen &&"
        "test -L link.fen -a -L out/link -a -L dangling.fen && stat -c %%a out/a.fen out/new.fen");
    cr_assert_str_eq(run.out, "640\n644\n", "%s", run.err);
    cr_assert_str_eq(support_read("out/a.fen", NULL), LINE);
    cr_assert_str_eq(support_read("out/new.fen", NULL), LINE);
}

Test(files, a_pipe_or_a_descriptor_is_written_to_and_not_replaced) {
    prepare(1);
    struct run run =
        support_run("mkfifo pipe.fen; cat pipe.fen & rexsolus convert in.fen -o pipe.fen"
                    "; wait; test -p pipe.fen");
    cr_assert(run.status == 0 && strcmp(run.out, LINE) == 0, "%s", run.err);
    run = support_run("rexsolus convert in.fen --to fen -o /dev/fd/3 3>>out/a.fen");
    cr_assert_str_eq(support_read("out/a.fen", NULL), "precious\n" LINE, "%s", run.err);
}

Test(files, an_unreadable_file_does_not_hide_the_others) {
    prepare(1);
    const struct run run =
        support_run("umask 022; mkdir -p d/shut; for f in a b; do cp in.fen d/$f.fen; done;"
                    "echo 4/3/4/4 >d/z.fen; chmod 0 d/a.fen d/shut;" AS_A_USER
                    "rexsolus solve d --json; s=$?; chmod 700 d/shut; exit $s");
    cr_assert_eq(run.status, 2, "%s", run.err);
    assert_holds(run.err, "d/a.fen: error: cannot open it");
    assert_holds(run.err, "d/shut: error: cannot search it");
    assert_holds(run.err, "d/z.fen:1:");
    assert_holds(run.out, "solvable");
}

Test(files, a_folder_with_loops_of_links) {
    prepare(1);
    struct run run = support_run(
        "mkdir -p d/e d/.git; cp in.fen d/e/a.fen; cp in.fen d/.git; echo words >d/README.md;"
        "echo 'variants: {v: {extends: solo}}' >d/rules.yaml; mkfifo d/pipe.fen;"
        "ln -s .. d/e/up; ln -s e d/twin; ln -s self d/self; rexsolus convert d --to fen | tail -n "
        "+2");
    cr_assert_str_eq(run.out, LINE, "%s", run.err);
    assert_holds(run.err, "d/e/up: note:");
    assert_lacks(run.err, "error");
    run = support_run("ln -s self.fen d/self.fen; rexsolus convert d");
    cr_assert_eq(run.status, 2);
    assert_holds(run.err, "d/self.fen: error:");
    assert_fails(support_run("mkdir empty; rexsolus convert empty"), 1, "holds no puzzle");
}

Test(atomic_file, no_file_takes_the_place_of_a_closed_stream) {
    support_write("a.yaml", "titel: A slip\npuzzles: [2Q1/1B2/4/P1N1]\n");
    cr_assert_eq(support_run("rexsolus convert a.yaml -o wanted.rxp").status, 0);
    static const char *const CLOSED[] = {"2>&-", ">&- 2>&-", "<&- 2>&-", "<&- >&- 2>&-"};
    for (size_t i = 0; i < LENGTH(CLOSED); i++) {
        cr_expect_eq(
            support_run("rexsolus convert a.yaml -o a.rxp %s && cmp a.rxp wanted.rxp", CLOSED[i])
                .status,
            0, "%s", CLOSED[i]);
    }
    cr_assert_eq(support_run("rexsolus convert a.yaml >&-").status, 2);
    cr_assert_eq(support_run("rexsolus convert - <&-").status, 2);
}
