// Parses a subcommand's options and operands, in the GNU manner.
#include "converter/cli/arguments.h"

#include "formats/system/platform.h"
#include "puzzles/base/ascii.h"
#include "puzzles/base/spelling.h"

#include <inttypes.h>
#include <stdlib.h>

enum { DEFAULT_TIMEOUT = 60, MOST_JOBS = 1024 };

// `word` is "--name", "--name=value", "-x" or "-xvalue". Sets `value` if it holds one, and `off`
// for
// "--no-name".
static const struct cli_option *find_option(const struct command *command, const char *word,
                                            const char **value, bool *off) {
    const bool is_long = word[1] == '-';
    const size_t length = is_long ? strcspn(word + 2, "=") : 0;
    char name[64] = "";
    memcpy(name, word + 2, length < sizeof name ? length : sizeof name - 1);
    struct spelling spelling = {.wrong = is_long ? name : word + 1};
    const struct cli_option *option = NULL;
    for (size_t i = 0; (option = command_option(command, i)); i++) {
        *off = strncmp(name, "no-", 3) == 0 && strcmp(option->name, name + 3) == 0;
        if (is_long && (*off || strcmp(option->name, name) == 0)) {
            *value = word[2 + length] == '=' ? word + 3 + length : NULL;
            return option;
        }
        if (!is_long && option->letter == word[1]) {
            *value = word[2] ? word + 2 : NULL;
            return option;
        }
        spelling_offer(&spelling, option->name);
    }
    if (spelling.best) {
        command_fail("%s has no option %s; did you mean --%s?", command->name, word, spelling.best);
    } else {
        command_fail("%s has no option %s; see 'rexsolus %s --help'", command->name, word,
                     command->name);
    }
    return NULL;
}

void arguments_add(struct arguments *arguments, struct given_option given) {
    struct given_option *all =
        arena_extend(&arguments->arena, arguments->given, arguments->given_count, sizeof given);
    if (all) {
        arguments->given = all;
        all[arguments->given_count++] = given;
    }
}

// Takes the option at words[*at], and its value.
static bool take_option(struct arguments *arguments, int count, char **words, int *at) {
    const char *value = NULL;
    bool off = false;
    const struct cli_option *option = find_option(arguments->command, words[*at], &value, &off);
    if (!option) {
        return false;
    }
    if (value && (off || !option->value)) {
        command_fail("--%s%s takes no value; leave '%s' out", off ? "no-" : "", option->name,
                     value);
        return false;
    }
    if (option->value && !value && !off && !option->value_is_optional) {
        if (*at + 1 == count) {
            command_fail("--%s needs a value; write --%s %s", option->name, option->name,
                         option->value);
            return false;
        }
        value = words[++*at];
    }
    for (size_t i = 0; off && i < arguments->given_count; i++) {
        if (arguments->given[i].option == option) {
            arguments->given[i] = (struct given_option){.option = option, .off = true};
        }
    }
    arguments_add(arguments, (struct given_option){.option = option, .value = value, .off = off});
    return true;
}

bool arguments_parse(const struct command *command, int count, char **words,
                     struct arguments *arguments) {
    *arguments = (struct arguments){
        .command = command,
        .operands = calloc((size_t)count + 1, sizeof *arguments->operands),
    };
    if (!arguments->operands) {
        command_fail(NO_MEMORY);
        return false;
    }
    bool options_ended = false;
    for (int at = 0; at < count; at++) {
        if (options_ended || words[at][0] != '-' || words[at][1] == '\0') {
            arguments->operands[arguments->operand_count++] = words[at];
        } else if (strcmp(words[at], "--") == 0) {
            options_ended = true;
        } else if (!take_option(arguments, count, words, &at)) {
            return false;
        }
    }
    if (arguments->arena.failed) {
        command_fail(NO_MEMORY);
        return false;
    }
    if (arguments->operand_count > 0 && !(command->operands && command->operands[0])) {
        command_fail("%s takes only options, not '%s'; see 'rexsolus %s --help'", command->name,
                     arguments->operands[0], command->name);
        return false;
    }
    return true;
}

void arguments_free(struct arguments *arguments) {
    free(arguments->operands);
    arena_free(&arguments->arena);
    command_locate_failures(NULL, NULL);
}

static const struct given_option *last_given(const struct arguments *arguments, const char *name) {
    for (size_t i = arguments->given_count; i-- > 0;) {
        if (strcmp(arguments->given[i].option->name, name) == 0) {
            return &arguments->given[i];
        }
    }
    return NULL;
}

bool arguments_has(const struct arguments *arguments, const char *name) {
    const struct given_option *given = last_given(arguments, name);
    return given && !given->off;
}

bool arguments_switched_off(const struct arguments *arguments, const char *name) {
    const struct given_option *given = last_given(arguments, name);
    return given && given->off;
}

const char *arguments_folder(const struct arguments *arguments, const char *name) {
    const struct given_option *given = last_given(arguments, name);
    return given && given->place.line ? arguments->settings_folder : "";
}

const char *arguments_text(const struct arguments *arguments, const char *name) {
    const struct given_option *given = last_given(arguments, name);
    return given ? given->value : NULL;
}

const char *arguments_next(const struct arguments *arguments, const char *name, size_t *cursor) {
    while (*cursor < arguments->given_count) {
        const struct given_option *given = &arguments->given[(*cursor)++];
        if (given->value && strcmp(given->option->name, name) == 0) {
            return given->value;
        }
    }
    return NULL;
}

const char **arguments_list(const struct arguments *arguments, const char *name,
                            struct arena *arena, size_t *count) {
    static const char *none[1];
    const char **items = NULL;
    size_t cursor = 0;
    *count = 0;
    for (const char *at; (at = arguments_next(arguments, name, &cursor));) {
        const size_t before = *count;
        for (size_t length; *(at += strspn(at, ", ")); at += length) {
            for (length = strcspn(at, ","); at[length - 1] == ' ';) {
                length--;
            }
            items = arena_extend(arena, items, *count, sizeof *items);
            if (!items || !(items[(*count)++] = arena_string(arena, at, length))) {
                command_fail(NO_MEMORY);
                return NULL;
            }
        }
        if (*count == before) {
            command_fail("--%s is empty; give it a value, or leave it out", name);
            return NULL;
        }
    }
    return items ? items : none;
}

// After a space, the number of an option that needs none is taken for a file.
static bool has_no_stray_number(const struct arguments *arguments, const char *name) {
    for (size_t i = 0; i < arguments->operand_count; i++) {
        const char *operand = arguments->operands[i];
        if (ascii_number(operand, 0, INT64_MAX, &(int64_t){0}) &&
            platform_examine(operand).type == PATH_MISSING) {
            command_fail("there is no file '%s'; for a number, write --%s=%s", operand, name,
                         operand);
            return false;
        }
    }
    return true;
}

bool arguments_number(const struct arguments *arguments, const char *name, int64_t least,
                      int64_t most, int64_t *number) {
    const char *text = arguments_text(arguments, name);
    if (!text) {
        return !arguments_has(arguments, name) || has_no_stray_number(arguments, name);
    }
    if (ascii_number(text, least, most, number)) {
        return true;
    }
    if (most == INT64_MAX) {
        command_fail("--%s cannot be '%s'; give a whole number from %" PRId64, name, text, least);
    } else {
        command_fail("--%s cannot be '%s'; give a whole number from %" PRId64 " to %" PRId64, name,
                     text, least, most);
    }
    return false;
}

bool arguments_limits(const struct arguments *arguments, struct search_limits *limits) {
    int64_t jobs = 0;
    if (!arguments_number(arguments, "jobs", 0, MOST_JOBS, &jobs)) {
        return false;
    }
    *limits = (struct search_limits){.seconds = DEFAULT_TIMEOUT,
                                     .threads = jobs > 0 ? (size_t)jobs : platform_cores()};
    const char *timeout = arguments_text(arguments, "timeout");
    if (timeout) {
        char *end = NULL;
        limits->seconds = strtod(timeout, &end);
        if (*end || !(char_is_digit(timeout[0]) || timeout[0] == '.')) {
            command_fail("--timeout cannot be '%s'; give seconds, such as 5 or 0.25", timeout);
            return false;
        }
    }
    return true;
}
