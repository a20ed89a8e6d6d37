// Reads single puzzles of a pack through the loader. A binary pack inflates one block for each.
#include "engine/open_pack.h"

#include "formats/input.h"
#include "formats/shipped.h"
#include "formats/system/platform.h"
#include "puzzles/puzzle_level.h"

#include <inttypes.h>

struct fetch {
    struct loader loader;
    const struct progress *solved;
    struct level_range levels;
    uint64_t before;   // If not 0, the last puzzle before this number is wanted, not the first.
    bool counting;     // Read on after the puzzle, unless the format tells how many there are.
    bool folder;       // Then no one file's count is the pack's.
    uint64_t promised; // The count that the format gives, or 0.
    bool found;
    struct puzzle puzzle;
    struct arena arena;
    struct error first_error;
};

void open_pack_keep_first_error(void *context, const struct diagnostic *diagnostic) {
    struct error *error = context;
    if (diagnostic->severity < SEVERITY_ERROR || *error->message) {
        return;
    }
    if (!diagnostic->file) {
        error_set(error, "%s", diagnostic->message);
    } else if (diagnostic->place.line == 0) {
        error_set(error, "%s: %s", diagnostic->file, diagnostic->message);
    } else {
        error_set(error, "%s:%" PRIu32 ":%" PRIu32 ": %s", diagnostic->file, diagnostic->place.line,
                  diagnostic->place.column, diagnostic->message);
    }
}

static void on_diagnostic(void *context, const struct diagnostic *diagnostic) {
    struct fetch *fetch = context;
    open_pack_keep_first_error(&fetch->first_error, diagnostic);
}

static bool on_puzzle(void *context, const struct puzzle *puzzle) {
    struct fetch *fetch = context;
    const bool backwards = fetch->before > 0;
    if (backwards && puzzle->number >= fetch->before) {
        return false;
    }
    if ((backwards || !fetch->found) &&
        (fetch->levels.most == 0 || puzzle_has_level(puzzle, fetch->levels)) &&
        !(fetch->solved && progress_has(fetch->solved, puzzle))) {
        arena_reset(&fetch->arena);
        fetch->found = puzzle_copy(&fetch->arena, &fetch->puzzle, puzzle);
        fetch->puzzle.file = NULL;
        if (!fetch->found) {
            return error_no_memory(&fetch->first_error);
        }
    }
    fetch->promised = fetch->folder ? 0 : fetch->loader.promised;
    return backwards || !fetch->found || (fetch->counting && fetch->promised == 0);
}

bool open_pack_path_is_safe(const char *path, struct error *error) {
    if (strcmp(path, "-") == 0 || platform_examine(path).type == PATH_OTHER) {
        return error_set(error, "'%s' is not a plain file; save it as one first", path);
    }
    return true;
}

static void fetch_from(const struct open_pack *pack, struct variant_set *variants, uint64_t number,
                       struct fetch *fetch) {
    fetch->loader = (struct loader){
        .variants = variants,
        .on_puzzle = on_puzzle,
        .on_diagnostic = on_diagnostic,
        .context = fetch,
        .variant = pack->variant,
        .skip = number - 1,
    };
    const struct embedded_file *file = pack->shipped ? shipped_pack(pack->name) : NULL;
    if (file) {
        input_read_memory(&fetch->loader, file->name, file->bytes, file->size);
    } else if (open_pack_path_is_safe(pack->name, &fetch->first_error)) {
        input_read(&fetch->loader, pack->name);
    }
}

// Makes what was fetched the pack's puzzle if `wanted`, and frees the rest.
static bool fetch_end(struct fetch *fetch, struct open_pack *pack, bool wanted) {
    if (wanted) {
        arena_free(&pack->puzzle_arena);
        pack->puzzle_arena = fetch->arena;
        pack->puzzle = fetch->puzzle;
    } else {
        arena_free(&fetch->arena);
    }
    loader_free(&fetch->loader);
    return wanted;
}

bool open_pack_load(struct open_pack *pack, struct variant_set *variants, const char *name,
                    bool shipped, const char *variant, struct error *error) {
    *pack = (struct open_pack){.shipped = shipped};
    pack->name = arena_copy(&pack->arena, name);
    pack->variant = variant ? arena_copy(&pack->arena, variant) : NULL;
    struct fetch fetch = {.counting = true, .folder = platform_examine(name).type == PATH_FOLDER};
    if (!pack->arena.failed) {
        fetch_from(pack, variants, 1, &fetch);
    }
    const struct loader *loader = &fetch.loader;
    const char *title = fields_value(&loader->header, FIELD_TITLE);
    pack->title = title ? arena_copy(&pack->arena, title) : NULL;
    pack->count = fetch.promised > 0 ? fetch.promised : loader->count;
    pack->error_count = loader->errors;
    pack->first_error = fetch.first_error;
    if (fetch_end(&fetch, pack, fetch.found && !pack->arena.failed)) {
        return true;
    }
    *error = pack->first_error;
    if (pack->arena.failed) {
        error_no_memory(error);
    } else if (!*error->message) {
        error_set(error, "%s holds no puzzle; choose another pack", name);
    }
    open_pack_close(pack);
    return false;
}

bool open_pack_select(struct open_pack *pack, struct variant_set *variants, uint64_t number,
                      bool exactly, const struct progress *solved, struct error *error) {
    if (number < 1 || number > pack->count) {
        return error_set(error, "there is no puzzle %" PRIu64 "; choose from 1 to %" PRIu64, number,
                         pack->count);
    }
    struct fetch fetch = {.solved = solved,
                          .levels = exactly ? (struct level_range){0} : pack->levels};
    fetch_from(pack, variants, number, &fetch);
    if (fetch_end(&fetch, pack, fetch.found && (!exactly || fetch.puzzle.number == number))) {
        return true;
    }
    *error = fetch.first_error;
    if (fetch.levels.most > 0) {
        error_set(error, "there is no further puzzle of this level");
    } else if (!*error->message) {
        error_set(error, "%s no longer has puzzle %" PRIu64 "; open the pack again", pack->name,
                  number);
    }
    return false;
}

bool open_pack_select_previous(struct open_pack *pack, struct variant_set *variants,
                               struct error *error) {
    // Files are read forwards only, so this looks at stretches that double in length.
    const uint64_t number = pack->puzzle.number;
    for (uint64_t before = number; before > 1;) {
        const uint64_t length = number - before + 1;
        const uint64_t first = before > length ? before - length : 1;
        struct fetch fetch = {.levels = pack->levels, .before = before};
        fetch_from(pack, variants, first, &fetch);
        if (fetch_end(&fetch, pack, fetch.found)) {
            return true;
        }
        before = first;
    }
    return error_set(error, "there is no earlier puzzle %s",
                     pack->levels.most > 0 ? "of this level" : "that can be read");
}

void open_pack_close(struct open_pack *pack) {
    arena_free(&pack->arena);
    arena_free(&pack->puzzle_arena);
    *pack = (struct open_pack){0};
}
