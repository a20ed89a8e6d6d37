// The engine's line to its user: commands in, replies out, and a bell that other threads can ring.
//
// A thread of its own reads the input, so that the main thread can wait for a command and for the
// end of a search at once. All else happens on the main thread.
#pragma once

#include "puzzles/base/buffer.h"

#include <pthread.h>
#include <stdio.h>

enum { CHANNEL_MAX_LINE = 64 << 10 };

struct engine_io {
    struct buffer out; // Replies. They are sent when the input runs dry, or once there are many.
    FILE *stream;      // NULL to discard them.
    bool broken;       // A write has failed: nobody is listening.

    struct buffer input; // Whole lines from `taken` on, and perhaps the start of another.
    size_t taken;
    bool input_ended;

    pthread_mutex_t lock; // For the rest.
    pthread_cond_t changed;
    struct buffer arrived;
    bool ended;
    bool rung;
};

// Reads standard input. The channel must last as long as the process: no read can be called off.
bool io_open_standard(struct engine_io *io);

// Takes all of its input from memory. Only such a channel is closed.
void io_open_memory(struct engine_io *io, const void *bytes, size_t size, FILE *stream);
void io_close(struct engine_io *io);

struct command_line {
    char *text;       // Terminated and trimmed. It may be changed, until the channel is next used.
    const char *flaw; // Why the line cannot be read, or NULL. Its text is then empty.
};

// Waits for the next line. False at the end of the input, or once nobody is listening.
bool io_line(struct engine_io *io, struct command_line *line);

enum { CHANNEL_WORD_SIZE = 24 };

// Gives the first word of a line that has come but not been taken, and steps past that line.
// `ahead` starts at 0, and holds until a line is taken.
bool io_peek(const struct engine_io *io, size_t *ahead, char word[CHANNEL_WORD_SIZE]);

// Waits for the bell, or for `seconds`, or if `for_input` is set for more input or its end.
void io_wait(struct engine_io *io, double seconds, bool for_input);

// Ends the current or the next wait. Any thread may call it.
void io_ring(struct engine_io *io);

void io_flush(struct engine_io *io);

// Cuts the first word off `*rest`, and leaves `*rest` at the next. Empty at the end.
char *io_word(char **rest);
