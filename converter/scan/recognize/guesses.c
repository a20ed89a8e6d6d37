// The contents of squares: in positions, in words, and in lists of guesses.
#include "converter/scan/recognize/guesses.h"

#include <stdlib.h>

struct content content_at(const struct position *position, square_id square) {
    const char cell = position->board.cell[square];
    if (squares_has(position->targets.squares, square)) {
        return (struct content){cell, NUMBER_TARGET, position->targets.value[square]};
    }
    if (squares_has(position->captures_left.squares, square)) {
        return (struct content){cell, NUMBER_CAPTURES_LEFT, position->captures_left.value[square]};
    }
    return (struct content){.cell = cell};
}

void content_put(struct position *position, square_id square, struct content content) {
    board_put(&position->board, square, content.cell);
    if (content.role != NUMBER_NONE) {
        square_numbers_set(content.role == NUMBER_TARGET ? &position->targets
                                                         : &position->captures_left,
                           square, content.number);
    }
}

static void describe_piece(char letter, const struct variant *variant, struct buffer *out) {
    const struct piece_type *piece = variant ? variant_piece(variant, letter) : NULL;
    const char *colour = char_is_lower(letter) ? "black " : "white ";
    if (!piece) {
        buffer_format(out, "the piece %c", letter);
    } else if (variant->two_colours) {
        buffer_format(out, "a %s%s", colour, piece->name);
    } else {
        const bool vowel = piece->name[0] != '\0' && strchr("aeiou", piece->name[0]);
        buffer_format(out, "%s %s", vowel ? "an" : "a", piece->name);
    }
}

void content_describe(struct content content, const struct variant *variant, struct buffer *out) {
    if (content_is_blank(content)) {
        buffer_add(out, content.cell == CELL_WALL ? "a wall" : "an empty square");
    } else if (content.cell != CELL_EMPTY) {
        describe_piece(content.cell, variant, out);
    }
    if (content.role == NUMBER_TARGET) {
        buffer_format(out, "%sthe target %d", content.cell ? " on " : "", content.number);
    } else if (content.role == NUMBER_CAPTURES_LEFT) {
        buffer_format(out, " with %d capture%s left", content.number,
                      content.number == 1 ? "" : "s");
    }
}

float content_number_chance(const struct prediction *prediction, int number) {
    const float sign = number == 0 ? 1 : prediction->negative[number < 0];
    return sign * prediction->tens[abs(number) / 10] * prediction->units[abs(number) % 10];
}

float content_chance(const struct prediction *prediction, struct content content) {
    if (content_is_blank(content)) {
        return prediction->shape[content.cell == CELL_WALL ? CLASS_WALL : CLASS_EMPTY];
    }
    if (content.cell == CELL_EMPTY) {
        return prediction->shape[CLASS_NUMBER] * content_number_chance(prediction, content.number);
    }
    static const char PIECES[] = CNN_PIECES;
    const char *known = strchr(PIECES, char_upper(content.cell));
    return known ? prediction->shape[CLASS_FIRST_PIECE + (known - PIECES)] *
                       prediction->black[char_is_lower(content.cell)]
                 : 0;
}

void guesses_add(struct guesses *guesses, struct content content, float chance) {
    size_t place = 0;
    while (place < guesses->count && !content_equal(guesses->items[place].content, content)) {
        place++;
    }
    if (place < guesses->count) {
        chance += guesses->items[place].chance;
    } else if (guesses->count < MOST_GUESSES) {
        guesses->count++;
    } else if (chance <= guesses->items[--place].chance) {
        return;
    }
    for (; place > 0 && guesses->items[place - 1].chance < chance; place--) {
        guesses->items[place] = guesses->items[place - 1];
    }
    guesses->items[place] = (struct guess){content, chance};
}

float guesses_chance(const struct guesses *guesses, struct content content) {
    for (size_t i = 0; i < guesses->count; i++) {
        if (content_equal(guesses->items[i].content, content)) {
            return guesses->items[i].chance;
        }
    }
    return 0;
}

void guesses_set(struct guesses *guesses, struct content content, float chance) {
    const struct guesses before = *guesses;
    *guesses = (struct guesses){0};
    for (size_t i = 0; i < before.count; i++) {
        if (!content_equal(before.items[i].content, content)) {
            guesses_add(guesses, before.items[i].content, before.items[i].chance);
        }
    }
    guesses_add(guesses, content, chance);
}

struct guesses guesses_blend(const struct guesses *first, const struct guesses *second,
                             float share) {
    struct guesses blend = {0};
    for (size_t i = 0; i < first->count; i++) {
        guesses_add(&blend, first->items[i].content, (1 - share) * first->items[i].chance);
    }
    for (size_t i = 0; i < second->count; i++) {
        guesses_add(&blend, second->items[i].content, share * second->items[i].chance);
    }
    return blend;
}

float guesses_total(const struct guesses *guesses) {
    float sum = 0;
    for (size_t i = 0; i < guesses->count; i++) {
        sum += guesses->items[i].chance;
    }
    return sum;
}

void guesses_scale(struct guesses *guesses) {
    const float sum = guesses_total(guesses) + 1e-30F;
    for (size_t i = 0; i < guesses->count; i++) {
        guesses->items[i].chance /= sum;
    }
}
