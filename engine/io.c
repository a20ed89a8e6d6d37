// Passes input from the reading thread to the main thread, and splits it into lines and words.
#include "engine/io.h"

#include "formats/system/platform.h"
#include "puzzles/base/ascii.h"
#include "puzzles/base/threads.h"

#include <time.h>

enum {
    READ_SIZE = 64 << 10,
    RECEIVED_MAX = 256 << 10,
    LOOK_AHEAD_MAX = 2 << 20,
    REPLIES_MAX = 32 << 10,
    // Room for "position fen" and its moves beside the longest line that a file may hold.
    LINE_SLACK = 4 << 10,
};

static const double LONG_WAIT = 3600;

static void *read_standard_input(void *context) {
    struct engine_io *io = context;
    static char bytes[READ_SIZE];
    for (bool received_all = false; !received_all;) {
        const size_t size = platform_read_input(bytes, sizeof bytes);
        pthread_mutex_lock(&io->lock);
        while (io->received.length > RECEIVED_MAX) {
            pthread_cond_wait(&io->changed, &io->lock);
        }
        buffer_add_bytes(&io->received, bytes, size);
        received_all = size == 0 || io->received.failed;
        io->received_all = received_all;
        pthread_cond_broadcast(&io->changed);
        pthread_mutex_unlock(&io->lock);
    }
    return NULL;
}

bool io_open_standard(struct engine_io *io) {
    *io = (struct engine_io){.stream = stdout};
    pthread_mutex_init(&io->lock, NULL);
    pthread_cond_init(&io->changed, NULL);
    pthread_t reader;
    return thread_start(&reader, read_standard_input, io) && pthread_detach(reader) == 0;
}

void io_flush(struct engine_io *io) {
    struct buffer *out = &io->out;
    if (out->failed) {
        io->broken = true; // Better no reply than one with a hole in it.
    } else if (io->stream && out->length > 0) {
        io->broken |= fwrite(out->bytes, 1, out->length, io->stream) != out->length ||
                      fflush(io->stream) != 0;
    }
    buffer_clear(out);
}

// A CR ends a line too. One at the very end must wait, since an LF may follow.
static void end_lines_at_lone_returns(struct buffer *input, size_t from) {
    while (from + 1 < input->length) {
        char *at = memchr(input->bytes + from, '\r', input->length - 1 - from);
        if (!at) {
            return;
        }
        if (at[1] != '\n') {
            *at = '\n';
        }
        from = (size_t)(at + 1 - input->bytes);
    }
}

// Moves the received bytes to the input. The caller holds the lock.
static void take_received(struct engine_io *io) {
    struct buffer *input = &io->input;
    if (io->taken > 0) {
        input->length -= io->taken;
        memmove(input->bytes, input->bytes + io->taken, input->length);
        io->taken = 0;
    }
    const size_t seen = input->length > 0 ? input->length - 1 : 0;
    buffer_add_bytes(input, io->received.bytes, io->received.length);
    end_lines_at_lone_returns(input, seen);
    if (io->received_all) {
        buffer_add_char(input, '\n'); // The last line may lack one.
    }
    io->broken |= input->failed || io->received.failed;
    io->input_ended = io->received_all;
    buffer_clear(&io->received);
    pthread_cond_broadcast(&io->changed);
}

static struct timespec time_after(double seconds) {
    struct timespec when;
    clock_gettime(CLOCK_REALTIME, &when);
    const int64_t second = 1000000000;
    const int64_t nanoseconds = when.tv_nsec + (int64_t)(seconds * (double)second);
    when.tv_sec += (time_t)(nanoseconds / second);
    when.tv_nsec = (long)(nanoseconds % second);
    return when;
}

void io_wait(struct engine_io *io, double seconds, bool for_input) {
    const struct timespec until = time_after(seconds < LONG_WAIT ? seconds : LONG_WAIT);
    const bool listening =
        for_input && !io->input_ended && io->input.length - io->taken < LOOK_AHEAD_MAX;
    pthread_mutex_lock(&io->lock);
    for (bool waiting = true; waiting;) {
        if (listening && (io->received.length > 0 || io->received_all)) {
            take_received(io);
            break;
        }
        if (io->woken) {
            io->woken = false;
            break;
        }
        if (for_input && io->out.length > 0) {
            pthread_mutex_unlock(&io->lock);
            io_flush(io);
            pthread_mutex_lock(&io->lock);
            waiting = !io->broken;
        } else {
            waiting = pthread_cond_timedwait(&io->changed, &io->lock, &until) == 0;
        }
    }
    pthread_mutex_unlock(&io->lock);
}

void io_wake(struct engine_io *io) {
    pthread_mutex_lock(&io->lock);
    io->woken = true;
    pthread_cond_broadcast(&io->changed);
    pthread_mutex_unlock(&io->lock);
}

static char *find_line_end(const struct engine_io *io, size_t from) {
    const struct buffer *input = &io->input;
    return from < input->length ? memchr(input->bytes + from, '\n', input->length - from) : NULL;
}

// Steps over space, and over the byte order mark that some editors put before a script.
static char *line_start(char *at, const char *end) {
    if (end - at >= 3 && memcmp(at, "\xEF\xBB\xBF", 3) == 0) {
        at += 3;
    }
    while (at < end && char_is_space(*at)) {
        at++;
    }
    return at;
}

bool io_read_line(struct engine_io *io, struct command_line *line) {
    if (io->out.length > REPLIES_MAX) {
        io_flush(io);
    }
    bool too_long = false;
    char *end = NULL;
    while (!io->broken && (end = find_line_end(io, io->taken)) == NULL) {
        if (io->input_ended) {
            return false;
        }
        if (io->input.length - io->taken > IO_MAX_LINE + LINE_SLACK) {
            io->taken = io->input.length;
            too_long = true;
        }
        io_wait(io, LONG_WAIT, true);
    }
    if (!end) {
        return false;
    }
    char *start = io->input.bytes + io->taken;
    const size_t length = (size_t)(end - start);
    io->taken += length + 1;
    line->refusal = NULL;
    if (too_long || length > IO_MAX_LINE + LINE_SLACK) {
        line->refusal = "the line is longer than the limit of 64 KiB; send a shorter one";
    } else if (memchr(start, '\0', length)) {
        line->refusal = "the line holds a NUL byte; send text in UTF-8";
    }
    start = line->refusal ? end : line_start(start, end);
    while (end > start && char_is_space(end[-1])) {
        end--;
    }
    *end = '\0';
    line->text = start;
    return true;
}

const char *io_peek_line(const struct engine_io *io, size_t *ahead) {
    const size_t from = io->taken + *ahead;
    const char *end = find_line_end(io, from);
    if (!end) {
        return NULL;
    }
    *ahead = (size_t)(end + 1 - io->input.bytes) - io->taken;
    return line_start(io->input.bytes + from, end);
}

const char *io_copy_word(const char *at, char word[IO_WORD_SIZE]) {
    while (*at != '\n' && char_is_space(*at)) {
        at++;
    }
    size_t length = 0;
    for (; !char_is_space(*at); at++) {
        word[length] = *at;
        length += length + 1 < IO_WORD_SIZE;
    }
    word[length] = '\0';
    return at;
}

bool io_peek_word(const struct engine_io *io, size_t *ahead, char word[IO_WORD_SIZE]) {
    const char *line = io_peek_line(io, ahead);
    if (line) {
        io_copy_word(line, word);
    }
    return line != NULL;
}

char *io_next_word(char **rest) {
    static const char SPACE[] = " \t\n\r";
    char *word = *rest + strspn(*rest, SPACE);
    char *end = word + strcspn(word, SPACE);
    *rest = end + strspn(end, SPACE);
    *end = '\0';
    return word;
}
