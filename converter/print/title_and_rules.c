// The front of a booklet: its title, and the rules of each variant in it.
#include "converter/print/boards.h"
#include "converter/print/sections.h"
#include "formats/drawing/move_diagram.h"
#include "puzzles/kind.h"

enum { MAX_COVER_PIECES = 8, PIECE_COLUMNS = 2, DIAGRAM_SIZE = 78, NAME_HEIGHT = 26 };

// What the puzzles of one variant show, and the rules must therefore explain.
struct variant_usage {
    bool letters[PIECE_LETTERS];
    bool black;
    bool walls;
    bool captures_left;
    bool covered_targets;
};

static const struct variant *variant_of(const struct page_flow *flow, size_t index) {
    return flow->booklet->entries[index].puzzle.position.variant;
}

static struct variant_usage usage_of(const struct page_flow *flow, const struct variant *variant) {
    struct variant_usage usage = {0};
    for (size_t i = 0; i < flow->booklet->count; i++) {
        const struct position *position = &flow->booklet->entries[i].puzzle.position;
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
static size_t list_pieces(const struct variant *variant, const struct variant_usage *usage,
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
static void draw_cover_pieces(struct page_flow *flow, struct box box) {
    const struct variant *variant = variant_of(flow, 0);
    const struct variant_usage usage = usage_of(flow, variant);
    const struct piece_type *pieces[PIECE_LETTERS];
    const size_t count = list_pieces(variant, &usage, pieces);
    const double shown = fmin((double)count, MAX_COVER_PIECES);
    const double size = fmin(box.height, box.width / fmax(shown, 1));
    for (size_t i = 0; i < count && i < MAX_COVER_PIECES; i++) {
        const struct point corner = {box.x + (box.width - shown * size) / 2 + (double)i * size,
                                     box.y + box.height - size};
        print_figure(flow->canvas, figure_for(variant, pieces[i]->letter), i % 2 != 0, corner,
                     size);
    }
}

// Sets the title as large as its box allows.
static void draw_title(struct page_flow *flow, struct box box) {
    enum { LARGEST = 38, SMALLEST = 10 };
    struct text_style style = {FACE_DISPLAY, LARGEST, RGB_ACCENT, ALIGN_CENTRE};
    struct fitted_text fitted = canvas_fit(flow->canvas, style, flow->title, box);
    while (*fitted.rest && style.size > SMALLEST) {
        style.size -= 2;
        fitted = canvas_fit(flow->canvas, style, flow->title, box);
    }
    box.y += (box.height - fitted.height) / 2;
    canvas_text(flow->canvas, style, flow->title, box);
}

static void draw_contents(struct page_flow *flow, struct box box) {
    static const char *const NAMES[SECTION_COUNT] = {
        [SECTION_HINTS] = "Hints", [SECTION_SOLUTIONS] = "Solutions", [SECTION_WORKED] = "Worked"};
    const struct booklet *booklet = flow->booklet;
    struct buffer line = {0};
    buffer_format(&line, "%zu puzzle%s", booklet->count, booklet->count == 1 ? "" : "s");
    for (size_t i = 0; i < SECTION_COUNT; i++) {
        if (NAMES[i] && booklet->sections[i]) {
            buffer_format(&line, "   ·   %s on page %zu", NAMES[i], flow->first_pages[i]);
        }
    }
    canvas_fill(flow->canvas, box, RGB_ACCENT);
    canvas_label(flow->canvas, (struct text_style){FACE_BOLD, 9, RGB_WHITE, ALIGN_CENTRE},
                 buffer_string(&line), box);
    page_flow_release(flow, &line);
}

void print_title(struct page_flow *flow) {
    const struct fields *header = flow->booklet->header;
    const char *author = fields_value(header, "author");
    const char *license = fields_value(header, "license");
    const char *note = fields_value(header, FIELD_NOTE);
    page_flow_section(flow, "Title", NULL, true);
    flow->section_name = "Rules";
    const struct box panel = page_flow_take(flow, 262);
    const double x = panel.x + 24;
    const double width = panel.width - 48;
    canvas_fill(flow->canvas, panel, RGB_WASH);
    draw_title(flow, (struct box){x, panel.y + 20, width, 104});
    canvas_label(flow->canvas, (struct text_style){FACE_ITALIC, 13, RGB_TEXT, ALIGN_CENTRE},
                 author ? author : "", (struct box){x, panel.y + 124, width, 22});
    draw_cover_pieces(flow, (struct box){x, panel.y + panel.height - 80, width, 74});
    draw_contents(flow, page_flow_take(flow, 24));
    if (license) {
        canvas_label(
            flow->canvas, style_aligned(STYLE_SMALL, ALIGN_CENTRE),
            page_flow_format(flow, "Licence: %s", license),
            (struct box){x, flow->area.y + flow->area.height + 10, width, STYLE_SMALL.size * 2});
    }
    flow->y += 12;
    if (note) {
        page_flow_paragraph(flow, (struct text_style){FACE_ITALIC, 10, RGB_TEXT, ALIGN_CENTRE},
                            note);
    }
}

static void draw_piece_row(struct page_flow *flow, const struct variant *variant,
                           const struct piece_type *const *pieces, size_t count, bool *others) {
    const struct text_style style = {FACE_PLAIN, 9, RGB_TEXT, ALIGN_START};
    const double pitch = flow->area.width / PIECE_COLUMNS;
    struct box box = {0, 0, pitch - DIAGRAM_SIZE - 22, flow->area.height / 2};
    struct buffer words[PIECE_COLUMNS] = {0};
    double height = DIAGRAM_SIZE;
    for (size_t i = 0; i < count; i++) {
        move_diagram_describe(pieces[i], &words[i]);
        height =
            fmax(height, NAME_HEIGHT +
                             canvas_fit(flow->canvas, style, buffer_string(&words[i]), box).height);
    }
    const struct box row = page_flow_take(flow, height + 10);
    for (size_t i = 0; i < count; i++) {
        const struct point corner = {row.x + (double)i * pitch, row.y + 2};
        *others |= print_captures(flow->canvas, variant, pieces[i], corner, DIAGRAM_SIZE);
        box.x = corner.x + DIAGRAM_SIZE + 12;
        box.y = corner.y + NAME_HEIGHT;
        print_figure(flow->canvas, figure_for(variant, pieces[i]->letter), false,
                     (struct point){box.x - 2, corner.y - 1}, NAME_HEIGHT - 1);
        canvas_label(
            flow->canvas, (struct text_style){FACE_BOLD, 10, RGB_TEXT, ALIGN_START},
            page_flow_format(flow, "%c%s", char_upper(pieces[i]->name[0]), pieces[i]->name + 1),
            (struct box){box.x + NAME_HEIGHT, corner.y, box.width - NAME_HEIGHT, NAME_HEIGHT});
        canvas_text(flow->canvas, style, buffer_string(&words[i]), box);
        page_flow_release(flow, &words[i]);
    }
}

// Chessmen are explained once a booklet: `explained` remembers which have been.
static void print_pieces(struct page_flow *flow, const struct variant *variant,
                         struct variant_usage usage, bool explained[PIECE_LETTERS]) {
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
    flow->y += 6;
    for (size_t i = 0; i < count; i += PIECE_COLUMNS) {
        draw_piece_row(flow, variant, pieces + i,
                       count - i < PIECE_COLUMNS ? count - i : PIECE_COLUMNS, &others);
    }
    page_flow_paragraph(
        flow, STYLE_SMALL,
        page_flow_format(flow, "Large dots mark where a piece threatens to capture.%s%s",
                         others ? " A ring is another piece, and a cross a square that "
                                  "it puts out of reach."
                                : "",
                         usage.black ? " For Black, turn the diagram half round." : ""));
}

static void print_variant(struct page_flow *flow, const struct variant *variant,
                          bool explained[PIECE_LETTERS]) {
    const struct variant_usage usage = usage_of(flow, variant);
    page_flow_subheading(flow, page_flow_format(flow, "How to play %c%s",
                                                char_upper(variant->name[0]), variant->name + 1));
    const struct tree *note = tree_find(&variant->definition, FIELD_NOTE);
    if (note && variant->origin != VARIANT_BUILT_IN) {
        page_flow_paragraph(flow, (struct text_style){FACE_ITALIC, 10, RGB_TEXT, ALIGN_START},
                            note->text);
    }
    struct buffer rules = {0};
    variant->kind->describe(variant, &rules);
    page_flow_paragraph(flow, STYLE_BODY, buffer_string(&rules));
    page_flow_release(flow, &rules);
    page_flow_paragraph(
        flow, STYLE_BODY,
        page_flow_format(
            flow, "%s%s%s%s",
            usage.walls ? "A solid dark square is a wall: it holds no piece and stops a "
                          "line. "
                        : "",
            usage.captures_left ? "A ringed number gives the captures that a piece has left" : "",
            !usage.captures_left   ? ""
            : variant->two_colours ? ". "
                                   : "; a piece with none is black. ",
            usage.covered_targets ? "A boxed number is the target under a piece." : ""));
    print_pieces(flow, variant, usage, explained);
}

static bool is_first_of_its_variant(const struct page_flow *flow, size_t index) {
    for (size_t i = index; i > 0; i--) {
        if (variant_of(flow, i - 1) == variant_of(flow, index)) {
            return false;
        }
    }
    return true;
}

void print_rules(struct page_flow *flow) {
    if (flow->page_number == 0) {
        page_flow_section(flow, "Rules", "Rules", false);
    }
    bool explained[PIECE_LETTERS] = {0};
    for (size_t i = 0; i < flow->booklet->count; i++) {
        if (is_first_of_its_variant(flow, i)) {
            print_variant(flow, variant_of(flow, i), explained);
        }
    }
}
