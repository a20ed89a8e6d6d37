// Tells an image's format from its first bytes, and holds what the decoders share.
#include "converter/scan/image/decode.h"

#include <inttypes.h>

enum { EXIF_ORIENTATION = 0x0112, EXIF_ENTRY_SIZE = 12 };

static const struct image_format {
    size_t offset;
    const char *magic;
    bool (*decode)(struct image_decoding *decoding);
    const char *refusal; // For the formats that people will try and that we do not read.
} IMAGE_FORMATS[] = {
    {0, "\x89PNG", image_decode_png, NULL},
    {0, "\xFF\xD8\xFF", image_decode_jpeg, NULL},
    {0, "%PDF", NULL,
     "this is a PDF file, not a picture; turn its pages into pictures with "
     "'pdftoppm -r 150 -png FILE page'"},
    {4, "ftyp", NULL, "this is a HEIC or AVIF picture; save it as PNG or JPEG"},
    {8, "WEBP", NULL, "this is a WebP picture; save it as PNG or JPEG"},
    {0, "GIF8", NULL, "this is a GIF picture; save it as PNG or JPEG"},
    {0, "II*", NULL, "this is a TIFF picture; save it as PNG or JPEG"},
};

bool image_read(struct line_reader *source, struct bitmap *picture, struct error *error) {
    *picture = (struct bitmap){0};
    char start[16] = {0};
    if (line_reader_read_at(source, 0, start, sizeof start) == 0) {
        return error_set(error, "the file is empty; give a PNG or JPEG picture");
    }
    for (size_t i = 0; i < LENGTH(IMAGE_FORMATS); i++) {
        const struct image_format *format = &IMAGE_FORMATS[i];
        if (memcmp(start + format->offset, format->magic, strlen(format->magic)) != 0) {
            continue;
        }
        if (!format->decode) {
            return error_set(error, "%s", format->refusal);
        }
        struct image_decoding decoding = {.source = source, .picture = picture, .error = error};
        if (format->decode(&decoding) &&
            (bitmap_orient(picture, decoding.orientation) || error_no_memory(error))) {
            return true;
        }
        bitmap_free(picture);
        return false;
    }
    return error_set(error, "this is not a PNG or JPEG picture; save it as one, or give "
                            "typed puzzles to 'rexsolus convert'");
}

bool image_size_fits(struct image_decoding *decoding, uint32_t width, uint32_t height) {
    if ((uint64_t)width * height <= IMAGE_MAX_PIXELS) {
        return true;
    }
    return error_set(decoding->error,
                     "the picture has %" PRIu32 " by %" PRIu32
                     " pixels, past the limit of %d megapixels; scale it down",
                     width, height, IMAGE_MAX_PIXELS / 1000000);
}

void image_cut_short(struct image_decoding *decoding) {
    error_set(decoding->error, "the picture is truncated; copy or save it again");
}

void image_damaged(struct image_decoding *decoding, const char *reason) {
    error_set(decoding->error, "the picture cannot be decoded (%s); copy or save it again", reason);
}

static uint32_t exif_number(const uint8_t *bytes, size_t size, bool big_endian) {
    uint32_t number = 0;
    for (size_t i = 0; i < size; i++) {
        number = number << 8 | bytes[big_endian ? i : size - 1 - i];
    }
    return number;
}

void image_take_exif(struct image_decoding *decoding, const uint8_t *bytes, size_t size) {
    if (size < 8) {
        return;
    }
    const bool big_endian = bytes[0] == 'M';
    size_t at = exif_number(bytes + 4, 4, big_endian);
    if (at > size - 2) {
        return;
    }
    uint32_t entries = exif_number(bytes + at, 2, big_endian);
    for (at += 2; entries > 0 && size - at >= EXIF_ENTRY_SIZE; entries--, at += EXIF_ENTRY_SIZE) {
        if (exif_number(bytes + at, 2, big_endian) == EXIF_ORIENTATION) {
            decoding->orientation = (int)exif_number(bytes + at + 8, 2, big_endian);
        }
    }
}
