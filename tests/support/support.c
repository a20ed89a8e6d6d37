// Variants and positions from text, for tests.
#include "tests/support/support.h"

#include "formats/catalog.h"
#include "formats/fen.h"
#include "formats/yaml_tree.h"

static struct arena arena;

struct variant_set *support_variants(void) {
    static struct variant_set set;
    if (set.count == 0) {
        cr_assert(catalog_variants(&set));
    }
    return &set;
}

const struct variant *support_variant(const char *name) {
    struct problem problem;
    const struct variant *variant = variant_set_find(support_variants(), name, &problem);
    cr_assert(variant, "%s", problem.message);
    return variant;
}

static void fail_on(void *context, const struct problem *problem) {
    cr_assert_fail("%s: %s", (const char *)context, problem->message);
}

const struct variant *support_define(const char *format, ...) {
    struct variant_set *set = support_variants();
    struct text yaml = {0};
    text_format(&yaml, "made-%zu: ", set->count);
    va_list arguments;
    va_start(arguments, format);
    text_vformat(&yaml, format, arguments);
    va_end(arguments);

    struct tree definitions;
    struct problem problem;
    cr_assert(yaml_read_string(text_string(&yaml), &arena, &definitions, &problem), "%s: %s",
              yaml.bytes, problem.message);
    variant_set_define(set, &definitions, VARIANT_LIBRARY, fail_on, yaml.bytes);
    text_free(&yaml);
    return set->items[set->count - 1];
}

struct position support_position(const struct variant *variant, const char *line) {
    struct puzzle puzzle = {0};
    struct problem problem;
    const char *name = NULL;
    cr_assert(fen_read_line(arena_copy(&arena, line), &arena, &puzzle, &name, &problem), "%s: %s",
              line, problem.message);
    puzzle.position.variant = variant ? variant : support_variant(name);
    cr_assert(position_admit(&puzzle.position, &problem), "%s: %s", line, problem.message);
    return puzzle.position;
}
