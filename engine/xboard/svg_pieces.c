// Draws chessmen, targets, walls and buttons as SVG, each on a square of 100 units.
#include "engine/xboard/svg_pieces.h"

#include "engine/xboard/piece_slots.h"
#include "formats/system/atomic_file.h"
#include "formats/system/platform.h"

#include <errno.h>

#define INK "#23262b"
#define PAPER "#fffdf7"
#define BAR "#2f3540"

struct svg_writer {
    const char *folder;
    struct buffer svg;
    struct buffer path;
    struct error *error;
};

// A triangle points the way that the count must go, for those who cannot tell the colours apart.
static const struct {
    const char *fill;
    const char *edge;
    const char *ink;
    const char *sign;
} TARGET_STYLES[TARGET_STATE_COUNT] = {
    [TARGET_TOO_FEW] = {"#f2f7fd", "#3f74b5", "#1d4f8f", "M50 9l11 12H39z"},
    [TARGET_MET] = {"#3b9455", "#2a7040", "#fff", NULL},
    [TARGET_TOO_MANY] = {"#d2473c", "#a02d24", "#fff", "M50 91l11-12H39z"},
};

static const struct {
    const char *label;
    const char *strokes;
} BUTTONS[BUTTON_COUNT] = {
    [BUTTON_PREVIOUS] = {"prev", "M57 24L41 40l16 16"},
    [BUTTON_RESTART] = {"restart", "M35 43a16 16 0 1 0 3-13M37 20v11h11"},
    [BUTTON_TAKE_BACK] = {"undo", "M43 23L33 33l10 10M34 33h21a11.5 11.5 0 0 1 0 23H44"},
    [BUTTON_HINT] = {"hint", "M44 49c0-6-7-8-7-16a13 13 0 0 1 26 0c0 8-7 10-7 16zM45 57h10"},
    [BUTTON_SOLUTION] = {"show",
                         "M28 40q22-26 44 0q-22 26-44 0zM50 37a3 3 0 0 0 0 6a3 3 0 0 0 0-6"},
    [BUTTON_NEXT] = {"next", "M43 24l16 16l-16 16"},
};

static struct buffer *begin(struct svg_writer *writer) {
    buffer_clear(&writer->svg);
    buffer_add(&writer->svg,
               "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"100\" height=\"100\" "
               "viewBox=\"0 0 100 100\">\n");
    return &writer->svg;
}

static bool file_is_current(const char *path, const struct buffer *svg) {
    FILE *file = platform_examine(path).size == svg->length ? platform_open(path, "rb") : NULL;
    if (!file) {
        return false;
    }
    size_t same = 0;
    while (same < svg->length && fgetc(file) == (unsigned char)svg->bytes[same]) {
        same++;
    }
    fclose(file);
    return same == svg->length;
}

static bool finish(struct svg_writer *writer, const char *side, size_t slot) {
    buffer_add(&writer->svg, "</svg>\n");
    buffer_clear(&writer->path);
    buffer_format(&writer->path, "%s/%s%s.svg", writer->folder, side, piece_slots_name(slot));
    if (writer->svg.failed || writer->path.failed) {
        return error_no_memory(writer->error);
    }
    const char *path = buffer_string(&writer->path);
    if (file_is_current(path, &writer->svg)) {
        return true; // Spares a wait for the disk on each of them, at every start.
    }
    struct atomic_file *output = atomic_file_open(path, writer->error);
    if (!output) {
        return false;
    }
    atomic_file_write(output, writer->svg.bytes, writer->svg.length);
    return atomic_file_commit(output, writer->error);
}

static void draw_label(struct buffer *svg, const char *label, double y, double height,
                       const char *colour) {
    struct svg_pen pen = {svg, colour, colour};
    figure_draw_label(label, (struct point){50, y}, height, INK_DARK, shape_write_svg, &pen);
}

static void draw_strokes(struct buffer *svg, const char *path, const char *colour, int width) {
    buffer_format(svg,
                  "<path d=\"%s\" fill=\"none\" stroke=\"%s\" stroke-width=\"%d\" "
                  "stroke-linecap=\"round\" stroke-linejoin=\"round\"/>\n",
                  path, colour, width);
}

static void draw_background(struct buffer *svg, const char *colour) {
    buffer_format(svg, "<rect width=\"100\" height=\"100\" fill=\"%s\"/>\n", colour);
}

static void draw_target(struct buffer *svg, int target, enum target_state state) {
    buffer_format(svg,
                  "<rect x=\"5\" y=\"5\" width=\"90\" height=\"90\" rx=\"14\" fill=\"%s\" "
                  "stroke=\"%s\" stroke-width=\"3\"/>\n",
                  TARGET_STYLES[state].fill, TARGET_STYLES[state].edge);
    if (TARGET_STYLES[state].sign) {
        buffer_format(svg, "<path d=\"%s\" fill=\"%s\"/>\n", TARGET_STYLES[state].sign,
                      TARGET_STYLES[state].ink);
    }
    if (target > TILE_TARGET_MAX) {
        draw_strokes(svg, "M30 50h.1M50 50h.1M70 50h.1", TARGET_STYLES[state].ink, 13);
        return;
    }
    char label[sizeof "-2147483648"];
    snprintf(label, sizeof label, "%d", target);
    draw_label(svg, label, 50, 48, TARGET_STYLES[state].ink);
}

static bool write_tiles(struct svg_writer *writer) {
    draw_background(begin(writer), BAR);
    bool written = finish(writer, "Black", piece_slots_for_tile(TILE_BAR));

    draw_background(begin(writer), "#5d6168");
    draw_strokes(&writer->svg,
                 "M0 25h100M0 50h100M0 75h100M50 0v25M25 25v25M75 25v25M50 50v25M25 75v25M75 75v25",
                 "#41444a", 3);
    written = written && finish(writer, "Black", piece_slots_for_tile(TILE_WALL));

    draw_strokes(begin(writer), "M34 34l32 32M66 34L34 66", PAPER, 17);
    draw_strokes(&writer->svg, "M34 34l32 32M66 34L34 66", "#d9730d", 10);
    written = written && finish(writer, "Black", piece_slots_for_tile(TILE_IMPERFECT));

    for (int target = -TILE_TARGET_MAX; target <= TILE_TARGET_MAX + 1; target++) {
        for (enum target_state state = 0; written && state < TARGET_STATE_COUNT; state++) {
            draw_target(begin(writer), target, state);
            written = finish(writer, "Black",
                             piece_slots_for_tile(piece_slots_target_tile(target, state)));
        }
    }
    return written;
}

static bool write_figures_and_buttons(struct svg_writer *writer, const struct piece_slots *slots) {
    bool written = true;
    for (size_t i = 0; written && i < 2 * slots->figure_count; i++) {
        const struct piece_slots_figure *each = &slots->figures[i / 2];
        struct svg_pen pen = {begin(writer), INK, PAPER};
        figure_draw(each->figure, i % 2 == 1, shape_write_svg, &pen);
        written = finish(writer, "White", each->slot[i % 2]);
    }
    for (size_t i = 0; written && i < BUTTON_COUNT; i++) {
        draw_background(begin(writer), BAR);
        draw_strokes(&writer->svg, BUTTONS[i].strokes, PAPER, 5);
        draw_label(&writer->svg, BUTTONS[i].label, 77, 13, "#d3d8e0");
        written = finish(writer, "White", slots->button_slot[i]);
    }
    return written;
}

bool svg_pieces_write(const struct game *game, const char *folder, struct error *error) {
    if (!platform_make_folders(folder)) {
        return error_set(error, "cannot make the folder %s: %s", folder, strerror(errno));
    }
    struct piece_slots slots;
    piece_slots_choose(&slots, game);
    struct svg_writer writer = {.folder = folder, .error = error};
    const bool written = write_tiles(&writer) && write_figures_and_buttons(&writer, &slots);
    buffer_free(&writer.svg);
    buffer_free(&writer.path);
    return written;
}
