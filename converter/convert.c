// rexsolus convert: reads puzzles in any format and writes them in another.
#include "converter/inputs.h"

struct conversion {
    struct inputs inputs;
    struct writer *writer;
};

static bool convert_puzzle(void *context, const struct puzzle *puzzle) {
    struct conversion *conversion = context;
    // After a fault nothing will be written, but the other faults are still worth finding.
    return conversion->inputs.intake.errors > 0 || writer_add(conversion->writer, puzzle) ||
           writer_worst(conversion->writer) != SEVERITY_FAILURE;
}

static enum exit_status convert(struct conversion *conversion, const struct arguments *arguments) {
    conversion->writer = inputs_open_writer(arguments);
    if (!conversion->writer) {
        return EXIT_CANNOT_RUN;
    }
    enum exit_status status = inputs_read(&conversion->inputs, arguments, convert_puzzle);
    status = exit_worst(status, exit_for(writer_worst(conversion->writer)));
    if (status == EXIT_FINE && !writer_finish(conversion->writer, &conversion->inputs.intake.header,
                                              &conversion->inputs.variants)) {
        status = exit_worst(EXIT_FAULTS, exit_for(writer_worst(conversion->writer)));
    }
    return status;
}

static enum exit_status run(const struct arguments *arguments) {
    struct conversion conversion = {0};
    enum exit_status status =
        inputs_open(&conversion.inputs, arguments, diagnostic_print, &conversion);
    if (status == EXIT_FINE) {
        status = convert(&conversion, arguments);
    }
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
    .example = "rexsolus convert cards.txt -o cards.rxp",
    .groups = OPTIONS_VARIANTS | OPTIONS_INPUT | OPTIONS_OUTPUT,
    .run = run,
};
