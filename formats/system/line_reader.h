// The bytes of one input, from a file or from memory, and its lines as UTF-8.
//
// An input can be read again, unless it is followed: a pipe is first copied to a temporary file.
#pragma once

#include "puzzles/base/buffer.h"
#include "puzzles/base/error.h"

#include <stdio.h>

enum { LINE_MAX_BYTES = 64 << 10 };

struct line_reader;

// Opens a file, or "-" for standard input. NULL, with an error, on failure.
struct line_reader *line_reader_open(const char *path, struct error *error);

// The same, with the lines decoded from `encoding` unless that is NULL.
struct line_reader *line_reader_open_as(const char *path, const char *encoding,
                                        struct error *error);

// Names the encoding of an input that is at its first line, and is not yet decoded.
void line_reader_decode(struct line_reader *reader, const char *encoding);

// Opens bytes in memory, which are borrowed.
struct line_reader *line_reader_from_memory(const void *bytes, size_t size, struct error *error);

// How to take standard input line by line, as it arrives.
struct line_follower {
    // Whether the input, of which the reader holds the start, can be read in one pass.
    bool (*can_follow)(void *context, struct line_reader *start);
    void (*on_wait)(void *context); // Called before waiting for more.
    void *context;
};

// Opens standard input, and returns as soon as the follower accepts its start. Once the reader is
// past that start it cannot go back. An input that is not accepted is read whole.
struct line_reader *line_reader_follow(const struct line_follower *follower, struct error *error);

// Whether iconv can decode the encoding of this name.
bool line_reader_knows_encoding(const char *name, struct error *error);

// Whether the whole input is decoded from another encoding.
bool line_reader_is_decoded(const struct line_reader *reader);

// What to tell the user about the line that the next function gives.
#define LINE_WINDOWS_1252_NOTE                                                                     \
    "this is not UTF-8, so it is read as Windows-1252; if its letters come out wrong, name its "   \
    "encoding, as in --encoding CP1251"

// The first line so far that was taken as Windows-1252, or 0.
uint32_t line_reader_first_windows_1252_line(const struct line_reader *reader);

// Frees the reader, which may be NULL.
void line_reader_close(struct line_reader *reader);

// The size of the whole input, in bytes.
uint64_t line_reader_size(const struct line_reader *reader);

// Reads raw bytes, and returns how many there were. It does not disturb the reading of lines.
size_t line_reader_read_at(struct line_reader *reader, uint64_t offset, void *bytes, size_t size);

// Why reading ended early (a failed read, no memory), or NULL.
const char *line_reader_failure(const struct line_reader *reader);

enum line_flaw { LINE_SOUND, LINE_TOO_LONG, LINE_HAS_NUL, LINE_UNDECODABLE };

struct line {
    char *text; // Terminated, without its line end. The caller may change it, until the next line.
    size_t length;
    uint32_t number;
    enum line_flaw flaw; // If there is one, the text is empty.
    bool joined;         // It started with a byte order mark: another file was joined on here.
    bool continues;      // It is a part of a line, and its text is not terminated.
};

// The next line, or false at the end. Unless an encoding is named, UTF-16 with a byte order mark is
// decoded, and so is Windows-1252 in any line that is not UTF-8. CR, LF and CRLF all end a line,
// and byte order marks at its start are dropped.
bool line_reader_next(struct line_reader *reader, struct line *line);

// The same, but a line that is too long comes in parts, which share its number.
bool line_reader_next_part(struct line_reader *reader, struct line *line);

// Turns the line's no-break spaces into plain ones.
void line_plain_spaces(struct line *line);

// Says what is wrong with a line that has a flaw.
void line_error(const struct line *line, struct error *error);

// Goes back to the first line.
void line_reader_rewind(struct line_reader *reader);

// How many bytes the lines so far have taken.
uint64_t line_reader_offset(const struct line_reader *reader);
