// Subcommands that run as programs of their own, such as rexsolus-print. They need large libraries,
// which would otherwise slow the start of every command and have to be installed for it.
#pragma once

#include "converter/cli/arguments.h"

// Replaces this program by the command's helper, and passes it the words that followed the
// command's name. Returns only if that fails, having said why.
enum exit_status helper_exec(const struct command *command, int count, char **words);

// The whole of a helper's main: parses the command's arguments, and calls `run` with them.
int helper_main(const struct command *command, enum exit_status (*run)(const struct arguments *),
                int argc, char **argv);
