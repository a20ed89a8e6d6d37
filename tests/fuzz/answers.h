// Reads any bytes as solution pages and as hint pages. The fuzzer and the tests share this.
#pragma once

#include "tests/fuzz/round_trip.h"

#include "formats/answers/answers.h"

static inline bool answers_take_puzzle(void *context, const struct puzzle *puzzle) {
    struct arena arena = {0};
    struct puzzle copy;
    trip_require(puzzle_copy(&arena, &copy, puzzle), "no memory", "");
    answers_attach(context, &copy, &arena);
    const char *text = fields_value(&copy.fields, FIELD_HINTS);
    struct hints hints;
    struct error error;
    trip_require(!text || hints_read(text, &hints, &error), "hints that do not read", text);
    text = fields_value(&copy.fields, FIELD_SOLUTION);
    trip_require(!text || (text[0] && utf8_is_valid(text, strlen(text))), "a bad solution", text);
    arena_free(&arena);
    return true;
}

// Aborts on a fault. Returns how many entries there were.
static inline size_t fuzz_booklet(const void *bytes, size_t size) {
    static const char PUZZLES[] =
        "K3/4/4/3N w - - id \"1\"; Level \"beginner\";\n"
        "K3/4/4/3N w - - id \"02\"; Solution \"a\"; Hints \"last king\";\n";
    size_t entries = 0;
    for (enum answers_type type = ANSWERS_SOLUTIONS; type <= ANSWERS_HINTS; type++) {
        struct trip trip;
        trip_begin(&trip);
        struct answers answers = {
            .type = type, .name = "pages", .on_diagnostic = trip_take_diagnostic, .context = &trip};
        struct error error;
        struct line_reader *reader = line_reader_from_memory(bytes, size, &error);
        trip_require(reader, "no source", "");
        answers_read(&answers, reader);
        line_reader_close(reader);
        trip_require(answers.count > 0 || answers.worst == SEVERITY_ERROR, "nothing, in silence",
                     "");
        trip.loader.on_puzzle = answers_take_puzzle;
        trip.loader.on_diagnostic = NULL;
        trip.loader.context = &answers;
        trip.loader.format = format_named("fen");
        input_read_memory(&trip.loader, "puzzles", PUZZLES, strlen(PUZZLES));
        answers_report_unused(&answers);
        entries += answers.count;
        answers_free(&answers);
        trip_end(&trip);
    }
    return entries;
}
