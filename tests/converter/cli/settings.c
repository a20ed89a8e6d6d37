// The settings file, --exclude, --find-variants, and the warnings of commands that write.
#include "config.h"
#include "converter/cli/paths.h"
#include "tests/converter/samples.h"

Test(settings, hold_below_their_folder_unless_the_command_line_differs) {
    support_run("mkdir -p puzzles/drafts puzzles/deep");
    support_write(".rexsolus.yaml", "check:\n  unique: true\n  strict: no\n  format: json\n"
                                    "  exclude: [puzzles/drafts]\n  variants: v.yaml\nsolve:\n");
    support_write("v.yaml", "variants: {mine: {extends: solitaire}}\n");
    support_write("other.yaml", "check: {variants: [v.yaml], ignore: [unsolvable]}\n");
    support_write("puzzles/a.fen", TWO_WAYS " w - - Variant mine;\n");
    support_write("puzzles/drafts/b.fen", DEAD "\n");
    static const struct {
        const char *command;
        const char *has;
        const char *lacks;
    } ROWS[] = {
        {"rexsolus check puzzles", "\"rule\":\"not-unique\"", "b.fen"},
        {"cd puzzles/deep; rexsolus check ..", "\"rule\":\"not-unique\"", "b.fen"},
        {"rexsolus check puzzles --no-unique --format text", "1 puzzle checked: no faults", "{"},
        {"rexsolus check puzzles --no-unique --unique", "not-unique", "b.fen"},
        {"rexsolus check puzzles --no-exclude --no-format", "[unsolvable]", "{"},
        {"rexsolus check puzzles --exclude 'a.*'", "b.fen", "a.fen"},
        {"rexsolus check puzzles/drafts/b.fen --no-format", "0 puzzles checked", "error"},
        {"rexsolus check puzzles --no-config", "there is no variant 'mine'", "not-unique"},
        {"cd puzzles; rexsolus check . --config ../other.yaml", "2 puzzles checked: no", "{"},
    };
    for (size_t i = 0; i < LENGTH(ROWS); i++) {
        const struct run run = support_run("%s", ROWS[i].command);
        cr_expect(strstr(run.out, ROWS[i].has) && !strstr(run.out, ROWS[i].lacks), "%s:\n%s%s",
                  ROWS[i].command, run.out, run.err);
    }
}

Test(settings, may_have_the_short_ending) {
    support_write(".rexsolus.yml", "check: {unique: true}\n");
    assert_holds(support_run("mkdir below; cd below; rexsolus check --fen " TWO_WAYS).out,
                 "[not-unique]");
}

Test(settings, mistakes_get_their_line_and_the_nearest_spelling) {
    static const struct {
        const char *text;
        const char *message;
    } ROWS[] = {
        {"\nchekc: {unique: true}",
         ":2:1: error: there is no command 'chekc'; did you mean 'check'?"},
        {"check:\n  uniqe: true",
         ":2:3: error: check has no option 'uniqe'; did you mean 'unique'?"},
        {"check:\n  --unique: true",
         ":2:3: error: check has no option '--unique'; did you mean 'unique'?"},
        {"solve:\n  jsno: true", ":2:3: error: solve has no option 'jsno'; did you mean 'json'?"},
        {"check:\n  unique: ture", ":2:11: error: 'unique' cannot be 'ture'; did you mean 'true'?"},
        {"check:\n  format: sariff", ":2:11: error: no report is called 'sariff'"},
        {"check:\n  format: sariff", "did you mean 'sarif'?"},
        {"check:\n  ignore:\n  - no-perfect\n  - inventroy", ":4:5: error: --ignore: no rule"},
        {"check:\n  jobs: many", ":2:9: error: --jobs cannot be 'many'"},
        {"check:\n  exclude: {a: b}", ":2:12: error: 'exclude' cannot take this"},
        {"check:\n  help: true", "only for the command line"},
        {"unique: true", "indent each option under its command"},
        {"check: --unique", "takes options with their values"},
        {"- check", "this is a list"},
        {"check:\n  unique: true\n  unique: false", ":3:3: error:"},
        {"check:\n\tunique: true", ":2:"},
    };
    for (size_t i = 0; i < LENGTH(ROWS); i++) {
        support_write(".rexsolus.yaml", ROWS[i].text);
        const struct run run = support_run("rexsolus check --fen " SOUND);
        cr_expect(run.status == 2 && strstr(run.err, ROWS[i].message), "%s:\n%s", ROWS[i].text,
                  run.err);
    }
    cr_expect_eq(support_run("rexsolus check --help").status, 0);
    support_write(".rexsolus.yaml", "# nothing yet\n");
    cr_expect_eq(support_run("rexsolus check --fen " SOUND).status, 0);
}

#if HAVE_PRINT
Test(settings, reach_a_helper_program) {
    support_write(".rexsolus.yaml", "print: {output: out.svg, page: 1}\ncheck: {unique: true}\n");
    const struct run run = support_run("mkdir a; cd a; rexsolus print --fen " SOUND);
    cr_assert_eq(run.status, 0, "%s", run.err);
    assert_holds(support_read("out.svg", NULL), "<svg");
}
#endif

Test(settings, patterns_match_as_in_gitignore) {
    static const struct {
        const char *pattern;
        const char *path;
        bool matches;
    } ROWS[] = {
        {"a/b", "a/b/c.fen", true},
        {"a/b", "a/bc", false},
        {"a/b", "a", false},
        {"a/*.fen", "a/b/c.fen", false},
        {"**/*.fen", "a/b/c.fen", true},
        {"a/**/c", "a/c", true},
        {"a/**/c", "a/b/c/d/e", true},
        {"**/b/c", "b/b/c", true},
        {"*a*b", "aXaXb", true},
        {"*a*b", "aXbX", false},
        {"caf?", "caf\u00E9", true},
        {"[a-c]1", "b1", true},
        {"[!a-c]1", "b1", false},
        {"[x", "[x", true},
        {"**/.*", "../a", false},
        {"../a", "../a/b", true},
        {"**/b", "../a/b", true},
    };
    for (size_t i = 0; i < LENGTH(ROWS); i++) {
        cr_expect_eq(path_matches(ROWS[i].pattern, ROWS[i].path), ROWS[i].matches, "%s %s",
                     ROWS[i].pattern, ROWS[i].path);
    }
}

Test(settings, a_slash_at_the_start_means_the_top_or_a_full_path) {
    support_run("mkdir -p drafts a/drafts; echo " DEAD " >drafts/a.fen; echo " SOUND
                " >a/drafts/a.fen");
    assert_holds(support_run("rexsolus check . --exclude /drafts").out,
                 "1 puzzle checked: no faults");
    assert_holds(support_run("rexsolus check . --exclude \"$PWD/drafts\"").out,
                 "1 puzzle checked: no faults");
}

Test(settings, excluding_every_input_writes_nothing) {
    support_write("a.fen", SOUND "\n");
    const struct run run = support_run("rexsolus convert a.fen --exclude '*.fen' -o b.yaml");
    cr_expect_eq(run.status, 1);
    assert_holds(run.err, "every input is excluded");
    cr_expect_null(support_read("b.yaml", NULL));
}

Test(settings, variants_are_found_in_other_files) {
    support_run("mkdir rules; ln -s .. rules/up");
    support_write("rules/a.yaml", "variants: {child: {extends: parent}}\n");
    support_write("rules/b.yaml",
                  "variants: {parent: {extends: solitaire}, own: {extends: solo}}\n");
    support_write("rules/c.yaml", "variants: {debug: [of, another, tool]}\n");
    support_write("a.yaml", "variants: {own: {extends: solitaire}}\npuzzles:\n"
                            "  - {variant: child, board: " SOUND "}\n"
                            "  - {variant: own, board: " TWO_WAYS "}\n");
    cr_expect_eq(support_run("rexsolus check a.yaml").status, 1);
    const struct run run = support_run("rexsolus check a.yaml --find-variants rules --strict");
    cr_expect_eq(run.status, 0, "%s", run.out);
}

Test(settings, overwriting_comments_gets_a_warning) {
    static const struct {
        const char *name;
        const char *text;
        const char *warning;
    } ROWS[] = {
        {"a.yaml", "title: x\nboard: y # mine\n", "a.yaml:2:10: warning: overwriting"},
        {"a.yaml", "title: Bob's # isn't\n", "a.yaml:1:14: warning: overwriting"},
        {"a.yaml", "title: \"a \\\" #1\"\nnote: |\n  #2\n\n  a #3\nid: c#4\n", NULL},
        {"a.yaml", "- note: |\n    text\n  # mine\n", "a.yaml:3:3: warning: overwriting"},
        {"a.fen", "#rexsolus title: a\n4/4 w - - Note \"a #1\";\n", NULL},
        {"a.fen", "4/4 w - -\n#mine\n", "a.fen:2:1: warning: overwriting"},
    };
    for (size_t i = 0; i < LENGTH(ROWS); i++) {
        support_write(ROWS[i].name, ROWS[i].text);
        const struct run run = support_run("rexsolus edit --fen " SOUND " -o %s", ROWS[i].name);
        cr_expect(ROWS[i].warning ? strstr(run.err, ROWS[i].warning) != NULL : !*run.err, "%s%s",
                  ROWS[i].text, run.err);
    }
}
