// Finds the one board that a diagram's lines can mean.
#include "formats/board/diagram.h"

#include "puzzles/kind.h"

// Why a line may be no rank, as bits. Lines with the same doubt are kept or dropped together.
enum doubt {
    DOUBT_NONE = 0,
    DOUBT_FIRST = 1 << 0,     // "Book", dashes, or the blank heading of a Markdown table.
    DOUBT_LAST = 1 << 1,      // "Book" or dashes, below the ranks.
    DOUBT_SIGN = 1 << 2,      // Dashes among full ranks, which do not show their empty sign.
    DOUBT_UNDERLINE = 1 << 3, // The dashes under a Markdown table's heading.
    NO_RANK = 1 << 4,         // It is always dropped.
};

// The lines of a diagram, and what is known of them.
struct diagram {
    const struct diagram_line *lines;
    size_t count;
    struct grid_context *context;
    struct diagram_model model;
    enum doubt doubts[DIAGRAM_MAX_LINES];
};

void diagram_model_add(struct diagram_model *model, const struct diagram_line *rank) {
    if (rank->type != LINE_RANK) {
        return;
    }
    if (model->width == 0) {
        model->style = rank->style;
        model->layout = rank->layout;
        model->width = rank->width;
    }
    if (model->styles == 0 || (model->styles & rank->styles)) {
        model->styles = model->styles ? model->styles & rank->styles : rank->styles;
    }
    model->signs |= rank->signs;
    model->numbers |= rank->numbers;
    // Only two sizes of board settle their own variant, and the larger needs targets.
    const int implied = model->width >= 8 ? 8 * model->numbers : 4 * (model->width >= 4);
    model->height = rank->alphabet.variant ? rank->alphabet.variant->ranks : implied;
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

// Dashes that could be a rank are in doubt only if the board's height can settle it. Otherwise they
// are a rank, unless they are just where a rule belongs.
static enum doubt judge_dashes(const struct diagram *diagram, size_t at, enum doubt at_edge) {
    const struct diagram_line *line = &diagram->lines[at];
    const struct diagram_model *model = &diagram->model;
    const struct grid_context *context = diagram->context;
    const bool barred = line->layout == LAYOUT_BARRED;
    if (diagram_is_border(model, line)) {
        return NO_RANK;
    }
    if (barred && line->signs == SIGN_DASH && at == (context->files_above ? 0 : 1)) {
        return model->height > 0 ? DOUBT_UNDERLINE : context->files_above ? NO_RANK : DOUBT_NONE;
    }
    if (line->layout != LAYOUT_SPACED && has_other_sign(model, line)) {
        return DOUBT_SIGN;
    }
    if (barred && at == 0 && line->signs == SIGN_BLANK &&
        (line[1].type == LINE_BORDER || line[1].signs == SIGN_DASH)) {
        // Beside ranks that have signs or labels, a heading with neither is no rank.
        const struct variant *variant = line->alphabet.variant;
        const bool labelled = model->numbers && variant && !variant->kind->has_targets;
        return diagram_has_only_signs(model) || labelled ? NO_RANK
               : model->height > 0                       ? DOUBT_FIRST
                                                         : DOUBT_NONE;
    }
    const bool odd = line->layout == LAYOUT_TIGHT && line->width != model->width;
    const bool under = line->layout == LAYOUT_TIGHT && at == 0 && context->underline == line->width;
    if (model->height == 0) {
        return odd && under ? NO_RANK : DOUBT_NONE;
    }
    return odd || under ? at_edge : DOUBT_NONE;
}

static enum doubt judge_line(const struct diagram *diagram, size_t at) {
    const struct diagram_line *line = &diagram->lines[at];
    const struct diagram_model *model = &diagram->model;
    if (line->type == LINE_BORDER || model->width == 0 || diagram->count == 1) {
        return line->type == LINE_BORDER ? NO_RANK : DOUBT_NONE;
    }
    if (line->type == LINE_BLANK_ROW) {
        return model->layout == LAYOUT_SHEET ? DOUBT_NONE : NO_RANK;
    }
    const enum doubt at_edge = at == 0                    ? DOUBT_FIRST
                               : at + 1 == diagram->count ? DOUBT_LAST
                                                          : DOUBT_NONE;
    return line->type == LINE_DASHES         ? judge_dashes(diagram, at, at_edge)
           : looks_like_caption(line, model) ? at_edge
                                             : DOUBT_NONE;
}

// Reports the first cell that is no square, in the style that comes nearest to the line.
static bool refuse_cell(const struct diagram_line *line, struct error *error) {
    struct plain plain;
    struct row row;
    diagram_line_cut(line, line->style, &plain, &row);
    char typed[24];
    plain_quote(&plain, row.of_type[MARK_UNKNOWN] ? row.unknown : plain.content, typed,
                sizeof typed);
    const struct place place = plain_place(&plain, row.unknown.from);
    if (row.layout == LAYOUT_FONT) {
        return error_at(error, place,
                        "'%s' is no square in Merida or the chess fonts like it; type this board "
                        "with letters",
                        typed);
    }
    return letters_unknown(line->alphabet.letters, line->alphabet.variant, typed, place, error);
}

// Reads lines that are all taken for ranks, in the first style that suits them all.
static bool read_ranks(const struct diagram_line *ranks, size_t count, struct grid_context *context,
                       struct position *position, struct error *error) {
    if (count == 0 || count > BOARD_MAX_RANKS) {
        return error_at(
            error, ranks->place,
            count == 0
                ? "the board is empty; draw it, or give a FEN board or a piece list"
                : "the board has more than %d rows, which is the limit; put a blank line between "
                  "boards, or in YAML give each a puzzle of its own",
            BOARD_MAX_RANKS);
    }
    style_set styles = ~(style_set)0;
    for (size_t i = 0; i < count; i++) {
        if (!ranks[i].styles) {
            return refuse_cell(&ranks[i], error);
        }
        if (!(styles &= ranks[i].styles)) {
            return error_at(error, ranks[i].place,
                            "row %zu is not set out as those above it are; part all the squares, "
                            "and write all the pieces, in one way",
                            i + 1);
        }
    }
    struct plain plain;
    struct row rows[BOARD_MAX_RANKS];
    for (size_t i = 0; i < count; i++) {
        diagram_line_cut(&ranks[i], style_first(styles), &plain, &rows[i]);
    }
    return grid_read(rows, (int)count, context, position, error);
}

// Lists the lines that are left without those that have one of these doubts. Returns how many.
static size_t select_ranks(const struct diagram *diagram, unsigned dropped,
                           struct diagram_line *ranks) {
    size_t count = 0;
    *ranks = *diagram->lines;
    for (size_t i = 0; i < diagram->count; i++) {
        if (!(diagram->doubts[i] & (dropped | NO_RANK))) {
            ranks[count++] = diagram->lines[i];
        }
    }
    return count;
}

// Tries each choice of the doubts that leaves the right number of ranks.
bool diagram_read(const struct diagram_line *lines, size_t count, struct grid_context *context,
                  struct position *position, struct error *error) {
    if (count > DIAGRAM_MAX_LINES) {
        return read_ranks(lines, count, context, position, error);
    }
    struct diagram diagram = {.lines = lines, .count = count, .context = context};
    for (size_t i = 0; i < count; i++) {
        diagram_model_add(&diagram.model, &lines[i]);
    }
    unsigned doubts = 0;
    for (size_t i = 0; i < count; i++) {
        diagram.doubts[i] = judge_line(&diagram, i);
        doubts |= diagram.doubts[i] & ~(unsigned)NO_RANK;
    }
    const struct position start = *position;
    struct diagram_line ranks[DIAGRAM_MAX_LINES];
    int tried = 0;
    bool found = false;
    for (unsigned dropped = 0; dropped <= doubts; dropped++) {
        const size_t height = select_ranks(&diagram, dropped, ranks);
        struct position read = start;
        struct error later;
        if ((dropped & ~doubts) || (diagram.model.height && (int)height != diagram.model.height) ||
            !read_ranks(ranks, height, context, &read, tried++ ? &later : error)) {
            continue;
        }
        if (found && !board_equal(&read.board, &position->board)) {
            return error_at(error, lines->place,
                            "it is not clear which of these lines are ranks, and which a caption "
                            "or a border; write '.' for an empty square, or number the ranks");
        }
        found = true;
        *position = read;
        context->captioned = (dropped & DOUBT_FIRST) && lines->is_word;
    }
    return tried > 0 ? found
                     : read_ranks(ranks, select_ranks(&diagram, DOUBT_SIGN, ranks), context,
                                  position, error);
}

int diagram_folded_size(const struct variant *variant, int squares) {
    return variant ? variant->files * variant->ranks : squares < 40 ? 4 * 4 : 8 * 8;
}

bool diagram_unfold(const struct diagram_line *line, struct grid_context *context,
                    struct position *position, struct error *error) {
    struct plain plain;
    struct row whole;
    diagram_line_cut(line, line->style, &plain, &whole);
    // Slashes may part the ranks, or spaces if the squares are run together.
    const char *between = strchr(plain.text, '/') ? "/" : line->layout == LAYOUT_TIGHT ? " " : "";
    struct diagram_line ranks[BOARD_MAX_RANKS + 1];
    size_t count = 0;
    for (struct span run = {0}; count < LENGTH(ranks) && plain_next_run(&plain, &run, between);) {
        struct plain part;
        plain_read_part(&part, &plain, run);
        ranks[count] = diagram_line_read(&part, line->alphabet);
        count += ranks[count].type != LINE_BLANK;
    }
    if (count > 1 || !line->styles) {
        return count > 1 ? read_ranks(ranks, count, context, position, error)
                         : refuse_cell(line, error);
    }
    const struct variant *variant = position->variant;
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
