// Streams JSON: steps through the lists and objects that may be of any length, and hands each value
// within them to Jansson whole. Comments, Markdown's fences and trailing commas are passed over.
#pragma once

#include "formats/system/line_reader.h"
#include "puzzles/base/tree.h"

// Fill in `reader`, and zero the rest.
struct json_scanner {
    struct line_reader *reader;
    struct buffer window; // The text from a little before `at`, without its comments.
    size_t at;
    struct place place; // Of `at`.
    bool hopeless;      // A limit was passed or memory ran out, so reading cannot go on.

    // Where the window's end stands.
    bool in_string;
    bool after_backslash;
    bool in_comment;
};

// Steps past white space, and gives the next character: '\0' at the end.
char json_peek(struct json_scanner *scanner);

// Whether nothing but the ends of lists is left.
bool json_is_finishing(struct json_scanner *scanner);

// Whether the next value is past the limit on the size of one tree.
bool json_is_large(struct json_scanner *scanner);

// Reads the next value, which stands inside `depth` lists and objects. An object may have
// `most_keys` keys. With a NULL arena it is only passed over. After a fault the scanner stands
// where the value most likely ends.
bool json_read_value(struct json_scanner *scanner, int depth, size_t most_keys, struct arena *arena,
                     struct tree *tree, struct error *error);

// Steps past what stands outside all lists and objects, and says what is wrong. Returns false.
bool json_refuse_stray(struct json_scanner *scanner, struct error *error);

// A list or an object that is being stepped through.
struct json_container {
    char opener;
    struct place place;
    bool has_member;
    bool after_fault; // The caller sets it, so that the rest of a list's bad item is passed over.
    struct tree key;  // Of an object's current member.
};

// Steps into the list or object that json_peek has shown.
struct json_container json_enter(struct json_scanner *scanner);

enum json_step { JSON_MEMBER, JSON_END, JSON_FAULT };

// Steps to the value of the container's next member, or past its end. A key lives in the arena.
enum json_step json_next_member(struct json_scanner *scanner, struct json_container *container,
                                struct arena *arena, struct error *error);

// After a fault, steps to the next line that starts with '{', as each one does in JSON Lines.
void json_resume(struct json_scanner *scanner);

// Frees the window.
void json_scanner_free(struct json_scanner *scanner);
