// Reads captions, headings and folders' names, with the caption reader of typed text.
#include "converter/scan/captions/label.h"

#include "formats/text/caption.h"

#include <stdlib.h>

#define DIGITS "0123456789"
#define PLURAL_NOUNS "puzzles cards challenges problems diagrams boards exercises"
#define LEVEL_NOUNS "level difficulty"
#define ILLUSTRATIONS "solution solutions answer answers example examples hint hints"

// Steps to the next run of letters or of digits, and returns its length: 0 at the end.
static size_t next_token(const char **at) {
    while (**at && !char_is_letter(**at) && !char_is_digit(**at)) {
        (*at)++;
    }
    size_t length = strspn(*at, DIGITS);
    while (!char_is_digit(**at) && char_is_letter((*at)[length])) {
        length++;
    }
    return length;
}

// The number in "level 3", without its leading zeros. Steps past it.
static const char *numbered_level(const char **at, size_t length, struct arena *arena) {
    const char *number = *at + length;
    const size_t digits = next_token(&number);
    if (!ascii_is_among(*at, length, LEVEL_NOUNS) || !char_is_digit(*number) || digits > 3) {
        return NULL;
    }
    const size_t zeros = strspn(number, "0") < digits ? strspn(number, "0") : digits - 1;
    *at = number + digits;
    return arena_string(arena, number + zeros, digits - zeros);
}

const char *label_level_named(const char *name, struct arena *arena) {
    enum { SHORTEST = 4 }; // A folder called "int" or "exp" is more likely something else.
    const char *level = NULL;
    for (size_t length; (length = next_token(&name)) > 0;) {
        const char *numbered = numbered_level(&name, length, arena);
        if (numbered) {
            level = level ? level : numbered;
            continue;
        }
        if (length >= SHORTEST && caption_level(name, length)) {
            level = caption_level(name, length);
        } else if (!char_is_digit(*name) &&
                   !ascii_is_among(name, length, LEVEL_NOUNS " " PLURAL_NOUNS)) {
            return NULL;
        }
        name += length;
    }
    return level;
}

static size_t count_tokens(const char *text, const char *words, size_t *matches) {
    size_t count = 0;
    *matches = 0;
    for (size_t length; (length = next_token(&text)) > 0; text += length) {
        count++;
        *matches += ascii_is_among(text, length, words);
    }
    return count;
}

static bool starts_with(const char *text, const char *words) {
    const size_t length = next_token(&text);
    return length > 0 && ascii_is_among(text, length, words);
}

bool label_heads_illustrations(const char *heading) {
    size_t references = 0; // As in "Solutions on page 12".
    return (starts_with(heading, ILLUSTRATIONS " rules instructions") ||
            ascii_after(heading, "how to play")) &&
           count_tokens(heading, "page pages overleaf", &references) <= 6 && references == 0;
}

bool label_heads_puzzles(const char *heading) {
    size_t nouns = 0;
    return count_tokens(heading, PLURAL_NOUNS, &nouns) <= 3 && nouns > 0;
}

// Takes a part such as "Level: easy", "Black to move" or "solo · level 3", if that is all it says.
static bool take_tags(const struct label_reader *reader, const char *at,
                      struct board_label *label) {
    struct board_label tags = *label;
    bool any = false;
    for (size_t length; (length = next_token(&at)) > 0;) {
        const char *name = arena_string(reader->arena, at, strcspn(at, " "));
        const struct variant *variant =
            name ? variant_set_find(reader->variants, name, NULL) : NULL;
        const char *side = ascii_is_among(at, length, "white black") ? at + length : "";
        const char *turn = ascii_after(side, " to move");
        turn = turn ? turn : ascii_after(side, " to play");
        const char *numbered = numbered_level(&at, length, reader->arena);
        if (numbered) {
            tags.level = numbered;
        } else if (turn) {
            tags.black_to_move = char_lower(*at) == 'b';
            at = turn;
        } else if (variant && char_is_lower(*at)) {
            tags.variant = variant;
            at += strlen(name);
        } else if (caption_level(at, length)) {
            tags.level = caption_level(at, length);
            at += length;
        } else if (ascii_is_among(at, length, LEVEL_NOUNS)) {
            at += length;
            continue;
        } else {
            return false;
        }
        any = true;
    }
    *label = any ? tags : *label;
    return any;
}

// "1. Qxb3" is a move, not puzzle 1.
static bool starts_with_move(const char *text) {
    text += strspn(text, ". ");
    text += char_in(*text, "KQRBN");
    text += *text == 'x';
    square_id square;
    return char_is_lower(*text) && square_read(text, &square);
}

static const char *copy_span(const struct plain *plain, struct span span, struct arena *arena) {
    const uint32_t from = plain->offset[span.from];
    return span_length(span) == 0
               ? NULL
               : arena_string(arena, plain->source + from, plain->offset[span.to] - from);
}

static void take_caption(const struct label_reader *reader, const char *text,
                         struct board_label *label) {
    struct plain plain;
    plain_read(&plain, text, (struct place){1, 1});
    const struct caption caption = caption_read(&plain, (struct span){0, plain.length});
    const char *title = copy_span(&plain, caption.title, reader->arena);
    if (title && starts_with_move(title)) {
        return;
    }
    label->id = copy_span(&plain, caption.id, reader->arena);
    label->level = caption.level[0] ? arena_copy(reader->arena, caption.level) : label->level;
    label->title = title && !take_tags(reader, title, label) ? title : NULL;
}

// In print, a number at the start of a caption needs no word before it. A year is no such number,
// and nor is that of "12 players tried this".
static bool starts_with_number(const char *text) {
    const size_t digits = strspn(text, DIGITS);
    const char *rest = text + digits;
    return digits > 0 && (digits < 4 || *rest == '\t') &&
           (*rest == '\0' || char_in(*rest, "\t.:)") || (*rest == ' ' && !char_is_lower(rest[1])));
}

struct board_label label_read(const struct label_reader *reader, const char *line) {
    struct board_label label = {0};
    struct buffer rest = {0};
    for (const char *at = line; *at; at += strcspn(at, "\t"), at += *at == '\t') {
        const char *part = arena_string(reader->arena, at, strcspn(at, "\t"));
        if (!part || take_tags(reader, part, &label)) {
            continue;
        }
        buffer_format(&rest, "%s%s",
                      rest.length > 0          ? " "
                      : starts_with_number(at) ? "No. "
                                               : "",
                      part);
    }
    const char *text = buffer_string(&rest);
    size_t references = 0;
    label.illustration = starts_with(text, ILLUSTRATIONS) &&
                         count_tokens(text, "page pages overleaf", &references) > 0 && !references;
    if (!label.illustration) {
        take_caption(reader, text, &label);
    }
    reader->arena->failed |= rest.failed;
    buffer_free(&rest);
    return label;
}
