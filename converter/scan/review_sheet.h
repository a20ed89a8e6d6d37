// The review sheet that --proof writes: one HTML file that sets each board's picture beside its
// reading.
#pragma once

#include "converter/scan/recognize/read_board.h"
#include "formats/diagnostic.h"
#include "formats/system/atomic_file.h"

struct review_sheet {
    struct atomic_file *output; // NULL if no sheet is wanted; then nothing below does anything.
    struct buffer text;
    bool out_of_memory;
};

// Starts a sheet, which replaces the file at `path` only when it is finished.
bool review_sheet_open(struct review_sheet *sheet, const char *path, struct error *error);

// Appends the board's picture as the sheet shows it, a PNG file. False only without memory.
bool review_sheet_picture(const struct board_view *view, struct buffer *png);

// Starts a board's section. `variant` may be NULL.
void review_sheet_add_board(struct review_sheet *sheet, const char *file, const char *id,
                            const struct buffer *png, const struct board_reading *reading,
                            const struct variant *variant);

// Adds a remark under the last board.
void review_sheet_add_remark(struct review_sheet *sheet, const struct diagnostic *diagnostic);

// Puts the sheet in place, or on failure leaves the old file as it was. Frees the sheet either way.
bool review_sheet_finish(struct review_sheet *sheet, struct error *error);

// Frees the sheet, and leaves the old file as it was.
void review_sheet_abandon(struct review_sheet *sheet);
