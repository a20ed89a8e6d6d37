// Writes the review sheet. Its pictures and figures are embedded, so the file stands alone.
#include "converter/scan/review_sheet.h"

#include "converter/scan/image/decode.h"
#include "formats/drawing/figure.h"
#include "formats/escape.h"

#include <stdio.h>

enum { PICTURE_SQUARE = 56, MARGIN = 36 };

static const char HEAD[] =
    "<!DOCTYPE html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n"
    "<meta name=\"viewport\" content=\"width=device-width\">\n<title>Proof sheet</title>\n"
    "<style>\n"
    "body { font-family: sans-serif; max-width: 62em; margin: 1em auto; padding: 0 1em }\n"
    "section { break-inside: avoid; border-top: 1px solid #bbb }\n"
    "h2 small { font-weight: normal; color: #555 }\n"
    "svg { max-width: 49% }\n"
    "text { font-size: 22px; text-anchor: middle; fill: #555 }\n"
    ".warning, .error { color: #a00 }\n"
    "</style>\n<h1>Proof sheet</h1>\n"
    "<p>Each picture, straightened, stands beside its reading. Squares in doubt have a red "
    "frame.</p>\n";

static void flush(struct review_sheet *sheet) {
    sheet->out_of_memory |= sheet->text.failed;
    atomic_file_write(sheet->output, buffer_string(&sheet->text), sheet->text.length);
    buffer_clear(&sheet->text);
}

bool review_sheet_open(struct review_sheet *sheet, const char *path, struct error *error) {
    *sheet = (struct review_sheet){.output = atomic_file_open(path, error)};
    if (sheet->output) {
        buffer_add(&sheet->text, HEAD);
    }
    return sheet->output != NULL;
}

static void add_base64(struct buffer *out, const uint8_t *bytes, size_t size) {
    static const char DIGITS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    for (size_t at = 0; at < size; at += 3) {
        uint32_t group = 0;
        for (size_t i = 0; i < 3; i++) {
            group = group << 8 | (at + i < size ? bytes[at + i] : 0U);
        }
        for (size_t i = 0; i < 4; i++) {
            buffer_add_char(out, at + i <= size ? DIGITS[group >> (18 - 6 * i) & 63] : '=');
        }
    }
}

bool review_sheet_picture(const struct board_view *view, struct buffer *png) {
    struct bitmap picture = {0};
    const bool made =
        view_straighten(view, PICTURE_SQUARE, &picture) && image_write_png(&picture, png);
    bitmap_free(&picture);
    return made;
}

static void draw_picture(const struct board_grid *grid, const struct buffer *png,
                         struct buffer *out) {
    buffer_format(out, "<image width=\"%d\" height=\"%d\" href=\"data:image/png;base64,",
                  grid->columns * FIGURE_SIZE, grid->rows * FIGURE_SIZE);
    add_base64(out, (const uint8_t *)png->bytes, png->length);
    buffer_add(out, "\"/>\n");
}

static void open_square(const struct board_view *view, int index, struct buffer *out) {
    buffer_format(out, "<g transform=\"translate(%d %d)\">",
                  index % view->grid.columns * FIGURE_SIZE,
                  index / view->grid.columns * FIGURE_SIZE);
}

static void draw_reading(const struct board_reading *reading, const struct variant *variant,
                         struct buffer *out) {
    struct svg_pen pen = {out, "#000", "#fff"};
    for (int index = 0; index < view_squares(&reading->view); index++) {
        const struct content content = square_content(&reading->squares[index]);
        const square_id square = view_square(&reading->view, index);
        const char *shade = (square_file(square) + square_rank(square)) % 2 ? "#fff" : "#d1d1d1";
        open_square(&reading->view, index, out);
        buffer_format(out, "<rect width=\"100\" height=\"100\" fill=\"%s\"/>",
                      content.cell == CELL_WALL ? "#404040" : shade);
        const bool has_piece = char_is_letter(content.cell);
        if (has_piece) {
            figure_draw(variant && variant_piece(variant, content.cell)
                            ? figure_for(variant, content.cell)
                            : figure_orthodox(content.cell),
                        char_is_lower(content.cell), shape_write_svg, &pen);
        }
        if (content.role != NUMBER_NONE) {
            char label[8];
            snprintf(label, sizeof label, "%d", content.number);
            if (has_piece) {
                buffer_format(out,
                              "<rect x=\"64\" y=\"2\" width=\"34\" height=\"34\" rx=\"%d\" "
                              "fill=\"#fff\" stroke=\"#000\"/>",
                              content.role == NUMBER_TARGET ? 0 : 17);
            }
            figure_draw_label(label, has_piece ? (struct point){81, 19} : (struct point){50, 50},
                              has_piece ? 20 : 46, INK_DARK, shape_write_svg, &pen);
        }
        buffer_add(out, "</g>\n");
    }
}

// Draws a board's picture or, with none, its reading; and its coordinates, frame and doubts.
static void add_panel(const struct board_reading *reading, const struct variant *variant,
                      const struct buffer *png, struct buffer *out) {
    const struct board_grid *grid = &reading->view.grid;
    const int width = grid->columns * FIGURE_SIZE;
    const int height = grid->rows * FIGURE_SIZE;
    buffer_format(out, "<svg width=\"%d\" viewBox=\"-%d -4 %d %d\">\n",
                  (width + 2 * MARGIN) * PICTURE_SQUARE / FIGURE_SIZE, MARGIN, width + 2 * MARGIN,
                  height + MARGIN);
    if (png) {
        draw_picture(grid, png, out);
    } else {
        draw_reading(reading, variant, out);
    }
    buffer_format(out, "<rect width=\"%d\" height=\"%d\" fill=\"none\" stroke=\"#000\"/>\n", width,
                  height);
    for (int file = 0; file < grid->columns; file++) {
        buffer_format(out, "<text x=\"%d\" y=\"%d\">%c</text>", file * FIGURE_SIZE + 50,
                      height + 25, 'a' + file);
    }
    for (int row = 0; row < grid->rows; row++) {
        buffer_format(out, "<text x=\"-18\" y=\"%d\">%d</text>", row * FIGURE_SIZE + 58,
                      grid->rows - row);
    }
    for (int index = 0; index < view_squares(&reading->view); index++) {
        if (square_is_unsure(&reading->squares[index])) {
            open_square(&reading->view, index, out);
            buffer_add(out, "<rect class=\"doubt\" width=\"100\" height=\"100\" fill=\"none\" "
                            "stroke=\"#d00\" stroke-width=\"7\"/></g>");
        }
    }
    buffer_add(out, "</svg>\n");
}

void review_sheet_add_board(struct review_sheet *sheet, const char *file, const char *id,
                            const struct buffer *png, const struct board_reading *reading,
                            const struct variant *variant) {
    if (!sheet->output) {
        return;
    }
    struct buffer *out = &sheet->text;
    buffer_add(out, "<section>\n<h2>");
    escape_add_xml(out, id);
    buffer_add(out, " <small>");
    escape_add_xml(out, file);
    buffer_add(out, "</small></h2>\n");
    add_panel(reading, variant, png, out);
    add_panel(reading, variant, NULL, out);
    buffer_add(out, "</section>\n");
    flush(sheet);
}

void review_sheet_add_remark(struct review_sheet *sheet, const struct diagnostic *diagnostic) {
    if (!sheet->output) {
        return;
    }
    buffer_format(&sheet->text, "<p class=\"%s\">", severity_name(diagnostic->severity));
    if (diagnostic->file) {
        escape_add_xml(&sheet->text, diagnostic->file);
        buffer_add(&sheet->text, ": ");
    }
    escape_add_xml(&sheet->text, diagnostic->message);
    buffer_add(&sheet->text, "</p>\n");
}

bool review_sheet_finish(struct review_sheet *sheet, struct error *error) {
    bool done = true;
    if (sheet->output) {
        buffer_add(&sheet->text, "</html>\n");
        flush(sheet);
        if (sheet->out_of_memory) {
            done = error_no_memory(error);
        } else {
            done = atomic_file_commit(sheet->output, error);
            sheet->output = NULL;
        }
    }
    review_sheet_abandon(sheet);
    return done;
}

void review_sheet_abandon(struct review_sheet *sheet) {
    atomic_file_abandon(sheet->output);
    buffer_free(&sheet->text);
    *sheet = (struct review_sheet){0};
}
