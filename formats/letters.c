// Piece letters in other languages. R and B mean different pieces in different ones, so the
// language is always given and never guessed.
#include "formats/letters.h"

#include "puzzles/kind.h"

static const char ENGLISH[] = "KQRBNP";

static const struct {
    const char *name;
    struct letters letters;
} LANGUAGES[] = {
    {"en", {"KQRBNP"}}, {"fr", {"RDTFCP"}}, {"de", {"KDTLSB"}}, {"es", {"RDTACP"}},
    {"it", {"RDTACP"}}, {"pt", {"RDTBCP"}}, {"nl", {"KDTLPO"}}, {"ca", {"RDTACP"}},
    {"cs", {"KDVSJP"}}, {"da", {"KDTLSB"}}, {"fi", {"KDTLRS"}}, {"hu", {"KVBFHG"}},
    {"no", {"KDTLSB"}}, {"pl", {"KHWGSP"}}, {"ro", {"RDTNCP"}}, {"sv", {"KDTLSB"}},
};

// How many of the languages, after English, a message offers.
enum { LANGUAGES_OFFERED = 3 };

static char other_case(char letter) {
    return (char)(char_is_lower(letter) ? char_upper(letter) : char_lower(letter));
}

// Reads six different letters, which spaces or commas may part.
static bool read_own(const char *text, struct letters *letters) {
    size_t count = 0;
    bool case_counts = false;
    for (const char *at = text; *(at += strspn(at, " ,")); at++) {
        if (!char_is_letter(*at) || count == strlen(ENGLISH) || strchr(letters->pieces, *at)) {
            return false;
        }
        case_counts |= strchr(letters->pieces, other_case(*at)) != NULL;
        letters->pieces[count++] = *at;
    }
    for (size_t i = 0; i < count && !case_counts; i++) {
        letters->pieces[i] = char_upper(letters->pieces[i]);
    }
    return count == strlen(ENGLISH);
}

const struct letters *letters_find(const char *name, struct arena *arena, struct error *error) {
    for (size_t i = 0; i < LENGTH(LANGUAGES); i++) {
        if (ascii_equal(name, LANGUAGES[i].name)) {
            return &LANGUAGES[i].letters;
        }
    }
    struct letters own = {""};
    if (read_own(name, &own)) {
        struct letters *kept = arena_alloc(arena, sizeof own);
        if (!kept) {
            error_no_memory(error);
            return NULL;
        }
        *kept = own;
        return kept;
    }
    struct buffer known = {0};
    for (size_t i = 0; i < LENGTH(LANGUAGES); i++) {
        buffer_format(&known, "%s, ", LANGUAGES[i].name);
    }
    error_set(error,
              "no piece letters are known for '%.40s'; choose one of %sor give six different "
              "letters from A to Z for K Q R B N P, such as KQTFCP",
              name, buffer_string(&known));
    buffer_free(&known);
    return NULL;
}

char letters_piece(const struct letters *letters, const struct variant *variant, char typed) {
    if (!char_is_letter(typed)) {
        return 0;
    }
    const char *own = letters ? letters->pieces : ENGLISH;
    const char *white = strchr(own, typed);
    const char *black = white ? NULL : strchr(own, other_case(typed));
    if (white || black) {
        return (char)(white ? ENGLISH[white - own] : char_lower(ENGLISH[black - own]));
    }
    // A variant's added pieces keep their letters in every language.
    const bool added =
        variant && variant_piece(variant, typed) && !strchr(ENGLISH, char_upper(typed));
    return (char)(added ? typed : 0);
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
        if (strchr(LANGUAGES[i].letters.pieces, char_upper(typed[0]))) {
            buffer_format(&advice, "--letters %s or ", LANGUAGES[i].name);
        }
    }
    error_at(error, place,
             "'%.40s' is not a piece; write one of %s, or '.' for an empty square%s%s%s", typed,
             known, char_is_letter(typed[0]) ? ", or name other letters with " : "",
             buffer_string(&advice),
             char_is_letter(typed[0]) ? "--letters followed by your own six for K Q R B N P" : "");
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

static bool limits_captures(const struct variant *variant) {
    for (size_t i = 0; i < variant->kind->setting_count; i++) {
        if (strcmp(variant->kind->settings[i].key, "capture-limit") == 0) {
            return variant->settings[i] > 0;
        }
    }
    return false;
}

// Without a branch, so that the compiler does many cells at once.
static bool has_black(const struct board *board) {
    uint8_t any = 0;
    for (size_t square = 0; square < SQUARE_COUNT; square++) {
        any |= board->cell[square] >= 'a';
    }
    return any;
}

bool letters_lose_colours(const struct letters *letters, const struct position *position,
                          struct error *warning) {
    const struct variant *variant = position->variant;
    if (variant->two_colours || !has_black(&position->board)) {
        return false;
    }
    uint32_t types[2] = {0}; // White's and Black's, a bit for each letter.
    for (struct squares rest = position->board.pieces; squares_any(rest);) {
        const char letter = position->board.cell[squares_pop(&rest)];
        types[char_is_lower(letter)] |= 1U << (char_upper(letter) - 'A');
    }
    if (!types[0]) {
        return false;
    }
    // One letter may stand for two pieces, as r and R do for roi and reine.
    const bool own_letters = letters || bits_count(types[0]) == 1 || bits_count(types[1]) == 1;
    error_set(warning,
              "the board has white and black pieces, but %.40s has one colour, so all are read as "
              "white; if the colours take turns, use the variant melee%s%s; else write them all "
              "in one colour",
              variant->name,
              limits_captures(variant)
                  ? "; if the black ones have no captures left, say so with captures-left"
                  : "",
              own_letters ? "; if case tells two pieces apart, give --letters the six for "
                            "K Q R B N P, as in rRTFCP"
                          : "");
    return true;
}
