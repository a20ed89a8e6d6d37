// Finds and starts helper programs, and gives each its main.
#include "converter/cli/helper.h"

#include "config.h"
#include "converter/cli/settings.h"
#include "formats/system/platform.h"

#include <errno.h>
#include <stdlib.h>

// Helpers stand beside rexsolus in the build folder, and in libexec once installed. Both places
// are relative to the program, so that an install can be moved. Leaves the last path tried.
static bool find_helper(const char *name, struct buffer *path) {
    static const char *const FOLDERS[] = {".", HELPER_FOLDER};
    for (size_t i = 0; i < LENGTH(FOLDERS); i++) {
        buffer_clear(path);
        const bool located = platform_program_folder(path);
        buffer_format(path, "/%s/rexsolus-%s", FOLDERS[i], name);
        if (located && platform_is_program(buffer_string(path))) {
            return true;
        }
    }
    return false;
}

enum exit_status helper_exec(const struct command *command, int count, char **words) {
    if (command->unavailable) {
        return command_fail("%s", command->unavailable);
    }
    struct buffer path = {0};
    const bool found = find_helper(command->name, &path);
    char **line = calloc((size_t)count + 2, sizeof *line);
    if (!line || path.failed) {
        command_fail(NO_MEMORY);
    } else if (found) {
        line[0] = path.bytes;
        memcpy(line + 1, words, (size_t)count * sizeof *line);
        platform_exec(line);
        command_fail("cannot start %s: %s; install Rexsolus again", path.bytes, strerror(errno));
    } else {
        command_fail("%s needs the program %s, which is missing; install the package rexsolus-%s, "
                     "or all of Rexsolus with 'meson install'",
                     command->name, path.bytes, command->name);
    }
    free(line);
    buffer_free(&path);
    return EXIT_CANNOT_RUN;
}

int helper_main(const struct command *command, enum exit_status (*run)(const struct arguments *),
                int argc, char **argv) {
    platform_start(&argc, &argv);
    struct arguments arguments;
    const enum exit_status status = arguments_parse(command, argc - 1, argv + 1, &arguments) &&
                                            settings_apply(&arguments, NULL, 0)
                                        ? run(&arguments)
                                        : EXIT_CANNOT_RUN;
    arguments_free(&arguments);
    return (int)command_end(status);
}
