// The variants that the module starts with. shipped_variants.py writes them at build time.
#pragma once

#include <stdbool.h>

struct variant_source {
    const char *line; // As formats/variant_line.h reads it. NULL in the last.
    bool built_in;
};

extern const struct variant_source VARIANT_SOURCES[];
