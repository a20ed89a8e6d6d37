// rexsolus generate: new puzzles, each with exactly one solution.
#include "converter/generate/mill.h"
#include "converter/generate/order.h"
#include "converter/generate/survey.h"
#include "converter/inputs.h"
#include "converter/meter.h"
#include "formats/hint_map.h"
#include "formats/unicode.h"

#include <inttypes.h>

// Fruitless attempts in a row before we give up.
enum { PATIENCE = 4000 };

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
    return writer_add(generation->writer, &puzzle) ? EXIT_FINE
                                                   : inputs_writer_failed(generation->writer);
}

static void show_progress(void *context) {
    struct generation *generation = context;
    meter_update(&generation->meter, generation->made, generation->order.count);
}

// Appends what was asked for, as in "solo puzzles of 9 pieces at level 3".
static void write_request(const struct recipe *recipe, bool several, struct text *out) {
    const struct level_range levels = recipe->levels;
    text_format(out, "%s puzzle%s", recipe->variant->name, several ? "s" : "");
    if (recipe->pieces > 0) {
        text_format(out, " of %d piece%s", recipe->pieces, recipe->pieces > 1 ? "s" : "");
    }
    if (levels.most - levels.least + 1 < LEVEL_TOP) {
        text_format(out, levels.least == levels.most ? " at level %d" : " at levels %d to %d",
                    levels.least, levels.most);
    }
}

// Appends what to do when a stage gave no puzzle at all.
static void write_alternative(const struct order *order, struct level_range failed,
                              struct text *out) {
    if (failed.most - failed.least + 1 < LEVEL_TOP && survey_levels(order, failed, out)) {
        text_add(out, " can be reached with these options");
        return;
    }
    const int pieces = survey_pieces(order);
    if (pieces > 0) {
        text_format(out, "a short search reached --pieces %d%s", pieces,
                    failed.most - failed.least + 1 < LEVEL_TOP ? " with no --level" : "");
    } else {
        text_add(out, "try other numbers of pieces and walls, or a variant with other pieces");
    }
}

// `seconds` is the time that ran out, or 0 if the attempts did.
static enum exit_status explain(struct generation *generation, const struct recipe *recipe,
                                uint64_t found, double seconds) {
    const struct order *order = &generation->order;
    struct text *out = &generation->text;
    if (found == 0) {
        text_add(out, "found no ");
    } else {
        text_format(out, "found only %" PRIu64 " different ", found);
    }
    write_request(recipe, found > 1, out);
    text_add(out, found == 0 ? " with exactly one solution" : ", before new ones grew too rare");
    if (seconds > 0) {
        text_format(out, " in %g s (--timeout allows longer)", seconds);
    }
    text_add(out, "; ");
    if (found == 0) {
        write_alternative(order, recipe->levels, out);
    } else if (order->rising) {
        text_add(out, "a range takes as many from each level, so ask for fewer, or other levels");
    } else {
        text_format(out,
                    "ask for that many with --seed %" PRIu64 ", or allow other levels or pieces",
                    order->seed);
    }
    if (out->failed) {
        return command_fail(NO_MEMORY);
    }
    command_fail("%s", text_string(out));
    return EXIT_FAULTS;
}

static enum exit_status make_stage(struct generation *generation, const struct recipe *recipe,
                                   uint64_t count) {
    const struct order *order = &generation->order;
    struct problem problem;
    if (count > 0 && !recipe->variant->kind->vet(recipe, &problem)) {
        command_fail("%s", problem.message);
        return EXIT_FAULTS;
    }
    mill_begin(generation->mill, recipe, count);
    enum exit_status status = EXIT_FINE;
    for (uint64_t found = 0; status == EXIT_FINE && found < count; found++) {
        const struct product *product = NULL;
        const struct patience patience = {PATIENCE, generation->made == 0 ? order->first_seconds
                                                                          : order->limits.seconds};
        const enum milling result = mill_next(generation->mill, patience, &product);
        if (result != MILLING_MADE) {
            meter_hide(&generation->meter);
            return result == MILLING_OUT_OF_MEMORY
                       ? command_fail(NO_MEMORY)
                       : explain(generation, recipe, found,
                                 result == MILLING_OUT_OF_TIME ? patience.seconds : 0);
        }
        status = write_product(generation, product);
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
               : inputs_writer_failed(generation->writer);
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
    generation->mill =
        mill_open(generation->order.seed, generation->order.limits, show_progress, generation);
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
