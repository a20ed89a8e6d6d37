// rexsolus-engine: reads the command line and starts a front end.
#include "config.h"
#include "engine/bench.h"
#include "engine/play/terminal.h"
#include "engine/xboard/bmp_pieces.h"
#include "engine/xboard/svg_pieces.h"
#include "formats/system/platform.h"

#include <stdlib.h>

enum { EXIT_CANNOT_RUN = 2 };

static const char HELP[] =
    "Usage: rexsolus-engine [--terminal | --pictures FOLDER | --bitmaps FOLDER | bench]\n"
    "                       [NAME=VALUE]...\n"
    "\n"
    "An engine for one-player chess puzzles. It speaks CECP (XBoard) if its first\n"
    "command is 'xboard', and UCI otherwise. To play, run 'rexsolus play'.\n"
    "\n"
    "  --terminal         play in this terminal\n"
    "  --pictures FOLDER  write the pictures for XBoard, and end\n"
    "  --bitmaps FOLDER   write those for WinBoard, and end\n"
    "  bench              print the node count that signs the search, and end\n"
    "  NAME=VALUE         set UCI_Variant, VariantPath, Pack, Puzzle, Goal, Threads,\n"
    "                     Hash, MultiPV, Level, Pictures, EngineOutput or Progress\n"
    "  -h, --help         print this help\n"
    "  --version          print the version\n"
    "\n"
    "Example:\n"
    "  printf 'position fen 2Q1/1B2/4/P1N1\\ncaptures\\ngo\\n' | rexsolus-engine\n"
    "\n"
    "See rexsolus-engine(1) and rexsolus-protocol(7).\n";

enum mode {
    MODE_PROTOCOL,
    MODE_TERMINAL,
    MODE_PICTURES,
    MODE_BITMAPS,
    MODE_BENCH,
    MODE_HELP,
    MODE_VERSION
};

struct invocation {
    enum mode mode;
    const char *folder;
    struct startup startup;
    struct buffer inherited; // Holds the settings that came through the environment.
    struct error error;
};

// Static, since the thread that reads into it outlives main.
static struct engine_io io;

// `rexsolus play` passes paths this way, because XBoard cannot quote them all.
static void read_environment(struct invocation *invocation, struct game *game) {
    platform_get_environment("REXSOLUS_SETTINGS", &invocation->inherited);
    buffer_add_char(&invocation->inherited, '\0');
    if (invocation->inherited.failed) {
        return;
    }
    for (char *line = invocation->inherited.bytes; line && *line;) {
        char *end = strchr(line, '\n');
        if (end) {
            *end++ = '\0';
        }
        startup_set(&invocation->startup, game, line);
        line = end;
    }
}

static bool read_arguments(struct invocation *invocation, struct game *game, int count,
                           char **words) {
    for (int i = 1; i < count; i++) {
        const char *word = words[i];
        if (strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0) {
            invocation->mode = MODE_HELP;
            return true;
        }
        if (strcmp(word, "--version") == 0) {
            invocation->mode = MODE_VERSION;
        } else if (strcmp(word, "--terminal") == 0) {
            invocation->mode = MODE_TERMINAL;
        } else if (strcmp(word, "bench") == 0) {
            invocation->mode = MODE_BENCH;
        } else if (strcmp(word, "--pictures") == 0 || strcmp(word, "--bitmaps") == 0) {
            if (++i == count) {
                return error_set(&invocation->error, "%s needs a folder to write into", word);
            }
            invocation->mode = strcmp(word, "--pictures") == 0 ? MODE_PICTURES : MODE_BITMAPS;
            invocation->folder = words[i];
        } else if (*word != '-' && strchr(word, '=')) {
            startup_set(&invocation->startup, game, words[i]);
        } else {
            return error_set(&invocation->error, "unknown argument '%.60s'; try --help", word);
        }
    }
    // Under a protocol a bad setting is reported as a reply, so that a GUI can show it.
    if (invocation->mode != MODE_PROTOCOL && *invocation->startup.first_error.message) {
        invocation->error = invocation->startup.first_error;
        return false;
    }
    return true;
}

static bool print(const char *text, struct error *error) {
    return (fputs(text, stdout) >= 0 && fflush(stdout) == 0) ||
           error_set(error, "cannot write to standard output");
}

static bool run_bench(const struct game *game, struct error *error) {
    struct buffer report = {0};
    const bool done =
        bench_run(game, &report, error) &&
        (report.failed ? error_no_memory(error) : print(buffer_string(&report), error));
    buffer_free(&report);
    return done;
}

static bool run_front_end(struct invocation *invocation, struct game *game) {
    struct error *error = &invocation->error;
    if (!io_open_standard(&io)) {
        return error_set(error, "cannot start a thread; free some memory and try again");
    }
    if (invocation->mode == MODE_PROTOCOL) {
        startup_protocol(&invocation->startup, game, &io);
    } else if (!terminal_game_run(&invocation->startup, game, &io, error)) {
        return false;
    }
    return !io.broken ||
           error_set(error, "cannot go on: standard output is closed, or memory has run out");
}

static bool run(struct invocation *invocation, struct game *game) {
    switch (invocation->mode) {
    case MODE_HELP:
        return print(HELP, &invocation->error);
    case MODE_VERSION:
        return print("rexsolus-engine " REXSOLUS_VERSION "\n", &invocation->error);
    case MODE_BENCH:
        return run_bench(game, &invocation->error);
    case MODE_PICTURES:
        return svg_pieces_write(game, invocation->folder, &invocation->error);
    case MODE_BITMAPS:
        return bmp_pieces_write(game, invocation->folder, &invocation->error);
    case MODE_TERMINAL:
    case MODE_PROTOCOL:
        break;
    }
    return run_front_end(invocation, game);
}

int main(int argc, char **argv) {
    platform_start(&argc, &argv);
    struct invocation invocation = {0};
    struct game game;
    bool ok = game_open(&game, &invocation.error);
    if (ok) {
        read_environment(&invocation, &game);
        ok = read_arguments(&invocation, &game, argc, argv) && run(&invocation, &game);
    }
    if (!ok) {
        diagnostic_print(NULL, &(struct diagnostic){.file = "rexsolus-engine",
                                                    .severity = SEVERITY_FAILURE,
                                                    .message = invocation.error.message});
    }
    game_close(&game);
    buffer_free(&invocation.inherited);
    return ok ? EXIT_SUCCESS : EXIT_CANNOT_RUN;
}
