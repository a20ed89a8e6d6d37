// Buffers between the reading thread and the main one, and the cutting of input into lines.
#include "engine/channel.h"

#include "formats/platform.h"
#include "puzzles/words.h"

#include <time.h>

enum {
    READ_SIZE = 64 << 10,
    ARRIVED_MAX = 256 << 10,
    LOOK_AHEAD_MAX = 2 << 20,
    REPLIES_MAX = 32 << 10,
    // Room for "position fen" and its moves beside the longest line that a file may hold.
    LINE_SLACK = 4 << 10,
};

static const double LONG_WAIT = 3600;

static void channel_start(struct channel *channel, FILE *stream) {
    *channel = (struct channel){.stream = stream};
    pthread_mutex_init(&channel->lock, NULL);
    pthread_cond_init(&channel->changed, NULL);
}

static void *read_standard_input(void *context) {
    struct channel *channel = context;
    static char bytes[READ_SIZE];
    for (bool ended = false; !ended;) {
        const size_t size = platform_read_input(bytes, sizeof bytes);
        pthread_mutex_lock(&channel->lock);
        while (channel->arrived.length > ARRIVED_MAX) {
            pthread_cond_wait(&channel->changed, &channel->lock);
        }
        text_add_bytes(&channel->arrived, bytes, size);
        ended = size == 0 || channel->arrived.failed;
        channel->ended = ended;
        pthread_cond_broadcast(&channel->changed);
        pthread_mutex_unlock(&channel->lock);
    }
    return NULL;
}

bool channel_open_standard(struct channel *channel) {
    channel_start(channel, stdout);
    pthread_t reader;
    return pthread_create(&reader, NULL, read_standard_input, channel) == 0 &&
           pthread_detach(reader) == 0;
}

void channel_open_memory(struct channel *channel, const void *bytes, size_t size, FILE *stream) {
    channel_start(channel, stream);
    text_add_bytes(&channel->arrived, bytes, size);
    channel->ended = true;
}

void channel_close(struct channel *channel) {
    text_free(&channel->out);
    text_free(&channel->input);
    text_free(&channel->arrived);
    pthread_cond_destroy(&channel->changed);
    pthread_mutex_destroy(&channel->lock);
}

void channel_flush(struct channel *channel) {
    struct text *out = &channel->out;
    if (out->failed) {
        channel->broken = true; // Better no reply than one with a hole in it.
    } else if (channel->stream && out->length > 0) {
        channel->broken |= fwrite(out->bytes, 1, out->length, channel->stream) != out->length ||
                           fflush(channel->stream) != 0;
    }
    text_clear(out);
}

// A CR ends a line too. One at the very end must wait, since an LF may follow.
static void end_lines_at_lone_returns(struct text *input, size_t from) {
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

// Moves what has arrived to the input. The caller holds the lock.
static void take_arrived(struct channel *channel) {
    struct text *input = &channel->input;
    if (channel->taken > 0) {
        input->length -= channel->taken;
        memmove(input->bytes, input->bytes + channel->taken, input->length);
        channel->taken = 0;
    }
    const size_t seen = input->length > 0 ? input->length - 1 : 0;
    text_add_bytes(input, channel->arrived.bytes, channel->arrived.length);
    end_lines_at_lone_returns(input, seen);
    if (channel->ended) {
        text_add_char(input, '\n'); // The last line may lack one.
    }
    channel->broken |= input->failed || channel->arrived.failed;
    channel->input_ended = channel->ended;
    text_clear(&channel->arrived);
    pthread_cond_broadcast(&channel->changed);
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

void channel_wait(struct channel *channel, double seconds, bool for_input) {
    const struct timespec until = time_after(seconds < LONG_WAIT ? seconds : LONG_WAIT);
    const bool listening = for_input && !channel->input_ended &&
                           channel->input.length - channel->taken < LOOK_AHEAD_MAX;
    pthread_mutex_lock(&channel->lock);
    for (bool waiting = true; waiting;) {
        if (listening && (channel->arrived.length > 0 || channel->ended)) {
            take_arrived(channel);
            break;
        }
        if (channel->rung) {
            channel->rung = false;
            break;
        }
        if (for_input && channel->out.length > 0) {
            pthread_mutex_unlock(&channel->lock);
            channel_flush(channel);
            pthread_mutex_lock(&channel->lock);
            waiting = !channel->broken;
        } else {
            waiting = pthread_cond_timedwait(&channel->changed, &channel->lock, &until) == 0;
        }
    }
    pthread_mutex_unlock(&channel->lock);
}

void channel_ring(struct channel *channel) {
    pthread_mutex_lock(&channel->lock);
    channel->rung = true;
    pthread_cond_broadcast(&channel->changed);
    pthread_mutex_unlock(&channel->lock);
}

static char *find_line_end(const struct channel *channel, size_t from) {
    const struct text *input = &channel->input;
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

bool channel_line(struct channel *channel, struct command_line *line) {
    if (channel->out.length > REPLIES_MAX) {
        channel_flush(channel);
    }
    bool too_long = false;
    char *end = NULL;
    while (!channel->broken && (end = find_line_end(channel, channel->taken)) == NULL) {
        if (channel->input_ended) {
            return false;
        }
        if (channel->input.length - channel->taken > CHANNEL_MAX_LINE + LINE_SLACK) {
            channel->taken = channel->input.length;
            too_long = true;
        }
        channel_wait(channel, LONG_WAIT, true);
    }
    if (!end) {
        return false;
    }
    char *start = channel->input.bytes + channel->taken;
    const size_t length = (size_t)(end - start);
    channel->taken += length + 1;
    line->flaw = NULL;
    if (too_long || length > CHANNEL_MAX_LINE + LINE_SLACK) {
        line->flaw = "the line is longer than the limit of 64 KiB; send a shorter one";
    } else if (memchr(start, '\0', length)) {
        line->flaw = "the line holds a NUL byte; send text in UTF-8";
    }
    start = line->flaw ? end : line_start(start, end);
    while (end > start && char_is_space(end[-1])) {
        end--;
    }
    *end = '\0';
    line->text = start;
    return true;
}

bool channel_peek(const struct channel *channel, size_t *ahead, char word[CHANNEL_WORD_SIZE]) {
    const size_t from = channel->taken + *ahead;
    const char *end = find_line_end(channel, from);
    if (!end) {
        return false;
    }
    const char *at = line_start(channel->input.bytes + from, end);
    size_t length = 0;
    for (; length + 1 < CHANNEL_WORD_SIZE && at < end && !char_is_space(*at); at++) {
        word[length++] = *at;
    }
    word[length] = '\0';
    *ahead = (size_t)(end + 1 - channel->input.bytes) - channel->taken;
    return true;
}

char *channel_word(char **rest) {
    char *at = *rest;
    while (char_is_space(*at)) {
        at++;
    }
    char *word = at;
    while (*at && !char_is_space(*at)) {
        at++;
    }
    if (*at) {
        *at++ = '\0';
    }
    while (char_is_space(*at)) {
        at++;
    }
    *rest = at;
    return word;
}
