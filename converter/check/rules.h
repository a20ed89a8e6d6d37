// The rules of `check`, one table row each, and their application to one puzzle.
#pragma once

#include "converter/check/duplicates.h"
#include "converter/check/repair.h"
#include "formats/diagnostic.h"

// In the order that they are applied.
enum rule_id {
    CHECK_SYNTAX,
    CHECK_MISSPELT_KEY,
    CHECK_LEFT_OUT,
    CHECK_NO_BOARD,
    CHECK_TWO_COLOURS,
    CHECK_BLANK_ROWS,
    CHECK_ENCODING,
    CHECK_DAMAGED_PACK,
    CHECK_BAD_IGNORE,
    CHECK_DUPLICATE_ID,
    CHECK_DUPLICATE_PUZZLE,
    CHECK_INVENTORY,
    CHECK_ALREADY_SOLVED,
    CHECK_NOT_UNIQUE,
    CHECK_NO_PERFECT,
    CHECK_UNSOLVABLE,
    CHECK_BAD_SOLUTION,
    CHECK_BAD_HINT,
    CHECK_UNDECIDED,
    CHECK_STALE_IGNORE,
    CHECK_STALE_BASELINE,
    RULE_COUNT,
};

typedef uint32_t rule_set; // A bit for each rule.

// The set that holds only this rule.
static inline rule_set rule_bit(enum rule_id rule) {
    return (rule_set)1 << rule;
}

// Whether `a` comes earlier in a text than `b`.
static inline bool place_is_before(struct place a, struct place b) {
    return a.line < b.line || (a.line == b.line && a.column < b.column);
}

struct rule_context;

struct rule {
    const char *name;
    enum severity severity;
    bool may_be_typo; // A mistake in copying the board could be the cause.
    const char *summary;
    const char *remedy;
    void (*apply)(struct rule_context *context); // NULL for what is found elsewhere.
};

extern const struct rule RULES[RULE_COUNT];

// The rules that a mistake in copying the board can break.
rule_set rules_of_slips(void);

// The rules that compare a puzzle with earlier ones.
static inline rule_set rules_of_repeats(void) {
    return rule_bit(CHECK_DUPLICATE_ID) | rule_bit(CHECK_DUPLICATE_PUZZLE);
}

// The rules whose `ignore` can be shown to be of no use.
rule_set rules_with_proof(void);

// Finds a rule by its name, in any case. If there is none, the error gives the nearest spelling.
bool rules_find(const char *name, enum rule_id *rule, struct error *error);

// Appends the message of stale-ignore for these rules. `holder` is "puzzle" or "pack".
void rules_write_stale(rule_set stale, const char *holder, struct buffer *out);

// Adds the rules named in a list such as "inventory, no-perfect" or "[inventory]". False, with the
// first error, if a name is not that of a rule that can be turned off; the others still count.
bool rules_read(const char *list, rule_set *rules, struct error *error);

// What the rules need besides the puzzle. It depends on the puzzles before it, so the reading
// thread fills it in.
struct rule_input {
    rule_set ignored;      // For the run and the pack.
    rule_set judged;       // Those whose `ignore` keys this run can call stale.
    rule_set pack_doubted; // Those in the pack's key that no puzzle is yet known to need.
    struct puzzle_origin earlier[DUPLICATE_KEYS];
    const struct error *pack_error; // A fault in the pack's `ignore`; first puzzle only.
    uint64_t number_in_file;        // From 1, if the puzzle's id is its position; else 0.
};

// What the rules found. Strings are offsets into `strings`, which is kept from puzzle to puzzle.
struct rule_output {
    rule_set ignored; // The input's, and the puzzle's own.
    rule_set broken;
    rule_set unproved;    // Of those broken, the ones that only ran out of time.
    rule_set pack_needed; // Of those doubted, the ones that this puzzle may break.
    size_t count;
    struct violation {
        enum rule_id rule;
        struct place place;
        size_t message;
    } violations[RULE_COUNT + 1]; // By place. Only a bad `ignore` can be found twice.
    rule_set suggested_for;
    size_t suggestion_count;
    struct suggestion_offsets {
        size_t edit;
        size_t board;
        size_t targets;
        size_t solution;
    } suggestions[REPAIRS_MOST];
    bool out_of_memory;
    struct buffer strings;
};

// Starts a string in the output's buffer, ending the one before. Returns its offset.
size_t rules_next_string(struct rule_output *output);

// Applies every rule that is turned on to the puzzle. It may run on any thread.
void rules_apply(struct search *search, const struct puzzle *puzzle, const struct rule_input *input,
                 struct rule_output *output);
