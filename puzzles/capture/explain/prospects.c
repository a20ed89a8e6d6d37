// Follows each piece over the occupied squares, as if nothing were in its way.
#include "puzzles/capture/explain/prospects.h"

void attack_map_fill(struct attack_map *map, const struct position *position) {
    const struct board *board = &position->board;
    bool filled[LENGTH(map->attacks)] = {false};
    for (struct squares pieces = board->pieces; squares_any(pieces);) {
        const square_id home = squares_pop(&pieces);
        const size_t letter = (size_t)(board->cell[home] - 'A');
        for (struct squares rest = board->pieces; !filled[letter] && squares_any(rest);) {
            const square_id from = squares_pop(&rest);
            struct route routes[MOVEMENT_MAX_ROUTES];
            const size_t count = movement_routes(&position_piece(position, home)->movement, board,
                                                 from, char_is_lower(board->cell[home]), routes);
            struct squares attacks = {{0}};
            for (size_t i = 0; i < count; i++) {
                if (!squares_any(routes[i].screen) ||
                    squares_any(squares_and(routes[i].screen, board->pieces))) {
                    squares_add(&attacks, routes[i].to);
                }
            }
            map->attacks[letter][from] = squares_and(attacks, board->pieces);
        }
        filled[letter] = true;
    }
}

bool prospects_is_survivor(const struct position *position, square_id square) {
    return char_upper(position->board.cell[square]) ==
           position->variant->settings[CAPTURE_SURVIVOR];
}

// Follows the piece on `home` through the squares of `prey`, one capture a round. It cannot go back
// to a square that every way to its present one has passed through.
static void follow(struct prospects *prospects, const struct attack_map *map,
                   const struct position *position, square_id home, struct squares prey) {
    const struct squares *attacks = map->attacks[position->board.cell[home] - 'A'];
    struct squares passed[SQUARE_COUNT];
    struct squares before[SQUARE_COUNT];
    struct squares reached = {{0}};
    struct squares changed = squares_only(home);
    passed[home] = changed;
    for (int left = capture_left(position, home); left > 0 && squares_any(changed); left--) {
        struct squares froms = changed;
        for (struct squares rest = froms; squares_any(rest);) {
            const square_id from = squares_pop(&rest);
            before[from] = passed[from];
        }
        changed = (struct squares){{0}};
        while (squares_any(froms)) {
            const square_id from = squares_pop(&froms);
            struct squares onto = squares_without(squares_and(attacks[from], prey), before[from]);
            prospects->exits[from] = squares_or(prospects->exits[from], onto);
            while (squares_any(onto)) {
                const square_id to = squares_pop(&onto);
                struct squares way = squares_or(before[from], squares_only(to));
                way = squares_has(reached, to) ? squares_and(way, passed[to]) : way;
                if (!squares_has(reached, to) || !squares_equal(way, passed[to])) {
                    passed[to] = way;
                    squares_add(&reached, to);
                    squares_add(&changed, to);
                }
            }
        }
    }
    prospects->stands[home] = reached;
}

void prospects_find(struct prospects *prospects, const struct attack_map *map,
                    const struct position *position, struct restraints restraints) {
    const struct board *board = &position->board;
    const bool turns = position->variant->takes_turns;
    struct squares prey[2] = {{{0}}}; // Where White might find a piece to capture, then Black.
    for (struct squares rest = board->pieces; squares_any(rest);) {
        const square_id square = squares_pop(&rest);
        prospects->exits[square] = (struct squares){{0}};
        if (!prospects_is_survivor(position, square) &&
            !squares_has(restraints.untouched, square)) {
            squares_add(&prey[turns && !char_is_lower(board->cell[square])], square);
        }
    }
    // Where colours take turns, a square that one side can get to is prey for the other.
    for (bool grown = true; grown;) {
        grown = false;
        for (struct squares rest = board->pieces; squares_any(rest);) {
            const square_id home = squares_pop(&rest);
            const bool black = char_is_lower(board->cell[home]);
            follow(prospects, map, position, home,
                   squares_has(restraints.staying, home) ? (struct squares){{0}} : prey[black]);
            if (turns && !prospects_is_survivor(position, home)) {
                grown |= squares_any(squares_without(prospects->stands[home], prey[!black]));
                prey[!black] = squares_or(prey[!black], prospects->stands[home]);
            }
        }
    }
}

struct squares prospects_entries(const struct prospects *prospects, const struct position *position,
                                 square_id square) {
    struct squares entries = {{0}};
    for (struct squares rest = position->board.pieces; squares_any(rest);) {
        const square_id from = squares_pop(&rest);
        if (squares_has(prospects->exits[from], square)) {
            squares_add(&entries, from);
        }
    }
    return entries;
}

struct squares prospects_takers(const struct prospects *prospects, const struct position *position,
                                square_id victim, struct squares where) {
    const struct board *board = &position->board;
    struct squares takers = {{0}};
    for (struct squares rest = squares_without(board->pieces, squares_only(victim));
         squares_any(rest) && !prospects_is_survivor(position, victim);) {
        const square_id taker = squares_pop(&rest);
        const bool allies = position->variant->takes_turns &&
                            char_is_lower(board->cell[taker]) == char_is_lower(board->cell[victim]);
        if (!allies && squares_any(squares_and(prospects->stands[taker], where))) {
            squares_add(&takers, taker);
        }
    }
    return takers;
}
