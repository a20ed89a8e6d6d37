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
    BUFFER_SIZE = SOURCE_MAX_LINE + 2 * CHUNK,
    PIPE_KEPT_IN_MEMORY = 1 << 20,
    // A stream with no line end in this many bytes is neither text nor compressed, and may not end.
    PIPE_LONGEST_RUN = 16 << 20,
};

enum encoding { ENCODING_BYTES, ENCODING_UTF16_LITTLE, ENCODING_UTF16_BIG };

struct line_reader {
    FILE *file;
    const uint8_t *memory; // If there is no file.
    struct spool piped;    // A copy of a pipe. `file` and `memory` then point into it.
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

static struct line_reader *source_new(struct error *error) {
    struct line_reader *source = malloc(sizeof *source + BUFFER_SIZE);
    if (!source) {
        error_no_memory(error);
        return NULL;
    }
    *source = (struct line_reader){0};
    return source;
}

static struct line_reader *find_encoding(struct line_reader *source) {
    uint8_t mark[3] = {0};
    line_reader_read_at(source, 0, mark, sizeof mark);
    if (mark[0] == 0xFF && mark[1] == 0xFE) {
        source->encoding = ENCODING_UTF16_LITTLE;
    } else if (mark[0] == 0xFE && mark[1] == 0xFF) {
        source->encoding = ENCODING_UTF16_BIG;
    }
    const bool has_utf8_mark = memcmp(mark, "\xEF\xBB\xBF", 3) == 0;
    source->mark_size = source->encoding != ENCODING_BYTES ? 2 : has_utf8_mark ? 3 : 0;
    line_reader_rewind(source);
    return source;
}

static bool copy_pipe(struct line_reader *source, FILE *pipe, struct error *error) {
    for (size_t run = 0;;) {
        char *room = buffer_room(&source->piped.tail, CHUNK);
        if (!room) {
            return error_no_memory(error);
        }
        const size_t got = fread(room, 1, CHUNK, pipe);
        if (ferror(pipe)) {
            return error_set(error, "cannot read it: %s", strerror(errno));
        }
        source->piped.tail.length += got;
        source->size += got;
        run = memchr(room, '\n', got) || memchr(room, '\r', got) ? 0 : run + got;
        if (run > PIPE_LONGEST_RUN) {
            source->failure_at_end = "it goes on without a line end, past the limit of 64 KiB";
        }
        if (got < CHUNK || source->failure_at_end ||
            !spool_limit_memory(&source->piped, PIPE_KEPT_IN_MEMORY)) {
            break;
        }
    }
    if (!spool_finish(&source->piped)) {
        return error_set(error, "cannot copy it to a temporary file: %s; make room, or set TMPDIR",
                         strerror(source->piped.error));
    }
    source->file = source->piped.file;
    source->memory = (const uint8_t *)source->piped.tail.bytes;
    return true;
}

static bool open_path(struct line_reader *source, const char *path, struct error *error) {
    if (strcmp(path, "-") == 0) {
        return copy_pipe(source, stdin, error);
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
        source->file = file;
        source->size = facts.size;
        return true;
    }
    const bool copied = copy_pipe(source, file, error);
    fclose(file);
    return copied;
}

struct line_reader *line_reader_open(const char *path, struct error *error) {
    struct line_reader *source = source_new(error);
    if (!source || !open_path(source, path, error)) {
        line_reader_close(source);
        return NULL;
    }
    return find_encoding(source);
}

struct line_reader *line_reader_from_memory(const void *bytes, size_t size, struct error *error) {
    struct line_reader *source = source_new(error);
    if (!source) {
        return NULL;
    }
    source->memory = bytes;
    source->size = size;
    return find_encoding(source);
}

void line_reader_close(struct line_reader *source) {
    if (!source) {
        return;
    }
    if (source->file && !source->piped.file) {
        fclose(source->file);
    }
    spool_free(&source->piped);
    buffer_free(&source->recoded);
    free(source);
}

uint64_t line_reader_size(const struct line_reader *source) {
    return source->size;
}

size_t line_reader_read_at(struct line_reader *source, uint64_t offset, void *bytes, size_t size) {
    if (offset >= source->size || size == 0) {
        return 0;
    }
    if (size > source->size - offset) {
        size = (size_t)(source->size - offset);
    }
    if (!source->file) {
        memcpy(bytes, source->memory + offset, size);
        return size;
    }
    if (offset != source->file_at && !platform_seek(source->file, offset)) {
        source->failure = strerror(errno);
        return 0;
    }
    const size_t got = fread(bytes, 1, size, source->file);
    source->file_at = offset + got;
    if (got < size) {
        source->failure = ferror(source->file) ? strerror(errno) : "it shrank while being read";
    }
    return got;
}

const char *line_reader_failure(const struct line_reader *source) {
    return source->failure ? source->failure : source->failure_at_end;
}

static uint32_t unit_at(const struct line_reader *source, const uint8_t *bytes) {
    const int high = source->encoding == ENCODING_UTF16_BIG ? 0 : 1;
    return (uint32_t)bytes[high] << 8 | bytes[1 - high];
}

// Appends a chunk of UTF-16 to the buffer as UTF-8, and returns how many bytes it took.
static size_t decode_utf16(struct line_reader *source) {
    uint8_t raw[CHUNK / 8];
    const size_t got = line_reader_read_at(source, source->next, raw, sizeof raw);
    const size_t last = got == sizeof raw ? got - 2 : got; // A pair may reach into the last unit.
    buffer_clear(&source->recoded);
    size_t at = 0;
    for (; at < last; at += 2) {
        uint32_t character = at + 2 <= got ? unit_at(source, raw + at) : UNICODE_REPLACEMENT;
        if ((character & 0xFC00) == 0xD800 && at + 4 <= got &&
            (unit_at(source, raw + at + 2) & 0xFC00) == 0xDC00) {
            at += 2;
            character = 0x10000 + ((character & 0x3FF) << 10 | (unit_at(source, raw + at) & 0x3FF));
        } else if ((character & 0xF800) == 0xD800) {
            character = UNICODE_REPLACEMENT;
        }
        utf8_add(&source->recoded, character);
    }
    if (source->recoded.failed) {
        source->failure = "out of memory";
        return 0;
    }
    memcpy(source->buffer + source->end, buffer_string(&source->recoded), source->recoded.length);
    source->end += source->recoded.length;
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
static bool refill(struct line_reader *source) {
    if (source->next >= source->size || source->failure) {
        return false;
    }
    source->end -= source->start;
    memmove(source->buffer, source->buffer + source->start, source->end);
    source->start = 0;
    size_t taken;
    if (source->encoding == ENCODING_BYTES) {
        taken = line_reader_read_at(source, source->next, source->buffer + source->end, CHUNK);
        source->end += taken;
    } else {
        taken = decode_utf16(source);
    }
    source->next += taken;
    source->plain = is_plain(source->buffer, source->end);
    return taken > 0;
}

// The length of the unread part's first line, or of the whole part.
static size_t measure_line(const struct line_reader *source) {
    const char *text = source->buffer + source->start;
    const size_t unread = source->end - source->start;
    if (source->plain) {
        const char *feed = memchr(text, '\n', unread);
        return feed ? (size_t)(feed - text) : unread;
    }
    size_t length = 0;
    while (length < unread && text[length] != '\n' && text[length] != '\r') {
        length++;
    }
    return length;
}

// Steps past a line and its end, if it has one.
static void pass_line(struct line_reader *source, size_t length) {
    source->start += length;
    source->in_overlong = source->start == source->end;
    if (!source->in_overlong) {
        source->after_cr = source->buffer[source->start++] == '\r';
    }
}

static void recode_windows_1252(struct line_reader *source, struct line *line) {
    static const uint16_t FROM_0X80[32] = {
        0x20AC, 0x0081, 0x201A, 0x0192, 0x201E, 0x2026, 0x2020, 0x2021, 0x02C6, 0x2030, 0x0160,
        0x2039, 0x0152, 0x008D, 0x017D, 0x008F, 0x0090, 0x2018, 0x2019, 0x201C, 0x201D, 0x2022,
        0x2013, 0x2014, 0x02DC, 0x2122, 0x0161, 0x203A, 0x0153, 0x009D, 0x017E, 0x0178,
    };
    buffer_clear(&source->recoded);
    for (size_t i = 0; i < line->length; i++) {
        const uint8_t byte = (uint8_t)line->text[i];
        utf8_add(&source->recoded, byte >= 0x80 && byte < 0xA0 ? FROM_0X80[byte - 0x80] : byte);
    }
    buffer_add_char(&source->recoded, '\0');
    if (source->recoded.failed) {
        source->failure = "out of memory";
        return;
    }
    line->text = source->recoded.bytes;
    line->length = source->recoded.length - 1;
}

static void clean_line(struct line_reader *source, struct line *line) {
    while (line->length >= 3 && memcmp(line->text, "\xEF\xBB\xBF", 3) == 0) {
        line->text += 3;
        line->length -= 3;
        line->joined = true;
    }
    // Old editors end a file with Ctrl-Z.
    if (line->length > 0 && line->text[line->length - 1] == '\x1A' &&
        source->start == source->end && source->next >= source->size) {
        line->text[--line->length] = '\0';
    }
    if (memchr(line->text, '\0', line->length)) {
        line->flaw = LINE_HAS_NUL;
    } else if (!utf8_is_valid(line->text, line->length)) {
        recode_windows_1252(source, line);
    }
}

bool line_reader_next(struct line_reader *source, struct line *line) {
    while (source->in_overlong || source->after_cr) {
        if (source->start == source->end && !refill(source)) {
            return false;
        }
        if (source->in_overlong) {
            pass_line(source, measure_line(source));
        } else {
            source->start += source->buffer[source->start] == '\n';
            source->after_cr = false;
        }
    }
    size_t length = measure_line(source);
    while (source->start + length == source->end && length <= SOURCE_MAX_LINE && refill(source)) {
        length = measure_line(source);
    }
    if (source->start == source->end || source->failure) {
        return false;
    }
    source->number += source->number < UINT32_MAX;
    *line =
        (struct line){source->buffer + source->start, length, source->number, LINE_SOUND, false};
    pass_line(source, length);
    line->text[length] = '\0';
    if (length > SOURCE_MAX_LINE) {
        line->flaw = LINE_TOO_LONG;
    } else if (!source->plain || source->in_overlong) {
        clean_line(source, line);
    }
    if (line->flaw != LINE_SOUND) {
        line->text[0] = '\0';
        line->length = 0;
    }
    return !source->failure;
}

void line_plain_spaces(struct line *line) {
    char *out = line->text;
    for (const char *at = line->text; *at; at++) {
        const bool no_break = at[0] == '\xC2' && at[1] == '\xA0';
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

void line_reader_rewind(struct line_reader *source) {
    source->next = source->mark_size;
    source->start = source->end = 0;
    source->after_cr = source->in_overlong = false;
    source->number = 0;
}

uint64_t line_reader_offset(const struct line_reader *source) {
    // For UTF-16 this is an estimate, exact where the text is ASCII.
    const uint64_t unread =
        (uint64_t)(source->end - source->start) * (source->encoding == ENCODING_BYTES ? 1 : 2);
    return unread < source->next ? source->next - unread : 0;
}
