// Decodes picture files into greys, and encodes greys. Only decode.c uses ImageMagick.
#pragma once

#include "converter/scan/image/bitmap.h"
#include "formats/system/line_reader.h"

enum { IMAGE_MAX_PIXELS = 100000000 };

#define IMAGE_FORMAT_NAMES "PNG, JPEG, WebP, HEIC, TIFF, GIF or BMP"

// A picture file, whose headers have been read.
struct image_file {
    const char *format; // As ImageMagick names it.
    struct buffer bytes;
    size_t page_count; // More than 1 only in a TIFF.
};

// Whether the input starts as a picture in one of the formats does.
bool image_detect(struct line_reader *source);

// Reads the file, and refuses it if a page is past the limit. Call image_close whatever it returns.
bool image_open(struct image_file *file, struct line_reader *source, struct error *error);

// Decodes a page, counted from 1, as a viewer would show it: upright, and on white where it is
// transparent.
bool image_read_page(const struct image_file *file, size_t page, struct bitmap *picture,
                     struct error *error);

// Frees the file's bytes.
void image_close(struct image_file *file);

// Opens a file, decodes its first page and closes it.
bool image_read(struct line_reader *source, struct bitmap *picture, struct error *error);

// Decodes the PPM file that pdftoppm has written.
bool image_read_ppm(const struct buffer *bytes, struct bitmap *picture, struct error *error);

// Appends the picture as a PNG file. False only without memory.
bool image_write_png(const struct bitmap *picture, struct buffer *out);

// The same for several pictures, as the pages of a TIFF file.
bool image_write_tiff(const struct bitmap *pictures, size_t count, struct buffer *out);
