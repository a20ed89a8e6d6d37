// rexsolus packs: the shipped packs, with the player's progress in each.
#include "converter/cli/inputs.h"
#include "formats/escape.h"
#include "formats/input.h"
#include "formats/progress.h"
#include "formats/shipped.h"

#include <inttypes.h>

struct solved_count {
    struct progress progress;
    uint64_t solved;
};

static bool count_solved(void *context, const struct puzzle *puzzle) {
    struct solved_count *count = context;
    count->solved += progress_has(&count->progress, puzzle);
    return true;
}

static void write_row(const char *name, const struct loader *loader, uint64_t solved, bool json,
                      struct buffer *out) {
    const char *title = fields_value(&loader->header, FIELD_TITLE);
    title = title ? title : "";
    if (!json) {
        buffer_format(out, "%-18s %7" PRIu64 " %7" PRIu64 "  %s\n", name, loader->delivered, solved,
                      title);
        return;
    }
    buffer_format(out, "{\"name\":\"%s\",\"puzzles\":%" PRIu64 ",\"solved\":%" PRIu64 ",\"title\":",
                  name, loader->delivered, solved);
    escape_add_json(out, title);
    buffer_add(out, "}\n");
}

static enum exit_status list_pack(const struct embedded_file *pack, struct variant_set *variants,
                                  bool json, struct buffer *out) {
    struct solved_count count = {0};
    struct error error;
    if (!progress_open(&count.progress, pack->name, false, &error)) {
        diagnostic_print(
            NULL, &(struct diagnostic){.severity = SEVERITY_WARNING, .message = error.message});
    }
    struct loader loader = {.variants = variants,
                            .on_puzzle = count_solved,
                            .on_diagnostic = diagnostic_print,
                            .context = &count};
    input_read_memory(&loader, pack->name, pack->bytes, pack->size);
    write_row(pack->name, &loader, count.solved, json, out);
    const bool read = !loader.failed && loader.errors == 0;
    loader_free(&loader);
    progress_close(&count.progress);
    return read ? EXIT_FINE : EXIT_CANNOT_RUN;
}

static enum exit_status run_packs(const struct arguments *arguments) {
    const bool json = arguments_has(arguments, "json");
    struct buffer out = {0};
    if (!json) {
        buffer_format(&out, "%-18s %7s %7s  %s\n", "Pack", "Puzzles", "Solved", "Title");
    }
    struct inputs inputs;
    enum exit_status status = inputs_open(&inputs, arguments, diagnostic_print, NULL);
    for (size_t i = 0; status == EXIT_FINE && i < SHIPPED_PACKS_COUNT; i++) {
        status = list_pack(&SHIPPED_PACKS[i], &inputs.variants, json, &out);
    }
    if (status == EXIT_FINE) {
        command_print(&out);
    }
    inputs_close(&inputs);
    buffer_free(&out);
    return status;
}

static const struct cli_option OPTIONS[] = {
    {.name = "json", .help = "print one JSON object a line"},
};

const struct command PACKS_COMMAND = {
    .name = "packs",
    .summary = "list the shipped packs, and how far you have come in each",
    .details = "A pack's name serves wherever a file would: 'rexsolus play solo'.",
    .example = "rexsolus packs",
    .options = OPTIONS,
    .option_count = LENGTH(OPTIONS),
    .run = run_packs,
};
