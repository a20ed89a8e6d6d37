// The settings file, .rexsolus.yaml, which holds long options by subcommand.
#pragma once

#include "converter/cli/arguments.h"

// Adds the file's options for the command, but for those that the command line gives or switches
// off. The file's other parts are checked against `commands`, or passed over if there are none.
// If it returns false, it has printed every mistake.
bool settings_apply(struct arguments *arguments, const struct command *const *commands,
                    size_t command_count);
