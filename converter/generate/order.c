// Reads the options of `rexsolus generate`, and writes them back as a command.
#include "converter/generate/order.h"

#include <inttypes.h>
#include <time.h>

enum { DEFAULT_COUNT = 10, FIRST_SECONDS = 10, DEFAULT_SIDE = 6, FRESH_SEEDS = 1000000000 };

static bool read_levels(const char *text, struct order *order) {
    struct level_range *levels = &order->recipe.levels;
    *levels = (struct level_range){1, LEVEL_TOP};
    order->named_levels = !text || !char_is_digit(text[0]);
    const char *rest = text ? level_read(text, levels) : "";
    struct level_range last = *levels;
    if (rest && *rest == '-') {
        rest = level_read(rest + 1, &last);
        order->rising = true;
    }
    if (!rest || *rest || last.most < levels->least) {
        command_fail("--level cannot be '%s'; give beginner, intermediate, advanced, expert, a "
                     "number from 1 to %d, or a rising range such as 1-10",
                     text, LEVEL_TOP);
        return false;
    }
    levels->most = last.most;
    return true;
}

static bool read_board(const char *text, struct recipe *recipe) {
    const struct variant *variant = recipe->variant;
    recipe->files = variant->files ? variant->files : DEFAULT_SIDE;
    recipe->ranks = variant->ranks ? variant->ranks : DEFAULT_SIDE;
    struct problem problem;
    if (text && !board_read_size(text, &recipe->files, &recipe->ranks, &problem)) {
        command_fail("--board: %s", problem.message);
        return false;
    }
    if (variant->files && (recipe->files != variant->files || recipe->ranks != variant->ranks)) {
        command_fail("%s is played on %dx%d; leave --board out, or define a variant of that size",
                     variant->name, variant->files, variant->ranks);
        return false;
    }
    return true;
}

static bool read_numbers(const struct arguments *arguments, struct order *order) {
    int64_t count = DEFAULT_COUNT;
    int64_t pieces = 0;
    int64_t black = -1;
    int64_t walls = 0;
    int64_t seed =
        (int64_t)(rng_mix((uint64_t)time(NULL) + (uint64_t)(search_clock() * 1e9)) % FRESH_SEEDS);
    const bool sound = arguments_number(arguments, "count", 1, INT32_MAX, &count) &&
                       arguments_number(arguments, "seed", 0, INT64_MAX, &seed) &&
                       arguments_number(arguments, "pieces", 1, BOARD_MAX_PIECES, &pieces) &&
                       arguments_number(arguments, "black", 0, BOARD_MAX_PIECES, &black) &&
                       arguments_number(arguments, "walls", 0, SQUARE_COUNT, &walls);
    order->count = (uint64_t)count;
    order->seed = (uint64_t)seed;
    order->recipe.pieces = (int)pieces;
    order->recipe.black = (int)black;
    order->recipe.walls = (int)walls;
    return sound;
}

enum exit_status order_read(const struct arguments *arguments, const struct variant_set *variants,
                            struct order *order) {
    *order = (struct order){0};
    const char *name = arguments_text(arguments, "variant");
    if (!name) {
        return command_fail("generate needs --variant NAME; 'rexsolus variants' lists them");
    }
    if (!read_numbers(arguments, order) || !arguments_limits(arguments, &order->limits) ||
        !read_levels(arguments_text(arguments, "level"), order)) {
        return EXIT_CANNOT_RUN;
    }
    // Too many pieces make every attempt slow, and nobody should wait a minute to hear that.
    const bool hasty = order->recipe.pieces > 0 && !arguments_has(arguments, "timeout");
    order->first_seconds = hasty ? FIRST_SECONDS : order->limits.seconds;
    struct problem problem;
    struct recipe *recipe = &order->recipe;
    recipe->variant = variant_set_find(variants, name, &problem);
    if (recipe->variant && !read_board(arguments_text(arguments, "board"), recipe)) {
        return EXIT_CANNOT_RUN;
    }
    if (!recipe->variant || !recipe->variant->kind->vet(recipe, &problem)) {
        command_fail("%s", problem.message);
        return EXIT_FAULTS;
    }
    return EXIT_FINE;
}

void order_write(const struct order *order, const struct arguments *arguments, struct text *out) {
    static const char *const SHAPING[] = {"board", "walls", "pieces", "black", "level"};
    text_format(out, "rexsolus generate --variant %s", order->recipe.variant->name);
    for (size_t i = 0; i < LENGTH(SHAPING); i++) {
        if (arguments_has(arguments, SHAPING[i])) {
            text_format(out, " --%s %s", SHAPING[i], arguments_text(arguments, SHAPING[i]));
        }
    }
    text_format(out, " --count %" PRIu64 " --seed %" PRIu64, order->count, order->seed);
}
