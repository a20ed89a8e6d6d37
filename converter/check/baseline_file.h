// A baseline as text. Those of these functions that return false have said why.
#pragma once

#include "converter/check/baseline.h"

enum { BASELINE_FINGERPRINT_DIGITS = 12 };

#define BASELINE_FINGERPRINT_MASK (((uint64_t)1 << 4 * BASELINE_FINGERPRINT_DIGITS) - 1)

// Appends a name as one word: spaces, controls, '#' and '%' are written as in a web address.
void baseline_spell(const char *text, struct buffer *out);

// Appends the name that such a word stands for.
void baseline_unspell(const char *word, struct buffer *out);

// Adds the file's entries, without their keys. See baseline_read.
bool baseline_file_read(struct baseline *baseline, bool to_replace);

// Whether a new baseline may take the file's place: it is missing, empty, or a baseline, perhaps a
// damaged one. A forgotten name would otherwise cost the first input.
bool baseline_file_may_replace(const char *path);

// Adds an entry to the lines that are to be written.
void baseline_file_add_line(struct baseline *baseline, const struct baseline_entry *entry);

// Replaces the file by those lines.
bool baseline_file_write(struct baseline *baseline);
