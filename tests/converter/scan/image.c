// Decoding: every way to store a picture gives the same greys, and a broken file is refused.
#include "config.h"
#include "tests/support/support.h"

#if HAVE_SCAN

#include "converter/scan/image/decode.h"
#include "converter/scan/image/magick.h"

#include <zlib.h>

// The HEIC encoder, which only these tests use, leaks its settings.
// NOLINTNEXTLINE(bugprone-reserved-identifier)
const char *__lsan_default_suppressions(void) {
    return "leak:libx265";
}

// The test picture is white, but for a black block at its top left.
enum { WIDTH = 96, HEIGHT = 64, BLOCK = 16 };

#if MagickLibVersion >= 0x700
#define CLEAR_TYPE TrueColorAlphaType
#else
#define CLEAR_TYPE TrueColorMatteType
#endif

struct encoding {
    const char *format;
    ImageType type; // With transparency the paper is clear, and black underneath.
    size_t depth;
    bool interlaced;
    OrientationType orientation;
};

static struct buffer encode(struct encoding encoding) {
    const bool clear = encoding.type == CLEAR_TYPE;
    uint8_t pixels[HEIGHT][WIDTH][4];
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        const bool ink = i % WIDTH < BLOCK && i / WIDTH < BLOCK;
        memset(pixels[i / WIDTH][i % WIDTH], ink || clear ? 0 : 255, 3);
        pixels[i / WIDTH][i % WIDTH][3] = ink ? 255 : 0;
    }
    MagickWandGenesis();
    MagickWand *wand = NewMagickWand();
    cr_assert(
        MagickConstituteImage(wand, WIDTH, HEIGHT, clear ? "RGBA" : "RGBP", CharPixel, pixels));
    if (encoding.type) {
        MagickSetImageType(wand, encoding.type);
        MagickSetType(wand, encoding.type);
    }
    MagickSetImageDepth(wand, encoding.depth ? encoding.depth : 8);
    MagickSetInterlaceScheme(wand, encoding.interlaced ? PlaneInterlace : NoInterlace);
    MagickSetImageOrientation(wand, encoding.orientation);
    MagickSetOption(wand, "png:exclude-chunks", "date,text,bKGD,cHRM,gAMA,sRGB,tIME");
    cr_assert(MagickSetImageFormat(wand, encoding.format));
    size_t size = 0;
    unsigned char *bytes = MagickGetImageBlob(wand, &size);
    cr_assert_gt(size, 0, "cannot write %s", encoding.format);
    struct buffer file = {0};
    buffer_add_bytes(&file, bytes, size);
    MagickRelinquishMemory(bytes);
    DestroyMagickWand(wand);
    return file;
}

static void put_number(char *at, uint32_t number) {
    for (int i = 0; i < 4; i++) {
        at[i] = (char)(number >> (24 - 8 * i));
    }
}

// The file with some bytes put in. Frees the old one.
static struct buffer insert(struct buffer file, size_t at, const char *bytes, size_t size) {
    struct buffer longer = {0};
    buffer_add_bytes(&longer, file.bytes, at);
    buffer_add_bytes(&longer, bytes, size);
    buffer_add_bytes(&longer, file.bytes + at, file.length - at);
    buffer_free(&file);
    return longer;
}

static struct buffer jpeg_with_exif(char orientation) {
    char big[] = "\xFF\xE1\0\42Exif\0\0MM\0*\0\0\0\10\0\1\1\22\0\3\0\0\0\1\0?\0\0\0\0\0";
    char little[] = "\xFF\xE1\0\42Exif\0\0II*\0\10\0\0\0\1\0\22\1\3\0\1\0\0\0?\0\0\0\0\0\0";
    big[29] = little[28] = orientation;
    return insert(encode((struct encoding){.format = "JPEG"}), 2, orientation % 2 ? big : little,
                  sizeof big);
}

static struct buffer png_with_exif(char orientation) {
    enum { AFTER_HEADER = 33 };
    char chunk[] = "\0\0\0\32eXIfMM\0*\0\0\0\10\0\1\1\22\0\3\0\0\0\1\0?\0\0\0\0\0\0CRC";
    chunk[27] = orientation;
    put_number(chunk + 34, (uint32_t)crc32(0, (const Bytef *)chunk + 4, 30));
    return insert(encode((struct encoding){.format = "PNG"}), AFTER_HEADER, chunk, sizeof chunk);
}

static bool decode(const void *bytes, size_t size, struct bitmap *picture, struct error *error) {
    struct line_reader *source = line_reader_from_memory(bytes, size, error);
    cr_assert(source);
    const bool done = image_read(source, picture, error);
    line_reader_close(source);
    return done;
}

// Asserts that the block is in one corner, counted by rows, and frees the file.
static void assert_shows(struct buffer file, int width, int corner) {
    struct bitmap picture;
    struct error error;
    cr_assert(decode(file.bytes, file.length, &picture, &error), "%s", error.message);
    cr_assert_eq(picture.width, width);
    cr_assert_eq(picture.height, WIDTH + HEIGHT - width);
    for (int i = 0; i < 4; i++) {
        const int grey =
            bitmap_row(&picture, i / 2 ? picture.height - 5 : 4)[i % 2 ? width - 5 : 4];
        cr_assert(i == corner ? grey < 10 : grey > 245, "corner %d is %d", i, grey);
    }
    bitmap_free(&picture);
    buffer_free(&file);
}

static void assert_refused(const void *bytes, size_t size, const char *message) {
    struct bitmap picture;
    struct error error;
    cr_assert_not(decode(bytes, size, &picture, &error), "%zu bytes pass", size);
    assert_holds(error.message, message);
}

static const struct encoding ENCODINGS[] = {
    {.format = "PNG", BilevelType, 1},
    {.format = "PNG", GrayscaleType, 16},
    {.format = "PNG8", PaletteType},
    {.format = "PNG8", CLEAR_TYPE},
    {.format = "PNG24", .interlaced = true},
    {.format = "PNG32", CLEAR_TYPE},
    {.format = "PNG48", .depth = 16},
    {.format = "PNG64", CLEAR_TYPE, 16},
    {.format = "JPEG", GrayscaleType},
    {.format = "JPEG", TrueColorType},
    {.format = "JPEG", TrueColorType, .interlaced = true},
    {.format = "JPEG", ColorSeparationType},
    {.format = "WEBP"},
    {.format = "WEBP", CLEAR_TYPE},
    {.format = "TIFF", BilevelType, 1},
    {.format = "TIFF", ColorSeparationType},
    {.format = "TIFF", CLEAR_TYPE, 16},
    {.format = "GIF"},
    {.format = "GIF", CLEAR_TYPE, .interlaced = true},
    {.format = "BMP3", TrueColorType},
    {.format = "BMP3", PaletteType},
    {.format = "BMP", CLEAR_TYPE},
    {.format = "HEIC", TrueColorType},
};

Test(image, every_format_gives_the_same_picture) {
    for (size_t i = 0; i < LENGTH(ENCODINGS); i++) {
        assert_shows(encode(ENCODINGS[i]), WIDTH, 0);
    }
}

Test(image, an_orientation_says_where_the_first_row_and_column_go) {
    static const int CORNERS[] = {0, 0, 1, 3, 2, 0, 1, 3, 2, 0}; // 0 and 9 are not orientations.
    for (int orientation = 0; orientation <= 9; orientation++) {
        const int width = orientation >= 5 && orientation <= 8 ? HEIGHT : WIDTH;
        assert_shows(jpeg_with_exif((char)orientation), width, CORNERS[orientation]);
        assert_shows(png_with_exif((char)orientation), width, CORNERS[orientation]);
        assert_shows(encode((struct encoding){.format = "TIFF", .orientation = orientation % 9}),
                     width, CORNERS[orientation]);
    }
}

Test(image, a_file_that_is_cut_short_is_refused) {
    for (size_t i = 0; i < LENGTH(ENCODINGS); i++) {
        struct buffer file = encode(ENCODINGS[i]);
        for (size_t tenths = 2; tenths <= 9; tenths++) {
            struct bitmap picture;
            struct error error;
            cr_expect_not(decode(file.bytes, file.length * tenths / 10, &picture, &error),
                          "%zu tenths of %s (row %zu) pass", tenths, ENCODINGS[i].format, i);
            bitmap_free(&picture);
        }
        buffer_free(&file);
    }
}

Test(image, a_png_with_a_changed_byte_is_refused) {
    enum { LAST_CHUNK = 12 };
    struct buffer file = encode((struct encoding){.format = "PNG32", CLEAR_TYPE});
    for (size_t at = 4; at < file.length - LAST_CHUNK; at++) {
        struct bitmap picture;
        struct error error;
        file.bytes[at] ^= 0x11;
        cr_expect_not(decode(file.bytes, file.length, &picture, &error), "byte %zu", at);
        file.bytes[at] ^= 0x11;
        bitmap_free(&picture);
    }
    buffer_free(&file);
}

Test(image, an_oversized_picture_is_refused_from_its_header) {
    struct buffer png = encode((struct encoding){.format = "PNG", GrayscaleType});
    put_number(png.bytes + 16, 10001);
    put_number(png.bytes + 20, 10000);
    put_number(png.bytes + 29, (uint32_t)crc32(0, (const Bytef *)png.bytes + 12, 17));
    assert_refused(png.bytes, png.length,
                   "10001 by 10000 pixels, past the limit of 100 megapixels");
    put_number(png.bytes + 16, 100000);
    put_number(png.bytes + 29, (uint32_t)crc32(0, (const Bytef *)png.bytes + 12, 17));
    assert_refused(png.bytes, png.length, "100 megapixels");
    buffer_free(&png);

    struct buffer jpeg = encode((struct encoding){.format = "JPEG", GrayscaleType});
    char *frame = jpeg.bytes;
    while (memcmp(frame, "\xFF\xC0", 2) != 0) {
        frame++;
    }
    for (int byte = 0x30; byte <= 0x80; byte += 0x50) {
        memset(frame + 5, byte, 4);
        assert_refused(jpeg.bytes, jpeg.length, "100 megapixels");
    }
    buffer_free(&jpeg);
}

Test(image, no_other_format_reaches_the_library) {
    static const char SVG[] = "<svg xmlns='http://www.w3.org/2000/svg' width='9' height='9'/>";
    assert_refused("", 0, "empty");
    assert_refused(SVG, strlen(SVG), "not a picture in PNG");
    assert_refused("2Q1/1B2/4/P1N1", 14, "not a picture in PNG");
}

#endif
