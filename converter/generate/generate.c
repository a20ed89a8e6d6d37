// rexsolus generate: new puzzles, each with exactly one solution.
#include "converter/cli/inputs.h"
#include "converter/cli/progress_bar.h"
#include "converter/generate/attempts.h"
#include "converter/generate/reachable.h"
#include "converter/generate/request.h"
#include "formats/yaml/hint_map.h"
#include "puzzles/base/utf8.h"

#include <inttypes.h>

// So many attempts in a row with no new puzzle end the run.
enum { MOST_FAILED_ATTEMPTS = 4000 };

struct generation {
    struct request request;
    struct attempts *attempts;
    struct writer *writer;
    struct progress_bar progress_bar;
    uint64_t made;
    struct arena arena;
    struct buffer text;
};

// Moves the generation's text into a field. Of what we write, only a map starts with a brace.
static bool set_field(struct generation *generation, struct fields *fields, const char *key) {
    const char *value = buffer_string(&generation->text);
    const struct field field = {
        .key = key, .value = arena_copy(&generation->arena, value), .nested = value[0] == '{'};
    const bool set =
        !generation->text.failed && field.value && fields_set(fields, &generation->arena, field);
    buffer_clear(&generation->text);
    return set;
}

static enum exit_status write_puzzle(struct generation *generation, const struct attempt *attempt) {
    const struct kind *kind = attempt->position.variant->kind;
    struct buffer *text = &generation->text;
    char id[24];
    snprintf(id, sizeof id, "%" PRIu64, ++generation->made);
    struct puzzle puzzle = {.position = attempt->position, .id = id, .number = generation->made};
    arena_reset(&generation->arena);
    if (generation->request.named_levels) {
        buffer_add(text, level_name(attempt->grade.level));
    } else {
        buffer_add_signed(text, attempt->grade.level);
    }
    bool whole = set_field(generation, &puzzle.fields, FIELD_LEVEL);
    kind->write_solution(&attempt->position, &attempt->solution, text);
    whole &= set_field(generation, &puzzle.fields, FIELD_SOLUTION);
    if (kind->printed_hints) {
        struct hints hints;
        kind->printed_hints(&attempt->position, &attempt->solution, &hints);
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
    progress_bar_update(&generation->progress_bar, generation->made, generation->request.count);
}

// Appends what was asked for, as in "solo puzzles of 9 pieces at level 3".
static void write_request(const struct recipe *recipe, bool several, struct buffer *out) {
    const struct level_range levels = recipe->levels;
    buffer_format(out, "%s puzzle%s", recipe->variant->name, several ? "s" : "");
    if (recipe->pieces > 0) {
        buffer_format(out, " of %d piece%s", recipe->pieces, recipe->pieces > 1 ? "s" : "");
    }
    if (levels.most - levels.least + 1 < LEVEL_TOP) {
        buffer_format(out, levels.least == levels.most ? " at level %d" : " at levels %d to %d",
                      levels.least, levels.most);
    }
    buffer_add(out, recipe->no_trial ? " needing no trial" : "");
}

// Appends what to do when a stage gave no puzzle at all.
static void write_alternative(const struct request *request, struct level_range failed,
                              struct buffer *out) {
    if (failed.most - failed.least + 1 < LEVEL_TOP && reachable_levels(request, failed, out)) {
        buffer_add(out, " can be reached with these options");
        return;
    }
    const int pieces = reachable_pieces(request);
    if (pieces > 0) {
        buffer_format(out, "a short search reached --pieces %d%s", pieces,
                      failed.most - failed.least + 1 < LEVEL_TOP ? " with no --level" : "");
    } else {
        buffer_add(out, "try other numbers of pieces and walls, or a variant with other pieces");
    }
}

// `seconds` is the time that ran out, or 0 if the attempts did.
static enum exit_status explain_failure(struct generation *generation, const struct recipe *recipe,
                                        uint64_t found, double seconds) {
    const struct request *request = &generation->request;
    struct buffer *out = &generation->text;
    if (found == 0) {
        buffer_add(out, "found no ");
    } else {
        buffer_format(out, "found only %" PRIu64 " different ", found);
    }
    write_request(recipe, found > 1, out);
    buffer_add(out, found == 0 ? " with exactly one solution" : ", before new ones grew too rare");
    if (seconds > 0) {
        buffer_format(out, " in %g s (--timeout allows longer)", seconds);
    }
    buffer_add(out, "; ");
    if (found == 0) {
        write_alternative(request, recipe->levels, out);
    } else if (request->rising) {
        buffer_add(out, "a range takes as many from each level, so ask for fewer, or other levels");
    } else {
        buffer_format(out,
                      "ask for that many with --seed %" PRIu64 ", or allow other levels or pieces",
                      request->seed);
    }
    if (out->failed) {
        return command_fail(NO_MEMORY);
    }
    return command_fault(buffer_string(out));
}

// Starts the stage again as --fast would, and keeps to that if it gives a puzzle.
static bool turn_fast(struct generation *generation, struct recipe recipe, uint64_t count,
                      struct attempt_limits limits, const struct attempt **attempt) {
    recipe.fast = true;
    attempts_begin(generation->attempts, &recipe, count);
    if (attempts_next(generation->attempts, limits, attempt) != ATTEMPTS_MADE) {
        return false;
    }
    generation->request.recipe.fast = true;
    progress_bar_hide(&generation->progress_bar);
    fprintf(stderr,
            "rexsolus: note: the usual way found no puzzle of %d pieces, so these are made with "
            "--fast; give that option to start that way\n",
            recipe.pieces);
    return true;
}

static enum exit_status make_stage(struct generation *generation, const struct recipe *recipe,
                                   uint64_t count) {
    const struct request *request = &generation->request;
    struct error error;
    if (count > 0 && !recipe->variant->kind->check_recipe(recipe, &error)) {
        return command_fault(error.message);
    }
    attempts_begin(generation->attempts, recipe, count);
    enum exit_status status = EXIT_FINE;
    for (uint64_t found = 0; status == EXIT_FINE && found < count; found++) {
        const struct attempt *attempt = NULL;
        const struct attempt_limits limits = {MOST_FAILED_ATTEMPTS, generation->made == 0
                                                                        ? request->first_seconds
                                                                        : request->limits.seconds};
        enum attempts_result result = attempts_next(generation->attempts, limits, &attempt);
        if ((result == ATTEMPTS_OUT_OF_TIME || result == ATTEMPTS_EXHAUSTED) &&
            generation->made == 0 && request->may_turn_fast &&
            turn_fast(generation, *recipe, count, limits, &attempt)) {
            result = ATTEMPTS_MADE;
        }
        if (result != ATTEMPTS_MADE) {
            progress_bar_hide(&generation->progress_bar);
            return result == ATTEMPTS_OUT_OF_MEMORY
                       ? command_fail(NO_MEMORY)
                       : explain_failure(generation, recipe, found,
                                         result == ATTEMPTS_OUT_OF_TIME ? limits.seconds : 0);
        }
        status = write_puzzle(generation, attempt);
    }
    return status;
}

static enum exit_status make_all(struct generation *generation) {
    const struct request *request = &generation->request;
    if (!request->rising) {
        return make_stage(generation, &request->recipe, request->count);
    }
    const struct level_range levels = request->recipe.levels;
    const int stages = levels.most - levels.least + 1;
    enum exit_status status = EXIT_FINE;
    for (int stage = 0; status == EXIT_FINE && stage < stages; stage++) {
        struct recipe recipe = request->recipe;
        recipe.levels = (struct level_range){levels.least + stage, levels.least + stage};
        const uint64_t so_far =
            (request->count * (uint64_t)(stage + 1) + (uint64_t)stages / 2) / (uint64_t)stages;
        status = make_stage(generation, &recipe, so_far - generation->made);
    }
    return status;
}

static enum exit_status finish(struct generation *generation, const struct arguments *arguments,
                               const struct variant_set *variants) {
    struct fields header = {0};
    const char *title = arguments_text(arguments, "title");
    request_write(&generation->request, arguments, &generation->text);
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
    if (title && !utf8_is_valid(title, strlen(title))) {
        return command_fail("--title is not UTF-8; set the terminal to UTF-8 and type it again");
    }
    generation->writer = inputs_open_writer(arguments);
    if (!generation->writer) {
        return EXIT_CANNOT_RUN;
    }
    generation->attempts = attempts_open(generation->request.seed, generation->request.limits,
                                         show_progress, generation);
    if (!generation->attempts) {
        return command_fail(NO_MEMORY);
    }
    generation->progress_bar = progress_bar_start();
    const enum exit_status status = make_all(generation);
    progress_bar_hide(&generation->progress_bar);
    return status == EXIT_FINE ? finish(generation, arguments, variants) : status;
}

static enum exit_status run_generate(const struct arguments *arguments) {
    struct generation generation = {0};
    struct inputs inputs;
    enum exit_status status = inputs_open(&inputs, arguments, diagnostic_print, NULL);
    if (status == EXIT_FINE) {
        status = request_read(arguments, &inputs.variants, &generation.request);
    }
    if (status == EXIT_FINE) {
        status = generate(&generation, arguments, &inputs.variants);
    }
    attempts_close(generation.attempts);
    writer_close(generation.writer);
    arena_free(&generation.arena);
    buffer_free(&generation.text);
    inputs_close(&inputs);
    return status;
}

static const struct cli_option OPTIONS[] = {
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
    {.name = "fast", .help = "a faster way to large puzzles: weaker pieces, or more targets"},
    {.name = "no-trial", .help = "only puzzles that reasoning alone solves"},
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
