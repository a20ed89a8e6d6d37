// Reads each file that has corrections, has it patched, writes it or its diff, and tells of them.
#include "converter/check/fix/fixes.h"

#include "converter/check/fix/diff.h"
#include "converter/check/fix/file_patches.h"
#include "formats/system/atomic_file.h"
#include "formats/system/platform.h"

bool fixes_add(struct fixes *fixes, const struct puzzle *puzzle,
               const struct correction *correction) {
    if (correction->verdict == CORRECTION_NONE) {
        return true;
    }
    struct arena *arena = &fixes->arena;
    struct planned_fix *items = arena_extend(arena, fixes->items, fixes->count, sizeof *items);
    if (!items) {
        return false;
    }
    fixes->items = items;
    struct planned_fix *fix = &items[fixes->count++];
    *fix = (struct planned_fix){
        .rule = correction->rule,
        .words = arena_string(arena, correction->words.bytes, correction->words.length),
        .refused = correction->verdict == CORRECTION_REFUSED};
    return fix->words && puzzle_copy(arena, &fix->old, puzzle) &&
           (fix->refused || correction_apply(correction, puzzle, arena, &fix->new));
}

static bool read_file(const char *path, struct buffer *text, struct error *error) {
    struct line_reader *reader = line_reader_open(path, error);
    if (!reader) {
        return false;
    }
    const size_t size = (size_t)line_reader_size(reader);
    char *room = buffer_room(text, size);
    text->length = room ? line_reader_read_at(reader, 0, room, size) : 0;
    line_reader_close(reader);
    return (room || error_no_memory(error)) &&
           (text->length == size || error_set(error, "cannot read all of it; try again"));
}

static bool write_file(struct file_fixing *fixing, bool only_diff, const char *path,
                       struct error *error) {
    if (only_diff) {
        struct buffer diff = {0};
        diff_write(path, buffer_string(&fixing->old_text), (const void *)fixing->patches.bytes,
                   fixing->patches.length / sizeof(struct patch), &diff);
        command_print_and_free(&diff);
        return true;
    }
    struct atomic_file *file = atomic_file_open(path, error);
    if (file) {
        atomic_file_write(file, fixing->new_text.bytes, fixing->new_text.length);
    }
    return file && atomic_file_commit(file, error);
}

static bool fix_file(struct file_fixing *fixing, bool only_diff, struct error *error) {
    const char *path = fixing->first->old.file;
    if (platform_examine(path).type != PATH_FILE) {
        file_patches_block(fixing, "--fix changes only files; " FIX_AS_YAML);
        return true;
    }
    if (!read_file(path, &fixing->old_text, error)) {
        return false;
    }
    if (memchr(fixing->old_text.bytes, '\0', fixing->old_text.length)) {
        file_patches_block(
            fixing,
            "--fix cannot edit a binary pack or UTF-16 in place; fix its source, or " FIX_AS_YAML);
        return true;
    }
    file_patches_find(fixing);
    if (fixing->arena->failed) {
        return error_no_memory(error);
    }
    return fixing->patches.length == 0 || write_file(fixing, only_diff, path, error);
}

static void tell(struct fixes *fixes, const struct planned_fix *fix) {
    struct buffer message = {0};
    struct buffer line = {0};
    buffer_format(&message, "puzzle %s ", fix->old.id);
    if (fix_is_open(fix)) {
        buffer_format(&message, "%s: %s", fixes->only_diff ? "would be fixed" : "is fixed",
                      fix->words);
        fixes->made++;
    } else {
        buffer_format(&message,
                      fix->refused ? "is not fixed, as %s" : "is not fixed: %s by hand, as %s",
                      fix->words, fix->obstacle);
    }
    const struct diagnostic diagnostic = {
        fix->old.file,         fix->old.board_place,
        fix->old.id,           fix->obstacle ? SEVERITY_WARNING : SEVERITY_NOTE,
        RULES[fix->rule].name, buffer_string(&message)};
    if (fixes->tells_on_stdout) {
        diagnostic_write(&diagnostic, &line);
        command_print_and_free(&line);
    } else {
        diagnostic_print(NULL, &diagnostic);
    }
    fixes->arena.failed |= message.failed;
    buffer_free(&message);
}

bool fixes_make(struct fixes *fixes, const struct arguments *arguments, struct inputs *inputs) {
    struct file_fixing fixing = {.arena = &fixes->arena, .end = fixes->items};
    const bool opened =
        fixes->count == 0 || file_patches_open(&fixing, arguments, &inputs->variants);
    bool fine = opened;
    for (size_t done = 0; opened && done < fixes->count;) {
        fixing.first = fixing.end;
        for (; done < fixes->count && fixing.end->old.file == fixing.first->old.file; done++) {
            fixing.end++;
        }
        struct error error;
        buffer_clear(&fixing.old_text);
        if (!fix_file(&fixing, fixes->only_diff, &error)) {
            diagnostic_print(NULL, &(struct diagnostic){.file = fixing.first->old.file,
                                                        .severity = SEVERITY_FAILURE,
                                                        .message = error.message});
            fine = false;
            continue;
        }
        for (const struct planned_fix *fix = fixing.first; fix < fixing.end; fix++) {
            tell(fixes, fix);
        }
    }
    if (fine && fixes->arena.failed) {
        command_fail(NO_MEMORY);
        fine = false;
    }
    file_patches_close(&fixing);
    return fine;
}

void fixes_free(struct fixes *fixes) {
    arena_free(&fixes->arena);
}
