// Finds the one board that a diagram's lines can mean.
#include "formats/board/diagram.h"

#include "puzzles/kind.h"

// Why a line that reads as a rank may be none, as bits. Lines with the same doubt go together.
enum doubt {
    DOUBT_WORD = 1 << 0,      // "Book", above ranks whose empty squares are o.
    DOUBT_TOP = 1 << 1,       // Dashes above the ranks: a border, or a caption's underline.
    DOUBT_BOTTOM = 1 << 2,    // Dashes below them.
    DOUBT_SIGN = 1 << 3,      // Dashes among full ranks, which do not show their empty sign.
    DOUBT_HEADING = 1 << 4,   // A Markdown table has a heading, even if there is nothing in it...
    DOUBT_UNDERLINE = 1 << 5, // ... and dashes under it.
    DOUBT_LAST_WORD = 1 << 6, // "Book", below the ranks.
};

// The lines of a diagram that are not surely borders.
struct candidate_ranks {
    const struct diagram_line *lines[DIAGRAM_MAX_LINES];
    unsigned doubts[DIAGRAM_MAX_LINES];
    size_t count;
};

void diagram_model_add(struct diagram_model *model, const struct diagram_line *rank,
                       const struct variant *variant) {
    if (model->width == 0) {
        model->style = rank->style;
        model->layout = rank->layout;
        model->width = rank->width;
    }
    if (model->styles == 0 || (model->styles & rank->styles)) {
        model->styles = model->styles ? model->styles & rank->styles : rank->styles;
    }
    model->signs |= rank->signs;
    model->numbers |= rank->numbers > 0;
    // Only two sizes of board settle their own variant, and the larger needs targets.
    const int implied = model->width >= 8 ? 8 * model->numbers : 4 * (model->width >= 4);
    model->height = variant ? variant->ranks : implied;
}

// Whether the ranks have a sign in each empty square.
static bool has_only_signs(const struct diagram_model *model) {
    return model->signs && !(model->signs & SIGN_BLANK);
}

bool diagram_has_blank_rows(const struct diagram_model *model) {
    return model->layout == LAYOUT_SHEET && (model->height > 0 || !has_only_signs(model));
}

// Whether dashes or underscores are not what the ranks have for an empty square.
static bool has_other_sign(const struct diagram_model *model, const struct diagram_line *dashes) {
    return dashes->signs & ~model->signs & (SIGN_DASH | SIGN_UNDERSCORE);
}

bool diagram_is_border(const struct diagram_model *model, const struct diagram_line *dashes) {
    if (dashes->layout != model->layout || dashes->width > model->width + 2) {
        return true;
    }
    return has_other_sign(model, dashes) &&
           (dashes->width != model->width ||
            (dashes->layout != LAYOUT_SPACED && (model->signs || model->height == 0)));
}

// "Book" could be a rank, but it would have pieces of both colours. "BOOK" could too, but among
// dots it would have another sign for its empty squares.
static bool looks_like_caption(const struct diagram_line *line, const struct diagram_model *model) {
    const char *text = ascii_skip_space(line->text);
    return line->is_word && line->is_spelt &&
           ((char_is_upper(text[0]) && char_is_lower(text[1]) &&
             text[1 + strspn(text + 1, "ox")] >= 'a') ||
            (line->type == LINE_WORDS && model->signs && model->styles &&
             !(line->styles >> style_first(model->styles) & 1)));
}

static unsigned find_doubt(const struct diagram_line *lines, size_t count, size_t at,
                           const struct diagram_model *model, const struct grid_context *context) {
    const struct diagram_line *line = &lines[at];
    if (line->type != LINE_DASHES) {
        const unsigned doubt = at == 0 ? DOUBT_WORD : at + 1 == count ? DOUBT_LAST_WORD : 0;
        return count > 1 && looks_like_caption(line, model) ? doubt : 0;
    }
    const size_t second = count > 2 && lines[1].type == LINE_BLANK ? 2 : 1;
    if (line->layout == LAYOUT_BARRED && line->signs == SIGN_DASH &&
        at == (context->files_above ? 0 : second)) {
        return DOUBT_UNDERLINE;
    }
    if (line->layout != LAYOUT_SPACED && has_other_sign(model, line)) {
        return DOUBT_SIGN;
    }
    if (line->layout == LAYOUT_BARRED && at == 0 && count > 1 && line->signs == SIGN_BLANK &&
        (lines[second].type == LINE_BORDER || lines[second].signs == SIGN_DASH)) {
        return DOUBT_HEADING;
    }
    if (line->layout != LAYOUT_TIGHT ||
        (line->width == model->width && (at > 0 || context->underline != line->width))) {
        return 0;
    }
    return at == 0 ? DOUBT_TOP : at + 1 == count ? DOUBT_BOTTOM : 0;
}

// Reports the first cell that is no square, in the style that comes nearest to the line.
static bool refuse_cell(const struct diagram_line *line, struct piece_letters alphabet,
                        struct error *error) {
    struct plain plain;
    struct row row;
    diagram_line_cut(line, line->style, alphabet, &plain, &row);
    char typed[24];
    plain_quote(&plain, row.of_type[MARK_UNKNOWN] ? row.unknown : (struct span){0, plain.length},
                typed, sizeof typed);
    const struct place place = plain_place(&plain, row.unknown.from);
    if (row.layout == LAYOUT_FONT) {
        return error_at(error, place,
                        "'%s' is no square in Merida or the chess fonts like it; type this board "
                        "with letters",
                        typed);
    }
    return letters_unknown(alphabet.letters, alphabet.variant, typed, place, error);
}

// Cuts all the lines in the first style that reads them all.
static bool cut_rows(const struct diagram_line *const *lines, size_t count,
                     struct piece_letters alphabet, struct row *rows, struct error *error) {
    style_set styles = ~(style_set)0;
    for (size_t i = 0; i < count; i++) {
        if (!lines[i]->styles) {
            return refuse_cell(lines[i], alphabet, error);
        }
        if (!(styles &= lines[i]->styles)) {
            return error_at(error, lines[i]->place,
                            "row %zu is not set out as those above it are; part all the squares, "
                            "and write all the pieces, in one way",
                            i + 1);
        }
    }
    struct plain plain;
    for (size_t i = 0; i < count; i++) {
        diagram_line_cut(lines[i], style_first(styles), alphabet, &plain, &rows[i]);
    }
    return true;
}

bool diagram_too_tall(struct place place, struct error *error) {
    return error_at(error, place,
                    "the board has more than %d rows, which is the limit; put a blank line between "
                    "boards, or in YAML give each a puzzle of its own",
                    BOARD_MAX_RANKS);
}

// Reads the candidates, less those with one of the doubts in `dropped`.
static bool read_without(const struct candidate_ranks *candidates, unsigned dropped,
                         struct grid_context *context, struct position *position,
                         struct error *error) {
    const struct diagram_line *lines[DIAGRAM_MAX_LINES];
    size_t count = 0;
    for (size_t i = 0; i < candidates->count; i++) {
        lines[count] = candidates->lines[i];
        count += !(candidates->doubts[i] & dropped);
    }
    if (count == 0 || count > BOARD_MAX_RANKS) {
        return diagram_too_tall(candidates->lines[0]->place, error);
    }
    struct row rows[BOARD_MAX_RANKS];
    return cut_rows(lines, count, context->alphabet, rows, error) &&
           grid_read(rows, (int)count, context, position, error);
}

static int count_without(const struct candidate_ranks *candidates, unsigned dropped) {
    int count = 0;
    for (size_t i = 0; i < candidates->count; i++) {
        count += !(candidates->doubts[i] & dropped);
    }
    return count;
}

// Tries each choice of the doubts that leaves the right number of ranks.
static bool read_only_board(const struct candidate_ranks *candidates, unsigned doubts, int height,
                            struct grid_context *context, struct position *position,
                            struct error *error) {
    const struct position start = *position;
    int tried = 0;
    bool found = false;
    for (unsigned dropped = 0; dropped <= doubts; dropped++) {
        if ((dropped & ~doubts) || (height > 0 && count_without(candidates, dropped) != height)) {
            continue;
        }
        struct position read = start;
        struct error later;
        if (!read_without(candidates, dropped, context, &read, tried++ ? &later : error)) {
            continue;
        }
        if (found && memcmp(read.board.cell, position->board.cell, sizeof read.board.cell) != 0) {
            return error_at(error, candidates->lines[0]->place,
                            "it is not clear which of these lines are ranks, and which a caption "
                            "or a border; write '.' for an empty square, or number the ranks");
        }
        found = true;
        *position = read;
        context->captioned = dropped & DOUBT_WORD;
    }
    return tried > 0 ? found
                     : read_without(candidates, doubts & DOUBT_SIGN, context, position, error);
}

bool diagram_read(const struct diagram_line *lines, size_t count, struct grid_context *context,
                  struct position *position, struct error *error) {
    struct diagram_model model = {0};
    for (size_t i = 0; i < count; i++) {
        if (lines[i].type == LINE_RANK) {
            diagram_model_add(&model, &lines[i], context->alphabet.variant);
        }
    }
    struct candidate_ranks candidates = {.count = 0};
    unsigned doubts = 0;
    for (size_t i = 0; i < count; i++) {
        const enum line_type type = lines[i].type;
        if (type == LINE_BLANK || type == LINE_BORDER ||
            (model.width > 0 && type == LINE_BLANK_ROW && model.layout != LAYOUT_SHEET) ||
            (model.width > 0 && type == LINE_DASHES && diagram_is_border(&model, &lines[i]))) {
            continue;
        }
        unsigned doubt = model.width > 0 ? find_doubt(lines, count, i, &model, context) : 0;
        // With no height to go by, dashes are a rank unless they are just where a rule belongs.
        const bool is_rule = (doubt == DOUBT_UNDERLINE && context->files_above) ||
                             (doubt == DOUBT_TOP && context->underline == lines[i].width &&
                              lines[i].width != model.width);
        // Beside ranks that have signs or labels, a heading with neither is no rank.
        const struct variant *variant = context->alphabet.variant;
        const bool labelled = model.numbers && variant && !variant->kind->has_targets;
        if (doubt == DOUBT_HEADING ? has_only_signs(&model) || labelled
                                   : model.height == 0 && is_rule) {
            continue;
        }
        doubt &= model.height > 0 ? ~0U : DOUBT_WORD | DOUBT_LAST_WORD;
        if (candidates.count == DIAGRAM_MAX_LINES) {
            return diagram_too_tall(candidates.lines[0]->place, error);
        }
        doubts |= doubt;
        candidates.doubts[candidates.count] = doubt;
        candidates.lines[candidates.count++] = &lines[i];
    }
    if (candidates.count == 0) {
        return error_at(error, lines[0].place,
                        "the board is empty; draw it, or give a FEN board or a piece list");
    }
    return read_only_board(&candidates, doubts, model.height, context, position, error);
}

int diagram_folded_size(const struct variant *variant, int squares) {
    return variant ? variant->files * variant->ranks : squares < 40 ? 4 * 4 : 8 * 8;
}

// Cuts a line into ranks at one separator. Returns how many, up to one too many for a board.
static size_t cut_ranks(const struct diagram_line *line, const char *separator,
                        struct piece_letters alphabet, struct diagram_line *ranks) {
    struct plain plain;
    struct plain part;
    plain_read(&plain, line->text, line->start);
    size_t count = 0;
    for (size_t at = 0; at < plain.length && count <= BOARD_MAX_RANKS; at++) {
        const size_t length = strcspn(plain.text + at, separator);
        plain_read(&part, plain.source + plain.offset[at], plain_place(&plain, at));
        plain_shorten(&part, length);
        ranks[count] = diagram_line_read(&part, alphabet);
        if (ranks[count].type != LINE_BLANK) {
            ranks[count++].type = LINE_RANK;
        }
        at += length;
    }
    return count;
}

bool diagram_unfold(const struct diagram_line *line, struct grid_context *context,
                    struct position *position, struct error *error) {
    const bool slashes = strchr(line->text, '/') != NULL;
    const struct variant *variant = context->alphabet.variant;
    if (slashes || line->layout == LAYOUT_TIGHT) {
        struct diagram_line ranks[BOARD_MAX_RANKS + 1];
        const size_t count = cut_ranks(line, slashes ? "/" : " ", context->alphabet, ranks);
        if (count > 1) {
            return diagram_read(ranks, count, context, position, error);
        }
    }
    struct row whole = {0};
    if (!cut_rows(&line, 1, context->alphabet, &whole, error)) {
        return false;
    }
    const int squares = diagram_folded_size(variant, whole.count);
    if (squares == 0) {
        return error_at(error, line->place,
                        "the board is on one line, so its width is not clear; give each rank a "
                        "line (in YAML, after 'board: |')");
    }
    if (whole.count != squares) {
        return error_at(
            error, line->place,
            "the board is one line of %d squares, not %d; correct it, or give each rank a line (in "
            "YAML, after 'board: |')",
            whole.count, squares);
    }
    const int files = variant ? variant->files : squares == 4 * 4 ? 4 : 8;
    struct row rows[BOARD_MAX_RANKS];
    for (int i = 0; i < squares; i++) {
        if (i % files == 0) {
            rows[i / files] = (struct row){.layout = LAYOUT_SPACED, .place = line->place};
        }
        row_add(&rows[i / files], whole.marks[i], whole.unknown);
    }
    return grid_read(rows, squares / files, context, position, error);
}
