// The platform layer on Windows.
#include "formats/system/platform_common.h"
#include "formats/system/wide_windows.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <stdlib.h>

// Windows' shells leave `*.yaml` to the program, and the C runtime expands it only if asked.
int __wgetmainargs(int *count, wchar_t ***words, wchar_t ***environment, int expand, int *mode);

static UINT old_code_page;

static void restore_console(void) {
    SetConsoleOutputCP(old_code_page);
}

static void prepare_stream(FILE *stream) {
    _setmode(_fileno(stream), _O_BINARY);
    const HANDLE handle = (HANDLE)_get_osfhandle(_fileno(stream));
    DWORD mode = 0;
    if (stream != stdin && GetConsoleMode(handle, &mode)) {
        SetConsoleMode(handle, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    }
}

void platform_start(int *argc, char ***argv) {
    prepare_stream(stdin);
    prepare_stream(stdout);
    prepare_stream(stderr);
    old_code_page = GetConsoleOutputCP();
    if (old_code_page != 0 && SetConsoleOutputCP(CP_UTF8)) {
        atexit(restore_console);
    }
    int count = 0;
    int mode = 0;
    wchar_t **wide = NULL;
    wchar_t **environment = NULL;
    if (__wgetmainargs(&count, &wide, &environment, true, &mode) != 0) {
        return;
    }
    // The arguments last as long as the program, so they are never freed.
    char **words = calloc((size_t)count + 1, sizeof *words);
    for (int i = 0; words && i < count; i++) {
        struct buffer word = {0};
        wide_add(&word, wide[i]);
        words[i] = word.failed ? NULL : word.bytes;
        words = words[i] ? words : NULL;
    }
    if (words) {
        *argc = count;
        *argv = words;
    }
}

// A handle that serves only to ask about the file or folder.
static HANDLE open_to_ask(const char *path) {
    wchar_t wide[WIDE_MAX];
    if (!wide_from(path, wide)) {
        return INVALID_HANDLE_VALUE;
    }
    const HANDLE handle =
        CreateFileW(wide, 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL,
                    OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, NULL);
    if (handle == INVALID_HANDLE_VALUE) {
        wide_fail();
    }
    return handle;
}

struct path_facts platform_examine(const char *path) {
    const HANDLE handle = open_to_ask(path);
    if (handle == INVALID_HANDLE_VALUE) {
        return (struct path_facts){.type = PATH_MISSING};
    }
    struct path_facts facts = {.type = PATH_OTHER};
    BY_HANDLE_FILE_INFORMATION about;
    if (GetFileType(handle) == FILE_TYPE_DISK && GetFileInformationByHandle(handle, &about)) {
        facts = (struct path_facts){
            .type = about.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY ? PATH_FOLDER : PATH_FILE,
            .size = (uint64_t)about.nFileSizeHigh << 32 | about.nFileSizeLow,
            .identity = {about.dwVolumeSerialNumber,
                         (uint64_t)about.nFileIndexHigh << 32 | about.nFileIndexLow},
        };
    }
    CloseHandle(handle);
    return facts;
}

FILE *platform_open(const char *path, const char *mode) {
    wchar_t wide[WIDE_MAX];
    wchar_t wide_mode[WIDE_MAX];
    return wide_from(path, wide) && wide_from(mode, wide_mode) ? _wfopen(wide, wide_mode) : NULL;
}

uint64_t platform_size(FILE *file) {
    const int64_t size = _filelengthi64(_fileno(file));
    return size > 0 ? (uint64_t)size : 0;
}

bool platform_seek(FILE *file, uint64_t offset) {
    return _fseeki64(file, (int64_t)offset, SEEK_SET) == 0;
}

FILE *platform_temporary(void) {
    // tmpfile would write in the drive's root, where users may not.
    wchar_t folder[MAX_PATH + 1];
    wchar_t path[MAX_PATH + 1];
    if (!GetTempPathW(LENGTH(folder), folder) || !GetTempFileNameW(folder, L"rxs", 0, path)) {
        wide_fail();
        return NULL;
    }
    return _wfopen(path, L"w+bTD");
}

bool platform_add_names(const char *folder, struct arena *arena, char ***names, size_t *count) {
    struct buffer name = {0};
    buffer_format(&name, "%s/*", folder);
    wchar_t pattern[WIDE_MAX];
    WIN32_FIND_DATAW entry;
    const HANDLE listing = wide_from(buffer_string(&name), pattern)
                               ? FindFirstFileW(pattern, &entry)
                               : INVALID_HANDLE_VALUE;
    bool whole = listing != INVALID_HANDLE_VALUE || wide_fail();
    for (bool more = whole; more; more = whole && FindNextFileW(listing, &entry)) {
        buffer_clear(&name);
        wide_add(&name, entry.cFileName);
        whole = platform_add_name(arena, names, count, buffer_string(&name)) && !name.failed;
    }
    whole = whole && (GetLastError() == ERROR_NO_MORE_FILES || wide_fail());
    FindClose(listing);
    buffer_free(&name);
    return whole;
}

bool platform_make_folder(const char *path) {
    wchar_t wide[WIDE_MAX];
    return wide_from(path, wide) && (CreateDirectoryW(wide, NULL) || wide_fail());
}

// A folder cannot be locked, so a file in it is.
struct folder_lock platform_lock_folder(const char *path) {
    struct buffer name = {0};
    buffer_format(&name, "%s/lock", path);
    wchar_t wide[WIDE_MAX];
    const HANDLE handle = wide_from(buffer_string(&name), wide)
                              ? CreateFileW(wide, GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE,
                                            NULL, OPEN_ALWAYS, FILE_ATTRIBUTE_NORMAL, NULL)
                              : INVALID_HANDLE_VALUE;
    buffer_free(&name);
    if (handle != INVALID_HANDLE_VALUE) {
        LockFileEx(handle, LOCKFILE_EXCLUSIVE_LOCK, 0, 1, 0, &(OVERLAPPED){0});
    }
    return (struct folder_lock){(intptr_t)handle};
}

void platform_unlock_folder(struct folder_lock lock) {
    if ((HANDLE)lock.handle != INVALID_HANDLE_VALUE) {
        UnlockFile((HANDLE)lock.handle, 0, 0, 1, 0);
        CloseHandle((HANDLE)lock.handle);
    }
}

bool platform_rename(const char *from, const char *to) {
    wchar_t old_name[WIDE_MAX];
    wchar_t new_name[WIDE_MAX];
    return wide_from(from, old_name) && wide_from(to, new_name) &&
           (MoveFileExW(old_name, new_name, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH) ||
            wide_fail());
}

// Appends a path with '/' between its names, which is how all other code splits paths.
static bool add_path(struct buffer *out, const wchar_t *wide) {
    const size_t start = out->length;
    wide_add(out, wide);
    for (size_t i = start; i < out->length; i++) {
        out->bytes[i] = out->bytes[i] == '\\' ? '/' : out->bytes[i];
    }
    return !out->failed;
}

bool platform_full_path(const char *path, struct buffer *out) {
    wchar_t wide[WIDE_MAX];
    wchar_t full[WIDE_MAX];
    return platform_examine(path).type != PATH_MISSING && wide_from(path, wide) &&
           _wfullpath(full, wide, WIDE_MAX) && add_path(out, full);
}

bool platform_program_folder(struct buffer *out) {
    const size_t start = out->length;
    wchar_t path[WIDE_MAX];
    return (GetModuleFileNameW(NULL, path, WIDE_MAX) || wide_fail()) && add_path(out, path) &&
           platform_cut_name(out, start);
}

bool platform_state_folder(struct buffer *out) {
    const wchar_t *state = _wgetenv(L"XDG_STATE_HOME");
    state = state && *state ? state : _wgetenv(L"LOCALAPPDATA");
    if (!state) {
        errno = ENOENT;
        return false;
    }
    add_path(out, state);
    buffer_add(out, "/rexsolus");
    return !out->failed;
}

bool platform_is_program(const char *path) {
    struct buffer with_ending = {0};
    buffer_format(&with_ending, "%s.exe", path);
    const bool found = platform_examine(buffer_string(&with_ending)).type == PATH_FILE;
    buffer_free(&with_ending);
    return found;
}

bool platform_get_environment(const char *name, struct buffer *out) {
    wchar_t wide_name[WIDE_MAX];
    const wchar_t *value = wide_from(name, wide_name) ? _wgetenv(wide_name) : NULL;
    if (value) {
        wide_add(out, value);
    }
    return value != NULL;
}

bool platform_is_windows(void) {
    return true;
}

void platform_encode_for_desktop(struct buffer *text, size_t start) {
    wchar_t wide[WIDE_MAX];
    char encoded[3 * WIDE_MAX];
    if (start < text->length && wide_from(buffer_string(text) + start, wide) &&
        WideCharToMultiByte(CP_ACP, 0, wide, -1, encoded, sizeof encoded, NULL, NULL) > 0) {
        text->length = start;
        buffer_add(text, encoded);
    }
}

bool platform_set_environment(const char *name, const char *value) {
    wchar_t wide_name[WIDE_MAX];
    wchar_t wide_value[WIDE_MAX];
    return wide_from(name, wide_name) && wide_from(value, wide_value) &&
           _wputenv_s(wide_name, wide_value) == 0;
}

size_t platform_cores(void) {
    SYSTEM_INFO system;
    GetSystemInfo(&system);
    return system.dwNumberOfProcessors;
}

bool platform_is_terminal(FILE *stream) {
    DWORD mode = 0;
    return GetConsoleMode((HANDLE)_get_osfhandle(_fileno(stream)), &mode);
}

bool platform_input_is_ready(void) {
    HANDLE input = GetStdHandle(STD_INPUT_HANDLE);
    DWORD waiting = 0;
    return GetFileType(input) == FILE_TYPE_DISK ||
           (PeekNamedPipe(input, NULL, 0, NULL, &waiting, NULL) && waiting > 0);
}

size_t platform_read_input(void *bytes, size_t size) {
    const int got = _read(_fileno(stdin), bytes, size < INT_MAX ? (unsigned)size : INT_MAX);
    return got > 0 ? (size_t)got : 0;
}

int platform_run(char *const *arguments) {
    wchar_t wide[WIDE_MAX];
    STARTUPINFOW startup = {.cb = sizeof startup};
    PROCESS_INFORMATION process;
    const bool started =
        wide_command_line((const char *const *)arguments, wide) &&
        (CreateProcessW(NULL, wide, NULL, NULL, TRUE, 0, NULL, NULL, &startup, &process) ||
         wide_fail());
    if (!started) {
        return -1;
    }
    DWORD status = 0;
    WaitForSingleObject(process.hProcess, INFINITE);
    GetExitCodeProcess(process.hProcess, &status);
    CloseHandle(process.hThread);
    CloseHandle(process.hProcess);
    return (int)(status & INT_MAX);
}

// Windows cannot replace a program, so this one waits for the other and then ends as it did.
void platform_exec(char *const *arguments) {
    const int status = platform_run(arguments);
    if (status >= 0) {
        exit(status);
    }
}
