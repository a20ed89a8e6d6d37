// A variant: the data that configures a kind of puzzle.
#pragma once

#include "puzzles/base/ascii.h"
#include "puzzles/base/tree.h"
#include "puzzles/movement.h"

enum { PIECE_LETTERS = 26, VARIANT_MAX_SETTINGS = 8 };

struct piece_type {
    char letter; // Upper case.
    const char *name;
    const char *betza;
    struct movement movement;
    uint8_t images; // From symmetry_images_keeping.
};

enum variant_origin {
    VARIANT_BUILT_IN, // Known to every reader, so never written out, and not to be redefined.
    VARIANT_SHIPPED,  // Comes with the programs. A user's variant of the same name hides it.
    VARIANT_LIBRARY,  // From a file of variants. Written out with the puzzles that need it.
    VARIANT_PACK,     // From an input. Always written out, as part of its content.
};

// Fixed once made, and owned by its variant set, so threads share it freely.
struct variant {
    const char *name;
    const struct kind *kind;
    const struct variant *parent;
    uint8_t files; // Both 0 for any size.
    uint8_t ranks;
    const struct piece_type *pieces[PIECE_LETTERS]; // By letter; NULL where there is none.
    const char *inventory;                          // A letter for each piece; NULL for any.
    int settings[VARIANT_MAX_SETTINGS];             // In the order of the kind's own keys.
    bool two_colours; // Else position_validate makes every piece upper case.
    bool takes_turns; // White and Black move in turn, so a position has a side to move.
    enum variant_origin origin;
    struct tree definition; // As it was written; its key is the name.

    // Equal for variants with the same rules, whatever their names. Caches use this as their key,
    // since a freed variant's address can come back.
    uint64_t fingerprint;
};

// The piece that a letter of either case stands for, or NULL.
static inline const struct piece_type *variant_piece(const struct variant *variant, char letter) {
    return char_is_letter(letter) ? variant->pieces[char_upper(letter) - 'A'] : NULL;
}

// The piece with this name (in any case) or this single letter, or NULL.
const struct piece_type *variant_piece_named(const struct variant *variant, const char *name);

// Fills in `variant` from `definition`, which must live as long. `parent` is what its `extends`
// names, or NULL.
bool variant_compile(struct arena *arena, const struct tree *definition,
                     const struct variant *parent, struct variant *variant, struct error *error);
