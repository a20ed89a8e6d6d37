// Maps Unicode lookalikes to ASCII while keeping each character's place, and looks up pieces.
#include "formats/board/normalize.h"

#include "puzzles/base/spelling.h"
#include "puzzles/base/utf8.h"

static const char GLYPH_LETTERS[] = "KQRBNPkqrbnp";
static const char *const NAMES[] = {"king", "queen", "rook", "bishop", "knight", "pawn"};

enum {
    FIRST_GLYPH = 0x2654,
    SYMBOL_FONT = 0xF000,
    FULL_WIDTH = 0xFF00 - ' ',
};

// The first range that holds a character says what it becomes. The last two are a page break and
// the mark that ends a DOS file.
static const struct lookalike {
    uint32_t first;
    uint32_t last;
    const char *plain;
} LOOKALIKES[] = {
    {0x00A0, 0x00A0, " "},   {0x2000, 0x200A, " "},   {0x202F, 0x202F, " "},
    {0x3000, 0x3000, " "},   {0x00AD, 0x00AD, ""},    {0x200B, 0x200F, ""},
    {0x202A, 0x202E, ""},    {0x2060, 0x2060, ""},    {0xFE0E, 0xFE0F, ""},
    {0xFEFF, 0xFEFF, ""},    {0x00B7, 0x00B7, "."},   {0x2022, 0x2022, "."},
    {0x2024, 0x2024, "."},   {0x2219, 0x2219, "."},   {0x22C5, 0x22C5, "."},
    {0x30FB, 0x30FB, "."},   {0x25A0, 0x25A2, "."},   {0x25AA, 0x25AB, "."},
    {0x25FB, 0x25FE, "."},   {0x2B1B, 0x2B1C, "."},   {0x2026, 0x2026, "..."},
    {0x2010, 0x2015, "-"},   {0x2212, 0x2212, "\35"}, {0x00D7, 0x00D7, "x"},
    {0x2018, 0x2019, "'"},   {0x201C, 0x201E, "\""},  {0x00A6, 0x00A6, "|"},
    {0x2502, 0x2503, "|"},   {0x2506, 0x2507, "|"},   {0x250A, 0x250B, "|"},
    {0x2551, 0x2551, "|"},   {0x2500, 0x257F, "\34"}, {0x203E, 0x203E, "\34"},
    {0x00AF, 0x00AF, "\34"}, {'\f', '\r', ""},        {0x001A, 0x001A, ""},
};

// What a character becomes. `room` is for one that stays much as it is.
static const char *simplify(uint32_t character, char room[2]) {
    if (character > SYMBOL_FONT && character < SYMBOL_FONT + 0x7F) {
        character -= SYMBOL_FONT;
    } else if (character > FULL_WIDTH + ' ' && character < FULL_WIDTH + 0x7F) {
        character -= FULL_WIDTH;
    }
    const bool is_ascii = character == '\t' || (character >= ' ' && character < 0x7F);
    for (size_t i = 0; !is_ascii && i < LENGTH(LOOKALIKES); i++) {
        if (character >= LOOKALIKES[i].first && character <= LOOKALIKES[i].last) {
            return LOOKALIKES[i].plain;
        }
    }
    const bool is_glyph =
        character >= FIRST_GLYPH && character < FIRST_GLYPH + strlen(GLYPH_LETTERS);
    room[0] = (char)(is_ascii   ? character
                     : is_glyph ? PLAIN_GLYPH + character - FIRST_GLYPH
                                : PLAIN_OTHER);
    return room;
}

void plain_read_bytes(struct plain *plain, const char *source, size_t size, struct place place) {
    const char *at = source;
    size_t length = 0;
    plain->shifted = false;
    while (at < source + size && length < PLAIN_MAX - 1) {
        const uint32_t offset = (uint32_t)(at - source);
        const uint32_t character = utf8_next(&at);
        plain->shifted |= character > SYMBOL_FONT && character <= SYMBOL_FONT + 0xFF;
        char room[2] = "";
        for (const char *c = simplify(character, room); *c && length < PLAIN_MAX - 1; c++) {
            plain->offset[length] = offset;
            plain->text[length++] = *c;
        }
    }
    plain->offset[length] = plain->offset[length + 1] = (uint32_t)(at - source);
    plain->cut = at < source + size && at + strspn(at, " \t,;") < source + size;
    plain->text[length] = '.';
    plain->length = length + plain->cut;
    plain->text[plain->length] = '\0';
    plain->source = source;
    plain->size = size;
    plain->place = place;
    plain->whole = (struct span){0, plain->length};
    plain->content = plain_trim(plain, plain->whole, " \t");
}

const char *plain_read(struct plain *plain, const char *source, struct place place) {
    plain_read_bytes(plain, source, strcspn(source, "\n"), place);
    return source[plain->size] ? source + plain->size + 1 : NULL;
}

void plain_read_part(struct plain *part, const struct plain *plain, struct span span) {
    plain_read_bytes(part, plain_source(plain, span.from), plain_size(plain, span),
                     plain_place(plain, span.from));
}

size_t plain_size(const struct plain *plain, struct span span) {
    const size_t end = span.to == plain->length ? plain->size : plain->offset[span.to];
    return end - plain->offset[span.from];
}

struct place plain_place(const struct plain *plain, size_t at) {
    struct place place = plain->place;
    if (place.column > 0) {
        place.column += utf8_column(plain->source, plain_source(plain, at)) - 1;
    }
    return place;
}

void plain_quote(const struct plain *plain, struct span span, char *out, size_t size) {
    while (plain->offset[span.to] - plain->offset[span.from] >= size) {
        span.to--;
    }
    const size_t length = plain->offset[span.to] - plain->offset[span.from];
    memcpy(out, plain_source(plain, span.from), length);
    out[length] = '\0';
}

struct span plain_trim(const struct plain *plain, struct span span, const char *set) {
    while (span.from < span.to && char_in(plain->text[span.from], set)) {
        span.from++;
    }
    while (span.from < span.to && char_in(plain->text[span.to - 1], set)) {
        span.to--;
    }
    return span;
}

bool plain_next_run(const struct plain *plain, struct span *run, const char *gaps) {
    run->from = run->to + strspn(plain->text + run->to, gaps);
    run->to = run->from + strcspn(plain->text + run->from, gaps);
    return run->to > run->from;
}

struct span plain_until(const struct plain *plain, struct span span, const char *set) {
    const size_t end = span.from + strcspn(plain->text + span.from, set);
    return (struct span){span.from, end < span.to ? end : span.to};
}

size_t plain_count(const struct plain *plain, struct span span, const char *set) {
    size_t count = 0;
    for (size_t i = span.from; i < span.to; i++) {
        count += char_in(plain->text[i], set);
    }
    return count;
}

bool plain_has_only(const struct plain *plain, struct span span, const char *set) {
    return strspn(plain->text + span.from, set) >= span_length(span);
}

bool plain_is(const struct plain *plain, struct span span, const char *words) {
    return ascii_is_among(plain->text + span.from, span_length(span), words);
}

bool plain_number(const struct plain *plain, struct span span, int *number) {
    const char *text = plain->text;
    const int sign = text[span.from] == '-' || text[span.from] == PLAIN_MINUS ? -1 : 1;
    const size_t first = span.from + (sign < 0 || text[span.from] == '+');
    if (first >= span.to || first + 2 < span.to || !char_is_digit(text[first]) ||
        !char_is_digit(text[span.to - 1])) {
        return false;
    }
    *number =
        sign * ((first + 1 < span.to ? 10 * (text[first] - '0') : 0) + text[span.to - 1] - '0');
    return true;
}

const char *plain_glyph_name(char glyph) {
    return NAMES[(size_t)(glyph - PLAIN_GLYPH) % LENGTH(NAMES)];
}

char piece_letters_symbol(struct piece_letters alphabet, char symbol) {
    if (char_is_glyph(symbol)) {
        return GLYPH_LETTERS[symbol - PLAIN_GLYPH];
    }
    return letters_piece(alphabet.letters, alphabet.variant, symbol);
}

// The upper-case letter of the piece with this name, or 0.
static char piece_named(const struct variant *variant, const char *name, size_t length) {
    for (size_t i = 0; variant && i < PIECE_LETTERS; i++) {
        const struct piece_type *piece = variant->pieces[i];
        if (piece && ascii_after(name, piece->name) == name + length) {
            return piece->letter;
        }
    }
    for (size_t i = 0; i < LENGTH(NAMES); i++) {
        if (ascii_after(name, NAMES[i]) == name + length) {
            return GLYPH_LETTERS[i];
        }
    }
    return 0;
}

bool piece_letters_misspelt(const struct plain *plain, struct span span) {
    char word[16];
    plain_quote(plain, span, word, sizeof word);
    struct spelling spelling = {.wrong = word};
    for (size_t i = 0; i < LENGTH(NAMES) && span_length(span) > 2; i++) {
        spelling_offer(&spelling, NAMES[i]);
    }
    return spelling.best != NULL;
}

char piece_letters_piece(struct piece_letters alphabet, const struct plain *plain,
                         struct span span) {
    const char *text = plain->text + span.from;
    const size_t length = span_length(span);
    const size_t colour = strlen("white ");
    char piece = 0;
    if (length == 2 && char_in(text[0], "wb") && char_is_upper(text[1])) {
        piece = piece_letters_symbol(alphabet, text[1]);
    } else if (length > colour + 1 &&
               (ascii_after(text, "white ") || ascii_after(text, "black "))) {
        piece = piece_named(alphabet.variant, text + colour, length - colour);
    } else {
        return (char)(length == 1 ? piece_letters_symbol(alphabet, *text)
                                  : piece_named(alphabet.variant, text, length));
    }
    return (char)(char_lower(text[0]) == 'b' ? char_lower(piece) : piece);
}
