// Opens JSON for the YAML reader, which also takes what people type by hand and Jansson refuses:
// keys without quotes, single quotes, a line break within text.
#pragma once

#include "formats/system/line_reader.h"

// Opens a copy of the input, kept in `copy`, in which what JSON has and YAML lacks is rewritten.
// Each line keeps its number. NULL if the input is too large to copy or is not text.
struct line_reader *json_as_yaml(struct line_reader *reader, struct buffer *copy);
