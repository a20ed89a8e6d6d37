// An explanation: the steps by which a player can reason a puzzle out, each with its technique.
//
// Reasons rest on the board and on earlier steps alone. Only a trial takes anything from a solver.
#pragma once

#include "puzzles/position.h"
#include "puzzles/search.h"

// The last row of every kind's techniques: a step whose reason is a search that is not spelt out.
#define TECHNIQUE_TRIAL "trial"

// The most squares that a step's text names one by one. Of more it gives the number.
enum { STEP_MOST_SQUARES_NAMED = 10 };

enum explain_scope {
    EXPLAIN_WHOLE,       // From the puzzle to its solution, or to the proof that it has none.
    EXPLAIN_UNTIL_TRIAL, // The same, but it ends at the first trial, and so needs no solution.
    EXPLAIN_NEXT,        // From a player's position to the next move, or why none wins.
};

enum step_effect {
    STEP_RULES_OUT, // It only narrows the choices.
    STEP_MOVES,     // It settles `move`.
    STEP_PLACES,    // It settles that `letter` stands on `move.to`.
};

struct explanation_step {
    size_t technique;          // An index into the kind's techniques.
    struct position position;  // The board that the step speaks of.
    struct squares squares;    // Those to look at.
    struct squares candidates; // The squares that the step leaves for a piece, if it narrows them.
    enum step_effect effect;
    struct move move;
    char letter;
    size_t text;          // Where its one or two sentences start in explanation.texts.
    size_t reason_length; // Of the part of them that a hint may tell before the move.
};

// A zeroed one is empty, and a used one can be used again.
struct explanation {
    // What the solver knows, which the caller of a kind's `explain` sets.
    enum verdict verdict;
    enum goal goal;
    uint64_t solution_count;  // 1, or 2 for several; 0 if there is none or they were not counted.
    struct solution solution; // With EXPLAIN_NEXT, the kind makes it start with the move explained.

    struct buffer steps; // An array of struct explanation_step.
    struct buffer texts;
    struct buffer look;          // With EXPLAIN_NEXT, a first hint that says only where to look.
    struct squares look_squares; // The squares that it speaks of.
    bool out_of_memory;
};

// Solves a puzzle for the search's goal, or else the kind's easiest, and explains it whole. There
// are no steps if the verdict is unknown. The caller has called search_begin.
void explanation_of_puzzle(struct search *search, const struct position *position,
                           struct explanation *explanation);

// The hardest technique that a puzzle with a solution for `goal` needs, or NULL if it needs none
// or memory ran out. It is the same on every run and machine.
const char *explanation_hardest_needed(struct search *search, const struct position *position,
                                       enum goal goal);

struct solution_count;

// Counts up to two solutions, briefly and alike on every run. False if there is none or the count
// is unfinished; `counted` then holds those that were found.
bool explanation_find_two(struct search *search, const struct position *position,
                          struct solution_count *counted);

// Forgets the steps, but not what the solver knows.
void explanation_clear(struct explanation *explanation);

// Frees the steps and their texts.
void explanation_free(struct explanation *explanation);

// Whether memory ran out, so that the steps must not be used.
bool explanation_failed(const struct explanation *explanation);

// How many steps there are.
static inline size_t explanation_length(const struct explanation *explanation) {
    return explanation->steps.length / sizeof(struct explanation_step);
}

// One of the steps, counted from 0.
static inline const struct explanation_step *explanation_step(const struct explanation *explanation,
                                                              size_t index) {
    return (const struct explanation_step *)(const void *)explanation->steps.bytes + index;
}

// A step's one or two sentences.
static inline const char *explanation_text(const struct explanation *explanation,
                                           const struct explanation_step *step) {
    return explanation->texts.bytes + step->text;
}

// The name of the hardest technique among the steps, or NULL if there are none.
const char *explanation_hardest(const struct explanation *explanation);

// The name of a step's technique.
const char *step_technique(const struct explanation_step *step);

// Whether a step is a trial.
bool step_is_trial(const struct explanation_step *step);

// For the kinds. A step's text is what they append to explanation.texts between these calls.

// Starts a step about a position.
struct explanation_step explanation_begin_step(const struct explanation *explanation,
                                               const struct position *position, size_t technique);

// Ends the step's first sentence. What follows gives the move away.
void explanation_end_reason(struct explanation *explanation, struct explanation_step *step);

// Ends the text, gives each sentence its capital, and adds the step.
void explanation_add_step(struct explanation *explanation, struct explanation_step *step);
