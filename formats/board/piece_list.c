// Reads piece lists, in letters, glyphs or words, with the piece or the square first.
#include "formats/board/piece_list.h"

#include "puzzles/kind.h"

enum { CHESS_SIDE = 8 };

enum list_token_type {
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

struct list_token {
    enum list_token_type type;
    struct span span;
    char piece;           // Or the colour's first letter; 0 for a letter that is no piece.
    bool coloured;        // The piece's case was meant, whatever heading it stands under.
    bool applies_to_many; // "pawns", or a colour that heads all that follows.
    int file;             // These may be off any board. A size has them too.
    int rank;
    int number;
};

struct list_parser {
    const struct plain *plain;
    struct piece_letters alphabet;
    struct position *position; // NULL when only counting.
    struct error *error;
    struct token_counts counts;
    struct list_token next; // The first that is not yet taken.
    bool grows;             // The board may have any size, and none is given.
    char heading;           // The colour of all pieces from here on, or 0.
    char colour;            // The colour of the next piece, or 0.
};

static bool read_square(const struct plain *plain, struct span span, struct list_token *token) {
    const char *text = plain->text + span.from;
    if (span_length(span) < 2 || !char_is_letter(text[0]) || !char_is_digit(text[1]) ||
        !plain_number(plain, (struct span){span.from + 1, span.to}, &token->rank)) {
        return false;
    }
    token->file = char_lower(text[0]) - 'a';
    token->rank--;
    return true;
}

static bool read_name(const struct list_parser *parser, struct span span,
                      struct list_token *token) {
    const struct plain *plain = parser->plain;
    for (size_t plural = 0; plural < 2 && !token->piece; plural++) {
        const struct span name = {span.from, span.to - plural};
        if (plural && char_lower(plain->text[name.to]) != 's') {
            break;
        }
        token->applies_to_many = plural;
        token->piece = piece_letters_name(parser->alphabet, plain, name);
        if (!plural && !token->piece) {
            token->piece = piece_letters_piece(parser->alphabet, plain, name);
            token->coloured = span_length(name) == 2 || char_is_glyph(plain->text[name.from]);
        }
        if (plain_is(plain, name, "wall") || plain_is(plain, name, "*")) {
            token->piece = CELL_WALL;
        }
    }
    return token->piece != 0;
}

static enum list_token_type classify(const struct list_parser *parser, struct list_token *token) {
    static const char FILLERS[] = "on at and a the in target targets en auf et und";
    const struct plain *plain = parser->plain;
    const struct span span = token->span;
    if (plain_number(plain, span, &token->number)) {
        return TOKEN_NUMBER;
    }
    if (read_square(plain, span, token)) {
        return TOKEN_SQUARE;
    }
    if (plain_is(plain, span, "white") || plain_is(plain, span, "black")) {
        token->piece = char_lower(plain->text[span.from]);
        token->applies_to_many = *ascii_skip_space(plain->text + span.to) == ':';
        return TOKEN_COLOUR;
    }
    if (read_name(parser, span, token)) {
        return TOKEN_PIECE;
    }
    if (ascii_is_among(plain->text + span.from, span_length(span), FILLERS)) {
        return TOKEN_FILLER;
    }
    for (size_t at = span.from + 1; at < span.to && at < span.from + PIECE_LETTERS; at++) {
        const struct span head = {span.from, at};
        if (read_square(plain, (struct span){at, span.to}, token)) {
            const bool known = read_name(parser, head, token);
            token->applies_to_many = false;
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

static struct list_token read_token(const struct list_parser *parser, size_t at) {
    static const char GAPS[] = " \t,;:.=@()[]{}\"'`|&-";
    const char *text = parser->plain->text;
    // A star that opens a line is a bullet, unless a square is glued to it.
    const char *bullet = at == 0 ? ascii_after(ascii_skip_space(text), "* ") : NULL;
    at = bullet ? (size_t)(bullet - text) : at;
    while (char_in(text[at], GAPS) && !(text[at] == '-' && char_is_digit(text[at + 1]))) {
        at++;
    }
    struct list_token token = {.span = {at, at}};
    if (!text[at]) {
        return token;
    }
    do {
        token.span.to++;
    } while (text[token.span.to] && !char_in(text[token.span.to], GAPS) &&
             !starts_piece(text, token.span));
    token.type = classify(parser, &token);
    return token;
}

// Takes the next token, and passes over the fillers after it.
static struct list_token take_token(struct list_parser *parser) {
    const struct list_token token = parser->next;
    do {
        parser->next = read_token(parser, parser->next.span.to);
        parser->counts.words += parser->next.type != TOKEN_END;
    } while (parser->next.type == TOKEN_FILLER);
    return token;
}

// Counts or reports a word that is out of place.
static bool report_stray(struct list_parser *parser, const struct list_token *token,
                         const char *fault) {
    parser->counts.squares += token->type == TOKEN_SQUARE;
    parser->counts.strays += token->type != TOKEN_SQUARE && token->type != TOKEN_SIZE;
    // If its other half is misspelt, that is the one to blame.
    const bool half = token->type == TOKEN_SQUARE || token->type == TOKEN_PIECE;
    if (!parser->position || (half && parser->next.type == TOKEN_STRAY)) {
        return true;
    }
    char word[40];
    plain_quote(parser->plain, token->span, word, sizeof word);
    return error_at(parser->error, plain_place(parser->plain, token->span.from),
                    "'%s' %s; write each piece with its square, as in 'Nb1' or 'knight on b1'",
                    word, fault);
}

// Puts `what`, a piece or a number, on the square of `where`.
static bool place_item(struct list_parser *parser, const struct list_token *what,
                       const struct list_token *where) {
    char colour = (char)(parser->colour ? parser->colour : what->coloured ? 0 : parser->heading);
    parser->counts.items++;
    parser->counts.targets += what->type == TOKEN_NUMBER;
    parser->counts.pieces += what->type != TOKEN_NUMBER && where->file < BOARD_MAX_FILES;
    if (!parser->position) {
        return true;
    }
    struct board *board = &parser->position->board;
    const struct place place = plain_place(parser->plain, where->span.from);
    if (what->type != TOKEN_NUMBER && !what->piece) {
        char typed[8];
        plain_quote(parser->plain, (struct span){what->span.from, what->span.from + 1}, typed,
                    sizeof typed);
        return letters_unknown(parser->alphabet.letters, parser->alphabet.variant, typed, place,
                               parser->error);
    }
    if (parser->grows && where->file < BOARD_MAX_FILES && where->rank < BOARD_MAX_RANKS) {
        board->files = (uint8_t)(where->file < board->files ? board->files : where->file + 1);
        board->ranks = (uint8_t)(where->rank < board->ranks ? board->ranks : where->rank + 1);
    }
    if (!board_holds(board, where->file, where->rank)) {
        return error_at(parser->error, place,
                        "%c%d is off the %dx%d board; correct it, or choose another --variant",
                        'a' + where->file, where->rank + 1, board->files, board->ranks);
    }
    const square_id square = square_at(where->file, where->rank);
    if (what->type == TOKEN_NUMBER ? squares_has(parser->position->targets.squares, square)
                                   : board->cell[square] != CELL_EMPTY) {
        return error_at(parser->error, place, "%s is named twice; correct one of the two",
                        square_name(square));
    }
    if (what->type == TOKEN_NUMBER) {
        square_numbers_set(&parser->position->targets, square, what->number);
    } else {
        const char piece = (char)(colour == 'w' ? char_upper(what->piece) : what->piece);
        board_put(board, square, (char)(colour == 'b' ? char_lower(piece) : piece));
    }
    return true;
}

static void read_colours(struct list_parser *parser) {
    while (parser->next.type == TOKEN_COLOUR) {
        const struct list_token colour = take_token(parser);
        // "White Kd2 Rb4" heads a list even with no colon.
        const bool heads = colour.applies_to_many || parser->next.type == TOKEN_PLACED;
        *(heads ? &parser->heading : &parser->colour) = colour.piece;
    }
}

// Reads the square after a piece or, after the likes of "rooks", all those that have no target.
static bool read_squares(struct list_parser *parser, const struct list_token *piece) {
    bool sound = true;
    do {
        const struct list_token square = take_token(parser);
        sound = place_item(parser, piece, &square);
    } while (sound && piece->applies_to_many && parser->next.type == TOKEN_SQUARE &&
             read_token(parser, parser->next.span.to).type != TOKEN_NUMBER);
    return sound;
}

// Reads a piece and its square, in either order, or a square and its target.
static bool read_item(struct list_parser *parser) {
    const struct list_token first = take_token(parser);
    switch (first.type) {
    case TOKEN_PLACED:
        return place_item(parser, &first, &first);
    case TOKEN_PIECE:
        return parser->next.type == TOKEN_SQUARE ? read_squares(parser, &first)
                                                 : report_stray(parser, &first, "has no square");
    case TOKEN_SQUARE:
        read_colours(parser);
        if (parser->next.type == TOKEN_PIECE || parser->next.type == TOKEN_NUMBER) {
            const struct list_token what = take_token(parser);
            return place_item(parser, &what, &first);
        }
        return report_stray(parser, &first, "has no piece");
    default:
        return report_stray(parser, &first,
                            first.type == TOKEN_NUMBER ? "follows no square"
                            : first.type == TOKEN_SIZE ? "must come first"
                                                       : "is not a piece or a square");
    }
}

// Reads the items of a line, from the character `start` on.
static bool read_items(struct list_parser *parser, size_t start) {
    parser->next.span.to = start;
    take_token(parser);
    for (read_colours(parser); parser->next.type != TOKEN_END; read_colours(parser)) {
        if (!read_item(parser)) {
            return false;
        }
        parser->colour = 0;
    }
    return true;
}

struct token_counts piece_list_count(const struct plain *plain, struct piece_letters alphabet) {
    struct list_parser parser = {.plain = plain, .alphabet = alphabet};
    struct token_counts *counts = &parser.counts;
    // A caption is what comes before the first thing that a list can start with. It has to end
    // with a number or a colon, or it could be a misspelt piece.
    for (struct list_token token = read_token(&parser, 0);
         token.type == TOKEN_STRAY || token.type == TOKEN_NUMBER || token.type == TOKEN_FILLER;) {
        const char *word = plain->text + token.span.from;
        const char *end = plain->text + token.span.to;
        token = read_token(&parser, token.span.to);
        if (*ascii_skip_space(end) == ':' || (!char_is_letter(*word) && char_is_digit(end[-1]))) {
            counts->start = token.span.from;
        }
    }
    const struct list_token first = read_token(&parser, counts->start);
    counts->colour = (char)(first.type == TOKEN_COLOUR && first.applies_to_many ? first.piece : 0);
    // A spreadsheet pads its rows with commas too, but puts no space after them.
    counts->continues = strstr(plain->text, ", ") && plain->text[plain->content.to - 1] == ',';
    read_items(&parser, counts->start);
    return *counts;
}

// Gives the board its size: the list's first token, or else its own, the variant's or chess's.
static bool choose_size(struct list_parser *parser, const struct list_token *first) {
    const struct variant *variant = parser->alphabet.variant;
    const struct place place = parser->plain->place;
    struct board *board = &parser->position->board;
    int files = first->type == TOKEN_SIZE ? first->file : board->files;
    int ranks = first->type == TOKEN_SIZE ? first->rank : board->ranks;
    if (first->type != TOKEN_SIZE && files == 0) {
        parser->grows = variant && variant->files == 0;
        files = variant && variant->files ? variant->files : CHESS_SIDE;
        ranks = variant && variant->files ? variant->ranks : CHESS_SIDE;
    }
    if (parser->grows && variant->kind->has_targets) {
        // Empty squares count towards such a goal, so the size is part of the puzzle.
        return error_at(parser->error, place,
                        "a %s board may have any size; start the list with one, such as 6x6",
                        variant->name);
    }
    if (files < 1 || files > BOARD_MAX_FILES || ranks < 1 || ranks > BOARD_MAX_RANKS) {
        return error_at(parser->error, place, "no board is %dx%d; the limit is %dx%d", files, ranks,
                        BOARD_MAX_FILES, BOARD_MAX_RANKS);
    }
    *board = (struct board){.files = (uint8_t)files, .ranks = (uint8_t)ranks};
    return true;
}

bool piece_list_read(const char *text, struct place place, struct piece_letters alphabet,
                     struct position *position, struct error *error) {
    struct plain plain;
    struct list_parser parser = {
        .plain = &plain, .alphabet = alphabet, .position = position, .error = error};
    for (bool first = true; text; first = false, place.line += place.line > 0) {
        text = plain_read(&plain, text, place);
        if (plain.cut) {
            return error_at(error, place,
                            "the list is longer than %d characters; give each puzzle a line",
                            PLAIN_MAX);
        }
        const struct list_token token = read_token(&parser, 0);
        if ((first && !choose_size(&parser, &token)) ||
            !read_items(&parser, first && token.type == TOKEN_SIZE ? token.span.to : 0)) {
            return false;
        }
    }
    return true;
}
