// Decodes PNG and JPEG files into grey pictures, and writes a picture as PNG. decode.c tells
// the format, and png.c and jpeg.c do the work.
#pragma once

#include "converter/scan/image/bitmap.h"
#include "formats/system/line_reader.h"

enum { IMAGE_MAX_PIXELS = 100000000 };

// Decodes the image as a viewer would show it: upright, and on white where it is transparent.
bool image_read(struct line_reader *source, struct bitmap *picture, struct error *error);

// Appends the picture as a PNG file. False only without memory.
bool image_write_png(const struct bitmap *picture, struct buffer *out);

// The rest is for the decoders.

struct image_decoding {
    struct line_reader *source;
    uint64_t offset;
    struct bitmap *picture;
    int orientation;
    struct error *error;
};

// Decodes a PNG file into `picture`, or sets the error.
bool image_decode_png(struct image_decoding *decoding);

// The same for a JPEG file.
bool image_decode_jpeg(struct image_decoding *decoding);

// False, with the error set, if the size is past the limit.
bool image_size_fits(struct image_decoding *decoding, uint32_t width, uint32_t height);

// Sets the error for a file that ends too soon.
void image_cut_short(struct image_decoding *decoding);

// Sets the error for a damaged file, with the library's reason.
void image_damaged(struct image_decoding *decoding, const char *reason);

// Takes the orientation, if there is one, from EXIF data that starts at its TIFF header.
void image_take_exif(struct image_decoding *decoding, const uint8_t *bytes, size_t size);
