// Tries each regular spacing of the boards, and then any spacing, and accepts only a single answer.
#include "formats/text/sheet.h"

#include "formats/text/window.h"

// The most blank rows that a regular spacing has before or between boards.
enum { MAX_GAP = 16 };

static const struct diagram_line *row_at(const struct sheet_rows *sheet, size_t row) {
    return &sheet->block->lines[sheet->block->from + row * sheet->block->step].drawn;
}

// The first row from `row` on that has squares, or the count.
static size_t next_filled(const struct sheet_rows *sheet, size_t row) {
    while (row < sheet->count && row_at(sheet, row)->type == LINE_BLANK_ROW) {
        row++;
    }
    return row;
}

// Whether there is no board from this row on, or rows that are still to come could change it.
static bool is_done(const struct sheet_rows *sheet, size_t row) {
    const size_t filled = next_filled(sheet, row);
    return sheet->open ? row + WINDOW_LOOK_AHEAD > sheet->count ||
                             filled + sheet->height + 1 >= sheet->count
                       : filled >= sheet->count;
}

// Finds boards after `lead` blank rows and then `gap` apart. Returns 0 if the rows are not so.
static size_t find_regular(const struct sheet_rows *sheet, size_t lead, size_t gap,
                           size_t *starts) {
    size_t boards = 0;
    for (size_t row = 0, start = lead; !is_done(sheet, row);
         row = start + sheet->height, start = row + gap) {
        const size_t filled = next_filled(sheet, row);
        if (filled < start || filled >= start + sheet->height ||
            start + sheet->height > sheet->count) {
            return 0;
        }
        starts[boards++] = start;
    }
    return boards;
}

static size_t find_only_regular(struct sheet_rows *sheet, size_t *starts) {
    uint32_t leads = 0;
    size_t gaps[MAX_GAP + 1] = {0};
    bool several_gaps = false;
    const size_t filled = next_filled(sheet, 0);
    for (size_t lead = 0; lead <= MAX_GAP && lead <= filled; lead++) {
        for (size_t gap = 1, boards = 0; gap <= MAX_GAP && boards != 1; gap++) {
            boards = find_regular(sheet, lead, gap, starts);
            several_gaps |= boards > 0 && gaps[lead] > 0;
            gaps[lead] = boards > 0 ? gap : gaps[lead];
            leads |= (uint32_t)(boards > 0) << lead;
        }
    }
    leads = sheet->leads && leads ? sheet_layout_narrow(sheet->leads, leads) : leads;
    leads = sheet->flush && (leads & 1) ? 1 : leads;
    if (bits_count(leads) != 1 || several_gaps) {
        return 0;
    }
    const size_t lead = (size_t)__builtin_ctz(leads);
    sheet->gap = gaps[lead];
    return find_regular(sheet, lead, sheet->gap, starts);
}

// Counts the places where the board with the first squares from `row` on may start. `readable` says
// from which rows the rest can be read; with NULL, any rows may follow.
static size_t count_starts(const struct sheet_rows *sheet, size_t row, const bool *readable,
                           size_t *chosen) {
    size_t ways = 0;
    const size_t filled = next_filled(sheet, row);
    for (size_t start = filled + 1 > row + sheet->height ? filled + 1 - sheet->height : row;
         start <= filled; start++) {
        const size_t end = start + sheet->height;
        if (end < sheet->count
                ? row_at(sheet, end)->type == LINE_BLANK_ROW && (!readable || readable[end + 1])
                : end == sheet->count || sheet->open) {
            ways++;
            *chosen = start;
        }
    }
    return ways;
}

// Finds boards with gaps of any height, for as long as the rows can be read in only one way.
static size_t find_irregular(const struct sheet_rows *sheet, size_t *starts, struct error *error) {
    bool readable[WINDOW_LINES + 1] = {false};
    size_t chosen = 0;
    for (size_t row = sheet->count + 1; row-- > 0;) {
        readable[row] = next_filled(sheet, row) == sheet->count ||
                        count_starts(sheet, row, readable, &chosen) > 0;
    }
    size_t boards = 0;
    for (size_t row = 0; !is_done(sheet, row); row = chosen + sheet->height + 1) {
        const size_t ways = count_starts(sheet, row, readable[row] ? readable : NULL, &chosen);
        if (ways != 1) {
            error_at(error, row_at(sheet, next_filled(sheet, row))->place,
                     ways > 1 ? "from here on it is not clear which blank rows are empty ranks, in "
                                "boards of %zu rows; write '.' in the empty squares, or number "
                                "the ranks"
                              : "the board here does not have %zu rows; write '.' in an empty "
                                "rank, and put a blank row between boards",
                     sheet->height);
            break;
        }
        starts[boards++] = chosen;
    }
    return boards;
}

size_t sheet_find_boards(struct sheet_rows *sheet, size_t *starts, struct error *error) {
    size_t boards = sheet->gap > 0 ? find_regular(sheet, sheet->gap - 1, sheet->gap, starts) : 0;
    if (boards == 0) {
        sheet->gap = 0;
        boards = find_only_regular(sheet, starts);
    }
    return boards > 0 ? boards : find_irregular(sheet, starts, error);
}
