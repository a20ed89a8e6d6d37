// What the writers of keys and values share. record.h reads back all that they write.
#pragma once

#include "formats/record.h"

// Appends the FEN board, the targets or the captures left; or the id or the variant's name.
void record_write_part(const struct puzzle *puzzle, enum key_id key, struct buffer *out);

// Whether text has nothing that a line cannot hold. With `lines` it may have several.
bool record_write_is_text(const char *text, bool lines);

// Whether record_add makes the same field of this one's key and value.
bool record_write_is_plain(const struct field *field, bool lines);

// Adds a field to the value of a RECORD_MORE, which is whole after each call.
void record_write_add_more(struct buffer *more, const struct field *field);

// Appends lines that record_read_header takes back, each after `prefix`.
void record_write_variants(const struct preface *preface, const char *prefix, struct buffer *out);

// Ends a writer's call, and frees its `count` scratch buffers. Refuses what has been written from
// `start` on, if it has a line too long to be read back.
bool record_write_finish(struct writing *writing, size_t start, struct buffer *scratch,
                         size_t count);
