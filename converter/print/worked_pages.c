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

static void write_step(const struct explanation *explanation, const struct explanation_step *step,
                       struct buffer *out) {
    buffer_add(out, explanation_text(explanation, step));
    if (squares_count(step->candidates) > STEP_MOST_SQUARES_NAMED) {
        buffer_add(out, " The squares left are ");
        phrase_squares(step->candidates, " and ", out);
        buffer_add_char(out, '.');
    }
    buffer_format(out, " (%s)", step_technique(step));
}

// Draws a step's board at the flow's place, with frames on what it settles.
static void print_diagram(struct page_flow *flow, const struct explanation_step *step) {
    const struct board *board = &step->position.board;
    const struct point corner = {flow->area.x + COORDINATES_MARGIN, flow->y + 2};
    struct squares settled = {{0}};
    if (step->effect != STEP_RULES_OUT) {
        squares_add(&settled, step->move.to);
    }
    if (step->effect == STEP_MOVES) {
        squares_add(&settled, step->move.from);
    }
    print_board(flow->canvas, &step->position, corner, square_size(board));
    print_marks(flow->canvas, board, settled, corner, square_size(board));
}

// The steps up to the next that settles something, beside that one's board, which is drawn again if
// they run on to another page. Returns the step after.
static size_t print_round(struct page_flow *flow, const struct explanation *explanation,
                          size_t first) {
    size_t last = first;
    while (last + 1 < explanation_length(explanation) &&
           explanation_step(explanation, last)->effect == STEP_RULES_OUT) {
        last++;
    }
    const struct explanation_step *settling = explanation_step(explanation, last);
    const double diagram = diagram_height(&settling->position.board);
    const double indent = DIAGRAM_COLUMN + STEP_NUMBER_WIDTH;
    double diagram_bottom = 0;
    for (size_t i = first; i <= last; i++) {
        struct box box = {flow->area.x + indent, 0, flow->area.width - indent, flow->area.height};
        struct buffer text = {0};
        write_step(explanation, explanation_step(explanation, i), &text);
        const double height =
            canvas_fit(flow->canvas, STYLE_STEP, buffer_string(&text), box).height + GAP;
        if (page_flow_need(flow, i == first ? fmax(diagram, height) : height) || i == first) {
            print_diagram(flow, settling);
            diagram_bottom = flow->y + diagram;
        }
        box.y = page_flow_take(flow, height).y;
        canvas_text(flow->canvas, STYLE_STEP, buffer_string(&text), box);
        box.x -= STEP_NUMBER_WIDTH;
        canvas_text(flow->canvas, STYLE_NUMBER, page_flow_format(flow, "%zu", i + 1), box);
        page_flow_release(flow, &text);
    }
    flow->y = fmax(flow->y, diagram_bottom);
    return last + 1;
}

void print_worked_solutions(struct page_flow *flow) {
    page_flow_section(flow, "Worked solutions", "Worked solutions", false);
    page_flow_paragraph(flow, STYLE_BODY,
                        "Each step ends with the name of its technique. A diagram shows the board "
                        "before a capture, or with the pieces that have been placed so far. Frames "
                        "mark that capture, or the newest piece.");
    for (size_t i = 0; i < flow->booklet->count; i++) {
        const struct entry *entry = &flow->booklet->entries[i];
        const struct explanation *explanation = &entry->explanation;
        page_flow_need(flow, SUBHEADING_HEIGHT + diagram_height(&entry->puzzle.position.board));
        page_flow_subheading(
            flow, page_flow_format(flow, "Puzzle %lld%s%s", (long long)page_flow_number(flow, i),
                                   entry->puzzle.position.black_to_move ? " (Black starts)" : "",
                                   explanation->goal == GOAL_VALID ? " (valid, not perfect)" : ""));
        if (explanation_length(explanation) == 0) {
            page_flow_paragraph(flow, STYLE_STEP, "Solved as it stands.");
        }
        for (size_t step = 0; step < explanation_length(explanation);) {
            step = print_round(flow, explanation, step);
        }
    }
}
