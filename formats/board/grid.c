// From rows to a board: takes off frames, margins and labels, and checks that the rest is whole.
#include "formats/board/grid.h"

enum { MAX_MARGIN = 31 };

// The columns from `left` up to `right` of some rows.
struct grid {
    const struct row *rows;
    int ranks;
    int left;
    int right;
    bool upside_down;
};

static int fixed_files(const struct frame *frame) {
    return frame->dialect.variant ? frame->dialect.variant->files : 0;
}

static int label_count(const struct frame *frame) {
    return frame->files ? frame->files->count - row_count(frame->files, MARK_BLANK) : 0;
}

// The one character of which a line is made, if it could be a rule; else 0.
static char rule_sign(const struct row *row) {
    char sign = 0;
    for (int i = 0; i < row->count; i++) {
        const struct mark mark = row->marks[i];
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
static const struct row *model_row(const struct row *rows, size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (rows[i].type == ROW_RANK && !rule_sign(&rows[i]) && !row_is_blank(&rows[i])) {
            return &rows[i];
        }
    }
    return NULL;
}

int grid_height(const struct row *rows, size_t count, const struct frame *frame) {
    if (frame->dialect.variant) {
        return frame->dialect.variant->ranks;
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
        if (rows[i].type == ROW_RANK && !rule_sign(&rows[i]) &&
            (row_count(&rows[i], MARK_EMPTY) > 0 ||
             row_count(&rows[i], MARK_BLANK) > row_count(rule, MARK_BLANK))) {
            return true;
        }
    }
    return false;
}

void grid_find_borders(struct row *rows, size_t count, const struct frame *frame) {
    const struct row *model = model_row(rows, count);
    bool used[128] = {false};
    int ranks = 0;
    for (size_t i = 0; i < count; i++) {
        const bool squares = rows[i].type == ROW_RANK && !rule_sign(&rows[i]);
        ranks += rows[i].type == ROW_RANK;
        for (int j = 0; squares && j < rows[i].count; j++) {
            used[rows[i].marks[j].value & 127] |= rows[i].marks[j].type == MARK_EMPTY;
        }
    }
    const int height = grid_height(model, model ? 1 : 0, frame);
    const bool spare = height > 0 && ranks > height;
    for (size_t i = 0; i < count; i++) {
        struct row *row = &rows[i];
        const char sign = (char)(row->type == ROW_RANK ? rule_sign(row) : 0);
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
            border = frame->files && i == 0 ? spare || height == 0 || row->count != model->count ||
                                                  row_count(model, MARK_NUMBER) > 0
                                            : i == 1 && spare;
        }
        if (!border && row->style == STYLE_TIGHT && (i == 0 || i + 1 == count)) {
            border = spare && row->count != model->count;
        }
        if (!border && i == 0 && row->style == STYLE_TIGHT) {
            border =
                frame->underline == (uint32_t)row->count && (spare || row->count != model->count);
        }
        row->type = border ? ROW_BORDER : ROW_RANK;
    }
}

static bool column_is_blank(const struct grid *grid, int column) {
    for (int i = 0; i < grid->ranks; i++) {
        if (grid->rows[i].marks[column].type != MARK_BLANK) {
            return false;
        }
    }
    return true;
}

// Whether a column counts the ranks: from the bottom up, or else from the top down.
static bool column_counts(const struct grid *grid, int column, bool from_top) {
    for (int i = 0; i < grid->ranks; i++) {
        const struct mark mark = grid->rows[i].marks[column];
        if (mark.type != MARK_NUMBER || mark.value != (from_top ? i + 1 : grid->ranks - i)) {
            return false;
        }
    }
    return true;
}

// On a small board, targets could happen to count the ranks. Then the width decides.
static bool take_labels(struct grid *grid, const struct frame *frame, int column) {
    const int files = frame->files ? label_count(frame) : fixed_files(frame);
    const int width = grid->right - grid->left;
    if (width < 2 || (grid->ranks < 5 && (files ? width <= files : grid->ranks < 4))) {
        return false;
    }
    if (column_counts(grid, column, false)) {
        return true;
    }
    const bool from_top = column_counts(grid, column, true);
    grid->upside_down |= from_top;
    return from_top;
}

// Takes off the rank labels, with all that is blank outside them, and a frame of bars.
static void take_edges(struct grid *grid, const struct frame *frame) {
    int first = grid->left;
    int last = grid->right - 1;
    while (first < last && column_is_blank(grid, first)) {
        first++;
    }
    while (last > first && column_is_blank(grid, last)) {
        last--;
    }
    const bool left_labels = take_labels(grid, frame, first);
    grid->left = left_labels ? first + 1 : grid->left;
    const bool right_labels = last >= grid->left && take_labels(grid, frame, last);
    grid->right = right_labels ? last : grid->right;
    // Bars may also stand only between the cells.
    const int files = frame->dialect.variant ? fixed_files(frame) : grid->ranks;
    if (grid->rows[0].style == STYLE_BARRED && grid->right - grid->left > 1 &&
        grid->rows[0].count != files && (left_labels || column_is_blank(grid, grid->left)) &&
        (right_labels || column_is_blank(grid, grid->right - 1))) {
        grid->left += !left_labels;
        grid->right -= !right_labels;
    }
}

// Takes off a spreadsheet's spare columns. Where blank cells are the empty squares, the labels or
// the file's other boards have to tell which columns those are.
static bool take_margins(struct grid *grid, struct frame *frame, struct error *error) {
    int first = grid->left;
    int end = grid->right;
    while (first + 1 < end && column_is_blank(grid, first)) {
        first++;
    }
    while (end - 1 > first && column_is_blank(grid, end - 1)) {
        end--;
    }
    int signs = 0;
    for (int i = 0; i < grid->ranks; i++) {
        signs += row_count(&grid->rows[i], MARK_EMPTY);
    }
    int files = frame->files ? label_count(frame) : fixed_files(frame);
    files = files == 0 && !frame->dialect.variant ? grid->ranks : files;
    if (signs > 0 && grid->right - grid->left != files) {
        grid->left = first;
        grid->right = end;
        return true;
    }
    if (files == 0 || grid->right - grid->left <= files || end - first > files) {
        return true;
    }
    uint32_t starts = 0;
    for (int start = grid->left; start <= first && start <= MAX_MARGIN; start++) {
        const bool labelled = frame->files && frame->files->style == STYLE_SHEET;
        const bool suits =
            start + files >= end && start + files <= grid->right &&
            (grid->left == 0 || start == grid->left) &&
            (!labelled || (frame->files->marks[start].type != MARK_BLANK &&
                           frame->files->marks[start + files - 1].type != MARK_BLANK));
        starts |= (uint32_t)suits << start;
    }
    frame->margins &= starts;
    starts = bits_count(starts) > 1 ? frame->margins : starts;
    if (bits_count(starts) != 1) {
        return error_at(error, grid->rows[0].place,
                        "the rows have %d cells, and it is not clear which %d are the board; "
                        "write '.' in its empty squares, or label its files",
                        grid->right - grid->left, files);
    }
    grid->left = __builtin_ctz(starts);
    grid->right = grid->left + files;
    return true;
}

static bool check_letters(const struct row *row, const struct frame *frame, struct error *error) {
    if (row->unknown[0] && row->style == STYLE_FONT) {
        return error_at(error, row->unknown_place,
                        "'%s' is no square in Merida or the chess fonts like it; type this board "
                        "with letters",
                        row->unknown);
    }
    return !row->unknown[0] || letters_unknown(frame->dialect.letters, frame->dialect.variant,
                                               row->unknown, row->unknown_place, error);
}

// A row that is a square short has the right length if a target's minus is taken for a square.
static bool check_minuses(const struct row *rows, size_t count, struct error *error) {
    const struct row *doubtful = NULL;
    bool other_signs = false;
    for (size_t i = 0; i < count; i++) {
        for (int j = 0; rows[i].style == STYLE_TIGHT && j < rows[i].count; j++) {
            const struct mark *mark = &rows[i].marks[j];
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
static bool check_widths(const struct row *rows, int count, const struct frame *frame,
                         struct error *error) {
    const int likely = fixed_files(frame) ? fixed_files(frame) : count;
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
    const struct mark label = model->marks[barred && model->marks[0].type == MARK_BLANK];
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

static bool check_size(const struct grid *grid, const struct frame *frame, struct error *error) {
    const struct variant *variant = frame->dialect.variant;
    const struct place place = grid->rows[0].place;
    const int files = grid->right - grid->left;
    if (files < 1 || files > BOARD_MAX_FILES) {
        return error_at(error, place,
                        "the rows have %d squares, and the limit is %d; put each board below "
                        "the last, a rank a line",
                        files, BOARD_MAX_FILES);
    }
    if (fixed_files(frame) && files != variant->files) {
        return error_at(error, place,
                        "the rows have %d squares but a %s board is %d wide; write '.' for an "
                        "empty square, or choose another --variant",
                        files, variant->name, variant->files);
    }
    if (fixed_files(frame) && grid->ranks != variant->ranks) {
        return error_at(error, place, "the board has %d row%s but a %s board has %d; %s",
                        grid->ranks, grid->ranks == 1 ? "" : "s", variant->name, variant->ranks,
                        grid->ranks < variant->ranks ? "write an empty rank as a row of '.'"
                                                     : "put a blank line between boards");
    }
    if (!variant && (files == 4) != (grid->ranks == 4)) {
        return error_at(error, place,
                        "the board has %d row%s of %d squares but a solitaire board has 4 of 4; "
                        "correct it, or name its variant with --variant",
                        grid->ranks, grid->ranks == 1 ? "" : "s", files);
    }
    if (frame->files && label_count(frame) != files) {
        return error_at(error, place,
                        "the rows have %d squares but %d files are labelled; write '.' for an "
                        "empty square",
                        files, label_count(frame));
    }
    if (frame->size) {
        const int a = (uint8_t)frame->size->marks[0].value;
        const int b = (uint8_t)frame->size->marks[1].value;
        if ((a != files || b != grid->ranks) && (b != files || a != grid->ranks)) {
            return error_at(error, frame->size->place,
                            "the size is given as %d by %d but the board is %d by %d; correct "
                            "the one that is wrong",
                            a, b, files, grid->ranks);
        }
    }
    if (grid->upside_down && !(frame->files && frame->files->backwards)) {
        return error_at(error, place,
                        "the rows are numbered from the top, so it is not clear which way pawns "
                        "go; put rank 1 at the bottom, or take the numbers out");
    }
    return true;
}

bool grid_read(const struct row *rows, size_t count, struct frame *frame, struct position *position,
               struct error *error) {
    for (size_t i = 0; i < count; i++) {
        if (!check_letters(&rows[i], frame, error)) {
            return false;
        }
    }
    if (count > BOARD_MAX_RANKS) {
        return error_at(error, rows[0].place,
                        "the board has %zu rows, and the limit is %d; put a blank line between "
                        "boards",
                        count, BOARD_MAX_RANKS);
    }
    struct grid grid = {.rows = rows, .ranks = (int)count, .right = rows[0].count};
    if (!check_widths(rows, grid.ranks, frame, error) || !check_minuses(rows, count, error)) {
        return false;
    }
    take_edges(&grid, frame);
    if ((rows[0].style == STYLE_SHEET && !take_margins(&grid, frame, error)) ||
        !check_size(&grid, frame, error)) {
        return false;
    }
    const int files = grid.right - grid.left;
    const bool backwards = frame->files && frame->files->backwards;
    position->board = (struct board){.files = (uint8_t)files, .ranks = (uint8_t)grid.ranks};
    for (int i = 0; i < grid.ranks; i++) {
        for (int j = 0; j < files; j++) {
            const struct mark mark = rows[i].marks[grid.left + j];
            const square_id square =
                square_at(backwards ? files - 1 - j : j, grid.upside_down ? i : grid.ranks - 1 - i);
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
static size_t cut_line(const struct plain *plain, struct span line, char separator,
                       struct piece_letters dialect, struct row rows[BOARD_MAX_RANKS + 1]) {
    size_t count = 0;
    for (size_t at = line.from; at < line.to && count <= BOARD_MAX_RANKS; at++) {
        struct span part = {at, at};
        while (part.to < line.to && plain->text[part.to] != separator) {
            part.to++;
        }
        at = part.to;
        row_read(&rows[count], plain, part, dialect);
        count += rows[count].count > 0;
    }
    return count;
}

bool grid_unfold(const struct row *row, const struct plain *plain, struct span line,
                 struct frame *frame, struct position *position, struct error *error) {
    struct row rows[BOARD_MAX_RANKS + 1] = {{0}};
    const bool slashes = memchr(plain->text + line.from, '/', span_length(line)) != NULL;
    if (slashes || row->style == STYLE_TIGHT) {
        const size_t count = cut_line(plain, line, slashes ? '/' : ' ', frame->dialect, rows);
        if (count > 1) {
            return grid_read(rows, count, frame, position, error);
        }
    }
    if (!check_letters(row, frame, error)) {
        return false;
    }
    const struct variant *variant = frame->dialect.variant;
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
        memcpy(rows[i].marks, row->marks + i * files, (size_t)files * sizeof(struct mark));
    }
    return grid_read(rows, (size_t)ranks, frame, position, error);
}
