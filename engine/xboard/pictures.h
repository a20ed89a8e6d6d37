// What each of XBoard's slots looks like: chessmen, targets, walls and buttons, drawn as shapes on
// a square of FIGURE_SIZE. svg_pieces.c and bmp_pieces.c make files of them.
#pragma once

#include "engine/xboard/piece_slots.h"

// Where a picture is drawn. Colours are 0xRRGGBB.
struct picture_pen {
    void (*on_shape)(void *context, const struct shape *shape, uint32_t dark, uint32_t light);
    void *context;
};

// Draws the chessman or button in one of White's slots, or the tile in one of Black's. False if the
// slot is not in use.
bool pictures_draw(const struct piece_slots *slots, size_t slot, bool black_slot,
                   const struct picture_pen *pen);

// Writes a picture's file into a folder, unless it is there as it should be.
bool pictures_save(const char *folder, const char *name, const struct buffer *content,
                   struct error *error);
