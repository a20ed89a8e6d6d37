// The variants and packs that are built into the programs, and users' files of variants.
#pragma once

#include "formats/diagnostic.h"
#include "puzzles/base/embedded_file.h"
#include "puzzles/variant_set.h"

// The YAML sources under puzzles/packs/, in the order of their list there.
extern const struct embedded_file SHIPPED_PACKS[];
extern const size_t SHIPPED_PACKS_COUNT;

// The shipped pack with this name, or NULL.
const struct embedded_file *shipped_pack(const char *name);

// Fills an empty set with the built-in and shipped variants. False only without memory.
bool shipped_variants(struct variant_set *set);

// Adds the variants of a user's file. Returns the worst severity that it reported, or
// SEVERITY_NOTE if all is well.
enum severity shipped_load_variants(struct variant_set *set, const char *path,
                                    diagnostic_handler *on_diagnostic, void *context);

// The same for a file that is in `encoding` if it is not Unicode. That may be NULL.
enum severity shipped_load_variants_as(struct variant_set *set, const char *path,
                                       const char *encoding, diagnostic_handler *on_diagnostic,
                                       void *context);
