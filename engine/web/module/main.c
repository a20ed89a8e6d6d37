// The engine as a WebAssembly module: one UCI command in, its replies out. docs/web.md describes
// it.
#include "engine/uci/uci.h"

#define EXPORT(name) __attribute__((export_name(name)))

static struct game game;
static struct engine_io io;
static struct uci uci = {.game = &game, .io = &io, .out = &io.out};
static struct buffer command;

// Room for the next command, of `size` bytes of UTF-8. NULL if memory has run out.
EXPORT("rexsolus_input") char *rexsolus_input(size_t size);

// Runs that command to its end. Returns the replies, terminated, which last until the next call.
EXPORT("rexsolus_run") const char *rexsolus_run(void);

char *rexsolus_input(size_t size) {
    buffer_clear(&command);
    char *room = buffer_room(&command, size);
    command.length = room ? size : 0;
    return room;
}

const char *rexsolus_run(void) {
    static bool opened;
    opened = opened || game_open(&game, &uci.error);
    buffer_clear(&io.out);
    while (command.length > 0 && char_is_space(command.bytes[command.length - 1])) {
        command.length--;
    }
    buffer_add_char(&command, '\0');
    if (opened && !command.failed) {
        uci_run_line(&uci, &(struct command_line){.text = command.bytes});
    }
    const bool failed = !opened || command.failed || io.out.failed;
    return failed ? "info string error: " NO_MEMORY "\n" : buffer_string(&io.out);
}
