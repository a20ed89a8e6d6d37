// Keeps a hash of each id, and the first puzzle whose id was taken.
#include "converter/cli/id_clashes.h"

#include "formats/diagnostic.h"
#include "formats/system/platform.h"

#include <inttypes.h>
#include <stdio.h>

enum { MOST_OF_ONE_FILE = 1 << 16, MOST_IDS = (1 << 20) - 1 };

struct id_clashes id_clashes_start(const struct arguments *arguments) {
    const bool merges = arguments->operand_count != 1 || arguments_has(arguments, "fen") ||
                        platform_examine(arguments->operands[0]).type == PATH_FOLDER;
    return (struct id_clashes){.most_ids = merges ? MOST_IDS : MOST_OF_ONE_FILE};
}

bool id_clashes_add(struct id_clashes *clashes, const struct puzzle *puzzle) {
    if (clashes->ids.count >= clashes->most_ids) {
        return true;
    }
    const enum hash_set_result result = hash_set_add(&clashes->ids, hash_text(0, puzzle->id));
    if (result == HASH_PRESENT && clashes->count++ == 0) {
        buffer_add(&clashes->id, puzzle->id);
        clashes->file = puzzle->file;
        clashes->place = puzzle->id_place;
    }
    return result != HASH_NO_MEMORY && !clashes->id.failed;
}

void id_clashes_warn(struct id_clashes *clashes) {
    if (clashes->count == 0) {
        return;
    }
    char more[48] = "";
    if (clashes->count > 1) {
        snprintf(more, sizeof more, ", as %s %" PRIu64 " more", clashes->count == 2 ? "does" : "do",
                 clashes->count - 1);
    }
    struct error error;
    error_set(
        &error,
        "the id '%.200s' clashes with an earlier puzzle's%s; 'rexsolus edit --renumber' gives "
        "each its own",
        buffer_string(&clashes->id), more);
    diagnostic_print(NULL, &(struct diagnostic){.file = clashes->file,
                                                .place = clashes->place,
                                                .severity = SEVERITY_WARNING,
                                                .rule = "duplicate-id",
                                                .message = error.message});
}

void id_clashes_free(struct id_clashes *clashes) {
    hash_set_free(&clashes->ids);
    buffer_free(&clashes->id);
}
