// Keeps, for each of those keys, the first input whose value is lost.
#include "converter/cli/key_clashes.h"

static const char *const WATCHED[KEY_CLASHES_KEYS] = {"author", "license", FIELD_IGNORE};

void key_clashes_add(struct key_clashes *clashes, const struct loader *loader) {
    if (clashes->file == loader->file && clashes->key_count == loader->file_header.count) {
        return;
    }
    clashes->file = loader->file;
    clashes->key_count = loader->file_header.count;
    for (size_t i = 0; i < KEY_CLASHES_KEYS; i++) {
        const struct field *own = fields_find_filled(&loader->file_header, WATCHED[i]);
        const char *kept = fields_value(&loader->header, WATCHED[i]);
        if (own && kept && !clashes->first[i].file && strcmp(own->value, kept) != 0) {
            clashes->first[i] = (struct key_clash){loader->file, *own};
        }
    }
}

void key_clashes_warn(const struct key_clashes *clashes, const struct loader *loader,
                      const struct fields *chosen) {
    for (size_t i = 0; i < KEY_CLASHES_KEYS; i++) {
        const struct key_clash *clash = &clashes->first[i];
        if (!clash->file || (chosen && fields_find(chosen, WATCHED[i]))) {
            continue;
        }
        struct error error;
        error_set(&error,
                  "this input's %s '%.100s' is lost, as an earlier one has '%.100s'; choose with "
                  "'rexsolus edit --set %s=...'",
                  WATCHED[i], clash->field.value, fields_value(&loader->header, WATCHED[i]),
                  WATCHED[i]);
        diagnostic_print(NULL, &(struct diagnostic){.file = clash->file,
                                                    .place = clash->field.place,
                                                    .severity = SEVERITY_WARNING,
                                                    .message = error.message});
    }
}
