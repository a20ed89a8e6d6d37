// The puzzles themselves: several to a page, or as cards to cut out. Words that do not fit under
// their board follow in full on pages of notes.
#include "converter/print/page_flow.h"

#include <stdlib.h>

struct grid {
    size_t columns;
    size_t rows;
    double roomy_square; // Where we choose the grid, its squares are at least this large.
};

// Densest first. A grid with no roomy square is used on request only.
static const struct grid GRIDS[] = {{3, 4, 26}, {3, 3, 0}, {2, 3, 20},
                                    {2, 2, 1},  {1, 2, 0}, {1, 1, 0}};
static const struct grid SMALL_CARDS = {3, 3, 16};
static const struct grid LARGE_CARDS = {2, 2, 0};

enum { CAPTION_HEIGHT = 22, WORDS_GAP = 5, GUTTER = 18, LARGEST_SQUARE = 72 };
enum { CARD_PADDING = 11, CARD_FOOT = 14, CUT_MARK = 5 };

// Nine playing cards of 63 by 88 mm, which both A4 and Letter hold.
static const double CARDS_WIDTH = 3 * 63 * 72 / 25.4;
static const double CARDS_HEIGHT = 3 * 88 * 72 / 25.4;

static const double MOST_WORDS = 0.36; // Of a slot's height.

static const struct type TYPE_CAPTION_NUMBER = {FACE_DISPLAY, 13, RGB_ACCENT, ALIGN_START};
static const struct type TYPE_TITLE = {FACE_BOLD, 8.5, RGB_TEXT, ALIGN_START};
static const struct type TYPE_WORDS = {FACE_PLAIN, 8, RGB_TEXT, ALIGN_START};

// A page's worth of puzzles, measured.
struct sheet {
    struct grid grid;
    size_t first;
    size_t count;
    struct box whole; // What the grid divides.
    double width;     // Of the room for one puzzle.
    double height;
    double words_height; // Kept free under every board, so that like boards are alike in size.
    double smallest_square;
    bool overflows;
};

static const struct grid *grid_for(size_t per_page) {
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

// What stands at the caption's far end: the variant, where there are several, and the level.
static const char *tag_of(struct page_flow *flow, size_t index) {
    const struct puzzle *puzzle = puzzle_at(flow, index);
    const char *level = fields_value(&puzzle->fields, FIELD_LEVEL);
    level = level ? level : "";
    return page_flow_format(flow, "%s%s%s%s", flow->mixed ? puzzle->position.variant->name : "",
                            flow->mixed && *level ? " · " : "",
                            char_is_digit(*level) ? "level " : "", level);
}

// The title, or else an id that says more than the number. May be NULL.
static const char *name_of(const struct page_flow *flow, size_t index) {
    const struct puzzle *puzzle = puzzle_at(flow, index);
    const char *title = fields_value(&puzzle->fields, FIELD_TITLE);
    int64_t number = 0;
    return title || words_number(puzzle->id, 0, INT64_MAX, &number) ? title : puzzle->id;
}

// The room between the number and the tag, in a caption that starts at 0.
static struct box name_room(struct page_flow *flow, size_t index, double width) {
    const double number = canvas_label_width(
        flow->canvas, TYPE_CAPTION_NUMBER,
        page_flow_format(flow, "%lld", (long long)page_flow_number(flow, index)));
    const double tag = canvas_label_width(flow->canvas, TYPE_SMALL, tag_of(flow, index));
    return (struct box){number + 7, 0, width - number - tag - 13, 0};
}

static bool name_fits(struct page_flow *flow, size_t index, double width) {
    const char *name = name_of(flow, index);
    return !name ||
           canvas_label_width(flow->canvas, TYPE_TITLE, name) < name_room(flow, index, width).width;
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

static double square_of(const struct page_flow *flow, const struct sheet *sheet, size_t index) {
    return least(LARGEST_SQUARE,
                 print_square_size(&puzzle_at(flow, index)->position.board, sheet->width,
                                   sheet->height - CAPTION_HEIGHT - sheet->words_height));
}

// Captions and words are as wide as the board, unless that is too narrow to read.
static double text_width(const struct page_flow *flow, const struct sheet *sheet, size_t index) {
    const double board =
        square_of(flow, sheet, index) * puzzle_at(flow, index)->position.board.files;
    const double widest = sheet->width - PICTURE_COORDINATES;
    return sheet->words_height > 0 || flow->booklet->cards || board < widest * 0.7 ? widest : board;
}

static void measure_words(struct page_flow *flow, struct sheet *sheet) {
    double tallest = 0;
    for (size_t i = sheet->first; i < sheet->first + sheet->count; i++) {
        const struct box box = {0, 0, text_width(flow, sheet, i), sheet->height * MOST_WORDS};
        struct buffer words = words_of(flow, i, !name_fits(flow, i, box.width));
        if (words.length > 0) {
            const struct fitted fitted =
                canvas_fit(flow->canvas, TYPE_WORDS, buffer_string(&words), box);
            tallest = most(tallest, fitted.height + WORDS_GAP + 1);
            sheet->overflows |= *fitted.rest != '\0';
        }
        page_flow_release(flow, &words);
    }
    sheet->words_height = most(tallest, sheet->words_height > 0 ? 1 : 0);
}

static struct sheet measure(struct page_flow *flow, struct grid grid, size_t first) {
    const size_t left = flow->booklet->count - first;
    const bool cards = flow->booklet->cards;
    struct sheet sheet = {.grid = grid, .first = first, .smallest_square = LARGEST_SQUARE};
    sheet.count = left < grid.columns * grid.rows ? left : grid.columns * grid.rows;
    sheet.whole =
        cards ? (struct box){(flow->page.width - CARDS_WIDTH) / 2,
                             (flow->page.height - CARDS_HEIGHT) / 2, CARDS_WIDTH, CARDS_HEIGHT}
              : (struct box){flow->area.x - GUTTER / 2.0 - PICTURE_COORDINATES / 2.0,
                             flow->area.y - GUTTER / 2.0, flow->area.width + GUTTER,
                             flow->area.height + GUTTER};
    sheet.width = sheet.whole.width / (double)grid.columns - (cards ? 2 * CARD_PADDING : GUTTER);
    sheet.height =
        sheet.whole.height / (double)grid.rows - (cards ? 3 * CARD_PADDING + CARD_FOOT : GUTTER);
    measure_words(flow, &sheet);
    if (sheet.words_height > 0) {
        // Words widen the text, which changes how it breaks.
        sheet.overflows = false;
        measure_words(flow, &sheet);
    }
    for (size_t i = first; i < first + sheet.count; i++) {
        sheet.smallest_square = least(sheet.smallest_square, square_of(flow, &sheet, i));
    }
    return sheet;
}

static struct sheet densest_roomy_sheet(struct page_flow *flow, size_t first) {
    struct sheet sheet = {0};
    for (size_t i = 0; i < LENGTH(GRIDS); i++) {
        if (GRIDS[i].roomy_square > 0) {
            sheet = measure(flow, GRIDS[i], first);
            if (sheet.smallest_square >= GRIDS[i].roomy_square && !sheet.overflows) {
                break;
            }
        }
    }
    return sheet;
}

// The grid for all pages, or NULL if each chooses its own. The cards of a deck are of one size.
static const struct grid *fixed_grid(struct page_flow *flow) {
    if (flow->booklet->per_page != 0 || !flow->booklet->cards) {
        return grid_for(flow->booklet->per_page);
    }
    for (size_t first = 0; first < flow->booklet->count;) {
        const struct sheet sheet = measure(flow, SMALL_CARDS, first);
        if (sheet.smallest_square < SMALL_CARDS.roomy_square) {
            return &LARGE_CARDS;
        }
        first += sheet.count;
    }
    return &SMALL_CARDS;
}

static void draw_caption(struct page_flow *flow, size_t index, struct box box, bool with_name) {
    const struct box room = name_room(flow, index, box.width);
    page_flow_number_label(flow, index, TYPE_CAPTION_NUMBER, box);
    box.y += 1.5; // To share the number's baseline.
    if (with_name && name_of(flow, index)) {
        canvas_label(flow->canvas, TYPE_TITLE, name_of(flow, index),
                     (struct box){box.x + room.x, box.y, room.width, box.height});
    }
    canvas_label(flow->canvas, type_aligned(TYPE_SMALL, ALIGN_END), tag_of(flow, index),
                 (struct box){box.x + room.x, box.y, box.width - room.x, box.height});
}

// Returns whether all the words fitted.
static bool draw_words(struct page_flow *flow, const char *words, struct box box) {
    const bool fits = *canvas_fit(flow->canvas, TYPE_WORDS, words, box).rest == '\0';
    box.height -= fits ? 0 : 11;
    const double height = canvas_text(flow->canvas, TYPE_WORDS, words, box).height;
    if (!fits) {
        canvas_label(flow->canvas, (struct type){FACE_ITALIC, 8, RGB_QUIET, ALIGN_START},
                     "… in full under Notes",
                     (struct box){box.x, box.y + height + 1, box.width, 10});
    }
    return fits;
}

// `slot` is the puzzle's share of the grid. Returns whether all its words fitted.
static bool draw_puzzle(struct page_flow *flow, const struct sheet *sheet, size_t index,
                        struct box slot) {
    const struct position *position = &puzzle_at(flow, index)->position;
    const double square = square_of(flow, sheet, index);
    const double width = text_width(flow, sheet, index);
    const double board_width = square * position->board.files;
    const double board_height = square * position->board.ranks + PICTURE_COORDINATES;
    const double middle =
        slot.x + (slot.width + (flow->booklet->cards ? 0 : PICTURE_COORDINATES)) / 2;
    struct box caption = {middle - width / 2, slot.y + GUTTER / 2.0, width, CAPTION_HEIGHT - 5};
    double top = caption.y + CAPTION_HEIGHT;
    if (flow->booklet->cards) {
        canvas_fill(flow->canvas, (struct box){slot.x, slot.y, slot.width, caption.height + 16},
                    RGB_WASH);

        top += CARD_PADDING +
               (sheet->height - CAPTION_HEIGHT - sheet->words_height - board_height) / 2;
        canvas_label(flow->canvas, type_aligned(TYPE_SMALL, ALIGN_CENTRE), flow->title,
                     (struct box){caption.x, slot.y + slot.height - CARD_PADDING - CARD_FOOT, width,
                                  CARD_FOOT});
    }
    const bool named_above = name_fits(flow, index, width);
    draw_caption(flow, index, caption, named_above);
    const bool wide = width > board_width + 1 && !flow->booklet->cards;
    print_board(flow->canvas, position,
                (struct point){wide ? caption.x : middle - board_width / 2, top}, square);
    struct buffer words = words_of(flow, index, !named_above);
    const bool fits = draw_words(flow, buffer_string(&words),
                                 (struct box){caption.x, top + board_height + WORDS_GAP, width,
                                              sheet->words_height - WORDS_GAP});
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

static struct box slot_of(const struct sheet *sheet, size_t place) {
    const double width = sheet->whole.width / (double)sheet->grid.columns;
    const double height = sheet->whole.height / (double)sheet->grid.rows;
    const size_t row = place / sheet->grid.columns;
    return (struct box){sheet->whole.x + (double)(place % sheet->grid.columns) * width,
                        sheet->whole.y + (double)row * height, width, height};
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
        page_flow_paragraph(flow, TYPE_BODY, buffer_string(&words));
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
    const struct grid *grid = fixed_grid(flow);
    for (size_t first = 0; first < booklet->count;) {
        const struct sheet sheet =
            grid ? measure(flow, *grid, first) : densest_roomy_sheet(flow, first);
        if (first == 0) {
            page_flow_section(flow, "Puzzles", NULL, booklet->cards);
        } else {
            page_flow_turn_page(flow, booklet->cards);
        }
        for (size_t i = 0; i < sheet.count; i++) {
            cut_short[first + i] = !draw_puzzle(flow, &sheet, first + i, slot_of(&sheet, i));
        }
        for (size_t i = 0; i < sheet.count && booklet->cards; i++) {
            draw_cut_marks(flow, slot_of(&sheet, i));
        }
        first += sheet.count;
    }
    print_notes(flow, cut_short);
    free(cut_short);
}
