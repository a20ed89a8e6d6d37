// rexsolus play: starts the engine, in XBoard or in the terminal.
#include "converter/play/selection.h"
#include "formats/system/platform.h"

#include <errno.h>
#include <stdlib.h>

#define ENGINE "rexsolus-engine"
#define TRY_TERMINAL "or play in this terminal with 'rexsolus play --terminal'"

// XBoard's buffers hold 512 bytes, and it adds a file's name to the folder of pictures.
enum { XBOARD_PATH_MAX = 450 };

static const char *const XBOARD_FOLDERS[] = {"/usr/games", "/usr/local/games", "/usr/local/bin",
                                             "/opt/homebrew/bin", "/opt/local/bin"};

// These override the user's own settings for this game alone.
static const char *const XBOARD_FLAGS[][2] = {
    {"-fcp", ENGINE},
    {"-variant", "this-pack"}, // The engine's name for whatever it has open.
    {"-saveSettingsOnExit", "false"},
    {"-autoSaveGames", "false"},
    {"-startupMessage", ""},

    // The engine alone knows the rules.
    {"-testLegality", "false"},
    {"-showTargetSquares", "true"},
    {"-highlightDragging", "true"},
    {"-oneClickMove", "false"},
    {"-sweepPromotions", "false"},
    {"-usePolyglotBook", "false"},
    {"-clockMode", "false"},
    {"-ruleMoves", "0"},
    {"-repeatsToDraw", "0"},
    {"-adjudicateDrawMoves", "0"},
    {"-popupMoveErrors", "false"},

    // The status line is a line of thinking, and the engine's passes are not to be noticed.
    {"-showThinking", "true"},
    {"-hideThinkingFromHuman", "false"},
    {"-showButtonBar", "false"},
    {"-moveHistoryUp", "false"},
    {"-evalGraphUp", "false"},
    {"-engineOutputUp", "false"},
    {"-soundMove", ""},
    {"-soundTell", ""},
    {"-flashCount", "0"},

    {"-boardSize", "64"},

    {"-flipView", "false"},
    {"-blindfold", "false"},
    {"-monoMode", "false"},
    {"-showCoords", "true"},
    {"-useBoardTexture", "false"},
    {"-lightSquareColor", "#efe3c8"},
    {"-darkSquareColor", "#c4a57b"},
    {"-highlightSquareColor", "#1e7bff"},
    {"-overrideLineGap", "2"},
    {"-trueColors", "true"},
};

// XBoard keeps fonts for each size of square. Its clocks cannot be hidden, only made tiny.
#define FONTS(size)                                                                                \
    {"-clockFont", "size" #size ":Sans 1"}, {                                                      \
        "-messageFont", "size" #size ":Sans 10"                                                    \
    }
static const char *const XBOARD_FONTS[][2] = {
    FONTS(33), FONTS(37), FONTS(40), FONTS(45), FONTS(49),  FONTS(54),  FONTS(58),  FONTS(64),
    FONTS(72), FONTS(80), FONTS(87), FONTS(95), FONTS(108), FONTS(116), FONTS(129),
};

struct launch {
    struct buffer settings;
    struct buffer engine;
    struct buffer xboard;
    struct buffer pictures;
    struct buffer saved_settings;
    struct buffer path;
};

// Leaves the program's path in `found`, if it is in the folder.
static bool look_in(const char *folder, size_t length, const char *name, struct buffer *found) {
    static const char *const ENDINGS[] = {"", ".exe"};
    for (size_t i = 0; length > 0 && i < LENGTH(ENDINGS); i++) {
        buffer_clear(found);
        buffer_add_bytes(found, folder, length);
        buffer_format(found, "/%s%s", name, ENDINGS[i]);
        if (platform_is_program(buffer_string(found))) {
            return true;
        }
    }
    return false;
}

// Windows parts its search path with ';', since its folders' names hold ':'.
static const char *path_separator(const char *path) {
    return strchr(path, ';') && strchr(path, '\\') ? ";" : ":";
}

static bool look_on_path(const char *name, struct buffer *found) {
    const char *path = getenv("PATH");
    const char *separator = path ? path_separator(path) : "";
    while (path && *path) {
        const size_t length = strcspn(path, separator);
        if (look_in(path, length, name, found)) {
            return true;
        }
        path += length + (path[length] != '\0');
    }
    return false;
}

static bool find_engine(struct buffer *found) {
    struct buffer folder = {0};
    const bool beside =
        platform_program_folder(&folder) && look_in(folder.bytes, folder.length, ENGINE, found);
    buffer_free(&folder);
    return beside || look_on_path(ENGINE, found);
}

static bool find_xboard(struct buffer *found) {
    bool seen = look_on_path("xboard", found);
    for (size_t i = 0; !seen && i < LENGTH(XBOARD_FOLDERS); i++) {
        seen = look_in(XBOARD_FOLDERS[i], strlen(XBOARD_FOLDERS[i]), "xboard", found);
    }
    return seen;
}

static enum exit_status exec_program(const char *const *words) {
    fflush(NULL);
    platform_exec((char *const *)words);
    return command_fail("cannot start %s: %s", words[0], strerror(errno));
}

static bool export_settings(struct launch *launch) {
    return !launch->settings.failed &&
           platform_set_environment("REXSOLUS_SETTINGS", buffer_string(&launch->settings));
}

// XBoard is given the engine's bare name, since it splits a path at spaces and quotes.
static enum exit_status put_engine_on_path(struct launch *launch) {
    const char *engine = buffer_string(&launch->engine);
    const char *path = getenv("PATH");
    const char *separator = path_separator(path ? path : "");
    buffer_add_bytes(&launch->path, engine, (size_t)(strrchr(engine, '/') - engine));
    if (strstr(buffer_string(&launch->path), separator)) {
        return command_fail("XBoard cannot start a program in a folder with '%s' in its path; move "
                            "%s, " TRY_TERMINAL,
                            separator, engine);
    }
    buffer_format(&launch->path, "%s%s", separator, path ? path : "/usr/bin");
    if (launch->path.failed || !platform_set_environment("PATH", buffer_string(&launch->path))) {
        return command_fail(NO_MEMORY);
    }
    return EXIT_FINE;
}

// XBoard joins its arguments into one line, with braces round any that hold a space.
static bool xboard_takes(const char *path) {
    return strlen(path) < XBOARD_PATH_MAX && !(strchr(path, '}') && strpbrk(path, " \t\n"));
}

static bool make_pictures(struct launch *launch) {
    if (!platform_state_folder(&launch->pictures)) {
        return false;
    }
    buffer_format(&launch->saved_settings, "%s/xboardrc", buffer_string(&launch->pictures));
    buffer_add(&launch->pictures, "/pictures");
    const char *const words[] = {buffer_string(&launch->engine), "--pictures",
                                 buffer_string(&launch->pictures), NULL};
    return !launch->pictures.failed && !launch->saved_settings.failed && xboard_takes(words[2]) &&
           platform_run((char *const *)words) == 0;
}

static enum exit_status start_xboard(struct launch *launch) {
    if (!find_xboard(&launch->xboard)) {
        return command_fail("cannot find XBoard; install it (on Debian or Ubuntu: sudo apt install "
                            "xboard), " TRY_TERMINAL);
    }
    const char *display = getenv("DISPLAY");
    if (!display || !*display) {
        return command_fail("XBoard needs a display, and DISPLAY is not set; start from a desktop "
                            "or log in with 'ssh -X', " TRY_TERMINAL);
    }
    if (!make_pictures(launch)) {
        return command_fail("cannot give XBoard its pictures; set XDG_STATE_HOME to a folder with "
                            "a plain name that you can write to, " TRY_TERMINAL);
    }
    buffer_add(&launch->settings, "Pictures=1\n");
    if (!export_settings(launch)) {
        return command_fail(NO_MEMORY);
    }
    const enum exit_status status = put_engine_on_path(launch);
    if (status != EXIT_FINE) {
        return status;
    }
    enum { OWN_WORDS = 5 };
    const char *words[OWN_WORDS + 2 * (LENGTH(XBOARD_FLAGS) + LENGTH(XBOARD_FONTS)) + 1] = {
        buffer_string(&launch->xboard),
        "-pieceImageDirectory",
        buffer_string(&launch->pictures),
        "-saveSettingsFile", // So that not even "Save Settings Now" touches the user's own.
        buffer_string(&launch->saved_settings),
    };
    memcpy(words + OWN_WORDS, XBOARD_FLAGS, sizeof XBOARD_FLAGS);
    memcpy(words + OWN_WORDS + 2 * LENGTH(XBOARD_FLAGS), XBOARD_FONTS, sizeof XBOARD_FONTS);
    return exec_program(words);
}

static enum exit_status start_game(struct launch *launch, const struct arguments *arguments) {
    const bool terminal = arguments_has(arguments, "terminal");
    if (terminal && arguments->operand_count > 0 && strcmp(arguments->operands[0], "-") == 0) {
        return command_fail("--terminal reads moves from standard input, so the puzzles cannot "
                            "come that way; name a file");
    }
    const enum exit_status status = selection_settings(arguments, &launch->settings);
    if (status != EXIT_FINE) {
        return status;
    }
    const char *name = arguments_text(arguments, "goal");
    enum goal goal = GOAL_PERFECT;
    if (name && !goal_read(name, &goal)) {
        return command_fail("'%s' is not a goal; give --goal perfect or valid", name);
    }
    buffer_add(&launch->settings, goal == GOAL_VALID ? "Goal=valid\n" : "");
    if (!find_engine(&launch->engine)) {
        return command_fail("cannot find " ENGINE "; put it beside rexsolus, or on your PATH");
    }
    if (!export_settings(launch)) {
        return command_fail(NO_MEMORY);
    }
    if (terminal) {
        return exec_program(
            (const char *const[]){buffer_string(&launch->engine), "--terminal", NULL});
    }
    return start_xboard(launch);
}

static enum exit_status run(const struct arguments *arguments) {
    struct launch launch = {0};
    const enum exit_status status = start_game(&launch, arguments);
    buffer_free(&launch.settings);
    buffer_free(&launch.engine);
    buffer_free(&launch.xboard);
    buffer_free(&launch.pictures);
    buffer_free(&launch.saved_settings);
    buffer_free(&launch.path);
    return status;
}

static const struct cli_option OPTIONS[] = {
    {.name = "terminal", .help = "play in this terminal instead of XBoard"},
    {.name = "daily",
     .value = "DATE",
     .value_is_optional = true,
     .help = "play the puzzle of the day, or of a date such as 2031-12-25"},
    {.name = "goal",
     .choices = "perfect valid",
     .value = "GOAL",
     .help = "what wins a threat puzzle: perfect (default) or valid"},
};

const struct command PLAY_COMMAND = {
    .name = "play",
    .operands = "[IN]",
    .summary = "play puzzles in XBoard or in the terminal",
    .details = "Play resumes at the first puzzle of the pack that you have not solved. With no\n"
               "input it takes the shipped pack of --variant, or else Solitaire.",
    .example = "rexsolus play chedoku",
    .groups = OPTIONS_VARIANTS | OPTIONS_INPUT,
    .options = OPTIONS,
    .option_count = LENGTH(OPTIONS),
    .run = run,
};
