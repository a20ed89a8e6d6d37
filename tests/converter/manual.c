// The manual tells the truth: its examples run, and it lists the options that the programs take.
#include "converter/cli/command.h"
#include "tests/support/support.h"

#include <glob.h>

static const char *page_of(const char *suffix) {
    struct buffer path = {0};
    buffer_format(&path, SOURCE_FOLDER "/man/rexsolus%s%s.1.scd", *suffix ? "-" : "", suffix);
    const char *page = support_read(buffer_string(&path), NULL);
    cr_assert(page, "%s is missing", path.bytes);
    buffer_free(&path);
    return page;
}

static bool lists(const char *text, const char *before, const char *name) {
    for (const char *at = text; (at = strstr(at, before)); at++) {
        const char *rest = ascii_after(at + strlen(before), name);
        if (rest && !char_is_letter(*rest) && *rest != '-') {
            return true;
        }
    }
    return false;
}

Test(manual, help_pages_and_completions_have_every_option) {
    for (size_t i = 0; i < COMMAND_COUNT; i++) {
        const struct command *command = COMMANDS[i];
        const char *name = command->name;
        const char *texts[] = {
            support_run("rexsolus %s --help", name).out,
            support_run("rexsolus completions bash | grep -A1 '^    %s)'", name).out,
            support_run("rexsolus completions zsh | sed -n '/^%s)/,/;;/p'", name).out,
            support_run("rexsolus completions fish | grep \"from %s'\" | sed 's/-l /--/'", name)
                .out,
        };
        cr_expect(lists(page_of(""), "\n*", name), "rexsolus(1) lacks %s", name);
        const struct cli_option *option = NULL;
        for (size_t k = 0; (option = command_option(command, k)); k++) {
            cr_expect(lists(page_of(k < command->option_count ? name : ""), "*--", option->name),
                      "no page has %s --%s", name, option->name);
            for (size_t t = 0; t < LENGTH(texts); t++) {
                cr_expect(lists(texts[t], "--", option->name), "%zu: %s --%s", t, name,
                          option->name);
            }
        }
    }
}

Test(manual, pages_list_no_other_option) {
    for (size_t i = 0; i < COMMAND_COUNT; i++) {
        const char *name = COMMANDS[i]->name;
        const struct run run = support_run(
            "sed -n '/^# OPTIONS/,/^# [A-Z]/s/^\\(\\*-.\\*, \\)*\\*\\(--[a-z-]*\\).*/\\2/p' "
            "\"$SOURCE/man/rexsolus-%s.1.scd\" | while read -r option; do\n"
            "  rexsolus %s --help | grep -q -e \"$option\" || echo \"$option\"\ndone",
            name, name);
        cr_expect_str_empty(run.out, "%s has no %s", name, run.out);
    }
}

// Examples are the lines that start with "$ ". Those that need a feature which is off are let go.
Test(manual, examples_run) {
    glob_t pages;
    cr_assert_eq(glob(SOURCE_FOLDER "/{README.md,man/*.scd,docs/*.md}", GLOB_BRACE, NULL, &pages),
                 0);
    size_t with_examples = 0;
    for (size_t i = 0; i < pages.gl_pathc; i++) {
        const struct run run =
            support_run("mkdir %zu && cd %zu && ln -s \"$SOURCE/docs\" docs &&\n"
                        "sed -n -e ':join' -e '/\\\\$/{N;bjoin' -e '}' -e 's/^ *\\$ //p' '%s' | %s "
                        ">../examples &&\n"
                        "bash -ex ../examples >/dev/null && cat ../examples",
                        i, i, pages.gl_pathv[i],
                        strstr(pages.gl_pathv[i], ".scd") ? "sed 's/\\\\\\\\/\\\\/g'" : "cat");
        cr_expect(run.status == 0 || strstr(run.err, "this build cannot"), "%s:\n%s",
                  pages.gl_pathv[i], run.err);
        with_examples += run.out[0] != '\0';
    }
    cr_expect_geq(with_examples, COMMAND_COUNT / 2);
    globfree(&pages);
}
