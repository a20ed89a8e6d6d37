// How the engine was started: settings of the form NAME=VALUE, and which front end then runs.
#pragma once

#include "engine/channel.h"
#include "engine/game.h"

// A zeroed one is ready.
struct launch {
    bool pictures;        // XBoard has been given our pictures.
    bool puzzle_chosen;   // Else play resumes at the first unsolved puzzle.
    const char *progress; // The name to keep progress under, if not the pack's own.
    struct problem fault; // The first setting that failed, if it has a message.
};

// Applies one setting: an option of the protocols, Pictures or Progress. It must last as long as
// the launch, and is changed.
void launch_set(struct launch *launch, struct game *game, char *setting);

// Speaks the protocol that the first command picks, until it ends. False if it could not start.
bool launch_protocol(const struct launch *launch, struct game *game, struct channel *channel);
