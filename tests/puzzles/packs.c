// The shipped packs.
#include "formats/shipped.h"
#include "tests/support/support.h"

Test(packs, are_all_sound) {
    const struct run run =
        support_run("rexsolus check \"$SOURCE/puzzles/packs\" --unique --strict");
    cr_expect_eq(run.status, 0, "%s%s", run.out, run.err);
}

Test(packs, are_what_their_commands_make) {
    for (size_t i = 0; i < SHIPPED_PACKS_COUNT; i++) {
        const char *name = SHIPPED_PACKS[i].name;
        if (strstr(name, "tutorial")) {
            const struct run run = support_run(
                "rexsolus convert %s --to fen | grep -v '^#' | grep -vc ' Note '", name);
            cr_expect_str_eq(run.out, "0\n", "%s has a puzzle with no note", name);
            continue;
        }
        const struct run run =
            support_run("rexsolus convert %s --to fen | grep -v '^#' >shipped &&"
                        "$(rexsolus convert %s | sed -n 's/^source: //p') --to fen | grep -v '^#' |"
                        "cmp - shipped",
                        name, name);
        cr_expect_eq(run.status, 0, "%s differs; run ./dev packs\n%s", name, run.err);
    }
}

Test(packs, every_variant_has_one) {
    const struct variant_set *variants = support_variants();
    for (size_t i = 0; i < variants->count; i++) {
        cr_expect(shipped_pack(variants->items[i]->name), "%s", variants->items[i]->name);
    }
}

Test(packs, are_listed_with_the_progress_made) {
    assert_holds(support_run("rexsolus packs --json").out,
                 "{\"name\":\"solitaire\",\"puzzles\":240,\"solved\":0,");
    support_run("echo a1a4 | rexsolus play tutorial-capture --terminal");
    assert_holds(support_run("rexsolus packs --json | grep tutorial-capture").out, "\"solved\":1,");
}

Test(packs, every_meadow_has_a_grasshopper) {
    const struct run run =
        support_run("rexsolus convert meadow --to fen | grep -v '^#' | cut -d' ' -f1 | grep -c G");
    cr_expect_str_eq(run.out, "40\n");
}
