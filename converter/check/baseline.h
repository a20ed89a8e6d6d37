// A file of known findings, which are then not reported. A finding is known by its file, its rule
// and a fingerprint of the puzzle, so it stays known when lines move. An entry that names a file
// which is gone holds in any file, so it stays known when that file is renamed.
#pragma once

#include "converter/check/rules.h"

struct baseline_entry {
    uint64_t key;
    const char *file; // From the baseline's folder, as the baseline spells it.
    const char *id;
    const char *original_file; // For a repeat of a puzzle in another file; else NULL.
    uint64_t fingerprint;
    uint32_t line;
    enum rule_id rule;
    uint32_t taken; // In the first entry with its key: how many of those have met a finding.
    bool met;
    bool file_is_gone;
    bool puzzle_here; // A puzzle with its fingerprint is in this shard.
    bool elsewhere;   // One is in another.
};

// Which findings a run is sure to make, in the files that it checks.
struct baseline_scope {
    rule_set rules;
    bool compares_files;
};

// A zeroed one is empty.
struct baseline {
    const char *path;
    const char *working_folder; // This and `folder` are full paths.
    const char *folder;
    struct baseline_entry *entries; // Sorted by key.
    size_t count;
    rule_set rules;            // Those that have entries.
    struct buffer files_read;  // Their keys.
    const char *last_left_out; // So that a file's entries cost one look at the disk.
    struct buffer lines;       // To be written, each ending in a zero.
    size_t line_count;
    struct arena arena;
    struct buffer scratch;
    struct buffer name;
};

// Starts a baseline that is to be read or written. Like the others that return a bool, it has said
// why if that is false.
bool baseline_open(struct baseline *baseline, const char *path);

// Reads the entries. A file that is `to_replace` may be missing, and its mistakes are passed over.
bool baseline_read(struct baseline *baseline, bool to_replace);

// The key of an input, for the next three. The input counts as checked from then on.
uint64_t baseline_file_key(struct baseline *baseline, const char *file);

// What tells the puzzle apart for this rule. It is the same on every platform and in every release.
uint64_t baseline_fingerprint(enum rule_id rule, const struct puzzle *puzzle);

// Whether there is such an entry. Any thread may ask.
bool baseline_holds(const struct baseline *baseline, uint64_t file_key, enum rule_id rule,
                    uint64_t fingerprint);

// Uses up one such entry. False if none is left, so that the finding is new.
bool baseline_take(struct baseline *baseline, uint64_t file_key, enum rule_id rule,
                   uint64_t fingerprint);

// In a run of one shard, notes which shard answers for the puzzle's entries.
void baseline_assign(struct baseline *baseline, uint64_t file_key, const struct puzzle *puzzle,
                     bool is_here);

// Reports, in the file's order, the entries in scope that met no finding although their inputs were
// checked or are gone. Those of no puzzle at all are left out unless `with_orphans`. A gone file
// whose entries held in another gets one note. No entry can be looked up afterwards.
void baseline_report_stale(struct baseline *baseline, struct baseline_scope scope,
                           bool with_orphans, diagnostic_handler *on_stale, void *context);

// Notes a finding for baseline_write. `original_file` is as in an entry, but named as an input.
void baseline_add(struct baseline *baseline, const struct diagnostic *finding, enum rule_id rule,
                  uint64_t fingerprint, const char *original_file);

// Replaces the file by the findings that were added, and those of its entries that were not taken
// but are not stale either.
bool baseline_write(struct baseline *baseline, struct baseline_scope scope);

// Whether memory ran out at some point, so that an answer may have been wrong.
bool baseline_lacked_memory(const struct baseline *baseline);

// Frees the entries.
void baseline_free(struct baseline *baseline);
