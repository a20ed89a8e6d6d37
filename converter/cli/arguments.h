// A parsed command line. Functions that return false have printed a usage error.
#pragma once

#include "converter/cli/command.h"
#include "puzzles/search.h"

struct given_option {
    const struct cli_option *option;
    const char *value; // NULL for a flag, or for an optional value left out.
};

struct arguments {
    const struct command *command;
    const char **operands;
    size_t operand_count;
    struct given_option *given; // In order, repeats included.
    size_t given_count;
};

bool arguments_parse(const struct command *command, int count, char **words,
                     struct arguments *arguments);
void arguments_free(struct arguments *arguments);

bool arguments_has(const struct arguments *arguments, const char *name);

// The option's last value, or NULL.
const char *arguments_text(const struct arguments *arguments, const char *name);

// Each value of an option that may be repeated, then NULL. `cursor` starts at 0.
const char *arguments_next(const struct arguments *arguments, const char *name, size_t *cursor);

// Leaves `number` as it is if the option has no value.
bool arguments_number(const struct arguments *arguments, const char *name, int64_t least,
                      int64_t most, int64_t *number);

// --timeout and --jobs, or their defaults, as `seconds` and `threads`.
bool arguments_limits(const struct arguments *arguments, struct search_limits *limits);
