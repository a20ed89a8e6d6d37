// The threat kind: place the pieces so that each target equals the net threat on its square.
#pragma once

#include "puzzles/kind.h"

// Indexes into variant.settings.
enum { THREAT_STAND_ON_TARGETS, THREAT_COUNT_OCCUPIED };

extern const struct kind THREAT_KIND;

// The squares that a piece may stand on, whether or not one does.
struct squares threat_stands(const struct position *position);

// The board with its walls and no pieces.
struct board threat_bare_board(const struct board *board);

// The pieces on `board` whose squares hold something else on `goal`.
struct squares threat_misplaced(const struct board *board, const struct board *goal);

// A few moves that lead from `position` to `goal`, which has the same pieces, all on squares
// that they may stand on. False if the two differ and no square is free, so that nothing can move.
bool threat_moves_to(const struct position *position, const struct board *goal,
                     struct solution *solution);

// In grade.c and generate.c.

// Solves the puzzle and measures how hard a person finds it: the `grade` hook of struct kind.
enum verdict threat_grade(struct search *search, const struct position *position,
                          struct grade *grade);

// Refuses a recipe that no threat puzzle can meet.
bool threat_check_recipe(const struct recipe *recipe, struct error *error);

// Makes one attempt at a new puzzle: the `generate` hook of struct kind.
bool threat_generate(struct search *search, const struct recipe *recipe, struct rng *rng,
                     struct position *position, struct solution *solution, struct grade *grade);

// Grades the puzzle that has this position as its solution.
void threat_grade_answer(const struct position *solved, struct grade *grade);

// The lowest level that a puzzle of this many pieces can have.
int threat_least_level(int pieces);
