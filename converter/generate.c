// rexsolus generate: new puzzles, each with exactly one solution.
#include "converter/generate/mill.h"
#include "converter/generate/order.h"
#include "converter/inputs.h"
#include "converter/meter.h"
#include "formats/hint_map.h"
#include "formats/unicode.h"

#include <inttypes.h>

// Fruitless attempts in a row before we give up, and the same for a look at what else is possible.
enum { PATIENCE = 4000, SURVEY_PATIENCE = 60 };

struct generation {
    struct order order;
    struct mill *mill;
    struct writer *writer;
    struct meter meter;
    uint64_t made;
    struct arena arena;
    struct text text;
};

// Moves the generation's text into a field. Of what we write, only a map starts with a brace.
static bool set_field(struct generation *generation, struct fields *fields, const char *key) {
    const char *value = text_string(&generation->text);
    const struct field field = {
        .key = key, .value = arena_copy(&generation->arena, value), .nested = value[0] == '{'};
    const bool set =
        !generation->text.failed && field.value && fields_set(fields, &generation->arena, field);
    text_clear(&generation->text);
    return set;
}

static enum exit_status write_product(struct generation *generation,
                                      const struct product *product) {
    const struct kind *kind = product->position.variant->kind;
    struct text *text = &generation->text;
    char id[24];
    snprintf(id, sizeof id, "%" PRIu64, ++generation->made);
    struct puzzle puzzle = {.position = product->position, .id = id, .number = generation->made};
    arena_reset(&generation->arena);
    if (generation->order.named_levels) {
        text_add(text, level_name(product->grade.level));
    } else {
        text_add_signed(text, product->grade.level);
    }
    bool whole = set_field(generation, &puzzle.fields, FIELD_LEVEL);
    kind->write_solution(&product->position, &product->solution, text);
    whole &= set_field(generation, &puzzle.fields, FIELD_SOLUTION);
    struct hints hints;
    if (kind->printed_hints(&product->position, &product->solution, &hints)) {
        hint_map_write(&hints, text);
        whole &= set_field(generation, &puzzle.fields, FIELD_HINTS);
    }
    if (!whole) {
        return command_fail(NO_MEMORY);
    }
    return writer_add(generation->writer, &puzzle)
               ? EXIT_FINE
               : exit_worst(EXIT_FAULTS, exit_for(writer_worst(generation->writer)));
}

// The levels that the recipe reaches when it may have any. The least is 0 if there are none.
static struct level_range survey_levels(struct generation *generation, struct recipe recipe) {
    struct level_range reached = {0, 0};
    recipe.levels = (struct level_range){1, LEVEL_TOP};
    mill_begin(generation->mill, &recipe, SURVEY_PATIENCE);
    const struct product *product = NULL;
    for (int i = 0; i < SURVEY_PATIENCE &&
                    mill_next(generation->mill, SURVEY_PATIENCE, &product) == MILLING_MADE;
         i++) {
        const int level = product->grade.level;
        reached.least = reached.least == 0 || level < reached.least ? level : reached.least;
        reached.most = level > reached.most ? level : reached.most;
    }
    return reached;
}

static enum exit_status explain(struct generation *generation, const struct recipe *recipe,
                                enum milling failure, uint64_t found) {
    if (failure == MILLING_OUT_OF_MEMORY) {
        return command_fail(NO_MEMORY);
    }
    const char *name = recipe->variant->name;
    const struct level_range levels = recipe->levels;
    char level[48] = "";
    if (levels.most - levels.least + 1 < LEVEL_TOP) {
        snprintf(level, sizeof level,
                 levels.least == levels.most ? " at level %d" : " at levels %d to %d", levels.least,
                 levels.most);
    }
    if (failure == MILLING_OUT_OF_TIME) {
        command_fail("found no new %s puzzle%s in %g s; ask for fewer pieces, or raise --timeout",
                     name, level, generation->order.limits.seconds);
    } else if (found > 0) {
        command_fail("found only %" PRIu64 " different %s puzzle%s%s, and then no more; ask for "
                     "that many, or allow more levels or pieces",
                     found, name, found == 1 ? "" : "s", level);
    } else {
        const struct level_range reached = survey_levels(generation, *recipe);
        command_fail(reached.least > 0 ? "found no %s puzzle%s; with these options, levels %d to "
                                         "%d can be reached"
                                       : "found no %s puzzle%s that has exactly one solution; try "
                                         "other numbers of pieces and walls",
                     name, level, reached.least, reached.most);
    }
    return EXIT_FAULTS;
}

static enum exit_status make_stage(struct generation *generation, const struct recipe *recipe,
                                   uint64_t count) {
    mill_begin(generation->mill, recipe, count);
    enum exit_status status = EXIT_FINE;
    for (uint64_t found = 0; status == EXIT_FINE && found < count; found++) {
        const struct product *product = NULL;
        const enum milling result = mill_next(generation->mill, PATIENCE, &product);
        if (result != MILLING_MADE) {
            meter_hide(&generation->meter);
            return explain(generation, recipe, result, found);
        }
        status = write_product(generation, product);
        meter_update(&generation->meter, generation->made, generation->order.count);
    }
    return status;
}

static enum exit_status make_all(struct generation *generation) {
    const struct order *order = &generation->order;
    if (!order->rising) {
        return make_stage(generation, &order->recipe, order->count);
    }
    const struct level_range levels = order->recipe.levels;
    const int stages = levels.most - levels.least + 1;
    enum exit_status status = EXIT_FINE;
    for (int stage = 0; status == EXIT_FINE && stage < stages; stage++) {
        struct recipe recipe = order->recipe;
        recipe.levels = (struct level_range){levels.least + stage, levels.least + stage};
        const uint64_t so_far =
            (order->count * (uint64_t)(stage + 1) + (uint64_t)stages / 2) / (uint64_t)stages;
        status = make_stage(generation, &recipe, so_far - generation->made);
    }
    return status;
}

static enum exit_status finish(struct generation *generation, const struct arguments *arguments,
                               const struct variant_set *variants) {
    struct fields header = {0};
    const char *title = arguments_text(arguments, "title");
    order_write(&generation->order, arguments, &generation->text);
    if ((title && !fields_set_text(&header, &generation->arena, FIELD_TITLE, title)) ||
        !set_field(generation, &header, FIELD_SOURCE)) {
        return command_fail(NO_MEMORY);
    }
    return writer_finish(generation->writer, &header, variants)
               ? EXIT_FINE
               : exit_worst(EXIT_FAULTS, exit_for(writer_worst(generation->writer)));
}

static enum exit_status generate(struct generation *generation, const struct arguments *arguments,
                                 const struct variant_set *variants) {
    const char *title = arguments_text(arguments, "title");
    if (title && !unicode_is_valid(title, strlen(title))) {
        return command_fail("--title is not UTF-8; set the terminal to UTF-8 and type it again");
    }
    generation->writer = inputs_open_writer(arguments);
    if (!generation->writer) {
        return EXIT_CANNOT_RUN;
    }
    generation->mill = mill_open(generation->order.seed, generation->order.limits);
    if (!generation->mill) {
        return command_fail(NO_MEMORY);
    }
    generation->meter = meter_start();
    const enum exit_status status = make_all(generation);
    meter_hide(&generation->meter);
    return status == EXIT_FINE ? finish(generation, arguments, variants) : status;
}

static enum exit_status run_generate(const struct arguments *arguments) {
    struct generation generation = {0};
    struct inputs inputs;
    enum exit_status status = inputs_open(&inputs, arguments, diagnostic_print, NULL);
    if (status == EXIT_FINE) {
        status = order_read(arguments, &inputs.variants, &generation.order);
    }
    if (status == EXIT_FINE) {
        status = generate(&generation, arguments, &inputs.variants);
    }
    mill_close(generation.mill);
    writer_close(generation.writer);
    arena_free(&generation.arena);
    text_free(&generation.text);
    inputs_close(&inputs);
    return status;
}

static const struct option OPTIONS[] = {
    {.name = "level",
     .choices = "beginner intermediate advanced expert",
     .value = "LEVEL",
     .help = "beginner, intermediate, advanced, expert, or 1 to 20; a range such as 1-10 rises "
             "through its levels (default: any)"},
    {.name = "count", .value = "N", .help = "how many puzzles (default: 10)"},
    {.name = "seed",
     .value = "N",
     .help = "the same seed gives the same puzzles (default: a new one)"},
    {.name = "pieces", .value = "N", .help = "how many pieces (default: to suit the level)"},
    {.name = "black", .value = "N", .help = "how many of them are black, in threat puzzles"},
    {.name = "walls", .value = "N", .help = "how many walls (default: 0)"},
    {.name = "board", .value = "SIZE", .help = "where the variant takes any size (default: 6x6)"},
    {.name = "title", .value = "TEXT", .help = "the pack's title"},
};

const struct command GENERATE_COMMAND = {
    .name = "generate",
    .summary = "make new puzzles, each with exactly one solution",
    .details = "Needs --variant. No two puzzles are alike, even turned or mirrored. The pack\n"
               "records the command that makes it again.",
    .example = "rexsolus generate --variant solitaire --level expert --count 12 -o mine.yaml",
    .groups = OPTIONS_VARIANTS | OPTIONS_OUTPUT | OPTIONS_SEARCH,
    .options = OPTIONS,
    .option_count = LENGTH(OPTIONS),
    .run = run_generate,
};
