// The bytes of one input, and its lines as UTF-8.
#include "formats/system/line_reader.h"

#include "formats/system/platform.h"
#include "formats/system/spool.h"
#include "puzzles/base/utf8.h"

#include <errno.h>
#include <stdlib.h>

enum {
    CHUNK = 32 << 10,
    // The longest line, a chunk that has grown by half in decoding, and a terminator.
    BUFFER_SIZE = LINE_MAX_BYTES + 2 * CHUNK,
    PIPE_KEPT_IN_MEMORY = 1 << 20,
    // A stream with no line end in this many bytes is neither text nor compressed, and may not end.
    PIPE_LONGEST_RUN = 16 << 20,
};

enum encoding { ENCODING_BYTES, ENCODING_UTF16_LITTLE, ENCODING_UTF16_BIG };

struct line_reader {
    FILE *file;
    const uint8_t *memory;         // If there is no file.
    struct spool piped;            // A copy of a pipe. `file` and `memory` then point into it.
    struct line_follower follower; // Zeroed unless more may come from standard input.
    uint64_t size;
    uint64_t file_at;
    const char *failure;
    const char *failure_at_end; // Why a pipe was not read to its end.
    enum encoding encoding;
    size_t mark_size; // Of the byte order mark.

    uint64_t next; // The first byte that is not yet in the buffer.
    size_t start;  // The buffer's unread part.
    size_t end;
    bool plain;       // That part is ASCII, with no CR or NUL.
    bool after_cr;    // A line feed now would belong to the last line.
    bool in_overlong; // The rest of a refused line is still to be passed.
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
    uint8_t mark[3] = {0};
    line_reader_read_at(reader, 0, mark, sizeof mark);
    if (mark[0] == 0xFF && mark[1] == 0xFE) {
        reader->encoding = ENCODING_UTF16_LITTLE;
    } else if (mark[0] == 0xFE && mark[1] == 0xFF) {
        reader->encoding = ENCODING_UTF16_BIG;
    }
    const bool has_utf8_mark = memcmp(mark, "\xEF\xBB\xBF", 3) == 0;
    reader->mark_size = reader->encoding != ENCODING_BYTES ? 2 : has_utf8_mark ? 3 : 0;
    line_reader_rewind(reader);
    return reader;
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
        run = memchr(room, '\n', got) || memchr(room, '\r', got) ? 0 : run + got;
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
    if (facts.type == PATH_FILE && facts.size > 0) {
        reader->file = file;
        reader->size = facts.size;
        return true;
    }
    const bool copied = copy_pipe(reader, file, error);
    fclose(file);
    return copied;
}

struct line_reader *line_reader_open(const char *path, struct error *error) {
    struct line_reader *reader = reader_new(error);
    if (!reader || !open_path(reader, path, error)) {
        line_reader_close(reader);
        return NULL;
    }
    return find_encoding(reader);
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
            has_content(buffer_string(start)) &&
            follower->can_follow(follower->context, find_encoding(reader))) {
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

static uint32_t unit_at(const struct line_reader *reader, const uint8_t *bytes) {
    const int high = reader->encoding == ENCODING_UTF16_BIG ? 0 : 1;
    return (uint32_t)bytes[high] << 8 | bytes[1 - high];
}

// Appends a chunk of UTF-16 to the buffer as UTF-8, and returns how many bytes it took.
static size_t decode_utf16(struct line_reader *reader) {
    uint8_t raw[CHUNK / 8];
    const size_t got = line_reader_read_at(reader, reader->next, raw, sizeof raw);
    const size_t last = got == sizeof raw ? got - 2 : got; // A pair may reach into the last unit.
    buffer_clear(&reader->recoded);
    size_t at = 0;
    for (; at < last; at += 2) {
        uint32_t character = at + 2 <= got ? unit_at(reader, raw + at) : UNICODE_REPLACEMENT;
        if ((character & 0xFC00) == 0xD800 && at + 4 <= got &&
            (unit_at(reader, raw + at + 2) & 0xFC00) == 0xDC00) {
            at += 2;
            character = 0x10000 + ((character & 0x3FF) << 10 | (unit_at(reader, raw + at) & 0x3FF));
        } else if ((character & 0xF800) == 0xD800) {
            character = UNICODE_REPLACEMENT;
        }
        utf8_add(&reader->recoded, character);
    }
    if (reader->recoded.failed) {
        reader->failure = "out of memory";
        return 0;
    }
    memcpy(reader->buffer + reader->end, buffer_string(&reader->recoded), reader->recoded.length);
    reader->end += reader->recoded.length;
    return at < got ? at : got;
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

// Reads on, behind a part of a line. False at the end.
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
    } else if (reader->encoding == ENCODING_BYTES) {
        taken = line_reader_read_at(reader, reader->next, reader->buffer + reader->end, CHUNK);
        reader->end += taken;
    } else {
        taken = decode_utf16(reader);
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
    static const uint16_t FROM_0X80[32] = {
        0x20AC, 0x0081, 0x201A, 0x0192, 0x201E, 0x2026, 0x2020, 0x2021, 0x02C6, 0x2030, 0x0160,
        0x2039, 0x0152, 0x008D, 0x017D, 0x008F, 0x0090, 0x2018, 0x2019, 0x201C, 0x201D, 0x2022,
        0x2013, 0x2014, 0x02DC, 0x2122, 0x0161, 0x203A, 0x0153, 0x009D, 0x017E, 0x0178,
    };
    buffer_clear(&reader->recoded);
    for (size_t i = 0; i < line->length; i++) {
        const uint8_t byte = (uint8_t)line->text[i];
        utf8_add(&reader->recoded, byte >= 0x80 && byte < 0xA0 ? FROM_0X80[byte - 0x80] : byte);
    }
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
    } else if (!utf8_is_valid(line->text, line->length)) {
        recode_windows_1252(reader, line);
    }
}

bool line_reader_next(struct line_reader *reader, struct line *line) {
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
    reader->number += reader->number < UINT32_MAX;
    *line =
        (struct line){reader->buffer + reader->start, length, reader->number, LINE_SOUND, false};
    pass_line(reader, length);
    line->text[length] = '\0';
    if (length > LINE_MAX_BYTES) {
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
    error_at(error, (struct place){line->number, 1}, "%s",
             line->flaw == LINE_TOO_LONG
                 ? "the line is longer than the limit of 64 KiB; break it up or shorten it"
                 : "the line holds a NUL byte, so it is not text; save the file as UTF-8");
}

void line_reader_rewind(struct line_reader *reader) {
    reader->next = reader->mark_size;
    reader->start = reader->end = 0;
    reader->after_cr = reader->in_overlong = false;
    reader->number = 0;
}

uint64_t line_reader_offset(const struct line_reader *reader) {
    // For UTF-16 this is an estimate, exact where the text is ASCII.
    const uint64_t unread =
        (uint64_t)(reader->end - reader->start) * (reader->encoding == ENCODING_BYTES ? 1 : 2);
    return unread < reader->next ? reader->next - unread : 0;
}
