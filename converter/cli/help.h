// The text of --help and --version.
#pragma once

#include "converter/cli/command.h"

// Appends the text of 'rexsolus --help', which lists the subcommands.
void help_write_overview(struct buffer *out);

// Appends a subcommand's usage, options and example.
void help_write_command(const struct command *command, struct buffer *out);

// Appends the version, and which optional features were built.
void help_write_version(struct buffer *out);
