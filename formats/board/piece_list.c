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

// What is wrong with a token that is an item by itself.
static const char *const FAULTS[] = {[TOKEN_PIECE] = "has no square",
                                     [TOKEN_SQUARE] = "has no piece",
                                     [TOKEN_NUMBER] = "follows no square",
                                     [TOKEN_SIZE] = "must come first",
                                     [TOKEN_STRAY] = "is not a piece or a square"};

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

// A piece or a target, and its square.
struct list_item {
    struct list_token what;
    struct list_token where;
    char colour;       // That of a word such as "black" beside it, or 0.
    const char *fault; // If it is not whole, what is wrong with `what`; else NULL.
};

struct list_parser {
    const struct plain *plain;
    struct piece_letters alphabet;
    struct list_token next; // The first that is not yet taken.
    int words;              // So far.
    char heading;           // As in struct list_reading.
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
    token->piece = piece_letters_piece(parser->alphabet, plain, span);
    token->applies_to_many =
        !token->piece && span_length(span) > 3 && char_lower(plain->text[span.to - 1]) == 's';
    if (token->applies_to_many) {
        span.to--;
        token->piece = piece_letters_piece(parser->alphabet, plain, span);
    }
    token->piece = (char)(plain_is(plain, span, "wall *") ? CELL_WALL : token->piece);
    token->coloured = span_length(span) == 2 || char_is_glyph(plain->text[span.from]);
    return token->piece != 0;
}

static enum list_token_type classify(const struct list_parser *parser, struct list_token *token) {
    const struct plain *plain = parser->plain;
    const struct span span = token->span;
    if (plain_number(plain, span, &token->number)) {
        return TOKEN_NUMBER;
    }
    if (read_square(plain, span, token)) {
        return TOKEN_SQUARE;
    }
    if (plain_is(plain, span, "white black")) {
        token->piece = char_lower(plain->text[span.from]);
        token->applies_to_many = *ascii_skip_space(plain->text + span.to) == ':';
        return TOKEN_COLOUR;
    }
    if (read_name(parser, span, token)) {
        return TOKEN_PIECE;
    }
    if (plain_is(plain, span, "on at and a the in target targets en auf et und")) {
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
        parser->words += parser->next.type != TOKEN_END;
    } while (parser->next.type == TOKEN_FILLER);
    return token;
}

static void read_colours(struct list_parser *parser, struct list_item *item) {
    while (parser->next.type == TOKEN_COLOUR) {
        const struct list_token colour = take_token(parser);
        // "White Kd2 Rb4" heads a list even with no colon.
        const bool heads = colour.applies_to_many || parser->next.type == TOKEN_PLACED;
        *(heads ? &parser->heading : &item->colour) = colour.piece;
    }
}

// Moves `item`, which starts zeroed, on to a piece and its square, in either order, or to a square
// and its target. False at the line's end.
static bool next_item(struct list_parser *parser, struct list_item *item) {
    // The likes of "rooks" have all the squares after them that have no target.
    if (item->what.type == TOKEN_PIECE && item->what.applies_to_many &&
        item->what.span.from < item->where.span.from && parser->next.type == TOKEN_SQUARE &&
        read_token(parser, parser->next.span.to).type != TOKEN_NUMBER) {
        item->where = take_token(parser);
        return true;
    }
    *item = (struct list_item){0};
    read_colours(parser, item);
    item->what = item->where = take_token(parser);
    const enum list_token_type first = item->what.type;
    if (first == TOKEN_SQUARE) {
        read_colours(parser, item);
    }
    if (first == TOKEN_PIECE && parser->next.type == TOKEN_SQUARE) {
        item->where = take_token(parser);
    } else if (first == TOKEN_SQUARE &&
               (parser->next.type == TOKEN_PIECE || parser->next.type == TOKEN_NUMBER)) {
        item->what = take_token(parser);
    } else {
        item->fault = FAULTS[first];
    }
    return first != TOKEN_END;
}

struct token_counts piece_list_count(const struct plain *plain, struct piece_letters alphabet) {
    struct list_parser parser = {.plain = plain, .alphabet = alphabet};
    struct token_counts counts = {0};
    // A caption is what comes before the first thing that a list can start with. It has to end
    // with a number or a colon, or it could be a misspelt piece.
    for (struct list_token token = read_token(&parser, 0);
         token.type == TOKEN_STRAY || token.type == TOKEN_NUMBER || token.type == TOKEN_FILLER;) {
        const char *word = plain->text + token.span.from;
        const char *end = plain->text + token.span.to;
        token = read_token(&parser, token.span.to);
        if (*ascii_skip_space(end) == ':' || (!char_is_letter(*word) && char_is_digit(end[-1]))) {
            counts.start = token.span.from;
        }
    }
    const struct list_token first = read_token(&parser, counts.start);
    counts.colour = (char)(first.type == TOKEN_COLOUR && first.applies_to_many ? first.piece : 0);
    // A spreadsheet pads its rows with commas too, but puts no space after them.
    counts.continues = strstr(plain->text, ", ") && plain->text[plain->content.to - 1] == ',';
    parser.next.span.to = counts.start;
    take_token(&parser);
    for (struct list_item item = {0}; next_item(&parser, &item);) {
        const enum list_token_type type = item.what.type;
        counts.items += !item.fault;
        counts.targets += !item.fault && type == TOKEN_NUMBER;
        counts.pieces += !item.fault && type != TOKEN_NUMBER && item.where.file < BOARD_MAX_FILES;
        counts.squares += type == TOKEN_SQUARE;
        counts.strays += item.fault && type != TOKEN_SQUARE && type != TOKEN_SIZE;
    }
    counts.words = parser.words;
    return counts;
}

static bool place_item(struct list_reading *list, const struct plain *plain,
                       const struct list_item *item) {
    const struct list_token *what = &item->what;
    const struct list_token *where = &item->where;
    const struct place place = plain_place(plain, where->span.from);
    struct board *board = &list->position->board;
    char typed[40];
    plain_quote(plain,
                item->fault ? what->span : (struct span){what->span.from, what->span.from + 1},
                typed, sizeof typed);
    if (item->fault) {
        return error_at(list->error, place,
                        "'%s' %s; write each piece with its square, as in 'Nb1' or 'knight on b1'",
                        typed, item->fault);
    }
    if (what->type != TOKEN_NUMBER && !what->piece) {
        return letters_unknown(list->alphabet.letters, list->alphabet.variant, typed, place,
                               list->error);
    }
    if (list->grows && where->file < BOARD_MAX_FILES && where->rank < BOARD_MAX_RANKS) {
        board->files = (uint8_t)(where->file < board->files ? board->files : where->file + 1);
        board->ranks = (uint8_t)(where->rank < board->ranks ? board->ranks : where->rank + 1);
    }
    if (!board_holds(board, where->file, where->rank)) {
        return error_at(list->error, place,
                        "%c%d is off the %dx%d board; correct it, or choose another --variant",
                        'a' + where->file, where->rank + 1, board->files, board->ranks);
    }
    const square_id square = square_at(where->file, where->rank);
    if (what->type == TOKEN_NUMBER ? squares_has(list->position->targets.squares, square)
                                   : board->cell[square] != CELL_EMPTY) {
        return error_at(list->error, place, "%s is named twice; correct one of the two",
                        square_name(square));
    }
    if (what->type == TOKEN_NUMBER) {
        square_numbers_set(&list->position->targets, square, what->number);
    } else {
        const char colour = (char)(item->colour || what->coloured ? item->colour : list->heading);
        const char piece = (char)(colour == 'w' ? char_upper(what->piece) : what->piece);
        board_put(board, square, (char)(colour == 'b' ? char_lower(piece) : piece));
    }
    return true;
}

// Gives the board its size: the list's first token, or else its own, the variant's or chess's.
static bool choose_size(struct list_reading *list, const struct list_token *first,
                        struct place place) {
    const struct variant *variant = list->alphabet.variant;
    struct board *board = &list->position->board;
    int files = first->type == TOKEN_SIZE ? first->file : board->files;
    int ranks = first->type == TOKEN_SIZE ? first->rank : board->ranks;
    if (first->type != TOKEN_SIZE && files == 0) {
        list->grows = variant && variant->files == 0;
        files = variant && variant->files ? variant->files : CHESS_SIDE;
        ranks = variant && variant->files ? variant->ranks : CHESS_SIDE;
    }
    if (list->grows && variant->kind->has_targets) {
        // Empty squares count towards such a goal, so the size is part of the puzzle.
        return error_at(list->error, place,
                        "a %s board may have any size; start the list with one, such as 6x6",
                        variant->name);
    }
    if (files < 1 || files > BOARD_MAX_FILES || ranks < 1 || ranks > BOARD_MAX_RANKS) {
        return error_at(list->error, place, "no board is %dx%d; the limit is %dx%d", files, ranks,
                        BOARD_MAX_FILES, BOARD_MAX_RANKS);
    }
    *board = (struct board){.files = (uint8_t)files, .ranks = (uint8_t)ranks};
    return true;
}

bool piece_list_read_line(struct list_reading *list, const struct plain *plain) {
    if (plain->cut) {
        return error_at(list->error, plain->place,
                        "the list is longer than %d characters; give each puzzle a line",
                        PLAIN_MAX);
    }
    struct list_parser parser = {
        .plain = plain, .alphabet = list->alphabet, .heading = list->heading};
    take_token(&parser);
    bool sound = list->begun || choose_size(list, &parser.next, plain->place);
    if (!list->begun && parser.next.type == TOKEN_SIZE) {
        take_token(&parser);
    }
    list->begun = true;
    for (struct list_item item = {0}; sound && next_item(&parser, &item);) {
        // If an item's other half is misspelt, that is the one to blame.
        const bool half =
            item.fault && (item.what.type == TOKEN_SQUARE || item.what.type == TOKEN_PIECE);
        list->heading = parser.heading;
        sound = (half && parser.next.type == TOKEN_STRAY) || place_item(list, plain, &item);
    }
    list->heading = parser.heading;
    return sound;
}
