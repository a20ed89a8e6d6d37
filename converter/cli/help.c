// Writes --help from the table of subcommands, and --version.
#include "converter/cli/help.h"

#include "config.h"
#include "converter/cli/inputs.h"
#include "converter/cli/wrap.h"
#include "puzzles/base/ascii.h"

enum { OPTION_WIDTH = 26 };

void help_write_overview(struct buffer *out) {
    buffer_add(out, "Usage: rexsolus COMMAND [OPTION]... [IN]...\n\n"
                    "Play, convert, check, make and print one-player chess puzzles.\n\n"
                    "Commands:\n");
    for (size_t i = 0; i < COMMAND_COUNT; i++) {
        buffer_format(out, "  %-12s %s\n", COMMANDS[i]->name, COMMANDS[i]->summary);
    }
    buffer_add(out,
               "\nIN is a file, a folder, - for standard input, or the name of a shipped pack.\n"
               "'rexsolus COMMAND --help' explains a command.\n\n"
               "Example:\n"
               "  rexsolus show solitaire --id 1\n");
}

static void add_option(const struct cli_option *option, struct buffer *out) {
    const size_t start = out->length;
    if (option->letter) {
        buffer_format(out, "  -%c, --%s", option->letter, option->name);
    } else {
        buffer_format(out, "      --%s", option->name);
    }
    if (option->value) {
        buffer_format(out, option->value_is_optional ? "[=%s]" : " %s", option->value);
    }
    const size_t width = out->length - start;
    if (width + 2 > OPTION_WIDTH) {
        buffer_format(out, "\n%*s", OPTION_WIDTH, "");
    } else {
        buffer_format(out, "%*s", (int)(OPTION_WIDTH - width), "");
    }
    wrap_add(option->help, OPTION_WIDTH, OPTION_WIDTH, out);
}

void help_write_command(const struct command *command, struct buffer *out) {
    const char *operands = command->operands ? command->operands : "";
    buffer_format(out, "Usage: rexsolus %s [OPTION]...%s%s\n\n%c%s.\n", command->name,
                  *operands ? " " : "", operands, char_upper(command->summary[0]),
                  command->summary + 1);
    if (command->details) {
        buffer_format(out, "\n%s\n", command->details);
    }
    buffer_add(out, "\nOptions:\n");
    for (size_t i = 0; command_option(command, i); i++) {
        add_option(command_option(command, i), out);
    }
    if (command->groups & OPTIONS_OUTPUT) {
        buffer_add(out, "\nFormats to write: ");
        inputs_list_formats(true, " ", out);
        buffer_add_char(out, '\n');
    }
    buffer_format(out, "\nExample:\n  %s\n", command->example);
}

void help_write_version(struct buffer *out) {
    static const struct {
        const char *name;
        bool built;
    } FEATURES[] = {{"cadical", HAVE_CADICAL},
                    {"json", HAVE_JSON},
                    {"print", HAVE_PRINT},
                    {"scan", HAVE_SCAN},
                    {"web", HAVE_WEB}};
    buffer_add(out, "rexsolus " REXSOLUS_VERSION "\nfeatures:");
    for (size_t i = 0; i < LENGTH(FEATURES); i++) {
        buffer_format(out, " %c%s", FEATURES[i].built ? '+' : '-', FEATURES[i].name);
    }
    buffer_add_char(out, '\n');
}
