// What the sections of a booklet share: the look, the page being filled, and the flow down it.
#pragma once

#include "converter/print/booklet.h"
#include "formats/drawing/figure.h"

// Each is as light or dark in grey as its job needs.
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

extern const struct type TYPE_BODY;
extern const struct type TYPE_SMALL;
extern const struct type TYPE_NUMBER;

struct press {
    const struct booklet *booklet;
    struct canvas *canvas;
    struct box page;
    struct box area; // Within the margins.
    const char *title;
    int64_t first_number; // Puzzles are numbered on from here.
    bool mixed;           // There is more than one variant.

    size_t page_number;
    const char *running_head;          // For the foot of the page.
    double y;                          // Where the next thing goes.
    size_t first_pages[SECTION_COUNT]; // Known from the trial run.
    struct text scratch;               // For press_format.
    bool out_of_memory;
};

// Begins a page. A bare one has no foot.
void press_turn_page(struct press *press, bool bare);

// Turns the page unless this much room is left on it. Returns whether it did.
bool press_need(struct press *press, double height);

// A strip across the page, which then goes on below it. Turns the page if need be.
struct box press_take(struct press *press, double height);

// Begins a section on a new page. `heading` may be NULL.
void press_section(struct press *press, const char *name, const char *heading, bool bare);

enum { PRESS_SUBHEADING = 33 }; // Its height, with the space around it.

void press_subheading(struct press *press, const char *text);

// Text of any length, over as many pages as it takes.
void press_paragraph(struct press *press, struct type type, const char *text);

// The result lasts until the next call.
const char *press_format(struct press *press, const char *format, ...) PRINTF_LIKE(2, 3);

// Frees text that was built for the press, and remembers if it had run out of memory.
void press_release(struct press *press, struct text *text);

int64_t press_number(const struct press *press, size_t index);
void press_number_label(struct press *press, size_t index, struct type type, struct box box);

// pictures.c

void picture_figure(struct canvas *canvas, struct figure figure, bool black, struct point corner,
                    double size);

// The room that coordinates take, to the left of a board and below it.
enum { PICTURE_COORDINATES = 11 };

// The largest square with which the board and its coordinates fit the room.
double picture_square_size(const struct board *board, double width, double height);

// `corner` is that of the top left square.
void picture_board(struct canvas *canvas, const struct position *position, struct point corner,
                   double square);

// A diagram of the piece's captures. Returns whether it shows other pieces too.
bool picture_captures(struct canvas *canvas, const struct variant *variant,
                      const struct piece_type *piece, struct point corner, double size);

// The sections, one file each.

void front_print_title(struct press *press);
void front_print_rules(struct press *press);
void sheets_print(struct press *press);
void answers_print_hints(struct press *press);
void answers_print_solutions(struct press *press);

static inline double least(double a, double b) {
    return a < b ? a : b;
}

static inline double most(double a, double b) {
    return a > b ? a : b;
}

static inline struct type type_aligned(struct type type, enum alignment alignment) {
    type.alignment = alignment;
    return type;
}
