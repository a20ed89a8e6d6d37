// Sets up the inputs and the output that a command line names.
#include "converter/inputs.h"

#include "formats/catalog.h"
#include "formats/input.h"
#include "formats/letters.h"

// Refuses `wrong`, and lists the formats that can be read or written.
static void refuse_format(const char *complaint, const char *wrong, bool writing) {
    struct text names = {0};
    for (size_t i = 0; i < FORMAT_COUNT; i++) {
        if (writing ? FORMATS[i]->write_puzzle != NULL : FORMATS[i]->read != NULL) {
            text_format(&names, "%s%s", names.length > 0 ? ", " : "", FORMATS[i]->name);
        }
    }
    command_fail("%s '%s'; give --%s one of %s", complaint, wrong, writing ? "to" : "from",
                 text_string(&names));
    text_free(&names);
}

static enum exit_status read_options(struct intake *intake, const struct arguments *arguments) {
    const char *from = arguments_text(arguments, "from");
    intake->format = from ? format_named(from) : NULL;
    if (from && !(intake->format && intake->format->read)) {
        refuse_format("cannot read the format", from, false);
        return EXIT_CANNOT_RUN;
    }
    struct problem problem;
    const char *language = arguments_text(arguments, "letters");
    intake->letters = language ? letters_find(language, &problem) : NULL;
    if (language && !intake->letters) {
        return command_fail("%s", problem.message);
    }
    intake->variant = arguments_text(arguments, "variant");
    size_t cursor = 0;
    intake->only_id = arguments_next(arguments, "id", &cursor);
    if (arguments_next(arguments, "id", &cursor)) {
        return command_fail("--id picks one puzzle; give it once");
    }
    intake->salvage = arguments_has(arguments, "salvage");
    return EXIT_FINE;
}

enum exit_status inputs_open(struct inputs *inputs, const struct arguments *arguments,
                             diagnostic_handler *on_diagnostic, void *context) {
    *inputs = (struct inputs){.intake = {.variants = &inputs->variants,
                                         .on_diagnostic = on_diagnostic,
                                         .context = context}};
    if (!catalog_variants(&inputs->variants)) {
        return command_fail(NO_MEMORY);
    }
    enum exit_status status = read_options(&inputs->intake, arguments);
    size_t cursor = 0;
    for (const char *path = NULL;
         status != EXIT_CANNOT_RUN && (path = arguments_next(arguments, "variants", &cursor));) {
        status = exit_worst(status, exit_for(catalog_load_variants(&inputs->variants, path,
                                                                   on_diagnostic, context)));
    }
    return status;
}

static void report_error(struct intake *intake, const struct problem *problem) {
    intake->errors++;
    intake->on_diagnostic(intake->context, &(struct diagnostic){.severity = SEVERITY_ERROR,
                                                                .rule = RULE_SYNTAX,
                                                                .message = problem->message});
}

enum exit_status inputs_read(struct inputs *inputs, const struct arguments *arguments,
                             puzzle_handler *on_puzzle) {
    struct intake *intake = &inputs->intake;
    if (arguments->operand_count == 0 && !arguments_has(arguments, "fen")) {
        return command_fail("%s needs an input; name a file, a folder, a shipped pack or - for "
                            "standard input, or give --fen",
                            arguments->command->name);
    }
    intake->on_puzzle = on_puzzle;
    size_t cursor = 0;
    for (const char *line = NULL;
         !intake->ended && (line = arguments_next(arguments, "fen", &cursor));) {
        input_read_memory(intake, "--fen", line, strlen(line));
    }
    for (size_t i = 0; !intake->ended && i < arguments->operand_count; i++) {
        input_read(intake, arguments->operands[i]);
    }
    if (intake->failed) {
        return EXIT_CANNOT_RUN;
    }
    // An input may define the variant, so a wrong name shows only now, if no puzzle needed it.
    struct problem problem;
    const bool quiet = intake->errors == 0 && !intake->ended;
    if (quiet && intake->variant &&
        !variant_set_find(intake->variants, intake->variant, &problem)) {
        report_error(intake, &problem);
    } else if (quiet && intake->only_id && intake->delivered == 0) {
        problem_set(&problem, "no puzzle has the id '%s'; 'rexsolus show' lists the ids",
                    intake->only_id);
        report_error(intake, &problem);
    }
    return intake->errors > 0 ? EXIT_FAULTS : EXIT_FINE;
}

void inputs_close(struct inputs *inputs) {
    intake_free(&inputs->intake);
    variant_set_free(&inputs->variants);
}

struct writer *inputs_open_writer(const struct arguments *arguments) {
    const char *path = arguments_text(arguments, "output");
    const char *to = arguments_text(arguments, "to");
    const bool to_file = path && strcmp(path, "-") != 0;
    const struct format *format =
        to_file && !to ? format_for_path(path) : format_named(to ? to : "yaml");
    if (!format || !format->write_puzzle) {
        refuse_format(to ? "cannot write the format"
                         : "cannot tell a format to write from the name",
                      to ? to : path, true);
        return NULL;
    }
    return writer_open(format, path, diagnostic_print, NULL);
}
