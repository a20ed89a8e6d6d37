// Matches a booklet's entries with puzzles, and reports what is left over on either side.
#include "formats/answers/match.h"

#include "formats/text/caption.h"
#include "formats/yaml/hint_map.h"

#include <stdlib.h>

static const char *entry_noun(const struct answers *answers) {
    return answers->type == ANSWERS_HINTS ? "hint" : "solution";
}

PRINTF_LIKE(3, 0)
static void report(struct answers *answers, struct diagnostic diagnostic, const char *format,
                   va_list arguments) {
    char message[2 * ERROR_MESSAGE_SIZE];
    vsnprintf(message, sizeof message, format, arguments);
    diagnostic.message = message;
    answers->worst = diagnostic.severity > answers->worst ? diagnostic.severity : answers->worst;
    answers->on_diagnostic(answers->context, &diagnostic);
}

void answers_report(struct answers *answers, enum severity severity, const char *rule,
                    struct place place, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    report(answers,
           (struct diagnostic){.file = answers->name,
                               .place = place,
                               .severity = severity,
                               .rule = severity == SEVERITY_ERROR && !rule ? RULE_SYNTAX : rule},
           format, arguments);
    va_end(arguments);
}

PRINTF_LIKE(4, 5)
static void warn_at_puzzle(struct answers *answers, const struct puzzle *puzzle, const char *rule,
                           const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    report(answers,
           (struct diagnostic){.file = puzzle->file,
                               .place = puzzle->place,
                               .id = puzzle->id,
                               .severity = SEVERITY_WARNING,
                               .rule = rule},
           format, arguments);
    va_end(arguments);
}

const char *answers_id(const char *id) {
    while (id[0] == '0' && char_is_digit(id[1])) {
        id++;
    }
    return id;
}

// Shorter ids come first, which puts numbers in their order.
static int compare_ids(const char *a, const char *b) {
    return strlen(a) != strlen(b) ? (strlen(a) < strlen(b) ? -1 : 1) : strcmp(a, b);
}

static int compare_labels(const struct answers_entry *a, const struct answers_entry *b) {
    int order = compare_ids(a->id, b->id);
    order = order ? order : (int)a->topic - (int)b->topic;
    return order ? order : strcmp(a->level ? a->level : "", b->level ? b->level : "");
}

static int compare_entries(const void *left, const void *right) {
    const struct answers_entry *a = left;
    const struct answers_entry *b = right;
    int order = compare_labels(a, b);
    order = order ? order : (a->place.line > b->place.line) - (a->place.line < b->place.line);
    return order ? order
                 : (a->place.column > b->place.column) - (a->place.column < b->place.column);
}

// Whether a solution's entry is no more than a hint at the other: a square, or its first moves.
static bool hints_at(const struct answers_entry *entry, const struct answers_entry *other) {
    const char *rest = ascii_after(other->text, entry->text);
    return entry->squares < other->squares && (entry->squares < 2 || (rest && *rest == ' '));
}

size_t answers_sort(struct answers *answers) {
    if (answers->count == 0) {
        return 0;
    }
    size_t hints = 0;
    struct answers_entry *entries = answers->entries;
    qsort(entries, answers->count, sizeof *entries, compare_entries);
    size_t kept = 1;
    for (size_t i = 1; i < answers->count; i++) {
        const struct answers_entry *first = &entries[kept - 1];
        if (compare_labels(first, &entries[i]) != 0) {
            entries[kept++] = entries[i];
        } else if (hints_at(first, &entries[i]) || hints_at(&entries[i], first) ||
                   (answers->type == ANSWERS_SOLUTIONS && entries[i].squares < 2)) {
            entries[kept - 1] = first->squares < entries[i].squares ? entries[i] : *first;
            hints++;
        } else if (!ascii_equal(first->text, entries[i].text)) {
            answers_report(answers, SEVERITY_ERROR, NULL, entries[i].place,
                           "puzzle %.40s has another %s on line %u; correct the number, or take "
                           "one out",
                           first->id, entry_noun(answers), first->place.line);
        }
    }
    answers->count = kept;
    return hints;
}

// Some booklets start the numbers again at each level. Then the level has to agree as well.
static struct answers_entry *find_labelled(struct answers *answers, const char *id,
                                           const char *level, enum hint_topic topic) {
    const struct answers_entry key = {.id = answers_id(id), .topic = topic};
    size_t low = 0;
    for (size_t high = answers->count; low < high;) {
        const size_t middle = low + (high - low) / 2;
        if (compare_labels(&answers->entries[middle], &key) < 0) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    struct answers_entry *found = NULL;
    size_t count = 0;
    for (; low < answers->count; low++) {
        struct answers_entry *entry = &answers->entries[low];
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
        answers_report(answers, SEVERITY_ERROR, NULL, found->place,
                       "several levels have a puzzle %.40s, so it is not clear which this is for; "
                       "give the puzzles their levels",
                       id);
    }
    return count == 1 && !(level && found->level_is_sure) ? found : NULL;
}

// An id such as "expert-3", which scan gives, is also looked for as "Expert 3".
static struct answers_entry *find_entry(struct answers *answers, const struct puzzle *puzzle,
                                        enum hint_topic topic) {
    const char *level = fields_value(&puzzle->fields, FIELD_LEVEL);
    struct answers_entry *entry = find_labelled(
        answers, puzzle->id, level ? caption_level(level, strlen(level)) : NULL, topic);
    const char *dash = strchr(puzzle->id, '-');
    level = dash ? caption_level(puzzle->id, (size_t)(dash - puzzle->id)) : NULL;
    return !entry && level ? find_labelled(answers, dash + 1, level, topic) : entry;
}

// An entry is for one puzzle, but ids may repeat from level to level or from input to input.
static void use_entry(struct answers *answers, struct answers_entry *entry,
                      const struct puzzle *puzzle) {
    if (entry->used) {
        warn_at_puzzle(answers, puzzle, "shared-entry",
                       "puzzle %.40s gets the same %s as an earlier one, from line %u of %s; give "
                       "the puzzles their own ids, or the entries their levels",
                       puzzle->id, entry_noun(answers), entry->place.line, answers->name);
    }
    entry->used = true;
}

static bool attach_solution(struct answers *answers, struct puzzle *puzzle, struct arena *arena,
                            struct buffer *value) {
    struct answers_entry *entry = find_entry(answers, puzzle, HINT_TOPICS);
    if (!entry) {
        return false;
    }
    use_entry(answers, entry, puzzle);
    buffer_add(value, entry->text);
    if (entry->level_is_sure && !fields_find(&puzzle->fields, FIELD_LEVEL)) {
        value->failed |= !fields_set_text(&puzzle->fields, arena, FIELD_LEVEL, entry->level);
    }
    const char *stored = fields_value(&puzzle->fields, FIELD_SOLUTION);
    if (stored && strcmp(stored, entry->text) != 0) {
        warn_at_puzzle(answers, puzzle, "replaced",
                       "the solution of puzzle %.40s, '%.200s', gives way to the one in %s",
                       puzzle->id, stored, answers->name);
    }
    return true;
}

static const struct piece_type *piece_of(const struct answers *answers,
                                         const struct variant *variant, const char *name) {
    if (strlen(name) == 1) {
        return variant_piece(variant, letters_piece(answers->letters, variant, name[0]));
    }
    return variant_piece_named(variant, name);
}

static bool attach_hints(struct answers *answers, struct puzzle *puzzle, struct buffer *value) {
    const char *stored = fields_value(&puzzle->fields, FIELD_HINTS);
    const struct variant *variant = puzzle->position.variant;
    struct hints hints = {0};
    struct error error;
    bool replaced = stored && !hints_read(stored, &hints, &error);
    bool found = false;
    for (enum hint_topic topic = HINT_FIRST_MOVE; topic < HINT_TOPICS; topic++) {
        struct answers_entry *entry = find_entry(answers, puzzle, topic);
        const struct piece_type *piece = entry ? piece_of(answers, variant, entry->text) : NULL;
        if (piece) {
            replaced |=
                hints.piece[topic][0] && variant_piece_named(variant, hints.piece[topic]) != piece;
            snprintf(hints.piece[topic], HINT_NAME_SIZE, "%s", piece->name);
        } else if (entry) {
            answers_report(answers, SEVERITY_ERROR, NULL, entry->place,
                           "'%.40s' is no piece of %s; write its English name, or its letter",
                           entry->text, variant->name);
        }
        if (entry) {
            use_entry(answers, entry, puzzle);
            found = true;
        }
    }
    if (found && replaced) {
        warn_at_puzzle(answers, puzzle, "replaced",
                       "the hints of puzzle %.40s, '%.200s', give way to those in %s", puzzle->id,
                       stored, answers->name);
    }
    hint_map_write(&hints, value);
    return found;
}

void answers_attach(struct answers *answers, struct puzzle *puzzle, struct arena *arena) {
    const bool hints = answers->type == ANSWERS_HINTS;
    struct buffer value = {0};
    if (hints ? attach_hints(answers, puzzle, &value)
              : attach_solution(answers, puzzle, arena, &value)) {
        const struct field field = {.key = hints ? FIELD_HINTS : FIELD_SOLUTION,
                                    .value = arena_copy(arena, buffer_string(&value)),
                                    .nested = hints};
        if (value.failed || !field.value || !fields_set(&puzzle->fields, arena, field)) {
            answers_report(answers, SEVERITY_FAILURE, NULL, (struct place){0}, NO_MEMORY);
        }
    } else {
        warn_at_puzzle(answers, puzzle, "no-entry",
                       "%s has no %s for puzzle %.40s; see that its number and level are the "
                       "same in both",
                       answers->name, entry_noun(answers), puzzle->id);
    }
    buffer_free(&value);
}

void answers_report_unused(struct answers *answers) {
    for (size_t i = 0; i < answers->count; i++) {
        const struct answers_entry *entry = &answers->entries[i];
        if (!entry->used) {
            answers_report(answers, SEVERITY_WARNING, "no-puzzle", entry->place,
                           "there is no %s%spuzzle %.40s for this %s; see that its number and "
                           "level are the same in both",
                           entry->level ? entry->level : "", entry->level ? " " : "", entry->id,
                           entry_noun(answers));
        }
    }
}

void answers_free(struct answers *answers) {
    arena_free(&answers->arena);
}
