// Decoding: every way to store a picture gives the same greys, and a broken file is refused.
#include "config.h"
#include "tests/support/support.h"

#if HAVE_SCAN

#include "converter/scan/image/decode.h"

#include <jpeglib.h>
#include <png.h>
#include <zlib.h>

// The test picture is white, but for a black block at its top left.
enum { WIDTH = 48, HEIGHT = 32, BLOCK = 16 };

static bool is_ink(int x, int y) {
    return x < BLOCK && y < BLOCK;
}

static void on_write(png_structp png, png_bytep bytes, size_t size) {
    buffer_add_bytes(png_get_io_ptr(png), bytes, size);
}

// With transparency the paper is clear, and black underneath.
static struct buffer make_png(int type, int depth, int interlace) {
    struct buffer file = {0};
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    png_set_write_fn(png, &file, on_write, NULL);
    png_set_IHDR(png, info, WIDTH, HEIGHT, depth, type, interlace, 0, 0);
    if (type == PNG_COLOR_TYPE_PALETTE) {
        png_set_PLTE(png, info, (png_color[2]){{0}}, 2);
        png_set_tRNS(png, info, (png_byte[]){255, 0}, 2, NULL);
    }
    png_write_info(png, info);
    png_set_packing(png);
    const int size = depth == 16 ? 2 : 1;
    const int pixel = png_get_channels(png, info) * size;
    const int white = type == PNG_COLOR_TYPE_PALETTE || depth == 1 ? 1 : 255;
    for (int pass = png_set_interlace_handling(png); pass > 0; pass--) {
        for (int y = 0; y < HEIGHT; y++) {
            png_byte row[WIDTH * 8];
            for (int i = 0; i < WIDTH * pixel; i++) {
                const bool ink = is_ink(i / pixel, y);
                const bool full =
                    type & PNG_COLOR_MASK_ALPHA ? ink && i % pixel >= pixel - size : !ink;
                row[i] = (png_byte)(full ? white : 0);
            }
            png_write_row(png, row);
        }
    }
    png_write_end(png, info);
    png_destroy_write_struct(&png, &info);
    return file;
}

static struct buffer make_jpeg(J_COLOR_SPACE space, bool progressive, uint8_t orientation) {
    struct jpeg_compress_struct jpeg;
    struct jpeg_error_mgr errors;
    jpeg.err = jpeg_std_error(&errors);
    jpeg_create_compress(&jpeg);
    unsigned char *bytes = NULL;
    unsigned long size = 0;
    jpeg_mem_dest(&jpeg, &bytes, &size);
    const bool inks = space == JCS_CMYK || space == JCS_YCCK;
    const int channels = inks ? 4 : 3;
    jpeg.image_width = WIDTH;
    jpeg.image_height = HEIGHT;
    jpeg.input_components = channels;
    jpeg.in_color_space = inks ? JCS_CMYK : JCS_RGB;
    jpeg_set_defaults(&jpeg);
    jpeg_set_colorspace(&jpeg, space);
    if (progressive) {
        jpeg_simple_progression(&jpeg);
    }
    jpeg_start_compress(&jpeg, TRUE);
    JOCTET big[] = "Exif\0\0MM\0*\0\0\0\10\0\1\1\22\0\3\0\0\0\1\0?\0\0";
    JOCTET little[] = "Exif\0\0II*\0\10\0\0\0\1\0\22\1\3\0\1\0\0\0?\0\0\0";
    big[25] = little[24] = orientation;
    jpeg_write_marker(&jpeg, JPEG_APP0 + 1, orientation % 2 ? big : little, sizeof big);
    static const JOCTET COMMENT[40000]; // Longer than the decoder's buffer, and to be skipped.
    jpeg_write_marker(&jpeg, JPEG_COM, COMMENT, progressive ? sizeof COMMENT : 10);
    for (int y = 0; y < HEIGHT; y++) {
        JSAMPLE row[WIDTH * 4];
        for (int i = 0; i < WIDTH * channels; i++) {
            row[i] = is_ink(i / channels, y) && (!inks || i % 4 == 3) ? 0 : 255;
        }
        jpeg_write_scanlines(&jpeg, (JSAMPROW[]){row}, 1);
    }
    jpeg_finish_compress(&jpeg);
    jpeg_destroy_compress(&jpeg);
    struct buffer file = {0};
    buffer_add_bytes(&file, bytes, size);
    free(bytes);
    return file;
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

Test(image, every_kind_of_png_gives_the_same_picture) {
    static const int KINDS_OF_PNG[][2] = {
        {PNG_COLOR_TYPE_GRAY, 1},    {PNG_COLOR_TYPE_GRAY, 8},    {PNG_COLOR_TYPE_GRAY, 16},
        {PNG_COLOR_TYPE_GA, 8},      {PNG_COLOR_TYPE_GA, 16},     {PNG_COLOR_TYPE_RGB, 8},
        {PNG_COLOR_TYPE_RGB, 16},    {PNG_COLOR_TYPE_RGBA, 8},    {PNG_COLOR_TYPE_RGBA, 16},
        {PNG_COLOR_TYPE_PALETTE, 2}, {PNG_COLOR_TYPE_PALETTE, 8},
    };
    for (size_t i = 0; i < LENGTH(KINDS_OF_PNG); i++) {
        assert_shows(make_png(KINDS_OF_PNG[i][0], KINDS_OF_PNG[i][1], PNG_INTERLACE_NONE), WIDTH,
                     0);
        assert_shows(make_png(KINDS_OF_PNG[i][0], KINDS_OF_PNG[i][1], PNG_INTERLACE_ADAM7), WIDTH,
                     0);
    }
}

Test(image, every_kind_of_jpeg_gives_the_same_picture) {
    static const J_COLOR_SPACE SPACES[] = {JCS_GRAYSCALE, JCS_YCbCr, JCS_RGB, JCS_CMYK, JCS_YCCK};
    for (size_t i = 0; i < LENGTH(SPACES); i++) {
        assert_shows(make_jpeg(SPACES[i], false, 1), WIDTH, 0);
        assert_shows(make_jpeg(SPACES[i], true, 1), WIDTH, 0);
    }
}

Test(image, exif_says_where_the_first_row_and_column_go) {
    static const int CORNERS[] = {0, 0, 1, 3, 2, 0, 1, 3, 2, 0}; // 0 and 9 are not orientations.
    for (uint8_t orientation = 0; orientation <= 9; orientation++) {
        assert_shows(make_jpeg(JCS_YCbCr, false, orientation),
                     orientation >= 5 && orientation <= 8 ? HEIGHT : WIDTH, CORNERS[orientation]);
    }
}

Test(image, a_file_cut_anywhere_is_refused_and_a_changed_one_does_no_harm) {
    struct buffer files[] = {make_png(PNG_COLOR_TYPE_RGBA, 8, PNG_INTERLACE_NONE),
                             make_jpeg(JCS_YCbCr, false, 6)};
    for (struct buffer *file = files; file < files + LENGTH(files); file++) {
        for (size_t size = 4; size < file->length; size++) {
            assert_refused(file->bytes, size, "truncated");
            struct bitmap picture;
            struct error error;
            file->bytes[size] ^= 0x11;
            const bool passed = decode(file->bytes, file->length, &picture, &error);
            cr_assert(!passed || file != files, "a PNG passes with byte %zu changed", size);
            file->bytes[size] ^= 0x11;
            bitmap_free(&picture);
        }
        buffer_free(file);
    }
}

Test(image, an_oversized_picture_is_refused_from_its_header) {
    struct buffer png = make_png(PNG_COLOR_TYPE_GRAY, 8, PNG_INTERLACE_NONE);
    png_bytep header = (png_bytep)png.bytes + 12;
    png_save_uint_32(header + 4, 10001);
    png_save_uint_32(header + 8, 10000);
    png_save_uint_32(header + 17, (png_uint_32)crc32(0, header, 17));
    assert_refused(png.bytes, png.length,
                   "10001 by 10000 pixels, past the limit of 100 megapixels");
    buffer_free(&png);

    struct buffer jpeg = make_jpeg(JCS_GRAYSCALE, false, 1);
    char *frame = jpeg.bytes;
    while (memcmp(frame, "\xFF\xC0", 2) != 0) {
        frame++;
    }
    memset(frame + 5, 0x80, 4);
    assert_refused(jpeg.bytes, jpeg.length, "100 megapixels");
    buffer_free(&jpeg);
}

Test(image, other_files_are_named_for_what_they_are) {
    assert_refused("", 0, "empty");
    assert_refused("%PDF-1.7", 8, "pdftoppm");
    assert_refused("\0\0\0\30ftypheic", 12, "HEIC");
    assert_refused("2Q1/1B2/4/P1N1", 14, "not a PNG or JPEG");
}

#endif
