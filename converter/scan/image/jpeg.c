// JPEG, through libjpeg, which reports faults by a long jump.
#include "converter/scan/image/decode.h"

#include <jpeglib.h>

#include <jerror.h>
#include <setjmp.h>

// Cameras write about ten scans. Thousands, each a pass over the picture, would take for ever.
enum { MOST_SCANS = 100 };

struct jpeg_decoding {
    struct jpeg_decompress_struct jpeg;
    struct jpeg_error_mgr errors;
    struct jpeg_source_mgr input;
    struct jpeg_progress_mgr progress;
    struct image_decoding *decoding;
    jmp_buf escape;
    JOCTET buffer[16 << 10];
};

static _Noreturn void jump_out(struct jpeg_decoding *decoder) {
    longjmp(decoder->escape, 1);
}

static void on_error(j_common_ptr jpeg) {
    struct jpeg_decoding *decoder = jpeg->client_data;
    if (jpeg->err->msg_code == JERR_OUT_OF_MEMORY) {
        error_no_memory(decoder->decoding->error);
    } else {
        char message[JMSG_LENGTH_MAX];
        jpeg->err->format_message(jpeg, message);
        image_damaged(decoder->decoding, message);
    }
    jump_out(decoder);
}

// For damaged data libjpeg only warns, and makes up pixels. Those would be read as squares.
static void on_message(j_common_ptr jpeg, int level) {
    const int code = jpeg->err->msg_code;
    const bool harmless = code == JWRN_EXTRANEOUS_DATA || code == JWRN_JFIF_MAJOR ||
                          code == JWRN_ADOBE_XFORM || code == JWRN_NOT_SEQUENTIAL;
    if (level < 0 && !harmless) {
        on_error(jpeg);
    }
}

static void on_progress(j_common_ptr jpeg) {
    struct jpeg_decoding *decoder = jpeg->client_data;
    if (decoder->jpeg.input_scan_number > MOST_SCANS) {
        image_damaged(decoder->decoding, "too many progressive scans");
        jump_out(decoder);
    }
}

static boolean on_fill(j_decompress_ptr jpeg) {
    struct jpeg_decoding *decoder = jpeg->client_data;
    struct image_decoding *decoding = decoder->decoding;
    const size_t size = line_reader_read_at(decoding->source, decoding->offset, decoder->buffer,
                                            sizeof decoder->buffer);
    if (size == 0) {
        image_cut_short(decoding);
        jump_out(decoder);
    }
    decoding->offset += size;
    decoder->input.next_input_byte = decoder->buffer;
    decoder->input.bytes_in_buffer = size;
    return TRUE;
}

static void on_skip(j_decompress_ptr jpeg, long count) {
    struct jpeg_decoding *decoder = jpeg->client_data;
    if (count > 0) {
        decoder->decoding->offset += (uint64_t)count - decoder->input.bytes_in_buffer;
        decoder->input.bytes_in_buffer = 0;
    }
}

static void on_start_or_end(j_decompress_ptr jpeg) {
    (void)jpeg;
}

// Adobe's programs, which write nearly all CMYK files, store 255 for no ink.
static void grey_from_inks(const JSAMPLE *inks, bool adobe, int width, uint8_t *out) {
    const int flip = adobe ? 0 : 255;
    for (int x = 0; x < width; x++, inks += 4) {
        const int light = 77 * (inks[0] ^ flip) + 150 * (inks[1] ^ flip) + 29 * (inks[2] ^ flip);
        out[x] = (uint8_t)(light * (inks[3] ^ flip) / (256 * 255));
    }
}

static bool decode(struct jpeg_decoding *decoder) {
    struct jpeg_decompress_struct *jpeg = &decoder->jpeg;
    struct image_decoding *decoding = decoder->decoding;
    jpeg_create_decompress(jpeg);
    jpeg->src = &decoder->input;
    jpeg->progress = &decoder->progress;
    jpeg_save_markers(jpeg, JPEG_APP0 + 1, 0xFFFF);
    jpeg_read_header(jpeg, TRUE);
    if (!image_size_fits(decoding, jpeg->image_width, jpeg->image_height)) {
        return false;
    }
    for (jpeg_saved_marker_ptr marker = jpeg->marker_list; marker; marker = marker->next) {
        if (marker->data_length > 6 && memcmp(marker->data, "Exif", 5) == 0) {
            image_take_exif(decoding, marker->data + 6, marker->data_length - 6);
        }
    }
    const bool inks = jpeg->num_components == 4;
    jpeg->out_color_space = inks ? JCS_CMYK : JCS_GRAYSCALE;
    jpeg_start_decompress(jpeg);
    struct bitmap *picture = decoding->picture;
    if (!bitmap_make(picture, (int)jpeg->output_width, (int)jpeg->output_height)) {
        return error_no_memory(decoding->error);
    }
    JSAMPARRAY line =
        jpeg->mem->alloc_sarray((j_common_ptr)jpeg, JPOOL_IMAGE, 4 * jpeg->output_width, 1);
    for (int y = 0; y < picture->height; y++) {
        JSAMPROW row = bitmap_row(picture, y);
        jpeg_read_scanlines(jpeg, inks ? line : &row, 1);
        if (inks) {
            grey_from_inks(line[0], jpeg->saw_Adobe_marker, picture->width, row);
        }
    }
    jpeg_finish_decompress(jpeg);
    return true;
}

static bool decode_or_jump(struct jpeg_decoding *decoder) {
    if (setjmp(decoder->escape)) {
        return false;
    }
    return decode(decoder);
}

bool image_decode_jpeg(struct image_decoding *decoding) {
    struct jpeg_decoding decoder = {
        .input = {.init_source = on_start_or_end,
                  .fill_input_buffer = on_fill,
                  .skip_input_data = on_skip,
                  .resync_to_restart = jpeg_resync_to_restart,
                  .term_source = on_start_or_end},
        .progress = {.progress_monitor = on_progress},
        .decoding = decoding,
    };
    decoder.jpeg.err = jpeg_std_error(&decoder.errors);
    decoder.errors.error_exit = on_error;
    decoder.errors.emit_message = on_message;
    decoder.jpeg.client_data = &decoder;
    const bool done = decode_or_jump(&decoder);
    jpeg_destroy_decompress(&decoder.jpeg);
    return done;
}
