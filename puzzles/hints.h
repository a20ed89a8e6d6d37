// The three printed hints, and their text: "first-move queen first-captured bishop last knight".
#pragma once

#include "puzzles/base/buffer.h"
#include "puzzles/base/error.h"

enum hint_topic { HINT_FIRST_MOVE, HINT_FIRST_CAPTURED, HINT_LAST, HINT_TOPICS };

enum { HINT_NAME_SIZE = 64 };

struct hints {
    char piece[HINT_TOPICS][HINT_NAME_SIZE]; // A piece's name as given, or "" for no hint.
};

// The topic's key in files and replies, such as "first-move".
const char *hints_topic_name(enum hint_topic topic);

// Reads hints from text: the topics in any order, with or without ':', '=' and ','.
bool hints_read(const char *text, struct hints *hints, struct error *error);

// The topic that some word of the text is likely a slip for, or NULL. `word` gets that word.
const char *hints_find_misspelt_topic(const char *text, char word[HINT_NAME_SIZE]);

// Appends the hints that are given, on one line.
void hints_write(const struct hints *hints, struct buffer *out);
