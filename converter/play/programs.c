// Searches PATH and the usual folders.
#include "converter/play/programs.h"

#include "formats/system/platform.h"
#include "puzzles/base/ascii.h"

#include <errno.h>

static const char *const XBOARD_FOLDERS[] = {"/usr/games", "/usr/local/games", "/usr/local/bin",
                                             "/opt/homebrew/bin", "/opt/local/bin"};

// The variables that name the folders into which WinBoard is installed or unpacked.
static const char *const WINBOARD_ROOTS[] = {"SystemDrive", "ProgramFiles", "ProgramFiles(x86)",
                                             "LOCALAPPDATA", "USERPROFILE"};

// Leaves the program's path in `found`, if it is in the folder.
static bool look_in(const char *folder, size_t length, const char *name, struct buffer *found) {
    buffer_clear(found);
    buffer_add_bytes(found, folder, length);
    buffer_format(found, "/%s", name);
    return length > 0 && platform_is_program(buffer_string(found));
}

const char *programs_path_separator(void) {
    return platform_is_windows() ? ";" : ":";
}

static bool look_on_path(const char *name, struct buffer *found) {
    struct buffer path = {0};
    platform_get_environment("PATH", &path);
    bool seen = false;
    for (const char *at = buffer_string(&path); !seen && *at;) {
        const size_t length = strcspn(at, programs_path_separator());
        seen = look_in(at, length, name, found);
        at += length + (at[length] != '\0');
    }
    buffer_free(&path);
    return seen;
}

static bool look_beside(const char *name, struct buffer *found) {
    struct buffer folder = {0};
    const bool seen =
        platform_program_folder(&folder) && look_in(folder.bytes, folder.length, name, found);
    buffer_free(&folder);
    return seen;
}

bool programs_find_engine(struct buffer *found) {
    return look_beside(ENGINE, found) || look_on_path(ENGINE, found);
}

bool programs_find_xboard(struct buffer *found) {
    bool seen = look_on_path("xboard", found);
    for (size_t i = 0; !seen && i < LENGTH(XBOARD_FOLDERS); i++) {
        seen = look_in(XBOARD_FOLDERS[i], strlen(XBOARD_FOLDERS[i]), "xboard", found);
    }
    return seen;
}

// Tries ROOT/WinBoard-4.9.1 and ROOT/WinBoard-4.9.1/WinBoard, and so on, from the last name back.
static bool look_for_winboard_under(struct buffer *root, struct buffer *found) {
    struct arena arena = {0};
    char **names = NULL;
    size_t count = 0;
    buffer_add_char(root, '/');
    const size_t length = root->length;
    bool seen = false;
    if (platform_list(buffer_string(root), &arena, &names, &count)) {
        while (!seen && count-- > 0) {
            root->length = length;
            buffer_add(root, names[count]);
            seen = ascii_after(names[count], "WinBoard") &&
                   (look_in(root->bytes, root->length, "winboard", found) ||
                    look_in(root->bytes, root->length, "WinBoard/winboard", found));
        }
    }
    arena_free(&arena);
    return seen;
}

bool programs_find_winboard(struct buffer *found) {
    struct buffer root = {0};
    bool seen = look_on_path("winboard", found) || look_beside("winboard", found) ||
                (platform_program_folder(&root) && look_for_winboard_under(&root, found));
    for (size_t i = 0; !seen && i < LENGTH(WINBOARD_ROOTS); i++) {
        buffer_clear(&root);
        seen = platform_get_environment(WINBOARD_ROOTS[i], &root) &&
               look_for_winboard_under(&root, found);
    }
    buffer_free(&root);
    return seen;
}

bool programs_find_browser(struct buffer *found) {
    struct buffer name = {0};
    platform_get_environment("BROWSER", &name);
    buffer_add(found, buffer_string(&name));
    const bool seen = strchr(buffer_string(&name), '/') ||
                      (name.length > 0 && look_on_path(buffer_string(&name), found)) ||
                      look_on_path("xdg-open", found) || look_on_path("open", found);
    buffer_free(&name);
    return seen;
}

enum exit_status programs_exec(const char *const *words) {
    fflush(NULL);
    platform_exec((char *const *)words);
    return command_fail("cannot start %s: %s", words[0], strerror(errno));
}

bool programs_export_settings(struct buffer *settings) {
    const char *text = buffer_string(settings);
    return !settings->failed && platform_set_environment("REXSOLUS_SETTINGS", text);
}
