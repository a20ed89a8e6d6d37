// Applies the engine's start-up settings, of the form NAME=VALUE, and chooses UCI or CECP.
#pragma once

#include "engine/game.h"
#include "engine/io.h"

// A zeroed one is ready.
struct startup {
    bool pictures;            // XBoard has been given our pictures.
    bool engine_output;       // Its Engine Output window is open, and takes our messages.
    bool puzzle_chosen;       // Else play resumes at the first unsolved puzzle.
    const char *progress;     // The name to keep progress under, if not the pack's own.
    struct error first_error; // The first setting that failed, if it has a message.
};

// Applies one NAME=VALUE setting: an option of the protocols, Level, Pictures, EngineOutput or
// Progress. The string is modified, and must last as long as `startup`.
void startup_set(struct startup *startup, struct game *game, char *setting);

// Runs CECP if the first command is `xboard`, and otherwise UCI, until it ends.
void startup_protocol(const struct startup *startup, struct game *game, struct engine_io *io);
