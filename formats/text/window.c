// Reads lines ahead, less the comments that hold boards, and classifies them when they are needed.
#include "formats/text/window.h"

#include "formats/board/chess_font.h"
#include "formats/record.h"

#include <stdlib.h>

// However long the lines are, there must be room to look ahead over double-spaced ones.
enum { MAX_BYTES = 16 << 20, FEWEST_LINES = 2 * WINDOW_LOOK_AHEAD + WINDOW_LOOK_BACK + 2 };

// Blank lines in a run beyond this many make no difference. They and the board after them must
// fit in the lines that are looked ahead.
enum { MAX_BLANKS = WINDOW_LOOK_AHEAD - 2 * BOARD_MAX_RANKS - 4 };

void window_drop(struct line_window *window, size_t from, size_t to) {
    for (size_t at = from; at < to; at++) {
        window->bytes -= window->sources[at].text ? strlen(window->sources[at].text) : 0;
        free(window->sources[at].text);
    }
    memmove(window->sources + from, window->sources + to,
            (window->count - to) * sizeof *window->sources);
    window->count -= to - from;
    window->classified = 0;
}

static void add_line(struct line_window *window, const struct plain *plain,
                     enum line_break starts) {
    const struct comment before = window->comment;
    if (!comment_hides_line(&window->comment, plain, window->alphabet)) {
        char *text = calloc(plain->size + 1, 1);
        if (!text) {
            loader_no_memory(window->loader);
            return;
        }
        memcpy(text, plain->source, plain->size);
        window->sources[window->count++] = (struct source_line){text, plain->place, starts};
        window->bytes += plain->size;
        window->blanks = plain_has_only(plain, plain->whole, " \t,;\"'") ? window->blanks + 1 : 0;
        if (window->blanks > MAX_BLANKS && window->count >= 4) {
            window_drop(window, window->count - 4, window->count - 2); // Two, for double spacing.
            window->blanks -= 2;
        }
    } else if (window->comment.has_board &&
               !(before.has_board && before.mark == window->comment.mark)) {
        while (window->count > 0 &&
               window->sources[window->count - 1].start.line >= window->comment.first_line) {
            window_drop(window, window->count - 1, window->count);
        }
        window->sources[window->count++] = (struct source_line){.start = plain->place};
        window->blanks = 0;
    }
}

// Adds the first line of the text that is left. A PDF reader may give all the lines of a chess
// font's diagram as one, and a program all the rows of an array.
static void add_part(struct line_window *window, enum line_break starts) {
    struct plain plain;
    plain_read(&plain, window->rest, window->rest_place);
    const char *corner = strstr(plain.text, "\"#");
    const bool another = corner && *ascii_skip_space(corner + 2) == '!';
    if (chess_font_split(&plain) && another && strstr(plain.text, "\"#")) {
        loader_report(window->loader, SEVERITY_ERROR, RULE_SYNTAX, plain.place,
                      "these diagrams stand side by side; put each below the last");
    }
    const char *comma =
        plain.text[strspn(plain.text, LETTERS " \t._=")] == '[' ? strstr(plain.text, "],") : NULL;
    if (comma && *ascii_skip_space(comma + 2) == '[') {
        plain_read_part(&plain, &plain, (struct span){0, (size_t)(comma + 2 - plain.text)});
    }
    window->rest = plain.source[plain.size] ? plain.source + plain.size : NULL;
    window->rest_place = window->rest ? plain_place(&plain, plain.length) : plain.place;
    add_line(window, &plain, starts);
}

static void add_source_line(struct line_window *window, const struct line *line) {
    window->skipping = window->skipping && *ascii_skip_space(line->text);
    window->rest_place = (struct place){line->number, 1};
    // Variants are defined at once, since the lines that follow cannot be classified without them.
    if (!window->skipping &&
        !(ascii_after(line->text, "variants: {") && !window->comment.end &&
          record_read_header(window->loader, line->text, window->rest_place))) {
        window->rest = line->text;
        add_part(window, line->joined            ? BREAK_FILE
                         : line->text[0] == '\f' ? BREAK_PAGE
                                                 : BREAK_NONE);
    }
}

void window_slide(struct line_window *window, size_t count) {
    window_drop(window, 0, count);
    for (struct line line; !window->ended && window->count < WINDOW_LINES &&
                           (window->bytes < MAX_BYTES || window->count < FEWEST_LINES);) {
        if (window->rest) {
            add_part(window, BREAK_NONE);
        } else if (loader_line(window->loader, &line) && line.number <= window->last_line) {
            add_source_line(window, &line);
        } else {
            window->ended = true;
        }
    }
}

// One line of squares may spell a word by chance, but beside another like it, it is a rank.
static void pair_lettered_ranks(struct diagram_line *upper, struct diagram_line *lower) {
    if ((upper->is_spelt || (upper->is_word && !upper->styles)) &&
        (lower->is_spelt || (lower->is_word && !lower->styles)) &&
        (upper->width == lower->width || (upper->is_word && upper->is_spelt && lower->is_spelt))) {
        upper->type = upper->is_spelt ? LINE_RANK : upper->type;
        lower->type = lower->is_spelt ? LINE_RANK : lower->type;
    }
}

size_t window_classify(struct line_window *window, size_t from, const struct variant *variant) {
    // A key is one in any variant.
    if (from < window->classified &&
        (variant == window->alphabet.variant ||
         (from < window->count && window->lines[from].role == ROLE_KEY))) {
        return window->classified - 1;
    }
    window->alphabet.variant = variant;
    size_t at = from;
    for (; at < window->count; at++) {
        const struct source_line *source = &window->sources[at];
        struct text_line *line = &window->lines[at];
        const enum line_type above = at > from ? line[-1].drawn.type : LINE_BLANK;
        const bool in_diagram = above == LINE_RANK || above == LINE_BORDER || above == LINE_DASHES;
        struct plain plain;
        plain_read(&plain, source->text ? source->text : "", source->start);
        *line = line_classify(&plain, window->alphabet, in_diagram && !source->starts);
        line->starts = source->starts;
        line->role = source->text ? line->role : ROLE_COMMENT;
        if (line->role != ROLE_BLOCK) {
            break;
        }
        const size_t up = above == LINE_BLANK ? 2 : 1;
        if (at >= from + up) {
            pair_lettered_ranks(&(line - up)->drawn, &line->drawn);
        }
    }
    window->classified = at + 1;
    return at;
}
