// Says what is in doubt about a board as it is read, and why a grid is no board.
#pragma once

#include "converter/scan/page.h"
#include "converter/scan/recognize/disambiguate.h"
#include "formats/loader.h"

// The caller sets all but the last field.
struct doubt_reporter {
    struct loader *loader;
    const struct square_reader *reader;
    enum severity severity;
    bool untaught_reported;
};

// Why a grid of the page is no board, to follow "it"; or NULL if it is one.
const char *doubts_why_not_a_board(const struct scanned_page *page, size_t index);

// A piece of the variant that is no chessman and that no example shows, or NULL. So may the variant
// be.
const struct piece_type *doubts_untaught_piece(const struct square_reader *reader,
                                               const struct variant *variant);

// Reports each doubt. `name` is what messages call the board.
void doubts_report(struct doubt_reporter *reporter, const struct board_reading *reading,
                   struct reading_choice choice, const char *name);
