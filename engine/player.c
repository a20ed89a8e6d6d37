// The course of a game, and the words for it.
#include "engine/player.h"

#include "formats/drawing/figure.h"
#include "formats/drawing/sample.h"

#include <inttypes.h>

#define ALL_SOLVED "You have solved every puzzle in this pack."

enum { FLAWS_NAMED = 8 };

void player_tell(struct player *player, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    text_vformat(&player->news, format, arguments);
    va_end(arguments);
    text_add_char(&player->news, '\n');
}

static void tell_problem(struct player *player, const struct problem *problem) {
    player_tell(player, "Note: %s.", problem->message);
}

// The pack's puzzle, or NULL if another position has been set up.
static const struct puzzle *current_puzzle(const struct player *player) {
    const struct game *game = player->game;
    const struct puzzle *puzzle = &game->pack.puzzle;
    return game->pack.name && position_equal(&puzzle->position, &game->start) ? puzzle : NULL;
}

static void forget_hint(struct player *player) {
    player->hint_step = 0;
    player->move_told = false;
    player->marked = (struct squares){0};
}

static void start_attempt(struct player *player) {
    game_rewind(player->game, 0);
    player->began = search_clock();
    player->moves = 0;
    player->hints = 0;
    player->won = false;
    player->shown = false;
    player->told_valid = false;
    forget_hint(player);
}

void player_begin(struct player *player) {
    start_attempt(player);
    player->no_perfect = false;
    player->plan.known = false;
    const struct puzzle *puzzle = current_puzzle(player);
    const char *note = puzzle ? fields_value(&puzzle->fields, FIELD_NOTE) : NULL;
    if (note) {
        player_tell(player, "%s", note);
    }
    if (status_meets(game_status(player->game), player_goal(player))) {
        player_tell(player, "This puzzle is solved as it stands.");
        player->won = true;
    }
}

bool player_enter_pack(struct player *player, const char *progress_name, bool resume,
                       struct problem *problem) {
    struct game *game = player->game;
    if (!game_need_pack(game, problem) || !game_need_position(game, problem)) {
        return false;
    }
    struct pack *pack = &game->pack;
    if (pack->faults > 0) {
        player_tell(player, "Parts of this pack cannot be read, and are passed over: %s",
                    pack->fault.message);
    }
    progress_close(&player->progress);
    struct problem trouble;
    const bool sound = pack->shipped
                           ? progress_open_shipped(&player->progress, pack->name, &trouble)
                           : progress_open(&player->progress,
                                           progress_name ? progress_name : pack->name, &trouble);
    if (!sound) {
        tell_problem(player, &trouble);
    }
    if (resume && progress_has(&player->progress, &pack->puzzle) &&
        !game_turn(game, 1, false, &player->progress, &trouble) && pack->count > 1) {
        player_tell(player, ALL_SOLVED);
    }
    player_begin(player);
    return true;
}

void player_close(struct player *player) {
    text_free(&player->news);
    progress_close(&player->progress);
}

enum goal player_goal(const struct player *player) {
    return player->no_perfect ? GOAL_VALID : player->game->search.goal;
}

static const char *plural(size_t count) {
    return count == 1 ? "" : "s";
}

void player_write_victory(const struct player *player, struct text *out) {
    text_format(out, "Solved%s: %zu move%s in %u:%02u",
                game_status(player->game) == STATUS_PERFECT ? " perfectly" : "", player->moves,
                plural(player->moves), player->seconds / 60, player->seconds % 60);
    if (player->hints > 0) {
        text_format(out, ", with %zu hint%s", player->hints, plural(player->hints));
    }
}

static void win(struct player *player) {
    player->won = true;
    player->wins++;
    player->seconds = (unsigned)(search_clock() - player->began);
    player_write_victory(player, &player->news);
    text_add(&player->news, ".\n");
    const struct puzzle *puzzle = current_puzzle(player);
    struct problem trouble;
    if (puzzle && !progress_add(&player->progress, puzzle, &trouble)) {
        tell_problem(player, &trouble);
    }
}

static void tell_flaws(struct player *player) {
    struct squares flaws = game_kind(player->game)->flaws(&player->game->position);
    text_add(&player->news, "Valid: every target is met. For a perfect solution, these squares "
                            "must net zero too:");
    for (int named = 0; named < FLAWS_NAMED && squares_any(flaws); named++) {
        text_add_char(&player->news, ' ');
        square_write(squares_pop(&flaws), &player->news);
    }
    if (squares_any(flaws)) {
        text_format(&player->news, " and %d more", squares_count(flaws));
    }
    text_add(&player->news, ".\n");
}

void player_judge(struct player *player) {
    const enum status status = game_status(player->game);
    if (status_meets(status, player_goal(player))) {
        if (player->shown) {
            player_tell(player, "That is a solution. Restart to solve the puzzle yourself.");
        } else if (!player->won) {
            win(player);
        }
    } else if (status == STATUS_STUCK) {
        player_tell(player, "You are stuck: no piece can capture. Take a move back, or restart.");
    } else if (status == STATUS_VALID && !player->told_valid) {
        tell_flaws(player);
    }
    player->told_valid = status == STATUS_VALID;
}

// Keeps the plan only if the move is its first.
static void follow_plan(struct plan *plan, const struct position *position, struct move move) {
    struct solution *solution = &plan->solution;
    plan->known = plan->known && solution->length > 0 && position_equal(&plan->from, position) &&
                  solution->moves[0].from == move.from && solution->moves[0].to == move.to;
    if (plan->known) {
        position->variant->kind->play(&plan->from, move);
        memmove(solution->moves, solution->moves + 1, --solution->length * sizeof move);
    }
}

bool player_move(struct player *player, struct move move, struct problem *problem) {
    const struct position before = player->game->position;
    if (!game_play(player->game, move, problem)) {
        return false;
    }
    follow_plan(&player->plan, &before, move);
    player->moves++;
    player->won = false;
    forget_hint(player);
    player_judge(player);
    return true;
}

bool player_take_back(struct player *player) {
    const size_t length = game_length(player->game);
    if (length == 0) {
        player_tell(player, "There is no move to take back.");
        return false;
    }
    game_rewind(player->game, length - 1);
    player->won = false;
    player->shown &= length > 1;
    player->told_valid = false;
    forget_hint(player);
    return true;
}

bool player_restart(struct player *player) {
    start_attempt(player);
    return true;
}

static bool turn(struct player *player, uint64_t number, bool exactly,
                 const struct progress *solved, struct problem *problem) {
    if (!game_turn(player->game, number, exactly, solved, problem)) {
        return false;
    }
    player_begin(player);
    return true;
}

bool player_next(struct player *player) {
    const struct pack *pack = &player->game->pack;
    struct problem problem;
    if (pack->puzzle.number >= pack->count) {
        player_tell(player, "This is the last puzzle of the pack.");
    } else if (turn(player, pack->puzzle.number + 1, false, NULL, &problem)) {
        return true;
    } else {
        tell_problem(player, &problem);
    }
    return false;
}

bool player_previous(struct player *player) {
    const struct pack *pack = &player->game->pack;
    struct problem problem;
    if (pack->puzzle.number <= 1) {
        player_tell(player, "This is the first puzzle of the pack.");
        return false;
    }
    uint64_t tries = pack->faults + 1; // Enough to pass all that cannot be read.
    for (uint64_t number = pack->puzzle.number - 1; number > 0 && tries > 0; number--, tries--) {
        if (turn(player, number, true, NULL, &problem)) {
            return true;
        }
    }
    tell_problem(player, &problem);
    return false;
}

bool player_next_unsolved(struct player *player) {
    const struct pack *pack = &player->game->pack;
    struct problem problem;
    if (turn(player, pack->puzzle.number + 1, false, &player->progress, &problem) ||
        turn(player, 1, false, &player->progress, &problem)) {
        return true;
    }
    player_tell(player, ALL_SOLVED);
    return pack->puzzle.number < pack->count && player_next(player);
}

struct squares player_spent(const struct position *position) {
    struct squares spent = {0};
    for (struct squares rest = position->captures_left.squares; squares_any(rest);) {
        const square_id square = squares_pop(&rest);
        if (position->captures_left.value[square] == 0) {
            squares_add(&spent, square);
        }
    }
    return squares_and(spent, position->board.pieces);
}

void player_write_heading(const struct player *player, bool brief, struct text *out) {
    const struct pack *pack = &player->game->pack;
    const struct puzzle *puzzle = current_puzzle(player);
    if (!puzzle) {
        text_add(out, "Your own position");
        return;
    }
    if (!brief) {
        text_format(out, "%s, ", pack->title ? pack->title : puzzle->position.variant->name);
    }
    text_format(out, "%s %" PRIu64 " of %" PRIu64, brief ? "Puzzle" : "puzzle", puzzle->number,
                pack->count);
    const char *level = fields_value(&puzzle->fields, FIELD_LEVEL);
    const char *title = fields_value(&puzzle->fields, FIELD_TITLE);
    const bool solved = progress_has(&player->progress, puzzle);
    if (level || solved) {
        text_format(out, " (%s%s%s%s)", level && char_is_digit(*level) ? "level " : "",
                    level ? level : "", level && solved ? ", " : "", solved ? "solved" : "");
    }
    if (title) {
        text_format(out, ": %s", title);
    }
}

void player_write_new_rules(struct player *player, struct text *out) {
    const struct position *start = &player->game->start;
    if (player->explained != start->variant->fingerprint) {
        player->explained = start->variant->fingerprint;
        memset(player->known, 0, sizeof player->known);
        start->variant->kind->describe(start->variant, out);
        text_add_char(out, '\n');
    }
    for (struct squares rest = start->board.pieces; squares_any(rest);) {
        const struct piece_type *piece =
            variant_piece(start->variant, start->board.cell[squares_pop(&rest)]);
        if (!player->known[piece->letter - 'A'] && !figure_piece_is_orthodox(piece)) {
            text_format(out, "The %s: ", piece->name);
            sample_describe(piece, out);
            text_add_char(out, '\n');
        }
        player->known[piece->letter - 'A'] = true;
    }
}

void player_write_rules(struct player *player, struct text *out) {
    player->explained = 0;
    player_write_new_rules(player, out);
}

void player_write_standing(const struct player *player, struct text *out) {
    const struct position *position = &player->game->position;
    if (position->variant->kind->start_matters) {
        const size_t count = (size_t)squares_count(position->board.pieces);
        text_format(out, "%zu piece%s left", count, plural(count));
        return;
    }
    int8_t net[SQUARE_COUNT];
    position_net_threats(position, net);
    int met = 0;
    for (struct squares rest = position->targets.squares; squares_any(rest);) {
        const square_id square = squares_pop(&rest);
        met += net[square] == position->targets.value[square];
    }
    text_format(out, "%d of %d met", met, squares_count(position->targets.squares));
}
