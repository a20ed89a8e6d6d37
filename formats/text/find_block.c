// A block grows from a line that is surely a rank, over the neighbours that are ranks in the same
// style. diagram.c then reads it as a whole.
#include "formats/text/find_block.h"

// Whether a line and the one below it are both runs of letters, with the looks of a board's ranks.
static bool are_lettered_ranks(const struct diagram_line *upper, const struct diagram_line *lower) {
    return (upper->is_spelt || (upper->is_word && !upper->styles)) &&
           (lower->is_spelt || (lower->is_word && !lower->styles)) &&
           (upper->width == lower->width || (upper->is_word && upper->is_spelt && lower->is_spelt));
}

enum line_type window_type(const struct line_window *window, size_t at) {
    if (at >= window->count || !window->lines[at].is_spelt) {
        return at < window->count ? window->lines[at].type : LINE_BLANK;
    }
    const struct diagram_line *line = &window->lines[at];
    const size_t up = at > 1 && line[-1].type == LINE_BLANK ? 2 : 1;
    const size_t down = at + 2 < window->count && line[1].type == LINE_BLANK ? 2 : 1;
    const bool paired = (at >= up && are_lettered_ranks(line - up, line)) ||
                        (at + down < window->count && are_lettered_ranks(line, line + down));
    return paired ? LINE_RANK : line->type;
}

// A block of one sure rank. Its model has also the sure ranks that may prove to be in it.
static struct block start_block(const struct line_window *window, size_t seed) {
    const struct diagram_line *lines = window->lines;
    const struct diagram_line *above = &lines[seed - (seed > 0)];
    // A line that may be a rank touches this one.
    const bool touched = seed > 0 && (above->type == LINE_DASHES || above->is_spelt ||
                                      (above->layout == LAYOUT_SHEET && above->styles));
    const bool double_spaced = lines[seed].width <= BOARD_MAX_FILES + 3 &&
                               window_type(window, seed + 1) == LINE_BLANK && !touched;
    struct block block = {.from = seed, .to = seed + 1, .step = 1 + double_spaced, .ranks = 1};
    for (size_t at = seed; at < window->count && at < seed + DIAGRAM_MAX_LINES; at++) {
        const enum line_type type = window_type(window, at);
        if ((type == LINE_BLANK && !double_spaced) || (type == LINE_WORDS && !lines[at].styles)) {
            break;
        }
        if (type == LINE_RANK) {
            diagram_model_add(&block.model, &lines[at], window->alphabet.variant);
        }
    }
    return block;
}

// Whether a line of words is a rank of the block: one that reads, or mostly reads, in its style;
// or, if `faulty` ones count, one as wide that the block is short of.
static bool words_are_rank(const struct line_window *window, const struct block *block,
                           const struct diagram_line *line, bool faulty) {
    const struct diagram_model *model = &block->model;
    const bool short_of_ranks = model->height == 0 || block->ranks < model->height;
    // Full ranks do not show which of the styles' signs is theirs.
    const style_set common = model->styles & line->styles;
    const size_t style = model->styles == 0
                             ? model->style
                             : style_first(common && !model->signs ? common : model->styles);
    struct plain plain;
    struct row row;
    if (!diagram_line_cut(line, style, window->alphabet, &plain, &row) ||
        row.count != model->width || (row.of_type[MARK_NUMBER] > 0 && !model->numbers)) {
        return false;
    }
    if ((line->styles >> style & 1) ||
        (row.layout != LAYOUT_TIGHT &&
         row.of_type[MARK_EMPTY] + row.of_type[MARK_PIECE] >= 2 * row.of_type[MARK_UNKNOWN])) {
        return true;
    }
    if (!faulty || !short_of_ranks || strpbrk(plain.text, "0123456789")) {
        return false;
    }
    return model->height > 0 || row.layout == LAYOUT_BARRED ||
           (line->is_word && !strpbrk(plain.text, "abcdefghijklmnopqrstuvwxyz"));
}

bool block_has_blank_rows(const struct block *block) {
    return block->model.layout == LAYOUT_SHEET && (!diagram_has_only_signs(&block->model) ||
                                                   (block->model.height > 0 && block->step == 1));
}

// What a neighbour is to the block: LINE_RANK, LINE_BORDER, or any other type if it is outside.
static enum line_type role_of(const struct line_window *window, const struct block *block,
                              size_t at, bool faulty) {
    const enum line_type type = window_type(window, at);
    if (type == LINE_DASHES) {
        return diagram_is_border(&block->model, &window->lines[at]) ? LINE_BORDER : LINE_RANK;
    }
    const bool is_rank =
        (type == LINE_BLANK_ROW && block_has_blank_rows(block)) ||
        (type == LINE_WORDS && words_are_rank(window, block, &window->lines[at], faulty));
    return is_rank ? LINE_RANK : type;
}

// Whether the block stops short of the line `at`, whatever that holds. Double spacing, a new page
// and a new file part boards, but do not cut one in two.
static bool stops_at(const struct line_window *window, const struct block *block, size_t at) {
    const struct diagram_line *first = &window->lines[block->from];
    const bool below = at >= block->to;
    const enum line_break starts = below ? window->lines[at].starts : BREAK_NONE;
    // A table's blank heading may be no rank, so it takes one more, unless that heads the next.
    const bool spare = below && first->type == LINE_DASHES && first->signs == SIGN_BLANK &&
                       window_type(window, block->from + block->step) == LINE_BORDER &&
                       window_type(window, at + block->step) != LINE_BORDER;
    const bool whole = block->model.height > 0 ? block->ranks >= block->model.height + spare
                                               : starts == BREAK_FILE;
    if (block->step == 2) {
        return window_type(window, at + 1) != LINE_BLANK || (whole && !block_has_blank_rows(block));
    }
    return whole && starts != BREAK_NONE;
}

// Grows the block down, or up as far as `first`. Borders lie between its ranks for as long as no
// two ranks touch, as does the rule under a table's heading; then it takes two to end the block.
static void grow(const struct line_window *window, struct block *block, size_t first, bool up,
                 bool faulty) {
    const size_t step = block->step;
    int borders = 0;
    bool touching = up && role_of(window, block, block->from + step, false) == LINE_RANK;
    for (size_t at = up ? block->from : block->to - 1;
         up ? at >= first + step : at + step < window->count;) {
        at = up ? at - step : at + step;
        const enum line_type role = role_of(window, block, at, faulty);
        const bool heading = block->model.layout == LAYOUT_BARRED && (up || block->ranks == 1);
        if (stops_at(window, block, at) ||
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

struct block block_find(const struct line_window *window, size_t first) {
    size_t seed = first;
    while (seed < window->count && window_type(window, seed) != LINE_RANK) {
        seed++;
    }
    if (seed >= window->count) {
        return (struct block){.from = seed, .to = seed};
    }
    struct block block = start_block(window, seed);
    grow(window, &block, first, true, false);
    grow(window, &block, first, false, true);
    grow(window, &block, first, true, true);
    return block;
}

size_t block_find_labels(const struct line_window *window, const struct block *block) {
    const size_t step = block->ranks > 1 ? block->step : 1;
    for (size_t at = block->to - 1 + step; step == 1 || window_type(window, at + 1) == LINE_BLANK;
         at += step) {
        if (window_type(window, at) != LINE_BORDER && window_type(window, at) != LINE_DASHES) {
            return window_type(window, at) == LINE_FILES ? at : 0;
        }
    }
    return 0;
}
