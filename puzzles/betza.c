// Compiles Betza notation into a piece's captures.
//
// A piece is a run of parts. A part is modifiers, then an atom, then perhaps a range: "fsW", "pR2".
#include "puzzles/betza.h"

#include "puzzles/base/ascii.h"

#include <stdlib.h>

struct betza_atom {
    char letter;
    int8_t longer;
    int8_t shorter;
    bool rides;
};

// K and Q have two rows each.
static const struct betza_atom ATOMS[] = {
    {'W', 1, 0, false}, {'F', 1, 1, false}, {'D', 2, 0, false}, {'N', 2, 1, false},
    {'A', 2, 2, false}, {'H', 3, 0, false}, {'C', 3, 1, false}, {'L', 3, 1, false},
    {'Z', 3, 2, false}, {'J', 3, 2, false}, {'G', 3, 3, false}, {'K', 1, 0, false},
    {'K', 1, 1, false}, {'R', 1, 0, true},  {'B', 1, 1, true},  {'Q', 1, 0, true},
    {'Q', 1, 1, true},
};

enum { MOST_DIRECTIONS = 16 };

// One letter, doubled, or a pair such as "fr".
struct betza_direction {
    char first;
    char second;
};

struct betza_part {
    bool moves;
    bool captures;
    bool hops;
    bool lands_behind;
    bool lame;
    struct betza_direction directions[MOST_DIRECTIONS];
    size_t direction_count;
    int range; // 0 for the atom's own.
};

struct betza_parser {
    const char *notation;
    const char *at;
    struct error *error;
};

static struct place here(const struct betza_parser *parser) {
    return (struct place){0, (uint32_t)(parser->at - parser->notation) + 1};
}

static bool is_one_of(char c, const char *letters) {
    return c != '\0' && strchr(letters, c);
}

static size_t atom_rows(char letter) {
    size_t rows = 0;
    for (size_t i = 0; i < LENGTH(ATOMS); i++) {
        rows += ATOMS[i].letter == letter;
    }
    return rows;
}

// Whether a leap goes at all to the side that a letter names.
static bool goes_towards(char side, int files, int ranks) {
    switch (side) {
    case 'f':
        return ranks > 0;
    case 'b':
        return ranks < 0;
    case 'v':
        return ranks != 0;
    case 'r':
        return files > 0;
    case 'l':
        return files < 0;
    default:
        return side == 's' && files != 0;
    }
}

// Whether it goes at least as far to that side as across it.
static bool goes_mainly_towards(char side, int files, int ranks) {
    const bool upright = is_one_of(side, "fbv");
    return goes_towards(side, files, ranks) &&
           (upright ? abs(ranks) >= abs(files) : abs(files) >= abs(ranks));
}

static bool selects(struct betza_direction direction, bool one_atom, int files, int ranks) {
    const char first = direction.first;
    const char second = direction.second;
    if (first == second) {
        return goes_mainly_towards(first, files, ranks);
    }
    const bool straight = files == 0 || ranks == 0;
    if (straight && one_atom) { // A pair on a straight atom means both: fsW is fW and sW.
        return goes_mainly_towards(first, files, ranks) ||
               goes_mainly_towards(second, files, ranks);
    }
    if (first == 'h') { // The four leaps that veer the same way, like the arms of a windmill.
        const int veer = files * ranks * (abs(ranks) - abs(files));
        return is_one_of(second, "rl") && (second == 'r' ? veer >= 0 : veer <= 0);
    }
    if (second == 'h') { // A half of the board, with its edge.
        return is_one_of(first, "fbrl") && !goes_towards(first, -files, -ranks);
    }
    // The second letter is the main direction: frN is the sideways leap to the right and forward.
    return goes_mainly_towards(second, files, ranks) &&
           (straight || goes_towards(first, files, ranks));
}

static void add_ray(struct movement *movement, struct ray ray) {
    for (size_t i = 0; i < movement->count; i++) {
        struct ray *old = &movement->rays[i];
        if (old->files == ray.files && old->ranks == ray.ranks && old->passage == ray.passage) {
            old->range = old->range > ray.range ? old->range : ray.range;
            return;
        }
    }
    movement->rays[movement->count++] = ray;
}

// Adds the atom's leaps that the part's directions select, and returns how many those are.
static size_t add_atom(struct movement *movement, const struct betza_part *part,
                       const struct betza_atom *atom) {
    struct ray ray = {.range = atom->rides ? RANGE_UNLIMITED : 1, .passage = PASSAGE_PLAIN};
    if (part->hops) {
        // One leap cannot hop, so a range of 1 is taken to mean just behind.
        ray.passage = part->lands_behind || part->range == 1 ? PASSAGE_BEHIND : PASSAGE_HOP;
        ray.range = RANGE_UNLIMITED;
    } else if (part->lame && atom->longer > 1) {
        ray.passage = PASSAGE_LAME;
    }
    if (part->range > (part->hops ? 1 : 0)) {
        ray.range = (uint8_t)part->range;
    }
    size_t selected = 0;
    for (int image = 0; image < 8; image++) {
        ray.files = (int8_t)((image & 4 ? atom->longer : atom->shorter) * (image & 1 ? -1 : 1));
        ray.ranks = (int8_t)((image & 4 ? atom->shorter : atom->longer) * (image & 2 ? -1 : 1));
        bool wanted = part->direction_count == 0;
        for (size_t i = 0; i < part->direction_count; i++) {
            wanted |=
                selects(part->directions[i], atom_rows(atom->letter) == 1, ray.files, ray.ranks);
        }
        selected += wanted;
        if (wanted && (part->captures || !part->moves)) {
            add_ray(movement, ray);
        }
    }
    return selected;
}

static bool read_direction(struct betza_parser *parser, struct betza_part *part) {
    const char first = parser->at[0];
    const char second = parser->at[1];
    const bool pair = first == second || (is_one_of(first, "fbvh") && is_one_of(second, "rlsh")) ||
                      (is_one_of(first, "rlsh") && is_one_of(second, "fbvh"));
    if (part->direction_count == MOST_DIRECTIONS) {
        return error_at(parser->error, here(parser),
                        "too many directions in a row; name each one once");
    }
    part->directions[part->direction_count++] = (struct betza_direction){first, parser->at[pair]};
    parser->at += pair;
    return true;
}

static bool refuse_letter(const struct betza_parser *parser) {
    const char letter = *parser->at;
    if (letter == '\0') {
        return error_at(parser->error, here(parser),
                        "the moves end without an atom; end with one of W F D N A H C L Z J G K "
                        "R B Q");
    }
    if (letter == ' ' || letter == '+' || letter == ',') {
        return error_at(parser->error, here(parser),
                        "'%c' is not Betza notation; write the parts together, as in NR", letter);
    }
    if (char_is_digit(letter)) {
        return error_at(parser->error, here(parser),
                        "'%c' is not Betza notation here; a range is one digit after a single "
                        "atom, as in R2 or N3",
                        letter);
    }
    size_t word = 0;
    while (char_is_lower(parser->notation[1 + word])) {
        word++;
    }
    if (word >= 3 && parser->notation[1 + word] == '\0') {
        return error_at(parser->error, here(parser),
                        "'%s' is a name and not Betza notation; write moves as letters, such as "
                        "C for a camel (see man rexsolus-rules)",
                        parser->notation);
    }
    if (atom_rows(char_upper(letter)) > 0) {
        return error_at(parser->error, here(parser),
                        "'%c' is not Betza notation; did you mean '%c'?", letter,
                        char_upper(letter));
    }
    return error_at(parser->error, here(parser),
                    "'%c' is not Betza notation here; use the atoms W F D N A H C L Z J G K R B "
                    "Q, each with any of m c p g n f b l r v s h before it and a range after it",
                    letter >= ' ' && letter <= '~' ? letter : '?');
}

static bool read_modifiers(struct betza_parser *parser, struct betza_part *part) {
    const char *first_move_only = NULL;
    for (; atom_rows(*parser->at) == 0; parser->at++) {
        const char letter = *parser->at;
        part->moves |= letter == 'm';
        part->captures |= letter == 'c';
        part->hops |= letter == 'p' || letter == 'g';
        part->lands_behind |= letter == 'g';
        part->lame |= letter == 'n';
        first_move_only = letter == 'i' ? parser->at : first_move_only;
        if (!is_one_of(letter, "mcepgnifblrvsh")) { // No puzzle has en passant, which is 'e'.
            return refuse_letter(parser);
        }
        if (is_one_of(letter, "fblrvsh") && !read_direction(parser, part)) {
            return false;
        }
    }
    // A pawn's double step is no capture, so the usual pawn can be pasted in whole.
    if (first_move_only && (part->captures || !part->moves)) {
        parser->at = first_move_only;
        return error_at(parser->error, here(parser),
                        "a puzzle has no first move, so 'i' cannot mark a capture; leave it out");
    }
    if (part->hops && part->lame) {
        return error_at(parser->error, here(parser),
                        "a piece that cannot jump ('n') cannot hop ('p' or 'g'); keep one");
    }
    return true;
}

static bool read_part(struct betza_parser *parser, struct movement *movement) {
    const struct place start = here(parser);
    struct betza_part part = {0};
    if (!read_modifiers(parser, &part)) {
        return false;
    }
    const char letter = *parser->at++;
    if (*parser->at == letter || *parser->at == '0') {
        part.range = RANGE_UNLIMITED;
        parser->at++;
    } else if (char_is_digit(*parser->at)) {
        part.range = *parser->at++ - '0';
    }
    size_t selected = 0;
    for (size_t i = 0; i < LENGTH(ATOMS); i++) {
        selected += ATOMS[i].letter == letter ? add_atom(movement, &part, &ATOMS[i]) : 0;
    }
    return selected > 0 ||
           error_at(parser->error, start,
                    "these directions leave '%c' no move; 'h' needs a partner, as in fhN", letter);
}

bool betza_compile(const char *notation, struct movement *movement, struct error *error) {
    struct betza_parser parser = {notation, notation, error};
    movement->count = 0;
    do {
        if (!read_part(&parser, movement)) {
            return false;
        }
    } while (*parser.at);
    movement_summarise(movement);
    return true;
}
