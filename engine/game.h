// The game state that every front end shares: variants, a pack, a position and the moves to it.
//
// A function that returns false has set `error` and left the game as it was.
#pragma once

#include "engine/open_pack.h"
#include "puzzles/kind.h"

#define GAME_DEFAULT_VARIANT "solitaire"

struct game {
    struct variant_set variants;
    struct buffer variant_path;
    struct buffer definitions;     // The lines given to game_define_variant, each terminated.
    const struct variant *variant; // For positions that name none.
    bool variant_chosen;           // By the user, rather than by default.
    bool giveaway_chosen;          // By one of the names that chess programs have for Melee.
    bool parks_kings;              // The client needs two kings, even in a variant that it chose.
    struct open_pack pack;         // The chosen one; else the variant's, opened on first use.
    bool pack_chosen;
    struct buffer pending_pack; // A pack that names no variant. It opens once one is chosen.

    struct position start;       // Its variant is NULL until there is a position.
    struct position position;    // After the moves.
    struct buffer moves;         // An array of struct move.
    struct squares parked_kings; // Taken off the board of the FEN that was last read.

    struct search search; // The options set its goal, threads and memory.
    uint64_t hash_mebibytes;
    size_t line_count; // How many winning first moves to list: the option MultiPV.
    atomic_bool stop;  // Set to end the running search.
    struct arena scratch;
};

// Starts a game with the shipped variants and no position. Close it even if this fails.
bool game_open(struct game *game, struct error *error);

// Frees all that the game holds.
void game_close(struct game *game);

// Chooses the variant for positions that name none, and sets up the pack's current puzzle.
bool game_set_variant(struct game *game, const char *name, struct error *error);

// Adds the variants at a path, or none if it is empty, to the shipped ones, and reloads the pack.
bool game_set_variant_path(struct game *game, const char *path, struct error *error);

// Adds the variant that a line defines, as in formats/variant_line.h, for the rest of the game.
bool game_define_variant(struct game *game, const char *line, struct error *error);

// Opens the pack at a path and sets up its first puzzle. An empty name closes the chosen pack.
bool game_set_pack(struct game *game, const char *name, struct error *error);

// Opens the shipped pack that has the variant's name, unless a pack is open.
bool game_ensure_pack(struct game *game, struct error *error);

// Sets up the pack's current puzzle, unless there is a position.
bool game_ensure_position(struct game *game, struct error *error);

// Sets up another puzzle of the pack, chosen as by open_pack_select.
bool game_select_puzzle(struct game *game, uint64_t number, bool exactly,
                        const struct progress *solved, struct error *error);

// Sets up the puzzle before the open pack's current one, within the chosen level.
bool game_select_previous(struct game *game, struct error *error);

// Keeps the pack to a level, given by name or number, or to "any", and sets up its first puzzle of
// that level: the first that is not in `solved`, if there is one and that is not NULL.
bool game_set_level(struct game *game, const char *level, const struct progress *solved,
                    struct error *error);

// Reads an extended FEN line, which it changes. Returns what follows: nothing, or "moves ...".
// `fallback` is for a line that names no variant, or NULL to go by the options. While they choose
// no variant, a position of chess is one of Melee.
char *game_read_fen(struct game *game, char *line, const struct variant *fallback,
                    struct position *position, struct error *error);

// Checks that a move is legal, and if not says why.
bool game_check_move(const struct position *position, struct move move, struct error *error);

// As move_read, but where colours take turns it passes over a chess program's promotion letter.
const char *game_read_move(const struct position *position, const char *text, struct move *move);

// Sets up a position and plays the moves in `moves`, such as "c4b3 c1b3", which it changes.
bool game_set_up(struct game *game, const struct position *start, char *moves, struct error *error);

// Plays a move if it is legal, and records it.
bool game_play(struct game *game, struct move move, struct error *error);

// How many moves have been played from the start position.
static inline size_t game_move_count(const struct game *game) {
    return game->moves.length / sizeof(struct move);
}

// The position after the first `length` moves.
struct position game_position_after(const struct game *game, size_t length);

// Takes back all but the first `length` moves.
void game_rewind(struct game *game, size_t length);

// The kind of the current position, which must exist.
static inline const struct kind *game_kind(const struct game *game) {
    return game->position.variant->kind;
}

// Whether the current position is solved, stuck or still in play.
static inline enum status game_status(const struct game *game) {
    return game_kind(game)->status(&game->position);
}
