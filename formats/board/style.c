// Cuts a line into cells in each style. A style is a separator, the signs for an empty square and a
// way to write pieces. None of them guesses: diagram.c tries them against all the lines at once.
#include "formats/board/style.h"

#include "formats/board/chess_font.h"
#include "puzzles/kind.h"

#define SPACES " \t"
#define DASHES "-\35"
#define ANY_EMPTY DASHES "._xXoO"

// The letters of a style's pieces.
enum piece_form {
    PIECES_PLAIN,  // Q, a glyph, "queen", "wQ"
    PIECES_PAIRED, // "wq", "BN" and the like, beside which an empty square may be doubled: "--"
    PIECES_POPEYE, // Q, and -Q for Black; S is the knight.
};

struct cutting;

struct style {
    enum layout layout;
    enum piece_form pieces;
    bool (*cut)(struct cutting *cutting, struct span line);
    const char *separators;
    const char *empties;
};

struct cutting {
    const struct style *style;
    const struct plain *plain;
    struct piece_letters alphabet;
    struct row *row;
};

void row_add(struct row *row, struct cell_mark mark, struct span span) {
    if (mark.type == MARK_UNKNOWN && row->of_type[MARK_UNKNOWN] == 0) {
        row->unknown = span;
    }
    // No board has a last cell so far out, so a row that has a square there is refused.
    if (row->count == ROW_MAX_MARKS && mark.type != MARK_BLANK) {
        row->of_type[row->marks[--row->count].type]--;
    }
    if (row->count < ROW_MAX_MARKS) {
        row->marks[row->count++] = mark;
        row->of_type[mark.type]++;
    }
}

static char read_piece(const struct cutting *cutting, struct span span) {
    const char *text = cutting->plain->text + span.from;
    const size_t length = span_length(span);
    if (cutting->style->pieces == PIECES_PLAIN) {
        return piece_letters_piece(cutting->alphabet, cutting->plain, span);
    }
    const bool paired = cutting->style->pieces == PIECES_PAIRED;
    char piece = piece_letters_symbol(cutting->alphabet, text[length - 1]);
    piece = (char)(!piece && !paired && text[length - 1] == 'S' ? 'N' : piece);
    if (length == 2 && char_in(*text, paired ? "bB" : "-")) {
        return char_lower(piece);
    }
    return (char)((paired ? length == 2 && char_in(*text, "wW") : length == 1) ? char_upper(piece)
                                                                               : 0);
}

static void add_cell(struct cutting *cutting, struct span span) {
    const char *text = cutting->plain->text + span.from;
    const size_t length = span_length(span);
    const bool doubled =
        length == 2 && text[0] == text[1] && cutting->style->pieces == PIECES_PAIRED;
    struct cell_mark mark = {MARK_UNKNOWN, 0};
    int value = 0;
    if (length == 0) {
        mark.type = MARK_BLANK;
    } else if (plain_number(cutting->plain, span, &value)) {
        mark = (struct cell_mark){MARK_NUMBER, (int8_t)value};
    } else if ((value = length == 1 && *text == CELL_WALL ? *text : read_piece(cutting, span))) {
        mark = (struct cell_mark){MARK_PIECE, (int8_t)value};
    } else if (length == 1 || doubled ? char_in(*text, cutting->style->empties)
                                      : plain_is(cutting->plain, span, STYLE_EMPTY_WORDS)) {
        mark = (struct cell_mark){MARK_EMPTY, (int8_t)(*text == PLAIN_MINUS ? '-' : *text)};
    }
    row_add(cutting->row, mark, span);
}

bool style_is_word(const struct plain *plain, struct span span, struct piece_letters alphabet) {
    int letters = 0;
    int unknown = 0;
    int unknown_small = 0;
    int signs = 0;
    int letter_signs = 0;
    for (size_t i = span.from; i < span.to; i++) {
        const char c = plain->text[i];
        const bool letter = char_is_letter(c) || c == PLAIN_OTHER;
        const bool piece = piece_letters_symbol(alphabet, c) != 0;
        const bool empty = !piece && char_in(c, ANY_EMPTY);
        const bool known = piece || empty || char_is_digit(c) || c == CELL_WALL;
        letters += letter;
        unknown += !known;
        unknown_small += !known && char_is_lower(c);
        signs += char_is_glyph(c) || (empty && !letter);
        letter_signs += empty && letter;
    }
    const int length = (int)span_length(span);
    if (unknown == 0 || length < 2) {
        return false;
    }
    if (signs == 0) {
        return letter_signs * 2 < length || unknown_small > 0;
    }
    return unknown * 2 > length || (letters > 2 && unknown_small > 0 && signs * 2 < length);
}

// Where hyphens are the empty squares, one before a digit is a minus only if the row would else be
// too long. In the other styles it always is.
static bool hyphens_are_minuses(const struct cutting *cutting, struct span run) {
    const char *text = cutting->plain->text;
    const struct variant *variant = cutting->alphabet.variant;
    size_t minuses = 0;
    for (size_t i = run.from; i < run.to; i++) {
        minuses += text[i] == '-' && char_is_digit(text[i + 1]);
    }
    return strcmp(cutting->style->empties, DASHES) != 0 ||
           (variant ? variant->kind->has_targets && span_length(run) - minuses == variant->files
                    : span_length(run) - minuses == 8);
}

// Adds squares that are run together. A number that stands apart, such as a label, stays whole.
static void add_run(struct cutting *cutting, struct span run, bool alone) {
    const char *text = cutting->plain->text;
    int number = 0;
    if (!alone && (plain_number(cutting->plain, run, &number) ||
                   style_is_word(cutting->plain, run, cutting->alphabet))) {
        add_cell(cutting, run);
        return;
    }
    const bool minuses = hyphens_are_minuses(cutting, run);
    for (size_t i = run.from; i < run.to; i++) {
        const bool minus = text[i] == PLAIN_MINUS || (text[i] == '-' && minuses);
        const size_t from = i;
        i += minus && i + 1 < run.to && char_is_digit(text[i + 1]);
        add_cell(cutting, (struct span){from, i + 1});
    }
}

// Any run of gaps parts two cells, or in a tight style two runs of them.
static bool cut_at_gaps(struct cutting *cutting, struct span line) {
    const struct plain *plain = cutting->plain;
    line = plain_trim(plain, line, STYLE_GAPS);
    for (struct span run = {0}; plain_next_run(plain, &run, STYLE_GAPS);) {
        const size_t digits = strspn(plain->text + run.from, DIGITS);
        // A rank's label may have a mark, as in "4:".
        const bool mark = run.from == line.from && digits > 0 && digits + 1 == span_length(run) &&
                          char_in(plain->text[run.to - 1], ".:)") && plain->text[run.to] == ' ';
        const struct span token = {run.from, run.to - mark};
        if (cutting->style->layout == LAYOUT_TIGHT) {
            add_run(cutting, token, span_length(token) == span_length(line));
        } else {
            add_cell(cutting, token);
        }
    }
    return cutting->style->pieces != PIECES_PAIRED || cutting->row->count > 1;
}

// Each separator parts two cells, which may be blank.
static bool cut_at_each(struct cutting *cutting, struct span line) {
    const struct plain *plain = cutting->plain;
    // A spreadsheet has one of its separators, and the others are text.
    const char *known = cutting->style->separators;
    while (*known && !strchr(plain->text, *known)) {
        known++;
    }
    const char separators[] = {*known, (char)(*known == '[' ? ']' : 0), '\0'};
    for (size_t at = line.from; *known && at <= line.to; at++) {
        struct span cell = plain_until(plain, (struct span){at, line.to}, separators);
        // The bracket that closes one cell and the one that opens the next are one separator.
        const bool between = at > line.from && plain->text[at - 1] == ']' && cell.to < line.to;
        at = cell.to;
        cell = plain_trim(plain, cell, SPACES "\"'`");
        if (span_length(cell) > strlen("****") && ascii_after(plain->text + cell.from, "**")) {
            cell = plain_trim(plain, cell, "*");
        }
        if (!between || span_length(cell) > 0) {
            add_cell(cutting, cell);
        }
    }
    return *known != '\0';
}

// A program's ['', 'Q'], where the brackets and the comma after them are only packing.
static bool cut_array(struct cutting *cutting, struct span line) {
    const struct plain *plain = cutting->plain;
    const size_t start = strspn(plain->text, SPACES "[{(");
    line = plain_until(plain, (struct span){start, line.to}, "[]})");
    return plain->content.from < start && char_in(plain->text[line.to], "]})") &&
           plain_has_only(plain, (struct span){line.to, plain->length}, SPACES "]}),;") &&
           cut_at_each(cutting, plain_trim(plain, line, " ,")) && cutting->row->count > 1;
}

// Between two bars, spaces may be the empty squares, if there are just enough for the board.
static bool cut_columns(struct cutting *cutting, struct span line) {
    const struct plain *plain = cutting->plain;
    const size_t files = cutting->alphabet.variant ? cutting->alphabet.variant->files : 4;
    const size_t step = cutting->style->layout == LAYOUT_TIGHT ? 1 : 2;
    line = plain_trim(plain, line, SPACES);
    bool fits = files > 2 && span_length(line) == step * (files + 1) + 1 &&
                plain->text[line.from] == '|' && plain->text[line.to - 1] == '|' &&
                plain_count(plain, line, "|") == 2;
    for (size_t at = line.from + step; fits && at + 1 < line.to; at += step) {
        fits = step == 1 || (plain->text[at - 1] == ' ' && plain->text[at + 1] == ' ');
        add_cell(cutting, (struct span){at, at + 1});
    }
    return fits;
}

static bool cut_font(struct cutting *cutting, struct span line) {
    return chess_font_read_rank(cutting->row, cutting->plain,
                                plain_trim(cutting->plain, line, SPACES));
}

static const struct style STYLES[] = {
    {LAYOUT_FONT, PIECES_PLAIN, cut_font, NULL, NULL},
    {LAYOUT_TIGHT, PIECES_PLAIN, cut_columns, NULL, " "},
    {LAYOUT_SPACED, PIECES_PLAIN, cut_columns, NULL, " "},
    {LAYOUT_SPACED, PIECES_PLAIN, cut_array, ",", ANY_EMPTY},
    {LAYOUT_SPACED, PIECES_PAIRED, cut_array, ",", ANY_EMPTY},
    {LAYOUT_BARRED, PIECES_PLAIN, cut_at_each, "|[", ANY_EMPTY},
    {LAYOUT_BARRED, PIECES_PAIRED, cut_at_each, "|[", ANY_EMPTY},
    {LAYOUT_SHEET, PIECES_PLAIN, cut_at_each, ";,\t", ANY_EMPTY},
    {LAYOUT_SHEET, PIECES_PAIRED, cut_at_each, ";,\t", ANY_EMPTY},
    {LAYOUT_SPACED, PIECES_PLAIN, cut_at_gaps, NULL, ANY_EMPTY},
    {LAYOUT_SPACED, PIECES_PAIRED, cut_at_gaps, NULL, DASHES "._"},
    {LAYOUT_SPACED, PIECES_POPEYE, cut_at_gaps, NULL, "."},
    {LAYOUT_TIGHT, PIECES_PLAIN, cut_at_gaps, NULL, DASHES},
    {LAYOUT_TIGHT, PIECES_PLAIN, cut_at_gaps, NULL, DASHES "._"},
    {LAYOUT_TIGHT, PIECES_PLAIN, cut_at_gaps, NULL, DASHES "._xX"},
    {LAYOUT_TIGHT, PIECES_PLAIN, cut_at_gaps, NULL, ANY_EMPTY},
};

// Popeye has each rank's number at both ends, and three spaces before a white piece.
static bool is_popeye_rank(const struct plain *plain) {
    const struct span line = plain->content;
    return span_length(line) > 8 && span_length(line) % 4 == 1 &&
           char_is_digit(plain->text[line.from]) &&
           plain->text[line.from] == plain->text[line.to - 1] &&
           ascii_after(plain->text + line.from + 1, "  ");
}

bool style_cut(size_t style, const struct plain *plain, struct piece_letters alphabet,
               struct row *row) {
    struct cutting cutting = {&STYLES[style], plain, alphabet, row};
    memset(row, 0, offsetof(struct row, marks));
    row->style = style;
    row->layout = STYLES[style].layout;
    // A quotation in a mail or in Markdown has a mark before each line.
    struct span line = {strspn(plain->text, "> "), plain->length};
    line.from = memchr(plain->text, '>', line.from) ? line.from : 0;
    return (STYLES[style].pieces != PIECES_POPEYE || is_popeye_rank(plain)) &&
           STYLES[style].cut(&cutting, line) && row->count > 0;
}

style_set style_try_all(const struct plain *plain, struct piece_letters alphabet, struct row *row) {
    style_set styles = 0;
    struct row tried;
    memset(row, 0, offsetof(struct row, marks));
    for (size_t i = 0; i < LENGTH(STYLES); i++) {
        // To take separators for mere gaps would lose the blank cells between them.
        const bool has_blanks = styles && row->of_type[MARK_BLANK] > 2;
        if ((has_blanks && STYLES[i].cut == cut_at_gaps) ||
            !style_cut(i, plain, alphabet, &tried)) {
            continue;
        }
        const bool clean = tried.of_type[MARK_UNKNOWN] == 0;
        // A style suits a line by as much as it finds more squares than other cells.
        const int gain = tried.count - row->count -
                         2 * (tried.of_type[MARK_UNKNOWN] - row->of_type[MARK_UNKNOWN]);
        if (!styles && (clean || row->count == 0 || gain > 0)) {
            *row = tried;
        }
        styles |= (style_set)clean << i;
        if (clean && tried.layout == LAYOUT_TIGHT && STYLES[i].cut == cut_at_gaps) {
            // The styles that are left only add signs for an empty square.
            return styles | (((style_set)1 << LENGTH(STYLES)) - ((style_set)1 << i));
        }
        if (tried.layout == LAYOUT_FONT) {
            break; // Its letters are not the usual ones.
        }
    }
    return styles;
}
