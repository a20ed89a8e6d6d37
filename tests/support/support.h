// What tests share: variants and positions from text, scratch files, and runs of the real programs.
//
// Each test has a process of its own, so what these return lasts until the test ends. They fail the
// test if they cannot do their job.
#pragma once

#include "puzzles/kind.h"
#include "puzzles/variant_set.h"

#include <criterion/criterion.h>

// The seed of the random samples: SEED in the environment, or 1.
uint64_t support_seed(void);

// How many random samples to try. SAMPLES in the environment is a percentage of the `usual` number.
int support_samples(int usual);

// The built-in and shipped variants, and those that support_define has added.
struct variant_set *support_variants(void);

// Defines a variant from flow YAML, such as "{extends: solo, board: 5x5}". Each call makes a new
// one.
const struct variant *support_define(const char *format, ...) PRINTF_LIKE(1, 2);

const struct variant *support_variant(const char *name);

// An admitted position, from an extended FEN line that need not name its variant.
struct position support_position(const struct variant *variant, const char *line);

// Files in the test's scratch folder, which is the working folder once any of these has been
// called.
void support_write(const char *name, const char *content);
void support_write_bytes(const char *name, const void *bytes, size_t size);
const char *support_read(const char *name, size_t *size); // NULL if missing. `size` may be NULL.

struct run {
    int status; // The exit status, or 128 and the signal's number.
    const char *out;
    const char *err;
};

// Runs a shell command in the scratch folder, with no input. Both programs are on its PATH, HOME
// and XDG_STATE_HOME are in the scratch folder, and SOURCE names the project's root.
struct run support_run(const char *format, ...) PRINTF_LIKE(1, 2);

#define assert_holds(text, part)                                                                   \
    cr_assert(strstr((text), (part)) != NULL, "no \"%s\" in:\n%s", (part), (text))

#define assert_lacks(text, part)                                                                   \
    cr_assert(strstr((text), (part)) == NULL, "\"%s\" in:\n%s", (part), (text))
