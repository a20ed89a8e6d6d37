// Runs commands with each of their allocations failing in turn, libyaml's and zlib's included. A
// run must do all its work as usual, or say that memory ran out and leave the old output alone.
#include "converter/cli/arguments.h"
#include "formats/shipped.h"
#include "tests/support/sanitized.h"
#include "tests/support/support.h"

#include <errno.h>
#include <fcntl.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

// Only the allocator of glibc can be replaced like this, and a sanitizer has replaced it already.
#if defined(__GLIBC__) && !SANITIZED

// NOLINTBEGIN(bugprone-reserved-identifier): glibc's own names.
void *__libc_malloc(size_t size);
void *__libc_calloc(size_t count, size_t size);
void *__libc_realloc(void *memory, size_t size);
void __libc_free(void *memory);
// NOLINTEND(bugprone-reserved-identifier)

static atomic_long made;
static atomic_long live;
static long failing; // The number of the allocation that fails, or 0.

static bool fails(void) {
    if (++made != failing) {
        return false;
    }
    errno = ENOMEM;
    return true;
}

static void *counted(void *memory) {
    live += memory != NULL;
    return memory;
}

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name)
void *malloc(size_t size) {
    return fails() ? NULL : counted(__libc_malloc(size));
}

void *calloc(size_t count, size_t size) {
    return fails() ? NULL : counted(__libc_calloc(count, size));
}

void *realloc(void *memory, size_t size) {
    if (!memory) {
        return malloc(size);
    }
    return fails() ? NULL : __libc_realloc(memory, size);
}

void free(void *memory) {
    live -= memory != NULL;
    __libc_free(memory);
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)

extern const struct command CHECK_COMMAND, CONVERT_COMMAND, EDIT_COMMAND, INFO_COMMAND,
    SHOW_COMMAND, SOLVE_COMMAND;

struct result {
    int status;
    long allocations;
    long leaked;
    const char *output; // Standard output, then the file "out".
    size_t size;
    const char *messages;
};

static int redirect(int descriptor, const char *name) {
    const int old = dup(descriptor);
    const int file = open(name, O_WRONLY | O_CREAT | O_TRUNC, 0600);
    cr_assert(old >= 0 && file >= 0 && dup2(file, descriptor) >= 0 && close(file) == 0);
    return old;
}

static struct result run_failing(const char *line, long number) {
    char copy[200];
    char *words[20];
    int count = 0;
    snprintf(copy, sizeof copy, "%s", line);
    for (char *word = strtok(copy, " "); word; word = strtok(NULL, " ")) {
        words[count++] = word;
    }
    static const struct command *const TRIED[] = {&CHECK_COMMAND, &CONVERT_COMMAND, &EDIT_COMMAND,
                                                  &INFO_COMMAND,  &SHOW_COMMAND,    &SOLVE_COMMAND};
    const struct command *const *command = TRIED;
    while (strcmp((*command)->name, copy) != 0) {
        command++;
    }
    const int old[] = {redirect(STDOUT_FILENO, "out"), redirect(STDERR_FILENO, "messages")};
    struct result result = {.status = EXIT_CANNOT_RUN, .leaked = -live};
    made = 0;
    failing = number;
    struct arguments arguments;
    if (arguments_parse(*command, count - 1, words + 1, &arguments)) {
        result.status = (*command)->run(&arguments);
    }
    arguments_free(&arguments);
    result.status = command_end(result.status);
    failing = 0;
    result.allocations = made;
    result.leaked += live;
    for (int i = 0; i < 2; i++) {
        cr_assert(dup2(old[i], STDOUT_FILENO + i) >= 0 && close(old[i]) == 0);
    }
    result.output = support_read("out", &result.size);
    result.messages = support_read("messages", NULL);
    return result;
}

// A command keeps state of its own, so each run has its own process.
static bool passes(const char *line, long number, const struct result *usual) {
    const pid_t child = fork();
    if (child == 0) {
        const struct result result = run_failing(line, number);
        const bool as_usual = result.status == usual->status && result.size == usual->size &&
                              memcmp(result.output, usual->output, usual->size) == 0 &&
                              strcmp(result.messages, usual->messages) == 0;
        const bool owned_up = result.status != EXIT_FINE && strstr(result.messages, "memory") &&
                              (result.size == 0 || !strstr(line, "-o out"));
        if (result.leaked > 0) {
            fprintf(stderr, "%ld allocations leaked\n", result.leaked);
        }
        _exit(!((as_usual || owned_up) && result.leaked <= 0));
    }
    int status = 0;
    return child > 0 && waitpid(child, &status, 0) == child && status == 0;
}

// Most commands start with the same allocations, for the shipped variants. Those are tried once.
static void fail_each(const char *line, bool from_the_start) {
    support_run("cp $SOURCE/tests/formats/version-1/sample.* .; mkdir d; echo 4/4/4/KQ2 >d/a.fen;"
                "echo 'variants: {v: {extends: solo}}' >d/v.yaml; printf '%%s\\n' '- &a {a: b: c' "
                "'- {<<: &m {x: 1}, board: [K, Q], y: *m, variant: ranger}' >bad.yaml");
    run_failing(line, 0); // The C library keeps some of what it first allocates.
    const struct result usual = run_failing(line, 0);
    cr_assert(usual.status != EXIT_CANNOT_RUN && usual.leaked == 0, "%s", usual.messages);
    made = 0;
    struct variant_set set = {0};
    cr_assert(shipped_variants(&set));
    variant_set_free(&set);
    const long first = from_the_start ? 1 : made;
    cr_assert(usual.allocations > first);
    const long stride = support_samples(100) < 100 ? 100 / support_samples(100) : 1;
    for (long number = first; number <= usual.allocations; number += stride) {
        cr_assert(passes(line, number, &usual), "%s, allocation %ld of %ld:\n%s", line, number,
                  usual.allocations, support_read("messages", NULL));
    }
}

Test(allocations, yaml_to_pack) {
    fail_each("convert sample.yaml -o out --to pack", false);
}

Test(allocations, pack_to_fen) {
    fail_each("convert sample.rxp -o out --to fen", false);
}

Test(allocations, fen_to_yaml) {
    fail_each("convert sample.fen -o out --to yaml", false);
}

Test(allocations, faulty_yaml) {
    fail_each("convert bad.yaml", false);
}

Test(allocations, info_on_a_folder) {
    fail_each("info d --source d", true);
}

Test(allocations, solve) {
    fail_each("solve sample.rxp --jobs 1 --count", false);
}

Test(allocations, check) {
    fail_each("check sample.rxp --jobs 1 --unique", false);
}

Test(allocations, check_on_two_threads) {
    fail_each("check sample.rxp --jobs 2 --format junit", false);
}

Test(allocations, edit) {
    support_write("a.fen", "4/4/4/KQ2 w - - id b;\n2Q1/1B2/4/P1N1\n");
    fail_each("edit a.fen --jobs 1 --ids b,2 --drop-duplicates --fill solution,level --sort id "
              "--set a=b -o out --to fen",
              false);
}

Test(allocations, fix) {
    support_write("a.fen", "3Q/1B2/4/P1N1 w - - Solution \"c4xb3 c1xb3 b3xa1\";\n");
    fail_each("check a.fen --jobs 1 --diff", false);
}

Test(allocations, baseline) {
    support_write("a.fen", "N3/4/4/3N\n");
    support_write("k", "a.fen unsolvable 1 072c882f0fc8\nb.fen unsolvable 1 072c882f0fc8\n");
    fail_each("check a.fen --jobs 1 --baseline k --format json", false);
}

Test(allocations, show) {
    fail_each("show sample.rxp --threats", false);
}

#endif
