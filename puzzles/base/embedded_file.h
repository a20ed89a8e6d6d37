// A file that packaging/embed.py has compiled into the programs.
#pragma once

#include <stddef.h>

struct embedded_file {
    const char *name;           // Without folder or extension.
    const unsigned char *bytes; // Followed by a zero byte, which `size` does not count.
    size_t size;
};
