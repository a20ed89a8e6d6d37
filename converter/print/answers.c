// The back of a booklet: three rounds of hints, and the solutions.
#include "converter/print/press.h"
#include "puzzles/kind.h"

enum { NUMBER_WIDTH = 27, LINE_HEIGHT = 17, FIGURE_HEIGHT = 16, DIGITS = 10 };
enum { PIECE_HINT_COLUMNS = 5, SENTENCE_HINT_COLUMNS = 2, MOVE_WIDTH = 52, DIAGRAM_COLUMNS = 4 };

static const struct type TYPE_ANSWER = {FACE_PLAIN, 8, RGB_TEXT, ALIGN_START};

static const struct {
    const char *round;
    const char *topic;
} ROUNDS[HINT_TOPICS] = {
    [HINT_FIRST_MOVE] = {"First hints", "The first piece to move"},
    [HINT_FIRST_CAPTURED] = {"Second hints", "The first piece captured"},
    [HINT_LAST] = {"Third hints", "The last piece left"},
};

// The piece that the kind's printed hint names, or NULL. It comes from the printed solution, so the
// two always agree.
static const struct piece_type *hinted_piece(const struct entry *entry, size_t round) {
    const struct position *position = &entry->puzzle.position;
    struct hints hints = {0};
    return entry->solution.length > 0 &&
                   position->variant->kind->printed_hints(position, &entry->solution, &hints)
               ? variant_piece_named(position->variant, hints.piece[round])
               : NULL;
}

// Appends the round's hint as a sentence, unless the puzzle's hints have run out.
static void write_hint(const struct entry *entry, size_t round, struct text *out) {
    const struct position *position = &entry->puzzle.position;
    const struct piece_type *piece = hinted_piece(entry, round);
    if (piece) {
        text_format(out, "%s: %s.", ROUNDS[round].topic, piece->name);
        return;
    }
    bool spent = entry->solution.length == 0;
    for (size_t step = 0; step <= round; step++) {
        out->length = 0;
        spent = spent || position->variant->kind->hint_step(position, &entry->solution, step, out);
    }
}

static void draw_answer_number(struct press *press, size_t index, struct point corner) {
    press_number_label(press, index, type_aligned(TYPE_NUMBER, ALIGN_END),
                       (struct box){corner.x - 20, corner.y, NUMBER_WIDTH + 16, LINE_HEIGHT});
}

// One line of hints, for every tenth puzzle from `first`. Returns the next such puzzle.
static size_t print_piece_hints(struct press *press, size_t round, size_t first) {
    const struct box row = press_take(press, LINE_HEIGHT);
    const double pitch = row.width / PIECE_HINT_COLUMNS;
    size_t i = first;
    for (int column = 0; column < PIECE_HINT_COLUMNS && i < press->booklet->count; column++) {
        const struct entry *entry = &press->booklet->entries[i];
        const struct piece_type *piece = hinted_piece(entry, round);
        const double x = row.x + column * pitch + NUMBER_WIDTH;
        draw_answer_number(press, i, (struct point){x - NUMBER_WIDTH, row.y});
        if (piece) {
            picture_figure(press->canvas, figure_for(entry->puzzle.position.variant, piece->letter),
                           false, (struct point){x, row.y}, FIGURE_HEIGHT);
            canvas_label(press->canvas, TYPE_ANSWER, piece->name,
                         (struct box){x + FIGURE_HEIGHT + 2, row.y,
                                      pitch - NUMBER_WIDTH - FIGURE_HEIGHT + 2, LINE_HEIGHT});
        }
        i += DIGITS;
    }
    return i;
}

static size_t print_sentence_hints(struct press *press, size_t round, size_t first) {
    const double pitch = press->area.width / SENTENCE_HINT_COLUMNS;
    struct box box = {0, 0, pitch - NUMBER_WIDTH - 4, press->area.height / 2};
    struct text hints[SENTENCE_HINT_COLUMNS] = {0};
    size_t count = 0;
    double height = 0;
    for (; count < LENGTH(hints) && first + count * DIGITS < press->booklet->count; count++) {
        write_hint(&press->booklet->entries[first + count * DIGITS], round, &hints[count]);
        text_add(&hints[count], hints[count].length == 0 ? "No further hint." : "");
        height = most(
            height, canvas_fit(press->canvas, TYPE_ANSWER, text_string(&hints[count]), box).height);
    }
    const struct box row = press_take(press, height + 4);
    for (size_t i = 0; i < count; i++) {
        box.x = row.x + (double)i * pitch + NUMBER_WIDTH;
        box.y = row.y + 2;
        draw_answer_number(press, first + i * DIGITS,
                           (struct point){box.x - NUMBER_WIDTH, row.y - 2});
        canvas_text(press->canvas, TYPE_ANSWER, text_string(&hints[i]), box);
        press_release(press, &hints[i]);
    }
    return first + count * DIGITS;
}

static void draw_rule(struct press *press) {
    const struct box strip = press_take(press, 5);
    canvas_fill(press->canvas, (struct box){strip.x, strip.y + 2.3, strip.width, 0.4}, RGB_RULE);
}

// Grouped by last digit, the even ones first: easy to look up, yet far from the next puzzle's.
static void print_round(struct press *press, size_t round, bool by_piece) {
    static const size_t LAST_DIGITS[DIGITS] = {0, 2, 4, 6, 8, 1, 3, 5, 7, 9};
    press_subheading(press, by_piece ? ROUNDS[round].topic : ROUNDS[round].round);
    for (size_t group = 0; group < DIGITS; group++) {
        size_t i = (LAST_DIGITS[group] + DIGITS - (size_t)(press->first_number % DIGITS)) % DIGITS;
        if (i < press->booklet->count) {
            draw_rule(press);
        }
        while (i < press->booklet->count) {
            i = (by_piece ? print_piece_hints : print_sentence_hints)(press, round, i);
        }
    }
}

void answers_print_hints(struct press *press) {
    const struct booklet *booklet = press->booklet;
    press_section(press, "Hints", "Hints", false);
    press_paragraph(press, TYPE_BODY,
                    "Take one hint at a time. Each list is sorted by the last digit of the "
                    "puzzle's number, even digits first, so that your eye does not catch the hint "
                    "for the next puzzle.");
    struct text hint = {0};
    for (size_t round = 0; round < HINT_TOPICS; round++) {
        bool any = false;
        bool by_piece = true;
        for (size_t i = 0; i < booklet->count; i++) {
            hint.length = 0;
            write_hint(&booklet->entries[i], round, &hint);
            any |= hint.length > 0;
            by_piece &= hinted_piece(&booklet->entries[i], round) != NULL;
        }
        if (any) {
            print_round(press, round, by_piece);
        }
    }
    press_release(press, &hint);
}

static void print_moves(struct press *press, size_t index) {
    const struct entry *entry = &press->booklet->entries[index];
    struct position position = entry->puzzle.position;
    const double pitch = MOVE_WIDTH + (position.board.ranks > 9 ? 10 : 0);
    const size_t per_line = (size_t)((press->area.width - NUMBER_WIDTH) / pitch);
    const size_t lines = (entry->solution.length + per_line - 1) / per_line;
    press_need(press, (double)lines * LINE_HEIGHT);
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
                     (struct box){x + FIGURE_HEIGHT, row.y, pitch, LINE_HEIGHT});
        position.variant->kind->play(&position, move);
    }
    draw_rule(press);
}

// Where the start does not matter, nor do the moves: the answer is the board at the end.
static bool answer_is_board(const struct press *press, size_t index) {
    return index < press->booklet->count &&
           !press->booklet->entries[index].puzzle.position.variant->kind->start_matters;
}

// One row of solved boards. Returns the puzzle after them.
static size_t print_boards(struct press *press, size_t first) {
    const struct entry *entries = press->booklet->entries;
    const double pitch = (press->area.width + 8) / DIAGRAM_COLUMNS;
    double squares[DIAGRAM_COLUMNS];
    double height = 0;
    size_t count = 0;
    for (; count < DIAGRAM_COLUMNS && answer_is_board(press, first + count); count++) {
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
        if (answer_is_board(press, i)) {
            i = print_boards(press, i);
        } else {
            print_moves(press, i++);
        }
    }
}
