// Pictures, through ImageMagick 6 or 7. The format is told here and forced on the library, which
// would otherwise take some files for scripts, or for documents that it runs other programs on.
#include "converter/scan/image/decode.h"

#include "converter/scan/image/magick.h"

#include <stdlib.h>

// A TIFF at the limit of pixels, with four channels of 16 bits, is smaller.
enum { MAX_FILE_BYTES = 1 << 30 };

static const struct {
    size_t offset;
    const char *magic;
    const char *format;
} SIGNATURES[] = {
    {0, "\x89PNG", "PNG"},   {0, "\xFF\xD8\xFF", "JPEG"},
    {8, "WEBP", "WEBP"},     {4, "ftyphe", "HEIC"},
    {4, "ftypmif1", "HEIC"}, {4, "ftypmsf1", "HEIC"},
    {4, "ftypavif", "HEIC"}, {0, "II*", "TIFF"},
    {0, "II+", "TIFF"},      {0, "GIF8", "GIF"},
    {0, "BM", "BMP"},        {0, "MM", "TIFF"},
};

static const char *format_of(struct line_reader *source) {
    char start[16] = {0};
    line_reader_read_at(source, 0, start, sizeof start);
    for (size_t i = 0; i < LENGTH(SIGNATURES); i++) {
        const char *magic = SIGNATURES[i].magic;
        // Text may start with two given letters, but has no zero so soon.
        if (memcmp(start + SIGNATURES[i].offset, magic, strlen(magic)) == 0 &&
            (strlen(magic) > 2 || memchr(start, 0, sizeof start))) {
            return SIGNATURES[i].format;
        }
    }
    return NULL;
}

bool image_detect(struct line_reader *source) {
    return format_of(source) != NULL;
}

// `pages` is "" or picks some, as in "[0]".
static MagickWand *new_wand(const char *format, const char *pages) {
    static bool started;
    if (!started) {
        started = true;
        MagickWandGenesis();
        MagickSetResourceLimit(ThreadResource, 1); // Its idle threads spin.
        atexit(MagickWandTerminus);
    }
    MagickWand *wand = NewMagickWand();
    char name[64];
    snprintf(name, sizeof name, "%s:picture%s", format, pages);
    MagickSetFilename(wand, name);
    return wand;
}

// For damaged data the decoders may only warn, and make up pixels. Those would be read as squares.
static bool warns_of_damage(ExceptionType type, const char *message) {
    static const char *const HARMLESS[] = {"extraneous bytes", "JFIF revision", "Adobe color",
                                           "SOS parameters", "filesize do not match"};
    for (size_t i = 0; i < LENGTH(HARMLESS); i++) {
        if (strstr(message, HARMLESS[i])) {
            return false;
        }
    }
    return type == CorruptImageWarning;
}

// The library's messages go on with a file's name and a place in its code.
static int reason_length(const char *message) {
    const int length = (int)strcspn(message, "`@");
    return length - (length > 0 && message[length - 1] == ' ');
}

static bool damaged(const char *message, struct error *error) {
    message = *message ? message : "its decoder gives no reason";
    return error_set(error, "the picture is truncated or damaged (%.*s); copy or save it again",
                     reason_length(message), message);
}

// Whether the call that returned `done` gave a sound picture. If not, sets the error.
static bool succeeded(MagickWand *wand, MagickBooleanType done, const char *format,
                      struct error *error) {
#if MagickLibVersion < 0x700
    // Version 6 leaves a decoder's complaints with the picture, and calls the reading a success.
    void *complaints =
        MagickGetNumberImages(wand) > 0 ? GetImageFromMagickWand(wand)->exception.exceptions : NULL;
    for (size_t i = 0; complaints && i < GetNumberOfElementsInLinkedList(complaints); i++) {
        const ExceptionInfo *complaint = GetValueFromLinkedList(complaints, i);
        if (complaint->reason && (complaint->severity >= ErrorException ||
                                  warns_of_damage(complaint->severity, complaint->reason))) {
            return damaged(complaint->reason, error);
        }
    }
#endif
    ExceptionType type = UndefinedException;
    char *message = MagickGetException(wand, &type);
    const bool sound = done && MagickGetNumberImages(wand) > 0 && type < ErrorException &&
                       !warns_of_damage(type, message);
    const int reason = reason_length(message);
    if (sound) {
        // Other warnings are about colour profiles and the like.
    } else if (type == MissingDelegateError || type == PolicyError || type == ModuleError) {
        error_set(error,
                  "this ImageMagick does not read %s (%.*s); save the picture as PNG or JPEG",
                  format, reason, message);
    } else if (type == ResourceLimitError || type == CacheError || strstr(message, "exceeds")) {
        error_set(error,
                  "the picture is past the limit of %d megapixels, or one of ImageMagick's (%.*s); "
                  "scale it down",
                  IMAGE_MAX_PIXELS / 1000000, reason, message);
    } else {
        damaged(message, error);
    }
    MagickRelinquishMemory(message);
    return sound;
}

static bool size_fits(size_t width, size_t height, struct error *error) {
    if ((uint64_t)width * height > IMAGE_MAX_PIXELS) {
        return error_set(
            error,
            "the picture has %zu by %zu pixels, past the limit of %d megapixels; scale it "
            "down",
            width, height, IMAGE_MAX_PIXELS / 1000000);
    }
    return (width <= MagickGetResourceLimit(WidthResource) &&
            height <= MagickGetResourceLimit(HeightResource)) ||
           error_set(error,
                     "the picture has %zu by %zu pixels, a longer side than ImageMagick's "
                     "policy.xml allows; cut it up, or scale it down",
                     width, height);
}

static bool picture_fits(MagickWand *wand, struct error *error) {
    return size_fits(MagickGetImageWidth(wand), MagickGetImageHeight(wand), error);
}

static size_t png_number(const char *at) {
    const uint8_t *bytes = (const uint8_t *)at;
    return (size_t)bytes[0] << 24 | (size_t)bytes[1] << 16 | (size_t)bytes[2] << 8 | bytes[3];
}

// The data of a chunk, if the file is a PNG that has it; else NULL. Version 6 gives no reason for
// refusing a PNG's size, and does not see its EXIF data.
static const char *png_chunk(const struct image_file *file, const char *name, size_t *size) {
    enum { SIGNATURE = 8, HEAD = 8, FRAME = 12 };
    const struct buffer *bytes = &file->bytes;
    for (size_t at = SIGNATURE; strcmp(file->format, "PNG") == 0 && at + FRAME <= bytes->length;
         at += *size + FRAME) {
        *size = png_number(bytes->bytes + at);
        if (*size > bytes->length - at - FRAME) {
            break;
        }
        if (memcmp(bytes->bytes + at + 4, name, 4) == 0) {
            return bytes->bytes + at + HEAD;
        }
    }
    return NULL;
}

static bool read_headers(struct image_file *file, struct error *error) {
    // The other pictures of a GIF, WebP or HEIC file are frames and previews, not pages.
    const bool paged = strcmp(file->format, "TIFF") == 0;
    MagickWand *wand = new_wand(file->format, paged ? "" : "[0]");
    size_t size = 0;
    const char *header = png_chunk(file, "IHDR", &size);
    bool fine =
        (!header || size < 8 || size_fits(png_number(header), png_number(header + 4), error)) &&
        succeeded(wand, MagickPingImageBlob(wand, file->bytes.bytes, file->bytes.length),
                  file->format, error);
    file->page_count = paged ? MagickGetNumberImages(wand) : 1;
    for (MagickResetIterator(wand); fine && MagickNextImage(wand);) {
        fine = picture_fits(wand, error);
    }
    DestroyMagickWand(wand);
    return fine;
}

bool image_open(struct image_file *file, struct line_reader *source, struct error *error) {
    *file = (struct image_file){.format = format_of(source)};
    const uint64_t size = line_reader_size(source);
    if (size == 0) {
        return error_set(error, "the file is empty; copy or save it again");
    }
    if (!file->format) {
        return error_set(error, "this is not a picture in " IMAGE_FORMAT_NAMES
                                "; save it as one, or give typed puzzles to 'rexsolus convert'");
    }
    if (size > MAX_FILE_BYTES) {
        return error_set(error, "the file is past the limit of 1 GiB; scale it down, or split it");
    }
    char *room = buffer_room(&file->bytes, (size_t)size);
    if (!room) {
        return error_no_memory(error);
    }
    file->bytes.length = line_reader_read_at(source, 0, room, (size_t)size);
    return read_headers(file, error);
}

// Weighs the colours as JPEG does, and lays the pixel on white paper.
static uint8_t grey_of(const uint8_t rgba[4], bool has_alpha) {
    const int grey = (77 * rgba[0] + 150 * rgba[1] + 29 * rgba[2] + 128) >> 8;
    return (uint8_t)(has_alpha ? 255 - (255 - grey) * rgba[3] / 255 : grey);
}

static bool export_greys(MagickWand *wand, struct bitmap *picture) {
    if (MagickGetImageColorspace(wand) != GRAYColorspace) {
        MagickTransformImageColorspace(wand, sRGBColorspace);
    }
    const size_t width = MagickGetImageWidth(wand);
    const bool has_alpha = MagickGetImageAlphaChannel(wand);
    uint8_t *colours = calloc(width, 4);
    bool fine = colours && bitmap_make(picture, (int)width, (int)MagickGetImageHeight(wand));
    for (int y = 0; fine && y < picture->height; y++) {
        fine = MagickExportImagePixels(wand, 0, y, width, 1, "RGBA", CharPixel, colours);
        uint8_t *row = bitmap_row(picture, y);
        for (size_t x = 0; x < width; x++) {
            row[x] = grey_of(colours + 4 * x, has_alpha);
        }
    }
    free(colours);
    return fine;
}

// From 1 to 8, as EXIF counts, or another number if the file gives none.
static int orientation_of(MagickWand *wand, const struct image_file *file) {
    const bool heic = strcmp(file->format, "HEIC") == 0; // Its decoder has done the turning.
    if (heic || MagickGetImageOrientation(wand) > TopLeftOrientation) {
        return heic ? 1 : (int)MagickGetImageOrientation(wand);
    }
    // Version 6 parses EXIF data only with the prefix that it has in a JPEG.
    size_t size = 0;
    unsigned char *profile = MagickGetImageProfile(wand, "exif", &size);
    const void *bytes = profile ? (const void *)profile : png_chunk(file, "eXIf", &size);
    struct buffer exif = {0};
    buffer_add_bytes(&exif, "Exif\0", sizeof "Exif\0");
    buffer_add_bytes(&exif, bytes, bytes ? size : 0);
    char *value = bytes && MagickSetImageProfile(wand, "exif", exif.bytes, exif.length)
                      ? MagickGetImageProperty(wand, "exif:Orientation")
                      : NULL;
    const int orientation = value ? value[0] - '0' : 1;
    MagickRelinquishMemory(value);
    MagickRelinquishMemory(profile);
    buffer_free(&exif);
    return orientation;
}

bool image_read_page(const struct image_file *file, size_t page, struct bitmap *picture,
                     struct error *error) {
    *picture = (struct bitmap){0};
    char pick[32];
    snprintf(pick, sizeof pick, "[%zu]", page - 1);
    MagickWand *wand = new_wand(file->format, pick);
    const bool fine =
        succeeded(wand, MagickReadImageBlob(wand, file->bytes.bytes, file->bytes.length),
                  file->format, error) &&
        picture_fits(wand, error) &&
        ((export_greys(wand, picture) && bitmap_orient(picture, orientation_of(wand, file))) ||
         error_no_memory(error));
    DestroyMagickWand(wand);
    if (!fine) {
        bitmap_free(picture);
    }
    return fine;
}

void image_close(struct image_file *file) {
    buffer_free(&file->bytes);
}

bool image_read(struct line_reader *source, struct bitmap *picture, struct error *error) {
    *picture = (struct bitmap){0};
    struct image_file file;
    const bool fine = image_open(&file, source, error) && image_read_page(&file, 1, picture, error);
    image_close(&file);
    return fine;
}

bool image_read_ppm(const struct buffer *bytes, struct bitmap *picture, struct error *error) {
    return image_read_page(&(struct image_file){"PPM", *bytes, 1}, 1, picture, error);
}

static bool write_pictures(const char *format, const struct bitmap *pictures, size_t count,
                           struct buffer *out) {
    MagickWand *wand = new_wand(format, "");
    MagickSetOption(wand, "png:exclude-chunks", "all"); // Dates would differ from run to run.
    bool fine = true;
    for (const struct bitmap *picture = pictures; fine && picture < pictures + count; picture++) {
        fine = MagickConstituteImage(wand, (size_t)picture->width, (size_t)picture->height, "I",
                                     CharPixel, picture->pixels) &&
               MagickSetImageDepth(wand, 8) && MagickSetImageFormat(wand, format);
    }
    MagickResetIterator(wand);
    size_t size = 0;
    unsigned char *bytes = fine ? MagickGetImagesBlob(wand, &size) : NULL;
    buffer_add_bytes(out, bytes, size);
    MagickRelinquishMemory(bytes);
    DestroyMagickWand(wand);
    return size > 0 && !out->failed;
}

bool image_write_png(const struct bitmap *picture, struct buffer *out) {
    return write_pictures("PNG", picture, 1, out);
}

bool image_write_tiff(const struct bitmap *pictures, size_t count, struct buffer *out) {
    return write_pictures("TIFF", pictures, count, out);
}
