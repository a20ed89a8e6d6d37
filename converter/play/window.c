// The flags for each GUI, and the steps that lead to its window.
#include "converter/play/window.h"

#include "config.h"
#include "converter/play/programs.h"
#include "formats/system/platform.h"

#include <assert.h>
#include <stdlib.h>

#if HAVE_WEB
#define TRY_ELSEWHERE                                                                              \
    "or play in a browser with 'rexsolus play --web', or here with 'rexsolus play --terminal'"
#else
#define TRY_ELSEWHERE "or play in this terminal with 'rexsolus play --terminal'"
#endif

// XBoard's buffers hold 512 bytes, and it adds a file's name to the folder of pictures.
enum { XBOARD_PATH_MAX = 450 };

// These override the user's own settings for this game alone.
static const char *const COMMON_FLAGS[][2] = {
    {"-fcp", ENGINE},
    {"-variant", "this-pack"}, // The engine's name for whatever it has open.
    {"-saveSettingsOnExit", "false"},
    {"-autoSaveGames", "false"},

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
    {"-soundMove", ""},
    {"-soundTell", ""},

    // Hints and notes go to the Engine Output window, which stands beside the board.
    {"-x", "20"},
    {"-y", "20"},
    {"-engineOutputUp", "true"},
    {"-memoHeaders", "false"},
    {"-ponderNextMove", "false"},
    {"-stickyWindows", "false"}, // XBoard would drag it off the display as the board grows.
    {"-topLevel", "false"},

    {"-flipView", "false"},
    {"-blindfold", "false"},
    {"-monoMode", "false"},
    {"-showCoords", "true"},
    {"-useBoardTexture", "false"},
    {"-highlightSquareColor", "#1e7bff"},
    {"-overrideLineGap", "2"},
};

// XBoard keeps fonts for each size of square. Its clocks cannot be hidden, only made tiny.
#define FONTS(size)                                                                                \
    {"-clockFont", "size" #size ":Sans 1"}, {"-messageFont", "size" #size ":Sans 10"}, {           \
        "-moveHistoryFont", "size" #size ":Sans 10"                                                \
    }
// clang-format off
static const char *const XBOARD_FLAGS[][2] = {
    {"-startupMessage", ""},
    {"-flashCount", "0"},
    {"-boardSize", "64"},
    {"-engineOutputX", "545"}, {"-engineOutputY", "0"},
    {"-engineOutputW", "500"}, {"-engineOutputH", "360"},
    {"-lightSquareColor", "#efe3c8"},
    {"-darkSquareColor", "#c4a57b"},
    {"-trueColors", "true"},
    FONTS(33), FONTS(37), FONTS(40), FONTS(45), FONTS(49),  FONTS(54),  FONTS(58),  FONTS(64),
    FONTS(72), FONTS(80), FONTS(87), FONTS(95), FONTS(108), FONTS(116), FONTS(129),
};

static const char *const WINBOARD_FLAGS[][2] = {
    {"-scp", ENGINE}, // Without both engines, WinBoard starts by asking for them.
    {"-chessProgram", "true"},
    {"-boardSize", "bulky"},
    // The board's window starts with no size, and one that touches it follows as it grows.
    {"-engineOutputX", "0"}, {"-engineOutputY", "-1"},
    {"-engineOutputW", "520"}, {"-engineOutputH", "2"},
    // The tiles in engine/xboard/bmp_pieces.c are painted to suit these colours.
    {"-lightSquareColor", "#ffffff"},
    {"-darkSquareColor", "#bfcfdf"},
    {"-usePieceFont", "false"},
    {"-useBorder", "false"},
    {"-autoLogo", "false"},
    {"-highlightMoveWithArrow", "false"},
    {"-clockFont", "Arial:1"},
    {"-messageFont", "Arial:10"},
    {"-moveHistoryFont", "Arial:10"},
};
// clang-format on

static const struct board_program {
    const char *name;
    bool (*find)(struct buffer *found);
    const char *how_to_install;
    const char *pictures_option; // Has the engine write the pictures that it needs.
    const char *pictures_folder;
    const char *settings_file;
    const char *const (*flags)[2];
    size_t flag_count;
} XBOARD = {"XBoard",
            programs_find_xboard,
            "install it (on Debian or Ubuntu: sudo apt install xboard)",
            "--pictures",
            "pictures",
            "xboardrc",
            XBOARD_FLAGS,
            LENGTH(XBOARD_FLAGS)},
  WINBOARD = {"WinBoard",
              programs_find_winboard,
              "get version 4.9 from https://www.gnu.org/software/xboard/ and put its folder "
              "beside rexsolus.exe or on your PATH",
              "--bitmaps",
              "bitmaps",
              "winboard.ini",
              WINBOARD_FLAGS,
              LENGTH(WINBOARD_FLAGS)};

struct launch {
    const struct board_program *gui;
    const char *engine;
    struct buffer program;
    struct buffer pictures;
    struct buffer saved_settings;
    struct buffer path;
};

// The GUI is given the engine's bare name, since it splits a path at spaces and quotes.
static enum exit_status put_engine_on_path(struct launch *launch) {
    const char *engine = launch->engine;
    const char *separator = programs_path_separator();
    buffer_add_bytes(&launch->path, engine, (size_t)(strrchr(engine, '/') - engine));
    if (strstr(buffer_string(&launch->path), separator)) {
        return command_fail("%s cannot start a program in a folder with '%s' in its path; move "
                            "%s, " TRY_ELSEWHERE,
                            launch->gui->name, separator, engine);
    }
    buffer_add(&launch->path, separator);
    if (!platform_get_environment("PATH", &launch->path)) {
        buffer_add(&launch->path, "/usr/bin");
    }
    if (launch->path.failed || !platform_set_environment("PATH", buffer_string(&launch->path))) {
        return command_fail("cannot put " ENGINE " on PATH; shorten PATH, " TRY_ELSEWHERE);
    }
    return EXIT_FINE;
}

// XBoard joins its arguments into one line, with braces round any that hold a space.
static bool xboard_takes(const char *path) {
    return strlen(path) < XBOARD_PATH_MAX && !(strchr(path, '}') && strpbrk(path, " \t\n"));
}

static bool make_pictures(struct launch *launch) {
    const struct board_program *gui = launch->gui;
    if (!platform_state_folder(&launch->pictures)) {
        return false;
    }
    buffer_format(&launch->saved_settings, "%s/%s", buffer_string(&launch->pictures),
                  gui->settings_file);
    buffer_format(&launch->pictures, "/%s", gui->pictures_folder);
    const char *const words[] = {launch->engine, gui->pictures_option,
                                 buffer_string(&launch->pictures), NULL};
    return !launch->pictures.failed && !launch->saved_settings.failed && xboard_takes(words[2]) &&
           platform_run((char *const *)words) == 0;
}

static enum exit_status start(struct launch *launch, struct buffer *settings) {
    const struct board_program *gui = launch->gui;
    if (!gui->find(&launch->program)) {
        return command_fail("cannot find %s; %s, " TRY_ELSEWHERE, gui->name, gui->how_to_install);
    }
    const char *display = getenv("DISPLAY");
    if (gui == &XBOARD && (!display || !*display)) {
        return command_fail("XBoard needs a display, and DISPLAY is not set; start from a desktop "
                            "or log in with 'ssh -X', " TRY_ELSEWHERE);
    }
    if (!make_pictures(launch)) {
        return command_fail("cannot give %s its pictures; set XDG_STATE_HOME to a folder with a "
                            "plain name that you can write to, " TRY_ELSEWHERE,
                            gui->name);
    }
    buffer_add(settings, "Pictures=1\nEngineOutput=1\n");
    if (!programs_export_settings(settings)) {
        return command_fail(NO_MEMORY);
    }
    const enum exit_status status = put_engine_on_path(launch);
    if (status != EXIT_FINE) {
        return status;
    }
    enum { OWN_WORDS = 5 };
    static_assert(sizeof WINBOARD_FLAGS <= sizeof XBOARD_FLAGS, "the words must have room");
    const char *words[OWN_WORDS + 2 * (LENGTH(COMMON_FLAGS) + LENGTH(XBOARD_FLAGS)) + 1] = {
        buffer_string(&launch->program),
        "-pieceImageDirectory",
        buffer_string(&launch->pictures),
        "-saveSettingsFile", // So that not even "Save Settings Now" touches the user's own.
        buffer_string(&launch->saved_settings),
    };
    memcpy(words + OWN_WORDS, COMMON_FLAGS, sizeof COMMON_FLAGS);
    memcpy(words + OWN_WORDS + 2 * LENGTH(COMMON_FLAGS), gui->flags,
           gui->flag_count * sizeof *gui->flags);
    return programs_exec(words);
}

enum exit_status window_start(const char *engine, struct buffer *settings) {
    struct launch launch = {.gui = platform_is_windows() ? &WINBOARD : &XBOARD, .engine = engine};
    const enum exit_status status = start(&launch, settings);
    buffer_free(&launch.program);
    buffer_free(&launch.pictures);
    buffer_free(&launch.saved_settings);
    buffer_free(&launch.path);
    return status;
}
