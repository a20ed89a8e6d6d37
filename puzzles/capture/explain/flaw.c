// Reads the flaws of a position from where its pieces might still go.
#include "puzzles/capture/explain/flaw.h"

// The squares that `links` lead to from `start`, in any number of steps.
static struct squares closure(const struct squares links[SQUARE_COUNT], square_id start) {
    struct squares found = squares_only(start);
    for (struct squares fresh = found; squares_any(fresh);) {
        const struct squares next = squares_without(links[squares_pop(&fresh)], found);
        found = squares_or(found, next);
        fresh = squares_or(fresh, next);
    }
    return found;
}

// The smallest set that `links` never lead out of, among those with no square in `avoided`.
static struct squares smallest_closed(const struct squares links[SQUARE_COUNT],
                                      struct squares pieces, struct squares avoided) {
    struct squares best = {{0}};
    for (struct squares rest = squares_without(pieces, avoided); squares_any(rest);) {
        const struct squares closed = closure(links, squares_pop(&rest));
        if (!squares_any(squares_and(closed, avoided)) &&
            (!squares_any(best) || squares_count(closed) < squares_count(best))) {
            best = closed;
        }
    }
    return best;
}

static struct flaw find_split(const struct prospects *prospects, const struct position *position) {
    const struct squares pieces = position->board.pieces;
    struct squares links[SQUARE_COUNT];
    for (struct squares rest = pieces; squares_any(rest);) {
        const square_id square = squares_pop(&rest);
        links[square] =
            squares_or(prospects->exits[square], prospects_entries(prospects, position, square));
    }
    const struct squares group = smallest_closed(links, pieces, (struct squares){{0}});
    if (squares_equal(group, pieces)) {
        return (struct flaw){.type = FLAW_NONE};
    }
    return (struct flaw){.type = squares_count(group) == 1 ? FLAW_STRANDED : FLAW_SPLIT,
                         .first = group};
}

// The pieces that no other can ever meet on a square.
static struct squares safe_pieces(const struct prospects *prospects,
                                  const struct position *position) {
    struct squares safe = {{0}};
    for (struct squares rest = position->board.pieces; squares_any(rest);) {
        const square_id piece = squares_pop(&rest);
        const struct squares where = squares_or(prospects->stands[piece], squares_only(piece));
        if (!squares_any(prospects_takers(prospects, position, piece, where))) {
            squares_add(&safe, piece);
        }
    }
    return safe;
}

// A piece that nothing can capture must be the last, and so must make the last capture.
static struct flaw find_survivor_flaw(const struct prospects *prospects,
                                      const struct position *position) {
    struct squares safe = safe_pieces(prospects, position);
    if (!squares_any(safe)) {
        return (struct flaw){.type = FLAW_NONE};
    }
    const square_id last = squares_pop(&safe);
    const struct squares first = squares_only(last);
    if (squares_any(safe)) {
        return (struct flaw){
            .type = FLAW_SURVIVORS, .first = first, .second = squares_only(squares_first(safe))};
    }
    const bool black_last =
        position->black_to_move == (squares_count(position->board.pieces) % 2 == 0);
    if (position->variant->takes_turns && char_is_lower(position->board.cell[last]) != black_last) {
        return (struct flaw){.type = FLAW_WRONG_COLOUR, .first = first};
    }
    const struct squares end = smallest_closed(prospects->exits, position->board.pieces,
                                               squares_or(prospects->stands[last], first));
    return (struct flaw){
        .type = squares_any(end) ? FLAW_OUT_OF_REACH : FLAW_NONE, .first = first, .second = end};
}

static struct flaw find_in(const struct prospects *prospects, const struct position *position) {
    const struct squares pieces = position->board.pieces;
    const struct flaw split = find_split(prospects, position);
    if (split.type != FLAW_NONE) {
        return split;
    }
    const struct squares first = smallest_closed(prospects->exits, pieces, (struct squares){{0}});
    const struct squares second = smallest_closed(prospects->exits, pieces, first);
    if (squares_any(second)) {
        return (struct flaw){.type = FLAW_DEAD_ENDS, .first = first, .second = second};
    }
    return find_survivor_flaw(prospects, position);
}

int flaw_pieces_to_move(const struct position *position) {
    int count = 0;
    for (struct squares rest = position->board.pieces; squares_any(rest);) {
        count += char_is_lower(position->board.cell[squares_pop(&rest)]) == position->black_to_move;
    }
    return count;
}

struct flaw flaw_find(const struct attack_map *map, const struct position *position) {
    const struct squares pieces = position->board.pieces;
    const enum status status = CAPTURE_KIND.status(position);
    if (status != STATUS_PLAYING) {
        return (struct flaw){.type = status == STATUS_STUCK ? FLAW_STUCK : FLAW_NONE};
    }
    if (position->variant->takes_turns &&
        flaw_pieces_to_move(position) != squares_count(pieces) / 2) {
        return (struct flaw){.type = FLAW_UNEVEN};
    }
    struct prospects prospects;
    prospects_find(&prospects, map, position, (struct restraints){0});
    return find_in(&prospects, position);
}

// The premise that starts from the piece on `needy`, if there is one that tells anything new.
static bool find_premise(const struct prospects *prospects, const struct position *position,
                         square_id needy, struct premise *premise) {
    if (!squares_any(prospects->stands[needy])) {
        const struct squares takers =
            prospects_takers(prospects, position, needy, squares_only(needy));
        if (squares_count(takers) != 1) {
            return false;
        }
        *premise = (struct premise){PREMISE_SOLE_TAKER, needy, squares_first(takers)};
        return squares_any(prospects_entries(prospects, position, premise->needed));
    }
    if (squares_count(prospects->exits[needy]) != 1 ||
        squares_any(prospects_entries(prospects, position, needy))) {
        return false;
    }
    *premise = (struct premise){PREMISE_SOLE_TARGET, needy, squares_first(prospects->exits[needy])};
    return squares_any(prospects->stands[premise->needed]);
}

// Looks for a flaw that shows after `depth` more premises.
static struct flaw work_back(const struct attack_map *map, const struct position *position,
                             struct restraints restraints, size_t depth) {
    struct prospects prospects;
    prospects_find(&prospects, map, position, restraints);
    if (depth == 0) {
        return find_in(&prospects, position);
    }
    for (struct squares rest = position->board.pieces; squares_any(rest);) {
        struct premise premise;
        if (!find_premise(&prospects, position, squares_pop(&rest), &premise)) {
            continue;
        }
        struct restraints more = restraints;
        squares_add(premise.type == PREMISE_SOLE_TAKER ? &more.untouched : &more.staying,
                    premise.needed);
        struct flaw flaw = work_back(map, position, more, depth - 1);
        if (flaw.type != FLAW_NONE) {
            memmove(flaw.premises + 1, flaw.premises, flaw.premise_count++ * sizeof premise);
            flaw.premises[0] = premise;
            return flaw;
        }
    }
    return (struct flaw){.type = FLAW_NONE};
}

struct flaw flaw_work_back(const struct attack_map *map, const struct position *position) {
    struct flaw flaw = {.type = FLAW_NONE};
    for (size_t depth = 1; depth <= FLAW_MOST_PREMISES && flaw.type == FLAW_NONE &&
                           squares_count(position->board.pieces) > 1;
         depth++) {
        flaw = work_back(map, position, (struct restraints){0}, depth);
    }
    return flaw;
}
