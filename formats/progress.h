// Which puzzles of a pack the player has solved: one small file a pack, in the state folder.
//
// A puzzle is known by its position and its variant's name, so progress survives a pack that is
// reordered or renumbered, and a puzzle that is changed counts as new.
#pragma once

#include "formats/system/line_reader.h"
#include "puzzles/puzzle.h"

// A zeroed one is empty, and saves nothing.
struct progress {
    struct buffer path;
    uint64_t *solved; // Sorted keys.
    size_t count;
};

// Loads the progress in `pack`, a path or a shipped pack's name. With `shipped` it is the latter
// even if a file has that name. Returns false with a message for the player if something is amiss,
// such as a damaged file, which it sets aside. Either way the progress is fit for use and must be
// closed.
bool progress_open(struct progress *progress, const char *pack, bool shipped, struct error *error);

// Whether the player has solved the puzzle.
bool progress_has(const struct progress *progress, const struct puzzle *puzzle);

// Notes a win and writes the file whole, keeping what another game has added meanwhile.
bool progress_add(struct progress *progress, const struct puzzle *puzzle, struct error *error);

// Frees the progress. Every win has been saved already.
void progress_close(struct progress *progress);

enum progress_reading {
    PROGRESS_READ,
    PROGRESS_DAMAGED,
    PROGRESS_NEWER,      // In a later version of the format, and not ours to touch.
    PROGRESS_UNREADABLE, // A failed read, or no memory.
};

// Adds the wins that a progress file lists. It adds none unless the whole file is sound.
enum progress_reading progress_read(struct progress *progress, struct line_reader *reader);
