// A block grows from a line that is surely a rank, over the neighbours that are ranks in the same
// style. diagram.c then reads it as a whole. What no block takes is a caption.
#include "formats/text/blocks.h"

#include "formats/text/caption.h"
#include "formats/text/sheet.h"

#include <stdlib.h>

enum { MAX_LINES = SHEET_MAX_ROWS, MAX_BYTES = 16 << 20 };

// The lines from `from` up to `to`, and what their ranks are like.
struct block {
    size_t from;
    size_t to;
    int ranks;
    bool double_spaced; // Text from a PDF or a web page may have a blank line after every line.
    struct diagram_model model;
};

static enum line_type type_at(const struct block_reader *blocks, size_t at) {
    return at < blocks->count ? blocks->lines[at].type : LINE_BLANK;
}

static bool is_gap(const struct diagram_line *line) {
    return line->type == LINE_BLANK || line->type == LINE_BLANK_ROW;
}

// Lines that are in no block may stack up to the shape of a board: words of one length, which are
// ranks in letters that we were not told of, or dashes, which have lost their pieces.
static bool completes_stack(struct block_reader *blocks, const struct diagram_line *line) {
    const struct variant *variant = blocks->alphabet.variant;
    const bool words = line->type == LINE_WORDS && line->is_word;
    const bool fixed = words && variant && variant->files > 0;
    const bool fits = (words || (line->type == LINE_DASHES && line->signs)) &&
                      (fixed ? line->width == variant->files
                             : line->width > 2 && line->width <= BOARD_MAX_FILES + 2);
    if (!fits || line->type != blocks->stack.type || line->width != blocks->stack.width) {
        blocks->stack = *line;
        blocks->stacked = 0;
    }
    return fits && ++blocks->stacked == (fixed ? variant->ranks : words && !variant ? 4 : 3);
}

// Passes on a line that is in no block.
static void take_other(struct block_reader *blocks, const struct diagram_line *line) {
    if (line->type != LINE_BORDER && completes_stack(blocks, line)) {
        struct error error = {0};
        error_at(&error, blocks->stack.place, "%s, or take the lines out",
                 line->is_word ? "these words look like a board in other letters; name them with "
                                 "--letters"
                               : "these lines look like a board with no piece; put its pieces on");
        blocks->handlers.board(blocks->handlers.context, error.place, NULL, &error);
    } else if (line->type == LINE_FILES || line->type == LINE_SIZE) {
        *(line->type == LINE_FILES ? &blocks->files : &blocks->size) = *line;
    } else if (line->type == LINE_WORDS) {
        struct plain plain;
        plain_read(&plain, line->text, line->start);
        const struct span whole = plain_trim(&plain, (struct span){0, plain.length}, " \t");
        blocks->captioned = blocks->begun || span_length(caption_read(&plain, whole).id) > 0;
        blocks->underline = (int)span_length(whole);
        blocks->handlers.caption(blocks->handlers.context, &plain);
    } else if (is_gap(line)) {
        blocks->handlers.caption(blocks->handlers.context, NULL);
    }
    if (line->type == LINE_WORDS || line->type == LINE_BLANK) {
        blocks->files.type = LINE_BLANK;
    }
}

static struct block start_block(const struct block_reader *blocks, size_t seed) {
    struct block block = {.from = seed, .to = seed + 1, .ranks = 1};
    const struct diagram_line *lines = blocks->lines;
    const struct diagram_line *above = seed > 0 ? &lines[seed - 1] : NULL;
    block.double_spaced =
        !(lines[seed].layout == LAYOUT_SHEET && (lines[seed].signs & SIGN_BLANK)) &&
        lines[seed].width <= BOARD_MAX_FILES + 3 && type_at(blocks, seed + 1) == LINE_BLANK &&
        (!above ||
         (above->type != LINE_DASHES && above->type != LINE_BLANK_ROW && !above->is_spelt));
    diagram_model_add(&block.model, &lines[seed], blocks->alphabet.variant);
    for (size_t at = seed + 1; at < blocks->count && at < seed + DIAGRAM_MAX_LINES; at++) {
        if (lines[at].type == LINE_RANK) {
            diagram_model_add(&block.model, &lines[at], blocks->alphabet.variant);
        } else if (lines[at].type == LINE_BLANK
                       ? !block.double_spaced
                       : lines[at].type == LINE_WORDS && !lines[at].styles) {
            break;
        }
    }
    return block;
}

// Whether a line of words is a rank of the block: one that reads, or mostly reads, in its style;
// or, if `faulty` ones count, one as wide that the block is short of.
static bool words_are_rank(const struct block_reader *blocks, const struct block *block,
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
    if (!diagram_line_cut(line, style, blocks->alphabet, &plain, &row) ||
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

// What a neighbour is to the block: LINE_RANK, LINE_BORDER, LINE_BLANK, or any other type if it is
// outside.
static enum line_type role_of(const struct block_reader *blocks, const struct block *block,
                              const struct diagram_line *line, bool faulty) {
    switch (line->type) {
    case LINE_DASHES:
        return diagram_is_border(&block->model, line) ? LINE_BORDER : LINE_RANK;
    case LINE_BLANK_ROW:
        return diagram_has_blank_rows(&block->model) && !block->double_spaced ? LINE_RANK
                                                                              : LINE_BLANK;
    case LINE_WORDS:
        return words_are_rank(blocks, block, line, faulty) ? LINE_RANK : LINE_WORDS;
    default:
        return line->type;
    }
}

// Whether a double-spaced block has all its ranks at the blank line `at`. A table's blank heading
// may be none of them, so it takes one more line, unless that is the heading of the next table.
static bool is_complete(const struct block_reader *blocks, const struct block *block, size_t at) {
    const struct diagram_line *first = &blocks->lines[block->from];
    const bool spare =
        at >= block->to && first->type == LINE_DASHES && first->signs == SIGN_BLANK &&
        type_at(blocks, block->from + 2) == LINE_BORDER && type_at(blocks, at + 3) != LINE_BORDER;
    return block->model.height > 0 && block->ranks >= block->model.height + spare;
}

// Grows the block up to `limit` or down to it. Borders lie between its ranks for as long as no two
// ranks touch, as does the rule under a table's heading; then it takes two to end the block.
static void grow(const struct block_reader *blocks, struct block *block, size_t limit, bool up,
                 bool faulty) {
    int borders = 0;
    int blanks = 0;
    bool touching = up && block->from + 1 < blocks->count &&
                    role_of(blocks, block, &blocks->lines[block->from + 1], false) == LINE_RANK;
    for (size_t at = up ? block->from : block->to - 1; up ? at > limit : at + 1 < limit;) {
        at = up ? at - 1 : at + 1;
        const struct diagram_line *line = &blocks->lines[at];
        const enum line_type role = role_of(blocks, block, line, faulty);
        if (role == LINE_BLANK) {
            if (!block->double_spaced || blanks++ > 0 || is_complete(blocks, block, at)) {
                return;
            }
            continue;
        }
        const bool alone = blanks == 1 && (up || type_at(blocks, at + 1) == LINE_BLANK);
        const bool heading = block->model.layout == LAYOUT_BARRED && (up || block->ranks == 1);
        if ((block->double_spaced && !alone) ||
            (role == LINE_BORDER ? borders++ > 0 || (touching && !heading) : role != LINE_RANK)) {
            return;
        }
        blanks = 0;
        if (role == LINE_RANK) {
            touching |= borders == 0;
            borders = 0;
            block->ranks++;
            *(up ? &block->from : &block->to) = at + !up;
        }
    }
}

// The block around the first sure rank from `first` on. It is empty, and at the end, if none is.
static struct block find_block(const struct block_reader *blocks, size_t first) {
    size_t seed = first;
    while (seed < blocks->count && blocks->lines[seed].type != LINE_RANK) {
        seed++;
    }
    if (seed == blocks->count) {
        return (struct block){.from = seed, .to = seed};
    }
    struct block block = start_block(blocks, seed);
    grow(blocks, &block, first, true, false);
    grow(blocks, &block, blocks->count, false, true);
    grow(blocks, &block, first, true, true);
    return block;
}

static void read_board(struct block_reader *blocks, const struct diagram_line *lines, size_t count,
                       struct grid_context context) {
    struct position position = {.variant = blocks->alphabet.variant};
    struct error error = {0};
    context.margins = blocks->layout.margins;
    const bool folded = count == 1 && lines->width > BOARD_MAX_FILES &&
                        lines->layout != LAYOUT_BARRED &&
                        lines->width == diagram_folded_size(position.variant, lines->width);
    const bool sound = folded ? diagram_unfold(lines, &context, &position, &error)
                              : diagram_read(lines, count, &context, &position, &error);
    blocks->layout.margins = context.margins;
    if (context.captioned && sound) {
        struct diagram_line caption = *lines++;
        caption.type = LINE_WORDS;
        take_other(blocks, &caption);
    }
    blocks->handlers.board(blocks->handlers.context, lines->place, sound ? &position : NULL,
                           &error);
}

// Reads the boards in a spreadsheet's rows. Returns the first line that is left for later.
static size_t read_sheet(struct block_reader *blocks, const struct block *block, bool open,
                         struct grid_context context) {
    struct sheet_rows sheet = {.rows = blocks->lines + block->from,
                               .count = block->to - block->from,
                               .height = (size_t)block->model.height,
                               .open = open,
                               .leads = blocks->captioned ? &blocks->layout.leads : NULL,
                               .flush = context.files_above,
                               .gap = blocks->gap};
    size_t starts[SHEET_MAX_ROWS];
    struct error error = {0};
    const size_t boards = sheet_find_boards(&sheet, starts, &error);
    for (size_t i = 0; i < boards; i++) {
        read_board(blocks, sheet.rows + starts[i], sheet.height, context);
    }
    if (!error.message[0] && boards == 0) {
        diagram_too_tall(sheet.rows->place, &error);
    }
    if (error.message[0]) {
        blocks->handlers.board(blocks->handlers.context, error.place, NULL, &error);
        blocks->refused = open;
    }
    const bool resumes = open && !error.message[0];
    blocks->gap = resumes ? sheet.gap : 0;
    return resumes ? block->from + starts[boards - 1] + sheet.height + 1 : block->to;
}

static struct grid_context context_of(const struct block_reader *blocks,
                                      const struct block *block) {
    struct grid_context context = {.alphabet = blocks->alphabet,
                                   .size = blocks->size.type == LINE_SIZE ? &blocks->size : NULL,
                                   .files_above = blocks->files.type == LINE_FILES,
                                   .underline = blocks->underline};
    size_t below = block->to;
    while (type_at(blocks, below) == LINE_BORDER || type_at(blocks, below) == LINE_DASHES ||
           (block->double_spaced && block->ranks > 1 && type_at(blocks, below) == LINE_BLANK &&
            type_at(blocks, below + 1) != LINE_BLANK && type_at(blocks, below + 2) == LINE_BLANK)) {
        below++;
    }
    context.files = context.files_above                    ? &blocks->files
                    : type_at(blocks, below) == LINE_FILES ? &blocks->lines[below]
                                                           : NULL;
    return context;
}

// Reads a block, which goes on in lines to come if it is `open`. Returns the first line left.
static size_t read_block(struct block_reader *blocks, const struct block *block, bool open) {
    const struct diagram_line *lines = blocks->lines + block->from;
    const size_t count = block->to - block->from;
    const size_t height = (size_t)block->model.height;
    const struct grid_context context = context_of(blocks, block);
    // With no variant, a square block is more likely one board of another size.
    const bool square = !blocks->alphabet.variant && count == (size_t)lines->width &&
                        count != height && !context.files && !block->model.numbers;
    size_t next = block->to;
    if (is_gap(lines)) {
        blocks->handlers.caption(blocks->handlers.context, NULL);
    }
    if (block->model.layout == LAYOUT_SHEET && height > 0 && count >= height && !square &&
        count == (size_t)block->ranks) {
        next = read_sheet(blocks, block, open, context);
    } else {
        read_board(blocks, lines, count, context);
        blocks->refused = open;
    }
    if (is_gap(&blocks->lines[next - 1]) && type_at(blocks, next) != LINE_FILES) {
        blocks->handlers.caption(blocks->handlers.context, NULL);
    }
    if (next == block->to) {
        blocks->files.type = blocks->size.type = LINE_BLANK;
    }
    blocks->begun = true;
    blocks->stacked = 0;
    blocks->captioned = false;
    blocks->underline = 0;
    return next;
}

// Settles the lines; but if `more` are to come, keeps the last ones, which those may change.
static void settle(struct block_reader *blocks, bool more) {
    const char *text = blocks->texts.bytes;
    for (size_t i = 0; i < blocks->count; i++, text += strlen(text) + 1) {
        blocks->lines[i].text = text;
    }
    const size_t safe = more ? blocks->count - 2 * SHEET_MAX_BLANKS : blocks->count;
    size_t at = 0;
    while (at < safe) {
        const struct block block = find_block(blocks, at);
        const bool waits = more && block.to > safe && block.from > 0;
        for (; at < block.from && at < safe; at++) {
            take_other(blocks, &blocks->lines[at]);
        }
        if (waits || at >= safe) {
            break;
        }
        at = read_block(blocks, &block, more && block.to == blocks->count);
        if (at < block.to) {
            break;
        }
    }
    const size_t used = at < blocks->count ? (size_t)(blocks->lines[at].text - blocks->texts.bytes)
                                           : blocks->texts.length;
    blocks->count -= at;
    blocks->texts.length -= used;
    if (blocks->count > 0) {
        memmove(blocks->lines, blocks->lines + at, blocks->count * sizeof *blocks->lines);
        memmove(blocks->texts.bytes, blocks->texts.bytes + used, blocks->texts.length);
    }
}

bool blocks_add(struct block_reader *blocks, const struct diagram_line *line) {
    blocks->refused = false;
    blocks->blanks = is_gap(line) ? blocks->blanks + 1 : 0;
    const bool repeats = blocks->count > 0 && blocks->lines[blocks->count - 1].type == line->type;
    if (blocks->blanks > SHEET_MAX_BLANKS && repeats) {
        return true;
    }
    if (!blocks->lines && !(blocks->lines = malloc(MAX_LINES * sizeof *blocks->lines))) {
        return false;
    }
    buffer_add_bytes(&blocks->texts, line->text, strlen(line->text) + 1);
    if (blocks->texts.failed) {
        blocks->count = 0;
        return false;
    }
    struct diagram_line *added = &blocks->lines[blocks->count++];
    *added = *line;
    // One line of squares may spell a word by chance, but beside another as wide it is a rank.
    const size_t back = blocks->count > 2 && added[-1].type == LINE_BLANK ? 2 : 1;
    struct diagram_line *last = blocks->count > back ? added - back : NULL;
    if (last && (last->is_spelt || (last->is_word && !last->styles)) &&
        (added->is_spelt || (added->is_word && !added->styles)) &&
        (last->width == added->width || (last->is_word && last->is_spelt && added->is_spelt))) {
        last->type = last->is_spelt ? LINE_RANK : last->type;
        added->type = added->is_spelt ? LINE_RANK : added->type;
        blocks->has_ranks |= last->type == LINE_RANK;
    }
    blocks->has_ranks |= added->type == LINE_RANK;
    if (blocks->count == MAX_LINES || blocks->texts.length > MAX_BYTES) {
        settle(blocks, true);
    }
    return true;
}

bool blocks_in_diagram(const struct block_reader *blocks) {
    const enum line_type last = blocks->count > 0 ? type_at(blocks, blocks->count - 1) : LINE_BLANK;
    return last == LINE_RANK || last == LINE_BORDER || last == LINE_DASHES;
}

bool blocks_end_whole(const struct block_reader *blocks, bool otherwise) {
    struct diagram_model model = {0};
    int ranks = 0;
    for (size_t at = blocks->count; at-- > 0 && blocks->lines[at].type != LINE_BLANK &&
                                    blocks->lines[at].type != LINE_WORDS;) {
        ranks += blocks->lines[at].type != LINE_BORDER && blocks->lines[at].type != LINE_FILES;
        if (blocks->lines[at].type == LINE_RANK) {
            diagram_model_add(&model, &blocks->lines[at], blocks->alphabet.variant);
        }
    }
    return model.width > 0 && (model.height > 0 ? ranks >= model.height : otherwise);
}

void blocks_end(struct block_reader *blocks) {
    settle(blocks, false);
    blocks->files.type = LINE_BLANK;
    blocks->has_ranks = false;
    blocks->stacked = 0;
    blocks->refused = false;
    blocks->underline = 0;
    blocks->captioned = blocks->begun;
}

void blocks_free(struct block_reader *blocks) {
    free(blocks->lines);
    buffer_free(&blocks->texts);
}
