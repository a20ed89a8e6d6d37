// A line is "FILE RULE ID FINGERPRINT", and the lines are sorted, so a change to the collection
// shows as the same few lines in a diff.
#include "converter/check/baseline_file.h"

#include "converter/cli/command.h"
#include "converter/cli/comments.h"
#include "formats/system/atomic_file.h"
#include "formats/system/line_reader.h"
#include "formats/system/platform.h"
#include "puzzles/base/utf8.h"

#include <inttypes.h>
#include <stdlib.h>

#define HEADING                                                                                    \
    "# Findings that 'rexsolus check --baseline' lets pass: file, rule, id, fingerprint."

enum { MISTAKES_SHOWN = 10 };

void baseline_spell(const char *text, struct buffer *out) {
    for (const char *start = text; *text; start = text) {
        const uint32_t character = utf8_next(&text);
        const bool plain = character > ' ' && (character < 0x7F || character > 0xA0) &&
                           character != '#' && character != '%' && character != UNICODE_REPLACEMENT;
        for (; start < text; start++) {
            if (plain) {
                buffer_add_char(out, *start);
            } else {
                buffer_format(out, "%%%02X", (uint8_t)*start);
            }
        }
    }
}

void baseline_unspell(const char *word, struct buffer *out) {
    for (; *word; word++) {
        const bool escaped = *word == '%' && strspn(word + 1, "0123456789ABCDEF") >= 2;
        const char digits[] = {word[escaped], word[escaped ? 2 : 0], '\0'};
        buffer_add_char(out, (char)(escaped ? strtol(digits, NULL, 16) : *word));
        word += escaped ? 2 : 0;
    }
}

// Cuts the next word out of the line. At the end, or at a comment, it is empty.
static const char *take_word(char **at) {
    char *word = *at + strspn(*at, " \t");
    if (*word == '#') {
        *word = '\0';
    }
    *at = word + strcspn(word, " \t");
    if (**at) {
        *(*at)++ = '\0';
    }
    return word;
}

static struct place place_of(const struct line *line, const char *word) {
    return (struct place){line->number, (uint32_t)(word - line->text) + 1};
}

static bool refuse_line(const struct line *line, struct error *error) {
    return error_at(error, place_of(line, line->text),
                    "this is no entry of a baseline; write the four words FILE RULE ID "
                    "FINGERPRINT, or make the file anew with --write-baseline");
}

static bool read_entry(struct baseline *baseline, struct line *line, struct error *error) {
    if (line->flaw != LINE_SOUND) {
        line_error(line, error);
        return false;
    }
    line_plain_spaces(line);
    char *at = line->text;
    const char *file = take_word(&at);
    file += strncmp(file, "./", 2) == 0 ? 2 : 0;
    const char *rule = take_word(&at);
    const char *id = take_word(&at);
    const char *fingerprint = take_word(&at);
    const char *original_file = take_word(&at);
    if (!*file) {
        return true;
    }
    struct baseline_entry entry = {.line = line->number};
    if (!*fingerprint || *take_word(&at)) {
        return refuse_line(line, error);
    }
    if (!rules_find(rule, &entry.rule, error)) {
        error->place = place_of(line, rule);
        return false;
    }
    if (*original_file && !(rules_of_repeats() & rule_bit(entry.rule))) {
        return refuse_line(line, error);
    }
    if (strlen(fingerprint) != BASELINE_FINGERPRINT_DIGITS ||
        strspn(fingerprint, "0123456789abcdefABCDEF") != BASELINE_FINGERPRINT_DIGITS) {
        return error_at(error, place_of(line, fingerprint),
                        "'%.40s' is no fingerprint; restore its %d hexadecimal digits, or make the "
                        "file anew with --write-baseline",
                        fingerprint, BASELINE_FINGERPRINT_DIGITS);
    }
    struct arena *arena = &baseline->arena;
    const char *last = baseline->count > 0 ? baseline->entries[baseline->count - 1].file : "";
    entry.file = strcmp(last, file) == 0 ? last : arena_copy(arena, file);
    entry.id = arena_copy(arena, id);
    entry.original_file = *original_file ? arena_copy(arena, original_file) : NULL;
    entry.fingerprint = strtoull(fingerprint, NULL, 16);
    struct baseline_entry *entries =
        arena_extend(arena, baseline->entries, baseline->count, sizeof entry);
    if (arena->failed) {
        return error_no_memory(error);
    }
    baseline->entries = entries;
    entries[baseline->count++] = entry;
    return true;
}

static void report_failure(const struct baseline *baseline, const struct error *error) {
    diagnostic_print(NULL, &(struct diagnostic){.file = baseline->path,
                                                .place = error->place,
                                                .severity = SEVERITY_FAILURE,
                                                .message = error->message});
}

bool baseline_file_read(struct baseline *baseline, bool to_replace) {
    struct error error = {0};
    struct line_reader *reader = NULL;
    const enum path_type type = platform_examine(baseline->path).type;
    if (to_replace && type != PATH_FILE) {
        return true;
    }
    if (type == PATH_MISSING) {
        error_set(&error, "there is no such baseline; make it with --write-baseline, or do without "
                          "it with --no-baseline");
    } else {
        reader = line_reader_open(baseline->path, &error);
    }
    if (!reader) {
        report_failure(baseline, &error);
        return false;
    }
    size_t mistakes = 0;
    for (struct line line; mistakes < MISTAKES_SHOWN && line_reader_next(reader, &line);) {
        if (!read_entry(baseline, &line, &error) && !to_replace) {
            report_failure(baseline, &error);
            mistakes++;
        }
    }
    if (line_reader_failure(reader)) {
        error_set(&error, "cannot read all of it: %s", line_reader_failure(reader));
        report_failure(baseline, &error);
        mistakes++;
    }
    line_reader_close(reader);
    return mistakes == 0;
}

bool baseline_file_may_replace(const char *path) {
    if (platform_examine(path).type != PATH_FILE) {
        return true;
    }
    struct error error;
    struct line_reader *reader = line_reader_open(path, &error);
    if (!reader) {
        command_fail("%s: %s", path, error.message);
        return false;
    }
    struct baseline old = {0};
    bool has_heading = false;
    bool has_other_text = false;
    for (struct line line; !has_heading && old.count == 0 && line_reader_next(reader, &line);) {
        has_heading = line.flaw == LINE_SOUND && ascii_after(line.text, HEADING);
        has_other_text |= !read_entry(&old, &line, &error);
    }
    const bool may = has_heading || old.count > 0 || !has_other_text;
    line_reader_close(reader);
    arena_free(&old.arena);
    if (!may) {
        command_fail("--write-baseline would overwrite '%s', which is no baseline; name a new "
                     "file after it, as in --write-baseline known.txt",
                     path);
    }
    return may;
}

void baseline_file_add_line(struct baseline *baseline, const struct baseline_entry *entry) {
    struct buffer *out = &baseline->lines;
    buffer_format(out, "%s %s %s %0*" PRIx64, entry->file, RULES[entry->rule].name, entry->id,
                  BASELINE_FINGERPRINT_DIGITS, entry->fingerprint & BASELINE_FINGERPRINT_MASK);
    if (entry->original_file) {
        buffer_format(out, " %s", entry->original_file);
    }
    buffer_add_char(out, '\0');
    baseline->line_count++;
}

static int by_text(const void *a, const void *b) {
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

bool baseline_file_write(struct baseline *baseline) {
    const size_t count = baseline->line_count;
    const char **lines = arena_alloc(&baseline->arena, (count + 1) * sizeof *lines);
    if (!lines) {
        command_fail(NO_MEMORY);
        return false;
    }
    for (size_t i = 0; i < count; i++) {
        lines[i] = i == 0 ? baseline->lines.bytes : lines[i - 1] + strlen(lines[i - 1]) + 1;
    }
    qsort(lines, count, sizeof *lines, by_text);
    comments_warn_of_loss(baseline->path, &HEADING[1]);
    struct error error;
    struct atomic_file *file = atomic_file_open(baseline->path, &error);
    for (size_t i = 0; file && i <= count; i++) {
        const char *line = i == 0 ? HEADING : lines[i - 1];
        atomic_file_write(file, line, strlen(line));
        atomic_file_write(file, "\n", 1);
    }
    if (!file || !atomic_file_commit(file, &error)) {
        command_fail("%s", error.message);
        return false;
    }
    return true;
}
