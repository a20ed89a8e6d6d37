// Grades a capture puzzle by the moves that a player who backtracks expects to try.
//
// The player picks captures at random and backs up only when every line below has run out. So a
// puzzle is hard when it offers many choices, few of them win, and the wrong ones show late.
#include "puzzles/capture/rules.h"

// No player explores this many positions. A puzzle that has more is at the top level.
enum { MOST_POSITIONS = 1 << 15, SLOTS = UINT16_MAX + 1 };

// Figures for the lines of play that start from one position.
struct subtree_stats {
    bool wins;
    // If it wins, these are sums along a winning line, averaged over the lines.
    double tries;    // Moves that the player expects to try; if it is lost, all the moves below.
    double choices;  // Moves on offer.
    double wrong;    // Those of them that lose.
    double lateness; // How far each of those can go on; if it is lost, its own longest line.
};

// A hash table of the positions explored. Setting `count` to 0 empties it.
struct position_memo {
    uint32_t count;
    uint64_t keys[MOST_POSITIONS];
    struct subtree_stats stats[MOST_POSITIONS];
    uint16_t slots[SLOTS];
    uint16_t slot_of[MOST_POSITIONS]; // A slot is in use only if its entry points back to it.
};

static void release_memo(void *memo) {
    (void)memo;
}

// The slot that has the key, or else the free one where it belongs.
static uint16_t find_slot(const struct position_memo *memo, uint64_t key,
                          const struct subtree_stats **known) {
    for (uint16_t slot = (uint16_t)key;; slot++) {
        const uint16_t index = memo->slots[slot];
        if (index >= memo->count || memo->slot_of[index] != slot) {
            *known = NULL;
            return slot;
        }
        if (memo->keys[index] == key) {
            *known = &memo->stats[index];
            return slot;
        }
    }
}

static const struct subtree_stats *remember(struct position_memo *memo, uint64_t key,
                                            struct subtree_stats stats) {
    if (memo->count == MOST_POSITIONS) {
        return NULL;
    }
    const struct subtree_stats *known = NULL;
    const uint16_t slot = find_slot(memo, key, &known);
    const uint16_t index = (uint16_t)memo->count++;
    memo->slots[slot] = index;
    memo->slot_of[index] = slot;
    memo->keys[index] = key;
    memo->stats[index] = stats;
    return &memo->stats[index];
}

static uint64_t piece_key(square_id square, char letter, int left) {
    return rng_mix((uint64_t)square << 16 | (uint64_t)letter << 8 | (uint64_t)left);
}

static uint64_t key_after(const struct position *position, uint64_t key, struct move move) {
    const char *cell = position->board.cell;
    const int left = capture_left(position, move.from);
    return key ^ piece_key(move.from, cell[move.from], left) ^
           piece_key(move.to, cell[move.to], capture_left(position, move.to)) ^
           piece_key(move.to, cell[move.from], left == CAPTURE_UNLIMITED ? left : left - 1);
}

// The moves from one position, totalled as they are looked at.
struct move_totals {
    double winners;
    struct subtree_stats won; // Sums over the winners.
    double losers;
    double lost_tries;
    double lost_lengths;
    double longest;
};

static void add_move(struct move_totals *totals, const struct subtree_stats *next) {
    if (next->wins) {
        totals->winners++;
        totals->won.tries += 1 + next->tries;
        totals->won.choices += next->choices;
        totals->won.wrong += next->wrong;
        totals->won.lateness += next->lateness;
    } else {
        totals->losers++;
        totals->lost_tries += 1 + next->tries;
        totals->lost_lengths += next->lateness;
        totals->longest = totals->longest > next->lateness ? totals->longest : next->lateness + 1;
    }
}

static struct subtree_stats stats_of(const struct move_totals *totals) {
    if (totals->winners == 0) {
        return (struct subtree_stats){.tries = totals->lost_tries, .lateness = totals->longest};
    }
    // A wrong move comes before all of w winners once in w + 1 times.
    return (struct subtree_stats){
        .wins = true,
        .tries = totals->won.tries / totals->winners + totals->lost_tries / (totals->winners + 1),
        .choices = totals->won.choices / totals->winners + totals->winners + totals->losers,
        .wrong = totals->won.wrong / totals->winners + totals->losers,
        .lateness = totals->won.lateness / totals->winners + totals->lost_lengths,
    };
}

// Plays every line from a position, whose hash is `key`. NULL once the memo is full.
static const struct subtree_stats *
explore(struct position_memo *memo, const struct position *position, int pieces, uint64_t key) {
    static const struct subtree_stats SOLVED = {.wins = true};
    if (pieces == 1) {
        return &SOLVED;
    }
    struct move_totals totals = {0};
    for (struct squares movers = position->board.pieces; squares_any(movers);) {
        const square_id from = squares_pop(&movers);
        for (struct squares prey = capture_legal(position, from); squares_any(prey);) {
            const struct move move = {from, squares_pop(&prey)};
            const uint64_t next_key = key_after(position, key, move);
            const struct subtree_stats *next = NULL;
            find_slot(memo, next_key, &next);
            if (!next) {
                struct position after = *position;
                capture_play(&after, move);
                next = explore(memo, &after, pieces - 1, next_key);
            }
            if (!next) {
                return NULL;
            }
            add_move(&totals, next);
        }
    }
    return remember(memo, key, stats_of(&totals));
}

// Each piece adds more than a level, and each doubling of the moves to try adds two. The scale is
// set so that the names of the levels mean about what they do on printed cards.
static double score(int pieces, double tries) {
    return 1.25 * (pieces - 6) + 2 * grade_bits(1 + tries);
}

int capture_least_level(int pieces) {
    struct grade grade;
    grade_set_score(&grade, score(pieces, pieces - 1));
    return grade.level;
}

enum verdict capture_grade(struct search *search, const struct position *position,
                           struct grade *grade) {
    struct position_memo *memo = search_workspace(search, sizeof *memo, release_memo);
    if (!memo) {
        return VERDICT_UNKNOWN;
    }
    memo->count = 0;
    const int pieces = squares_count(position->board.pieces);
    const struct subtree_stats *stats = explore(memo, position, pieces, 0);
    if (stats) {
        const double moves = pieces > 1 ? pieces - 1 : 1;
        *grade = (struct grade){
            .measures = {{"pieces", pieces},
                         {"choices", stats->choices / moves},
                         {"lateness", stats->wrong > 0 ? stats->lateness / stats->wrong : 0}}};
        grade_set_score(grade, score(pieces, stats->tries));
        return stats->wins ? VERDICT_SOLVABLE : VERDICT_UNSOLVABLE;
    }
    *grade = (struct grade){.measures = {{"pieces", pieces}}};
    grade_set_score(grade, score(pieces, MOST_POSITIONS));
    struct solution solution;
    return CAPTURE_KIND.solve(search, position, &solution);
}
