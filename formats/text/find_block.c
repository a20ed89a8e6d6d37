// A block grows from a line that is surely a rank, over the neighbours that are ranks in the same
// style. diagram.c then reads it as a whole.
#include "formats/text/find_block.h"

static enum line_type type_at(const struct block *block, size_t at) {
    return at < block->end ? block->lines[at].drawn.type : LINE_BLANK;
}

// Makes a block of one sure rank. Its model has also the sure ranks that may prove to be in it.
static void start_block(struct block *block, size_t seed) {
    const struct diagram_line *above = &block->lines[seed - (seed > block->first)].drawn;
    // A line that may be a rank touches this one.
    const bool alike = above->layout == block->lines[seed].drawn.layout;
    const bool touched =
        seed > block->first && (above->type == LINE_DASHES || (above->is_spelt && alike) ||
                                (above->layout == LAYOUT_SHEET && above->styles));
    const bool double_spaced = block->lines[seed].drawn.width <= BOARD_MAX_FILES + 3 &&
                               type_at(block, seed + 1) == LINE_BLANK && !touched;
    block->to = seed + 1;
    block->step = double_spaced ? 2 : 1;
    block->ranks = 1;
    for (size_t at = seed; at < block->end && at < seed + DIAGRAM_MAX_LINES; at++) {
        const struct diagram_line *line = &block->lines[at].drawn;
        if (line->type == LINE_BLANK ? !double_spaced : line->type == LINE_WORDS && !line->styles) {
            break;
        }
        diagram_model_add(&block->model, line);
    }
}

// Whether a line of words is a rank of the block: one that reads, or mostly reads, in its style;
// or, if `faulty` ones count, one as wide that the block is short of.
static bool words_are_rank(const struct block *block, const struct diagram_line *line,
                           bool faulty) {
    const struct diagram_model *model = &block->model;
    // Full ranks do not show which of the styles' signs is theirs.
    const style_set common = model->signs ? 0 : model->styles & line->styles;
    const size_t style =
        model->styles ? style_first(common ? common : model->styles) : model->style;
    struct plain plain;
    struct row row;
    if (!diagram_line_cut(line, style, &plain, &row) || row.count != model->width ||
        (row.of_type[MARK_NUMBER] > 0 && !model->numbers)) {
        return false;
    }
    const int squares = row.of_type[MARK_EMPTY] + row.of_type[MARK_PIECE];
    if ((line->styles >> style & 1) ||
        (row.layout != LAYOUT_TIGHT && squares >= 2 * row.of_type[MARK_UNKNOWN])) {
        return true;
    }
    const bool capitals = line->is_word && !strpbrk(plain.text, SMALL_LETTERS);
    return faulty && !strpbrk(plain.text, DIGITS) &&
           (model->height ? block->ranks < model->height : row.layout == LAYOUT_BARRED || capitals);
}

bool block_has_blank_rows(const struct block *block) {
    return block->model.layout == LAYOUT_SHEET && (!diagram_has_only_signs(&block->model) ||
                                                   (block->model.height > 0 && block->step == 1));
}

// What a neighbour is to the block: LINE_RANK, LINE_BORDER, or any other type if it is outside.
static enum line_type role_of(const struct block *block, size_t at, bool faulty) {
    const enum line_type type = type_at(block, at);
    if (type == LINE_DASHES) {
        return diagram_is_border(&block->model, &block->lines[at].drawn) ? LINE_BORDER : LINE_RANK;
    }
    const bool is_rank =
        (type == LINE_BLANK_ROW && block_has_blank_rows(block)) ||
        (type == LINE_WORDS && words_are_rank(block, &block->lines[at].drawn, faulty));
    return is_rank ? LINE_RANK : type;
}

// Whether a rank comes right under the line, or under its border. Other text may touch a
// double-spaced board, but such a line starts a board of its own.
static bool heads_ranks(const struct block *block, size_t at) {
    const size_t next = at + 1 + (role_of(block, at + 1, false) == LINE_BORDER);
    return role_of(block, next, false) == LINE_RANK;
}

// Whether the block stops short of the line `at`, whatever that holds. Double spacing, a new page
// and a new file part boards, but do not cut one in two.
static bool stops_at(const struct block *block, size_t at) {
    const struct diagram_line *top = &block->lines[block->from].drawn;
    const bool below = at >= block->to;
    const enum line_break starts = below ? block->lines[at].starts : BREAK_NONE;
    // A table's blank heading may be no rank, so it takes one more, unless that heads the next.
    const bool spare = below && top->type == LINE_DASHES && top->signs == SIGN_BLANK &&
                       type_at(block, block->from + block->step) == LINE_BORDER &&
                       type_at(block, at + block->step) != LINE_BORDER;
    const bool whole = block->model.height > 0 ? block->ranks >= block->model.height + spare
                                               : starts == BREAK_FILE;
    if (block->step == 1) {
        return whole && starts != BREAK_NONE;
    }
    return type_at(block, below ? at - 1 : at + 1) != LINE_BLANK || heads_ranks(block, at) ||
           (whole && !block_has_blank_rows(block));
}

// Grows the block up or down. Borders lie between its ranks for as long as no two ranks touch, as
// does the rule under a table's heading; then it takes two to end the block.
static void grow(struct block *block, bool up, bool faulty) {
    const size_t step = block->step;
    int borders = 0;
    bool touching = up && role_of(block, block->from + step, false) == LINE_RANK;
    for (size_t at = up ? block->from : block->to - 1;
         up ? at >= block->first + step : at + step < block->end;) {
        at = up ? at - step : at + step;
        const enum line_type role = role_of(block, at, faulty);
        const bool heading = block->model.layout == LAYOUT_BARRED && (up || block->ranks == 1);
        if (stops_at(block, at) ||
            (role == LINE_BORDER ? borders++ > 0 || (touching && !heading) : role != LINE_RANK)) {
            return;
        }
        if (role == LINE_RANK) {
            touching |= borders == 0;
            borders = 0;
            block->ranks++;
            *(up ? &block->from : &block->to) = at + !up;
        }
    }
}

static size_t find_labels(const struct block *block) {
    const size_t step = block->ranks > 1 ? block->step : 1;
    for (size_t at = block->to - 1 + step; step == 1 || type_at(block, at - 1) == LINE_BLANK;
         at += step) {
        if (type_at(block, at) != LINE_BORDER && type_at(block, at) != LINE_DASHES) {
            return type_at(block, at) == LINE_FILES && (step == 1 || !heads_ranks(block, at)) ? at
                                                                                              : 0;
        }
    }
    return 0;
}

// Double spacing also parts the ranks from their frame, and from labels above them.
static void find_spaced_edges(struct block *block) {
    if (block->step == 2 && block->from >= block->first + 2 &&
        type_at(block, block->from - 1) == LINE_BLANK) {
        const enum line_type above = role_of(block, block->from - 2, false);
        block->spaced_frame = above == LINE_BORDER && type_at(block, block->to) == LINE_BLANK &&
                              role_of(block, block->to + 1, false) == LINE_BORDER;
        block->spaced_top = block->spaced_frame || (above == LINE_FILES && block->ranks > 1);
    }
}

// Lines above the block may stack up to the shape of a board: words of one length, which are ranks
// in letters that we were not told of, or dashes, which have lost their pieces. Then they are the
// first block.
static void find_stack(struct block *block) {
    for (size_t from = block->first, to = from + 1; from < block->from; from = to++) {
        const struct diagram_line *top = &block->lines[from].drawn;
        const struct variant *variant = top->alphabet.variant;
        const bool words = top->type == LINE_WORDS && top->is_word;
        const bool fixed = words && variant && variant->files > 0;
        if (!(words || (top->type == LINE_DASHES && top->signs)) ||
            (fixed ? top->width != variant->files
                   : top->width < 3 || top->width > BOARD_MAX_FILES + 2)) {
            continue;
        }
        int count = 1;
        for (; to < block->from; to++) {
            const struct diagram_line *line = &block->lines[to].drawn;
            if (line->type == top->type && line->width == top->width && line->is_word == words) {
                count++;
            } else if (line->type != LINE_BORDER) {
                break;
            }
        }
        if (count >= (fixed ? variant->ranks : words && !variant ? 4 : 3)) {
            *block = (struct block){.lines = block->lines, .from = from, .to = to, .step = 1};
        }
    }
}

void block_find(struct block *block) {
    block->from = block->first;
    while (block->from < block->end && type_at(block, block->from) != LINE_RANK) {
        block->from++;
    }
    block->to = block->from;
    if (block->from < block->end) {
        start_block(block, block->from);
        grow(block, true, false);
        grow(block, false, true);
        grow(block, true, true);
        block->labels = find_labels(block);
        find_spaced_edges(block);
    }
    find_stack(block);
}
