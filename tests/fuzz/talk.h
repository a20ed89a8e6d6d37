// What the fuzz targets of the engine share: one whole conversation, held in a scratch folder.
#pragma once

#include "engine/startup.h"
#include "formats/system/platform.h"

#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

#define TALK_FOLDER "build-fuzz/scratch"

// Conversations start in this pack, which loads far sooner than a shipped one.
#define TALK_PACK "tests/fuzz/corpus/talk.yaml"

// Whether a line that may set a path could name a file outside the working folder.
static bool talk_leaves_folder(const char *text, size_t size) {
    bool names_path = false;
    for (size_t i = 0; i < size; i++) {
        if (text[i] == '\n') {
            names_path = false;
        } else if (ascii_after(text + i, "pack") || ascii_after(text + i, "path")) {
            names_path = true;
        } else if (names_path && (text[i] == '/' || ascii_after(text + i, ".."))) {
            return true;
        }
    }
    return false;
}

// Returns the folder to go back to, where libFuzzer keeps its files.
static int talk_enter_folder(void) {
    static bool made;
    if (!made) {
        made = platform_make_folders(TALK_FOLDER);
        remove(TALK_FOLDER "/talk.yaml");
        made = made && link(TALK_PACK, TALK_FOLDER "/talk.yaml") == 0;
    }
    const int home = open(".", O_RDONLY);
    // A file for a state folder: no progress is saved, so no input depends on an earlier one.
    if (home < 0 || chdir(TALK_FOLDER) != 0 || platform_examine("talk.yaml").type != PATH_FILE ||
        !platform_set_environment("XDG_STATE_HOME", "/dev/null")) {
        abort();
    }
    return home;
}

// `farewell` must stop every search before it. Returns what a fuzz target should.
static int talk(const char *greeting, const uint8_t *data, size_t size, const char *farewell) {
    struct buffer script = {0};
    buffer_add(&script, greeting);
    buffer_add_bytes(&script, data, size);
    buffer_add(&script, farewell);
    const char *text = buffer_string(&script);
    // `bench` takes long, and reads nothing of its line.
    const bool wanted =
        !talk_leaves_folder(text, script.length) && !memmem(text, script.length, "bench", 5);
    if (wanted) {
        const int home = talk_enter_folder();
        struct game game;
        struct error error;
        struct engine_io io = {.lock = PTHREAD_MUTEX_INITIALIZER,
                               .changed = PTHREAD_COND_INITIALIZER,
                               .received_all = true};
        buffer_add_bytes(&io.received, text, script.length);
        if (!game_open(&game, &error)) {
            abort();
        }
        startup_protocol(&(struct startup){0}, &game, &io);
        if (fchdir(home) != 0) {
            abort();
        }
        game_close(&game);
        buffer_free(&io.out);
        buffer_free(&io.input);
        buffer_free(&io.received);
        close(home);
    }
    buffer_free(&script);
    return wanted ? 0 : -1;
}
