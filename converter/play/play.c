// rexsolus play: starts a game in XBoard or WinBoard, in a web browser, or in the terminal.
#include "converter/play/browser.h"
#include "converter/play/programs.h"
#include "converter/play/window.h"

struct game_launch {
    struct buffer settings;
    struct buffer engine;
};

static enum exit_status start_game(struct game_launch *launch, const struct arguments *arguments,
                                   enum goal goal) {
    const bool terminal = arguments_has(arguments, "terminal");
    if (terminal && arguments->operand_count > 0 && strcmp(arguments->operands[0], "-") == 0) {
        return command_fail("--terminal reads moves from standard input, so the puzzles cannot "
                            "come that way; name a file");
    }
    const enum exit_status status = selection_settings(arguments, &launch->settings);
    if (status != EXIT_FINE) {
        return status;
    }
    buffer_add(&launch->settings, goal == GOAL_VALID ? "Goal=valid\n" : "");
    if (!programs_find_engine(&launch->engine)) {
        return command_fail("cannot find " ENGINE "; put it beside rexsolus, or on your PATH");
    }
    if (!programs_export_settings(&launch->settings)) {
        return command_fail(NO_MEMORY);
    }
    if (terminal) {
        return programs_exec(
            (const char *const[]){buffer_string(&launch->engine), "--terminal", NULL});
    }
    return window_start(buffer_string(&launch->engine), &launch->settings);
}

static enum exit_status start_page(const struct arguments *arguments, enum goal goal) {
    if (arguments_has(arguments, "terminal")) {
        return command_fail("--terminal and --web each say where to play; give only one of them");
    }
    struct selected_page page = {0};
    enum exit_status status = selection_page(arguments, &page);
    if (status == EXIT_FINE) {
        status = browser_open(&page, goal);
    }
    buffer_free(&page.path);
    return status;
}

static enum exit_status run(const struct arguments *arguments) {
    const char *name = arguments_text(arguments, "goal");
    enum goal goal = GOAL_PERFECT;
    if (name && !goal_read(name, &goal)) {
        return command_fail("'%s' is not a goal; give --goal perfect or valid", name);
    }
    if (arguments_has(arguments, "web")) {
        return start_page(arguments, goal);
    }
    struct game_launch launch = {0};
    const enum exit_status status = start_game(&launch, arguments, goal);
    buffer_free(&launch.settings);
    buffer_free(&launch.engine);
    return status;
}

static const struct cli_option OPTIONS[] = {
    {.name = "terminal", .help = "play in this terminal instead of a window"},
    {.name = "web", .help = "play in your web browser"},
    {.name = "daily",
     .value = "DATE",
     .value_is_optional = true,
     .help = "play the puzzle of the day, or of a date such as 2031-12-25"},
    {.name = "level",
     .value = "LEVEL",
     .help = "play only the puzzles of this level: a name or a number"},
    {.name = "goal",
     .choices = "perfect valid",
     .value = "GOAL",
     .help = "what wins a threat puzzle: perfect (default) or valid"},
};

const struct command PLAY_COMMAND = {
    .name = "play",
    .operands = "[IN]",
    .summary = "play puzzles in XBoard, WinBoard, a browser or the terminal",
    .details = "Play resumes at the first puzzle of the pack that you have not solved. With no\n"
               "input it takes the shipped pack of --variant, or else Solitaire.",
    .example = "rexsolus play chedoku",
    .groups = OPTIONS_VARIANTS | OPTIONS_INPUT,
    .options = OPTIONS,
    .option_count = LENGTH(OPTIONS),
    .run = run,
};
