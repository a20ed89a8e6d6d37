// Answers `state` and `rules`, which rexsolus-protocol(7) describes.
#include "engine/uci/json_queries.h"

#include "formats/drawing/figure.h"
#include "formats/drawing/move_diagram.h"
#include "formats/escape.h"

// Appends a comma, a key, and the words as its string. Frees the words.
static void add_words(struct buffer *out, const char *key, struct buffer *words) {
    buffer_format(out, ",\"%s\":", key);
    escape_add_json(out, buffer_string(words));
    out->failed |= words->failed;
    buffer_free(words);
}

static void add_contents(const struct position *position, square_id square, struct buffer *out) {
    const struct kind *kind = position->variant->kind;
    if (squares_has(position->board.walls, square)) {
        buffer_add(out, ",\"wall\":true");
    }
    if (squares_has(position->targets.squares, square)) {
        buffer_format(out, ",\"target\":%d", position->targets.value[square]);
    }
    if (squares_has(position->board.pieces, square)) {
        buffer_format(out, ",\"piece\":\"%c\"", position->board.cell[square]);
        const int left = kind->captures_left ? kind->captures_left(position, square) : -1;
        if (left >= 0) {
            buffer_format(out, ",\"captures_left\":%d", left);
        }
        escape_add_json_squares(out, "moves", kind->legal(position, square));
        escape_add_json_squares(out, "threatens", position_threats_from(position, square));
    }
}

bool query_state(const struct position *position, const char *argument, struct buffer *out,
                 struct error *error) {
    if (!query_takes_nothing("state", argument, error)) {
        return false;
    }
    const struct kind *kind = position->variant->kind;
    const struct board *board = &position->board;
    const enum status status = kind->status(position);
    buffer_format(out, "state {\"files\":%d,\"ranks\":%d,\"status\":\"%s\"", board->files,
                  board->ranks, status_name(status));
    struct buffer words = {0};
    kind->describe_standing(position, &words);
    add_words(out, "standing", &words);
    if (position->variant->takes_turns) {
        buffer_format(out, ",\"to_move\":\"%s\"", position->black_to_move ? "black" : "white");
    }

    const struct squares imperfect =
        status == STATUS_VALID ? kind->imperfect_squares(position) : (struct squares){{0, 0}};
    int8_t net[SQUARE_COUNT];
    position_net_threats(position, net);
    buffer_add(out, ",\"squares\":[");
    for (int rank = board->ranks - 1; rank >= 0; rank--) {
        for (int file = 0; file < board->files; file++) {
            const square_id square = square_at(file, rank);
            buffer_format(out, "{\"square\":\"%s\",\"net\":%d", square_name(square), net[square]);
            add_contents(position, square, out);
            buffer_add(out, squares_has(imperfect, square) ? ",\"imperfect\":true" : "");
            buffer_add(out, rank > 0 || file + 1 < board->files ? "}," : "}]}\n");
        }
    }
    return true;
}

static void add_piece(const struct variant *variant, const struct piece_type *piece,
                      struct buffer *out) {
    struct buffer words = {0};
    buffer_format(out, "{\"letter\":\"%c\",\"name\":", piece->letter);
    escape_add_json(out, piece->name);
    buffer_add(out, ",\"betza\":");
    escape_add_json(out, piece->betza);
    if (!figure_piece_is_orthodox(piece)) {
        move_diagram_describe(piece, &words);
        add_words(out, "captures", &words);
    }
    for (int black = 0; black <= 1; black++) {
        struct svg_pen pen = {&words, "#1d2128", "#fffefa"};
        figure_draw(figure_for(variant, piece->letter), black, shape_write_svg, &pen);
        add_words(out, black ? "black" : "white", &words);
    }
    buffer_add_char(out, '}');
}

bool query_rules(const struct position *position, const char *argument, struct buffer *out,
                 struct error *error) {
    if (!query_takes_nothing("rules", argument, error)) {
        return false;
    }
    const struct variant *variant = position->variant;
    buffer_add(out, "rules {\"variant\":");
    escape_add_json(out, variant->name);
    struct buffer words = {0};
    variant->kind->describe(variant, &words);
    add_words(out, "text", &words);
    buffer_format(out, ",\"targets\":%s,\"pieces\":[",
                  variant->kind->has_targets ? "true" : "false");
    const struct piece_type *pieces[PIECE_LETTERS];
    const size_t count = figure_order_pieces(variant, pieces);
    for (size_t i = 0; i < count; i++) {
        buffer_add(out, i > 0 ? "," : "");
        add_piece(variant, pieces[i], out);
    }
    buffer_add(out, "]}\n");
    return true;
}
