// YAML events to trees. libyaml takes repeated keys, any depth and aliases that grow without end,
// so all of those are checked here.
#include "formats/yaml/tree_builder.h"

#include "puzzles/base/ascii.h"
#include "puzzles/base/hash.h"
#include "puzzles/variant_set.h"

enum {
    MAX_ANCHORED = 16 << 20,
    ALIAS_ALLOWANCE = 1 << 20, // Aliases may add this much,
    ALIAS_GROWTH = 100,        // and this many times the text so far.
};

struct yaml_anchor {
    struct yaml_anchor *next;
    const char *name;
    struct tree tree;
    size_t weight;
    int height;
};

static bool build(struct yaml_builder *builder, int depth, struct tree *tree);

// Where to describe a fault that leaves the events in step. Only the first is kept.
static struct error *flaw(struct yaml_builder *builder) {
    const bool first = !builder->flawed;
    builder->flawed = true;
    return first ? builder->error : &builder->later_flaw;
}

static size_t bucket_of(const char *name) {
    return hash_text(0, name) % YAML_ANCHOR_BUCKETS;
}

static bool keep_anchor(struct yaml_builder *builder, const struct yaml_anchor *model) {
    builder->anchored += model->weight + sizeof *model + strlen(model->name);
    if (builder->anchored > MAX_ANCHORED) {
        builder->hopeless = true;
        return error_at(builder->error, model->tree.place,
                        "the anchored values are past the limit of 16 MiB; use fewer anchors");
    }
    struct arena *arena = &builder->anchor_arena;
    if (!builder->anchors) {
        builder->anchors = arena_alloc(arena, sizeof(struct yaml_anchor *[YAML_ANCHOR_BUCKETS]));
    }
    struct yaml_anchor *anchor = arena_alloc(arena, sizeof *anchor);
    if (!builder->anchors || !anchor) {
        return error_no_memory(builder->error);
    }
    *anchor = *model;
    anchor->name = arena_copy(arena, model->name);
    if (!anchor->name || !tree_copy(arena, &anchor->tree, &model->tree)) {
        return error_no_memory(builder->error);
    }
    struct yaml_anchor **bucket = &builder->anchors[bucket_of(anchor->name)];
    anchor->next = *bucket;
    *bucket = anchor;
    return true;
}

static bool reach_depth(struct yaml_builder *builder, int depth, struct place place) {
    builder->deepest = depth > builder->deepest ? depth : builder->deepest;
    return depth <= TREE_MAX_DEPTH ||
           error_at(builder->error, place,
                    "the nesting is deeper than the limit of %d; flatten the value",
                    TREE_MAX_DEPTH);
}

static bool build_alias(struct yaml_builder *builder, int depth, struct tree *tree) {
    const char *name = (const char *)builder->events.event.data.alias.anchor;
    const struct place place = tree->place;
    const struct yaml_anchor *anchor = builder->anchors ? builder->anchors[bucket_of(name)] : NULL;
    while (anchor && strcmp(anchor->name, name) != 0) {
        anchor = anchor->next;
    }
    if (!anchor) {
        error_at(flaw(builder), place,
                 "the alias '*%.40s' has no finished anchor before it; quote text that starts "
                 "with '*'",
                 name);
        return true;
    }
    builder->weight += anchor->weight;
    builder->aliased += anchor->weight;
    if (builder->aliased > ALIAS_ALLOWANCE + ALIAS_GROWTH * builder->events.bytes_fed) {
        builder->hopeless = true;
        return error_at(builder->error, place,
                        "aliases make the text grow past the limit of %d times its size; write "
                        "the values out",
                        ALIAS_GROWTH);
    }
    if (!tree_copy(builder->arena, tree, &anchor->tree)) {
        return error_no_memory(builder->error);
    }
    tree->place = place;
    return reach_depth(builder, depth + anchor->height, place);
}

// A block scalar's content starts on a later line than its '|'.
static struct place block_place(struct yaml_events *events, struct place place, const char *text) {
    const size_t blank_lines = strspn(text, "\n");
    const char *line = yaml_events_line(events, place.line + 1 + (uint32_t)blank_lines);
    const size_t indent = line ? strspn(line, " ") : 0;
    const size_t own = strspn(text + blank_lines, " ");
    return (struct place){place.line + 1, (uint32_t)(indent > own ? indent - own : 0) + 1};
}

static bool build_scalar(struct yaml_builder *builder, struct tree *tree) {
    const yaml_event_t *event = &builder->events.event;
    const size_t length = event->data.scalar.length;
    tree->text = arena_string(builder->arena, (const char *)event->data.scalar.value, length);
    if (!tree->text) {
        return error_no_memory(builder->error);
    }
    builder->weight += length;
    const yaml_scalar_style_t style = event->data.scalar.style;
    if (style == YAML_LITERAL_SCALAR_STYLE || style == YAML_FOLDED_SCALAR_STYLE) {
        tree->style = TREE_BLOCK;
        tree->place = length ? block_place(&builder->events, tree->place, tree->text) : tree->place;
    } else if (style != YAML_PLAIN_SCALAR_STYLE) {
        tree->style = TREE_QUOTED;
        if (strlen(tree->text) != length) {
            error_at(flaw(builder), tree->place, "text cannot hold a NUL; remove it");
        }
    }
    return true;
}

size_t yaml_most_keys(const char *top_key) {
    return ascii_equal(top_key, "variants") ? VARIANT_SET_MAX : YAML_MAX_KEYS;
}

bool yaml_key_fits(const char *key, struct place place, size_t count, size_t most_keys,
                   struct error *error) {
    if (strlen(key) > YAML_MAX_KEY) {
        return error_at(error, place, "the key is longer than the limit of %d bytes; shorten it",
                        YAML_MAX_KEY);
    }
    return count < most_keys ||
           error_at(error, place, "there are more keys than the limit of %zu; use a list",
                    most_keys);
}

void yaml_check_key(struct yaml_builder *builder, const struct tree *key, const struct tree *map) {
    const size_t most_keys = map == builder->roomy_map ? builder->most_keys : YAML_MAX_KEYS;
    struct error error;
    if (key->type != TREE_SCALAR) {
        error_at(flaw(builder), key->place, "a key must be text; quote it");
    } else if (!yaml_key_fits(key->text, key->place, map->count, most_keys, &error)) {
        *flaw(builder) = error;
    }
    for (size_t i = 0; i < map->count && !builder->flawed; i++) {
        if (strcmp(map->items[i].key, key->text) == 0) {
            error_at(flaw(builder), key->place,
                     "the key '%s' is given twice; remove one, or put '- ' before a new puzzle",
                     key->text);
        }
    }
}

static bool append(struct yaml_builder *builder, struct tree *tree, const struct tree *item) {
    tree->items = arena_extend(builder->arena, tree->items, tree->count, sizeof *item);
    if (!tree->items) {
        return error_no_memory(builder->error);
    }
    tree->items[tree->count++] = *item;
    return true;
}

bool yaml_is_merge_key(const struct tree *key) {
    return key->style == TREE_PLAIN && strcmp(key->text, "<<") == 0;
}

bool yaml_merge(struct yaml_builder *builder, struct tree *map, const struct tree *from) {
    if (from->type == TREE_SCALAR) {
        error_at(flaw(builder), from->place, "'<<' merges maps only; quote the key");
    }
    for (size_t i = 0; i < from->count && !builder->flawed; i++) {
        const struct tree *item = &from->items[i];
        if (from->type == TREE_LIST) {
            if (!yaml_merge(builder, map, item)) {
                return false;
            }
        } else if (!tree_find(map, item->key)) {
            yaml_check_key(builder, &(struct tree){.text = item->key, .place = from->place}, map);
            if (!append(builder, map, item)) {
                return false;
            }
        }
    }
    return true;
}

static bool build_items(struct yaml_builder *builder, int depth, struct tree *tree) {
    struct yaml_events *events = &builder->events;
    struct tree merged = {.type = TREE_LIST};
    if (!reach_depth(builder, depth, tree->place)) {
        return false;
    }
    while (yaml_events_next(events, builder->error)) {
        if (events->event.type == YAML_MAPPING_END_EVENT ||
            events->event.type == YAML_SEQUENCE_END_EVENT) {
            return yaml_merge(builder, tree, &merged);
        }
        struct tree item;
        struct tree *home = tree;
        if (!build(builder, depth, &item)) {
            return false;
        }
        if (tree->type == TREE_MAP) {
            const struct tree key = item;
            yaml_check_key(builder, &key, tree);
            if (!yaml_events_next(events, builder->error) || !build(builder, depth, &item)) {
                return false;
            }
            item.key = key.text;
            item.key_place = key.place;
            item.key_is_bare = key.style == TREE_PLAIN;
            home = yaml_is_merge_key(&key) ? &merged : tree;
        }
        if (!append(builder, home, &item)) {
            return false;
        }
    }
    return false;
}

// A tree has no room for a tag, so only those that a style can stand for are taken.
static void apply_tag(struct yaml_builder *builder, const char *tag, struct tree *tree) {
    // Python's YAML library, which Olive uses, has tags of its own for the same types.
    static const char TEXT[] = "str python/str python/unicode";
    static const char IMPLIED[] = "int float bool null timestamp map seq python/int python/long "
                                  "python/float python/bool python/none python/dict python/list "
                                  "python/tuple";
    const char *name = ascii_after(tag, "tag:yaml.org,2002:");
    if (strcmp(tag, "!") == 0 || (name && ascii_is_among(name, strlen(name), TEXT))) {
        tree->style = TREE_QUOTED;
    } else if (name && ascii_is_among(name, strlen(name), IMPLIED)) {
        tree->style = TREE_PLAIN;
    } else {
        error_at(flaw(builder), tree->place,
                 "a YAML tag cannot be kept; remove it, or quote text that starts with '!'");
    }
}

static bool build_anchored(struct yaml_builder *builder, int depth, struct tree *tree) {
    const yaml_event_t *event = &builder->events.event;
    const yaml_char_t *name = event->data.scalar.anchor;
    const yaml_char_t *tag = event->data.scalar.tag;
    if (event->type == YAML_MAPPING_START_EVENT) {
        tree->type = TREE_MAP;
        name = event->data.mapping_start.anchor;
        tag = event->data.mapping_start.tag;
    } else if (event->type == YAML_SEQUENCE_START_EVENT) {
        tree->type = TREE_LIST;
        name = event->data.sequence_start.anchor;
        tag = event->data.sequence_start.tag;
    } else if (!build_scalar(builder, tree)) {
        return false;
    }
    if (tag) {
        apply_tag(builder, (const char *)tag, tree);
    }
    if (!name) {
        return tree->type == TREE_SCALAR || build_items(builder, depth + 1, tree);
    }
    struct yaml_anchor anchor = {.name = arena_copy(builder->arena, (const char *)name)};
    if (!anchor.name) {
        return error_no_memory(builder->error);
    }
    const size_t weight = builder->weight - strlen(tree->text);
    const int deepest = builder->deepest;
    builder->deepest = depth;
    if (tree->type != TREE_SCALAR && !build_items(builder, depth + 1, tree)) {
        return false;
    }
    anchor.tree = *tree;
    anchor.weight = builder->weight - weight;
    anchor.height = builder->deepest - depth;
    builder->deepest = deepest > builder->deepest ? deepest : builder->deepest;
    return builder->flawed || keep_anchor(builder, &anchor);
}

static bool build(struct yaml_builder *builder, int depth, struct tree *tree) {
    *tree = (struct tree){.text = "", .place = yaml_events_place(&builder->events)};
    builder->weight += YAML_NODE_WEIGHT;
    if (!(builder->events.event.type == YAML_ALIAS_EVENT ? build_alias(builder, depth, tree)
                                                         : build_anchored(builder, depth, tree))) {
        return false;
    }
    return builder->weight <= YAML_MAX_VALUE ||
           error_at(builder->error, tree->place,
                    "one puzzle or top-level value is past the limit of 4 MiB; list the puzzles "
                    "under 'puzzles:', and keep values smaller");
}

bool yaml_build(struct yaml_builder *builder, int depth, struct tree *tree) {
    builder->weight = 0;
    builder->flawed = false;
    return build(builder, depth, tree);
}

void yaml_builder_forget_anchors(struct yaml_builder *builder) {
    arena_free(&builder->anchor_arena);
    builder->anchors = NULL;
    builder->anchored = 0;
}

void yaml_builder_free(struct yaml_builder *builder) {
    yaml_builder_forget_anchors(builder);
    yaml_events_free(&builder->events);
}
