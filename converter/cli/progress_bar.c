// The progress bar: "[#####...............]  25%  250 of 1000 puzzles, 0:09 left".
#include "converter/cli/progress_bar.h"

#include "formats/system/platform.h"
#include "puzzles/search.h"

#include <inttypes.h>

enum { BAR_WIDTH = 20, LINE_WIDTH = 79 };

static const double QUIET_SECONDS = 1.0;
static const double FRAME_SECONDS = 0.2;

struct progress_bar progress_bar_start(void) {
    if (!platform_is_terminal(stderr)) {
        return (struct progress_bar){0};
    }
    const double now = search_clock();
    return (struct progress_bar){.enabled = true, .began = now, .next_draw = now + QUIET_SECONDS};
}

static void write_duration(double seconds, struct buffer *out) {
    const unsigned most = 9999 * 3600;
    const unsigned whole = seconds < most ? (unsigned)seconds : most;
    if (whole >= 3600) {
        buffer_format(out, "%u:%02u:%02u", whole / 3600, whole / 60 % 60, whole % 60);
    } else {
        buffer_format(out, "%u:%02u", whole / 60, whole % 60);
    }
}

void progress_bar_write(uint64_t done, uint64_t total, double seconds, struct buffer *out) {
    if (total == 0) {
        buffer_format(out, "%" PRIu64 " puzzles in ", done);
        write_duration(seconds, out);
        return;
    }
    total = total < done ? done : total;
    const double share = (double)done / (double)total;
    buffer_add_char(out, '[');
    for (int cell = 0; cell < BAR_WIDTH; cell++) {
        buffer_add_char(out, cell < (int)(share * BAR_WIDTH) ? '#' : '.');
    }
    buffer_format(out, "] %3d%%  %" PRIu64 " of %" PRIu64 " puzzles, ", (int)(share * 100), done,
                  total);
    if (done == 0) {
        write_duration(seconds, out);
        buffer_add(out, " so far");
    } else {
        write_duration(seconds * (1 - share) / share + 0.5, out);
        buffer_add(out, " left");
    }
}

// Spaces wipe the old line, since not every terminal knows the escape that would.
static void draw(const char *line) {
    fprintf(stderr, "\r%-*.*s\r", LINE_WIDTH, LINE_WIDTH, line);
    fflush(stderr);
}

void progress_bar_update(struct progress_bar *progress_bar, uint64_t done, uint64_t total) {
    if (!progress_bar->enabled) {
        return;
    }
    const double now = search_clock();
    if (now < progress_bar->next_draw) {
        return;
    }
    progress_bar->next_draw = now + FRAME_SECONDS;
    struct buffer line = {0};
    progress_bar_write(done, total, now - progress_bar->began, &line);
    draw(buffer_string(&line));
    buffer_free(&line);
    progress_bar->shown = true;
}

void progress_bar_hide(struct progress_bar *progress_bar) {
    if (progress_bar->shown) {
        draw("");
        progress_bar->shown = false;
    }
}
