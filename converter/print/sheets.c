// The puzzles themselves: several to a page, or as cards to cut out. Words that do not fit under
// their board follow in full on pages of notes.
#include "converter/print/press.h"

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

static const struct puzzle *puzzle_at(const struct press *press, size_t index) {
    return &press->booklet->entries[index].puzzle;
}

// What stands at the caption's far end: the variant, where there are several, and the level.
static const char *tag_of(struct press *press, size_t index) {
    const struct puzzle *puzzle = puzzle_at(press, index);
    const char *level = fields_value(&puzzle->fields, FIELD_LEVEL);
    level = level ? level : "";
    return press_format(press, "%s%s%s%s", press->mixed ? puzzle->position.variant->name : "",
                        press->mixed && *level ? " · " : "", char_is_digit(*level) ? "level " : "",
                        level);
}

// The title, or else an id that says more than the number. May be NULL.
static const char *name_of(const struct press *press, size_t index) {
    const struct puzzle *puzzle = puzzle_at(press, index);
    const char *title = fields_value(&puzzle->fields, FIELD_TITLE);
    int64_t number = 0;
    return title || words_number(puzzle->id, 0, INT64_MAX, &number) ? title : puzzle->id;
}

// The room between the number and the tag, in a caption that starts at 0.
static struct box name_room(struct press *press, size_t index, double width) {
    const double number =
        canvas_label_width(press->canvas, TYPE_CAPTION_NUMBER,
                           press_format(press, "%lld", (long long)press_number(press, index)));
    const double tag = canvas_label_width(press->canvas, TYPE_SMALL, tag_of(press, index));
    return (struct box){number + 7, 0, width - number - tag - 13, 0};
}

static bool name_fits(struct press *press, size_t index, double width) {
    const char *name = name_of(press, index);
    return !name || canvas_label_width(press->canvas, TYPE_TITLE, name) <
                        name_room(press, index, width).width;
}

// What goes under the board. The caller releases it.
static struct text words_of(const struct press *press, size_t index, bool with_name) {
    const struct fields *fields = &puzzle_at(press, index)->fields;
    const char *parts[] = {with_name ? name_of(press, index) : NULL,
                           fields_value(fields, FIELD_NOTE), fields_value(fields, FIELD_SOURCE)};
    struct text words = {0};
    for (size_t i = 0; i < LENGTH(parts); i++) {
        if (parts[i]) {
            const bool open = words.length > 0 && words.bytes[words.length - 1] != '\n';
            text_format(&words, "%s%s%s", open ? "\n" : "", i == 2 ? "Source: " : "", parts[i]);
        }
    }
    return words;
}

static double square_of(const struct press *press, const struct sheet *sheet, size_t index) {
    return least(LARGEST_SQUARE,
                 picture_square_size(&puzzle_at(press, index)->position.board, sheet->width,
                                     sheet->height - CAPTION_HEIGHT - sheet->words_height));
}

// Captions and words are as wide as the board, unless that is too narrow to read.
static double text_width(const struct press *press, const struct sheet *sheet, size_t index) {
    const double board =
        square_of(press, sheet, index) * puzzle_at(press, index)->position.board.files;
    const double widest = sheet->width - PICTURE_COORDINATES;
    return sheet->words_height > 0 || press->booklet->cards || board < widest * 0.7 ? widest
                                                                                    : board;
}

static void measure_words(struct press *press, struct sheet *sheet) {
    double tallest = 0;
    for (size_t i = sheet->first; i < sheet->first + sheet->count; i++) {
        const struct box box = {0, 0, text_width(press, sheet, i), sheet->height * MOST_WORDS};
        struct text words = words_of(press, i, !name_fits(press, i, box.width));
        if (words.length > 0) {
            const struct fitted fitted =
                canvas_fit(press->canvas, TYPE_WORDS, text_string(&words), box);
            tallest = most(tallest, fitted.height + WORDS_GAP + 1);
            sheet->overflows |= *fitted.rest != '\0';
        }
        press_release(press, &words);
    }
    sheet->words_height = most(tallest, sheet->words_height > 0 ? 1 : 0);
}

static struct sheet measure(struct press *press, struct grid grid, size_t first) {
    const size_t left = press->booklet->count - first;
    const bool cards = press->booklet->cards;
    struct sheet sheet = {.grid = grid, .first = first, .smallest_square = LARGEST_SQUARE};
    sheet.count = left < grid.columns * grid.rows ? left : grid.columns * grid.rows;
    sheet.whole =
        cards ? (struct box){(press->page.width - CARDS_WIDTH) / 2,
                             (press->page.height - CARDS_HEIGHT) / 2, CARDS_WIDTH, CARDS_HEIGHT}
              : (struct box){press->area.x - GUTTER / 2.0 - PICTURE_COORDINATES / 2.0,
                             press->area.y - GUTTER / 2.0, press->area.width + GUTTER,
                             press->area.height + GUTTER};
    sheet.width = sheet.whole.width / (double)grid.columns - (cards ? 2 * CARD_PADDING : GUTTER);
    sheet.height =
        sheet.whole.height / (double)grid.rows - (cards ? 3 * CARD_PADDING + CARD_FOOT : GUTTER);
    measure_words(press, &sheet);
    if (sheet.words_height > 0) {
        // Words widen the text, which changes how it breaks.
        sheet.overflows = false;
        measure_words(press, &sheet);
    }
    for (size_t i = first; i < first + sheet.count; i++) {
        sheet.smallest_square = least(sheet.smallest_square, square_of(press, &sheet, i));
    }
    return sheet;
}

static struct sheet densest_roomy_sheet(struct press *press, size_t first) {
    struct sheet sheet = {0};
    for (size_t i = 0; i < LENGTH(GRIDS); i++) {
        if (GRIDS[i].roomy_square > 0) {
            sheet = measure(press, GRIDS[i], first);
            if (sheet.smallest_square >= GRIDS[i].roomy_square && !sheet.overflows) {
                break;
            }
        }
    }
    return sheet;
}

// The grid for all pages, or NULL if each chooses its own. The cards of a deck are of one size.
static const struct grid *fixed_grid(struct press *press) {
    if (press->booklet->per_page != 0 || !press->booklet->cards) {
        return grid_for(press->booklet->per_page);
    }
    for (size_t first = 0; first < press->booklet->count;) {
        const struct sheet sheet = measure(press, SMALL_CARDS, first);
        if (sheet.smallest_square < SMALL_CARDS.roomy_square) {
            return &LARGE_CARDS;
        }
        first += sheet.count;
    }
    return &SMALL_CARDS;
}

static void draw_caption(struct press *press, size_t index, struct box box, bool with_name) {
    const struct box room = name_room(press, index, box.width);
    press_number_label(press, index, TYPE_CAPTION_NUMBER, box);
    box.y += 1.5; // To share the number's baseline.
    if (with_name && name_of(press, index)) {
        canvas_label(press->canvas, TYPE_TITLE, name_of(press, index),
                     (struct box){box.x + room.x, box.y, room.width, box.height});
    }
    canvas_label(press->canvas, type_aligned(TYPE_SMALL, ALIGN_END), tag_of(press, index),
                 (struct box){box.x + room.x, box.y, box.width - room.x, box.height});
}

// Returns whether all the words fitted.
static bool draw_words(struct press *press, const char *words, struct box box) {
    const bool fits = *canvas_fit(press->canvas, TYPE_WORDS, words, box).rest == '\0';
    box.height -= fits ? 0 : 11;
    const double height = canvas_text(press->canvas, TYPE_WORDS, words, box).height;
    if (!fits) {
        canvas_label(press->canvas, (struct type){FACE_ITALIC, 8, RGB_QUIET, ALIGN_START},
                     "… in full under Notes",
                     (struct box){box.x, box.y + height + 1, box.width, 10});
    }
    return fits;
}

// `slot` is the puzzle's share of the grid. Returns whether all its words fitted.
static bool draw_puzzle(struct press *press, const struct sheet *sheet, size_t index,
                        struct box slot) {
    const struct position *position = &puzzle_at(press, index)->position;
    const double square = square_of(press, sheet, index);
    const double width = text_width(press, sheet, index);
    const double board_width = square * position->board.files;
    const double board_height = square * position->board.ranks + PICTURE_COORDINATES;
    const double middle =
        slot.x + (slot.width + (press->booklet->cards ? 0 : PICTURE_COORDINATES)) / 2;
    struct box caption = {middle - width / 2, slot.y + GUTTER / 2.0, width, CAPTION_HEIGHT - 5};
    double top = caption.y + CAPTION_HEIGHT;
    if (press->booklet->cards) {
        canvas_fill(press->canvas, (struct box){slot.x, slot.y, slot.width, caption.height + 16},
                    RGB_WASH);

        top += CARD_PADDING +
               (sheet->height - CAPTION_HEIGHT - sheet->words_height - board_height) / 2;
        canvas_label(press->canvas, type_aligned(TYPE_SMALL, ALIGN_CENTRE), press->title,
                     (struct box){caption.x, slot.y + slot.height - CARD_PADDING - CARD_FOOT, width,
                                  CARD_FOOT});
    }
    const bool named_above = name_fits(press, index, width);
    draw_caption(press, index, caption, named_above);
    const bool wide = width > board_width + 1 && !press->booklet->cards;
    picture_board(press->canvas, position,
                  (struct point){wide ? caption.x : middle - board_width / 2, top}, square);
    struct text words = words_of(press, index, !named_above);
    const bool fits = draw_words(press, text_string(&words),
                                 (struct box){caption.x, top + board_height + WORDS_GAP, width,
                                              sheet->words_height - WORDS_GAP});
    press_release(press, &words);
    return fits;
}

static void draw_cut_marks(struct press *press, struct box card) {
    for (int corner = 0; corner < 4; corner++) {
        const double x = card.x + (corner & 1 ? card.width : 0);
        const double y = card.y + (corner & 2 ? card.height : 0);
        canvas_fill(press->canvas, (struct box){x - CUT_MARK, y - 0.2, 2 * CUT_MARK, 0.4},
                    RGB_BLACK);
        canvas_fill(press->canvas, (struct box){x - 0.2, y - CUT_MARK, 0.4, 2 * CUT_MARK},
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

static void print_notes(struct press *press, const bool *cut_short) {
    bool begun = false;
    for (size_t i = 0; i < press->booklet->count; i++) {
        if (!cut_short[i]) {
            continue;
        }
        if (!begun) {
            press_section(press, "Notes", "Notes", false);
            begun = true;
        }
        press_subheading(press,
                         press_format(press, "Puzzle %lld", (long long)press_number(press, i)));
        struct text words = words_of(press, i, true);
        press_paragraph(press, TYPE_BODY, text_string(&words));
        press_release(press, &words);
    }
}

void sheets_print(struct press *press) {
    const struct booklet *booklet = press->booklet;
    bool *cut_short = calloc(booklet->count, sizeof *cut_short);
    if (!cut_short) {
        press->out_of_memory = true;
        return;
    }
    const struct grid *grid = fixed_grid(press);
    for (size_t first = 0; first < booklet->count;) {
        const struct sheet sheet =
            grid ? measure(press, *grid, first) : densest_roomy_sheet(press, first);
        if (first == 0) {
            press_section(press, "Puzzles", NULL, booklet->cards);
        } else {
            press_turn_page(press, booklet->cards);
        }
        for (size_t i = 0; i < sheet.count; i++) {
            cut_short[first + i] = !draw_puzzle(press, &sheet, first + i, slot_of(&sheet, i));
        }
        for (size_t i = 0; i < sheet.count && booklet->cards; i++) {
            draw_cut_marks(press, slot_of(&sheet, i));
        }
        first += sheet.count;
    }
    print_notes(press, cut_short);
    free(cut_short);
}
