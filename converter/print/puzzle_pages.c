// The puzzles themselves: several to a page, or as cards to cut out. Words that do not fit under
// their board follow in full on pages of notes.
#include "converter/print/boards.h"
#include "converter/print/sections.h"
#include "formats/drawing/anchor.h"

#include <stdlib.h>

struct page_grid {
    size_t columns;
    size_t rows;
    double min_square; // The grid is chosen automatically only if squares are this large.
};

// Densest first. A grid whose min_square is 0 is used on request only.
static const struct page_grid GRIDS[] = {{3, 4, 26}, {3, 3, 0}, {2, 3, 20},
                                         {2, 2, 1},  {1, 2, 0}, {1, 1, 0}};
static const struct page_grid SMALL_CARDS = {3, 3, 16};
static const struct page_grid LARGE_CARDS = {2, 2, 0};

enum { CAPTION_HEIGHT = 22, WORDS_GAP = 5, GUTTER = 18, LARGEST_SQUARE = 72 };
enum { CARD_PADDING = 11, CARD_FOOT = 14, CUT_MARK = 5 };

// Nine playing cards of 63 by 88 mm, which both A4 and Letter hold.
static const double CARDS_WIDTH = 3 * 63 * 72 / 25.4;
static const double CARDS_HEIGHT = 3 * 88 * 72 / 25.4;

static const double MAX_WORDS_SHARE = 0.36; // Of a slot's height.

static const struct text_style STYLE_CAPTION_NUMBER = {FACE_DISPLAY, 13, RGB_ACCENT, ALIGN_START};
static const struct text_style STYLE_TITLE = {FACE_BOLD, 8.5, RGB_TEXT, ALIGN_START};
static const struct text_style STYLE_WORDS = {FACE_PLAIN, 8, RGB_TEXT, ALIGN_START};

// A page's worth of puzzles, measured.
struct page_layout {
    struct page_grid grid;
    size_t first;
    size_t count;
    struct box whole; // What the grid divides.
    double width;     // Of the room for one puzzle.
    double height;
    double words_height; // Kept free under every board, so that like boards are alike in size.
    double smallest_square;
    bool overflows;
};

static const struct page_grid *grid_for(size_t per_page) {
    for (size_t i = 0; i < LENGTH(GRIDS); i++) {
        if (GRIDS[i].columns * GRIDS[i].rows == per_page) {
            return &GRIDS[i];
        }
    }
    return NULL;
}

bool booklet_has_grid(size_t per_page) {
    return grid_for(per_page) != NULL;
}

static const struct puzzle *puzzle_at(const struct page_flow *flow, size_t index) {
    return &flow->booklet->entries[index].puzzle;
}

// What stands at the caption's far end: the variant, where there are several; Black's turn; and the
// level.
static const char *tag_of(struct page_flow *flow, size_t index) {
    const struct puzzle *puzzle = puzzle_at(flow, index);
    const char *level = fields_value(&puzzle->fields, FIELD_LEVEL);
    level = level ? level : "";
    const char *variant = flow->several_variants ? puzzle->position.variant->name : "";
    const char *side = puzzle->position.black_to_move ? "Black to move" : "";
    return page_flow_format(flow, "%s%s%s%s%s%s", variant, *variant && *side ? " · " : "", side,
                            (*variant || *side) && *level ? " · " : "",
                            char_is_digit(*level) ? "level " : "", level);
}

// The title, or else an id that says more than the number. May be NULL.
static const char *name_of(const struct page_flow *flow, size_t index) {
    const struct puzzle *puzzle = puzzle_at(flow, index);
    const char *title = fields_value(&puzzle->fields, FIELD_TITLE);
    int64_t number = 0;
    return title || ascii_number(puzzle->id, 0, INT64_MAX, &number) ? title : puzzle->id;
}

// The room between the number and the tag, in a caption that starts at 0.
static struct box name_room(struct page_flow *flow, size_t index, double width) {
    const double number = canvas_label_width(
        flow->canvas, STYLE_CAPTION_NUMBER,
        page_flow_format(flow, "%lld", (long long)page_flow_number(flow, index)));
    const double tag = canvas_label_width(flow->canvas, STYLE_SMALL, tag_of(flow, index));
    return (struct box){number + 7, 0, width - number - tag - 13, 0};
}

static bool name_fits(struct page_flow *flow, size_t index, double width) {
    const char *name = name_of(flow, index);
    return !name || canvas_label_width(flow->canvas, STYLE_TITLE, name) <
                        name_room(flow, index, width).width;
}

// What goes under the board. The caller releases it.
static struct buffer words_of(const struct page_flow *flow, size_t index, bool with_name) {
    const struct fields *fields = &puzzle_at(flow, index)->fields;
    const char *parts[] = {with_name ? name_of(flow, index) : NULL,
                           fields_value(fields, FIELD_NOTE), fields_value(fields, FIELD_SOURCE)};
    struct buffer words = {0};
    for (size_t i = 0; i < LENGTH(parts); i++) {
        if (parts[i]) {
            const bool open = words.length > 0 && words.bytes[words.length - 1] != '\n';
            buffer_format(&words, "%s%s%s", open ? "\n" : "", i == 2 ? "Source: " : "", parts[i]);
        }
    }
    return words;
}

static double square_of(const struct page_flow *flow, const struct page_layout *layout,
                        size_t index) {
    return fmin(LARGEST_SQUARE,
                print_square_size(&puzzle_at(flow, index)->position.board, layout->width,
                                  layout->height - CAPTION_HEIGHT - layout->words_height));
}

// Captions and words are as wide as the board, unless that is too narrow to read.
static double text_width(const struct page_flow *flow, const struct page_layout *layout,
                         size_t index) {
    const double board =
        square_of(flow, layout, index) * puzzle_at(flow, index)->position.board.files;
    const double widest = layout->width - COORDINATES_MARGIN;
    return layout->words_height > 0 || flow->booklet->cards || board < widest * 0.7 ? widest
                                                                                    : board;
}

static void measure_words(struct page_flow *flow, struct page_layout *layout) {
    double tallest = 0;
    for (size_t i = layout->first; i < layout->first + layout->count; i++) {
        const struct box box = {0, 0, text_width(flow, layout, i),
                                layout->height * MAX_WORDS_SHARE};
        struct buffer words = words_of(flow, i, !name_fits(flow, i, box.width));
        if (words.length > 0) {
            const struct fitted_text fitted =
                canvas_fit(flow->canvas, STYLE_WORDS, buffer_string(&words), box);
            tallest = fmax(tallest, fitted.height + WORDS_GAP + 1);
            layout->overflows |= *fitted.rest != '\0';
        }
        page_flow_release(flow, &words);
    }
    layout->words_height = fmax(tallest, layout->words_height > 0 ? 1 : 0);
}

static struct page_layout measure(struct page_flow *flow, struct page_grid grid, size_t first) {
    const size_t left = flow->booklet->count - first;
    const bool cards = flow->booklet->cards;
    struct page_layout layout = {.grid = grid, .first = first, .smallest_square = LARGEST_SQUARE};
    layout.count = left < grid.columns * grid.rows ? left : grid.columns * grid.rows;
    layout.whole =
        cards ? (struct box){(flow->page.width - CARDS_WIDTH) / 2,
                             (flow->page.height - CARDS_HEIGHT) / 2, CARDS_WIDTH, CARDS_HEIGHT}
              : (struct box){flow->area.x - GUTTER / 2.0 - COORDINATES_MARGIN / 2.0,
                             flow->area.y - GUTTER / 2.0, flow->area.width + GUTTER,
                             flow->area.height + GUTTER};
    layout.width = layout.whole.width / (double)grid.columns - (cards ? 2 * CARD_PADDING : GUTTER);
    layout.height =
        layout.whole.height / (double)grid.rows - (cards ? 3 * CARD_PADDING + CARD_FOOT : GUTTER);
    measure_words(flow, &layout);
    if (layout.words_height > 0) {
        // Words widen the text, which changes how it breaks.
        layout.overflows = false;
        measure_words(flow, &layout);
    }
    for (size_t i = first; i < first + layout.count; i++) {
        layout.smallest_square = fmin(layout.smallest_square, square_of(flow, &layout, i));
    }
    return layout;
}

static struct page_layout densest_legible_layout(struct page_flow *flow, size_t first) {
    struct page_layout layout = {0};
    for (size_t i = 0; i < LENGTH(GRIDS); i++) {
        if (GRIDS[i].min_square > 0) {
            layout = measure(flow, GRIDS[i], first);
            if (layout.smallest_square >= GRIDS[i].min_square && !layout.overflows) {
                break;
            }
        }
    }
    return layout;
}

// The grid for all pages, or NULL if each chooses its own. The cards of a deck are of one size.
static const struct page_grid *fixed_grid(struct page_flow *flow) {
    if (flow->booklet->per_page != 0 || !flow->booklet->cards) {
        return grid_for(flow->booklet->per_page);
    }
    for (size_t first = 0; first < flow->booklet->count;) {
        const struct page_layout layout = measure(flow, SMALL_CARDS, first);
        if (layout.smallest_square < SMALL_CARDS.min_square) {
            return &LARGE_CARDS;
        }
        first += layout.count;
    }
    return &SMALL_CARDS;
}

static void draw_caption(struct page_flow *flow, size_t index, struct box box, bool with_name) {
    const struct box room = name_room(flow, index, box.width);
    page_flow_number_label(flow, index, STYLE_CAPTION_NUMBER, box);
    box.y += 1.5; // To share the number's baseline.
    if (with_name && name_of(flow, index)) {
        canvas_label(flow->canvas, STYLE_TITLE, name_of(flow, index),
                     (struct box){box.x + room.x, box.y, room.width, box.height});
    }
    canvas_label(flow->canvas, style_aligned(STYLE_SMALL, ALIGN_END), tag_of(flow, index),
                 (struct box){box.x + room.x, box.y, box.width - room.x, box.height});
}

// Returns whether all the words fitted.
static bool draw_words(struct page_flow *flow, const char *words, struct box box) {
    const bool fits = *canvas_fit(flow->canvas, STYLE_WORDS, words, box).rest == '\0';
    box.height -= fits ? 0 : 11;
    const double height = canvas_text(flow->canvas, STYLE_WORDS, words, box).height;
    if (!fits) {
        canvas_label(flow->canvas, (struct text_style){FACE_ITALIC, 8, RGB_QUIET, ALIGN_START},
                     "… in full under Notes",
                     (struct box){box.x, box.y + height + 1, box.width, 10});
    }
    return fits;
}

// `slot` is the puzzle's share of the grid. Returns whether all its words fitted.
static bool draw_puzzle(struct page_flow *flow, const struct page_layout *layout, size_t index,
                        struct box slot) {
    const struct position *position = &puzzle_at(flow, index)->position;
    const double square = square_of(flow, layout, index);
    const double width = text_width(flow, layout, index);
    const double board_width = square * position->board.files;
    const double board_height = square * position->board.ranks + COORDINATES_MARGIN;
    const double middle =
        slot.x + (slot.width + (flow->booklet->cards ? 0 : COORDINATES_MARGIN)) / 2;
    struct box caption = {middle - width / 2, slot.y + GUTTER / 2.0, width, CAPTION_HEIGHT - 5};
    double top = caption.y + CAPTION_HEIGHT;
    if (flow->booklet->cards) {
        canvas_fill(flow->canvas, (struct box){slot.x, slot.y, slot.width, caption.height + 16},
                    RGB_WASH);

        top += CARD_PADDING +
               (layout->height - CAPTION_HEIGHT - layout->words_height - board_height) / 2;
        canvas_label(flow->canvas, style_aligned(STYLE_SMALL, ALIGN_CENTRE), flow->title,
                     (struct box){caption.x, slot.y + slot.height - CARD_PADDING - CARD_FOOT, width,
                                  CARD_FOOT});
    }
    const bool named_above = name_fits(flow, index, width);
    draw_caption(flow, index, caption, named_above);
    const bool wide = width > board_width + 1 && !flow->booklet->cards;
    const struct point corner = {wide ? caption.x : middle - board_width / 2, top};
    print_board(flow->canvas, position, corner, square);
    struct buffer anchor = {0};
    anchor_write(puzzle_at(flow, index), page_flow_number(flow, index), &anchor);
    canvas_anchor(flow->canvas, buffer_string(&anchor),
                  (struct point){corner.x + square / 2, corner.y + square / 2});
    page_flow_release(flow, &anchor);
    struct buffer words = words_of(flow, index, !named_above);
    const bool fits = draw_words(flow, buffer_string(&words),
                                 (struct box){caption.x, top + board_height + WORDS_GAP, width,
                                              layout->words_height - WORDS_GAP});
    page_flow_release(flow, &words);
    return fits;
}

static void draw_cut_marks(struct page_flow *flow, struct box card) {
    for (int corner = 0; corner < 4; corner++) {
        const double x = card.x + (corner & 1 ? card.width : 0);
        const double y = card.y + (corner & 2 ? card.height : 0);
        canvas_fill(flow->canvas, (struct box){x - CUT_MARK, y - 0.2, 2 * CUT_MARK, 0.4},
                    RGB_BLACK);
        canvas_fill(flow->canvas, (struct box){x - 0.2, y - CUT_MARK, 0.4, 2 * CUT_MARK},
                    RGB_BLACK);
    }
}

static struct box slot_of(const struct page_layout *layout, size_t place) {
    const double width = layout->whole.width / (double)layout->grid.columns;
    const double height = layout->whole.height / (double)layout->grid.rows;
    const size_t row = place / layout->grid.columns;
    return (struct box){layout->whole.x + (double)(place % layout->grid.columns) * width,
                        layout->whole.y + (double)row * height, width, height};
}

static void print_notes(struct page_flow *flow, const bool *cut_short) {
    bool begun = false;
    for (size_t i = 0; i < flow->booklet->count; i++) {
        if (!cut_short[i]) {
            continue;
        }
        if (!begun) {
            page_flow_section(flow, "Notes", "Notes", false);
            begun = true;
        }
        page_flow_subheading(
            flow, page_flow_format(flow, "Puzzle %lld", (long long)page_flow_number(flow, i)));
        struct buffer words = words_of(flow, i, true);
        page_flow_paragraph(flow, STYLE_BODY, buffer_string(&words));
        page_flow_release(flow, &words);
    }
}

void print_puzzle_pages(struct page_flow *flow) {
    const struct booklet *booklet = flow->booklet;
    bool *cut_short = calloc(booklet->count, sizeof *cut_short);
    if (!cut_short) {
        flow->out_of_memory = true;
        return;
    }
    const struct page_grid *grid = fixed_grid(flow);
    for (size_t first = 0; first < booklet->count;) {
        const struct page_layout layout =
            grid ? measure(flow, *grid, first) : densest_legible_layout(flow, first);
        if (first == 0) {
            page_flow_section(flow, "Puzzles", NULL, booklet->cards);
        } else {
            page_flow_turn_page(flow, booklet->cards);
        }
        for (size_t i = 0; i < layout.count; i++) {
            cut_short[first + i] = !draw_puzzle(flow, &layout, first + i, slot_of(&layout, i));
        }
        for (size_t i = 0; i < layout.count && booklet->cards; i++) {
            draw_cut_marks(flow, slot_of(&layout, i));
        }
        first += layout.count;
    }
    print_notes(flow, cut_short);
    free(cut_short);
}
