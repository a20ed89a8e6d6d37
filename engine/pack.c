// Fetches single puzzles through the intake. A binary pack inflates one block for each.
#include "engine/pack.h"

#include "formats/catalog.h"
#include "formats/input.h"
#include "formats/platform.h"

#include <inttypes.h>

struct fetch {
    struct intake intake;
    const struct progress *solved;
    bool counting; // Read on after the puzzle, unless the format tells how many there are.
    bool folder;   // Then no file can tell.
    uint64_t promised;
    bool found;
    struct puzzle puzzle;
    struct arena arena;
    struct problem fault;
};

void pack_keep_first_error(void *context, const struct diagnostic *diagnostic) {
    struct problem *problem = context;
    if (diagnostic->severity < SEVERITY_ERROR || *problem->message) {
        return;
    }
    if (!diagnostic->file) {
        problem_set(problem, "%s", diagnostic->message);
    } else if (diagnostic->place.line == 0) {
        problem_set(problem, "%s: %s", diagnostic->file, diagnostic->message);
    } else {
        problem_set(problem, "%s:%" PRIu32 ":%" PRIu32 ": %s", diagnostic->file,
                    diagnostic->place.line, diagnostic->place.column, diagnostic->message);
    }
}

static void on_diagnostic(void *context, const struct diagnostic *diagnostic) {
    struct fetch *fetch = context;
    pack_keep_first_error(&fetch->fault, diagnostic);
}

static bool on_puzzle(void *context, const struct puzzle *puzzle) {
    struct fetch *fetch = context;
    if (!fetch->found && !(fetch->solved && progress_has(fetch->solved, puzzle))) {
        fetch->found = puzzle_copy(&fetch->arena, &fetch->puzzle, puzzle);
        fetch->puzzle.file = NULL;
        if (!fetch->found) {
            return problem_no_memory(&fetch->fault);
        }
    }
    fetch->promised = fetch->folder ? 0 : fetch->intake.promised;
    return !fetch->found || (fetch->counting && fetch->promised == 0);
}

bool pack_path_is_safe(const char *path, struct problem *problem) {
    if (strcmp(path, "-") == 0 || platform_examine(path).type == PATH_OTHER) {
        return problem_set(problem, "'%s' is not a plain file; save it as one first", path);
    }
    return true;
}

static void fetch_from(const struct pack *pack, struct variant_set *variants, uint64_t number,
                       struct fetch *fetch) {
    fetch->intake = (struct intake){
        .variants = variants,
        .on_puzzle = on_puzzle,
        .on_diagnostic = on_diagnostic,
        .context = fetch,
        .variant = pack->variant,
        .skip = number - 1,
    };
    const struct embedded_file *file = pack->shipped ? catalog_pack(pack->name) : NULL;
    if (file) {
        input_read_memory(&fetch->intake, file->name, file->bytes, file->size);
    } else if (pack_path_is_safe(pack->name, &fetch->fault)) {
        input_read(&fetch->intake, pack->name);
    }
}

// Makes what was fetched the pack's puzzle if `wanted`, and frees the rest.
static bool fetch_end(struct fetch *fetch, struct pack *pack, bool wanted) {
    if (wanted) {
        arena_free(&pack->puzzle_arena);
        pack->puzzle_arena = fetch->arena;
        pack->puzzle = fetch->puzzle;
    } else {
        arena_free(&fetch->arena);
    }
    intake_free(&fetch->intake);
    return wanted;
}

bool pack_load(struct pack *pack, struct variant_set *variants, const char *name, bool shipped,
               const char *variant, struct problem *problem) {
    *pack = (struct pack){.shipped = shipped};
    pack->name = arena_copy(&pack->arena, name);
    pack->variant = variant ? arena_copy(&pack->arena, variant) : NULL;
    struct fetch fetch = {.counting = true, .folder = platform_examine(name).type == PATH_FOLDER};
    if (!pack->arena.failed) {
        fetch_from(pack, variants, 1, &fetch);
    }
    const struct intake *intake = &fetch.intake;
    const char *title = fields_value(&intake->header, FIELD_TITLE);
    pack->title = title ? arena_copy(&pack->arena, title) : NULL;
    pack->count = fetch.promised > 0 ? fetch.promised : intake->count;
    pack->faults = intake->errors;
    pack->fault = fetch.fault;
    if (fetch_end(&fetch, pack, fetch.found && !pack->arena.failed)) {
        return true;
    }
    *problem = pack->fault;
    if (pack->arena.failed) {
        problem_no_memory(problem);
    } else if (!*problem->message) {
        problem_set(problem, "%s holds no puzzle; choose another pack", name);
    }
    pack_unload(pack);
    return false;
}

bool pack_turn(struct pack *pack, struct variant_set *variants, uint64_t number, bool exactly,
               const struct progress *solved, struct problem *problem) {
    if (number < 1 || number > pack->count) {
        return problem_set(problem, "there is no puzzle %" PRIu64 "; choose from 1 to %" PRIu64,
                           number, pack->count);
    }
    struct fetch fetch = {.solved = solved};
    fetch_from(pack, variants, number, &fetch);
    if (fetch_end(&fetch, pack, fetch.found && (!exactly || fetch.puzzle.number == number))) {
        return true;
    }
    *problem = fetch.fault;
    if (!*problem->message) {
        problem_set(problem, "%s no longer has puzzle %" PRIu64 "; open the pack again", pack->name,
                    number);
    }
    return false;
}

void pack_unload(struct pack *pack) {
    arena_free(&pack->arena);
    arena_free(&pack->puzzle_arena);
    *pack = (struct pack){0};
}
