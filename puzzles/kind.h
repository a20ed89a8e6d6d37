// What a kind of puzzle must provide: one table of facts and functions. Code outside a kind's
// folder works through the table and never asks which kind it holds.
#pragma once

#include "puzzles/explanation.h"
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
        SETTING_FLAG,    // 1 for true, 0 for false
        SETTING_FLAG_ON, // A flag that is true by default: 0 for true, 1 for false
        SETTING_CHOICE,  // The index of one of `words`
        SETTING_LIMIT,   // 1 to 99, or 0 for none
        SETTING_PIECE,   // an upper-case letter, or 0 for none
    } type;
    const char *words[2];
};

// The mistakes that people make in copying a puzzle, as bits.
enum typo_type {
    TYPO_PIECE_SQUARE = 1 << 0, // A piece on the wrong square, or two in each other's places.
    TYPO_PIECE_SET = 1 << 1,    // A wrong, missing or extra piece.
    TYPO_ORIENTATION = 1 << 2,  // The board turned or reflected.
    TYPO_TARGET = 1 << 3,       // A wrong, misplaced, missing or extra target.
    TYPO_SIDE_TO_MOVE = 1 << 4, // The wrong colour starts, where they take turns.
};

struct solution_count {
    uint64_t count;              // Never above the limit. If unfinished, those found so far.
    struct solution examples[2]; // The first two distinct solutions, as far as `count` goes.
};

enum { BOOKLET_HINT_ROUNDS = 3 };

// A hint at the back of a booklet: a piece to draw, and a word or two beside it.
struct booklet_hint {
    char letter; // 0 if the puzzle has no such hint.
    char words[HINT_NAME_SIZE];
};

struct kind {
    const char *name;
    const struct setting *settings;
    size_t setting_count;

    // Rules.

    bool has_targets;       // Squares may carry numbers that their net threats must equal.
    bool irreversible;      // A move can lose the puzzle, so a player may have to take it back.
    enum goal easiest_goal; // GOAL_VALID if a puzzle can be solved without being perfect.

    // Whether a variant with these settings has black pieces. Kept as variant.two_colours.
    bool (*uses_black)(const struct variant *variant);
    // Whether its colours move in turn. Kept as variant.takes_turns. NULL if they never do.
    bool (*takes_turns)(const struct variant *variant);
    // The kind's part of position_validate, after size and letters are known to be right.
    bool (*validate)(struct position *position, struct error *error);
    // Where the piece on `from` may move.
    struct squares (*legal)(const struct position *position, square_id from);
    // How many more captures the piece on a square may make, or -1 for any number. NULL if the kind
    // sets no such limit.
    int (*captures_left)(const struct position *position, square_id square);
    // Plays a legal move.
    void (*play)(struct position *position, struct move move);
    // Whether the position is won, stuck or still in play.
    enum status (*status)(const struct position *position);
    // The squares that keep a valid position from being perfect.
    struct squares (*imperfect_squares)(const struct position *position);
    // The squares on which a piece's place is part of the puzzle. A piece that starts on any other
    // is only one to be used: the puzzle is the same wherever it stands.
    struct squares (*fixed_squares)(const struct position *position);

    // Words for a player, appended to `out`.

    // The variant's rules in a few plain sentences.
    void (*describe)(const struct variant *variant, struct buffer *out);
    // How far the player has come, such as "3 pieces left".
    void (*describe_standing)(const struct position *position, struct buffer *out);
    // Returns the squares that the piece on `from` acts on, and appends how, such as "can capture".
    struct squares (*inspect)(const struct position *position, square_id from, struct buffer *out);

    // Solving. The caller has called search_begin. A position at its goal is solvable in no moves.

    // Looks for one solution that reaches the search's goal.
    enum verdict (*solve)(struct search *search, const struct position *position,
                          struct solution *solution);
    // Counts distinct solutions, up to `limit`. Unknown unless the count is exact or at the limit.
    enum verdict (*count)(struct search *search, const struct position *position, uint64_t limit,
                          struct solution_count *counted);
    // Whether some winning line agrees with the hints. A kind with printed hints leaves it in
    // `line`. If none does, `error` says why.
    enum verdict (*check_hints)(struct search *search, const struct position *position,
                                const struct hints *hints, struct solution *line,
                                struct error *error);
    // The copying mistakes to try undoing when a puzzle is faulty: bits of enum typo_type.
    unsigned typos;

    // Solutions and hints.

    // A solution is shown as the board that it ends on, rather than as a list of moves.
    bool answer_is_board;
    // Reads a stored solution as people type it, into legal moves. They may fall short of the goal.
    bool (*read_solution)(const struct position *position, const char *text,
                          struct solution *solution, struct error *error);
    // Appends a solution in the form that files store.
    void (*write_solution)(const struct position *position, const struct solution *solution,
                           struct buffer *out);
    // The hints to store with a solution of at least one move. NULL if the kind stores none.
    void (*printed_hints)(const struct position *position, const struct solution *solution,
                          struct hints *hints);
    // What follows the word `hint` in the engine's reply, for a solution of at least one move.
    void (*hint)(const struct position *position, const struct solution *solution,
                 struct buffer *out);
    // One sentence for a player. Steps count from 0 and give ever more away. Returns true from the
    // step that gives the solution's first move away. `mid_game` says that the player has moved.
    bool (*hint_step)(const struct position *position, const struct solution *solution, size_t step,
                      bool mid_game, struct buffer *out);
    // A booklet's hint for any solution. Rounds count from 0 and give ever more away.
    struct booklet_hint (*booklet_hint)(const struct position *position,
                                        const struct solution *solution, size_t round);
    // The heading of each of those rounds.
    const char *const *booklet_hint_titles;

    // Reasons.

    // The names of the techniques, from easy to hard. The last is TECHNIQUE_TRIAL.
    const char *const *techniques;
    size_t technique_count;
    // Adds steps to an explanation whose verdict, goal and solution are set. With EXPLAIN_NEXT the
    // position is not at its goal. If a trial's search runs out of time, the verdict turns unknown.
    void (*explain)(struct search *search, const struct position *position,
                    enum explain_scope scope, struct explanation *explanation);

    // Making puzzles. Results depend on the arguments alone: not on time, threads or platform.

    // Measures how hard a puzzle is. Fills in `grade` if the verdict is solvable.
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

// Solves for the search's goal or, if that is proved out of reach, for the kind's easiest. Leaves
// the goal that the verdict is about in search->goal. The caller has called search_begin.
enum verdict kind_solve_best(struct search *search, const struct position *position,
                             struct solution *solution);

// The word for a status in the engine's replies, such as "stuck".
const char *status_name(enum status status);

// Whether a position with this status has reached the goal.
static inline bool status_meets(enum status status, enum goal goal) {
    return status == STATUS_SOLVED || status == STATUS_PERFECT ||
           (status == STATUS_VALID && goal == GOAL_VALID);
}
