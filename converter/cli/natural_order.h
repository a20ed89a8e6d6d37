// Natural order, where 9 comes before 10 and case does not count.
#pragma once

#include "puzzles/base/buffer.h"

// Appends a key for the text, and the zero that ends it. Keys compare, by strcmp or byte by byte,
// as their texts do in natural order.
void natural_order_add_key(const char *text, struct buffer *out);
