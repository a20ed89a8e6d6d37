// Turns a position into a task, and a placement back into a board.
#include "puzzles/threat/task.h"

#include "puzzles/threat/threat.h"

static bool add_sorts(struct task *task, struct layout *layout, const struct position *position) {
    uint8_t counts['z' + 1] = {0};
    for (struct squares rest = position->board.pieces; squares_any(rest);) {
        counts[(unsigned char)position->board.cell[squares_pop(&rest)]]++;
    }
    task->sort_end = 1;
    task->pieces = 0;
    task->black = 0;
    task->reach = 1;
    task->regular = true;
    for (int letter = 'A'; letter <= 'z'; letter++) {
        if (counts[letter] == 0) {
            continue;
        }
        const struct shape *shape = layout_shape(layout, position->variant, (char)letter);
        if (!shape) {
            return false;
        }
        task->sorts[task->sort_end++] = (struct sort){shape, (char)letter, counts[letter]};
        task->pieces += counts[letter];
        task->black += shape->sign < 0 ? counts[letter] : 0;
        task->reach = shape->reach > task->reach ? shape->reach : task->reach;
        task->regular = task->regular && shape->regular;
    }
    return true;
}

bool task_make(struct task *task, struct layout *layout, const struct position *position,
               enum goal goal) {
    layout_fit(layout, position);
    task->layout = layout;
    task->stands = layout_cells(layout, threat_stands(position));
    task->firm = layout_cells(layout, position->targets.squares);
    task->soft = (struct squares){{0, 0}};
    if (goal == GOAL_PERFECT && position->variant->settings[THREAT_COUNT_OCCUPIED]) {
        task->firm = squares_or(task->firm, task->stands);
    } else if (goal == GOAL_PERFECT) {
        task->soft = squares_without(task->stands, task->firm);
    }
    memset(task->wanted, 0, sizeof task->wanted);
    for (struct squares rest = position->targets.squares; squares_any(rest);) {
        const square_id square = squares_pop(&rest);
        task->wanted[layout_cell(layout, square)] = (int16_t)position->targets.value[square];
    }
    if (!add_sorts(task, layout, position)) {
        return false;
    }
    task->sorts[SORT_EMPTY].count = squares_count(task->stands) - task->pieces;
    return true;
}

struct board task_board(const struct task *task, const struct placement *placement) {
    struct board board = task->layout->bare;
    for (int cell = 0; cell < task->layout->cells; cell++) {
        if (placement->sort[cell] != SORT_EMPTY) {
            board_put(&board, layout_square(task->layout, cell),
                      task->sorts[placement->sort[cell]].letter);
        }
    }
    return board;
}
