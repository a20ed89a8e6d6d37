// The choice between close readings, with the chances set here rather than by a picture.
#include "config.h"
#include "tests/support/support.h"

#if HAVE_SCAN

#include "converter/scan/recognize/disambiguate.h"

// A sure reading of a 4x4 board, whose rows are written from the top, with some doubt about a1.
static struct reading_choice choose(const char *cells, char rival, float chance, char *chosen) {
    enum { A1 = 12 };
    static struct board_reading reading;
    reading = (struct board_reading){.view.grid = {.columns = 4, .rows = 4}};
    for (int i = 0; i < 16; i++) {
        const struct content content = {.cell = cells[i] == '.' ? CELL_EMPTY : cells[i]};
        guesses_add(&reading.squares[i].guesses, content, i == A1 ? 1 - chance : 1);
    }
    guesses_add(&reading.squares[A1].guesses, (struct content){.cell = rival}, chance);
    struct reading_chooser chooser = {.variants = support_variants()};
    const struct reading_choice choice = choose_reading(&chooser, &reading);
    search_free(&chooser.search);
    *chosen = square_content(&reading.squares[A1]).cell;
    return choice;
}

Test(choice, solvability_decides_only_between_close_readings) {
    static const struct {
        const char *cells;
        char rival;
        float chance;
        char chosen;
        enum verdict verdict;
    } CASES[] = {
        {"...N........P...", 'B', 0.3F, 'B', VERDICT_SOLVABLE},
        {"...N........Q...", 'B', 0.3F, 'Q', VERDICT_SOLVABLE},    // Both have a solution.
        {"...N........P...", 'R', 0.3F, 'P', VERDICT_UNSOLVABLE},  // Neither has.
        {"...N........P...", 'B', 0.01F, 'P', VERDICT_UNSOLVABLE}, // The pawn is plain to see.
        {"...N........b...", 'B', 0.45F, 'B', VERDICT_SOLVABLE},   // Colour means nothing here.
        {"............RR..", 'B', 0.3F, 'B', VERDICT_SOLVABLE},    // Two rooks have two solutions.
        {"......P..P..P...", 'B', 0.45F, 'B', VERDICT_SOLVABLE},   // The box has only two pawns.
    };
    for (size_t i = 0; i < LENGTH(CASES); i++) {
        char chosen = 0;
        const struct reading_choice choice =
            choose(CASES[i].cells, CASES[i].rival, CASES[i].chance, &chosen);
        cr_assert_eq(chosen, CASES[i].chosen, "case %zu", i);
        cr_assert_eq(choice.verdict, CASES[i].verdict, "case %zu", i);
        cr_assert_str_eq(choice.variant->name, "solitaire");
    }
}

Test(choice, a_diagram_with_no_targets_most_likely_has_a_king_of_each_colour) {
    static struct board_reading reading;
    for (const char *sure = "Kk"; *sure; sure++) {
        reading = (struct board_reading){.view.grid = {.columns = 8, .rows = 8}};
        guesses_add(&reading.squares[0].guesses, (struct content){.cell = 'K'}, 0.7F);
        guesses_add(&reading.squares[0].guesses, (struct content){.cell = 'k'}, 0.3F);
        for (int i = 1; i < 64; i++) {
            guesses_add(&reading.squares[i].guesses,
                        (struct content){.cell = i == 40 ? *sure : CELL_EMPTY}, 1);
        }
        struct reading_chooser chooser = {
            .variants = support_variants(),
            .variant = variant_set_find(support_variants(), "chedoku", NULL)};
        choose_reading(&chooser, &reading);
        search_free(&chooser.search);
        cr_assert_eq(square_content(&reading.squares[0]).cell, *sure == 'K' ? 'k' : 'K');
        cr_assert(square_is_unsure(&reading.squares[0]));
    }
}

Test(choice, guesses_keep_the_likeliest_in_order) {
    struct guesses guesses = {0};
    for (int number = 1; number <= 9; number++) {
        guesses_add(&guesses, (struct content){CELL_EMPTY, NUMBER_TARGET, number}, (float)number);
    }
    guesses_add(&guesses, (struct content){CELL_EMPTY, NUMBER_TARGET, 5}, 10);
    static const int ORDER[MOST_GUESSES] = {5, 9, 8, 7, 6, 4};
    cr_assert_eq(guesses.count, MOST_GUESSES);
    for (size_t i = 0; i < MOST_GUESSES; i++) {
        cr_assert_eq(guesses.items[i].content.number, ORDER[i]);
    }
}

#endif
