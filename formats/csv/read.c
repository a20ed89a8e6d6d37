// Spreadsheets and Markdown tables with a row a puzzle, under a header that names the columns.
// A sheet with a cell a square is a diagram, and TEXT_FORMAT reads it.
#include "formats/csv/columns.h"

#include "formats/probe.h"
#include "formats/record.h"
#include "formats/text/caption.h"
#include "formats/text/classify_line.h"
#include "puzzles/base/utf8.h"

#define SEPARATORS ",;\t|"

// A board has some of these, and a heading seldom does.
#define BOARD_SIGNS "/*123456789\n"

enum {
    LONGEST_ROW = 16 << 20,
    TITLE_LINES = 40, // The most that are searched for a header when the format is not known.
};

struct cell {
    const char *text;
    bool guarded; // Then the text counts even if it is empty.
    struct place place;
};

// One row, which goes on over several lines while a quote is open.
struct sheet_row {
    struct arena arena;
    char separator;
    struct cell *cells;
    size_t count;
    size_t size;
    struct buffer text; // Of the cell being read.
    struct place place;
    bool quoted;
    struct place torn; // Of a cell of several lines that has text after its closing quote.
};

struct sheet {
    struct loader *loader;
    struct sheet_row row;
    struct record record;
    struct arena arena; // For the header.
    const char **keys;  // By column; NULL where the header is blank.
    size_t columns;
    size_t board_column;
    char level[16]; // From a heading between the rows.
};

static char *trim(char *text) {
    text += utf8_skip_space(text) - text;
    size_t length = strlen(text);
    while (utf8_last_space_length(text, length)) {
        length -= utf8_last_space_length(text, length);
    }
    text[length] = '\0';
    return text;
}

static void end_cell(struct sheet_row *row) {
    char *text = arena_copy(&row->arena, buffer_string(&row->text));
    struct cell *cells = arena_extend(&row->arena, row->cells, row->count, sizeof *cells);
    row->arena.failed |= row->text.failed;
    buffer_clear(&row->text);
    if (!text || !cells) {
        return;
    }
    const bool guarded = text[0] == CSV_GUARD && csv_needs_guard(text + 1);
    text = guarded ? text + 1 : trim(text);
    const size_t length = strlen(text);
    // ="007" is how people make a spreadsheet keep the zeros; `...` is Markdown's code.
    if (!guarded && length > 2 &&
        ((text[0] == '=' && text[1] == '"' && text[length - 1] == '"') ||
         (row->separator == '|' && text[0] == '`' && text[length - 1] == '`'))) {
        text[length - 1] = '\0';
        text += text[0] == '=' ? 2 : 1;
    }
    row->cells = cells;
    cells[row->count++] = (struct cell){text, guarded, row->place};
}

static void begin_row(struct sheet_row *row) {
    arena_reset(&row->arena);
    buffer_clear(&row->text);
    row->cells = NULL;
    row->count = 0;
    row->size = 0;
    row->quoted = false;
    row->torn.line = 0;
}

// Takes a line up to its end or its newline. Returns whether that ends the row.
static bool add_line(struct sheet_row *row, const char *line, uint32_t number) {
    struct place place = {number, 1};
    bool fresh = !row->quoted;
    row->place = fresh ? place : row->place;
    for (const char *at = line; *at && *at != '\n'; at++, row->size++) {
        place.column += (*at & 0xC0) != 0x80;
        if (row->quoted && *at == '"') {
            row->quoted = at[1] == '"';
            buffer_add_bytes(&row->text, at, row->quoted);
            place.column += row->quoted;
            at += row->quoted;
        } else if (!row->quoted && *at == row->separator) {
            end_cell(row);
            row->place = place;
            fresh = true;
        } else if (fresh && (*at == ' ' || (*at == '"' && row->separator != '|'))) {
            row->quoted = *at == '"';
            row->place = place;
            fresh = !row->quoted;
        } else {
            at += row->separator == '|' && at[0] == '\\' && at[1] == '|';
            row->torn =
                !row->quoted && *at != ' ' && row->place.line != number ? row->place : row->torn;
            buffer_add_char(&row->text, *at);
            fresh = false;
        }
    }
    if (row->quoted) {
        buffer_add_char(&row->text, '\n');
        row->size++;
        return false;
    }
    end_cell(row);
    return true;
}

static void free_row(struct sheet_row *row) {
    arena_free(&row->arena);
    buffer_free(&row->text);
}

// The key that a column's name may stand for, if no column has the key's own name.
static enum key_id column_key(const char *name) {
    static const struct {
        const char *name;
        enum key_id key;
    } NAMES[] = {
        {"position", KEY_BOARD},    {"diagram", KEY_BOARD},   {"fenstring", KEY_BOARD},
        {"boardfen", KEY_BOARD},    {"fenboard", KEY_BOARD},  {"startfen", KEY_BOARD},
        {"fenposition", KEY_BOARD}, {"no", KEY_ID},           {"nr", KEY_ID},
        {"number", KEY_ID},         {"puzzleid", KEY_ID},     {"card", KEY_ID},
        {"challenge", KEY_ID},      {"puzzle", KEY_ID},       {"difficulty", KEY_LEVEL},
        {"notes", KEY_NOTE},        {"comment", KEY_NOTE},    {"comments", KEY_NOTE},
        {"moves", KEY_SOLUTION},    {"answer", KEY_SOLUTION}, {"name", KEY_TITLE},
    };
    char letters[CSV_NAME_SIZE] = "";
    size_t length = 0;
    for (const char *at = name; *at && length + 1 < sizeof letters; at++) {
        if (char_is_letter(*at) || char_is_digit(*at) || (*at & 0x80)) {
            letters[length++] = *at;
        }
    }
    for (size_t i = 0; i < LENGTH(NAMES); i++) {
        if (ascii_equal(letters, NAMES[i].name)) {
            return NAMES[i].key;
        }
    }
    // "FEN (4x4)"
    const char *after = ascii_after(name, "fen");
    if (after && char_in(*ascii_skip_space(after), "([")) {
        return KEY_BOARD;
    }
    return strcmp(name, "#") == 0 ? KEY_ID : record_key(letters);
}

// A title or a caption can be the one word "Board" too. So a header needs a second column that we
// know, unless it says FEN.
static bool is_header(const struct sheet_row *row) {
    size_t boards = 0;
    size_t known = 0;
    size_t named = 0;
    bool sure = false;
    for (size_t i = 0; i < row->count; i++) {
        const char *name = row->cells[i].text;
        const enum key_id key = column_key(name);
        boards += key == KEY_BOARD;
        known += key != KEY_OTHER;
        named += char_is_letter(name[0]) && char_is_letter(name[1]);
        sure |= ascii_equal(name, "fen");
        if (key != KEY_OTHER && strchr(name, ':') && row->count == 1) {
            return false;
        }
    }
    return boards > 0 && (sure || known > 1 || named > 1);
}

// Tries each separator on the row that `text` starts with, which a quoted line break continues.
// Leaves `row` with the separator that makes it a header.
static bool find_header(struct sheet_row *row, const char *text) {
    for (size_t i = 0; i < sizeof SEPARATORS; i++) {
        row->separator = SEPARATORS[i];
        begin_row(row);
        const char *line = text;
        while (line && !add_line(row, line, 0)) {
            line = strchr(line, '\n');
            line = line ? line + 1 : NULL;
        }
        // The terminator comes last, and stands for one column, where any cell is whole.
        if (line && (row->count > 1 || !row->separator) && is_header(row)) {
            return true;
        }
    }
    return false;
}

static void take_header(struct sheet *sheet) {
    const struct sheet_row *row = &sheet->row;
    arena_reset(&sheet->arena);
    sheet->keys = arena_alloc(&sheet->arena, row->count * sizeof *sheet->keys);
    sheet->columns = sheet->keys ? row->count : 0;
    bool taken[KEY_OTHER + 1] = {false};
    for (size_t i = 0; i < sheet->columns; i++) {
        taken[record_key(row->cells[i].text)] = true;
    }
    for (size_t i = 0; i < sheet->columns; i++) {
        const char *name = row->cells[i].text;
        const enum key_id key = column_key(name);
        if (!taken[key] && key != KEY_OTHER) {
            taken[key] = true;
            name = KEYS[key].name;
        }
        char *copy = name[0] ? arena_copy(&sheet->arena, name) : NULL;
        for (char *at = copy; at && (at = strchr(at, '\n'));) {
            *at = ' ';
        }
        sheet->keys[i] = copy;
        sheet->board_column = record_key(name) == KEY_BOARD ? i : sheet->board_column;
    }
    if (sheet->arena.failed) {
        loader_no_memory(sheet->loader);
    }
}

static struct piece_letters piece_letters_of(const struct sheet *sheet) {
    return (struct piece_letters){.letters = sheet->loader->letters};
}

static const char *board_cell(const struct sheet *sheet) {
    return sheet->board_column < sheet->row.count ? sheet->row.cells[sheet->board_column].text : "";
}

// A row with one cell of words is a title, and one of hyphens is a rule.
static bool take_heading(struct sheet *sheet) {
    const struct sheet_row *row = &sheet->row;
    const char *text = NULL;
    size_t filled = 0;
    for (size_t i = 0; i < row->count; i++) {
        if (row->cells[i].text[strspn(row->cells[i].text, "-:=+")]) {
            text = text ? text : row->cells[i].text;
            filled++;
        }
    }
    if (!text) {
        return true;
    }
    if (text[0] == '#' && char_in(text[1], " #") &&
        (board_cell(sheet) == text || !strpbrk(board_cell(sheet), BOARD_SIGNS))) {
        return true;
    }
    if (filled > 1 || strchr(text, '\n') || char_is_digit(text[0]) || !text[1] ||
        (strpbrk(text, text == board_cell(sheet) ? BOARD_SIGNS : "/") && !strchr(text, ' ')) ||
        line_holds_board(text, piece_letters_of(sheet))) {
        return false;
    }
    struct plain plain;
    plain_read(&plain, text, (struct place){0});
    const struct caption caption = caption_read(&plain, plain.whole);
    if (span_length(caption.id) > 0 && caption.sure) {
        return false;
    }
    if (caption.level[0]) {
        memcpy(sheet->level, caption.level, sizeof sheet->level);
    }
    return true;
}

// Whether any word may be meant under this key, which may be NULL.
static bool is_free_text(const char *name) {
    const enum key_id key = name ? record_key(name) : KEY_OTHER;
    return key == KEY_ID || key == KEY_TITLE || key == KEY_NOTE || key == KEY_SOURCE;
}

static void take_puzzle(struct sheet *sheet) {
    const struct sheet_row *row = &sheet->row;
    struct record *record = &sheet->record;
    record->place = (struct place){row->cells[0].place.line, 1};
    for (size_t i = 0; i < row->count; i++) {
        const struct cell *cell = &row->cells[i];
        const char *key = i < sheet->columns ? sheet->keys[i] : NULL;
        if (!cell->guarded && (!cell->text[0] || (csv_is_null(cell->text) && !is_free_text(key)))) {
            continue;
        }
        if (key) {
            record_add(record, key, cell->text, cell->place);
        } else if (i > sheet->board_column) {
            // Unnamed columns in front are a program's row numbers. One behind may be half a cell.
            struct error error = {0};
            error_at(&error, cell->place,
                     "the header names no column for this cell; name it, or if the cell is part "
                     "of the one before, put the whole in double quotes");
            record_fail(record, &error);
        }
    }
    if (sheet->level[0] && !record_value(record, KEY_LEVEL)) {
        record_add(record, FIELD_LEVEL, sheet->level, record->place);
    }
    record_submit(record, sheet->loader);
}

// A line above the header is the pack's title, unless it is a puzzle.
static void take_preamble(struct sheet *sheet, const struct line *line) {
    struct plain plain;
    const struct place place = {line->number, 1};
    plain_read(&plain, line->text, place);
    const struct span words = caption_trim(&plain, plain.whole, SEPARATORS " \"#");
    if (line_holds_board(line->text, piece_letters_of(sheet))) {
        struct error error = {0};
        error_at(&error, place,
                 "this row holds a board but is under no header; put a row such as 'id,fen' "
                 "above it, or read the file with --from text");
        loader_reject(sheet->loader, NULL, &error);
    } else if (span_length(words) > 0 &&
               diagram_line_read(&plain, piece_letters_of(sheet)).type == LINE_WORDS) {
        const char *title = caption_copy(&plain, words, &sheet->loader->scratch);
        loader_header_field(sheet->loader,
                            (struct field){.key = FIELD_TITLE, .value = title, .place = place});
    }
}

static void reject_quote(struct loader *loader, struct place place) {
    struct error error = {0};
    error_at(&error, place, "this cell's quote is never closed; end it with '\"'");
    loader_reject(loader, NULL, &error);
}

// Reads the rows from the header on, which starts at `line`.
static void read_rows(struct sheet *sheet, struct line line) {
    struct loader *loader = sheet->loader;
    struct sheet_row *row = &sheet->row;
    begin_row(row);
    for (bool more = true; more; more = row->size <= LONGEST_ROW && loader_line(loader, &line)) {
        if (!add_line(row, line.text, line.number)) {
            continue;
        }
        if (row->arena.failed) {
            loader_no_memory(loader);
        } else if (row->torn.line > 0) {
            reject_quote(loader, row->torn);
        } else if (!sheet->keys || (!strpbrk(board_cell(sheet), BOARD_SIGNS) && is_header(row))) {
            take_header(sheet);
        } else if (!take_heading(sheet)) {
            take_puzzle(sheet);
        }
        begin_row(row);
    }
    if (row->quoted && !loader->ended) {
        reject_quote(loader, row->place);
    }
}

// The first lines, in which a header may run over several.
static void read_top(struct loader *loader, struct buffer *top) {
    for (struct line line;
         line_reader_next(loader->reader, &line) && line.number <= 2 * TITLE_LINES;) {
        buffer_format(top, "%s\n", line.text);
    }
    line_reader_rewind(loader->reader);
}

static void csv_read(struct loader *loader) {
    struct sheet sheet = {.loader = loader};
    struct buffer top = {0};
    read_top(loader, &top);
    const char *ahead = buffer_string(&top);
    uint32_t number = 1;
    for (struct line line; loader_line(loader, &line);) {
        for (; *ahead && number < line.number; number++) {
            ahead += strcspn(ahead, "\n");
            ahead += *ahead != '\0';
        }
        const bool found = find_header(&sheet.row, *ahead ? ahead : line.text);
        if (sheet.row.arena.failed || top.failed) {
            loader_no_memory(loader);
        } else if (found) {
            read_rows(&sheet, line);
            break;
        } else {
            take_preamble(&sheet, &line);
        }
    }
    buffer_free(&top);
    free_row(&sheet.row);
    record_free(&sheet.record);
    arena_free(&sheet.arena);
}

static enum probe_result csv_probe(const struct file_start *sample) {
    struct sheet_row row = {0};
    bool found = false;
    const char *line = sample->text;
    for (int i = 0; i < TITLE_LINES && *line && !found && !probe_opens_pack(line);
         i++, line += strcspn(line, "\n") + 1) {
        // Keys and their values, in YAML or in plain text, may have commas too.
        const char *mark = line + strcspn(line, "{[/:\n" SEPARATORS);
        found = (*mark == ':' ? mark[1] != ' ' : !char_in(*mark, "{[/")) && !probe_is_epd(line) &&
                find_header(&row, line);
        // "Position, White to move" is a caption: no cells stand under it.
        found = found && (!row.separator || strchr(strchr(line, '\n'), row.separator));
    }
    free_row(&row);
    return found ? PROBE_CERTAIN : PROBE_NONE;
}

const struct format CSV_FORMAT = {
    .name = "csv",
    .summary = "a spreadsheet with a row a puzzle",
    .extensions = ".csv",
    .in_folders = true,
    .general_purpose = true,
    .probe = csv_probe,
    .read = csv_read,
    .state_size = sizeof(struct csv_columns),
    .write_puzzle = csv_write_puzzle,
    .write_head = csv_write_head,
};
