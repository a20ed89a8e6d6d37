// Plain text: diagrams, piece lists and FEN boards among captions, as people type or paste them.
// Lines that stand by themselves are read here; blocks.c finds the diagrams among the others, and
// attach_captions.c pairs each board with its text.
#include "formats/text/format.h"

#include "formats/board/board_text.h"
#include "formats/board/chess_font.h"
#include "formats/fen/format.h"
#include "formats/text/blocks.h"

struct text_reader {
    struct loader *loader;
    struct caption_state captions;
    struct block_reader blocks;
    struct classified_line line;
    struct buffer list; // The lines of a piece list that may go on.
    struct place list_place;
    struct token_counts list_end; // Of its last line.
    char list_colour;             // The one colour that it has had a heading for, or 0.
    uint32_t comment_line;        // The first of the latest lines that start as comments do, or 0.
    bool comment_has_board;
    const char *comment_end; // What ends the comment of several lines that is open, or NULL.
};

// Starts a puzzle whose board is yet to be read.
static struct record *add_board(struct text_reader *reader, struct place place) {
    struct record *record = captions_add_board(&reader->captions, place);
    record->position.variant = reader->blocks.window.alphabet.variant;
    return record;
}

static void end_list(struct text_reader *reader) {
    if (reader->list.length == 0 && !reader->list.failed) {
        return;
    }
    const struct diagram_line *size = &reader->blocks.context.size;
    const char *text = buffer_string(&reader->list);
    struct record *record = add_board(reader, reader->list_place);
    struct error error = {0};
    record->listed = true;
    record->position.board.files = (uint8_t)size->width;
    record->position.board.ranks = (uint8_t)size->ranks;
    if (reader->list.failed) {
        record_no_memory(record);
    } else if (!piece_list_read(text, reader->list_place, reader->blocks.window.alphabet,
                                &record->position, &error)) {
        record_fail(record, &error);
    } else if (reader->list_end.continues && strchr(text, '\n')) {
        error_at(&error, reader->list_place,
                 "these lines all end with a comma, so they could be one puzzle or several; take "
                 "out the comma where a puzzle ends");
        record_fail(record, &error);
    }
    buffer_clear(&reader->list);
}

// A list is a puzzle a line, unless it plainly is not.
static bool list_continues(struct text_reader *reader) {
    const struct token_counts *last = &reader->list_end;
    const struct token_counts *next = &reader->line.counts;
    if (reader->list.length == 0 || next->start > 0 || reader->list.length > LINE_MAX_BYTES) {
        return false;
    }
    // Braces hold one puzzle, over any number of lines.
    const char *brace = strrchr(buffer_string(&reader->list), '{');
    if (brace) {
        return !strchr(brace, '}');
    }
    if (next->colour) {
        return reader->list_colour && reader->list_colour != next->colour;
    }
    return last->continues || last->items == 0 ||
           (next->items > 0 && next->items == next->targets) ||
           (last->items == 1 && next->items + next->squares == 1);
}

static void take_list(struct text_reader *reader) {
    const struct plain *plain = &reader->line.plain;
    struct span items = {reader->line.counts.start, plain->length};
    if (list_continues(reader)) {
        buffer_add_char(&reader->list, '\n');
        reader->list_colour = (char)(reader->line.counts.colour ? 0 : reader->list_colour);
    } else {
        end_list(reader);
        captions_add_caption(&reader->captions, plain, (struct span){0, items.from}, true);
        reader->list_place = plain_place(plain, items.from);
        reader->list_colour = reader->line.counts.colour;
    }
    // A caption may follow in brackets.
    const char *bracket = strrchr(plain->text + items.from, '(');
    const char *digit = bracket ? strpbrk(bracket, "0123456789") : NULL;
    if (bracket && !(digit && char_is_letter(digit[-1]))) {
        items.to = (size_t)(bracket - plain->text);
        const struct span words = plain_trim(plain, (struct span){items.to, plain->length}, "() ");
        captions_add_caption(&reader->captions, plain, words, true);
    }
    buffer_add_bytes(&reader->list, plain_source(plain, items.from), plain_size(plain, items));
    reader->list_end = reader->line.counts;
}

// A FEN line with opcodes, which say all there is to say.
static void take_epd(struct text_reader *reader, const char *text, struct place place) {
    struct record *record = add_board(reader, place);
    struct puzzle puzzle = {.place = place};
    struct error error = {0};
    const char *variant = NULL;
    char *line = arena_copy(&record->arena, text);
    if (!line) {
        error_no_memory(&error);
    }
    if (!line || !fen_read_line(line, &record->arena, &puzzle, &variant, &error) ||
        !loader_variant(reader->loader, variant, &puzzle.position, &error) ||
        !letters_translate(reader->loader->letters, &puzzle.position, &error)) {
        error.place = place;
        record_fail(record, &error);
        return;
    }
    record->position = puzzle.position;
    record->given[KEY_VARIANT].value = variant ? variant : record->given[KEY_VARIANT].value;
    record->given[KEY_ID].value = puzzle.id ? puzzle.id : record->given[KEY_ID].value;
    for (size_t i = 0; i < puzzle.fields.count; i++) {
        if (!fields_set(&record->fields, &record->arena, puzzle.fields.items[i])) {
            record_no_memory(record);
        }
    }
}

// Board: "2Q1/1B2/4/P1N1"
static void take_quoted(struct text_reader *reader) {
    const struct plain *plain = &reader->line.plain;
    const struct span board = plain_trim(plain, reader->line.body, "\"");
    const struct place place = plain_place(plain, board.from);
    char text[PLAIN_MAX];
    plain_quote(plain, board, text, sizeof text);
    record_add(add_board(reader, place), KEYS[KEY_BOARD].name, text, place);
}

#define CELL_SEPARATORS ",;\t|"

// What stands before a board on its line is a caption. In a row of cells, a first one such as
// "a7Kx" is the id as it stands.
static void take_prefix(struct text_reader *reader, struct span prefix) {
    const struct plain *plain = &reader->line.plain;
    const struct span cell = plain_until(
        plain, plain_trim(plain, (struct span){0, plain->length}, "| "), CELL_SEPARATORS);
    const struct span code = plain_trim(plain, cell, " \"");
    const bool is_code =
        cell.to < prefix.to && plain_count(plain, code, " #.:()") == 0 && span_length(code) > 0 &&
        !caption_read(plain, code).sure &&
        plain_count(plain, (struct span){code.from + 1, code.to}, "abcdefghijklmnopqrstuvwxyz") +
                1 <
            span_length(code) &&
        !caption_level(plain->text + code.from, span_length(code));
    if (is_code && plain_count(plain, code, "0123456789") <
                       (span_length(code) < 4 ? span_length(code) : SIZE_MAX)) {
        captions_add_value(&reader->captions, plain, code, KEY_ID);
        prefix.from = cell.to;
    }
    captions_add_caption(&reader->captions, plain, prefix, true);
}

// What follows a board on its line is a caption too. But behind the mark of a remark, or among
// other cells, it is a note, unless it plainly gives the id or the level.
static void take_suffix(struct text_reader *reader, struct span suffix) {
    const struct plain *plain = &reader->line.plain;
    const struct span words = caption_trim(plain, suffix, CELL_SEPARATORS " \"/");
    const struct caption caption = caption_read(plain, words);
    const bool numbered =
        caption.id.from == words.from && span_length(caption.id) > 0 && reader->line.body.from == 0;
    if (plain_count(plain, suffix, CELL_SEPARATORS "/") == 0 || caption.sure || numbered ||
        span_length(words) == 0 || caption.level[0] || caption_side(plain, words)) {
        captions_add_caption(&reader->captions, plain, words, true);
    } else {
        captions_add_value(&reader->captions, plain, words, KEY_NOTE);
    }
}

// Whether nothing but a caption or a remark follows the board on its line.
static bool check_suffix(struct text_reader *reader, struct span suffix, struct place place,
                         struct error *error) {
    struct classified_line more;
    plain_read_part(&more.plain, &reader->line.plain, suffix);
    line_classify(&more, reader->blocks.window.alphabet, false);
    if (more.role == ROLE_BOARD) {
        return error_at(error, place, "the line has several boards; give each its own line");
    }
    return more.counts.targets == 0 || !strchr(more.plain.text, '=') ||
           error_at(error, place,
                    "targets cannot follow a board on its line; put them on the next, after "
                    "'Targets:'");
}

static void take_one_line(struct text_reader *reader) {
    const struct plain *plain = &reader->line.plain;
    const struct span board = reader->line.body;
    const struct place place = plain_place(plain, board.from);
    const char *after = plain->text + board.to;
    const char *rest = board_text_skip_fen_fields(after);
    const struct span suffix = {(size_t)(rest - plain->text), plain->length};
    if (reader->line.known != KEY_BOARD) {
        take_prefix(reader, (struct span){0, board.from});
    }
    if (rest > ascii_skip_space(after) && char_is_letter(*rest) && rest[-1] == ' ' &&
        strpbrk(rest, ";\"")) {
        take_epd(reader, plain_source(plain, board.from), place);
        return;
    }
    take_suffix(reader, suffix);
    struct record *record = add_board(reader, place);
    struct error error = {0};
    char text[PLAIN_MAX];
    plain_quote(plain, board, text, sizeof text);
    if (!board_text_read(text, place, reader->loader->letters, &record->position, &error) ||
        !check_suffix(reader, suffix, place, &error)) {
        record_fail(record, &error);
    }
    const char *side = after + strspn(after, "[-] \t");
    record->position.black_to_move = side < rest && *side == 'b';
}

// Whether the line holds a board from this character on.
static bool holds_board(const struct text_reader *reader, const char *text) {
    const struct plain *plain = &reader->line.plain;
    return line_holds_board(plain_source(plain, (size_t)(text - plain->text)),
                            reader->blocks.window.alphabet);
}

// "#1" and "## Card 1" are captions, and "# . . Q . #" has a frame. But "#2Q1/1B2/4/P1N1" and
// "## ..Q." are comments.
static bool is_hash_comment(const struct text_reader *reader, const char *text) {
    const struct classified_line *line = &reader->line;
    const struct plain *plain = &line->plain;
    const char *rest = text + strspn(text, "#");
    if (plain->text[plain->length - 1] == '#' ||
        (line->drawn.type == LINE_RANK && strchr(rest, '#'))) {
        return false;
    }
    if (line->role == ROLE_BOARD && text == plain->text + line->body.from) {
        return true;
    }
    return !char_is_digit(*rest) &&
           (rest == text + 1 || (line->role == ROLE_BLOCK && holds_board(reader, rest)));
}

// "-- . . Q ." is a comment. But "-- wq" starts a rank, and "-- Card 1 --" is a caption.
static bool is_dash_comment(const struct classified_line *line) {
    const struct plain *plain = &line->plain;
    int marks = 0;
    for (struct span run = {0}; plain_next_run(plain, &run, " \t");) {
        marks += plain_is(plain, run, "--");
    }
    const bool paired =
        line->drawn.styles && line->drawn.layout != LAYOUT_TIGHT && strpbrk(plain->text, "wbWB");
    return marks == 1 && !paired;
}

// The text after the mark of a comment, or NULL. ";;Q;" is a spreadsheet's row.
static const char *comment_text(struct text_reader *reader) {
    static const char *const BRACKETS[][2] = {{"/*", "*/"}, {"<!--", "-->"}, {"(*", "*)"}};
    const struct classified_line *line = &reader->line;
    const char *text = ascii_skip_space(line->plain.text);
    for (size_t i = 0; i < LENGTH(BRACKETS) && !reader->comment_end; i++) {
        const char *after = ascii_after(text, BRACKETS[i][0]);
        reader->comment_end = after ? BRACKETS[i][1] : NULL;
        text = after ? after : text;
    }
    if (reader->comment_end) {
        reader->comment_end = strstr(text, reader->comment_end) ? NULL : reader->comment_end;
        return text + strspn(text, "* ");
    }
    if (ascii_after(text, "rem ") || (ascii_after(text, "-- ") && is_dash_comment(line))) {
        return ascii_skip_space(strchr(text, ' '));
    }
    const bool hash = *text == '#' && is_hash_comment(reader, text);
    const char *content = text + strspn(text, ";");
    const bool cells =
        line->role == ROLE_BLOCK &&
        (strchr(content, ';') || (content > text + 2 && *content != ' ') ||
         (line->drawn.layout == LAYOUT_SHEET && line->drawn.styles && line->drawn.width > 2));
    const bool marked = hash || *text == '%' || ascii_after(text, "//") || (*text == ';' && !cells);
    return marked ? text + strspn(text, "#%/; ") : NULL;
}

// Passes over a comment that holds a board, with all its other lines, and one in brackets that runs
// over several. Any other is a caption.
static bool skip_comment(struct text_reader *reader) {
    const struct plain *plain = &reader->line.plain;
    const bool was_open = reader->comment_end != NULL;
    const char *text = comment_text(reader);
    reader->comment_has_board &= text != NULL;
    reader->comment_line = !text                  ? 0
                           : reader->comment_line ? reader->comment_line
                                                  : plain->place.line;
    if (text && !reader->comment_has_board && holds_board(reader, text)) {
        reader->comment_has_board = true;
        end_list(reader);
        blocks_end(&reader->blocks);
        captions_forget(&reader->captions, reader->comment_line);
        loader_report(reader->loader, SEVERITY_NOTE, NULL, plain->place,
                      "this comment holds a board, which is passed over; to read it, take off the "
                      "comment's marks");
    }
    return reader->comment_has_board || was_open || reader->comment_end;
}

// The lines of one diagram or list are all read in the variant that held at the first.
static void update_variant(struct text_reader *reader) {
    if (reader->blocks.window.count == 0 && reader->list.length == 0) {
        reader->blocks.window.alphabet.variant = captions_variant(&reader->captions);
    }
}

static void take_line(struct text_reader *reader, enum line_break starts) {
    struct classified_line *line = &reader->line;
    struct block_reader *blocks = &reader->blocks;
    update_variant(reader);
    line_classify(line, blocks->window.alphabet, !starts && blocks_in_diagram(blocks));
    line->drawn.starts = starts;
    if (skip_comment(reader)) {
        return;
    }
    if (line->role == ROLE_BLOCK && line->drawn.type == LINE_WORDS && line->counts.squares == 1 &&
        line->counts.words < 4 && list_continues(reader)) {
        line->role = ROLE_LIST; // A misspelt piece, which must not cut a list in two.
    }
    if (line->role != ROLE_LIST) {
        end_list(reader);
    }
    if (line->role != ROLE_BLOCK) {
        blocks_end(blocks);
    }
    update_variant(reader);
    if (line->role == ROLE_LIST) {
        take_list(reader);
    } else if (line->role == ROLE_BOARD) {
        take_one_line(reader);
    } else if (line->role == ROLE_MOVES) {
        captions_add_moves(&reader->captions, &line->plain);
    } else if (line->role == ROLE_KEY && line->known == KEY_BOARD) {
        take_quoted(reader);
    } else if (line->role == ROLE_KEY) {
        captions_add_key(&reader->captions, line);
    } else if (!blocks_add(blocks, &line->drawn)) {
        loader_no_memory(reader->loader);
    }
}

// A PDF reader may give all the lines of a chess font's diagram as one.
static void take_source_line(struct text_reader *reader, const struct line *source) {
    struct plain *plain = &reader->line.plain;
    struct place place = {source->number, 1};
    const enum line_break starts = source->joined            ? BREAK_FILE
                                   : source->text[0] == '\f' ? BREAK_PAGE
                                                             : BREAK_NONE;
    for (const char *text = source->text; text && !reader->loader->ended;) {
        plain_read(plain, text, place);
        const char *corner = strstr(plain->text, "\"#");
        const bool another = corner && *ascii_skip_space(corner + 2) == '!';
        text = chess_font_split(plain);
        if (another && strstr(plain->text, "\"#") && text) {
            blocks_end(&reader->blocks);
            loader_report(reader->loader, SEVERITY_ERROR, RULE_SYNTAX, place,
                          "these diagrams stand side by side; put each below the last");
        }
        take_line(reader, place.column == 1 ? starts : BREAK_NONE);
        place = text ? plain_place(plain, plain->length) : place;
    }
}

void text_read(struct loader *loader) {
    struct text_reader reader = {.loader = loader, .captions = {.loader = loader}};
    blocks_start(&reader.blocks, &reader.captions);
    for (struct line line; !loader->ended && loader_line(loader, &line);) {
        // The rest of a refused block may be millions of lines, so it is passed over unread.
        if (!reader.blocks.refused || !*ascii_skip_space(line.text)) {
            take_source_line(&reader, &line);
        }
    }
    end_list(&reader);
    blocks_end(&reader.blocks);
    if (reader.comment_end && !loader->ended) {
        loader_report(loader, SEVERITY_ERROR, RULE_SYNTAX, (struct place){reader.comment_line, 1},
                      "this comment never ends; close it with '%s'", reader.comment_end);
    }
    captions_finish(&reader.captions);
    blocks_free(&reader.blocks);
    buffer_free(&reader.list);
}
