// For formats.py: opens puzzles all over a pack, each from scratch, and prints the CPU milliseconds
// that the slowest took.
#include "formats/input.h"
#include "formats/shipped.h"
#include "puzzles/base/rng.h"

#include <time.h>

enum { OPENINGS = 200 };

static bool take_first(void *context, const struct puzzle *puzzle) {
    *(uint64_t *)context = puzzle->number;
    return false;
}

// Returns how many puzzles the pack has, or 0 if the one asked for did not come.
static uint64_t open_puzzle(struct variant_set *variants, const char *path, uint64_t number) {
    uint64_t found = 0;
    struct loader loader = {.variants = variants,
                            .on_puzzle = take_first,
                            .on_diagnostic = diagnostic_print,
                            .context = &found,
                            .skip = number - 1};
    input_read(&loader, path);
    loader_free(&loader);
    return found == number ? loader.promised : 0;
}

int main(int argc, char **argv) {
    struct variant_set variants = {0};
    if (argc != 2 || !shipped_variants(&variants)) {
        fputs("usage: bench-open PACK\n", stderr);
        return 2;
    }
    struct rng rng = {1};
    clock_t slowest = 0;
    uint64_t count = 1;
    for (int i = 0; i < OPENINGS && count > 0; i++) {
        const clock_t start = clock();
        count = open_puzzle(&variants, argv[1], 1 + rng_next(&rng) % count);
        const clock_t spent = clock() - start;
        slowest = spent > slowest ? spent : slowest;
    }
    variant_set_free(&variants);
    printf("%.3f\n", 1000.0 * (double)slowest / CLOCKS_PER_SEC);
    return count == 0;
}
