// One paragraph a piece, in the words of 'rexsolus variants'.
#include "converter/cli/fairy_pieces.h"

#include "converter/cli/wrap.h"
#include "formats/drawing/figure.h"
#include "formats/drawing/move_diagram.h"

enum { INDENT = 4 };

void fairy_pieces_describe(const struct position *position, struct buffer *out) {
    bool described[PIECE_LETTERS] = {0};
    for (struct squares rest = position->board.pieces; squares_any(rest);) {
        const struct piece_type *piece = position_piece(position, squares_pop(&rest));
        if (!described[piece->letter - 'A'] && !figure_piece_is_orthodox(piece)) {
            struct buffer words = {0};
            buffer_format(&words, "%s: ", piece->name);
            move_diagram_describe(piece, &words);
            wrap_add(buffer_string(&words), 0, INDENT, out);
            out->failed |= words.failed;
            buffer_free(&words);
        }
        described[piece->letter - 'A'] = true;
    }
}
