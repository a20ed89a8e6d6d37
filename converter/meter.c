// The progress bar: "[#####...............]  25%  250 of 1000 puzzles, 0:09 left".
#include "converter/meter.h"

#include "formats/platform.h"
#include "puzzles/search.h"

#include <inttypes.h>

enum { BAR_WIDTH = 20, LINE_WIDTH = 79 };

static const double QUIET_SECONDS = 1.0;
static const double FRAME_SECONDS = 0.2;

struct meter meter_start(void) {
    if (!platform_is_terminal(stderr)) {
        return (struct meter){0};
    }
    const double now = search_clock();
    return (struct meter){.live = true, .began = now, .next_draw = now + QUIET_SECONDS};
}

static void write_duration(double seconds, struct text *out) {
    const unsigned most = 9999 * 3600;
    const unsigned whole = seconds < most ? (unsigned)seconds : most;
    if (whole >= 3600) {
        text_format(out, "%u:%02u:%02u", whole / 3600, whole / 60 % 60, whole % 60);
    } else {
        text_format(out, "%u:%02u", whole / 60, whole % 60);
    }
}

void meter_write(uint64_t done, uint64_t total, double seconds, struct text *out) {
    if (total == 0) {
        text_format(out, "%" PRIu64 " puzzles in ", done);
        write_duration(seconds, out);
        return;
    }
    total = total < done ? done : total;
    const double share = (double)done / (double)total;
    text_add_char(out, '[');
    for (int cell = 0; cell < BAR_WIDTH; cell++) {
        text_add_char(out, cell < (int)(share * BAR_WIDTH) ? '#' : '.');
    }
    text_format(out, "] %3d%%  %" PRIu64 " of %" PRIu64 " puzzles, ", (int)(share * 100), done,
                total);
    if (done == 0) {
        write_duration(seconds, out);
        text_add(out, " so far");
    } else {
        write_duration(seconds * (1 - share) / share + 0.5, out);
        text_add(out, " left");
    }
}

// Spaces wipe the old line, since not every terminal knows the escape that would.
static void draw(const char *line) {
    fprintf(stderr, "\r%-*.*s\r", LINE_WIDTH, LINE_WIDTH, line);
    fflush(stderr);
}

void meter_update(struct meter *meter, uint64_t done, uint64_t total) {
    if (!meter->live) {
        return;
    }
    const double now = search_clock();
    if (now < meter->next_draw) {
        return;
    }
    meter->next_draw = now + FRAME_SECONDS;
    struct text line = {0};
    meter_write(done, total, now - meter->began, &line);
    draw(text_string(&line));
    text_free(&line);
    meter->shown = true;
}

void meter_hide(struct meter *meter) {
    if (meter->shown) {
        draw("");
        meter->shown = false;
    }
}
