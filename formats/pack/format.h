// The binary pack. rexsolus-pack(5) gives its layout.
#pragma once

#include "formats/format.h"

extern const struct format PACK_FORMAT;
