// Worked solutions: each puzzle's reasons, beside small diagrams of the board that they speak of.
#include "converter/print/boards.h"
#include "converter/print/sections.h"
#include "puzzles/phrases.h"

enum { DIAGRAM_COLUMN = 132, LARGEST_SQUARE = 17, STEP_NUMBER_WIDTH = 18, GAP = 5 };

static const struct text_style STYLE_STEP = {FACE_PLAIN, 9, RGB_TEXT, ALIGN_START};

static double square_size(const struct board *board) {
    return fmin(LARGEST_SQUARE, print_square_size(board, DIAGRAM_COLUMN - 12, DIAGRAM_COLUMN));
}

static double diagram_height(const struct board *board) {
    return square_size(board) * board->ranks + COORDINATES_MARGIN + GAP;
}

static void print_step(struct page_flow *flow, const struct explanation *explanation,
                       size_t index) {
    const struct explanation_step *step = explanation_step(explanation, index);
    const double indent = DIAGRAM_COLUMN + STEP_NUMBER_WIDTH;
    struct box box = {flow->area.x + indent, 0, flow->area.width - indent, flow->area.height};
    struct buffer text = {0};
    buffer_add(&text, explanation_text(explanation, step));
    if (squares_count(step->candidates) > STEP_MOST_SQUARES_NAMED) {
        buffer_add(&text, " The squares left are ");
        phrase_squares(step->candidates, " and ", &text);
        buffer_add_char(&text, '.');
    }
    buffer_format(&text, " (%s)", step_technique(step));
    const double height = canvas_fit(flow->canvas, STYLE_STEP, buffer_string(&text), box).height;
    box.y = page_flow_take(flow, height + GAP).y;
    canvas_text(flow->canvas, STYLE_STEP, buffer_string(&text), box);
    box.x -= STEP_NUMBER_WIDTH;
    canvas_text(flow->canvas, STYLE_NUMBER, page_flow_format(flow, "%zu", index + 1), box);
    page_flow_release(flow, &text);
}

// The steps up to the next that settles something, beside that one's board. Returns the step after.
static size_t print_round(struct page_flow *flow, const struct explanation *explanation,
                          size_t first) {
    size_t last = first;
    while (last + 1 < explanation_length(explanation) &&
           explanation_step(explanation, last)->effect == STEP_RULES_OUT) {
        last++;
    }
    const struct position *position = &explanation_step(explanation, last)->position;
    page_flow_need(flow, diagram_height(&position->board));
    const size_t page = flow->page_number;
    const double bottom = flow->y + diagram_height(&position->board);
    print_board(flow->canvas, position,
                (struct point){flow->area.x + COORDINATES_MARGIN, flow->y + 2},
                square_size(&position->board));
    for (size_t i = first; i <= last; i++) {
        print_step(flow, explanation, i);
    }
    flow->y = flow->page_number == page ? fmax(flow->y, bottom) : flow->y;
    return last + 1;
}

void print_worked_solutions(struct page_flow *flow) {
    page_flow_section(flow, "Worked solutions", "Worked solutions", false);
    page_flow_paragraph(flow, STYLE_BODY,
                        "Each step ends with the name of its technique. A diagram shows the board "
                        "before a capture, or with the pieces that have been placed so far.");
    for (size_t i = 0; i < flow->booklet->count; i++) {
        const struct entry *entry = &flow->booklet->entries[i];
        const struct explanation *explanation = &entry->explanation;
        page_flow_need(flow, SUBHEADING_HEIGHT + diagram_height(&entry->puzzle.position.board));
        page_flow_subheading(
            flow, page_flow_format(flow, "Puzzle %lld%s", (long long)page_flow_number(flow, i),
                                   explanation->goal == GOAL_VALID ? " (valid, not perfect)" : ""));
        if (explanation_length(explanation) == 0) {
            page_flow_paragraph(flow, STYLE_STEP, "Solved as it stands.");
        }
        for (size_t step = 0; step < explanation_length(explanation);) {
            step = print_round(flow, explanation, step);
        }
    }
}
