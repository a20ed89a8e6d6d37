// The table of file formats. A format is one row, and one file or folder.
#pragma once

#include "formats/loader.h"

// How well an input's start fits a format. The best fit reads it; on a tie, the earlier row.
enum probe_result { PROBE_NONE, PROBE_LAST_RESORT, PROBE_POSSIBLE, PROBE_LIKELY, PROBE_CERTAIN };

struct file_start {
    const uint8_t *bytes; // The first few, raw.
    size_t byte_count;
    const char *text;   // The first lines, decoded, each ending in '\n'.
    bool is_decoded;    // Its encoding was named, or shown by a byte order mark.
    bool has_extension; // The input's name ends as this format's files do.
};

// What a format's writer works with.
struct writing {
    struct buffer *out;
    void *state;    // state_size bytes, zeroed at first.
    uint64_t count; // Puzzles written before this call.
    struct error *error;
    diagnostic_handler *on_diagnostic; // For a warning that the format cannot hold something.
    void *context;
};

// What a file holds besides its puzzles.
struct preface {
    const struct fields *header;
    const struct variant *const *variants; // The definitions to carry, parents first.
    size_t variant_count;
};

struct format {
    const char *name;
    const char *summary;
    const char *extensions; // Such as ".yaml .yml".
    bool in_folders;        // Files with these extensions count when a folder is searched.
    bool general_purpose;   // Such a file may well hold something else, and is then passed over.
    bool uses_opcodes;      // Its keys are spelt as FEN spells them.
    bool binary;
    bool one_pass; // Its reader never goes back, and hands in each puzzle as its line ends.

    // Reading. `read` takes loader->reader from its first line, and gives everything to the loader.
    enum probe_result (*probe)(const struct file_start *sample);
    void (*read)(struct loader *loader);

    // Writing; all NULL if we only read the format. Each appends to writing->out, or returns false
    // with an error. The head is asked for last, when all is known, and is then put in front.
    size_t state_size;
    bool writes_side_to_move; // As FEN does. Any other format is given it as the field to-move.
    bool (*write_puzzle)(struct writing *writing, const struct puzzle *puzzle);
    bool (*write_tail)(struct writing *writing); // Optional.
    bool (*write_head)(struct writing *writing, const struct preface *preface);
    void (*release)(void *state);    // Optional.
    const struct format *with_kings; // What --kings writes instead, or NULL.
    const char *missing_feature;     // The build option that writing needs, if this build lacks it.
};

extern const struct format *const FORMATS[];
extern const size_t FORMAT_COUNT;

// The format with this name, in any case, or NULL.
const struct format *format_named(const char *name);

// Whether the path, which may be NULL, ends in one of the format's extensions.
bool format_has_extension(const struct format *format, const char *path);

// The first format whose files end as `path` does, or NULL.
const struct format *format_for_path(const char *path);

// The format that fits the input's content best, or NULL. It rewinds the reader.
const struct format *format_detect(struct line_reader *reader, const char *path);
