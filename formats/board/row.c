// Splits a line into cells, and tells ranks from captions, borders and labels.
//
// A line that is nearly a rank counts as one, with its fault noted. To take it for a caption would
// drop a rank, or a whole puzzle, in silence.
#include "formats/board/row.h"

#include "formats/board/chess_font.h"

#define SPACES " \t"
#define GAPS " \t|,;\"'[]>"

struct row_splitter {
    struct row *row;
    const struct plain *plain;
    struct piece_letters alphabet;
    int words;    // Cells, or runs of them, that read as prose.
    int misspelt; // Those of them that are nearly a piece's name.
};

void row_add(struct row *row, struct cell_mark mark, const struct plain *plain, struct span span) {
    if (mark.type == MARK_UNKNOWN && !row->unknown[0]) {
        plain_quote(plain, span, row->unknown, sizeof row->unknown);
        row->unknown_place = plain_place(plain, span.from);
    }
    if (row->count < ROW_MAX_MARKS) {
        row->marks[row->count++] = mark;
    } else if (mark.type != MARK_BLANK) {
        row->marks[ROW_MAX_MARKS - 1] = mark; // No board has this cell, so the row is refused.
    }
}

int row_count(const struct row *row, enum cell_mark_type type) {
    int count = 0;
    for (int i = 0; i < row->count; i++) {
        count += row->marks[i].type == type;
    }
    return count;
}

static struct cell_mark read_mark(const struct row_splitter *splitter, struct span span) {
    if (span_length(span) == 0) {
        return (struct cell_mark){MARK_BLANK, 0};
    }
    int number = 0;
    if (plain_number(splitter->plain, span, &number)) {
        return (struct cell_mark){MARK_NUMBER, (int8_t)number};
    }
    const char piece = piece_letters_piece(splitter->alphabet, splitter->plain, span);
    if (piece) {
        return (struct cell_mark){MARK_PIECE, (int8_t)piece};
    }
    if (span_length(span) > 1) {
        const bool empty = plain_is(splitter->plain, span, "empty");
        return (struct cell_mark){empty ? MARK_EMPTY : MARK_UNKNOWN, 0};
    }
    const char c = splitter->plain->text[span.from];
    if (c == CELL_WALL) {
        return (struct cell_mark){MARK_PIECE, CELL_WALL};
    }
    if (c == PLAIN_MINUS) {
        return (struct cell_mark){MARK_EMPTY, '-'};
    }
    return (struct cell_mark){char_in(c, ".-_xXoO") ? MARK_EMPTY : MARK_UNKNOWN, (int8_t)c};
}

// Whether a run of characters is a word, such as "Card" or "Inter.", rather than squares.
static bool is_word(const struct row_splitter *splitter, struct span span) {
    const char *text = splitter->plain->text;
    int letters = 0;
    int unknown = 0;
    int unknown_small = 0;
    int signs = 0;
    int letter_signs = 0;
    for (size_t i = span.from; i < span.to; i++) {
        const struct cell_mark mark = read_mark(splitter, (struct span){i, i + 1});
        const bool letter = char_is_letter(text[i]) || text[i] == PLAIN_OTHER;
        letters += letter;
        unknown += mark.type == MARK_UNKNOWN;
        unknown_small += char_is_lower(text[i]) && mark.type == MARK_UNKNOWN;
        signs += char_is_glyph(text[i]) || (mark.type == MARK_EMPTY && !letter);
        letter_signs += mark.type == MARK_EMPTY && letter;
    }
    const int length = (int)span_length(span);
    if (unknown == 0) {
        return false;
    }
    if (signs == 0) {
        return letter_signs * 2 < length || unknown_small > 0;
    }
    return unknown * 2 > length || (letters > 2 && unknown_small > 0 && signs * 2 < length);
}

// Squares that are run together. A hyphen before a digit is a minus if other signs mark the empty
// squares, or if the row would else be too long.
static void add_run(struct row_splitter *splitter, struct span span) {
    const char *text = splitter->plain->text;
    const struct variant *variant = splitter->alphabet.variant;
    bool other_signs = false;
    size_t minuses = 0;
    for (size_t i = span.from; i < span.to; i++) {
        other_signs |= char_in(text[i], "._xXoO");
        minuses += text[i] == '-' && char_is_digit(text[i + 1]);
    }
    other_signs |= span_length(span) - minuses == (variant ? variant->files : 8U);
    for (size_t i = span.from; i < span.to;) {
        const bool minus = text[i] == PLAIN_MINUS || (text[i] == '-' && other_signs);
        const bool pair = minus && i + 1 < span.to && char_is_digit(text[i + 1]);
        const struct span cell = {i, i + (pair ? 2 : 1)};
        row_add(splitter->row, read_mark(splitter, cell), splitter->plain, cell);
        i = cell.to;
    }
}

// "No. 3", "Book 2" and "INT. 16" look much like squares, but nobody means them so.
static bool is_numbered_word(const struct row_splitter *splitter, struct span word,
                             struct span line) {
    const struct plain *plain = splitter->plain;
    const size_t end = word.to - (plain->text[word.to - 1] == '.');
    bool capitalised = char_is_upper(plain->text[word.from]);
    bool strange = false;
    for (size_t i = word.from; i < end; i++) {
        if (!char_is_letter(plain->text[i])) {
            return false;
        }
        capitalised &= i == word.from || char_is_lower(plain->text[i]);
        strange |= read_mark(splitter, (struct span){i, i + 1}).type == MARK_UNKNOWN;
    }
    const struct span rest = plain_trim(plain, (struct span){word.to, line.to}, GAPS ".:");
    return (capitalised || strange) && end > word.from + 1 && word.from == line.from &&
           span_length(rest) > 0 && span_length(plain_trim(plain, rest, "0123456789")) == 0;
}

// Takes the mark off a rank's label such as "4:".
static struct span bare_label(const struct plain *plain, struct span token) {
    const char *text = plain->text;
    const size_t end = token.from + strspn(text + token.from, "0123456789");
    const bool marked = end > token.from && end + 1 == token.to && char_in(text[end], ".:)") &&
                        text[token.to] == ' ';
    return marked ? (struct span){token.from, end} : token;
}

// Programs that spell pieces "wQ" spell an empty square "--".
static bool is_in_pairs(const struct plain *plain, struct span line) {
    size_t pairs = 0;
    for (size_t at = line.from; at < line.to; at += strspn(plain->text + at, GAPS), pairs++) {
        const char *text = plain->text + at;
        if (strcspn(text, GAPS) != 2 ||
            !(text[0] == text[1] ? char_in(text[0], "-._") : char_in(text[0], "wb"))) {
            return false;
        }
        at += 2;
    }
    return pairs > 2;
}

static void split_at_gaps(struct row_splitter *splitter, struct span line) {
    const struct plain *plain = splitter->plain;
    splitter->row->style = STYLE_SPACED;
    line = plain_trim(plain, line, GAPS);
    const bool pairs = is_in_pairs(plain, line);
    for (size_t at = line.from; at < line.to; at++) {
        struct span token = plain_until(plain, (struct span){at, line.to}, GAPS);
        at = token.to;
        token = token.from == line.from ? bare_label(plain, token) : token;
        token.to -= pairs && span_length(token) == 2 && !char_is_letter(plain->text[token.from]);
        const struct cell_mark mark = read_mark(splitter, token);
        if (mark.type == MARK_BLANK) {
            continue;
        }
        // Nobody spells a rook so: it is two pieces and two empty squares.
        const bool squares =
            span_length(token) == 4 && memcmp(plain->text + token.from, "RooK", 4) == 0;
        if ((mark.type != MARK_UNKNOWN && !squares) || span_length(token) == 1) {
            row_add(splitter->row, mark, plain, token);
        } else if (is_word(splitter, token) || is_numbered_word(splitter, token, line)) {
            splitter->words++;
            row_add(splitter->row, mark, plain, token);
        } else {
            splitter->row->style = STYLE_TIGHT;
            add_run(splitter, token);
        }
    }
}

// Splits at each separator, keeping blank cells. False if some cell holds several squares.
static bool split_at(struct row_splitter *splitter, struct span line, const char *separators) {
    const struct plain *plain = splitter->plain;
    for (size_t at = line.from; at <= line.to; at++) {
        struct span cell = plain_until(plain, (struct span){at, line.to}, separators);
        // The bracket that closes one cell and the one that opens the next are one separator.
        const bool between = at > line.from && plain->text[at - 1] == ']' && cell.to < line.to;
        at = cell.to;
        cell = plain_trim(plain, cell, SPACES "\"'`");
        if (span_length(cell) > strlen("****") && ascii_after(plain->text + cell.from, "**")) {
            cell = plain_trim(plain, cell, "*");
        }
        const struct cell_mark mark = read_mark(splitter, cell);
        if (mark.type == MARK_UNKNOWN && span_length(cell) > 1) {
            struct row inner = {0};
            struct row_splitter probe = {
                .row = &inner, .plain = plain, .alphabet = splitter->alphabet};
            split_at_gaps(&probe, cell);
            if (probe.words == 0 && inner.count > 1) {
                return false;
            }
            splitter->words++;
            splitter->misspelt += piece_letters_misspelt(plain, cell);
        }
        if (!between || mark.type != MARK_BLANK) {
            row_add(splitter->row, mark, plain, cell);
        }
    }
    return true;
}

// Between two bars, spaces may be the empty squares, if there are just enough for the board.
static bool split_framed(struct row_splitter *splitter, struct span line) {
    const struct plain *plain = splitter->plain;
    const size_t files = splitter->alphabet.variant ? splitter->alphabet.variant->files : 4;
    line = plain_trim(plain, line, SPACES);
    const size_t step = span_length(line) == files + 2 ? 1 : 2;
    if (files < 3 || span_length(line) != step * (files + 1) + 1 ||
        plain_count(plain, line, "|") != 2 || plain->text[line.from] != '|' ||
        plain->text[line.to - 1] != '|') {
        return false;
    }
    for (size_t at = line.from + 1; step == 2 && at < line.to; at += 2) {
        if (plain->text[at] != ' ') {
            return false;
        }
    }
    if (plain_count(plain, line, ".-_xXoO\35") > 0 ||
        plain_count(plain, line, " ") < (step - 1) * (files + 1) + 1) {
        return false;
    }
    splitter->row->style = step == 1 ? STYLE_TIGHT : STYLE_SPACED;
    for (size_t at = line.from + step; at + 1 < line.to; at += step) {
        const struct span cell = {at, at + 1};
        row_add(splitter->row,
                plain->text[at] == ' ' ? (struct cell_mark){MARK_EMPTY, ' '}
                                       : read_mark(splitter, cell),
                plain, cell);
    }
    return true;
}

static void split(struct row_splitter *splitter, struct span line) {
    static const struct {
        const char *separators;
        enum row_style style;
    } SEPARATORS[] = {{"|", STYLE_BARRED},
                      {";", STYLE_SHEET},
                      {",", STYLE_SHEET},
                      {"\t", STYLE_SHEET},
                      {"[]", STYLE_BARRED}};
    if (split_framed(splitter, line)) {
        return;
    }
    const struct row fresh = *splitter->row;
    // In a program's ['.', 'Q'], brackets and commas are only packing.
    const bool array =
        plain_count(splitter->plain, line, "[") && plain_count(splitter->plain, line, ",");
    for (size_t i = 0; i < LENGTH(SEPARATORS) && !array; i++) {
        if (plain_count(splitter->plain, line, SEPARATORS[i].separators) > 0) {
            splitter->row->style = SEPARATORS[i].style;
            if (split_at(splitter, line, SEPARATORS[i].separators)) {
                return;
            }
            break;
        }
    }
    *splitter->row = fresh;
    splitter->words = 0;
    splitter->misspelt = 0;
    split_at_gaps(splitter, line);
}

// Lines of hyphens alone may be empty ranks, so those are left for the grid to judge.
static bool is_border(const struct plain *plain, struct span line) {
    const char *text = plain->text + line.from;
    if (ascii_after(text, "```") && !strchr(text, '/')) {
        return true;
    }
    if (plain_count(plain, line, SPACES "-_=+|:~#`/\\,;\"\34") < span_length(line)) {
        return false;
    }
    if (plain_count(plain, line, "=+:~#`\\\34") > 0) {
        return true;
    }
    const char *doubled = strstr(text, "--");
    return doubled && doubled + 1 < plain->text + line.to && plain_count(plain, line, "|") > 2;
}

static bool read_size(struct row *row, const struct plain *plain, struct span line,
                      struct piece_letters alphabet) {
    line = plain_trim(plain, line, GAPS);
    const struct span first = {line.from,
                               line.from + strspn(plain->text + line.from, "0123456789")};
    const struct span second = plain_trim(plain, (struct span){first.to, line.to}, GAPS "xX");
    int files = 0;
    int ranks = 0;
    if (second.from == first.to || second.to != line.to || !plain_number(plain, first, &files) ||
        !plain_number(plain, second, &ranks) || files < 1 || ranks < 1) {
        return false;
    }
    const bool pair = row->count == 2 && !(alphabet.variant && alphabet.variant->files == 2);
    const bool product = plain_count(plain, line, "xX") == 1 &&
                         plain_count(plain, line, GAPS) < 3 &&
                         plain_count(plain, line, "|,;\t") == 0 &&
                         !(row->count == 3 && alphabet.variant && alphabet.variant->files == 3);
    if (!pair && !product) {
        return false;
    }
    row->marks[0] = (struct cell_mark){MARK_NUMBER, (int8_t)files};
    row->marks[1] = (struct cell_mark){MARK_NUMBER, (int8_t)ranks};
    row->count = 2;
    return true;
}

static bool read_files(struct row *row, const struct plain *plain, struct span line,
                       struct piece_letters alphabet) {
    char labels[BOARD_MAX_FILES];
    int count = 0;
    bool all_pieces = true;
    for (size_t i = line.from; i < line.to; i++) {
        const char c = plain->text[i];
        if (char_is_letter(c) && count < BOARD_MAX_FILES) {
            labels[count++] = char_lower(c);
            all_pieces &= piece_letters_symbol(alphabet, c) != 0;
        } else if (!char_in(c, GAPS "+-*/\\#\34") || (count > 0 && c == '-')) {
            return false;
        }
    }
    if (count < 2 || all_pieces) {
        return false;
    }
    const bool backwards = labels[0] != 'a';
    for (int i = 0; i < count; i++) {
        if (labels[backwards ? count - 1 - i : i] != 'a' + i) {
            return false;
        }
    }
    // Keep the columns in which a spreadsheet has the labels.
    if (row->style != STYLE_SHEET || row->count - row_count(row, MARK_BLANK) != count) {
        row->style = STYLE_SPACED;
        row->count = count;
        for (int i = 0; i < count; i++) {
            row->marks[i] = (struct cell_mark){MARK_UNKNOWN, (int8_t)labels[i]};
        }
    }
    row->backwards = backwards;
    return true;
}

// "12", "3.", "#4" and "Q5" number a puzzle or a page.
static bool is_lone_number(const struct row *row, const struct plain *plain, struct span line) {
    line = plain_trim(plain, line, SPACES "#*()");
    if (span_length(line) > 1 && row->count < 4 && char_is_upper(plain->text[line.from])) {
        line = plain_trim(plain, (struct span){line.from + 1, line.to}, " ");
    }
    if (span_length(line) > 1 && char_in(plain->text[line.to - 1], ".:")) {
        line.to--;
    }
    const size_t digits = plain_count(plain, line, "0123456789");
    return row->style != STYLE_BARRED && digits == span_length(line) && digits > 0 && digits < 4;
}

static bool is_rank(const struct row_splitter *splitter) {
    const struct row *row = splitter->row;
    const int unknown = row_count(row, MARK_UNKNOWN);
    const int squares = row_count(row, MARK_EMPTY) + row_count(row, MARK_PIECE);
    const int numbers = row_count(row, MARK_NUMBER);
    if (unknown == 0 || (splitter->misspelt > 0 && splitter->words == 1)) {
        return true;
    }
    if (splitter->words == 0) {
        if (unknown == row->count && row->marks[0].value == PLAIN_OTHER) {
            return false; // A row of stars.
        }
        // "A 1" is a caption, "T F C D" a rank in another language.
        return row->count > 2 && (squares > 0 || unknown > 2 || numbers > 2 ||
                                  row->style == STYLE_SHEET || row->style == STYLE_BARRED);
    }
    for (int i = 1; i < row->count && row_count(row, MARK_PIECE) == 0; i++) {
        if (row->marks[i - 1].type == MARK_UNKNOWN && row->marks[i].type == MARK_NUMBER) {
            return false; // "- - Card 1 - -"
        }
    }
    if (row->style == STYLE_BARRED && row->count > 4 && splitter->words <= squares) {
        return true;
    }
    // Prose has its dashes and stars too, but few beside its words.
    const int signs = row_count(row, MARK_EMPTY);
    return row->style == STYLE_SHEET
               ? squares >= splitter->words
               : row->style != STYLE_TIGHT && squares + numbers > 2 * splitter->words &&
                     signs > splitter->words;
}

void row_read(struct row *row, const struct plain *plain, struct span span,
              struct piece_letters alphabet) {
    const struct span line = plain_trim(plain, span, SPACES);
    *row = (struct row){.place = plain_place(plain, line.from)};
    const char *hint = ascii_after(plain->text + line.from, "sep="); // For a spreadsheet.
    if ((span_length(line) == 0 && plain_count(plain, span, "\t") == 0) ||
        (hint && strlen(hint) < 2)) {
        row->type = ROW_BLANK;
        return;
    }
    if (chess_font_read_row(row, plain, line)) {
        return;
    }
    if (is_border(plain, line)) {
        row->type = ROW_BORDER;
        return;
    }
    struct row_splitter splitter = {.row = row, .plain = plain, .alphabet = alphabet};
    split(&splitter, span);
    if (row->style == STYLE_SHEET) {
        row->place = plain_place(plain, span.from);
    }
    if (read_files(row, plain, line, alphabet)) {
        row->type = ROW_FILES;
    } else if (read_size(row, plain, line, alphabet)) {
        row->type = ROW_SIZE;
    } else if (row->count == 0) {
        row->type = ROW_BLANK;
    } else {
        const bool lone = (row->style != STYLE_SHEET && is_lone_number(row, plain, line)) ||
                          (row->count == 1 && span_length(line) > 2);
        row->type = !lone && is_rank(&splitter) ? ROW_RANK : ROW_TEXT;
    }
    if (plain->cut && row->type == ROW_RANK && !row_is_blank(row)) {
        row->count = ROW_MAX_MARKS;
    }
}
