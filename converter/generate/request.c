// Reads the options of `rexsolus generate`, and writes them back as a command.
#include "converter/generate/request.h"

#include <inttypes.h>
#include <time.h>

enum { DEFAULT_COUNT = 10, FIRST_SECONDS = 10, DEFAULT_SIDE = 6, FRESH_SEEDS = 1000000000 };

static bool read_levels(const char *text, struct request *request) {
    struct level_range *levels = &request->recipe.levels;
    *levels = (struct level_range){1, LEVEL_TOP};
    request->named_levels = !text || !char_is_digit(text[0]);
    request->rising = text && strchr(text, '-');
    if (text && !level_read_range(text, levels)) {
        command_fail("--level cannot be '%s'; give beginner, intermediate, advanced, expert, a "
                     "number from 1 to %d, or a rising range such as 1-10",
                     text, LEVEL_TOP);
        return false;
    }
    return true;
}

static bool read_board(const char *text, struct recipe *recipe) {
    const struct variant *variant = recipe->variant;
    recipe->files = variant->files ? variant->files : DEFAULT_SIDE;
    recipe->ranks = variant->ranks ? variant->ranks : DEFAULT_SIDE;
    struct error error;
    if (text && !board_read_size(text, &recipe->files, &recipe->ranks, &error)) {
        command_fail("--board: %s", error.message);
        return false;
    }
    if (variant->files && (recipe->files != variant->files || recipe->ranks != variant->ranks)) {
        command_fail("%s is played on %dx%d; leave --board out, or define a variant of that size",
                     variant->name, variant->files, variant->ranks);
        return false;
    }
    return true;
}

static bool read_numbers(const struct arguments *arguments, struct request *request) {
    int64_t count = DEFAULT_COUNT;
    int64_t pieces = 0;
    int64_t black = -1;
    int64_t walls = 0;
    int64_t seed =
        (int64_t)(rng_mix((uint64_t)time(NULL) + (uint64_t)(search_clock() * 1e9)) % FRESH_SEEDS);
    const bool valid = arguments_number(arguments, "count", 1, INT32_MAX, &count) &&
                       arguments_number(arguments, "seed", 0, INT64_MAX, &seed) &&
                       arguments_number(arguments, "pieces", 1, BOARD_MAX_PIECES, &pieces) &&
                       arguments_number(arguments, "black", 0, BOARD_MAX_PIECES, &black) &&
                       arguments_number(arguments, "walls", 0, SQUARE_COUNT, &walls);
    request->count = (uint64_t)count;
    request->seed = (uint64_t)seed;
    request->recipe.pieces = (int)pieces;
    request->recipe.black = (int)black;
    request->recipe.walls = (int)walls;
    request->recipe.no_trial = arguments_has(arguments, "no-trial");
    request->recipe.fast = arguments_has(arguments, "fast");
    return valid;
}

enum exit_status request_read(const struct arguments *arguments, const struct variant_set *variants,
                              struct request *request) {
    *request = (struct request){0};
    const char *name = arguments_text(arguments, "variant");
    if (!name) {
        return command_fail("generate needs --variant NAME; 'rexsolus variants' lists them");
    }
    if (!read_numbers(arguments, request) || !arguments_limits(arguments, &request->limits) ||
        !read_levels(arguments_text(arguments, "level"), request)) {
        return EXIT_CANNOT_RUN;
    }
    // Too many pieces make every attempt slow, and nobody should wait a minute to hear that.
    const bool fail_fast = request->recipe.pieces > 0 && !arguments_has(arguments, "timeout");
    request->first_seconds = fail_fast ? FIRST_SECONDS : request->limits.seconds;
    struct error error;
    struct recipe *recipe = &request->recipe;
    recipe->variant = variant_set_find(variants, name, &error);
    if (recipe->variant && !read_board(arguments_text(arguments, "board"), recipe)) {
        return EXIT_CANNOT_RUN;
    }
    if (!recipe->variant || !recipe->variant->kind->check_recipe(recipe, &error)) {
        return command_fault(error.message);
    }
    request->may_turn_fast = fail_fast && !recipe->fast;
    return EXIT_FINE;
}

void request_write(const struct request *request, const struct arguments *arguments,
                   struct buffer *out) {
    static const char *const RECIPE_OPTIONS[] = {"board", "walls", "pieces", "black", "level"};
    buffer_format(out, "rexsolus generate --variant %s", request->recipe.variant->name);
    for (size_t i = 0; i < LENGTH(RECIPE_OPTIONS); i++) {
        if (arguments_has(arguments, RECIPE_OPTIONS[i])) {
            buffer_format(out, " --%s %s", RECIPE_OPTIONS[i],
                          arguments_text(arguments, RECIPE_OPTIONS[i]));
        }
    }
    buffer_add(out, request->recipe.fast ? " --fast" : "");
    buffer_add(out, request->recipe.no_trial ? " --no-trial" : "");
    buffer_format(out, " --count %" PRIu64 " --seed %" PRIu64, request->count, request->seed);
}
