// Which of XBoard's piece types, or slots, shows each figure, button and tile.
//
// XBoard has 65 types a side beside its king, each with a picture file that it loads once. The
// player can lift only White's, so those hold the chessmen of both colours and the buttons, and
// Black's hold what lies on the board: targets, walls and marks. Its king is left out, as it would
// castle with a rook that it should capture.
#pragma once

#include "engine/game.h"
#include "formats/drawing/figure.h"

enum {
    SLOT_COUNT = 65,        // For each side.
    SLOT_FIGURE_COUNT = 28, // How many figures get a pair of slots.
    PAWN_SLOT = 0,
    LANCE_SLOT = 18,     // It promotes as a pawn does, so White's stays empty.
    TILE_TARGET_MAX = 9, // Targets up to this size have their number drawn.
};

// The buttons above the board, from left to right.
enum button {
    BUTTON_PREVIOUS,
    BUTTON_RESTART,
    BUTTON_TAKE_BACK,
    BUTTON_HINT,
    BUTTON_SOLUTION,
    BUTTON_NEXT,
    BUTTON_COUNT,
};

// How the threats on a square compare with its target.
enum target_state { TARGET_TOO_FEW, TARGET_MET, TARGET_TOO_MANY, TARGET_STATE_COUNT };

// A tile is the picture on a square without a piece. Targets start at TILE_TARGETS, ordered by
// number and then state. The last number stands for all that are too large to draw.
enum xboard_tile {
    TILE_BAR,
    TILE_WALL,
    TILE_IMPERFECT,
    TILE_TARGETS,
    TILE_COUNT = TILE_TARGETS + (2 * TILE_TARGET_MAX + 2) * TARGET_STATE_COUNT,
};

struct piece_slots {
    struct piece_slots_figure {
        struct figure figure;
        uint8_t slot[2]; // White's slots for the white and the black one.
    } figures[SLOT_FIGURE_COUNT];
    size_t figure_count;
    uint8_t button_slot[BUTTON_COUNT];
};

// Assigns the slots, first to the figures that the game's variants need. The same variants give the
// same slots, so the run that writes the pictures agrees with the one that plays.
void piece_slots_choose(struct piece_slots *slots, const struct game *game);

// For each letter of a variant, finds an index in slots->figures. A piece whose own figure has no
// slot borrows one that the variant does not use.
void piece_slots_find_figures(const struct piece_slots *slots, const struct variant *variant,
                              uint8_t figures[PIECE_LETTERS]);

// A slot's name, as in "WhiteKnight.svg".
const char *piece_slots_name(size_t slot);

// The button in one of White's slots, or BUTTON_COUNT.
enum button piece_slots_button_in(const struct piece_slots *slots, size_t slot);

// Black's slot for a tile.
uint8_t piece_slots_for_tile(size_t tile);

// Compares a square's net threat count with its target.
enum target_state piece_slots_target_state(int target, int count);

// The tile that shows a target in a state.
size_t piece_slots_target_tile(int target, enum target_state state);
