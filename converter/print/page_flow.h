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

struct page_flow {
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
    struct buffer scratch;             // For page_flow_format.
    bool out_of_memory;
};

// Begins a page. A bare one has no foot.
void page_flow_turn_page(struct page_flow *flow, bool bare);

// Turns the page unless this much room is left on it. Returns whether it did.
bool page_flow_need(struct page_flow *flow, double height);

// A strip across the page, which then goes on below it. Turns the page if need be.
struct box page_flow_take(struct page_flow *flow, double height);

// Begins a section on a new page. `heading` may be NULL.
void page_flow_section(struct page_flow *flow, const char *name, const char *heading, bool bare);

enum { PRESS_SUBHEADING = 33 }; // Its height, with the space around it.

void page_flow_subheading(struct page_flow *flow, const char *text);

// Text of any length, over as many pages as it takes.
void page_flow_paragraph(struct page_flow *flow, struct type type, const char *text);

// The result lasts until the next call.
const char *page_flow_format(struct page_flow *flow, const char *format, ...) PRINTF_LIKE(2, 3);

// Frees text that was built for the press, and remembers if it had run out of memory.
void page_flow_release(struct page_flow *flow, struct buffer *text);

int64_t page_flow_number(const struct page_flow *flow, size_t index);
void page_flow_number_label(struct page_flow *flow, size_t index, struct type type, struct box box);

// pictures.c

void print_figure(struct canvas *canvas, struct figure figure, bool black, struct point corner,
                  double size);

// The room that coordinates take, to the left of a board and below it.
enum { PICTURE_COORDINATES = 11 };

// The largest square with which the board and its coordinates fit the room.
double print_square_size(const struct board *board, double width, double height);

// `corner` is that of the top left square.
void print_board(struct canvas *canvas, const struct position *position, struct point corner,
                 double square);

// A diagram of the piece's captures. Returns whether it shows other pieces too.
bool print_captures(struct canvas *canvas, const struct variant *variant,
                    const struct piece_type *piece, struct point corner, double size);

// The sections, one file each.

void print_title(struct page_flow *flow);
void print_rules(struct page_flow *flow);
void print_puzzle_pages(struct page_flow *flow);
void print_hints(struct page_flow *flow);
void print_solutions(struct page_flow *flow);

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
