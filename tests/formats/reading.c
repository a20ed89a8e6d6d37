// Reads text through an intake, for the tests of each format.
#include "tests/formats/reading.h"

#include "formats/catalog.h"
#include "formats/fen.h"

static struct arena arena;

struct gathering {
    struct outcome *outcome;
    struct text puzzles;
    struct text messages;
};

static bool gather_puzzle(void *context, const struct puzzle *puzzle) {
    struct gathering *gathering = context;
    struct text line = {0};
    fen_write_line(puzzle, &line);
    const char *text = text_string(&line);
    const char *sides = strstr(text, " w - -");
    text_format(&gathering->puzzles, "%.*s%s\n", (int)(sides - text), text, sides + 6);
    text_free(&line);
    return gathering->outcome->intake.delivered != gathering->outcome->most;
}

static void gather_message(void *context, const struct diagnostic *diagnostic) {
    diagnostic_write(diagnostic, &((struct gathering *)context)->messages);
}

void read_bytes(struct outcome *outcome, const void *bytes, size_t size) {
    struct variant_set variants = {0};
    struct gathering gathering = {.outcome = outcome};
    cr_assert(catalog_variants(&variants));
    struct intake *intake = &outcome->intake;
    intake->variants = &variants;
    intake->on_puzzle = gather_puzzle;
    intake->on_diagnostic = gather_message;
    intake->context = &gathering;
    input_read_memory(intake, "in", bytes, size);
    outcome->puzzles = arena_copy(&arena, text_string(&gathering.puzzles));
    outcome->messages = arena_copy(&arena, text_string(&gathering.messages));
    cr_assert(fields_copy(&arena, &intake->header, &intake->header));
    intake_free(intake);
    intake->variants = NULL;
    intake->context = NULL;
    variant_set_free(&variants);
    text_free(&gathering.puzzles);
    text_free(&gathering.messages);
}

struct outcome read_as(const char *format, const char *text) {
    struct outcome outcome = {.intake.format = format ? format_named(format) : NULL};
    read_bytes(&outcome, text, strlen(text));
    return outcome;
}

void check_rows(const char *format, const struct row *rows, size_t count) {
    for (const struct row *row = rows; row < rows + count; row++) {
        const struct outcome outcome = read_as(format, row->input);
        const char *said = outcome.messages;
        const bool as_told =
            row->message ? strstr(said, row->message) == said && !strchr(said, '\n')[1] : !*said;
        cr_expect(as_told && strcmp(outcome.puzzles, row->puzzles) == 0, "%s\ngave\n%s%s",
                  row->input, outcome.puzzles, said);
    }
}
