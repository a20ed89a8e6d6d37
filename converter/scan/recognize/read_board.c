// Reads each square of a board, by the network and by any examples.
#include "converter/scan/recognize/read_board.h"

static const float SURE = 0.95F;
static const float CERTAIN = 0.999F; // Sure enough to need no other crops.
static const float PLAUSIBLE_SHARE = 0.003F;

// A reading that changes when the crop moves a little is not to be trusted.
static const struct crop RETRY_CROPS[] = {
    {0, 0, 1}, {0, 0, 0.88F}, {0.03F, 0.03F, 1.04F}, {-0.03F, 0, 0.94F}, {0.02F, -0.03F, 0.96F},
};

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
    enum { INSET = 4, SIDE = TILE_SIDE - 2 * INSET };
    const struct square_tile soft = tile_soften(tile);
    float darkest = 1;
    float lightest = -1;
    for (int i = 0; i < SIDE * SIDE; i++) {
        const float grey = soft.grey[(INSET + i / SIDE) * TILE_SIDE + INSET + i % SIDE];
        darkest = lesser(darkest, grey);
        lightest = greater(lightest, grey);
    }
    return darkest > 0 && lightest - darkest < 0.06F;
}

static struct square_reading read_square(const struct square_reader *reader,
                                         const struct board_view *view, int index) {
    struct square_tile tile;
    view_cut(view, index, WHOLE_SQUARE, &tile);
    struct square_reading square = {.background = tile_background(&tile)};
    if (is_bare(&tile)) {
        guesses_add(&square.guesses, (struct content){.cell = CELL_EMPTY}, 1);
        return square;
    }
    struct prediction prediction = cnn_classify(reader->network, view, index, &WHOLE_SQUARE, 1);
    square.guesses = guess_from(&prediction);
    const struct guess *best = &square.guesses.items[0];
    if (!reader->templates && best->chance < (content_is_blank(best->content) ? 0.99F : CERTAIN)) {
        prediction = cnn_classify(reader->network, view, index, RETRY_CROPS, LENGTH(RETRY_CROPS));
        square.guesses = guess_from(&prediction);
    }
    if (reader->templates) {
        const struct guesses unaided = square.guesses;
        if (templates_match(reader->templates, &tile, &prediction, &square.guesses)) {
            return square;
        }
        // A few examples cannot show every number, nor every way that hatching falls.
        if (unaided.items[0].chance > SURE && !char_is_letter(unaided.items[0].content.cell) &&
            (unaided.items[0].content.role != NUMBER_NONE || content_is_blank(best->content))) {
            square.guesses = unaided;
        } else {
            square.untaught = true;
        }
    } else if (reader->figures && prediction.shape[CLASS_EMPTY] < CERTAIN) {
        struct guesses drawn = square.guesses;
        square.our_figure = templates_match(reader->figures, &tile, &prediction, &drawn);
        square.guesses = square.our_figure ? drawn : square.guesses;
    }
    read_badge(reader, view, index, &prediction, &square.guesses);
    return square;
}

static bool is_dark_square(const struct board_view *view, int index) {
    return (index % view->grid.columns + index / view->grid.columns) % 2 == 1;
}

// Seen alone, a solid wall and a very dark square look the same. Beside the other squares of its
// colour they do not.
static void compare_walls(struct board_reading *reading, bool dark) {
    float backgrounds[SQUARE_COUNT];
    size_t count = 0;
    size_t walls = 0;
    for (int index = 0; index < view_squares(&reading->view); index++) {
        if (is_dark_square(&reading->view, index) == dark) {
            backgrounds[count++] = reading->squares[index].background + 0.5F;
            walls += square_content(&reading->squares[index]).cell == CELL_WALL;
        }
    }
    const float usual = quantile(backgrounds, count, 0.65F);
    for (int index = 0; index < view_squares(&reading->view); index++) {
        struct square_reading *square = &reading->squares[index];
        if (is_dark_square(&reading->view, index) != dark ||
            !content_is_blank(square_content(square))) {
            continue;
        }
        const float share = (square->background + 0.6F) / (usual + 0.1F);
        float wall_odds = 1;
        if (share < 0.75F) {
            wall_odds = share < 0.6F ? 1e4F : 30;
        } else if (share > 0.85F && usual < 0.5F) {
            wall_odds = 2 * walls > count ? 0 : 1e-3F;
        }
        const struct guesses before = square->guesses;
        float chances[2] = {0, 0};
        square->guesses = (struct guesses){0};
        for (const struct guess *guess = before.items; guess < before.items + before.count;
             guess++) {
            if (content_is_blank(guess->content)) {
                chances[guess->content.cell == CELL_WALL] = guess->chance;
            } else {
                guesses_add(&square->guesses, guess->content, guess->chance);
            }
        }
        const float odds = wall_odds * (chances[1] + 0.003F) / (chances[0] + 0.003F);
        const float empty = (chances[0] + chances[1]) / (1 + odds);
        guesses_add(&square->guesses, (struct content){.cell = CELL_EMPTY}, empty);
        guesses_add(&square->guesses, (struct content){.cell = CELL_WALL}, empty * odds);
    }
}

void reading_from_grid(struct board_reading *reading, const struct square_reader *reader,
                       const struct pyramid *pyramid, const struct image_grid *grid) {
    view_open(&reading->view, pyramid, grid);
    for (int index = 0; index < view_squares(&reading->view); index++) {
        reading->squares[index] = read_square(reader, &reading->view, index);
    }
    compare_walls(reading, false);
    compare_walls(reading, true);
}

void reading_ignore_colours(struct board_reading *reading) {
    for (int index = 0; index < view_squares(&reading->view); index++) {
        struct guesses *guesses = &reading->squares[index].guesses;
        struct guesses before = *guesses;
        *guesses = (struct guesses){0};
        for (struct guess *guess = before.items; guess < before.items + before.count; guess++) {
            guess->content.cell = char_upper(guess->content.cell);
            guesses_add(guesses, guess->content, guess->chance);
        }
    }
}

bool square_is_unsure(const struct square_reading *square) {
    return square->untaught || square->guesses.items[square->chosen].chance < SURE;
}

bool square_is_unrecognized(const struct square_reading *square) {
    float total = 0;
    for (size_t i = 0; i < square->guesses.count; i++) {
        total += square->guesses.items[i].chance;
    }
    return total < 0.5F;
}

bool guess_is_plausible(const struct square_reading *square, size_t guess) {
    return guess < square->guesses.count &&
           square->guesses.items[guess].chance >= PLAUSIBLE_SHARE * square->guesses.items[0].chance;
}

struct figure_counts reading_count_figures(const struct board_reading *reading) {
    struct figure_counts counts = {0};
    for (int index = 0; index < view_squares(&reading->view); index++) {
        const struct square_reading *square = &reading->squares[index];
        if (square_is_unrecognized(square) || !content_is_blank(square_content(square))) {
            counts.figures++;
            counts.unrecognized += square_is_unrecognized(square);
            counts.known += !square->untaught && square->guesses.items[0].chance > 0.8F;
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
