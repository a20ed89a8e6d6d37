// Follows XBoard's choices of variant and pack, and tells it what there is to choose.
#include "engine/xboard/cecp_options.h"

#include "engine/options.h"
#include "formats/escape.h"
#include "formats/shipped.h"

#include <inttypes.h>

enum { OPTION_TEXT_MAX = 300 };

// XBoard must be started with a variant. This one leaves the choice to the pack.
#define ANY_VARIANT "this-pack"

bool cecp_start_pack(struct cecp *cecp) {
    const struct startup *startup = cecp->startup;
    if (!cecp->pack_started && cecp->game->pending_pack.length > 0) {
        session_tell(&cecp->session,
                     "%s does not name its variant. Choose it under File, New Variant.",
                     buffer_string(&cecp->game->pending_pack));
    }
    cecp->pack_started =
        cecp->pack_started || session_start_pack(&cecp->session, startup->progress,
                                                 !startup->puzzle_chosen, &cecp->error);
    return cecp->pack_started;
}

// Moves the session to the game's new pack. Without one, play goes back to Solitaire.
static bool change_pack(struct cecp *cecp) {
    static const struct startup PLAIN = {0};
    cecp->startup = &PLAIN;
    if (cecp->pack_started) {
        buffer_clear(&cecp->session.messages); // It is about the old pack.
    }
    cecp->pack_started = false;
    if (cecp_start_pack(cecp)) {
        return true;
    }
    const struct error why = cecp->error;
    if (game_set_variant(cecp->game, GAME_DEFAULT_VARIANT, &cecp->error)) {
        cecp_start_pack(cecp);
    }
    cecp->error = why;
    return false;
}

// XBoard's settings dialog cannot hold a quote, and has little room.
static void add_option_text(const char *text, struct buffer *out) {
    if (strlen(text) < OPTION_TEXT_MAX && !strchr(text, '"')) {
        escape_add_printable(out, text);
    }
}

static void announce_option(struct cecp *cecp, const struct engine_option *option) {
    struct buffer *out = cecp->out;
    if (option->type == OPTION_VARIANT) {
        return; // XBoard has a menu for it.
    }
    buffer_format(out, "feature option=\"%s ", option->name);
    if (option->type == OPTION_FILE) {
        buffer_add(out, "-file ");
        add_option_text(option->text(cecp->game), out);
    } else if (option->type == OPTION_NUMBER) {
        buffer_format(out, "-spin %" PRId64 " 1 %" PRId64, option->number(cecp->game), option->max);
    } else {
        const bool valid = cecp->game->search.goal == GOAL_VALID;
        buffer_add(out, valid ? "-combo perfect /// *valid" : "-combo *perfect /// valid");
    }
    buffer_add(out, "\"\n");
}

void cecp_announce_variants(struct cecp *cecp) {
    buffer_add(cecp->out, "feature variants=\"");
    options_list_variants(cecp->game, "", ",", cecp->out);
    buffer_add(cecp->out, "," ANY_VARIANT "\"\n");
}

void cecp_announce_options(struct cecp *cecp) {
    for (size_t i = 0; i < OPTION_COUNT; i++) {
        announce_option(cecp, &OPTIONS[i]);
    }
}

// The variant that XBoard names after a pack is for those of its puzzles that name none.
static bool read_pack_as(struct cecp *cecp, const char *name) {
    struct game *game = cecp->game;
    const bool waited = game->pending_pack.length > 0;
    const struct variant *before = game->pack.puzzle.position.variant;
    const uint64_t error_count = game->pack.error_count;
    if (!game_set_variant(game, name, &cecp->error)) {
        return false;
    }
    const bool same = !waited && game->pack.puzzle.position.variant == before &&
                      game->pack.error_count == error_count;
    return same || !cecp->pack_started || change_pack(cecp);
}

// XBoard repeats its variant before every game. Only a change of it asks for another pack.
static bool choose_variant(struct cecp *cecp, const char *name) {
    struct game *game = cecp->game;
    const bool first = cecp->variant.length == 0;
    const bool changed = first ? !game->pack_chosen && !game->variant_chosen
                               : !ascii_equal(name, buffer_string(&cecp->variant));
    const bool keeps_pack =
        game->pending_pack.length > 0 || (game->pack_chosen && (cecp->pack_just_chosen || first));
    cecp->pack_just_chosen = false;
    buffer_clear(&cecp->variant);
    buffer_add(&cecp->variant, name);
    if (strcmp(name, ANY_VARIANT) == 0) {
        return true;
    }
    const struct variant *variant = variant_set_find(&game->variants, name, &cecp->error);
    if (!variant) {
        return false;
    }
    if (keeps_pack) {
        return read_pack_as(cecp, name);
    }
    const bool in_play = game->pack.name && game->pack.puzzle.position.variant == variant;
    if (in_play || !changed) {
        return true;
    }
    if (!shipped_pack(variant->name)) {
        return error_set(
            &cecp->error,
            "no puzzles come with the variant '%s'; choose a Pack in Engine #1 Settings",
            variant->name);
    }
    return game_set_pack(game, "", &cecp->error) && game_set_variant(game, name, &cecp->error) &&
           change_pack(cecp);
}

bool cecp_open_variant(struct cecp *cecp, const char *name) {
    const bool chosen = choose_variant(cecp, name);
    const struct error why = cecp->error;
    const bool pack_started = cecp_start_pack(cecp) || change_pack(cecp);
    if (cecp->pack_started) {
        if (!chosen || !pack_started) {
            session_tell(&cecp->session, "Error: %s.", chosen ? cecp->error.message : why.message);
        }
        sync_open(&cecp->window);
    }
    return cecp->pack_started;
}

// XBoard cannot set up a board in another variant than the one that it was sent.
const struct variant *cecp_variant_without_pack(struct cecp *cecp) {
    const struct game *game = cecp->game;
    const struct variant *named =
        variant_set_find(&game->variants, buffer_string(&cecp->variant), NULL);
    const struct variant *variant = named ? named : game->variant;
    return cecp->window.is_xboard || game->pack_chosen || shipped_pack(variant->name) ? NULL
                                                                                      : variant;
}

bool cecp_set_option(struct cecp *cecp, const char *name, const char *value) {
    struct game *game = cecp->game;
    const struct engine_option *option = options_find(name, &cecp->error);
    const bool waited = game->pending_pack.length > 0;
    if (!option || !options_set(game, option, value, &cecp->error)) {
        // XBoard sends its settings before its variant, so a pack that waits for one is no error.
        return !cecp->pack_started && !waited && game->pending_pack.length > 0;
    }
    if (option->sets_puzzle) {
        *cecp->refusal.message = '\0';
    }
    bool pack_started = true;
    if (option->type == OPTION_NUMBER && option->sets_puzzle) {
        static const struct startup CHOSEN = {.puzzle_chosen = true};
        if (cecp->pack_started) {
            buffer_clear(&cecp->session.messages);
            session_begin(&cecp->session);
        } else {
            cecp->startup = &CHOSEN;
        }
    } else if (option->sets_puzzle) {
        cecp->pack_just_chosen = true;
        cecp_announce_variants(cecp);
        pack_started = change_pack(cecp);
    } else if (option->type == OPTION_GOAL && cecp->window.has_board) {
        cecp->session.advice.known = false;
        session_check_goal(&cecp->session);
    } else {
        return true;
    }
    cecp->window.has_board &= cecp->pack_started;
    sync_redraw(&cecp->window);
    return pack_started;
}
