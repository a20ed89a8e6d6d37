// Keeps a player's notes, and works out from them what each piece might still threaten.
#include "puzzles/threat/explain/notes.h"

static bool is_plain(const struct movement *movement) {
    for (size_t i = 0; i < movement->count; i++) {
        if (movement->rays[i].passage != PASSAGE_PLAIN) {
            return false;
        }
    }
    return true;
}

void notes_begin(struct notes *notes, const struct position *position, enum goal goal) {
    *notes = (struct notes){.placed = *position, .goal = goal};
    notes->placed.board = threat_bare_board(&position->board);
    int counts['z' + 1] = {0};
    for (struct squares rest = position->board.pieces; squares_any(rest);) {
        counts[(size_t)position->board.cell[squares_pop(&rest)]]++;
    }
    for (size_t letter = 'A'; letter < LENGTH(counts); letter++) {
        if (counts[letter] > 0) {
            const struct movement *movement =
                &variant_piece(position->variant, (char)letter)->movement;
            notes->groups[notes->group_count++] =
                (struct piece_group){(char)letter, is_plain(movement), movement_hops(movement),
                                     counts[letter], threat_stands(position)};
        }
    }
}

size_t notes_group_of(const struct notes *notes, char letter) {
    size_t group = 0;
    while (notes->groups[group].letter != letter) {
        group++;
        assert(group < notes->group_count);
    }
    return group;
}

void notes_place(struct notes *notes, size_t group, square_id square) {
    board_put(&notes->placed.board, square, notes->groups[group].letter);
    if (--notes->groups[group].left == 0) {
        notes->groups[group].candidates = (struct squares){{0}};
    }
    for (size_t i = 0; i < notes->group_count; i++) {
        squares_remove(&notes->groups[i].candidates, square);
    }
}

int notes_pieces_left(const struct notes *notes) {
    int left = 0;
    for (size_t i = 0; i < notes->group_count; i++) {
        left += notes->groups[i].left;
    }
    return left;
}

struct squares notes_free_squares(const struct notes *notes) {
    return squares_without(threat_stands(&notes->placed), notes->placed.board.pieces);
}

struct squares notes_blanks(const struct notes *notes) {
    const struct position *placed = &notes->placed;
    if (notes->goal == GOAL_VALID) {
        return (struct squares){{0}};
    }
    return squares_without(placed->variant->settings[THREAT_COUNT_OCCUPIED]
                               ? board_floor(&placed->board)
                               : board_empty(&placed->board),
                           placed->targets.squares);
}

struct board notes_line_board(const struct notes *notes, bool black) {
    struct board lines = notes->placed.board;
    for (struct squares rest = squares_without(notes->stops[black], lines.pieces);
         squares_any(rest);) {
        board_put(&lines, squares_pop(&rest), 'X');
    }
    return lines;
}

static const struct movement *movement_of(const struct notes *notes, char letter) {
    return &variant_piece(notes->placed.variant, letter)->movement;
}

// The threats with the pieces put down and no others.
static struct squares present_threats(const struct notes *notes, const struct board *lines,
                                      size_t group, square_id from) {
    const struct piece_group *pieces = &notes->groups[group];
    return movement_threats(movement_of(notes, pieces->letter),
                            pieces->plain ? lines : &notes->placed.board, from,
                            char_is_lower(pieces->letter));
}

struct squares notes_reach(const struct notes *notes, const struct board *lines, size_t group,
                           square_id from) {
    if (!notes->groups[group].hops) {
        return present_threats(notes, lines, group, from);
    }
    const char letter = notes->groups[group].letter;
    const struct board *board = &notes->placed.board;
    struct route routes[MOVEMENT_MAX_ROUTES];
    const size_t count =
        movement_routes(movement_of(notes, letter), board, from, char_is_lower(letter), routes);
    struct squares reach = {{0}};
    for (size_t i = 0; i < count; i++) {
        if (!squares_any(squares_and(routes[i].clear, board->pieces)) &&
            squares_count(squares_and(routes[i].screen, board->pieces)) <= 1) {
            squares_add(&reach, routes[i].to);
        }
    }
    return reach;
}

struct squares notes_reach_of_unplaced(const struct notes *notes, bool black) {
    const struct board lines = notes_line_board(notes, black);
    struct squares reach = {{0}};
    for (size_t group = 0; group < notes->group_count; group++) {
        for (struct squares rest = notes->groups[group].candidates;
             char_is_lower(notes->groups[group].letter) == black && squares_any(rest);) {
            reach = squares_or(reach, notes_reach(notes, &lines, group, squares_pop(&rest)));
        }
    }
    return reach;
}

struct squares notes_reach_of_placed(const struct notes *notes, bool black) {
    const struct board lines = notes_line_board(notes, black);
    struct squares reach = {{0}};
    for (struct squares rest = notes->placed.board.pieces; squares_any(rest);) {
        const square_id from = squares_pop(&rest);
        const char letter = notes->placed.board.cell[from];
        if (char_is_lower(letter) == black) {
            reach =
                squares_or(reach, notes_reach(notes, &lines, notes_group_of(notes, letter), from));
        }
    }
    return reach;
}

void notes_shortfall(const struct notes *notes, struct shortfall *shortfall) {
    const struct position *placed = &notes->placed;
    const struct board lines[2] = {notes_line_board(notes, false), notes_line_board(notes, true)};
    struct squares suspect = placed->targets.squares;
    memcpy(shortfall->lacking, placed->targets.value, sizeof shortfall->lacking);
    for (struct squares pieces = placed->board.pieces; squares_any(pieces);) {
        const square_id from = squares_pop(&pieces);
        const char letter = placed->board.cell[from];
        const bool black = char_is_lower(letter);
        struct squares rest =
            present_threats(notes, &lines[black], notes_group_of(notes, letter), from);
        shortfall->threats[from] = rest;
        suspect = squares_or(suspect, rest);
        while (squares_any(rest)) {
            // Past the range of the type, a square is out of reach of 64 pieces either way.
            int8_t *lacking = &shortfall->lacking[squares_pop(&rest)];
            *lacking = (int8_t)(black ? *lacking + (*lacking < INT8_MAX)
                                      : *lacking - (*lacking > -INT8_MAX));
        }
    }
    const struct squares blanks = notes_blanks(notes);
    shortfall->squares = (struct squares){{0}};
    for (struct squares rest = squares_and(suspect, squares_or(blanks, placed->targets.squares));
         squares_any(rest);) {
        const square_id square = squares_pop(&rest);
        if (shortfall->lacking[square] != 0) {
            squares_add(&shortfall->squares, square);
        }
    }
    shortfall->coverable = placed->variant->settings[THREAT_COUNT_OCCUPIED]
                               ? (struct squares){{0}}
                               : squares_and(shortfall->squares, blanks);
}

// Where one more piece would close an open route, or open one that lacks only its screen.
static struct squares switches(const struct route *route, struct squares pieces, bool closing) {
    const int screens = squares_count(squares_and(route->screen, pieces));
    if (squares_any(squares_and(route->clear, pieces)) || screens > 1) {
        return (struct squares){{0}};
    }
    if (screens == 0 && squares_any(route->screen)) {
        return closing ? (struct squares){{0}} : route->screen;
    }
    return closing ? squares_or(route->clear, route->screen) : (struct squares){{0}};
}

struct squares notes_blocks(const struct notes *notes, const struct shortfall *shortfall,
                            square_id from, struct squares blocks[SQUARE_COUNT]) {
    const struct board *board = &notes->placed.board;
    const char letter = board->cell[from];
    const bool black = char_is_lower(letter);
    struct route routes[MOVEMENT_MAX_ROUTES];
    const size_t count = movement_routes(movement_of(notes, letter), board, from, black, routes);
    struct squares helped = {{0}};
    for (size_t i = 0; i < count; i++) {
        const square_id to = routes[i].to;
        const bool threatens = squares_has(shortfall->threats[from], to);
        const bool wanted = (shortfall->lacking[to] < 0) == black;
        if (squares_has(shortfall->squares, to) && threatens != wanted) {
            const struct squares found = switches(&routes[i], board->pieces, threatens);
            blocks[to] = squares_has(helped, to) ? squares_or(blocks[to], found) : found;
            squares_add(&helped, to);
        }
    }
    return helped;
}
