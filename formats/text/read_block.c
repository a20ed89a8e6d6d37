// Gathers what the lines around a block say of it, and has diagram.c read each of its boards.
#include "formats/text/read_block.h"

#include "formats/text/sheet.h"
#include "formats/text/window.h"

struct record *block_start_puzzle(struct block_reader *reader, const struct block *block,
                                  size_t from, size_t to) {
    // What touches the frame or the labels touches the board.
    const size_t end = from - (block->spaced_top && from == block->from);
    captions_attach(&reader->captions, block->lines + reader->taken, end - reader->taken,
                    &block->lines[from]);
    reader->taken = to;
    return &reader->captions.record;
}

void block_read_surroundings(struct block_reader *reader, const struct block *block) {
    struct grid_context *context = &reader->context;
    reader->captioned = reader->commented = false;
    context->underline = 0;
    for (size_t at = reader->taken; at < block->from - block->spaced_top; at++) {
        const struct text_line *line = &block->lines[at];
        reader->commented |= line->role == ROLE_COMMENT;
        reader->after_diagram &= line->role == ROLE_COMMENT || line->drawn.type == LINE_BORDER;
        if (line->drawn.type == LINE_FILES || line->drawn.type == LINE_SIZE) {
            *(line->drawn.type == LINE_FILES ? &context->files : &context->size) = line->drawn;
        } else if (line->drawn.type == LINE_BLANK) {
            context->files.width = 0;
        } else if (line->drawn.type == LINE_WORDS || line_is_remark(line)) {
            reader->captioned = reader->captions.begun || span_length(line->caption.id) > 0;
            context->underline = line->role == ROLE_BLOCK ? line->drawn.length : 0;
            context->files.width = 0;
        }
    }
}

// Reads `count` of the block's lines, from the line `from` on, as one board.
static void read_board(struct block_reader *reader, const struct block *block, size_t from,
                       size_t count) {
    struct diagram_line lines[DIAGRAM_MAX_LINES] = {0};
    bool gaps = false;
    for (size_t i = 0; i < count && i < LENGTH(lines); i++) {
        lines[i] = block->lines[from + i * block->step].drawn;
        gaps |= diagram_line_is_gap(&lines[i]);
    }
    struct grid_context *context = &reader->context;
    struct position position = {.variant = lines->alphabet.variant};
    struct error error = {0};
    context->captioned = false;
    const bool folded = count == 1 && lines->width > BOARD_MAX_FILES &&
                        lines->layout != LAYOUT_BARRED &&
                        lines->width == diagram_folded_size(position.variant, lines->width);
    const bool sound = folded ? diagram_unfold(lines, context, &position, &error)
                              : diagram_read(lines, count, context, &position, &error);
    const size_t first = from + (sound && context->captioned ? block->step : 0);
    struct record *record =
        block_start_puzzle(reader, block, first, from + (count - 1) * block->step + 1);
    record->position = position;
    if (!sound) {
        record_fail(record, &error);
    } else if (reader->after_diagram && reader->commented && block->model.height == 0) {
        error_at(&error, record->board_place,
                 "a comment stands between this rank and those above, so they could be one board "
                 "or two; take the comment out, or put a blank line after it");
        record_fail(record, &error);
    } else if (gaps && block->model.height == 0 && position.board.ranks > position.board.files) {
        loader_report(reader->captions.loader, SEVERITY_WARNING, "blank-rows", record->board_place,
                      "blank rows are read as ranks, which makes this one board of %d; if they "
                      "only part boards, write '.' in the empty squares",
                      position.board.ranks);
    }
}

// Reads the boards in a spreadsheet's rows.
static void read_sheet(struct block_reader *reader, const struct block *block, bool open) {
    struct sheet_rows sheet = {.block = block,
                               .count = (size_t)block->ranks,
                               .height = (size_t)block->model.height,
                               .open = open,
                               .leads = reader->captioned ? &reader->context.layout->leads : NULL,
                               .flush = reader->context.files_above,
                               .gap = reader->gap};
    size_t starts[WINDOW_LINES];
    struct error error = {0};
    const size_t boards = sheet_find_boards(&sheet, starts, &error);
    for (size_t i = 0; i < boards; i++) {
        read_board(reader, block, block->from + starts[i] * block->step, sheet.height);
    }
    if (error.message[0]) {
        const size_t from = reader->taken > block->from ? reader->taken : block->from;
        record_fail(block_start_puzzle(reader, block, from, block->to), &error);
    }
    const bool resumes = open && !error.message[0];
    reader->gap = resumes ? sheet.gap : 0;
    reader->taken += resumes ? 2 * block->step - 1 : 0; // The blank row that follows a board.
}

void block_read(struct block_reader *reader, const struct block *block, bool open) {
    struct grid_context *context = &reader->context;
    const struct diagram_line *top = &block->lines[block->from].drawn;
    if (block->ranks == 0) {
        struct error error = {0};
        error_at(&error, top->place, "%s, or take the lines out",
                 top->is_word
                     ? "these words look like a board in other letters; name them with --letters"
                     : "these lines look like a board with no piece; put its pieces on");
        record_fail(block_start_puzzle(reader, block, block->from, block->to), &error);
        return;
    }
    context->files_above = context->files.width > 0;
    // With labels above, those right below may be the next board's.
    const size_t labels = context->files_above && block->step == 1 ? 0 : block->labels;
    context->files = labels && !context->files_above ? block->lines[labels].drawn : context->files;
    const int count = (int)((block->to - 1 - block->from) / block->step + 1);
    const int height = block->model.height;
    // With no variant, a square block is more likely one board of another size.
    const bool square = !top->alphabet.variant && count == top->width && count != height &&
                        !context->files.width && !block->model.numbers;
    if (block_has_blank_rows(block) && height > 0 && count >= height && count == block->ranks &&
        !square) {
        read_sheet(reader, block, open);
    } else {
        read_board(reader, block, block->from, (size_t)count);
    }
    if (!open || reader->taken == block->to) {
        context->files.width = context->size.width = 0;
        reader->taken += block->spaced_frame && reader->taken == block->to ? 2 : 0;
        reader->taken = labels ? labels + 1 : reader->taken;
    }
}
