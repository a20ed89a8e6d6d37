// Looks for the levels and the numbers of pieces that a recipe can reach.
#include "converter/generate/survey.h"

#include "converter/generate/mill.h"

enum { SURVEY_ATTEMPTS = 600, SURVEY_PUZZLES = 600, MOST_GAP = 2 };

static const double SURVEY_SECONDS = 2;

// A mill of its own, since the order's would keep back the puzzles that it has made.
struct survey {
    struct recipe recipe;
    struct mill *mill;
    double deadline;
};

static struct survey survey_open(const struct order *order) {
    struct survey survey = {order->recipe, mill_open(order->seed, order->limits, NULL, NULL),
                            search_clock() + SURVEY_SECONDS};
    survey.recipe.levels = (struct level_range){1, LEVEL_TOP};
    return survey;
}

// The level of one more puzzle, or 0.
static int survey_next(struct survey *survey) {
    const struct patience patience = {SURVEY_ATTEMPTS, survey->deadline - search_clock()};
    const struct product *product = NULL;
    return patience.seconds > 0 && mill_next(survey->mill, patience, &product) == MILLING_MADE
               ? product->grade.level
               : 0;
}

static bool write_levels(const bool reached[LEVEL_TOP + 1], struct text *out) {
    struct level_range runs[LEVEL_TOP];
    size_t count = 0;
    for (int level = 1; level <= LEVEL_TOP; level++) {
        if (reached[level] && reached[level - 1]) {
            runs[count - 1].most = level;
        } else if (reached[level]) {
            runs[count++] = (struct level_range){level, level};
        }
    }
    for (size_t i = 0; i < count; i++) {
        if (i == 0) {
            text_add(out, count == 1 && runs[0].least == runs[0].most ? "level " : "levels ");
        } else {
            text_add(out, i + 1 < count ? ", " : " and ");
        }
        text_format(out, runs[i].least == runs[i].most ? "%d" : "%d to %d", runs[i].least,
                    runs[i].most);
    }
    return count > 0;
}

bool survey_levels(const struct order *order, struct level_range failed, struct text *out) {
    struct survey survey = survey_open(order);
    if (!survey.mill) {
        return false;
    }
    bool reached[LEVEL_TOP + 1] = {false};
    mill_begin(survey.mill, &survey.recipe, SURVEY_PUZZLES);
    for (int i = 0, level = 0; i < SURVEY_PUZZLES && (level = survey_next(&survey)) > 0; i++) {
        reached[level] = level < failed.least || level > failed.most;
    }
    mill_close(survey.mill);
    return write_levels(reached, out);
}

int survey_pieces(const struct order *order) {
    struct survey survey = survey_open(order);
    const int too_many = order->recipe.pieces > 0 ? order->recipe.pieces : BOARD_MAX_PIECES + 1;
    int most = 0;
    for (int pieces = 1, gap = 0; survey.mill && pieces < too_many && gap <= MOST_GAP; pieces++) {
        survey.recipe.pieces = pieces;
        if (survey.recipe.variant->kind->vet(&survey.recipe, &(struct problem){0})) {
            mill_begin(survey.mill, &survey.recipe, 1);
            const bool made = survey_next(&survey) > 0;
            most = made ? pieces : most;
            gap = made ? 0 : gap + 1;
        }
    }
    mill_close(survey.mill);
    return most;
}
