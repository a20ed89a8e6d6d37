// The back of a booklet: three rounds of hints, and the solutions.
#include "converter/print/press.h"
#include "puzzles/kind.h"

#include <stdio.h>

enum { NUMBER_WIDTH = 27, LINE_HEIGHT = 16, FIGURE_HEIGHT = 15, DIGITS = 10, ROUNDS = HINT_TOPICS };
enum { RULE_HEIGHT = 4, SHORT_WORDS = 8, MOVE_WIDTH = 52, DIAGRAM_COLUMNS = 4 };

static const struct type TYPE_ANSWER = {FACE_PLAIN, 8, RGB_TEXT, ALIGN_START};

// A piece, and a word or two about it.
struct hint {
    char letter; // 0 if the puzzle has no such hint.
    char words[HINT_NAME_SIZE];
};

// Hints come from the printed solution, so that the two always agree.
typedef struct hint hinter(const struct entry *entry, size_t round);

// Where the start does not matter, nor do the moves: the answer is the board at the end.
static bool answer_is_board(const struct entry *entry) {
    return !entry->puzzle.position.variant->kind->start_matters;
}

static struct hint hint_at_moves(const struct entry *entry, size_t round) {
    const struct position *position = &entry->puzzle.position;
    struct hints hints = {0};
    struct hint hint = {0};
    if (entry->solution.length > 0 &&
        position->variant->kind->printed_hints(position, &entry->solution, &hints)) {
        const struct piece_type *piece = variant_piece_named(position->variant, hints.piece[round]);
        hint.letter = (char)(piece ? piece->letter : 0);
        memcpy(hint.words, hints.piece[round], sizeof hint.words);
    }
    return hint;
}

// The piece among `pieces` that threatens most squares, and so explains most numbers.
static square_id busiest(const struct position *position, struct squares pieces) {
    square_id best = SQUARE_NONE;
    int most_threats = -1;
    while (squares_any(pieces)) {
        const square_id square = squares_pop(&pieces);
        const int threats = squares_count(position_threats_from(position, square));
        if (threats > most_threats) {
            most_threats = threats;
            best = square;
        }
    }
    return best;
}

// The busiest piece's file, then its square, then the next piece's square.
static struct hint hint_at_board(const struct entry *entry, size_t round) {
    struct hint hint = {0};
    if (!answer_is_board(entry)) {
        return hint;
    }
    const struct position end = kind_after(&entry->puzzle.position, &entry->solution);
    struct squares pieces = end.board.pieces;
    square_id square = busiest(&end, pieces);
    if (round == ROUNDS - 1 && square != SQUARE_NONE) {
        squares_remove(&pieces, square);
        square = busiest(&end, pieces);
    }
    if (square != SQUARE_NONE) {
        hint.letter = end.board.cell[square];
        snprintf(hint.words, sizeof hint.words, round == 0 ? "%.1s-file" : "on %s",
                 square_name(square));
    }
    return hint;
}

static const struct hint_family {
    hinter *hint;
    const char *topics[ROUNDS];
} FAMILIES[] = {
    {hint_at_moves, {"The first piece to move", "The first piece captured", "The last piece left"}},
    {hint_at_board, {"The file of a key piece", "The square of that piece", "A second piece"}},
};

static void draw_answer_number(struct press *press, size_t index, struct point corner) {
    enum { OVERHANG = 20 }; // Into the margin, for numbers of many digits.
    press_number_label(
        press, index, type_aligned(TYPE_NUMBER, ALIGN_END),
        (struct box){corner.x - OVERHANG, corner.y, OVERHANG + NUMBER_WIDTH - 4, LINE_HEIGHT});
}

static void draw_rule(struct press *press) {
    const struct box strip = press_take(press, RULE_HEIGHT);
    canvas_fill(press->canvas, (struct box){strip.x, strip.y + 1.8, strip.width, 0.4}, RGB_RULE);
}

static void draw_hint(struct press *press, size_t index, const struct hint *hint, struct box cell) {
    const struct variant *variant = press->booklet->entries[index].puzzle.position.variant;
    const double indent = NUMBER_WIDTH + FIGURE_HEIGHT + 2;
    draw_answer_number(press, index, (struct point){cell.x, cell.y});
    picture_figure(press->canvas, figure_for(variant, hint->letter), char_is_lower(hint->letter),
                   (struct point){cell.x + NUMBER_WIDTH, cell.y}, FIGURE_HEIGHT);
    canvas_label(press->canvas, TYPE_ANSWER, hint->words,
                 (struct box){cell.x + indent, cell.y, cell.width - indent + 4, cell.height});
}

// One round of one family's hints.
struct hint_list {
    const struct hint_family *family;
    size_t round;
    size_t counts[DIGITS]; // By the last digit of the puzzle's number.
    size_t columns;
    double height;
};

static struct hint_list plan_list(const struct press *press, const struct hint_family *family,
                                  size_t round) {
    struct hint_list list = {.family = family, .round = round, .columns = 6};
    for (size_t i = 0; i < press->booklet->count; i++) {
        const struct hint hint = family->hint(&press->booklet->entries[i], round);
        list.counts[press_number(press, i) % DIGITS] += hint.letter != 0;
        list.columns = strlen(hint.words) > SHORT_WORDS ? 5 : list.columns;
    }
    for (size_t digit = 0; digit < DIGITS; digit++) {
        const size_t lines = (list.counts[digit] + list.columns - 1) / list.columns;
        list.height += (double)lines * LINE_HEIGHT + (lines > 0 ? RULE_HEIGHT : 0);
    }
    return list;
}

static void print_list_heading(struct press *press, const struct hint_list *list) {
    press_subheading(press, press_format(press, "Hint %zu: %s", list->round + 1,
                                         list->family->topics[list->round]));
}

static void print_group(struct press *press, const struct hint_list *list, size_t digit) {
    struct box cell = {0};
    size_t shown = 0;
    for (size_t i = (digit + DIGITS - (size_t)(press->first_number % DIGITS)) % DIGITS;
         i < press->booklet->count; i += DIGITS) {
        const struct hint hint = list->family->hint(&press->booklet->entries[i], list->round);
        if (hint.letter == 0) {
            continue;
        }
        cell.x += cell.width;
        if (shown % list->columns == 0) {
            if (press_need(press, RULE_HEIGHT + LINE_HEIGHT)) {
                print_list_heading(press, list);
            }
            if (shown == 0) {
                draw_rule(press);
            }
            cell = press_take(press, LINE_HEIGHT);
            cell.width /= (double)list->columns;
        }
        draw_hint(press, i, &hint, cell);
        shown++;
    }
}

// Grouped by last digit, the even ones first: easy to look up, yet far from the next puzzle's.
static void print_list(struct press *press, struct hint_list list) {
    static const size_t LAST_DIGITS[DIGITS] = {0, 2, 4, 6, 8, 1, 3, 5, 7, 9};
    if (list.height == 0) {
        return;
    }
    // A list is kept on one page, unless that would leave most of a page empty.
    press_need(press, least(list.height + PRESS_SUBHEADING, press->area.height / 2));
    print_list_heading(press, &list);
    for (size_t i = 0; i < DIGITS; i++) {
        print_group(press, &list, LAST_DIGITS[i]);
    }
}

void answers_print_hints(struct press *press) {
    press_section(press, "Hints", "Hints", false);
    press_paragraph(press, TYPE_BODY,
                    "Take one hint at a time. Each list is sorted by the last digit of the "
                    "puzzle's number, even digits first, so that your eye does not catch the hint "
                    "for the next puzzle.");
    for (size_t round = 0; round < ROUNDS; round++) {
        for (size_t i = 0; i < LENGTH(FAMILIES); i++) {
            print_list(press, plan_list(press, &FAMILIES[i], round));
        }
    }
}

static void print_moves(struct press *press, size_t index) {
    const struct entry *entry = &press->booklet->entries[index];
    struct position position = entry->puzzle.position;
    const double pitch = MOVE_WIDTH + (position.board.ranks > 9 ? 10 : 0);
    const size_t per_line = (size_t)((press->area.width - NUMBER_WIDTH) / pitch);
    const size_t lines = (entry->solution.length + per_line - 1) / per_line;
    press_need(press, most((double)lines, 1) * LINE_HEIGHT + RULE_HEIGHT);
    struct box row = press_take(press, LINE_HEIGHT);
    draw_answer_number(press, index, (struct point){row.x, row.y});
    if (entry->solution.length == 0) {
        canvas_label(press->canvas, TYPE_ANSWER, "Solved as it stands.",
                     (struct box){row.x + NUMBER_WIDTH, row.y, row.width / 2, row.height});
    }
    for (size_t i = 0; i < entry->solution.length; i++) {
        const struct move move = entry->solution.moves[i];
        if (i > 0 && i % per_line == 0) {
            row = press_take(press, LINE_HEIGHT);
        }
        const double x = row.x + NUMBER_WIDTH + (double)(i % per_line) * pitch;
        const char letter = position.board.cell[move.from];
        picture_figure(press->canvas, figure_for(position.variant, letter), char_is_lower(letter),
                       (struct point){x, row.y}, FIGURE_HEIGHT);
        canvas_label(press->canvas, TYPE_ANSWER,
                     press_format(press, "%s%s%s", square_name(move.from),
                                  position.board.cell[move.to] == CELL_EMPTY ? "–" : "×",
                                  square_name(move.to)),
                     (struct box){x + FIGURE_HEIGHT + 1, row.y, pitch, LINE_HEIGHT});
        position.variant->kind->play(&position, move);
    }
    draw_rule(press);
}

// One row of solved boards. Returns the puzzle after them.
static size_t print_boards(struct press *press, size_t first) {
    const struct entry *entries = press->booklet->entries;
    const double pitch = (press->area.width + 8) / DIAGRAM_COLUMNS;
    double squares[DIAGRAM_COLUMNS];
    double height = 0;
    size_t count = 0;
    for (; count < DIAGRAM_COLUMNS && first + count < press->booklet->count &&
           answer_is_board(&entries[first + count]);
         count++) {
        const struct board *board = &entries[first + count].puzzle.position.board;
        squares[count] = least(22, picture_square_size(board, pitch - 12, pitch - 12));
        height = most(height, squares[count] * board->ranks);
    }
    const struct box row = press_take(press, LINE_HEIGHT + height + PICTURE_COORDINATES + 3);
    for (size_t i = 0; i < count; i++) {
        const struct entry *entry = &entries[first + i];
        const struct position end = kind_after(&entry->puzzle.position, &entry->solution);
        const struct box caption = {row.x + (double)i * pitch + PICTURE_COORDINATES, row.y,
                                    pitch - 12 - PICTURE_COORDINATES, LINE_HEIGHT};
        press_number_label(press, first + i, TYPE_NUMBER, caption);
        if (!status_meets(end.variant->kind->status(&end), GOAL_PERFECT)) {
            canvas_label(press->canvas, type_aligned(TYPE_SMALL, ALIGN_END), "valid, not perfect",
                         caption);
        }
        picture_board(press->canvas, &end, (struct point){caption.x, row.y + LINE_HEIGHT},
                      squares[i]);
    }
    return first + count;
}

void answers_print_solutions(struct press *press) {
    press_section(press, "Solutions", "Solutions", false);
    for (size_t i = 0; i < press->booklet->count;) {
        if (answer_is_board(&press->booklet->entries[i])) {
            i = print_boards(press, i);
        } else {
            print_moves(press, i++);
        }
    }
}
