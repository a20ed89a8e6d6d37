// The guide to designing a variant: its commands run, and print what it shows.
#include "config.h"
#include "tests/support/support.h"

// The lines of the guide's code blocks in one language.
static const char *blocks(const char *language) {
    const struct run run =
        support_run("sed -n '/^```%s$/,/^```$/{/^```/!p;}' \"$SOURCE/docs/variants.md\"", language);
    cr_assert_str_not_empty(run.out, "%s", run.err);
    return run.out;
}

Test(guide, commands_work) {
    support_write("siege.yaml", blocks("yaml"));
    support_write("guide.sh", blocks("sh"));
    const struct run run =
        support_run("%s guide.sh | sh -e", HAVE_PRINT ? "cat" : "grep -v 'rexsolus print'");
    cr_assert_eq(run.status, 0, "%s", run.err);
    assert_holds(run.out, blocks("text"));
}
