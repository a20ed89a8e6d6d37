// Random boards in random styles: each reads back, and each typo in one is caught.
#include "formats/board/board_text.h"
#include "formats/keys.h"
#include "tests/formats/detecting.h"

#define PICK(rng, choices) ((choices)[rng_below(rng, LENGTH(choices))])

// One draw a statement: compilers differ in the order in which they evaluate arguments.
static square_id random_square(struct rng *rng, int files, int ranks) {
    const int file = (int)rng_below(rng, (uint32_t)files);
    const int rank = (int)rng_below(rng, (uint32_t)ranks);
    return square_at(file, rank);
}

static struct position random_position(struct rng *rng, const struct variant *variant, int files,
                                       int ranks, bool walls) {
    struct position position = {.variant = variant,
                                .board = {.files = (uint8_t)files, .ranks = (uint8_t)ranks}};
    const bool threat = variant->kind->has_targets;
    const uint32_t crowd = 2 + rng_below(rng, 6);
    for (int file = 0; file < files; file++) {
        for (int rank = 0; rank < ranks; rank++) {
            const square_id square = square_at(file, rank);
            if (rng_below(rng, crowd) == 0 && squares_count(position.board.pieces) < 60) {
                board_put(&position.board, square, "KQRBNPkqrbnp"[rng_below(rng, threat ? 12 : 6)]);
            } else if (walls && rng_below(rng, 8) == 0) {
                board_put(&position.board, square, CELL_WALL);
            } else if (threat && rng_below(rng, crowd) == 0) {
                square_numbers_set(&position.targets, square, (int)rng_below(rng, 7) - 2);
            }
        }
    }
    const square_id sure = random_square(rng, files, ranks);
    square_numbers_unset(&position.targets, sure);
    board_put(&position.board, sure, 'Q');
    return position;
}

struct diagram_style {
    const char *empty;
    const char *between;
    const char *edge;
    const char *indent;
    const char *border;
    bool labels;
};

static struct diagram_style random_style(struct rng *rng, bool targets) {
    static const char *const EMPTIES[] = {".", "-", "_", "·", "x", "o", "O"};
    static const char *const BETWEENS[] = {"", " ", "  ", "\t", ",", "; ", "|", " │ "};
    static const char *const INDENTS[] = {"", "", "    ", "\t"};
    static const char *const BORDERS[] = {NULL, NULL, "+---+---+", "═══════════"};
    struct diagram_style style = {.empty = PICK(rng, EMPTIES), .edge = ""};
    style.between = PICK(rng, BETWEENS);
    style.indent = PICK(rng, INDENTS);
    style.border = PICK(rng, BORDERS);
    style.labels = rng_below(rng, 3) == 0;
    if (targets && !style.between[0]) {
        style.empty = "."; // Else a minus could be an empty square.
    }
    const bool barred = style.between[0] == '|' || strlen(style.between) > 3;
    if (barred || strpbrk(style.between, "\t,;")) {
        style.edge = barred ? style.between : "";
        style.empty = rng_below(rng, 2) && !style.indent[0] ? "" : style.empty;
    }
    return style;
}

enum typo { TYPO_NONE, TYPO_SHORT_ROW, TYPO_LOST_ROW, TYPO_LETTER, TYPO_COUNT };

static void type_board(const struct position *position, struct diagram_style style, enum typo typo,
                       square_id where, struct buffer *out) {
    const struct board *board = &position->board;
    for (int rank = board->ranks - 1; rank >= 0; rank--) {
        if (typo == TYPO_LOST_ROW && rank == square_rank(where)) {
            continue;
        }
        buffer_add(out, style.indent);
        if (style.labels) {
            buffer_format(out, "%d%s", rank + 1,
                          style.edge[0] || !style.between[0] ? " " : style.between);
        }
        const char *before = style.edge;
        for (int file = 0; file < board->files; file++) {
            const square_id square = square_at(file, rank);
            if (typo == TYPO_SHORT_ROW && square == where) {
                continue;
            }
            buffer_add(out, before);
            before = style.between;
            if (typo == TYPO_LETTER && square == where) {
                buffer_add_char(out, 'T');
            } else if (board->cell[square]) {
                buffer_add_char(out, board->cell[square]);
            } else if (squares_has(position->targets.squares, square)) {
                buffer_add_signed(out, position->targets.value[square]);
            } else {
                buffer_add(out, style.empty);
            }
        }
        buffer_format(out, "%s\n", style.edge);
        if (style.border && (rank == 0 || style.edge[0])) {
            buffer_format(out, "%s\n", style.border);
        }
    }
}

static void try_style(struct rng *rng, enum typo typo) {
    static const char *const VARIANTS[] = {"solitaire", "solitaire", "solo", "chedoku"};
    static const char *const CAPTIONS[] = {"", "Puzzle %d\n", "%d.\n", "No. %d\n\n"};
    const struct variant *variant = support_variant(PICK(rng, VARIANTS));
    const struct diagram_style style = random_style(rng, variant->kind->has_targets);
    const char *caption = PICK(rng, CAPTIONS);
    struct buffer typed = {0};
    struct buffer wanted = {0};
    for (int id = 1; id <= 3; id++) {
        struct position position =
            random_position(rng, variant, variant->files, variant->ranks, false);
        for (const char *at = caption; *at; at += *at == '%' ? 2 : 1) {
            buffer_add_char(&typed, (char)(*at == '%' ? '0' + id : *at));
        }
        const square_id where = random_square(rng, 4, 4);
        if (typo && !style.empty[0]) {
            // A board of blank cells that loses its only piece leaves nothing to be seen.
            const square_id spare = square_at(0, (square_rank(where) + 1) % 4);
            square_numbers_unset(&position.targets, spare);
            board_put(&position.board, spare, 'Q');
        }
        type_board(&position, style, id == 2 ? typo : TYPO_NONE, where, &typed);
        buffer_add(&typed, "\n");
        buffer_format(&wanted, "%s%d ", id > 1 ? " | " : "", id);
        board_write_fen(&position.board, &wanted);
        buffer_add(&wanted, squares_any(position.targets.squares) ? " " : "");
        keys_write_numbers(&position.targets, "=", " ", &wanted);
    }
    const char *messages = NULL;
    const struct sample_file file = {.text = buffer_string(&typed), .variant = variant->name};
    const char *got = reading_outcome(&file, &messages);
    if (typo ? !strstr(got, "error") : strcmp(got, buffer_string(&wanted)) != 0) {
        cr_expect_fail("typo %d\n%s\ngot: %.200s\n%.200s", typo, file.text, got, messages);
    }
    buffer_free(&typed);
    buffer_free(&wanted);
}

Test(random_styles, every_style_reads_back) {
    struct rng rng = {1};
    for (int i = 0; i < support_samples(2000); i++) {
        try_style(&rng, TYPO_NONE);
    }
}

Test(random_styles, every_typo_is_caught) {
    struct rng rng = {2};
    for (int i = 0; i < support_samples(2000); i++) {
        try_style(&rng, (enum typo)(1 + i % (TYPO_COUNT - 1)));
    }
}

Test(random_styles, our_own_diagrams_read_back_at_every_size) {
    const struct variant *variants[] = {support_variant("ranger"),
                                        support_define("{extends: chedoku, board: any}")};
    struct rng rng = {3};
    struct buffer drawn = {0};
    for (int i = 0; i < 100 * SQUARE_COUNT; i++) {
        const struct variant *variant = variants[i / SQUARE_COUNT % 2];
        const square_id corner = (square_id)(i % SQUARE_COUNT);
        struct position position =
            random_position(&rng, variant, square_file(corner) + 1, square_rank(corner) + 1, true);
        const bool targets = board_text_can_show(&position);
        buffer_clear(&drawn);
        board_text_write(&position, targets, "", &drawn);
        position.targets = targets ? position.targets : (struct square_numbers){0};
        // Given a language, the reader skips its shortcut for these diagrams. Both ways must agree.
        struct error error = {0};
        const struct letters *const languages[] = {NULL, letters_find("en", NULL, &error)};
        for (size_t way = 0; way < LENGTH(languages); way++) {
            struct position read = {.variant = variant};
            if (!board_text_read(buffer_string(&drawn), (struct place){1, 1}, languages[way], &read,
                                 &error) ||
                !position_equal(&read, &position)) {
                cr_expect_fail("way %zu\n%s%s", way, buffer_string(&drawn), error.message);
            }
        }
    }
    buffer_free(&drawn);
}

Test(random_styles, fragments_in_any_order_give_a_puzzle_or_a_message) {
    static const char *const SCRAPS[] = {
        "\n",         "\n",        "\n",
        "\n",         " ",         "\t",
        ",",          ",,,\n",     "|",
        "|-|-|\n",    "+-+\n",     "----\n",
        ".",          "…",         "-",
        "/",          ":",         "\"",
        "(",          "*",         "x",
        "1",          "4 4",       "12x10",
        "-3",         "Q",         "♞",
        "Kb3",        "a1",        "rooks on ",
        "White:",     "a b c d\n", ". . Q .\n",
        ",B,,\n",     "..K.\n",    "Expert ",
        "Card 2\n",   "Note: ",    "Variant: ranger\n",
        "Board: \"",  "More: {",   ONE,
        " w - - id ", "$*+q+%",    "!\"\"#",
        "\uFEFF",     "id,fen\n",  "[FEN \"",
    };
    static const char *const VARIANTS[] = {NULL, "solitaire", "ranger", "chedoku"};
    struct rng rng = {4};
    struct buffer typed = {0};
    for (int i = 0; i < support_samples(8000); i++) {
        buffer_clear(&typed);
        for (uint32_t count = 1 + rng_below(&rng, 40); count > 0; count--) {
            const char *scrap = PICK(&rng, SCRAPS);
            for (uint32_t times = rng_below(&rng, 300) ? 1 : 700; times > 0; times--) {
                buffer_add(&typed, scrap);
            }
        }
        const struct sample_file file = {.text = buffer_string(&typed),
                                         .variant = PICK(&rng, VARIANTS)};
        const char *outcome = reading_outcome(&file, NULL);
        // A bracket opens the header, unless it is a scrap that became a puzzle's id.
        if (!outcome[0] || (outcome[0] == '[' && !ascii_after(outcome, "[FEN \""))) {
            cr_expect_fail("nothing came of:\n%s", file.text);
        }
    }
    buffer_free(&typed);
}
