// Obsolete: include rules.h.
#pragma once

#include "puzzles/capture/rules.h"
