// The engine's line to its user: commands in, replies out, and a bell that other threads can ring.
//
// A thread of its own reads the input, so that the main thread can wait for a command and for the
// end of a search at once. All else happens on the main thread.
#pragma once

#include "puzzles/text.h"

#include <pthread.h>
#include <stdio.h>

enum { CHANNEL_MAX_LINE = 64 << 10 };

struct channel {
    struct text out; // Replies. They are sent when the input runs dry, or once there are many.
    FILE *stream;    // NULL to discard them.
    bool broken;     // A write has failed: nobody is listening.

    struct text input; // Whole lines from `taken` on, and perhaps the start of another.
    size_t taken;
    bool input_ended;

    pthread_mutex_t lock; // For the rest.
    pthread_cond_t changed;
    struct text arrived;
    bool ended;
    bool rung;
};

// Reads standard input. The channel must last as long as the process: no read can be called off.
bool channel_open_standard(struct channel *channel);

// Takes all of its input from memory. Only such a channel is closed.
void channel_open_memory(struct channel *channel, const void *bytes, size_t size, FILE *stream);
void channel_close(struct channel *channel);

struct command_line {
    char *text;       // Terminated and trimmed. It may be changed, until the channel is next used.
    const char *flaw; // Why the line cannot be read, or NULL. Its text is then empty.
};

// Waits for the next line. False at the end of the input, or once nobody is listening.
bool channel_line(struct channel *channel, struct command_line *line);

enum { CHANNEL_WORD_SIZE = 24 };

// Gives the first word of a line that has come but not been taken, and steps past that line.
// `ahead` starts at 0, and holds until a line is taken.
bool channel_peek(const struct channel *channel, size_t *ahead, char word[CHANNEL_WORD_SIZE]);

// Waits for the bell, or for `seconds`, or if `for_input` is set for more input or its end.
void channel_wait(struct channel *channel, double seconds, bool for_input);

// Ends the current or the next wait. Any thread may call it.
void channel_ring(struct channel *channel);

void channel_flush(struct channel *channel);

// Cuts the first word off `*rest`, and leaves `*rest` at the next. Empty at the end.
char *channel_word(char **rest);
