// rexsolus info.
#include "tests/support/support.h"

#define SAMPLE "$SOURCE/tests/formats/version-1/sample"

Test(info, counts_and_integrity) {
    struct run run = support_run("rexsolus info " SAMPLE ".rxp");
    cr_assert_eq(run.status, 0);
    assert_holds(run.out, "format:    pack, version 1\nintegrity: sound\npuzzles:   4\n");
    assert_holds(run.out, "levels:\n        2  beginner\n        2  (none)\n");
    run = support_run("rexsolus info --json - <" SAMPLE ".rxp");
    assert_holds(run.out, "{\"input\":\"-\",\"format\":\"pack\",\"version\":1,\"sound\":true,"
                          "\"puzzles\":4,\"variants\":{\"solitaire\":1,\"herd\":1,");
    run = support_run("head -c 400 " SAMPLE ".rxp >cut.rxp; rexsolus info cut.rxp");
    cr_assert_eq(run.status, 1);
    assert_holds(run.out, "integrity: faulty");
    cr_assert_eq(support_run("rexsolus info missing.rxp").status, 2);
}

Test(info, a_pack_is_stale_when_content_changes_and_only_then) {
    static const char *const ROWS[][2] = {
        {"s/^puzzles:/# A comment.\\nPuzzles:/", NULL},
        {"/^title/{h;d};/^license/G", NULL},
        {"/rating: 1500/d;s/title: \"No\"/rating: 1500\\n    title: No/", NULL},
        {"s/P \\. N \\./P . . N/", "puzzle 1 (id '007')"},
        {"s/stars: 3/stars: 4/", "puzzle 2 (id '008')"},
        {"s/{a1: 0}/{a1: 1}/", "puzzle 2 (id '008')"},
        {"s/b2: -1/b2: 0/", "puzzle 3 (id 'set-20')"},
        {"s/set-12/set-13/", "puzzle 4 (id 'set-12')"},
        {"/set-12/,$d", "count of puzzles is 4, but the source's is 3"},
        {"s/name: camel/name: llama/", "variant herd"},
        {"s/A bit/A lot/", "header key"},
    };
    for (size_t i = 0; i < LENGTH(ROWS); i++) {
        support_write("edit.sed", ROWS[i][0]);
        const struct run run = support_run("sed -f edit.sed " SAMPLE ".yaml >source.yaml &&"
                                           "rexsolus info " SAMPLE ".rxp --source source.yaml");
        cr_assert_eq(run.status, ROWS[i][1] ? 1 : 0, "%s: %s", ROWS[i][0], run.err);
        assert_holds(run.err, ROWS[i][1] ? ROWS[i][1] : "");
        assert_holds(run.out, ROWS[i][1] ? "differs" : "matches");
    }
}

Test(info, text_stays_text) {
    support_write("a.yaml", "title: \"\\e[2J\"\npuzzles: [{board: 4/4/4/K3, level: \"\\e\\\"\"}]");
    assert_lacks(support_run("rexsolus info a.yaml").out, "\x1B");
    assert_holds(support_run("rexsolus info a.yaml --json").out, "\\\"\":1}");
}
