// Draws shapes and text on the pages of a PDF or SVG, or in a PNG. Only canvas.c uses Cairo and
// Pango. Lengths are in points, from the page's top left corner.
#pragma once

#include "formats/drawing/shape.h"
#include "formats/system/atomic_file.h"

enum medium { MEDIUM_PDF, MEDIUM_SVG, MEDIUM_PNG };

struct box {
    double x;
    double y;
    double width;
    double height;
};

typedef uint32_t rgb; // 0xRRGGBB.

enum font_face { FACE_PLAIN, FACE_BOLD, FACE_ITALIC, FACE_DISPLAY };
enum alignment { ALIGN_START, ALIGN_CENTRE, ALIGN_END };

struct text_style {
    enum font_face face;
    double size;
    rgb colour;
    enum alignment alignment;
};

// A new canvas measures text and draws nothing, which serves for a trial run. NULL without memory.
struct canvas *canvas_new(double page_width, double page_height, bool monochrome);

struct canvas_document {
    enum medium medium;
    size_t pages; // An SVG stacks them, and must know its height at once.
    const char *title;
    const char *author; // Or NULL.
    double scale;       // For a PNG, which has one page: its pixels a point.
};

// Ends the trial run: from the next page on, what is drawn goes to `output`.
void canvas_start(struct canvas *canvas, const struct canvas_document *document,
                  struct atomic_file *output);

// Ends the page, if there is one, and begins the next. One that is not `shown` is left out.
void canvas_turn_page(struct canvas *canvas, bool shown);

// Names the page in a PDF's table of contents.
void canvas_bookmark(struct canvas *canvas, const char *name);

// Names a point of the page in a PDF, so that a link can lead there. The name must be unique, and
// of letters, digits and the signs of a URL's query.
void canvas_anchor(struct canvas *canvas, const char *name, struct point point);

// Ends the document and frees the canvas. Sets `unprintable` to a character that no font had, or 0.
// A failed write is left for atomic_file_commit to report.
bool canvas_finish(struct canvas *canvas, uint32_t *unprintable, struct error *error);

// False in the trial run and on a page that is left out, where the caller need only measure.
bool canvas_is_drawing(const struct canvas *canvas);

// Fills a rectangle with a colour.
void canvas_fill(struct canvas *canvas, struct box box, rgb colour);

// How canvas_draw_shape draws: scaled, then moved to `origin`, with these colours for the inks.
struct canvas_pen {
    struct canvas *canvas;
    struct point origin;
    double scale;
    rgb dark;
    rgb light;
};

// Draws a shape. It is a shape_handler, whose context is a struct canvas_pen.
void canvas_draw_shape(void *pen, const struct shape *shape);

// Text is UTF-8 in any script, and never markup. Control characters become spaces.

// Draws one line, in the middle of the box's height. If it is too long it ends in an ellipsis.
void canvas_label(struct canvas *canvas, struct text_style style, const char *text, struct box box);

// The width that the text needs on one line.
double canvas_label_width(struct canvas *canvas, struct text_style style, const char *text);

struct fitted_text {
    double height;
    const char *rest; // What did not fit, or "".
};

// Wraps the text, and draws as many whole lines as fit in the box.
struct fitted_text canvas_text(struct canvas *canvas, struct text_style style, const char *text,
                               struct box box);

// Measures what canvas_text would draw.
struct fitted_text canvas_fit(struct canvas *canvas, struct text_style style, const char *text,
                              struct box box);
