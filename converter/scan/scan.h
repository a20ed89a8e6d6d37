// The body of `rexsolus scan`, in builds that have it.
#pragma once

#include "converter/cli/arguments.h"

enum exit_status scan_run(const struct arguments *arguments);
