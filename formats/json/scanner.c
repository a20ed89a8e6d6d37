// Finds where each JSON value starts and ends. Jansson judges all that lies between.
#include "formats/json/scanner.h"

#include "formats/json/parse.h"
#include "formats/yaml/walk.h"
#include "puzzles/base/utf8.h"

enum { WINDOW_SLACK = 64 << 10 };

// Stands, with the flaw after it, for a line that is not text. UTF-8 never has this byte.
static const char FLAW_MARK = '\xFF';

// Whether `c`, outside a string, starts a comment or a fence after the text up to `end`.
static bool starts_comment(const char *text, const char *end, char c) {
    const char before = (char)(end > text ? end[-1] : '\n');
    return (c == '/' && before == '/') || ((c == '#' || c == '`') && char_is_space(before));
}

// Copies a line, or a part of one, and returns the end of the copy. Between values, a no-break
// space and the byte order mark of a joined file each become a space.
static char *copy_line(struct json_scanner *scanner, const struct line *line, char *out) {
    const char *end = line->text + line->length;
    for (const char *at = line->text; at < end && !scanner->in_comment; at++) {
        char c = *at;
        if (scanner->in_string) {
            scanner->in_string = c != '"' || scanner->after_backslash;
            scanner->after_backslash = c == '\\' && !scanner->after_backslash;
        } else if (starts_comment(scanner->window.bytes, out, c)) {
            scanner->in_comment = true;
            return out - (c == '/');
        } else if (utf8_is_no_break_space(at) || (c == '\xEF' && memcmp(at, "\uFEFF", 3) == 0)) {
            utf8_next(&at);
            at--;
            c = ' ';
        } else {
            scanner->in_string = c == '"';
        }
        *out++ = c;
    }
    return out;
}

// Adds more of the input to the window. False at the end.
static bool fill(struct json_scanner *scanner) {
    struct line line;
    char *out = line_reader_next_part(scanner->reader, &line)
                    ? buffer_room(&scanner->window, line.length + 3)
                    : NULL;
    if (!out) {
        return false;
    }
    out = copy_line(scanner, &line, out);
    if (line.flaw != LINE_SOUND) {
        *out++ = FLAW_MARK;
        *out++ = (char)line.flaw;
    }
    if (!line.continues) {
        *out++ = '\n';
        scanner->in_string = scanner->after_backslash = scanner->in_comment = false;
    }
    scanner->window.length = (size_t)(out - scanner->window.bytes);
    return true;
}

// The character `ahead` bytes on, or '\0' past the end.
static char look(struct json_scanner *scanner, size_t ahead) {
    while (scanner->at + ahead >= scanner->window.length) {
        if (!fill(scanner)) {
            return '\0';
        }
    }
    return scanner->window.bytes[scanner->at + ahead];
}

static void advance(struct json_scanner *scanner, size_t length) {
    struct buffer *window = &scanner->window;
    scanner->place = place_after(scanner->place, window->bytes + scanner->at, length);
    scanner->at += length;
    if (scanner->at > WINDOW_SLACK && scanner->at > window->length / 2) {
        window->length -= scanner->at;
        memmove(window->bytes, window->bytes + scanner->at, window->length);
        scanner->at = 0;
    }
}

char json_peek(struct json_scanner *scanner) {
    scanner->place = scanner->place.line ? scanner->place : (struct place){1, 1};
    while (char_is_space(look(scanner, 0))) {
        advance(scanner, 1);
    }
    return look(scanner, 0);
}

bool json_is_finishing(struct json_scanner *scanner) {
    size_t ahead = 0;
    while (ahead < WINDOW_SLACK && look(scanner, ahead) &&
           strchr(" \t\n,]", look(scanner, ahead))) {
        ahead++;
    }
    return look(scanner, ahead) == '\0';
}

struct json_extent {
    size_t length;
    bool too_large;
    bool too_deep; // At `length`.
    bool open;     // It ends before its brackets do.
};

// How far on the string that opens `ahead` bytes on ends. A line's end closes one that is open.
static size_t string_end(struct json_scanner *scanner, size_t ahead) {
    for (char c; ++ahead <= YAML_MAX_VALUE && (c = look(scanner, ahead)) != '\n' && c;) {
        if (c == '"') {
            return ahead + 1;
        }
        ahead += c == '\\' && look(scanner, ahead + 1) != '\n' && look(scanner, ahead + 1);
    }
    return ahead;
}

static struct json_extent measure_scalar(struct json_scanner *scanner) {
    size_t length = 0;
    if (look(scanner, 0) == '"') {
        length = string_end(scanner, 0);
    } else {
        while (length <= YAML_MAX_VALUE && !strchr(" \t\n,:[]{}", look(scanner, length))) {
            length++;
        }
    }
    return (struct json_extent){.length = length, .too_large = length > YAML_MAX_VALUE};
}

// Measures the next value, and blanks its trailing commas. It stops at a bracket that cannot belong
// to the value, so that one which is not closed does not swallow those after it.
static struct json_extent measure(struct json_scanner *scanner, int outer_depth) {
    if (json_peek(scanner) != '{' && json_peek(scanner) != '[') {
        return measure_scalar(scanner);
    }
    char closers[TREE_MAX_DEPTH];
    int depth = 0;
    char last = ':';     // The last character outside strings that is not space,
    size_t last_end = 0; // and how far on it ends.
    size_t weight = 0;
    size_t next_line = 0; // The first '{' that starts a line, and so may start another document.
    for (size_t ahead = 0;; ahead++) {
        const char c = look(scanner, ahead);
        const bool closes = c == '}' || c == ']';
        if (ahead + weight > YAML_MAX_VALUE) {
            return (struct json_extent){.length = ahead, .too_large = true};
        }
        if (char_is_space(c)) {
            continue;
        }
        const char closer = (char)(depth > 0 ? closers[depth - 1] : '\0');
        if (!c || (closes && c != closer) || (c == '{' && closer == '}' && last != ':')) {
            return (struct json_extent){.length = next_line ? next_line : last_end, .open = true};
        }
        if (c == '{' && next_line == 0 && ahead > 0 && look(scanner, ahead - 1) == '\n') {
            next_line = ahead;
        }
        if (c == '{' || c == '[') {
            if (outer_depth + depth >= TREE_MAX_DEPTH) {
                return (struct json_extent){.length = ahead, .too_deep = true};
            }
            closers[depth++] = c == '{' ? '}' : ']';
        } else if (closes && last == ',') {
            scanner->window.bytes[scanner->at + last_end - 1] = ' ';
        } else if (c == '"') {
            ahead = string_end(scanner, ahead) - 1;
        }
        weight += c == ',' || c == ':' || c == '{' || c == '[' ? YAML_NODE_WEIGHT : 0;
        last = c;
        last_end = ahead + 1;
        if (closes && --depth == 0) {
            return (struct json_extent){.length = last_end};
        }
    }
}

bool json_is_large(struct json_scanner *scanner) {
    return measure(scanner, 0).too_large;
}

static bool refuse_open(char opener, struct place place, struct error *error) {
    return error_at(error, place, "this '%c' is not closed; add the '%c', or a missing quote",
                    opener, opener == '{' ? '}' : ']');
}

static bool judge(struct json_scanner *scanner, struct json_extent extent, struct error *error) {
    const char *text = buffer_string(&scanner->window) + scanner->at;
    const char *flaw = memchr(text, FLAW_MARK, extent.length);
    scanner->hopeless = scanner->window.failed || extent.too_deep || extent.too_large;
    if (scanner->window.failed) {
        return error_no_memory(error);
    }
    if (extent.too_deep) {
        return error_at(error, place_after(scanner->place, text, extent.length),
                        "the nesting is deeper than the limit of %d; flatten the value",
                        TREE_MAX_DEPTH);
    }
    if (extent.too_large) {
        return error_at(error, scanner->place,
                        "one puzzle or top-level value is past the limit of 4 MiB; list the "
                        "puzzles under \"puzzles\", and keep values smaller");
    }
    if (flaw) {
        const struct place place = place_after(scanner->place, text, (size_t)(flaw - text));
        line_error(&(struct line){.number = place.line, .flaw = (enum line_flaw)flaw[1]}, error);
        return false;
    }
    if (extent.open) {
        return refuse_open(*text, scanner->place, error);
    }
    return extent.length > 0 ||
           error_at(error, scanner->place,
                    "a value was expected here; add it, or remove a ',' or a bracket");
}

bool json_read_value(struct json_scanner *scanner, int depth, size_t most_keys, struct arena *arena,
                     struct tree *tree, struct error *error) {
    const struct json_extent extent = measure(scanner, depth);
    *tree = (struct tree){.text = "", .place = scanner->place};
    const bool sound = judge(scanner, extent, error) &&
                       (!arena || json_parse(scanner->window.bytes + scanner->at, extent.length,
                                             most_keys, arena, tree, error));
    scanner->hopeless |= !sound && error->out_of_memory;
    if (!scanner->hopeless && look(scanner, 0)) {
        advance(scanner, extent.length > 0 ? extent.length : 1);
    }
    return sound;
}

bool json_refuse_stray(struct json_scanner *scanner, struct error *error) {
    const bool is_text = json_peek(scanner) != FLAW_MARK;
    struct tree stray;
    json_read_value(scanner, 0, 0, NULL, &stray, error);
    return is_text && !scanner->hopeless &&
           error_at(error, stray.place,
                    "this stands outside the JSON; remove it, or put the puzzles between '[' and "
                    "']'");
}

struct json_container json_enter(struct json_scanner *scanner) {
    const char opener = json_peek(scanner);
    const struct json_container container = {.opener = opener, .place = scanner->place};
    advance(scanner, 1);
    return container;
}

static bool take(struct json_scanner *scanner, char c) {
    const bool found = json_peek(scanner) == c;
    if (found) {
        advance(scanner, 1);
    }
    return found;
}

static bool read_key(struct json_scanner *scanner, struct arena *arena, struct tree *key,
                     struct error *error) {
    if (json_peek(scanner) != '"' && json_peek(scanner) != FLAW_MARK) {
        return error_at(error, scanner->place,
                        "a key was expected here; put it between double quotes");
    }
    if (!json_read_value(scanner, 0, 0, arena, key, error)) {
        return false;
    }
    return yaml_key_fits(key->text, key->place, 0, 1, error) &&
           (take(scanner, ':') ||
            error_at(error, scanner->place, "a ':' was expected here, after the key; add it"));
}

enum json_step json_next_member(struct json_scanner *scanner, struct json_container *container,
                                struct arena *arena, struct error *error) {
    const bool is_object = container->opener == '{';
    const bool parted = !container->has_member || take(scanner, ',');
    while (!parted && container->after_fault && !strchr("{]", json_peek(scanner))) {
        advance(scanner, 1);
    }
    const bool lacks_comma = !parted && !container->after_fault;
    container->has_member = true;
    container->after_fault = false;
    if (take(scanner, is_object ? '}' : ']')) {
        return JSON_END;
    }
    const char next = json_peek(scanner);
    if (scanner->window.failed) {
        scanner->hopeless = true;
        error_no_memory(error);
    } else if (next == '\0' || (is_object && next == '{')) {
        refuse_open(container->opener, container->place, error);
    } else if (lacks_comma) {
        error_at(error, scanner->place, "a ',' or '%c' was expected here; add it",
                 is_object ? '}' : ']');
    } else if (!is_object || read_key(scanner, arena, &container->key, error)) {
        return JSON_MEMBER;
    }
    return JSON_FAULT;
}

void json_resume(struct json_scanner *scanner) {
    for (char c; (c = json_peek(scanner)) != '\0' && (c != '{' || scanner->place.column > 1);) {
        advance(scanner, 1);
    }
}

void json_scanner_free(struct json_scanner *scanner) {
    buffer_free(&scanner->window);
}
