// Turns positions into XBoard's FENs.
//
// A piece keeps its variant's letter, with ' added for the black one. Buttons are A! to F!, and
// tiles take Black's letters in order: a to z, a' to z', a! and so on.
#include "engine/xboard/board_fen.h"

enum { NAME_SIZE = 3, MIN_FILES = 4, ZERO_BASED_RANKS = 10 };

// The buttons that a narrow board keeps come first.
static const enum button BY_IMPORTANCE[BUTTON_COUNT] = {
    BUTTON_HINT, BUTTON_TAKE_BACK, BUTTON_NEXT, BUTTON_PREVIOUS, BUTTON_RESTART, BUTTON_SOLUTION,
};

// What stands on a square, or the dot on it. Empty for nothing.
struct cell_name {
    char text[NAME_SIZE];
};

struct cell_grid {
    struct cell_name at[BOARD_MAX_RANKS + 1][BOARD_MAX_FILES];
};

static struct cell_name piece_name(char letter, bool black) {
    return (struct cell_name){{char_upper(letter), black ? '\'' : '\0'}};
}

static struct cell_name button_name(enum button button) {
    return (struct cell_name){{(char)('A' + button), '!'}};
}

static struct cell_name tile_name(size_t tile) {
    return (struct cell_name){{(char)('a' + tile % PIECE_LETTERS), "\0'!"[tile / PIECE_LETTERS]}};
}

void board_fen_lay_out(struct xboard_layout *layout, const struct piece_slots *slots,
                       const struct position *position, bool pictures, bool needs_opponent) {
    *layout = (struct xboard_layout){
        .slots = slots,
        .pictures = pictures,

        .files = position->board.files,
        .ranks = position->board.ranks,
        .board_ranks = position->board.ranks,
        .variant = position->variant,
    };
    if (pictures || needs_opponent) {
        // A bar of two ranks keeps XBoard's coordinates the same as ours.
        layout->ranks += layout->ranks + 1 == ZERO_BASED_RANKS ? 2 : 1;
    }
    // XBoard keeps its window's width, so a narrow board would grow taller than the display.
    while (layout->files < MIN_FILES || 5 * layout->files < 4 * layout->ranks) {
        layout->files++;
    }
    piece_slots_find_figures(slots, position->variant, layout->figures);
}

static void write_side(const struct cell_name names[SLOT_COUNT], struct buffer *out) {
    for (size_t slot = 0; slot < SLOT_COUNT; slot++) {
        buffer_add(out, *names[slot].text ? names[slot].text : ".");
    }
    buffer_add_char(out, '.'); // The king.
}

void board_fen_write_format(const struct xboard_layout *layout, struct buffer *out) {
    struct cell_name white[SLOT_COUNT] = {0};
    struct cell_name black[SLOT_COUNT] = {0};
    for (size_t i = 0; i < PIECE_LETTERS; i++) {
        const struct piece_type *piece = layout->variant->pieces[i];
        for (int side = 0; piece && side <= layout->pictures; side++) {
            white[layout->slots->figures[layout->figures[i]].slot[side]] =
                piece_name(piece->letter, side);
        }
    }
    for (enum button button = 0; layout->pictures && button < BUTTON_COUNT; button++) {
        white[layout->slots->button_slot[button]] = button_name(button);
    }
    for (size_t tile = 0; tile < (layout->pictures ? TILE_COUNT : TILE_BAR + 1); tile++) {
        black[piece_slots_for_tile(tile)] = tile_name(tile);
    }
    buffer_add_char(out, '(');
    write_side(white, out);
    write_side(black, out);
    buffer_format(out, ") %dx%d+0_fairy", layout->files, layout->ranks);
}

void board_fen_write_free_moves(const struct xboard_layout *layout, struct buffer *out) {
    for (size_t i = 0; i < PIECE_LETTERS; i++) {
        if (layout->variant->pieces[i]) {
            buffer_format(out, "piece %c KN\n", layout->variant->pieces[i]->letter);
        }
    }
    buffer_format(out, "piece %s KN\n", tile_name(TILE_BAR).text);
}

enum button board_fen_button_at(const struct xboard_layout *layout, struct xboard_square place) {
    if (!layout->pictures || place.rank != layout->board_ranks) {
        return BUTTON_COUNT;
    }
    const int count = layout->files < BUTTON_COUNT ? layout->files : BUTTON_COUNT;
    bool kept[BUTTON_COUNT] = {0};
    for (int i = 0; i < count; i++) {
        kept[BY_IMPORTANCE[i]] = true;
    }
    int file = (layout->files - count) / 2;
    enum button button = 0;
    while (button < BUTTON_COUNT && !(kept[button] && file++ == place.file)) {
        button++;
    }
    return button;
}

static struct squares imperfect_squares(const struct position *position) {
    const struct kind *kind = position->variant->kind;
    return kind->status(position) == STATUS_VALID ? kind->imperfect_squares(position)
                                                  : (struct squares){0};
}

static struct squares dark_pieces(const struct position *position) {
    struct squares dark = session_spent_pieces(position);
    for (struct squares rest = position->board.pieces; squares_any(rest);) {
        const square_id square = squares_pop(&rest);
        if (char_is_lower(position->board.cell[square])) {
            squares_add(&dark, square);
        }
    }
    return dark;
}

static struct cell_name *cell_at(struct cell_grid *grid, square_id square) {
    return &grid->at[square_rank(square)][square_file(square)];
}

static void fill(struct cell_grid *grid, struct squares squares, struct cell_name name) {
    while (squares_any(squares)) {
        *cell_at(grid, squares_pop(&squares)) = name;
    }
}

// All that is not the board. Without pictures it is walls, but for one black piece in the bar.
static void draw_surround(const struct xboard_layout *layout, const struct board *board,
                          struct cell_grid *grid) {
    for (int rank = 0; rank < layout->ranks; rank++) {
        for (int file = rank < board->ranks ? board->files : 0; file < layout->files; file++) {
            const enum button button =
                board_fen_button_at(layout, (struct xboard_square){file, rank});
            struct cell_name name =
                button < BUTTON_COUNT ? button_name(button) : tile_name(TILE_BAR);
            if (!layout->pictures && (file > 0 || rank > board->ranks)) {
                name = (struct cell_name){"*"};
            }
            grid->at[rank][file] = name;
        }
    }
}

static void draw(const struct xboard_layout *layout, const struct position *position,
                 struct cell_grid *grid) {
    *grid = (struct cell_grid){0};
    fill(grid, position->board.walls,
         layout->pictures ? tile_name(TILE_WALL) : (struct cell_name){"*"});
    if (layout->pictures) {
        fill(grid, imperfect_squares(position), tile_name(TILE_IMPERFECT));
        int8_t net[SQUARE_COUNT];
        position_net_threats(position, net);
        for (struct squares rest = position->targets.squares; squares_any(rest);) {
            const square_id square = squares_pop(&rest);
            const int target = (int)position->targets.value[square];
            *cell_at(grid, square) = tile_name(
                piece_slots_target_tile(target, piece_slots_target_state(target, net[square])));
        }
    }
    const struct squares dark = layout->pictures ? dark_pieces(position) : (struct squares){0};
    for (struct squares rest = position->board.pieces; squares_any(rest);) {
        const square_id square = squares_pop(&rest);
        *cell_at(grid, square) =
            piece_name(position->board.cell[square], squares_has(dark, square));
    }
    draw_surround(layout, &position->board, grid);
}

// Returns whether any square has a name.
static bool write_grid(const struct xboard_layout *layout, const struct cell_grid *grid,
                       struct buffer *out) {
    bool any = false;
    for (int rank = layout->ranks - 1; rank >= 0; rank--) {
        uint64_t gap = 0;
        for (int file = 0; file < layout->files; file++) {
            const char *name = grid->at[rank][file].text;
            gap += *name == '\0';
            if (gap > 0 && (*name || file + 1 == layout->files)) {
                buffer_add_unsigned(out, gap);
                gap = 0;
            }
            buffer_add(out, name);
            any |= *name != '\0';
        }
        buffer_add(out, rank > 0 ? "/" : "");
    }
    return any;
}

void board_fen_write(const struct xboard_layout *layout, const struct position *position,
                     struct buffer *out) {
    struct cell_grid grid;
    draw(layout, position, &grid);
    write_grid(layout, &grid, out);
    buffer_add(out, " w - - 0 1");
}

static bool is_pawn(const struct xboard_layout *layout, const struct position *position,
                    square_id square) {
    const size_t figure = layout->figures[char_upper(position->board.cell[square]) - 'A'];
    const bool dark = layout->pictures && squares_has(dark_pieces(position), square);
    return layout->slots->figures[figure].slot[dark] == PAWN_SLOT;
}

bool board_fen_follows(const struct xboard_layout *layout, const struct position *before,
                       struct move move) {
    // XBoard promotes a pawn on its top rank, and may take one's move to an empty square for a
    // capture en passant.
    if (is_pawn(layout, before, move.from) && (square_rank(move.to) == layout->ranks - 1 ||
                                               !squares_has(before->board.pieces, move.to))) {
        return false;
    }
    struct position after = *before;
    after.variant->kind->play(&after, move);
    struct cell_grid shown;
    struct cell_grid wanted;
    draw(layout, before, &shown);
    draw(layout, &after, &wanted);
    *cell_at(&shown, move.to) = *cell_at(&shown, move.from);
    *cell_at(&shown, move.from) = (struct cell_name){0};
    return memcmp(&shown, &wanted, sizeof shown) == 0;
}

// Dots for whatever the pictures do not show.
static void draw_status_dots(const struct xboard_layout *layout, const struct position *position,
                             struct cell_grid *grid) {
    static const struct cell_name TARGET_DOTS[TARGET_STATE_COUNT] = {{"b"}, {"g"}, {"r"}};
    const struct squares hidden =
        layout->pictures ? position->board.pieces : board_floor(&position->board);
    fill(grid, squares_and(imperfect_squares(position), hidden), (struct cell_name){"y"});
    int8_t net[SQUARE_COUNT];
    position_net_threats(position, net);
    for (struct squares rest = squares_and(position->targets.squares, hidden); squares_any(rest);) {
        const square_id square = squares_pop(&rest);
        *cell_at(grid, square) =
            TARGET_DOTS[piece_slots_target_state(position->targets.value[square], net[square])];
    }
    if (!layout->pictures) {
        fill(grid, dark_pieces(position), (struct cell_name){"d"});
    }
}

// A capital makes a square a legal destination. T has no dot, and B would ask for a promotion,
// which blocks the move while XBoard tests legality.
static void draw_destinations(const struct position *position, square_id from,
                              struct cell_grid *grid) {
    for (struct squares rest = position->variant->kind->legal(position, from); squares_any(rest);) {
        const square_id to = squares_pop(&rest);
        char *dot = cell_at(grid, to)->text;
        if (squares_has(position->board.pieces, to)) {
            *dot = 'R';
        } else {
            *dot = *dot && *dot != 'b' ? char_upper(*dot) : 'T';
        }
    }
}

bool board_fen_write_dots(const struct xboard_layout *layout, const struct session *session,
                          square_id lifted, struct buffer *out) {
    const struct position *position = &session->game->position;
    struct cell_grid grid = {0};
    draw_status_dots(layout, position, &grid);
    fill(&grid, session->marked, (struct cell_name){"y"});
    if (lifted != SQUARE_NONE) {
        draw_destinations(position, lifted, &grid);
    }
    return write_grid(layout, &grid, out);
}

const char *board_fen_read_square(const struct xboard_layout *layout, const char *text,
                                  struct xboard_square *place) {
    if (!char_is_lower(text[0]) || !char_is_digit(text[1])) {
        return NULL;
    }
    *place = (struct xboard_square){text[0] - 'a', text[1] - '0'};
    text += 2;
    if (char_is_digit(*text)) {
        place->rank = place->rank * 10 + *text++ - '0';
    }
    place->rank -= layout->ranks != ZERO_BASED_RANKS;
    return place->file < layout->files && place->rank >= 0 && place->rank < layout->ranks ? text
                                                                                          : NULL;
}

void board_fen_write_square(const struct xboard_layout *layout, square_id square,
                            struct buffer *out) {
    buffer_format(out, "%c%d", 'a' + square_file(square),
                  square_rank(square) + (layout->ranks != ZERO_BASED_RANKS));
}
