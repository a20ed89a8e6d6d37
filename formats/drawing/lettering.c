// Digits and capitals drawn in strokes, for numbers and letters that must look the same everywhere.
#include "formats/drawing/figure.h"

// The centre lines of a glyph run from 0 to GLYPH_HEIGHT downwards, and from 0 to its width.
enum { GLYPH_HEIGHT = 20, GLYPH_STROKE = 4, GLYPH_GAP = 3, SPACE_WIDTH = 4 };

struct glyph {
    int width;
    const char *path;
};

#define ROUND_O "M8 0 C3 0 0 4 0 10 C0 16 3 20 8 20 C13 20 16 16 16 10 C16 4 13 0 8 0 Z"
#define BOWL_P "M0 20 L0 0 L6 0 C14 0 14 11 6 11 L0 11"

static const struct glyph GLYPHS[128] = {
    ['+'] = {12, "M0 11 L12 11 M6 5 L6 17"},
    ['-'] = {8, "M0 11 L8 11"},
    ['/'] = {8, "M0 20 L8 0"},
    ['0'] = {12, "M6 0 C2 0 0 4 0 10 C0 16 2 20 6 20 C10 20 12 16 12 10 C12 4 10 0 6 0 Z"},
    ['1'] = {11, "M0.5 3.5 L6 0 L6 20 M0.5 20 L11 20"},
    ['2'] = {12, "M0.5 3.5 C3 -1.5 11.5 -1 11.5 5.5 C11.5 10 5 14 0 20 L12 20"},
    ['3'] = {12, "M0.5 2 C4 -1.5 11 -0.5 11 4.8 C11 8 8 9.5 5 9.5 C9 9.5 12 11 12 14.6 "
                 "C12 21 3 21.3 0 17.5"},
    ['4'] = {13, "M10 20 L10 0 L9 0 L0 14.5 L13 14.5"},
    ['5'] = {12, "M11 0 L2 0 L1 9 C6 6 12 8 12 13.7 C12 21 3 21.5 0 17.5"},
    ['6'] = {12, "M10 0.6 C4 -1.5 0 3.5 0 12 C0 17 2 20 6 20 C10 20 12 17.5 12 14 "
                 "C12 7 3 6 0 12.5"},
    ['7'] = {12, "M0 0 L12 0 C8 6 5 12 4 20"},
    ['8'] = {12, "M6 0 C-0.8 0 -0.8 9.3 6 9.3 C12.8 9.3 12.8 0 6 0 Z "
                 "M6 9.3 C-2 9.3 -2 20 6 20 C14 20 14 9.3 6 9.3 Z"},
    ['9'] = {12, "M2 19.4 C8 21.5 12 16.5 12 8 C12 3 10 0 6 0 C2 0 0 2.5 0 6 C0 13 9 14 12 7.5"},
    ['A'] = {16, "M0 20 L8 0 L16 20 M2.6 14 L13.4 14"},
    ['B'] = {13, "M0 0 L6 0 C13.5 0 13.5 9.5 6 9.5 L0 9.5 L7 9.5 C15 9.5 15 20 7 20 L0 20 Z"},
    ['C'] = {14, "M14 2.5 C9 -2.5 0 0 0 10 C0 20 9 22.5 14 17.5"},
    ['D'] = {14, "M0 0 L5 0 C17 0 17 20 5 20 L0 20 Z"},
    ['E'] = {12, "M12 0 L0 0 L0 20 L12 20 M0 10 L10 10"},
    ['F'] = {12, "M12 0 L0 0 L0 20 M0 10 L10 10"},
    ['G'] = {15, "M14 2.5 C9 -2.5 0 0 0 10 C0 20 9 22 15 18 L15 11 L9 11"},
    ['H'] = {14, "M0 0 L0 20 M14 0 L14 20 M0 10 L14 10"},
    ['I'] = {8, "M0 0 L8 0 M4 0 L4 20 M0 20 L8 20"},
    ['J'] = {10, "M4 0 L10 0 L10 14 C10 21 2 21.5 0 17"},
    ['K'] = {13, "M0 0 L0 20 M12 0 L0 12 M4 8.5 L13 20"},
    ['L'] = {12, "M0 0 L0 20 L12 20"},
    ['M'] = {18, "M0 20 L1 0 L9 14 L17 0 L18 20"},
    ['N'] = {14, "M0 20 L0 0 L14 20 L14 0"},
    ['O'] = {16, ROUND_O},
    ['P'] = {12, BOWL_P},
    ['Q'] = {17, ROUND_O "M10 13.5 L17 20.5"},
    ['R'] = {13, BOWL_P "M6 11 L13 20"},
    ['S'] = {13, "M12 2 C8 -1.5 0.5 -0.5 0.5 5 C0.5 11 13 8.5 13 15 C13 21 4 21.3 0 17.5"},
    ['T'] = {14, "M0 0 L14 0 M7 0 L7 20"},
    ['U'] = {14, "M0 0 L0 13 C0 22.3 14 22.3 14 13 L14 0"},
    ['V'] = {16, "M0 0 L8 20 L16 0"},
    ['W'] = {22, "M0 0 L5 20 L11 4 L17 20 L22 0"},
    ['X'] = {14, "M0 0 L14 20 M14 0 L0 20"},
    ['Y'] = {14, "M0 0 L7 11 L14 0 M7 11 L7 20"},
    ['Z'] = {13, "M0.5 0 L13 0 L0 20 L13 20"},
};

static struct glyph glyph_for(char c) {
    const unsigned char index = (unsigned char)char_upper(c);
    return index < LENGTH(GLYPHS) && GLYPHS[index].path ? GLYPHS[index]
                                                        : (struct glyph){SPACE_WIDTH, ""};
}

static double scale_for(double height) {
    return height / (GLYPH_HEIGHT + GLYPH_STROKE);
}

double figure_label_width(const char *label, double height) {
    double width = 0;
    for (const char *c = label; *c; c++) {
        width += glyph_for(*c).width + GLYPH_STROKE + (c == label ? 0 : GLYPH_GAP);
    }
    return width * scale_for(height);
}

void figure_draw_label(const char *label, struct point centre, double height, enum ink ink,
                       shape_handler *on_shape, void *context) {
    const double scale = scale_for(height);
    struct point corner = {centre.x - figure_label_width(label, height) / 2 +
                               scale * GLYPH_STROKE / 2,
                           centre.y - scale * GLYPH_HEIGHT / 2};
    for (const char *c = label; *c; c++) {
        const struct glyph glyph = glyph_for(*c);
        struct shape shape = {.stroke = ink, .width = GLYPH_STROKE};
        if (shape_add_path(&shape, glyph.path) && shape.count > 0) {
            shape_place(&shape, scale, corner);
            on_shape(context, &shape);
        }
        corner.x += scale * (glyph.width + GLYPH_STROKE + GLYPH_GAP);
    }
}
