// Plain text: diagrams, piece lists and FEN boards among captions, as people type or paste them.
#include "formats/board/board_text.h"
#include "formats/board/chess_font.h"
#include "formats/fen/format.h"
#include "formats/probe.h"
#include "formats/text/attach_captions.h"
#include "formats/text/caption.h"
#include "formats/text/split_boards.h"
#include "formats/text/write.h"

struct text_reader {
    struct loader *loader;
    struct caption_state captions;
    struct diagram_run run;
    struct classified_line line;
    struct buffer list; // The lines of a piece list that may go on.
    struct place list_place;
    struct token_counts list_end; // Of its last line.
    char list_colour;             // The one colour that it has had a heading for, or 0.
    struct buffer part;           // A line or a part of one, to be read by itself.
    struct row first_word;        // Of the latest lines that are each one word, all as long.
    size_t word_length;
    size_t word_count;
};

static void take_board(void *context, struct place place, const struct position *position,
                       const struct error *error) {
    struct text_reader *reader = context;
    struct record *record = captions_add_board(&reader->captions, place);
    if (position) {
        record->position = *position;
    } else {
        record_fail(record, error);
    }
}

static void end_list(struct text_reader *reader) {
    if (reader->list.length == 0 && !reader->list.failed) {
        return;
    }
    struct position position = {.variant = reader->run.alphabet.variant};
    if (reader->run.size.type == ROW_SIZE) {
        position.board.files = (uint8_t)reader->run.size.marks[0].value;
        position.board.ranks = (uint8_t)reader->run.size.marks[1].value;
    }
    struct error error = {0};
    const char *text = buffer_string(&reader->list);
    bool sound = reader->list.failed ? error_no_memory(&error)
                                     : piece_list_read(text, reader->list_place,
                                                       reader->run.alphabet, &position, &error);
    if (sound && reader->list_end.continues && strchr(text, '\n')) {
        sound = error_at(&error, reader->list_place,
                         "these lines all end with a comma, so they could be one puzzle or "
                         "several; take out the comma where a puzzle ends");
    }
    take_board(reader, reader->list_place, sound ? &position : NULL, &error);
    reader->captions.held.listed = true;
    buffer_clear(&reader->list);
}

// A list is a puzzle a line, unless it plainly is not.
static bool list_continues(const struct text_reader *reader) {
    const struct token_counts *last = &reader->list_end;
    const struct token_counts *next = &reader->line.counts;
    if (reader->list.length == 0 || next->start > 0 || reader->list.length > LINE_MAX_BYTES) {
        return false;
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
    const size_t start = reader->line.counts.start;
    if (list_continues(reader)) {
        buffer_add_char(&reader->list, '\n');
        reader->list_colour = (char)(reader->line.counts.colour ? 0 : reader->list_colour);
    } else {
        end_list(reader);
        captions_add_caption(&reader->captions, plain, (struct span){0, start});
        reader->list_place = plain_place(plain, start);
        reader->list_colour = reader->line.counts.colour;
    }
    // A caption may follow in brackets.
    const char *bracket = strrchr(plain->text + start, '(');
    const char *digit = bracket ? strpbrk(bracket, "0123456789") : NULL;
    if (bracket && !(digit && char_is_letter(digit[-1]))) {
        const size_t end = (size_t)(bracket - plain->text);
        captions_add_caption(&reader->captions, plain,
                             plain_trim(plain, (struct span){end, plain->length}, "() "));
        buffer_add_bytes(&reader->list, plain->source + plain->offset[start],
                         plain->offset[end] - plain->offset[start]);
    } else {
        buffer_add(&reader->list, plain->source + plain->offset[start]);
    }
    reader->list_end = reader->line.counts;
}

// A FEN line with opcodes, which say all there is to say.
static void take_epd(struct text_reader *reader, struct place place) {
    struct record *record = captions_add_board(&reader->captions, place);
    struct puzzle puzzle = {.place = place};
    struct error error = {0};
    const char *variant = NULL;
    char *line = arena_copy(&record->arena, buffer_string(&reader->part));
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

static bool is_board_key(const struct classified_line *line) {
    return plain_is(&line->plain, line->key, "fen") || plain_is(&line->plain, line->key, "board");
}

// Board: "2Q1/1B2/4/P1N1"
static void take_quoted(struct text_reader *reader) {
    const struct plain *plain = &reader->line.plain;
    const struct span board = plain_trim(plain, reader->line.body, "\"");
    const struct place place = plain_place(plain, board.from);
    char text[PLAIN_MAX];
    plain_quote(plain, board, text, sizeof text);
    record_add(captions_add_board(&reader->captions, place), KEYS[KEY_BOARD].name, text, place);
}

static void take_slashed(struct text_reader *reader) {
    const struct plain *plain = &reader->line.plain;
    const struct span board = reader->line.body;
    const struct place place = plain_place(plain, board.from);
    const char *start = plain->source + plain->offset[board.from];
    const char *after = plain->text + board.to;
    if (!is_board_key(&reader->line)) {
        captions_add_caption(&reader->captions, plain, (struct span){0, board.from});
    }
    buffer_clear(&reader->part);
    const char *rest = board_text_skip_fen_fields(after);
    if (rest > ascii_skip_space(after) && char_is_letter(*rest) && strpbrk(rest, ";\"")) {
        buffer_add(&reader->part, start);
        take_epd(reader, place);
        return;
    }
    buffer_add_bytes(&reader->part, start, plain->offset[board.to] - plain->offset[board.from]);
    struct position position = {.variant = reader->run.alphabet.variant};
    struct error error = {0};
    bool sound = reader->part.failed ? error_no_memory(&error)
                                     : board_text_read(buffer_string(&reader->part), place,
                                                       reader->loader->letters, &position, &error);
    if (sound && (line_holds_board(rest, reader->run.alphabet) && strchr(rest, '/'))) {
        sound = error_at(&error, place, "the line has several boards; give each its own line");
    }
    if (sound && strchr(rest, '=')) {
        sound = error_at(&error, place,
                         "targets cannot follow a board on its line; put them on the next, "
                         "after 'Targets:'");
    }
    captions_add_caption(&reader->captions, plain,
                         (struct span){(size_t)(rest - plain->text), plain->length});
    take_board(reader, place, sound ? &position : NULL, &error);
}

static void take_diagram_line(struct text_reader *reader) {
    const struct row *row = &reader->line.row;
    if (!run_add(&reader->run, row)) {
        loader_no_memory(reader->loader);
    }
    const bool gap = row->type == ROW_BLANK || (row->style == STYLE_SHEET && row_is_blank(row));
    if (gap && !run_has_squares(&reader->run)) {
        captions_add_blank(&reader->captions);
    }
}

// Ends the diagram before a line that is no part of one.
static void end_diagram(struct text_reader *reader) {
    const struct diagram_run *run = &reader->run;
    const bool gap =
        run->count > 0 && (run->after_blank || (run->rows[run->count - 1].style == STYLE_SHEET &&
                                                row_is_blank(&run->rows[run->count - 1])));
    run_end(&reader->run);
    if (gap) {
        captions_add_blank(&reader->captions);
    }
}

// Words that stack up to the shape of a board are its ranks, in letters that we were not told of.
static bool completes_word_board(struct text_reader *reader) {
    const struct classified_line *line = &reader->line;
    const struct plain *plain = &line->plain;
    const struct span word = plain_trim(plain, (struct span){0, plain->length}, " \t|");
    const size_t length = span_length(word);
    bool letters = line->role == ROLE_TEXT && line->row.unknown[0];
    for (size_t i = word.from; letters && i < word.to; i++) {
        letters = char_is_letter(plain->text[i]) || plain->text[i] == PLAIN_OTHER;
    }
    if (!letters) {
        reader->word_count = 0;
        return false;
    }
    if (reader->word_count == 0 || length != reader->word_length) {
        reader->first_word = line->row;
        reader->word_length = length;
        reader->word_count = 0;
    }
    reader->word_count++;
    const struct variant *variant = reader->run.alphabet.variant;
    if (variant && variant->files > 0) {
        return length == variant->files && reader->word_count == variant->ranks;
    }
    return length >= 3 && length <= BOARD_MAX_FILES && reader->word_count == (variant ? 3 : 4);
}

static void refuse_word_board(struct text_reader *reader) {
    const struct row *row = &reader->first_word;
    struct error error = {0};
    error_at(&error, row->place,
             "'%s' and the lines below it look like a board in other letters; name their "
             "language with --letters, or take the lines out",
             row->unknown);
    take_board(reader, row->place, NULL, &error);
}

static void take_line(struct text_reader *reader) {
    struct classified_line *line = &reader->line;
    struct diagram_run *run = &reader->run;
    if (!run_has_squares(run) && reader->list.length == 0) {
        run->alphabet.variant = captions_variant(&reader->captions);
    }
    line_classify(line, run->alphabet, run->count > 0 && !run->after_blank);
    if (run_is_number_caption(run, &line->row)) {
        line->role = ROLE_TEXT;
    }
    if (line->role == ROLE_TEXT && line->counts.squares == 1 && line->counts.words < 4 &&
        list_continues(reader)) {
        line->role = ROLE_LIST; // A misspelt piece, which must not cut a list in two.
    }
    if (line->role != ROLE_LIST) {
        end_list(reader);
    }
    if (line->role == ROLE_DIAGRAM || (line->role == ROLE_TEXT && run_wants(run, &line->row))) {
        reader->word_count = 0;
        take_diagram_line(reader);
        return;
    }
    end_diagram(reader);
    if (completes_word_board(reader)) {
        refuse_word_board(reader);
    } else if (line->role == ROLE_LIST) {
        take_list(reader);
    } else if (line->role == ROLE_KEY && is_board_key(line)) {
        take_quoted(reader);
    } else if (line->role == ROLE_BOARD) {
        take_slashed(reader);
    } else {
        const struct span text =
            plain_trim(&line->plain, (struct span){0, line->plain.length}, " \t");
        run_end_at(run, &line->row, (uint32_t)span_length(text),
                   captions_add_line(&reader->captions, line));
    }
}

// A PDF reader may give all the lines of a chess font's diagram as one.
static void take_source_line(struct text_reader *reader, const struct line *source) {
    struct plain *plain = &reader->line.plain;
    struct place place = {source->number, 1};
    // A new file or a new page parts boards, as a blank line would, but does not cut one in two.
    if ((source->joined || source->text[0] == '\f') && run_is_whole(&reader->run, source->joined)) {
        run_end(&reader->run);
    }
    for (char *text = source->text; text && !reader->loader->ended;) {
        plain_read(plain, text, place);
        const size_t end = chess_font_line_end(plain, (struct span){0, plain->length});
        char *rest = end < plain->length ? text + plain->offset[end] : NULL;
        const char first = (char)(rest ? *rest : '\0');
        const bool another = plain->text[end + strspn(plain->text + end, " \t")] == '!';
        if (rest) {
            *rest = '\0';
            plain_read(plain, text, place);
            place = plain_place(plain, plain->length);
        }
        if (another && strstr(plain->text, "\"#")) {
            loader_report(reader->loader, SEVERITY_ERROR, RULE_SYNTAX, plain->place,
                          "these diagrams stand side by side; put each below the last");
        }
        take_line(reader);
        if (rest) {
            *rest = first;
        }
        text = rest;
    }
}

static void ignore_board(void *context, struct place place, const struct position *position,
                         const struct error *error) {
    (void)context, (void)place, (void)position, (void)error;
}

static struct sheet_layout learn_layout(struct text_reader *reader) {
    struct diagram_run run = {
        .alphabet = {captions_variant(&reader->captions), reader->loader->letters},
        .on_board = ignore_board,
        .layout = {UINT32_MAX, UINT32_MAX, false}};
    struct plain *plain = &reader->line.plain;
    struct row *row = &reader->line.row;
    bool sheet = false;
    for (struct line line; line_reader_next(reader->loader->reader, &line);) {
        if (strpbrk(line.text, ",;\t")) {
            plain_read(plain, line.text, (struct place){0});
            row_read(row, plain, (struct span){0, plain->length}, run.alphabet);
            const bool rank = row->type == ROW_RANK && row->style == STYLE_SHEET;
            sheet |= rank;
            run.layout.labels |= rank && row_count(row, MARK_NUMBER) > 0 &&
                                 row_count(row, MARK_BLANK) + 1 < row->count;
        }
    }
    line_reader_rewind(reader->loader->reader);
    for (struct line line; sheet && line_reader_next(reader->loader->reader, &line);) {
        plain_read(plain, line.text, (struct place){line.number, 1});
        const struct span whole = {0, plain->length};
        row_read(row, plain, whole, run.alphabet);
        if (row->type == ROW_TEXT || run_is_number_caption(&run, row)) {
            run_end_at(&run, row, 0, span_length(caption_read(plain, whole).id) > 0);
        } else if (!run_add(&run, row)) {
            loader_no_memory(reader->loader);
            break;
        }
    }
    run_end(&run);
    run_free(&run);
    line_reader_rewind(reader->loader->reader);
    return run.layout;
}

static void text_read(struct loader *loader) {
    struct text_reader reader = {.loader = loader, .captions = {.loader = loader}};
    reader.run = (struct diagram_run){.alphabet.letters = loader->letters,
                                      .on_board = take_board,
                                      .context = &reader,
                                      .layout = learn_layout(&reader)};
    for (struct line line; !loader->ended && loader_line(loader, &line);) {
        take_source_line(&reader, &line);
    }
    end_list(&reader);
    run_end(&reader.run);
    captions_finish(&reader.captions);
    run_free(&reader.run);
    buffer_free(&reader.list);
    buffer_free(&reader.part);
}

// YAML has diagrams too, but under keys of its own.
static bool is_yaml_key(const char *line) {
    const size_t length = strcspn(line, "\n");
    const char *at = line + strspn(line, " \t-[{\"'");
    const bool item = *ascii_skip_space(line) == '-' || memchr(line, '{', (size_t)(at - line));
    if (item &&
        (ascii_after(at, "id:") || (memchr(line, '{', length) && memchr(line, ':', length)))) {
        return true;
    }
    if (ascii_after(line, "variants:\n")) {
        return true;
    }
    const char *rest = ascii_after(at, "board");
    rest = rest ? rest + strspn(rest, " \"'") : "";
    return *rest == ':' &&
           (at > line || char_is_lower(*at) || char_in(rest[1 + strspn(rest + 1, " ")], "|>"));
}

// Whether a line has something that a file of FEN would not.
static bool is_unlike_fen(const struct classified_line *line, bool has_extension) {
    const struct plain *plain = &line->plain;
    if (line->role == ROLE_TEXT) {
        return has_extension || caption_read(plain, (struct span){0, plain->length}).sure;
    }
    return line->role == ROLE_BOARD &&
           (strspn(plain->text, " \t") < line->body.from ||
            memchr(plain->text + line->body.from, '.', span_length(line->body)) ||
            caption_read(plain, (struct span){line->body.to, plain->length}).sure);
}

// A picture, a PDF or a workbook has control bytes at its very start.
static bool is_binary(const struct file_start *sample) {
    const uint8_t *bytes = sample->bytes;
    if (sample->byte_count < 4 || bytes[0] + bytes[1] == 0xFF + 0xFE) {
        return false; // UTF-16 has them too.
    }
    size_t controls = 0;
    for (size_t i = 0; i < sample->byte_count; i++) {
        controls += bytes[i] < '\t';
    }
    return controls > 4 || memcmp(bytes, "%PDF", 4) == 0;
}

static enum probe_result text_probe(const struct file_start *sample) {
    if (is_binary(sample)) {
        return PROBE_NONE;
    }
    struct classified_line line;
    int typed = 0;
    int boards = 0;
    int captions = 0;
    for (const char *text = sample->text; text && *text;) {
        if (probe_opens_pack(text) || is_yaml_key(text)) {
            return PROBE_LAST_RESORT;
        }
        const bool epd = probe_is_epd(text);
        const bool comment = *text == '#';
        text = plain_read(&line.plain, text, (struct place){0});
        if (comment || epd) {
            boards += epd;
            continue;
        }
        line_classify(&line, (struct piece_letters){0}, false);
        typed += line.role == ROLE_LIST || (line.role == ROLE_DIAGRAM &&
                                            line.row.type == ROW_RANK && !row_is_blank(&line.row));
        boards += line.role == ROLE_BOARD;
        captions += is_unlike_fen(&line, sample->has_extension);
    }
    const bool captioned = boards > 0 && captions >= (sample->has_extension ? 1 : boards);
    return typed > boards || captioned ? PROBE_CERTAIN : PROBE_LAST_RESORT;
}

const struct format TEXT_FORMAT = {
    .name = "text",
    .summary = "diagrams and piece lists, as typed or pasted",
    .extensions = ".txt",
    .probe = text_probe,
    .read = text_read,
    .write_puzzle = text_write_puzzle,
    .write_head = text_write_head,
};
