// The variants that a run knows by name, and the order in which definitions are compiled.
#include "puzzles/variant_set.h"

#include "puzzles/base/spelling.h"

#include <stdlib.h>

enum { MOST_ANCESTORS = 64 };

enum definition_state { WAITING, COMPILING, DEFINED, FAILED };

// A map of definitions that is being added to the set.
struct pending_variants {
    struct variant_set *set;
    const struct tree *definitions;
    enum definition_state *states; // Of each definition.
    enum variant_origin origin;
    variant_complaint *complain;
    void *context;
};

static struct variant *find(const struct variant_set *set, const char *name) {
    for (size_t i = set->count; i-- > 0;) {
        if (ascii_equal(set->items[i]->name, name)) {
            return set->items[i];
        }
    }
    return NULL;
}

static struct spelling nearest(const struct variant_set *set, const char *name) {
    struct spelling spelling = {.wrong = name};
    for (size_t i = 0; i < set->count; i++) {
        spelling_offer(&spelling, set->items[i]->name);
    }
    return spelling;
}

const struct variant *variant_set_find(const struct variant_set *set, const char *name,
                                       struct error *error) {
    const struct variant *variant = find(set, name);
    if (!variant && error) {
        const char *best = nearest(set, name).best;
        error_set(error,
                  best ? "there is no variant '%s'; did you mean '%s'?"
                       : "there is no variant '%s'; see 'rexsolus variants', or load its %s",
                  name, best ? best : "definition with --variants FILE");
    }
    return variant;
}

bool variant_set_hides(const struct variant_set *set, const struct variant *variant) {
    return find(set, variant->name) != variant;
}

static bool same_text(const char *a, const char *b) {
    return a && b ? strcmp(a, b) == 0 : a == b;
}

// Whether two variants have the same rules, inventory and piece names, however their definitions
// are worded.
static bool same_variant(const struct variant *a, const struct variant *b) {
    bool same = a->fingerprint == b->fingerprint && same_text(a->inventory, b->inventory);
    for (int i = 0; same && i < PIECE_LETTERS; i++) {
        same = !a->pieces[i] || (b->pieces[i] && same_text(a->pieces[i]->name, b->pieces[i]->name));
    }
    return same;
}

static bool add(struct variant_set *set, const struct tree *definition,
                const struct variant *parent, enum variant_origin origin, struct error *error) {
    // Concatenated files can repeat a definition any number of times, so a repeat must take no
    // memory.
    struct variant *old = find(set, definition->key);
    bool repeated = old && old->parent == parent && tree_equal(&old->definition, definition);
    if (old && !repeated) {
        struct arena scratch = {0};
        struct variant other;
        const bool valid = variant_compile(&scratch, definition, parent, &other, error);
        repeated = valid && old->origin != VARIANT_SHIPPED && same_variant(old, &other);
        arena_free(&scratch);
        if (!valid) {
            return false;
        }
    }
    if (repeated) {
        if (old->origin != VARIANT_BUILT_IN && origin > old->origin) {
            old->origin = origin;
        }
        return true;
    }
    if (old && old->origin != VARIANT_SHIPPED) {
        return error_at(error, definition->key_place,
                        old->origin == VARIANT_BUILT_IN
                            ? "%s is built in and cannot be changed; give yours another name"
                            : "%s is already defined, with other rules; rename one of the two",
                        definition->key);
    }
    struct tree copy;
    struct variant *variant = arena_alloc(&set->arena, sizeof *variant);
    struct variant **items =
        arena_extend(&set->arena, set->items, set->count, sizeof(struct variant *));
    if (!variant || !items || !tree_copy(&set->arena, &copy, definition)) {
        return error_no_memory(error);
    }
    set->items = items;
    if (!variant_compile(&set->arena, &copy, parent, variant, error)) {
        return false;
    }
    variant->origin = origin;
    items[set->count++] = variant;
    return true;
}

static bool define(struct pending_variants *pending, size_t index, size_t depth);

// A parent that fails has been reported already, so the error's message is then left empty.
static bool find_parent(struct pending_variants *pending, const struct tree *extends, size_t depth,
                        const struct variant **parent, struct error *error) {
    if (!extends->text[0]) {
        return error_at(error, extends->key_place,
                        "extends needs one parent; write it as in extends: solitaire");
    }
    const struct tree *sibling = tree_find(pending->definitions, extends->text);
    if (sibling) {
        const size_t index = (size_t)(sibling - pending->definitions->items);
        if (pending->states[index] == COMPILING) {
            return error_at(error, extends->place,
                            "extending %s goes round in a circle; have one of them extend a "
                            "built-in variant, such as solitaire",
                            extends->text);
        }
        if (depth == MOST_ANCESTORS) {
            return error_at(error, extends->place,
                            "the chain of parents is past the limit of %d; shorten it",
                            MOST_ANCESTORS);
        }
        if (!define(pending, index, depth + 1)) {
            return false;
        }
    }
    *parent = find(pending->set, extends->text);
    if (*parent) {
        return true;
    }
    struct spelling spelling = nearest(pending->set, extends->text);
    for (size_t i = 0; i < pending->definitions->count; i++) {
        if (pending->states[i] != COMPILING) {
            spelling_offer(&spelling, pending->definitions->items[i].key);
        }
    }
    return error_at(error, extends->place,
                    spelling.best ? "there is no variant '%s' to extend; did you mean '%s'?"
                                  : "there is no variant '%s' to extend; define it, or see '%s'",
                    extends->text, spelling.best ? spelling.best : "rexsolus variants");
}

static bool define(struct pending_variants *pending, size_t index, size_t depth) {
    if (pending->states[index] != WAITING) {
        return pending->states[index] == DEFINED;
    }
    pending->states[index] = COMPILING;
    const struct tree *definition = &pending->definitions->items[index];
    const struct tree *extends = tree_find(definition, "extends");
    const struct variant *parent = NULL;
    struct error error = {0};
    const bool defined = (!extends || find_parent(pending, extends, depth, &parent, &error)) &&
                         add(pending->set, definition, parent, pending->origin, &error);
    if (!defined && error.message[0]) {
        pending->complain(pending->context, &error);
    }
    pending->states[index] = defined ? DEFINED : FAILED;
    return defined;
}

static bool define_all(struct variant_set *set, const struct tree *definitions,
                       enum variant_origin origin, variant_complaint *complain, void *context) {
    if (definitions->type == TREE_SCALAR && !definitions->text[0]) {
        return true;
    }
    struct error error;
    struct pending_variants pending = {set, definitions, NULL, origin, complain, context};
    if (definitions->type != TREE_MAP) {
        error_at(&error, definitions->place,
                 "variants needs a map of names; write it as in my-game: {extends: solitaire}");
    } else if (set->count + definitions->count > VARIANT_SET_MAX) {
        error_at(&error, definitions->place,
                 "there are more variants than the limit of %d; define fewer", VARIANT_SET_MAX);
    } else {
        error_no_memory(&error);
        pending.states = calloc(definitions->count + 1, sizeof *pending.states);
    }
    if (!pending.states) {
        complain(context, &error);
        return false;
    }
    bool valid = true;
    for (size_t i = 0; i < definitions->count; i++) {
        valid &= define(&pending, i, 0);
    }
    free(pending.states);
    return valid;
}

bool variant_set_define(struct variant_set *set, const struct tree *definitions,
                        enum variant_origin origin, variant_complaint *complain, void *context) {
    struct arena arena = {0};
    struct tree given;
    bool valid = tree_copy(&arena, &given, definitions);
    if (valid) {
        tree_remove_nulls(&given);
        valid = define_all(set, &given, origin, complain, context);
    } else {
        struct error error;
        error_no_memory(&error);
        complain(context, &error);
    }
    arena_free(&arena);
    return valid;
}

void variant_set_free(struct variant_set *set) {
    arena_free(&set->arena);
    *set = (struct variant_set){0};
}
