// Reads any bytes as solution pages and as hint pages. The fuzzer and the tests share this.
#pragma once

#include "tests/fuzz/round_trip.h"

#include "formats/booklet.h"

static inline bool booklet_take_puzzle(void *context, const struct puzzle *puzzle) {
    struct arena arena = {0};
    struct puzzle copy;
    trip_require(puzzle_copy(&arena, &copy, puzzle), "no memory", "");
    booklet_attach(context, &copy, &arena);
    const char *text = fields_value(&copy.fields, FIELD_HINTS);
    struct hints hints;
    struct problem problem;
    trip_require(!text || hints_read(text, &hints, &problem), "hints that do not read", text);
    text = fields_value(&copy.fields, FIELD_SOLUTION);
    trip_require(!text || (text[0] && unicode_is_valid(text, strlen(text))), "a bad solution",
                 text);
    arena_free(&arena);
    return true;
}

// Aborts on a fault. Returns how many entries there were.
static inline size_t fuzz_booklet(const void *bytes, size_t size) {
    static const char PUZZLES[] =
        "K3/4/4/3N w - - id \"1\"; Level \"beginner\";\n"
        "K3/4/4/3N w - - id \"02\"; Solution \"a\"; Hints \"last king\";\n";
    size_t entries = 0;
    for (enum booklet_type type = BOOKLET_SOLUTIONS; type <= BOOKLET_HINTS; type++) {
        struct trip trip;
        trip_begin(&trip);
        struct booklet booklet = {
            .type = type, .name = "pages", .on_diagnostic = trip_take_diagnostic, .context = &trip};
        struct problem problem;
        struct source *source = source_from_memory(bytes, size, &problem);
        trip_require(source, "no source", "");
        booklet_read(&booklet, source);
        source_close(source);
        trip_require(booklet.count > 0 || booklet.worst == SEVERITY_ERROR, "nothing, in silence",
                     "");
        trip.intake.on_puzzle = booklet_take_puzzle;
        trip.intake.on_diagnostic = NULL;
        trip.intake.context = &booklet;
        trip.intake.format = format_named("fen");
        input_read_memory(&trip.intake, "puzzles", PUZZLES, strlen(PUZZLES));
        booklet_report_unused(&booklet);
        entries += booklet.count;
        booklet_free(&booklet);
        trip_end(&trip);
    }
    return entries;
}
