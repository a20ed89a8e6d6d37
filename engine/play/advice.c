// Searches for a solution, from an earlier position if need be, and turns the reasons for its first
// move into hints: where to look, why, and only then the move.
#include "engine/play/advice.h"

enum { MOST_STEPS_IN_ONE_HINT = 5 };

// Starts a hint. Its text is what is added to advice->texts until the next starts or all end.
static struct buffer *begin_hint(struct advice *advice, struct squares squares) {
    assert(advice->hint_count < ADVICE_MAX_HINTS);
    if (advice->hint_count > 0) {
        buffer_add_char(&advice->texts, '\0');
    }
    advice->hints[advice->hint_count++] = (struct advice_hint){advice->texts.length, squares};
    return &advice->texts;
}

static struct buffer *begin_plain_hint(struct advice *advice) {
    return begin_hint(advice, (struct squares){{0}});
}

// The kind's hints that give the solution away bit by bit, and then the move. After a trial they
// are all the help there is, so each comes alone. After reasons they come together or, for a
// piece's place, the rest of the reason stands in for them. They add nothing to the last move.
static void give_move_away(struct advice *advice, const struct explanation *explanation,
                           const struct explanation_step *last, bool mid_game) {
    const struct kind *kind = advice->from.variant->kind;
    const struct move move = advice->solution.moves[0];
    const bool trial = step_is_trial(last);
    const bool concludes = !trial && last->effect == STEP_PLACES;
    struct buffer words = {0};
    for (size_t step = 0;
         !kind->hint_step(&advice->from, &advice->solution, step, mid_game, &words); step++) {
        if (trial || (!concludes && advice->solution.length > 1)) {
            buffer_add(trial || step == 0 ? begin_plain_hint(advice) : &advice->texts,
                       trial || step == 0 ? "" : " ");
            buffer_add(&advice->texts, buffer_string(&words));
        }
        advice->texts.failed |= words.failed;
        buffer_clear(&words);
    }
    struct buffer *out =
        begin_hint(advice, squares_or(squares_only(move.from), squares_only(move.to)));
    if (concludes) {
        buffer_format(out, "%s ", explanation_text(explanation, last) + last->reason_length + 1);
    }
    buffer_add(out, buffer_string(&words));
    out->failed |= words.failed;
    buffer_free(&words);
}

static void advise_move(struct advice *advice, struct explanation *explanation, bool mid_game) {
    if (explanation->look.length > 0) {
        buffer_add(begin_hint(advice, explanation->look_squares),
                   buffer_string(&explanation->look));
    }
    const size_t length = explanation_length(explanation);
    for (size_t i = 0; i < length; i++) {
        const struct explanation_step *step = explanation_step(explanation, i);
        // The squares of a move or a trial would give it away.
        const bool telling = step->effect == STEP_MOVES || step_is_trial(step);
        struct squares squares = telling ? (struct squares){{0}} : step->squares;
        if (step->effect == STEP_PLACES) {
            squares_remove(&squares, step->move.to);
        }
        buffer_add_bytes(begin_hint(advice, squares), explanation_text(explanation, step),
                         step->reason_length);
    }
    advice->solution = explanation->solution;
    give_move_away(advice, explanation, explanation_step(explanation, length - 1), mid_game);
}

static void tell_take_back(const struct game *game, const struct advice *advice,
                           struct buffer *out) {
    if (advice->take_back == 1) {
        buffer_add(out, "Take back your last move.");
        return;
    }
    struct solution losing = {.length = 1};
    memcpy(losing.moves,
           game->moves.bytes + (game_move_count(game) - advice->take_back) * sizeof(struct move),
           sizeof(struct move));
    buffer_format(out, "Take back %zu moves: the one that lost was ", advice->take_back);
    game_kind(game)->write_solution(&advice->from, &losing, out);
    buffer_add_char(out, '.');
}

// The board may have got worse since. So the capture that lost gets its own reason, if that is
// short.
static void tell_first_loss(struct game *game, const struct advice *advice, const char *told,
                            struct buffer *out) {
    const struct position lost =
        game_position_after(game, game_move_count(game) - advice->take_back + 1);
    struct explanation explanation = {.verdict = VERDICT_UNSOLVABLE, .goal = advice->goal};
    game_kind(game)->explain(&game->search, &lost, EXPLAIN_NEXT, &explanation);
    if (!explanation_failed(&explanation) && explanation_length(&explanation) == 1) {
        const struct explanation_step *step = explanation_step(&explanation, 0);
        if (!step_is_trial(step) && strcmp(explanation_text(&explanation, step), told) != 0) {
            buffer_format(out, " Picture the board just after it. %s",
                          explanation_text(&explanation, step));
        }
    }
    explanation_free(&explanation);
}

// A reason of one step fits in the first hint. A longer one follows it.
static void advise_take_back(struct game *game, struct advice *advice,
                             const struct explanation *explanation) {
    const size_t length = explanation_length(explanation);
    struct buffer *out = begin_hint(advice, explanation_step(explanation, 0)->squares);
    buffer_add(out, "There is no way to win from here. ");
    if (length > 1) {
        advice->hints[0].squares = (struct squares){{0}};
        tell_take_back(game, advice, out);
        buffer_add(out, " The next hints say why.");
    }
    for (size_t i = 0; i < length; i++) {
        const struct explanation_step *step = explanation_step(explanation, i);
        buffer_add(length > 1 ? begin_hint(advice, step->squares) : out,
                   explanation_text(explanation, step));
    }
    buffer_add_char(out, ' ');
    tell_take_back(game, advice, out);
    if (advice->take_back > 1) {
        tell_first_loss(game, advice,
                        explanation_text(explanation, explanation_step(explanation, 0)), out);
    }
}

// There is no move to keep back, so the reasons come as one hint, if they are few enough to read.
static void advise_no_solution(struct advice *advice, struct explanation *explanation) {
    const size_t length = explanation_length(explanation);
    const bool fits = length <= MOST_STEPS_IN_ONE_HINT;
    struct buffer *out = begin_plain_hint(advice);
    buffer_add(out, advice->take_back > 0 ? "This puzzle has no solution, even from its start."
                                          : "This puzzle has no solution.");
    if (!fits) {
        buffer_add(out, " The reasons are too many for a hint; 'rexsolus explain' gives them.");
        return;
    }
    if (explanation->look.length > 0) {
        buffer_format(out, " %s", buffer_string(&explanation->look));
    }
    for (size_t i = 0; i < length; i++) {
        const struct explanation_step *step = explanation_step(explanation, i);
        buffer_format(out, " %s", explanation_text(explanation, step));
        advice->hints[0].squares = squares_or(advice->hints[0].squares, step->squares);
    }
}

static void advise_from_reasons(struct game *game, struct advice *advice) {
    const bool lost = !advice->known || advice->take_back > 0;
    struct explanation explanation = {.verdict = lost ? VERDICT_UNSOLVABLE : VERDICT_SOLVABLE,
                                      .goal = advice->goal,
                                      .solution = advice->solution};
    game_kind(game)->explain(&game->search, &game->position, EXPLAIN_NEXT, &explanation);
    if (explanation_failed(&explanation)) {
        begin_plain_hint(advice)->failed = true;
    } else if (!advice->known) {
        advise_no_solution(advice, &explanation);
    } else if (lost) {
        advise_take_back(game, advice, &explanation);
    } else {
        advise_move(advice, &explanation, game_move_count(game) > 0);
    }
    explanation_free(&explanation);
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
    if (advice->known && position_equal(&advice->from, &game->position)) {
        advice->take_back = 0;
    } else {
        search_for_solution(game, advice);
    }
    advice->known = advice->verdict == VERDICT_SOLVABLE;
    if (advice->verdict == VERDICT_UNKNOWN) {
        buffer_add(begin_plain_hint(advice),
                   advice->take_back > 0 ? "There is no way to win from here. Take a move back."
                                         : "Sorry, I found no solution in the time that I had.");
    } else if (advice->known && advice->solution.length == 0) {
        buffer_add(begin_plain_hint(advice), "The puzzle is solved.");
    } else {
        advise_from_reasons(game, advice);
    }
    if (!advice->known) {
        advice->take_back = 0;
        advice->solution.length = 0;
    }
    buffer_add_char(&advice->texts, '\0');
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
