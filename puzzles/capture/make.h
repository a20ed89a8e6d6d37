// Grading and generating capture puzzles. See struct kind for what each function promises.
#pragma once

#include "puzzles/kind.h"

enum verdict capture_grade(struct search *search, const struct position *position,
                           struct grade *grade);

// No puzzle of this many pieces has a lower level.
int capture_least_level(int pieces);

bool capture_check_recipe(const struct recipe *recipe, struct error *error);
bool capture_generate(struct search *search, const struct recipe *recipe, struct rng *rng,
                      struct position *position, struct solution *solution, struct grade *grade);
