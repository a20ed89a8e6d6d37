// Mixes greys into a picture.
#include "converter/scan/image/paint.h"

#include "formats/drawing/raster.h"

void paint_pixel(struct bitmap *canvas, int x, int y, float grey, float cover) {
    if (x >= 0 && y >= 0 && x < canvas->width && y < canvas->height) {
        uint8_t *pixel = &bitmap_row(canvas, y)[x];
        *pixel = (uint8_t)((float)*pixel + lesser(greater(cover, 0), 1) * (grey - (float)*pixel));
    }
}

static void cover_pixel(void *context, int x, int y, enum ink ink, float cover) {
    const struct bitmap_pen *pen = context;
    paint_pixel(pen->canvas, pen->left + x, pen->top + y, ink == INK_DARK ? 0 : 255, cover);
}

void paint_shape(void *context, const struct shape *shape) {
    const struct bitmap_pen *pen = context;
    raster_shape(shape, pen->side, cover_pixel, context);
}
