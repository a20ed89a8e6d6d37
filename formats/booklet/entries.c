// Matches a booklet's entries with puzzles, and reports what is left over on either side.
#include "formats/booklet/entries.h"

#include "formats/hint_map.h"
#include "formats/typed/caption.h"

#include <stdlib.h>

static const char *noun(const struct booklet *booklet) {
    return booklet->type == BOOKLET_HINTS ? "hint" : "solution";
}

static void report(struct booklet *booklet, struct diagnostic diagnostic, const char *format,
                   va_list arguments) PRINTF_LIKE(3, 0);

static void report(struct booklet *booklet, struct diagnostic diagnostic, const char *format,
                   va_list arguments) {
    char message[2 * PROBLEM_MESSAGE_SIZE];
    vsnprintf(message, sizeof message, format, arguments);
    diagnostic.message = message;
    booklet->worst = diagnostic.severity > booklet->worst ? diagnostic.severity : booklet->worst;
    booklet->on_diagnostic(booklet->context, &diagnostic);
}

void booklet_report(struct booklet *booklet, enum severity severity, const char *rule,
                    struct place place, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    report(booklet,
           (struct diagnostic){.file = booklet->name,
                               .place = place,
                               .severity = severity,
                               .rule = severity == SEVERITY_ERROR && !rule ? RULE_SYNTAX : rule},
           format, arguments);
    va_end(arguments);
}

static void warn_at_puzzle(struct booklet *booklet, const struct puzzle *puzzle, const char *rule,
                           const char *format, ...) PRINTF_LIKE(4, 5);

static void warn_at_puzzle(struct booklet *booklet, const struct puzzle *puzzle, const char *rule,
                           const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    report(booklet,
           (struct diagnostic){.file = puzzle->file,
                               .place = puzzle->place,
                               .id = puzzle->id,
                               .severity = SEVERITY_WARNING,
                               .rule = rule},
           format, arguments);
    va_end(arguments);
}

const char *booklet_id(const char *id) {
    while (id[0] == '0' && char_is_digit(id[1])) {
        id++;
    }
    return id;
}

// Shorter ids come first, which puts numbers in their order.
static int compare_ids(const char *a, const char *b) {
    return strlen(a) != strlen(b) ? (strlen(a) < strlen(b) ? -1 : 1) : strcmp(a, b);
}

static int compare_labels(const struct booklet_entry *a, const struct booklet_entry *b) {
    int order = compare_ids(a->id, b->id);
    order = order ? order : (int)a->topic - (int)b->topic;
    return order ? order : strcmp(a->level ? a->level : "", b->level ? b->level : "");
}

static int compare_entries(const void *left, const void *right) {
    const struct booklet_entry *a = left;
    const struct booklet_entry *b = right;
    int order = compare_labels(a, b);
    order = order ? order : (a->place.line > b->place.line) - (a->place.line < b->place.line);
    return order ? order
                 : (a->place.column > b->place.column) - (a->place.column < b->place.column);
}

void booklet_sort(struct booklet *booklet) {
    if (booklet->count == 0) {
        return;
    }
    struct booklet_entry *entries = booklet->entries;
    qsort(entries, booklet->count, sizeof *entries, compare_entries);
    size_t kept = 1;
    for (size_t i = 1; i < booklet->count; i++) {
        const struct booklet_entry *first = &entries[kept - 1];
        if (compare_labels(first, &entries[i]) != 0) {
            entries[kept++] = entries[i];
        } else if (!words_equal(first->text, entries[i].text)) {
            booklet_report(booklet, SEVERITY_ERROR, NULL, entries[i].place,
                           "puzzle %.40s has another %s on line %u; correct the number, or take "
                           "one out",
                           first->id, noun(booklet), first->place.line);
        }
    }
    booklet->count = kept;
}

// Some booklets start the numbers again at each level. Then the level has to agree as well.
static struct booklet_entry *find(struct booklet *booklet, const struct puzzle *puzzle,
                                  enum hint_topic topic) {
    const struct booklet_entry key = {.id = booklet_id(puzzle->id), .topic = topic};
    size_t low = 0;
    for (size_t high = booklet->count; low < high;) {
        const size_t middle = low + (high - low) / 2;
        if (compare_labels(&booklet->entries[middle], &key) < 0) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    const char *level = fields_value(&puzzle->fields, FIELD_LEVEL);
    level = level ? caption_level(level, strlen(level)) : NULL;
    struct booklet_entry *found = NULL;
    size_t count = 0;
    for (; low < booklet->count; low++) {
        struct booklet_entry *entry = &booklet->entries[low];
        if (strcmp(entry->id, key.id) != 0 || entry->topic != topic) {
            break;
        }
        if (level && entry->level && strcmp(level, entry->level) == 0) {
            return entry;
        }
        found = entry;
        count++;
    }
    if (count > 1 && !level) {
        booklet_report(booklet, SEVERITY_ERROR, NULL, found->place,
                       "several levels have a puzzle %.40s, so it is not clear which this is for; "
                       "give the puzzles their levels",
                       puzzle->id);
    }
    return count == 1 && !(level && found->level_is_sure) ? found : NULL;
}

// An entry is for one puzzle, but ids may repeat from level to level or from input to input.
static void use_entry(struct booklet *booklet, struct booklet_entry *entry,
                      const struct puzzle *puzzle) {
    if (entry->used) {
        warn_at_puzzle(booklet, puzzle, "shared-entry",
                       "puzzle %.40s gets the same %s as an earlier one, from line %u of %s; give "
                       "the puzzles their own ids, or the entries their levels",
                       puzzle->id, noun(booklet), entry->place.line, booklet->name);
    }
    entry->used = true;
}

static bool attach_solution(struct booklet *booklet, struct puzzle *puzzle, struct text *value) {
    struct booklet_entry *entry = find(booklet, puzzle, HINT_TOPICS);
    if (!entry) {
        return false;
    }
    use_entry(booklet, entry, puzzle);
    text_add(value, entry->text);
    const char *stored = fields_value(&puzzle->fields, FIELD_SOLUTION);
    if (stored && strcmp(stored, entry->text) != 0) {
        warn_at_puzzle(booklet, puzzle, "replaced",
                       "the solution of puzzle %.40s, '%.200s', gives way to the one in %s",
                       puzzle->id, stored, booklet->name);
    }
    return true;
}

static const struct piece_type *piece_of(const struct booklet *booklet,
                                         const struct variant *variant, const char *name) {
    if (strlen(name) == 1) {
        return variant_piece(variant, letters_piece(booklet->letters, variant, name[0]));
    }
    return variant_piece_named(variant, name);
}

static bool attach_hints(struct booklet *booklet, struct puzzle *puzzle, struct text *value) {
    const char *stored = fields_value(&puzzle->fields, FIELD_HINTS);
    const struct variant *variant = puzzle->position.variant;
    struct hints hints = {0};
    struct problem problem;
    bool replaced = stored && !hints_read(stored, &hints, &problem);
    bool found = false;
    for (enum hint_topic topic = HINT_FIRST_MOVE; topic < HINT_TOPICS; topic++) {
        struct booklet_entry *entry = find(booklet, puzzle, topic);
        const struct piece_type *piece = entry ? piece_of(booklet, variant, entry->text) : NULL;
        if (piece) {
            replaced |=
                hints.piece[topic][0] && variant_piece_named(variant, hints.piece[topic]) != piece;
            snprintf(hints.piece[topic], HINT_NAME_SIZE, "%s", piece->name);
        } else if (entry) {
            booklet_report(booklet, SEVERITY_ERROR, NULL, entry->place,
                           "'%.40s' is no piece of %s; write its English name, or its letter",
                           entry->text, variant->name);
        }
        if (entry) {
            use_entry(booklet, entry, puzzle);
            found = true;
        }
    }
    if (found && replaced) {
        warn_at_puzzle(booklet, puzzle, "replaced",
                       "the hints of puzzle %.40s, '%.200s', give way to those in %s", puzzle->id,
                       stored, booklet->name);
    }
    hint_map_write(&hints, value);
    return found;
}

void booklet_attach(struct booklet *booklet, struct puzzle *puzzle, struct arena *arena) {
    const bool hints = booklet->type == BOOKLET_HINTS;
    struct text value = {0};
    if (hints ? attach_hints(booklet, puzzle, &value) : attach_solution(booklet, puzzle, &value)) {
        const struct field field = {.key = hints ? FIELD_HINTS : FIELD_SOLUTION,
                                    .value = arena_copy(arena, text_string(&value)),
                                    .nested = hints};
        if (value.failed || !field.value || !fields_set(&puzzle->fields, arena, field)) {
            booklet_report(booklet, SEVERITY_FAILURE, NULL, (struct place){0}, NO_MEMORY);
        }
    } else {
        warn_at_puzzle(booklet, puzzle, "no-entry",
                       "%s has no %s for puzzle %.40s; see that its number and level are the "
                       "same in both",
                       booklet->name, noun(booklet), puzzle->id);
    }
    text_free(&value);
}

void booklet_report_unused(struct booklet *booklet) {
    for (size_t i = 0; i < booklet->count; i++) {
        const struct booklet_entry *entry = &booklet->entries[i];
        if (!entry->used) {
            booklet_report(booklet, SEVERITY_WARNING, "no-puzzle", entry->place,
                           "there is no %s%spuzzle %.40s for this %s; see that its number and "
                           "level are the same in both",
                           entry->level ? entry->level : "", entry->level ? " " : "", entry->id,
                           noun(booklet));
        }
    }
}

void booklet_free(struct booklet *booklet) {
    arena_free(&booklet->arena);
}
