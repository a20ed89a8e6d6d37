// Matches ids and levels against lists of names, numbers and ranges.
#include "converter/edit/pick.h"

#include "puzzles/base/spelling.h"
#include "puzzles/grade.h"

// An item matches its own text and, if it is a range, every value within it.
struct pick_item {
    const char *text;
    bool is_range;
    size_t prefix; // In a range of ids, the bytes of `text` before the first number.
    int64_t least;
    int64_t most;
    bool matched;
};

static bool read_digits(const char *text, size_t length, int64_t *number) {
    char digits[19] = "";
    if (length >= sizeof digits || strspn(text, "0123456789") < length) {
        return false;
    }
    memcpy(digits, text, length);
    return ascii_number(digits, 0, INT64_MAX, number);
}

// Reads "10-12", "10-", or the same with one prefix for both ends, as in "a-10-a-12" or "a10-12".
static void read_id_range(struct pick_item *item) {
    const char *text = item->text;
    for (const char *dash = text; !item->is_range && (dash = strchr(dash, '-')); dash++) {
        const char *first = dash;
        while (first > text && char_is_digit(first[-1])) {
            first--;
        }
        item->prefix = (size_t)(first - text);
        const bool repeats_prefix = strncmp(dash + 1, text, item->prefix) == 0;
        const char *last = dash + 1 + (repeats_prefix ? item->prefix : 0);
        item->most = INT64_MAX;
        // A date such as 2023-01-04 is an id, and no range of days.
        const bool is_date = !repeats_prefix && memchr(text, '-', item->prefix) && dash[1];
        item->is_range = !is_date && read_digits(first, (size_t)(dash - first), &item->least) &&
                         (!dash[1] || read_digits(last, strlen(last), &item->most));
    }
}

static void read_level_range(struct pick_item *item) {
    struct level_range range;
    item->is_range = level_read_range(item->text, &range);
    item->least = item->is_range ? range.least : 0;
    item->most = item->is_range ? range.most : 0;
}

static bool read_list(struct pick_list *list, const struct arguments *arguments, const char *option,
                      void (*read_range)(struct pick_item *item), struct arena *arena) {
    const char **words = arguments_list(arguments, option, arena, &list->count);
    list->items = words ? arena_alloc(arena, (list->count + 1) * sizeof *list->items) : NULL;
    if (!list->items) {
        if (words) {
            command_fail(NO_MEMORY);
        }
        return false;
    }
    for (size_t i = 0; i < list->count; i++) {
        list->items[i].text = words[i];
        read_range(&list->items[i]);
    }
    return true;
}

bool picks_read(struct picks *picks, const struct arguments *arguments, struct arena *arena) {
    return read_list(&picks->ids, arguments, "ids", read_id_range, arena) &&
           read_list(&picks->levels, arguments, "level", read_level_range, arena);
}

static bool has_id(const struct pick_item *item, const char *id) {
    int64_t number = 0;
    return strcmp(item->text, id) == 0 ||
           (item->is_range && strncmp(item->text, id, item->prefix) == 0 &&
            read_digits(id + item->prefix, strlen(id + item->prefix), &number) &&
            number >= item->least && number <= item->most);
}

static bool has_level(const struct pick_item *item, const char *level) {
    struct level_range own;
    return level &&
           (ascii_equal(item->text, level) || (item->is_range && level_read_range(level, &own) &&
                                               own.least >= item->least && own.most <= item->most));
}

static bool take(const struct pick_list *list, const char *value,
                 bool (*has)(const struct pick_item *item, const char *value)) {
    bool taken = list->count == 0;
    for (size_t i = 0; i < list->count; i++) {
        if (has(&list->items[i], value)) {
            taken = list->items[i].matched = true;
        }
    }
    return taken;
}

bool picks_take(struct picks *picks, const struct puzzle *puzzle) {
    if (!take(&picks->ids, puzzle->id, has_id)) {
        return false;
    }
    const char *level = fields_value(&puzzle->fields, FIELD_LEVEL);
    picks->met_level |= level != NULL;
    return take(&picks->levels, level, has_level);
}

static void refuse_level(const struct picks *picks, const struct pick_item *item) {
    struct spelling spelling = {.wrong = item->text};
    for (int level = 1; !item->is_range && level <= LEVEL_TOP; level++) {
        spelling_offer(&spelling, level_name(level));
    }
    const char *advice = picks->met_level
                             ? "'rexsolus info' lists the levels"
                             : "none has a level, so first run 'rexsolus edit --fill level'";
    command_fail(spelling.best ? "--level: no puzzle%s has the level '%s'; did you mean '%s'?"
                               : "--level: no puzzle%s has the level '%s'; %s",
                 picks->ids.count > 0 ? " of those ids" : "", item->text,
                 spelling.best ? spelling.best : advice);
}

bool picks_all_matched(const struct picks *picks) {
    bool all = true;
    for (size_t i = 0; i < picks->ids.count; i++) {
        const struct pick_item *item = &picks->ids.items[i];
        if (!item->matched) {
            all = false;
            command_fail("--ids: no puzzle has %s '%s'; %s", item->is_range ? "an id in" : "the id",
                         item->text,
                         item->is_range && item->least > item->most
                             ? "put the smaller number first"
                             : "'rexsolus show' lists the ids, and a range is written 10-12");
        }
    }
    const bool ids_matched = all;
    for (size_t i = 0; ids_matched && i < picks->levels.count; i++) {
        if (!picks->levels.items[i].matched) {
            all = false;
            refuse_level(picks, &picks->levels.items[i]);
        }
    }
    return all;
}
