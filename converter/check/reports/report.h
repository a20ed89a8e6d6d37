// The formats in which `check` reports, and the wording that they share. Each format is one file
// and one row in report.c.
#pragma once

#include "converter/check/source_line.h"
#include "formats/diagnostic.h"

struct suggestion {
    const char *edit;     // Such as "move the queen on c4 to c3".
    const char *board;    // As FEN, after the edit.
    const char *targets;  // Such as "g7=1 g8=1", or "".
    const char *solution; // The new one if the stored answers no longer hold, else "".
};

// One fault, with any repairs suggested for it. Its diagnostic always has a rule.
struct finding {
    struct diagnostic diagnostic;
    const struct suggestion *suggestions;
    size_t suggestion_count;
    uint64_t fingerprint; // Of its subject, if the report asks for it. Moving lines keeps it.
};

// One thing that was checked: a puzzle, sound or not, or text that could not be read as one.
struct checked_puzzle {
    const char *file; // Any of these three may be NULL.
    const char *id;
    const char *title;
    struct place place;
    const struct finding *findings;
    size_t finding_count;
    bool fails;
};

// A report in the making. The totals include the puzzle being added.
struct reporting {
    struct buffer out;
    struct buffer scratch;
    void *state; // The report's own, `state_size` bytes, zeroed at first.
    struct source_lines source_lines;
    bool strict;
    uint64_t shard; // From 0.
    uint64_t shards;
    uint64_t puzzles;
    uint64_t entries; // Checked puzzles that were handed to the report.
    uint64_t failed_entries;
    uint64_t findings[SEVERITY_ERROR + 1];
    uint64_t known; // Findings that the baseline held back.
    uint64_t fixed;
    bool incomplete; // Some input could not be checked at all. Standard error has said why.
};

// A report format. Every hook is optional, and appends to `out`. One that returns false ends the
// run, and `end` prints why.
struct report {
    const char *name;
    bool lists_passing_puzzles;
    bool quotes_lines; // It uses `source_lines`.
    bool needs_fingerprints;
    size_t state_size;
    void (*begin)(struct reporting *reporting);
    bool (*add_puzzle)(struct reporting *reporting, const struct checked_puzzle *checked);
    void (*add_finding)(struct reporting *reporting, const struct finding *finding);
    bool (*end)(struct reporting *reporting);
};

extern const struct report TEXT_REPORT;
extern const struct report JSON_REPORT;
extern const struct report GITHUB_REPORT;
extern const struct report JUNIT_REPORT;
extern const struct report SARIF_REPORT;
extern const struct report TAP_REPORT;

#define REPORT_INCOMPLETE "the check is incomplete; standard error says why"

// The report of this name. If there is none, it prints a usage error and returns NULL.
const struct report *report_named(const char *name);

// Empties the scratch buffer and returns it. A failure in its last use is passed on to `out`.
struct buffer *report_scratch(struct reporting *reporting);

// These append users' text as it is, so the caller escapes the result.

// Appends "cards.yaml:14:7", or as much of it as is known.
void report_write_place(const char *file, struct place place, struct buffer *out);

// Appends "12: A shy king", or the puzzle's place if it has no id.
void report_write_name(const struct checked_puzzle *checked, struct buffer *out);

// These are safe for a terminal.

// Appends "perhaps move the queen on c4 to c3 (4/1BQ1/4/P1N1)", and "or ..." for the later ones.
void report_write_suggestion(const struct finding *finding, size_t index, struct buffer *out);

// Appends the message, after the puzzle's id if there is one, and then a line for each suggestion.
void report_write_message(const struct finding *finding, struct buffer *out);

// Appends each finding's usual line and a line for each suggestion, all starting with `prefix`.
void report_write_findings(const struct checked_puzzle *checked, const char *prefix,
                           struct buffer *out);

// Appends the totals, as in "14 puzzles checked: 9 errors, 4 warnings".
void report_write_summary(const struct reporting *reporting, struct buffer *out);

// Appends a finding as the JSON report has it: one object, and a newline.
void report_write_json(const struct finding *finding, struct buffer *out);
