// Strips the frame, margins and labels from a diagram's rows, and checks that a whole board is
// left.
#include "formats/board/grid.h"

#include "puzzles/kind.h"

enum { MAX_MARGIN = 31 };

// A diagram's rows, and the columns of them, from `left` up to `right`, that may still be squares.
struct row_window {
    const struct row *rows;
    int ranks;
    int left;
    int right;
    bool upside_down;
};

static int fixed_files(const struct grid_context *context) {
    return context->alphabet.variant ? context->alphabet.variant->files : 0;
}

static int label_count(const struct grid_context *context) {
    return context->files ? context->files->width : 0;
}

static bool column_is_blank(const struct row_window *window, int column) {
    for (int i = 0; i < window->ranks; i++) {
        if (window->rows[i].marks[column].type != MARK_BLANK) {
            return false;
        }
    }
    return true;
}

// Narrows the window past blank columns at either side, but leaves at least one column.
static struct row_window without_blank_columns(struct row_window window) {
    while (window.left + 1 < window.right && column_is_blank(&window, window.left)) {
        window.left++;
    }
    while (window.left + 1 < window.right && column_is_blank(&window, window.right - 1)) {
        window.right--;
    }
    return window;
}

// Whether a column counts the ranks: from the bottom up, or else from the top down.
static bool column_counts(const struct row_window *window, int column, bool from_top) {
    for (int i = 0; i < window->ranks; i++) {
        const struct cell_mark mark = window->rows[i].marks[column];
        if (mark.type != MARK_NUMBER || mark.value != (from_top ? i + 1 : window->ranks - i)) {
            return false;
        }
    }
    return true;
}

// On a small board, targets could happen to count the ranks. Then the width decides.
static bool strip_labels(struct row_window *window, const struct grid_context *context,
                         int column) {
    const int files = context->files ? label_count(context) : fixed_files(context);
    const int width = window->right - window->left;
    const struct variant *variant = context->alphabet.variant;
    const int fewest_ranks = variant && !variant->kind->has_targets ? 2 : 4;
    if (width < 2 ||
        (window->ranks < 5 && (files ? width <= files : window->ranks < fewest_ranks))) {
        return false;
    }
    if (column_counts(window, column, false)) {
        return true;
    }
    const bool from_top = column_counts(window, column, true);
    window->upside_down |= from_top;
    return from_top;
}

// Takes off the rank labels, with all that is blank outside them, and a frame of bars.
static void strip_edges(struct row_window *window, const struct grid_context *context) {
    const struct row_window filled = without_blank_columns(*window);
    const int last = filled.right - 1;
    const bool left_labels = strip_labels(window, context, filled.left);
    window->left = left_labels ? filled.left + 1 : window->left;
    const bool right_labels = last >= window->left && strip_labels(window, context, last);
    window->right = right_labels ? last : window->right;
    // Bars may also stand only between the cells.
    const int files = context->alphabet.variant ? fixed_files(context) : window->ranks;
    if (window->rows[0].layout == LAYOUT_BARRED && window->right - window->left > 1 &&
        window->rows[0].count != files && (left_labels || column_is_blank(window, window->left)) &&
        (right_labels || column_is_blank(window, window->right - 1))) {
        window->left += !left_labels;
        window->right -= !right_labels;
    }
}

// Takes off a spreadsheet's spare columns. Where blank cells are the empty squares, the labels or
// the file's other boards have to tell which columns those are.
static bool strip_margins(struct row_window *window, struct grid_context *context,
                          struct error *error) {
    const struct row_window filled = without_blank_columns(*window);
    int signs = 0;
    for (int i = 0; i < window->ranks; i++) {
        signs += window->rows[i].of_type[MARK_EMPTY];
    }
    int files = context->files ? label_count(context) : fixed_files(context);
    files = files == 0 && !context->alphabet.variant ? window->ranks : files;
    if (signs > 0 && window->right - window->left != files) {
        *window = filled;
        return true;
    }
    if (files == 0 || window->right - window->left <= files || filled.right - filled.left > files) {
        return true;
    }
    uint32_t starts = 0;
    for (int start = window->left; start <= filled.left && start <= MAX_MARGIN; start++) {
        const bool labelled = context->files && context->files->column >= 0;
        const bool suits = start + files >= filled.right && start + files <= window->right &&
                           (window->left == 0 || start == window->left) &&
                           (!labelled || start == context->files->column);
        starts |= (uint32_t)suits << start;
    }
    context->margins &= starts;
    starts = bits_count(starts) > 1 ? context->margins : starts;
    if (bits_count(starts) != 1) {
        return error_at(error, window->rows[0].place,
                        "the rows have %d cells, and it is not clear which %d are the board; "
                        "write '.' in its empty squares, or label its files",
                        window->right - window->left, files);
    }
    window->left = __builtin_ctz(starts);
    window->right = window->left + files;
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
static bool check_widths(const struct row *rows, int count, const struct grid_context *context,
                         struct error *error) {
    const int likely = fixed_files(context) ? fixed_files(context) : count;
    int usual = 0;
    int best = 0;
    for (int i = 0; i < count; i++) {
        int votes = rows[i].count == likely ? 3 : 0;
        for (int j = 0; j < count; j++) {
            votes += rows[j].count == rows[i].count ? 2 : 0;
        }
        if (votes > best) {
            best = votes;
            usual = i;
        }
    }
    // Labels and the outside of a frame are cells, but they are not squares.
    const struct row *model = &rows[usual];
    const bool barred = model->layout == LAYOUT_BARRED && model->count > 2;
    int extra = barred && model->marks[model->count - 1].type == MARK_BLANK ? 2 : 0;
    const struct cell_mark label = model->marks[barred && model->marks[0].type == MARK_BLANK];
    extra += model->count - extra == likely + 1 && label.type == MARK_NUMBER;
    for (int i = 0; i < count; i++) {
        const int squares = rows[i].count > extra ? rows[i].count - extra : 0;
        if (rows[i].count != model->count) {
            return error_at(error, rows[i].place,
                            "row %d has %d square%s but the board is %d wide; %s", i + 1, squares,
                            squares == 1 ? "" : "s", model->count - extra,
                            rows[i].count < model->count ? short_row_remedy(&rows[i])
                                                         : "take out what is not a square");
        }
    }
    return true;
}

static bool check_size(const struct row_window *window, const struct grid_context *context,
                       struct error *error) {
    const struct variant *variant = context->alphabet.variant;
    const struct place place = window->rows[0].place;
    const int files = window->right - window->left;
    if (files < 1 || files > BOARD_MAX_FILES) {
        return error_at(error, place,
                        "the rows have %d squares, and the limit is %d; put each board below "
                        "the last, a rank a line",
                        files, BOARD_MAX_FILES);
    }
    if (fixed_files(context) && files != variant->files) {
        return error_at(error, place,
                        "the rows have %d squares but a %s board is %d wide; write '.' for an "
                        "empty square, or choose another --variant",
                        files, variant->name, variant->files);
    }
    if (fixed_files(context) && window->ranks != variant->ranks) {
        return error_at(error, place, "the board has %d row%s but a %s board has %d; %s",
                        window->ranks, window->ranks == 1 ? "" : "s", variant->name, variant->ranks,
                        window->ranks < variant->ranks ? "write an empty rank as a row of '.'"
                                                       : "put a blank line between boards");
    }
    if (!variant && (files == 4) != (window->ranks == 4)) {
        return error_at(error, place,
                        "the board has %d row%s of %d squares but a solitaire board has 4 of 4; "
                        "correct it, or name its variant with --variant",
                        window->ranks, window->ranks == 1 ? "" : "s", files);
    }
    if (context->files && label_count(context) != files) {
        return error_at(error, place,
                        "the rows have %d squares but %d files are labelled; write '.' for an "
                        "empty square",
                        files, label_count(context));
    }
    if (context->size) {
        const int a = context->size->width;
        const int b = context->size->ranks;
        if ((a != files || b != window->ranks) && (b != files || a != window->ranks)) {
            return error_at(error, context->size->place,
                            "the size is given as %d by %d but the board is %d by %d; correct "
                            "the one that is wrong",
                            a, b, files, window->ranks);
        }
    }
    if (window->upside_down && !(context->files && context->files->backwards)) {
        return error_at(error, place,
                        "the rows are numbered from the top, so it is not clear which way pawns "
                        "go; put rank 1 at the bottom, or take the numbers out");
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

static bool read_squares(const struct row *rows, int count, struct grid_context *context,
                         struct position *position, struct error *error) {
    struct row_window window = {.rows = rows, .ranks = count, .right = rows[0].count};
    if (!check_widths(rows, count, context, error)) {
        return false;
    }
    strip_edges(&window, context);
    if ((rows[0].layout == LAYOUT_SHEET && !strip_margins(&window, context, error)) ||
        !check_size(&window, context, error)) {
        return false;
    }
    const int files = window.right - window.left;
    const bool backwards = context->files && context->files->backwards;
    position->board = (struct board){.files = (uint8_t)files, .ranks = (uint8_t)window.ranks};
    for (int i = 0; i < window.ranks; i++) {
        for (int j = 0; j < files; j++) {
            const struct cell_mark mark = rows[i].marks[window.left + j];
            const square_id square = square_at(backwards ? files - 1 - j : j,
                                               window.upside_down ? i : window.ranks - 1 - i);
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
    const struct variant *variant = context->alphabet.variant;
    const bool sound = read_squares(rows, count, context, position, error);
    const bool stray_targets =
        sound && squares_any(position->targets.squares) &&
        (variant ? !variant->kind->has_targets : !squares_any(position->board.pieces));
    if ((!sound || stray_targets) && are_mostly_numbers(rows, count)) {
        return error_at(
            error, rows[0].place,
            "these lines of numbers are in no layout that can be read; draw the board with "
            "letters and '.', or list its pieces as in 'Nb1 Qc4'");
    }
    return sound;
}
