// Reads YAML source in two passes, since a document's variant and definitions may follow its
// puzzles. When the list comes last, as is usual, the first pass stops short of it.
#include "formats/yaml/format.h"

#include "formats/board/board_text.h"
#include "formats/keys.h"
#include "formats/probe.h"
#include "formats/yaml/walk.h"
#include "puzzles/base/spelling.h"

// The default variant from one document on.
struct default_variant {
    uint64_t document;
    const char *name; // Or NULL.
    struct place place;
};

struct yaml_reading {
    struct loader *loader;
    bool first_pass;
    uint64_t items; // Met so far, over both passes.

    uint64_t document;
    struct arena document_arena;
    struct tree entries; // The document's top-level keys, but for the list.
    bool has_items;
    bool is_json;
    bool after_puzzle; // The last document was one puzzle.

    struct arena arena;
    struct default_variant *defaults;
    size_t default_count;
    size_t next_default;
    bool default_stays; // It is from a document of header keys alone, so it serves those after.
    struct default_variant current;
    bool told_unknown; // That there is no such variant as the current one.
};

bool yaml_key_needs_shield(const char *key, bool in_header) {
    const size_t length = strlen(YAML_KEY_SHIELD);
    while (strncmp(key, YAML_KEY_SHIELD, length) == 0) {
        key += length;
    }
    return in_header ? ascii_equal(key, YAML_LIST_KEY) : (int)key_named(key) < KEY_FIRST_FIELD;
}

const char *yaml_key_unshielded(const char *key, bool in_header) {
    const size_t length = strlen(YAML_KEY_SHIELD);
    const bool shielded =
        strncmp(key, YAML_KEY_SHIELD, length) == 0 && yaml_key_needs_shield(key, in_header);
    return shielded ? key + length : key;
}

static bool starts_with_key(const char *at, const char *key) {
    const char *after = ascii_after(at + (*at == '"' || *at == '\''), key);
    return after && after[strspn(after, "\"' ")] == ':';
}

static bool has_long_line(const char *text) {
    enum { LONG_LINE = 8 << 10 };
    while (*text && strcspn(text, "\n") < LONG_LINE) {
        text += strcspn(text, "\n") + 1;
    }
    return *text != '\0';
}

static enum probe_result yaml_probe(const struct file_start *sample) {
    enum probe_result probe = sample->has_extension ? PROBE_POSSIBLE : PROBE_NONE;
    for (const char *line = sample->text; *line; line += strcspn(line, "\n") + 1) {
        const char *at = line + strspn(line, " \t");
        const char *key = at + strspn(at, "-[{ ");
        const char *value = key + strcspn(key, ":\n");
        value += *value == ':' ? 1 + strspn(value + 1, " ") : 0;
        const bool opens = strchr("\n#[{&|", *value) != NULL;
        // Typed text has such a line for each variant.
        const bool is_typed = !sample->has_extension && strncmp(line, "Variants: {", 11) == 0;
        if ((starts_with_key(key, YAML_LIST_KEY) || starts_with_key(key, "variants")) && opens &&
            !is_typed) {
            const bool is_ours = ascii_after(line, YAML_LIST_KEY ":\n  - id: ") != NULL ||
                                 ascii_after(line, "variants:\n  ") != NULL;
            // Only the JSON reader takes a line of any length.
            const bool is_long_json = probe_is_json(sample->text) && has_long_line(sample->text);
            return is_ours || (sample->has_extension && !is_long_json) ? PROBE_CERTAIN
                                                                       : PROBE_LIKELY;
        }
        // "Board:" alone may be a caption over a typed diagram.
        const bool has_board =
            starts_with_key(key, "board") &&
            (key > line || *value == '|' || sample->has_extension || *key == 'b');
        if (has_board || (*at == '-' && starts_with_key(key, "id"))) {
            probe = PROBE_LIKELY;
        } else if (probe == PROBE_NONE && line == sample->text && starts_with_key(key, "title")) {
            probe = PROBE_LAST_RESORT;
        }
    }
    return probe;
}

// The line of a `puzzles:` whose list runs to the end of the file, or 0.
static uint32_t find_final_list(struct line_reader *reader) {
    uint32_t found = 0;
    bool awaits_item = false;
    struct line line;
    line_reader_rewind(reader);
    while (line_reader_next(reader, &line)) {
        const char *start = awaits_item ? ascii_skip_space(line.text) : line.text;
        const bool is_item = start[0] == '-' && (start[1] == ' ' || start[1] == '\0');
        if (*start == '\0' || *start == '#' || *start == ' ') {
            continue;
        }
        if (is_item) {
            awaits_item = false;
            continue;
        }
        const char *after = ascii_after(line.text, YAML_LIST_KEY ":");
        awaits_item = after && *ascii_skip_space(after) == '\0';
        found = awaits_item ? line.number : 0;
    }
    return awaits_item ? 0 : found;
}

static void read_item(struct yaml_reading *reading, const struct tree *item) {
    struct loader *loader = reading->loader;
    const struct tree *own = tree_find(item, "variant");
    struct position position;
    struct error error;
    if (!reading->current.name || (own && own->text[0] && !tree_is_null(own)) ||
        loader_variant(loader, NULL, &position, &error)) {
        yaml_read_puzzle(loader, item);
        return;
    }
    // One message at the default's own line serves all the puzzles that rely on it.
    if (!reading->told_unknown) {
        error.place = reading->current.place;
        loader_error(loader, &error);
    }
    reading->told_unknown = true;
    loader->count++;
}

static bool on_item(void *context, const struct tree *item) {
    struct yaml_reading *reading = context;
    reading->has_items = true;
    reading->items++;
    if (!reading->first_pass) {
        read_item(reading, item);
    }
    return !reading->loader->ended;
}

static bool on_bad_item(void *context, const struct error *error) {
    struct yaml_reading *reading = context;
    reading->has_items = true;
    if (!reading->first_pass) {
        loader_reject(reading->loader, NULL, error);
    }
    return !reading->loader->ended;
}

// The list's key with something else than a list that can be streamed.
static bool on_list_entry(struct yaml_reading *reading, const struct tree *entry) {
    reading->has_items = true;
    for (size_t i = 0; entry->type == TREE_LIST && i < entry->count; i++) {
        on_item(reading, &entry->items[i]);
    }
    if (!reading->first_pass && (entry->type == TREE_MAP || entry->text[0]) &&
        !tree_is_null(entry)) {
        loader_report(
            reading->loader, SEVERITY_ERROR, RULE_SYNTAX, entry->place,
            "'" YAML_LIST_KEY
            "' takes a list; start each puzzle with '- ', or put them between '[' and ']'");
    }
    return !reading->loader->ended;
}

static bool on_entry(void *context, const struct tree *entry) {
    struct yaml_reading *reading = context;
    if (ascii_equal(entry->key, YAML_LIST_KEY)) {
        return on_list_entry(reading, entry);
    }
    if (ascii_equal(entry->key, "variants")) {
        if (reading->first_pass) {
            loader_header(reading->loader, entry);
        }
        return !reading->loader->ended;
    }
    struct tree *entries = &reading->entries;
    struct arena *arena = &reading->document_arena;
    entries->items = arena_extend(arena, entries->items, entries->count, sizeof *entry);
    if (!entries->items || !tree_copy(arena, &entries->items[entries->count], entry)) {
        loader_no_memory(reading->loader);
        return false;
    }
    if (entries->count++ == 0) {
        entries->place = entry->key_place;
    }
    return true;
}

// Whether an entry is surely meant as a board, though its key is not "board".
static bool is_misnamed_board(const struct tree *entry) {
    const char *meant = key_near(entry->key);
    if ((meant && key_named(meant) == KEY_BOARD) || ascii_equal(entry->key, "fen")) {
        return board_text_fen_length(entry->text) > 0 || strchr(entry->text, '\n');
    }
    struct board board;
    struct error error;
    return board_read_fen(entry->text, &board, &error) && board.ranks > 2 &&
           squares_any(board.pieces) && squares_any(board_empty(&board));
}

// Whether the document is one puzzle, with no list around it. Among the puzzles of JSON Lines, an
// object that starts with no key of a header is meant as one too.
static bool is_puzzle(const struct yaml_reading *reading) {
    if (reading->is_json && reading->after_puzzle && !reading->has_items &&
        reading->entries.count > 0 && !key_of_header_near(reading->entries.items[0].key)) {
        return true;
    }
    for (size_t i = 0; i < reading->entries.count && !reading->has_items; i++) {
        const enum key_id id = key_named(reading->entries.items[i].key);
        if ((id != KEY_VARIANT && id != KEY_LEVEL && id < KEY_TITLE) ||
            (id == KEY_OTHER && is_misnamed_board(&reading->entries.items[i]))) {
            return true;
        }
    }
    return false;
}

static void add_default(struct yaml_reading *reading, struct default_variant next) {
    // Document after document with the same default takes no more memory.
    const struct default_variant *end =
        reading->defaults ? reading->defaults + reading->default_count : NULL;
    if (end && reading->default_count >= 2 && end[-1].document == next.document &&
        end[-2].name == next.name) {
        reading->default_count--;
        return;
    }
    reading->defaults =
        arena_extend(&reading->arena, reading->defaults, reading->default_count, sizeof next);
    if (!reading->defaults) {
        reading->default_count = 0;
        loader_no_memory(reading->loader);
        return;
    }
    reading->defaults[reading->default_count++] = next;
}

// Says so if a header's entry seems meant as the list.
static void check_for_puzzles(struct yaml_reading *reading, const struct tree *entry) {
    struct spelling spelling = {.wrong = entry->key};
    spelling_offer(&spelling, YAML_LIST_KEY);
    const bool is_list = entry->type == TREE_LIST;
    const bool has_board = is_list ? entry->count > 0 && tree_find(entry->items, "board")
                                   : tree_find(entry, "board") != NULL;
    if (is_list ? spelling.best || has_board : spelling.best && has_board) {
        // Beside a list of the right name it may be meant, so the rest is still of use.
        loader_report(reading->loader, reading->has_items ? SEVERITY_WARNING : SEVERITY_ERROR,
                      reading->has_items ? RULE_MISSPELT_KEY : RULE_SYNTAX, entry->key_place,
                      "puzzles are not read from under '%s'; did you mean '" YAML_LIST_KEY "'?",
                      entry->key);
    }
}

static void take_header(struct yaml_reading *reading) {
    struct loader *loader = reading->loader;
    for (size_t i = 0; i < reading->entries.count && !loader->ended; i++) {
        struct tree entry = reading->entries.items[i];
        check_for_puzzles(reading, &entry);
        const struct tree *first = tree_find(&reading->entries, entry.key);
        const char *known =
            ascii_equal(entry.key, "variant") ? "variant" : key_of_header(entry.key);
        if (first != &reading->entries.items[i] && known != entry.key) {
            loader_report(loader, SEVERITY_ERROR, RULE_SYNTAX, entry.key_place,
                          "'%s' is given twice; remove one", known);
        }
        entry.key = yaml_key_unshielded(entry.key, true);
        loader_header(loader, &entry);
        arena_reset(&loader->scratch);
        if (ascii_equal(entry.key, "variant")) {
            add_default(reading, (struct default_variant){reading->document, loader->file_variant,
                                                          entry.place});
            reading->default_stays = !reading->has_items;
        }
    }
    if (tree_find(&reading->entries, "variant") && !reading->default_stays) {
        add_default(reading, (struct default_variant){.document = reading->document + 1});
    }
}

static void begin_document(struct yaml_reading *reading, uint64_t document) {
    reading->document = document;
    arena_reset(&reading->document_arena);
    reading->entries = (struct tree){.type = TREE_MAP, .text = ""};
    reading->has_items = false;
    while (!reading->first_pass && reading->next_default < reading->default_count &&
           reading->defaults[reading->next_default].document == document) {
        reading->current = reading->defaults[reading->next_default++];
        reading->told_unknown = false;
    }
    if (!reading->first_pass) {
        reading->loader->file_variant = reading->current.name;
    }
}

static bool on_document_end(void *context) {
    struct yaml_reading *reading = context;
    reading->after_puzzle = is_puzzle(reading);
    if (reading->after_puzzle) {
        on_item(reading, &reading->entries);
    } else if (reading->first_pass) {
        take_header(reading);
    }
    begin_document(reading, reading->document + 1);
    return !reading->loader->ended;
}

void yaml_read_source(struct loader *loader, struct source_syntax syntax) {
    struct yaml_reading reading = {
        .loader = loader, .first_pass = true, .is_json = syntax.names_lone_puzzle};
    struct yaml_visitor visitor = {
        .list_key = YAML_LIST_KEY,
        .on_entry = on_entry,
        .on_item = on_item,
        .on_bad_item = on_bad_item,
        .on_document_end = on_document_end,
        .context = &reading,
        .counts_items = true,
        .last_line = find_final_list(loader->reader),
    };
    struct error error;
    begin_document(&reading, 0);
    if (!syntax.walk(loader->reader, &visitor, &error)) {
        // The second pass will report the fault, in its turn.
        if (error.out_of_memory) {
            loader_no_memory(loader);
        }
        on_document_end(&reading);
    }
    loader->alone = syntax.names_lone_puzzle && reading.items == 1;
    reading.first_pass = reading.after_puzzle = false;
    visitor.counts_items = false;
    visitor.last_line = 0;
    begin_document(&reading, 0);
    if (!loader->ended && !syntax.walk(loader->reader, &visitor, &error)) {
        loader_error(loader, &error);
    }
    arena_free(&reading.document_arena);
    arena_free(&reading.arena);
}

static void read_yaml(struct loader *loader) {
    yaml_read_source(loader, (struct source_syntax){.walk = yaml_walk});
}

const struct format YAML_FORMAT = {
    .name = "yaml",
    .summary = "YAML source, with boards drawn as diagrams",
    .extensions = ".yaml .yml",
    .in_folders = true,
    .probe = yaml_probe,
    .read = read_yaml,
    .state_size = sizeof(struct yaml_writing),
    .write_puzzle = yaml_write_puzzle,
    .write_head = yaml_write_head,
};
