// PNG and JPEG files, to and from grey pictures.
#pragma once

#include "converter/scan/picture.h"
#include "formats/source.h"

enum { IMAGE_MAX_PIXELS = 100000000 };

// Decodes the image as a viewer would show it: upright, and on white where it is transparent.
bool image_read(struct source *source, struct picture *picture, struct problem *problem);

// Appends the picture as a PNG file. False only without memory.
bool image_write_png(const struct picture *picture, struct text *out);

// The rest is for the decoders.

struct decoding {
    struct source *source;
    uint64_t offset;
    struct picture *picture;
    int orientation;
    struct problem *problem;
};

bool image_decode_png(struct decoding *decoding);
bool image_decode_jpeg(struct decoding *decoding);

// Refuses a size past the limit.
bool image_size_fits(struct decoding *decoding, uint32_t width, uint32_t height);

// Sets the problem for a file that ends too soon, or for what a library says of it.
void image_cut_short(struct decoding *decoding);
void image_damaged(struct decoding *decoding, const char *reason);

// Takes the orientation, if there is one, from EXIF data that starts at its TIFF header.
void image_take_exif(struct decoding *decoding, const uint8_t *bytes, size_t size);
