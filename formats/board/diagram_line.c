// Tells borders, labels and sure ranks from the lines that may be captions.
//
// A line that is nearly a rank counts as one. To take it for a caption would drop a rank, or a
// whole puzzle, in silence.
#include "formats/board/diagram_line.h"

#include "formats/board/chess_font.h"
#include "puzzles/kind.h"

// Lines of hyphens alone may be empty ranks, so they are not sure to be borders.
static bool is_border(const struct plain *plain) {
    const struct span line = {strspn(plain->text, "> \t"), plain->content.to};
    const char *text = plain->text + line.from;
    const char *language = ascii_skip_space(text + strspn(text, "~"));
    const bool fence =
        ascii_after(text, "```") || (ascii_after(text, "~~~") && !strchr(language, ' '));
    // Brackets by themselves open or close a program's array.
    const struct span bare = plain_trim(plain, line, ",;");
    const bool brackets = span_length(bare) > 0 &&
                          (plain_has_only(plain, bare, "[") || plain_has_only(plain, bare, "]"));
    if (brackets || (fence && !strchr(text, '/')) || (*text && chess_font_is_border(plain, line))) {
        return true;
    }
    return !text[strspn(text, " \t-_=+|:~#`/\\,;\"\34")] &&
           (strpbrk(text, "=+:~#`\\\34") ||
            (strstr(text, "--") && plain_count(plain, line, "|") > 2));
}

// Under its frame, Popeye has the stipulation and how many pieces each side has: "#2    4 + 3".
static bool is_piece_count(const struct plain *plain) {
    const char *plus = strstr(plain->text, " + ");
    return plus && plus > plain->text && char_is_digit(plus[-1]) && strstr(plain->text, "    ") &&
           plain->text + plain_trim(plain, plain->content, DIGITS).to == plus + strlen(" + ") &&
           !strstr(plain->text, " . ");
}

static bool read_size(struct diagram_line *read, const struct plain *plain) {
    const struct variant *variant = read->alphabet.variant;
    const struct span line = plain_trim(plain, plain->content, STYLE_GAPS);
    const struct span first = {line.from, line.from + strspn(plain->text + line.from, DIGITS)};
    const struct span second = plain_trim(plain, (struct span){first.to, line.to}, STYLE_GAPS "xX");
    const bool product = plain_count(plain, line, "xX") == 1 &&
                         plain_count(plain, line, STYLE_GAPS) < 3 &&
                         plain_count(plain, line, "|,;\t") == 0;
    int files = 0;
    if (second.from == first.to || second.to != line.to || !plain_number(plain, first, &files) ||
        !plain_number(plain, second, &read->ranks) || files < 1 || read->ranks < 1 ||
        (!product && read->width != 2) ||
        (variant && variant->files == read->width && read->width < 4)) {
        return false;
    }
    read->width = files;
    return true;
}

static bool read_files(struct diagram_line *read, const struct row *row,
                       const struct plain *plain) {
    static const char BACKWARDS[BOARD_MAX_FILES + 1] = "lkjihgfedcba";
    char labels[BOARD_MAX_FILES];
    int count = 0;
    bool all_pieces = true;
    const bool in_frame = char_in(plain->text[plain->content.from], "+\34"); // "+---a---b---+"
    for (size_t i = plain->content.from; i < plain->content.to; i++) {
        const char c = plain->text[i];
        if (char_is_letter(c) && count < BOARD_MAX_FILES) {
            labels[count++] = char_lower(c);
            all_pieces = all_pieces && piece_letters_symbol(read->alphabet, c);
        } else if (!char_in(c, STYLE_GAPS "+-*/\\#\34") || (count > 0 && c == '-' && !in_frame)) {
            return false;
        }
    }
    const bool backwards = count > 0 && labels[0] != 'a';
    if (count < 2 || all_pieces ||
        memcmp(labels, backwards ? BACKWARDS + BOARD_MAX_FILES - count : SMALL_LETTERS,
               (size_t)count) != 0) {
        return false;
    }
    read->backwards = backwards;
    read->width = count;
    if (row->layout == LAYOUT_SHEET && row->count - row->of_type[MARK_BLANK] == count) {
        for (read->column = 0; row->marks[read->column].type == MARK_BLANK;) {
            read->column++;
        }
    }
    return true;
}

// "12", "3.", "#4" and "Q5" number a puzzle or a page. So does "7,,,", unless it is a target.
static bool is_lone_number(const struct row *row, const struct plain *plain,
                           const struct variant *variant) {
    if (row->layout == LAYOUT_SHEET) {
        return !(variant ? variant->kind->has_targets : row->count >= 8) &&
               row->of_type[MARK_NUMBER] == 1 && row->of_type[MARK_BLANK] + 1 == row->count;
    }
    // A spreadsheet pads "3." with separators.
    struct span line = {0, plain_trim(plain, plain->content, ",;").to};
    line = plain_trim(plain, line, " \t#*()");
    // Dashes may set it off, as in "- 12 -", unless it could be a whole rank.
    const struct span inside = plain_trim(plain, line, "-");
    if (span_length(inside) > 2 && plain->text[inside.from] == ' ' &&
        plain->text[inside.to - 1] == ' ' &&
        !(variant && variant->kind->has_targets && variant->files <= row->count)) {
        line = plain_trim(plain, inside, " ");
    }
    if (span_length(line) > 1 && span_length(line) < 4 && char_is_upper(plain->text[line.from])) {
        line = plain_trim(plain, (struct span){line.from + 1, line.to}, " ");
    }
    line.to -= span_length(line) > 1 && char_in(plain->text[line.to - 1], ".:");
    return span_length(line) > 0 && span_length(line) < 4 && plain_has_only(plain, line, DIGITS);
}

// Whether squares spell what could be a word, as "Book", "No.7" and "BOX" do: it has a vowel, no
// capital after a small letter, and no letter three times over.
static bool could_be_word(const struct plain *plain, struct span token) {
    const char *text = plain->text;
    token.to = plain_trim(plain, token, DIGITS).to;
    token.to -= token.to > token.from && char_in(text[token.to - 1], ".:");
    for (size_t i = token.from; i < token.to; i++) {
        if (!char_is_letter(text[i]) ||
            (i > token.from + 1 && (char_is_upper(text[i]) != char_is_upper(text[i - 1]) ||
                                    (text[i] == text[i - 1] && text[i] == text[i - 2]))) ||
            (char_is_upper(text[i]) && char_is_lower(text[token.from]))) {
            return false;
        }
    }
    return span_length(token) > 1 && plain_count(plain, token, "aeiouAEIOU") > 0;
}

// What the runs of characters between a line's gaps are.
struct run_counts {
    int runs;
    int words;
    int misspelt;  // Words that are nearly a piece's name.
    bool numbered; // A number follows a word, as in "- - Card 1 - -".
};

static struct run_counts count_runs(const struct plain *plain, struct piece_letters alphabet) {
    struct run_counts counts = {0};
    bool word = false;
    for (struct span run = {0}; plain_next_run(plain, &run, STYLE_GAPS);) {
        counts.numbered |= word && char_is_digit(plain->text[run.from]);
        // Two squares, as in "OK", are too few for a word, but for the likes of "No 3".
        const bool spelt = (span_length(run) > 2 ||
                            (counts.runs == 0 && !strpbrk(plain->text + run.to, "xXoO"))) &&
                           could_be_word(plain, run);
        word = span_length(run) > 1 && !piece_letters_piece(alphabet, plain, run) &&
               !plain_is(plain, run, STYLE_EMPTY_WORDS) &&
               (spelt || style_is_word(plain, run, alphabet));
        counts.runs++;
        counts.words += word;
        counts.misspelt += word && piece_letters_misspelt(plain, run);
    }
    return counts;
}

static bool is_sure_rank(const struct row *row, struct run_counts counts,
                         const struct plain *plain) {
    const int unknown = row->of_type[MARK_UNKNOWN];
    const int signs = row->of_type[MARK_EMPTY];
    const int squares = signs + row->of_type[MARK_PIECE];
    const int numbers = row->of_type[MARK_NUMBER];
    const bool cells = row->layout == LAYOUT_SHEET || row->layout == LAYOUT_BARRED;
    if (unknown == 0 && (row->layout != LAYOUT_TIGHT || counts.runs > 3 * counts.words)) {
        return row->count > 1 || span_length(plain->content) < 3;
    }
    if (counts.words == 0) {
        // "A 1" is a caption, as is a row of stars; "T F C D" is a rank in another language.
        return row->count > 2 && (squares > 0 || unknown > 2 || numbers > 2 || cells) &&
               !(unknown == row->count && plain->text[row->unknown.from] == PLAIN_OTHER);
    }
    if (counts.numbered && row->of_type[MARK_PIECE] == 0) {
        return false;
    }
    if (cells) {
        return (counts.misspelt == 1 && counts.runs == row->count - row->of_type[MARK_BLANK]) ||
               (squares >= unknown && (row->layout == LAYOUT_SHEET || row->count > 4));
    }
    // Prose has its dashes and stars too, but few beside its words.
    return row->layout == LAYOUT_SPACED && squares + numbers > 2 * counts.words &&
           signs > counts.words;
}

// Notes how the row shows empty squares. Returns whether it has one sign that a border could have.
static bool read_signs(struct diagram_line *read, const struct row *row) {
    int8_t sign = 0;
    bool border = true;
    for (int i = 0; i < row->count; i++) {
        const struct cell_mark mark = row->marks[i];
        const bool outside = row->layout == LAYOUT_BARRED && (i == 0 || i + 1 == row->count);
        if (mark.type == MARK_EMPTY || (mark.type == MARK_BLANK && !outside)) {
            read->signs |= mark.type == MARK_BLANK ? SIGN_BLANK
                           : mark.value == '-'     ? SIGN_DASH
                           : mark.value == '_'     ? SIGN_UNDERSCORE
                                                   : SIGN_OTHER;
        }
        if (mark.type != MARK_BLANK) {
            border &= mark.type != MARK_NUMBER && char_in(mark.value, "-_* ") &&
                      (!sign || sign == mark.value);
            sign = mark.value;
        }
    }
    return border;
}

static enum line_type classify(struct diagram_line *read, const struct row *row,
                               const struct plain *plain) {
    if (row->layout == LAYOUT_FONT) {
        return LINE_RANK;
    }
    if (row->of_type[MARK_BLANK] == row->count && row->layout == LAYOUT_SHEET) {
        return LINE_BLANK_ROW;
    }
    if (!plain->text[strspn(plain->text, " \t,;\"'[]>")] && read->width < 4) {
        return LINE_BLANK;
    }
    if (read_signs(read, row)) {
        return LINE_DASHES;
    }
    if (read_files(read, row, plain)) {
        return LINE_FILES;
    }
    if (read_size(read, plain)) {
        return LINE_SIZE;
    }
    const struct run_counts counts = count_runs(plain, read->alphabet);
    const struct span bare = plain_trim(plain, plain->content, STYLE_GAPS);
    read->is_word = counts.runs == 1 && plain_has_only(plain, bare, LETTERS "\x7F");
    read->width = read->is_word && !read->styles && row->layout != LAYOUT_SHEET
                      ? (int)span_length(bare)
                      : read->width;
    if (counts.numbered && counts.runs == 2 && char_is_upper(plain->text[bare.from]) &&
        char_is_lower(plain->text[bare.from + 1]) && row->layout == LAYOUT_TIGHT) {
        read->styles = 0; // "Book 2" is not a rank and its label.
    }
    read->is_spelt = read->styles && counts.words == 1 && row->layout == LAYOUT_TIGHT;
    const char *first = plain->text + bare.from;
    if (read->is_spelt && char_is_digit(*first) && !char_in(first[strspn(first, DIGITS)], ".:)")) {
        return LINE_RANK; // With its label.
    }
    const bool sure =
        is_sure_rank(row, counts, plain) &&
        !(row->layout != LAYOUT_BARRED && is_lone_number(row, plain, read->alphabet.variant));
    return sure ? LINE_RANK : LINE_WORDS;
}

struct diagram_line diagram_line_read(const struct plain *plain, struct piece_letters alphabet) {
    struct diagram_line read = {.text = plain->source,
                                .size = plain->size,
                                .start = plain->place,
                                .place = plain_place(plain, plain->content.from),
                                .alphabet = alphabet,
                                .length = (int)span_length(plain->content),
                                .column = -1};
    // A spreadsheet's file may open by naming its separator.
    const char *hint = ascii_after(plain->text + plain->content.from, "sep=");
    if (!plain->text[strspn(plain->text, " ")] || (hint && strlen(hint) < 2)) {
        return read;
    }
    if (is_border(plain) || is_piece_count(plain)) {
        read.type = LINE_BORDER;
        return read;
    }
    struct row row;
    read.styles = style_try_all(plain, alphabet, &row);
    read.style = row.style;
    read.layout = row.layout;
    read.place = row.layout == LAYOUT_SHEET ? read.start : read.place;
    read.width = row.count;
    read.numbers = row.of_type[MARK_NUMBER] > 0;
    read.type = row.count > 0 ? classify(&read, &row, plain) : LINE_BLANK;
    return read;
}

void diagram_line_normalize(const struct diagram_line *line, struct plain *plain) {
    plain_read_bytes(plain, line->text, line->size, line->start);
}

bool diagram_line_cut(const struct diagram_line *line, size_t style, struct plain *plain,
                      struct row *row) {
    diagram_line_normalize(line, plain);
    const bool cut = style_cut(style, plain, line->alphabet, row);
    row->place = line->place;
    return cut;
}
