// Writes puzzles in any format, to a file or to standard output, whole or not at all.
#pragma once

#include "formats/format.h"

struct writer;

// Starts a file. `path` is NULL or "-" for standard output. All faults go to the handler. NULL on
// failure.
struct writer *writer_open(const struct format *format, const char *path,
                           diagnostic_handler *on_diagnostic, void *context);

// Adds a puzzle. False, after a report, if the format cannot hold it or the writing has failed.
bool writer_add(struct writer *writer, const struct puzzle *puzzle);

// Puts the output in place. It carries the header, the set's definitions that came from inputs,
// and all others that the puzzles need.
bool writer_finish(struct writer *writer, const struct fields *header,
                   const struct variant_set *variants);

// The worst that the writer has reported: an error is a puzzle that the format cannot hold.
enum severity writer_worst(const struct writer *writer);

// Frees the writer, which may be NULL. Unless it was finished, nothing has been written.
void writer_close(struct writer *writer);
