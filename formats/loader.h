// Takes the puzzles that a format's reader finds. It settles each one's variant and id, validates
// it and passes it to the program, one at a time.
//
// A program fills in the first part, calls input_read for each input, and then loader_free.
#pragma once

#include "formats/diagnostic.h"
#include "formats/system/line_reader.h"
#include "puzzles/puzzle.h"
#include "puzzles/variant_set.h"

// The rule of the warnings that say what salvaging has lost.
#define RULE_DAMAGE "damaged-pack"

// What `file` is for standard input.
#define LOADER_STANDARD_INPUT "<stdin>"

// The puzzle is valid only during the call. Returning false ends the reading.
typedef bool puzzle_handler(void *context, const struct puzzle *puzzle);

struct loader {
    // Set by the program.
    struct variant_set *variants; // Gains the inputs' definitions.
    puzzle_handler *on_puzzle;
    diagnostic_handler *on_diagnostic;
    void *context;
    const struct format *format;   // NULL to tell it from the content.
    const char *variant;           // For puzzles whose input names none, or NULL.
    const struct letters *letters; // NULL for English.
    const char *encoding;          // Of files and standard input, by iconv's name; or NULL.
    const char *only_id;           // Pass on only the puzzles with this id, unless NULL.
    uint64_t skip;                 // Pass over this many puzzles. A pack does not inflate them.
    bool salvage;                  // Go on past the damaged parts of a pack.
    bool variants_suffice;         // An input with variants but no puzzle is no error.
    // Optional. Tells which files and folders a search passes over.
    bool (*excludes)(void *context, const char *path);
    void *excludes_context;
    // Optional. With it, standard input is read as it arrives if its format allows, and this is
    // called before each wait for more.
    void (*on_wait)(void *context);

    // Results.
    struct fields header;      // Title, author and so on, over all inputs: the first of a key wins.
    struct fields file_header; // The same for the input being read.
    uint64_t count;            // Puzzles met, sound or not, skipped or not.
    uint64_t delivered;
    uint64_t promised; // Puzzles in the input being read, if its format says so at once; else 0.
    uint64_t errors;
    bool failed; // Something could not be read at all.
    bool ended;  // The handler has had enough, or memory ran out. Readers return when they see it.

    // The input being read.
    const char *file; // Lasts as long as the loader.
    struct line_reader *reader;
    const struct format *file_format;
    const char *file_variant;
    unsigned file_version; // Of its format, if it gives one; else 0.
    struct fields refused; // The keys are names that it failed to give to variants of its own.
    bool defined_variants;
    bool alone; // It has one puzzle, whose id is the file's stem unless it has its own.

    struct arena scratch; // For the puzzle being read. Reset when it is handed in or rejected.
    struct arena lasting;
    uint64_t inputs_begun;
    uint64_t keys_met[256]; // Hashes of the unknown keys that have been compared with ours.
    const struct variant *last_variant;
    const char *last_default; // The name that led to it, if that was a default.
    uint64_t counted; // The last position that served as an id, and its digits, set to the right.
    char counted_id[24];
    size_t counted_digits;
};

// Frees the loader's memory, with its headers.
void loader_free(struct loader *loader);

// The rest is for readers.

// The next line of the input. Reports and passes over those with a flaw. False at the end.
bool loader_line(struct loader *loader, struct line *line);

// Takes one top-level key that is not the puzzles: `variants`, `variant`, or header text.
void loader_header(struct loader *loader, const struct tree *entry);

// Takes header text under a key. Both are copied.
void loader_header_field(struct loader *loader, struct field field);

// Sets the position's variant to the one named or, for NULL, to the input's or the program's. If
// nobody names one it stays NULL, and loader_puzzle goes by the board.
bool loader_variant(struct loader *loader, const char *name, struct position *position,
                    struct error *error);

// Hands in a puzzle that started zeroed. It needs a board and `place`; all else is optional.
void loader_puzzle(struct loader *loader, struct puzzle *puzzle);

// Reports a puzzle that cannot be read. It still takes up a position. `id` may be NULL.
void loader_reject(struct loader *loader, const char *id, const struct error *error);

// Reports a fault that is not one puzzle's.
void loader_error(struct loader *loader, const struct error *error);

// Reports that memory ran out, and ends the reading.
void loader_no_memory(struct loader *loader);

// Reports anything else about the input being read.
void loader_report(struct loader *loader, enum severity severity, const char *rule,
                   struct place place, const char *format, ...) PRINTF_LIKE(5, 6);

// The input's name without its folder and extension, in the scratch arena.
const char *loader_stem(struct loader *loader);

// Infers the variant if there is none, and validates the position, as loader_puzzle does.
bool loader_validate(const struct variant_set *variants, struct position *position,
                     struct error *error);
