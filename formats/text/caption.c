// Finds the id, the level and the title in a caption.
#include "formats/text/caption.h"

#include <stdio.h>

const char *caption_level(const char *word, size_t length) {
    static const struct {
        const char *words;
        const char *level;
    } LEVELS[] = {
        {"beginner beg", "beginner"},
        {"intermediate inter interm int", "intermediate"},
        {"advanced adv", "advanced"},
        {"expert exp", "expert"},
        {"easy", "easy"},
        {"medium", "medium"},
        {"hard", "hard"},
    };
    for (size_t i = 0; i < LENGTH(LEVELS); i++) {
        if (ascii_is_among(word, length, LEVELS[i].words)) {
            return LEVELS[i].level;
        }
    }
    return NULL;
}

bool caption_is_noun(const char *word, size_t length) {
    static const char NOUNS[] =
        "puzzle card challenge problem diagram board position exercise no nr number pieces fen";
    return ascii_is_among(word, length, NOUNS) ||
           (length == 2 && char_lower(word[0]) == 'n' && word[1] == PLAIN_OTHER); // "N°"
}

// The next run of digits, or of letters, from `at` on.
static struct span next_word(const struct plain *plain, size_t at, size_t end) {
    const char *text = plain->text;
    while (at < end && !char_is_letter(text[at]) && !char_is_digit(text[at])) {
        at++;
    }
    struct span word = {at, at};
    const bool digits = char_is_digit(text[at]);
    while (word.to < end &&
           (digits ? char_is_digit(text[word.to]) ||
                         (char_in(text[word.to], ".-") && char_is_digit(text[word.to + 1]))
                   : char_is_letter(text[word.to]) || text[word.to] == PLAIN_OTHER)) {
        word.to++;
    }
    // "12a" is a number too.
    if (digits && word.to < end && char_is_lower(text[word.to]) &&
        !char_is_letter(text[word.to + 1]) && !char_is_digit(text[word.to + 1])) {
        word.to++;
    }
    return word;
}

const char *caption_side(const struct plain *plain, struct span words) {
    for (struct span word = next_word(plain, words.from, words.to); span_length(word) > 0;
         word = next_word(plain, word.to, words.to)) {
        struct span verb = next_word(plain, word.to, words.to);
        verb = plain_is(plain, verb, "to") ? next_word(plain, verb.to, words.to) : verb;
        if ((plain_is(plain, word, "white") || plain_is(plain, word, "black")) &&
            ascii_is_among(plain->text + verb.from, span_length(verb),
                           "move play start moves plays starts begins")) {
            return plain_is(plain, word, "white") ? "white" : "black";
        }
    }
    return NULL;
}

static bool take_level(struct caption *caption, const struct plain *plain, struct span *word,
                       size_t end) {
    const char *level = caption_level(plain->text + word->from, span_length(*word));
    const struct span next = next_word(plain, word->to, end);
    int number = 0;
    if (level && !caption->level[0]) {
        snprintf(caption->level, sizeof caption->level, "%s", level);
        return true;
    }
    if (plain_is(plain, *word, "level") && !caption->level[0] &&
        plain_number(plain, next, &number)) {
        snprintf(caption->level, sizeof caption->level, "%d", number);
        *word = next;
        return true;
    }
    return plain_is(plain, *word, "level");
}

// A number after a strange word is an id only in a caption as short as "Aufgabe 3" or "Défi 3:
// ...".
static bool numbers_a_puzzle(const struct plain *plain, struct span number, struct span line,
                             struct span stranger) {
    const char after = *ascii_skip_space(plain->text + number.to);
    const struct span next = next_word(plain, number.to, line.to);
    const bool ends =
        number.to == line.to || !char_is_letter(after) ||
        (next.to == line.to && caption_level(plain->text + next.from, span_length(next)));
    // In "Nd4" and "Qxb3" it is part of a square.
    const bool square = stranger.to == number.from && span_length(stranger) > 1 &&
                        span_length(stranger) < 4 &&
                        char_in(plain->text[number.from - 1], "abcdefgh");
    return ends && !square && span_length(number) < 4 && !plain_is(plain, stranger, "page");
}

struct unpaired {
    size_t opening;
    size_t closing;
};

static bool is_in_word(char c) {
    return char_is_letter(c) || char_is_digit(c) || c == PLAIN_OTHER;
}

// Counts the marks in a title whose partners are not in it. One opens at the start of a word and
// closes at its end; within a word or between spaces it does neither.
static struct unpaired count_unpaired(const struct plain *plain, struct span title, char mark) {
    struct unpaired unpaired = {0, 0};
    const char *text = plain->text;
    for (size_t at = title.from + 1; at < title.to; at++) {
        const size_t first = at;
        while (at < title.to && text[at] == mark) {
            at++;
        }
        const size_t count = at - first;
        const bool starts_word = char_in(text[first - 1], " \t([\"'*_") && text[at] != ' ';
        if (starts_word || (!is_in_word(text[first - 1]) && is_in_word(text[at]))) {
            unpaired.opening += count;
        } else if (text[first - 1] != ' ' && !is_in_word(text[at])) {
            const size_t paired = count < unpaired.opening ? count : unpaired.opening;
            unpaired.opening -= paired;
            unpaired.closing += count - paired;
        }
    }
    return unpaired;
}

// Gives a trimmed title back the marks that are its own and no ornaments: the partners of its
// quotes and emphasis, and an apostrophe at one end. They lie within `bounds`, a part of `line`.
static struct span restore_marks(const struct plain *plain, struct span title, struct span bounds,
                                 struct span line) {
    if (span_length(title) == 0) {
        return title;
    }
    const char *text = plain->text;
    struct span whole = title;
    if (plain_count(plain, (struct span){line.from, title.from}, "'") +
            plain_count(plain, (struct span){title.to, line.to}, "'") ==
        1) {
        whole.from -= title.from > bounds.from && text[title.from - 1] == '\'';
        whole.to += title.to < bounds.to && text[title.to] == '\'';
    }
    for (const char *mark = "\"'`*_"; *mark; mark++) {
        struct unpaired unpaired = count_unpaired(plain, title, *mark);
        for (size_t at = title.from;
             at > bounds.from && text[at - 1] != ' ' && unpaired.closing > 0; at--) {
            if (text[at - 1] == *mark) {
                unpaired.closing--;
                whole.from = at - 1 < whole.from ? at - 1 : whole.from;
            }
        }
        for (size_t at = title.to; at < bounds.to && text[at] != ' ' && unpaired.opening > 0;
             at++) {
            if (text[at] == *mark) {
                unpaired.opening--;
                whole.to = at + 1 > whole.to ? at + 1 : whole.to;
            }
        }
    }
    return whole;
}

struct span caption_trim(const struct plain *plain, struct span words, const char *ornaments) {
    return restore_marks(plain, plain_trim(plain, words, ornaments), words, words);
}

struct caption caption_read(const struct plain *plain, struct span line) {
    const struct span untrimmed = line;
    line = plain_trim(plain, line, CAPTION_ORNAMENTS);
    struct caption caption = {0};
    struct span stranger = {0, 0};
    bool noun = false;
    size_t used = line.from;
    struct span word = next_word(plain, line.from, line.to);
    for (; span_length(word) > 0; word = next_word(plain, word.to, line.to)) {
        const char *text = plain->text + word.from;
        if (char_is_digit(*text) && span_length(caption.id) == 0) {
            caption.sure = noun || caption.level[0];
            if (!caption.sure && !numbers_a_puzzle(plain, word, line, stranger)) {
                break;
            }
            caption.id = word;
            if (word.from == stranger.to && span_length(stranger) == 1 &&
                char_is_upper(plain->text[stranger.from])) {
                caption.id.from = stranger.from; // "B12"
            }
        } else if (span_length(caption.id) == 0 && caption_is_noun(text, span_length(word))) {
            noun = true;
        } else if (span_length(caption.id) > 0 && plain_is(plain, word, "of") &&
                   next_word(plain, word.to, line.to).to == line.to &&
                   char_is_digit(plain->text[line.to - 1])) {
            word.to = line.to; // "Card 1 of 60"
        } else if (!take_level(&caption, plain, &word, line.to)) {
            if (span_length(caption.id) > 0 || span_length(stranger) > 0) {
                break;
            }
            stranger = word;
        } else if (span_length(caption.id) > 0 &&
                   char_is_letter(*ascii_skip_space(plain->text + word.to))) {
            // "Card 3: Hard to see" has a title, not a level.
            caption.level[0] = (char)(used == caption.id.to && !noun ? caption.level[0] : 0);
            break;
        }
        used = word.to;
    }
    if (span_length(caption.id) > 0) {
        const struct span rest = plain_trim(plain, (struct span){used, line.to}, CAPTION_ORNAMENTS);
        caption.title.from = rest.from + strspn(plain->text + rest.from, CAPTION_ORNAMENTS ".)]");
        caption.title.to = rest.to > caption.title.from ? rest.to : caption.title.from;
        caption.title =
            restore_marks(plain, caption.title, (struct span){used, untrimmed.to}, untrimmed);
        caption.sure |= caption.level[0] != '\0';
    } else if (span_length(word) > 0 || span_length(stranger) > 0 || (!caption.level[0] && !noun)) {
        caption = (struct caption){.title = caption_trim(plain, untrimmed, CAPTION_ORNAMENTS)};
    }
    return caption;
}
