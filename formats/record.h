// Turns keys and values into a puzzle, for every format that is made of them.
//
// Spreadsheets, PGN tags and captions gather theirs in a struct record, which copies them. YAML and
// FEN have a whole puzzle at hand, so they call the steps at the end of this file, which do not.
#pragma once

#include "formats/format.h"
#include "formats/keys.h"

// The key of a map, in flow YAML, of the fields for which a format has no other room.
#define RECORD_MORE "more"

// Prose beyond this many bytes is not about one puzzle, and is not added to its note.
enum { RECORD_LONGEST_NOTE = 8000 };

// The keys of one puzzle, as they arrive. A zeroed record is ready.
struct record {
    struct arena arena;
    struct field given[KEY_FIRST_FIELD]; // A value is NULL if its key has not come.
    struct fields fields;
    struct place place;
    bool drawn;            // `position` holds the board, so no key need give it.
    bool listed;           // It came from a piece list, which gives no size.
    bool start_is_made_up; // As in struct puzzle.
    struct position position;
    struct place board_place;
    bool faulty; // `error` holds the first fault.
    struct error error;
};

// The known key that a name stands for: as YAML or as FEN spells it, or "FEN" for the board.
enum key_id record_key(const char *name);

// The value under a known key, or NULL.
const char *record_value(const struct record *record, enum key_id key);

// Adds a copy of a key and its value. A repeated key is a fault.
void record_add(struct record *record, const char *key, const char *value, struct place place);

// The same for a key that in this format means something else than ours of that name.
void record_add_unknown(struct record *record, const char *key, const char *value,
                        struct place place);

// The same for an entry of a YAML map.
void record_add_entry(struct record *record, const struct tree *entry);

// Adds text to a field's value, after `between` if it has some already.
void record_append(struct record *record, const char *key, const char *between, const char *text,
                   struct place place);

// Notes a fault, for which the puzzle will be rejected. The first one is kept.
void record_fail(struct record *record, const struct error *error);

// Notes that memory ran out, which overrides any other fault.
void record_no_memory(struct record *record);

// Gives the puzzle to the loader, or rejects it, and empties the record.
void record_submit(struct record *record, struct loader *loader);

// Empties the record, and keeps its memory for the next puzzle.
void record_clear(struct record *record);

// Frees the record's memory.
void record_free(struct record *record);

// Gives the loader the header line "key: value", in YAML. False if the line is not that.
bool record_read_header(struct loader *loader, const char *line, struct place place);

// Whether the field's value, given as plain text, stands for a list or a map.
bool record_looks_nested(const struct field *field, struct arena *arena);

// The steps. `given` has the id and the parts of the position, by key, with NULL values for those
// that are missing. Strings are borrowed.

// Puts a field into `given` or, if its key has no place there, into `fields`. Refuses a repeat.
bool record_sort_field(struct field given[KEY_FIRST_FIELD], struct fields *fields, enum key_id key,
                       const struct field *field, struct arena *arena, struct error *error);

// Sets the position's variant to the given one, or else to the loader's default, if it has one.
bool record_set_variant(const struct field given[KEY_FIRST_FIELD], struct loader *loader,
                        struct position *position, struct error *error);

// Adds the targets, the captures left and the unplaced pieces to a position that has its board.
// With NULL `letters` the pieces are taken as they are written.
bool record_complete_position(const struct field given[KEY_FIRST_FIELD],
                              const struct letters *letters, struct position *position,
                              struct error *error);

// Sets the puzzle's id and gives it to the loader or, unless `sound`, rejects it with the error.
void record_deliver(const struct field given[KEY_FIRST_FIELD], struct loader *loader,
                    struct puzzle *puzzle, bool sound, struct error *error);
