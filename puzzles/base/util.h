// Macros for the length of an array and for checking printf formats.
#pragma once

#define LENGTH(array) (sizeof(array) / sizeof((array)[0]))

// Has the compiler check a function's printf-style arguments.
#if defined(__MINGW32__) && !defined(__clang__)
#define PRINTF_LIKE(format_at, first_at) __attribute__((format(gnu_printf, format_at, first_at)))
#else
#define PRINTF_LIKE(format_at, first_at) __attribute__((format(printf, format_at, first_at)))
#endif
