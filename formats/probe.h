// Tests on the start of an input that the probes of several formats share.
#pragma once

#include "formats/format.h"

// Whether a line of a sample opens the list of a YAML or JSON pack. What follows it is users' text,
// which says nothing about the format.
static inline bool probe_opens_pack(const char *line) {
    const char *rest = ascii_after(line + strspn(line, " \t{\"'"), "puzzles");
    rest = rest ? rest + strspn(rest, " \"'") : "";
    return *rest == ':' && strchr("\n#[{&", rest[1 + strspn(rest + 1, " ")]);
}

// Whether a line is one that people leave around JSON: a comment, or Markdown's fence.
static inline bool probe_is_comment_or_fence(const char *line) {
    line += strspn(line, " \t");
    return *line == '#' || ascii_after(line, "//") || ascii_after(line, "```");
}

// Whether a sample starts with an object, or a list of them.
static inline bool probe_is_json(const char *text) {
    while (probe_is_comment_or_fence(text) || *text == '\n') {
        text += strcspn(text, "\n") + 1;
    }
    const size_t brackets = strspn(text, "{[ \t\n");
    if (!memchr(text, '{', brackets) || text[brackets] != '"') {
        return false;
    }
    // {"--", "wq"} is a rank in C.
    const char *end = strchr(text + brackets + 1, '"');
    return !end || end[-1] == '\\' || end[1] != ',';
}

// Whether a line of a sample starts as extended FEN does, so that the rest is opcodes.
static inline bool probe_is_epd(const char *line) {
    return ascii_after(line + strcspn(line, " \t,;\n"), " w - - ") != NULL;
}
