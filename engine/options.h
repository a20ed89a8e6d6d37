// The options that both protocols offer.
#pragma once

#include "engine/game.h"

enum option_type { OPTION_VARIANT, OPTION_FILE, OPTION_NUMBER, OPTION_GOAL };

struct engine_option {
    const char *name;
    enum option_type type;
    bool sets_puzzle; // Setting it sets up a puzzle.
    int64_t most;     // Numbers run from 1.
    int64_t (*number)(const struct game *game);
    const char *(*text)(struct game *game);
    bool (*set_number)(struct game *game, int64_t number, struct error *error);
    bool (*set_text)(struct game *game, const char *text, struct error *error);
};

extern const struct engine_option OPTIONS[];
extern const size_t OPTION_COUNT;

// The option of this name, in any case, or NULL and a problem.
const struct engine_option *options_find(const char *name, struct error *error);

bool options_set(struct game *game, const struct engine_option *option, const char *value,
                 struct error *error);

// Takes 1, 0, true and false.
bool options_read_flag(const char *value, bool *flag, struct error *error);

// Appends the name of each variant that can be chosen, after `before`, or `between` from the
// second.
void options_list_variants(const struct game *game, const char *before, const char *between,
                           struct buffer *out);
