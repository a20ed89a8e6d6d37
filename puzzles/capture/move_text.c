// Reads moves as people type them: c4xb3, c4b3, Qxb3, Qc4-b3, QxB, figurines, arrows, PGN.
#include "puzzles/capture/move_text.h"

enum { QUOTE_MAX = 24 };

static const struct move_text_end ANYWHERE = {0, PHRASE_ANY, PHRASE_ANY};

// What follows the first of the words that stands at `at`, or NULL.
static const char *after_any(const char *at, const char *const *words, size_t count) {
    for (size_t i = 0; i < count; i++) {
        const char *after = char_lower(*at) == words[i][0] ? words_after(at, words[i]) : NULL;
        if (after) {
            return after;
        }
    }
    return NULL;
}

static const char *skip_blanks(const char *at) {
    for (at = words_skip_space(at); at[0] == '\xC2' && at[1] == '\xA0';) {
        at = words_skip_space(at + 2);
    }
    return at;
}

// Skips a PGN comment or variation. Returns NULL if it never ends.
static const char *skip_aside(const char *at) {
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
        at = skip_blanks(at);
        const char *after =
            *at == '{' || *at == '(' ? skip_aside(at) : after_any(at, FILLERS, LENGTH(FILLERS));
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
    const char *start = skip_blanks(at);
    const bool pass = start[0] == '-' && start[1] == '-' && start[2] != '>';
    // After a blank, X is the letter of the next move's piece, unless a blank follows too.
    const bool letter = start != at && start[0] == 'X' && !char_is_space(start[1]);
    const char *after = pass || letter ? NULL : after_any(start, LINKS, LENGTH(LINKS));
    if (after && words_after(after, "\uFE0F")) {
        after += 3;
    }
    return after ? skip_blanks(after) : NULL;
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
        return at + (words_after(at + 3, "\uFE0E") || words_after(at + 3, "\uFE0F") ? 6 : 3);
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
    return end.file != PHRASE_ANY && end.rank != PHRASE_ANY;
}

// Whether a square follows that belongs to this move, as in "Qc4b3" or "Qc4 b3", and not to the
// next.
static bool square_follows(const char *at) {
    const char *square = skip_blanks(at);
    if (!is_square(square)) {
        return false;
    }
    const char *after = square + (char_is_digit(square[2]) ? 3 : 2);
    return square == at || (!is_square(after) && !skip_link(after));
}

// A lone file means a pawn, as in chess. A file's letter may also be a piece's, in the wrong case.
static void add_readings(const struct variant *variant, struct move_text *move_text) {
    struct move_text_end *from = &move_text->from;
    const char first = move_text->text[0];
    move_text->other_from = *from;
    if (from->letter || from->file == PHRASE_ANY) {
        return;
    }
    if (from->rank == PHRASE_ANY) {
        from->letter = 'P';
        move_text->other_from = *from;
    }
    if (variant_piece(variant, first) && (char_is_upper(first) || from->rank == PHRASE_ANY)) {
        move_text->other_from = (struct move_text_end){char_upper(first), PHRASE_ANY, from->rank};
    }
}

// Reads one move. `before` is the one before it, if any. Returns what follows, or NULL.
static const char *read_phrase(const struct variant *variant, const char *at,
                               const struct move_text *before, struct move_text *move_text) {
    move_text->text = at;
    const char *head = read_end(variant, at, &move_text->from);
    if (head == at) {
        // In c4xb3xa1 the piece goes on from where it landed.
        if (!before || !names_square(before->to)) {
            return NULL;
        }
        move_text->from = (struct move_text_end){0, before->to.file, before->to.rank};
    }
    const char *link = skip_link(head);
    if (!link && move_text->from.letter && names_square(move_text->from) && !square_follows(head)) {
        move_text->to = (struct move_text_end){0, move_text->from.file, move_text->from.rank};
        move_text->from.file = move_text->from.rank = PHRASE_ANY;
        at = head;
    } else if (link || head != at) {
        at = read_end(variant, link ? link : skip_blanks(head), &move_text->to);
    } else {
        return NULL;
    }
    const bool names_piece = link && move_text->to.letter && move_text->to.file == PHRASE_ANY &&
                             move_text->to.rank == PHRASE_ANY;
    if (!names_square(move_text->to) && !names_piece) {
        return NULL;
    }
    const size_t length = (size_t)(at - move_text->text);
    move_text->length = length < ERROR_MESSAGE_SIZE ? (int)length : 0;
    add_readings(variant, move_text);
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

bool move_texts_read(const struct variant *variant, const char *text, struct move_texts *move_texts,
                     struct error *error) {
    move_texts->count = 0;
    for (const char *at = skip_filler(text);
         *at && move_texts->count < LENGTH(move_texts->items);) {
        struct move_text *move_text = &move_texts->items[move_texts->count++];
        const char *after =
            read_phrase(variant, at, move_texts->count > 1 ? move_text - 1 : NULL, move_text);
        if (!after) {
            return error && refuse(at, move_texts->count, error);
        }
        at = skip_filler(after);
    }
    return true;
}
