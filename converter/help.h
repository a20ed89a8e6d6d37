// The text of --help and --version.
#pragma once

#include "converter/command.h"

void help_write_overview(struct text *out);
void help_write_command(const struct command *command, struct text *out);
void help_write_version(struct text *out);
