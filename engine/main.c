// rexsolus-engine: reads the command line and starts a front end.
#include "config.h"
#include "engine/bench.h"
#include "engine/console.h"
#include "engine/pictures.h"
#include "formats/platform.h"

#include <stdlib.h>

enum { EXIT_CANNOT_RUN = 2 };

static const char HELP[] =
    "Usage: rexsolus-engine [--terminal | --pictures FOLDER | bench] [NAME=VALUE]...\n"
    "\n"
    "An engine for one-player chess puzzles. It speaks CECP (XBoard) if its first\n"
    "command is 'xboard', and UCI otherwise. To play, run 'rexsolus play'.\n"
    "\n"
    "  --terminal         play in this terminal\n"
    "  --pictures FOLDER  write the pictures for XBoard, and end\n"
    "  bench              print the node count that signs the search, and end\n"
    "  NAME=VALUE         set UCI_Variant, VariantPath, Pack, Puzzle, Goal, Threads,\n"
    "                     Hash, Pictures or Progress\n"
    "  -h, --help         print this help\n"
    "  --version          print the version\n"
    "\n"
    "Example:\n"
    "  printf 'position fen 2Q1/1B2/4/P1N1\\ncaptures\\ngo\\n' | rexsolus-engine\n"
    "\n"
    "See rexsolus-engine(1) and rexsolus-protocol(7).\n";

enum mode { MODE_PROTOCOL, MODE_TERMINAL, MODE_PICTURES, MODE_BENCH, MODE_HELP, MODE_VERSION };

struct start {
    enum mode mode;
    const char *folder;
    struct launch launch;
    struct text inherited; // Holds the settings that came through the environment.
    struct problem problem;
};

// Static, since the thread that reads into it outlives main.
static struct channel channel;

// `rexsolus play` passes paths this way, because XBoard cannot quote them all.
static void read_environment(struct start *start, struct game *game) {
    const char *settings = getenv("REXSOLUS_SETTINGS");
    if (!settings) {
        return;
    }
    text_add_bytes(&start->inherited, settings, strlen(settings) + 1);
    for (char *line = start->inherited.bytes; line && *line;) {
        char *end = strchr(line, '\n');
        if (end) {
            *end++ = '\0';
        }
        launch_set(&start->launch, game, line);
        line = end;
    }
}

static bool read_arguments(struct start *start, struct game *game, int count, char **words) {
    for (int i = 1; i < count; i++) {
        const char *word = words[i];
        if (strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0) {
            start->mode = MODE_HELP;
            return true;
        }
        if (strcmp(word, "--version") == 0) {
            start->mode = MODE_VERSION;
        } else if (strcmp(word, "--terminal") == 0) {
            start->mode = MODE_TERMINAL;
        } else if (strcmp(word, "bench") == 0) {
            start->mode = MODE_BENCH;
        } else if (strcmp(word, "--pictures") == 0) {
            if (++i == count) {
                return problem_set(&start->problem, "--pictures needs a folder to write into");
            }
            start->mode = MODE_PICTURES;
            start->folder = words[i];
        } else if (*word != '-' && strchr(word, '=')) {
            launch_set(&start->launch, game, words[i]);
        } else {
            return problem_set(&start->problem, "unknown argument '%.60s'; try --help", word);
        }
    }
    // Under a protocol the fault is told in its terms, where a GUI can show it.
    if (start->mode != MODE_PROTOCOL && *start->launch.fault.message) {
        start->problem = start->launch.fault;
        return false;
    }
    return true;
}

static bool print(const char *text, struct problem *problem) {
    return (fputs(text, stdout) >= 0 && fflush(stdout) == 0) ||
           problem_set(problem, "cannot write to standard output");
}

static bool run_bench(const struct game *game, struct problem *problem) {
    struct text report = {0};
    const bool done =
        bench_run(game, &report, problem) &&
        (report.failed ? problem_no_memory(problem) : print(text_string(&report), problem));
    text_free(&report);
    return done;
}

static bool converse(struct start *start, struct game *game) {
    struct problem *problem = &start->problem;
    if (!channel_open_standard(&channel)) {
        return problem_set(problem, "cannot start a thread; free some memory and try again");
    }
    if (start->mode == MODE_TERMINAL) {
        if (!console_run(&start->launch, game, &channel, problem)) {
            return false;
        }
    } else if (!launch_protocol(&start->launch, game, &channel)) {
        return problem_no_memory(problem);
    }
    return !channel.broken ||
           problem_set(problem, "cannot go on: standard output is closed, or memory has run out");
}

static bool run(struct start *start, struct game *game) {
    switch (start->mode) {
    case MODE_HELP:
        return print(HELP, &start->problem);
    case MODE_VERSION:
        return print("rexsolus-engine " REXSOLUS_VERSION "\n", &start->problem);
    case MODE_BENCH:
        return run_bench(game, &start->problem);
    case MODE_PICTURES:
        return pictures_write(game, start->folder, &start->problem);
    case MODE_TERMINAL:
    case MODE_PROTOCOL:
        break;
    }
    return converse(start, game);
}

int main(int argc, char **argv) {
    platform_start(&argc, &argv);
    struct start start = {0};
    struct game game;
    bool fine = game_open(&game, &start.problem);
    if (fine) {
        read_environment(&start, &game);
        fine = read_arguments(&start, &game, argc, argv) && run(&start, &game);
    }
    if (!fine) {
        diagnostic_print(NULL, &(struct diagnostic){.file = "rexsolus-engine",
                                                    .severity = SEVERITY_FAILURE,
                                                    .message = start.problem.message});
    }
    game_close(&game);
    text_free(&start.inherited);
    return fine ? EXIT_SUCCESS : EXIT_CANNOT_RUN;
}
