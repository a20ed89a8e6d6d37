// What all subcommands share: options, error messages, and standard output.
#include "converter/cli/command.h"

#include <errno.h>
#include <stdio.h>

static const struct {
    unsigned group; // 0 for every command.
    struct cli_option option;
} SHARED[] = {
    {OPTIONS_OUTPUT,
     {.name = "output",
      .letter = 'o',
      .value = "FILE",
      .help = "write to FILE, whole or not at all (default: standard output)"}},
    {OPTIONS_OUTPUT,
     {.name = "to",
      .value = "FORMAT",
      .help = "the format to write (default: by FILE's ending, else yaml)"}},
    {OPTIONS_OUTPUT,
     {.name = "kings", .help = "with --to chess-pgn: plain chess, with two kings parked aside"}},
    {OPTIONS_INPUT,
     {.name = "fen", .value = "STRING", .help = "one puzzle, given in place; may be repeated"}},
    {OPTIONS_INPUT, {.name = "id", .value = "ID", .help = "take only the puzzle with this id"}},
    {OPTIONS_INPUT,
     {.name = "exclude",
      .value = "GLOB",
      .help = "leave out the files and folders that match; may be repeated"}},
    {OPTIONS_INPUT,
     {.name = "from",
      .value = "FORMAT",
      .help = "the format to read (default: told from the content)"}},
    {OPTIONS_INPUT,
     {.name = "letters",
      .value = "LANGUAGE",
      .help = "the piece letters: en, fr, de, ..., or six as in KQTFCP"}},
    {OPTIONS_INPUT,
     {.name = "encoding",
      .value = "NAME",
      .help = "the inputs' encoding, such as CP1251 (default: UTF-8)"}},
    {OPTIONS_INPUT,
     {.name = "salvage",
      .help = "take what can be saved from a damaged pack, and list what is lost"}},
    {OPTIONS_VARIANTS,
     {.name = "variant", .value = "NAME", .help = "the variant, for puzzles that name none"}},
    {OPTIONS_VARIANTS,
     {.name = "variants",
      .value = "FILE",
      .help = "load definitions of variants; may be repeated"}},
    {OPTIONS_INPUT,
     {.name = "find-variants",
      .value = "FOLDER",
      .help = "also know the variants that YAML files under FOLDER define"}},
    // Every command that handles puzzles takes it, so that a script can pass it to all alike.
    {OPTIONS_VARIANTS,
     {.name = "jobs", .letter = 'j', .value = "N", .help = "the most cores to use (default: all)"}},
    {OPTIONS_SEARCH,
     {.name = "timeout",
      .value = "SECONDS",
      .help = "time for each puzzle (default: 60; 0 for no limit)"}},
    {0,
     {.name = "config",
      .value = "FILE",
      .help = "take settings from FILE, not .rexsolus.yaml; --no-OPTION drops one, and "
              "--no-config all"}},
    {0, {.name = "help", .letter = 'h', .help = "show this help"}},
    {0, {.name = "version", .help = "show the version"}},
};

// Why standard output failed, as an errno, or 0.
static int print_failure;

static failure_locator *locate_failure;
static const void *locator_context;

const struct cli_option *command_option(const struct command *command, size_t index) {
    if (index < command->option_count) {
        return &command->options[index];
    }
    index -= command->option_count;
    for (size_t i = 0; i < LENGTH(SHARED); i++) {
        if ((SHARED[i].group & command->groups) == SHARED[i].group && index-- == 0) {
            return &SHARED[i].option;
        }
    }
    return NULL;
}

void command_locate_failures(failure_locator *locator, const void *context) {
    locate_failure = locator;
    locator_context = context;
}

enum exit_status command_fail(const char *format, ...) {
    struct buffer message = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vformat(&message, format, arguments);
    va_end(arguments);
    struct diagnostic failure = {.severity = SEVERITY_FAILURE};
    if (locate_failure) {
        locate_failure(locator_context, &failure, &message);
    }
    const char *string = buffer_string(&message);
    failure.message = message.failed ? NO_MEMORY : string;
    diagnostic_print(NULL, &failure);
    buffer_free(&message);
    return EXIT_CANNOT_RUN;
}

enum exit_status command_fault(const char *message) {
    command_fail("%s", message);
    return EXIT_FAULTS;
}

bool command_print(struct buffer *text) {
    if (print_failure == 0 && text->failed) {
        print_failure = ENOMEM;
    }
    if (print_failure == 0 && text->length > 0 &&
        fwrite(text->bytes, 1, text->length, stdout) != text->length) {
        print_failure = errno ? errno : EIO;
    }
    buffer_clear(text);
    return print_failure == 0;
}

enum exit_status command_print_and_free(struct buffer *text) {
    const bool printed = command_print(text);
    buffer_free(text);
    return printed ? EXIT_FINE : EXIT_CANNOT_RUN;
}

bool command_flush(void) {
    if (print_failure == 0 && (fflush(stdout) != 0 || ferror(stdout))) {
        print_failure = errno ? errno : EIO;
    }
    return print_failure == 0;
}

enum exit_status command_end(enum exit_status status) {
    if (command_flush()) {
        return status;
    }
    if (print_failure == EPIPE) { // A reader such as `head` closed the pipe: no message is needed.
        return EXIT_CANNOT_RUN;
    }
    return print_failure == ENOMEM
               ? command_fail(NO_MEMORY)
               : command_fail(
                     "cannot write to standard output: %s; make room, or send it elsewhere",
                     strerror(print_failure));
}
