// The canvas, on Cairo's PDF, SVG and image surfaces, with Pango to set the text.
#include "converter/print/canvas.h"

#include "config.h"
#include "puzzles/base/ascii.h"
#include "puzzles/base/utf8.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <math.h>
#include <pango/pangocairo.h>
#include <stdio.h>
#include <stdlib.h>

// Pango's time is quadratic in a word's length and in the number of lines, so it is given no more
// bytes than this at once. That is several lines of the widest page.
enum { TEXT_CHUNK = 1024 };

// Between the pages of an SVG.
static const double PAGE_GAP = 12;
static const rgb GAP_COLOUR = 0xC8C8C8;

static const double LEADING = 0.2; // Extra space between lines, in ems.

static const char *const FACES[] = {
    [FACE_PLAIN] = "sans-serif",
    [FACE_BOLD] = "sans-serif bold",
    [FACE_ITALIC] = "serif italic",
    [FACE_DISPLAY] = "serif bold",
};

struct canvas {
    double width;
    double height;
    bool monochrome;
    enum medium medium;
    struct atomic_file *output;
    cairo_surface_t *surface;
    cairo_t *cairo; // NULL until the canvas is started.
    bool drawing;
    size_t pages; // Begun and shown.
    PangoFontMap *font_map;
    PangoLayout *layout;
    PangoFontDescription *faces[LENGTH(FACES)];
    uint32_t unprintable;
    char clean[TEXT_CHUNK + 1];
};

// Fontconfig keeps its settings for the life of the program, behind offsets that a leak checker
// cannot follow. Only a sanitized build ever calls these.
// NOLINTBEGIN(bugprone-reserved-identifier)
const char *__lsan_default_suppressions(void);
const char *__lsan_default_options(void);

const char *__lsan_default_suppressions(void) {
    return "leak:libfontconfig";
}

const char *__lsan_default_options(void) {
    return "print_suppressions=0";
}
// NOLINTEND(bugprone-reserved-identifier)

struct canvas *canvas_new(double page_width, double page_height, bool monochrome) {
    struct canvas *canvas = calloc(1, sizeof *canvas);
    if (!canvas) {
        return NULL;
    }
    canvas->width = page_width;
    canvas->height = page_height;
    canvas->monochrome = monochrome;
    canvas->font_map = pango_cairo_font_map_new();
    PangoContext *context = pango_font_map_create_context(canvas->font_map);
    // Paper has no pixels to fit glyphs to, and the user's locale must not change the bytes.
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY); // Whatever the screen is.
    pango_cairo_context_set_font_options(context, options);
    cairo_font_options_destroy(options);
    pango_context_set_round_glyph_positions(context, FALSE);
    pango_context_set_language(context, pango_language_from_string("en"));
    canvas->layout = pango_layout_new(context);
    g_object_unref(context);
    pango_layout_set_wrap(canvas->layout, PANGO_WRAP_WORD_CHAR);
    for (size_t i = 0; i < LENGTH(FACES); i++) {
        canvas->faces[i] = pango_font_description_from_string(FACES[i]);
    }
    return canvas;
}

// Copies up to a chunk of text, byte for byte but for control characters, and returns its length.
static size_t clean_text(struct canvas *canvas, const char *text, bool keep_breaks) {
    size_t length = 0;
    for (const char *at = text; *at;) {
        const char *start = at;
        const uint32_t character = utf8_next(&at);
        const size_t size = (size_t)(at - start);
        if (length + size > TEXT_CHUNK) {
            break;
        }
        const bool is_break = character == '\n' || character == 0x2028 || character == 0x2029;
        const bool is_control = character < ' ' || (character >= 0x7F && character < 0xA0);
        if (is_break ? !keep_breaks : is_control || !g_utf8_validate(start, (gssize)size, NULL)) {
            memset(canvas->clean + length, ' ', size);
        } else {
            memcpy(canvas->clean + length, start, size);
        }
        length += size;
    }
    canvas->clean[length] = '\0';
    return length;
}

// The output remembers a failure. Told of one, Cairo would only hide its cause.
static cairo_status_t write_bytes(void *output, const unsigned char *bytes, unsigned int size) {
    atomic_file_write(output, bytes, size);
    return CAIRO_STATUS_SUCCESS;
}

static void set_metadata(struct canvas *canvas, cairo_pdf_metadata_t key, const char *text) {
    if (text) {
        clean_text(canvas, text, false);
        cairo_pdf_surface_set_metadata(canvas->surface, key, canvas->clean);
    }
}

void canvas_start(struct canvas *canvas, const struct canvas_document *document,
                  struct atomic_file *output) {
    canvas->medium = document->medium;
    canvas->output = output;
    if (document->medium == MEDIUM_PNG) {
        canvas->surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24,
                                                     (int)lround(canvas->width * document->scale),
                                                     (int)lround(canvas->height * document->scale));
        cairo_surface_set_device_scale(canvas->surface, document->scale, document->scale);
    } else if (document->medium == MEDIUM_SVG) {
        const double height = (double)document->pages * (canvas->height + PAGE_GAP) - PAGE_GAP;
        canvas->surface =
            cairo_svg_surface_create_for_stream(write_bytes, output, canvas->width, height);
        cairo_svg_surface_set_document_unit(canvas->surface, CAIRO_SVG_UNIT_PT);
    } else {
        canvas->surface =
            cairo_pdf_surface_create_for_stream(write_bytes, output, canvas->width, canvas->height);
        set_metadata(canvas, CAIRO_PDF_METADATA_TITLE, document->title);
        set_metadata(canvas, CAIRO_PDF_METADATA_AUTHOR, document->author);
        set_metadata(canvas, CAIRO_PDF_METADATA_CREATOR, "Rexsolus " REXSOLUS_VERSION);
        // An empty date drops the one that Cairo takes from the clock.
        set_metadata(canvas, CAIRO_PDF_METADATA_CREATE_DATE, "");
    }
    canvas->cairo = cairo_create(canvas->surface);
    cairo_set_line_cap(canvas->cairo, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(canvas->cairo, CAIRO_LINE_JOIN_ROUND);
}

void canvas_turn_page(struct canvas *canvas, bool shown) {
    canvas->drawing = shown && canvas->cairo;
    if (!canvas->drawing) {
        return;
    }
    if (canvas->medium == MEDIUM_PNG) {
        cairo_set_source_rgb(canvas->cairo, 1, 1, 1);
        cairo_paint(canvas->cairo);
    } else if (canvas->medium == MEDIUM_SVG) {
        if (canvas->pages > 0) {
            canvas_fill(canvas, (struct box){0, canvas->height, canvas->width, PAGE_GAP},
                        GAP_COLOUR);
            cairo_translate(canvas->cairo, 0, canvas->height + PAGE_GAP);
        }
        canvas_fill(canvas, (struct box){0, 0, canvas->width, canvas->height}, 0xFFFFFF);
    } else if (canvas->pages > 0) {
        cairo_show_page(canvas->cairo);
    }
    canvas->pages++;
}

void canvas_bookmark(struct canvas *canvas, const char *name) {
    if (canvas->drawing && canvas->medium == MEDIUM_PDF) {
        char link[32];
        snprintf(link, sizeof link, "page=%zu", canvas->pages);
        cairo_pdf_surface_add_outline(canvas->surface, CAIRO_PDF_OUTLINE_ROOT, name, link,
                                      CAIRO_PDF_OUTLINE_FLAG_OPEN);
    }
}

void canvas_anchor(struct canvas *canvas, const char *name, struct point point) {
    if (canvas->drawing && canvas->medium == MEDIUM_PDF) {
        char *attributes = g_strdup_printf("name='%s' x=%d y=%d", name, (int)point.x, (int)point.y);
        cairo_tag_begin(canvas->cairo, CAIRO_TAG_DEST, attributes);
        cairo_tag_end(canvas->cairo, CAIRO_TAG_DEST);
        g_free(attributes);
    }
}

bool canvas_finish(struct canvas *canvas, uint32_t *unprintable, struct error *error) {
    cairo_status_t status = CAIRO_STATUS_SUCCESS;
    if (canvas->cairo) {
        status = cairo_status(canvas->cairo);
        cairo_destroy(canvas->cairo);
        if (canvas->medium == MEDIUM_PNG && status == CAIRO_STATUS_SUCCESS) {
            status =
                cairo_surface_write_to_png_stream(canvas->surface, write_bytes, canvas->output);
        }
        cairo_surface_finish(canvas->surface);
        status = status ? status : cairo_surface_status(canvas->surface);
        cairo_surface_destroy(canvas->surface);
    }
    for (size_t i = 0; i < LENGTH(FACES); i++) {
        pango_font_description_free(canvas->faces[i]);
    }
    g_object_unref(canvas->layout);
    g_object_unref(canvas->font_map);
    *unprintable = canvas->unprintable;
    free(canvas);
    return status == CAIRO_STATUS_SUCCESS ||
           error_set(error, "the pages could not be drawn: %s", cairo_status_to_string(status));
}

bool canvas_is_drawing(const struct canvas *canvas) {
    return canvas->drawing;
}

static void set_colour(struct canvas *canvas, rgb colour) {
    const double red = (colour >> 16 & 0xFF) / 255.0;
    const double green = (colour >> 8 & 0xFF) / 255.0;
    const double blue = (colour & 0xFF) / 255.0;
    if (canvas->monochrome) {
        const double grey = (299 * red + 587 * green + 114 * blue) / 1000;
        cairo_set_source_rgb(canvas->cairo, grey, grey, grey);
    } else {
        cairo_set_source_rgb(canvas->cairo, red, green, blue);
    }
}

void canvas_fill(struct canvas *canvas, struct box box, rgb colour) {
    if (canvas->drawing) {
        set_colour(canvas, colour);
        cairo_rectangle(canvas->cairo, box.x, box.y, box.width, box.height);
        cairo_fill(canvas->cairo);
    }
}

void canvas_draw_shape(void *pen, const struct shape *shape) {
    const struct canvas_pen *how = pen;
    if (!how->canvas->drawing) {
        return;
    }
    cairo_t *cairo = how->canvas->cairo;
    struct shape placed = *shape;
    shape_place(&placed, how->scale, how->origin);
    for (const struct step *step = placed.steps; step < placed.steps + placed.count; step++) {
        if (step->type == STEP_MOVE) {
            cairo_move_to(cairo, step->to.x, step->to.y);
        } else if (step->type == STEP_LINE) {
            cairo_line_to(cairo, step->to.x, step->to.y);
        } else if (step->type == STEP_CURVE) {
            cairo_curve_to(cairo, step->control[0].x, step->control[0].y, step->control[1].x,
                           step->control[1].y, step->to.x, step->to.y);
        } else {
            cairo_close_path(cairo);
        }
    }
    if (placed.fill != INK_NONE) {
        set_colour(how->canvas, placed.fill == INK_DARK ? how->dark : how->light);
        cairo_fill_preserve(cairo);
    }
    if (placed.stroke != INK_NONE) {
        set_colour(how->canvas, placed.stroke == INK_DARK ? how->dark : how->light);
        cairo_set_line_width(cairo, placed.width);
        cairo_stroke(cairo);
    }
    cairo_new_path(cairo);
}

// A negative width sets no bound. Returns how much of the text was taken.
static size_t lay_out(struct canvas *canvas, struct text_style style, const char *text,
                      double width, bool wrap) {
    static const PangoAlignment ALIGNMENTS[] = {PANGO_ALIGN_LEFT, PANGO_ALIGN_CENTER,
                                                PANGO_ALIGN_RIGHT};
    PangoLayout *layout = canvas->layout;
    const size_t length = clean_text(canvas, text, wrap);
    pango_font_description_set_absolute_size(canvas->faces[style.face], style.size * PANGO_SCALE);
    pango_layout_set_font_description(layout, canvas->faces[style.face]);
    pango_layout_set_width(layout, width < 0 ? -1 : pango_units_from_double(width));
    pango_layout_set_ellipsize(layout, wrap ? PANGO_ELLIPSIZE_NONE : PANGO_ELLIPSIZE_END);
    pango_layout_set_alignment(layout, ALIGNMENTS[style.alignment]);
    pango_layout_set_spacing(layout, pango_units_from_double(LEADING * style.size));
    pango_layout_set_text(layout, canvas->clean, (int)length);
    return length;
}

static void show_line(struct canvas *canvas, PangoLayoutIter *iterator, struct point origin) {
    PangoLayoutLine *line = pango_layout_iter_get_line_readonly(iterator);
    PangoRectangle extent;
    pango_layout_iter_get_line_extents(iterator, NULL, &extent);
    cairo_move_to(canvas->cairo, origin.x + pango_units_to_double(extent.x),
                  origin.y + pango_units_to_double(pango_layout_iter_get_baseline(iterator)));
    pango_cairo_show_layout_line(canvas->cairo, line);
    cairo_new_path(canvas->cairo);
    for (const GSList *run = line->runs; run; run = run->next) {
        const PangoGlyphString *glyphs = ((const PangoGlyphItem *)run->data)->glyphs;
        for (int i = 0; i < glyphs->num_glyphs && canvas->unprintable == 0; i++) {
            if (glyphs->glyphs[i].glyph & PANGO_GLYPH_UNKNOWN_FLAG) {
                canvas->unprintable = glyphs->glyphs[i].glyph & ~PANGO_GLYPH_UNKNOWN_FLAG;
            }
        }
    }
}

void canvas_label(struct canvas *canvas, struct text_style style, const char *text,
                  struct box box) {
    if (!canvas->drawing) {
        return;
    }
    lay_out(canvas, style, text, box.width, false);
    int height = 0;
    pango_layout_get_size(canvas->layout, NULL, &height);
    set_colour(canvas, style.colour);
    PangoLayoutIter *iterator = pango_layout_get_iter(canvas->layout);
    show_line(canvas, iterator,
              (struct point){box.x, box.y + (box.height - pango_units_to_double(height)) / 2});
    pango_layout_iter_free(iterator);
}

double canvas_label_width(struct canvas *canvas, struct text_style style, const char *text) {
    lay_out(canvas, style, text, -1, false);
    int width = 0;
    pango_layout_get_size(canvas->layout, &width, NULL);
    return pango_units_to_double(width);
}

// Sets one chunk of the text at `fitted->rest`, `*top` below the box's top, and moves both on.
// Returns whether there is more text, and room for it.
static bool set_chunk(struct canvas *canvas, struct text_style style, struct box box, bool draw,
                      double *top, struct fitted_text *fitted) {
    const char *text = fitted->rest;
    const double chunk_top = *top;
    fitted->rest = text + lay_out(canvas, style, text, box.width, true);
    bool goes_on = *fitted->rest != '\0';
    PangoLayoutIter *iterator = pango_layout_get_iter(canvas->layout);
    do {
        const char *start = text + pango_layout_iter_get_line_readonly(iterator)->start_index;
        PangoRectangle extent;
        pango_layout_iter_get_line_extents(iterator, NULL, &extent);
        const double bottom = chunk_top + pango_units_to_double(extent.y + extent.height);
        // Blank lines at the end take no room.
        if (bottom > box.height || *ascii_skip_space(start) == '\0') {
            fitted->rest = ascii_skip_space(start);
            goes_on = false;
            break;
        }
        if (goes_on && start > text && pango_layout_iter_at_last_line(iterator)) {
            fitted->rest = start; // The chunk's end has cut this line, so the next chunk sets it.
            break;
        }
        if (draw) {
            show_line(canvas, iterator, (struct point){box.x, box.y + chunk_top});
        }
        fitted->height = bottom;
        *top = bottom + LEADING * style.size;
    } while (pango_layout_iter_next_line(iterator));
    pango_layout_iter_free(iterator);
    return goes_on;
}

static struct fitted_text set_lines(struct canvas *canvas, struct text_style style,
                                    const char *text, struct box box, bool draw) {
    struct fitted_text fitted = {0, text};
    if (draw) {
        set_colour(canvas, style.colour);
    }
    for (double top = 0; set_chunk(canvas, style, box, draw, &top, &fitted);) {
    }
    return fitted;
}

struct fitted_text canvas_text(struct canvas *canvas, struct text_style style, const char *text,
                               struct box box) {
    return set_lines(canvas, style, text, box, canvas->drawing);
}

struct fitted_text canvas_fit(struct canvas *canvas, struct text_style style, const char *text,
                              struct box box) {
    return set_lines(canvas, style, text, box, false);
}
