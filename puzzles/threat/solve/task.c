// Turns a position into a task, and a placement back into a board.
#include "puzzles/threat/solve/task.h"

#include "puzzles/threat/rules.h"

static bool add_types(struct threat_task *task, struct geometry *geometry,
                      const struct position *position) {
    uint8_t counts['z' + 1] = {0};
    for (struct squares rest = position->board.pieces; squares_any(rest);) {
        counts[(unsigned char)position->board.cell[squares_pop(&rest)]]++;
    }
    task->type_end = 1;
    task->pieces = 0;
    task->black = 0;
    task->reach = 1;
    task->regular = true;
    task->unlimited = true;
    for (int letter = 'A'; letter <= 'z'; letter++) {
        if (counts[letter] == 0) {
            continue;
        }
        const struct piece_geometry *piece =
            geometry_piece(geometry, position->variant, (char)letter);
        if (!piece) {
            return false;
        }
        task->types[task->type_end++] =
            (struct task_piece_type){piece, (char)letter, counts[letter]};
        task->pieces += counts[letter];
        task->black += piece->sign < 0 ? counts[letter] : 0;
        task->reach = piece->reach > task->reach ? piece->reach : task->reach;
        task->regular = task->regular && piece->regular;
        task->unlimited = task->unlimited && piece->unlimited;
    }
    return true;
}

bool task_make(struct threat_task *task, struct geometry *geometry, const struct position *position,
               enum goal goal) {
    geometry_prepare(geometry, position);
    task->geometry = geometry;
    task->allowed = geometry_cells(geometry, threat_stands(position));
    task->always_checked = geometry_cells(geometry, position->targets.squares);
    task->checked_if_empty = (struct squares){{0, 0}};
    if (goal == GOAL_PERFECT && position->variant->settings[THREAT_COUNT_OCCUPIED]) {
        task->always_checked = squares_or(task->always_checked, task->allowed);
    } else if (goal == GOAL_PERFECT) {
        task->checked_if_empty = squares_without(task->allowed, task->always_checked);
    }
    memset(task->wanted, 0, sizeof task->wanted);
    for (struct squares rest = position->targets.squares; squares_any(rest);) {
        const square_id square = squares_pop(&rest);
        task->wanted[geometry_cell(geometry, square)] = (int16_t)position->targets.value[square];
    }
    if (!add_types(task, geometry, position)) {
        return false;
    }
    task->types[TYPE_EMPTY].count = squares_count(task->allowed) - task->pieces;
    return true;
}

struct board task_board(const struct threat_task *task, const struct placement *placement) {
    struct board board = task->geometry->bare;
    for (int cell = 0; cell < task->geometry->cells; cell++) {
        if (placement->type[cell] != TYPE_EMPTY) {
            board_put(&board, geometry_square(task->geometry, cell),
                      task->types[placement->type[cell]].letter);
        }
    }
    return board;
}
