// Draws the tiles and buttons, and finds what each slot holds.
#include "engine/xboard/pictures.h"

#include "formats/system/atomic_file.h"
#include "formats/system/platform.h"

#include <errno.h>

enum { INK = 0x23262b, PAPER = 0xfffdf7, BAR = 0x2f3540 };

// A triangle points the way that the count must go, for those who cannot tell the colours apart.
static const struct {
    uint32_t fill;
    uint32_t edge;
    uint32_t ink;
    const char *sign;
} TARGET_STYLES[TARGET_STATE_COUNT] = {
    [TARGET_TOO_FEW] = {0xf2f7fd, 0x3f74b5, 0x1d4f8f, "M50 9 L61 21 L39 21 Z"},
    [TARGET_MET] = {0x3b9455, 0x2a7040, 0xffffff, NULL},
    [TARGET_TOO_MANY] = {0xd2473c, 0xa02d24, 0xffffff, "M50 91 L61 79 L39 79 Z"},
};

static const struct {
    const char *label;
    const char *strokes;
} BUTTONS[BUTTON_COUNT] = {
    [BUTTON_PREVIOUS] = {"prev", "M57 24 L41 40 L57 56"},
    [BUTTON_RESTART] = {"restart",
                        "M35 43 C37 51 43 56 51 56 C60 56 67 49 67 40 C67 31 60 24 51 24 "
                        "C46 24 41 26 38 30 M37 20 L37 31 L48 31"},
    [BUTTON_TAKE_BACK] = {"undo", "M43 23 L33 33 L43 43 M34 33 L55 33 C70 33 70 56 55 56 L44 56"},
    [BUTTON_HINT] = {"hint", "M44 49 C44 43 37 41 37 33 C37 26 43 20 50 20 C57 20 63 26 63 33 "
                             "C63 41 56 43 56 49 Z M45 57 L55 57"},
    [BUTTON_SOLUTION] = {"show", "M28 40 C43 23 57 23 72 40 C57 57 43 57 28 40 Z O50 40 3"},
    [BUTTON_NEXT] = {"next", "M43 24 L59 40 L43 56"},
};

// A pen with the colours for the two inks of a figure or a label.
struct inked_pen {
    const struct picture_pen *pen;
    uint32_t dark;
    uint32_t light;
};

static void draw_inked(void *context, const struct shape *shape) {
    const struct inked_pen *inked = context;
    inked->pen->on_shape(inked->pen->context, shape, inked->dark, inked->light);
}

static void draw_label(const struct picture_pen *pen, const char *label, double y, double height,
                       uint32_t colour) {
    figure_draw_label(label, (struct point){50, y}, height, INK_DARK, draw_inked,
                      &(struct inked_pen){pen, colour, colour});
}

// A width of 0 draws no stroke.
static void draw_path(const struct picture_pen *pen, const char *path, bool filled, double width,
                      uint32_t colour) {
    struct shape shape = {.fill = filled ? INK_DARK : INK_NONE,
                          .stroke = width > 0 ? INK_DARK : INK_NONE,
                          .width = width};
    if (shape_add_path(&shape, path)) {
        pen->on_shape(pen->context, &shape, colour, colour);
    }
}

static void draw_background(const struct picture_pen *pen, uint32_t colour) {
    draw_path(pen, "M0 0 L100 0 L100 100 L0 100 Z", true, 4, colour);
}

static void draw_target(const struct picture_pen *pen, int target, enum target_state state) {
    // A wide stroke rounds its corners.
    static const char CORE[] = "M19 19 L81 19 L81 81 L19 81 Z";
    const uint32_t ink = TARGET_STYLES[state].ink;
    draw_path(pen, CORE, true, 31, TARGET_STYLES[state].edge);
    draw_path(pen, CORE, true, 25, TARGET_STYLES[state].fill);
    if (TARGET_STYLES[state].sign) {
        draw_path(pen, TARGET_STYLES[state].sign, true, 0, ink);
    }
    if (target > TILE_TARGET_MAX) {
        draw_path(pen, "O30 50 6.5 O50 50 6.5 O70 50 6.5", true, 0, ink);
        return;
    }
    char label[sizeof "-2147483648"];
    snprintf(label, sizeof label, "%d", target);
    draw_label(pen, label, 50, 48, ink);
}

static void draw_tile(const struct picture_pen *pen, size_t tile) {
    static const char CROSS[] = "M34 34 L66 66 M66 34 L34 66";
    static const char JOINTS[] = "M0 25 L100 25 M0 50 L100 50 M0 75 L100 75 M50 0 L50 25 "
                                 "M25 25 L25 50 M75 25 L75 50 M50 50 L50 75 M25 75 L25 100 "
                                 "M75 75 L75 100";
    if (tile == TILE_BAR) {
        draw_background(pen, BAR);
    } else if (tile == TILE_WALL) {
        draw_background(pen, 0x5d6168);
        draw_path(pen, JOINTS, false, 3, 0x41444a);
    } else if (tile == TILE_IMPERFECT) {
        draw_path(pen, CROSS, false, 17, PAPER);
        draw_path(pen, CROSS, false, 10, 0xd9730d);
    } else {
        const size_t index = tile - TILE_TARGETS;
        draw_target(pen, (int)(index / TARGET_STATE_COUNT) - TILE_TARGET_MAX,
                    (enum target_state)(index % TARGET_STATE_COUNT));
    }
}

bool pictures_draw(const struct piece_slots *slots, size_t slot, bool black_slot,
                   const struct picture_pen *pen) {
    if (black_slot) {
        for (size_t tile = 0; tile < TILE_COUNT; tile++) {
            if (piece_slots_for_tile(tile) == slot) {
                draw_tile(pen, tile);
                return true;
            }
        }
        return false;
    }
    for (size_t i = 0; i < 2 * slots->figure_count; i++) {
        const struct piece_slots_figure *each = &slots->figures[i / 2];
        if (each->slot[i % 2] == slot) {
            figure_draw(each->figure, i % 2 == 1, draw_inked, &(struct inked_pen){pen, INK, PAPER});
            return true;
        }
    }
    const enum button button = piece_slots_button_in(slots, slot);
    if (button < BUTTON_COUNT) {
        draw_background(pen, BAR);
        draw_path(pen, BUTTONS[button].strokes, false, 5, PAPER);
        draw_label(pen, BUTTONS[button].label, 77, 13, 0xd3d8e0);
    }
    return button < BUTTON_COUNT;
}

static bool file_is_current(const char *path, const struct buffer *content) {
    FILE *file = platform_examine(path).size == content->length ? platform_open(path, "rb") : NULL;
    if (!file) {
        return false;
    }
    size_t same = 0;
    while (same < content->length && fgetc(file) == (unsigned char)content->bytes[same]) {
        same++;
    }
    fclose(file);
    return same == content->length;
}

static bool save_as(const char *path, const struct buffer *content, struct error *error) {
    if (file_is_current(path, content)) {
        return true; // Spares a wait for the disk on each of them, at every start.
    }
    struct atomic_file *output = atomic_file_open(path, error);
    if (!output) {
        return false;
    }
    atomic_file_write(output, content->bytes, content->length);
    return atomic_file_commit(output, error);
}

bool pictures_save(const char *folder, const char *name, const struct buffer *content,
                   struct error *error) {
    if (platform_examine(folder).type != PATH_FOLDER && !platform_make_folders(folder)) {
        return error_set(error, "cannot make the folder %s: %s", folder, strerror(errno));
    }
    struct buffer path = {0};
    buffer_format(&path, "%s/%s", folder, name);
    const bool saved = content->failed || path.failed
                           ? error_no_memory(error)
                           : save_as(buffer_string(&path), content, error);
    buffer_free(&path);
    return saved;
}
