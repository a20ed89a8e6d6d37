// How the engine was started: settings of the form NAME=VALUE, and which front end then runs.
#pragma once

#include "engine/game.h"
#include "engine/io.h"

// A zeroed one is ready.
struct startup {
    bool pictures;        // XBoard has been given our pictures.
    bool puzzle_chosen;   // Else play resumes at the first unsolved puzzle.
    const char *progress; // The name to keep progress under, if not the pack's own.
    struct error fault;   // The first setting that failed, if it has a message.
};

// Applies one setting: an option of the protocols, Pictures or Progress. It must last as long as
// the launch, and is changed.
void startup_set(struct startup *startup, struct game *game, char *setting);

// Speaks the protocol that the first command picks, until it ends. False if it could not start.
bool startup_protocol(const struct startup *startup, struct game *game, struct engine_io *io);
