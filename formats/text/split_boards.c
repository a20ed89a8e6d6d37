// Cuts a run of diagram lines into boards.
#include "formats/text/split_boards.h"

#include "puzzles/kind.h"

#include <stdlib.h>

// The most blank rows that a regular layout has before or between boards.
enum { MAX_GAP = 16 };

static struct grid_context frame_of(const struct diagram_run *run) {
    return (struct grid_context){.alphabet = run->alphabet,
                                 .files = run->files.type == ROW_FILES ? &run->files : NULL,
                                 .size = run->size.type == ROW_SIZE ? &run->size : NULL,
                                 .margins = run->layout.margins,
                                 .underline = run->above_length};
}

static void read_board(struct diagram_run *run, const struct row *rows, size_t count) {
    struct grid_context context = frame_of(run);
    struct position position = {.variant = run->alphabet.variant};
    struct error error = {0};
    const bool sound = grid_read(rows, count, &context, &position, &error);
    run->layout.margins = context.margins;
    run->on_board(run->context, rows[0].place, sound ? &position : NULL, &error);
}

// Boards of `height` rows, the first after `lead` blank rows and the rest `gap` apart.
struct layout {
    size_t height;
    size_t lead;
    size_t gap;
};

// How many boards the layout finds, or 0 if it does not suit. No row from `end` on has squares.
static size_t try_layout(const struct row *rows, size_t count, size_t end, struct layout layout) {
    size_t boards = 0;
    size_t at = 0;
    for (size_t start = layout.lead; at < end; start = at + layout.gap, boards++) {
        if (start + layout.height > count) {
            return 0;
        }
        bool squares = false;
        for (; at < start + layout.height; at++) {
            const bool blank = row_is_blank(&rows[at]);
            if (!blank && at < start) {
                return 0;
            }
            squares |= !blank;
        }
        if (!squares) {
            return 0;
        }
    }
    return boards;
}

// Reads the boards if exactly one regular layout suits them.
static bool read_regular(struct diagram_run *run, const struct row *rows, size_t count,
                         size_t height) {
    size_t end = count;
    while (row_is_blank(&rows[end - 1])) {
        end--;
    }
    uint32_t leads = 0;
    struct layout found[MAX_GAP + 1] = {{0}};
    bool several_gaps = false;
    for (size_t lead = 0; lead <= MAX_GAP; lead++) {
        for (size_t gap = 1; gap <= MAX_GAP; gap++) {
            const struct layout layout = {height, lead, gap};
            const size_t boards = try_layout(rows, count, end, layout);
            if (boards > 0) {
                several_gaps |= found[lead].height > 0;
                found[lead] = layout;
                leads |= 1U << lead;
            }
            if (boards == 1) {
                break;
            }
        }
    }
    if (run->captioned && leads) {
        run->layout.leads &= leads;
        leads = bits_count(leads) > 1 ? run->layout.leads : leads;
    }
    if (run->files.type == ROW_FILES && run->files.place.line + 1 == rows[0].place.line) {
        leads = leads & 1 ? 1 : leads;
    }
    if (bits_count(leads) != 1 || several_gaps) {
        return false;
    }
    const struct layout layout = found[__builtin_ctz(leads)];
    for (size_t start = layout.lead; start < end; start += height + layout.gap) {
        read_board(run, rows + start, height);
    }
    return true;
}

// Where the next board from `at` on may start, given where the rows after it can be read from.
// Returns how many such starts there are. With no `ends`, any rows may follow.
static size_t find_starts(const struct row *rows, size_t count, size_t height, const bool *ends,
                          struct span blanks, size_t *chosen) {
    size_t ways = 0;
    const size_t first = blanks.to;
    for (size_t start = first + 1 > blanks.from + height ? first + 1 - height : blanks.from;
         start <= first && start + height <= count; start++) {
        const size_t end = start + height;
        if (end == count || (row_is_blank(&rows[end]) && (!ends || ends[end + 1]))) {
            ways++;
            *chosen = start;
        }
    }
    return ways;
}

// Reads boards with gaps of any height, for as long as the rows can be read in only one way.
// `ends` has room for count + 1 flags.
static void read_irregular(struct diagram_run *run, const struct row *rows, size_t count,
                           size_t height, bool *ends) {
    size_t chosen = 0;
    ends[count] = true;
    for (size_t at = count, first = count; at-- > 0;) {
        first = row_is_blank(&rows[at]) ? first : at;
        ends[at] = first == count ||
                   find_starts(rows, count, height, ends, (struct span){at, first}, &chosen) > 0;
    }
    for (size_t at = 0; at < count; at = chosen + height + 1) {
        struct span blanks = {at, at};
        while (blanks.to < count && row_is_blank(&rows[blanks.to])) {
            blanks.to++;
        }
        if (blanks.to == count) {
            return;
        }
        const size_t ways =
            find_starts(rows, count, height, ends[at] ? ends : NULL, blanks, &chosen);
        if (ways == 1) {
            read_board(run, rows + chosen, height);
            continue;
        }
        struct error error = {0};
        error_at(
            &error, rows[blanks.to].place,
            ways > 1
                ? "from here on it is not clear which blank rows are empty ranks, in boards of %zu "
                  "rows; write '.' in the empty squares, or number the ranks"
                : "the board here does not have %zu rows; write '.' in an empty rank, and put a "
                  "blank row between boards",
            height);
        run->on_board(run->context, error.place, NULL, &error);
        return;
    }
}

// In a spreadsheet a blank row is either an empty rank or a gap between boards.
static void read_sheet(struct diagram_run *run, const struct row *rows, size_t count,
                       size_t height) {
    if (read_regular(run, rows, count, height)) {
        return;
    }
    bool *ends = calloc(count + 1, sizeof *ends);
    if (ends) {
        read_irregular(run, rows, count, height, ends);
    } else {
        struct error error;
        error_no_memory(&error);
        run->on_board(run->context, rows[0].place, NULL, &error);
    }
    free(ends);
}

// The last rows are the likeliest, for a run may start with any number of blank ones.
static bool has_squares(const struct row *rows, size_t count) {
    for (size_t i = count; i-- > 0;) {
        if (rows[i].type == ROW_RANK && !row_is_blank(&rows[i])) {
            return true;
        }
    }
    return false;
}

// Whether a lone word is as long as the rows are wide, and they need another.
static bool fills_gap(const struct diagram_run *run, const struct row *text, const struct row *rows,
                      size_t count) {
    if (text->type != ROW_TEXT || text->count != 1 || rows[0].style != STYLE_TIGHT ||
        strlen(text->unknown) != (size_t)rows[0].count) {
        return false;
    }
    const struct grid_context context = frame_of(run);
    const int height = grid_height(rows, count, &context);
    if (height > 0) {
        return count < (size_t)height;
    }
    return strspn(text->unknown, "ABCDEFGHIJKLMNOPQRSTUVWXYZ") == strlen(text->unknown);
}

// Reads rows with no border between boards among them.
static void read_ranks(struct diagram_run *run, const struct row *rows, size_t count) {
    if (count == 0 || (!has_squares(rows, count) && (rows[0].style == STYLE_SHEET || count < 3))) {
        return;
    }
    const struct grid_context context = frame_of(run);
    const size_t height = (size_t)grid_height(rows, count, &context);
    const bool square = !run->alphabet.variant && count == (size_t)rows[0].count &&
                        !context.files && rows[0].marks[0].type != MARK_NUMBER;
    if (rows[0].style == STYLE_SHEET && height > 0 && count >= height &&
        (!square || count == height)) {
        read_sheet(run, rows, count, height);
    } else if (run->above.place.line + 1 == rows[0].place.line &&
               fills_gap(run, &run->above, rows, count)) {
        read_board(run, &run->above, 1);
    } else {
        // A Markdown table has a heading, even if there is nothing in it.
        const bool heading = count > 1 && rows[0].style == STYLE_BARRED && row_is_blank(&rows[0]) &&
                             count == height + 1 && rows[1].place.line == rows[0].place.line + 2;
        read_board(run, rows + heading, count - heading);
    }
}

// Borders lie between ranks if no two ranks touch; then it takes two borders to part boards.
static void read_rows(struct diagram_run *run, struct row *rows, size_t count) {
    const struct grid_context context = frame_of(run);
    grid_find_borders(rows, count, &context);
    bool touching = false;
    for (size_t i = 1; i < count; i++) {
        touching |= rows[i].type == ROW_RANK && rows[i - 1].type == ROW_RANK;
    }
    size_t ranks = 0;
    size_t borders = 0;
    for (size_t i = 0; i < count; i++) {
        if (rows[i].type != ROW_RANK) {
            borders++;
            continue;
        }
        const bool heading = ranks == 1 && rows[0].style == STYLE_BARRED;
        if (borders > (touching && !heading ? 0U : 1U)) {
            read_ranks(run, rows, ranks);
            ranks = 0;
        }
        borders = 0;
        rows[ranks++] = rows[i];
    }
    read_ranks(run, rows, ranks);
}

bool run_has_squares(const struct diagram_run *run) {
    return has_squares(run->rows, run->count);
}

void run_end(struct diagram_run *run) {
    if (run_has_squares(run)) {
        read_rows(run, run->rows, run->count);
        run->begun = true;
        run->size.type = ROW_BLANK;
        run->above.type = ROW_BLANK;
        run->above_length = 0;
        run->captioned = false;
    } else if (run->count > 2 &&
               (run->rows[1].style == STYLE_BARRED || run->rows[2].style == STYLE_BARRED)) {
        read_rows(run, run->rows, run->count); // A board with nothing on it yet.
    }
    run->files.type = ROW_BLANK;
    run->count = 0;
    run->double_spaced = false;
}

void run_end_at(struct diagram_run *run, const struct row *text, uint32_t length, bool captioned) {
    run_end(run);
    run->above = *text;
    run->above_length = length;
    run->captioned = captioned || run->begun;
}

bool run_wants(const struct diagram_run *run, const struct row *text) {
    if (run->count == 0 || run->after_blank) {
        return false;
    }
    const struct grid_context context = frame_of(run);
    if (text->style == STYLE_SHEET && text->count == run->rows[0].count &&
        !strpbrk(text->unknown, " 0123456789") && row_count(text, MARK_NUMBER) == 0) {
        return run->count < (size_t)grid_height(run->rows, run->count, &context) &&
               run_has_squares(run);
    }
    return fills_gap(run, text, run->rows, run->count);
}

bool run_is_number_caption(const struct diagram_run *run, const struct row *row) {
    const struct variant *variant = run->alphabet.variant;
    const bool targets = variant ? variant->kind->has_targets : row->count >= 8;
    return row->type == ROW_RANK && row->style == STYLE_SHEET && !targets && !run->layout.labels &&
           row_count(row, MARK_NUMBER) == 1 && row_count(row, MARK_BLANK) + 1 == row->count;
}

static int count_ranks(const struct diagram_run *run) {
    int ranks = 0;
    for (size_t i = 0; i < run->count; i++) {
        ranks += run->rows[i].type == ROW_RANK;
    }
    return ranks;
}

bool run_is_whole(const struct diagram_run *run, bool otherwise) {
    const struct grid_context context = frame_of(run);
    const int height = grid_height(run->rows, run->count, &context);
    return run_has_squares(run) && (height > 0 ? count_ranks(run) >= height : otherwise);
}

// Text from a PDF or a web page may have a blank line after every row.
static void add_blank(struct diagram_run *run) {
    run->double_spaced |= run->count == 1 && run->rows[0].style != STYLE_SHEET;
    const struct grid_context context = frame_of(run);
    const int ranks = count_ranks(run);
    const bool continues = run->double_spaced && !run->after_blank &&
                           run->count < 4 * BOARD_MAX_RANKS &&
                           (ranks == 0 || ranks != grid_height(run->rows, run->count, &context));
    if (!continues) {
        run_end(run);
    }
}

static bool push(struct diagram_run *run, const struct row *row) {
    if (run->double_spaced && !run->after_blank) {
        // Not so after all: the last row starts a board of its own.
        const struct row last = run->rows[--run->count];
        run_end(run);
        run->rows[run->count++] = last;
    }
    if (run->count == run->capacity) {
        const size_t capacity = run->capacity ? 2 * run->capacity : 32;
        struct row *rows = realloc(run->rows, capacity * sizeof *rows);
        if (!rows) {
            return false;
        }
        run->rows = rows;
        run->capacity = capacity;
    }
    run->rows[run->count] = *row;
    run->rows[run->count++].type = row->type == ROW_BORDER ? ROW_BORDER : ROW_RANK;
    return true;
}

bool run_add(struct diagram_run *run, const struct row *row) {
    // Tabs that were left on a blank line are no rank.
    const bool stray = row->type == ROW_RANK && row->style == STYLE_SHEET && row_is_blank(row) &&
                       run->count > 0 && run->rows[run->count - 1].style != STYLE_SHEET &&
                       run->rows[run->count - 1].type == ROW_RANK;
    bool sound = true;
    if (row->type == ROW_BLANK || stray) {
        add_blank(run);
    } else if (row->type == ROW_FILES || row->type == ROW_SIZE) {
        if (row->type == ROW_FILES && run->files.type != ROW_FILES) {
            run->files = *row;
        }
        run_end(run);
        *(row->type == ROW_FILES ? &run->files : &run->size) = *row;
    } else {
        sound = push(run, row);
    }
    run->after_blank = row->type == ROW_BLANK || stray;
    return sound;
}

void run_free(struct diagram_run *run) {
    free(run->rows);
}
