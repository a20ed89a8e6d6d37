// Strips the borders, margins and labels from a diagram's rows, and checks that a whole board is
// left.
#include "formats/board/grid.h"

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
    return context->files ? context->files->count - row_count(context->files, MARK_BLANK) : 0;
}

// The one character of which a row is made, if the row could be a border; else 0.
static char border_character(const struct row *row) {
    char sign = 0;
    for (int i = 0; i < row->count; i++) {
        const struct cell_mark mark = row->marks[i];
        if (mark.type == MARK_BLANK) {
            continue;
        }
        if (mark.type == MARK_NUMBER || !char_in(mark.value, "-_*") ||
            (sign && sign != mark.value)) {
            return 0;
        }
        sign = mark.value;
    }
    return sign;
}

// A row that is surely a rank, or NULL.
static const struct row *first_sure_rank(const struct row *rows, size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (rows[i].type == ROW_RANK && !border_character(&rows[i]) && !row_is_blank(&rows[i])) {
            return &rows[i];
        }
    }
    return NULL;
}

int grid_height(const struct row *rows, size_t count, const struct grid_context *context) {
    if (context->alphabet.variant) {
        return context->alphabet.variant->ranks;
    }
    // Only two sizes of board settle their own variant, and the larger needs targets.
    int numbers = 0;
    int widest = 0;
    for (size_t i = 0; i < count; i++) {
        numbers += row_count(&rows[i], MARK_NUMBER);
        widest = rows[i].type == ROW_RANK && rows[i].count > widest ? rows[i].count : widest;
    }
    const bool small = widest < 8 && widest >= 4;
    return small ? 4 : numbers > 0 && widest >= 8 ? 8 : 0;
}

// Whether some rank shows how an empty square is written. `rule` has the blank cells of a frame.
static bool shows_empty(const struct row *rows, size_t count, const struct row *rule) {
    for (size_t i = 0; i < count; i++) {
        if (rows[i].type == ROW_RANK && !border_character(&rows[i]) &&
            (row_count(&rows[i], MARK_EMPTY) > 0 ||
             row_count(&rows[i], MARK_BLANK) > row_count(rule, MARK_BLANK))) {
            return true;
        }
    }
    return false;
}

void grid_find_borders(struct row *rows, size_t count, const struct grid_context *context) {
    const struct row *model = first_sure_rank(rows, count);
    bool used[128] = {false};
    int ranks = 0;
    for (size_t i = 0; i < count; i++) {
        const bool squares = rows[i].type == ROW_RANK && !border_character(&rows[i]);
        ranks += rows[i].type == ROW_RANK;
        for (int j = 0; squares && j < rows[i].count; j++) {
            used[rows[i].marks[j].value & 127] |= rows[i].marks[j].type == MARK_EMPTY;
        }
    }
    const int height = grid_height(model, model ? 1 : 0, context);
    const bool spare = height > 0 && ranks > height;
    for (size_t i = 0; i < count; i++) {
        struct row *row = &rows[i];
        const char sign = (char)(row->type == ROW_RANK ? border_character(row) : 0);
        if (row->type == ROW_RANK && model && model->style != STYLE_SHEET &&
            row->style == STYLE_SHEET && row_is_blank(row)) {
            row->type = ROW_BLANK; // Stray tabs or commas.
        }
        // So many lines of empty squares are a board that has lost its pieces.
        if (!sign ||
            (!model && ranks >= 3 && sign != CELL_WALL && row->count <= 2 * BOARD_MAX_FILES)) {
            continue;
        }
        bool border = !model || row->style != model->style || row->count > model->count + 2;
        if (!border && sign != CELL_WALL && !used[(int)sign]) {
            // Among full ranks, it is an empty one if the board needs just these rows.
            const bool needed = ranks == height && !shows_empty(rows, count, row);
            border = (row->style != STYLE_SPACED && !needed) || row->count != model->count;
        }
        if (!border && row->style == STYLE_BARRED && sign == '-') {
            // The line under a Markdown table's heading.
            border = context->files && i == 0
                         ? spare || height == 0 || row->count != model->count ||
                               row_count(model, MARK_NUMBER) > 0
                         : i == 1 && spare;
        }
        if (!border && row->style == STYLE_TIGHT && (i == 0 || i + 1 == count)) {
            border = spare && row->count != model->count;
        }
        if (!border && i == 0 && row->style == STYLE_TIGHT) {
            border =
                context->underline == (uint32_t)row->count && (spare || row->count != model->count);
        }
        row->type = border ? ROW_BORDER : ROW_RANK;
    }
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
    if (width < 2 || (window->ranks < 5 && (files ? width <= files : window->ranks < 4))) {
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
    if (window->rows[0].style == STYLE_BARRED && window->right - window->left > 1 &&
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
        signs += row_count(&window->rows[i], MARK_EMPTY);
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
        const bool labelled = context->files && context->files->style == STYLE_SHEET;
        const bool suits =
            start + files >= filled.right && start + files <= window->right &&
            (window->left == 0 || start == window->left) &&
            (!labelled || (context->files->marks[start].type != MARK_BLANK &&
                           context->files->marks[start + files - 1].type != MARK_BLANK));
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

static bool check_letters(const struct row *row, const struct grid_context *context,
                          struct error *error) {
    if (row->unknown[0] && row->style == STYLE_FONT) {
        return error_at(error, row->unknown_place,
                        "'%s' is no square in Merida or the chess fonts like it; type this board "
                        "with letters",
                        row->unknown);
    }
    return !row->unknown[0] || letters_unknown(context->alphabet.letters, context->alphabet.variant,
                                               row->unknown, row->unknown_place, error);
}

// A row that is a square short has the right length if a target's minus is taken for a square.
static bool check_minuses(const struct row *rows, size_t count, struct error *error) {
    const struct row *doubtful = NULL;
    bool other_signs = false;
    for (size_t i = 0; i < count; i++) {
        for (int j = 0; rows[i].style == STYLE_TIGHT && j < rows[i].count; j++) {
            const struct cell_mark *mark = &rows[i].marks[j];
            if (mark->type != MARK_EMPTY) {
                continue;
            }
            other_signs |= mark->value != '-';
            if (!doubtful && mark->value == '-' && j + 1 < rows[i].count &&
                mark[1].type == MARK_NUMBER) {
                doubtful = &rows[i];
            }
        }
    }
    return !doubtful || !other_signs ||
           error_at(error, doubtful->place,
                    "a '-' in this row could be a minus or an empty square; put spaces between "
                    "the squares, and see that none is missing");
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
    const bool barred = model->style == STYLE_BARRED && model->count > 2;
    int extra = barred && model->marks[model->count - 1].type == MARK_BLANK ? 2 : 0;
    const struct cell_mark label = model->marks[barred && model->marks[0].type == MARK_BLANK];
    extra += model->count - extra == likely + 1 && label.type == MARK_NUMBER;
    for (int i = 0; i < count; i++) {
        const int squares = rows[i].count > extra ? rows[i].count - extra : 0;
        if (rows[i].count != model->count) {
            return error_at(error, rows[i].place,
                            "row %d has %d square%s but the board is %d wide; %s", i + 1, squares,
                            squares == 1 ? "" : "s", model->count - extra,
                            rows[i].count < model->count ? "write '.' for an empty square"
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
        const int a = (uint8_t)context->size->marks[0].value;
        const int b = (uint8_t)context->size->marks[1].value;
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

bool grid_read(const struct row *rows, size_t count, struct grid_context *context,
               struct position *position, struct error *error) {
    for (size_t i = 0; i < count; i++) {
        if (!check_letters(&rows[i], context, error)) {
            return false;
        }
    }
    if (count > BOARD_MAX_RANKS) {
        return error_at(error, rows[0].place,
                        "the board has %zu rows, and the limit is %d; put a blank line between "
                        "boards",
                        count, BOARD_MAX_RANKS);
    }
    struct row_window window = {.rows = rows, .ranks = (int)count, .right = rows[0].count};
    if (!check_widths(rows, window.ranks, context, error) || !check_minuses(rows, count, error)) {
        return false;
    }
    strip_edges(&window, context);
    if ((rows[0].style == STYLE_SHEET && !strip_margins(&window, context, error)) ||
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

// Cuts a line into rows at one separator. Returns how many, up to one too many for a board.
static size_t cut_line(const struct plain *plain, struct span line, const char *separator,
                       struct piece_letters alphabet, struct row rows[BOARD_MAX_RANKS + 1]) {
    size_t count = 0;
    for (size_t at = line.from; at < line.to && count <= BOARD_MAX_RANKS; at++) {
        const struct span part = plain_until(plain, (struct span){at, line.to}, separator);
        at = part.to;
        row_read(&rows[count], plain, part, alphabet);
        count += rows[count].count > 0;
    }
    return count;
}

bool grid_unfold(const struct row *row, const struct plain *plain, struct span line,
                 struct grid_context *context, struct position *position, struct error *error) {
    struct row rows[BOARD_MAX_RANKS + 1] = {{0}};
    const bool slashes = plain_count(plain, line, "/") > 0;
    if (slashes || row->style == STYLE_TIGHT) {
        const size_t count = cut_line(plain, line, slashes ? "/" : " ", context->alphabet, rows);
        if (count > 1) {
            return grid_read(rows, count, context, position, error);
        }
    }
    if (!check_letters(row, context, error)) {
        return false;
    }
    const struct variant *variant = context->alphabet.variant;
    const int files = variant ? variant->files : row->count < 40 ? 4 : 8;
    const int ranks = variant ? variant->ranks : files;
    if (row->count != files * ranks) {
        if (files == 0) {
            return error_at(error, row->place,
                            "the board is on one line, so its width is not clear; give each "
                            "rank a line (in YAML, after 'board: |')");
        }
        return error_at(error, row->place,
                        "the board is one line of %d squares, not %d; give each rank a line (in "
                        "YAML, after 'board: |')",
                        row->count, files * ranks);
    }
    for (int i = 0; i < ranks; i++) {
        rows[i] = (struct row){.style = STYLE_SPACED, .place = row->place, .count = files};
        memcpy(rows[i].marks, row->marks + i * files, (size_t)files * sizeof(struct cell_mark));
    }
    return grid_read(rows, (size_t)ranks, context, position, error);
}
