// A pack in any format, of which one puzzle at a time is in memory.
#pragma once

#include "formats/diagnostic.h"
#include "formats/progress.h"
#include "puzzles/variant_set.h"

// A zeroed one is closed.
struct open_pack {
    const char *name;    // A path, or a shipped pack's name. NULL if closed.
    bool shipped;        // Never a file, even if one has this name.
    const char *variant; // For puzzles that name none, or NULL.
    const char *title;
    uint64_t count;
    uint64_t faults; // Puzzles that cannot be read. `fault` tells of the first.
    struct error fault;
    struct puzzle puzzle;
    struct arena arena;
    struct arena puzzle_arena;
};

// Opens the pack at its first sound puzzle. The set gains its variants, and must outlive it.
bool open_pack_load(struct open_pack *pack, struct variant_set *variants, const char *name,
                    bool shipped, const char *variant, struct error *error);

// Turns to the first sound puzzle from `number` on that `solved`, unless NULL, does not hold. With
// `exactly`, only that number will do. On failure the pack stays as it was.
bool open_pack_select(struct open_pack *pack, struct variant_set *variants, uint64_t number,
                      bool exactly, const struct progress *solved, struct error *error);

void open_pack_close(struct open_pack *pack);

// Refuses what is not a file or a folder: reading a pipe could hang, or swallow commands.
bool open_pack_path_is_safe(const char *path, struct error *error);

// A diagnostic handler that keeps the first error in the zeroed problem that is its context.
void open_pack_keep_first_error(void *context, const struct diagnostic *diagnostic);
