// A small number looks the same whatever it means, so the rest of the board must tell: coordinates
// count up along a side, and beside large targets small numbers are only counts.
#include "converter/scan/recognize/corner_numbers.h"

#include <stdlib.h>

enum { NO_CORNER = -1 };

static const float WORTH_A_LOOK = 0.03F;
static const float UNEXPLAINED =
    0.4F; // The chance that a number which fits no pattern is a target.

struct corner_number {
    int index;
    int corner;     // 1 for right, plus 2 for low.
    float presence; // The chance that there is a number at all.
    struct prediction close_up;
    bool is_coordinate;
};

struct corner_numbers {
    struct corner_number items[SQUARE_COUNT];
    size_t count;
};

// Whether the square's ink lies around its middle. The network alone cannot say, since it takes a
// big number in a corner for a badly centred one.
static bool is_centred(const struct square_reading *square) {
    enum { INSET = 3, SIDE = TILE_SIDE - 2 * INSET };
    const struct square_tile tile = tile_unpack(&square->picture);
    const float background = tile_background(&tile);
    struct image_point sum = {0, 0};
    float total = 0;
    for (int y = 0; y < SIDE; y++) {
        for (int x = 0; x < SIDE; x++) {
            const float grey = tile.grey[(INSET + y) * TILE_SIDE + INSET + x];
            const float ink = greater(fabsf(grey - background) - 0.1F, 0);
            sum.x += ink * ((float)x + 0.5F - SIDE / 2.0F);
            sum.y += ink * ((float)y + 0.5F - SIDE / 2.0F);
            total += ink;
        }
    }
    return hypotf(sum.x, sum.y) <= 0.16F * TILE_SIDE * total;
}

// The chance that a square with no piece shows a number, wherever it stands.
static float number_chance(const struct prediction *prediction) {
    const float large = prediction->shape[CLASS_NUMBER];
    const float empty = prediction->shape[CLASS_EMPTY];
    return (large + empty * prediction->corner[1]) / (large + empty + 1e-6F);
}

// Looks closely at the place, so that the network sees a number of the usual size.
static struct corner_number magnify(struct cnn *network, const struct board_view *view, int index,
                                    const struct prediction *prediction) {
    const struct crop at = prediction->corner_place;
    const float side = greater(at.side, 0.15F);
    const struct crop crops[] = {
        {at.x, at.y, 1.6F * side}, {at.x, at.y, 1.9F * side}, {at.x, at.y, 2.2F * side}};
    struct corner_number number = {.index = index,
                                   .corner = (at.x > 0) + 2 * (at.y > 0),
                                   .close_up =
                                       cnn_classify(network, view, index, crops, LENGTH(crops))};
    const float is_number = number.close_up.shape[CLASS_NUMBER];
    const float odds = number_chance(prediction) * (is_number + 0.02F);
    number.presence = odds / (odds + (1 - number_chance(prediction)) * (1.02F - is_number));
    return number;
}

// Marks the numbers of a file if many of them are its ranks, counted from either end. Returns
// the corner in which they are, or NO_CORNER.
static int find_ranks(struct corner_numbers *numbers, const struct board_view *view, int file) {
    const int columns = view->grid.columns;
    int marked[4] = {0};
    int ranks[4][2] = {{0}};
    for (const struct corner_number *n = numbers->items; n < numbers->items + numbers->count; n++) {
        if (n->index % columns == file && n->presence > 0.5F) {
            const int row = n->index / columns;
            marked[n->corner]++;
            ranks[n->corner][0] +=
                content_number_chance(&n->close_up, view->grid.rows - row) > 0.3F;
            ranks[n->corner][1] += content_number_chance(&n->close_up, row + 1) > 0.3F;
        }
    }
    int shown = NO_CORNER;
    int best = 0;
    for (int corner = 0; corner < 4; corner++) {
        const int most = ranks[corner][ranks[corner][1] > ranks[corner][0]];
        if (most > best && (most >= 3 || 2 * most > marked[corner])) {
            shown = corner;
            best = most;
        }
    }
    for (struct corner_number *n = numbers->items; n < numbers->items + numbers->count; n++) {
        n->is_coordinate |= n->index % columns == file && n->corner == shown;
    }
    return shown;
}

// Whether a coordinate could stand there: a digit at either side, or a letter along the bottom.
static bool is_at_edge(const struct board_view *view, int index) {
    const int columns = view->grid.columns;
    return index % columns == 0 || index % columns == columns - 1 ||
           index / columns == view->grid.rows - 1;
}

// The corners in which the first and the last file show the ranks.
struct rank_corners {
    int left;
    int right;
};

// The corner in which a square shows its rank, or NO_CORNER.
static int rank_corner(const struct board_view *view, struct rank_corners ranks, int index) {
    const int file = index % view->grid.columns;
    return file == 0 ? ranks.left : file == view->grid.columns - 1 ? ranks.right : NO_CORNER;
}

// Letters stand at the foot of the board. Ranks keep to their corner, if that is known, and else
// must at least resemble their rank.
static bool could_be_coordinate(const struct board_view *view, struct rank_corners ranks,
                                const struct corner_number *number) {
    const div_t place = div(number->index, view->grid.columns);
    if (place.quot == view->grid.rows - 1 && number->corner >= 2) {
        return true;
    }
    if (place.rem > 0 && place.rem < view->grid.columns - 1) {
        return false;
    }
    if (ranks.left != NO_CORNER || ranks.right != NO_CORNER) {
        return number->corner == rank_corner(view, ranks, number->index);
    }
    return content_number_chance(&number->close_up, view->grid.rows - place.quot) +
               content_number_chance(&number->close_up, place.quot + 1) >
           WORTH_A_LOOK;
}

// Whether a rank stands in another corner of the number's square.
static bool shares_with_rank(const struct board_view *view, struct rank_corners ranks,
                             const struct corner_number *number) {
    const int corner = rank_corner(view, ranks, number->index);
    return corner != NO_CORNER && corner != number->corner;
}

// The close-up replaces what the whole square seemed to show, unless that was another number.
static void add_target(struct guesses *guesses, const struct corner_number *number, float share) {
    const struct content first = guesses->items[0].content;
    const bool differs = first.role == NUMBER_TARGET &&
                         content_number_chance(&number->close_up, first.number) < 0.1F;
    struct guesses close = {0};
    float blank = 1 - guesses_total(guesses);
    for (const struct guess *guess = guesses->items; guess < guesses->items + guesses->count;
         guess++) {
        if (guess->content.cell == CELL_EMPTY) {
            blank += guess->chance;
        } else {
            guesses_add(&close, guess->content, guess->chance);
        }
    }
    const float chance = blank * share * number->presence;
    guesses_add(&close, (struct content){.cell = CELL_EMPTY}, blank - chance);
    for (int value = -SQUARE_NUMBER_MAX; value <= SQUARE_NUMBER_MAX; value++) {
        guesses_add(&close, (struct content){CELL_EMPTY, NUMBER_TARGET, value},
                    chance * content_number_chance(&number->close_up, value));
    }
    *guesses = guesses_blend(&close, guesses, differs ? 0.5F : 0);
}

static bool may_have_one(const struct square_reading *square, const struct prediction *prediction) {
    const struct content content = square_content(square);
    return content.cell == CELL_EMPTY && !square->taught && !square_is_unrecognized(square) &&
           (content.role == NUMBER_NONE ? prediction->corner[1] > WORTH_A_LOOK
                                        : !is_centred(square));
}

// The numbers of one corner that cannot be coordinates.
struct unexplained_numbers {
    int count;
    struct crop place; // Their mean.
};

static void add_place(struct unexplained_numbers *numbers, struct crop place) {
    const float share = 1 / (float)++numbers->count;
    numbers->place.x += share * (place.x - numbers->place.x);
    numbers->place.y += share * (place.y - numbers->place.y);
    numbers->place.side += share * (place.side - numbers->place.side);
}

void corner_numbers_read(struct board_reading *reading, struct cnn *network,
                         const struct prediction *predictions) {
    const struct board_view *view = &reading->view;
    int large = 0;
    for (int index = 0; index < view_squares(view); index++) {
        large +=
            predictions[index].shape[CLASS_NUMBER] > 0.9F && is_centred(&reading->squares[index]);
    }
    struct corner_numbers numbers = {0};
    for (int index = 0; large < 2 && index < view_squares(view); index++) {
        if (may_have_one(&reading->squares[index], &predictions[index])) {
            numbers.items[numbers.count++] = magnify(network, view, index, &predictions[index]);
        }
    }
    const struct rank_corners ranks = {find_ranks(&numbers, view, 0),
                                       find_ranks(&numbers, view, view->grid.columns - 1)};
    const bool coordinates = ranks.left != NO_CORNER || ranks.right != NO_CORNER;
    struct unexplained_numbers unexplained[4] = {0}; // By corner.
    int usual = 0;                                   // The corner with the most.
    for (const struct corner_number *n = numbers.items; n < numbers.items + numbers.count; n++) {
        if (n->presence > 0.9F && !could_be_coordinate(view, ranks, n)) {
            add_place(&unexplained[n->corner], predictions[n->index].corner_place);
            usual = unexplained[n->corner].count > unexplained[usual].count ? n->corner : usual;
        }
    }
    for (const struct corner_number *n = numbers.items; n < numbers.items + numbers.count; n++) {
        struct corner_number number = *n;
        if (unexplained[usual].count > 0 && large == 0 && coordinates &&
            is_at_edge(view, n->index) &&
            (n->corner != usual || shares_with_rank(view, ranks, n))) {
            // The coordinate may have drawn the eye, or part of it, from a target in the same
            // square.
            const struct prediction unknown = {.shape[CLASS_EMPTY] = 1,
                                               .corner = {0.5F, 0.5F},
                                               .corner_place = unexplained[usual].place};
            number = magnify(network, view, n->index, &unknown);
        }
        struct guesses *guesses = &reading->squares[n->index].guesses;
        if (unexplained[number.corner].count >= 2 && large == 0) {
            struct guesses first_look = *guesses;
            add_target(guesses, &number, number.is_coordinate ? 1 - UNEXPLAINED : 1);
            if (shares_with_rank(view, ranks, n)) {
                // One look may take the rank for a minus, and the other may cut off a real one.
                add_target(&first_look, n, 1);
                *guesses = guesses_blend(guesses, &first_look, 0.5F);
            }
        } else if (number.presence > 0.5F && guesses->items[0].content.role == NUMBER_NONE &&
                   !(coordinates && could_be_coordinate(view, ranks, &number))) {
            const bool likely =
                large == 0 && number.presence > 0.95F && !could_be_coordinate(view, ranks, &number);
            add_target(guesses, &number, likely ? 1 - UNEXPLAINED : UNEXPLAINED);
        }
    }
}
