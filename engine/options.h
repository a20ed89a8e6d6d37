// The options that both protocols offer.
#pragma once

#include "engine/game.h"

enum option_type { OPTION_VARIANT, OPTION_FILE, OPTION_NUMBER, OPTION_GOAL };

struct engine_option {
    const char *name;
    enum option_type type;
    bool sets_puzzle; // Setting it sets up a puzzle.
    int64_t max;      // The least number is always 1.
                      // An option has a getter and a setter, either for a number or for text.
    int64_t (*number)(const struct game *game);
    const char *(*text)(struct game *game);
    bool (*set_number)(struct game *game, int64_t number, struct error *error);
    bool (*set_text)(struct game *game, const char *text, struct error *error);
};

extern const struct engine_option OPTIONS[];
extern const size_t OPTION_COUNT;

// Finds an option by its name, in any case. Returns NULL and sets `error` if there is none.
const struct engine_option *options_find(const char *name, struct error *error);

// Sets an option from its value as text, where "<empty>" stands for the empty string.
bool options_set(struct game *game, const struct engine_option *option, const char *value,
                 struct error *error);

// Reads 1, 0, true or false.
bool options_read_flag(const char *value, bool *flag, struct error *error);

// Appends the names of the variants that can be chosen, with `before` ahead of the first and
// `between` ahead of each of the others.
void options_list_variants(const struct game *game, const char *before, const char *between,
                           struct buffer *out);
