// Matches findings with a baseline's entries, and judges the entries that meet none.
#include "converter/check/baseline.h"

#include "converter/check/baseline_file.h"
#include "converter/cli/command.h"
#include "converter/cli/paths.h"
#include "formats/shipped.h"
#include "formats/system/platform.h"
#include "puzzles/base/hash.h"
#include "puzzles/base/rng.h"
#include "puzzles/symmetry.h"

#include <stdlib.h>

enum { ANY_FILE = 0 }; // The file key of the entries that name a file which is gone.

bool baseline_open(struct baseline *baseline, const char *path) {
    baseline->path = path;
    return path_find_folders(path_folder(path, &baseline->arena), &baseline->arena,
                             &baseline->working_folder, &baseline->folder);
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
    baseline_spell(buffer_string(&baseline->scratch), &baseline->name);
    return buffer_string(&baseline->name);
}

static uint64_t entry_key(uint64_t file_key, enum rule_id rule, uint64_t fingerprint) {
    return rng_mix(file_key + rng_mix((fingerprint & BASELINE_FINGERPRINT_MASK) << 8 | rule));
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

// `file` is named as in an entry.
static bool is_gone(struct baseline *baseline, const char *file) {
    baseline->arena.failed |= baseline->name.failed;
    buffer_clear(&baseline->name);
    buffer_format(&baseline->name, "%s/", baseline->folder);
    baseline_unspell(file, &baseline->name);
    return platform_examine(buffer_string(&baseline->name)).type == PATH_MISSING &&
           !shipped_pack(file);
}

bool baseline_read(struct baseline *baseline, bool to_replace) {
    const bool read = baseline_file_read(baseline, to_replace);
    for (size_t i = 0; i < baseline->count; i++) {
        struct baseline_entry *entry = &baseline->entries[i];
        entry->file_is_gone = i > 0 && entry[-1].file == entry->file
                                  ? entry[-1].file_is_gone
                                  : is_gone(baseline, entry->file);
        // A new name can change which of two repeats comes first.
        const bool is_for_any = entry->file_is_gone ||
                                (entry->original_file && is_gone(baseline, entry->original_file));
        entry->key = entry_key(is_for_any ? ANY_FILE : hash_text(0, entry->file), entry->rule,
                               entry->fingerprint);
        baseline->rules |= rule_bit(entry->rule);
    }
    if (baseline->count > 0) {
        qsort(baseline->entries, baseline->count, sizeof *baseline->entries, by_key);
    }
    return read;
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
    return find(baseline, entry_key(file_key, rule, fingerprint)) ||
           find(baseline, entry_key(ANY_FILE, rule, fingerprint));
}

static bool take(struct baseline *baseline, uint64_t key) {
    struct baseline_entry *first = find(baseline, key);
    if (!first || !has_key(baseline, first + first->taken, key)) {
        return false;
    }
    first[first->taken++].met = true;
    return true;
}

bool baseline_take(struct baseline *baseline, uint64_t file_key, enum rule_id rule,
                   uint64_t fingerprint) {
    return take(baseline, entry_key(file_key, rule, fingerprint)) ||
           take(baseline, entry_key(ANY_FILE, rule, fingerprint));
}

static void assign(struct baseline *baseline, uint64_t key, bool is_here) {
    for (struct baseline_entry *entry = find(baseline, key);
         has_key(baseline, entry, key) && !(is_here ? entry->puzzle_here : entry->elsewhere);
         entry++) {
        *(is_here ? &entry->puzzle_here : &entry->elsewhere) = true;
    }
}

void baseline_assign(struct baseline *baseline, uint64_t file_key, const struct puzzle *puzzle,
                     bool is_here) {
    for (enum rule_id rule = 0; rule < RULE_COUNT; rule++) {
        if (baseline->rules & rule_bit(rule)) {
            const uint64_t fingerprint = baseline_fingerprint(rule, puzzle);
            assign(baseline, entry_key(file_key, rule, fingerprint), is_here);
            assign(baseline, entry_key(ANY_FILE, rule, fingerprint), is_here);
        }
    }
}

static int by_value(const void *a, const void *b) {
    return compare_numbers(*(const uint64_t *)a, *(const uint64_t *)b);
}

enum input_fate { INPUT_CHECKED, INPUT_GONE, INPUT_LEFT_OUT };

// What the run did with a file, named as in an entry. `files_read` is sorted.
static enum input_fate fate_of(struct baseline *baseline, const char *file) {
    const struct buffer *read = &baseline->files_read;
    const uint64_t key = hash_text(0, file);
    if (read->length > 0 &&
        bsearch(&key, read->bytes, read->length / sizeof key, sizeof key, by_value)) {
        return INPUT_CHECKED;
    }
    if (file == baseline->last_left_out) {
        return INPUT_LEFT_OUT;
    }
    if (is_gone(baseline, file)) {
        return INPUT_GONE;
    }
    baseline->last_left_out = file;
    return INPUT_LEFT_OUT;
}

// Whether the run would have made the entry's finding, if it still held.
static bool is_judged(struct baseline *baseline, const struct baseline_entry *entry,
                      struct baseline_scope scope) {
    const enum input_fate fate = fate_of(baseline, entry->file);
    if (fate == INPUT_LEFT_OUT || !(scope.rules & rule_bit(entry->rule))) {
        return false;
    }
    return fate == INPUT_GONE || !entry->original_file ||
           (scope.compares_files && fate_of(baseline, entry->original_file) != INPUT_LEFT_OUT);
}

// Leaves, in the file's order, the entries that met no finding and are judged, or else are not.
// With the judged stay those that met one though their file is gone.
static void keep_unmet(struct baseline *baseline, struct baseline_scope scope, bool judged) {
    if (baseline->files_read.length > 0) {
        qsort(baseline->files_read.bytes, baseline->files_read.length / sizeof(uint64_t),
              sizeof(uint64_t), by_value);
    }
    struct baseline_entry *entries = baseline->entries;
    size_t unmet = 0;
    for (size_t i = 0; i < baseline->count; i++) {
        if (!entries[i].met || (judged && entries[i].file_is_gone)) {
            entries[unmet++] = entries[i];
        }
    }
    if (unmet > 0) {
        qsort(entries, unmet, sizeof *entries, by_line);
    }
    baseline->count = 0;
    for (size_t i = 0; i < unmet; i++) {
        if (entries[i].met ? fate_of(baseline, entries[i].file) == INPUT_GONE
                           : is_judged(baseline, &entries[i], scope) == judged) {
            entries[baseline->count++] = entries[i];
        }
    }
}

void baseline_report_stale(struct baseline *baseline, struct baseline_scope scope,
                           bool with_orphans, diagnostic_handler *on_stale, void *context) {
    const struct rule *stale = &RULES[CHECK_STALE_BASELINE];
    keep_unmet(baseline, scope, true);
    const char *renamed = NULL;
    for (size_t i = 0; i < baseline->count; i++) {
        const struct baseline_entry *entry = &baseline->entries[i];
        if (entry->met ? entry->file == renamed
                       : entry->elsewhere || !(with_orphans || entry->puzzle_here)) {
            continue;
        }
        struct error error;
        if (entry->met) {
            renamed = entry->file;
            error_set(&error,
                      "%.200s is gone, but its findings stand in another file, and pass there; "
                      "record the new name with --write-baseline",
                      renamed);
        } else {
            error_set(&error, "'%s' for %.80s in %.200s no longer applies, as %s",
                      RULES[entry->rule].name, entry->id, entry->file,
                      fate_of(baseline, entry->file) == INPUT_GONE
                          ? "the file is gone; delete this line or, if it was renamed, check the "
                            "new file with --write-baseline"
                          : "it is mended, changed or gone; delete this line");
        }
        on_stale(context,
                 &(struct diagnostic){.file = baseline->path,
                                      .place = {entry->line, 1},
                                      .severity = entry->met ? SEVERITY_NOTE : stale->severity,
                                      .rule = stale->name,
                                      .message = error.message});
    }
}

void baseline_add(struct baseline *baseline, const struct diagnostic *finding, enum rule_id rule,
                  uint64_t fingerprint, const char *original_file) {
    struct buffer file = {0};
    struct buffer id = {0};
    buffer_add(&file, spell_file(baseline, finding->file));
    baseline_spell(finding->id && *finding->id ? finding->id : "-", &id);
    const struct baseline_entry entry = {
        .file = buffer_string(&file),
        .id = buffer_string(&id),
        .original_file = original_file ? spell_file(baseline, original_file) : NULL,
        .fingerprint = fingerprint,
        .rule = rule};
    baseline_file_add_line(baseline, &entry);
    baseline->arena.failed |= file.failed || id.failed;
    buffer_free(&file);
    buffer_free(&id);
}

bool baseline_write(struct baseline *baseline, struct baseline_scope scope) {
    keep_unmet(baseline, scope, false);
    for (size_t i = 0; i < baseline->count; i++) {
        baseline_file_add_line(baseline, &baseline->entries[i]);
    }
    if (baseline_lacked_memory(baseline)) {
        command_fail(NO_MEMORY);
        return false;
    }
    if (!baseline_file_write(baseline)) {
        return false;
    }
    if (baseline->count > 0) {
        struct error note;
        error_set(&note,
                  "%zu %s kept, for files or rules that this run did not check; to start afresh, "
                  "delete the baseline first",
                  baseline->count, baseline->count == 1 ? "entry is" : "entries are");
        diagnostic_print(NULL, &(struct diagnostic){.file = baseline->path,
                                                    .severity = SEVERITY_NOTE,
                                                    .message = note.message});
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
