// Finds and starts the programs that `play` needs.
#pragma once

#include "converter/cli/arguments.h"

#define ENGINE "rexsolus-engine"

// Each of the next four leaves the program's path in `found`, or returns false.

// Looks beside this program, and then on PATH.
bool programs_find_engine(struct buffer *found);

// Looks on PATH, and then where Linux and macOS keep it.
bool programs_find_xboard(struct buffer *found);

// Looks on PATH, beside this program, and in folders named WinBoard... where Windows keeps
// programs.
bool programs_find_winboard(struct buffer *found);

// Takes the program that BROWSER names, or else the one with which Linux or macOS opens any file.
bool programs_find_browser(struct buffer *found);

// What parts the folders of PATH: ":", or on Windows ";".
const char *programs_path_separator(void);

// Becomes the program that the first word names. It returns only after printing why it cannot.
enum exit_status programs_exec(const char *const *words);

// Passes lines of NAME=VALUE to the engine, through the environment of whatever starts it.
bool programs_export_settings(struct buffer *settings);
