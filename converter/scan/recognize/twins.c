// Finds the other prints of a square's figure, and averages their readings. A blot or a shadow
// misleads the network on one print, but seldom on all.
#include "converter/scan/recognize/twins.h"

#include <stdlib.h>

enum {
    BOARDS_EACH_WAY = 12,
    MOST_COMPARED = 96, // Bounds the time for one square.
    MOST_TWINS = 8,
};

static const float TWIN = 0.035F;         // The distance within which two squares are twins.
static const float LEAST_CHANCE = 0.002F; // For a guess that a twin's list leaves out.
static const float LIKELY_EMPTY = 0.65F;
static const float OWN_SHARE = 0.3F; // What a square keeps of a reading that its twins reject.

struct twin_search {
    struct tile_edges subject;
    struct tile_edges other;
    const struct square_reading *square;
    const struct guesses *twins[MOST_TWINS];
    size_t count;
    size_t compared;
};

// Numbers differ too little to be matched like this, and so do the badges of pieces.
static bool is_comparable(const struct square_reading *square) {
    return square_content(square).role == NUMBER_NONE && !square->taught && !square->untaught;
}

static bool could_be(const struct square_reading *square, struct content content) {
    return guesses_chance(&square->guesses, content) > LEAST_CHANCE;
}

// The contrast that is left once a square's texture is blurred away.
static float blotchiness(struct square_tile tile) {
    for (int pass = 0; pass < 8; pass++) {
        tile = tile_soften(&tile);
    }
    return tile_contrast(&tile, 6);
}

// No two prints of a dot screen have the same edges, so empty squares need only be as featureless.
static bool is_twin(struct twin_search *search, const struct square_reading *other) {
    const struct content empty = {.cell = CELL_EMPTY};
    const struct square_tile tile = tile_unpack(&other->picture);
    edges_make(&search->other, &tile);
    if (content_equal(square_content(other), empty)) {
        return guesses_chance(&search->square->guesses, empty) > LIKELY_EMPTY &&
               !square_is_unsure(other) && edges_same_shade(&search->subject, &search->other) &&
               blotchiness(search->subject.tile) < 1.3F * blotchiness(tile);
    }
    return edges_distance(&search->subject, &search->other) < TWIN;
}

static void search_board(struct twin_search *search, const struct board_reading *reading) {
    for (int index = 0; index < view_squares(&reading->view) && search->count < MOST_TWINS &&
                        search->compared < MOST_COMPARED;
         index++) {
        const struct square_reading *other = &reading->squares[index];
        if (other == search->square || !is_comparable(other) || square_is_unrecognized(other) ||
            square_content(other).cell == CELL_WALL ||
            content_is_blank(square_content(other)) !=
                content_is_blank(square_content(search->square)) ||
            !could_be(search->square, square_content(other))) {
            continue;
        }
        search->compared++;
        if (is_twin(search, other)) {
            search->twins[search->count++] = &other->guesses;
        }
    }
}

// The geometric mean: twins share their artwork, so they are not independent witnesses.
static struct guesses pool(const struct twin_search *search) {
    const struct guesses *own = &search->square->guesses;
    struct guesses pooled = {0};
    for (const struct guess *guess = own->items; guess < own->items + own->count; guess++) {
        float sum = logf(guess->chance + 1e-6F);
        for (size_t i = 0; i < search->count; i++) {
            sum += logf(guesses_chance(search->twins[i], guess->content) + LEAST_CHANCE / 10);
        }
        guesses_add(&pooled, guess->content, expf(sum / (float)(search->count + 1)));
    }
    guesses_scale(&pooled);
    if (content_equal(pooled.items[0].content, own->items[0].content)) {
        return pooled;
    }
    return guesses_blend(&pooled, own, OWN_SHARE);
}

static struct guesses consult(struct twin_search *search, const struct board_reading *readings,
                              size_t count, size_t board, int index) {
    const struct square_reading *square = &readings[board].squares[index];
    if (!square_is_unsure(square) || !is_comparable(square) || square_is_unrecognized(square) ||
        could_be(square, (struct content){.cell = CELL_WALL})) {
        return square->guesses;
    }
    const struct square_tile tile = tile_unpack(&square->picture);
    edges_make(&search->subject, &tile);
    search->square = square;
    search->count = 0;
    search->compared = 0;
    for (size_t step = 0; step <= BOARDS_EACH_WAY; step++) {
        if (step <= board) {
            search_board(search, &readings[board - step]);
        }
        if (step > 0 && board + step < count) {
            search_board(search, &readings[board + step]);
        }
    }
    return search->count > 0 ? pool(search) : square->guesses;
}

bool twins_pool(struct board_reading *readings, size_t count) {
    // All are worked out before any is changed, so that no doubt is voted away by its own echo.
    struct guesses(*pooled)[SQUARE_COUNT] = calloc(count + 1, sizeof *pooled);
    struct twin_search *search = malloc(sizeof *search);
    const bool fine = pooled && search;
    for (size_t board = 0; fine && board < count; board++) {
        for (int index = 0; index < view_squares(&readings[board].view); index++) {
            pooled[board][index] = consult(search, readings, count, board, index);
        }
    }
    for (size_t board = 0; fine && board < count; board++) {
        for (int index = 0; index < view_squares(&readings[board].view); index++) {
            readings[board].squares[index].guesses = pooled[board][index];
        }
    }
    free(pooled);
    free(search);
    return fine;
}
