// Notices when inputs that are merged differ in their author, licence or `ignore` key. Only the
// first value is kept, and it then stands over the puzzles of all.
#pragma once

#include "formats/loader.h"

enum { KEY_CLASHES_KEYS = 3 };

// A zeroed one is ready. It points into the loader, which must outlast it.
struct key_clashes {
    const char *file; // The input last looked at, and how many keys it had then.
    size_t key_count;
    struct key_clash {
        const char *file; // NULL if there is no clash.
        struct field field;
    } first[KEY_CLASHES_KEYS];
};

// Looks at the input being read. Call it for each puzzle that is kept.
void key_clashes_add(struct key_clashes *clashes, const struct loader *loader);

// Prints a warning for each key that clashes, unless it is among the `chosen`, which may be NULL.
void key_clashes_warn(const struct key_clashes *clashes, const struct loader *loader,
                      const struct fields *chosen);
