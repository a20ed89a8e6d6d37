// Looks for comments: after '#' in YAML and FEN, and as whole lines in the other formats.
#include "converter/cli/comments.h"

#include "formats/diagnostic.h"
#include "formats/format.h"
#include "formats/system/line_reader.h"
#include "formats/system/platform.h"
#include "puzzles/base/utf8.h"

// The line's comment, or NULL. A '#' within a word or between quotes starts none.
static const char *find_comment(const char *line) {
    char quote = 0;
    for (const char *at = line; *at; at++) {
        const bool starts_word = at == line || char_is_space(at[-1]);
        if (quote) {
            at += quote == '"' && *at == '\\' && at[1] ? 1 : 0;
            quote = *at == quote && at[-1] != '\\' ? '\0' : quote;
        } else if (*at == '#' && (starts_word || at[-1] == ';')) {
            return at;
        } else if ((*at == '"' || *at == '\'') && (starts_word || strchr("[{,", at[-1])) &&
                   strchr(at + 1, *at)) {
            quote = *at;
        }
    }
    return NULL;
}

// Whether the lines that are indented further are YAML's literal text, where '#' means nothing.
static bool opens_block(const char *line) {
    const char *colon = strstr(line, ": ");
    const char *value = colon ? ascii_skip_space(colon + 1) : "";
    return *value == '|' || *value == '>';
}

static bool has_extension(const char *path, const char *extensions) {
    return format_has_extension(&(struct format){.extensions = extensions}, path);
}

// Typed text, PGN and JSON may hold these marks anywhere, so only a whole line counts. Words must
// follow, since "#3" is a caption and "#.R" a rank. A spreadsheet's row may start with ';'.
static bool is_comment_line(const char *text, const char *path) {
    static const char *const MARKS[] = {"#", "%", ";", "//", "/*", "(*", "<!--"};
    for (size_t i = 0; i < LENGTH(MARKS); i++) {
        const char *rest = ascii_after(text, MARKS[i]);
        if (rest && (char_is_space(*rest) || char_is_letter(*rest))) {
            return *text != ';' || !has_extension(path, ".csv .tsv");
        }
    }
    return false;
}

static struct place first_comment(struct line_reader *reader, const char *path, const char *own) {
    const bool trailing = has_extension(path, ".yaml .yml .fen .epd .olv");
    size_t block_indent = SIZE_MAX;
    struct line line;
    while (line_reader_next(reader, &line) && line.flaw == LINE_SOUND) {
        const char *text = ascii_skip_space(line.text);
        if (!*text || (size_t)(text - line.text) > block_indent) {
            continue;
        }
        block_indent = trailing && opens_block(text) ? strspn(line.text, " -") : SIZE_MAX;
        const char *comment = trailing                      ? find_comment(text)
                              : is_comment_line(text, path) ? text
                                                            : NULL;
        if (comment && !ascii_after(comment + 1, own)) {
            return (struct place){line.number, utf8_column(line.text, comment)};
        }
    }
    return (struct place){0};
}

void comments_warn_of_loss(const char *path, const char *own) {
    struct error error;
    // A page's comments are our own code's.
    const bool may_have_any =
        platform_examine(path).type == PATH_FILE && !has_extension(path, ".html .htm");
    struct line_reader *reader = may_have_any ? line_reader_open(path, &error) : NULL;
    const struct place place = reader ? first_comment(reader, path, own) : (struct place){0};
    line_reader_close(reader);
    if (place.line) {
        diagnostic_print(NULL, &(struct diagnostic){
                                   .file = path,
                                   .place = place,
                                   .severity = SEVERITY_WARNING,
                                   .message = "overwriting this file loses its comments, of which "
                                              "this is the first; to keep them, write to another"});
    }
}
