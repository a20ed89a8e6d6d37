// A kind of puzzle is one table of functions. Code outside a kind's folder calls through the table
// and never asks which kind it holds.
#pragma once

#include "puzzles/grade.h"
#include "puzzles/hints.h"
#include "puzzles/position.h"
#include "puzzles/recipe.h"
#include "puzzles/search.h"

enum status { STATUS_PLAYING, STATUS_STUCK, STATUS_SOLVED, STATUS_VALID, STATUS_PERFECT };

// A variant key that belongs to one kind. Its value is an int in variant.settings, 0 by default.
struct setting {
    const char *key;
    enum setting_type {
        SETTING_FLAG,  // true or false
        SETTING_LIMIT, // 1 to 99, or 0 for none
        SETTING_PIECE, // an upper-case letter, or 0 for none
    } type;
};

struct solution_count {
    uint64_t count;              // Never above the limit. If unfinished, those found so far.
    struct solution examples[2]; // The first two distinct solutions, as far as `count` goes.
};

struct kind {
    const char *name;
    const struct setting *settings;
    size_t setting_count;
    bool two_colours;   // Else all pieces are upper case once admitted.
    bool two_goals;     // GOAL_VALID asks less than GOAL_PERFECT.
    bool start_matters; // Else the same pieces on other squares are the same puzzle.

    // Rules.

    // The kind's part of position_validate, after size and letters are known to be right.
    bool (*admit)(struct position *position, struct error *error);
    // Where the piece on `from` may move.
    struct squares (*legal)(const struct position *position, square_id from);
    // Plays a legal move.
    void (*play)(struct position *position, struct move move);
    enum status (*status)(const struct position *position);
    // The squares that keep a valid position from being perfect.
    struct squares (*flaws)(const struct position *position);
    // The variant's rules in a few plain sentences, for a player.
    void (*describe)(const struct variant *variant, struct buffer *out);

    // Solving. The caller has called search_begin. A position at its goal is solvable in no moves.

    enum verdict (*solve)(struct search *search, const struct position *position,
                          struct solution *solution);
    // Counts distinct solutions, up to `limit`. Unknown unless the count is exact or at the limit.
    enum verdict (*count)(struct search *search, const struct position *position, uint64_t limit,
                          struct solution_count *counted);
    // Whether some winning line agrees with the hints. If none does, `problem` says why.
    enum verdict (*agree)(struct search *search, const struct position *position,
                          const struct hints *hints, struct error *error);

    // Solutions and hints as text.

    // Reads a stored solution as people type it, into legal moves. They may fall short of the goal.
    bool (*read_solution)(const struct position *position, const char *text,
                          struct solution *solution, struct error *error);
    void (*write_solution)(const struct position *position, const struct solution *solution,
                           struct buffer *out);
    // The printed hints of a solution with at least one move. False if the kind has none.
    bool (*printed_hints)(const struct position *position, const struct solution *solution,
                          struct hints *hints);
    // What follows the word `hint` in the engine's reply, for such a solution.
    void (*hint)(const struct position *position, const struct solution *solution,
                 struct buffer *out);
    // One sentence for a player. Steps count from 0 and give ever more away. Returns true from the
    // step that gives the solution's first move away.
    bool (*hint_step)(const struct position *position, const struct solution *solution, size_t step,
                      struct buffer *out);

    // Making puzzles. Results depend on the arguments alone: not on time, threads or platform.

    // Fills in `grade` if the verdict is solvable.
    enum verdict (*grade)(struct search *search, const struct position *position,
                          struct grade *grade);
    // Refuses a recipe that plainly cannot be met, and says what is possible.
    bool (*check_recipe)(const struct recipe *recipe, struct error *error);
    // One attempt, with bounded work, at an unsolved puzzle that has exactly one solution and fits
    // the recipe and the inventory. False if this attempt found none.
    bool (*generate)(struct search *search, const struct recipe *recipe, struct rng *rng,
                     struct position *position, struct solution *solution, struct grade *grade);
};

extern const struct kind *const KINDS[];
extern const size_t KIND_COUNT;

// Lists the legal moves, by rising `from` and then `to`.
size_t kind_legal_moves(const struct position *position, struct move moves[MOVES_MAX]);

// The position at the end of a solution.
struct position kind_after(const struct position *position, const struct solution *solution);

const char *status_name(enum status status);

static inline bool status_meets(enum status status, enum goal goal) {
    return status == STATUS_SOLVED || status == STATUS_PERFECT ||
           (status == STATUS_VALID && goal == GOAL_VALID);
}
