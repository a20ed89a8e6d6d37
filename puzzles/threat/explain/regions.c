// Chooses the squares to count for. The choice takes a search, but the count that it finds is a
// proof by itself, which a player can check without knowing how it was found.
#include "puzzles/threat/explain/regions.h"

#include <limits.h>

enum { WORK_PER_TALLY = 50, SEARCH_TURNS = 12, TABU_TURNS = 3, ANY_GROUP = NOTES_MAX_GROUPS };

struct region_search {
    const struct notes *notes;
    struct counter *counter;
    bool refuting;
    enum threat_technique technique;
    struct count_findings *findings;
};

static void offer_settling(const struct region_search *search, struct deduction deduction) {
    struct deduction *best = &search->findings->settling;
    const bool simpler =
        !squares_any(best->cited) ||
        (best->technique == search->technique &&
         squares_count(search->counter->tally.counted) < squares_count(best->cited));
    if (simpler && deduction_from_tally(&deduction, search->notes, search->counter)) {
        *best = deduction;
    }
}

static void offer_narrowing(const struct region_search *search, size_t group) {
    struct deduction *best = &search->findings->narrowing[group];
    struct deduction deduction = {
        .technique = search->technique, .finding = FINDING_CANDIDATES, .group = group};
    if (!deduction_from_tally(&deduction, search->notes, search->counter)) {
        return;
    }
    const int fewer = squares_count(best->candidates) - squares_count(deduction.candidates);
    if (!squares_any(best->cited) || fewer > 0 ||
        (fewer == 0 && best->technique == search->technique &&
         squares_count(deduction.cited) < squares_count(best->cited))) {
        *best = deduction;
    }
}

// Keeps what the counter's tally shows, if it is better than what has been found.
static void offer(const struct region_search *search) {
    const struct tally *tally = &search->counter->tally;
    search->counter->work += WORK_PER_TALLY + search->counter->table.option_count;
    if (search->technique == THREAT_REGION &&
        squares_count(tally->counted) > STEP_MOST_SQUARES_NAMED) {
        return;
    }
    struct deduction deduction = {.technique = search->technique, .finding = FINDING_IMPOSSIBLE};
    if (tally->most < tally->needed) {
        offer_settling(search, deduction);
        return;
    }
    deduction.finding = FINDING_PLACE;
    for (; !search->refuting && deduction.group < search->notes->group_count; deduction.group++) {
        if (tally_margin(tally, deduction.group) > 0) {
            offer_settling(search, deduction);
        } else if (tally_least(tally, deduction.group) > 0) {
            offer_narrowing(search, deduction.group);
        }
    }
}

static void try_set(const struct region_search *search, struct squares counted) {
    tally_count(&search->counter->tally, &search->counter->table, search->notes, counted);
    offer(search);
}

void regions_try_single(const struct notes *notes, struct counter *counter, bool refuting,
                        struct count_findings *findings) {
    const struct region_search search = {notes, counter, refuting, THREAT_ONLY_SOURCE, findings};
    for (struct squares rest = counter->table.shortfall.squares; squares_any(rest);) {
        try_set(&search, squares_only(squares_pop(&rest)));
    }
}

void regions_try_whole(const struct notes *notes, struct counter *counter, bool mixed,
                       struct count_findings *findings) {
    const struct region_search search = {notes, counter, false, THREAT_COUNT, findings};
    const struct shortfall *shortfall = &counter->table.shortfall;
    const struct squares numbers = squares_and(shortfall->squares, notes->placed.targets.squares);
    struct squares wanting[2] = {{{0}}};
    for (struct squares rest = numbers; squares_any(rest);) {
        const square_id square = squares_pop(&rest);
        squares_add(&wanting[shortfall->lacking[square] < 0], square);
    }
    const struct squares sets[] = {wanting[0], wanting[1], numbers, shortfall->squares};
    for (size_t i = 0; i < LENGTH(sets); i++) {
        if (i < LENGTH(wanting) || mixed || squares_count(sets[i]) <= STEP_MOST_SQUARES_NAMED) {
            try_set(&search, sets[i]);
        }
    }
}

// How near the tally is to placing a piece of the group or, for any group, to failing.
static int promise(const struct tally *tally, size_t group) {
    const int size = squares_count(tally->counted);
    if (size == 0) {
        return INT_MIN;
    }
    const int too_large = size > STEP_MOST_SQUARES_NAMED ? size - STEP_MOST_SQUARES_NAMED : 0;
    if (group == ANY_GROUP) {
        return 8 * (tally->needed - tally->most) - 3 * too_large + size / 2;
    }
    return 6 * tally_margin(tally, group) + 2 * tally_least(tally, group) - 3 * too_large;
}

// A tabu search from the set of all wrong squares: each turn makes the best change of one square.
static void search_for(const struct region_search *search, size_t group) {
    struct counter *counter = search->counter;
    const struct squares wrong = counter->table.shortfall.squares;
    const int turns = SEARCH_TURNS + squares_count(wrong);
    int free_from[SQUARE_COUNT] = {0};
    struct tally *tally = &counter->tally;
    tally_count(tally, &counter->table, search->notes, wrong);
    for (int turn = 0; turn < turns && !counter_is_spent(counter); turn++) {
        square_id best = SQUARE_NONE;
        int best_promise = INT_MIN;
        for (struct squares rest = wrong; squares_any(rest);) {
            const square_id square = squares_pop(&rest);
            if (free_from[square] > turn) {
                continue;
            }
            tally_toggle(tally, &counter->table, square);
            tally_add_up(tally, &counter->table, search->notes);
            offer(search);
            // Of equal changes, one that drops a square is better.
            const int value = promise(tally, group) + !squares_has(tally->counted, square);
            best = value > best_promise ? square : best;
            best_promise = value > best_promise ? value : best_promise;
            tally_toggle(tally, &counter->table, square);
        }
        if (best == SQUARE_NONE) {
            return;
        }
        tally_toggle(tally, &counter->table, best);
        free_from[best] = turn + 1 + TABU_TURNS;
    }
}

// Drops squares from the settling count, one at a time, for as long as it still settles something.
static void shrink(const struct region_search *search) {
    const struct deduction *best = &search->findings->settling;
    for (int size = INT_MAX; squares_count(best->cited) < size;) {
        const struct squares cited = best->cited;
        size = squares_count(cited);
        for (struct squares rest = cited; squares_any(rest);) {
            try_set(search, squares_without(cited, squares_only(squares_pop(&rest))));
        }
    }
}

void regions_search(const struct notes *notes, struct counter *counter, bool refuting,
                    struct count_findings *findings) {
    const struct region_search search = {notes, counter, refuting, THREAT_REGION, findings};
    for (struct squares firsts = counter->table.shortfall.squares; squares_any(firsts);) {
        const struct squares first = squares_only(squares_pop(&firsts));
        for (struct squares rest = firsts; squares_any(rest) && !counter_is_spent(counter);) {
            try_set(&search, squares_or(first, squares_only(squares_pop(&rest))));
        }
    }
    if (refuting && !squares_any(findings->settling.cited)) {
        search_for(&search, ANY_GROUP);
    }
    for (size_t group = 0; !refuting && group < notes->group_count; group++) {
        if (notes->groups[group].left > 0) {
            search_for(&search, group);
        }
    }
    shrink(&search);
}
