// Straightens the strips beside a board, makes their text dark on white, and has Tesseract read it.
#include "converter/scan/captions/ocr.h"

#include "converter/scan/image/decode.h"
#include "formats/system/platform.h"
#include "formats/system/program.h"

#include <errno.h>
#include <stdlib.h>

enum { INK_CONTRAST = 48, LEAST_TEXT_HEIGHT = 12, BORDER = 12, OCR_SECONDS = 120 };

// In widths of the board.
static const float SIDE_REACH = 0.35F;
static const float FRAME = 0.012F;

// A strip's place, in squares of the board's grid.
struct strip_plan {
    const struct board_grid *grid;
    struct text_box area;
    float scale; // The strip's pixels to a square.
    float room;  // From the board to the next on that side.
};

// How many squares lie between a point of the grid and another grid, in one direction.
static float room_from(const struct board_grids *grids, const struct board_grid *grid,
                       struct image_point from, struct image_point way) {
    enum { STEPS = 50 };
    for (int step = 1; step <= STEPS; step++) {
        const float distance = (float)(grid->columns * step) / STEPS;
        const struct image_point point = homography_apply(
            &grid->homography, from.x + way.x * distance, from.y + way.y * distance);
        for (size_t i = 0; i < grids->count; i++) {
            if (&grids->items[i] != grid && boards_covers(&grids->items[i], point)) {
                return distance;
            }
        }
    }
    return 2 * (float)grid->columns;
}

static struct strip_plan plan_strip(const struct board_grids *grids, const struct board_grid *grid,
                                    enum caption_side side) {
    const float width = (float)grid->columns;
    const float height = (float)grid->rows;
    const float way = side == CAPTION_ABOVE ? -1 : 1;
    const float edge = side == CAPTION_ABOVE ? 0 : height;
    const float room =
        room_from(grids, grid, (struct image_point){width / 2, edge}, (struct image_point){0, way});
    const float left =
        room_from(grids, grid, (struct image_point){0, height / 2}, (struct image_point){-1, 0});
    const float right =
        room_from(grids, grid, (struct image_point){width, height / 2}, (struct image_point){1, 0});
    const float near = edge + way * FRAME * width;
    const float far = edge + way * lesser(CAPTION_REACH * width, room - 3 * FRAME * width);
    // Tesseract wants letters of 20 pixels or more, even if they are only enlarged.
    const float pixels = lesser(greater(2 * boards_pitch(grid) * width, 500), 1200);
    return (struct strip_plan){grid,
                               {-lesser(SIDE_REACH * width, left / 2), lesser(near, far),
                                width + lesser(SIDE_REACH * width, right / 2), greater(near, far)},
                               pixels / width,
                               room};
}

// Fills a row with how far each pixel is from the row's usual grey, so that light text on a dark
// band comes out as dark text does, and rules and edges that run along the board vanish. Returns
// whether the row has any ink.
static bool cut_row(const struct strip_plan *plan, const struct pyramid *pyramid, int level, int y,
                    struct bitmap *strip) {
    uint8_t *row = bitmap_row(strip, y);
    const float shrink = 1 / (float)(1 << level);
    int counts[256] = {0};
    int first = strip->width;
    int last = -1;
    int over_board = 0;
    for (int x = 0; x < strip->width; x++) {
        const float column = plan->area.left + ((float)x + 0.5F) / plan->scale;
        const struct image_point point = homography_apply(
            &plan->grid->homography, column, plan->area.top + ((float)y + 0.5F) / plan->scale);
        if (bitmap_holds(&pyramid->levels[0], point)) {
            row[x] = (uint8_t)bitmap_sample(
                &pyramid->levels[level], (struct image_point){point.x * shrink, point.y * shrink});
            first = x < first ? x : first;
            last = x;
            const bool over = column >= 0 && column <= (float)plan->grid->columns;
            counts[row[x]] += over;
            over_board += over;
        }
    }
    int median = 0;
    for (int seen = counts[0]; 2 * seen < over_board; seen += counts[median]) {
        median++;
    }
    // What reaches in from the ends is the table that a card lies on.
    while (first <= last && abs(row[first] - median) > INK_CONTRAST / 2) {
        first++;
    }
    while (first <= last && abs(row[last] - median) > INK_CONTRAST / 2) {
        last--;
    }
    int strongest = 0;
    for (int x = 0; x < strip->width; x++) {
        const int ink = x >= first && x <= last && over_board > 0 ? abs(row[x] - median) : 0;
        row[x] = (uint8_t)(255 - ink);
        strongest = ink > strongest ? ink : strongest;
    }
    return strongest > INK_CONTRAST;
}

// Whether the ink of these rows is one narrow mark for each file, as coordinates are. Tesseract
// would spend time on them, and might take one for a number.
static bool shows_coordinates(const struct strip_plan *plan, const struct bitmap *strip, int top,
                              int bottom) {
    int marks = 0;
    int last = -1;
    for (int x = 0; x < strip->width; x++) {
        int y = top;
        while (y < bottom && bitmap_row(strip, y)[x] >= UINT8_MAX - INK_CONTRAST) {
            y++;
        }
        const float column = plan->area.left + ((float)x + 0.5F) / plan->scale;
        if (y == bottom || column < 0.1F || column > (float)plan->grid->columns - 0.1F) {
            continue;
        }
        if (fabsf(column - floorf(column) - 0.5F) > 0.3F) {
            return false;
        }
        marks += (int)column != last;
        last = (int)column;
    }
    return marks >= plan->grid->columns - 1;
}

bool ocr_add(struct ocr_queue *queue, const struct pyramid *pyramid,
             const struct board_grids *grids, size_t grid, size_t board, enum caption_side side) {
    const struct strip_plan plan = plan_strip(grids, &grids->items[grid], side);
    int level = 0;
    while (level + 1 < pyramid->count &&
           boards_pitch(plan.grid) > plan.scale * (float)(2 << level)) {
        level++;
    }
    struct bitmap strip;
    if (!bitmap_make(&strip, (int)((plan.area.right - plan.area.left) * plan.scale),
                     1 + (int)(box_height(plan.area) * plan.scale))) {
        return false;
    }
    // Only the rows from the first line of text to the last are kept.
    int top = strip.height;
    int bottom = 0;
    for (int y = 0, start = 0; y <= strip.height; y++) {
        if (y < strip.height && cut_row(&plan, pyramid, level, y, &strip)) {
            continue;
        }
        if (y - start >= LEAST_TEXT_HEIGHT && !shows_coordinates(&plan, &strip, start, y)) {
            top = top < start ? top : start;
            bottom = y;
        }
        start = y + 1;
    }
    struct bitmap *picture = &queue->pictures[queue->count];
    const bool made = top < bottom && bitmap_make(picture, strip.width, bottom - top + 2 * BORDER);
    if (made) {
        memset(picture->pixels, UINT8_MAX, (size_t)picture->width * (size_t)picture->height);
        memcpy(bitmap_row(picture, BORDER), bitmap_row(&strip, top),
               (size_t)strip.width * (size_t)(bottom - top));
        const float x = -plan.area.left * plan.scale;
        const float y = -plan.area.top * plan.scale + (float)(BORDER - top);
        const float width = (float)plan.grid->columns * plan.scale;
        const float height = (float)plan.grid->rows * plan.scale;
        const float next =
            y + (side == CAPTION_ABOVE ? -1.0F : 1.0F) * (height + plan.room * plan.scale);
        queue->strips[queue->count++] = (struct ocr_strip){
            board, side, {{x, y, x + width, y + height}, {x, next, x + width, next + height}}};
    }
    bitmap_free(&strip);
    return made || top >= bottom;
}

static enum program_end run_tesseract(const struct ocr_queue *queue,
                                      struct program_output *output) {
    // Mode 6 takes a page for one block of lines, and so keeps a number that stands alone.
    static const char *const ARGUMENTS[] = {"tesseract",
                                            "stdin",
                                            "stdout",
                                            "--psm",
                                            "6",
                                            "--dpi",
                                            "300",
                                            "-c",
                                            "tessedit_create_tsv=1",
                                            "-c",
                                            "tessedit_do_invert=0",
                                            NULL};
    struct buffer tiff = {0};
    enum program_end end = PROGRAM_NOT_RUN;
    // Its threads cost more than they save.
    if (platform_set_environment("OMP_THREAD_LIMIT", "1") &&
        image_write_tiff(queue->pictures, queue->count, &tiff)) {
        end = program_filter(ARGUMENTS, &tiff, OCR_SECONDS, output);
    }
    buffer_free(&tiff);
    return end;
}

bool ocr_read(const struct ocr_queue *queue, const struct label_reader *reader,
              struct side_caption captions[OCR_QUEUE_LENGTH], struct error *error) {
    struct program_output output = {0};
    const enum program_end end = run_tesseract(queue, &output);
    if (end == PROGRAM_MISSING) {
        error_set(error, "captions in pictures are not read, since tesseract is not on the PATH; "
                         "install the package tesseract-ocr, or give --no-captions");
    } else if (end != PROGRAM_SUCCEEDED) {
        error_set(error,
                  "captions in pictures are not read, since tesseract failed (%s); install it "
                  "again with its English data, or give --no-captions",
                  end == PROGRAM_FAILED     ? output.complaint
                  : end == PROGRAM_TOO_SLOW ? "it took too long"
                                            : strerror(errno));
    }
    struct arena arena = {0};
    for (size_t i = 0; end == PROGRAM_SUCCEEDED && i < queue->count; i++) {
        const struct ocr_strip *strip = &queue->strips[i];
        const struct phrases words = words_from_tsv(buffer_string(&output.out), i + 1, &arena);
        captions[i] = placement_read_side(reader, words_join(words, false, &arena), strip->boards,
                                          LENGTH(strip->boards), 0, strip->side);
    }
    reader->arena->failed |= arena.failed;
    arena_free(&arena);
    buffer_free(&output.out);
    return end == PROGRAM_SUCCEEDED;
}

void ocr_clear(struct ocr_queue *queue) {
    while (queue->count > 0) {
        bitmap_free(&queue->pictures[--queue->count]);
    }
}
