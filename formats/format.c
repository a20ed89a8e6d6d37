// The table of formats, and how one is found: by name, by a file's extension or by content.
#include "formats/format.h"

// Each row is defined beside its format's code.
extern const struct format PACK_FORMAT, HTML_FORMAT, YAML_FORMAT, FEN_FORMAT, CHEDOKU_FORMAT,
    JSON_FORMAT, PGN_FORMAT, CHESS_PGN_FORMAT, CSV_FORMAT, OLIVE_FORMAT, TEXT_FORMAT;

// Where two fit an input equally well, the earlier one reads it.
const struct format *const FORMATS[] = {
    &PACK_FORMAT, &HTML_FORMAT,      &YAML_FORMAT, &FEN_FORMAT,   &CHEDOKU_FORMAT, &JSON_FORMAT,
    &PGN_FORMAT,  &CHESS_PGN_FORMAT, &CSV_FORMAT,  &OLIVE_FORMAT, &TEXT_FORMAT,
};

const size_t FORMAT_COUNT = LENGTH(FORMATS);

enum { SAMPLE_BYTES = 256, SAMPLE_TEXT = 16 << 10 };

const struct format *format_named(const char *name) {
    for (size_t i = 0; i < FORMAT_COUNT; i++) {
        if (ascii_equal(FORMATS[i]->name, name)) {
            return FORMATS[i];
        }
    }
    return NULL;
}

bool format_has_extension(const struct format *format, const char *path) {
    const char *extension = path ? strrchr(path, '.') : NULL;
    return extension && format->extensions &&
           ascii_is_among(extension, strlen(extension), format->extensions);
}

const struct format *format_for_path(const char *path) {
    for (size_t i = 0; i < FORMAT_COUNT; i++) {
        if (format_has_extension(FORMATS[i], path)) {
            return FORMATS[i];
        }
    }
    return NULL;
}

// The first lines, with plain spaces. The last may be cut short, though not within a character.
static void sample_lines(struct line_reader *reader, char text[SAMPLE_TEXT]) {
    size_t length = 0;
    struct line line;
    line_reader_rewind(reader);
    while (length + 2 < SAMPLE_TEXT && line_reader_next_part(reader, &line)) {
        const size_t room = SAMPLE_TEXT - 2 - length;
        size_t taken = line.length < room ? line.length : room;
        while (taken > 0 && taken < line.length && (line.text[taken] & 0xC0) == 0x80) {
            taken--;
        }
        memcpy(text + length, line.text, taken);
        text[length + taken] = '\0';
        struct line copy = {.text = text + length};
        line_plain_spaces(&copy);
        length += copy.length;
        text[length++] = '\n';
        if (taken < line.length) {
            break;
        }
    }
    text[length] = '\0';
    line_reader_rewind(reader);
}

const struct format *format_detect(struct line_reader *reader, const char *path) {
    uint8_t bytes[SAMPLE_BYTES];
    char text[SAMPLE_TEXT];
    struct file_start sample = {
        .bytes = bytes, .text = text, .is_decoded = line_reader_is_decoded(reader)};
    sample.byte_count = line_reader_read_at(reader, 0, bytes, sizeof bytes);
    sample_lines(reader, text);

    const struct format *best = NULL;
    enum probe_result best_fit = PROBE_NONE;
    for (size_t i = 0; i < FORMAT_COUNT && best_fit != PROBE_CERTAIN; i++) {
        sample.has_extension = format_has_extension(FORMATS[i], path);
        const enum probe_result probe = FORMATS[i]->probe ? FORMATS[i]->probe(&sample) : PROBE_NONE;
        if (probe > best_fit) {
            best = FORMATS[i];
            best_fit = probe;
        }
    }
    return best;
}
