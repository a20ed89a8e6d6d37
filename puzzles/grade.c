// Scores to levels, and the names of levels.
#include "puzzles/grade.h"

#include "puzzles/base/ascii.h"
#include "puzzles/base/util.h"

#include <math.h>

static const char *const NAMES[] = {"beginner", "intermediate", "advanced", "expert"};

enum { LEVELS_PER_NAME = LEVEL_TOP / LENGTH(NAMES) };

void grade_set_score(struct grade *grade, double score) {
    grade->score = score;
    grade->level = score >= LEVEL_TOP ? LEVEL_TOP : (int)fmax(score, 1);
}

double grade_bits(double number) {
    int exponent = 0;
    const double fraction = 2 * frexp(number, &exponent) - 1;
    return exponent - 1 + fraction + 0.34 * fraction * (1 - fraction);
}

const char *level_name(int level) {
    return NAMES[(level - 1) / LEVELS_PER_NAME];
}

const char *level_read(const char *text, struct level_range *range) {
    for (int i = 0; i < (int)LENGTH(NAMES); i++) {
        const char *rest = ascii_after(text, NAMES[i]);
        if (rest) {
            *range = (struct level_range){i * LEVELS_PER_NAME + 1, (i + 1) * LEVELS_PER_NAME};
            return rest;
        }
    }
    int level = 0;
    for (; char_is_digit(*text) && level <= LEVEL_TOP; text++) {
        level = level * 10 + (*text - '0');
    }
    *range = (struct level_range){level, level};
    return level >= 1 && level <= LEVEL_TOP ? text : NULL;
}

bool level_read_range(const char *text, struct level_range *range) {
    const char *rest = level_read(text, range);
    struct level_range last = *range;
    rest = rest && *rest == '-' ? level_read(rest + 1, &last) : rest;
    range->most = last.most;
    return rest && !*rest && range->most >= range->least;
}
