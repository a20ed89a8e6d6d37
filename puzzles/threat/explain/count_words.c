// The sentences for a count: what the squares need, what the other pieces can do, and what follows.
#include "puzzles/threat/explain/telling.h"

#include "puzzles/phrases.h"

static void tell_counted_group(const struct telling *telling, size_t group) {
    threat_tell_group(&telling->notes, group, telling->out);
    if (telling->restricted[group]) {
        telling_add_candidates(telling, group);
    }
}

struct group_list {
    size_t count;
    size_t groups[NOTES_MAX_GROUPS];
};

// The groups that a count must mention, but for one: those that can help, and those that could but
// for an earlier step. With `all`, every other too, unless its colour plainly rules it out.
static struct group_list list_groups(const struct telling *telling, size_t except, bool all) {
    const struct counter *counter = telling->counter;
    const bool black =
        counter->table.shortfall.lacking[squares_first(telling->deduction->cited)] < 0;
    struct group_list list = {0};
    for (size_t group = 0; group < telling->notes.group_count; group++) {
        const struct piece_group *pieces = &telling->notes.groups[group];
        if (group != except && pieces->left > 0 &&
            (counter->tally.groups[group].most > 0 || telling->restricted[group] ||
             (all && (!telling->by_threats || char_is_lower(pieces->letter) == black)))) {
            list.groups[list.count++] = group;
        }
    }
    return list;
}

// "the knight can give at most two, the pawn one and the king none"
static void tell_capacities(const struct telling *telling, const struct group_list *list) {
    struct buffer *out = telling->out;
    const struct group_tally *tallies = telling->counter->tally.groups;
    if (!telling->by_threats) {
        buffer_add(out, ", which makes ");
        phrase_number(telling->counter->tally.needed, out);
        buffer_add(out, " faults; by threatening, blocking or covering, ");
    } else {
        buffer_add(out, "; ");
    }
    for (size_t i = 0; i < list->count; i++) {
        const int most = tallies[list->groups[i]].most;
        buffer_add(out, phrase_separator(i, list->count, " and "));
        tell_counted_group(telling, list->groups[i]);
        buffer_add(out,
                   most > 0 && telling->notes.groups[list->groups[i]].left > 1 ? " together" : "");
        buffer_add(out, i > 0 ? " " : telling->by_threats ? " can give " : " can fix ");
        buffer_add(out, most > 0 && (i == 0 || tallies[list->groups[i - 1]].most == 0) ? "at most "
                                                                                       : "");
        phrase_number(most, out);
    }
}

// ", since the king (on c1 or c2) cannot"
static void tell_unable(const struct telling *telling, const struct group_list *list) {
    for (size_t i = 0; i < list->count; i++) {
        buffer_add(telling->out, i == 0 ? ", since " : phrase_separator(i, list->count, " and "));
        tell_counted_group(telling, list->groups[i]);
    }
    buffer_add(telling->out, list->count > 0 ? " cannot" : "");
}

static void tell_count_conclusion(struct telling *telling) {
    struct buffer *out = telling->out;
    const struct deduction *deduction = telling->deduction;
    const struct tally *tally = &telling->counter->tally;
    const struct group_tally *own = &tally->groups[deduction->group];
    const int pieces = telling->notes.groups[deduction->group].left;
    const char *verb = telling->by_threats ? "give" : "fix";
    if (deduction->finding == FINDING_PLACE && pieces == 1) {
        threat_tell_group(&telling->notes, deduction->group, out);
        buffer_format(out, " can do so only from %s.", square_name(deduction->square));
    } else if (deduction->finding == FINDING_PLACE) {
        const int without = own->most - own->best + own->next;
        buffer_add(out, "without ");
        threat_tell_piece(&telling->notes, deduction->group, out);
        buffer_format(out, " on %s they can %s %s", square_name(deduction->square), verb,
                      without > 0 ? "at most " : "");
        phrase_number(without, out);
        buffer_add(out, ", so one stands there.");
    } else {
        if (pieces > 1) {
            buffer_add(out, pieces > 2 ? "any " : "");
            phrase_number(pieces - 1, out);
            buffer_format(out, " of them can %s at most ", verb);
            phrase_number(own->most - own->weakest, out);
            buffer_format(out, ", so each must %s ", verb);
            phrase_number(tally_least(tally, deduction->group), out);
            buffer_add(out, " or more, which it can do ");
        } else {
            threat_tell_group(&telling->notes, deduction->group, out);
            buffer_add(out, " can do so ");
        }
        if (squares_count(deduction->candidates) > STEP_MOST_SQUARES_NAMED) {
            buffer_format(out, "from %d squares.", squares_count(deduction->candidates));
        } else {
            buffer_add(out, "only from ");
            phrase_squares(deduction->candidates, " or ", out);
            buffer_add_char(out, '.');
        }
    }
}

void telling_add_count(struct telling *telling) {
    struct buffer *out = telling->out;
    const struct deduction *deduction = telling->deduction;
    const struct tally *tally = &telling->counter->tally;
    if (telling_recount(telling)) {
        buffer_add(out, deduction->supposes ? "and short lines, " : "with short lines, ");
    }
    telling->by_threats =
        telling_add_wrongs(telling) == 1 &&
        !squares_any(squares_and(deduction->cited, telling->counter->table.indirect));
    const bool fails = deduction->finding == FINDING_IMPOSSIBLE;
    const int others_most = tally->most - (fails ? 0 : tally->groups[deduction->group].most);
    const struct group_list others =
        list_groups(telling, fails ? NOTES_MAX_GROUPS : deduction->group, others_most > 0);
    if (others_most > 0) {
        tell_capacities(telling, &others);
        buffer_add(out, fails ? ", which is too few" : ", which leaves ");
        if (!fails) {
            phrase_number(tally->needed - others_most, out);
            buffer_add(out, " for ");
            tell_counted_group(telling, deduction->group);
        }
    } else {
        buffer_add(out, fails ? ", but no piece that is left" : ", and only ");
        if (!fails) {
            tell_counted_group(telling, deduction->group);
        }
        buffer_add(out, !telling->by_threats ? " can fix that by a threat, a block or a cover"
                        : tally->needed == 1 ? " can give it"
                                             : " can give them");
        tell_unable(telling, &others);
    }
    if (!fails) {
        telling_end_reason(telling);
        tell_count_conclusion(telling);
    }
}
