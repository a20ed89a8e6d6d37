// Reads moves as people type them: c4xb3, c4b3, Qxb3, Qc4-b3, QxB, figurines, arrows, PGN.
#include "puzzles/capture/move_text.h"

#include "puzzles/base/utf8.h"

enum { QUOTE_MAX = 24 };

static const struct move_text_end ANYWHERE = {0, MOVE_TEXT_ANY, MOVE_TEXT_ANY};

// What follows the first of the words that stands at `at`, or NULL.
static const char *after_any(const char *at, const char *const *words, size_t count) {
    for (size_t i = 0; i < count; i++) {
        const char *after = char_lower(*at) == words[i][0] ? ascii_after(at, words[i]) : NULL;
        if (after) {
            return after;
        }
    }
    return NULL;
}

// Skips a PGN comment or variation. Returns NULL if it never ends.
static const char *skip_comment(const char *at) {
    const char open = *at;
    const char close = open == '{' ? '}' : ')';
    size_t depth = 0;
    for (; *at; at++) {
        depth += *at == open && (open == '(' || depth == 0);
        if (*at == close && --depth == 0) {
            return at + 1;
        }
    }
    return NULL;
}

// Skips all that may stand between moves: numbers, marks, passes, comments and the result.
static const char *skip_filler(const char *at) {
    static const char *const FILLERS[] = {"--",      "z0",   "@@@@", "1-0",   "0-1",
                                          "1/2-1/2", "then", "and ", "\u2026"};
    for (;;) {
        at = utf8_skip_space(at);
        const char *after =
            *at == '{' || *at == '(' ? skip_comment(at) : after_any(at, FILLERS, LENGTH(FILLERS));
        if (after) {
            at = after;
        } else if (char_is_digit(*at)) {
            at += at[1] == ')' || at[1] == ':' ? 2 : 1;
        } else if (*at && strchr(".,;/|*+#!?$[]\"'", *at)) {
            at++;
        } else {
            return at;
        }
    }
}

// Skips what joins the two ends of a move, with the blanks around it. Returns NULL if nothing does.
static const char *skip_link(const char *at) {
    static const char *const LINKS[] = {
        "x",      "->",     "-->",    "=>",     ">",         ":",      "-",
        "to ",    "takes ", "\u00D7", "\u2013", "\u2014",    "\u2192", "\u21D2",
        "\u2794", "\u279C", "\u27A1", "\u27F6", "captures ",
    };
    const char *start = utf8_skip_space(at);
    const bool pass = start[0] == '-' && start[1] == '-' && start[2] != '>';
    // After a blank, X is the letter of the next move's piece, unless a blank follows too.
    const bool letter = start != at && start[0] == 'X' && !char_is_space(start[1]);
    const char *after = pass || letter ? NULL : after_any(start, LINKS, LENGTH(LINKS));
    if (after && ascii_after(after, "\uFE0F")) {
        after += 3;
    }
    return after ? utf8_skip_space(after) : NULL;
}

static bool is_file(char c) {
    return c >= 'a' && c < 'a' + BOARD_MAX_FILES;
}

static bool is_square(const char *at) {
    return is_file(char_lower(at[0])) && char_is_digit(at[1]);
}

static const char *read_letter(const struct variant *variant, const char *at, char *letter) {
    const unsigned char *bytes = (const unsigned char *)at;
    if (bytes[0] == 0xE2 && bytes[1] == 0x99 && bytes[2] >= 0x94 && bytes[2] <= 0x9F) {
        *letter = "KQRBNP"[(bytes[2] - 0x94) % 6];
        return at + (ascii_after(at + 3, "\uFE0E") || ascii_after(at + 3, "\uFE0F") ? 6 : 3);
    }
    if (!char_is_letter(*at) || is_file(*at) || is_square(at)) {
        return at;
    }
    // Problemists write S for the knight.
    const char upper = (char)(char_upper(*at) == 'S' && !variant_piece(variant, 'S') ? 'N' : *at);
    if (!variant_piece(variant, upper)) {
        return at;
    }
    *letter = char_upper(upper);
    return at + 1;
}

static const char *read_end(const struct variant *variant, const char *at,
                            struct move_text_end *end) {
    *end = ANYWHERE;
    at = read_letter(variant, at, &end->letter);
    if (is_file(*at) || is_square(at)) {
        end->file = char_lower(*at++) - 'a';
    }
    if (*at >= '1' && *at <= '9') {
        end->rank = *at++ - '1';
        if (end->rank == 0 && char_is_digit(*at)) {
            end->rank = 9 + (*at++ - '0');
        }
    }
    return at;
}

static bool names_square(struct move_text_end end) {
    return end.file != MOVE_TEXT_ANY && end.rank != MOVE_TEXT_ANY;
}

// Whether a square follows that ends this move, as in "Qc4b3" or "Qc4 b3".
static bool square_follows(const char *at) {
    const char *square = utf8_skip_space(at);
    if (!is_square(square)) {
        return false;
    }
    const char *after = square + (char_is_digit(square[2]) ? 3 : 2);
    return square == at || (!is_square(after) && !skip_link(after));
}

// A lone file means a pawn, as in chess. A file's letter may also be a piece's, in the wrong case.
static void add_readings(const struct variant *variant, struct move_text *typed) {
    struct move_text_end *from = &typed->from;
    const char first = typed->text[0];
    typed->other_from = *from;
    if (from->letter || from->file == MOVE_TEXT_ANY) {
        return;
    }
    if (from->rank == MOVE_TEXT_ANY) {
        from->letter = 'P';
        typed->other_from = *from;
    }
    if (variant_piece(variant, first) && (char_is_upper(first) || from->rank == MOVE_TEXT_ANY)) {
        typed->other_from = (struct move_text_end){char_upper(first), MOVE_TEXT_ANY, from->rank};
    }
}

// Reads one move. `before` is the one before it, if any. Returns what follows, or NULL.
static const char *read_move(const struct variant *variant, const char *at,
                             const struct move_text *before, struct move_text *typed) {
    typed->text = at;
    const char *head = read_end(variant, at, &typed->from);
    if (head == at) {
        // In c4xb3xa1 the piece goes on from where it landed.
        if (!before || !names_square(before->to)) {
            return NULL;
        }
        typed->from = (struct move_text_end){0, before->to.file, before->to.rank};
    }
    const char *link = skip_link(head);
    if (!link && typed->from.letter && names_square(typed->from) && !square_follows(head)) {
        typed->to = (struct move_text_end){0, typed->from.file, typed->from.rank};
        typed->from.file = typed->from.rank = MOVE_TEXT_ANY;
        at = head;
    } else if (link || head != at) {
        at = read_end(variant, link ? link : utf8_skip_space(head), &typed->to);
    } else {
        return NULL;
    }
    const bool names_piece = link && typed->to.letter && typed->to.file == MOVE_TEXT_ANY &&
                             typed->to.rank == MOVE_TEXT_ANY;
    if (!names_square(typed->to) && !names_piece) {
        return NULL;
    }
    const size_t length = (size_t)(at - typed->text);
    typed->length = length < ERROR_MESSAGE_SIZE ? (int)length : 0;
    add_readings(variant, typed);
    return at;
}

static bool refuse(const char *at, size_t number, struct error *error) {
    int length = 0;
    while (at[length] && !char_is_space(at[length]) &&
           (length < QUOTE_MAX || ((at[length] & 0xC0) == 0x80 && length < 2 * QUOTE_MAX))) {
        length++;
    }
    return error_set(error, "move %u, '%.*s', cannot be read; write a capture like c4xb3",
                     (unsigned)number, length, at);
}

bool move_texts_read(const struct variant *variant, const char *text, struct move_texts *moves,
                     struct error *error) {
    moves->count = 0;
    for (const char *at = skip_filler(text); *at && moves->count < LENGTH(moves->items);) {
        struct move_text *typed = &moves->items[moves->count++];
        const char *after = read_move(variant, at, moves->count > 1 ? typed - 1 : NULL, typed);
        if (!after) {
            return error && refuse(at, moves->count, error);
        }
        at = skip_filler(after);
    }
    return true;
}
