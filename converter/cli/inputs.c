// Sets up the inputs and the output that a command line names.
#include "converter/cli/inputs.h"

#include "converter/cli/comments.h"
#include "converter/cli/find_variants.h"
#include "formats/input.h"
#include "formats/letters.h"
#include "formats/shipped.h"
#include "formats/system/platform.h"

void inputs_list_formats(bool writing, const char *separator, struct buffer *out) {
    const char *before = "";
    for (size_t i = 0; i < FORMAT_COUNT; i++) {
        if (writing ? FORMATS[i]->write_puzzle != NULL : FORMATS[i]->read != NULL) {
            buffer_format(out, "%s%s", before, FORMATS[i]->name);
            before = separator;
        }
    }
}

// Refuses `wrong`, and lists the formats that can be read or written.
static void refuse_format(const char *complaint, const char *wrong, bool writing) {
    struct buffer names = {0};
    inputs_list_formats(writing, ", ", &names);
    command_fail("%s '%s'; give --%s one of %s", complaint, wrong, writing ? "to" : "from",
                 buffer_string(&names));
    buffer_free(&names);
}

static enum exit_status read_options(struct loader *loader, const struct arguments *arguments) {
    const char *from = arguments_text(arguments, "from");
    loader->format = from ? format_named(from) : NULL;
    if (from && !(loader->format && loader->format->read)) {
        refuse_format("cannot read the format", from, false);
        return EXIT_CANNOT_RUN;
    }
    struct error error;
    const char *language = arguments_text(arguments, "letters");
    loader->letters = language ? letters_find(language, &loader->lasting, &error) : NULL;
    if (language && !loader->letters) {
        return command_fail("%s", error.message);
    }
    loader->encoding = arguments_text(arguments, "encoding");
    if (loader->encoding && !line_reader_knows_encoding(loader->encoding, &error)) {
        return command_fail("%s", error.message);
    }
    loader->variant = arguments_text(arguments, "variant");
    size_t cursor = 0;
    loader->only_id = arguments_next(arguments, "id", &cursor);
    if (arguments_next(arguments, "id", &cursor)) {
        return command_fail("--id picks one puzzle; give it once");
    }
    loader->salvage = arguments_has(arguments, "salvage");
    return EXIT_FINE;
}

static enum exit_status read_folders(struct inputs *inputs, const struct arguments *arguments) {
    if (!exclusions_read(&inputs->exclusions, arguments)) {
        return EXIT_CANNOT_RUN;
    }
    inputs->loader.excludes = exclusions_hold;
    inputs->loader.excludes_context = &inputs->exclusions;
    size_t cursor = 0;
    for (const char *folder; (folder = arguments_next(arguments, "find-variants", &cursor));) {
        if (platform_examine(folder).type != PATH_FOLDER) {
            return command_fail("--find-variants: '%s' is no folder; give a file with --variants",
                                folder);
        }
        if (!find_variants(&inputs->variants, folder, &inputs->exclusions)) {
            return command_fail(NO_MEMORY);
        }
    }
    return EXIT_FINE;
}

enum exit_status inputs_open(struct inputs *inputs, const struct arguments *arguments,
                             diagnostic_handler *on_diagnostic, void *context) {
    *inputs = (struct inputs){.loader = {.variants = &inputs->variants,
                                         .on_diagnostic = on_diagnostic,
                                         .context = context}};
    if (!shipped_variants(&inputs->variants)) {
        return command_fail(NO_MEMORY);
    }
    enum exit_status status = read_options(&inputs->loader, arguments);
    status = status == EXIT_FINE ? read_folders(inputs, arguments) : status;
    size_t cursor = 0;
    for (const char *path = NULL;
         status != EXIT_CANNOT_RUN && (path = arguments_next(arguments, "variants", &cursor));) {
        status = exit_worst(status, exit_for(shipped_load_variants_as(&inputs->variants, path,
                                                                      inputs->loader.encoding,
                                                                      on_diagnostic, context)));
    }
    return status;
}

static void report_error(struct loader *loader, const struct error *error) {
    loader->errors++;
    loader->on_diagnostic(loader->context, &(struct diagnostic){.severity = SEVERITY_ERROR,
                                                                .rule = RULE_SYNTAX,
                                                                .message = error->message});
}

// A hook passes every changed file by name, so --exclude must hold for those too.
static void read_operand(struct inputs *inputs, const char *name) {
    if (inputs->exclusions.count > 0 && platform_examine(name).type != PATH_MISSING &&
        exclusions_hold(&inputs->exclusions, name)) {
        diagnostic_print(
            NULL, &(struct diagnostic){.file = name,
                                       .severity = SEVERITY_NOTE,
                                       .message = "this is excluded; --no-exclude has it read"});
    } else {
        input_read(&inputs->loader, name);
    }
}

enum exit_status inputs_read(struct inputs *inputs, const struct arguments *arguments,
                             puzzle_handler *on_puzzle) {
    struct loader *loader = &inputs->loader;
    if (arguments->operand_count == 0 && !arguments_has(arguments, "fen")) {
        return command_fail("%s needs an input; name a file, a folder, a shipped pack or - for "
                            "standard input, or give --fen",
                            arguments->command->name);
    }
    loader->on_puzzle = on_puzzle;
    size_t cursor = 0;
    for (const char *line = NULL;
         !loader->ended && (line = arguments_next(arguments, "fen", &cursor));) {
        input_read_memory(loader, "--fen", line, strlen(line));
    }
    for (size_t i = 0; !loader->ended && i < arguments->operand_count; i++) {
        read_operand(inputs, arguments->operands[i]);
    }
    // An input may define the variant, so a wrong name shows only now, if no puzzle needed it.
    struct error error;
    const bool quiet = inputs_status(inputs) == EXIT_FINE && !loader->ended;
    if (quiet && loader->variant && !variant_set_find(loader->variants, loader->variant, &error)) {
        report_error(loader, &error);
    } else if (quiet && loader->only_id && loader->delivered == 0) {
        error_set(&error, "no puzzle has the id '%s'; 'rexsolus show' lists the ids",
                  loader->only_id);
        report_error(loader, &error);
    } else if (quiet && !loader->file && !loader->variants_suffice) {
        error_set(&error, "every input is excluded; name others, or give --no-exclude");
        report_error(loader, &error);
    }
    return inputs_status(inputs);
}

enum exit_status inputs_status(const struct inputs *inputs) {
    if (inputs->loader.failed) {
        return EXIT_CANNOT_RUN;
    }
    return inputs->loader.errors > 0 ? EXIT_FAULTS : EXIT_FINE;
}

void inputs_close(struct inputs *inputs) {
    exclusions_free(&inputs->exclusions);
    loader_free(&inputs->loader);
    variant_set_free(&inputs->variants);
}

struct writer *inputs_open_writer(const struct arguments *arguments) {
    const char *path = arguments_text(arguments, "output");
    const char *to = arguments_text(arguments, "to");
    const bool to_file = path && strcmp(path, "-") != 0;
    const struct format *format =
        to_file && !to ? format_for_path(path) : format_named(to ? to : "yaml");
    if (!format || !(format->write_puzzle || format->missing_feature)) {
        refuse_format(to ? "cannot write the format"
                         : "cannot tell a format to write from the name",
                      to ? to : path, true);
        return NULL;
    }
    if (arguments_has(arguments, "kings")) {
        if (!format->with_kings) {
            command_fail("the %s format parks no kings; give --to chess-pgn with --kings",
                         format->name);
            return NULL;
        }
        format = format->with_kings;
    }
    if (to_file) {
        comments_warn_of_loss(path, "rexsolus");
    }
    return writer_open(format, path, diagnostic_print, NULL);
}
