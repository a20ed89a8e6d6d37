// Tries the readings of a board from the likeliest down, and weighs each by how good a puzzle it
// is.
#include "converter/scan/recognize/disambiguate.h"

#include "formats/loader.h"
#include "puzzles/kind.h"

// The more readings are tried, the likelier it is that a wrong one has a solution by chance.
enum { MOST_READINGS = 24 };

// A count of work, unlike a time, gives the same choice on every machine.
enum { MOST_NODES = 100000 };

// These scale a reading's chance. Published puzzles have one solution and fit their box; a misread
// board seldom has a solution at all, and then it often has several.
static const float AMBIGUOUS = 0.1F;
static const float PAST_THE_BOX = 0.05F;
static const float UNLIKE_CHESS = 0.05F;
static const float LEAST_CHANCE = 0.003F; // Beside that of the likeliest reading.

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
        if (square_is_unrecognized(square)) {
            continue;
        }
        const struct guess *guesses = square->guesses.items;
        const struct candidate_readings before = *candidates;
        for (uint8_t guess = 1; guess_is_plausible(square, guess); guess++) {
            for (size_t i = 0; i < before.count; i++) {
                struct candidate_reading candidate = before.items[i];
                candidate.chosen[index] = guess;
                candidate.chance *= guesses[guess].chance / guesses[0].chance;
                if (candidate.chance > LEAST_CHANCE) {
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
    position->black_to_move = chooser->black_to_move;
    return (!chooser->pieces || position_add_loose(position, chooser->pieces, error)) &&
           loader_validate(chooser->variants, position, error);
}

// Makes the candidate the reading. False if it breaks the variant's rules.
static bool adopt(struct reading_chooser *chooser, struct board_reading *reading,
                  const struct candidate_reading *candidate, enum goal goal,
                  struct position *position) {
    for (int index = 0; index < view_squares(&reading->view); index++) {
        reading->squares[index].chosen = candidate->chosen[index];
    }
    chooser->search.goal = goal;
    chooser->search.limits.nodes = MOST_NODES;
    search_begin(&chooser->search);
    struct error error;
    return chosen_position(chooser, reading, position, &error);
}

// In a game each side has one king, and no pawn stands on the first or the last rank.
static float merit_as_game(const struct board_reading *reading,
                           const struct candidate_reading *candidate) {
    const int columns = reading->view.grid.columns;
    const int squares = view_squares(&reading->view);
    int kings[2] = {0};
    for (int index = 0; index < squares; index++) {
        const char cell =
            reading->squares[index].guesses.items[candidate->chosen[index]].content.cell;
        kings[char_is_lower(cell)] += char_upper(cell) == 'K';
        if (char_upper(cell) == 'P' && (index < columns || index >= squares - columns)) {
            return UNLIKE_CHESS;
        }
    }
    return kings[0] == 1 && kings[1] == 1 ? 1 : UNLIKE_CHESS;
}

static bool lacks_targets(const struct position *position) {
    return position->variant->kind->has_targets && !squares_any(position->targets.squares);
}

// How much the candidate is like a published puzzle, from 0 to 1. Negative if that takes too long
// to tell.
static float merit_of(struct reading_chooser *chooser, struct board_reading *reading,
                      const struct candidate_reading *candidate) {
    struct position position;
    if (!adopt(chooser, reading, candidate, GOAL_PERFECT, &position)) {
        return 0;
    }
    const struct kind *kind = position.variant->kind;
    if (lacks_targets(&position)) {
        return -1;
    }
    struct solution_count counted = {0};
    const enum verdict verdict = kind->count(&chooser->search, &position, 2, &counted);
    if (counted.count == 0) {
        return verdict == VERDICT_UNKNOWN ? -1 : 0;
    }
    char excess;
    return (counted.count > 1 ? AMBIGUOUS : 1) *
           (position_fits_inventory(&position, &excess) ? 1 : PAST_THE_BOX);
}

static const struct candidate_reading *best_candidate(struct reading_chooser *chooser,
                                                      struct board_reading *reading,
                                                      const struct candidate_readings *candidates) {
    const struct candidate_reading *best = &candidates->items[0];
    // A board that is no puzzle most likely shows a game of chess.
    struct position position;
    const bool game =
        adopt(chooser, reading, best, GOAL_PERFECT, &position) && lacks_targets(&position);
    float most = 0;
    for (size_t i = 0; i < candidates->count && candidates->items[i].chance > most; i++) {
        const float merit = game ? merit_as_game(reading, &candidates->items[i])
                                 : merit_of(chooser, reading, &candidates->items[i]);
        if (merit < 0) {
            break;
        }
        if (merit * candidates->items[i].chance > most) {
            most = merit * candidates->items[i].chance;
            best = &candidates->items[i];
        }
    }
    return best;
}

// The variant that is named, or else the one that the board's size implies, or else the one that
// its targets do. May be NULL.
static const struct variant *expected_variant(const struct reading_chooser *chooser,
                                              const struct board_reading *reading) {
    struct position position;
    struct error error;
    chosen_position(chooser, reading, &position, &error);
    struct position bare = {.board = position.board, .variant = chooser->variant};
    loader_validate(chooser->variants, &bare, &error);
    return bare.variant ? bare.variant : position.variant;
}

struct reading_choice choose_reading(struct reading_chooser *chooser,
                                     struct board_reading *reading) {
    const struct variant *variant = expected_variant(chooser, reading);
    if (variant) {
        reading_fit_variant(reading, variant);
    }
    struct candidate_readings candidates;
    list_candidates(reading, &candidates);
    const struct candidate_reading *best = &candidates.items[0];
    if (candidates.count > 1) {
        best = best_candidate(chooser, reading, &candidates);
    }
    // What is plain to see is never overruled, since the puzzle itself may be faulty.
    bool overrules = false;
    for (int index = 0; index < view_squares(&reading->view); index++) {
        struct square_reading *square = &reading->squares[index];
        square->chosen = 0;
        overrules |= best->chosen[index] > 0 && !square_is_unsure(square);
        square->suspect = best->chosen[index] > 0;
    }
    struct position position;
    if (!adopt(chooser, reading, overrules ? &candidates.items[0] : best, GOAL_VALID, &position)) {
        return (struct reading_choice){position.variant, VERDICT_UNSOLVABLE};
    }
    struct solution solution;
    return (struct reading_choice){
        position.variant, position.variant->kind->solve(&chooser->search, &position, &solution)};
}
