// The front of a booklet: its title, and the rules of each variant in it.
#include "converter/print/press.h"
#include "formats/drawing/sample.h"
#include "puzzles/kind.h"

enum { MOST_PARADE = 8, PIECE_COLUMNS = 2, DIAGRAM_SIZE = 78, NAME_HEIGHT = 26 };

// What the puzzles of one variant show, and the rules must therefore explain.
struct usage {
    bool letters[PIECE_LETTERS];
    bool black;
    bool walls;
    bool captures_left;
    bool covered_targets;
};

static const struct variant *variant_of(const struct press *press, size_t index) {
    return press->booklet->entries[index].puzzle.position.variant;
}

static struct usage usage_of(const struct press *press, const struct variant *variant) {
    struct usage usage = {0};
    for (size_t i = 0; i < press->booklet->count; i++) {
        const struct position *position = &press->booklet->entries[i].puzzle.position;
        if (position->variant != variant) {
            continue;
        }
        for (struct squares rest = position->board.pieces; squares_any(rest);) {
            const char letter = position->board.cell[squares_pop(&rest)];
            usage.letters[char_upper(letter) - 'A'] = true;
            usage.black |= char_is_lower(letter);
        }
        usage.walls |= squares_any(position->board.walls);
        usage.captures_left |= squares_any(position->captures_left.squares);
        usage.covered_targets |=
            squares_any(squares_and(position->targets.squares, position->board.pieces));
    }
    return usage;
}

// The pieces in use: fairy ones first, then the others in their usual order.
static size_t list_pieces(const struct variant *variant, const struct usage *usage,
                          const struct piece_type *pieces[PIECE_LETTERS]) {
    const struct piece_type *all[PIECE_LETTERS];
    const size_t total = figure_order_pieces(variant, all);
    size_t count = 0;
    for (size_t i = 0; i < total; i++) {
        if (usage->letters[all[i]->letter - 'A']) {
            pieces[count++] = all[i];
        }
    }
    return count;
}

// The first variant's pieces in a row, white and black by turns.
static void draw_parade(struct press *press, struct box box) {
    const struct variant *variant = variant_of(press, 0);
    const struct usage usage = usage_of(press, variant);
    const struct piece_type *pieces[PIECE_LETTERS];
    const size_t count = list_pieces(variant, &usage, pieces);
    const double shown = least((double)count, MOST_PARADE);
    const double size = least(box.height, box.width / most(shown, 1));
    for (size_t i = 0; i < count && i < MOST_PARADE; i++) {
        const struct point corner = {box.x + (box.width - shown * size) / 2 + (double)i * size,
                                     box.y + box.height - size};
        picture_figure(press->canvas, figure_for(variant, pieces[i]->letter), i % 2 != 0, corner,
                       size);
    }
}

// Sets the title as large as its box allows.
static void draw_title(struct press *press, struct box box) {
    enum { LARGEST = 38, SMALLEST = 10 };
    struct type type = {FACE_DISPLAY, LARGEST, RGB_ACCENT, ALIGN_CENTRE};
    struct fitted fitted = canvas_fit(press->canvas, type, press->title, box);
    while (*fitted.rest && type.size > SMALLEST) {
        type.size -= 2;
        fitted = canvas_fit(press->canvas, type, press->title, box);
    }
    box.y += (box.height - fitted.height) / 2;
    canvas_text(press->canvas, type, press->title, box);
}

static void draw_contents(struct press *press, struct box box) {
    static const char *const NAMES[SECTION_COUNT] = {
        [SECTION_HINTS] = "Hints", [SECTION_SOLUTIONS] = "Solutions"};
    const struct booklet *booklet = press->booklet;
    struct text line = {0};
    text_format(&line, "%zu puzzle%s", booklet->count, booklet->count == 1 ? "" : "s");
    for (size_t i = 0; i < SECTION_COUNT; i++) {
        if (NAMES[i] && booklet->sections[i]) {
            text_format(&line, "   ·   %s on page %zu", NAMES[i], press->first_pages[i]);
        }
    }
    canvas_fill(press->canvas, box, RGB_ACCENT);
    canvas_label(press->canvas, (struct type){FACE_BOLD, 9, RGB_WHITE, ALIGN_CENTRE},
                 text_string(&line), box);
    press_release(press, &line);
}

void front_print_title(struct press *press) {
    const struct fields *header = press->booklet->header;
    const char *author = fields_value(header, "author");
    const char *license = fields_value(header, "license");
    const char *note = fields_value(header, FIELD_NOTE);
    press_section(press, "Title", NULL, true);
    press->running_head = "Rules";
    const struct box panel = press_take(press, 262);
    const double x = panel.x + 24;
    const double width = panel.width - 48;
    canvas_fill(press->canvas, panel, RGB_WASH);
    draw_title(press, (struct box){x, panel.y + 20, width, 104});
    canvas_label(press->canvas, (struct type){FACE_ITALIC, 13, RGB_TEXT, ALIGN_CENTRE},
                 author ? author : "", (struct box){x, panel.y + 124, width, 22});
    draw_parade(press, (struct box){x, panel.y + panel.height - 80, width, 74});
    draw_contents(press, press_take(press, 24));
    if (license) {
        canvas_label(
            press->canvas, type_aligned(TYPE_SMALL, ALIGN_CENTRE),
            press_format(press, "Licence: %s", license),
            (struct box){x, press->area.y + press->area.height + 10, width, TYPE_SMALL.size * 2});
    }
    press->y += 12;
    if (note) {
        press_paragraph(press, (struct type){FACE_ITALIC, 10, RGB_TEXT, ALIGN_CENTRE}, note);
    }
}

static void draw_piece_row(struct press *press, const struct variant *variant,
                           const struct piece_type *const *pieces, size_t count, bool *others) {
    const struct type type = {FACE_PLAIN, 9, RGB_TEXT, ALIGN_START};
    const double pitch = press->area.width / PIECE_COLUMNS;
    struct box box = {0, 0, pitch - DIAGRAM_SIZE - 22, press->area.height / 2};
    struct text words[PIECE_COLUMNS] = {0};
    double height = DIAGRAM_SIZE;
    for (size_t i = 0; i < count; i++) {
        sample_describe(pieces[i], &words[i]);
        height =
            most(height,
                 NAME_HEIGHT + canvas_fit(press->canvas, type, text_string(&words[i]), box).height);
    }
    const struct box row = press_take(press, height + 10);
    for (size_t i = 0; i < count; i++) {
        const struct point corner = {row.x + (double)i * pitch, row.y + 2};
        *others |= picture_captures(press->canvas, variant, pieces[i], corner, DIAGRAM_SIZE);
        box.x = corner.x + DIAGRAM_SIZE + 12;
        box.y = corner.y + NAME_HEIGHT;
        picture_figure(press->canvas, figure_for(variant, pieces[i]->letter), false,
                       (struct point){box.x - 2, corner.y - 1}, NAME_HEIGHT - 1);
        canvas_label(
            press->canvas, (struct type){FACE_BOLD, 10, RGB_TEXT, ALIGN_START},
            press_format(press, "%c%s", char_upper(pieces[i]->name[0]), pieces[i]->name + 1),
            (struct box){box.x + NAME_HEIGHT, corner.y, box.width - NAME_HEIGHT, NAME_HEIGHT});
        canvas_text(press->canvas, type, text_string(&words[i]), box);
        press_release(press, &words[i]);
    }
}

// Chessmen are explained once a booklet: `explained` remembers which have been.
static void print_pieces(struct press *press, const struct variant *variant, struct usage usage,
                         bool explained[PIECE_LETTERS]) {
    for (size_t i = 0; i < PIECE_LETTERS; i++) {
        if (usage.letters[i] && figure_piece_is_orthodox(variant->pieces[i])) {
            usage.letters[i] = !explained[i];
            explained[i] = true;
        }
    }
    const struct piece_type *pieces[PIECE_LETTERS];
    const size_t count = list_pieces(variant, &usage, pieces);
    if (count == 0) {
        return;
    }
    bool others = false;
    press->y += 6;
    for (size_t i = 0; i < count; i += PIECE_COLUMNS) {
        draw_piece_row(press, variant, pieces + i,
                       count - i < PIECE_COLUMNS ? count - i : PIECE_COLUMNS, &others);
    }
    press_paragraph(press, TYPE_SMALL,
                    press_format(press, "Large dots mark where a piece threatens to capture.%s%s",
                                 others ? " A ring is another piece, and a cross a square that "
                                          "it puts out of reach."
                                        : "",
                                 usage.black ? " For Black, turn the diagram half round." : ""));
}

static void print_variant(struct press *press, const struct variant *variant,
                          bool explained[PIECE_LETTERS]) {
    const struct usage usage = usage_of(press, variant);
    press_subheading(press, press_format(press, "How to play %c%s", char_upper(variant->name[0]),
                                         variant->name + 1));
    const struct tree *note = tree_find(&variant->definition, FIELD_NOTE);
    if (note && variant->origin != VARIANT_BUILT_IN) {
        press_paragraph(press, (struct type){FACE_ITALIC, 10, RGB_TEXT, ALIGN_START}, note->text);
    }
    struct text rules = {0};
    variant->kind->describe(variant, &rules);
    press_paragraph(press, TYPE_BODY, text_string(&rules));
    press_release(press, &rules);
    press_paragraph(
        press, TYPE_BODY,
        press_format(press, "%s%s%s",
                     usage.walls ? "A solid dark square is a wall: it holds no piece and stops a "
                                   "line. "
                                 : "",
                     usage.captures_left ? "A ringed number gives the captures that a piece has "
                                           "left; a piece with none is black. "
                                         : "",
                     usage.covered_targets ? "A boxed number is the target under a piece." : ""));
    print_pieces(press, variant, usage, explained);
}

static bool is_first_of_its_variant(const struct press *press, size_t index) {
    for (size_t i = index; i > 0; i--) {
        if (variant_of(press, i - 1) == variant_of(press, index)) {
            return false;
        }
    }
    return true;
}

void front_print_rules(struct press *press) {
    if (press->page_number == 0) {
        press_section(press, "Rules", "Rules", false);
    }
    bool explained[PIECE_LETTERS] = {0};
    for (size_t i = 0; i < press->booklet->count; i++) {
        if (is_first_of_its_variant(press, i)) {
            print_variant(press, variant_of(press, i), explained);
        }
    }
}
