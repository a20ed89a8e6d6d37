// Variants and positions from text, for tests.
#include "tests/support/support.h"

#include "formats/fen/format.h"
#include "formats/shipped.h"
#include "formats/yaml/walk.h"

#include <stdlib.h>

static struct arena arena;

static int64_t setting(const char *name, int64_t number) {
    const char *text = getenv(name);
    cr_assert(!text || ascii_number(text, 1, 1000000, &number), "%s is no number", name);
    return number;
}

uint64_t support_seed(void) {
    return (uint64_t)setting("SEED", 1);
}

int support_samples(int usual) {
    return (int)((usual * setting("SAMPLES", 100) + 99) / 100);
}

struct variant_set *support_variants(void) {
    static struct variant_set set;
    if (set.count == 0) {
        cr_assert(shipped_variants(&set));
    }
    return &set;
}

const struct variant *support_variant(const char *name) {
    struct error error;
    const struct variant *variant = variant_set_find(support_variants(), name, &error);
    cr_assert(variant, "%s", error.message);
    return variant;
}

static void fail_on(void *context, const struct error *error) {
    cr_assert_fail("%s: %s", (const char *)context, error->message);
}

const struct variant *support_define(const char *format, ...) {
    struct variant_set *set = support_variants();
    struct buffer yaml = {0};
    buffer_format(&yaml, "made-%zu: ", set->count);
    va_list arguments;
    va_start(arguments, format);
    buffer_vformat(&yaml, format, arguments);
    va_end(arguments);

    struct tree definitions;
    struct error error;
    cr_assert(yaml_read_string(buffer_string(&yaml), &arena, &definitions, &error), "%s: %s",
              yaml.bytes, error.message);
    variant_set_define(set, &definitions, VARIANT_LIBRARY, fail_on, yaml.bytes);
    buffer_free(&yaml);
    return set->items[set->count - 1];
}

struct position support_position(const struct variant *variant, const char *line) {
    struct puzzle puzzle = {0};
    struct error error;
    const char *name = NULL;
    cr_assert(fen_read_line(arena_copy(&arena, line), &arena, &puzzle, &name, &error), "%s: %s",
              line, error.message);
    puzzle.position.variant = variant ? variant : support_variant(name);
    cr_assert(position_validate(&puzzle.position, &error), "%s: %s", line, error.message);
    return puzzle.position;
}
