// A progress bar with the time left. It shows only on long runs, and only if standard error is a
// terminal. One thread uses it.
#pragma once

#include "puzzles/text.h"

struct meter {
    bool live;  // Else every call returns at once.
    bool shown; // The bar is on the screen now.
    double began;
    double next_draw;
};

struct meter meter_start(void);

// Call as often as is handy: it draws a few times a second. `total` is 0 while it is not known.
void meter_update(struct meter *meter, uint64_t done, uint64_t total);

// Wipes the bar. Call it before printing anything else, and at the end.
void meter_hide(struct meter *meter);

// Appends the bar's text for a run that has taken `seconds` so far.
void meter_write(uint64_t done, uint64_t total, double seconds, struct text *out);
