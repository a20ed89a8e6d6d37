// Tries the readings of a board from the likeliest down, until one has a solution.
#include "converter/scan/choice.h"

#include "formats/intake.h"
#include "puzzles/kind.h"

// The more readings are tried, the likelier it is that a wrong one has a solution by chance.
enum { MOST_READINGS = 24 };

// A count of work, unlike a time, gives the same choice on every machine.
enum { MOST_NODES = 300000 };

struct candidate {
    uint8_t chosen[SQUARE_COUNT];
    float chance; // Beside that of the likeliest.
};

// The likeliest first.
struct candidates {
    struct candidate items[MOST_READINGS];
    size_t count;
};

static void candidates_add(struct candidates *candidates, const struct candidate *candidate) {
    size_t place = candidates->count;
    if (place < MOST_READINGS) {
        candidates->count++;
    } else if (candidate->chance <= candidates->items[--place].chance) {
        return;
    }
    for (; place > 0 && candidates->items[place - 1].chance < candidate->chance; place--) {
        candidates->items[place] = candidates->items[place - 1];
    }
    candidates->items[place] = *candidate;
}

static void list_candidates(const struct reading *reading, struct candidates *candidates) {
    *candidates = (struct candidates){.items[0].chance = 1, .count = 1};
    for (int index = 0; index < view_squares(&reading->view); index++) {
        const struct square_reading *square = &reading->squares[index];
        if (!square_is_unsure(square) || square_is_strange(square)) {
            continue;
        }
        const struct guess *guesses = square->guesses.items;
        const struct candidates before = *candidates;
        for (uint8_t guess = 1; square_has_rival(square, guess); guess++) {
            for (size_t i = 0; i < before.count; i++) {
                struct candidate candidate = before.items[i];
                candidate.chosen[index] = guess;
                candidate.chance *= guesses[guess].chance / guesses[0].chance;
                if (candidate.chance > 0.01F) {
                    candidates_add(candidates, &candidate);
                }
            }
        }
    }
}

struct trial {
    struct reading *reading;
    const struct variant_set *variants;
    const struct variant *variant;
    struct search *search;
};

// Makes the candidate the reading. One that breaks the variant's rules has no solution.
static struct choice try_candidate(const struct trial *trial, const struct candidate *candidate,
                                   enum goal goal) {
    for (int index = 0; index < view_squares(&trial->reading->view); index++) {
        trial->reading->squares[index].chosen = candidate->chosen[index];
    }
    struct position position = reading_position(trial->reading);
    position.variant = trial->variant;
    struct problem problem;
    if (!intake_admit(trial->variants, &position, &problem)) {
        return (struct choice){position.variant, VERDICT_UNSOLVABLE};
    }
    struct solution solution;
    trial->search->goal = goal;
    trial->search->limits.nodes = MOST_NODES;
    search_begin(trial->search);
    return (struct choice){position.variant,
                           position.variant->kind->solve(trial->search, &position, &solution)};
}

struct choice choice_make(struct reading *reading, const struct variant_set *variants,
                          const struct variant *variant, struct search *search) {
    struct position likeliest = reading_position(reading);
    likeliest.variant = variant;
    struct problem problem;
    intake_admit(variants, &likeliest, &problem); // Only for the variant that it implies.
    if (likeliest.variant && !likeliest.variant->kind->two_colours) {
        reading_ignore_colours(reading);
    }
    struct candidates candidates;
    list_candidates(reading, &candidates);
    const struct trial trial = {reading, variants, variant, search};
    // Published puzzles meet the higher goal, and a wrong reading seldom does.
    for (size_t i = 0; candidates.count > 1 && i < candidates.count; i++) {
        const struct choice choice = try_candidate(&trial, &candidates.items[i], GOAL_PERFECT);
        if (choice.verdict == VERDICT_SOLVABLE) {
            return choice;
        }
        if (choice.verdict == VERDICT_UNKNOWN) {
            break;
        }
    }
    return try_candidate(&trial, &candidates.items[0], GOAL_VALID);
}
