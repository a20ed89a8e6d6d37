// Grading and generating threat puzzles. See struct kind for what each function promises.
#pragma once

#include "puzzles/kind.h"

enum verdict threat_grade(struct search *search, const struct position *position,
                          struct grade *grade);
bool threat_check_recipe(const struct recipe *recipe, struct error *error);
bool threat_generate(struct search *search, const struct recipe *recipe, struct rng *rng,
                     struct position *position, struct solution *solution, struct grade *grade);

// Grades the puzzle that has this position as its solution.
void threat_grade_answer(const struct position *solved, struct grade *grade);

// No puzzle of this many pieces has a lower level.
int threat_least_level(int pieces);
