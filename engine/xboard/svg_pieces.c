// Writes each slot's picture as SVG, under the name that XBoard looks for.
#include "engine/xboard/svg_pieces.h"

#include "engine/xboard/pictures.h"

#include <stdio.h>

static void write_shape(void *svg, const struct shape *shape, uint32_t dark, uint32_t light) {
    char colours[2][sizeof "#ffffffff"];
    snprintf(colours[0], sizeof colours[0], "#%06x", (unsigned)dark);
    snprintf(colours[1], sizeof colours[1], "#%06x", (unsigned)light);
    shape_write_svg(&(struct svg_pen){svg, colours[0], colours[1]}, shape);
}

bool svg_pieces_write(const struct game *game, const char *folder, struct error *error) {
    struct piece_slots slots;
    piece_slots_choose(&slots, game);
    struct buffer svg = {0};
    bool written = true;
    for (size_t i = 0; written && i < (size_t)2 * SLOT_COUNT; i++) {
        const bool black = i % 2 == 1;
        buffer_clear(&svg);
        buffer_add(&svg, "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"100\" height=\"100\" "
                         "viewBox=\"0 0 100 100\">\n");
        if (pictures_draw(&slots, i / 2, black, &(struct picture_pen){write_shape, &svg})) {
            char name[sizeof "WhiteCrownedBishop.svg"];
            snprintf(name, sizeof name, "%s%s.svg", black ? "Black" : "White",
                     piece_slots_name(i / 2));
            buffer_add(&svg, "</svg>\n");
            written = pictures_save(folder, name, &svg, error);
        }
    }
    buffer_free(&svg);
    return written;
}
