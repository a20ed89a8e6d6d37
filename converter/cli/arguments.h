// A parsed command line. Functions that return false have printed a usage error.
#pragma once

#include "converter/cli/command.h"
#include "puzzles/base/arena.h"
#include "puzzles/search.h"

// One option as it stood on the command line or in the settings file.
struct given_option {
    const struct cli_option *option;
    const char *value;  // NULL for a flag, or for an optional value left out.
    bool off;           // It was given as --no-NAME.
    struct place place; // In the settings file; zero for the command line.
};

struct arguments {
    const struct command *command;
    const char **operands;
    size_t operand_count;
    struct given_option *given; // In order, repeats included.
    size_t given_count;
    const char *settings_file;   // Or NULL.
    const char *settings_folder; // The start of its path, such as "../" or "".
    struct arena arena;
};

// Splits the words after the subcommand into options and operands, which point into `words`. Call
// arguments_free whatever it returns.
bool arguments_parse(const struct command *command, int count, char **words,
                     struct arguments *arguments);

// Appends an option. Without memory it is dropped, and the arena has `failed`.
void arguments_add(struct arguments *arguments, struct given_option given);

// Frees the lists that arguments_parse made.
void arguments_free(struct arguments *arguments);

// Whether the option was given. `name` is its long name, without dashes.
bool arguments_has(const struct arguments *arguments, const char *name);

// Whether the last word on the option was --no-NAME.
bool arguments_switched_off(const struct arguments *arguments, const char *name);

// The folder that the option's relative paths start from: "", or that of the settings file.
const char *arguments_folder(const struct arguments *arguments, const char *name);

// The option's last value, or NULL.
const char *arguments_text(const struct arguments *arguments, const char *name);

// Each value of an option that may be repeated, then NULL. `cursor` starts at 0.
const char *arguments_next(const struct arguments *arguments, const char *name, size_t *cursor);

// The items of all the option's values, which commas split, copied to the arena. NULL, after an
// error, if a value has none.
const char **arguments_list(const struct arguments *arguments, const char *name,
                            struct arena *arena, size_t *count);

// Reads the option's value as a whole number from `least` to `most`. Leaves `number` as it is if
// the option has no value.
bool arguments_number(const struct arguments *arguments, const char *name, int64_t least,
                      int64_t most, int64_t *number);

// Reads --timeout and --jobs, or their defaults, into `seconds` and `threads`.
bool arguments_limits(const struct arguments *arguments, struct search_limits *limits);
