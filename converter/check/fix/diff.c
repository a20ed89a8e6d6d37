// Widens each patch to whole lines, and gathers those that lie close together into hunks.
#include "converter/check/fix/diff.h"

#include "formats/escape.h"

enum { CONTEXT_LINES = 3 };

struct diff_writer {
    const char *text;
    const struct patch *patch; // The next to be shown.
    const struct patch *patches_end;
    const char *at;   // The first line that is neither shown nor passed over.
    size_t old_lines; // Before it, in the old text and the new.
    size_t new_lines;
    struct buffer hunk;
    struct buffer changed;
};

static const char *line_start(const char *least, const char *at) {
    while (at > least && at[-1] != '\n') {
        at--;
    }
    return at;
}

static const char *next_line(const char *at) {
    at += strcspn(at, "\n");
    return at + (*at == '\n');
}

// Appends the lines, each after its mark unless `out` is NULL, and returns their number.
static size_t add_lines(char mark, const char *at, const char *end, struct buffer *out) {
    size_t count = 0;
    for (const char *next; at < end; at = next, count++) {
        next = next_line(at);
        if (out) {
            buffer_add_char(out, mark);
            buffer_add_bytes(out, at, (size_t)(next - at));
            buffer_add(out, next[-1] == '\n' ? "" : "\n\\ No newline at end of file\n");
        }
    }
    return count;
}

static void pass_to(struct diff_writer *diff, const char *end, struct buffer *out) {
    const size_t count = add_lines(' ', diff->at, end, out);
    diff->old_lines += count;
    diff->new_lines += count;
    diff->at = end;
}

static const char *next_change(const struct diff_writer *diff) {
    return line_start(diff->at, diff->text + diff->patch->start);
}

// Shows the lines from here that patches touch, up to the first that none does.
static void add_change(struct diff_writer *diff) {
    const char *copied = diff->at;
    const char *end = NULL;
    buffer_clear(&diff->changed);
    do {
        buffer_add_bytes(&diff->changed, copied,
                         (size_t)(diff->text + diff->patch->start - copied));
        buffer_add(&diff->changed, diff->patch->text);
        copied = diff->text + diff->patch++->end;
        end = next_line(copied);
    } while (diff->patch < diff->patches_end && next_change(diff) <= end);
    buffer_add_bytes(&diff->changed, copied, (size_t)(end - copied));
    const char *changed = buffer_string(&diff->changed);
    diff->hunk.failed |= diff->changed.failed;
    diff->old_lines += add_lines('-', diff->at, end, &diff->hunk);
    diff->new_lines += add_lines('+', changed, changed + strlen(changed), &diff->hunk);
    diff->at = end;
}

static const char *lines_on(const char *at, int count) {
    while (count-- > 0) {
        at = next_line(at);
    }
    return at;
}

static void add_hunk(struct diff_writer *diff, struct buffer *out) {
    const char *start = next_change(diff);
    for (int i = 0; i < CONTEXT_LINES && start > diff->at; i++) {
        start = line_start(diff->at, start - 1);
    }
    pass_to(diff, start, NULL);
    const size_t old_before = diff->old_lines;
    const size_t new_before = diff->new_lines;
    buffer_clear(&diff->hunk);
    do {
        pass_to(diff, next_change(diff), &diff->hunk);
        add_change(diff);
    } while (diff->patch < diff->patches_end &&
             next_change(diff) <= lines_on(diff->at, 2 * CONTEXT_LINES));
    pass_to(diff, lines_on(diff->at, CONTEXT_LINES), &diff->hunk);
    buffer_format(out, "@@ -%zu,%zu +%zu,%zu @@\n", old_before + 1, diff->old_lines - old_before,
                  new_before + 1, diff->new_lines - new_before);
    buffer_add_bytes(out, diff->hunk.bytes, diff->hunk.length);
    out->failed |= diff->hunk.failed;
}

void diff_write(const char *path, const char *text, const struct patch *patches, size_t count,
                struct buffer *out) {
    struct diff_writer diff = {text, patches, patches + count, text, .old_lines = 0};
    for (int side = 0; side < 2; side++) {
        buffer_add(out, side == 0 ? "--- " : "+++ ");
        escape_add_printable(out, path);
        buffer_add(out, strchr(path, ' ') ? "\t\n" : "\n"); // The tab shows where the name ends.
    }
    while (diff.patch < diff.patches_end) {
        add_hunk(&diff, out);
    }
    buffer_free(&diff.hunk);
    buffer_free(&diff.changed);
}
