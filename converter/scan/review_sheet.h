// The proof sheet: one HTML file that sets each board's picture beside its reading.
#pragma once

#include "converter/scan/recognize/read_board.h"
#include "formats/diagnostic.h"
#include "formats/system/atomic_file.h"

struct review_sheet {
    struct atomic_file *output; // NULL if no sheet is wanted; then nothing below does anything.
    struct buffer text;
    bool out_of_memory;
};

bool review_sheet_open(struct review_sheet *proof, const char *path, struct error *error);

// Starts a board's section. `variant` may be NULL.
void review_sheet_add_board(struct review_sheet *proof, const char *file, const char *id,
                            const struct reading *reading, const struct variant *variant);

// Adds a remark under the last board.
void review_sheet_add_remark(struct review_sheet *proof, const struct diagnostic *diagnostic);

// Puts the sheet in place, or leaves the old one as it was. Either frees the proof.
bool review_sheet_finish(struct review_sheet *proof, struct error *error);
void review_sheet_abandon(struct review_sheet *proof);
