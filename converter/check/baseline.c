// Reads and writes baselines. A line is "FILE RULE ID FINGERPRINT", and the lines are sorted, so a
// change to the collection shows as the same few lines in a diff.
#include "converter/check/baseline.h"

#include "converter/cli/command.h"
#include "converter/cli/comments.h"
#include "converter/cli/paths.h"
#include "formats/shipped.h"
#include "formats/system/atomic_file.h"
#include "formats/system/line_reader.h"
#include "formats/system/platform.h"
#include "puzzles/base/hash.h"
#include "puzzles/base/rng.h"
#include "puzzles/base/utf8.h"
#include "puzzles/symmetry.h"

#include <inttypes.h>
#include <stdlib.h>

#define HEADING                                                                                    \
    "# Findings that 'rexsolus check --baseline' lets pass: file, rule, id, fingerprint."

enum { FINGERPRINT_DIGITS = 12, MISTAKES_SHOWN = 10 };

static const uint64_t FINGERPRINT_MASK = ((uint64_t)1 << 4 * FINGERPRINT_DIGITS) - 1;

bool baseline_open(struct baseline *baseline, const char *path) {
    baseline->path = path;
    return path_find_folders(path_folder(path, &baseline->arena), &baseline->arena,
                             &baseline->working_folder, &baseline->folder);
}

// Spells a name as one word: spaces, controls, '#' and '%' are written as in a web address.
static void add_word(const char *text, struct buffer *out) {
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

static void add_unescaped(const char *word, struct buffer *out) {
    for (; *word; word++) {
        const bool escaped = *word == '%' && strspn(word + 1, "0123456789ABCDEF") >= 2;
        const char digits[] = {word[escaped], word[escaped ? 2 : 0], '\0'};
        buffer_add_char(out, (char)(escaped ? strtol(digits, NULL, 16) : *word));
        word += escaped ? 2 : 0;
    }
}

// The input's name as a baseline has it, valid until the next call.
static const char *spell_file(struct baseline *baseline, const char *file) {
    baseline->arena.failed |= baseline->name.failed || baseline->scratch.failed;
    buffer_clear(&baseline->name);
    buffer_clear(&baseline->scratch);
    if (!file || platform_examine(file).type == PATH_MISSING) { // A shipped pack, or the like.
        buffer_add(&baseline->scratch, file ? file : "-");
    } else {
        path_add_full(baseline->working_folder, file, &baseline->name);
        path_add_relative(baseline->folder, buffer_string(&baseline->name), &baseline->scratch);
        baseline->arena.failed |= baseline->name.failed;
        buffer_clear(&baseline->name);
    }
    add_word(buffer_string(&baseline->scratch), &baseline->name);
    return buffer_string(&baseline->name);
}

static uint64_t entry_key(uint64_t file_key, enum rule_id rule, uint64_t fingerprint) {
    return rng_mix(file_key + rng_mix((fingerprint & FINGERPRINT_MASK) << 8 | rule));
}

// Cuts the next word out of the line. At the end it is empty.
static const char *take_word(char **at) {
    char *word = *at + strspn(*at, " \t");
    *at = word + strcspn(word, " \t");
    if (**at) {
        *(*at)++ = '\0';
    }
    return word;
}

static bool read_entry(struct baseline *baseline, struct line *line, struct error *error) {
    char *at = line->text;
    const char *words[5];
    for (size_t i = 0; i < LENGTH(words); i++) {
        words[i] = take_word(&at);
    }
    if (!*words[0] || *words[0] == '#') {
        return true;
    }
    struct baseline_entry entry = {.line = line->number};
    const char *fingerprint = words[3];
    error->place = (struct place){line->number, 1};
    if (!*fingerprint || (*words[4] && *words[4] != '#')) {
        return error_at(error, error->place,
                        "this is no entry of a baseline; write the four words FILE RULE ID "
                        "FINGERPRINT, or make the file anew with --write-baseline");
    }
    if (!rules_find(words[1], &entry.rule, error)) {
        error->place = (struct place){line->number, (uint32_t)(words[1] - line->text) + 1};
        return false;
    }
    if (strlen(fingerprint) != FINGERPRINT_DIGITS ||
        strspn(fingerprint, "0123456789abcdefABCDEF") != FINGERPRINT_DIGITS) {
        return error_at(error,
                        (struct place){line->number, (uint32_t)(fingerprint - line->text) + 1},
                        "'%.40s' is no fingerprint; restore its %d hexadecimal digits, or make the "
                        "file anew with --write-baseline",
                        fingerprint, FINGERPRINT_DIGITS);
    }
    const char *last = baseline->count > 0 ? baseline->entries[baseline->count - 1].file : "";
    entry.file = strcmp(last, words[0]) == 0 ? last : arena_copy(&baseline->arena, words[0]);
    entry.id = arena_copy(&baseline->arena, words[2]);
    entry.key = entry_key(hash_text(0, words[0]), entry.rule, strtoull(fingerprint, NULL, 16));
    struct baseline_entry *entries =
        arena_extend(&baseline->arena, baseline->entries, baseline->count, sizeof entry);
    if (!entries || !entry.file || !entry.id) {
        return error_no_memory(error);
    }
    baseline->entries = entries;
    entries[baseline->count++] = entry;
    baseline->rules |= rule_bit(entry.rule);
    return true;
}

static int compare_numbers(uint64_t a, uint64_t b) {
    return (a > b) - (a < b);
}

static int by_line(const void *a, const void *b) {
    return compare_numbers(((const struct baseline_entry *)a)->line,
                           ((const struct baseline_entry *)b)->line);
}

static int by_key(const void *a, const void *b) {
    const int order = compare_numbers(((const struct baseline_entry *)a)->key,
                                      ((const struct baseline_entry *)b)->key);
    return order ? order : by_line(a, b);
}

static void report_failure(const struct baseline *baseline, const struct error *error) {
    diagnostic_print(NULL, &(struct diagnostic){.file = baseline->path,
                                                .place = error->place,
                                                .severity = SEVERITY_FAILURE,
                                                .message = error->message});
}

bool baseline_read(struct baseline *baseline) {
    struct error error = {0};
    struct line_reader *reader = NULL;
    if (platform_examine(baseline->path).type == PATH_MISSING) {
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
        line_plain_spaces(&line);
        if (line.flaw != LINE_SOUND) {
            line_error(&line, &error);
        }
        if (line.flaw != LINE_SOUND || !read_entry(baseline, &line, &error)) {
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
    if (baseline->count > 0) {
        qsort(baseline->entries, baseline->count, sizeof *baseline->entries, by_key);
    }
    return mistakes == 0;
}

bool baseline_may_replace(const char *path) {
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
        has_other_text |= line.flaw != LINE_SOUND || !read_entry(&old, &line, &error);
    }
    const bool may = has_heading || old.count > 0 || !has_other_text;
    line_reader_close(reader);
    baseline_free(&old);
    if (!may) {
        command_fail("--write-baseline would overwrite '%s', which is no baseline; name a new "
                     "file after it, as in --write-baseline known.txt",
                     path);
    }
    return may;
}

uint64_t baseline_file_key(struct baseline *baseline, const char *file) {
    const uint64_t key = hash_text(0, spell_file(baseline, file));
    buffer_add_bytes(&baseline->files_read, &key, sizeof key);
    return key;
}

// A repeat may change places with its original, so neither is told apart by what they differ in.
uint64_t baseline_fingerprint(enum rule_id rule, const struct puzzle *puzzle) {
    return rule == CHECK_DUPLICATE_ID ? fnv_text(puzzle->id) : symmetry_hash(&puzzle->position);
}

// The first entry with the key, or NULL.
static struct baseline_entry *find(const struct baseline *baseline, uint64_t key) {
    size_t low = 0;
    for (size_t high = baseline->count; low < high;) {
        const size_t middle = (low + high) / 2;
        if (baseline->entries[middle].key < key) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low < baseline->count && baseline->entries[low].key == key ? &baseline->entries[low]
                                                                      : NULL;
}

static bool has_key(const struct baseline *baseline, const struct baseline_entry *entry,
                    uint64_t key) {
    return entry && entry < baseline->entries + baseline->count && entry->key == key;
}

bool baseline_holds(const struct baseline *baseline, uint64_t file_key, enum rule_id rule,
                    uint64_t fingerprint) {
    return find(baseline, entry_key(file_key, rule, fingerprint)) != NULL;
}

bool baseline_take(struct baseline *baseline, uint64_t file_key, enum rule_id rule,
                   uint64_t fingerprint) {
    const uint64_t key = entry_key(file_key, rule, fingerprint);
    struct baseline_entry *first = find(baseline, key);
    if (!first || !has_key(baseline, first + first->taken, key)) {
        return false;
    }
    first[first->taken++].met = true;
    return true;
}

void baseline_assign(struct baseline *baseline, uint64_t file_key, const struct puzzle *puzzle,
                     bool is_here) {
    for (enum rule_id rule = 0; rule < RULE_COUNT; rule++) {
        if (!(baseline->rules & rule_bit(rule))) {
            continue;
        }
        const uint64_t key = entry_key(file_key, rule, baseline_fingerprint(rule, puzzle));
        for (struct baseline_entry *entry = find(baseline, key);
             has_key(baseline, entry, key) && !(is_here ? entry->puzzle_here : entry->elsewhere);
             entry++) {
            *(is_here ? &entry->puzzle_here : &entry->elsewhere) = true;
        }
    }
}

static int by_value(const void *a, const void *b) {
    return compare_numbers(*(const uint64_t *)a, *(const uint64_t *)b);
}

// Why an entry that met no finding no longer applies, or NULL if its input was only left out.
static const char *why_stale(struct baseline *baseline, const char *file) {
    const struct buffer *read = &baseline->files_read;
    const uint64_t key = hash_text(0, file);
    if (read->length > 0 &&
        bsearch(&key, read->bytes, read->length / sizeof key, sizeof key, by_value)) {
        return "it is mended, changed or gone";
    }
    baseline->arena.failed |= baseline->name.failed;
    buffer_clear(&baseline->name);
    const char *folder = path_folder(baseline->path, &baseline->arena);
    buffer_add(&baseline->name, folder ? folder : "");
    add_unescaped(file, &baseline->name);
    const bool is_gone = platform_examine(buffer_string(&baseline->name)).type == PATH_MISSING;
    return is_gone && !shipped_pack(file) ? "the file is gone" : NULL;
}

void baseline_report_stale(struct baseline *baseline, rule_set rules, bool with_orphans,
                           diagnostic_handler *on_stale, void *context) {
    size_t count = 0;
    for (size_t i = 0; i < baseline->count; i++) {
        const struct baseline_entry entry = baseline->entries[i];
        if (!entry.met && !entry.elsewhere && (rules & rule_bit(entry.rule)) &&
            (with_orphans || entry.puzzle_here)) {
            baseline->entries[count++] = entry;
        }
    }
    baseline->count = 0;
    if (count == 0) {
        return;
    }
    qsort(baseline->entries, count, sizeof *baseline->entries, by_line);
    if (baseline->files_read.length > 0) {
        qsort(baseline->files_read.bytes, baseline->files_read.length / sizeof(uint64_t),
              sizeof(uint64_t), by_value);
    }
    const struct rule *stale = &RULES[CHECK_STALE_BASELINE];
    const char *why = NULL;
    for (size_t i = 0; i < count; i++) {
        const struct baseline_entry *entry = &baseline->entries[i];
        why = i > 0 && entry->file == entry[-1].file ? why : why_stale(baseline, entry->file);
        if (why) {
            struct error error;
            error_set(&error, "'%s' for %.80s in %.200s no longer applies, as %s; delete this line",
                      RULES[entry->rule].name, entry->id, entry->file, why);
            on_stale(context, &(struct diagnostic){.file = baseline->path,
                                                   .place = {entry->line, 1},
                                                   .severity = stale->severity,
                                                   .rule = stale->name,
                                                   .message = error.message});
        }
    }
}

void baseline_add(struct baseline *baseline, const struct diagnostic *finding,
                  uint64_t fingerprint) {
    struct buffer *out = &baseline->lines;
    buffer_format(out, "%s %s ", spell_file(baseline, finding->file), finding->rule);
    add_word(finding->id && *finding->id ? finding->id : "-", out);
    buffer_format(out, " %0*" PRIx64, FINGERPRINT_DIGITS, fingerprint & FINGERPRINT_MASK);
    buffer_add_char(out, '\0');
    baseline->line_count++;
}

static int by_text(const void *a, const void *b) {
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

bool baseline_write(struct baseline *baseline) {
    const size_t count = baseline->line_count;
    const char **lines = arena_alloc(&baseline->arena, (count + 1) * sizeof *lines);
    if (!lines || baseline_lacked_memory(baseline)) {
        command_fail(NO_MEMORY);
        return false;
    }
    for (size_t i = 0; i < count; i++) {
        lines[i] = i == 0 ? baseline->lines.bytes : lines[i - 1] + strlen(lines[i - 1]) + 1;
    }
    qsort(lines, count, sizeof *lines, by_text);
    comments_warn_of_loss(baseline->path, HEADING);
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

bool baseline_lacked_memory(const struct baseline *baseline) {
    return baseline->arena.failed || baseline->files_read.failed || baseline->lines.failed ||
           baseline->name.failed || baseline->scratch.failed;
}

void baseline_free(struct baseline *baseline) {
    buffer_free(&baseline->files_read);
    buffer_free(&baseline->lines);
    buffer_free(&baseline->scratch);
    buffer_free(&baseline->name);
    arena_free(&baseline->arena);
}
