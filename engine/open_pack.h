// The pack that is being played, in any format. Only its current puzzle is kept in memory.
#pragma once

#include "formats/diagnostic.h"
#include "formats/progress.h"
#include "puzzles/grade.h"
#include "puzzles/variant_set.h"

// A zeroed one is closed.
struct open_pack {
    const char *name;    // A path, or a shipped pack's name. NULL if closed.
    bool shipped;        // Never a file, even if one has this name.
    const char *variant; // For puzzles that name none, or NULL.
    const char *title;
    uint64_t count;
    uint64_t error_count; // Puzzles that cannot be read.
    struct error first_error;
    struct level_range levels; // Unless zero, puzzles of other levels are skipped.
    struct puzzle puzzle;      // The current one.
    struct arena arena;
    struct arena puzzle_arena;
};

// Opens the pack at its first readable puzzle. The set gains the pack's variants, and must outlive
// it.
bool open_pack_load(struct open_pack *pack, struct variant_set *variants, const char *name,
                    bool shipped, const char *variant, struct error *error);

// Selects the first readable puzzle from `number` on, skipping those of other levels and those in
// `solved` unless that is NULL. With `exactly`, only that number will do. On failure the pack stays
// as it was.
bool open_pack_select(struct open_pack *pack, struct variant_set *variants, uint64_t number,
                      bool exactly, const struct progress *solved, struct error *error);

// Selects the nearest readable puzzle before the current one, skipping those of other levels.
bool open_pack_select_previous(struct open_pack *pack, struct variant_set *variants,
                               struct error *error);

// Frees the pack, and leaves it closed.
void open_pack_close(struct open_pack *pack);

// Refuses what is not a file or a folder: reading a pipe could hang, or swallow commands.
bool open_pack_path_is_safe(const char *path, struct error *error);

// A diagnostic handler that keeps the first error. Its context is a zeroed struct error.
void open_pack_keep_first_error(void *context, const struct diagnostic *diagnostic);
