// Plain text: diagrams, piece lists and FEN boards among captions, as people type or paste them.
// The reader finds the next board in a window of lines, has attach_captions.c share out the text
// before it, and reads it: here if it is a list or is on one line, else in read_block.c.
#include "formats/text/format.h"

#include "formats/board/board_text.h"
#include "formats/fen/format.h"
#include "formats/text/read_block.h"
#include "formats/text/window.h"

#include <stdlib.h>

struct text_reader {
    struct line_window window;
    struct block_reader blocks;
};

// A list is a puzzle a line, unless it plainly is not. Returns where the one at `from` ends.
static size_t find_list_end(struct line_window *window, size_t from) {
    char colour = window->lines[from].counts.colour; // The one that it has had a heading for.
    bool braced = false; // Braces hold a puzzle over any number of lines.
    for (size_t at = from + 1; at < window->count; at++) {
        window_classify(window, at, window->alphabet.variant);
        const struct text_line *line = &window->lines[at];
        const struct token_counts *last = &line[-1].counts;
        const struct token_counts *next = &line->counts;
        const char *brace = strrchr(line[-1].drawn.text, '{');
        braced |= brace != NULL;
        const bool misspelt = line->role == ROLE_BLOCK && line->drawn.type == LINE_WORDS &&
                              next->squares == 1 && next->words < 4;
        const bool follows = last->continues || last->items == 0 ||
                             (next->items > 0 && next->items == next->targets) ||
                             (last->items == 1 && next->items + next->squares == 1);
        if ((line->role != ROLE_LIST && !misspelt) || next->start > 0 ||
            (braced         ? strchr(brace ? brace : line[-1].drawn.text, '}') != NULL
             : next->colour ? !colour || colour == next->colour
                            : !follows)) {
            return at;
        }
        colour = (char)(next->colour ? 0 : colour);
    }
    return window->count;
}

static bool read_list(struct block_reader *reader, const struct block *block, struct error *error) {
    struct record *record = &reader->captions.record;
    const struct text_line *first = &block->lines[block->from];
    const struct text_line *last = &block->lines[block->to - 1];
    record->listed = true;
    record->position.board.files = (uint8_t)reader->context.size.width;
    record->position.board.ranks = (uint8_t)reader->context.size.ranks;
    struct list_reading list = {
        .alphabet = first->drawn.alphabet, .position = &record->position, .error = error};
    for (const struct text_line *line = first; line <= last; line++) {
        struct plain plain;
        diagram_line_normalize(&line->drawn, &plain);
        plain_read_part(&plain, &plain, line->role == ROLE_LIST ? line->body : plain.whole);
        if (line > first && line->role == ROLE_LIST) {
            captions_add_beside(&reader->captions, line);
        }
        if (!piece_list_read_line(&list, &plain)) {
            return false;
        }
    }
    return first == last || !last->counts.continues ||
           error_at(
               error, record->board_place,
               "these lines all end with a comma, so they could be one puzzle or several; take "
               "out the comma where a puzzle ends");
}

// A FEN line with opcodes, which say all there is to say.
static bool read_epd(struct loader *loader, const char *text, struct record *record,
                     struct error *error) {
    struct puzzle puzzle = {.place = record->board_place};
    const char *variant = NULL;
    char *line = arena_copy(&record->arena, text);
    bool sound = (line || error_no_memory(error)) &&
                 fen_read_line(line, &record->arena, &puzzle, &variant, error) &&
                 loader_variant(loader, variant, &puzzle.position, error) &&
                 letters_translate(loader->letters, &puzzle.position, error);
    error->place = record->board_place;
    record->position = puzzle.position;
    record->given[KEY_VARIANT].value = variant ? variant : record->given[KEY_VARIANT].value;
    record->given[KEY_ID].value = puzzle.id ? puzzle.id : record->given[KEY_ID].value;
    for (size_t i = 0; sound && i < puzzle.fields.count; i++) {
        sound = fields_set(&record->fields, &record->arena, puzzle.fields.items[i]) ||
                error_no_memory(error);
    }
    return sound;
}

// Nothing but a caption or a remark may follow the board.
static bool read_one_line(struct caption_state *captions, const struct text_line *line,
                          struct error *error) {
    struct record *record = &captions->record;
    struct plain plain;
    diagram_line_normalize(&line->drawn, &plain);
    if (line->has_opcodes) {
        return read_epd(captions->loader, plain_source(&plain, line->body.from), record, error);
    }
    char board[PLAIN_MAX];
    plain_quote(&plain, line->body, board, sizeof board);
    if (!board_text_read(board, record->board_place, captions->loader->letters, &record->position,
                         error)) {
        return false;
    }
    const char *fields = plain.text + line->body.to;
    const char *side = fields + strspn(fields, "[-] \t");
    const char *rest = board_text_skip_fen_fields(fields);
    record->position.black_to_move |= side < rest && *side == 'b';
    plain_read_part(&plain, &plain, (struct span){(size_t)(rest - plain.text), plain.length});
    const struct text_line more = line_classify(&plain, line->drawn.alphabet, false);
    if (more.role == ROLE_BOARD) {
        return error_at(error, record->board_place,
                        "the line has several boards; give each its own line");
    }
    return more.counts.targets == 0 || !strchr(plain.text, '=') ||
           error_at(
               error, record->board_place,
               "targets cannot follow a board on its line; put them on the next, after 'Targets:'");
}

// Whether the "Variant:" line `at` is the last board's, as its paragraph touches that and no other.
static bool names_last_variant(struct text_reader *reader, size_t at) {
    struct line_window *window = &reader->window;
    const struct record *last = &reader->blocks.captions.record;
    if (!last->drawn || record_value(last, KEY_VARIANT)) {
        return false;
    }
    size_t end = reader->blocks.taken;
    for (; end < window->count; end++) {
        if (end > at) {
            window_classify(window, end, window->alphabet.variant);
        }
        const struct text_line *line = &window->lines[end];
        if (diagram_line_is_gap(&line->drawn) || line_has_squares(line) ||
            (end != at && line->known == KEY_VARIANT) ||
            (span_length(line->caption.id) > 0 && record_value(last, KEY_ID))) {
            break;
        }
    }
    window->classified = 0;
    return end > at && end < window->count && diagram_line_is_gap(&window->lines[end].drawn);
}

// Finds the lines of the next board, in the variant that the lines above it name.
static struct block find_board(struct text_reader *reader) {
    struct line_window *window = &reader->window;
    struct loader *loader = window->loader;
    // The fault of an unknown name is reported with the puzzle.
    const struct variant *variant = reader->blocks.captions.variant;
    if (!variant) {
        const char *name = loader->file_variant ? loader->file_variant : loader->variant;
        variant = name ? variant_set_find(loader->variants, name, NULL) : NULL;
    }
    for (size_t first = reader->blocks.taken;;) {
        const size_t end = window_classify(window, first, variant);
        struct block block = {.lines = window->lines, .first = first, .end = end};
        block_find(&block);
        if (block.from < block.to || end == window->count) {
            return block;
        }
        const struct text_line *line = &window->lines[end];
        if (line_has_squares(line)) {
            block.to = line->role == ROLE_LIST ? find_list_end(window, end) : end + 1;
            return block;
        }
        if (line->known == KEY_VARIANT && !names_last_variant(reader, end)) {
            struct plain plain;
            char name[PLAIN_MAX];
            diagram_line_normalize(&line->drawn, &plain);
            plain_quote(&plain, plain_trim(&plain, line->body, "\""), name, sizeof name);
            variant = variant_set_find(loader->variants, name, NULL);
        }
        first = end + 1;
    }
}

// Reads a board, which is `open` if it may go on in lines to come.
static void read_board(struct text_reader *reader, const struct block *block, bool open) {
    struct block_reader *blocks = &reader->blocks;
    const struct text_line *line = &block->lines[block->from];
    block_read_surroundings(blocks, block);
    if (line->role == ROLE_BLOCK) {
        block_read(blocks, block, open);
    } else {
        struct record *record = block_start_puzzle(blocks, block, block->from, block->to);
        struct error error = {0};
        if (!(line->role == ROLE_LIST ? read_list(blocks, block, &error)
                                      : read_one_line(&blocks->captions, line, &error))) {
            record_fail(record, &error);
        }
    }
    blocks->after_diagram = line->role == ROLE_BLOCK;
    // No board is so long. It is refused at once, and its rest may be millions of lines.
    if (open && blocks->taken == block->to) {
        captions_attach(&blocks->captions, block->lines, 0, NULL);
        reader->window.skipping = true;
    }
}

static void read_boards(struct text_reader *reader) {
    struct line_window *window = &reader->window;
    struct caption_state *captions = &reader->blocks.captions;
    size_t *taken = &reader->blocks.taken;
    while (!window->loader->ended) {
        const struct block block = find_board(reader);
        const bool near_end = !window->ended && block.to + WINDOW_LOOK_AHEAD > window->count;
        if (near_end && *taken == 0 && block.from > WINDOW_LOOK_BACK) {
            *taken = block.from - WINDOW_LOOK_BACK; // So much text is not all one board's.
            captions_attach(captions, window->lines, *taken, NULL);
        } else if (near_end && (*taken > 0 || window->count == 0)) {
            window_slide(window, *taken);
            *taken = 0;
        } else if (block.from < block.to) {
            read_board(reader, &block, near_end && block.to + block.step > window->count);
        } else {
            captions->ended = true;
            captions_attach(captions, window->lines + *taken, window->count - *taken, NULL);
            return;
        }
    }
}

// Reads the input up to its line `last`. What it learns of a spreadsheet's layout goes into
// `layout`.
static void read_lines(struct loader *loader, uint32_t last, struct sheet_layout *layout) {
    struct text_reader *reader = calloc(1, sizeof *reader);
    if (!reader) {
        loader_no_memory(loader);
        return;
    }
    struct line_window *window = &reader->window;
    window->loader = reader->blocks.captions.loader = loader;
    window->last_line = last;
    window->alphabet.letters = loader->letters;
    reader->blocks.context.layout = layout;
    read_boards(reader);
    if (window->comment.end && !loader->ended) {
        loader_report(loader, SEVERITY_ERROR, RULE_SYNTAX,
                      (struct place){window->comment.first_line, 1},
                      "this comment never ends; close it with '%s'", window->comment.end);
    }
    window_drop(window, 0, window->count);
    record_free(&reader->blocks.captions.record);
    buffer_free(&reader->blocks.captions.level);
    free(reader);
}

// Blank cells leave it open where a board starts. People lay all of a sheet's boards out alike, so
// a silent trial reading learns the layout from those that are clear.
void text_read(struct loader *loader) {
    enum { TRIAL_LINES = 1 << 16 };
    struct sheet_layout layout = {UINT32_MAX, UINT32_MAX};
    bool blank_cells = false;
    for (struct line line;
         !blank_cells && line_reader_next(loader->reader, &line) && line.number < TRIAL_LINES;) {
        blank_cells = char_in(line.text[strspn(line.text, " \"'")], ",;\t");
    }
    line_reader_rewind(loader->reader);
    if (blank_cells) {
        struct loader trial = {.variants = loader->variants,
                               .variant = loader->variant,
                               .letters = loader->letters,
                               .reader = loader->reader,
                               .file = loader->file};
        read_lines(&trial, TRIAL_LINES, &layout);
        loader_free(&trial);
        line_reader_rewind(loader->reader);
    }
    read_lines(loader, UINT32_MAX, &layout);
}
