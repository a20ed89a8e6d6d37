// A puzzle's fields, and copies of puzzles.
#include "puzzles/puzzle.h"

const struct field *fields_find(const struct fields *fields, const char *key) {
    for (size_t i = 0; i < fields->count; i++) {
        if (fields->items[i].key[0] == key[0] && strcmp(fields->items[i].key, key) == 0) {
            return &fields->items[i];
        }
    }
    return NULL;
}

const struct field *fields_find_filled(const struct fields *fields, const char *key) {
    const struct field *field = fields_find(fields, key);
    return field && *ascii_skip_space(field->value) ? field : NULL;
}

const char *fields_value(const struct fields *fields, const char *key) {
    const struct field *field = fields_find(fields, key);
    return field ? field->value : NULL;
}

static bool append(struct fields *fields, struct arena *arena, struct field field) {
    struct field *items = arena_extend(arena, fields->items, fields->count, sizeof field);
    if (!items) {
        return false;
    }
    fields->items = items;
    items[fields->count++] = field;
    return true;
}

bool fields_set(struct fields *fields, struct arena *arena, struct field field) {
    const struct field *old = fields_find(fields, field.key);
    if (old) {
        fields->items[old - fields->items] = field;
        return true;
    }
    return append(fields, arena, field);
}

bool fields_set_text(struct fields *fields, struct arena *arena, const char *key,
                     const char *value) {
    const struct field field = {.key = key, .value = arena_copy(arena, value)};
    return field.value && fields_set(fields, arena, field);
}

bool fields_copy(struct arena *arena, struct fields *copy, const struct fields *fields) {
    struct fields made = {0};
    for (size_t i = 0; i < fields->count; i++) {
        struct field field = fields->items[i];
        field.key = arena_copy(arena, field.key);
        field.value = arena_copy(arena, field.value);
        if (!field.key || !field.value || !append(&made, arena, field)) {
            return false;
        }
    }
    *copy = made;
    return true;
}

bool puzzle_copy(struct arena *arena, struct puzzle *copy, const struct puzzle *puzzle) {
    *copy = *puzzle;
    if (puzzle->id) {
        copy->id = arena_copy(arena, puzzle->id);
        if (!copy->id) {
            return false;
        }
    }
    return fields_copy(arena, &copy->fields, &puzzle->fields);
}
