// The bytes of one input, and its lines as UTF-8.
#include "formats/system/line_reader.h"

#include "formats/system/decoder.h"
#include "formats/system/platform.h"
#include "formats/system/spool.h"
#include "puzzles/base/utf8.h"

#include <errno.h>
#include <stdlib.h>

enum {
    CHUNK = 32 << 10,
    // The longest line, a chunk and a terminator.
    BUFFER_SIZE = LINE_MAX_BYTES + CHUNK + 1,
    DECODED_AT_ONCE = CHUNK / 16, // No encoding grows to more than a chunk from this.
    PIPE_KEPT_IN_MEMORY = 1 << 20,
    // A stream that ends no line and no JSON object in this many bytes is neither text nor
    // compressed, and may not end.
    PIPE_LONGEST_RUN = 16 << 20,
};

struct line_reader {
    FILE *file;
    const uint8_t *memory;         // If there is no file.
    struct spool piped;            // A copy of a pipe. `file` and `memory` then point into it.
    struct line_follower follower; // Zeroed unless more may come from standard input.
    uint64_t size;
    uint64_t file_at;
    const char *failure;
    const char *failure_at_end;   // Why a pipe was not read to its end.
    size_t mark_size;             // Of the byte order mark.
    struct decoder *decoder;      // For the whole input, or NULL.
    struct decoder *windows_1252; // For single lines, or NULL until one needs it.
    uint32_t first_windows_1252_line;

    uint64_t next; // The first byte that is not yet in the buffer.
    size_t start;  // The buffer's unread part.
    size_t end;
    bool plain;       // That part is ASCII, with no CR or NUL.
    bool after_cr;    // A line feed now would belong to the last line.
    bool in_overlong; // The rest of a refused line is still to be passed.
    bool in_parts;    // The rest of a long line is still to be given.
    uint32_t number;
    struct buffer recoded;
    char buffer[];
};

static struct line_reader *reader_new(struct error *error) {
    struct line_reader *reader = malloc(sizeof *reader + BUFFER_SIZE);
    if (!reader) {
        error_no_memory(error);
        return NULL;
    }
    *reader = (struct line_reader){0};
    return reader;
}

static struct line_reader *find_encoding(struct line_reader *reader) {
    char mark[3] = {0};
    line_reader_read_at(reader, 0, mark, sizeof mark);
    if (memcmp(mark, "\xFF\xFE", 2) == 0 || memcmp(mark, "\xFE\xFF", 2) == 0) {
        reader->mark_size = 2;
        decoder_close(reader->decoder);
        reader->decoder =
            decoder_open(mark[0] == '\xFF' ? "UTF-16LE" : "UTF-16BE", BAD_BYTES_ARE_SURROGATE);
        reader->failure = reader->decoder ? NULL : "this system's iconv lacks UTF-16";
    } else if (memcmp(mark, "\xEF\xBB\xBF", 3) == 0) {
        reader->mark_size = 3;
    }
    line_reader_rewind(reader);
    return reader;
}

uint32_t line_reader_first_windows_1252_line(const struct line_reader *reader) {
    return reader->first_windows_1252_line;
}

static bool copy_pipe(struct line_reader *reader, FILE *pipe, struct error *error) {
    for (size_t run = 0;;) {
        char *room = buffer_room(&reader->piped.tail, CHUNK);
        if (!room) {
            return error_no_memory(error);
        }
        const size_t got = fread(room, 1, CHUNK, pipe);
        if (ferror(pipe)) {
            return error_set(error, "cannot read it: %s", strerror(errno));
        }
        reader->piped.tail.length += got;
        reader->size += got;
        const bool has_end =
            memchr(room, '\n', got) || memchr(room, '\r', got) || memchr(room, '}', got);
        run = has_end ? 0 : run + got;
        if (run > PIPE_LONGEST_RUN) {
            reader->failure_at_end = "it goes on without a line end, past the limit of 64 KiB";
        }
        if (got < CHUNK || reader->failure_at_end ||
            !spool_limit_memory(&reader->piped, PIPE_KEPT_IN_MEMORY)) {
            break;
        }
    }
    if (!spool_finish(&reader->piped)) {
        return error_set(error, "cannot copy it to a temporary file: %s; make room, or set TMPDIR",
                         strerror(reader->piped.error));
    }
    reader->file = reader->piped.file;
    reader->memory = (const uint8_t *)reader->piped.tail.bytes;
    return true;
}

static bool open_path(struct line_reader *reader, const char *path, struct error *error) {
    if (strcmp(path, "-") == 0) {
        return copy_pipe(reader, stdin, error);
    }
    const struct path_facts facts = platform_examine(path);
    if (facts.type == PATH_FOLDER) {
        return error_set(error, "it is a folder; name a file");
    }
    FILE *file = platform_open(path, "rb");
    if (!file) {
        return errno == ENOMEM ? error_no_memory(error)
                               : error_set(error, "cannot open it: %s", strerror(errno));
    }
    // Another file may have taken the name since it was examined.
    reader->size = facts.type == PATH_FILE ? platform_size(file) : 0;
    if (reader->size > 0) {
        reader->file = file;
        return true;
    }
    const bool copied = copy_pipe(reader, file, error);
    fclose(file);
    return copied;
}

bool line_reader_is_decoded(const struct line_reader *reader) {
    return reader->decoder != NULL;
}

bool line_reader_knows_encoding(const char *name, struct error *error) {
    struct decoder *decoder = decoder_open(name, BAD_BYTES_STAY_BAD);
    const bool known = decoder != NULL;
    decoder_close(decoder);
    return known || error_set(error,
                              "there is no encoding '%s'; give --encoding the likes of CP1251 or "
                              "SHIFT_JIS, as 'iconv -l' lists them",
                              name);
}

struct line_reader *line_reader_open(const char *path, struct error *error) {
    return line_reader_open_as(path, NULL, error);
}

struct line_reader *line_reader_open_as(const char *path, const char *encoding,
                                        struct error *error) {
    struct line_reader *reader = reader_new(error);
    if (!reader || !open_path(reader, path, error)) {
        line_reader_close(reader);
        return NULL;
    }
    if (!encoding) {
        return find_encoding(reader);
    }
    line_reader_decode(reader, encoding);
    return reader;
}

void line_reader_decode(struct line_reader *reader, const char *encoding) {
    reader->decoder = decoder_open(encoding, BAD_BYTES_STAY_BAD);
    reader->failure = reader->decoder ? NULL : "iconv does not know its encoding";
}

// Whether the text has a whole line that is neither blank nor a comment.
static bool has_content(const char *text) {
    text = ascii_skip_space(text + (strncmp(text, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0));
    while (*text == '#') {
        text = ascii_skip_space(text + strcspn(text, "\r\n"));
    }
    return strpbrk(text, "\r\n") != NULL;
}

struct line_reader *line_reader_follow(const struct line_follower *follower, struct error *error) {
    struct line_reader *reader = reader_new(error);
    if (!reader) {
        return NULL;
    }
    struct buffer *start = &reader->piped.tail;
    for (char *room; start->length < CHUNK && (room = buffer_room(start, CHUNK));) {
        const size_t got = platform_read_input(room, CHUNK);
        reader->size = start->length += got;
        reader->memory = (const uint8_t *)start->bytes;
        if (got == 0) {
            return find_encoding(reader);
        }
        if ((start->length >= CHUNK || !platform_input_is_ready()) &&
            has_content(buffer_string(start)) && !find_encoding(reader)->decoder &&
            follower->can_follow(follower->context, reader)) {
            reader->follower = *follower;
            return reader;
        }
    }
    if (!copy_pipe(reader, stdin, error)) {
        line_reader_close(reader);
        return NULL;
    }
    return find_encoding(reader);
}

struct line_reader *line_reader_from_memory(const void *bytes, size_t size, struct error *error) {
    struct line_reader *reader = reader_new(error);
    if (!reader) {
        return NULL;
    }
    reader->memory = bytes;
    reader->size = size;
    return find_encoding(reader);
}

void line_reader_close(struct line_reader *reader) {
    if (!reader) {
        return;
    }
    if (reader->file && !reader->piped.file) {
        fclose(reader->file);
    }
    decoder_close(reader->decoder);
    decoder_close(reader->windows_1252);
    spool_free(&reader->piped);
    buffer_free(&reader->recoded);
    free(reader);
}

uint64_t line_reader_size(const struct line_reader *reader) {
    return reader->size;
}

size_t line_reader_read_at(struct line_reader *reader, uint64_t offset, void *bytes, size_t size) {
    if (offset >= reader->size || size == 0) {
        return 0;
    }
    if (size > reader->size - offset) {
        size = (size_t)(reader->size - offset);
    }
    if (!reader->file) {
        memcpy(bytes, reader->memory + offset, size);
        return size;
    }
    if (offset != reader->file_at && !platform_seek(reader->file, offset)) {
        reader->failure = strerror(errno);
        return 0;
    }
    const size_t got = fread(bytes, 1, size, reader->file);
    reader->file_at = offset + got;
    if (got < size) {
        reader->failure = ferror(reader->file) ? strerror(errno) : "it shrank while being read";
    }
    return got;
}

const char *line_reader_failure(const struct line_reader *reader) {
    return reader->failure ? reader->failure : reader->failure_at_end;
}

// Appends a chunk of the input to the buffer as UTF-8, and returns how many bytes it took.
static size_t decode_chunk(struct line_reader *reader) {
    char raw[DECODED_AT_ONCE];
    const size_t got = line_reader_read_at(reader, reader->next, raw, sizeof raw);
    struct buffer *text = &reader->recoded;
    buffer_clear(text);
    const size_t taken =
        decoder_convert(reader->decoder, raw, got, reader->next + got == reader->size, text);
    if (text->failed) {
        reader->failure = "out of memory";
        return 0;
    }
    memcpy(reader->buffer + reader->end, text->bytes, text->length);
    reader->end += text->length;
    return taken;
}

// Eight bytes at a time. It errs towards false, which only costs time.
static bool is_plain(const char *bytes, size_t length) {
    const uint64_t ones = 0x0101010101010101U;
    uint64_t odd = 0;
    size_t at = 0;
    for (; at + 8 <= length; at += 8) {
        uint64_t word;
        memcpy(&word, bytes + at, 8);
        odd |= word | (word - ones) | ((word ^ (ones * '\r')) - ones);
    }
    for (; at < length; at++) {
        odd |= bytes[at] == '\0' || bytes[at] == '\r' ? 0x80 : (uint8_t)bytes[at];
    }
    return (odd & (ones << 7)) == 0;
}

// Appends what standard input has next to the buffer, and returns how many bytes that was.
static size_t take_arrivals(struct line_reader *reader) {
    if (!platform_input_is_ready()) {
        reader->follower.on_wait(reader->follower.context);
    }
    const size_t got = platform_read_input(reader->buffer + reader->end, CHUNK);
    reader->end += got;
    if (got == 0) {
        reader->follower = (struct line_follower){0};
    }
    return got;
}

// Reads on, behind a part of a line. False at the end.
static bool refill(struct line_reader *reader) {
    if ((reader->next >= reader->size && !reader->follower.on_wait) || reader->failure) {
        return false;
    }
    reader->end -= reader->start;
    memmove(reader->buffer, reader->buffer + reader->start, reader->end);
    reader->start = 0;
    size_t taken;
    if (reader->next >= reader->size) {
        taken = take_arrivals(reader);
    } else if (reader->decoder) {
        taken = decode_chunk(reader);
    } else {
        taken = line_reader_read_at(reader, reader->next, reader->buffer + reader->end, CHUNK);
        reader->end += taken;
    }
    reader->next += taken;
    reader->plain = is_plain(reader->buffer, reader->end);
    return taken > 0;
}

// The length of the unread part's first line, or of the whole part.
static size_t measure_line(const struct line_reader *reader) {
    const char *text = reader->buffer + reader->start;
    const size_t unread = reader->end - reader->start;
    if (reader->plain) {
        const char *line_end = memchr(text, '\n', unread);
        return line_end ? (size_t)(line_end - text) : unread;
    }
    size_t length = 0;
    while (length < unread && text[length] != '\n' && text[length] != '\r') {
        length++;
    }
    return length;
}

// Steps past a line and its end, if it has one.
static void pass_line(struct line_reader *reader, size_t length) {
    reader->start += length;
    reader->in_overlong = reader->start == reader->end;
    if (!reader->in_overlong) {
        reader->after_cr = reader->buffer[reader->start++] == '\r';
    }
}

static void recode_windows_1252(struct line_reader *reader, struct line *line) {
    if (!reader->windows_1252) {
        reader->windows_1252 = decoder_open("CP1252", BAD_BYTES_ARE_LATIN_1);
        reader->first_windows_1252_line = line->number;
    }
    if (!reader->windows_1252) {
        line->flaw = LINE_UNDECODABLE;
        return;
    }
    buffer_clear(&reader->recoded);
    decoder_convert(reader->windows_1252, line->text, line->length, true, &reader->recoded);
    buffer_add_char(&reader->recoded, '\0');
    if (reader->recoded.failed) {
        reader->failure = "out of memory";
        return;
    }
    line->text = reader->recoded.bytes;
    line->length = reader->recoded.length - 1;
}

static void clean_line(struct line_reader *reader, struct line *line) {
    while (line->length >= 3 && memcmp(line->text, "\xEF\xBB\xBF", 3) == 0) {
        line->text += 3;
        line->length -= 3;
        line->joined = true;
    }
    // Old editors end a file with Ctrl-Z.
    if (line->length > 0 && line->text[line->length - 1] == '\x1A' &&
        reader->start == reader->end && reader->next >= reader->size) {
        line->text[--line->length] = '\0';
    }
    if (memchr(line->text, '\0', line->length)) {
        line->flaw = LINE_HAS_NUL;
    } else if (utf8_is_valid(line->text, line->length)) {
        return;
    } else if (reader->decoder) {
        line->flaw = LINE_UNDECODABLE;
    } else {
        recode_windows_1252(reader, line);
    }
}

// Takes as much of a long line as ends with a whole character.
static void take_part(struct line_reader *reader, struct line *line) {
    line->length = LINE_MAX_BYTES;
    while (line->length > LINE_MAX_BYTES - 3 && (line->text[line->length] & 0xC0) == 0x80) {
        line->length--;
    }
    reader->start += line->length;
    line->continues = true;
}

static bool next_line(struct line_reader *reader, struct line *line, bool in_parts) {
    while (reader->in_overlong || reader->after_cr) {
        if (reader->start == reader->end && !refill(reader)) {
            return false;
        }
        if (reader->in_overlong) {
            pass_line(reader, measure_line(reader));
        } else {
            reader->start += reader->buffer[reader->start] == '\n';
            reader->after_cr = false;
        }
    }
    size_t length = measure_line(reader);
    while (reader->start + length == reader->end && length <= LINE_MAX_BYTES && refill(reader)) {
        length = measure_line(reader);
    }
    if (reader->start == reader->end || reader->failure) {
        return false;
    }
    reader->number += !reader->in_parts && reader->number < UINT32_MAX;
    *line = (struct line){
        .text = reader->buffer + reader->start, .length = length, .number = reader->number};
    reader->in_parts = in_parts && length > LINE_MAX_BYTES;
    if (reader->in_parts) {
        take_part(reader, line);
    } else {
        pass_line(reader, length);
        line->text[length] = '\0';
    }
    if (line->length > LINE_MAX_BYTES) {
        line->flaw = LINE_TOO_LONG;
    } else if (!reader->plain || reader->in_overlong) {
        clean_line(reader, line);
    }
    if (line->flaw != LINE_SOUND) {
        line->text[0] = '\0';
        line->length = 0;
    }
    return !reader->failure;
}

bool line_reader_next(struct line_reader *reader, struct line *line) {
    return next_line(reader, line, false);
}

bool line_reader_next_part(struct line_reader *reader, struct line *line) {
    return next_line(reader, line, true);
}

void line_plain_spaces(struct line *line) {
    char *out = line->text;
    for (const char *at = line->text; *at; at++) {
        const bool no_break = utf8_is_no_break_space(at);
        at += no_break;
        *out++ = (char)(no_break ? ' ' : *at);
    }
    *out = '\0';
    line->length = (size_t)(out - line->text);
}

void line_error(const struct line *line, struct error *error) {
    static const char *const MESSAGES[] = {
        [LINE_SOUND] = "",
        [LINE_TOO_LONG] = "the line is longer than the limit of 64 KiB; break it up or shorten it",
        [LINE_HAS_NUL] = "the line holds a NUL byte, so it is not text; save the file as UTF-8, "
                         "or name its encoding with --encoding",
        [LINE_UNDECODABLE] = "the line has bytes that are no text in this encoding; give "
                             "--encoding the right one",
    };
    error_at(error, (struct place){line->number, 1}, "%s", MESSAGES[line->flaw]);
}

void line_reader_rewind(struct line_reader *reader) {
    reader->next = reader->mark_size;
    reader->start = reader->end = 0;
    reader->after_cr = reader->in_overlong = reader->in_parts = false;
    reader->number = 0;
    decoder_reset(reader->decoder);
}

uint64_t line_reader_offset(const struct line_reader *reader) {
    // For decoded text this is an estimate.
    const uint64_t unread = reader->end - reader->start;
    return unread < reader->next ? reader->next - unread : 0;
}
