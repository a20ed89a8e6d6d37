// The UCI front end.
#pragma once

#include "engine/startup.h"
#include "engine/uci/go.h"

// One conversation. Set `game`, `io` and `out`, which is that of `io`, and zero the rest.
struct uci {
    struct game *game;
    struct engine_io *io;
    struct buffer *out;
    char *arguments;      // What is still unread of the current command line.
    struct error error;   // Why the last command failed.
    struct error refusal; // Why the last position was refused. No message if it was not.
    bool quitting;
    struct go go;
};

// Runs one command, and appends its replies to `out`. The context is a struct uci.
void uci_run_line(void *context, struct command_line *line);

// Runs commands until `quit` or the end of input.
void uci_run(const struct startup *startup, struct game *game, struct engine_io *io);
