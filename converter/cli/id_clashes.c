// Keeps a hash of each id, and the first puzzle whose id was taken.
#include "converter/cli/id_clashes.h"

#include "formats/diagnostic.h"

#include <inttypes.h>
#include <stdio.h>

enum { MOST_OF_FIRST_INPUT = 1 << 16, MOST_IDS = 1 << 20 };

bool id_clashes_add(struct id_clashes *clashes, const struct puzzle *puzzle) {
    clashes->first_file = clashes->first_file ? clashes->first_file : puzzle->file;
    const size_t most = puzzle->file == clashes->first_file ? MOST_OF_FIRST_INPUT : MOST_IDS - 1;
    if (clashes->ids.count >= most) {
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
