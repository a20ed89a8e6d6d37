// Writes plain diagrams, for TEXT_FORMAT.
#pragma once

#include "formats/format.h"

bool text_write_puzzle(struct writing *writing, const struct puzzle *puzzle);
bool text_write_head(struct writing *writing, const struct preface *preface);
