// Finds what an input's name stands for, and has the right reader read it.
#pragma once

#include "formats/loader.h"

// Reads a file, a folder to search, "-" for standard input, or a shipped pack. Faults go to the
// loader's handler and counters.
void input_read(struct loader *loader, const char *name);

// Reads bytes in memory as if they were a file called `name`.
void input_read_memory(struct loader *loader, const char *name, const void *bytes, size_t size);
