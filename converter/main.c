// The rexsolus program: picks a subcommand and runs it.
#include "converter/cli/arguments.h"
#include "converter/cli/help.h"
#include "converter/cli/helper.h"
#include "converter/cli/settings.h"
#include "formats/system/platform.h"
#include "puzzles/base/spelling.h"

static const struct command *find_command(const char *name) {
    struct spelling spelling = {.wrong = name};
    for (size_t i = 0; i < COMMAND_COUNT; i++) {
        if (strcmp(COMMANDS[i]->name, name) == 0) {
            return COMMANDS[i];
        }
        spelling_offer(&spelling, COMMANDS[i]->name);
    }
    command_fail(spelling.best ? "there is no command '%s'; did you mean '%s'?"
                               : "there is no command '%s'; see '%s'",
                 name, spelling.best ? spelling.best : "rexsolus --help");
    return NULL;
}

// Help goes to `out`.
static enum exit_status run_command(const struct command *command, int count, char **words,
                                    struct buffer *out) {
    struct arguments arguments;
    const bool parsed = arguments_parse(command, count, words, &arguments);
    enum exit_status status = EXIT_FINE;
    if (parsed && arguments_has(&arguments, "help")) {
        help_write_command(command, out);
    } else if (parsed && arguments_has(&arguments, "version")) {
        help_write_version(out);
    } else if (parsed && settings_apply(&arguments, COMMANDS, COMMAND_COUNT)) {
        status = command->run ? command->run(&arguments) : helper_exec(command, count, words);
    } else {
        status = EXIT_CANNOT_RUN;
    }
    arguments_free(&arguments);
    return status;
}

static enum exit_status run(int count, char **words, struct buffer *out) {
    if (count <= 0) {
        help_write_overview(out);
        fputs(buffer_string(out), stderr);
        buffer_clear(out);
        return EXIT_CANNOT_RUN;
    }
    if (strcmp(words[0], "--version") == 0) {
        help_write_version(out);
        return EXIT_FINE;
    }
    const bool help = strcmp(words[0], "--help") == 0 || strcmp(words[0], "-h") == 0 ||
                      strcmp(words[0], "help") == 0;
    if (help && count == 1) {
        help_write_overview(out);
        return EXIT_FINE;
    }
    const struct command *command = find_command(words[help]);
    if (command && help) {
        help_write_command(command, out);
        return EXIT_FINE;
    }
    return command ? run_command(command, count - 1, words + 1, out) : EXIT_CANNOT_RUN;
}

int main(int argc, char **argv) {
    platform_start(&argc, &argv);
    struct buffer out = {0};
    const enum exit_status status = run(argc - 1, argv + 1, &out);
    command_print_and_free(&out);
    return (int)command_end(status);
}
