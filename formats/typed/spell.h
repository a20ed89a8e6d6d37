// What the writers of keys and values share. record.h reads back all that they write.
#pragma once

#include "formats/typed/record.h"

// Appends the FEN board, the targets or the captures left; or the id or the variant's name.
void spell_part(const struct puzzle *puzzle, enum key_id key, struct text *out);

// Whether text has nothing that a line cannot hold. With `lines` it may have several.
bool spell_is_text(const char *text, bool lines);

// Whether record_add makes the same field of this one's key and value.
bool spell_is_plain(const struct field *field, bool lines);

// Adds a field to the value of a RECORD_MORE, which is whole after each call.
void spell_add_more(struct text *more, const struct field *field);

// Appends lines that record_read_header takes back, each after `prefix`.
void spell_variants(const struct preface *preface, const char *prefix, struct text *out);

// Ends a writer's call, and frees the texts that it used. Refuses what has been written from
// `start` on, if it has a line too long to be read back.
bool spell_finish(struct writing *writing, size_t start, struct text *scratch, size_t count);
