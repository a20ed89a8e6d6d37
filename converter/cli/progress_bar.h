// A progress bar with the time left. It shows only on long runs, and only if standard error is a
// terminal. It is not thread-safe.
#pragma once

#include "puzzles/base/buffer.h"

struct progress_bar {
    bool enabled; // Else every call returns at once.
    bool shown;   // The bar is on the screen now.
    double began;
    double next_draw;
};

// Starts timing a run. Nothing is drawn in its first second.
struct progress_bar progress_bar_start(void);

// Redraws the bar if that is due, so it may be called often. `total` is 0 while it is not known.
void progress_bar_update(struct progress_bar *progress_bar, uint64_t done, uint64_t total);

// Wipes the bar. Call it before printing anything else, and at the end.
void progress_bar_hide(struct progress_bar *progress_bar);

// Appends the bar's text for a run that has taken `seconds` so far.
void progress_bar_write(uint64_t done, uint64_t total, double seconds, struct buffer *out);
