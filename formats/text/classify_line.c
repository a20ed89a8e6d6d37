// Tells keys, lists, FEN boards and moves from ranks and prose.
#include "formats/text/classify_line.h"

#include "formats/board/board_text.h"
#include "formats/board/diagram.h"
#include "formats/record.h"

#include <stdlib.h>

enum { LONGEST_KEY = 32 };

// The span, less the separators with which a spreadsheet pads the end of its line, and the quote
// that closes its cell.
static struct span without_padding(const struct plain *plain, struct span span) {
    size_t end = plain_trim(plain, plain->content, ",;").to;
    if (plain->text[0] == '"' && plain->text[end - 1] == '"') {
        end--;
    } else if (end + 1 == plain->content.to) {
        end++; // A single one may be punctuation.
    }
    return plain_trim(plain, (struct span){span.from, end > span.from ? end : span.from}, " \t");
}

// Finds the key and the value of a line such as "Note: ..." or "**Note:** ...", and returns the
// known key that it is.
static enum key_id find_key(struct text_line *line, const struct plain *plain) {
    const char *text = plain->text;
    const size_t start = strspn(text, " \t*_#>\"");
    const struct span words = {start, start + strspn(text + start, LETTERS " -_")};
    const struct span key = plain_trim(plain, words, " _");
    const size_t colon = words.to + strspn(text + words.to, "*");
    if (text[colon] != ':' || text[colon + 1] == '/' || !char_is_letter(text[start]) ||
        span_length(key) < 2 || span_length(key) >= LONGEST_KEY ||
        plain_count(plain, words, " ") > 2) {
        return KEY_OTHER;
    }
    const bool bold = start > 0 && text[start - 1] == '*' && ascii_after(text + colon, ":**");
    line->key = key;
    line->body = without_padding(plain, (struct span){colon + (bold ? 3 : 1), plain->length});
    char name[LONGEST_KEY];
    plain_quote(plain, key, name, sizeof name);
    const enum key_id known = ascii_equal(name, "answer") ? KEY_SOLUTION : record_key(name);
    const char *meant = known == KEY_OTHER ? key_near(name) : KEYS[known].name;
    line->trails =
        meant && ascii_is_among(meant, strlen(meant),
                                "solution hints note source targets pieces captures-left");
    return known;
}

// Whether the line's key makes it a key's line, whatever its value looks like.
static bool has_sure_key(const struct text_line *line, enum key_id key, const struct plain *plain) {
    if (key == KEY_PIECES) {
        return !strpbrk(plain->text, DIGITS); // With their squares they are the board itself.
    }
    return span_length(line->key) > 0 && key != KEY_BOARD &&
           (key != KEY_OTHER || plain->text[line->body.from] == '{' ||
            plain_is(plain, line->key, "hint author license"));
}

// A word with slashes, made mostly of what boards are made of. Dates and "and/or" are not.
static bool is_board_word(const struct plain *plain, struct span word,
                          struct piece_letters alphabet) {
    const char *signs = strchr(plain->text, '/') ? DIGITS ".-_*" : DIGITS ".-_*xXoO";
    const size_t slashes = plain_count(plain, word, "/");
    size_t pieces = 0;
    size_t empties = 0;
    for (size_t at = word.from; at < word.to; at++) {
        const bool piece = piece_letters_symbol(alphabet, plain->text[at]) != 0;
        pieces += piece;
        empties += !piece && char_in(plain->text[at], signs);
    }
    const size_t strange = span_length(word) - slashes - pieces - empties;
    if (slashes == 0) {
        // All the squares in a row, as in "..Q..B......P.N.", give or take a slip.
        const int squares = (int)span_length(word);
        return squares > BOARD_MAX_FILES + 2 && strange < 2 && pieces > 0 &&
               empties > plain_count(plain, word, DIGITS) &&
               abs(squares - diagram_folded_size(alphabet.variant, squares)) < 2;
    }
    if (slashes == 1) {
        return strange == 0 && pieces > 0 && empties > 0 && span_length(word) == plain->length;
    }
    return strange <= pieces + empties && (pieces > 0 || slashes > 2) &&
           (empties > 0 || strange == 0) && plain->text[word.from] != '/';
}

static bool find_board(struct text_line *line, enum key_id key, const struct plain *plain) {
    // Board: "K1Q"
    if (key == KEY_BOARD && span_length(line->body) > 0 && plain->text[line->body.from] == '"') {
        line->body = plain_until(plain, (struct span){line->body.from + 1, line->body.to}, "\"");
        return true;
    }
    for (struct span word = {0}; plain_next_run(plain, &word, " \t,;|\"'`()[]");) {
        const size_t colon = plain_until(plain, word, ":").to;
        word.from = colon < word.to ? colon + 1 : word.from;
        if (is_board_word(plain, word, line->drawn.alphabet)) {
            line->body = word;
            return true;
        }
    }
    // Ranks with spaces in them.
    const bool spaced = line->drawn.type == LINE_RANK && plain_count(plain, plain->whole, "/") > 1;
    line->body = spaced ? plain->whole : line->body;
    return spaced;
}

// "1. Qxb3 Nxb3" or "c4 -> b3, c1-b3": every move has a capture sign or two squares.
static bool is_moves(const struct plain *plain) {
    static const char ARROWS[] = {'x', '-', '>', '=', PLAIN_OTHER, '\0'};
    int moves = 0;
    int squares = 0;
    bool takes = false;
    for (const char *at = plain->text; at <= plain->text + plain->length; at++) {
        square_id square;
        const char *after = char_is_lower(*at) ? square_read(at, &square) : NULL;
        const bool in_arrow =
            *at == ' ' && squares == 1 && (char_in(at[1], ARROWS) || char_in(at[-1], ARROWS));
        if (after) {
            squares++;
            at = after - 1;
        } else if (!*at || (char_in(*at, " \t,;") && !in_arrow)) {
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
    }
    return moves > 0;
}

// With x for an empty square, a rank can look like a move. But it is longer, or has several.
static bool may_be_moves(const struct text_line *line, const struct plain *plain) {
    for (struct span run = {0};
         line->drawn.type == LINE_RANK && plain_next_run(plain, &run, " \t");) {
        const char *word = plain->text + run.from;
        const char *sign = memchr(word, 'x', span_length(run));
        if ((span_length(run) > strlen("1.Qxb3,") && line->drawn.styles) || *word == '.' ||
            (sign && sign[1] == 'x') ||
            (span_length(run) > 1 && char_in(*word, "x-") && !ascii_after(word, "->"))) {
            return false;
        }
    }
    return line->counts.pieces == 0 || line->counts.strays + line->counts.squares > 0;
}

// A list with faults counts too, so that they are reported.
static bool is_list(const struct text_line *line, const struct plain *plain, bool in_diagram) {
    const struct token_counts *counts = &line->counts;
    const bool clean = counts->strays + counts->squares == 0;
    const bool one_word = !strpbrk(ascii_skip_space(plain->text), " \t");
    if (line->drawn.type == LINE_RANK && line->drawn.styles &&
        (!clean || in_diagram ||
         (counts->items < 2 && (counts->start > 0 || (line->drawn.width > 3 && one_word))))) {
        return false;
    }
    const int squares = counts->items + counts->squares;
    if (squares > 1 && counts->strays <= squares &&
        (counts->pieces > 0 || span_length(line->key) == 0)) {
        return true;
    }
    return counts->pieces == 0 ? clean && counts->items == 0 && counts->colour
                               : counts->strays == 0 || (counts->strays == 1 && counts->words == 2);
}

// In a program, a rank may follow "board =" or have a remark after it. Taken for a caption, it
// would leave a board that is a rank short.
static bool find_rank_in_code(struct text_line *line, const struct plain *plain) {
    struct span code = plain_until(plain, plain->whole, "#/");
    const size_t equals = plain_until(plain, code, "=").to;
    code.from = equals < code.to ? equals + 1 : 0;
    const bool has_remark = code.to > 0 && (ascii_after(plain->text + code.to - 1, " //") ||
                                            ascii_after(plain->text + code.to - 1, " # "));
    if (line->drawn.styles || (code.to < plain->length ? !has_remark : code.from == 0)) {
        return false;
    }
    struct plain part;
    plain_read_part(&part, plain, code);
    const struct diagram_line rank = diagram_line_read(&part, line->drawn.alphabet);
    const bool found = rank.styles && rank.signs && rank.width > 2 &&
                       rank.width <= BOARD_MAX_FILES + 2 &&
                       (rank.type == LINE_RANK || rank.type == LINE_DASHES);
    line->drawn = found ? rank : line->drawn;
    return found;
}

static enum line_role find_role(struct text_line *line, enum key_id key, const struct plain *plain,
                                bool in_diagram) {
    if (has_sure_key(line, key, plain)) {
        return ROLE_KEY;
    }
    if (find_board(line, key, plain)) {
        return ROLE_BOARD;
    }
    if (may_be_moves(line, plain) && is_moves(plain)) {
        line->body = without_padding(plain, (struct span){plain->text[0] == '"', plain->length});
        return ROLE_MOVES;
    }
    if (is_list(line, plain, in_diagram)) {
        return ROLE_LIST;
    }
    if (find_rank_in_code(line, plain) || line->drawn.type != LINE_WORDS ||
        span_length(line->body) == 0) {
        return ROLE_BLOCK;
    }
    if (key == KEY_BOARD && !plain_has_only(plain, line->body, DIGITS)) {
        return ROLE_BOARD; // However odd it looks.
    }
    // "Beginner: 4" is a caption.
    const struct caption caption = caption_read(plain, plain->content);
    return caption.sure && caption.id.from == line->body.from ? ROLE_BLOCK : ROLE_KEY;
}

// Reads the captions on either side of a board or a list. After a list, only brackets hold one.
static void read_beside(struct text_line *line, const struct plain *plain) {
    if (line->role == ROLE_LIST) {
        const char *bracket = strrchr(plain->text + line->counts.start, '(');
        const char *digit = bracket ? strpbrk(bracket, DIGITS) : NULL;
        const bool has_square = digit && char_is_letter(digit[-1]);
        line->body =
            (struct span){line->counts.start,
                          bracket && !has_square ? (size_t)(bracket - plain->text) : plain->length};
        line->caption = caption_read(plain, (struct span){0, line->body.from});
        line->after = caption_read(
            plain, plain_trim(plain, (struct span){line->body.to, plain->length}, "() "));
    } else {
        const char *fields = plain->text + line->body.to;
        const char *rest = board_text_skip_fen_fields(fields);
        line->has_opcodes = rest > ascii_skip_space(fields) && char_is_letter(*rest) &&
                            rest[-1] == ' ' && strpbrk(rest, ";\"");
        const size_t start = line->has_opcodes ? plain->length : (size_t)(rest - plain->text);
        line->caption = caption_read_before(plain, (struct span){0, line->body.from});
        line->after = caption_read_after(plain, line->body, (struct span){start, plain->length});
    }
    if (span_length(line->caption.id) == 0) {
        line->caption.id = line->after.id;
        line->caption.sure = line->after.sure;
    }
}

struct text_line line_classify(const struct plain *plain, struct piece_letters alphabet,
                               bool in_diagram) {
    struct text_line line = {.drawn = diagram_line_read(plain, alphabet), .known = KEY_OTHER};
    // Most ranks have none of what the other roles need.
    if (line.drawn.type == LINE_WORDS ||
        (line.drawn.type == LINE_RANK && line.drawn.layout != LAYOUT_FONT &&
         (strpbrk(plain->text, DIGITS "/:=#") || line.drawn.width > BOARD_MAX_FILES))) {
        const enum key_id key = find_key(&line, plain);
        line.counts = piece_list_count(plain, alphabet);
        line.role = find_role(&line, key, plain, in_diagram);
        line.known = line.role == ROLE_KEY     ? key
                     : line.role == ROLE_MOVES ? KEY_SOLUTION
                                               : KEY_OTHER;
    }
    if (line.role == ROLE_BLOCK && (line.drawn.type == LINE_WORDS || line.drawn.is_spelt)) {
        line.caption = caption_read(plain, plain->content);
        const struct span word = plain_until(plain, line.caption.title, " :");
        line.trails = span_length(line.caption.id) == 0 &&
                      (plain->text[line.caption.start] == '(' ||
                       (plain_is(plain, word, CAPTION_ANSWERS) &&
                        char_is_digit(*ascii_skip_space(plain->text + word.to))));
    } else if (line.role == ROLE_BOARD || line.role == ROLE_LIST) {
        read_beside(&line, plain);
    } else if (line.known == KEY_ID) {
        line.caption = (struct caption){.id = line.body, .sure = true};
    }
    line.trails |= line.role == ROLE_MOVES;
    line.heads_answers = plain_is(plain, line.caption.title, "solutions answers");
    line.place = line.role == ROLE_BLOCK ? line.drawn.place : plain_place(plain, line.body.from);
    return line;
}

bool line_holds_board(const char *text, struct piece_letters alphabet) {
    struct plain plain;
    plain_read(&plain, text, (struct place){0});
    const struct text_line line = line_classify(&plain, alphabet, false);
    return line_has_squares(&line);
}
