// Traces a command's refusal of a value to its line in the settings file.
#pragma once

#include "converter/cli/command.h"

// Its context is the struct arguments. It leaves alone a failure that no setting has caused.
failure_locator settings_locate_failure;
