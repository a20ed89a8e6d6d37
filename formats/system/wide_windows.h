// Windows takes names as UTF-16 and reports failures its own way. These bring both to ours.
#pragma once

#include "puzzles/base/buffer.h"

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

enum { WIDE_MAX = 4096 };

// Converts to UTF-16. False, with errno set, if the string is too long or is not UTF-8.
bool wide_from(const char *string, wchar_t wide[WIDE_MAX]);

// Appends a UTF-16 string as UTF-8.
void wide_add(struct buffer *out, const wchar_t *wide);

// Joins the arguments into one command line. It fails as wide_from does.
bool wide_command_line(const char *const *arguments, wchar_t wide[WIDE_MAX]);

// Sets errno from GetLastError, and returns false.
bool wide_fail(void);
