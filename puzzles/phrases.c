// Lists, numbers and pieces in words.
#include "puzzles/phrases.h"

const char *phrase_separator(size_t index, size_t count, const char *last) {
    return index == 0 ? "" : index + 1 == count ? last : ", ";
}

void phrase_squares(struct squares squares, const char *last, struct buffer *out) {
    const size_t count = (size_t)squares_count(squares);
    for (size_t i = 0; i < count; i++) {
        buffer_add(out, phrase_separator(i, count, last));
        square_write(squares_pop(&squares), out);
    }
}

void phrase_number(int number, struct buffer *out) {
    static const char *const WORDS[] = {"none", "one",   "two",   "three", "four", "five",
                                        "six",  "seven", "eight", "nine",  "ten"};
    if (number >= 0 && (size_t)number < LENGTH(WORDS)) {
        buffer_add(out, WORDS[number]);
    } else {
        buffer_add_signed(out, number);
    }
}

const char *phrase_article(const char *word) {
    return strchr("aeiou", char_lower(word[0])) ? "an" : "a";
}

const char *phrase_plural_ending(const char *word) {
    const size_t length = strlen(word);
    return length > 0 && strchr("sxz", word[length - 1]) ? "es" : "s";
}

void phrase_piece(const struct variant *variant, char letter, bool coloured, struct buffer *out) {
    if (coloured) {
        buffer_add(out, char_is_lower(letter) ? "black " : "white ");
    }
    buffer_add(out, variant_piece(variant, letter)->name);
}
