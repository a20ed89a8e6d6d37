// Tabulates what each piece can fix from each square, and adds it up for sets of squares.
#include "puzzles/threat/explain/tally.h"

#include <stdlib.h>

static bool list_options(struct fix_table *table, const struct notes *notes) {
    size_t count = 0;
    for (size_t group = 0; group < notes->group_count; group++) {
        table->first[group] = count;
        for (struct squares rest = notes->groups[group].candidates; squares_any(rest);) {
            if (count == TALLY_MAX_OPTIONS) {
                return false;
            }
            table->squares[count++] = squares_pop(&rest);
        }
    }
    table->first[notes->group_count] = count;
    table->option_count = count;
    return true;
}

static void add_fix(struct fix_table *table, square_id wrong, size_t option) {
    if (table->fixes[wrong][option] < table->needed[wrong]) {
        table->fixes[wrong][option]++;
        table->overflows |= ++table->totals[option] == 0;
    }
}

// Any piece that stands on one of `stands` makes a fix for `wrong`.
static void add_standing_fixes(struct fix_table *table, square_id wrong, struct squares stands) {
    for (size_t option = 0; option < table->option_count && squares_any(stands); option++) {
        if (squares_has(stands, table->squares[option])) {
            add_fix(table, wrong, option);
            squares_add(&table->indirect, wrong);
        }
    }
}

bool fix_table_fill(struct fix_table *table, const struct notes *notes) {
    if (!list_options(table, notes)) {
        return false;
    }
    const size_t option_count = table->option_count;
    struct shortfall *shortfall = &table->shortfall;
    struct squares wanting[2] = {{{0}}}; // White threats, then black ones.
    notes_shortfall(notes, shortfall);
    table->indirect = shortfall->coverable;
    table->overflows = false;
    memset(table->totals, 0, option_count);
    for (struct squares rest = shortfall->squares; squares_any(rest);) {
        const square_id wrong = squares_pop(&rest);
        const bool coverable = squares_has(shortfall->coverable, wrong);
        table->needed[wrong] = (uint8_t)(coverable ? 1 : abs(shortfall->lacking[wrong]));
        memset(table->fixes[wrong], 0, option_count);
        squares_add(&wanting[shortfall->lacking[wrong] < 0], wrong);
        add_standing_fixes(table, wrong, squares_and(squares_only(wrong), shortfall->coverable));
    }
    for (struct squares pieces = notes->placed.board.pieces; squares_any(pieces);) {
        struct squares blocks[SQUARE_COUNT];
        for (struct squares rest = notes_blocks(notes, shortfall, squares_pop(&pieces), blocks);
             squares_any(rest);) {
            const square_id wrong = squares_pop(&rest);
            add_standing_fixes(table, wrong, blocks[wrong]);
        }
    }
    const struct board lines[2] = {notes_line_board(notes, false), notes_line_board(notes, true)};
    for (size_t group = 0; group < notes->group_count; group++) {
        const bool black = char_is_lower(notes->groups[group].letter);
        for (size_t option = table->first[group]; option < table->first[group + 1]; option++) {
            const struct squares reach =
                notes_reach(notes, &lines[black], group, table->squares[option]);
            for (struct squares rest = squares_and(reach, wanting[black]); squares_any(rest);) {
                add_fix(table, squares_pop(&rest), option);
            }
        }
    }
    return !table->overflows;
}

static struct group_tally tally_group(const uint8_t *gains, size_t count, int pieces) {
    uint8_t top[BOARD_MAX_PIECES + 1]; // The highest gains, in falling order.
    memset(top, 0, sizeof top);
    for (size_t i = 0; i < count; i++) {
        if (gains[i] > top[pieces]) {
            int at = pieces;
            for (; at > 0 && top[at - 1] < gains[i]; at--) {
                top[at] = top[at - 1];
            }
            top[at] = gains[i];
        }
    }
    struct group_tally tally = {.best = top[0], .next = top[pieces]};
    for (int i = 0; i < pieces; i++) {
        tally.most += top[i];
        tally.weakest = top[i];
    }
    return tally;
}

void tally_add_up(struct tally *tally, const struct fix_table *table, const struct notes *notes) {
    tally->most = 0;
    for (size_t group = 0; group < notes->group_count; group++) {
        const size_t first = table->first[group];
        tally->groups[group] = tally_group(tally->gains + first, table->first[group + 1] - first,
                                           notes->groups[group].left);
        tally->most += tally->groups[group].most;
    }
}

// Eight options at a time, as the bytes of a word. No gain passes 255 or falls below 0, so no byte
// carries into the next.
void tally_toggle(struct tally *tally, const struct fix_table *table, square_id square) {
    const size_t option_count = table->option_count;
    const bool adding = !squares_has(tally->counted, square);
    size_t at = 0;
    for (uint64_t gains, fixes; at + sizeof gains <= option_count; at += sizeof gains) {
        memcpy(&gains, tally->gains + at, sizeof gains);
        memcpy(&fixes, table->fixes[square] + at, sizeof fixes);
        gains = adding ? gains + fixes : gains - fixes;
        memcpy(tally->gains + at, &gains, sizeof gains);
    }
    for (; at < option_count; at++) {
        const int fixes = table->fixes[square][at];
        tally->gains[at] = (uint8_t)(tally->gains[at] + (adding ? fixes : -fixes));
    }
    tally->needed += adding ? table->needed[square] : -table->needed[square];
    (adding ? squares_add : squares_remove)(&tally->counted, square);
}

void tally_count(struct tally *tally, const struct fix_table *table, const struct notes *notes,
                 struct squares counted) {
    const size_t option_count = table->option_count;
    tally->counted = (struct squares){{0}};
    tally->needed = 0;
    memset(tally->gains, 0, option_count);
    for (struct squares rest = squares_and(counted, table->shortfall.squares); squares_any(rest);) {
        tally_toggle(tally, table, squares_pop(&rest));
    }
    tally_add_up(tally, table, notes);
}

struct squares tally_candidates(const struct tally *tally, const struct fix_table *table,
                                size_t group, int least) {
    struct squares candidates = {{0}};
    for (size_t option = table->first[group]; option < table->first[group + 1]; option++) {
        if (tally->gains[option] >= least) {
            squares_add(&candidates, table->squares[option]);
        }
    }
    return candidates;
}
