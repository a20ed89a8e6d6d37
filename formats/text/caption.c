// Finds the id, the level and the title in a caption.
#include "formats/text/caption.h"

#include <stdio.h>

#define CELL_SEPARATORS ",;\t|"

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
        if (plain_is(plain, word, "white black") &&
            plain_is(plain, verb, "move play start moves plays starts begins")) {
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
    const bool other = plain_is(plain, stranger, "page") ||
                       (plain_is(plain, stranger, CAPTION_ANSWERS) && span_length(next) > 0);
    return ends && !square && !other && span_length(number) < 4;
}

static bool is_in_word(char c) {
    return char_is_letter(c) || char_is_digit(c) || c == PLAIN_OTHER;
}

// Widens a trimmed title, within `bounds`, over the partners that it lacks for one sort of mark. A
// mark opens at the start of a word and closes at its end; within a word or between spaces it does
// neither.
static struct span pair_marks(const char *text, struct span title, struct span bounds, char mark) {
    int opened = 0;
    int closed = 0;
    char before = text[title.from];
    for (size_t at = title.from + 1; at < title.to; at++) {
        const char after = text[at + strspn(text + at, (const char[]){mark, '\0'})];
        if (text[at] != mark) {
            before = text[at];
        } else if (char_in(before, " \t([\"'*_") ? after != ' '
                                                 : !is_in_word(before) && is_in_word(after)) {
            opened++;
        } else if (before != ' ' && !is_in_word(after)) {
            closed += opened == 0;
            opened -= opened > 0;
        }
    }
    for (size_t at = title.from; closed > 0 && at > bounds.from && text[at - 1] != ' '; at--) {
        title.from = text[at - 1] == mark ? at - 1 : title.from;
        closed -= text[at - 1] == mark;
    }
    for (size_t at = title.to; opened > 0 && at < bounds.to && text[at] != ' '; at++) {
        title.to = text[at] == mark ? at + 1 : title.to;
        opened -= text[at] == mark;
    }
    return title;
}

// Gives a trimmed title back the marks that are its own and no ornaments: the partners of its
// quotes and emphasis, and an apostrophe at one end. They lie within `bounds`, a part of `line`.
static struct span restore_marks(const struct plain *plain, struct span title, struct span bounds,
                                 struct span line) {
    const bool apostrophe = span_length(title) > 0 &&
                            plain_count(plain, line, "'") == plain_count(plain, title, "'") + 1;
    for (const char *mark = "\"'`*_"; *mark; mark++) {
        title = pair_marks(plain->text, title, bounds, *mark);
    }
    title.from -= apostrophe && title.from > bounds.from && plain->text[title.from - 1] == '\'';
    title.to += apostrophe && title.to < bounds.to && plain->text[title.to] == '\'';
    return title;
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
        if (plain_is(plain, caption.title, "fen")) {
            caption.title.to = caption.title.from; // It only says what follows.
        }
    } else if (span_length(word) > 0 || span_length(stranger) > 0 || (!caption.level[0] && !noun)) {
        caption = (struct caption){.title = caption_trim(plain, untrimmed, CAPTION_ORNAMENTS),
                                   .is_note = plain_is(plain, stranger, "page") &&
                                              char_is_digit(plain->text[word.from])};
    }
    caption.start = line.from;
    return caption;
}

struct caption caption_read_before(const struct plain *plain, struct span prefix) {
    const struct span cell =
        plain_until(plain, plain_trim(plain, plain->whole, "| "), CELL_SEPARATORS);
    const struct span code = plain_trim(plain, cell, " \"");
    if (cell.to >= prefix.to || span_length(code) == 0 || plain_count(plain, code, " #.:()") > 0 ||
        plain_has_only(plain, (struct span){code.from + 1, code.to}, SMALL_LETTERS) ||
        (span_length(code) < 4 && plain_has_only(plain, code, DIGITS)) ||
        caption_read(plain, code).sure ||
        caption_level(plain->text + code.from, span_length(code))) {
        return caption_read(plain, prefix);
    }
    struct caption caption = caption_read(plain, (struct span){cell.to, prefix.to});
    caption.id = code;
    caption.start = code.from;
    caption.sure = true;
    return caption;
}

struct caption caption_read_after(const struct plain *plain, struct span board,
                                  struct span suffix) {
    const struct span words = caption_trim(plain, suffix, CELL_SEPARATORS " \"/");
    const struct caption caption = caption_read(plain, words);
    const bool numbered =
        caption.id.from == words.from && span_length(caption.id) > 0 && board.from == 0;
    const bool set_off = plain_count(plain, suffix, CELL_SEPARATORS "/") > 0 ||
                         memchr(plain->text, '\t', board.from);
    return !set_off || caption.sure || numbered || caption.level[0] || caption_side(plain, words)
               ? caption
               : (struct caption){.title = words, .start = words.from, .is_note = true};
}

const char *caption_copy(const struct plain *plain, struct span span, struct arena *arena) {
    char *text = arena_string(arena, plain_source(plain, span.from), plain_size(plain, span));
    if (text && memchr(plain->text, '"', span.from)) {
        char *out = text;
        for (const char *at = text; (*out++ = *at) != '\0'; at++) {
            at += at[0] == '"' && at[1] == '"';
        }
    }
    return text ? text : "";
}
