// The drawing interface: all that the pages need, and the only door to Cairo and Pango.
// Lengths are in points, from the page's top left corner.
#pragma once

#include "formats/drawing/shape.h"
#include "formats/system/atomic_file.h"

enum medium { MEDIUM_PDF, MEDIUM_SVG };

struct box {
    double x;
    double y;
    double width;
    double height;
};

typedef uint32_t rgb; // 0xRRGGBB.

enum face { FACE_PLAIN, FACE_BOLD, FACE_ITALIC, FACE_DISPLAY };
enum alignment { ALIGN_START, ALIGN_CENTRE, ALIGN_END };

struct type {
    enum face face;
    double size;
    rgb colour;
    enum alignment alignment;
};

// A new canvas measures text and draws nothing, which serves for a trial run. NULL without memory.
struct canvas *canvas_new(double page_width, double page_height, bool monochrome);

struct document {
    enum medium medium;
    size_t pages; // An SVG stacks them, and must know its height at once.
    const char *title;
    const char *author; // Or NULL.
};

void canvas_start(struct canvas *canvas, const struct document *document,
                  struct atomic_file *output);

// Ends the page, if there is one, and begins the next. One that is not `shown` is left out.
void canvas_turn_page(struct canvas *canvas, bool shown);

// Names the page in a PDF's table of contents.
void canvas_bookmark(struct canvas *canvas, const char *name);

// Ends the document and frees the canvas. Sets `unprintable` to a character that no font had, or 0.
// A failed write is left for atomic_file_commit to report.
bool canvas_finish(struct canvas *canvas, uint32_t *unprintable, struct error *error);

// False on a page that is left out, where the caller may skip all that only draws.
bool canvas_is_drawing(const struct canvas *canvas);

void canvas_fill(struct canvas *canvas, struct box box, rgb colour);

// Draws shapes scaled and then moved to `origin`, with `dark` and `light` for their inks.
struct stamp {
    struct canvas *canvas;
    struct point origin;
    double scale;
    rgb dark;
    rgb light;
};

// A shape handler. Its context is a struct stamp.
void canvas_stamp(void *stamp, const struct shape *shape);

// Text is UTF-8 in any script, and never markup. Control characters become spaces.

// One line, in the middle of the box's height. If it is too long it ends in an ellipsis.
void canvas_label(struct canvas *canvas, struct type type, const char *text, struct box box);

double canvas_label_width(struct canvas *canvas, struct type type, const char *text);

struct fitted {
    double height;
    const char *rest; // What did not fit, or "".
};

// As many whole lines as fit in the box. canvas_fit only measures them.
struct fitted canvas_text(struct canvas *canvas, struct type type, const char *text,
                          struct box box);
struct fitted canvas_fit(struct canvas *canvas, struct type type, const char *text, struct box box);
