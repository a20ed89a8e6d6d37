// Patches lists whose entries each name a square: pieces such as "Nc1", and numbers such as "g7=1".
#include "converter/check/fix/patch.h"

#include "puzzles/base/utf8.h"

#include <stdlib.h>

static const char BETWEEN_ENTRIES[] = " \t\r\n,;:{[-";

struct listed_entry {
    const char *start;
    const char *end;
    const char *name; // Of the square.
    const char *name_end;
    const char *value;
    const char *value_end;
    square_id square;
};

struct square_list {
    struct patcher *patcher;
    const struct variant *variant; // NULL if the values are numbers rather than pieces.
    const struct square_numbers *old;
    const struct square_numbers *new;
    struct listed_entry entries[SQUARE_COUNT];
    size_t count;
};

static bool read_number_entry(const char *at, struct listed_entry *entry, int *value) {
    entry->name = at + (*at == '"' || *at == '\'');
    entry->name_end = square_read(entry->name, &entry->square);
    if (!entry->name_end) {
        return false;
    }
    const bool is_quoted = entry->name > at && *entry->name_end == *at;
    char *end = NULL;
    entry->start = is_quoted ? at : entry->name;
    entry->value = entry->name_end + strspn(entry->name_end, "\"':= \t");
    *value = (int)strtol(entry->value, &end, 10);
    entry->end = entry->value_end = end;
    return end > entry->value;
}

static bool read_piece_entry(const struct square_list *list, const char *at,
                             struct listed_entry *entry, int *value) {
    at += *at == '"' || *at == '\'';
    entry->start = entry->value = at;
    *value = (uint8_t)patcher_read_piece(list->patcher, list->variant, at);
    utf8_next(&at);
    entry->name = entry->value_end = at;
    entry->end = entry->name_end = square_read(at, &entry->square);
    return *value && entry->end;
}

// Whether the text from `at` on lists just the old values.
static bool read_entries(struct square_list *list, const char *at) {
    struct squares left = list->old->squares;
    for (list->count = 0; squares_any(left); list->count++) {
        struct listed_entry *entry = &list->entries[list->count];
        int value = 0;
        while (*(at += strspn(at, BETWEEN_ENTRIES)) == '#' ||
               (strchr("\"'", *at) && *at && at[1] == ',')) {
            at += *at == '#' ? strcspn(at, "\r\n") : 1;
        }
        const bool is_entry = list->variant ? read_piece_entry(list, at, entry, &value)
                                            : read_number_entry(at, entry, &value);
        if (!is_entry || !squares_has(left, entry->square) ||
            list->old->value[entry->square] != value) {
            return false;
        }
        squares_remove(&left, entry->square);
        at = entry->end;
    }
    return list->count > 0;
}

static void write_value(const struct square_list *list, square_id square, struct buffer *out) {
    if (list->variant) {
        patcher_write_piece(list->patcher, list->variant, (char)list->new->value[square],
                            list->entries[0].value, out);
    } else {
        buffer_add_signed(out, list->new->value[square]);
    }
}

// Appends an entry for a square's new value, in the form of `model`.
static void write_entry(const struct square_list *list, const struct listed_entry *model,
                        square_id square, struct buffer *out) {
    for (const char *at = model->start; at < model->end;) {
        if (at == model->name) {
            buffer_add(out, square_name(square));
            at = model->name_end;
        } else if (at == model->value) {
            write_value(list, square, out);
            at = model->value_end;
        } else {
            buffer_add_char(out, *at++);
        }
    }
}

// Appends what goes between a new entry and the first.
static void write_separator(const struct square_list *list, struct buffer *out) {
    const struct listed_entry *first = list->entries;
    const char *indent = first->start;
    while (indent > list->patcher->start && strchr(" \t-", indent[-1])) {
        indent--;
    }
    const char *gap_end = list->count > 1 ? first[1].start : NULL;
    const bool is_map = memchr(first->start, ':', (size_t)(first->end - first->start)) != NULL;
    if (gap_end && !memchr(first->end, '#', (size_t)(gap_end - first->end))) {
        buffer_add_bytes(out, first->end, (size_t)(gap_end - first->end));
    } else if (indent - 1 > list->patcher->file && indent[-1] == '\n') {
        buffer_add(out, indent[-2] == '\r' ? "\r\n" : "\n");
        buffer_add_bytes(out, indent, (size_t)(first->start - indent));
    } else {
        buffer_add(out, is_map ? ", " : " ");
    }
}

// Takes an entry out with one of the gaps beside it, but never with a comment.
static void remove_entry(const struct square_list *list, size_t index) {
    const struct listed_entry *entry = &list->entries[index];
    const char *start = entry->start;
    const char *end = entry->end;
    if (index + 1 < list->count && !memchr(end, '#', (size_t)(entry[1].start - end))) {
        end = entry[1].start;
    } else if (index > 0 && !memchr(entry[-1].end, '#', (size_t)(start - entry[-1].end))) {
        start = entry[-1].end;
    }
    patcher_add(list->patcher, start, end, "");
}

// Takes a square out of `added`: one with this value if there is one, else the first.
static square_id take_added(const struct square_list *list, struct squares *added, int value) {
    for (struct squares rest = *added; squares_any(rest);) {
        const square_id square = squares_pop(&rest);
        if (list->new->value[square] == value) {
            squares_remove(added, square);
            return square;
        }
    }
    return squares_pop(added);
}

static void patch_entries(const struct square_list *list) {
    struct squares added = squares_without(list->new->squares, list->old->squares);
    struct buffer text = {0};
    for (size_t i = 0; i < list->count; i++) {
        const struct listed_entry *entry = &list->entries[i];
        const bool stays = squares_has(list->new->squares, entry->square);
        const int value = (int)list->old->value[entry->square];
        if (!stays && !squares_any(added)) {
            remove_entry(list, i);
        } else if (!stays || list->new->value[entry->square] != value) {
            text.length = 0;
            write_entry(list, entry, stays ? entry->square : take_added(list, &added, value),
                        &text);
            patcher_add(list->patcher, entry->start, entry->end, buffer_string(&text));
        }
    }
    text.length = 0;
    while (squares_any(added)) {
        write_entry(list, list->entries, squares_pop(&added), &text);
        write_separator(list, &text);
    }
    const char *start = list->entries[0].start;
    patcher_add_difference(list->patcher, start, start, buffer_string(&text));
    patcher_free_text(list->patcher, &text);
}

bool patch_number_list(struct patcher *patcher, const char *key, const struct square_numbers *old,
                       const struct square_numbers *new) {
    if (memcmp(old, new, sizeof *old) == 0) {
        return true;
    }
    struct square_list list = {.patcher = patcher, .old = old, .new = new};
    for (const char *at = patcher->start; (at = patcher_find_word(patcher, at, key));) {
        at += strspn(at, ASCII_LETTERS_AND_DIGITS "-_");
        if (read_entries(&list, at + (*at == '"' && at[1] == ':'))) {
            patch_entries(&list);
            return true;
        }
    }
    // In a spreadsheet's row, the key stands above, and the list is a cell.
    const char *row_end = patcher->start + strcspn(patcher->start, "\r\n");
    for (const char *at = patcher->start; at < row_end && at < patcher->end; at++) {
        if ((at == patcher->start || strchr(",;\t|", at[-1])) &&
            read_entries(&list, at + (*at == '"'))) {
            patch_entries(&list);
            return true;
        }
    }
    return false;
}

static struct square_numbers pieces_as_numbers(const struct board *board) {
    struct square_numbers numbers = {0};
    for (struct squares rest = board->pieces; squares_any(rest);) {
        const square_id square = squares_pop(&rest);
        square_numbers_set(&numbers, square, board->cell[square]);
    }
    return numbers;
}

bool patch_piece_list(struct patcher *patcher, const struct position *old,
                      const struct position *new) {
    const struct square_numbers before = pieces_as_numbers(&old->board);
    const struct square_numbers after = pieces_as_numbers(&new->board);
    struct square_list list = {patcher, old->variant, &before, &after, .count = 0};
    for (const char *at = patcher->board; at < patcher->end && !strchr("\r\n", *at); at++) {
        if (read_entries(&list, at)) {
            patch_entries(&list);
            return true;
        }
    }
    return false;
}
