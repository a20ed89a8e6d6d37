// The half of CECP that settles what is played: variants, packs and the other options.
#pragma once

#include "engine/xboard/sync.h"

struct cecp {
    const struct startup *startup;
    struct game *game;
    struct engine_io *io;
    struct buffer *out;
    struct session session;
    struct xboard_sync view;
    struct error error; // Why the last command failed.

    bool entered;          // The player is in the game's pack.
    bool pack_is_fresh;    // Chosen since XBoard last named a variant.
    struct buffer variant; // As XBoard last named it.

    bool pass_undone; // Of the two plies that make up a move.
    int repaints;     // Still to be sent, since a button was pressed.
    bool thinking;
    bool quitting;
};

// Those that return false have set cecp->problem.

// Has the player enter the game's pack, once. This is done late, after XBoard's own settings.
bool cecp_enter(struct cecp *cecp);

// Answers `variant` with a board, and tells any fault beside it. False if there is no board at all.
bool cecp_open_variant(struct cecp *cecp, const char *name);

// Sets one of the options that UCI has too, and shows what it has changed.
bool cecp_set_option(struct cecp *cecp, const char *name, const char *value);

// Appends the features that list the variants and those options.
void cecp_announce_variants(struct cecp *cecp);
void cecp_announce_options(struct cecp *cecp);
