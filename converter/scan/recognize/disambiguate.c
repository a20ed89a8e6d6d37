// Tries the readings of a board from the likeliest down, until one has a solution.
#include "converter/scan/recognize/disambiguate.h"

#include "formats/loader.h"
#include "puzzles/kind.h"

// The more readings are tried, the likelier it is that a wrong one has a solution by chance.
enum { MOST_READINGS = 24 };

// A count of work, unlike a time, gives the same choice on every machine.
enum { MOST_NODES = 100000 };

struct candidate_reading {
    uint8_t chosen[SQUARE_COUNT];
    float chance; // Beside that of the likeliest.
};

// The likeliest first.
struct candidate_readings {
    struct candidate_reading items[MOST_READINGS];
    size_t count;
};

static void candidates_add(struct candidate_readings *candidates,
                           const struct candidate_reading *candidate) {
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

static void list_candidates(const struct board_reading *reading,
                            struct candidate_readings *candidates) {
    *candidates = (struct candidate_readings){.items[0].chance = 1, .count = 1};
    for (int index = 0; index < view_squares(&reading->view); index++) {
        const struct square_reading *square = &reading->squares[index];
        if (!square_is_unsure(square) || square_is_unrecognized(square)) {
            continue;
        }
        const struct guess *guesses = square->guesses.items;
        const struct candidate_readings before = *candidates;
        for (uint8_t guess = 1; guess_is_plausible(square, guess); guess++) {
            for (size_t i = 0; i < before.count; i++) {
                struct candidate_reading candidate = before.items[i];
                candidate.chosen[index] = guess;
                candidate.chance *= guesses[guess].chance / guesses[0].chance;
                if (candidate.chance > 0.01F) {
                    candidates_add(candidates, &candidate);
                }
            }
        }
    }
}

bool chosen_position(const struct reading_chooser *chooser, const struct board_reading *reading,
                     struct position *position, struct error *error) {
    *position = reading_position(reading);
    position->variant = chooser->variant;
    return (!chooser->pieces || position_add_loose(position, chooser->pieces, error)) &&
           loader_validate(chooser->variants, position, error);
}

// Makes the candidate the reading. One that breaks the variant's rules has no solution.
static struct reading_choice try_candidate(struct reading_chooser *chooser,
                                           struct board_reading *reading,
                                           const struct candidate_reading *candidate,
                                           enum goal goal) {
    for (int index = 0; index < view_squares(&reading->view); index++) {
        reading->squares[index].chosen = candidate->chosen[index];
    }
    struct position position;
    struct error error;
    if (!chosen_position(chooser, reading, &position, &error)) {
        return (struct reading_choice){position.variant, VERDICT_UNSOLVABLE};
    }
    struct solution solution;
    chooser->search.goal = goal;
    chooser->search.limits.nodes = MOST_NODES;
    search_begin(&chooser->search);
    return (struct reading_choice){
        position.variant, position.variant->kind->solve(&chooser->search, &position, &solution)};
}

struct reading_choice choose_reading(struct reading_chooser *chooser,
                                     struct board_reading *reading) {
    struct position likeliest;
    struct error error;
    chosen_position(chooser, reading, &likeliest, &error); // Only for its variant.
    if (likeliest.variant && !likeliest.variant->two_colours) {
        reading_ignore_colours(reading);
    }
    struct candidate_readings candidates;
    list_candidates(reading, &candidates);
    // Published puzzles meet the higher goal, and a wrong reading seldom does.
    for (size_t i = 0; candidates.count > 1 && i < candidates.count; i++) {
        const struct reading_choice choice =
            try_candidate(chooser, reading, &candidates.items[i], GOAL_PERFECT);
        if (choice.verdict == VERDICT_SOLVABLE) {
            return choice;
        }
        if (choice.verdict == VERDICT_UNKNOWN) {
            break;
        }
    }
    return try_candidate(chooser, reading, &candidates.items[0], GOAL_VALID);
}
