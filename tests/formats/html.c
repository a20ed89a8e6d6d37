// The page as a file: it converts back whole, and what it cannot hold or read is named.
// tests/interop/test_web_page.js plays it.
#include "config.h"
#include "tests/support/support.h"

Test(html, another_web_page_is_named) {
    support_write("a.html", "<!DOCTYPE html>\n<p>4/4/4/KQ2</p>\n");
    const struct run run = support_run("rexsolus convert a.html");
    cr_expect_eq(run.status, 1);
    assert_holds(run.err, "a.html:1:1: error: rexsolus did not write this web page");
}

Test(html, a_page_of_version_1_opens) {
    const struct run run =
        support_run("cd \"$SOURCE/tests/formats/version-1\" && rexsolus convert sample.yaml >~/a "
                    "&& rexsolus convert sample.html | diff ~/a -");
    cr_expect_eq(run.status, 0, "%s%s", run.out, run.err);
}

#if HAVE_WEB

Test(html, nothing_is_lost) {
    support_write("a.yaml", "title: '</script> &lt; &amp; & <!--'\n"
                            "puzzles:\n"
                            "  - {board: 4/4/4/KQ2, note: \"\\n</script>\\n\", '<b>': [a&b, '<']}\n"
                            "  - {board: 8/8/8/8/8/8/8/Rr6, variant: melee, to-move: black}\n");
    const struct run run =
        support_run("for in in a.yaml safari \"$SOURCE/tests/formats/version-1/sample.yaml\"; do "
                    "rexsolus convert \"$in\" >direct && rexsolus convert \"$in\" -o a.html && "
                    "rexsolus convert - <a.html | diff direct - || exit; done");
    cr_expect_eq(run.status, 0, "%s%s", run.out, run.err);
}

Test(html, a_fault_has_its_line_in_the_page) {
    const struct run run = support_run("rexsolus convert --fen 4/4/4/KQ2 --to html >a.html; "
                                       "n=$(grep -n ^4/4/4/KQ2 a.html | cut -d: -f1); "
                                       "head -n $n a.html >cut.html; sed -i ${n}s/Q2/Q3/ a.html; "
                                       "rexsolus convert cut.html a.html 2>&1 | sed s/:$n:/:N:/");
    assert_holds(run.out, "cut.html:N:1: error: the page's puzzles have no end");
    assert_holds(run.out, "a.html:N:");
}

Test(html, a_pack_past_the_limit_is_refused_once) {
    const struct run run =
        support_run("yes \"4/4/4/KQ2 w - - Note $(printf '%%09000d' 0);\" | head -n 2000 >big.fen; "
                    "rexsolus convert big.fen -o a.html 2>&1 | tee errors | wc -l; cat errors >&2");
    cr_expect_str_eq(run.out, "1\n");
    assert_holds(run.err, "limit of 16 MiB");
    cr_expect_null(support_read("a.html", NULL));
}

#else

Test(html, a_build_without_it_says_so) {
    const struct run run = support_run("rexsolus convert solo -o a.html");
    cr_expect_eq(run.status, 2);
    assert_holds(run.err, "-Dweb=enabled");
}

#endif
