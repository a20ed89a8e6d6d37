// Compares unknown keys with ours, once for each input.
#include "formats/misspelt_keys.h"

#include "formats/format.h"
#include "formats/keys.h"
#include "puzzles/base/hash.h"
#include "puzzles/hints.h"

void misspelt_keys_warn(struct loader *loader, const char *key, const char *meant,
                        struct place place) {
    loader_report(loader, SEVERITY_WARNING, RULE_MISSPELT_KEY, place,
                  "'%s' is not one of our keys, so it has no effect; did you mean '%s'?", key,
                  meant);
}

// Whether the key is new to this input. Two keys that share a slot are only compared more often.
static bool meet(struct loader *loader, const char *key, bool in_header) {
    const uint64_t hash = hash_text(loader->inputs_begun * 2 + in_header, key);
    uint64_t *slot = &loader->keys_met[hash % LENGTH(loader->keys_met)];
    const bool is_new = *slot != hash;
    *slot = hash;
    return is_new;
}

static void check_hints(struct loader *loader, const struct field *field) {
    char word[HINT_NAME_SIZE];
    // A pack has few different hints, and each is looked at once.
    const char *meant =
        meet(loader, field->value, false) ? hints_find_misspelt_topic(field->value, word) : NULL;
    if (meant && meet(loader, word, false)) {
        misspelt_keys_warn(loader, word, meant, field->place);
    }
}

void misspelt_keys_check(struct loader *loader, const struct field *field, bool in_header) {
    if (!in_header && strcmp(field->key, FIELD_HINTS) == 0) {
        check_hints(loader, field);
    }
    if (key_is_usual_field(field->key) || !meet(loader, field->key, in_header)) {
        return;
    }
    const char *meant = in_header ? key_of_header_near(field->key) : key_near(field->key);
    if (meant && !in_header && loader->file_format && loader->file_format->uses_opcodes) {
        const enum key_id id = key_named(meant);
        meant = id != KEY_OTHER && KEYS[id].opcode[0] ? KEYS[id].opcode : meant;
    }
    // Under our very name, it is a field that another format brought.
    if (meant && !ascii_equal(meant, field->key)) {
        misspelt_keys_warn(loader, field->key, meant, field->place);
    }
}
