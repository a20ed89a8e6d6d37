// Tells pictures, archives and other programs' settings from puzzles.
#include "formats/foreign.h"

#include "puzzles/base/ascii.h"

static const char *remedy_by_magic(struct line_reader *reader) {
    static const char PICTURE[] = "this is a picture; read it with 'rexsolus scan'";
    static const char SHEET[] =
        "this is an archive or an office file; unpack it, or save it as CSV or as text";
    static const char PACKED[] =
        "this is compressed; unpack it, or pipe it in and name the input -";
    static const struct {
        const char *magic;
        const char *message;
    } KNOWN[] = {
        {"\x89PNG", PICTURE},
        {"\xFF\xD8\xFF", PICTURE},
        {"%PDF", "this is a PDF; read it with 'rexsolus scan'"},
        {"PK\x03\x04", SHEET},
        {"\xD0\xCF\x11\xE0", SHEET},
        {"\x1F\x8B", PACKED},
        {"\xFD"
         "7zXZ",
         PACKED},
        {"\x28\xB5\x2F\xFD", PACKED},
    };
    char start[8] = {0};
    line_reader_read_at(reader, 0, start, sizeof start);
    for (size_t i = 0; i < LENGTH(KNOWN); i++) {
        if (memcmp(start, KNOWN[i].magic, strlen(KNOWN[i].magic)) == 0) {
            return KNOWN[i].message;
        }
    }
    return NULL;
}

// Whether the file starts as INI, with a variant's parent or a key that is Fairy-Stockfish's own.
static bool is_variants_ini(struct line_reader *reader) {
    static const char KEY_WORDS[] = "maxRank maxFile startFen pieceToCharTable variantTemplate "
                                    "mustCapture pieceDrops extinctionValue promotionPieceTypes "
                                    "castling doubleStep stalemateValue checkmateValue";
    bool in_section = false;
    struct line line;
    while (line_reader_next(reader, &line) && line.flaw == LINE_SOUND) {
        const char *at = ascii_skip_space(line.text);
        const bool opens = *at == '[';
        const size_t length = strspn(at + opens, ASCII_LETTERS_AND_DIGITS "-_");
        const char *after = ascii_skip_space(at + opens + length);
        if (strchr("#;", *at)) {
            continue;
        }
        if (length == 0 ||
            !(opens ? *after == ':' || *after == ']' : in_section && *after == '=')) {
            return false;
        }
        if (opens ? *after == ':' &&
                        after[1 + strspn(after + 1, ASCII_LETTERS_AND_DIGITS "-_")] == ']'
                  : ascii_after(at, "customPiece") || ascii_is_among(at, length, KEY_WORDS)) {
            return true;
        }
        in_section = true;
    }
    return false;
}

const char *foreign_remedy(struct line_reader *reader) {
    const char *remedy = remedy_by_magic(reader);
    line_reader_rewind(reader);
    if (!remedy && is_variants_ini(reader)) {
        remedy = "this is a variants.ini for Fairy-Stockfish, which is not read; define the pieces "
                 "in YAML with the same Betza notation, as rexsolus-rules(7) shows";
    }
    line_reader_rewind(reader);
    return remedy;
}

static bool is_fen_board(const char *word, size_t length) {
    size_t slashes = 0;
    bool has_piece = false;
    for (size_t i = 0; i < length && word[i] != ' '; i++) {
        if (!strchr("KQRBNPkqrbnp0123456789*/", word[i])) {
            return false;
        }
        slashes += word[i] == '/';
        has_piece |= char_is_letter(word[i]);
    }
    return slashes >= 2 && has_piece;
}

static bool line_has_puzzle_trace(const struct line *line) {
    static const char KEY_WORDS[] = "board fen algebraic puzzleNumbers puzzlePieces puzzleSolution";
    size_t cells = 0;
    bool has_piece = false;
    bool all_squares = true;
    const char *end = line->text + line->length;
    for (const char *at = line->text; at <= end; at++, cells++) {
        while (at < end && *at == ' ') {
            at++;
        }
        const char *cell = at;
        while (at < end && !strchr("\",;|\t", *at)) {
            at++;
        }
        const size_t length = (size_t)(at - cell);
        if (length > 2 && (ascii_is_among(cell, length, KEY_WORDS) || is_fen_board(cell, length))) {
            return true;
        }
        has_piece |= length == 1 && strchr("KQRBNP", *cell);
        all_squares &= length == 0 || (length == 1 && strchr("KQRBNP.-_x", *cell));
    }
    return cells > 2 && all_squares && has_piece;
}

bool foreign_has_puzzle_trace(struct line_reader *reader) {
    bool found = false;
    line_reader_rewind(reader);
    for (struct line line; !found && line_reader_next_part(reader, &line);) {
        found = line_has_puzzle_trace(&line);
    }
    line_reader_rewind(reader);
    return found;
}
