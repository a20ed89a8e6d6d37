// The sentences for each technique of the capture kind. A capture in passing is written "c4xb3".
#include "puzzles/capture/explain/words.h"

#include "puzzles/capture/explain/flaw_words.h"
#include "puzzles/phrases.h"

// "c4xb3 then c1xb3"
static void tell_line(const struct move *moves, size_t count, struct buffer *out) {
    for (size_t i = 0; i < count; i++) {
        buffer_format(out, "%s%sx%s", i > 0 ? " then " : "", square_name(moves[i].from),
                      square_name(moves[i].to));
    }
}

static void tell_capture(const struct position *position, struct move move, struct buffer *out) {
    capture_tell_piece(position, move.from, out);
    buffer_add(out, " takes ");
    capture_tell_piece(position, move.to, out);
}

static struct squares flaw_squares(const struct flaw *flaw) {
    struct squares squares = squares_or(flaw->first, flaw->second);
    for (size_t i = 0; i < flaw->premise_count; i++) {
        squares_add(&squares, flaw->premises[i].needy);
        squares_add(&squares, flaw->premises[i].needed);
    }
    return squares;
}

static struct squares move_squares(struct move move) {
    return squares_or(squares_only(move.from), squares_only(move.to));
}

// Lines from one position, each with the flaw that it leaves.
struct losing_lines {
    const struct position *position;
    struct move tried; // The capture that led to the position, and the one chosen in its place.
    struct move chosen;
    size_t count;
    struct ending endings[CHOICE_MOST_CAPTURES];
};

static void tell_flaw_after(const struct losing_lines *losing, const struct ending *ending,
                            struct buffer *out) {
    if (ending->flaw.type == FLAW_NONE) {
        buffer_add(out, "the board is the same as if ");
        tell_line(&losing->chosen, 1, out);
        buffer_add(out, " had come before ");
        tell_line(&losing->tried, 1, out);
        return;
    }
    struct position end = *losing->position;
    for (size_t i = 0; i < ending->length; i++) {
        capture_play(&end, ending->moves[i]);
    }
    capture_tell_flaw(&end, &ending->flaw, out);
}

// Tells the first of the lines, together with all whose flaw reads the same, and takes them off the
// list. Returns how many they were, and adds the squares to look at.
static size_t tell_like_lines(struct losing_lines *losing, struct squares *squares,
                              struct buffer *out) {
    struct buffer clause = {0};
    struct buffer other = {0};
    struct ending like[CHOICE_MOST_CAPTURES];
    size_t like_count = 0;
    size_t kept = 0;
    bool long_lines = false;
    tell_flaw_after(losing, &losing->endings[0], &clause);
    for (size_t i = 0; i < losing->count; i++) {
        const struct ending ending = losing->endings[i];
        buffer_clear(&other);
        tell_flaw_after(losing, &ending, &other);
        out->failed |= clause.failed || other.failed;
        if (i == 0 || strcmp(buffer_string(&clause), buffer_string(&other)) == 0) {
            const struct squares cited = flaw_squares(&ending.flaw);
            *squares =
                squares_or(*squares, squares_any(cited) ? cited : move_squares(ending.moves[0]));
            like[like_count++] = ending;
            long_lines |= ending.length > 1;
        } else {
            losing->endings[kept++] = ending;
        }
    }
    losing->count = kept;
    buffer_add(out, "after ");
    for (size_t i = 0; i < like_count; i++) {
        buffer_add(out,
                   long_lines && i > 0 ? ", or after " : phrase_separator(i, like_count, " or "));
        tell_line(like[i].moves, like[i].length, out);
    }
    buffer_format(out, ", %s", buffer_string(&clause));
    buffer_free(&clause);
    buffer_free(&other);
    return like_count;
}

static void tell_immediate_refutations(const struct choice *choice, const struct position *position,
                                       struct explanation *explanation) {
    struct losing_lines losing = {.position = position};
    for (enum capture_technique technique = 0; technique <= CAPTURE_WORK_BACK; technique++) {
        for (size_t i = 0; i < choice->refutation_count; i++) {
            const struct refutation *refutation = &choice->refutations[i];
            if (refutation_is_immediate(refutation) &&
                choice_technique_of(&refutation->endings[0].flaw) == technique) {
                losing.endings[losing.count++] =
                    (struct ending){1, {refutation->move}, refutation->endings[0].flaw};
            }
        }
    }
    while (losing.count > 0) {
        struct explanation_step step = explanation_begin_step(
            explanation, position, choice_technique_of(&losing.endings[0].flaw));
        const size_t count = tell_like_lines(&losing, &step.squares, &explanation->texts);
        buffer_add(&explanation->texts, step.technique == CAPTURE_WORK_BACK ? ": " : ". So ");
        buffer_add(&explanation->texts, count == 1   ? "that capture loses."
                                        : count == 2 ? "both captures lose."
                                                     : "these captures lose.");
        explanation_add_step(explanation, &step);
    }
}

static bool has_reordering(const struct choice *choice) {
    for (size_t i = 0; i < choice->refutation_count; i++) {
        if (choice->refutations[i].reorders) {
            return true;
        }
    }
    return false;
}

static void tell_look_ahead(const struct refutation *refutation, const struct position *position,
                            struct move chosen, struct explanation *explanation) {
    struct buffer *out = &explanation->texts;
    struct explanation_step step =
        explanation_begin_step(explanation, position, CAPTURE_LOOK_AHEAD);
    struct position next = *position;
    struct losing_lines losing = {.position = &next, .tried = refutation->move, .chosen = chosen};
    capture_play(&next, refutation->move);
    for (size_t i = 0; i < refutation->ending_count; i++) {
        if (!refutation->only_delays || refutation->endings[i].flaw.type != FLAW_NONE) {
            losing.endings[losing.count++] = refutation->endings[i];
        }
    }
    step.squares = move_squares(refutation->move);
    tell_line(&refutation->move, 1, out);
    buffer_add(out, refutation->reorders ? " gains nothing over " : " loses");
    tell_line(&chosen, refutation->reorders, out);
    if (refutation->only_delays) {
        buffer_add(out, ", which gives the same board whether it comes now or later. ");
        buffer_add(out, losing.count > 0 ? "Going on without it fails: "
                                         : "And no line can do without it");
    } else if (losing.count == 1) {
        buffer_add(out, ": the only way to go on is ");
        tell_line(losing.endings[0].moves, losing.endings[0].length, out);
        buffer_add(out, ". After that, ");
        tell_flaw_after(&losing, &losing.endings[--losing.count], out);
    } else {
        buffer_add(out, ": after it there are only ");
        phrase_number((int)losing.count, out);
        buffer_add(out, " ways to go on.");
        explanation_end_reason(explanation, &step);
    }
    while (losing.count > 0) {
        tell_like_lines(&losing, &(struct squares){{0}}, out);
        buffer_add(out, losing.count > 0 ? "; " : "");
    }
    buffer_add_char(out, '.');
    explanation_add_step(explanation, &step);
}

// For a hint, which must not say yet which of the captures that may win is the one to play.
static void tell_open_captures(const struct choice *choice, const struct position *position,
                               struct buffer *out) {
    struct move moves[MOVES_MAX];
    const size_t count = kind_legal_moves(position, moves);
    size_t open = 0;
    for (size_t i = 0; i < count; i++) {
        bool loses = false;
        for (size_t k = 0; k < choice->refutation_count; k++) {
            const struct refutation *refutation = &choice->refutations[k];
            loses |= !refutation->reorders && move_equal(refutation->move, moves[i]);
        }
        moves[open] = moves[i];
        open += !loses;
    }
    buffer_add(out, "of ");
    for (size_t i = 0; i < open; i++) {
        buffer_add(out, phrase_separator(i, open, " and "));
        tell_line(&moves[i], 1, out);
    }
    buffer_add(out, ", one may as well come first: any win can be put in that order.");
}

// "d1, a1 and c3": where a sweep goes.
static void tell_route(const struct move *moves, size_t count, struct explanation_step *step,
                       struct buffer *out) {
    for (size_t i = 0; i < count; i++) {
        buffer_add(out, phrase_separator(i, count, " and then "));
        square_write(moves[i].to, out);
        step->squares = squares_or(step->squares, move_squares(moves[i]));
    }
}

// How many captures follow those that prepare them. It takes two to be called a sweep.
static size_t sweep_length(const struct choice *choice) {
    return choice->line.length - choice->prepared;
}

static void tell_preparation(const struct choice *choice, struct position position,
                             struct buffer *out) {
    const struct move *moves = choice->line.moves;
    buffer_add(out, "after ");
    phrase_number((int)choice->prepared, out);
    if (choice->prepared == 1) {
        buffer_add(out, " capture to prepare the way, ");
    } else {
        buffer_format(out, " captures on %s, ", square_name(moves[0].to));
    }
    for (size_t i = 0; i < choice->prepared; i++) {
        capture_play(&position, moves[i]);
    }
    const square_id sweeper = moves[choice->prepared].from;
    if (sweeper == moves[0].to) {
        buffer_add(out, "the last piece to get there");
    } else {
        capture_tell_piece(&position, sweeper, out);
    }
    buffer_add(out, sweep_length(choice) > 1 ? " can take all that is left."
                                             : " can make the last capture.");
}

static void tell_reason(const struct choice *choice, const struct position *position, bool in_play,
                        struct explanation *explanation) {
    struct buffer *out = &explanation->texts;
    const struct solution *line = &choice->line;
    const char *side = position_side_to_move(position);
    const bool two = squares_count(position->board.pieces) == 2;
    if (choice->technique == CAPTURE_SWEEP && two) {
        buffer_add(out, "two pieces are left, and either can take the other.");
    } else if (choice->technique == CAPTURE_SWEEP) {
        capture_tell_piece(position, line->moves[0].from, out);
        buffer_add(out, " can take all the other pieces, one after another.");
    } else if (choice->technique == CAPTURE_MUST_MOVE) {
        const bool survivor = prospects_is_survivor(position, line->moves[0].from);
        buffer_add(out, survivor ? "" : "nothing can ever take ");
        capture_tell_piece(position, line->moves[0].from, out);
        buffer_add(out, survivor ? "" : " where it stands, so it");
        buffer_add(
            out,
            " has to capture; it will only ever have one target, which no other piece can get to.");
    } else if (choice->technique == CAPTURE_SET_UP || choice->technique == CAPTURE_PILE_UP) {
        tell_preparation(choice, *position, out);
    } else if (choice->technique == CAPTURE_LOOK_AHEAD) {
        buffer_add(out, "so few pieces are left that you can look ahead to the end.");
    } else if (choice->technique == CAPTURE_TRIAL) {
        buffer_add(
            out, explanation->solution_count > 1
                     ? "the puzzle has several solutions, and no technique picks one capture here."
                     : "no technique picks one capture here, so this one takes trial and error.");
    } else if (has_reordering(choice) && in_play) {
        tell_open_captures(choice, position, out);
    } else if (has_reordering(choice)) {
        buffer_add(out, "another order may win too, but ");
        tell_line(line->moves, 1, out);
        buffer_add(out, " may as well come first.");
    } else if (choice->refutation_count > 0) {
        buffer_format(out, "that leaves %s%sjust one capture.", side ? side : "", side ? " " : "");
    } else {
        buffer_format(out, "%s just one capture.",
                      !side                     ? "there is"
                      : position->black_to_move ? "Black has"
                                                : "White has");
    }
}

static void add_move_step(struct explanation_step *step, struct move move,
                          struct explanation *explanation) {
    buffer_add_char(&explanation->texts, '.');
    step->effect = STEP_MOVES;
    step->move = move;
    step->squares = squares_or(step->squares, move_squares(move));
    explanation_add_step(explanation, step);
}

static void tell_first_capture(const struct choice *choice, const struct position *position,
                               bool in_play, struct explanation *explanation) {
    struct buffer *out = &explanation->texts;
    const struct solution *line = &choice->line;
    struct explanation_step step = explanation_begin_step(explanation, position, choice->technique);
    tell_reason(choice, position, in_play, explanation);
    explanation_end_reason(explanation, &step);
    if (choice->technique == CAPTURE_SWEEP && line->length > 1) {
        buffer_add(out, "it goes to ");
        tell_route(line->moves, line->length, &step, out);
    } else if (choice->technique == CAPTURE_MUST_MOVE) {
        buffer_add(out, "so it may as well take ");
        capture_tell_piece(position, line->moves[0].to, out);
        buffer_add(out, " now");
    } else {
        buffer_add(out, choice->technique == CAPTURE_TRIAL ? "a search finds a win in which " : "");
        tell_capture(position, line->moves[0], out);
    }
    if (choice->prepared > 0 && sweep_length(choice) <= 1) {
        buffer_add(out, ", then ");
        tell_line(line->moves + 1, line->length - 1, out);
        buffer_add(out, " wins");
    } else if (choice->prepared > 0) {
        buffer_add(out, choice->prepared > 1 ? ", then " : "");
        tell_line(line->moves + 1, choice->prepared - 1, out);
        buffer_add(out, ", and the sweep goes to ");
        tell_route(line->moves + choice->prepared, sweep_length(choice), &step, out);
    }
    add_move_step(&step, line->moves[0], explanation);
}

// The last step, where there is no capture to play.
static void tell_end(const struct choice *choice, const struct position *position, bool in_play,
                     struct explanation *explanation) {
    struct buffer *out = &explanation->texts;
    struct explanation_step step = explanation_begin_step(explanation, position, choice->technique);
    step.squares = flaw_squares(&choice->flaw);
    if (choice->flaw.type != FLAW_NONE) {
        capture_tell_flaw(position, &choice->flaw, out);
        buffer_add(out, in_play ? "." : ": there is no way to win.");
    } else if (choice->technique != CAPTURE_TRIAL) {
        buffer_add(out, in_play ? "There is no other capture."
                                : "There is no other capture, so there is no way to win.");
    } else if (explanation->verdict == VERDICT_UNSOLVABLE) {
        buffer_add(out, "No short reason shows it, but a search finds that every line gets stuck.");
    } else {
        buffer_add(out, "No technique goes further.");
    }
    explanation_add_step(explanation, &step);
}

void capture_tell_choice(const struct choice *choice, const struct position *position, bool in_play,
                         struct explanation *explanation) {
    const struct solution *line = &choice->line;
    tell_immediate_refutations(choice, position, explanation);
    for (size_t i = 0; i < choice->refutation_count; i++) {
        const struct refutation *refutation = &choice->refutations[i];
        // A reordering names the chosen capture, which a hint keeps for last.
        if (!refutation_is_immediate(refutation) && !(in_play && refutation->reorders)) {
            tell_look_ahead(refutation, position, line->moves[0], explanation);
        }
    }
    if (line->length == 0) {
        tell_end(choice, position, in_play, explanation);
        return;
    }
    tell_first_capture(choice, position, in_play, explanation);
    struct position now = *position;
    for (size_t i = 1; i < line->length && !in_play; i++) {
        capture_play(&now, line->moves[i - 1]);
        const bool sweeps = i >= choice->prepared && sweep_length(choice) > 1;
        struct explanation_step step =
            explanation_begin_step(explanation, &now, sweeps ? CAPTURE_SWEEP : choice->technique);
        buffer_add(&explanation->texts, !sweeps                 ? "as planned, "
                                        : i == choice->prepared ? "now for the sweep: "
                                                                : "on with the sweep: ");
        tell_capture(&now, line->moves[i], &explanation->texts);
        add_move_step(&step, line->moves[i], explanation);
    }
}
