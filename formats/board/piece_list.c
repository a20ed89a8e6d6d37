// Reads piece lists, in letters, glyphs or words, with the piece or the square first.
#include "formats/board/piece_list.h"

#include "puzzles/kind.h"

enum { CHESS_SIDE = 8 };

enum token_type {
    TOKEN_END,
    TOKEN_FILLER,
    TOKEN_COLOUR,
    TOKEN_PIECE,
    TOKEN_SQUARE,
    TOKEN_PLACED, // A piece and its square in one word.
    TOKEN_NUMBER,
    TOKEN_SIZE,
    TOKEN_STRAY,
};

struct token {
    enum token_type type;
    struct span span;
    char piece;    // Or the colour's first letter; 0 for a letter that is no piece.
    bool coloured; // The piece's case was meant, whatever heading it stands under.
    bool several;  // "pawns", or a colour that heads all that follows.
    int file;      // These may be off any board. A size has them too.
    int rank;
    int number;
};

struct lister {
    const struct plain *plain;
    struct piece_letters dialect;
    struct position *position; // NULL when only counting.
    struct error *error;
    struct token_counts census;
    struct token piece;  // Waiting for its square, unless TOKEN_END.
    struct token square; // Waiting for its piece or target, unless TOKEN_END.
    bool piece_used;
    bool grows;   // The board may have any size, and none is given.
    char heading; // The colour of all pieces from here on, or 0.
    char colour;  // The colour of the next piece, or 0.
};

static bool read_square(const struct plain *plain, struct span span, struct token *token) {
    const char *text = plain->text + span.from;
    if (span_length(span) < 2 || !char_is_letter(text[0]) || !char_is_digit(text[1]) ||
        !plain_number(plain, (struct span){span.from + 1, span.to}, &token->rank)) {
        return false;
    }
    token->file = char_lower(text[0]) - 'a';
    token->rank--;
    return true;
}

static bool read_name(const struct lister *lister, struct span span, struct token *token) {
    const struct plain *plain = lister->plain;
    for (size_t plural = 0; plural < 2 && !token->piece; plural++) {
        const struct span name = {span.from, span.to - plural};
        if (plural && char_lower(plain->text[name.to]) != 's') {
            break;
        }
        token->several = plural;
        token->piece = piece_letters_name(lister->dialect, plain, name);
        if (!plural && !token->piece) {
            token->piece = piece_letters_piece(lister->dialect, plain, name);
            token->coloured = span_length(name) == 2 || char_is_glyph(plain->text[name.from]);
        }
        if (plain_is(plain, name, "wall") || plain_is(plain, name, "*")) {
            token->piece = CELL_WALL;
        }
    }
    return token->piece != 0;
}

static enum token_type classify(const struct lister *lister, struct token *token) {
    static const char *const FILLERS[] = {"on",     "at",      "and", "a",   "the", "in",
                                          "target", "targets", "en",  "auf", "et",  "und"};
    const struct plain *plain = lister->plain;
    const struct span span = token->span;
    if (plain_number(plain, span, &token->number)) {
        return TOKEN_NUMBER;
    }
    if (read_square(plain, span, token)) {
        return TOKEN_SQUARE;
    }
    if (plain_is(plain, span, "white") || plain_is(plain, span, "black")) {
        token->piece = char_lower(plain->text[span.from]);
        token->several = *words_skip_space(plain->text + span.to) == ':';
        return TOKEN_COLOUR;
    }
    if (read_name(lister, span, token)) {
        return TOKEN_PIECE;
    }
    for (size_t i = 0; i < LENGTH(FILLERS); i++) {
        if (plain_is(plain, span, FILLERS[i])) {
            return TOKEN_FILLER;
        }
    }
    for (size_t at = span.from + 1; at < span.to && at < span.from + PIECE_LETTERS; at++) {
        const struct span head = {span.from, at};
        if (read_square(plain, (struct span){at, span.to}, token)) {
            const bool known = read_name(lister, head, token);
            token->several = false;
            const bool letter = span_length(head) == 1 && !char_is_digit(plain->text[span.from]);
            return known || letter ? TOKEN_PLACED : TOKEN_STRAY;
        }
        if (char_lower(plain->text[at]) == 'x' && plain_number(plain, head, &token->file) &&
            plain_number(plain, (struct span){at + 1, span.to}, &token->rank)) {
            return TOKEN_SIZE;
        }
    }
    return TOKEN_STRAY;
}

// Whether the next piece is glued to the word so far, as in "Pa1Nc1".
static bool starts_piece(const char *text, struct span word) {
    return char_is_glyph(text[word.to]) ||
           (span_length(word) == 3 && char_is_lower(text[word.from + 1]) &&
            char_is_digit(text[word.to - 1]) && char_is_upper(text[word.to]));
}

static struct token next_token(const struct lister *lister, size_t at) {
    static const char GAPS[] = " \t,;:.=@()[]{}\"'`|&-";
    const char *text = lister->plain->text;
    // A star that opens a line is a bullet, unless a square is glued to it.
    const char *bullet = at == 0 ? words_after(words_skip_space(text), "* ") : NULL;
    at = bullet ? (size_t)(bullet - text) : at;
    while (char_in(text[at], GAPS) && !(text[at] == '-' && char_is_digit(text[at + 1]))) {
        at++;
    }
    struct token token = {.span = {at, at}};
    if (!text[at]) {
        return token;
    }
    do {
        token.span.to++;
    } while (text[token.span.to] && !char_in(text[token.span.to], GAPS) &&
             !starts_piece(text, token.span));
    token.type = classify(lister, &token);
    return token;
}

// Counts or reports a word that is out of place.
static bool refuse(struct lister *lister, const struct token *token, const char *fault) {
    if (token->type == TOKEN_SQUARE) {
        lister->census.squares++;
    } else {
        lister->census.strays++;
    }
    if (!lister->position) {
        return true;
    }
    char word[40];
    plain_quote(lister->plain, token->span, word, sizeof word);
    return error_at(lister->error, plain_place(lister->plain, token->span.from),
                    "'%s' %s; write each piece with its square, as in 'Nb1' or 'knight on b1'",
                    word, fault);
}

// Puts `what`, a piece or a number, on the square of `where`.
static bool put(struct lister *lister, const struct token *what, const struct token *where) {
    char colour = (char)(lister->colour ? lister->colour : what->coloured ? 0 : lister->heading);
    lister->census.items++;
    lister->census.targets += what->type == TOKEN_NUMBER;
    lister->census.pieces += what->type != TOKEN_NUMBER && where->file < BOARD_MAX_FILES;
    if (!lister->position) {
        return true;
    }
    struct board *board = &lister->position->board;
    const struct place place = plain_place(lister->plain, where->span.from);
    if (what->type != TOKEN_NUMBER && !what->piece) {
        char typed[8];
        plain_quote(lister->plain, (struct span){what->span.from, what->span.from + 1}, typed,
                    sizeof typed);
        return letters_unknown(lister->dialect.letters, lister->dialect.variant, typed, place,
                               lister->error);
    }
    if (lister->grows && where->file < BOARD_MAX_FILES && where->rank < BOARD_MAX_RANKS) {
        board->files = (uint8_t)(where->file < board->files ? board->files : where->file + 1);
        board->ranks = (uint8_t)(where->rank < board->ranks ? board->ranks : where->rank + 1);
    }
    if (!board_holds(board, where->file, where->rank)) {
        return error_at(lister->error, place,
                        "%c%d is off the %dx%d board; correct it, or choose another --variant",
                        'a' + where->file, where->rank + 1, board->files, board->ranks);
    }
    const square_id square = square_at(where->file, where->rank);
    if (what->type == TOKEN_NUMBER ? squares_has(lister->position->targets.squares, square)
                                   : board->cell[square] != CELL_EMPTY) {
        return error_at(lister->error, place, "%s is named twice; correct one of the two",
                        square_name(square));
    }
    if (what->type == TOKEN_NUMBER) {
        square_numbers_set(&lister->position->targets, square, what->number);
    } else if (colour) {
        board_put(board, square,
                  (char)(colour == 'b' ? char_lower(what->piece) : char_upper(what->piece)));
    } else {
        board_put(board, square, what->piece);
    }
    return true;
}

// Ends the wait of a piece or a square.
static bool settle(struct lister *lister) {
    const struct token piece = lister->piece;
    const struct token square = lister->square;
    lister->piece.type = TOKEN_END;
    lister->square.type = TOKEN_END;
    if (piece.type != TOKEN_END) {
        lister->colour = 0;
    }
    if (piece.type != TOKEN_END && !lister->piece_used) {
        return refuse(lister, &piece, "has no square");
    }
    return square.type == TOKEN_END || refuse(lister, &square, "has no piece");
}

// Gives the waiting square, or the token's own, its piece or target.
static bool fill(struct lister *lister, const struct token *what, const struct token *where) {
    const bool sound = put(lister, what, where);
    lister->square.type = TOKEN_END;
    lister->colour = 0;
    return sound;
}

static bool take_square(struct lister *lister, const struct token *token) {
    const bool wanted =
        lister->piece.type != TOKEN_END &&
        (!lister->piece_used ||
         (lister->piece.several && next_token(lister, token->span.to).type != TOKEN_NUMBER));
    if (wanted) {
        lister->piece_used = true;
        return put(lister, &lister->piece, token);
    }
    const bool sound = settle(lister);
    lister->square = *token;
    return sound;
}

static bool take(struct lister *lister, const struct token *token) {
    const bool square_waits = lister->square.type != TOKEN_END;
    bool sound = true;
    switch (token->type) {
    case TOKEN_COLOUR:
        sound = square_waits || settle(lister);
        // "White Kd2 Rb4" heads a list even with no colon.
        if (token->several || next_token(lister, token->span.to).type == TOKEN_PLACED) {
            lister->heading = token->piece;
        } else {
            lister->colour = token->piece;
        }
        return sound;
    case TOKEN_PIECE:
        if (square_waits) {
            return fill(lister, token, &lister->square);
        }
        sound = settle(lister);
        lister->piece = *token;
        lister->piece_used = false;
        return sound;
    case TOKEN_SQUARE:
        return take_square(lister, token);
    case TOKEN_PLACED:
        return settle(lister) && fill(lister, token, token);
    case TOKEN_NUMBER:
        if (square_waits) {
            return fill(lister, token, &lister->square);
        }
        return refuse(lister, token, "follows no square");
    case TOKEN_STRAY:
        return refuse(lister, token, "is not a piece or a square") && settle(lister);
    default:
        return true;
    }
}

struct token_counts list_survey(const struct plain *plain, struct piece_letters dialect) {
    struct lister lister = {.plain = plain, .dialect = dialect};
    struct token token = next_token(&lister, 0);
    // A caption is what comes before the first thing that a list can start with. It has to end
    // with a number or a colon, or it could be a misspelt piece.
    size_t start = 0;
    for (; token.type != TOKEN_END; token = next_token(&lister, token.span.to)) {
        const char after = *words_skip_space(plain->text + token.span.to);
        if (token.type != TOKEN_STRAY && token.type != TOKEN_NUMBER && token.type != TOKEN_FILLER) {
            break;
        }
        if (token.type == TOKEN_NUMBER || after == ':' ||
            (!char_is_letter(plain->text[token.span.from]) &&
             char_is_digit(plain->text[token.span.to - 1]))) {
            start = next_token(&lister, token.span.to).span.from;
        }
    }
    token = next_token(&lister, start);
    lister.census.start = start;
    lister.census.colour = (char)(token.type == TOKEN_COLOUR && token.several ? token.piece : 0);
    for (; token.type != TOKEN_END; token = next_token(&lister, token.span.to)) {
        take(&lister, &token);
        lister.census.words++;
    }
    settle(&lister);
    const struct span line = plain_trim(plain, (struct span){0, plain->length}, " \t");
    // A spreadsheet pads its rows with commas too, but puts no space after them.
    lister.census.goes_on =
        span_length(line) > 1 && plain->text[line.to - 1] == ',' && strstr(plain->text, ", ");
    return lister.census;
}

static bool choose_size(const struct token *first, struct place place, struct position *position,
                        struct error *error) {
    const struct variant *variant = position->variant;
    int files = position->board.files;
    int ranks = position->board.ranks;
    if (first->type == TOKEN_SIZE) {
        files = first->file;
        ranks = first->rank;
    } else if (files == 0 && variant && variant->files == 0 && variant->kind->two_goals) {
        // Empty squares count towards such a goal, so the size is part of the puzzle.
        return error_at(error, place,
                        "a %s board may have any size; start the list with one, such as 6x6",
                        variant->name);
    } else if (files == 0) {
        files = variant && variant->files ? variant->files : CHESS_SIDE;
        ranks = variant && variant->files ? variant->ranks : CHESS_SIDE;
    }
    if (files < 1 || files > BOARD_MAX_FILES || ranks < 1 || ranks > BOARD_MAX_RANKS) {
        return error_at(error, place, "no board is %dx%d; the limit is %dx%d", files, ranks,
                        BOARD_MAX_FILES, BOARD_MAX_RANKS);
    }
    position->board = (struct board){.files = (uint8_t)files, .ranks = (uint8_t)ranks};
    return true;
}

bool list_read(const char *text, struct place place, struct piece_letters dialect,
               struct position *position, struct error *error) {
    struct plain plain;
    struct lister lister = {
        .plain = &plain, .dialect = dialect, .position = position, .error = error};
    for (bool first = true; text; first = false, place.line += place.line > 0) {
        text = plain_read(&plain, text, place);
        if (plain.cut) {
            return error_at(error, place,
                            "the list is longer than %d characters; give each puzzle a line",
                            PLAIN_MAX);
        }
        struct token token = next_token(&lister, 0);
        lister.grows |= first && token.type != TOKEN_SIZE && position->board.files == 0 &&
                        dialect.variant && dialect.variant->files == 0;
        if (first && !choose_size(&token, place, position, error)) {
            return false;
        }
        if (first && token.type == TOKEN_SIZE) {
            token = next_token(&lister, token.span.to);
        }
        for (; token.type != TOKEN_END; token = next_token(&lister, token.span.to)) {
            if (token.type == TOKEN_SIZE) {
                return refuse(&lister, &token, "must come first");
            }
            if (!take(&lister, &token)) {
                return false;
            }
        }
        if (!settle(&lister)) {
            return false;
        }
    }
    return true;
}
