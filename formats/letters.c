// Piece letters in other languages. R and B mean different pieces in different ones, so the
// language is always given and never guessed.
#include "formats/letters.h"

static const char ENGLISH[] = "KQRBNP";

static const struct letters LANGUAGES[] = {
    {"en", ENGLISH},  {"fr", "RDTFCP"}, {"de", "KDTLSB"}, {"es", "RDTACP"},
    {"it", "RDTACP"}, {"pt", "RDTBCP"}, {"nl", "KDTLPO"}, {"ca", "RDTACP"},
    {"cs", "KDVSJP"}, {"da", "KDTLSB"}, {"fi", "KDTLRS"}, {"hu", "KVBFHG"},
    {"no", "KDTLSB"}, {"pl", "KHWGSP"}, {"ro", "RDTNCP"}, {"sv", "KDTLSB"},
};

// How many of the languages, after English, a message offers.
enum { LANGUAGES_OFFERED = 3 };

const struct letters *letters_find(const char *language, struct error *error) {
    struct buffer known = {0};
    for (size_t i = 0; i < LENGTH(LANGUAGES); i++) {
        if (ascii_equal(language, LANGUAGES[i].language)) {
            buffer_free(&known);
            return &LANGUAGES[i];
        }
        buffer_format(&known, "%s%s", i > 0 ? ", " : "", LANGUAGES[i].language);
    }
    error_set(error, "no piece letters are known for '%.40s'; choose one of %s", language,
              buffer_string(&known));
    buffer_free(&known);
    return NULL;
}

char letters_piece(const struct letters *letters, const struct variant *variant, char typed) {
    if (!char_is_letter(typed)) {
        return 0;
    }
    const char *own = letters ? letters->pieces : ENGLISH;
    const char *found = strchr(own, char_upper(typed));
    if (!found) {
        // A variant's added pieces keep their letters in every language.
        const bool added = variant && !strchr(ENGLISH, char_upper(typed));
        return (char)(added && variant_piece(variant, typed) ? typed : 0);
    }
    const char english = ENGLISH[found - own];
    return (char)(char_is_lower(typed) ? char_lower(english) : english);
}

bool letters_unknown(const struct letters *letters, const struct variant *variant,
                     const char *typed, struct place place, struct error *error) {
    char known[PIECE_LETTERS + 1] = "";
    size_t count = 0;
    for (int i = 0; i < PIECE_LETTERS; i++) {
        if (letters_piece(letters, variant, (char)('A' + i))) {
            known[count++] = (char)('A' + i);
        }
    }
    struct buffer advice = {0};
    for (size_t i = 0; i <= LANGUAGES_OFFERED && strlen(typed) == 1; i++) {
        if (strchr(LANGUAGES[i].pieces, char_upper(typed[0]))) {
            buffer_format(&advice, "%s--letters %s", advice.length ? " or " : "",
                          LANGUAGES[i].language);
        }
    }
    error_at(error, place,
             "'%.40s' is not a piece; write one of %s, or '.' for an empty square%s%s", typed,
             known, advice.length ? ", or name the language with " : "", buffer_string(&advice));
    buffer_free(&advice);
    return false;
}

bool letters_translate(const struct letters *letters, struct position *position,
                       struct error *error) {
    if (!letters) {
        return true;
    }
    for (struct squares rest = position->board.pieces; squares_any(rest);) {
        const square_id square = squares_pop(&rest);
        const char typed[] = {position->board.cell[square], '\0'};
        const char english = letters_piece(letters, position->variant, typed[0]);
        if (!english) {
            return letters_unknown(letters, position->variant, typed, (struct place){0}, error);
        }
        board_put(&position->board, square, english);
    }
    return true;
}
