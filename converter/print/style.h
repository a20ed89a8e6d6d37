// The colours and text styles that all sections of a booklet share.
#pragma once

#include "converter/print/canvas.h"

#include <math.h>

// Chosen so that they can still be told apart when printed in grey.
enum {
    RGB_BLACK = 0x000000,
    RGB_WHITE = 0xFFFFFF,
    RGB_TEXT = 0x1C1C1C,
    RGB_QUIET = 0x666666,
    RGB_RULE = 0xC4C4C4,
    RGB_ACCENT = 0x14505C,
    RGB_WASH = 0xE9F1F2,
    RGB_DARK_SQUARE = 0xBFD8DC,
    RGB_WALL = 0x404040,
};

static const struct text_style STYLE_BODY = {FACE_PLAIN, 10, RGB_TEXT, ALIGN_START};
static const struct text_style STYLE_SMALL = {FACE_PLAIN, 7.5, RGB_QUIET, ALIGN_START};
static const struct text_style STYLE_NUMBER = {FACE_BOLD, 9, RGB_ACCENT, ALIGN_START};

// The same style with another alignment.
static inline struct text_style style_aligned(struct text_style style, enum alignment alignment) {
    style.alignment = alignment;
    return style;
}
