// Turns a position into a task, and a placement back into a board.
#include "puzzles/threat/solve/task.h"

#include "puzzles/threat/rules.h"

static bool add_sorts(struct threat_task *task, struct geometry *geometry,
                      const struct position *position) {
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
        const struct piece_geometry *shape =
            geometry_shape(geometry, position->variant, (char)letter);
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

bool task_make(struct threat_task *task, struct geometry *geometry, const struct position *position,
               enum goal goal) {
    geometry_fit(geometry, position);
    task->geometry = geometry;
    task->stands = geometry_cells(geometry, threat_stands(position));
    task->firm = geometry_cells(geometry, position->targets.squares);
    task->soft = (struct squares){{0, 0}};
    if (goal == GOAL_PERFECT && position->variant->settings[THREAT_COUNT_OCCUPIED]) {
        task->firm = squares_or(task->firm, task->stands);
    } else if (goal == GOAL_PERFECT) {
        task->soft = squares_without(task->stands, task->firm);
    }
    memset(task->wanted, 0, sizeof task->wanted);
    for (struct squares rest = position->targets.squares; squares_any(rest);) {
        const square_id square = squares_pop(&rest);
        task->wanted[geometry_cell(geometry, square)] = (int16_t)position->targets.value[square];
    }
    if (!add_sorts(task, geometry, position)) {
        return false;
    }
    task->sorts[SORT_EMPTY].count = squares_count(task->stands) - task->pieces;
    return true;
}

struct board task_board(const struct threat_task *task, const struct placement *placement) {
    struct board board = task->geometry->bare;
    for (int cell = 0; cell < task->geometry->cells; cell++) {
        if (placement->sort[cell] != SORT_EMPTY) {
            board_put(&board, geometry_square(task->geometry, cell),
                      task->sorts[placement->sort[cell]].letter);
        }
    }
    return board;
}
