// Changes to a file's bytes, and the search for those that turn one puzzle into another.
#pragma once

#include "formats/letters.h"
#include "puzzles/puzzle.h"

struct patch {
    size_t start;
    size_t end;
    const char *text; // What takes the place of the bytes from `start` to `end`.
};

// The text of one puzzle, and the patches found for it so far.
struct patcher {
    const char *file;  // All its bytes, terminated.
    const char *start; // The puzzle's part of them.
    const char *end;
    const char *board; // Where its board starts.
    const struct letters *letters;
    struct arena *arena;
    struct patch *patches;
    size_t count;
};

// Adds a patch, with a copy of the text. Without memory, the arena has `failed`.
void patcher_add(struct patcher *patcher, const char *start, const char *end, const char *text);

// The same, but for the characters at both ends that would stay as they are.
void patcher_add_difference(struct patcher *patcher, const char *start, const char *end,
                            const char *text);

// Frees a buffer that patches were written in. If it ran out of memory, the arena has `failed`.
void patcher_free_text(struct patcher *patcher, struct buffer *text);

// The piece that the letter or figurine at `at` stands for, in the case that the variant's
// positions have. 0 if it is none.
char patcher_read_piece(const struct patcher *patcher, const struct variant *variant,
                        const char *at);

// Appends a piece in the manner of the one at `model`, which may be NULL.
void patcher_write_piece(const struct patcher *patcher, const struct variant *variant, char piece,
                         const char *model, struct buffer *out);

// Each of these patches one way of writing a board. It returns false, having added nothing, if the
// text is not the old board written that way.

// A diagram, with the targets drawn on it or without.
bool patch_diagram(struct patcher *patcher, const struct position *old, const struct position *new,
                   bool with_targets);

// A FEN board.
bool patch_fen(struct patcher *patcher, const struct position *old, const struct position *new);

// A list such as "Pa1 Nc1".
bool patch_piece_list(struct patcher *patcher, const struct position *old,
                      const struct position *new);

// A list such as "g7=1 h7=1" or "{g7: 1, h7: 1}" after a key that starts with `key`, or in a cell
// of the puzzle's row.
bool patch_number_list(struct patcher *patcher, const char *key, const struct square_numbers *old,
                       const struct square_numbers *new);

// The text after the first place from `at` on where a word starts with `word`, in any case, within
// the puzzle and outside its lines of comment. NULL if there is none.
const char *patcher_find_word(const struct patcher *patcher, const char *at, const char *word);

// Finds the patches for a whole puzzle, in rising order. False if its text has some other form.
// They are a good guess, so read the result again before trusting it.
bool patch_puzzle(struct patcher *patcher, const struct puzzle *old, const struct puzzle *new);
