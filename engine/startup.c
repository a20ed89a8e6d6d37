// Applies the settings given at the start, and picks the protocol.
#include "engine/startup.h"

#include "engine/options.h"
#include "engine/uci/uci.h"
#include "engine/xboard/cecp.h"

#include <math.h>

static bool apply(struct startup *startup, struct game *game, char *name, struct error *error) {
    char *value = strchr(name, '=');
    if (!value) {
        return error_set(error, "cannot read '%.40s'; write a setting as NAME=VALUE", name);
    }
    *value++ = '\0';
    if (ascii_equal(name, "Pictures")) {
        return options_read_flag(value, &startup->pictures, error);
    }
    if (ascii_equal(name, "EngineOutput")) {
        return options_read_flag(value, &startup->engine_output, error);
    }
    if (ascii_equal(name, "Level")) {
        return game_set_level(game, value, NULL, error);
    }
    if (ascii_equal(name, "Progress")) {
        startup->progress = value;
        return true;
    }
    const struct engine_option *option = options_find(name, error);
    if (!option || !options_set(game, option, value, error)) {
        return false;
    }
    if (option->sets_puzzle) {
        startup->puzzle_chosen = option->type == OPTION_NUMBER;
    }
    return true;
}

void startup_set(struct startup *startup, struct game *game, char *setting) {
    struct error error = {0};
    if (!apply(startup, game, setting, &error) && !*startup->first_error.message) {
        startup->first_error = error;
    }
}

void startup_protocol(const struct startup *startup, struct game *game, struct engine_io *io) {
    char word[IO_WORD_SIZE] = "";
    size_t ahead = 0;
    // A first line that is already too long is not `xboard`, so there is no need to wait for its
    // end.
    while (!*word && !io->broken) {
        if (!io_peek_word(io, &ahead, word)) {
            if (io->input_ended || io->input.length > IO_MAX_LINE) {
                break;
            }
            io_wait(io, INFINITY, true);
        }
    }
    if (strcmp(word, "xboard") == 0) {
        cecp_run(startup, game, io);
    } else {
        uci_run(startup, game, io);
    }
    io_flush(io);
}
