// PGN: a game is a puzzle, its FEN tag the board, and its moves the solution.
#include "formats/chess/gui.h"
#include "formats/probe.h"
#include "formats/record_write.h"
#include "formats/yaml/scalars.h"
#include "puzzles/base/utf8.h"

// PGN passes over lines that start with '%', so the pack's own keys go there.
#define HEADER_MARK "%rexsolus "

// In PGN this is the board's number in a team match.
#define BOARD_TAG "Board"

// The tags that every game has, in their order, and what they say when nothing is known.
static const struct {
    const char *name;
    const char *unknown;
} ROSTER[] = {{"Event", "?"}, {"Site", "?"},  {"Date", "????.??.??"}, {"Round", "?"},
              {"White", "?"}, {"Black", "?"}, {"Result", "*"}};

struct pgn_game {
    struct loader *loader;
    struct record record;
    struct buffer moves;
    struct buffer comment;
    struct buffer value;
    struct place moves_place;
    struct place comment_place; // Its line is 0 outside a comment.
    size_t depth;               // Of variations, which are not the solution.
    bool in_moves;
    bool has_event;
    struct squares parked; // Kings that are there only for the sake of chess programs.
    bool begun;            // There has been a tag. Words before that are a covering note.
};

static bool says_nothing(const char *name, const char *value) {
    return value[strspn(value, "?.-* ")] == '\0' ||
           ascii_is_among(name, strlen(name), "Result SetUp PlyCount") ||
           (ascii_equal(name, "Variant") &&
            (ascii_equal(value, "standard") || ascii_equal(value, "from position")));
}

static void fail(struct pgn_game *game, struct place place, const char *message) {
    struct error error = {0};
    error_at(&error, place, "%s", message);
    record_fail(&game->record, &error);
}

// Where a game has no FEN tag, a Board tag that is no number serves as the position.
static void take_board_tag(struct record *record) {
    struct fields *fields = &record->fields;
    size_t kept = 0;
    for (size_t i = 0; i < fields->count; i++) {
        const struct field tag = fields->items[i];
        if (strcmp(tag.key, BOARD_TAG) == 0 && !record_value(record, KEY_BOARD) &&
            tag.value[strspn(tag.value, "0123456789. ")]) {
            record->given[KEY_BOARD] = tag;
        } else {
            fields->items[kept++] = tag;
        }
    }
    fields->count = kept;
}

// Makes a Melee puzzle again of a game that chess-pgn wrote with --kings.
static void remove_parked_kings(struct pgn_game *game) {
    struct record *record = &game->record;
    struct field *fen = &record->given[KEY_BOARD];
    struct board board;
    struct error error;
    const char *rest = fen->value ? board_read_fen(fen->value, &board, &error) : NULL;
    if (!rest) {
        return; // The fault is reported when the record is submitted.
    }
    while (squares_any(game->parked)) {
        const square_id square = squares_pop(&game->parked);
        if (char_upper(board.cell[square]) != 'K') {
            fail(game, fen->place,
                 "the tag " CHESS_GUI_PARKED_TAG
                 " names a square without a king; correct it, or the FEN");
        }
        board_put(&board, square, CELL_EMPTY);
    }
    buffer_clear(&game->value);
    board_write_fen(&board, &game->value);
    buffer_add(&game->value, rest);
    fen->value = NULL;
    record_add(record, "FEN", buffer_string(&game->value), fen->place);
    if (!record_value(record, KEY_VARIANT)) {
        record_add(record, "Variant", CHESS_GUI_VARIANT, fen->place);
    }
}

static void end_game(struct pgn_game *game) {
    struct record *record = &game->record;
    if (squares_any(game->parked)) {
        remove_parked_kings(game);
    }
    if (game->moves.failed || game->comment.failed || game->value.failed) {
        record_no_memory(record);
    }
    if (game->depth > 0) {
        fail(game, game->moves_place, "a variation is never closed; end it with ')'");
    }
    if (game->moves.length > 0 && !record_value(record, KEY_SOLUTION)) {
        record_add(record, FIELD_SOLUTION, buffer_string(&game->moves), game->moves_place);
    }
    take_board_tag(record);
    if (record->place.line > 0 && !record_value(record, KEY_BOARD)) {
        fail(game, record->place, "the game has no FEN tag, so it has no board; add [FEN \"...\"]");
    }
    if (record->place.line > 0 || record->faulty) {
        record_submit(record, game->loader);
    }
    buffer_clear(&game->moves);
    game->depth = 0;
    game->in_moves = false;
    game->has_event = false;
    game->parked = (struct squares){0};
}

static void take_tag(struct pgn_game *game, const char *name, const char *value,
                     struct place place) {
    struct record *record = &game->record;
    // Games with no moves have nothing but a repeated tag between them.
    const bool is_board_tag = ascii_equal(name, BOARD_TAG);
    if ((is_board_tag ? fields_find(&record->fields, BOARD_TAG) != NULL
                      : record_key(name) == KEY_BOARD && record_value(record, KEY_BOARD)) ||
        (ascii_equal(name, "Event") && game->has_event)) {
        end_game(game);
    }
    if (record->place.line == 0) {
        record->place = (struct place){place.line, 1};
    }
    game->has_event |= ascii_equal(name, "Event");
    if (record_key(name) != KEY_ID && says_nothing(name, value)) {
        return;
    }
    if (ascii_equal(name, CHESS_GUI_PARKED_TAG)) {
        square_id square = 0;
        while ((value = square_read(ascii_skip_space(value), &square)) != NULL) {
            squares_add(&game->parked, square);
        }
        return;
    }
    if (record_key(name) == KEY_VARIANT && !variant_set_find(game->loader->variants, value, NULL)) {
        // "Solo Chess"
        const char *space = strrchr(value, ' ');
        const char *bare = space && ascii_equal(space, " chess")
                               ? arena_string(&record->arena, value, (size_t)(space - value))
                               : NULL;
        value = chess_gui_variant_name(bare ? bare : value);
    }
    if (is_board_tag) {
        record_add_unknown(record, BOARD_TAG, value, place);
    } else {
        record_add(record, name, value, place);
    }
}

// Reads `[Name "value"]`. Returns what follows, which after a fault is the end of the line.
static char *read_tag(struct pgn_game *game, char *at, struct place place) {
    char *name = at + 1 + strspn(at + 1, " \t");
    char *end = name + strcspn(name, " \t\"]");
    char *next = end + strspn(end, " \t");
    buffer_clear(&game->value);
    const struct place value_place = {place.line, place.column + (uint32_t)(next + 1 - at)};
    bool closed = false;
    if (*next == '"' && end > name) {
        // People leave quotes in a value as they are, so only one before the bracket ends it.
        for (next++; *next && !closed; next++) {
            closed = *next == '"' && next[1 + strspn(next + 1, " \t")] == ']';
            next += *next == '\\' && (next[1] == '"' || next[1] == '\\');
            buffer_add_bytes(&game->value, next, !closed);
        }
    }
    if (!closed) {
        game->record.place = game->record.place.line ? game->record.place : place;
        fail(game, place, "the tag is not whole; write it as [Name \"value\"]");
        return at + strlen(at);
    }
    *end = '\0';
    take_tag(game, name, buffer_string(&game->value), value_place);
    return strchr(next, ']') + 1;
}

// Takes out "[%clk ...]" and the like, which are for programs, with the space after them.
static void remove_commands(struct buffer *comment) {
    const char *at = buffer_string(comment);
    size_t length = 0;
    bool may_close = true;
    while (*at) {
        const char *end = may_close && at[0] == '[' && at[1] == '%' ? at + strcspn(at, "]") : NULL;
        may_close = may_close && (!end || *end);
        if (end && *end) {
            at = length == 0 || comment->bytes[length - 1] == ' ' ? ascii_skip_space(end + 1)
                                                                  : end + 1;
        } else {
            comment->bytes[length++] = *at++;
        }
    }
    comment->length = length;
}

static void end_comment(struct pgn_game *game) {
    remove_commands(&game->comment);
    while (game->comment.length > 0 && game->comment.bytes[game->comment.length - 1] == ' ') {
        game->comment.length--;
    }
    const char *text = ascii_skip_space(buffer_string(&game->comment));
    if (text[0] && game->depth == 0 && game->record.place.line > 0) {
        record_append(&game->record, FIELD_NOTE, "\n", text, game->comment_place);
    }
    game->comment.length = 0;
    game->comment_place.line = 0;
}

static char *read_comment(struct pgn_game *game, char *at) {
    const size_t length = strcspn(at, "}");
    if (game->comment.length < RECORD_LONGEST_NOTE) {
        buffer_add_bytes(&game->comment, at, length);
        buffer_add_char(&game->comment, ' ');
    }
    if (!at[length]) {
        return at + length;
    }
    end_comment(game);
    return at + length + 1;
}

// The bytes of the game's result at `at`, or 0.
static size_t result_at(const char *at) {
    static const char *const RESULTS[] = {"*",        "1-0",     "0-1", "1/2-1/2", "\u00BD-\u00BD",
                                          "1\u20130", "0\u20131"};
    for (size_t i = 0; i < LENGTH(RESULTS); i++) {
        if (*at == RESULTS[i][0] && ascii_after(at, RESULTS[i])) {
            return strlen(RESULTS[i]);
        }
    }
    return 0;
}

// Reads a move, with any number before it and marks after it; or a glyph such as $1; or the result.
static char *read_word(struct pgn_game *game, char *at, struct place place) {
    if (result_at(at)) {
        if (game->depth == 0) {
            end_game(game);
        }
        return at + result_at(at);
    }
    char *end = at + 1;
    while (!strchr("{();[$", *end) && !utf8_space_length(end) && !result_at(end)) {
        end++;
    }
    const size_t number = strspn(at, "0123456789");
    if (at[number] == '.' || at + number >= end || ascii_after(at + number, "\u2026")) {
        at = at + number >= end ? end : at + number + strspn(at + number, ".");
        at += ascii_after(at, "\u2026") ? strlen("\u2026") : 0;
    }
    size_t length = (size_t)(end - at);
    while (length > 0 && !char_is_letter(at[length - 1]) && !char_is_digit(at[length - 1])) {
        length--;
    }
    if (length > 2 && at[length - 2] == '=') {
        length -= 2; // Chess promotes a pawn, but a puzzle does not.
    }
    game->in_moves = true;
    if (length > 0 && !ascii_is_among(at, length, "Z0 N e.p") && *at != '$' && game->depth == 0 &&
        game->moves.length < LINE_MAX_BYTES) {
        game->moves_place = game->moves.length > 0 ? game->moves_place : place;
        buffer_add(&game->moves, game->moves.length > 0 ? " " : "");
        buffer_add_bytes(&game->moves, at, length);
    }
    return end;
}

static void read_line(struct pgn_game *game, const struct line *line) {
    struct place place = {line->number, 1};
    for (char *at = line->text; *at && *at != '\32' && !game->loader->ended;) {
        const char *start = at;
        if (game->comment_place.line > 0) {
            at = read_comment(game, at);
        } else if (*at == ';' || (!game->begun && !strchr("[{ \t", *at))) {
            return;
        } else if (*at == '[') {
            if (game->in_moves) {
                end_game(game);
            }
            game->begun = true;
            at = read_tag(game, at, place);
        } else if (*at == '{') {
            game->comment_place = place;
            at++;
        } else if (*at == '(' || *at == ')') {
            game->moves_place = game->moves.length > 0 ? game->moves_place : place;
            game->depth = *at++ == '(' ? game->depth + 1 : game->depth - (game->depth > 0);
        } else {
            at = utf8_space_length(at) ? at + utf8_space_length(at) : read_word(game, at, place);
        }
        place = place_after(place, start, (size_t)(at - start));
    }
}

static void pgn_read(struct loader *loader) {
    struct pgn_game game = {.loader = loader};
    for (struct line line; loader_line(loader, &line);) {
        const char *header = ascii_after(line.text, HEADER_MARK);
        const struct place place = {line.number, 1};
        if (header && !record_read_header(loader, header, place) && !loader->ended) {
            loader_report(loader, SEVERITY_ERROR, RULE_SYNTAX, place,
                          "this is not 'key: value' in YAML; correct it, or take the line out");
        }
        // A comment left open would swallow the games after it.
        if (game.comment_place.line > 0 &&
            (ascii_after(line.text, "[Event \"") || ascii_after(line.text, "[FEN \""))) {
            fail(&game, game.comment_place, "the comment is never closed; end it with '}'");
            end_comment(&game);
            end_game(&game);
        }
        if (line.text[0] != '%' || game.comment_place.line > 0) {
            read_line(&game, &line);
        }
    }
    if (game.comment_place.line > 0) {
        fail(&game, game.comment_place, "the comment is never closed; end it with '}'");
    }
    if (!loader->ended) {
        end_game(&game);
    }
    record_free(&game.record);
    buffer_free(&game.moves);
    buffer_free(&game.comment);
    buffer_free(&game.value);
}

static enum probe_result pgn_probe(const struct file_start *sample) {
    for (const char *line = sample->text; *line && !probe_opens_pack(line);
         line += strcspn(line, "\n") + 1) {
        const char *at = line + strspn(line, " ");
        if (ascii_after(line, HEADER_MARK)) {
            return PROBE_CERTAIN;
        }
        if (*at == '[' && char_is_letter(at[1]) && char_is_letter(at[2])) {
            at += strcspn(at, " \n,");
            if (*at == ' ' && at[strspn(at, " ")] == '"') {
                return PROBE_CERTAIN;
            }
        }
    }
    return sample->has_extension ? PROBE_POSSIBLE : PROBE_NONE;
}

static void add_tag(struct buffer *out, const char *name, const char *value) {
    buffer_format(out, "[%s \"", name);
    for (const char *at = value; *at; at++) {
        buffer_add(out, *at == '"' || *at == '\\' ? "\\" : "");
        buffer_add_char(out, *at);
    }
    buffer_add(out, "\"]\n");
}

static bool can_be_tag(const struct field *field) {
    const bool event = ascii_equal(field->key, "Event") && strcmp(field->key, "Event") != 0;
    const bool is_word = char_is_letter(field->key[0]) &&
                         !field->key[strspn(field->key, ASCII_LETTERS_AND_DIGITS "_")];
    const bool is_plain = strcmp(field->key, BOARD_TAG) == 0
                              ? !field->nested && record_write_is_text(field->value, false)
                              : record_write_is_plain(field, false);
    return is_word && !event && is_plain && !says_nothing(field->key, field->value);
}

static bool is_required_tag(const char *key) {
    for (size_t i = 0; i < LENGTH(ROSTER); i++) {
        if (strcmp(key, ROSTER[i].name) == 0) {
            return true;
        }
    }
    return false;
}

// The solution is a tag, since chess programs refuse moves that take one's own pieces.
static bool pgn_write_puzzle(struct writing *writing, const struct puzzle *puzzle) {
    struct buffer *out = writing->out;
    const size_t start = out->length;
    if (!record_write_is_text(puzzle->id, false)) {
        return error_set(writing->error,
                         "PGN cannot hold an id with control characters; change the id, or use "
                         "--to yaml");
    }
    for (size_t i = 0; i < LENGTH(ROSTER); i++) {
        const struct field *field = fields_find(&puzzle->fields, ROSTER[i].name);
        add_tag(out, ROSTER[i].name, field && can_be_tag(field) ? field->value : ROSTER[i].unknown);
    }
    add_tag(out, "SetUp", "1");
    buffer_add(out, "[FEN \"");
    record_write_part(puzzle, KEY_BOARD, out);
    buffer_format(out, " %c - - 0 1\"]\n", puzzle->position.black_to_move ? 'b' : 'w');
    struct buffer value = {0};
    for (enum key_id key = KEY_ID; key <= KEY_CAPTURES_LEFT; key++) {
        value.length = 0;
        record_write_part(puzzle, key, &value);
        if (value.length > 0) {
            add_tag(out, key == KEY_ID ? "Id" : KEYS[key].opcode, buffer_string(&value));
        }
    }
    value.length = 0;
    for (size_t i = 0; i < puzzle->fields.count; i++) {
        const struct field *field = &puzzle->fields.items[i];
        const enum key_id key = record_key(field->key);
        if (!can_be_tag(field)) {
            record_write_add_more(&value, field);
        } else if (!is_required_tag(field->key)) {
            add_tag(out, key == KEY_OTHER || key == KEY_BOARD ? field->key : KEYS[key].opcode,
                    field->value);
        }
    }
    if (value.length > 0) {
        add_tag(out, "More", buffer_string(&value));
    }
    buffer_add(out, "\n*\n\n");
    return record_write_finish(writing, start, &value, 1);
}

static bool pgn_write_head(struct writing *writing, const struct preface *preface) {
    const size_t start = writing->out->length;
    for (size_t i = 0; i < preface->header->count; i++) {
        buffer_add(writing->out, HEADER_MARK);
        yaml_add_field(writing->out, &preface->header->items[i]);
        buffer_add_char(writing->out, '\n');
    }
    record_write_variants(preface, HEADER_MARK, writing->out);
    return record_write_finish(writing, start, NULL, 0);
}

const struct format PGN_FORMAT = {
    .name = "pgn",
    .summary = "games with FEN tags, for chess programs",
    .extensions = ".pgn",
    .in_folders = true,
    .uses_opcodes = true,
    .probe = pgn_probe,
    .read = pgn_read,
    .writes_side_to_move = true,
    .write_puzzle = pgn_write_puzzle,
    .write_head = pgn_write_head,
};
