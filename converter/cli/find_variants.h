// Gathers the definitions of variants from a whole folder, for --find-variants.
#pragma once

#include "converter/cli/exclusions.h"
#include "puzzles/variant_set.h"

// Adds the variants that the YAML files under the folder define. Like shipped ones, they give way
// to an input's own. Faulty ones are passed over, since the file may be about something else
// altogether. False without memory.
bool find_variants(struct variant_set *set, const char *folder, struct exclusions *exclusions);
