// A file of known findings, which are then not reported. A finding is known by its file, its rule
// and a fingerprint of the puzzle, so it stays known when lines move.
#pragma once

#include "converter/check/rules.h"

struct baseline_entry {
    uint64_t key;
    const char *file; // From the baseline's folder, as the baseline spells it.
    const char *id;
    uint32_t line;
    enum rule_id rule;
    uint32_t taken; // In the first entry with its key: how many of those have met a finding.
    bool met;
    bool puzzle_here; // A puzzle with its fingerprint is in this shard.
    bool elsewhere;   // One is in another.
};

// A zeroed one is empty.
struct baseline {
    const char *path;
    const char *working_folder; // This and `folder` are full paths.
    const char *folder;
    struct baseline_entry *entries; // Sorted by key.
    size_t count;
    rule_set rules;           // Those that have entries.
    struct buffer files_read; // Their keys.
    struct buffer lines;      // To be written, each ending in a zero.
    size_t line_count;
    struct arena arena;
    struct buffer scratch;
    struct buffer name;
};

// Starts a baseline that is to be read or written. Like the others that return a bool, it has said
// why if that is false.
bool baseline_open(struct baseline *baseline, const char *path);

// Reads the entries.
bool baseline_read(struct baseline *baseline);

// Whether a new baseline may take the file's place: it is missing, empty, or a baseline, perhaps a
// damaged one. A forgotten name would otherwise cost the first input.
bool baseline_may_replace(const char *path);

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

// Reports, in the file's order, the entries of these rules that met no finding although their input
// was checked or is gone. Those of no puzzle at all are left out unless `with_orphans`. No entry
// can be looked up afterwards.
void baseline_report_stale(struct baseline *baseline, rule_set rules, bool with_orphans,
                           diagnostic_handler *on_stale, void *context);

// Notes a finding for baseline_write.
void baseline_add(struct baseline *baseline, const struct diagnostic *finding,
                  uint64_t fingerprint);

// Replaces the file by the findings that were added.
bool baseline_write(struct baseline *baseline);

// Whether memory ran out at some point, so that an answer may have been wrong.
bool baseline_lacked_memory(const struct baseline *baseline);

// Frees the entries.
void baseline_free(struct baseline *baseline);
