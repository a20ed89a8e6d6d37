// The progress file, version 1:
//
//     rexsolus-progress 1
//     solved 0123456789abcdef      one line a puzzle
//     end 1                        how many there were, so that a cut file is noticed
#include "formats/progress.h"

#include "formats/system/atomic_file.h"
#include "formats/system/platform.h"
#include "puzzles/base/hash.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>

enum { VERSION = 1, KEY_DIGITS = 16, STEM_MAX = 40, ASIDE_MAX = 1000 };

static uint64_t hash_number(uint64_t hash, const struct square_numbers *numbers, square_id square) {
    return fnv_byte(hash,
                    squares_has(numbers->squares, square) ? numbers->value[square] : INT8_MIN);
}

// Saved files depend on exactly what is hashed here.
static uint64_t progress_key(const struct puzzle *puzzle) {
    const struct position *position = &puzzle->position;
    uint64_t hash = fnv_byte(fnv_text(position->variant->name), position->board.files);
    for (int rank = 0; rank < position->board.ranks; rank++) {
        for (int file = 0; file < position->board.files; file++) {
            const square_id square = square_at(file, rank);
            hash = fnv_byte(hash, position->board.cell[square]);
            hash = hash_number(hash, &position->targets, square);
            hash = hash_number(hash, &position->captures_left, square);
        }
    }
    return position->black_to_move ? fnv_byte(hash, 'b') : hash;
}

static int compare_keys(const void *a, const void *b) {
    const uint64_t left = *(const uint64_t *)a;
    const uint64_t right = *(const uint64_t *)b;
    return (left > right) - (left < right);
}

// Adds `count` keys, which need not be aligned, and drops repeats.
static bool merge(struct progress *progress, const void *keys, size_t count) {
    if (count == 0) {
        return true;
    }
    const size_t total = progress->count + count;
    uint64_t *solved = realloc(progress->solved, total * sizeof *solved);
    if (!solved) {
        return false;
    }
    memcpy(solved + progress->count, keys, count * sizeof *solved);
    qsort(solved, total, sizeof *solved, compare_keys);
    progress->solved = solved;
    progress->count = 1;
    for (size_t i = 1; i < total; i++) {
        if (solved[i] != solved[progress->count - 1]) {
            solved[progress->count++] = solved[i];
        }
    }
    return true;
}

static bool read_key(const char *text, uint64_t *key) {
    if (!text || strspn(text, "0123456789abcdef") != KEY_DIGITS || text[KEY_DIGITS] != '\0') {
        return false;
    }
    *key = strtoull(text, NULL, 16);
    return true;
}

static bool read_count(const char *line, const char *prefix, int64_t *count) {
    const char *rest = ascii_after(line, prefix);
    return rest && ascii_number(rest, 0, INT32_MAX, count);
}

static bool next_line(struct line_reader *reader, struct line *line) {
    while (line_reader_next(reader, line)) {
        while (line->length > 0 && char_is_space(line->text[line->length - 1])) {
            line->text[--line->length] = '\0';
        }
        if (line->flaw != LINE_SOUND || line->length > 0) {
            return true;
        }
    }
    return false;
}

static enum progress_reading read_keys(struct line_reader *reader, struct buffer *keys) {
    struct line line;
    int64_t number = 0;
    if (!next_line(reader, &line) || !read_count(line.text, "rexsolus-progress ", &number) ||
        number < VERSION) {
        return PROGRESS_DAMAGED;
    }
    if (number > VERSION) {
        return PROGRESS_NEWER;
    }
    while (next_line(reader, &line)) {
        uint64_t key = 0;
        if (!read_key(ascii_after(line.text, "solved "), &key)) {
            const bool whole = read_count(line.text, "end ", &number) &&
                               (size_t)number == keys->length / sizeof key;
            return whole && !next_line(reader, &line) ? PROGRESS_READ : PROGRESS_DAMAGED;
        }
        buffer_add_bytes(keys, &key, sizeof key);
    }
    return PROGRESS_DAMAGED;
}

enum progress_reading progress_read(struct progress *progress, struct line_reader *reader) {
    struct buffer keys = {0};
    enum progress_reading reading = read_keys(reader, &keys);
    if (keys.failed || line_reader_failure(reader) ||
        (reading == PROGRESS_READ &&
         !merge(progress, keys.bytes, keys.length / sizeof(uint64_t)))) {
        reading = PROGRESS_UNREADABLE;
    }
    buffer_free(&keys);
    return reading;
}

// Moves a damaged file to a name that is free, and says so. False if it could not be moved.
static bool set_aside(const char *path, struct error *error) {
    struct buffer aside = {0};
    bool moved = false;
    for (int copy = 1; copy < ASIDE_MAX; copy++) {
        buffer_clear(&aside);
        buffer_format(&aside, "%s.damaged-%d", path, copy);
        if (platform_examine(buffer_string(&aside)).type == PATH_MISSING) {
            moved = !aside.failed && platform_rename(path, buffer_string(&aside));
            break;
        }
    }
    if (moved) {
        error_set(error, "the progress file was damaged, so it is set aside as %s",
                  buffer_string(&aside));
    } else {
        error_set(error, "%s is damaged; remove it, so that progress can be saved", path);
    }
    buffer_free(&aside);
    return moved;
}

// Takes in the file as it now is. One that we must not overwrite ends all saving.
static bool load(struct progress *progress, struct error *error) {
    const char *path = buffer_string(&progress->path);
    const enum path_type type = platform_examine(path).type;
    if (type == PATH_MISSING) {
        return true;
    }
    struct line_reader *reader = type == PATH_FILE ? line_reader_open(path, error) : NULL;
    enum progress_reading reading = PROGRESS_UNREADABLE;
    if (reader) {
        reading = progress_read(progress, reader);
        line_reader_close(reader);
    }
    switch (reading) {
    case PROGRESS_READ:
        return true;
    case PROGRESS_DAMAGED:
        if (set_aside(path, error)) {
            return false;
        }
        break;
    case PROGRESS_NEWER:
        error_set(error, "%s is from a newer Rexsolus; update, so that progress can be saved",
                  path);
        break;
    case PROGRESS_UNREADABLE:
        error_set(error, "cannot read %s; progress is not saved until it can be read", path);
        break;
    }
    buffer_clear(&progress->path);
    return false;
}

// A shipped pack's file has its name. Any other's has its stem and a hash of its full path.
static void add_file_name(const char *pack, bool shipped, struct buffer *out) {
    struct buffer full = {0};
    const bool is_path = !shipped && platform_full_path(pack, &full);
    const char *name = is_path ? buffer_string(&full) : pack;
    for (const char *at = name; *at; at++) {
        if (*at == '/' || *at == '\\') {
            name = at + 1;
        }
    }
    for (size_t i = 0; i < STEM_MAX && name[i] && name[i] != '.'; i++) {
        const bool plain = char_is_letter(name[i]) || char_is_digit(name[i]);
        buffer_add_char(out, plain ? name[i] : '-');
    }
    if (is_path) {
        buffer_format(out, "-%016" PRIx64, fnv_text(buffer_string(&full)));
    }
    buffer_add(out, ".progress");
    out->failed |= full.failed;
    buffer_free(&full);
}

bool progress_open(struct progress *progress, const char *pack, bool shipped, struct error *error) {
    *progress = (struct progress){0};
    if (!platform_state_folder(&progress->path)) {
        buffer_clear(&progress->path);
        return error_set(error, "there is no folder to save progress in; set XDG_STATE_HOME");
    }
    buffer_add_char(&progress->path, '/');
    add_file_name(pack, shipped, &progress->path);
    if (progress->path.failed) {
        buffer_clear(&progress->path);
        return error_no_memory(error);
    }
    struct buffer folder = {0};
    platform_state_folder(&folder);
    const struct folder_lock lock = platform_lock_folder(buffer_string(&folder));
    const bool sound = load(progress, error);
    platform_unlock_folder(lock);
    buffer_free(&folder);
    return sound;
}

bool progress_has(const struct progress *progress, const struct puzzle *puzzle) {
    const uint64_t key = progress_key(puzzle);
    return progress->count > 0 &&
           bsearch(&key, progress->solved, progress->count, sizeof key, compare_keys) != NULL;
}

static bool save(struct progress *progress, struct error *error) {
    struct buffer text = {0};
    buffer_format(&text, "rexsolus-progress %d\n", VERSION);
    for (size_t i = 0; i < progress->count; i++) {
        buffer_format(&text, "solved %016" PRIx64 "\n", progress->solved[i]);
    }
    buffer_format(&text, "end %zu\n", progress->count);
    struct atomic_file *file = NULL;
    if (text.failed) {
        error_no_memory(error);
    } else if ((file = atomic_file_open(buffer_string(&progress->path), error)) != NULL) {
        atomic_file_write(file, text.bytes, text.length);
    }
    buffer_free(&text);
    return file && atomic_file_commit(file, error);
}

bool progress_add(struct progress *progress, const struct puzzle *puzzle, struct error *error) {
    const uint64_t key = progress_key(puzzle);
    if (!merge(progress, &key, 1)) {
        return error_no_memory(error);
    }
    if (progress->path.length == 0) {
        return true;
    }
    struct buffer folder = {0};
    bool saved = platform_state_folder(&folder) && platform_make_folders(buffer_string(&folder));
    if (saved) {
        // Another game must not save between this one's reading and its writing.
        const struct folder_lock lock = platform_lock_folder(buffer_string(&folder));
        const bool sound = load(progress, error);
        saved = (progress->path.length == 0 || save(progress, error)) && sound;
        platform_unlock_folder(lock);
    } else {
        error_set(error, "cannot save progress in %s: %s", buffer_string(&folder), strerror(errno));
    }
    buffer_free(&folder);
    return saved;
}

void progress_close(struct progress *progress) {
    buffer_free(&progress->path);
    free(progress->solved);
    *progress = (struct progress){0};
}
