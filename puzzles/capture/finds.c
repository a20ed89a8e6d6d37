// Tells solutions apart by their set of moves and their last piece.
#include "puzzles/capture/finds.h"

static struct find identify(const struct web *web, const struct step *line) {
    struct find find = {0};
    uint8_t survivor = line[web->count - 2].to;
    find.parent[survivor] = survivor;
    for (int i = web->count - 2; i >= 0; i--) {
        survivor = line[i].to == survivor ? line[i].from : survivor;
        find.parent[line[i].from] = line[i].to;
    }
    find.last_sort = web->sort[survivor];
    return find;
}

static enum finding record(struct finds *finds, const struct web *web, const struct step *line) {
    struct tally *tally = finds->tally;
    if (tally->count == finds->limit) {
        return FINDING_ENOUGH;
    }
    const struct find find = identify(web, line);
    for (size_t i = 0; i < tally->count; i++) {
        if (memcmp(&finds->items[i], &find, sizeof find) == 0) {
            return FINDING_OLD;
        }
    }
    if (tally->count < LENGTH(tally->examples)) {
        struct solution *example = &tally->examples[tally->count];
        example->length = (size_t)web->count - 1;
        for (size_t i = 0; i < example->length; i++) {
            example->moves[i] = (struct move){web->square[line[i].from], web->square[line[i].to]};
        }
    }
    finds->items[tally->count++] = find;
    return tally->count == finds->limit ? FINDING_ENOUGH : FINDING_NEW;
}

enum finding finds_add(struct finds *finds, const struct web *web, const struct step *line) {
    if (!finds->lock) {
        return record(finds, web, line);
    }
    pthread_mutex_lock(finds->lock);
    const enum finding finding = record(finds, web, line);
    pthread_mutex_unlock(finds->lock);
    return finding;
}
