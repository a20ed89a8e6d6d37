// Builds one tree from YAML events, within the limits on depth, size and the growth of aliases.
#pragma once

#include "formats/yaml/events.h"
#include "formats/yaml/walk.h"

enum { YAML_ANCHOR_BUCKETS = 1 << 12 };

// Fill in `events`, `arena` and `error`; zero the rest.
struct yaml_builder {
    struct yaml_events events;
    struct arena *arena;
    struct error *error;

    bool flawed;   // The last tree was read to its end, but `error` tells of a fault in it.
    bool hopeless; // The fault is the whole text's, so nothing is gained by going on.

    const struct tree *roomy_map; // Optional: the one map that may have `most_keys` keys.
    size_t most_keys;

    size_t weight; // Of the tree being built: about the bytes that writing it out would take.
    int deepest;
    uint64_t aliased; // The weight that aliases have added, in all.
    size_t anchored;  // The weight of all anchored values.
    struct arena anchor_arena;
    struct yaml_anchor **anchors;
    struct error later_flaw; // Takes the faults after a tree's first, which are not told.
};

// Builds the tree that starts at the current event, inside `depth` lists and maps, and stops at its
// last event. False, with an error, if it could not get there.
bool yaml_build(struct yaml_builder *builder, int depth, struct tree *tree);

// Checks that the tree can be a key beside those of `map`, and marks the builder flawed if not.
void yaml_check_key(struct yaml_builder *builder, const struct tree *key, const struct tree *map);

// Whether the key is `<<`.
bool yaml_is_merge_key(const struct tree *key);

// Applies `<<: *defaults`: the map gains the keys that it lacks. False without memory; any other
// fault marks the builder flawed.
bool yaml_merge(struct yaml_builder *builder, struct tree *map, const struct tree *from);

// Forgets the anchors, as each new document must.
void yaml_builder_forget_anchors(struct yaml_builder *builder);

// Frees the anchors and the events. Trees stay in their arena.
void yaml_builder_free(struct yaml_builder *builder);
