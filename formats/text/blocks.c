// Keeps the latest lines, and reads the blocks among them as boards. What no block takes is a
// caption.
#include "formats/text/blocks.h"

#include "formats/text/sheet.h"

#include <stdlib.h>

// The lines are settled when they reach either limit. But they must be more than those kept back,
// double-spaced too, however long they are.
enum { MAX_LINES = SHEET_MAX_ROWS, MAX_BYTES = 16 << 20, FEWEST_LINES = 4 * SHEET_MAX_BLANKS + 2 };

static bool is_gap(const struct diagram_line *line) {
    return line->type == LINE_BLANK || line->type == LINE_BLANK_ROW;
}

// Passes on a board that cannot be read.
static void refuse(struct block_reader *blocks, struct place place, const struct error *error) {
    if (blocks->captions) {
        record_fail(captions_add_board(blocks->captions, place), error);
    }
}

// Passes on a line as a caption, or a gap as the end of a paragraph.
static void take_text(struct block_reader *blocks, const struct diagram_line *line) {
    struct plain plain;
    plain_read_bytes(&plain, line->text, line->size, line->start);
    if (!is_gap(line)) {
        blocks->captioned = blocks->begun || span_length(caption_read(&plain, plain.content).id);
        blocks->context.underline = (int)span_length(plain.content);
    }
    if (blocks->captions && is_gap(line)) {
        captions_add_blank(blocks->captions);
    } else if (blocks->captions) {
        captions_add_caption(blocks->captions, &plain, plain.content, false);
    }
}

// Lines that are in no block may stack up to the shape of a board: words of one length, which are
// ranks in letters that we were not told of, or dashes, which have lost their pieces.
static bool completes_stack(struct block_reader *blocks, const struct diagram_line *line) {
    const struct variant *variant = blocks->window.alphabet.variant;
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
        refuse(blocks, error.place, &error);
    } else if (line->type == LINE_FILES || line->type == LINE_SIZE) {
        *(line->type == LINE_FILES ? &blocks->context.files : &blocks->context.size) = *line;
    } else if (line->type == LINE_WORDS || is_gap(line)) {
        take_text(blocks, line);
    }
    if (line->type == LINE_WORDS || line->type == LINE_BLANK) {
        blocks->context.files.width = 0;
    }
}

// Reads `count` of the block's lines, from the line `from` on, as one board.
static void read_board(struct block_reader *blocks, const struct block *block, size_t from,
                       size_t count) {
    struct diagram_line lines[DIAGRAM_MAX_LINES] = {0};
    bool gaps = false;
    for (size_t i = 0; i < count && i < LENGTH(lines); i++) {
        lines[i] = blocks->window.lines[from + i * block->step];
        lines[i].type = window_type(&blocks->window, from + i * block->step);
        gaps |= is_gap(&lines[i]);
    }
    struct grid_context *context = &blocks->context;
    struct position position = {.variant = context->alphabet.variant};
    struct error error = {0};
    context->captioned = false;
    const bool folded = count == 1 && lines->width > BOARD_MAX_FILES &&
                        lines->layout != LAYOUT_BARRED &&
                        lines->width == diagram_folded_size(position.variant, lines->width);
    if (!(folded ? diagram_unfold(lines, context, &position, &error)
                 : diagram_read(lines, count, context, &position, &error))) {
        refuse(blocks, lines->place, &error);
    } else if (blocks->captions) {
        if (context->captioned) {
            take_text(blocks, lines);
        }
        const struct place place = lines[context->captioned].place;
        captions_add_board(blocks->captions, place)->position = position;
        if (gaps && block->model.height == 0 && position.board.ranks > position.board.files) {
            loader_report(blocks->captions->loader, SEVERITY_WARNING, "blank-rows", place,
                          "blank rows are read as ranks, which makes this one board of %d; if they "
                          "only part boards, write '.' in the empty squares",
                          position.board.ranks);
        }
    }
}

// Reads the boards in a spreadsheet's `count` rows. Returns the first line that is left for later.
static size_t read_sheet(struct block_reader *blocks, const struct block *block, size_t count,
                         bool open) {
    struct sheet_rows sheet = {.rows = blocks->window.lines + block->from,
                               .count = count,
                               .step = block->step,
                               .height = (size_t)block->model.height,
                               .open = open,
                               .leads = blocks->captioned ? &blocks->leads : NULL,
                               .flush = blocks->context.files_above,
                               .gap = blocks->gap};
    size_t starts[SHEET_MAX_ROWS];
    struct error error = {0};
    const size_t boards = sheet_find_boards(&sheet, starts, &error);
    for (size_t i = 0; i < boards; i++) {
        read_board(blocks, block, block->from + starts[i] * block->step, sheet.height);
    }
    if (error.message[0]) {
        refuse(blocks, error.place, &error);
    }
    const bool resumes = open && !error.message[0];
    blocks->gap = resumes ? sheet.gap : 0;
    return resumes ? block->from + (starts[boards - 1] + sheet.height + 1) * block->step
                   : block->to;
}

// Reads a block, which goes on in lines to come if it is `open`. Returns the first line left.
static size_t read_block(struct block_reader *blocks, const struct block *block, bool open) {
    struct grid_context *context = &blocks->context;
    const struct diagram_line *lines = blocks->window.lines;
    const size_t count = (block->to - 1 - block->from) / block->step + 1;
    const size_t height = (size_t)block->model.height;
    context->alphabet = blocks->window.alphabet;
    context->files_above = context->files.width > 0;
    const size_t labels = context->files_above ? 0 : block_find_labels(&blocks->window, block);
    context->files = labels ? lines[labels] : context->files;
    // With no variant, a square block is more likely one board of another size.
    const bool square = !context->alphabet.variant && count == (size_t)lines[block->from].width &&
                        count != height && !context->files.width && !block->model.numbers;
    size_t next = block->to;
    if (is_gap(&lines[block->from])) {
        take_text(blocks, &lines[block->from]);
    }
    if (block_has_blank_rows(block) && height > 0 && count >= height && !square &&
        count == (size_t)block->ranks) {
        next = read_sheet(blocks, block, count, open);
    } else {
        read_board(blocks, block, block->from, count);
    }
    if (is_gap(&lines[next - 1]) && window_type(&blocks->window, next) != LINE_FILES) {
        take_text(blocks, &lines[next - 1]);
    }
    if (next == block->to) {
        context->files.width = context->size.width = 0;
        blocks->refused = open;
    }
    blocks->begun = true;
    blocks->stacked = 0;
    blocks->captioned = false;
    context->underline = 0;
    return labels && next == block->to ? labels + 1 : next;
}

// A puzzle's own variant ends with its board, so the lines from `at` on may be in another.
static void follow_variant(struct block_reader *blocks, size_t at) {
    struct line_window *window = &blocks->window;
    const struct variant *former = window->alphabet.variant;
    window->alphabet.variant = blocks->captions ? captions_variant(blocks->captions) : former;
    for (; window->alphabet.variant != former && at < window->count; at++) {
        struct diagram_line *line = &window->lines[at];
        const enum line_break starts = line->starts;
        struct plain plain;
        plain_read(&plain, line->text, line->start);
        *line = diagram_line_read(&plain, window->alphabet);
        line->starts = starts;
    }
}

// Settles the lines; but if `more` are to come, keeps the last ones, which those may change.
static void settle(struct block_reader *blocks, bool more) {
    struct line_window *window = &blocks->window;
    const char *text = blocks->texts.bytes;
    for (size_t i = 0; i < window->count; text += window->lines[i++].size + 1) {
        window->lines[i].text = text;
    }
    const size_t safe = more ? window->count - 2 * SHEET_MAX_BLANKS : window->count;
    size_t at = 0;
    while (at < safe) {
        const struct block block = block_find(window, at);
        const bool waits = more && block.to > safe && block.from > 0;
        for (; at < block.from && at < safe; at++) {
            take_other(blocks, &window->lines[at]);
        }
        if (waits || at >= safe) {
            break;
        }
        at = read_block(blocks, &block, more && block.to + block.step > window->count);
        follow_variant(blocks, at);
        if (at < block.to) {
            break;
        }
    }
    window->count -= at;
    blocks->texts.length = window->count > 0 ? (size_t)(text - window->lines[at].text) : 0;
    if (window->count > 0) {
        memmove(blocks->texts.bytes, window->lines[at].text, blocks->texts.length);
        memmove(window->lines, window->lines + at, window->count * sizeof *window->lines);
    }
}

bool blocks_add(struct block_reader *blocks, const struct diagram_line *line) {
    struct line_window *window = &blocks->window;
    blocks->refused = false;
    blocks->blanks = is_gap(line) ? blocks->blanks + 1 : 0;
    const bool repeats = window->count > 0 && window->lines[window->count - 1].type == line->type;
    if (blocks->blanks > SHEET_MAX_BLANKS && repeats) {
        return true;
    }
    window->lines = window->lines ? window->lines : malloc(MAX_LINES * sizeof *window->lines);
    buffer_add_bytes(&blocks->texts, line->text, line->size);
    buffer_add_char(&blocks->texts, '\0');
    if (!window->lines || blocks->texts.failed) {
        window->count = 0;
        return false;
    }
    window->lines[window->count++] = *line;
    if (window->count == MAX_LINES ||
        (blocks->texts.length > MAX_BYTES && window->count >= FEWEST_LINES)) {
        settle(blocks, true);
    }
    if (blocks->refused && blocks->captions) {
        captions_release(blocks->captions); // The limit is named at once.
    }
    return true;
}

bool blocks_in_diagram(const struct block_reader *blocks) {
    const struct line_window *window = &blocks->window;
    const enum line_type last =
        window->count > 0 ? window_type(window, window->count - 1) : LINE_BLANK;
    return last == LINE_RANK || last == LINE_BORDER || last == LINE_DASHES;
}

void blocks_end(struct block_reader *blocks) {
    settle(blocks, false);
    blocks->context.files.width = blocks->context.underline = blocks->stacked = 0;
    blocks->refused = false;
    blocks->captioned = blocks->begun;
}

void blocks_free(struct block_reader *blocks) {
    free(blocks->window.lines);
    buffer_free(&blocks->texts);
}

// Blank cells leave it open where a board starts. People lay all of a sheet's boards out alike, so
// a trial reading learns the margins and the leads from those that are clear.
void blocks_start(struct block_reader *blocks, struct caption_state *captions) {
    enum { MOST_LINES = 1 << 16 };
    struct loader *loader = captions->loader;
    const struct piece_letters alphabet = {captions_variant(captions), loader->letters};
    struct block_reader trial = {
        .window.alphabet = alphabet, .context.margins = UINT32_MAX, .leads = UINT32_MAX};
    bool cells = false;
    for (struct line line; line_reader_next(loader->reader, &line) && line.number < MOST_LINES;) {
        struct plain plain;
        plain_read(&plain, line.text, (struct place){line.number, 1});
        cells |= strpbrk(line.text, ",;\t") != NULL;
        if (!cells) {
            // Until there are cells, a line matters only as the caption that they may have.
            trial.captioned = span_length(caption_read(&plain, plain.content).id) > 0;
            continue;
        }
        const struct diagram_line drawn = diagram_line_read(&plain, alphabet);
        if (!blocks_add(&trial, &drawn)) {
            loader_no_memory(loader);
            break;
        }
    }
    blocks_end(&trial);
    blocks_free(&trial);
    line_reader_rewind(loader->reader);
    *blocks = (struct block_reader){.captions = captions, .window.alphabet = alphabet};
    blocks->context.margins = trial.context.margins;
    blocks->leads = trial.leads;
}
