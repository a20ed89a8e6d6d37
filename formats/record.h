// A puzzle as keys and values, which is how spreadsheets, PGN tags and captions give one.
#pragma once

#include "formats/format.h"
#include "formats/keys.h"

// The key of a map, in flow YAML, of the fields for which a format has no other room.
#define RECORD_MORE "more"

// Prose beyond this many bytes is not about one puzzle, and is not added to its note.
enum { RECORD_LONGEST_NOTE = 8000 };

// A zeroed record is ready.
struct record {
    struct arena arena;
    struct field given[KEY_FIRST_FIELD]; // A value is NULL if its key has not come.
    struct fields fields;
    struct place place;
    bool drawn;  // `position` holds the board, so no key need give it.
    bool listed; // It came from a piece list, which gives no size.
    struct position position;
    struct place board_place;
    bool faulty; // `problem` holds the first fault.
    struct error error;
};

// Takes a key as YAML or as FEN spells it, and "FEN" for the board.
enum key_id record_key(const char *name);

// The value under a known key, or NULL.
const char *record_value(const struct record *record, enum key_id key);

// These copy what they are given. A repeated key is a fault.
void record_add(struct record *record, const char *key, const char *value, struct place place);
void record_add_entry(struct record *record, const struct tree *entry);

// Adds a line to the note.
void record_add_note(struct record *record, const char *text, struct place place);

void record_fail(struct record *record, const struct error *error);
void record_no_memory(struct record *record);

// Hands the puzzle in, or rejects it, and empties the record.
void record_submit(struct record *record, struct loader *loader);

void record_clear(struct record *record);
void record_free(struct record *record);

// Gives the intake the header line "key: value", in YAML. False if it is not that.
bool record_read_header(struct loader *loader, const char *line, struct place place);
