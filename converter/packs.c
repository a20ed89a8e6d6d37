// rexsolus packs: the shipped packs, with the player's progress in each.
#include "converter/inputs.h"
#include "formats/catalog.h"
#include "formats/input.h"
#include "formats/progress.h"
#include "formats/unicode.h"

#include <inttypes.h>

struct shelf {
    struct progress progress;
    uint64_t solved;
};

static bool count_solved(void *context, const struct puzzle *puzzle) {
    struct shelf *shelf = context;
    shelf->solved += progress_has(&shelf->progress, puzzle);
    return true;
}

static void write_row(const char *name, const struct intake *intake, uint64_t solved, bool json,
                      struct text *out) {
    const char *title = fields_value(&intake->header, FIELD_TITLE);
    title = title ? title : "";
    if (!json) {
        text_format(out, "%-18s %7" PRIu64 " %7" PRIu64 "  %s\n", name, intake->delivered, solved,
                    title);
        return;
    }
    text_format(out,
                "{\"name\":\"%s\",\"puzzles\":%" PRIu64 ",\"solved\":%" PRIu64 ",\"title\":", name,
                intake->delivered, solved);
    unicode_add_json(out, title);
    text_add(out, "}\n");
}

static enum exit_status list_pack(const struct embedded_file *pack, struct variant_set *variants,
                                  bool json, struct text *out) {
    struct shelf shelf = {0};
    struct problem problem;
    if (!progress_open(&shelf.progress, pack->name, &problem)) {
        diagnostic_print(
            NULL, &(struct diagnostic){.severity = SEVERITY_WARNING, .message = problem.message});
    }
    struct intake intake = {.variants = variants,
                            .on_puzzle = count_solved,
                            .on_diagnostic = diagnostic_print,
                            .context = &shelf};
    input_read_memory(&intake, pack->name, pack->bytes, pack->size);
    write_row(pack->name, &intake, shelf.solved, json, out);
    const bool read = !intake.failed && intake.errors == 0;
    intake_free(&intake);
    progress_close(&shelf.progress);
    return read ? EXIT_FINE : EXIT_CANNOT_RUN;
}

static enum exit_status run_packs(const struct arguments *arguments) {
    const bool json = arguments_has(arguments, "json");
    struct text out = {0};
    if (!json) {
        text_format(&out, "%-18s %7s %7s  %s\n", "Pack", "Puzzles", "Solved", "Title");
    }
    struct inputs inputs;
    enum exit_status status = inputs_open(&inputs, arguments, diagnostic_print, NULL);
    for (size_t i = 0; status == EXIT_FINE && i < CATALOG_PACKS_COUNT; i++) {
        status = list_pack(&CATALOG_PACKS[i], &inputs.variants, json, &out);
    }
    if (status == EXIT_FINE) {
        command_print(&out);
    }
    inputs_close(&inputs);
    text_free(&out);
    return status;
}

static const struct option OPTIONS[] = {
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
