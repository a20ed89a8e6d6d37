// UTF-8 to and from UTF-16, and Windows' errors as errno.
#include "formats/system/wide_windows.h"

#include "puzzles/base/ascii.h"

#include <errno.h>

bool wide_from(const char *string, wchar_t wide[WIDE_MAX]) {
    return MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, string, -1, wide, WIDE_MAX) > 0 ||
           wide_fail();
}

void wide_add(struct buffer *out, const wchar_t *wide) {
    const int size = WideCharToMultiByte(CP_UTF8, 0, wide, -1, NULL, 0, NULL, NULL);
    char *room = size > 0 ? buffer_room(out, (size_t)size) : NULL;
    if (room) {
        WideCharToMultiByte(CP_UTF8, 0, wide, -1, room, size, NULL, NULL);
        out->length += (size_t)size - 1;
    }
}

bool wide_fail(void) {
    static const struct {
        DWORD error;
        int number;
    } ERRORS[] = {
        {ERROR_FILE_NOT_FOUND, ENOENT},
        {ERROR_PATH_NOT_FOUND, ENOENT},
        {ERROR_INVALID_NAME, ENOENT},
        {ERROR_ACCESS_DENIED, EACCES},
        {ERROR_SHARING_VIOLATION, EBUSY},
        {ERROR_ALREADY_EXISTS, EEXIST},
        {ERROR_FILE_EXISTS, EEXIST},
        {ERROR_DISK_FULL, ENOSPC},
        {ERROR_NOT_ENOUGH_MEMORY, ENOMEM},
        {ERROR_INSUFFICIENT_BUFFER, ENAMETOOLONG},
        {ERROR_NO_UNICODE_TRANSLATION, EILSEQ},
    };
    const DWORD error = GetLastError();
    errno = EIO;
    for (size_t i = 0; i < LENGTH(ERRORS); i++) {
        errno = ERRORS[i].error == error ? ERRORS[i].number : errno;
    }
    return false;
}

// Quotes a word as the C runtime unquotes it: backslashes double only before a quote.
static void add_quoted(struct buffer *line, const char *word) {
    buffer_add(line, line->length > 0 ? " " : "");
    // WinBoard reads its own command line, and takes a quoted option for the name of a file.
    if (*word == '-' && !word[strspn(word, ASCII_LETTERS_AND_DIGITS "-")]) {
        buffer_add(line, word);
        return;
    }
    buffer_add_char(line, '"');
    for (const char *at = word; *at; at++) {
        const char next = at[strspn(at, "\\")];
        if (*at == '"' || (*at == '\\' && (next == '"' || next == '\0'))) {
            buffer_add_char(line, '\\');
        }
        buffer_add_char(line, *at);
    }
    buffer_add_char(line, '"');
}

bool wide_command_line(const char *const *arguments, wchar_t wide[WIDE_MAX]) {
    struct buffer line = {0};
    for (; *arguments; arguments++) {
        add_quoted(&line, *arguments);
    }
    const bool fits = wide_from(buffer_string(&line), wide);
    buffer_free(&line);
    return fits;
}
