// Paints each slot's pictures as WinBoard wants them: three bitmaps for both colours together.
//
// WinBoard paints a square white wherever the mask ("w") is black, and then ANDs it with White's
// bitmap ("o") or Black's ("s"). The mask must be that of the chessman in White's slot, so the tile
// in Black's lies partly on white and partly on the square. It is therefore painted only in colours
// whose bits the squares have too, which come out the same on all three.
#include "engine/xboard/bmp_pieces.h"

#include "engine/xboard/pictures.h"
#include "formats/drawing/raster.h"

#include <stdio.h>
#include <stdlib.h>

// The only sizes that WinBoard uses for a variant of the engine's own.
enum { SIDE_MAX = 72 };
static const int SIDES[] = {33, 49, SIDE_MAX};

// Blue, green and red of the dark squares that `rexsolus play` asks for. The light ones are white.
enum { CHANNELS = 3 };
static const uint8_t DARK_SQUARE[CHANNELS] = {0xdf, 0xcf, 0xbf};

// The slots that WinBoard 4.9.1 has pictures of its own for. The others go by their numbers.
// clang-format off
static const char *const FILE_STEMS[SLOT_COUNT] = {
    "p", "n", "b", "r", "q", "f", "e", "aa", "c", "w", "m", "o", "h", "a", "dk", "g", "cv", "v",
    "l", "s", "u", "ln", [23] = "zebra", "camel", [26] = "wolf", [29] = "l", [32] = "ln",
};
// clang-format on

struct bmp_canvas {
    int side;
    uint32_t inks[INK_LIGHT + 1];
    struct bmp_pixel {
        float colour[CHANNELS]; // Over white.
        float cover;
    } pixels[SIDE_MAX * SIDE_MAX];
};

enum bmp_use { BMP_CHESSMAN, BMP_MASK, BMP_TILE };

static void cover_pixel(void *context, int x, int y, enum ink ink, float cover) {
    struct bmp_canvas *canvas = context;
    struct bmp_pixel *pixel = &canvas->pixels[y * canvas->side + x];
    for (int i = 0; i < CHANNELS; i++) {
        pixel->colour[i] += cover * ((float)(canvas->inks[ink] >> 8 * i & 0xff) - pixel->colour[i]);
    }
    pixel->cover += cover * (1 - pixel->cover);
}

static void paint(void *context, const struct shape *shape, uint32_t dark, uint32_t light) {
    struct bmp_canvas *canvas = context;
    canvas->inks[INK_DARK] = dark;
    canvas->inks[INK_LIGHT] = light;
    raster_shape(shape, canvas->side, cover_pixel, canvas);
}

static bool draw(struct bmp_canvas *canvas, const struct piece_slots *slots, size_t slot,
                 bool black_slot) {
    for (size_t i = 0; i < LENGTH(canvas->pixels); i++) {
        canvas->pixels[i] = (struct bmp_pixel){.colour = {0xff, 0xff, 0xff}};
    }
    return pictures_draw(slots, slot, black_slot, &(struct picture_pen){paint, canvas});
}

// The number nearest to `value` that has no bits but those of `allowed`.
static int nearest_within(int value, int allowed) {
    int distance = 0;
    while ((value - distance) & ~allowed && (value + distance) & ~allowed) {
        distance++;
    }
    return (value - distance) & ~allowed ? value + distance : value - distance;
}

static int channel_byte(const struct bmp_pixel *pixel, int channel, enum bmp_use use, bool masked) {
    const bool covered = pixel->cover >= 0.5F;
    if (use == BMP_MASK) {
        return covered && masked ? 0 : 0xff;
    }
    const int value = (int)(pixel->colour[channel] + 0.5F);
    if (use == BMP_CHESSMAN && covered) {
        return value;
    }
    return pixel->cover < 0.1F ? 0xff : nearest_within(value, DARK_SQUARE[channel]);
}

static void add_little_endian(struct buffer *out, uint32_t number) {
    for (int shift = 0; shift < 32; shift += 8) {
        buffer_add_char(out, (char)(number >> shift & 0xff));
    }
}

// A file of 24 bits a pixel. Its rows run from the bottom, each a multiple of four bytes long.
static void write_bmp(const struct bmp_canvas *canvas, enum bmp_use use, bool masked,
                      struct buffer *out) {
    enum { HEADERS = 54, INFO_HEADER = 40, ONE_PLANE_OF_24_BITS = 24 << 16 | 1 };
    const uint32_t side = (uint32_t)canvas->side;
    const uint32_t row = (CHANNELS * side + 3) / 4 * 4;
    const uint32_t fields[(HEADERS - 2) / 4] = {
        HEADERS + row * side, 0, HEADERS, INFO_HEADER, side, side, ONE_PLANE_OF_24_BITS};
    buffer_add(out, "BM");
    for (size_t i = 0; i < LENGTH(fields); i++) {
        add_little_endian(out, fields[i]);
    }
    for (uint32_t y = side; y-- > 0;) {
        for (uint32_t at = 0; at < row; at++) {
            const uint32_t x = at / CHANNELS;
            buffer_add_char(out, (char)(x < side ? channel_byte(&canvas->pixels[y * side + x],
                                                                (int)(at % CHANNELS), use, masked)
                                                 : 0));
        }
    }
}

struct bmp_writer {
    const char *folder;
    struct error *error;
    struct piece_slots slots;
    struct bmp_canvas canvas;
    struct buffer file;
};

static bool save(struct bmp_writer *writer, size_t slot, char suffix, enum bmp_use use,
                 bool masked) {
    char name[sizeof "piece-2147483648_-2147483648s.bmp"];
    if (FILE_STEMS[slot]) {
        snprintf(name, sizeof name, "%.8s%d%c.bmp", FILE_STEMS[slot], writer->canvas.side, suffix);
    } else {
        snprintf(name, sizeof name, "piece%d_%d%c.bmp", (int)slot, writer->canvas.side, suffix);
    }
    buffer_clear(&writer->file);
    write_bmp(&writer->canvas, use, masked, &writer->file);
    return pictures_save(writer->folder, name, &writer->file, writer->error);
}

static bool write_slot(struct bmp_writer *writer, size_t slot) {
    const bool used = draw(&writer->canvas, &writer->slots, slot, false);
    // A button needs no mask, which would show round the tile that shares it.
    const bool chessman = used && piece_slots_button_in(&writer->slots, slot) == BUTTON_COUNT;
    // The Lion's files are those of a later slot, which is in use.
    if ((used || slot == LANCE_SLOT) &&
        !(save(writer, slot, 'o', chessman ? BMP_CHESSMAN : BMP_TILE, false) &&
          save(writer, slot, 'w', BMP_MASK, chessman))) {
        return false;
    }
    return !draw(&writer->canvas, &writer->slots, slot, true) ||
           save(writer, slot, 's', BMP_TILE, false);
}

bool bmp_pieces_write(const struct game *game, const char *folder, struct error *error) {
    struct bmp_writer *writer = calloc(1, sizeof *writer);
    if (!writer) {
        return error_no_memory(error);
    }
    writer->folder = folder;
    writer->error = error;
    piece_slots_choose(&writer->slots, game);
    bool written = true;
    for (size_t i = 0; written && i < LENGTH(SIDES) * SLOT_COUNT; i++) {
        writer->canvas.side = SIDES[i / SLOT_COUNT];
        written = write_slot(writer, i % SLOT_COUNT);
    }
    buffer_free(&writer->file);
    free(writer);
    return written;
}
