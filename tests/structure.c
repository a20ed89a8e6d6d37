// The rules that keep the parts apart.
#include "tests/support/support.h"

// The lines of the project's C files under `folders` that match, but for those that match
// `allowed`.
static const char *offenders(const char *folders, const char *pattern, const char *allowed) {
    const struct run run =
        support_run("cd \"$SOURCE\" && grep -rnE --include='*.[ch]' '%s' %s | grep -vE '%s'",
                    pattern, folders, allowed);
    cr_assert_str_empty(run.err);
    return run.out;
}

Test(structure, the_search_finds_what_is_there) {
    assert_holds(offenders("formats", "#include \"puzzles/", "^$"), "formats/loader.h");
}

Test(structure, includes_run_one_way) {
    static const struct {
        const char *folder;
        const char *may_use;
    } PARTS[] = {
        {"puzzles", "puzzles/"},
        {"formats", "puzzles/|formats/"},
        {"engine", "puzzles/|formats/|engine/"},
        {"converter", "puzzles/|formats/|converter/"},
    };
    for (size_t i = 0; i < LENGTH(PARTS); i++) {
        struct buffer allowed = {0};
        buffer_format(&allowed, "\"(config.h|%s)", PARTS[i].may_use);
        const char *found = offenders(PARTS[i].folder, "#include \"", buffer_string(&allowed));
        cr_expect_str_empty(found, "%s", found);
        buffer_free(&allowed);
    }
}

Test(structure, only_the_table_knows_the_kinds) {
    const char *found = offenders("puzzles formats engine converter",
                                  "puzzles/(capture|threat)/|(CAPTURE|THREAT)_KIND",
                                  "^puzzles/(kind.c|capture/|threat/)");
    cr_expect_str_empty(found, "%s", found);
}

Test(structure, puzzles_neither_print_nor_exit) {
    const char *found = offenders("puzzles", "\\b(f?printf|f?puts|fopen|fwrite|exit|abort)\\(",
                                  "^puzzles/base/util.h");
    cr_expect_str_empty(found, "%s", found);
}

Test(structure, only_the_platform_layer_knows_the_system) {
    const char *found = offenders("puzzles formats engine converter",
                                  "_WIN32|<(unistd|windows|dirent|fcntl|sys/[a-z]+)\\.h>",
                                  "^formats/system/|__x86_64__");
    cr_expect_str_empty(found, "%s", found);
}

Test(structure, each_shared_job_has_one_place) {
    static const struct {
        const char *pattern;
        const char *place;
    } JOBS[] = {
        {"pthread_create", "^puzzles/base/threads.c"},
        {"ccadical", "^puzzles/base/sat.c"},
        {"platform_temporary\\(", "^formats/system/"},
    };
    for (size_t i = 0; i < LENGTH(JOBS); i++) {
        const char *found =
            offenders("puzzles formats engine converter", JOBS[i].pattern, JOBS[i].place);
        cr_expect_str_empty(found, "%s", found);
    }
}

// A file for Windows defines the same tags as its twin for POSIX.
Test(structure, a_tag_means_one_thing) {
    const struct run run =
        support_run("cd \"$SOURCE\" && grep -rhoE --include='*.[ch]' --exclude='*_windows.c' "
                    "'\\b(struct|enum|union) [a-z_]+ \\{' puzzles formats engine converter "
                    "| cut -d' ' -f2 | sort | uniq -d");
    cr_assert_str_empty(run.err);
    cr_expect_str_empty(run.out, "defined twice: %s", run.out);
}

// Meson does not see a skip inside a suite, so CI could not count it. A test that needs an optional
// feature is left out when that feature is off.
Test(structure, no_suite_skips_a_test) {
    const char *found = offenders("tests", "cr_skip", "^tests/structure.c");
    cr_expect_str_empty(found, "%s", found);
}
