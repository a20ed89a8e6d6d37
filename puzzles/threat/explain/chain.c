// Applies the easiest technique that finds something, again and again, until a piece is settled.
// Then it drops every deduction that the last one can do without.
#include "puzzles/threat/explain/chain.h"

#include "puzzles/threat/explain/regions.h"

#include <limits.h>

enum {
    MOST_CASES = 6,  // In a split that what-ifs go through.
    MOST_STEPS = 10, // For one piece.
};

// Which deduction to take first when several narrow the candidates. None is best for all puzzles.
enum preference {
    PREFER_EASY,      // The easiest that leaves few enough to name.
    PREFER_NARROW,    // The one that leaves the fewest, though it takes a region.
    PREFER_NO_REGION, // Any that needs no region, however many it leaves.
    PREFERENCES,
};

struct chain_search {
    enum preference preference;
    struct notes notes; // After the deductions so far.
    struct counter *counter;
    struct chain *chain;
    struct count_findings findings; // By counting, for these notes.
    struct deduction too_many[NOTES_MAX_GROUPS];
    struct squares supposed[NOTES_MAX_GROUPS]; // What-ifs that have failed on these notes.
};

static bool add(struct chain_search *search, const struct deduction *deduction) {
    search->chain->deductions[search->chain->length++] = *deduction;
    deduction_apply(deduction, &search->notes);
    return true;
}

static bool try_deduction(struct chain_search *search, struct deduction deduction) {
    return deduction_check(&deduction, &search->notes, search->counter) && add(search, &deduction);
}

static bool try_only_square(struct chain_search *search) {
    for (size_t group = 0; group < search->notes.group_count; group++) {
        if (try_deduction(search,
                          (struct deduction){.technique = THREAT_ONLY_SQUARE, .group = group})) {
            return true;
        }
    }
    return false;
}

static bool try_short_lines(struct chain_search *search) {
    return try_deduction(search, (struct deduction){.technique = THREAT_SHORT_LINES}) ||
           try_deduction(search,
                         (struct deduction){.technique = THREAT_SHORT_LINES, .black = true});
}

static bool try_settling(struct chain_search *search) {
    return squares_any(search->findings.settling.cited) && add(search, &search->findings.settling);
}

static void find_too_many(struct chain_search *search) {
    for (size_t group = 0; group < search->notes.group_count; group++) {
        struct deduction *deduction = &search->too_many[group];
        *deduction = (struct deduction){
            .technique = THREAT_TOO_MANY, .finding = FINDING_CANDIDATES, .group = group};
        if (counter_is_spent(search->counter) ||
            !deduction_check(deduction, &search->notes, search->counter)) {
            deduction->finding = FINDING_NONE;
        }
    }
}

// Adds the narrowing that leaves the fewest candidates, if they are no more than `most`.
static bool try_narrowing(struct chain_search *search, int most) {
    const struct deduction *best = NULL;
    for (size_t group = 0; group < search->notes.group_count; group++) {
        const struct deduction *both[] = {&search->too_many[group],
                                          &search->findings.narrowing[group]};
        for (size_t i = 0; i < LENGTH(both); i++) {
            if (both[i]->finding == FINDING_CANDIDATES &&
                squares_count(both[i]->candidates) <= most) {
                best = both[i];
                most = squares_count(best->candidates) - 1;
            }
        }
    }
    return best && add(search, best);
}

// Looks for something that fails at once if a piece of the group stands on the square.
static bool refute(struct chain_search *search, size_t group, square_id square,
                   struct deduction *refutation) {
    struct counter *counter = search->counter;
    struct notes notes = search->notes;
    struct count_findings findings;
    notes_place(&notes, group, square);
    findings.settling = (struct deduction){0};
    if (!counter_prepare(counter, &notes)) {
        return false;
    }
    regions_try_single(&notes, counter, true, &findings);
    if (!squares_any(findings.settling.cited) && notes_pieces_left(&notes) == 1) {
        *refutation = (struct deduction){.technique = THREAT_LAST_PIECE};
        deduction_check(refutation, &notes, counter);
    } else {
        if (!squares_any(findings.settling.cited)) {
            regions_search(&notes, counter, true, &findings);
        }
        *refutation = findings.settling;
    }
    refutation->supposes = true;
    refutation->supposed_group = group;
    refutation->supposed = square;
    return refutation->finding == FINDING_IMPOSSIBLE;
}

// Options of which one must be true: for each group, some of its candidates.
struct split {
    int size;
    struct squares options[NOTES_MAX_GROUPS];
};

static bool try_split(struct chain_search *search, const struct split *split) {
    bool found = false;
    int left = split->size;
    for (size_t group = 0; group < search->notes.group_count; group++) {
        for (struct squares rest = squares_without(split->options[group], search->supposed[group]);
             squares_any(rest) && left > 1 && !counter_is_spent(search->counter);) {
            const square_id square = squares_pop(&rest);
            struct deduction refutation;
            squares_add(&search->supposed[group], square);
            if (refute(search, group, square, &refutation)) {
                found = add(search, &refutation);
                left--;
            }
        }
    }
    return found;
}

// The options that can help a wrong square.
static void split_by_need(const struct chain_search *search, square_id wrong, struct split *split) {
    const struct fix_table *table = &search->counter->table;
    split->size = 1 - table->needed[wrong];
    for (size_t group = 0; group < search->notes.group_count; group++) {
        split->options[group] = (struct squares){{0}};
        for (size_t option = table->first[group]; option < table->first[group + 1]; option++) {
            if (table->fixes[wrong][option] > 0) {
                squares_add(&split->options[group], table->squares[option]);
                split->size++;
            }
        }
    }
}

// Goes through the splits into few cases, the smallest first.
static bool try_what_ifs(struct chain_search *search) {
    const struct notes *notes = &search->notes;
    memset(search->supposed, 0, sizeof search->supposed);
    for (int size = 2; size <= MOST_CASES; size++) {
        for (size_t group = 0; group < notes->group_count; group++) {
            const struct piece_group *pieces = &notes->groups[group];
            struct split split = {.size = squares_count(pieces->candidates) - pieces->left + 1};
            split.options[group] = pieces->candidates;
            if (split.size == size && try_split(search, &split)) {
                return true;
            }
        }
        counter_prepare(search->counter, notes);
        for (struct squares rest = search->counter->table.shortfall.squares; squares_any(rest);) {
            struct split split;
            split_by_need(search, squares_pop(&rest), &split);
            if (split.size == size) {
                if (try_split(search, &split)) {
                    return true;
                }
                counter_prepare(search->counter, notes);
            }
        }
    }
    return false;
}

// Adds one deduction, or a few what-ifs. Candidates that can be named come before any that cannot.
static bool deduce(struct chain_search *search) {
    const struct notes *notes = &search->notes;
    struct counter *counter = search->counter;
    if (try_deduction(search, (struct deduction){.technique = THREAT_LAST_PIECE}) ||
        try_only_square(search)) {
        return true;
    }
    if (!counter_prepare(counter, notes)) {
        return false;
    }
    search->findings = (struct count_findings){0};
    regions_try_single(notes, counter, false, &search->findings);
    regions_try_whole(notes, counter, false, &search->findings);
    if (try_settling(search) || try_short_lines(search)) {
        return true;
    }
    find_too_many(search);
    if (search->preference != PREFER_NARROW &&
        try_narrowing(search,
                      search->preference == PREFER_EASY ? STEP_MOST_SQUARES_NAMED : SQUARE_COUNT)) {
        return true;
    }
    regions_search(notes, counter, false, &search->findings);
    if (try_settling(search) || try_narrowing(search, STEP_MOST_SQUARES_NAMED)) {
        return true;
    }
    regions_try_whole(notes, counter, true, &search->findings);
    return try_settling(search) || try_narrowing(search, SQUARE_COUNT) || try_what_ifs(search);
}

// Goes through the chain without one deduction, from the notes before that one. Others that then
// fail are dropped too. True, with the shorter chain in place, if the last one still holds.
static bool drop(struct chain *chain, size_t dropped, const struct notes *before,
                 struct counter *counter) {
    struct notes notes = *before;
    struct chain shorter = *chain;
    shorter.length = dropped;
    bool holds = false;
    for (size_t i = dropped + 1; i < chain->length; i++) {
        struct deduction deduction = chain->deductions[i];
        const int had = squares_count(deduction.candidates);
        holds = deduction_check(&deduction, &notes, counter) &&
                deduction.finding == chain->deductions[i].finding;
        if (holds && had <= STEP_MOST_SQUARES_NAMED &&
            squares_count(deduction.candidates) > STEP_MOST_SQUARES_NAMED) {
            return false;
        }
        if (holds) {
            shorter.deductions[shorter.length++] = deduction;
            deduction_apply(&deduction, &notes);
        }
    }
    if (holds) {
        *chain = shorter;
    }
    return holds;
}

static void prune(struct chain *chain, const struct notes *start, struct counter *counter) {
    for (size_t dropped = chain->length - 1; dropped-- > 0;) {
        struct notes before = *start;
        for (size_t i = 0; i < dropped; i++) {
            deduction_apply(&chain->deductions[i], &before);
        }
        drop(chain, dropped, &before, counter);
    }
}

static bool find_by(enum preference preference, const struct notes *notes, struct counter *counter,
                    struct chain *chain) {
    struct chain_search search = {
        .preference = preference, .notes = *notes, .counter = counter, .chain = chain};
    chain->length = 0;
    while (chain->length + MOST_CASES < CHAIN_MAX_LENGTH && !counter_is_spent(counter) &&
           deduce(&search)) {
        if (deduction_settles(&chain->deductions[chain->length - 1])) {
            prune(chain, notes, counter);
            return true;
        }
    }
    return false;
}

// Roughly how much work a chain is for a player.
static int effort(const struct chain *chain) {
    int total = 0;
    int hardest = 0;
    for (size_t i = 0; i < chain->length; i++) {
        const struct deduction *deduction = &chain->deductions[i];
        const int technique = (int)deduction_technique(deduction);
        hardest = technique > hardest ? technique : hardest;
        total += 4 + technique;
        if (deduction->finding == FINDING_CANDIDATES &&
            squares_count(deduction->candidates) > STEP_MOST_SQUARES_NAMED) {
            total += 12;
        }
    }
    return total + 3 * hardest;
}

bool chain_find(const struct notes *notes, struct counter *counter, struct chain *chain) {
    int least_effort = INT_MAX;
    counter->work = 0;
    for (enum preference preference = 0; preference < PREFERENCES; preference++) {
        struct chain found;
        if (!find_by(preference, notes, counter, &found)) {
            break; // The others would get stuck on much the same notes.
        }
        if (found.length <= MOST_STEPS && effort(&found) < least_effort) {
            least_effort = effort(&found);
            *chain = found;
        }
        if (found.length == 1) {
            break;
        }
    }
    return least_effort < INT_MAX;
}
