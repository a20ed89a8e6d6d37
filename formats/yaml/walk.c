// Walks YAML documents a top-level key or a list item at a time.
#include "formats/yaml/walk.h"

#include "formats/yaml/tree_builder.h"
#include "puzzles/base/ascii.h"

struct yaml_walker {
    struct yaml_builder builder;
    const struct yaml_visitor *visitor;
    struct arena arena;
    struct arena key_arena;
    struct tree keys; // Those of the document's map so far.
    bool stopped;     // By a handler.
};

static bool next(struct yaml_walker *walk) {
    return yaml_events_next(&walk->builder.events, walk->builder.error);
}

static bool at(const struct yaml_walker *walk, yaml_event_type_t type) {
    return walk->builder.events.event.type == type;
}

// Passes on a handler's answer.
static bool obey_handler(struct yaml_walker *walk, bool go_on) {
    walk->stopped = !go_on;
    return go_on;
}

static bool tell_bad_item(struct yaml_walker *walk) {
    const struct yaml_visitor *visitor = walk->visitor;
    return !visitor->on_bad_item ||
           obey_handler(walk, visitor->on_bad_item(visitor->context, walk->builder.error));
}

// Walks the items from the next event on. `line` follows the start of the latest.
static bool walk_items(struct yaml_walker *walk, uint32_t *line, bool *inside) {
    const struct yaml_visitor *visitor = walk->visitor;
    while (next(walk)) {
        if (at(walk, YAML_SEQUENCE_END_EVENT)) {
            return true;
        }
        *line = yaml_events_place(&walk->builder.events).line;
        yaml_events_forget(&walk->builder.events, *line);
        arena_reset(&walk->arena);
        struct tree item;
        if (!yaml_build(&walk->builder, YAML_ITEM_DEPTH, &item)) {
            *inside = true;
            return false;
        }
        if (walk->builder.flawed
                ? !tell_bad_item(walk)
                : visitor->on_item &&
                      !obey_handler(walk, visitor->on_item(visitor->context, &item))) {
            return false;
        }
    }
    return false;
}

// The line at which to go on after a fault in or after the item that starts at `line`, or 0.
static uint32_t find_resumption(struct yaml_walker *walk, uint32_t line, bool inside,
                                size_t indent) {
    struct yaml_events *events = &walk->builder.events;
    const uint32_t start = yaml_events_find_start(events, line, indent);
    const bool is_at_fault = !inside && start && start <= walk->builder.error->place.line;
    return is_at_fault ? yaml_events_find_start(events, start, indent) : start;
}

static bool pass_prelude(struct yaml_walker *walk) {
    while (next(walk)) {
        if (at(walk, YAML_SEQUENCE_END_EVENT)) {
            return true;
        }
    }
    return false;
}

// Walks the long list. After a syntax error a new parser takes over at the next item, primed with
// an empty item so that it stands where the old one stood.
static bool walk_list(struct yaml_walker *walk, bool under_key, bool resumable) {
    struct yaml_events *events = &walk->builder.events;
    uint32_t line = yaml_events_place(events).line - 1;
    const char *first = yaml_events_line(events, line + 1);
    const size_t indent = first ? strspn(first, " ") : 0;
    resumable = resumable && first && first[indent] == '-' && indent < 64;
    char prelude[80];
    snprintf(prelude, sizeof prelude, "%s%*s- []\n", under_key ? "k:\n" : "",
             resumable ? (int)indent : 0, "");
    for (bool primed = false;; primed = true) {
        bool inside = false;
        if ((!primed || pass_prelude(walk)) && walk_items(walk, &line, &inside)) {
            return true;
        }
        if (walk->stopped || !resumable || walk->builder.hopeless ||
            walk->builder.error->out_of_memory) {
            return false;
        }
        line = find_resumption(walk, line, inside, indent);
        if (line == 0 || !tell_bad_item(walk)) {
            return false;
        }
        yaml_events_restart(events, line--, prelude);
    }
}

static bool take_key(struct yaml_walker *walk, struct tree *key) {
    arena_reset(&walk->arena);
    if (!yaml_build(&walk->builder, 1, key)) {
        return false;
    }
    yaml_check_key(&walk->builder, key, &walk->keys);
    if (walk->builder.flawed) {
        return false;
    }
    struct tree *keys = &walk->keys;
    keys->items = arena_extend(&walk->key_arena, keys->items, keys->count, sizeof *key);
    key->key = arena_copy(&walk->key_arena, key->text);
    if (!keys->items || !key->key) {
        return error_no_memory(walk->builder.error);
    }
    keys->items[keys->count++] = *key;
    return true;
}

static bool tell_entry(struct yaml_walker *walk, const struct tree *entry) {
    const struct yaml_visitor *visitor = walk->visitor;
    return !visitor->on_entry || obey_handler(walk, visitor->on_entry(visitor->context, entry));
}

// Gives the entries of the document's `<<` whose keys it has not given itself.
static bool tell_merged(struct yaml_walker *walk, const struct tree *from) {
    struct tree merged = {.type = TREE_MAP};
    arena_reset(&walk->arena);
    walk->builder.flawed = false;
    if (!yaml_merge(&walk->builder, &merged, from) || walk->builder.flawed) {
        return false;
    }
    for (size_t i = 0; i < merged.count; i++) {
        if (!tree_find(&walk->keys, merged.items[i].key) && !tell_entry(walk, &merged.items[i])) {
            return false;
        }
    }
    return true;
}

static bool build_entry(struct yaml_walker *walk, const struct tree *key, struct tree *entry) {
    walk->builder.roomy_map = entry;
    walk->builder.most_keys = yaml_most_keys(key->key);
    const bool sound = yaml_build(&walk->builder, 1, entry) && !walk->builder.flawed;
    walk->builder.roomy_map = NULL;
    entry->key = key->key;
    entry->key_place = key->place;
    return sound;
}

static bool walk_map(struct yaml_walker *walk) {
    const struct yaml_visitor *visitor = walk->visitor;
    arena_reset(&walk->key_arena);
    walk->keys = (struct tree){.type = TREE_MAP};
    struct tree to_merge = {.type = TREE_MAP};
    while (next(walk)) {
        if (at(walk, YAML_MAPPING_END_EVENT)) {
            return tell_merged(walk, &to_merge);
        }
        yaml_events_forget(&walk->builder.events, yaml_events_place(&walk->builder.events).line);
        struct tree key;
        if (!take_key(walk, &key) || !next(walk)) {
            return false;
        }
        if (at(walk, YAML_SEQUENCE_START_EVENT) && visitor->list_key &&
            ascii_equal(key.key, visitor->list_key)) {
            if (!walk_list(walk, true, key.place.column == 1)) {
                return false;
            }
            continue;
        }
        struct tree entry;
        if (!build_entry(walk, &key, &entry)) {
            return false;
        }
        if (!(yaml_is_merge_key(&key) ? tree_copy(&walk->key_arena, &to_merge, &entry) ||
                                            error_no_memory(walk->builder.error)
                                      : tell_entry(walk, &entry))) {
            return false;
        }
    }
    return false;
}

static bool walk_document(struct yaml_walker *walk) {
    const yaml_event_t *event = &walk->builder.events.event;
    if (at(walk, YAML_MAPPING_START_EVENT)) {
        return walk_map(walk);
    }
    if (at(walk, YAML_SEQUENCE_START_EVENT)) {
        return walk_list(walk, false, true);
    }
    return (at(walk, YAML_SCALAR_EVENT) && event->data.scalar.length == 0) ||
           yaml_events_refuse_text(&walk->builder.events, walk->builder.error);
}

static bool walk_stream(struct yaml_walker *walk) {
    const struct yaml_visitor *visitor = walk->visitor;
    while (next(walk)) {
        if (at(walk, YAML_STREAM_END_EVENT)) {
            return true;
        }
        if (at(walk, YAML_DOCUMENT_START_EVENT) && (!next(walk) || !walk_document(walk))) {
            return false;
        }
        if (at(walk, YAML_DOCUMENT_END_EVENT)) {
            yaml_builder_forget_anchors(&walk->builder);
            if (visitor->on_document_end && !visitor->on_document_end(visitor->context)) {
                return true;
            }
        }
    }
    return false;
}

bool yaml_walk(struct line_reader *reader, const struct yaml_visitor *visitor,
               struct error *error) {
    struct yaml_walker walk = {.visitor = visitor};
    walk.builder.events.reader = reader;
    walk.builder.events.last_line = visitor->last_line;
    walk.builder.arena = &walk.arena;
    walk.builder.error = error;
    line_reader_rewind(reader);
    const bool sound = walk_stream(&walk) || walk.stopped;
    yaml_builder_free(&walk.builder);
    arena_free(&walk.arena);
    arena_free(&walk.key_arena);
    return sound;
}

static bool read_only_document(struct yaml_builder *builder, struct tree *tree) {
    struct yaml_events *events = &builder->events;
    for (int documents = 0; yaml_events_next(events, builder->error);) {
        if (events->event.type == YAML_STREAM_END_EVENT) {
            return true;
        }
        if (events->event.type != YAML_DOCUMENT_START_EVENT) {
            continue;
        }
        if (documents++ > 0) {
            return error_at(builder->error, yaml_events_place(events),
                            "a second YAML document starts here; give only one");
        }
        if (!yaml_events_next(events, builder->error) || !yaml_build(builder, 0, tree) ||
            builder->flawed) {
            return false;
        }
    }
    return false;
}

bool yaml_read_string(const char *string, struct arena *arena, struct tree *tree,
                      struct error *error) {
    struct yaml_builder builder = {.arena = arena, .error = error};
    buffer_add(&builder.events.window, string);
    *tree = (struct tree){.text = "", .place = {1, 1}};
    const bool sound =
        builder.events.window.failed ? error_no_memory(error) : read_only_document(&builder, tree);
    yaml_builder_free(&builder);
    return sound;
}
