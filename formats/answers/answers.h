// A booklet's solution pages and hint pages, as their text comes out of a PDF: entries in any
// order, several to a line, among headings and page numbers.
#pragma once

#include "formats/diagnostic.h"
#include "formats/letters.h"
#include "formats/system/line_reader.h"
#include "puzzles/hints.h"
#include "puzzles/puzzle.h"

enum answers_type { ANSWERS_SOLUTIONS, ANSWERS_HINTS };

struct answers_entry {
    const char *id;        // Without leading zeros.
    const char *level;     // Or NULL.
    bool level_is_sure;    // It is in the label. A heading may have come from another column.
    enum hint_topic topic; // HINT_TOPICS for a solution.
    const char *text;      // The moves, or the piece.
    struct place place;
    bool used;
};

// Set the first part, and zero the rest.
struct answers {
    enum answers_type type;
    const char *name;              // Of the file, for messages.
    const struct letters *letters; // NULL for English.
    diagnostic_handler *on_diagnostic;
    void *context;

    enum severity worst;
    struct arena arena;
    struct answers_entry *entries; // Sorted by id.
    size_t count;
};

// Reads all the entries. Faults go to the handler and to `worst`.
void answers_read(struct answers *answers, struct line_reader *source);

// Gives the puzzle its solution or its hints, or warns that it has none. The puzzle's fields must
// live in the arena.
void answers_attach(struct answers *answers, struct puzzle *puzzle, struct arena *arena);

// Warns of each entry that no puzzle has taken.
void answers_report_unused(struct answers *answers);

void answers_free(struct answers *answers);
