// The text of the three printed hints.
#include "puzzles/hints.h"

#include "puzzles/base/ascii.h"
#include "puzzles/base/spelling.h"
#include "puzzles/base/utf8.h"

#include <stdio.h>

static const char *const TOPIC_NAMES[HINT_TOPICS] = {"first-move", "first-captured", "last"};

const char *hints_topic_name(enum hint_topic topic) {
    return TOPIC_NAMES[topic];
}

static const char GAPS[] = " \t\n\r:=,;{}\"'";

static const char *skip_gap(const char *at) {
    while (*at && (strchr(GAPS, *at) || utf8_is_no_break_space(at))) {
        at += utf8_is_no_break_space(at) ? 2 : 1;
    }
    return at;
}

static const char *word_end(const char *at) {
    while (char_is_letter(*at) || (!strchr(GAPS, *at) && !utf8_is_no_break_space(at))) {
        at++;
    }
    return at;
}

// The topic that the word at `at` names, or HINT_TOPICS.
static enum hint_topic topic_at(const char *at) {
    enum hint_topic topic = HINT_FIRST_MOVE;
    while (topic < HINT_TOPICS && ascii_after(at, TOPIC_NAMES[topic]) != word_end(at)) {
        topic++;
    }
    return topic;
}

const char *hints_find_misspelt_topic(const char *text, char word[HINT_NAME_SIZE]) {
    for (const char *at = skip_gap(text); *at; at = skip_gap(word_end(at))) {
        snprintf(word, HINT_NAME_SIZE, "%.*s", (int)(word_end(at) - at), at);
        for (int topic = 0; topic < HINT_TOPICS && topic_at(at) == HINT_TOPICS; topic++) {
            if (spelling_is_slip(word, TOPIC_NAMES[topic])) {
                return TOPIC_NAMES[topic];
            }
        }
    }
    return NULL;
}

bool hints_read(const char *text, struct hints *hints, struct error *error) {
    *hints = (struct hints){0};
    for (const char *at = skip_gap(text); *at;) {
        const enum hint_topic topic = topic_at(at);
        if (topic == HINT_TOPICS) {
            return error_set(error, "'%.*s' is no hint; use first-move, first-captured or last",
                             (int)(word_end(at) - at), at);
        }
        // A name may have several words. It ends at a comma or at the next topic.
        const char *name = skip_gap(word_end(at));
        const char *end = name;
        for (at = name; *at && topic_at(at) == HINT_TOPICS && *end != ','; at = skip_gap(end)) {
            end = word_end(at);
        }
        if (hints->piece[topic][0]) {
            return error_set(error, "the hint %s is given twice; keep one", TOPIC_NAMES[topic]);
        }
        if (end == name || end - name >= HINT_NAME_SIZE) {
            return error_set(error, "the hint %s names no piece; write it as in %s: queen",
                             TOPIC_NAMES[topic], TOPIC_NAMES[topic]);
        }
        if (!ascii_is_among(name, (size_t)(end - name), "null ~")) {
            memcpy(hints->piece[topic], name, (size_t)(end - name));
        }
    }
    return true;
}

void hints_write(const struct hints *hints, struct buffer *out) {
    const char *gap = "";
    for (enum hint_topic topic = HINT_FIRST_MOVE; topic < HINT_TOPICS; topic++) {
        if (hints->piece[topic][0]) {
            buffer_format(out, "%s%s %s", gap, TOPIC_NAMES[topic], hints->piece[topic]);
            gap = " ";
        }
    }
}
