// Compares an input with its source. Each puzzle is reduced to a 64-bit hash, so that neither input
// need be held in memory.
#include "converter/info/digest.h"

#include "puzzles/base/hash.h"

#include <inttypes.h>

// A sum, so that the order does not count.
static uint64_t hash_fields(const struct fields *fields) {
    uint64_t sum = 0;
    for (size_t i = 0; i < fields->count; i++) {
        const struct field *field = &fields->items[i];
        sum += hash_text(hash_text(field->nested, field->key), field->value);
    }
    return sum;
}

static uint64_t hash_puzzle(const struct puzzle *puzzle) {
    const struct position *position = &puzzle->position;
    const struct board *board = &position->board;
    uint64_t hash = hash_text(hash_fields(&puzzle->fields), puzzle->id);
    hash = hash_text(hash ^ position->variant->fingerprint, position->variant->name);
    hash = hash_bytes(hash + square_at(board->files - 1, board->ranks - 1), board->cell,
                      sizeof board->cell);
    hash = hash_bytes(hash + position->black_to_move, &position->targets, sizeof position->targets);
    return hash_bytes(hash, &position->captures_left, sizeof position->captures_left);
}

bool digests_add(void *context, const struct puzzle *puzzle) {
    struct buffer *digests = context;
    const uint64_t hash = hash_puzzle(puzzle);
    buffer_add_bytes(digests, &hash, sizeof hash);
    return !digests->failed;
}

void comparison_add(struct comparison *comparison, const struct puzzle *puzzle) {
    const uint64_t hash = hash_puzzle(puzzle);
    const uint64_t offset = comparison->count++ * sizeof hash;
    if (!comparison->differs && offset < comparison->digests->length &&
        memcmp(comparison->digests->bytes + offset, &hash, sizeof hash) != 0) {
        comparison->differs = true;
        error_set(&comparison->difference,
                  "puzzle %" PRIu64 " (id '%.80s') is not as in the source", comparison->count,
                  puzzle->id);
    }
}

// The name of a variant that `one` carries and `other` lacks or defines otherwise, or NULL.
static const char *unmatched_variant(const struct variant_set *one,
                                     const struct variant_set *other) {
    for (size_t i = 0; i < one->count; i++) {
        const struct variant *variant = one->items[i];
        const struct variant *counterpart = variant_set_find(other, variant->name, NULL);
        if (variant->origin == VARIANT_PACK &&
            (!counterpart || !tree_equal(&counterpart->definition, &variant->definition))) {
            return variant->name;
        }
    }
    return NULL;
}

bool comparison_finish(struct comparison *comparison, const struct loader *source,
                       const struct loader *copy) {
    const uint64_t expected = comparison->digests->length / sizeof(uint64_t);
    const char *variant = unmatched_variant(source->variants, copy->variants);
    variant = variant ? variant : unmatched_variant(copy->variants, source->variants);
    if (comparison->count != expected) {
        error_set(&comparison->difference,
                  "its count of puzzles is %" PRIu64 ", but the source's is %" PRIu64,
                  comparison->count, expected);
    } else if (variant) {
        error_set(&comparison->difference, "the variant %s is not defined as in the source",
                  variant);
    } else if (hash_fields(&source->header) != hash_fields(&copy->header)) {
        error_set(&comparison->difference, "its title or another header key is not the source's");
    } else if (!comparison->differs) {
        return true;
    }
    comparison->differs = true;
    return false;
}
