// The text of --help and --version.
#pragma once

#include "converter/cli/command.h"

void help_write_overview(struct buffer *out);
void help_write_command(const struct command *command, struct buffer *out);
void help_write_version(struct buffer *out);
