// Moves the side to move between a puzzle's fields and its position.
#include "formats/side_to_move.h"

bool side_to_move_is_key(const char *key) {
    const char *rest = ascii_after(key, "to");
    return rest && ascii_equal(rest + strspn(rest, "-_ "), "move");
}

bool side_to_move_take_field(struct puzzle *puzzle, struct error *error) {
    struct position *position = &puzzle->position;
    if (!position->variant->takes_turns) {
        return true;
    }
    struct fields *fields = &puzzle->fields;
    bool known = position->black_to_move;
    size_t kept = 0;
    for (size_t i = 0; i < fields->count; i++) {
        const struct field field = fields->items[i];
        if (!side_to_move_is_key(field.key)) {
            fields->items[kept++] = field;
            continue;
        }
        if (!field.value[0] ||
            (field.nested && ascii_is_among(field.value, strlen(field.value), "null ~"))) {
            continue;
        }
        const struct place place = field.place.line ? field.place : puzzle->place;
        const size_t length = strlen(field.value);
        const bool black = ascii_is_among(field.value, length, "black b");
        if (!black && !ascii_is_among(field.value, length, "white w")) {
            return error_at(error, place, "%s cannot be '%.20s'; use white or black", field.key,
                            field.value);
        }
        if (known && black != position->black_to_move) {
            return error_at(error, place,
                            "the puzzle gives the move to both White and Black; say it once");
        }
        known = true;
        position->black_to_move = black;
    }
    fields->count = kept;
    return true;
}

bool side_to_move_add_field(struct puzzle *puzzle, struct arena *arena) {
    const struct fields old = puzzle->fields;
    struct field *items = arena_alloc(arena, (old.count + 1) * sizeof *items);
    if (!items) {
        return false;
    }
    // It goes before the solution, but after a level or title, which YAML puts above the board.
    size_t at = 0;
    while (at < old.count && (strcmp(old.items[at].key, FIELD_LEVEL) == 0 ||
                              strcmp(old.items[at].key, FIELD_TITLE) == 0)) {
        at++;
    }
    for (size_t i = 0; i < old.count; i++) {
        items[i + (i >= at)] = old.items[i];
    }
    items[at] = (struct field){.key = FIELD_TO_MOVE, .value = "black"};
    puzzle->fields = (struct fields){items, old.count + 1};
    return true;
}
