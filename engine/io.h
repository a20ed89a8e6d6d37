// The engine's input and output: command lines in, buffered replies out.
//
// A separate thread reads the input, so that the main thread can wait for a command and for the
// end of a search at once. Everything else happens on the main thread.
#pragma once

#include "puzzles/base/buffer.h"

#include <pthread.h>
#include <stdio.h>

enum { IO_MAX_LINE = 64 << 10 };

struct engine_io {
    struct buffer out; // Replies. Sent before waiting for input, or once there are many.
    FILE *stream;      // NULL to discard them.
    bool broken;       // A write has failed, or memory has run out.

    struct buffer input; // Whole lines from `taken` on, and perhaps the start of another.
    size_t taken;        // How many bytes of `input` have been read as lines.
    bool input_ended;

    pthread_mutex_t lock; // Guards the fields below.
    pthread_cond_t changed;
    struct buffer received; // From the reading thread, and not yet moved to `input`.
    bool received_all;
    bool woken; // By io_wake.
};

// Starts reading standard input. `io` must last as long as the process, since a blocked read cannot
// be cancelled.
bool io_open_standard(struct engine_io *io);

struct command_line {
    char *text;          // Terminated and trimmed. Writable, and valid until the next read or wait.
    const char *refusal; // Why the line cannot be read, or NULL. Its text is then empty.
};

// Waits for the next line. False at the end of the input, or once `broken` is set.
bool io_read_line(struct engine_io *io, struct command_line *line);

enum { IO_WORD_SIZE = 24 };

// Copies the first word of a line that has arrived but not been read, and moves `*ahead` past that
// line. False if there is none. `*ahead` starts at 0, and is valid until a line is read.
bool io_peek_word(const struct engine_io *io, size_t *ahead, char word[IO_WORD_SIZE]);

// As io_peek_word, but returns the whole line, which ends at a '\n'. NULL if there is none.
const char *io_peek_line(const struct engine_io *io, size_t *ahead);

// Copies the next word of such a line, cut to fit, and returns what follows. Empty at the end.
const char *io_copy_word(const char *at, char word[IO_WORD_SIZE]);

// Waits for io_wake or for `seconds`. With `for_input` it also sends the replies, and returns when
// more input arrives or the input ends.
void io_wait(struct engine_io *io, double seconds, bool for_input);

// Ends the current or the next wait. Any thread may call it.
void io_wake(struct engine_io *io);

// Sends the buffered replies now.
void io_flush(struct engine_io *io);

// Cuts the first word off `*rest`, and leaves `*rest` at the next. Empty at the end.
char *io_next_word(char **rest);
