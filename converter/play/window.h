// Starts XBoard, or on Windows WinBoard, with the engine, our pictures and the flags that they
// need.
#pragma once

#include "converter/cli/arguments.h"

// Becomes the GUI, or returns after printing why it cannot. `engine` is that program's path, and
// `settings` are its lines of NAME=VALUE, to which it adds.
enum exit_status window_start(const char *engine, struct buffer *settings);
