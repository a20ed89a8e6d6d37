// Reads each square of a board, by the network and by any examples.
#include "converter/scan/recognize/read_board.h"

static const float SURE = 0.95F;
static const float PLAIN = 0.999F; // Sure enough to need no second look.
static const float RIVAL = 0.003F;

// A reading that changes when the crop moves a little is not to be trusted.
static const struct crop SECOND_LOOKS[] = {
    {0, 0, 1}, {0, 0, 0.88F}, {0.03F, 0.03F, 1.04F}, {-0.03F, 0, 0.94F}, {0.02F, -0.03F, 0.96F},
};

static const struct crop BADGE_LOOKS[] = {
    {0.31F, -0.31F, 0.38F}, {0.31F, -0.31F, 0.43F}, {0.3F, -0.3F, 0.34F}};

static struct guesses guess_from(const struct sight *sight) {
    struct guesses guesses = {0};
    // The terminator stands for an empty square.
    static const char CELLS[] = NETWORK_PIECES "kqrbnp*";
    for (size_t i = 0; i < sizeof CELLS; i++) {
        const struct content content = {.cell = CELLS[i]};
        guesses_add(&guesses, content, content_chance(sight, content));
    }
    for (int number = -SQUARE_NUMBER_MAX; number <= SQUARE_NUMBER_MAX; number++) {
        const struct content content = {CELL_EMPTY, NUMBER_TARGET, number};
        guesses_add(&guesses, content, content_chance(sight, content));
    }
    return guesses;
}

// Gives each guess at a piece the number in its corner, if there seems to be one.
static void read_badge(const struct reader *reader, const struct view *view, int index,
                       const struct sight *sight, struct guesses *guesses) {
    if (sight->badge[BADGE_NONE] > 0.98F || !char_is_letter(guesses->items[0].content.cell)) {
        return;
    }
    const struct sight corner =
        cnn_classify(reader->network, view, index, BADGE_LOOKS, LENGTH(BADGE_LOOKS));
    const float is_number = corner.shape[SIGHT_NUMBER];
    const float odds = (1 - sight->badge[BADGE_NONE]) * (is_number + 0.02F);
    const float marked = odds / (odds + sight->badge[BADGE_NONE] * (1.02F - is_number));
    const float round = sight->badge[BADGE_ROUND] / (1 - sight->badge[BADGE_NONE]);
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
static bool is_bare(const struct tile *tile) {
    enum { INSET = 4, SIDE = TILE_SIDE - 2 * INSET };
    const struct tile soft = tile_soften(tile);
    float darkest = 1;
    float lightest = -1;
    for (int i = 0; i < SIDE * SIDE; i++) {
        const float grey = soft.grey[(INSET + i / SIDE) * TILE_SIDE + INSET + i % SIDE];
        darkest = lesser(darkest, grey);
        lightest = greater(lightest, grey);
    }
    return darkest > 0 && lightest - darkest < 0.06F;
}

static struct square_reading read_square(const struct reader *reader, const struct view *view,
                                         int index) {
    struct tile tile;
    view_cut(view, index, WHOLE_SQUARE, &tile);
    struct square_reading square = {.floor = tile_floor(&tile)};
    if (is_bare(&tile)) {
        guesses_add(&square.guesses, (struct content){.cell = CELL_EMPTY}, 1);
        return square;
    }
    struct sight sight = cnn_classify(reader->network, view, index, &WHOLE_SQUARE, 1);
    square.guesses = guess_from(&sight);
    const struct guess *best = &square.guesses.items[0];
    if (!reader->templates && best->chance < (content_is_blank(best->content) ? 0.99F : PLAIN)) {
        sight = cnn_classify(reader->network, view, index, SECOND_LOOKS, LENGTH(SECOND_LOOKS));
        square.guesses = guess_from(&sight);
    }
    if (reader->templates) {
        const struct guesses unaided = square.guesses;
        if (templates_judge(reader->templates, &tile, &sight, &square.guesses)) {
            return square;
        }
        // A few examples cannot show every number, nor every way that hatching falls.
        if (unaided.items[0].chance > SURE && !char_is_letter(unaided.items[0].content.cell) &&
            (unaided.items[0].content.role != NUMBER_NONE || content_is_blank(best->content))) {
            square.guesses = unaided;
        } else {
            square.untaught = true;
        }
    } else if (reader->figures && sight.shape[SIGHT_EMPTY] < PLAIN) {
        struct guesses drawn = square.guesses;
        square.our_figure = templates_judge(reader->figures, &tile, &sight, &drawn);
        square.guesses = square.our_figure ? drawn : square.guesses;
    }
    read_badge(reader, view, index, &sight, &square.guesses);
    return square;
}

static bool is_dark_square(const struct view *view, int index) {
    return (index % view->grid.columns + index / view->grid.columns) % 2 == 1;
}

// Seen alone, a solid wall and a very dark square look the same. Beside the other squares of its
// colour they do not.
static void settle_walls(struct reading *reading, bool dark) {
    float floors[SQUARE_COUNT];
    size_t count = 0;
    size_t walls = 0;
    for (int index = 0; index < view_squares(&reading->view); index++) {
        if (is_dark_square(&reading->view, index) == dark) {
            floors[count++] = reading->squares[index].floor + 0.5F;
            walls += square_content(&reading->squares[index]).cell == CELL_WALL;
        }
    }
    const float usual = quantile(floors, count, 0.65F);
    for (int index = 0; index < view_squares(&reading->view); index++) {
        struct square_reading *square = &reading->squares[index];
        if (is_dark_square(&reading->view, index) != dark ||
            !content_is_blank(square_content(square))) {
            continue;
        }
        const float share = (square->floor + 0.6F) / (usual + 0.1F);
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

void reading_make(struct reading *reading, const struct reader *reader,
                  const struct pyramid *pyramid, const struct grid *grid) {
    view_open(&reading->view, pyramid, grid);
    for (int index = 0; index < view_squares(&reading->view); index++) {
        reading->squares[index] = read_square(reader, &reading->view, index);
    }
    settle_walls(reading, false);
    settle_walls(reading, true);
}

void reading_ignore_colours(struct reading *reading) {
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

bool square_is_strange(const struct square_reading *square) {
    float total = 0;
    for (size_t i = 0; i < square->guesses.count; i++) {
        total += square->guesses.items[i].chance;
    }
    return total < 0.5F;
}

bool square_has_rival(const struct square_reading *square, size_t guess) {
    return guess < square->guesses.count &&
           square->guesses.items[guess].chance >= RIVAL * square->guesses.items[0].chance;
}

struct reading_census reading_count(const struct reading *reading) {
    struct reading_census census = {0};
    for (int index = 0; index < view_squares(&reading->view); index++) {
        const struct square_reading *square = &reading->squares[index];
        if (square_is_strange(square) || !content_is_blank(square_content(square))) {
            census.figures++;
            census.strange += square_is_strange(square);
            census.known += !square->untaught && square->guesses.items[0].chance > 0.8F;
        }
    }
    return census;
}

struct position reading_position(const struct reading *reading) {
    const struct view *view = &reading->view;
    struct position position = {
        .board = {.files = (uint8_t)view->grid.columns, .ranks = (uint8_t)view->grid.rows}};
    for (int index = 0; index < view_squares(view); index++) {
        content_put(&position, view_square(view, index), square_content(&reading->squares[index]));
    }
    return position;
}
