// Parses the two tools' lists of words, and joins the words into phrases.
#include "converter/scan/captions/words.h"

#include "puzzles/base/utf8.h"

#include <math.h>
#include <stdlib.h>

// More than a page of small print has. Joining takes time in the square of their number.
enum { MOST_WORDS = 8000, LEAST_CONFIDENCE = 50, LEAST_NUMBER_CONFIDENCE = 80 };

struct text_box box_union(struct text_box a, struct text_box b) {
    return (struct text_box){fminf(a.left, b.left), fminf(a.top, b.top), fmaxf(a.right, b.right),
                             fmaxf(a.bottom, b.bottom)};
}

bool boxes_share_line(struct text_box a, struct text_box b) {
    return fminf(a.bottom, b.bottom) - fmaxf(a.top, b.top) >
           0.5F * fminf(box_height(a), box_height(b));
}

static void add_word(struct phrases *words, struct buffer *text, struct text_box box,
                     struct arena *arena) {
    if (*ascii_skip_space(buffer_string(text)) && utf8_is_valid(text->bytes, text->length) &&
        words->count < MOST_WORDS && isfinite(box.left + box.top + box.right + box.bottom)) {
        struct phrase *items = arena_extend(arena, words->items, words->count, sizeof *items);
        const char *copy = arena_copy(arena, buffer_string(text));
        if (items && copy) {
            words->items = items;
            items[words->count++] = (struct phrase){copy, box};
        }
    }
    arena->failed |= text->failed;
    buffer_clear(text);
}

// Appends the text up to the next tag, without its entities and control characters.
static void add_unescaped(struct buffer *out, const char *at) {
    static const char *const ENTITIES[] = {"&amp;&", "&lt;<", "&gt;>", "&quot;\"", "&apos;'"};
    while (*at && *at != '<') {
        char character = *at;
        size_t length = 1;
        for (size_t i = 0; i < LENGTH(ENTITIES); i++) {
            if (strncmp(at, ENTITIES[i], strlen(ENTITIES[i]) - 1) == 0) {
                length = strlen(ENTITIES[i]) - 1;
                character = ENTITIES[i][length];
            }
        }
        buffer_add_bytes(out, &character, (unsigned char)character >= ' ');
        at += length;
    }
}

struct phrases words_from_xhtml(const char *xhtml, struct arena *arena) {
    struct phrases words = {0};
    struct buffer text = {0};
    for (const char *at = xhtml; (at = strstr(at, "<word "));) {
        float sides[4] = {0}; // xMin, yMin, xMax and yMax.
        for (size_t i = 0; i < 2 * LENGTH(sides); i++) {
            at += strcspn(at, "\"");
            at += *at != '\0';
            sides[i / 2] = i % 2 == 0 ? strtof(at, NULL) : sides[i / 2];
        }
        add_unescaped(&text, at + (*at == '>'));
        add_word(&words, &text, (struct text_box){sides[0], sides[1], sides[2], sides[3]}, arena);
    }
    buffer_free(&text);
    return words;
}

struct phrases words_from_tsv(const char *tsv, size_t page, struct arena *arena) {
    enum { PAGE = 1, LEFT = 6, TOP, WIDTH, HEIGHT, CONFIDENCE, TEXT };
    struct phrases words = {0};
    struct buffer text = {0};
    for (const char *at = tsv; *at; at = ascii_skip_space(at + strcspn(at, "\n"))) {
        float cells[TEXT];
        for (size_t i = 0; i < TEXT; i++) {
            cells[i] = strtof(at, NULL);
            at += strcspn(at, "\t\n");
            at += *at == '\t';
        }
        if (cells[PAGE] == (float)page && cells[CONFIDENCE] >= 0) {
            if (cells[CONFIDENCE] >=
                (char_is_digit(*at) ? LEAST_NUMBER_CONFIDENCE : LEAST_CONFIDENCE)) {
                buffer_add_bytes(&text, at, strcspn(at, "\r\n"));
            } else {
                buffer_add_char(&text, UNSURE_WORD);
            }
            add_word(&words, &text,
                     (struct text_box){cells[LEFT], cells[TOP], cells[LEFT] + cells[WIDTH],
                                       cells[TOP] + cells[HEIGHT]},
                     arena);
        }
    }
    buffer_free(&text);
    return words;
}

static int compare_lefts(const void *a, const void *b) {
    const float first = ((const struct phrase *)a)->box.left;
    const float second = ((const struct phrase *)b)->box.left;
    return (first > second) - (first < second);
}

static int compare_tops(const void *a, const void *b) {
    const float first = ((const struct phrase *)a)->box.top;
    const float second = ((const struct phrase *)b)->box.top;
    return first != second ? (first > second) - (first < second) : compare_lefts(a, b);
}

// The phrase that starts with a word. The words that it takes lose their text.
static struct phrase join_from(struct phrases words, size_t first, bool typeset,
                               struct arena *arena) {
    struct buffer text = {0};
    struct text_box whole = words.items[first].box;
    struct text_box last = whole;
    buffer_add(&text, words.items[first].text);
    for (struct phrase *word = words.items + first + 1; word < words.items + words.count; word++) {
        const float size = fmaxf(box_height(last), box_height(word->box));
        if (word->text && boxes_share_line(last, word->box) &&
            word->box.left - last.right < (typeset ? 0.9F : 1.4F) * size) {
            const bool resized =
                typeset && fabsf(box_height(last) - box_height(word->box)) > size / 14;
            buffer_format(&text, "%c%s", resized ? '\t' : ' ', word->text);
            last = word->box;
            whole = box_union(whole, last);
            word->text = NULL;
        }
    }
    const char *copy = arena_copy(arena, buffer_string(&text));
    arena->failed |= text.failed;
    buffer_free(&text);
    return (struct phrase){copy ? copy : "", whole};
}

struct phrases words_join(struct phrases words, bool typeset, struct arena *arena) {
    if (words.count == 0) {
        return words;
    }
    qsort(words.items, words.count, sizeof *words.items, compare_lefts);
    struct phrases joined = {words.items, 0};
    for (size_t i = 0; i < words.count; i++) {
        if (words.items[i].text) {
            joined.items[joined.count++] = join_from(words, i, typeset, arena);
        }
    }
    qsort(joined.items, joined.count, sizeof *joined.items, compare_tops);
    return joined;
}
