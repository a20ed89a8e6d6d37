// Jansson checks and decodes a value, but keeps neither places nor the spelling of numbers. It does
// keep the order of keys, so both are taken from the text, in step with its result.
#include "formats/json/parse.h"

#include "config.h"
#include "formats/yaml/walk.h"

static const char NO_JANSSON[] =
    "this build cannot read JSON; install Jansson and build it again, or try --from yaml";

bool json_can_read(struct loader *loader) {
    if (!HAVE_JSON) {
        loader_report(loader, SEVERITY_FAILURE, NULL, (struct place){0}, "%s", NO_JANSSON);
    }
    return HAVE_JSON;
}

#if HAVE_JSON

#include <jansson.h>

// A walk through text that Jansson has accepted.
struct json_cursor {
    const char *at;
    const char *end;
    struct place place;
    struct arena *arena;
    struct error *error;
};

// A bracket, a string with its quotes, or a bare word.
struct json_token {
    const char *text;
    size_t length;
    struct place place;
};

static struct json_token next_token(struct json_cursor *cursor) {
    const char *start = cursor->at;
    while (char_is_space(*start) || *start == ',' || *start == ':') {
        start++;
    }
    const char *end = start + 1;
    if (*start == '"') {
        while (*end != '"') {
            end += *end == '\\' ? 2 : 1;
        }
        end++;
    } else if (!strchr("[]{}", *start)) {
        while (end < cursor->end && !strchr(" \t\n,]}", *end)) {
            end++;
        }
    }
    const struct json_token token = {
        start, (size_t)(end - start),
        place_after(cursor->place, cursor->at, (size_t)(start - cursor->at))};
    cursor->place = place_after(token.place, start, token.length);
    cursor->at = end;
    return token;
}

static bool build(struct json_cursor *cursor, json_t *value, size_t most_keys, struct tree *tree) {
    const struct json_token token = next_token(cursor);
    tree->place = token.place;
    if (!json_is_object(value) && !json_is_array(value)) {
        tree->style = json_is_string(value) ? TREE_QUOTED : TREE_PLAIN;
        tree->text = json_is_string(value) ? arena_copy(cursor->arena, json_string_value(value))
                                           : arena_string(cursor->arena, token.text, token.length);
        return tree->text || error_no_memory(cursor->error);
    }
    const size_t count = json_object_size(value) + json_array_size(value);
    tree->type = json_is_object(value) ? TREE_MAP : TREE_LIST;
    tree->text = "";
    tree->items = arena_alloc(cursor->arena, count * sizeof *tree->items);
    if (!tree->items) {
        return error_no_memory(cursor->error);
    }
    for (void *entry = json_object_iter(value); tree->count < count; tree->count++) {
        struct tree *item = &tree->items[tree->count];
        json_t *inner = entry ? json_object_iter_value(entry) : json_array_get(value, tree->count);
        if (entry) {
            item->key = arena_copy(cursor->arena, json_object_iter_key(entry));
            item->key_place = next_token(cursor).place;
            if (!item->key) {
                return error_no_memory(cursor->error);
            }
            if (!yaml_key_fits(item->key, item->key_place, tree->count, most_keys, cursor->error)) {
                return false;
            }
            entry = json_object_iter_next(value, entry);
        }
        if (!build(cursor, inner, YAML_MAX_KEYS, item)) {
            return false;
        }
    }
    next_token(cursor);
    return true;
}

static bool explain(const json_error_t *cause, const char *text, struct place start,
                    struct error *error) {
    if (json_error_code(cause) == json_error_out_of_memory || !cause->text[0]) {
        return error_no_memory(error);
    }
    // Jansson's position is the end of the token at fault.
    const struct place place =
        place_after(start, text, cause->position > 0 ? (size_t)cause->position - 1 : 0);
    switch (json_error_code(cause)) {
    case json_error_null_character:
    case json_error_null_byte_in_key:
        return error_at(error, place, "text cannot hold a NUL; remove it");
    case json_error_premature_end_of_input:
        return error_at(error, start, "this quote is never closed; add the closing quote");
    case json_error_duplicate_key:
        return error_at(error, place, "%s; remove one of the two", cause->text);
    default:
        return error_at(error, place,
                        "this is not JSON: %s; check the commas, and put keys and text between "
                        "double quotes",
                        cause->text);
    }
}

bool json_parse(const char *text, size_t length, size_t most_keys, struct arena *arena,
                struct tree *tree, struct error *error) {
    json_error_t cause;
    // As reals, whole numbers of any length are accepted.
    json_t *value = json_loadb(
        text, length, JSON_DECODE_ANY | JSON_REJECT_DUPLICATES | JSON_DECODE_INT_AS_REAL, &cause);
    if (!value) {
        return explain(&cause, text, tree->place, error);
    }
    struct json_cursor cursor = {text, text + length, tree->place, arena, error};
    const bool built = build(&cursor, value, most_keys, tree);
    json_decref(value);
    return built;
}

#else

bool json_parse(const char *text, size_t length, size_t most_keys, struct arena *arena,
                struct tree *tree, struct error *error) {
    (void)text, (void)length, (void)most_keys, (void)arena;
    return error_at(error, tree->place, "%s", NO_JANSSON);
}

#endif
