// rexsolus convert: reads puzzles in any format and writes them in another, with the solutions and
// hints of a booklet if there is one.
#include "converter/cli/id_clashes.h"
#include "converter/cli/inputs.h"
#include "converter/cli/key_clashes.h"
#include "formats/answers/answers.h"

// In the order of enum answers_type.
static const struct cli_option OPTIONS[] = {
    {.name = "solutions",
     .value = "FILE",
     .help = "attach a booklet's solutions, from PDF or text"},
    {.name = "hints", .value = "FILE", .help = "attach a booklet's hint pages"},
};

struct conversion {
    struct inputs inputs;
    struct writer *writer;
    struct answers answers[LENGTH(OPTIONS)];
    size_t answers_count;
    struct id_clashes clashes;
    struct key_clashes key_clashes;
    struct arena arena; // For a puzzle that gains fields.
};

static enum exit_status answers_status(const struct conversion *conversion) {
    enum exit_status status = EXIT_FINE;
    for (size_t i = 0; i < conversion->answers_count; i++) {
        status = exit_worst(status, exit_for(conversion->answers[i].worst));
    }
    return status;
}

static enum exit_status read_answers(struct conversion *conversion,
                                     const struct arguments *arguments) {
    for (size_t type = 0; type < LENGTH(OPTIONS); type++) {
        size_t cursor = 0;
        const char *path = arguments_next(arguments, OPTIONS[type].name, &cursor);
        if (!path) {
            continue;
        }
        if (arguments_next(arguments, OPTIONS[type].name, &cursor)) {
            return command_fail("--%s takes one file; join the pages into one", OPTIONS[type].name);
        }
        struct answers *answers = &conversion->answers[conversion->answers_count++];
        *answers = (struct answers){.type = (enum answers_type)type,
                                    .name = path,
                                    .letters = conversion->inputs.loader.letters,
                                    .encoding = conversion->inputs.loader.encoding,
                                    .on_diagnostic = diagnostic_print};
        answers_load(answers);
    }
    return answers_status(conversion);
}

static bool convert_puzzle(void *context, const struct puzzle *puzzle) {
    struct conversion *conversion = context;
    struct puzzle copy;
    key_clashes_add(&conversion->key_clashes, &conversion->inputs.loader);
    if (!id_clashes_add(&conversion->clashes, puzzle)) {
        loader_no_memory(&conversion->inputs.loader);
        return false;
    }
    if (conversion->answers_count > 0) {
        arena_reset(&conversion->arena);
        if (!puzzle_copy(&conversion->arena, &copy, puzzle)) {
            loader_no_memory(&conversion->inputs.loader);
            return false;
        }
        for (size_t i = 0; i < conversion->answers_count; i++) {
            answers_attach(&conversion->answers[i], &copy, &conversion->arena);
        }
        puzzle = &copy;
    }
    // After a fault nothing will be written, but the other faults are still worth finding.
    return conversion->inputs.loader.errors > 0 || writer_add(conversion->writer, puzzle) ||
           writer_worst(conversion->writer) != SEVERITY_FAILURE;
}

static enum exit_status convert(struct conversion *conversion, const struct arguments *arguments) {
    conversion->writer = inputs_open_writer(arguments);
    if (!conversion->writer) {
        return EXIT_CANNOT_RUN;
    }
    enum exit_status status = inputs_read(&conversion->inputs, arguments, convert_puzzle);
    status = exit_worst(status, exit_for(writer_worst(conversion->writer)));
    status = exit_worst(status, answers_status(conversion));
    if (status != EXIT_FINE) {
        return status;
    }
    // With --id, the other entries' puzzles were only left out.
    for (size_t i = 0; i < conversion->answers_count && !conversion->inputs.loader.only_id; i++) {
        answers_report_unused(&conversion->answers[i]);
    }
    id_clashes_warn(&conversion->clashes);
    key_clashes_warn(&conversion->key_clashes, &conversion->inputs.loader, NULL);
    if (!writer_finish(conversion->writer, &conversion->inputs.loader.header,
                       &conversion->inputs.variants)) {
        return inputs_writer_failed(conversion->writer);
    }
    return EXIT_FINE;
}

static enum exit_status run(const struct arguments *arguments) {
    struct conversion conversion = {.clashes = id_clashes_start(arguments)};
    enum exit_status status =
        inputs_open(&conversion.inputs, arguments, diagnostic_print, &conversion);
    if (status == EXIT_FINE) {
        status = read_answers(&conversion, arguments);
    }
    if (status == EXIT_FINE) {
        status = convert(&conversion, arguments);
    }
    for (size_t i = 0; i < conversion.answers_count; i++) {
        answers_free(&conversion.answers[i]);
    }
    id_clashes_free(&conversion.clashes);
    arena_free(&conversion.arena);
    writer_close(conversion.writer);
    inputs_close(&conversion.inputs);
    return status;
}

const struct command CONVERT_COMMAND = {
    .name = "convert",
    .operands = "IN...",
    .summary = "write puzzles in another format",
    .details = "The format of each input is told from its content, and that of the output from\n"
               "--to or its extension. If any input has a fault, nothing is written.",
    .example = "rexsolus convert cards.txt --solutions booklet.txt -o cards.rxp",
    .groups = OPTIONS_VARIANTS | OPTIONS_INPUT | OPTIONS_OUTPUT,
    .options = OPTIONS,
    .option_count = LENGTH(OPTIONS),
    .run = run,
};
