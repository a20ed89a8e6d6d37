// The table of options, and what each does to the game.
#include "engine/options.h"

#include "puzzles/base/spelling.h"

#include <inttypes.h>

enum { MEBIBYTE_BITS = 20 };

static const char *variant_name(struct game *game) {
    return game->variant->name;
}

static const char *variant_path(struct game *game) {
    return buffer_string(&game->variant_path);
}

static const char *pack_name(struct game *game) {
    return game->pack_chosen ? game->pack.name : "";
}

static int64_t puzzle_number(const struct game *game) {
    return game->pack.name ? (int64_t)game->pack.puzzle.number : 1;
}

static bool set_puzzle(struct game *game, int64_t number, struct error *error) {
    return game_select_puzzle(game, (uint64_t)number, true, NULL, error);
}

static const char *goal_name(struct game *game) {
    return game->search.goal == GOAL_VALID ? "valid" : "perfect";
}

static bool set_goal(struct game *game, const char *name, struct error *error) {
    return goal_read(name, &game->search.goal) ||
           error_set(error, "'%.40s' is not a goal; choose perfect or valid", name);
}

static int64_t threads(const struct game *game) {
    return (int64_t)game->search.limits.threads;
}

static int64_t hash(const struct game *game) {
    return (int64_t)game->hash_mebibytes;
}

// Hash bounds all threads together. Tables of the old size are freed.
static bool divide_hash(struct game *game) {
    struct search_limits *limits = &game->search.limits;
    const uint64_t each = (game->hash_mebibytes << MEBIBYTE_BITS) / limits->threads;
    limits->memory = each < SIZE_MAX / 2 ? (size_t)each : SIZE_MAX / 2;
    search_free(&game->search);
    return true;
}

static bool set_threads(struct game *game, int64_t number, struct error *error) {
    (void)error;
    game->search.limits.threads = (size_t)number;
    return divide_hash(game);
}

static bool set_hash(struct game *game, int64_t number, struct error *error) {
    (void)error;
    game->hash_mebibytes = (uint64_t)number;
    return divide_hash(game);
}

static int64_t line_count(const struct game *game) {
    return (int64_t)game->line_count;
}

static bool set_line_count(struct game *game, int64_t number, struct error *error) {
    (void)error;
    game->line_count = (size_t)number;
    return true;
}

const struct engine_option OPTIONS[] = {
    {"UCI_Variant", OPTION_VARIANT, true, .text = variant_name, .set_text = game_set_variant},
    {"VariantPath", OPTION_FILE, true, .text = variant_path, .set_text = game_set_variant_path},
    {"Pack", OPTION_FILE, true, .text = pack_name, .set_text = game_set_pack},
    {"Puzzle", OPTION_NUMBER, true, INT32_MAX, puzzle_number, .set_number = set_puzzle},
    {"Goal", OPTION_GOAL, false, .text = goal_name, .set_text = set_goal},
    {"Threads", OPTION_NUMBER, false, 256, threads, .set_number = set_threads},
    {"Hash", OPTION_NUMBER, false, 65536, hash, .set_number = set_hash},
    {"MultiPV", OPTION_NUMBER, false, 500, line_count, .set_number = set_line_count},
};
const size_t OPTION_COUNT = LENGTH(OPTIONS);

const struct engine_option *options_find(const char *name, struct error *error) {
    struct spelling spelling = {.wrong = name};
    for (size_t i = 0; i < OPTION_COUNT; i++) {
        if (ascii_equal(name, OPTIONS[i].name)) {
            return &OPTIONS[i];
        }
        spelling_offer(&spelling, OPTIONS[i].name);
    }
    if (spelling.best) {
        error_set(error, "there is no option '%.40s'; did you mean '%s'?", name, spelling.best);
    } else {
        error_set(error, "there is no option '%.40s'; see rexsolus-protocol(7)", name);
    }
    return NULL;
}

bool options_set(struct game *game, const struct engine_option *option, const char *value,
                 struct error *error) {
    if (option->set_text) {
        return option->set_text(game, strcmp(value, "<empty>") == 0 ? "" : value, error);
    }
    int64_t number = 0;
    if (!ascii_number(value, 1, option->max, &number)) {
        return error_set(error, "%s cannot be '%.40s'; give a number from 1 to %" PRId64,
                         option->name, value, option->max);
    }
    return option->set_number(game, number, error);
}

bool options_read_flag(const char *value, bool *flag, struct error *error) {
    const bool yes = strcmp(value, "1") == 0 || ascii_equal(value, "true");
    if (!yes && strcmp(value, "0") != 0 && !ascii_equal(value, "false")) {
        return error_set(error, "'%.40s' is neither on nor off; give 1 or 0", value);
    }
    *flag = yes;
    return true;
}

void options_list_variants(const struct game *game, const char *before, const char *between,
                           struct buffer *out) {
    for (size_t i = 0; i < game->variants.count; i++) {
        const struct variant *variant = game->variants.items[i];
        if (!variant_set_hides(&game->variants, variant)) {
            buffer_add(out, before);
            buffer_add(out, variant->name);
            before = between;
        }
    }
}
