// Reads one line of extended FEN, in place.
#include "formats/fen/read_line.h"

#include "formats/keys.h"
#include "formats/yaml/scalars.h"

struct scan {
    char *line;
    char *at;
    size_t wide; // Bytes before `at` that continue a character, and so take no column.
    bool stop_at_moves;
    unsigned seen;     // A bit for each key that is no field.
    const char *loose; // The operand of Pieces. They keep off targets, so they are placed last.
    struct place loose_place;
    struct arena *arena;
    struct puzzle *puzzle;
    struct fen_extras *extras;
    struct error *error;
};

static struct place here(const struct scan *scan) {
    const size_t column = (size_t)(scan->at - scan->line) - scan->wide + 1;
    return (struct place){scan->puzzle->place.line, (uint32_t)column};
}

static char step(struct scan *scan) {
    scan->wide += (*scan->at & 0xC0) == 0x80;
    return *scan->at++;
}

static void step_over(struct scan *scan, size_t length) {
    while (length-- > 0) {
        step(scan);
    }
}

// The bytes of the space at `at`, which may be a no-break space, or 0.
static size_t space_at(const char *at) {
    return char_is_space(*at) ? 1 : at[0] == '\xC2' && at[1] == '\xA0' ? 2 : 0;
}

static void skip_space(struct scan *scan) {
    for (size_t length; (length = space_at(scan->at)) > 0;) {
        scan->at += length;
        scan->wide += length - 1;
    }
}

static bool ends_word(const char *at) {
    return *at == '\0' || *at == ';' || space_at(at);
}

static bool at_moves(const struct scan *scan) {
    return scan->stop_at_moves && strncmp(scan->at, "moves", 5) == 0 && ends_word(scan->at + 5) &&
           !strpbrk(scan->at, ";\"");
}

// Steps past a word that is made of these characters.
static bool take_word(struct scan *scan, const char *characters, size_t longest) {
    const size_t length = strspn(scan->at, characters);
    if (length == 0 || length > longest || !ends_word(scan->at + length)) {
        return false;
    }
    scan->at += length;
    skip_space(scan);
    return true;
}

// The side to move, castling, en passant and the counters mean nothing to a puzzle.
static void skip_chess_fields(struct scan *scan) {
    if (strncmp(scan->at, "w - -", 5) == 0 && ends_word(scan->at + 5)) {
        scan->at += 5;
        skip_space(scan);
    } else if (take_word(scan, "wbWB", 1) && take_word(scan, "-KQkqABCDEFGHabcdefgh", 4)) {
        square_id square;
        const char *end = square_read(scan->at, &square);
        if (end && ends_word(end) && !strchr(end, '"')) {
            scan->at += end - scan->at;
            skip_space(scan);
        }
    }
    for (int i = 0; i < 4 && *scan->at && !char_is_letter(*scan->at); i++) {
        take_word(scan, "0123456789+-", 9);
    }
}

static bool read_board(struct scan *scan) {
    const struct place place = here(scan);
    struct board *board = &scan->puzzle->position.board;
    scan->puzzle->board_place = place;
    const char *end = fen_read_usual_board(scan->at, board);
    if (!end) {
        // The board may end at something that only we take for its end.
        char *stop = scan->at;
        while (!ends_word(stop)) {
            stop++;
        }
        const char kept = *stop;
        *stop = '\0';
        end = board_read_fen(scan->at, board, scan->error);
        *stop = kept;
    }
    if (!end) {
        const uint32_t column = scan->error->place.column;
        scan->error->place = (struct place){place.line, place.column + column - (column > 0)};
        return false;
    }
    scan->at += end - scan->at;
    if (*scan->at == '[') {
        const size_t length = scan->at[1] == '-' ? 3 : 2;
        if (scan->at[length - 1] != ']') {
            return error_at(scan->error, here(scan),
                            "a puzzle has no pieces in hand; put them on the board, or write "
                            "the likes of Pieces \"K N\";");
        }
        scan->at += length;
    }
    return true;
}

static bool read_hex(const char *at, uint32_t *character) {
    *character = 0;
    for (int i = 0; i < 4; i++) {
        const char digit = char_lower(at[i]);
        if (!char_is_digit(digit) && (digit < 'a' || digit > 'f')) {
            return false;
        }
        *character = *character * 16 + (uint32_t)(digit <= '9' ? digit - '0' : digit - 'a' + 10);
    }
    return *character != 0 && (*character & 0xF800) != 0xD800;
}

// Reads what follows a backslash. One that starts no escape stands for itself, as in a path.
static char *read_escape(struct scan *scan, char *out) {
    static const char WRITTEN[] = "\"\\nrt";
    static const char MEANT[] = "\"\\\n\r\t";
    const char *known = *scan->at ? strchr(WRITTEN, *scan->at) : NULL;
    uint32_t c;
    if (known) {
        scan->at++;
        *out++ = MEANT[known - WRITTEN];
    } else if (*scan->at == 'u' && read_hex(scan->at + 1, &c)) {
        scan->at += 5;
        if (c >= 0x800) {
            *out++ = (char)(0xE0 | c >> 12);
        }
        if (c >= 0x80) {
            *out++ = (char)(c >= 0x800 ? 0x80 | (c >> 6 & 0x3F) : 0xC0 | c >> 6);
        }
        *out++ = (char)(c >= 0x80 ? 0x80 | (c & 0x3F) : c);
    } else {
        *out++ = '\\';
    }
    return out;
}

// The bytes of the quote at `at`, or 0. Word processors curl quotes.
static size_t quote_at(const char *at, bool curled) {
    if (!curled) {
        return *at == '"';
    }
    return strncmp(at, "\u201C", 3) == 0 || strncmp(at, "\u201D", 3) == 0 ? 3 : 0;
}

static bool read_quoted(struct scan *scan, struct field *field) {
    const bool curled = *scan->at != '"';
    step_over(scan, quote_at(scan->at, curled));
    field->value = scan->at;
    char *out = scan->at;
    while (*out >= ' ' && *out <= '~' && *out != '"' && *out != '\\') {
        out++;
    }
    scan->at = out;
    while (!quote_at(scan->at, curled)) {
        if (*scan->at == '\0') {
            return error_at(scan->error, field->place,
                            "this quote is never closed; add the closing quote");
        }
        const char c = step(scan);
        if (c == '\\') {
            out = read_escape(scan, out);
        } else {
            *out++ = c;
        }
    }
    step_over(scan, quote_at(scan->at, curled));
    *out = '\0';
    skip_space(scan);
    return *scan->at == ';' || *scan->at == '\0' || at_moves(scan) ||
           error_at(scan->error, here(scan),
                    "a ';' is missing after the operand of %s; add it, or write \\\" for a "
                    "quote within the text",
                    field->key);
}

// Whether the next word is a board of three or more ranks, or a smaller one with its side to move.
// A date has no pieces.
static bool at_board(const struct scan *scan) {
    const char *end = scan->at + strspn(scan->at, "/*0123456789");
    size_t slashes = 0;
    if (!char_is_letter(*end)) {
        return false;
    }
    for (end = scan->at; !ends_word(end) && *end != '['; end++) {
        slashes += *end == '/';
    }
    char word[2 * SQUARE_COUNT];
    const size_t length = (size_t)(end - scan->at);
    if (length >= sizeof word || (slashes < 2 && strncmp(end, " w -", 4) != 0)) {
        return false;
    }
    memcpy(word, scan->at, length);
    word[length] = '\0';
    struct board board;
    struct error error;
    return board_read_fen(word, &board, &error) == word + length;
}

static bool refuse_second_board(struct scan *scan) {
    return error_at(scan->error, here(scan),
                    "a second board starts here; give each its own line, or quote it if it is "
                    "text");
}

static bool read_unquoted(struct scan *scan, struct field *field) {
    const char *start = scan->at;
    const char *end = start;
    while (*scan->at && *scan->at != ';' && !at_moves(scan)) {
        if (scan->at > start && at_board(scan)) {
            return refuse_second_board(scan);
        }
        for (; !ends_word(scan->at); step(scan)) {
            if (*scan->at == '"') {
                return error_at(scan->error, here(scan),
                                "a quote starts within the operand of %s; end each opcode with "
                                "';', and quote a whole operand",
                                field->key);
            }
        }
        end = scan->at;
        skip_space(scan);
    }
    const char *copy = arena_string(scan->arena, start, (size_t)(end - start));
    if (!copy) {
        return error_no_memory(scan->error);
    }
    field->value = copy;
    return true;
}

size_t fen_opcode_length(const char *text) {
    const char *at = text;
    if (!char_is_letter(*at) && *at != '_' && (uint8_t)*at < 0xC3) {
        return 0;
    }
    while (char_is_letter(*at) || ((uint8_t)*at > ' ' && !strchr("\";=,:\\\x7F", *at) &&
                                   !space_at(at) && !quote_at(at, true))) {
        at++;
    }
    return (size_t)(at - text);
}

bool fen_is_yaml_opcode(const char *opcode) {
    const char *number = char_lower(*opcode) == 'y' ? words_after(opcode, FEN_YAML_OPCODE) : NULL;
    return number && *number && number[strspn(number, "0123456789")] == '\0';
}

bool fen_looks_nested(const struct field *field, struct arena *arena) {
    if (field->value[0] != '{' && field->value[0] != '[') {
        return false;
    }
    const enum key_id id = key_named(field->key);
    return (id == KEY_HINTS || id == KEY_SOLUTION || id == KEY_OTHER) &&
           yaml_is_nested(field->key, field->value, arena);
}

static bool take_field(struct scan *scan, enum key_id id, struct field *field) {
    const struct place place = field->place;
    if (id == KEY_OTHER && fen_is_yaml_opcode(field->key)) {
        if (!yaml_read_field(field->value, scan->arena, field, scan->error)) {
            scan->error->place = place;
            return false;
        }
        field->key = key_of_field(field->key);
        field->place = place;
    } else {
        field->key = id == KEY_OTHER ? field->key : KEYS[id].name;
        field->nested = fen_looks_nested(field, scan->arena);
    }
    return keys_add_field(&scan->puzzle->fields, scan->arena, field, scan->error);
}

static bool take_opcode(struct scan *scan, struct field *field) {
    const enum key_id id = key_of_opcode(field->key);
    if ((int)id >= KEY_FIRST_FIELD) {
        return take_field(scan, id, field);
    }
    if (scan->seen & 1U << id) {
        return error_at(scan->error, field->place, "'%s' is given twice; remove one", field->key);
    }
    scan->seen |= 1U << id;
    struct position *position = &scan->puzzle->position;
    if (id == KEY_ID) {
        scan->puzzle->id = field->value;
        scan->puzzle->id_place = field->place;
    } else if (id == KEY_VARIANT) {
        scan->extras->variant = field->value[0] ? field->value : NULL;
        scan->extras->variant_place = field->place;
    } else if (id == KEY_PIECES) {
        scan->loose = field->value;
        scan->loose_place = field->place;
    } else if (!keys_read_numbers(field->value,
                                  id == KEY_TARGETS ? &position->targets : &position->captures_left,
                                  scan->error)) {
        scan->error->place = field->place;
        return false;
    }
    return true;
}

static bool read_opcode(struct scan *scan) {
    const struct place place = here(scan);
    char *opcode = scan->at;
    const size_t length = fen_opcode_length(opcode);
    if ((length == 0 || memchr(opcode, '/', length)) && at_board(scan)) {
        return refuse_second_board(scan);
    }
    step_over(scan, length);
    if (length == 0 || !(ends_word(scan->at) || *scan->at == '"')) {
        return error_at(scan->error, place,
                        "an opcode was expected here; after the board and 'w - -' write the "
                        "likes of id \"1\"; Variant \"solo\";");
    }
    struct field field = {.key = opcode, .value = ""};
    skip_space(scan);
    field.place = here(scan);
    if (scan->at > opcode + length) {
        opcode[length] = '\0';
    } else if (!(field.key = arena_string(scan->arena, opcode, length))) {
        return error_no_memory(scan->error);
    }
    const bool is_quoted = quote_at(scan->at, false) || quote_at(scan->at, true);
    return (is_quoted ? read_quoted(scan, &field) : read_unquoted(scan, &field)) &&
           take_opcode(scan, &field);
}

char *fen_scan_line(char *line, bool stop_at_moves, struct arena *arena, struct puzzle *puzzle,
                    struct fen_extras *extras, struct error *error) {
    struct scan scan = {.line = line,
                        .stop_at_moves = stop_at_moves,
                        .arena = arena,
                        .puzzle = puzzle,
                        .extras = extras,
                        .error = error};
    scan.at = line;
    skip_space(&scan);
    if (!read_board(&scan)) {
        return NULL;
    }
    skip_space(&scan);
    if (*scan.at) {
        skip_chess_fields(&scan);
    }
    while (*scan.at && !at_moves(&scan)) {
        if (*scan.at == '#') {
            scan.at += strlen(scan.at);
        } else if (*scan.at == ';') {
            scan.at++;
        } else if (!read_opcode(&scan)) {
            return NULL;
        }
        skip_space(&scan);
    }
    if (scan.loose && !position_add_loose(&puzzle->position, scan.loose, error)) {
        error->place = scan.loose_place;
        return NULL;
    }
    return scan.at;
}

char *fen_read_line(char *line, struct arena *arena, struct puzzle *puzzle, const char **variant,
                    struct error *error) {
    struct fen_extras extras = {0};
    char *end = fen_scan_line(line, true, arena, puzzle, &extras, error);
    *variant = extras.variant;
    return end;
}
