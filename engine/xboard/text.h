// Words for the player, in the forms that XBoard and WinBoard show whole and do not take for
// commands: pop-ups, and lines of thinking.
#pragma once

#include "puzzles/base/buffer.h"

// With `desktop`, the text is for XBoard or WinBoard itself, and so in their system's encoding.
struct text_output {
    struct buffer *buffer;
    bool desktop;
};

// Appends a line such as "telluser TEXT", with the text folded and cut to fit.
void text_write_pop_up(const char *command, const char *message, struct text_output output);

// Appends a line of thinking that holds only words. XBoard shows the latest above the board, and
// lists them in its Engine Output window, which a depth of 0 clears.
void text_write_thinking(int depth, const char *words, struct text_output output);

// Appends lines of thinking that leave just this message in the Engine Output window, folded.
void text_write_engine_output(const char *message, struct text_output output);
