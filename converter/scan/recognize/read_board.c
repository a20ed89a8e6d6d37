// Reads each square of a board, by the network and by any examples.
#include "converter/scan/recognize/read_board.h"

#include "converter/scan/recognize/corner_numbers.h"
#include "converter/scan/recognize/walls.h"
#include "puzzles/kind.h"

static const float SURE = 0.95F;
static const float PLAINLY_EMPTY = 0.99F; // Sure enough to need no other crops.
static const float PLAUSIBLE_SHARE = 0.003F;
// Scales the chance of what the variant does not have. A plain print of it still wins, and is then
// refused with the reason.
static const float FOREIGN = 0.01F;

// A reading that changes when the crop moves a little is not to be trusted.
static const struct crop RETRY_CROPS[] = {
    {0, 0, 1},
    {0, 0, 0.88F},
    {0.03F, 0.03F, 1.04F},
    {-0.03F, -0.02F, 0.94F},
};

// Pieces differ most in their heads.
static const struct crop HEAD_CROPS[] = {{0, -0.08F, 0.8F}, {0.015F, -0.1F, 0.74F}};

static const struct crop BADGE_CROPS[] = {
    {0.31F, -0.31F, 0.38F}, {0.31F, -0.31F, 0.43F}, {0.3F, -0.3F, 0.34F}};

static struct guesses guess_from(const struct prediction *prediction) {
    struct guesses guesses = {0};
    // The terminator stands for an empty square.
    static const char CELLS[] = CNN_PIECES "kqrbnp*";
    for (size_t i = 0; i < sizeof CELLS; i++) {
        const struct content content = {.cell = CELLS[i]};
        guesses_add(&guesses, content, content_chance(prediction, content));
    }
    for (int number = -SQUARE_NUMBER_MAX; number <= SQUARE_NUMBER_MAX; number++) {
        const struct content content = {CELL_EMPTY, NUMBER_TARGET, number};
        guesses_add(&guesses, content, content_chance(prediction, content));
    }
    return guesses;
}

// Gives each guess at a piece the number in its corner, if there seems to be one.
static void read_badge(const struct square_reader *reader, const struct board_view *view, int index,
                       const struct prediction *prediction, struct guesses *guesses) {
    if (prediction->badge[BADGE_NONE] > 0.98F || !char_is_letter(guesses->items[0].content.cell)) {
        return;
    }
    const struct prediction corner =
        cnn_classify(reader->network, view, index, BADGE_CROPS, LENGTH(BADGE_CROPS));
    const float is_number = corner.shape[CLASS_NUMBER];
    const float odds = (1 - prediction->badge[BADGE_NONE]) * (is_number + 0.02F);
    const float marked = odds / (odds + prediction->badge[BADGE_NONE] * (1.02F - is_number));
    const float round = prediction->badge[BADGE_ROUND] / (1 - prediction->badge[BADGE_NONE]);
    const struct guesses bare = *guesses;
    *guesses = (struct guesses){0};
    for (const struct guess *guess = bare.items; guess < bare.items + bare.count; guess++) {
        const char cell = guess->content.cell;
        guesses_add(guesses, guess->content, guess->chance * (1 - marked));
        for (int number = -SQUARE_NUMBER_MAX; char_is_letter(cell) && number <= SQUARE_NUMBER_MAX;
             number++) {
            const float chance = guess->chance * marked * content_number_chance(&corner, number);
            guesses_add(guesses, (struct content){cell, NUMBER_TARGET, number},
                        chance * (1 - round));
            guesses_add(guesses, (struct content){cell, NUMBER_CAPTURES_LEFT, number},
                        chance * round);
        }
    }
}

// Most squares are light and bare, and need no network to say so.
static bool is_bare(const struct square_tile *tile) {
    const struct square_tile soft = tile_soften(tile);
    return soft.grey[(TILE_AREA + TILE_SIDE) / 2] > 0.03F && tile_contrast(&soft, 4) < 0.06F;
}

// The examples test the network as well as teach. Where it read them rightly it knows this artwork,
// and a likeness, which noise can fake, only confirms its reading or casts doubt on it.
static void consult_examples(const struct templates *templates, const struct square_tile *tile,
                             const struct prediction *prediction, struct square_reading *square) {
    const struct guess unaided = square->guesses.items[0];
    const bool sure = unaided.chance >= SURE;
    const bool trusted = !templates_misread(templates, NULL);
    if (sure && trusted) {
        return;
    }
    struct guesses matched = square->guesses;
    const enum likeness likeness = templates_match(templates, tile, prediction, &matched);
    const struct guess match = matched.items[0];
    const bool lost = square_is_unrecognized(square);
    if (likeness == LIKENESS_NONE) {
        // A few examples cannot show every number, nor every way that hatching falls.
        square->untaught = !sure || char_is_letter(unaided.content.cell);
        square->guesses = lost ? matched : square->guesses;
    } else if (content_equal(match.content, unaided.content)) {
        square->taught = match.chance > unaided.chance && (likeness == LIKENESS_CLOSE || !trusted);
        square->guesses = square->taught ? matched : square->guesses;
    } else if (lost || (templates_misread(templates, &match.content) &&
                        (likeness == LIKENESS_CLOSE || !sure))) {
        square->taught = true;
        square->guesses = guesses_blend(&matched, &square->guesses,
                                        likeness == LIKENESS_CLOSE || lost ? 0 : 0.3F);
    } else if (likeness == LIKENESS_CLOSE) {
        square->guesses = guesses_blend(&square->guesses, &matched, 0.3F);
    }
}

static struct square_reading read_square(const struct square_reader *reader,
                                         const struct board_view *view, int index,
                                         struct prediction *prediction) {
    struct square_tile tile;
    view_cut(view, index, WHOLE_SQUARE, &tile);
    struct square_reading square = {.picture = tile_pack(&tile)};
    if (is_bare(&tile)) {
        *prediction = (struct prediction){.shape[CLASS_EMPTY] = 1, .corner[0] = 1};
    } else {
        *prediction = cnn_classify(reader->network, view, index, &WHOLE_SQUARE, 1);
    }
    if (prediction->shape[CLASS_EMPTY] < PLAINLY_EMPTY) {
        *prediction = cnn_classify(reader->network, view, index, RETRY_CROPS, LENGTH(RETRY_CROPS));
    }
    square.guesses = guess_from(prediction);
    if (char_is_letter(square_content(&square).cell) && square_is_unsure(&square)) {
        const struct prediction head =
            cnn_classify(reader->network, view, index, HEAD_CROPS, LENGTH(HEAD_CROPS));
        const struct guesses closer = guess_from(&head);
        square.guesses = guesses_blend(&square.guesses, &closer, 0.4F);
    }
    if (reader->templates) {
        consult_examples(reader->templates, &tile, prediction, &square);
    } else if (reader->figures && prediction->shape[CLASS_EMPTY] < PLAINLY_EMPTY) {
        struct guesses drawn = square.guesses;
        square.our_figure =
            templates_match(reader->figures, &tile, prediction, &drawn) == LIKENESS_CLOSE;
        square.taught = square.our_figure;
        square.guesses = square.our_figure ? drawn : square.guesses;
    }
    if (square_content(&square).role == NUMBER_NONE) {
        read_badge(reader, view, index, prediction, &square.guesses);
    }
    return square;
}

void reading_from_grid(struct board_reading *reading, const struct square_reader *reader,
                       const struct pyramid *pyramid, const struct board_grid *grid) {
    struct prediction predictions[SQUARE_COUNT];
    view_open(&reading->view, pyramid, grid);
    for (int index = 0; index < view_squares(&reading->view); index++) {
        reading->squares[index] = read_square(reader, &reading->view, index, &predictions[index]);
    }
    walls_weigh(reading, !reader->no_walls);
    if (!reader->variant || reader->variant->kind->has_targets) {
        corner_numbers_read(reading, reader->network, predictions);
    }
}

static bool is_foreign(struct content content, const struct variant *variant) {
    return (content.role == NUMBER_TARGET && !variant->kind->has_targets) ||
           (char_is_letter(content.cell) && !variant_piece(variant, content.cell));
}

void reading_fit_variant(struct board_reading *reading, const struct variant *variant) {
    for (int index = 0; index < view_squares(&reading->view); index++) {
        struct guesses *guesses = &reading->squares[index].guesses;
        struct guesses before = *guesses;
        *guesses = (struct guesses){0};
        for (struct guess *guess = before.items; guess < before.items + before.count; guess++) {
            if (!variant->two_colours) {
                guess->content.cell = char_upper(guess->content.cell);
            }
            guesses_add(guesses, guess->content,
                        guess->chance * (is_foreign(guess->content, variant) ? FOREIGN : 1));
        }
        // What was unrecognized stays so.
        const float scale = guesses_total(&before) / (guesses_total(guesses) + 1e-30F);
        for (size_t i = 0; i < guesses->count; i++) {
            guesses->items[i].chance *= scale;
        }
    }
}

bool square_is_unsure(const struct square_reading *square) {
    return square->untaught || square->suspect ||
           square->guesses.items[square->chosen].chance < SURE;
}

bool square_is_unrecognized(const struct square_reading *square) {
    return guesses_total(&square->guesses) < 0.5F;
}

bool guess_is_plausible(const struct square_reading *square, size_t guess) {
    return guess < square->guesses.count &&
           square->guesses.items[guess].chance >= PLAUSIBLE_SHARE * square->guesses.items[0].chance;
}

// The chance of the first guess, in either colour. Grey pieces are no harder to tell apart for it.
static float shape_chance(const struct guesses *guesses) {
    const struct content first = guesses->items[0].content;
    float chance = 0;
    for (size_t i = 0; i < guesses->count; i++) {
        struct content content = guesses->items[i].content;
        if (char_upper(content.cell) == char_upper(first.cell)) {
            content.cell = first.cell;
        }
        chance += content_equal(content, first) ? guesses->items[i].chance : 0;
    }
    return chance;
}

struct figure_counts reading_count_figures(const struct board_reading *reading) {
    struct figure_counts counts = {0};
    for (int index = 0; index < view_squares(&reading->view); index++) {
        const struct square_reading *square = &reading->squares[index];
        if (square_is_unrecognized(square) || !content_is_blank(square_content(square))) {
            counts.figures++;
            counts.unrecognized += square_is_unrecognized(square);
            counts.known += !square->untaught && shape_chance(&square->guesses) > 0.8F;
        }
    }
    return counts;
}

struct position reading_position(const struct board_reading *reading) {
    const struct board_view *view = &reading->view;
    struct position position = {
        .board = {.files = (uint8_t)view->grid.columns, .ranks = (uint8_t)view->grid.rows}};
    for (int index = 0; index < view_squares(view); index++) {
        content_put(&position, view_square(view, index), square_content(&reading->squares[index]));
    }
    return position;
}
