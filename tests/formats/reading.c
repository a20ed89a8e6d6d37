// Reads text through a loader, for the tests of each format.
#include "tests/formats/reading.h"

#include "formats/fen/format.h"
#include "formats/shipped.h"

static struct arena arena;

struct gathering {
    struct outcome *outcome;
    struct buffer puzzles;
    struct buffer messages;
};

static bool gather_puzzle(void *context, const struct puzzle *puzzle) {
    struct gathering *gathering = context;
    struct buffer line = {0};
    fen_write_line(puzzle, &line);
    const char *text = buffer_string(&line);
    const char *sides = strstr(text, " w - -");
    buffer_format(&gathering->puzzles, "%.*s%s\n", (int)(sides - text), text, sides + 6);
    buffer_free(&line);
    return gathering->outcome->loader.delivered != gathering->outcome->most;
}

static void gather_message(void *context, const struct diagnostic *diagnostic) {
    diagnostic_write(diagnostic, &((struct gathering *)context)->messages);
}

void read_bytes(struct outcome *outcome, const void *bytes, size_t size) {
    struct variant_set variants = {0};
    struct gathering gathering = {.outcome = outcome};
    cr_assert(shipped_variants(&variants));
    struct loader *loader = &outcome->loader;
    loader->variants = &variants;
    loader->on_puzzle = gather_puzzle;
    loader->on_diagnostic = gather_message;
    loader->context = &gathering;
    input_read_memory(loader, "in", bytes, size);
    outcome->puzzles = arena_copy(&arena, buffer_string(&gathering.puzzles));
    outcome->messages = arena_copy(&arena, buffer_string(&gathering.messages));
    cr_assert(fields_copy(&arena, &loader->header, &loader->header));
    loader_free(loader);
    loader->variants = NULL;
    loader->context = NULL;
    variant_set_free(&variants);
    buffer_free(&gathering.puzzles);
    buffer_free(&gathering.messages);
}

struct outcome read_as(const char *format, const char *text) {
    struct outcome outcome = {.loader.format = format ? format_named(format) : NULL};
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
