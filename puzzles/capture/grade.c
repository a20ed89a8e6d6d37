// Grades a capture puzzle by the moves that a patient player expects to try.
//
// The player picks captures at random and backs up only when every line below has run out. So a
// puzzle is hard when it offers many choices, few of them win, and the wrong ones show late.
#include "puzzles/capture/make.h"
#include "puzzles/capture/rules.h"

// Nobody sees this many positions. A puzzle that has more is at the top level.
enum { MOST_POSITIONS = 1 << 15, SLOTS = UINT16_MAX + 1 };

// What lies below one position.
struct outlook {
    bool wins;
    // If it wins, these are sums along a winning line, averaged over the lines.
    double tries;    // Moves that the player expects to try; if it is lost, all the moves below.
    double choices;  // Moves on offer.
    double wrong;    // Those of them that lose.
    double lateness; // How far each of those can go on; if it is lost, its own longest line.
};

// Only `count` is cleared between puzzles.
struct memo {
    uint32_t count;
    uint64_t keys[MOST_POSITIONS];
    struct outlook outlooks[MOST_POSITIONS];
    uint16_t slots[SLOTS];
    uint16_t homes[MOST_POSITIONS]; // The slot of each outlook, which proves the slot to be live.
};

static void release_memo(void *memo) {
    (void)memo;
}

// The slot that has the key, or else the free one where it belongs.
static uint16_t find_slot(const struct memo *memo, uint64_t key, const struct outlook **known) {
    for (uint16_t slot = (uint16_t)key;; slot++) {
        const uint16_t index = memo->slots[slot];
        if (index >= memo->count || memo->homes[index] != slot) {
            *known = NULL;
            return slot;
        }
        if (memo->keys[index] == key) {
            *known = &memo->outlooks[index];
            return slot;
        }
    }
}

static const struct outlook *remember(struct memo *memo, uint64_t key, struct outlook outlook) {
    if (memo->count == MOST_POSITIONS) {
        return NULL;
    }
    const struct outlook *known = NULL;
    const uint16_t slot = find_slot(memo, key, &known);
    const uint16_t index = (uint16_t)memo->count++;
    memo->slots[slot] = index;
    memo->homes[index] = slot;
    memo->keys[index] = key;
    memo->outlooks[index] = outlook;
    return &memo->outlooks[index];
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
struct survey {
    double winners;
    struct outlook won; // Sums over the winners.
    double losers;
    double lost_tries;
    double lost_lengths;
    double longest;
};

static void survey_add(struct survey *survey, const struct outlook *next) {
    if (next->wins) {
        survey->winners++;
        survey->won.tries += 1 + next->tries;
        survey->won.choices += next->choices;
        survey->won.wrong += next->wrong;
        survey->won.lateness += next->lateness;
    } else {
        survey->losers++;
        survey->lost_tries += 1 + next->tries;
        survey->lost_lengths += next->lateness;
        survey->longest = survey->longest > next->lateness ? survey->longest : next->lateness + 1;
    }
}

static struct outlook survey_outlook(const struct survey *survey) {
    if (survey->winners == 0) {
        return (struct outlook){.tries = survey->lost_tries, .lateness = survey->longest};
    }
    // A wrong move comes before all of w winners once in w + 1 times.
    return (struct outlook){
        .wins = true,
        .tries = survey->won.tries / survey->winners + survey->lost_tries / (survey->winners + 1),
        .choices = survey->won.choices / survey->winners + survey->winners + survey->losers,
        .wrong = survey->won.wrong / survey->winners + survey->losers,
        .lateness = survey->won.lateness / survey->winners + survey->lost_lengths,
    };
}

// NULL once the memo is full.
static const struct outlook *look(struct memo *memo, const struct position *position, int pieces,
                                  uint64_t key) {
    static const struct outlook SOLVED = {.wins = true};
    if (pieces == 1) {
        return &SOLVED;
    }
    struct survey survey = {0};
    for (struct squares movers = position->board.pieces; squares_any(movers);) {
        const square_id from = squares_pop(&movers);
        for (struct squares prey = capture_legal(position, from); squares_any(prey);) {
            const struct move move = {from, squares_pop(&prey)};
            const uint64_t next_key = key_after(position, key, move);
            const struct outlook *next = NULL;
            find_slot(memo, next_key, &next);
            if (!next) {
                struct position after = *position;
                capture_play(&after, move);
                next = look(memo, &after, pieces - 1, next_key);
            }
            if (!next) {
                return NULL;
            }
            survey_add(&survey, next);
        }
    }
    return remember(memo, key, survey_outlook(&survey));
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

static void set_grade(struct grade *grade, int pieces, const struct outlook *outlook) {
    const double moves = pieces > 1 ? pieces - 1 : 1;
    *grade = (struct grade){
        .measures = {{"pieces", pieces},
                     {"choices", outlook->choices / moves},
                     {"lateness", outlook->wrong > 0 ? outlook->lateness / outlook->wrong : 0}}};
    grade_set_score(grade, score(pieces, outlook->tries));
}

enum verdict capture_grade(struct search *search, const struct position *position,
                           struct grade *grade) {
    struct memo *memo = search_workspace(search, sizeof *memo, release_memo);
    if (!memo) {
        return VERDICT_UNKNOWN;
    }
    memo->count = 0;
    const int pieces = squares_count(position->board.pieces);
    const struct outlook *outlook = look(memo, position, pieces, 0);
    if (outlook) {
        set_grade(grade, pieces, outlook);
        return outlook->wins ? VERDICT_SOLVABLE : VERDICT_UNSOLVABLE;
    }
    *grade = (struct grade){.measures = {{"pieces", pieces}}};
    grade_set_score(grade, score(pieces, MOST_POSITIONS));
    struct solution solution;
    return CAPTURE_KIND.solve(search, position, &solution);
}
