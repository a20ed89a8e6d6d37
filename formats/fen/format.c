// Files of extended FEN: a puzzle a line, and the header in comments.
#include "formats/fen/read_line.h"

#include "formats/escape.h"
#include "formats/letters.h"
#include "formats/record_write.h"
#include "formats/yaml/scalars.h"
#include "formats/yaml/walk.h"
#include "puzzles/base/utf8.h"

// Starts a comment that holds one line of YAML.
#define HEADER_MARK "#rexsolus"

// The YAML in such a comment, or NULL for any other line.
static const char *header_entry(const char *line) {
    const char *after = ascii_after(line, HEADER_MARK);
    return after && utf8_skip_space(after) > after ? utf8_skip_space(after) : NULL;
}

// How surely the line is FEN.
static enum probe_result probe_line(const char *line) {
    const size_t length = strcspn(line, " \t\n[;");
    const char *after = line + length + strspn(line + length, "[-] \t");
    const bool has_side = (*after == 'w' || *after == 'b') && char_is_space(after[1]);
    char text[2 * SQUARE_COUNT];
    if (length == 0 || length >= sizeof text) {
        return PROBE_NONE;
    }
    memcpy(text, line, length);
    text[length] = '\0';
    struct board board;
    struct error error;
    const bool is_board = board_read_fen(text, &board, &error) != NULL;
    if (is_board && has_side && ascii_after(after + 1, " - - id \"")) {
        return PROBE_CERTAIN; // As we write it.
    }
    if (!strchr(text, '/')) {
        return has_side && strncmp(after + 1, " - -", 4) == 0 ? PROBE_LIKELY : PROBE_NONE;
    }
    if (strpbrk(text, ",:\"")) {
        return PROBE_NONE;
    }
    if (has_side || (is_board && line[length] != ';' && line[length] != '\t')) {
        return PROBE_LIKELY;
    }
    return *after == '\n' && strchr(text, '/') != strrchr(text, '/') ? PROBE_POSSIBLE : PROBE_NONE;
}

static enum probe_result fen_probe(const struct file_start *sample) {
    enum probe_result probe = sample->has_extension ? PROBE_POSSIBLE : PROBE_NONE;
    bool is_first = true;
    for (const char *at = ascii_skip_space(sample->text); *at; at = ascii_skip_space(at)) {
        if (is_first && header_entry(at)) {
            return PROBE_CERTAIN;
        }
        if (*at != '#') {
            const enum probe_result line_fit = probe_line(at);
            if (line_fit >= PROBE_LIKELY && is_first) {
                return sample->has_extension ? PROBE_CERTAIN : line_fit;
            }
            if (line_fit >= PROBE_LIKELY && sample->has_extension) {
                return PROBE_LIKELY;
            }
            probe = line_fit != PROBE_NONE && is_first ? PROBE_POSSIBLE : probe;
            is_first = false;
        }
        at += strcspn(at, "\n");
    }
    // Nothing but comments so far: the puzzles may follow.
    return is_first && probe == PROBE_NONE && strchr(sample->text, '#') ? PROBE_LAST_RESORT : probe;
}

static struct place moved(struct place place, struct place origin) {
    return (struct place){origin.line, origin.column + place.column - (place.column > 0)};
}

static void move_tree(struct tree *tree, struct place origin) {
    tree->place = moved(tree->place, origin);
    tree->key_place = moved(tree->key_place, origin);
    for (size_t i = 0; i < tree->count; i++) {
        move_tree(&tree->items[i], origin);
    }
}

static void read_header_line(struct loader *loader, const struct line *line, const char *yaml) {
    const struct place origin = {line->number, utf8_column(line->text, yaml)};
    struct tree tree;
    struct error error;
    if (!yaml_read_string(yaml, &loader->scratch, &tree, &error)) {
        error.place = moved(error.place, origin);
        loader_error(loader, &error);
    } else if (tree.type != TREE_MAP) {
        loader_report(loader, SEVERITY_ERROR, RULE_SYNTAX, origin,
                      "this comment is read as a line of the header; write 'key: value', or put a "
                      "space after the '#'");
    } else {
        move_tree(&tree, origin);
        for (size_t i = 0; i < tree.count; i++) {
            loader_header(loader, &tree.items[i]);
        }
    }
    arena_reset(&loader->scratch);
}

// Zeroes what the last line has set. Zeroing it all would be a sixth of a bare board's time.
static void clear_puzzle(struct puzzle *puzzle) {
    struct position *position = &puzzle->position;
    const size_t half = SQUARE_COUNT / 2; // Small enough for plain stores, which start faster.
    memset(position->board.cell, 0, half);
    memset(position->board.cell + half, 0, half);
    position->board.walls = (struct squares){{0, 0}};
    if (squares_any(squares_or(position->targets.squares, position->captures_left.squares))) {
        position->targets = position->captures_left = (struct square_numbers){0};
    }
    puzzle->fields = (struct fields){0};
}

static void read_puzzle(struct loader *loader, const struct line *line, struct puzzle *puzzle) {
    clear_puzzle(puzzle);
    puzzle->place = (struct place){line->number, 1};
    struct field given[KEY_FIRST_FIELD];
    struct error error;
    bool sound = fen_scan_line(line->text, false, &loader->scratch, puzzle, given, &error) &&
                 record_set_variant(given, loader, &puzzle->position, &error);
    if (sound && loader->letters &&
        !letters_translate(loader->letters, &puzzle->position, &error)) {
        error.place = puzzle->board_place;
        sound = false;
    }
    record_deliver(given, loader, puzzle, sound, &error);
}

static void read_line(struct loader *loader, const struct line *line, struct puzzle *puzzle) {
    const char *start = utf8_skip_space(line->text);
    if (line->flaw != LINE_SOUND) {
        struct error error;
        line_error(line, &error);
        loader_reject(loader, NULL, &error);
    } else if (*start == '#') {
        if (header_entry(start)) {
            read_header_line(loader, line, header_entry(start));
        }
    } else if (*start && loader->count < loader->skip) {
        loader->count++;
    } else if (*start) {
        read_puzzle(loader, line, puzzle);
    }
}

// Ends the line where a file was joined to one with no last line end, which a byte order mark
// outside quotes shows. Returns what follows the mark, or NULL.
static char *cut_at_join(const struct line *line) {
    bool quoted = false;
    for (char *at = memchr(line->text, '\xEF', line->length) ? line->text : NULL; at && *at; at++) {
        if (!quoted && strncmp(at, "\uFEFF", 3) == 0) {
            *at = '\0';
            return at + 3;
        }
        quoted ^= *at == '"';
        at += quoted && at[0] == '\\' && at[1];
    }
    return NULL;
}

static void read_fen(struct loader *loader) {
    struct puzzle puzzle = {0};
    struct line line;
    while (!loader->ended && line_reader_next(loader->reader, &line)) {
        while (!loader->ended && line.text) {
            char *rest = cut_at_join(&line);
            read_line(loader, &line, &puzzle);
            line.length -= rest ? (size_t)(rest - line.text) : 0;
            line.text = rest;
        }
    }
}

static void add_opcode(struct buffer *out, const char *opcode, const char *operand) {
    buffer_add_char(out, ' ');
    buffer_add(out, opcode);
    buffer_add_char(out, ' ');
    escape_add_quoted(out, operand, true);
    buffer_add_char(out, ';');
}

// Whether the field is one of EPD's own opcodes with numbers, moves or nothing as its operand. In
// quotes, other tools would take that for a string.
static bool stays_bare(const struct field *field) {
    static const struct {
        const char *opcodes;
        const char *characters;
    } OPERANDS[] = {
        {"acd acn acs ce dm fmvn hmvc rc tcgs", "0123456789+-."},
        {"am bm pm pv sm", "KQRBNPOabcdefghqrnx0123456789=+#-@!? "},
        {"draw_accept draw_claim draw_offer draw_reject noop resign", ""},
    };
    const char *value = field->value;
    const size_t length = strlen(value);
    for (size_t i = 0; i < LENGTH(OPERANDS) && char_is_lower(field->key[0]); i++) {
        if (ascii_is_among(field->key, strlen(field->key), OPERANDS[i].opcodes)) {
            return strspn(value, OPERANDS[i].characters) == length &&
                   (length == 0 || (value[0] != ' ' && value[length - 1] != ' '));
        }
    }
    return false;
}

static void add_numbers(struct buffer *out, enum key_id id, const struct square_numbers *numbers) {
    if (squares_any(numbers->squares)) {
        buffer_add_char(out, ' ');
        buffer_add(out, KEYS[id].opcode);
        buffer_add(out, " \"");
        keys_write_numbers(numbers, "=", " ", out);
        buffer_add(out, "\";");
    }
}

// The opcode that would be read back as this field, or NULL.
static const char *opcode_for(const struct field *field, struct arena *arena) {
    if (record_looks_nested(field, arena) != field->nested) {
        return NULL;
    }
    const enum key_id id = key_of_opcode(field->key);
    if (id != KEY_OTHER) {
        return (int)id >= KEY_FIRST_FIELD ? KEYS[id].opcode : NULL;
    }
    // Other tools want an opcode to start with a letter, and the move counters to be numbers.
    int64_t number;
    const bool is_counter = strcmp(field->key, "hmvc") == 0 || strcmp(field->key, "fmvn") == 0;
    if (!char_is_letter(field->key[0]) || !record_write_is_text(field->key, false) ||
        (is_counter && !ascii_number(field->value, 0, INT32_MAX, &number))) {
        return NULL;
    }
    const bool is_whole = field->key[fen_opcode_length(field->key)] == '\0';
    const bool may_be_board = strchr(field->key, '/') != strrchr(field->key, '/');
    return is_whole && !may_be_board && !fen_is_yaml_opcode(field->key) ? field->key : NULL;
}

void fen_write_line(const struct puzzle *puzzle, struct buffer *out) {
    const struct position *position = &puzzle->position;
    board_write_fen(&position->board, out);
    buffer_add(out, position->black_to_move ? " b - -" : " w - -");
    if (puzzle->id) {
        add_opcode(out, KEYS[KEY_ID].opcode, puzzle->id);
    }
    add_opcode(out, KEYS[KEY_VARIANT].opcode, position->variant->name);
    add_numbers(out, KEY_TARGETS, &position->targets);
    add_numbers(out, KEY_CAPTURES_LEFT, &position->captures_left);

    struct arena arena = {0};
    unsigned yaml_count = 0;
    for (size_t i = 0; i < puzzle->fields.count; i++) {
        const struct field *field = &puzzle->fields.items[i];
        const char *opcode = opcode_for(field, &arena);
        if (opcode && stays_bare(field)) {
            buffer_format(out, " %s%s%s;", opcode, field->value[0] ? " " : "", field->value);
            continue;
        }
        if (opcode) {
            add_opcode(out, opcode, field->value);
            continue;
        }
        char numbered[32];
        snprintf(numbered, sizeof numbered, FEN_YAML_OPCODE "%u", ++yaml_count);
        struct buffer entry = {0};
        yaml_add_field(&entry, field);
        add_opcode(out, numbered, buffer_string(&entry));
        out->failed |= entry.failed;
        buffer_free(&entry);
    }
    out->failed |= arena.failed;
    arena_free(&arena);
}

// Ends the line that began at `start`, unless no reader would take it.
static bool end_line(struct writing *writing, size_t start, const char *what) {
    if (writing->out->length - start > LINE_MAX_BYTES) {
        writing->out->length = start;
        return error_set(writing->error,
                         "%s needs a FEN line longer than the limit of 64 KiB; shorten its "
                         "text, or write YAML or a pack",
                         what);
    }
    buffer_add_char(writing->out, '\n');
    return true;
}

static bool write_puzzle(struct writing *writing, const struct puzzle *puzzle) {
    const size_t start = writing->out->length;
    fen_write_line(puzzle, writing->out);
    return end_line(writing, start, "the puzzle");
}

static bool write_head(struct writing *writing, const struct preface *preface) {
    struct buffer *out = writing->out;
    for (size_t i = 0; i < preface->header->count; i++) {
        const size_t start = out->length;
        buffer_add(out, HEADER_MARK " ");
        yaml_add_field(out, &preface->header->items[i]);
        if (!end_line(writing, start, "the header")) {
            return false;
        }
    }
    for (size_t i = 0; i < preface->variant_count; i++) {
        const size_t start = out->length;
        buffer_add(out, HEADER_MARK " variants: {");
        yaml_add_key(out, preface->variants[i]->name);
        buffer_add(out, ": ");
        yaml_add_flow(out, &preface->variants[i]->definition);
        buffer_add_char(out, '}');
        if (!end_line(writing, start, "a variant's definition")) {
            return false;
        }
    }
    return true;
}

const struct format FEN_FORMAT = {
    .name = "fen",
    .summary = "extended FEN (EPD), one puzzle a line",
    .extensions = ".fen .epd",
    .in_folders = true,
    .uses_opcodes = true,
    .one_pass = true,
    .probe = fen_probe,
    .read = read_fen,
    .writes_side_to_move = true,
    .write_puzzle = write_puzzle,
    .write_head = write_head,
};
