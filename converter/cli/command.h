// A subcommand of rexsolus: one row in commands.c, and one file or folder.
#pragma once

#include "formats/diagnostic.h"

enum exit_status {
    EXIT_FINE = 0,
    EXIT_FAULTS = 1,     // The input has faults, or a puzzle was not solved.
    EXIT_CANNOT_RUN = 2, // Usage, a missing file, a failed write.
};

// An option of a subcommand, as it is parsed, explained and completed.
struct cli_option {
    const char *name;  // Without its dashes.
    const char *value; // What --help calls the value, or NULL for a flag.
    const char *help;
    const char *choices;    // Words that a shell may offer as the value, or NULL.
    char letter;            // The short form, or 0.
    bool value_is_optional; // Then it must follow an '='.
};

// Options that several commands share.
enum option_group {
    OPTIONS_VARIANTS = 1 << 0, // --variant --variants --jobs
    OPTIONS_INPUT = 1 << 1,    // --fen --id --exclude --from --letters --salvage
    OPTIONS_OUTPUT = 1 << 2,   // -o --to
    OPTIONS_SEARCH = 1 << 3,   // --timeout
};

struct arguments;

struct command {
    const char *name;
    const char *operands; // Such as "IN...".
    const char *summary;  // One short line, in lower case.
    const char *details;  // A paragraph, wrapped at 80 columns, or NULL.
    const char *example;  // One line.
    unsigned groups;      // Bits of enum option_group.
    const struct cli_option *options;
    size_t option_count;
    // NULL if the helper program rexsolus-NAME does the work: see helper.h.
    enum exit_status (*run)(const struct arguments *arguments);
    const char *unavailable; // The message and remedy if this build has no such helper, else NULL.
};

extern const struct command *const COMMANDS[];
extern const size_t COMMAND_COUNT;

// The command's options, its own and then the shared ones, by index. NULL past the last.
const struct cli_option *command_option(const struct command *command, size_t index);

// Prints "rexsolus: error: ..." and returns EXIT_CANNOT_RUN.
enum exit_status command_fail(const char *format, ...) PRINTF_LIKE(1, 2);

// May give a failure of command_fail a file and a place, and add to its message.
typedef void failure_locator(const void *context, struct diagnostic *failure,
                             struct buffer *message);

// Has every later failure shown to `locator`, which may be NULL, before it is printed.
void command_locate_failures(failure_locator *locator, const void *context);

// Prints a fault in what the user asked for, as command_fail does, and returns EXIT_FAULTS.
enum exit_status command_fault(const char *message);

// Writes results to standard output and empties the buffer. False once that has failed, or if the
// buffer ran out of memory; main then says why and exits with EXIT_CANNOT_RUN.
bool command_print(struct buffer *text);

// Prints the buffer and frees it. Returns EXIT_CANNOT_RUN if command_print fails, else EXIT_FINE.
enum exit_status command_print_and_free(struct buffer *text);

// Flushes standard output. False as for command_print.
bool command_flush(void);

// The status to exit with: the one given, unless standard output has failed.
enum exit_status command_end(enum exit_status status);

// The more serious of two statuses.
static inline enum exit_status exit_worst(enum exit_status a, enum exit_status b) {
    return a > b ? a : b;
}

// The status that a diagnostic of this severity leads to.
static inline enum exit_status exit_for(enum severity severity) {
    if (severity == SEVERITY_FAILURE) {
        return EXIT_CANNOT_RUN;
    }
    return severity == SEVERITY_ERROR ? EXIT_FAULTS : EXIT_FINE;
}
