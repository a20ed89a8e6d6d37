// Tells the marks of comments from the same characters in ranks and captions.
#include "formats/text/comments.h"

// Whether a line that starts with '#', "-- " or ';' is a comment. `rest` follows the marks.
static bool is_comment(const struct plain *plain, const char *text, const char *rest,
                       struct piece_letters alphabet) {
    const struct text_line line = line_classify(plain, alphabet, false);
    const struct diagram_line *drawn = &line.drawn;
    if (*text == ';') {
        // ";;Q;" is a spreadsheet's row.
        return line.role != ROLE_BLOCK ||
               !(strchr(rest, ';') || (rest > text + 2 && *rest != ' ') ||
                 (drawn->layout == LAYOUT_SHEET && drawn->styles && drawn->width > 2));
    }
    if (*text == '-') {
        // "-- Card 1 --" is a caption, and "-- wq" starts a rank.
        return !strstr(rest, " -- ") && !ascii_equal(plain->text + plain->length - 3, " --") &&
               !(drawn->styles && drawn->layout != LAYOUT_TIGHT && strpbrk(rest, "wbWB"));
    }
    // "# . . Q . #" has a frame.
    if (plain->text[plain->length - 1] == '#' || (drawn->type == LINE_RANK && strchr(rest, '#'))) {
        return false;
    }
    // "#1" and "## Card 1" are captions, but "#2Q1/1B2/4/P1N1" and "## ..Q." are not.
    const char *source = plain_source(plain, (size_t)(rest - plain->text));
    return (line.role == ROLE_BOARD && text == plain->text + line.body.from) ||
           (!char_is_digit(*rest) &&
            (rest == text + 1 || (line.role == ROLE_BLOCK && line_holds_board(source, alphabet))));
}

// The line's text after the marks of a comment, or NULL if it is in none.
static const char *comment_text(struct comment *comment, const struct plain *plain,
                                struct piece_letters alphabet) {
    static const char *const BRACKETS[][2] = {{"/*", "*/"}, {"<!--", "-->"}, {"(*", "*)"}};
    const char *text = ascii_skip_space(plain->text);
    for (size_t i = 0; i < LENGTH(BRACKETS) && !comment->end; i++) {
        const char *after = ascii_after(text, BRACKETS[i][0]);
        comment->end = after ? BRACKETS[i][1] : NULL;
        text = after ? after : text;
    }
    if (comment->end) {
        comment->end = strstr(text, comment->end) ? NULL : comment->end;
        return text + strspn(text, "* ");
    }
    if (ascii_after(text, "rem ") ||
        (ascii_after(text, "-- ") && is_comment(plain, text, text + 2, alphabet))) {
        return ascii_skip_space(strchr(text, ' '));
    }
    const char *rest = text + strspn(text, *text == '#' ? "#" : ";");
    const bool marked = *text == '%' || ascii_after(text, "//") ||
                        (rest > text && is_comment(plain, text, rest, alphabet));
    return marked ? text + strspn(text, "#%/; ") : NULL;
}

bool comment_hides_line(struct comment *comment, const struct plain *plain,
                        struct piece_letters alphabet) {
    const bool was_open = comment->end != NULL;
    const char *text = comment_text(comment, plain, alphabet);
    if (!text) {
        *comment = (struct comment){0};
        return false;
    }
    const char mark = char_lower(plain->text[plain->content.from]);
    if (!was_open && mark != comment->mark) {
        *comment = (struct comment){plain->place.line, mark, .end = comment->end};
    }
    comment->has_board =
        comment->has_board ||
        line_holds_board(plain_source(plain, (size_t)(text - plain->text)), alphabet);
    return comment->has_board || was_open || comment->end;
}
