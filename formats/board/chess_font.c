// The keys of Merida, which Leipzig, Cases and others share, and those of ChessBase's fonts.
#include "formats/board/chess_font.h"

#include "puzzles/base/utf8.h"

// Merida has a piece on a light square under a small letter, and on a dark one under its capital.
static const char MERIDA_KEYS[] = "kqrbnplwtvmo";
static const char MERIDA_PIECES[] = "KQRBNPkqrbnp";

// ChessBase has a letter with no width that darkens the square of the piece after it.
static const char CHESSBASE_KEYS[] = "KQRLNPkqrlnp";
static const char CHESSBASE_SHADES[] = "mwtvsz";

// Merida's edges with labels: eight ranks from here, and then eight files.
enum { SINGLE_LABELS = 0xC0, DOUBLE_LABELS = 0xE0, LABEL_COUNT = 8 };

// Which of Merida's labelled edges a character is, from 0, or -1.
static int edge_label(const struct plain *plain, size_t at) {
    const char *typed = plain_source(plain, at);
    const uint32_t key = utf8_next(&typed) & (plain->shifted ? 0xFF : UINT32_MAX);
    const uint32_t first = key < DOUBLE_LABELS ? SINGLE_LABELS : DOUBLE_LABELS;
    return key >= first && key < first + 2 * LABEL_COUNT ? (int)(key - first) : -1;
}

bool chess_font_is_border(const struct plain *plain, struct span line) {
    // The left corner, the edge and the right corner.
    static const char *const FRAMES[][3] = {{"!A", "\" ", "#S"},      {"/D", "( ", ")F"},
                                            {"1a", "2", "3s"},        {"7d", "8", "9f"},
                                            {"X", "ABCDEFGHI ", "Y"}, {"x", "abcdefghi ", "y"}};
    for (size_t i = 0; i < LENGTH(FRAMES) && span_length(line) >= 4; i++) {
        bool fits = char_in(plain->text[line.from], FRAMES[i][0]) &&
                    char_in(plain->text[line.to - 1], FRAMES[i][2]);
        for (size_t at = line.from + 1; fits && at + 1 < line.to; at++) {
            fits = char_in(plain->text[at], FRAMES[i][1]) || edge_label(plain, at) >= LABEL_COUNT;
        }
        if (fits) {
            return true;
        }
    }
    return false;
}

static bool is_dark(char key) {
    return key == '+' || char_is_upper(key);
}

static bool is_chequered(const struct plain *plain, struct span inside) {
    for (size_t at = inside.from + 1; at < inside.to; at++) {
        if (is_dark(plain->text[at]) == is_dark(plain->text[at - 1])) {
            return false;
        }
    }
    return true;
}

// Finds the squares of a rank in Merida. It may have lost one edge, or both if it is shifted.
static bool find_merida_rank(const struct plain *plain, struct span line, struct span *inside) {
    const char left = plain->text[line.from];
    const char right = plain->text[line.to - 1];
    const int label = edge_label(plain, line.from);
    const bool labelled = label >= 0 && label < LABEL_COUNT;
    const bool opens = left == '$' || labelled;
    const bool single = right == '5' && (left == '4' || labelled);
    *inside = (struct span){line.from + (opens || single), line.to - (right == '%' || single)};
    if (opens && right == '%') {
        return true;
    }
    if (!plain_has_only(plain, *inside, "kqrbnplwtvmoKQRBNPLWTVMO+* ")) {
        return false;
    }
    // The single frame is the digits 4 and 5, which could also be a label and a target.
    if (single && plain_count(plain, *inside, " ") == 0 && span_length(*inside) > 3 &&
        is_chequered(plain, *inside)) {
        return true;
    }
    return plain->shifted ||
           (plain_count(plain, *inside, "+") > 0 && (single || opens || right == '%'));
}

static bool is_chessbase_rank(const struct plain *plain, struct span line, struct span inside) {
    const char left = plain->text[line.from];
    const char right = plain->text[line.to - 1];
    const bool labelled = left >= '1' && left <= '8' && right == '!' + (left - '1');
    return (labelled || (left == '9' && right == '0')) &&
           plain_has_only(plain, inside, "KQRLNPkqrlnpmwtvsz+-") &&
           strcspn(plain->text + inside.from, "+mwtvsz") < span_length(inside);
}

bool chess_font_read_rank(struct row *row, const struct plain *plain, struct span line) {
    if (span_length(line) < 4) {
        return false;
    }
    struct span inside = {line.from + 1, line.to - 1};
    // Chess Alpha has Merida's top and sides but other pieces. Its bottom edge gives it away.
    if (plain->text[line.from] == '&' && plain->text[inside.to] == '(' &&
        plain_has_only(plain, inside, "'")) {
        row_add(row, (struct cell_mark){MARK_UNKNOWN, 0}, line);
        return true;
    }
    const bool chessbase = is_chessbase_rank(plain, line, inside);
    if (!chessbase && !find_merida_rank(plain, line, &inside)) {
        return false;
    }
    // A space is a light square, unless a PDF reader has put one between all the characters.
    const bool spread =
        plain_count(plain, inside, " ") * 2 > span_length(inside) && !is_chequered(plain, inside);
    const char *keys = chessbase ? CHESSBASE_KEYS : MERIDA_KEYS;
    for (size_t at = inside.from; at < inside.to; at++) {
        const char key = (char)(chessbase ? plain->text[at] : char_lower(plain->text[at]));
        struct cell_mark mark = {char_in(key, " *+-") ? MARK_EMPTY : MARK_UNKNOWN, '.'};
        if (char_in(key, keys)) {
            mark = (struct cell_mark){MARK_PIECE, (int8_t)MERIDA_PIECES[strchr(keys, key) - keys]};
        }
        if (!char_in(key, chessbase ? CHESSBASE_SHADES : spread ? " " : "")) {
            row_add(row, mark, (struct span){at, at + 1});
        }
    }
    return true;
}

bool chess_font_split(struct plain *plain) {
    const struct span first = {plain->content.from, strcspn(plain->text, "#%") + 1};
    struct row row = {0};
    const bool joined = first.to < plain->content.to && (chess_font_is_border(plain, first) ||
                                                         chess_font_read_rank(&row, plain, first));
    if (joined) {
        plain_read_part(plain, plain, (struct span){0, first.to});
    }
    return joined;
}
