// Looks for the levels and the numbers of pieces that a recipe can reach.
#include "converter/generate/reachable.h"

#include "converter/generate/attempts.h"

enum { TRIAL_ATTEMPTS = 600, TRIAL_PUZZLES = 600, MOST_GAP = 2 };

static const double TRIAL_SECONDS = 2;

// A short run at any level. It has its own attempts, since the main run would drop the puzzles that
// it has already made.
struct trial_run {
    struct recipe recipe;
    struct attempts *attempts;
    double deadline;
};

static struct trial_run trial_open(const struct request *request) {
    struct trial_run trial = {request->recipe,
                              attempts_open(request->seed, request->limits, NULL, NULL),
                              search_clock() + TRIAL_SECONDS};
    trial.recipe.levels = (struct level_range){1, LEVEL_TOP};
    return trial;
}

// The level of one more puzzle, or 0.
static int trial_next(struct trial_run *trial) {
    const struct attempt_limits limits = {TRIAL_ATTEMPTS, trial->deadline - search_clock()};
    const struct attempt *attempt = NULL;
    return limits.seconds > 0 && attempts_next(trial->attempts, limits, &attempt) == ATTEMPTS_MADE
               ? attempt->grade.level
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
    struct trial_run trial = trial_open(request);
    if (!trial.attempts) {
        return false;
    }
    bool reached[LEVEL_TOP + 1] = {false};
    attempts_begin(trial.attempts, &trial.recipe, TRIAL_PUZZLES);
    for (int i = 0, level = 0; i < TRIAL_PUZZLES && (level = trial_next(&trial)) > 0; i++) {
        reached[level] = level < failed.least || level > failed.most;
    }
    attempts_close(trial.attempts);
    return write_levels(reached, out);
}

int reachable_pieces(const struct request *request) {
    struct trial_run trial = trial_open(request);
    const int too_many = request->recipe.pieces > 0 ? request->recipe.pieces : BOARD_MAX_PIECES + 1;
    int most = 0;
    for (int pieces = 1, gap = 0; trial.attempts && pieces < too_many && gap <= MOST_GAP;
         pieces++) {
        trial.recipe.pieces = pieces;
        if (trial.recipe.variant->kind->check_recipe(&trial.recipe, &(struct error){0})) {
            attempts_begin(trial.attempts, &trial.recipe, 1);
            const bool made = trial_next(&trial) > 0;
            most = made ? pieces : most;
            gap = made ? 0 : gap + 1;
        }
    }
    attempts_close(trial.attempts);
    return most;
}
