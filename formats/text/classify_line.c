// Tells keys, lists, FEN boards and moves from ranks and prose.
#include "formats/text/classify_line.h"

#include "formats/board/diagram.h"
#include "formats/record.h"

#include <stdlib.h>

enum { LONGEST_KEY = 32 };

// Finds the key and the value of a line such as "Note: ..." or "**Note:** ...".
static void find_key(struct classified_line *line) {
    const struct plain *plain = &line->plain;
    const size_t start = strspn(plain->text, " \t*_#>");
    size_t end = start;
    int spaces = 0;
    while (char_is_letter(plain->text[end]) || (end > start && char_in(plain->text[end], " -_"))) {
        spaces += plain->text[end++] == ' ';
    }
    const size_t colon = end + strspn(plain->text + end, "*");
    const struct span key = plain_trim(plain, (struct span){start, end}, " _");
    if (plain->text[colon] != ':' || span_length(key) < 2 || spaces > 2 ||
        span_length(key) >= LONGEST_KEY || plain->text[colon + 1] == '/') {
        return;
    }
    const size_t bold = start > 0 && plain->text[start - 1] == '*' ? 2 : 0;
    const size_t value = colon + 1 + (ascii_after(plain->text + colon + 1, "**") ? bold : 0);
    char name[LONGEST_KEY];
    plain_quote(plain, key, name, sizeof name);
    line->key = key;
    line->known = ascii_equal(name, "answer") ? KEY_SOLUTION : record_key(name);
    line->body = plain_trim(plain, (struct span){value, plain->length}, " \t");
    // A spreadsheet pads the line with its separator.
    if (plain_trim(plain, line->body, ",;").to + 1 < line->body.to) {
        line->body.to = plain_trim(plain, line->body, ",; ").to;
    }
}

// Whether the line's key makes it a key's line, whatever its value looks like.
static bool has_sure_key(const struct classified_line *line) {
    const char *text = line->plain.text;
    if (line->known == KEY_PIECES) {
        return !strpbrk(text, "0123456789"); // With their squares they are the board itself.
    }
    if (line->known == KEY_BOARD) {
        return text[line->body.from] == '"';
    }
    return line->known != KEY_OTHER || text[line->body.from] == '{' ||
           ascii_is_among(text + line->key.from, span_length(line->key), "hint author license");
}

// A word with slashes, made mostly of what boards are made of. Dates and "and/or" are not.
static bool is_board_word(const struct plain *plain, struct span word,
                          struct piece_letters alphabet) {
    size_t slashes = 0;
    size_t pieces = 0;
    size_t empties = 0;
    for (size_t at = word.from; at < word.to; at++) {
        const char c = plain->text[at];
        slashes += c == '/';
        pieces += piece_letters_symbol(alphabet, c) != 0;
        empties +=
            char_is_digit(c) || char_in(c, ".-_*") ||
            (!strchr(plain->text, '/') && char_in(c, "xXoO") && !piece_letters_symbol(alphabet, c));
    }
    const size_t strange = span_length(word) - slashes - pieces - empties;
    if (slashes == 0) {
        // All the squares in a row, as in "..Q..B......P.N.", give or take a slip.
        const int squares = (int)span_length(word);
        return squares > BOARD_MAX_FILES + 2 && strange < 2 && pieces > 0 &&
               empties > plain_count(plain, word, "0123456789") &&
               abs(squares - diagram_folded_size(alphabet.variant, squares)) < 2;
    }
    if (slashes < 2) {
        return slashes == 1 && strange == 0 && pieces > 0 && empties > 0 &&
               span_length(word) == plain->length;
    }
    return strange <= pieces + empties && (pieces > 0 || slashes > 2) &&
           (empties > 0 || strange == 0) && plain->text[word.from] != '/';
}

static bool find_board(struct classified_line *line, struct piece_letters alphabet) {
    static const char GAPS[] = " \t,;|\"'`()[]";
    const struct plain *plain = &line->plain;
    for (struct span word = {0}; plain_next_run(plain, &word, GAPS);) {
        const char *colon = memchr(plain->text + word.from, ':', span_length(word));
        word.from = colon ? (size_t)(colon - plain->text) + 1 : word.from;
        if (is_board_word(plain, word, alphabet)) {
            line->body = word;
            return true;
        }
    }
    // Ranks with spaces in them.
    const struct span whole = {0, plain->length};
    const bool spaced = line->drawn.type == LINE_RANK && plain_count(plain, whole, "/") > 1;
    line->body = spaced ? whole : line->body;
    return spaced;
}

static bool is_arrow(char c) {
    return char_in(c, "x->=") || c == PLAIN_OTHER;
}

// "1. Qxb3 Nxb3" or "c4 -> b3, c1-b3": every move has a capture sign or two squares.
static bool is_moves(const struct plain *plain) {
    int moves = 0;
    int squares = 0;
    bool takes = false;
    for (const char *at = plain->text;; at++) {
        square_id square;
        const char *after = char_is_lower(*at) ? square_read(at, &square) : NULL;
        if (after) {
            squares++;
            at = after - 1;
        } else if (*at == ' ' && squares == 1 && (is_arrow(at[1]) || is_arrow(at[-1]))) {
            continue;
        } else if (!*at || char_in(*at, " \t,;")) {
            if (squares == 1 && !takes) {
                return false;
            }
            moves += squares > 0;
            squares = 0;
            takes = false;
        } else if (*at == 'x') {
            takes = true;
        } else if (char_is_lower(*at) && at[1] != 'x') {
            return false;
        }
        if (!*at) {
            return moves > 0;
        }
    }
}

// With x for an empty square, a rank can look like a move. But it is longer, or has several.
static bool may_be_moves(const struct classified_line *line) {
    const struct token_counts *counts = &line->counts;
    const char *text = line->plain.text;
    for (const char *at = text; line->drawn.type == LINE_RANK && *at; at = ascii_skip_space(at)) {
        const size_t length = strcspn(at, " \t");
        const char *sign = memchr(at, 'x', length);
        if ((length > strlen("1.Qxb3,") && line->drawn.styles) ||
            (sign && (sign[1] == 'x' || (sign == at && length > 1))) ||
            (at[0] == '.' || (length > 1 && at[0] == '-' && at[1] != '>'))) {
            return false;
        }
        at += length;
    }
    return counts->pieces == 0 || counts->strays + counts->squares > 0;
}

// A list with faults counts too, so that they are reported.
static bool is_list(const struct classified_line *line, bool in_diagram) {
    const struct token_counts *counts = &line->counts;
    const bool clean = counts->strays + counts->squares == 0;
    const bool one_word = !strpbrk(ascii_skip_space(line->plain.text), " \t");
    if (line->drawn.type == LINE_RANK && line->drawn.styles &&
        (!clean || (counts->start > 0 && counts->items < 2) || in_diagram ||
         (counts->items < 2 && line->drawn.width > 3 && one_word))) {
        return false;
    }
    const int squares = counts->items + counts->squares;
    if (squares > 1 && counts->strays <= squares &&
        (counts->pieces > 0 || span_length(line->key) == 0)) {
        return true;
    }
    if (counts->pieces == 0) {
        return clean && counts->items == 0 && counts->colour;
    }
    return counts->strays == 0 || (counts->strays == 1 && counts->words == 2);
}

void line_classify(struct classified_line *line, struct piece_letters alphabet, bool in_diagram) {
    const struct plain *plain = &line->plain;
    line->drawn = diagram_line_read(plain, alphabet);
    line->role = ROLE_BLOCK;
    line->key = (struct span){0, 0};
    line->known = KEY_OTHER;
    line->counts = (struct token_counts){0};
    const bool words = line->drawn.type == LINE_WORDS;
    // Most ranks have none of what the other roles need.
    if (!words &&
        (line->drawn.type != LINE_RANK || line->drawn.layout == LAYOUT_FONT ||
         (!strpbrk(plain->text, "0123456789/:") && line->drawn.width <= BOARD_MAX_FILES))) {
        return;
    }
    find_key(line);
    const bool keyed = span_length(line->key) > 0;
    line->counts = piece_list_count(plain, alphabet);
    if (keyed && has_sure_key(line)) {
        line->role = ROLE_KEY;
        return;
    }
    if (find_board(line, alphabet)) {
        line->role = ROLE_BOARD;
    } else if (may_be_moves(line) && is_moves(plain)) {
        line->role = ROLE_MOVES;
    } else if (is_list(line, in_diagram)) {
        line->role = ROLE_LIST;
    } else if (words && keyed && span_length(line->body) > 0) {
        line->role = ROLE_KEY;
    }
}

bool line_holds_board(const char *text, struct piece_letters alphabet) {
    struct classified_line line;
    plain_read(&line.plain, text, (struct place){0});
    line_classify(&line, alphabet, false);
    return line_has_squares(&line);
}
