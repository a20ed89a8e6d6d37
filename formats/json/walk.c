// Walks JSON a top-level key or a list item at a time.
#include "formats/json/walk.h"

#include "formats/json/scanner.h"
#include "puzzles/base/ascii.h"

struct json_walker {
    struct json_scanner scanner;
    const struct yaml_visitor *visitor;
    struct arena arena;
    struct arena key_arena;
    struct error *error;
    bool stopped; // By a handler.
};

// Passes on a handler's answer.
static bool obey_handler(struct json_walker *walk, bool go_on) {
    walk->stopped = !go_on;
    return go_on;
}

// Whether the walk can go on after the fault, once it is told.
static bool tell_fault(struct json_walker *walk) {
    return !walk->stopped && !walk->scanner.hopeless &&
           obey_handler(walk, walk->visitor->on_bad_item(walk->visitor->context, walk->error));
}

static bool walk_list(struct json_walker *walk) {
    const struct yaml_visitor *visitor = walk->visitor;
    struct json_scanner *scanner = &walk->scanner;
    struct json_container list = json_enter(scanner);
    for (enum json_step step;
         (step = json_next_member(scanner, &list, NULL, walk->error)) != JSON_END;) {
        arena_reset(&walk->arena);
        struct tree item;
        if (step == JSON_MEMBER &&
            json_read_value(scanner, YAML_ITEM_DEPTH, YAML_MAX_KEYS,
                            visitor->counts_items ? NULL : &walk->arena, &item, walk->error)) {
            if (!obey_handler(walk, visitor->on_item(visitor->context, &item))) {
                return false;
            }
        } else if (json_peek(scanner) == '\0' || !tell_fault(walk)) {
            return false;
        } else {
            list.after_fault = true;
        }
    }
    return true;
}

// Adds a key to the document's, unless it is there already.
static bool note_key(struct json_walker *walk, struct tree *keys, const struct tree *key) {
    for (size_t i = 0; i < keys->count; i++) {
        if (strcmp(keys->items[i].text, key->text) == 0) {
            return error_at(walk->error, key->place, "the key '%s' is given twice; remove one",
                            key->text);
        }
    }
    keys->items = arena_extend(&walk->key_arena, keys->items, keys->count, sizeof *key);
    if (!keys->items) {
        walk->scanner.hopeless = true;
        return error_no_memory(walk->error);
    }
    keys->items[keys->count] = *key;
    return yaml_key_fits(key->text, key->place, keys->count++, YAML_MAX_KEYS, walk->error);
}

static bool walk_entry(struct json_walker *walk, const struct tree *key) {
    const struct yaml_visitor *visitor = walk->visitor;
    if (json_peek(&walk->scanner) == '[' && ascii_equal(key->text, visitor->list_key)) {
        return walk_list(walk);
    }
    arena_reset(&walk->arena);
    struct tree entry;
    if (!json_read_value(&walk->scanner, 1, yaml_most_keys(key->text), &walk->arena, &entry,
                         walk->error)) {
        return false;
    }
    entry.key = key->text;
    entry.key_place = key->place;
    return obey_handler(walk, visitor->on_entry(visitor->context, &entry));
}

static bool walk_object(struct json_walker *walk) {
    arena_reset(&walk->key_arena);
    struct tree keys = {.type = TREE_LIST};
    struct json_container object = json_enter(&walk->scanner);
    enum json_step step;
    do {
        step = json_next_member(&walk->scanner, &object, &walk->key_arena, walk->error);
    } while (step == JSON_MEMBER && note_key(walk, &keys, &object.key) &&
             walk_entry(walk, &object.key));
    return step == JSON_END;
}

static bool walk_document(struct json_walker *walk) {
    const char next = json_peek(&walk->scanner);
    if (next == '{' || next == '[') {
        return next == '{' ? walk_object(walk) : walk_list(walk);
    }
    return json_refuse_stray(&walk->scanner, walk->error);
}

bool json_walk(struct line_reader *reader, const struct yaml_visitor *visitor,
               struct error *error) {
    struct json_walker walk = {.scanner.reader = reader, .visitor = visitor, .error = error};
    line_reader_rewind(reader);
    bool sound = true;
    while (sound && json_peek(&walk.scanner)) {
        if (!walk_document(&walk)) {
            sound = tell_fault(&walk);
            if (sound) {
                json_resume(&walk.scanner);
            }
        }
        sound = sound && obey_handler(&walk, visitor->on_document_end(visitor->context));
    }
    sound = !walk.scanner.window.failed ? sound || walk.stopped : error_no_memory(error);
    json_scanner_free(&walk.scanner);
    arena_free(&walk.arena);
    arena_free(&walk.key_arena);
    return sound;
}
