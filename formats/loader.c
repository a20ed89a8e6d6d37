// Settles each puzzle's variant and id, checks it, and passes it on.
#include "formats/loader.h"

#include "formats/keys.h"
#include "formats/letters.h"
#include "formats/misspelt_keys.h"
#include "formats/side_to_move.h"
#include "formats/yaml/scalars.h"
#include "puzzles/base/utf8.h"

void loader_free(struct loader *loader) {
    arena_free(&loader->scratch);
    arena_free(&loader->lasting);
}

static void report(struct loader *loader, struct diagnostic diagnostic) {
    loader->errors += diagnostic.severity == SEVERITY_ERROR;
    loader->failed |= diagnostic.severity == SEVERITY_FAILURE;
    diagnostic.file = loader->file;
    if (loader->on_diagnostic) {
        loader->on_diagnostic(loader->context, &diagnostic);
    }
}

void loader_report(struct loader *loader, enum severity severity, const char *rule,
                   struct place place, const char *format, ...) {
    char message[2 * ERROR_MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    report(loader, (struct diagnostic){
                       .place = place, .severity = severity, .rule = rule, .message = message});
}

static void report_error(struct loader *loader, const char *id, const struct error *error) {
    const bool no_memory = error->out_of_memory;
    loader->ended |= no_memory;
    report(loader, (struct diagnostic){.place = error->place,
                                       .id = id,
                                       .severity = no_memory ? SEVERITY_FAILURE : SEVERITY_ERROR,
                                       .rule = no_memory ? NULL : RULE_SYNTAX,
                                       .message = error->message});
}

void loader_error(struct loader *loader, const struct error *error) {
    report_error(loader, NULL, error);
}

void loader_no_memory(struct loader *loader) {
    struct error error;
    error_no_memory(&error);
    loader_error(loader, &error);
}

bool loader_line(struct loader *loader, struct line *line) {
    while (!loader->ended && line_reader_next(loader->reader, line)) {
        if (line->flaw == LINE_SOUND) {
            return true;
        }
        struct error error;
        line_error(line, &error);
        loader_error(loader, &error);
    }
    return false;
}

void loader_header_field(struct loader *loader, struct field field) {
    field.key = key_of_header(field.key);
    if (fields_find(&loader->file_header, field.key)) {
        return;
    }
    misspelt_keys_check(loader, &field, true);
    struct arena *arena = &loader->lasting;
    field.key = arena_copy(arena, field.key);
    field.value = arena_copy(arena, field.value);
    struct error error;
    if (!field.key || !field.value) {
        loader_no_memory(loader);
    } else if (!keys_add_field(&loader->file_header, arena, &field, &error) ||
               (!fields_find(&loader->header, field.key) &&
                !keys_add_field(&loader->header, arena, &field, &error))) {
        loader_error(loader, &error);
    }
}

static void on_variant_error(void *context, const struct error *error) {
    loader_error(context, error);
}

// After a faulty map of definitions, notes each name that still stands for other rules.
static void note_refused(struct loader *loader, const struct tree *definitions) {
    for (size_t i = 0; definitions->type == TREE_MAP && i < definitions->count; i++) {
        const struct tree *definition = &definitions->items[i];
        const struct variant *known = variant_set_find(loader->variants, definition->key, NULL);
        if (!known || (tree_equal(&known->definition, definition) &&
                       !(known->parent && variant_set_hides(loader->variants, known->parent)))) {
            continue;
        }
        const struct field name = {.key = known->name, .value = ""};
        if (!fields_set(&loader->refused, &loader->lasting, name)) {
            loader_no_memory(loader);
            return;
        }
    }
}

void loader_header(struct loader *loader, const struct tree *entry) {
    const bool is_blank = tree_is_null(entry) || (entry->type == TREE_SCALAR && !entry->text[0]);
    struct field field;
    if (tree_is_null(entry) && !ascii_equal(entry->key, "variant")) {
        return;
    }
    if (ascii_equal(entry->key, "variants")) {
        loader->last_variant = NULL; // A definition may hide it.
        loader->defined_variants |= entry->count > 0;
        if (!is_blank &&
            !variant_set_define(loader->variants, entry, VARIANT_PACK, on_variant_error, loader)) {
            note_refused(loader, entry);
        }
    } else if (!ascii_equal(entry->key, "variant")) {
        if (yaml_entry_field(entry, &loader->scratch, &field)) {
            loader_header_field(loader, field);
        } else {
            loader_no_memory(loader);
        }
    } else if (entry->type != TREE_SCALAR) {
        loader_report(loader, SEVERITY_ERROR, RULE_SYNTAX, entry->place,
                      "'variant' takes a name; put definitions under 'variants'");
    } else if (is_blank) {
        loader->file_variant = NULL;
    } else if (!loader->file_variant || strcmp(loader->file_variant, entry->text) != 0) {
        loader->file_variant = arena_copy(&loader->lasting, entry->text);
        if (!loader->file_variant) {
            loader_no_memory(loader);
        }
    }
}

// A puzzle must not be judged by other rules than its input meant.
static const struct variant *find_unless_refused(const struct loader *loader, const char *name,
                                                 struct error *error) {
    const struct variant *variant = variant_set_find(loader->variants, name, error);
    for (const struct variant *at = variant; at; at = at->parent) {
        if (fields_find(&loader->refused, at->name)) {
            error_set(error,
                      "this input's definition of %s was refused, so its puzzles are not read; "
                      "mend the definition",
                      at->name);
            return NULL;
        }
    }
    return variant;
}

static bool find_variant(struct loader *loader, const char *name, struct position *position,
                         struct error *error) {
    if (!loader->last_variant || strcmp(loader->last_variant->name, name) != 0) {
        loader->last_variant = find_unless_refused(loader, name, error);
        loader->last_default = NULL;
    }
    position->variant = loader->last_variant;
    return position->variant != NULL;
}

// The same for a name that stays in place while the input is read, so its address identifies it.
static bool find_default(struct loader *loader, const char *name, struct position *position,
                         struct error *error) {
    if (!loader->last_variant || name != loader->last_default) {
        if (!find_variant(loader, name, position, error)) {
            return false;
        }
        loader->last_default = name;
    }
    position->variant = loader->last_variant;
    return true;
}

bool loader_variant(struct loader *loader, const char *name, struct position *position,
                    struct error *error) {
    if (name) {
        return find_variant(loader, name, position, error);
    }
    name = loader->file_variant ? loader->file_variant : loader->variant;
    position->variant = NULL;
    return !name || find_default(loader, name, position, error);
}

// The name of the variant that the position can only be meant for, or NULL with an error.
static const char *implied_variant(const struct position *position, struct error *error) {
    if (squares_any(position->targets.squares)) {
        return "chedoku";
    }
    if (position->board.files == 4 && position->board.ranks == 4) {
        return "solitaire";
    }
    error_set(error,
              "no variant is named for this %dx%d board; name one in the input, or give "
              "--variant, such as --variant %s",
              position->board.files, position->board.ranks,
              position->board.files == 8 && position->board.ranks == 8 ? "solo" : "ranger");
    return NULL;
}

bool loader_validate(const struct variant_set *variants, struct position *position,
                     struct error *error) {
    if (!position->variant) {
        const char *name = implied_variant(position, error);
        position->variant = name ? variant_set_find(variants, name, error) : NULL;
    }
    return position->variant && position_validate(position, error);
}

// Whether the puzzle that has just been counted is one that the program asked for.
static bool is_wanted(const struct loader *loader, const char *id) {
    return loader->count > loader->skip &&
           (!loader->only_id || !id || strcmp(id, loader->only_id) == 0);
}

static bool settle_and_validate(struct loader *loader, struct puzzle *puzzle, struct error *error) {
    struct position *position = &puzzle->position;
    if (!position->variant && !loader_variant(loader, NULL, position, error)) {
        return false;
    }
    if (!position->variant) {
        const char *name = implied_variant(position, error);
        if (!name || !find_default(loader, name, position, error)) {
            return false;
        }
    }
    const bool mixed = letters_lose_colours(loader->letters, position, error);
    if (!position_validate(position, error)) {
        return false;
    }
    if (mixed) {
        report(loader, (struct diagnostic){.place = puzzle->board_place,
                                           .id = puzzle->id,
                                           .severity = SEVERITY_WARNING,
                                           .rule = "two-colours",
                                           .message = error->message});
    }
    return true;
}

// The count as text. It mostly goes up by one, which changes one digit.
static const char *count_as_id(struct loader *loader) {
    char *last = loader->counted_id + sizeof loader->counted_id - 2;
    if (loader->counted > 0 && loader->counted + 1 == loader->count && *last != '9') {
        ++*last;
    } else {
        loader->counted_digits = 0;
        for (uint64_t rest = loader->count; rest > 0; rest /= 10) {
            *(last - loader->counted_digits++) = (char)('0' + rest % 10);
        }
    }
    loader->counted = loader->count;
    return last + 1 - loader->counted_digits;
}

void loader_puzzle(struct loader *loader, struct puzzle *puzzle) {
    puzzle->number = ++loader->count;
    puzzle->file = loader->file;
    const bool lacks_id = !puzzle->id || puzzle->id[0] == '\0';
    puzzle->id_is_file_name =
        lacks_id && loader->alone && strcmp(loader->file, LOADER_STANDARD_INPUT) != 0;
    if (lacks_id) {
        puzzle->id = puzzle->id_is_file_name ? loader_stem(loader) : count_as_id(loader);
    }
    for (size_t i = 0; i < puzzle->fields.count && puzzle->id && is_wanted(loader, puzzle->id);
         i++) {
        struct field field = puzzle->fields.items[i];
        field.place = field.place.line ? field.place : puzzle->place;
        misspelt_keys_check(loader, &field, false);
    }
    if (puzzle->id_place.line == 0) {
        puzzle->id_place = puzzle->place;
    }
    if (puzzle->board_place.line == 0) {
        puzzle->board_place = puzzle->place;
    }
    struct error error;
    if (loader->scratch.failed) {
        loader_no_memory(loader);
    } else if (loader->ended || !is_wanted(loader, puzzle->id)) {
        // It only takes up its position.
    } else if (!settle_and_validate(loader, puzzle, &error)) {
        error.place = puzzle->board_place;
        report_error(loader, puzzle->id, &error);
    } else if (!side_to_move_take_field(puzzle, &error)) {
        report_error(loader, puzzle->id, &error);
    } else {
        loader->delivered++;
        if (loader->on_puzzle && !loader->on_puzzle(loader->context, puzzle)) {
            loader->ended = true;
        }
    }
    arena_reset(&loader->scratch);
}

void loader_reject(struct loader *loader, const char *id, const struct error *error) {
    loader->count++;
    if (loader->scratch.failed) {
        loader_no_memory(loader);
    } else if (error->out_of_memory || is_wanted(loader, id)) {
        report_error(loader, id, error);
    }
    arena_reset(&loader->scratch);
}

const char *loader_stem(struct loader *loader) {
    const char *start = strcmp(loader->file, LOADER_STANDARD_INPUT) == 0 ? "stdin" : loader->file;
    for (const char *at = start; *at; at++) {
        start = *at == '/' || *at == '\\' ? at + 1 : start;
    }
    const char *dot = strrchr(start, '.');
    const char *end = dot && dot > start ? dot : start + strlen(start);
    struct buffer stem = {0};
    while (start < end) {
        utf8_add(&stem, utf8_next(&start)); // A file's name need not be UTF-8.
    }
    const char *copy = arena_copy(&loader->scratch, buffer_string(&stem));
    loader->scratch.failed |= stem.failed;
    buffer_free(&stem);
    return copy;
}
