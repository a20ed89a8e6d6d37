// The inputs and the output that a command line names.
#pragma once

#include "converter/cli/exclusions.h"
#include "formats/writer.h"

// The known variants, and the loader that reads puzzles with them.
struct inputs {
    struct variant_set variants;
    struct loader loader;
    struct exclusions exclusions;
};

// Loads the variants and sets the loader up from the options, with diagnostics going to
// `on_diagnostic` (usually diagnostic_print). Call inputs_close whatever it returns.
enum exit_status inputs_open(struct inputs *inputs, const struct arguments *arguments,
                             diagnostic_handler *on_diagnostic, void *context);

// Reads each --fen and each operand. Having none is a usage error. The handler gets the context
// that inputs_open was given.
enum exit_status inputs_read(struct inputs *inputs, const struct arguments *arguments,
                             puzzle_handler *on_puzzle);

// The exit status for what has been read so far.
enum exit_status inputs_status(const struct inputs *inputs);

// Frees the loader and the variants. Zeroed inputs may be closed too.
void inputs_close(struct inputs *inputs);

// Appends the names of the formats that can be written or, if not `writing`, read.
void inputs_list_formats(bool writing, const char *separator, struct buffer *out);

// Opens what -o and --to name, or prints why not and returns NULL. It warns if that file has
// comments.
struct writer *inputs_open_writer(const struct arguments *arguments);

// The status after a writer has refused a puzzle or failed to finish. It is never EXIT_FINE.
static inline enum exit_status inputs_writer_failed(const struct writer *writer) {
    return exit_worst(EXIT_FAULTS, exit_for(writer_worst(writer)));
}
