// All that differs between operating systems. Paths are UTF-8. Failures leave errno set.
#pragma once

#include "puzzles/base/arena.h"
#include "puzzles/base/buffer.h"

#include <stdio.h>

// Call first in main. It makes the arguments UTF-8 and the standard streams binary, and has a
// closed pipe or a full quota fail the write instead of ending the program. No file that is
// opened later takes the place of a closed standard stream.
void platform_start(int *argc, char ***argv);

enum path_type { PATH_MISSING, PATH_FILE, PATH_FOLDER, PATH_OTHER };

struct path_facts {
    enum path_type type; // Of what a link leads to.
    uint64_t size;
    uint64_t identity[2]; // Equal for two names of one file.
};

// What a path names, and its size.
struct path_facts platform_examine(const char *path);

// fopen, for a UTF-8 path.
FILE *platform_open(const char *path, const char *mode);

// The size of an open file, or 0 if it cannot be told.
uint64_t platform_size(FILE *file);

// Goes to an offset from the start of the file, even past 2 GiB.
bool platform_seek(FILE *file, uint64_t offset);

// A file with no name, for reading and writing, that is gone once closed.
FILE *platform_temporary(void);

// The names in a folder, sorted, without "." and "..". They live in the arena.
bool platform_list(const char *folder, struct arena *arena, char ***names, size_t *count);

// Makes a folder and any missing ones above it, for this user's eyes only.
bool platform_make_folders(const char *path);

struct folder_lock {
    intptr_t handle;
};

// Waits until no other program holds the folder's lock, and takes it. Where the file system has no
// locks, it returns at once.
struct folder_lock platform_lock_folder(const char *path);

// Gives the lock up, as the program's end also does.
void platform_unlock_folder(struct folder_lock lock);

// Renames a file.
bool platform_rename(const char *from, const char *to);

// Appends the full path of an existing file, with links resolved.
bool platform_full_path(const char *path, struct buffer *out);

// Appends the folder that holds the running program.
bool platform_program_folder(struct buffer *out);

// Appends the folder for this user's saved state, such as ~/.local/state/rexsolus.
bool platform_state_folder(struct buffer *out);

// Whether the path names a file that can be run.
bool platform_is_program(const char *path);

// Appends a variable of the environment. False if it is not set.
bool platform_get_environment(const char *name, struct buffer *out);

// Whether this is Windows, which has other programs than the rest, in other places.
bool platform_is_windows(void);

// Puts the UTF-8 from `start` on into the encoding of this system's older desktop programs: on
// Windows its ANSI code page, and elsewhere UTF-8.
void platform_encode_for_desktop(struct buffer *text, size_t start);

// Sets a variable for this program and those that it starts.
bool platform_set_environment(const char *name, const char *value);

// How many processor cores this program may use: at least 1.
size_t platform_cores(void);

// Whether the stream is a terminal.
bool platform_is_terminal(FILE *stream);

// Whether the stream is a terminal where neither NO_COLOR nor TERM=dumb forbids colour.
bool platform_takes_colour(FILE *stream);

// Reads what standard input has, waiting only if it has nothing. Returns 0 at its end.
size_t platform_read_input(void *bytes, size_t size);

// Whether platform_read_input would return at once. Where that cannot be told, it is false.
bool platform_input_is_ready(void);

// Runs the program that the first argument names, with no shell. Returns its exit status, or -1.
int platform_run(char *const *arguments);

// Becomes the program that the first argument names. Returns only on failure.
void platform_exec(char *const *arguments);
