// Strips the frame, margins and labels from a diagram's rows, and checks that a whole board is
// left.
#include "formats/board/grid.h"

#include "puzzles/kind.h"

enum { MAX_MARGIN = 31 };

// A diagram's rows, as they are being read.
struct grid {
    const struct row *rows;
    int ranks;
    int left; // The columns from here up to `right` may still be squares.
    int right;
    bool upside_down;
    struct grid_context *context;
    const struct variant *variant; // Or NULL.
    int fixed_files;               // The variant's, or 0.
    int given_files;               // Those that are labelled, or else the variant's.
    struct error *error;
};

static int width(const struct grid *grid) {
    return grid->right - grid->left;
}

static bool column_is_blank(const struct grid *grid, int column) {
    for (int i = 0; i < grid->ranks; i++) {
        if (grid->rows[i].marks[column].type != MARK_BLANK) {
            return false;
        }
    }
    return true;
}

// Narrows the grid past blank columns at either side, but leaves at least one column.
static struct grid without_blank_columns(struct grid grid) {
    while (width(&grid) > 1 && column_is_blank(&grid, grid.left)) {
        grid.left++;
    }
    while (width(&grid) > 1 && column_is_blank(&grid, grid.right - 1)) {
        grid.right--;
    }
    return grid;
}

// Whether a column numbers the ranks: from the bottom up, or else from the top down.
static bool read_labels(struct grid *grid, int column) {
    // On a small board, targets could happen to count the ranks. Then the width decides.
    const int fewest_ranks = grid->variant && !grid->variant->kind->has_targets ? 2 : 4;
    bool up = width(grid) > 1 &&
              (grid->ranks > 4 ||
               (grid->given_files ? width(grid) > grid->given_files : grid->ranks >= fewest_ranks));
    bool down = up;
    for (int i = 0; i < grid->ranks && (up || down); i++) {
        const struct cell_mark mark = grid->rows[i].marks[column];
        up &= mark.type == MARK_NUMBER && mark.value == grid->ranks - i;
        down &= mark.type == MARK_NUMBER && mark.value == i + 1;
    }
    grid->upside_down |= down && !up;
    return up || down;
}

// Takes off the rank labels, with all that is blank outside them, and a frame of bars.
static void strip_edges(struct grid *grid) {
    const struct grid filled = without_blank_columns(*grid);
    const int last = filled.right - 1;
    const bool left_labels = read_labels(grid, filled.left);
    grid->left = left_labels ? filled.left + 1 : grid->left;
    const bool right_labels = last >= grid->left && read_labels(grid, last);
    grid->right = right_labels ? last : grid->right;
    // Bars may also stand only between the cells.
    if (grid->rows[0].layout == LAYOUT_BARRED && width(grid) > 1 &&
        grid->rows[0].count != (grid->variant ? grid->fixed_files : grid->ranks) &&
        (left_labels || column_is_blank(grid, grid->left)) &&
        (right_labels || column_is_blank(grid, grid->right - 1))) {
        grid->left += !left_labels;
        grid->right -= !right_labels;
    }
}

// Takes off a spreadsheet's spare columns. Where blank cells are the empty squares, the labels or
// the file's other boards have to tell which columns those are.
static bool strip_margins(struct grid *grid) {
    struct grid_context *context = grid->context;
    const struct grid filled = without_blank_columns(*grid);
    const int files = grid->given_files || grid->variant ? grid->given_files : grid->ranks;
    for (int i = 0; i < grid->ranks && width(grid) != files; i++) {
        if (grid->rows[i].of_type[MARK_EMPTY] > 0) {
            *grid = filled;
            return true;
        }
    }
    if (files == 0 || width(grid) <= files || width(&filled) > files) {
        return true;
    }
    const bool labelled = context->files.width > 0 && context->files.column >= 0;
    uint32_t starts = 0;
    for (int start = grid->left; start <= filled.left && start <= MAX_MARGIN; start++) {
        const bool suits = start + files >= filled.right && start + files <= grid->right &&
                           (grid->left == 0 || start == grid->left) &&
                           (!labelled || start == context->files.column);
        starts |= (uint32_t)suits << start;
    }
    starts = sheet_layout_narrow(&context->layout->margins, starts);
    if (bits_count(starts) != 1) {
        return error_at(grid->error, grid->rows[0].place,
                        "the rows have %d cells, and it is not clear which %d are the board; "
                        "write '.' in its empty squares, or label its files",
                        width(grid), files);
    }
    grid->left = __builtin_ctz(starts);
    grid->right = grid->left + files;
    return true;
}

// A row is a square short if an empty square before a target was taken for its minus.
static const char *short_row_remedy(const struct row *row) {
    for (int i = 0; row->layout == LAYOUT_TIGHT && i < row->count; i++) {
        if (row->marks[i].type == MARK_NUMBER && row->marks[i].value < 0) {
            return "a '-' before a digit is a minus, so write '.' for an empty square";
        }
    }
    return "write '.' for an empty square";
}

// Blames the row that differs from most, or from the variant.
static bool check_widths(const struct grid *grid) {
    const struct row *rows = grid->rows;
    const int likely = grid->fixed_files ? grid->fixed_files : grid->ranks;
    const struct row *model = rows;
    for (int i = 0, best = 0; i < grid->ranks; i++) {
        int votes = rows[i].count == likely ? 3 : 0;
        for (int j = 0; j < grid->ranks; j++) {
            votes += rows[j].count == rows[i].count ? 2 : 0;
        }
        if (votes > best) {
            best = votes;
            model = &rows[i];
        }
    }
    // Labels and the outside of a frame are cells, but they are not squares.
    const bool barred = model->layout == LAYOUT_BARRED && model->count > 2;
    int extra = barred && model->marks[model->count - 1].type == MARK_BLANK ? 2 : 0;
    const struct cell_mark label = model->marks[barred && model->marks[0].type == MARK_BLANK];
    extra += model->count - extra == likely + 1 && label.type == MARK_NUMBER;
    for (int i = 0; i < grid->ranks; i++) {
        const int squares = rows[i].count > extra ? rows[i].count - extra : 0;
        if (rows[i].count != model->count) {
            return error_at(grid->error, rows[i].place,
                            "row %d has %d square%s but the board is %d wide; %s", i + 1, squares,
                            squares == 1 ? "" : "s", model->count - extra,
                            rows[i].count < model->count ? short_row_remedy(&rows[i])
                                                         : "take out what is not a square");
        }
    }
    return true;
}

// Holds the board against the limits and the variant.
static bool check_size(const struct grid *grid, int files, int ranks) {
    const struct variant *variant = grid->variant;
    const struct place place = grid->rows[0].place;
    if (files < 1 || files > BOARD_MAX_FILES) {
        return error_at(grid->error, place,
                        "the rows have %d squares, and the limit is %d; put each board below "
                        "the last, a rank a line",
                        files, BOARD_MAX_FILES);
    }
    if (grid->fixed_files && files != variant->files) {
        return error_at(grid->error, place,
                        "the rows have %d squares but a %s board is %d wide; write '.' for an "
                        "empty square, or choose another --variant",
                        files, variant->name, variant->files);
    }
    if (grid->fixed_files && ranks != variant->ranks) {
        return error_at(grid->error, place, "the board has %d row%s but a %s board has %d; %s",
                        ranks, ranks == 1 ? "" : "s", variant->name, variant->ranks,
                        ranks < variant->ranks ? "write an empty rank as a row of '.'"
                                               : "put a blank line between boards");
    }
    if (!variant && (files == 4) != (ranks == 4)) {
        return error_at(grid->error, place,
                        "the board has %d row%s of %d squares but a solitaire board has 4 of 4; "
                        "correct it, or name its variant with --variant",
                        ranks, ranks == 1 ? "" : "s", files);
    }
    const struct diagram_line *labels = &grid->context->files;
    if (labels->width > 0 && labels->width != files) {
        return error_at(grid->error, place,
                        "the rows have %d squares but %d files are labelled; write '.' for an "
                        "empty square",
                        files, labels->width);
    }
    const struct diagram_line *size = &grid->context->size;
    if (size->width > 0 && (size->width != files || size->ranks != ranks) &&
        (size->ranks != files || size->width != ranks)) {
        return error_at(grid->error, size->place,
                        "the size is given as %d by %d but the board is %d by %d; correct the one "
                        "that is wrong",
                        size->width, size->ranks, files, ranks);
    }
    return true;
}

// Rows with many numbers and no empty square are more likely some program's coordinates, and to
// blame their width or height would mislead.
static bool are_mostly_numbers(const struct row *rows, int count) {
    int excess = 0;
    for (int i = 0; i < count; i++) {
        if (rows[i].of_type[MARK_EMPTY] > 0 || rows[i].of_type[MARK_BLANK] > 2) {
            return false;
        }
        excess += rows[i].of_type[MARK_NUMBER] - rows[i].of_type[MARK_PIECE];
    }
    return excess > 0;
}

static bool read_squares(struct grid *grid, struct position *position) {
    if (!check_widths(grid)) {
        return false;
    }
    strip_edges(grid);
    if ((grid->rows[0].layout == LAYOUT_SHEET && !strip_margins(grid)) ||
        !check_size(grid, width(grid), grid->ranks)) {
        return false;
    }
    const bool backwards = grid->context->files.width > 0 && grid->context->files.backwards;
    if (grid->upside_down && !backwards) {
        return error_at(grid->error, grid->rows[0].place,
                        "the rows are numbered from the top, so it is not clear which way pawns "
                        "go; put rank 1 at the bottom, or take the numbers out");
    }
    position->board = (struct board){.files = (uint8_t)width(grid), .ranks = (uint8_t)grid->ranks};
    for (int i = 0; i < grid->ranks; i++) {
        for (int j = 0; j < width(grid); j++) {
            const struct cell_mark mark = grid->rows[i].marks[grid->left + j];
            const square_id square = square_at(backwards ? width(grid) - 1 - j : j,
                                               grid->upside_down ? i : grid->ranks - 1 - i);
            if (mark.type == MARK_PIECE) {
                board_put(&position->board, square, mark.value);
            } else if (mark.type == MARK_NUMBER) {
                square_numbers_set(&position->targets, square, mark.value);
            }
        }
    }
    return true;
}

bool grid_read(const struct row *rows, int count, struct grid_context *context,
               struct position *position, struct error *error) {
    const struct variant *variant = position->variant;
    struct grid grid = {.rows = rows, .ranks = count, .context = context, .error = error};
    grid.right = rows[0].count;
    grid.variant = variant;
    grid.fixed_files = variant ? variant->files : 0;
    grid.given_files = context->files.width > 0 ? context->files.width : grid.fixed_files;
    const bool sound = read_squares(&grid, position);
    // With no variant, targets mean Chedoku's board.
    const bool takes_targets =
        variant ? variant->kind->has_targets : count == 8 && squares_any(position->board.pieces);
    const bool stray_targets = squares_any(position->targets.squares) && !takes_targets;
    if ((!sound || stray_targets) && are_mostly_numbers(rows, count)) {
        return error_at(error, rows[0].place,
                        "these lines of numbers are in no layout that can be read; draw the board "
                        "with letters and '.', or list its pieces as in 'Nb1 Qc4'");
    }
    return sound;
}
