// One clause for each type of flaw, and for each premise that a flaw rests on.
#include "puzzles/capture/explain/flaw_words.h"

#include "puzzles/phrases.h"

void capture_tell_piece(const struct position *position, square_id square, struct buffer *out) {
    buffer_add(out, "the ");
    phrase_piece(position->variant, position->board.cell[square], position->variant->two_colours,
                 out);
    buffer_format(out, " on %s", square_name(square));
}

static void tell_only_piece(const struct position *position, struct squares one,
                            struct buffer *out) {
    capture_tell_piece(position, squares_first(one), out);
}

static void tell_dead_end(struct squares end, struct buffer *out) {
    buffer_add(out, squares_count(end) > 1 ? "the group " : "");
    phrase_squares(end, " and ", out);
}

static void tell_safe_piece(const struct position *position, struct squares one,
                            struct buffer *out) {
    buffer_add(out, "nothing can ever capture ");
    tell_only_piece(position, one, out);
}

static const char *cannot_capture(const struct position *position, square_id square) {
    return capture_left(position, square) == 0 ? "has no captures left" : "can never capture";
}

static void tell_stranded(const struct position *position, square_id square, struct buffer *out) {
    capture_tell_piece(position, square, out);
    buffer_format(out,
                  prospects_is_survivor(position, square) ? ", which must make the last capture, %s"
                                                          : " %s, and nothing can reach it",
                  cannot_capture(position, square));
}

static void tell_premise(const struct position *position, struct premise premise,
                         struct buffer *out) {
    capture_tell_piece(position, premise.needy, out);
    if (premise.type == PREMISE_SOLE_TAKER) {
        buffer_format(out, " %s and only ", cannot_capture(position, premise.needy));
        capture_tell_piece(position, premise.needed, out);
        buffer_format(out, " can take it, so no piece may capture on %s",
                      square_name(premise.needed));
    } else {
        buffer_add(out, prospects_is_survivor(position, premise.needy)
                            ? ""
                            : " cannot be taken there and");
        buffer_format(out, " can only ever capture on %s, so ", square_name(premise.needed));
        capture_tell_piece(position, premise.needed, out);
        buffer_add(out, " must stay");
    }
}

// The rule that a survivor is never captured goes without saying, unless there are two of them.
static void tell_two_safe_pieces(const struct position *position, const struct flaw *flaw,
                                 struct buffer *out) {
    const bool first = prospects_is_survivor(position, squares_first(flaw->first));
    const bool one_survivor = first != prospects_is_survivor(position, squares_first(flaw->second));
    const bool swapped = one_survivor && first;
    tell_safe_piece(position, swapped ? flaw->second : flaw->first, out);
    buffer_add(out, one_survivor ? ", so it would remain beside " : " or ");
    tell_only_piece(position, swapped ? flaw->first : flaw->second, out);
    buffer_add(out, one_survivor ? "" : ", so both would remain");
}

static void tell_out_of_reach(const struct position *position, const struct flaw *flaw,
                              struct buffer *out) {
    if (prospects_is_survivor(position, squares_first(flaw->first))) {
        tell_only_piece(position, flaw->first, out);
    } else {
        tell_safe_piece(position, flaw->first, out);
        buffer_add(out, ", and it");
    }
    buffer_add(out, " cannot get to ");
    tell_dead_end(flaw->second, out);
    buffer_add(out, ", a dead end where another piece would remain");
}

void capture_tell_flaw(const struct position *position, const struct flaw *flaw,
                       struct buffer *out) {
    const char *side = position_side_to_move(position);
    for (size_t i = 0; i < flaw->premise_count; i++) {
        tell_premise(position, flaw->premises[i], out);
        buffer_add(out, i + 1 < flaw->premise_count ? "; then " : ". But then ");
    }
    switch (flaw->type) {
    case FLAW_NONE:
        break;
    case FLAW_STUCK:
        buffer_format(out, "%s can capture",
                      side ? position->black_to_move ? "no black piece" : "no white piece"
                           : "no piece");
        break;
    case FLAW_UNEVEN:
        buffer_format(out,
                      "%s is to move with %d of the %d pieces, but needs %d for the colours to "
                      "take turns to the end",
                      side, flaw_pieces_to_move(position), squares_count(position->board.pieces),
                      squares_count(position->board.pieces) / 2);
        break;
    case FLAW_STRANDED:
        tell_stranded(position, squares_first(flaw->first), out);
        break;
    case FLAW_SPLIT:
        phrase_squares(flaw->first, " and ", out);
        buffer_add(out, " are cut off from the other pieces for good");
        break;
    case FLAW_DEAD_ENDS:
        buffer_add(out, "no capture can ever lead out of ");
        tell_dead_end(flaw->first, out);
        buffer_add(out, " or out of ");
        tell_dead_end(flaw->second, out);
        buffer_add(out, ", whichever piece gets there, so a piece would remain in each");
        break;
    case FLAW_SURVIVORS:
        tell_two_safe_pieces(position, flaw, out);
        break;
    case FLAW_WRONG_COLOUR:
        tell_safe_piece(position, flaw->first, out);
        buffer_format(out, ", yet the last capture falls to %s",
                      char_is_lower(position->board.cell[squares_first(flaw->first)]) ? "White"
                                                                                      : "Black");
        break;
    case FLAW_OUT_OF_REACH:
        tell_out_of_reach(position, flaw, out);
        break;
    }
}
