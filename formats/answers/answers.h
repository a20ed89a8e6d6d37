// Reads the solutions or hints of a booklet, and adds their entries to the puzzles that they belong
// to. The text is as it comes out of a PDF: entries in any order, several to a line, among headings
// and page numbers. Solutions may also stand among the rest of a whole booklet.
#pragma once

#include "formats/diagnostic.h"
#include "formats/letters.h"
#include "formats/system/line_reader.h"
#include "puzzles/hints.h"
#include "puzzles/puzzle.h"

enum answers_type { ANSWERS_SOLUTIONS, ANSWERS_HINTS };

// One solution or one hint, with the label that says which puzzle it is for.
struct answers_entry {
    const char *id;        // Without leading zeros.
    const char *level;     // Or NULL.
    bool level_is_sure;    // It is in the label. A heading may have come from another column.
    enum hint_topic topic; // HINT_TOPICS for a solution.
    const char *text;      // The moves, or the piece.
    struct place place;
    size_t squares; // How many its text names, for a solution.
    bool used;
};

// One file of solutions or hints. The caller sets the fields above the gap, and zeroes the rest.
struct answers {
    enum answers_type type;
    const char *name;              // Of the file, for messages.
    const struct letters *letters; // NULL for English.
    const char *encoding;          // Of the file, or NULL.
    diagnostic_handler *on_diagnostic;
    void *context;

    enum severity worst;
    struct arena arena;
    struct answers_entry *entries; // Sorted by id.
    size_t count;
};

// Reads all the entries of the text file or PDF that `name` names. Faults go to the handler and to
// `worst`.
void answers_load(struct answers *answers);

// The same for text that is open.
void answers_read(struct answers *answers, struct line_reader *lines);

// Gives the puzzle its solution or its hints, or warns that it has none. If it has no level, it
// takes the one in its solution's label. The puzzle's fields must live in the arena.
void answers_attach(struct answers *answers, struct puzzle *puzzle, struct arena *arena);

// Warns of each entry that no puzzle has taken.
void answers_report_unused(struct answers *answers);

// Frees the entries. Puzzles keep what was attached to them.
void answers_free(struct answers *answers);
