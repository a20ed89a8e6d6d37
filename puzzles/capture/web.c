// Numbers a position's pieces, and lists the captures that could ever be made among them.
#include "puzzles/capture/web.h"

#include "puzzles/capture/capture.h"

#include <stdlib.h>

struct loom {
    struct web *web;
    struct atlas *atlas;
    const struct position *position;
    struct squares prey;
    node_set survivors;
    uint8_t node[SQUARE_COUNT];
    uint8_t left[NODES_MAX]; // No more than a line has moves.
    int least_left;
    node_set pieces[PIECE_LETTERS];
};

static char letter_of(const struct loom *loom, int sort) {
    return loom->position->board.cell[loom->web->square[nodes_first(loom->pieces[sort])]];
}

static node_set nodes_on(const struct loom *loom, struct squares squares) {
    node_set nodes = 0;
    for (size_t half = 0; half < 2; half++) {
        node_set rest = squares.word[half] & loom->position->board.pieces.word[half];
        while (rest) {
            nodes |= node_bit(loom->node[64 * half + (size_t)nodes_pop(&rest)]);
        }
    }
    return nodes;
}

static bool add_way(struct web *web, struct way way) {
    if (web->way_count == web->way_capacity) {
        const uint32_t capacity = 2 * web->way_capacity + 256;
        struct way *ways = realloc(web->ways, capacity * sizeof *ways);
        if (!ways) {
            return false;
        }
        web->ways = ways;
        web->way_capacity = capacity;
    }
    web->ways[web->way_count++] = way;
    web->screens |= way.screen;
    return true;
}

static bool add_route(const struct loom *loom, const struct route *route, struct outlet *outlet) {
    const struct squares passed = squares_or(route->clear, route->screen);
    struct way way = {nodes_on(loom, route->clear), 0, node_bit(loom->node[route->to])};
    if (squares_any(squares_and(passed, loom->position->board.walls))) {
        return true;
    }
    if (squares_any(route->screen)) {
        way.screen = nodes_on(loom, route->screen);
        if (!way.screen) {
            return true;
        }
    }
    outlet->reach |= way.to;
    outlet->direct |= way.screen ? 0 : way.to;
    outlet->blockers |= way.clear;
    outlet->screens |= way.screen;
    if (way.clear | way.screen) {
        return add_way(loom->web, way);
    }
    outlet->open |= way.to;
    return true;
}

static bool add_outlet(const struct loom *loom, int sort, int node) {
    struct web *web = loom->web;
    const struct atlas_page *page =
        atlas_page(loom->atlas, loom->position->variant, letter_of(loom, sort), web->square[node]);
    if (!page) {
        return false;
    }
    struct outlet *outlet = &web->outlets[sort][node];
    outlet->reach = outlet->open = nodes_on(loom, squares_and(page->open, loom->prey));
    outlet->direct = outlet->open;
    outlet->blockers = outlet->screens = 0;
    outlet->first_way = web->way_count;
    struct squares rest = squares_and(squares_without(page->reach, page->open), loom->prey);
    while (squares_any(rest)) {
        const square_id to = squares_pop(&rest);
        for (size_t i = page->start[to]; i < page->start[to + 1]; i++) {
            if (!add_route(loom, &page->routes[i], outlet)) {
                return false;
            }
        }
    }
    outlet->end_way = web->way_count;
    return true;
}

// Gives a sort its outlets at those of the nodes that have none yet.
static bool add_outlets(const struct loom *loom, int sort, node_set nodes) {
    struct web *web = loom->web;
    for (node_set rest = nodes & ~web->starts[sort]; rest;) {
        if (!add_outlet(loom, sort, nodes_pop(&rest))) {
            return false;
        }
    }
    web->starts[sort] |= nodes;
    return true;
}

static node_set reach_from(const struct web *web, int sort, node_set nodes) {
    node_set reach = 0;
    while (nodes) {
        reach |= web->outlets[sort][nodes_pop(&nodes)].reach;
    }
    return reach;
}

static struct rider *add_rider(const struct loom *loom, int sort, node_set homes) {
    struct web *web = loom->web;
    struct rider *rider = &web->riders[web->rider_count];
    *rider = (struct rider){
        .sort = (uint8_t)sort,
        .may_be_last = (web->last_sorts >> sort) & 1,
        .may_drop = !(loom->pieces[sort] & loom->survivors),
        .next = web->rider_count++,
        .homes = homes,
    };
    return rider;
}

// Follows a sort's pieces wherever captures could take them.
static bool spread_freely(const struct loom *loom, int sort) {
    struct web *web = loom->web;
    add_rider(loom, sort, loom->pieces[sort])->moves = true;
    for (node_set fresh = loom->pieces[sort]; fresh;) {
        if (!add_outlets(loom, sort, fresh)) {
            return false;
        }
        fresh = reach_from(web, sort, fresh) & ~web->starts[sort];
    }
    return true;
}

// The same under a limit, with one rider for each number of captures left.
static bool spread_within_limit(const struct loom *loom, int sort) {
    int most = 0;
    for (node_set rest = loom->pieces[sort]; rest;) {
        const int left = loom->left[nodes_pop(&rest)];
        most = left > most ? left : most;
    }
    loom->web->most_left = most > loom->web->most_left ? most : loom->web->most_left;
    node_set arrivals = 0;
    for (int left = most; left >= 0; left--) {
        node_set homes = 0;
        for (node_set rest = loom->pieces[sort]; rest;) {
            const int node = nodes_pop(&rest);
            homes |= (node_set)(loom->left[node] == left) << node;
        }
        struct rider *rider = add_rider(loom, sort, homes);
        if (left > 0) {
            rider->moves = true;
            rider->left = (uint8_t)left;
            rider->next++;
            if (!add_outlets(loom, sort, homes | arrivals)) {
                return false;
            }
            arrivals = left > 1 ? reach_from(loom->web, sort, homes | arrivals) : 0;
        }
    }
    return true;
}

// Numbers the nodes and the sorts.
static void number(struct loom *loom) {
    struct web *web = loom->web;
    const struct position *position = loom->position;
    const int moves = squares_count(position->board.pieces) - 1;
    uint8_t sort_of[PIECE_LETTERS] = {0};
    letter_set letters = 0;
    web->count = web->sorts = 0;
    web->all = 0;
    loom->least_left = moves;
    for (struct squares rest = position->board.pieces; squares_any(rest);) {
        const square_id square = squares_pop(&rest);
        const char letter = position->board.cell[square];
        const int node = web->count++;
        const int left = capture_left(position, square);
        if (!(letters & letter_bit(letter))) {
            letters |= letter_bit(letter);
            sort_of[letter - 'A'] = (uint8_t)web->sorts++;
        }
        web->all |= node_bit(node);
        web->square[node] = square;
        web->sort[node] = sort_of[letter - 'A'];
        loom->node[square] = (uint8_t)node;
        loom->left[node] = (uint8_t)(left < moves ? left : moves);
        loom->least_left = left < loom->least_left ? left : loom->least_left;
        loom->pieces[web->sort[node]] |= node_bit(node);
        if (letter == position->variant->settings[CAPTURE_SURVIVOR]) {
            loom->survivors |= node_bit(node);
            squares_remove(&loom->prey, square);
        }
    }
}

bool web_weave(struct web *web, struct atlas *atlas, const struct position *position,
               letter_set last) {
    struct loom loom = {web, atlas, position, .prey = position->board.pieces};
    atlas_open(atlas, position);
    number(&loom);
    if (loom.survivors) {
        const char letter = position->board.cell[web->square[nodes_first(loom.survivors)]];
        last &= nodes_single(loom.survivors) ? letter_bit(letter) : 0;
    }
    web->screens = 0;
    web->way_count = 0;
    web->rider_count = 0;
    web->last_sorts = 0;
    web->most_left = 0;
    const bool limited = loom.least_left < web->count - 1;
    for (int sort = 0; sort < web->sorts; sort++) {
        web->last_sorts |= last & letter_bit(letter_of(&loom, sort)) ? 1U << sort : 0;
        web->starts[sort] = 0;
        if (!(limited ? spread_within_limit(&loom, sort) : spread_freely(&loom, sort))) {
            return false;
        }
    }
    return true;
}

void web_free(struct web *web) {
    free(web->ways);
}
