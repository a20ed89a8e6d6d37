// What each of XBoard's piece types stands for in our games.
//
// XBoard has 65 types a side beside its king, each with a picture file that it loads once. The
// player can lift only White's, so those hold the chessmen of both colours and the buttons, and
// Black's hold what lies on the board: targets, walls and marks. Its king is left out, as it would
// castle with a rook that it should capture.
#pragma once

#include "engine/game.h"
#include "formats/drawing/figure.h"

enum { LOOK_SLOTS = 65, LOOK_FIGURES = 28, LOOK_PAWN_SLOT = 0, LOOK_TARGET_MAX = 9 };

// From left to right.
enum button {
    BUTTON_PREVIOUS,
    BUTTON_RESTART,
    BUTTON_TAKE_BACK,
    BUTTON_HINT,
    BUTTON_SOLUTION,
    BUTTON_NEXT,
    BUTTON_COUNT,
};

enum balance { BALANCE_TOO_FEW, BALANCE_MET, BALANCE_TOO_MANY, BALANCE_COUNT };

// Targets follow TILE_TARGETS, by number and then balance. The last number stands for all others.
enum tile {
    TILE_BAR,
    TILE_WALL,
    TILE_FLAW,
    TILE_TARGETS,
    TILE_COUNT = TILE_TARGETS + (2 * LOOK_TARGET_MAX + 2) * BALANCE_COUNT,
};

struct piece_slots {
    struct piece_slots_figure {
        struct figure figure;
        uint8_t slot[2]; // White's slots for the white and the black one.
    } figures[LOOK_FIGURES];
    size_t figure_count;
    uint8_t button_slot[BUTTON_COUNT];
};

// Gives out the slots, first to the figures that the game's variants need. The same variants give
// the same look, so the run that writes the pictures agrees with the one that plays.
void piece_slots_choose(struct piece_slots *slots, const struct game *game);

// For each letter of a variant, its index in `figures`. A piece whose own figure has no slot
// borrows one that the variant does not use.
void piece_slots_dress(const struct piece_slots *slots, const struct variant *variant,
                       uint8_t figures[PIECE_LETTERS]);

// A slot's name, as in "WhiteKnight.svg".
const char *piece_slots_slot_name(size_t slot);

// Black's slot for a tile.
uint8_t piece_slots_tile_slot(size_t tile);

enum balance piece_slots_balance(int target, int count);
size_t piece_slots_target_tile(int target, enum balance balance);
