// Applies the settings given at the start, and picks the protocol.
#include "engine/launch.h"

#include "engine/cecp.h"
#include "engine/options.h"
#include "engine/uci.h"

#include <math.h>

static bool apply(struct launch *launch, struct game *game, char *name, struct problem *problem) {
    char *value = strchr(name, '=');
    if (!value) {
        return problem_set(problem, "cannot read '%.40s'; write a setting as NAME=VALUE", name);
    }
    *value++ = '\0';
    if (words_equal(name, "Pictures")) {
        return options_read_flag(value, &launch->pictures, problem);
    }
    if (words_equal(name, "Progress")) {
        launch->progress = value;
        return true;
    }
    const struct engine_option *option = options_find(name, problem);
    if (!option || !options_set(game, option, value, problem)) {
        return false;
    }
    if (option->sets_puzzle) {
        launch->puzzle_chosen = option->type == OPTION_NUMBER;
    }
    return true;
}

void launch_set(struct launch *launch, struct game *game, char *setting) {
    struct problem problem = {0};
    if (!apply(launch, game, setting, &problem) && !*launch->fault.message) {
        launch->fault = problem;
    }
}

bool launch_protocol(const struct launch *launch, struct game *game, struct channel *channel) {
    char word[CHANNEL_WORD_SIZE] = "";
    size_t ahead = 0;
    // A first line that is already too long is no greeting, and there is no need to see its end.
    while (!*word && !channel->broken) {
        if (!channel_peek(channel, &ahead, word)) {
            if (channel->input_ended || channel->input.length > CHANNEL_MAX_LINE) {
                break;
            }
            channel_wait(channel, INFINITY, true);
        }
    }
    const bool ran = strcmp(word, "xboard") == 0 ? cecp_run(launch, game, channel)
                                                 : uci_run(launch, game, channel);
    channel_flush(channel);
    return ran;
}
