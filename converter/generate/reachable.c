// Looks for the levels and the numbers of pieces that a recipe can reach.
#include "converter/generate/reachable.h"

#include "converter/generate/attempts.h"

enum { SURVEY_ATTEMPTS = 600, SURVEY_PUZZLES = 600, MOST_GAP = 2 };

static const double SURVEY_SECONDS = 2;

// A mill of its own, since the order's would keep back the puzzles that it has made.
struct survey {
    struct recipe recipe;
    struct attempts *attempts;
    double deadline;
};

static struct survey survey_open(const struct request *request) {
    struct survey survey = {request->recipe,
                            attempts_open(request->seed, request->limits, NULL, NULL),
                            search_clock() + SURVEY_SECONDS};
    survey.recipe.levels = (struct level_range){1, LEVEL_TOP};
    return survey;
}

// The level of one more puzzle, or 0.
static int survey_next(struct survey *survey) {
    const struct patience patience = {SURVEY_ATTEMPTS, survey->deadline - search_clock()};
    const struct candidate *candidate = NULL;
    return patience.seconds > 0 &&
                   attempts_next(survey->attempts, patience, &candidate) == ATTEMPTS_MADE
               ? candidate->grade.level
               : 0;
}

static bool write_levels(const bool reached[LEVEL_TOP + 1], struct buffer *out) {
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
            buffer_add(out, count == 1 && runs[0].least == runs[0].most ? "level " : "levels ");
        } else {
            buffer_add(out, i + 1 < count ? ", " : " and ");
        }
        buffer_format(out, runs[i].least == runs[i].most ? "%d" : "%d to %d", runs[i].least,
                      runs[i].most);
    }
    return count > 0;
}

bool reachable_levels(const struct request *request, struct level_range failed,
                      struct buffer *out) {
    struct survey survey = survey_open(request);
    if (!survey.attempts) {
        return false;
    }
    bool reached[LEVEL_TOP + 1] = {false};
    attempts_begin(survey.attempts, &survey.recipe, SURVEY_PUZZLES);
    for (int i = 0, level = 0; i < SURVEY_PUZZLES && (level = survey_next(&survey)) > 0; i++) {
        reached[level] = level < failed.least || level > failed.most;
    }
    attempts_close(survey.attempts);
    return write_levels(reached, out);
}

int reachable_pieces(const struct request *request) {
    struct survey survey = survey_open(request);
    const int too_many = request->recipe.pieces > 0 ? request->recipe.pieces : BOARD_MAX_PIECES + 1;
    int most = 0;
    for (int pieces = 1, gap = 0; survey.attempts && pieces < too_many && gap <= MOST_GAP;
         pieces++) {
        survey.recipe.pieces = pieces;
        if (survey.recipe.variant->kind->check_recipe(&survey.recipe, &(struct error){0})) {
            attempts_begin(survey.attempts, &survey.recipe, 1);
            const bool made = survey_next(&survey) > 0;
            most = made ? pieces : most;
            gap = made ? 0 : gap + 1;
        }
    }
    attempts_close(survey.attempts);
    return most;
}
