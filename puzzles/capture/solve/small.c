// Depth-first search over lines of play. With eight pieces, any set of moves is one word: a byte
// for each piece that moves, and in it a bit for each that it captures.
#include "puzzles/capture/solve/small.h"

#include "puzzles/capture/rules.h"

typedef uint64_t move_set;

static const move_set FROM_FIRST = 0xFF;
static const move_set ONTO_FIRST = 0x0101010101010101U;

// After so many moves without a new solution, tree search would have been quicker. The whole
// search is kept to milliseconds, since it never looks at the limits.
enum { MOVES_BUDGET = 2048, MOVES_IN_ALL = 1 << 19, MOVES_A_NODE = 32 };

enum { TREES_MAX = 1 << (SMALL_TREE_BITS - 1), NO_LEAP = SMALL_LEAPS / 2 };

// A piece is its slot, plus this for each capture that it has left.
enum { ONE_CAPTURE = SMALL_PIECES };

// The search of one puzzle.
struct line_search {
    bool count_last_piece;
    struct small_solver *small;
    unsigned last_slots;
    int length; // Of a whole line.
    int count;
    int limit;
    unsigned played;
    unsigned budget;
    struct solution *examples;
    uint64_t reach[SMALL_PIECES]; // From each starting square: a byte of captures for each slot.
    int place[SMALL_PIECES];      // The difference of two places is a leap.
    unsigned piece[SMALL_PIECES];
    square_id square[SMALL_PIECES];
    uint8_t line[SMALL_PIECES];
    struct small_tree first;
};

static int place_of(square_id square) {
    return square_file(square) * SMALL_SPAN + square_rank(square);
}

static struct squares shifted_down(struct squares set, unsigned by) {
    if (by >= 64) {
        return (struct squares){{set.word[1] >> (by - 64), 0}};
    }
    return (struct squares){{set.word[0] >> by | set.word[1] << 1 << (63 - by), set.word[1] >> by}};
}

// Returns false if the piece has another route to the same square, and neither is the easier.
static bool compile_route(struct small_solver *small, unsigned slot, square_id from,
                          const struct route *route) {
    const int leap = NO_LEAP + place_of(route->to) - place_of(from);
    const int file = square_file(route->to < from ? route->to : from);
    const int rank = square_rank(square_rank(route->to) < square_rank(from) ? route->to : from);
    const struct squares clear = shifted_down(route->clear, square_at(file, rank));
    const uint64_t capturer = (uint64_t)1 << 8 * slot;
    struct squares *known = &small->clear[leap][slot];
    small->corner[leap] = (int8_t)(square_at(file, rank) - from);
    if (!(small->capturers[leap] & capturer) || !squares_any(squares_without(clear, *known))) {
        small->capturers[leap] |= capturer;
        *known = clear;
    }
    return !squares_any(squares_without(*known, clear));
}

// Every leap can be made from some corner of the largest board.
static bool compile_piece(struct small_solver *small, unsigned slot,
                          const struct movement *movement) {
    const struct board bare = {.files = BOARD_MAX_FILES, .ranks = BOARD_MAX_RANKS};
    bool supported = !movement_hops(movement);
    for (int corner = 0; corner < 4 && supported; corner++) {
        const square_id from =
            square_at(corner / 2 * (bare.files - 1), corner % 2 * (bare.ranks - 1));
        struct route routes[MOVEMENT_MAX_ROUTES];
        const size_t count = movement_routes(movement, &bare, from, false, routes);
        for (size_t i = 0; i < count; i++) {
            supported &= compile_route(small, slot, from, &routes[i]);
        }
    }
    return supported;
}

static void compile_pieces(struct small_solver *small, const struct variant *variant,
                           letter_set letters) {
    if (small->fingerprint != variant->fingerprint ||
        bits_count(small->known | letters) > SMALL_PIECES) {
        small->fingerprint = variant->fingerprint;
        small->known = small->unsupported = 0;
        memset(small->capturers, 0, sizeof small->capturers);
    }
    for (letter_set rest = letters & ~small->known; rest; rest &= rest - 1) {
        const int index = __builtin_ctz(rest);
        small->slot[index] = (uint8_t)bits_count(small->known);
        small->known |= 1U << index;
        if (!compile_piece(small, small->slot[index], &variant->pieces[index]->movement)) {
            small->unsupported |= 1U << index;
        }
    }
}

static bool same_tree(struct small_tree a, struct small_tree b) {
    return a.moves == b.moves && a.stamp == b.stamp;
}

// The first solution is kept apart, so that a proof of uniqueness never touches the table.
static bool is_new(struct line_search *lines, unsigned slot) {
    struct small_solver *small = lines->small;
    struct small_tree tree = {0, small->stamp + (lines->count_last_piece ? slot : 0)};
    for (int i = 0; i < lines->length; i++) {
        tree.moves |= (move_set)1 << lines->line[i];
    }
    if (lines->count == 0) {
        lines->first = tree;
        return true;
    }
    if (same_tree(tree, lines->first)) {
        return false;
    }
    if (lines->limit == 2) {
        return true;
    }
    size_t at = (size_t)(rng_mix(tree.moves) >> (64 - SMALL_TREE_BITS));
    for (; small->trees[at].stamp >= small->stamp; at = (at + 1) % LENGTH(small->trees)) {
        if (same_tree(tree, small->trees[at])) {
            return false;
        }
    }
    small->trees[at] = tree;
    return true;
}

// Counts the line just played. Returns whether to stop.
static bool record(struct line_search *lines, unsigned slot) {
    if (!(lines->last_slots >> slot & 1) || (lines->limit > 1 && !is_new(lines, slot))) {
        return false;
    }
    if (lines->count < 2) {
        struct solution *example = &lines->examples[lines->count];
        example->length = (size_t)lines->length;
        for (size_t i = 0; i < SMALL_PIECES - 1; i++) {
            const unsigned move = lines->line[i];
            example->moves[i] = (struct move){lines->square[move / 8], lines->square[move % 8]};
        }
    }
    if (lines->played < MOVES_IN_ALL) {
        lines->budget = lines->played + MOVES_BUDGET;
    }
    return ++lines->count == lines->limit;
}

static inline bool is_blocked(const struct line_search *lines, struct squares blockers,
                              unsigned from, unsigned to, unsigned slot) {
    const int leap = NO_LEAP + lines->place[to] - lines->place[from];
    const int corner = lines->square[from] + lines->small->corner[leap];
    return squares_any(
        squares_and(lines->small->clear[leap][slot], shifted_down(blockers, (unsigned)corner)));
}

// Returns whether to stop. `attacks` ignores blockers, and `prey` holds the moves onto any piece
// that may be captured. `tried` holds moves that were tried earlier in the line: until one of their
// two pieces changes, trying them again would only put the same moves in another order.
static bool explore(struct line_search *lines, int depth, struct squares blockers, move_set attacks,
                    move_set prey, move_set tried) {
    for (move_set moves = attacks & prey & ~tried; moves; moves &= moves - 1) {
        const unsigned move = (unsigned)__builtin_ctzll(moves);
        const unsigned from = move / 8;
        const unsigned to = move % 8;
        const unsigned piece = lines->piece[from] - ONE_CAPTURE;
        const unsigned slot = piece % ONE_CAPTURE;
        if (is_blocked(lines, blockers, from, to, slot)) {
            continue;
        }
        lines->line[depth] = (uint8_t)move;
        if (depth + 1 == lines->length) {
            if (record(lines, slot)) {
                return true;
            }
            continue;
        }
        const move_set onward =
            piece >= ONE_CAPTURE ? lines->reach[to] >> 8 * slot & FROM_FIRST : 0;
        const move_set next_attacks =
            (attacks & ~(FROM_FIRST << 8 * from | FROM_FIRST << 8 * to)) | onward << 8 * to;
        const move_set next_prey = prey ^ ONTO_FIRST << (prey >> from & 1 ? from : to);
        const move_set next_tried = tried & ~(FROM_FIRST << 8 * to | ONTO_FIRST << to);
        tried |= (move_set)1 << move;
        if (next_attacks & next_prey & ~next_tried) {
            const unsigned taken = lines->piece[to];
            lines->piece[to] = piece;
            const struct squares next_blockers =
                squares_without(blockers, squares_only(lines->square[from]));
            if (++lines->played == lines->budget ||
                explore(lines, depth + 1, next_blockers, next_attacks, next_prey, next_tried)) {
                return true;
            }
            lines->piece[to] = taken;
        }
    }
    return false;
}

// Fills in what each piece could capture from each square, and searches.
static bool search_lines(struct line_search *lines, const struct position *position,
                         letter_set last) {
    const struct small_solver *small = lines->small;
    const int survivor = position->variant->settings[CAPTURE_SURVIVOR];
    move_set attacks = 0;
    move_set prey = 0;
    for (int from = 0; from <= lines->length; from++) {
        const uint64_t *capturers = small->capturers + NO_LEAP - lines->place[from];
        const char letter = position->board.cell[lines->square[from]];
        const unsigned slot = small->slot[letter - 'A'];
        const unsigned left = (unsigned)capture_left(position, lines->square[from]);
        uint64_t reach = 0;
        // Past the last piece this sets bits that are never prey.
        for (int to = SMALL_PIECES - 1; to >= 0; to--) {
            reach = 2 * reach + capturers[lines->place[to]];
        }
        lines->reach[from] = reach;
        lines->piece[from] = left * ONE_CAPTURE + slot;
        lines->last_slots |= (last >> (letter - 'A') & 1) << slot;
        attacks |= (left > 0 ? reach >> 8 * slot & FROM_FIRST : 0) << 8 * from;
        prey |= (move_set)(letter != survivor) << from;
    }
    const struct squares blockers = squares_or(position->board.pieces, position->board.walls);
    return explore(lines, 0, blockers, attacks, prey * ONTO_FIRST, 0);
}

int small_count(struct small_solver *small, struct search *search, const struct position *position,
                letter_set last, uint64_t limit, struct solution *examples) {
    if (position->variant->takes_turns) {
        return -1;
    }
    struct line_search lines;
    letter_set letters = 0;
    int count = 0;
    memset(lines.place, 0, sizeof lines.place);
    memset(lines.square, 0, sizeof lines.square);
    memset(lines.line, 0, sizeof lines.line);
    for (struct squares rest = position->board.pieces; squares_any(rest); count++) {
        if (count == SMALL_PIECES) {
            return -1;
        }
        const square_id square = lines.square[count] = squares_pop(&rest);
        lines.place[count] = place_of(square);
        letters |= letter_bit(position->board.cell[square]);
    }
    if (small->fingerprint != position->variant->fingerprint || (letters & ~small->known)) {
        compile_pieces(small, position->variant, letters);
    }
    if ((letters & small->unsupported) || count == 1) {
        return -1;
    }
    small->stamp += SMALL_PIECES;
    lines.small = small;
    lines.count_last_piece = capture_counts_last_piece(position->variant);
    lines.last_slots = lines.played = 0;
    lines.length = count - 1;
    lines.count = 0;
    lines.limit = limit < TREES_MAX ? (int)limit : TREES_MAX;
    lines.budget = MOVES_BUDGET;
    lines.examples = examples;
    const bool stopped = search_lines(&lines, position, last);
    search_add_nodes(search, 1 + lines.played / MOVES_A_NODE);
    return stopped && (uint64_t)lines.count < limit ? -1 : lines.count;
}
