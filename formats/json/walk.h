// Walks JSON as yaml_walk does YAML, so that one reader of packs serves both.
#pragma once

#include "formats/yaml/walk.h"

// Each top-level value is a document. A faulty one counts as a bad item, and the walk goes on at
// the next line that starts with '{'. False, with an error, past a limit.
bool json_walk(struct line_reader *reader, const struct yaml_visitor *visitor, struct error *error);
