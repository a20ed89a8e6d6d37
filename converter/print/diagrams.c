// Lays out diagrams in a picture. They are measured in points and then scaled, so that every size
// has the same proportions.
#include "converter/print/diagrams.h"

#include "converter/print/boards.h"

enum { CELL_WIDTH = 240, MARGIN = 16, LINE_HEIGHT = 18, HEADING_HEIGHT = 26, MOST_IN_ONE_ROW = 3 };
enum { BOARD_SIZE = CELL_WIDTH - 2 * MARGIN, SMALLEST_NAME = 6 };

static const struct text_style STYLE_NAME = {FACE_BOLD, 10, RGB_TEXT, ALIGN_START};
static const struct text_style STYLE_TAG = {FACE_PLAIN, 8.5, RGB_QUIET, ALIGN_END};

struct diagram_sheet {
    const struct booklet *booklet;
    struct canvas *canvas;
    double scale; // Pixels a point.
    size_t columns;
    double caption_height; // 0 if no diagram has a caption.
    double cell_height;
    double top; // Of the first row.
    struct buffer name;
    struct buffer tag;
};

// Edges that fall between pixels would be blurred.
static double on_pixel(const struct diagram_sheet *sheet, double length) {
    return floor(length * sheet->scale) / sheet->scale;
}

static double square_of(const struct diagram_sheet *sheet, const struct board *board) {
    return on_pixel(sheet, BOARD_SIZE / fmax(board->files, board->ranks));
}

// Sets the caption's two ends. An id and a level only serve to tell several diagrams apart.
static void set_caption(struct diagram_sheet *sheet, const struct puzzle *puzzle) {
    const bool alone = sheet->booklet->count == 1;
    const char *title = alone && sheet->booklet->title ? sheet->booklet->title
                                                       : fields_value(&puzzle->fields, FIELD_TITLE);
    const char *level = alone ? NULL : fields_value(&puzzle->fields, FIELD_LEVEL);
    const char *side = position_side_to_move(&puzzle->position);
    buffer_clear(&sheet->name);
    buffer_clear(&sheet->tag);
    buffer_format(&sheet->name, "%s%s%s", alone ? "" : puzzle->id, !alone && title ? ". " : "",
                  title ? title : "");
    if (side) {
        buffer_format(&sheet->tag, "%s to move%s", side, level ? " · " : "");
    }
    if (level) {
        buffer_format(&sheet->tag, "%s%s", char_is_digit(*level) ? "level " : "", level);
    }
}

static void measure(struct diagram_sheet *sheet) {
    const size_t count = sheet->booklet->count;
    double tallest = 0;
    for (size_t i = 0; i < count; i++) {
        const struct puzzle *puzzle = &sheet->booklet->entries[i].puzzle;
        const struct board *board = &puzzle->position.board;
        tallest = fmax(tallest, BOARD_SIZE * board->ranks / fmax(board->files, board->ranks));
        set_caption(sheet, puzzle);
        if (sheet->name.length + sheet->tag.length > 0) {
            sheet->caption_height = LINE_HEIGHT - 4;
        }
    }
    sheet->columns = count <= MOST_IN_ONE_ROW ? count : (size_t)ceil(sqrt((double)count));
    sheet->cell_height = sheet->caption_height + tallest + 2 * MARGIN;
    sheet->top = count > 1 && sheet->booklet->title ? HEADING_HEIGHT : 0;
}

static void draw_diagram(struct diagram_sheet *sheet, size_t index) {
    const struct puzzle *puzzle = &sheet->booklet->entries[index].puzzle;
    const size_t row = index / sheet->columns;
    const double left = (double)(index % sheet->columns) * CELL_WIDTH;
    const double top =
        sheet->top + (double)row * sheet->cell_height + MARGIN + sheet->caption_height;
    const double square = square_of(sheet, &puzzle->position.board);
    const double width = square * puzzle->position.board.files;
    print_board(
        sheet->canvas, &puzzle->position,
        (struct point){on_pixel(sheet, left + (CELL_WIDTH - width) / 2), on_pixel(sheet, top)},
        square);
    set_caption(sheet, puzzle);
    struct box line = {left + MARGIN, top - LINE_HEIGHT - 3, BOARD_SIZE, LINE_HEIGHT};
    const char *tag = buffer_string(&sheet->tag);
    canvas_label(
        sheet->canvas, STYLE_TAG, tag,
        (struct box){line.x + BOARD_SIZE / 3.0, line.y, BOARD_SIZE * 2 / 3.0, line.height});
    if (*tag) {
        line.width -=
            6 + fmin(canvas_label_width(sheet->canvas, STYLE_TAG, tag), BOARD_SIZE * 2 / 3.0);
    }
    const char *name = buffer_string(&sheet->name);
    struct text_style style = STYLE_NAME;
    while (style.size > SMALLEST_NAME &&
           canvas_label_width(sheet->canvas, style, name) > line.width) {
        style.size -= 0.5;
    }
    canvas_label(sheet->canvas, style, name, line);
}

bool diagrams_write(const struct booklet *booklet, int size, struct atomic_file *output,
                    uint32_t *unprintable, struct error *error) {
    enum { MOST_PIXELS = 100000000 };
    struct diagram_sheet sheet = {.booklet = booklet, .scale = (double)size / CELL_WIDTH};
    measure(&sheet);
    const double width = (double)sheet.columns * CELL_WIDTH;
    const double height =
        sheet.top + ceil((double)booklet->count / (double)sheet.columns) * sheet.cell_height;
    bool fine = width * height * sheet.scale * sheet.scale <= MOST_PIXELS ||
                error_set(error,
                          "%zu diagrams in one picture are past the limit of %d megapixels; pick "
                          "one with --id, lower --size, or put {id} in the name for a file each",
                          booklet->count, MOST_PIXELS / 1000000);
    sheet.canvas = fine ? canvas_new(width, height, booklet->monochrome) : NULL;
    if (sheet.canvas) {
        canvas_start(sheet.canvas,
                     &(struct canvas_document){.medium = MEDIUM_PNG, .scale = sheet.scale}, output);
        canvas_turn_page(sheet.canvas, true);
        if (sheet.top > 0) {
            canvas_label(
                sheet.canvas, (struct text_style){FACE_DISPLAY, 16, RGB_ACCENT, ALIGN_CENTRE},
                booklet->title, (struct box){MARGIN, 6, width - 2 * MARGIN, HEADING_HEIGHT});
        }
        for (size_t i = 0; i < booklet->count; i++) {
            draw_diagram(&sheet, i);
        }
        fine = canvas_finish(sheet.canvas, unprintable, error);
    }
    fine = fine &&
           ((sheet.canvas && !sheet.name.failed && !sheet.tag.failed) || error_no_memory(error));
    buffer_free(&sheet.name);
    buffer_free(&sheet.tag);
    return fine;
}
