// A hash that a puzzle shares with its turned and reflected images.
#include "puzzles/symmetry.h"

#include "puzzles/base/rng.h"
#include "puzzles/kind.h"

// A turn or reflection of the board, here called an image, is a sum of these bits. The swap of
// files and ranks comes last.
enum { MIRROR_FILES = 1, MIRROR_RANKS = 2, SWAP = 4, IMAGES = 8 };

// What a square can hold besides a piece or a wall, which stand for themselves.
enum { MARK_TARGET = 1 << 8, MARK_CAPTURES_LEFT = 1 << 9 };

static bool has_ray(const struct movement *movement, const struct ray *ray, int files, int ranks) {
    for (size_t i = 0; i < movement->count; i++) {
        const struct ray *other = &movement->rays[i];
        if (other->files == files && other->ranks == ranks && other->range == ray->range &&
            other->passage == ray->passage) {
            return true;
        }
    }
    return false;
}

uint8_t symmetry_images_keeping(const struct movement *movement) {
    unsigned kept = 0;
    for (unsigned image = 0; image < IMAGES; image++) {
        bool keeps = true;
        for (size_t i = 0; keeps && i < movement->count; i++) {
            const struct ray *ray = &movement->rays[i];
            const int files = image & MIRROR_FILES ? -ray->files : ray->files;
            const int ranks = image & MIRROR_RANKS ? -ray->ranks : ray->ranks;
            keeps = image & SWAP ? has_ray(movement, ray, ranks, files)
                                 : has_ray(movement, ray, files, ranks);
        }
        kept |= (unsigned)keeps << image;
    }
    return (uint8_t)kept;
}

static uint64_t mark_hash(const struct board *board, unsigned image, square_id square,
                          unsigned mark) {
    const int file = square_file(square);
    const int rank = square_rank(square);
    const uint64_t across = (uint64_t)(image & MIRROR_FILES ? board->files - 1 - file : file);
    const uint64_t up = (uint64_t)(image & MIRROR_RANKS ? board->ranks - 1 - rank : rank);
    return rng_mix((uint64_t)mark << 16 | (image & SWAP ? up << 8 | across : across << 8 | up));
}

static uint64_t numbers_hash(const struct board *board, unsigned image,
                             const struct square_numbers *numbers, unsigned mark) {
    uint64_t hash = 0;
    for (struct squares rest = numbers->squares; squares_any(rest);) {
        const square_id square = squares_pop(&rest);
        hash += mark_hash(board, image, square, mark | (uint8_t)numbers->value[square]);
    }
    return hash;
}

// With Black to move, the colours are swapped and the board is turned half round first.
static uint64_t image_hash(const struct position *position, struct squares fixed, unsigned image) {
    const int swap_case = position->black_to_move ? 'a' - 'A' : 0;
    image ^= position->black_to_move ? MIRROR_FILES | MIRROR_RANKS : 0;
    const struct board *board = &position->board;
    const uint64_t size = image & SWAP ? (uint64_t)board->ranks << 8 | board->files
                                       : (uint64_t)board->files << 8 | board->ranks;
    uint64_t hash = rng_mix(position->variant->fingerprint + size);
    for (struct squares rest = squares_or(board->pieces, board->walls); squares_any(rest);) {
        const square_id square = squares_pop(&rest);
        const int cell = board->cell[square] ^ (squares_has(board->pieces, square) ? swap_case : 0);
        hash += squares_has(fixed, square) ? mark_hash(board, image, square, (unsigned)cell)
                                           : rng_mix((uint64_t)cell << 32);
    }
    return hash + numbers_hash(board, image, &position->targets, MARK_TARGET) +
           numbers_hash(board, image, &position->captures_left, MARK_CAPTURES_LEFT);
}

uint64_t symmetry_hash(const struct position *position) {
    unsigned kept = (1U << IMAGES) - 1;
    for (struct squares rest = position->board.pieces; squares_any(rest);) {
        kept &= position_piece(position, squares_pop(&rest))->images;
    }
    const struct squares fixed =
        squares_or(position->board.walls, position->variant->kind->fixed_squares(position));
    // The sum is the same for every image, and unlike a minimum it keeps all 64 bits of spread.
    uint64_t hash = 0;
    for (unsigned image = 0; image < IMAGES; image++) {
        hash += kept >> image & 1 ? rng_mix(image_hash(position, fixed, image)) : 0;
    }
    return hash;
}
