// The proof sheet: one HTML file that sets each board's picture beside its reading.
#pragma once

#include "converter/scan/reading.h"
#include "formats/diagnostic.h"
#include "formats/output.h"

struct proof {
    struct output *output; // NULL if no sheet is wanted; then nothing below does anything.
    struct text text;
    bool out_of_memory;
};

bool proof_open(struct proof *proof, const char *path, struct problem *problem);

// Starts a board's section. `variant` may be NULL.
void proof_add_board(struct proof *proof, const char *file, const char *id,
                     const struct reading *reading, const struct variant *variant);

// Adds a remark under the last board.
void proof_add_remark(struct proof *proof, const struct diagnostic *diagnostic);

// Puts the sheet in place, or leaves the old one as it was. Either frees the proof.
bool proof_finish(struct proof *proof, struct problem *problem);
void proof_abandon(struct proof *proof);
