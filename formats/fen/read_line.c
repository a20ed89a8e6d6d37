// Reads one line of extended FEN, in place.
#include "formats/fen/read_line.h"

#include "formats/record.h"
#include "formats/yaml/scalars.h"
#include "puzzles/base/utf8.h"

#include <stdio.h>
#include <stdlib.h>

struct fen_scanner {
    char *line;
    char *at;
    size_t wide; // Bytes before `at` that continue a character, and so take no column.
    bool stop_at_moves;
    struct arena *arena;
    struct puzzle *puzzle;
    struct field *given;
    struct error *error;
};

static struct place here(const struct fen_scanner *scanner) {
    const size_t column = (size_t)(scanner->at - scanner->line) - scanner->wide + 1;
    return (struct place){scanner->puzzle->place.line, (uint32_t)column};
}

static char step(struct fen_scanner *scanner) {
    scanner->wide += (*scanner->at & 0xC0) == 0x80;
    return *scanner->at++;
}

static void step_over(struct fen_scanner *scanner, size_t length) {
    while (length-- > 0) {
        step(scanner);
    }
}

static void skip_space(struct fen_scanner *scanner) {
    for (size_t length; (length = utf8_space_length(scanner->at)) > 0;) {
        scanner->at += length;
        scanner->wide += length - 1;
    }
}

static bool ends_word(const char *at) {
    return *at == '\0' || *at == ';' || utf8_space_length(at);
}

static bool at_moves(const struct fen_scanner *scanner) {
    return scanner->stop_at_moves && strncmp(scanner->at, "moves", 5) == 0 &&
           ends_word(scanner->at + 5) && !strpbrk(scanner->at, ";\"");
}

// Steps past a word that is made of these characters.
static bool take_word(struct fen_scanner *scanner, const char *characters, size_t longest) {
    const size_t length = strspn(scanner->at, characters);
    if (length == 0 || length > longest || !ends_word(scanner->at + length)) {
        return false;
    }
    scanner->at += length;
    skip_space(scanner);
    return true;
}

// The bytes of the hyphens at `at`, or of the dash that a word processor makes of one.
static size_t dash_length(const char *at) {
    return ascii_after(at, "\u2013") || ascii_after(at, "\u2014") ? strlen("\u2013")
                                                                  : strspn(at, "-");
}

// Whether dashes set off a remark here. Before an opcode they are only empty fields.
static bool at_dash_remark(const struct fen_scanner *scanner) {
    const char *words = scanner->at + dash_length(scanner->at);
    if (scanner->stop_at_moves || words == scanner->at || !utf8_space_length(words)) {
        return false;
    }
    words = utf8_skip_space(words);
    words += strspn(words, "0123456789+- ");
    char opcode[16];
    snprintf(opcode, sizeof opcode, "%.*s", (int)fen_opcode_length(words), words);
    const char *end = strrchr(words, ';');
    return opcode[0] && dash_length(words) == 0 && key_of_opcode(opcode) == KEY_OTHER &&
           !(end && !*utf8_skip_space(end + 1));
}

// Whether a number is all that is left of the line. After the two counters it is a remark.
static bool is_last_number(const char *at) {
    return char_is_digit(*at) && !*utf8_skip_space(at + strspn(at, "0123456789"));
}

// Reads the side to move. Castling, en passant and the counters mean nothing to a puzzle.
static void read_chess_fields(struct fen_scanner *scanner) {
    scanner->puzzle->position.black_to_move =
        char_lower(*scanner->at) == 'b' && ends_word(scanner->at + 1);
    if (strncmp(scanner->at, "w - -", 5) == 0 && ends_word(scanner->at + 5)) {
        scanner->at += 5;
        skip_space(scanner);
    } else if (take_word(scanner, "wbWB", 1) &&
               !(ascii_after(scanner->at, "--") && at_dash_remark(scanner)) &&
               take_word(scanner, "-KQkqABCDEFGHabcdefgh", 4)) {
        square_id square;
        const char *end = square_read(scanner->at, &square);
        if (end && ends_word(end) && !strchr(end, '"')) {
            scanner->at += end - scanner->at;
            skip_space(scanner);
        } else {
            take_word(scanner, "-", 1);
        }
    }
    int counters = 0;
    for (int i = 0;
         i < 4 && *scanner->at && !char_is_letter(*scanner->at) && !at_dash_remark(scanner); i++) {
        const size_t dash = dash_length(scanner->at);
        if (dash > 0 && ends_word(scanner->at + dash)) {
            step_over(scanner, dash);
            skip_space(scanner);
        } else if (counters == 2 && is_last_number(scanner->at) && !scanner->stop_at_moves) {
            return;
        } else if (take_word(scanner, "0123456789", 9)) {
            counters++;
        } else {
            take_word(scanner, "0123456789+-", 9); // The checks given, in Three-check.
        }
    }
}

static bool read_board(struct fen_scanner *scanner) {
    const struct place place = here(scanner);
    struct board *board = &scanner->puzzle->position.board;
    scanner->puzzle->board_place = place;
    const char *end = fen_read_usual_board(scanner->at, board);
    if (!end) {
        // The board may end at something that only we take for its end.
        char *stop = scanner->at;
        while (!ends_word(stop)) {
            stop++;
        }
        const char kept = *stop;
        *stop = '\0';
        end = board_read_fen(scanner->at, board, scanner->error);
        *stop = kept;
    }
    if (!end) {
        const uint32_t column = scanner->error->place.column;
        scanner->error->place = (struct place){place.line, place.column + column - (column > 0)};
        return false;
    }
    scanner->at += end - scanner->at;
    if (*scanner->at == '[') {
        const size_t length = scanner->at[1] == '-' ? 3 : 2;
        if (scanner->at[length - 1] != ']') {
            return error_at(scanner->error, here(scanner),
                            "a puzzle has no pieces in hand; put them on the board, or write "
                            "the likes of Pieces \"K N\";");
        }
        scanner->at += length;
    }
    return true;
}

static bool read_hex(const char *at, uint32_t *character) {
    if (strspn(at, "0123456789abcdefABCDEF") < 4) {
        return false;
    }
    const char digits[] = {at[0], at[1], at[2], at[3], '\0'};
    *character = (uint32_t)strtoul(digits, NULL, 16);
    return *character != 0 && (*character & 0xF800) != 0xD800;
}

// Reads what follows a backslash. One that starts no escape stands for itself, as in a path.
static char *read_escape(struct fen_scanner *scanner, char *out) {
    static const char WRITTEN[] = "\"\\nrt";
    static const char MEANT[] = "\"\\\n\r\t";
    const char *known = *scanner->at ? strchr(WRITTEN, *scanner->at) : NULL;
    uint32_t c;
    if (known) {
        scanner->at++;
        *out++ = MEANT[known - WRITTEN];
    } else if (*scanner->at == 'u' && read_hex(scanner->at + 1, &c)) {
        scanner->at += 5;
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

static bool read_quoted(struct fen_scanner *scanner, struct field *field) {
    const bool curled = *scanner->at != '"';
    step_over(scanner, quote_at(scanner->at, curled));
    field->value = scanner->at;
    char *out = scanner->at;
    while (*out >= ' ' && *out <= '~' && *out != '"' && *out != '\\') {
        out++;
    }
    scanner->at = out;
    while (!quote_at(scanner->at, curled)) {
        if (*scanner->at == '\0') {
            return error_at(scanner->error, field->place,
                            "this quote is never closed; add the closing quote");
        }
        const char c = step(scanner);
        if (c == '\\') {
            out = read_escape(scanner, out);
        } else {
            *out++ = c;
        }
    }
    step_over(scanner, quote_at(scanner->at, curled));
    *out = '\0';
    skip_space(scanner);
    return *scanner->at == ';' || *scanner->at == '\0' || at_moves(scanner) ||
           error_at(scanner->error, here(scanner),
                    "a ';' is missing after the operand of %s; add it, or write \\\" for a "
                    "quote within the text",
                    field->key);
}

// Whether the next word is a board of three or more ranks, or a smaller one with its side to move.
// A date has no pieces.
static bool at_board(const struct fen_scanner *scanner) {
    const char *end = scanner->at + strspn(scanner->at, "/*0123456789");
    size_t slashes = 0;
    if (!char_is_letter(*end)) {
        return false;
    }
    for (end = scanner->at; !ends_word(end) && *end != '['; end++) {
        slashes += *end == '/';
    }
    char word[2 * SQUARE_COUNT];
    const size_t length = (size_t)(end - scanner->at);
    if (length >= sizeof word || (slashes < 2 && strncmp(end, " w -", 4) != 0)) {
        return false;
    }
    memcpy(word, scanner->at, length);
    word[length] = '\0';
    struct board board;
    struct error error;
    return board_read_fen(word, &board, &error) == word + length;
}

static bool refuse_second_board(struct fen_scanner *scanner) {
    return error_at(scanner->error, here(scanner),
                    "a second board starts here; give each its own line, or quote it if it is "
                    "text");
}

static bool read_unquoted(struct fen_scanner *scanner, struct field *field) {
    const char *start = scanner->at;
    const char *end = start;
    while (*scanner->at && *scanner->at != ';' && !at_moves(scanner)) {
        if (scanner->at > start && at_board(scanner)) {
            return refuse_second_board(scanner);
        }
        for (; !ends_word(scanner->at); step(scanner)) {
            if (*scanner->at == '"') {
                return error_at(scanner->error, here(scanner),
                                "a quote starts within the operand of %s; end each opcode with "
                                "';', and quote a whole operand",
                                field->key);
            }
        }
        end = scanner->at;
        skip_space(scanner);
    }
    field->value = arena_string(scanner->arena, start, (size_t)(end - start));
    return field->value || error_no_memory(scanner->error);
}

size_t fen_opcode_length(const char *text) {
    const char *at = text;
    if (!char_is_letter(*at) && *at != '_' && (uint8_t)*at < 0xC3) {
        return 0;
    }
    while (char_is_letter(*at) || ((uint8_t)*at > ' ' && !strchr("\";=,:\\\x7F", *at) &&
                                   !utf8_space_length(at) && !quote_at(at, true))) {
        at++;
    }
    return (size_t)(at - text);
}

bool fen_is_yaml_opcode(const char *opcode) {
    const char *number = char_lower(*opcode) == 'y' ? ascii_after(opcode, FEN_YAML_OPCODE) : NULL;
    return number && *number && number[strspn(number, "0123456789")] == '\0';
}

static bool take_opcode(struct fen_scanner *scanner, struct field *field) {
    const enum key_id id = key_of_opcode(field->key);
    const struct place place = field->place;
    if (id == KEY_OTHER && fen_is_yaml_opcode(field->key)) {
        if (!yaml_read_field(field->value, scanner->arena, field, scanner->error)) {
            scanner->error->place = place;
            return false;
        }
        field->key = key_of_field(field->key);
        field->place = place;
    } else if ((int)id >= KEY_FIRST_FIELD) {
        field->key = id == KEY_OTHER ? field->key : KEYS[id].name;
        field->nested = record_looks_nested(field, scanner->arena);
    }
    return record_sort_field(scanner->given, &scanner->puzzle->fields, id, field, scanner->arena,
                             scanner->error);
}

static bool read_opcode(struct fen_scanner *scanner) {
    const struct place place = here(scanner);
    char *opcode = scanner->at;
    const size_t length = fen_opcode_length(opcode);
    if ((length == 0 || memchr(opcode, '/', length)) && at_board(scanner)) {
        return refuse_second_board(scanner);
    }
    step_over(scanner, length);
    if (length == 0 || !(ends_word(scanner->at) || *scanner->at == '"')) {
        return error_at(scanner->error, place,
                        "an opcode was expected here; after the board and 'w - -' write the "
                        "likes of id \"1\"; Variant \"solo\";");
    }
    struct field field = {.key = opcode, .value = ""};
    skip_space(scanner);
    field.place = here(scanner);
    if (scanner->at > opcode + length) {
        opcode[length] = '\0';
    } else if (!(field.key = arena_string(scanner->arena, opcode, length))) {
        return error_no_memory(scanner->error);
    }
    const bool is_quoted = quote_at(scanner->at, false) || quote_at(scanner->at, true);
    return (is_quoted ? read_quoted(scanner, &field) : read_unquoted(scanner, &field)) &&
           take_opcode(scanner, &field);
}

// Whether what is left of the line is a remark for people. It starts as no opcode and no piece of a
// board does, or else follows a ';' and is in none of the forms in which keys are mistyped.
static bool at_remark(const struct fen_scanner *scanner, bool after_semicolon) {
    const char *at = scanner->at;
    if (char_is_letter(*at) && ends_word(at + fen_opcode_length(at))) {
        return false;
    }
    if (scanner->stop_at_moves || strstr(at, "\";") || strstr(at, " w -") || strstr(at, " b -")) {
        return false;
    }
    if (strchr("[({%|", *at) || dash_length(at) > 0 || is_last_number(at) ||
        ascii_after(at, "//") || ascii_after(at, "/*")) {
        return true;
    }
    const char after = at[fen_opcode_length(at)];
    return after_semicolon && !at_board(scanner) && !strchr("\":=", after) &&
           (fen_opcode_length(at) == 0 || after == ',');
}

static bool read_remark(struct fen_scanner *scanner) {
    const char *text = scanner->at + dash_length(scanner->at);
    text += ascii_after(text, "/*") ? 0 : strspn(text, "/%| ");
    size_t length = strlen(text);
    while (utf8_last_space_length(text, length) > 0) {
        length -= utf8_last_space_length(text, length);
    }
    const struct field note = {FIELD_NOTE, arena_string(scanner->arena, text, length), false,
                               here(scanner)};
    scanner->at += strlen(scanner->at);
    return note.value
               ? keys_add_field(&scanner->puzzle->fields, scanner->arena, &note, scanner->error)
               : error_no_memory(scanner->error);
}

char *fen_scan_line(char *line, bool stop_at_moves, struct arena *arena, struct puzzle *puzzle,
                    struct field given[KEY_FIRST_FIELD], struct error *error) {
    for (int key = 0; key < KEY_FIRST_FIELD; key++) {
        given[key].value = NULL;
    }
    struct fen_scanner scanner = {.line = line,
                                  .stop_at_moves = stop_at_moves,
                                  .arena = arena,
                                  .puzzle = puzzle,
                                  .given = given,
                                  .error = error};
    scanner.at = line;
    puzzle->position.black_to_move = false;
    skip_space(&scanner);
    if (!read_board(&scanner)) {
        return NULL;
    }
    skip_space(&scanner);
    if (*scanner.at == '\0') {
        return scanner.at;
    }
    read_chess_fields(&scanner);
    for (bool after_semicolon = false; *scanner.at && !at_moves(&scanner);) {
        if (*scanner.at == '#') {
            scanner.at += strlen(scanner.at);
        } else if (*scanner.at == ';') {
            scanner.at++;
            after_semicolon = true;
        } else if (!(at_remark(&scanner, after_semicolon) ? read_remark(&scanner)
                                                          : read_opcode(&scanner))) {
            return NULL;
        }
        skip_space(&scanner);
    }
    if (given[KEY_VARIANT].value && !given[KEY_VARIANT].value[0]) {
        given[KEY_VARIANT].value = NULL;
    }
    return record_complete_position(given, NULL, &puzzle->position, error) ? scanner.at : NULL;
}

char *fen_read_line(char *line, struct arena *arena, struct puzzle *puzzle, const char **variant,
                    struct error *error) {
    struct field given[KEY_FIRST_FIELD] = {0};
    char *end = fen_scan_line(line, true, arena, puzzle, given, error);
    puzzle->id = given[KEY_ID].value;
    puzzle->id_place = given[KEY_ID].place;
    *variant = given[KEY_VARIANT].value;
    return end;
}
