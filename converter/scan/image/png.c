// PNG, through libpng, which reports faults by a long jump.
#include "converter/scan/image/decode.h"

#include <png.h>

static void on_error(png_structp png, png_const_charp message) {
    struct image_decoding *decoding = png_get_error_ptr(png);
    if (strstr(message, "of memory")) {
        error_no_memory(decoding->error);
    } else {
        image_damaged(decoding, message);
    }
    png_longjmp(png, 1);
}

// Warnings are about colour profiles and the like, never about the pixels.
static void on_warning(png_structp png, png_const_charp message) {
    (void)png;
    (void)message;
}

static void on_read(png_structp png, png_bytep bytes, size_t size) {
    struct image_decoding *decoding = png_get_io_ptr(png);
    if (line_reader_read_at(decoding->source, decoding->offset, bytes, size) != size) {
        image_cut_short(decoding);
        png_longjmp(png, 1);
    }
    decoding->offset += size;
}

// Turns pairs of grey and alpha into grey on white paper, in place.
static void flatten(struct bitmap *picture) {
    picture->width /= 2;
    const size_t count = (size_t)picture->width * (size_t)picture->height;
    uint8_t *pixels = picture->pixels;
    for (size_t i = 0; i < count; i++) {
        pixels[i] = (uint8_t)(255 - (255 - pixels[2 * i]) * pixels[2 * i + 1] / 255);
    }
}

static bool decode(struct image_decoding *decoding, png_structp png, png_infop info) {
    png_set_read_fn(png, decoding, on_read);
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX); // Ours has the better message.
    png_read_info(png, info);
    const uint32_t width = png_get_image_width(png, info);
    const uint32_t height = png_get_image_height(png, info);
    if (!image_size_fits(decoding, width, height)) {
        return false;
    }
    png_set_expand(png);
    png_set_strip_16(png);
    if (png_get_color_type(png, info) & PNG_COLOR_MASK_COLOR) {
        png_set_rgb_to_gray(png, PNG_ERROR_ACTION_NONE, 0.299, 0.587); // As JPEG weighs them.
    }
    const int passes = png_set_interlace_handling(png);
    png_read_update_info(png, info);
    const int channels = png_get_channels(png, info);
    if (!bitmap_make(decoding->picture, (int)width * channels, (int)height)) {
        return error_no_memory(decoding->error);
    }
    for (int pass = 0; pass < passes; pass++) {
        for (int y = 0; y < (int)height; y++) {
            png_read_row(png, bitmap_row(decoding->picture, y), NULL);
        }
    }
    png_read_end(png, info);
    if (channels == 2) {
        flatten(decoding->picture);
    }
    png_bytep exif = NULL;
    png_uint_32 size = 0;
    if (png_get_eXIf_1(png, info, &size, &exif)) {
        image_take_exif(decoding, exif, size);
    }
    return true;
}

static bool decode_or_jump(struct image_decoding *decoding, png_structp png, png_infop info) {
    if (setjmp(png_jmpbuf(png))) {
        return false;
    }
    return decode(decoding, png, info);
}

bool image_decode_png(struct image_decoding *decoding) {
    png_structp png = png_create_read_struct(PNG_LIBPNG_VER_STRING, decoding, on_error, on_warning);
    png_infop info = png ? png_create_info_struct(png) : NULL;
    const bool done = info ? decode_or_jump(decoding, png, info) : error_no_memory(decoding->error);
    png_destroy_read_struct(&png, &info, NULL);
    return done;
}

bool image_write_png(const struct bitmap *picture, struct buffer *out) {
    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = (png_uint_32)picture->width,
                       .height = (png_uint_32)picture->height,
                       .format = PNG_FORMAT_GRAY};
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
    char *room = buffer_room(out, size);
    if (!room || !png_image_write_to_memory(&image, room, &size, 0, picture->pixels, 0, NULL)) {
        return false;
    }
    out->length += size;
    return true;
}
