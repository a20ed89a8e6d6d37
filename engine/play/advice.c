// Searches for a solution, from an earlier position if need be, and turns it into hints.
#include "engine/play/advice.h"

// Starts a hint. Its text is what is added to advice->texts until end_hint.
static struct advice_hint *begin_hint(struct advice *advice) {
    struct advice_hint *hint = &advice->hints[advice->hint_count++];
    *hint = (struct advice_hint){.text = advice->texts.length};
    return hint;
}

static void end_hint(struct advice *advice) {
    buffer_add_char(&advice->texts, '\0');
}

static void add_hint(struct advice *advice, const char *text) {
    begin_hint(advice);
    buffer_add(&advice->texts, text);
    end_hint(advice);
}

static void advise_move(struct advice *advice) {
    for (bool told = false; !told;) {
        const size_t step = advice->hint_count;
        struct advice_hint *hint = begin_hint(advice);
        told = advice->from.variant->kind->hint_step(&advice->from, &advice->solution, step,
                                                     &advice->texts);
        if (told) {
            squares_add(&hint->squares, advice->solution.moves[0].from);
            squares_add(&hint->squares, advice->solution.moves[0].to);
        }
        end_hint(advice);
    }
}

static void advise_take_back(struct advice *advice) {
    begin_hint(advice);
    buffer_add(&advice->texts, "There is no way to win from here. Take back ");
    if (advice->take_back == 1) {
        buffer_add(&advice->texts, "your last move.");
    } else {
        buffer_format(&advice->texts, "%zu moves.", advice->take_back);
    }
    end_hint(advice);
}

static void search_for_solution(struct game *game, struct advice *advice) {
    const struct kind *kind = game_kind(game);
    advice->take_back = 0;
    advice->from = game->position;
    advice->verdict = kind_solve_best(&game->search, &advice->from, &advice->solution);
    advice->goal = game->search.goal;
    while (advice->verdict == VERDICT_UNSOLVABLE && kind->irreversible &&
           advice->take_back < game_move_count(game)) {
        advice->take_back++;
        advice->from = game_position_after(game, game_move_count(game) - advice->take_back);
        advice->verdict = kind->solve(&game->search, &advice->from, &advice->solution);
    }
}

void advice_find(struct game *game, struct advice *advice) {
    const enum goal option = game->search.goal;
    advice->hint_count = 0;
    buffer_clear(&advice->texts);
    search_begin(&game->search);
    search_for_solution(game, advice);
    if (advice->verdict != VERDICT_SOLVABLE) {
        add_hint(advice, advice->verdict == VERDICT_UNSOLVABLE ? "This puzzle has no solution."
                         : advice->take_back > 0
                             ? "There is no way to win from here. Take a move back."
                             : "Sorry, I found no solution in the time that I had.");
        advice->take_back = 0;
        advice->solution.length = 0;
    } else if (advice->take_back > 0) {
        advise_take_back(advice);
    } else if (advice->solution.length == 0) {
        add_hint(advice, "The puzzle is solved.");
    } else {
        advise_move(advice);
    }
    game->search.goal = option;
}

const char *advice_text(const struct advice *advice, size_t hint) {
    return advice->texts.failed ? "Sorry, there is no memory left for a hint."
                                : advice->texts.bytes + advice->hints[hint].text;
}

void advice_free(struct advice *advice) {
    buffer_free(&advice->texts);
    advice->hint_count = 0;
}
