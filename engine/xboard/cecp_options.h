// The state of the CECP front end, and its commands that choose the variant, pack and options.
#pragma once

#include "engine/xboard/sync.h"

struct cecp {
    const struct startup *startup;
    struct game *game;
    struct engine_io *io;
    struct buffer *out;
    struct session session;
    struct xboard_sync window;
    char *arguments;    // What is still unread of the current command line.
    struct error error; // Why the last command failed.

    bool pack_started;     // The session is playing the game's pack.
    bool pack_just_chosen; // Chosen since XBoard last named a variant.
    struct buffer variant; // As XBoard last named it.

    bool after_result; // The last command was `result`.
    bool analysing;
    bool analysed;        // The lines for the position have been sent.
    struct error refusal; // Why the client's last position was refused. No message if it was not.
    int repaints;         // Still to be sent, since a button was pressed.
    bool thinking;        // A search is running, for a hint or for analysis.
    bool pinged_while_thinking;
    bool quitting;
};

// Those that return false have set cecp->error.

// Starts the session on the game's pack, unless it has started. This is put off until XBoard has
// sent its own settings.
bool cecp_start_pack(struct cecp *cecp);

// Answers `variant` with a board, and any error as a message. False if there is no board at all.
bool cecp_open_variant(struct cecp *cecp, const char *name);

// The chosen variant, if it has no puzzles but those that the client sets up. Otherwise NULL.
const struct variant *cecp_variant_without_pack(struct cecp *cecp);

// Sets one of the options that UCI has too, and shows what it has changed.
bool cecp_set_option(struct cecp *cecp, const char *name, const char *value);

// Sends the feature that lists the variants.
void cecp_announce_variants(struct cecp *cecp);

// Sends a feature for each option that UCI has too.
void cecp_announce_options(struct cecp *cecp);
