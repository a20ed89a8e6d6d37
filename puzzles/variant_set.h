// The variants that a run knows by name. A zeroed set is empty; formats/shipped.h fills one.
#pragma once

#include "puzzles/variant.h"

enum { VARIANT_SET_MAX = 4096 };

struct variant_set {
    struct arena arena;
    struct variant **items; // Parents come before their children.
    size_t count;
};

// Receives each fault that variant_set_define finds.
typedef void variant_complaint(void *context, const struct error *error);

// Adds every definition in a map of names to definitions, in any order of parent and child, and
// tells `complain` of each fault. A definition equal to one already there is no fault.
bool variant_set_define(struct variant_set *set, const struct tree *definitions,
                        enum variant_origin origin, variant_complaint *complain, void *context);

// The variant of this name, in any case. If there is none, and `error` is not NULL, it says so
// and gives the nearest spelling.
const struct variant *variant_set_find(const struct variant_set *set, const char *name,
                                       struct error *error);

// Whether a later variant has taken this one's name.
bool variant_set_hides(const struct variant_set *set, const struct variant *variant);

// Frees the set and all its variants, and leaves it empty.
void variant_set_free(struct variant_set *set);
