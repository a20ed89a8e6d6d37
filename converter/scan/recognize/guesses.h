// What a square may show, and a short list of guesses at it.
#pragma once

#include "converter/scan/recognize/cnn.h"
#include "puzzles/position.h"

enum number_role { NUMBER_NONE, NUMBER_TARGET, NUMBER_CAPTURES_LEFT };

// What one square holds: a piece, a wall or nothing, and perhaps a number.
struct content {
    char cell; // As on a board.
    enum number_role role;
    int number;
};

// Whether the two are the same in every part.
static inline bool content_equal(struct content a, struct content b) {
    return a.cell == b.cell && a.role == b.role && a.number == b.number;
}

// Whether it is an empty square or a wall.
static inline bool content_is_blank(struct content content) {
    return content.role == NUMBER_NONE && !char_is_letter(content.cell);
}

// What a square of the position holds.
struct content content_at(const struct position *position, square_id square);

// Puts the content on a square of the position.
void content_put(struct position *position, square_id square, struct content content);

// Appends words such as "a black rook" or "the target -2". `variant` may be NULL.
void content_describe(struct content content, const struct variant *variant, struct buffer *out);

// The chance of a number, given that the square shows one.
float content_number_chance(const struct prediction *prediction, int number);

// The chance that the network gives to a content, leaving badges aside.
float content_chance(const struct prediction *prediction, struct content content);

enum { MOST_GUESSES = 6 };

// The likeliest first.
struct guesses {
    struct guess {
        struct content content;
        float chance;
    } items[MOST_GUESSES];
    size_t count;
};

// Adds to the content's chance. The least likely guess may drop out.
void guesses_add(struct guesses *guesses, struct content content, float chance);

// The content's chance, or 0 if it is not listed.
float guesses_chance(const struct guesses *guesses, struct content content);

// Replaces the content's chance.
void guesses_set(struct guesses *guesses, struct content content, float chance);

// A mixture of two lists, with `share` of the second.
struct guesses guesses_blend(const struct guesses *first, const struct guesses *second,
                             float share);

// The sum of the chances.
float guesses_total(const struct guesses *guesses);

// Scales the chances so that they add up to 1.
void guesses_scale(struct guesses *guesses);
