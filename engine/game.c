// Loads variants and packs into the game, and plays moves. A change that fails has no effect.
#include "engine/game.h"

#include "engine/io.h"
#include "formats/chess/gui.h"
#include "formats/fen/format.h"
#include "formats/shipped.h"
#include "formats/variant_line.h"

static void set_start(struct game *game, const struct position *start) {
    game->start = *start;
    game->position = *start;
    buffer_clear(&game->moves);
}

bool game_open(struct game *game, struct error *error) {
    *game = (struct game){.hash_mebibytes = SEARCH_DEFAULT_MEMORY >> 20, .line_count = 1};
    game->search.limits = (struct search_limits){.threads = 1, .stop = &game->stop};
    if (!shipped_variants(&game->variants)) {
        return error_no_memory(error);
    }
    game->variant = variant_set_find(&game->variants, GAME_DEFAULT_VARIANT, error);
    return game->variant != NULL;
}

void game_close(struct game *game) {
    search_free(&game->search);
    open_pack_close(&game->pack);
    variant_set_free(&game->variants);
    buffer_free(&game->variant_path);
    buffer_free(&game->definitions);
    buffer_free(&game->pending_pack);
    buffer_free(&game->moves);
    arena_free(&game->scratch);
}

static bool load_variants(const struct game *game, struct variant_set *variants, const char *path,
                          struct error *error) {
    if (!shipped_variants(variants)) {
        return error_no_memory(error);
    }
    *error = (struct error){0};
    if (*path && (!open_pack_path_is_safe(path, error) ||
                  shipped_load_variants(variants, path, open_pack_keep_first_error, error) >=
                      SEVERITY_ERROR)) {
        return false;
    }
    const struct buffer *lines = &game->definitions;
    for (size_t at = 0; at < lines->length; at += strlen(lines->bytes + at) + 1) {
        // A variant is dropped with the pack or file that held its parent.
        variant_line_define(variants, lines->bytes + at, &(struct error){0});
    }
    return true;
}

bool game_define_variant(struct game *game, const char *line, struct error *error) {
    const size_t size = strlen(line) + 1;
    if (!buffer_room(&game->definitions, size)) {
        return error_no_memory(error);
    }
    const bool defined = variant_line_define(&game->variants, line, error);
    buffer_add_bytes(&game->definitions, line, defined ? size : 0);
    return defined;
}

// `variant` is for puzzles that name none. If more can be read without it, it was not meant for
// this pack.
static bool load_pack(struct open_pack *pack, struct variant_set *variants, const char *name,
                      const char *variant, struct error *error) {
    const bool loaded = open_pack_load(pack, variants, name, false, variant, error);
    struct open_pack other;
    struct error ignored;
    if (!variant || (loaded && pack->error_count == 0) ||
        !open_pack_load(&other, variants, name, false, NULL, &ignored)) {
        return loaded;
    }
    if (loaded && pack->error_count <= other.error_count) {
        open_pack_close(&other);
    } else {
        open_pack_close(pack);
        *pack = other;
    }
    return true;
}

// Starts from a fresh set of variants, so that one pack's definitions cannot affect the next.
static bool reload(struct game *game, const char *variant_path, const char *pack_name,
                   struct error *error) {
    struct variant_set variants = {0};
    struct open_pack pack = {0};
    struct buffer path = {0};
    buffer_add(&path, variant_path);
    bool loaded =
        path.failed ? error_no_memory(error) : load_variants(game, &variants, variant_path, error);
    const bool chosen =
        game->variant_chosen && variant_set_find(&variants, game->variant->name, NULL) != NULL;
    const char *variant = chosen ? game->variant->name : NULL;
    loaded = loaded && (!*pack_name || load_pack(&pack, &variants, pack_name, variant, error));
    if (!loaded) {
        variant_set_free(&variants);
        buffer_free(&path);
        return false;
    }
    game->variant =
        pack.name && !chosen
            ? pack.puzzle.position.variant
            : variant_set_find(&variants, chosen ? variant : GAME_DEFAULT_VARIANT, NULL);
    game->variant_chosen = chosen;
    open_pack_close(&game->pack);
    variant_set_free(&game->variants);
    buffer_free(&game->variant_path);
    game->pack = pack;
    game->pack_chosen = pack.name != NULL;
    game->variants = variants;
    game->variant_path = path;
    set_start(game, &game->pack.puzzle.position);
    return true;
}

// Stays on the same puzzle of a pack that has been read again, if it is still readable.
static void return_to(struct game *game, uint64_t number) {
    struct error ignored;
    if (game->pack_chosen && number != game->pack.puzzle.number) {
        game_select_puzzle(game, number, true, NULL, &ignored);
    }
}

// Reloads the pack, so that it means the same whether the variant was chosen before it or after.
static void read_pack_again(struct game *game, const char *variant) {
    const uint64_t number = game->pack.puzzle.number;
    struct open_pack pack;
    struct error ignored;
    if (load_pack(&pack, &game->variants, game->pack.name, variant, &ignored)) {
        open_pack_close(&game->pack);
        game->pack = pack;
        return_to(game, number);
    }
}

static bool open_pending_pack(struct game *game, const struct variant *variant,
                              struct error *error) {
    const struct variant *before = game->variant;
    const bool chosen = game->variant_chosen;
    game->variant = variant;
    game->variant_chosen = true;
    const bool opened =
        reload(game, buffer_string(&game->variant_path), buffer_string(&game->pending_pack), error);
    if (!opened) {
        game->variant = before;
        game->variant_chosen = chosen;
    }
    buffer_clear(&game->pending_pack);
    return opened;
}

bool game_set_variant(struct game *game, const char *name, struct error *error) {
    const struct variant *named = variant_set_find(&game->variants, name, NULL);
    const struct variant *variant =
        named ? named : variant_set_find(&game->variants, chess_gui_variant_name(name), error);
    if (!variant) {
        return false;
    }
    game->giveaway_chosen = !named;
    if (game->pending_pack.length > 0) {
        return open_pending_pack(game, variant, error);
    }
    if (game->pack_chosen && (variant != game->variant || !game->variant_chosen)) {
        read_pack_again(game, variant->name);
    } else if (variant != game->variant) {
        open_pack_close(&game->pack);
    }
    game->variant = variant;
    game->variant_chosen = true;
    set_start(game, &game->pack.puzzle.position);
    return true;
}

bool game_set_variant_path(struct game *game, const char *path, struct error *error) {
    const uint64_t number = game->pack.puzzle.number;
    if (!reload(game, path, game->pack_chosen ? game->pack.name : "", error)) {
        return false;
    }
    return_to(game, number);
    return true;
}

static bool some_variant_opens(struct game *game, const char *name) {
    struct variant_set variants = {0};
    struct error ignored;
    const size_t count =
        load_variants(game, &variants, buffer_string(&game->variant_path), &ignored)
            ? variants.count
            : 0;
    bool opens = false;
    for (size_t i = 0; i < count && !opens; i++) {
        struct open_pack pack;
        opens = open_pack_load(&pack, &variants, name, false, variants.items[i]->name, &ignored);
        open_pack_close(&pack);
    }
    variant_set_free(&variants);
    return opens;
}

bool game_set_pack(struct game *game, const char *name, struct error *error) {
    buffer_clear(&game->pending_pack);
    if (reload(game, buffer_string(&game->variant_path), name, error)) {
        return true;
    }
    if (some_variant_opens(game, name)) {
        buffer_add(&game->pending_pack, name);
        error_set(error, "%s does not name its variant; choose that, and the pack will open", name);
    }
    return false;
}

bool game_ensure_pack(struct game *game, struct error *error) {
    if (game->pack.name) {
        return true;
    }
    const char *name = game->variant->name;
    if (!shipped_pack(name)) {
        return error_set(error, "no puzzles come with the variant '%s'; set the option Pack", name);
    }
    return open_pack_load(&game->pack, &game->variants, name, true, NULL, error);
}

bool game_ensure_position(struct game *game, struct error *error) {
    if (game->start.variant) {
        return true;
    }
    if (!game_ensure_pack(game, error)) {
        return false;
    }
    set_start(game, &game->pack.puzzle.position);
    return true;
}

bool game_select_puzzle(struct game *game, uint64_t number, bool exactly,
                        const struct progress *solved, struct error *error) {
    if (!game_ensure_pack(game, error) ||
        !open_pack_select(&game->pack, &game->variants, number, exactly, solved, error)) {
        return false;
    }
    set_start(game, &game->pack.puzzle.position);
    return true;
}

bool game_select_previous(struct game *game, struct error *error) {
    if (!open_pack_select_previous(&game->pack, &game->variants, error)) {
        return false;
    }
    set_start(game, &game->pack.puzzle.position);
    return true;
}

bool game_set_level(struct game *game, const char *level, const struct progress *solved,
                    struct error *error) {
    struct level_range levels = {0};
    if (!ascii_equal(level, "any") && !level_read_range(level, &levels)) {
        return error_set(error,
                         "'%.40s' is not a level; give beginner, intermediate, advanced, expert, "
                         "a number from 1 to %d, or any",
                         level, LEVEL_TOP);
    }
    if (!game_ensure_pack(game, error)) {
        return false;
    }
    const struct level_range before = game->pack.levels;
    game->pack.levels = levels;
    if ((solved && game_select_puzzle(game, 1, false, solved, error)) ||
        game_select_puzzle(game, 1, false, NULL, error)) {
        return true;
    }
    game->pack.levels = before;
    return error_set(error,
                     "the pack has no puzzle of level %s; choose another, or give its puzzles "
                     "levels with 'rexsolus edit --fill level'",
                     level);
}

char *game_read_fen(struct game *game, char *line, const struct variant *fallback,
                    struct position *position, struct error *error) {
    struct puzzle puzzle = {0};
    const char *name = NULL;
    arena_reset(&game->scratch);
    char *rest = fen_read_line(line, &game->scratch, &puzzle, &name, error);
    if (!rest) {
        return NULL;
    }
    *position = puzzle.position;
    const bool chosen = game->variant_chosen || game->pack_chosen;
    const bool chess = !name && (!chosen || game->parks_kings) && chess_gui_is_chess(position);
    if (name || (chess && !chosen)) {
        position->variant =
            variant_set_find(&game->variants, name ? name : CHESS_GUI_VARIANT, error);
        if (!position->variant) {
            return NULL;
        }
    } else if (fallback) {
        position->variant = fallback;
    } else if (chosen || !squares_any(position->targets.squares)) {
        position->variant = game->variant; // Otherwise the targets tell, as they do in a file.
    }
    if (chess) {
        chess_gui_remove_parked_kings(position);
    }
    game->parked_kings = squares_without(puzzle.position.board.pieces, position->board.pieces);
    return loader_validate(&game->variants, position, error) ? rest : NULL;
}

bool game_check_move(const struct position *position, struct move move, struct error *error) {
    if (position_is_legal(position, move)) {
        return true;
    }
    const char *from = square_name(move.from);
    const char *to = square_name(move.to);
    if (!squares_has(position->board.pieces, move.from)) {
        return error_set(error, "%s%s is illegal: there is no piece on %s", from, to, from);
    }
    const char *side = position_side_to_move(position);
    if (side && char_is_lower(position->board.cell[move.from]) != position->black_to_move) {
        return error_set(error, "%s%s is illegal: it is %s's turn", from, to, side);
    }
    if (side && !squares_has(position->board.pieces, move.to)) {
        return error_set(error, "%s%s is illegal: every move must capture", from, to);
    }
    return error_set(error, "%s%s is illegal: the %s on %s cannot go to %s", from, to,
                     position_piece(position, move.from)->name, from, to);
}

const char *game_read_move(const struct position *position, const char *text, struct move *move) {
    const char *end = move_read(text, move);
    const bool promotes = end && position->variant->takes_turns && char_is_letter(*end) &&
                          chess_gui_promotes(position, *move);
    return promotes ? end + 1 : end;
}

bool game_set_up(struct game *game, const struct position *start, char *moves,
                 struct error *error) {
    if (!*moves) {
        set_start(game, start);
        return true;
    }
    struct position position = *start;
    struct buffer played = {0};
    bool legal = true;
    while (legal && *moves) {
        const char *word = io_next_word(&moves);
        struct move move;
        const char *end = game_read_move(&position, word, &move);
        if (!end || *end) {
            legal = error_set(error, "'%.40s' is not a move; write one as b3c4", word);
        } else if (squares_has(game->parked_kings, move.from) ||
                   squares_has(game->parked_kings, move.to)) {
            legal = error_set(error, "%s is illegal: the kings are parked, and take no part", word);
        } else {
            legal = game_check_move(&position, move, error);
        }
        if (legal) {
            position.variant->kind->play(&position, move);
            buffer_add_bytes(&played, &move, sizeof move);
        }
    }
    if (!legal || played.failed) {
        buffer_free(&played);
        return legal && error_no_memory(error);
    }
    game->start = *start;
    game->position = position;
    buffer_free(&game->moves);
    game->moves = played;
    return true;
}

bool game_play(struct game *game, struct move move, struct error *error) {
    if (!game_check_move(&game->position, move, error)) {
        return false;
    }
    game->moves.failed = false;
    buffer_add_bytes(&game->moves, &move, sizeof move);
    if (game->moves.failed) {
        return error_no_memory(error);
    }
    game_kind(game)->play(&game->position, move);
    return true;
}

struct position game_position_after(const struct game *game, size_t length) {
    struct position position = game->start;
    for (size_t i = 0; i < length; i++) {
        struct move move;
        memcpy(&move, game->moves.bytes + i * sizeof move, sizeof move);
        position.variant->kind->play(&position, move);
    }
    return position;
}

void game_rewind(struct game *game, size_t length) {
    game->position = game_position_after(game, length);
    game->moves.length = length * sizeof(struct move);
}
