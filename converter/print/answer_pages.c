// The back of a booklet: three rounds of hints, and the solutions.
#include "converter/print/boards.h"
#include "converter/print/sections.h"
#include "puzzles/kind.h"

enum { NUMBER_WIDTH = 27, LINE_HEIGHT = 16, FIGURE_HEIGHT = 15, DIGITS = 10 };
enum { RULE_HEIGHT = 4, SHORT_WORDS = 8, MOVE_WIDTH = 52, DIAGRAM_COLUMNS = 4 };

static const struct text_style STYLE_ANSWER = {FACE_PLAIN, 8, RGB_TEXT, ALIGN_START};

static const struct kind *kind_of(const struct entry *entry) {
    return entry->puzzle.position.variant->kind;
}

static void draw_answer_number(struct page_flow *flow, size_t index, struct point corner) {
    enum { OVERHANG = 20 }; // Into the margin, for numbers of many digits.
    page_flow_number_label(
        flow, index, style_aligned(STYLE_NUMBER, ALIGN_END),
        (struct box){corner.x - OVERHANG, corner.y, OVERHANG + NUMBER_WIDTH - 4, LINE_HEIGHT});
}

static void draw_rule(struct page_flow *flow) {
    const struct box strip = page_flow_take(flow, RULE_HEIGHT);
    canvas_fill(flow->canvas, (struct box){strip.x, strip.y + 1.8, strip.width, 0.4}, RGB_RULE);
}

static void draw_hint(struct page_flow *flow, size_t index, const struct booklet_hint *hint,
                      struct box cell) {
    const struct variant *variant = flow->booklet->entries[index].puzzle.position.variant;
    const double indent = NUMBER_WIDTH + FIGURE_HEIGHT + 2;
    draw_answer_number(flow, index, (struct point){cell.x, cell.y});
    print_figure(flow->canvas, figure_for(variant, hint->letter), char_is_lower(hint->letter),
                 (struct point){cell.x + NUMBER_WIDTH, cell.y}, FIGURE_HEIGHT);
    canvas_label(flow->canvas, STYLE_ANSWER, hint->words,
                 (struct box){cell.x + indent, cell.y, cell.width - indent + 4, cell.height});
}

// One round of the hints for the puzzles of one kind.
struct hint_list {
    const struct kind *kind;
    size_t round;
    size_t counts[DIGITS]; // By the last digit of the puzzle's number.
    size_t columns;
    double height;
};

// Hints come from the printed solution, so that the two always agree.
static struct booklet_hint hint_for(const struct hint_list *list, const struct entry *entry) {
    if (kind_of(entry) != list->kind) {
        return (struct booklet_hint){0};
    }
    return list->kind->booklet_hint(&entry->puzzle.position, &entry->solution, list->round);
}

static struct hint_list plan_list(const struct page_flow *flow, const struct kind *kind,
                                  size_t round) {
    struct hint_list list = {.kind = kind, .round = round, .columns = 6};
    for (size_t i = 0; i < flow->booklet->count; i++) {
        const struct booklet_hint hint = hint_for(&list, &flow->booklet->entries[i]);
        list.counts[page_flow_number(flow, i) % DIGITS] += hint.letter != 0;
        list.columns = strlen(hint.words) > SHORT_WORDS ? 5 : list.columns;
    }
    for (size_t digit = 0; digit < DIGITS; digit++) {
        const size_t lines = (list.counts[digit] + list.columns - 1) / list.columns;
        list.height += (double)lines * LINE_HEIGHT + (lines > 0 ? RULE_HEIGHT : 0);
    }
    return list;
}

static void print_list_heading(struct page_flow *flow, const struct hint_list *list) {
    page_flow_subheading(flow, page_flow_format(flow, "Hint %zu: %s", list->round + 1,
                                                list->kind->booklet_hint_titles[list->round]));
}

static void print_group(struct page_flow *flow, const struct hint_list *list, size_t digit) {
    struct box cell = {0};
    size_t shown = 0;
    for (size_t i = (digit + DIGITS - (size_t)(flow->first_number % DIGITS)) % DIGITS;
         i < flow->booklet->count; i += DIGITS) {
        const struct booklet_hint hint = hint_for(list, &flow->booklet->entries[i]);
        if (hint.letter == 0) {
            continue;
        }
        cell.x += cell.width;
        if (shown % list->columns == 0) {
            if (page_flow_need(flow, RULE_HEIGHT + LINE_HEIGHT)) {
                print_list_heading(flow, list);
            }
            if (shown == 0) {
                draw_rule(flow);
            }
            cell = page_flow_take(flow, LINE_HEIGHT);
            cell.width /= (double)list->columns;
        }
        draw_hint(flow, i, &hint, cell);
        shown++;
    }
}

// Grouped by last digit, the even ones first: easy to look up, yet far from the next puzzle's.
static void print_list(struct page_flow *flow, struct hint_list list) {
    static const size_t LAST_DIGITS[DIGITS] = {0, 2, 4, 6, 8, 1, 3, 5, 7, 9};
    if (list.height == 0) {
        return;
    }
    // A list is kept on one page, unless that would leave most of a page empty.
    page_flow_need(flow, fmin(list.height + SUBHEADING_HEIGHT, flow->area.height / 2));
    print_list_heading(flow, &list);
    for (size_t i = 0; i < DIGITS; i++) {
        print_group(flow, &list, LAST_DIGITS[i]);
    }
}

void print_hints(struct page_flow *flow) {
    page_flow_section(flow, "Hints", "Hints", false);
    page_flow_paragraph(
        flow, STYLE_BODY,
        "Take one hint at a time. Each list is sorted by the last digit of the "
        "puzzle's number, even digits first, so that your eye does not catch the hint "
        "for the next puzzle.");
    for (size_t round = 0; round < BOOKLET_HINT_ROUNDS; round++) {
        for (size_t i = 0; i < KIND_COUNT; i++) {
            print_list(flow, plan_list(flow, KINDS[i], round));
        }
    }
}

static void print_moves(struct page_flow *flow, size_t index) {
    const struct entry *entry = &flow->booklet->entries[index];
    struct position position = entry->puzzle.position;
    const double pitch = MOVE_WIDTH + (position.board.ranks > 9 ? 10 : 0);
    const size_t per_line = (size_t)((flow->area.width - NUMBER_WIDTH) / pitch);
    const size_t lines = (entry->solution.length + per_line - 1) / per_line;
    page_flow_need(flow, fmax((double)lines, 1) * LINE_HEIGHT + RULE_HEIGHT);
    struct box row = page_flow_take(flow, LINE_HEIGHT);
    draw_answer_number(flow, index, (struct point){row.x, row.y});
    if (entry->solution.length == 0) {
        canvas_label(flow->canvas, STYLE_ANSWER, "Solved as it stands.",
                     (struct box){row.x + NUMBER_WIDTH, row.y, row.width / 2, row.height});
    }
    for (size_t i = 0; i < entry->solution.length; i++) {
        const struct move move = entry->solution.moves[i];
        if (i > 0 && i % per_line == 0) {
            row = page_flow_take(flow, LINE_HEIGHT);
        }
        const double x = row.x + NUMBER_WIDTH + (double)(i % per_line) * pitch;
        const char letter = position.board.cell[move.from];
        print_figure(flow->canvas, figure_for(position.variant, letter), char_is_lower(letter),
                     (struct point){x, row.y}, FIGURE_HEIGHT);
        canvas_label(flow->canvas, STYLE_ANSWER,
                     page_flow_format(flow, "%s%s%s", square_name(move.from),
                                      position.board.cell[move.to] == CELL_EMPTY ? "–" : "×",
                                      square_name(move.to)),
                     (struct box){x + FIGURE_HEIGHT + 1, row.y, pitch, LINE_HEIGHT});
        position.variant->kind->play(&position, move);
    }
    draw_rule(flow);
}

// One row of solved boards. Returns the puzzle after them.
static size_t print_boards(struct page_flow *flow, size_t first) {
    const struct entry *entries = flow->booklet->entries;
    const double pitch = (flow->area.width + 8) / DIAGRAM_COLUMNS;
    double squares[DIAGRAM_COLUMNS];
    double height = 0;
    size_t count = 0;
    for (; count < DIAGRAM_COLUMNS && first + count < flow->booklet->count &&
           kind_of(&entries[first + count])->answer_is_board;
         count++) {
        const struct board *board = &entries[first + count].puzzle.position.board;
        squares[count] = fmin(22, print_square_size(board, pitch - 12, pitch - 12));
        height = fmax(height, squares[count] * board->ranks);
    }
    const struct box row = page_flow_take(flow, LINE_HEIGHT + height + COORDINATES_MARGIN + 3);
    for (size_t i = 0; i < count; i++) {
        const struct entry *entry = &entries[first + i];
        const struct position end = kind_after(&entry->puzzle.position, &entry->solution);
        const struct box caption = {row.x + (double)i * pitch + COORDINATES_MARGIN, row.y,
                                    pitch - 12 - COORDINATES_MARGIN, LINE_HEIGHT};
        page_flow_number_label(flow, first + i, STYLE_NUMBER, caption);
        if (!status_meets(end.variant->kind->status(&end), GOAL_PERFECT)) {
            canvas_label(flow->canvas, style_aligned(STYLE_SMALL, ALIGN_END), "valid, not perfect",
                         caption);
        }
        print_board(flow->canvas, &end, (struct point){caption.x, row.y + LINE_HEIGHT}, squares[i]);
    }
    return first + count;
}

void print_solutions(struct page_flow *flow) {
    page_flow_section(flow, "Solutions", "Solutions", false);
    for (size_t i = 0; i < flow->booklet->count;) {
        if (kind_of(&flow->booklet->entries[i])->answer_is_board) {
            i = print_boards(flow, i);
        } else {
            print_moves(flow, i++);
        }
    }
}
