// rexsolus info: what an input holds, whether it is whole, and whether it matches its source.
#include "converter/cli/inputs.h"
#include "converter/info/digest.h"
#include "formats/escape.h"
#include "formats/input.h"

#include <inttypes.h>

// Past this many names, as when each puzzle has a level of its own, the rest are counted together.
enum { MOST_NAMES = 100 };

struct name_counts {
    struct {
        const char *name;
        uint64_t count;
    } rows[MOST_NAMES];
    size_t row_count;
    uint64_t rest;
};

struct input_summary {
    struct inputs inputs;
    struct arena arena;
    struct name_counts variants;
    struct name_counts levels;
    uint64_t puzzles;
    uint64_t without_level;
    uint64_t damage; // Parts of a pack that were passed over.
    const char *file;
    const char *format; // NULL if there are several.
    unsigned version;
    struct comparison *comparison; // With the source, or NULL.
};

static void count_name(struct input_summary *summary, struct name_counts *counts,
                       const char *name) {
    size_t row = 0;
    while (row < counts->row_count && strcmp(counts->rows[row].name, name) != 0) {
        row++;
    }
    if (row == counts->row_count && row < MOST_NAMES) {
        counts->rows[row].name = arena_copy(&summary->arena, name);
        counts->row_count += counts->rows[row].name != NULL;
    }
    if (row < counts->row_count) {
        counts->rows[row].count++;
    } else {
        counts->rest++;
    }
}

static void note_format(struct input_summary *summary) {
    const struct loader *loader = &summary->inputs.loader;
    const char *format = loader->file_format ? loader->file_format->name : NULL;
    if (!summary->file) {
        summary->format = format;
        summary->version = loader->file_version;
    } else if (summary->format != format) {
        summary->format = NULL;
        summary->version = 0;
    }
    summary->file = loader->file;
}

static bool on_puzzle(void *context, const struct puzzle *puzzle) {
    struct input_summary *summary = context;
    if (puzzle->file != summary->file) {
        note_format(summary);
    }
    summary->puzzles++;
    count_name(summary, &summary->variants, puzzle->position.variant->name);
    const char *level = fields_value(&puzzle->fields, FIELD_LEVEL);
    if (level) {
        count_name(summary, &summary->levels, level);
    }
    summary->without_level += !level;
    if (summary->comparison) {
        comparison_add(summary->comparison, puzzle);
    }
    return true;
}

static void on_diagnostic(void *context, const struct diagnostic *diagnostic) {
    struct input_summary *summary = context;
    summary->damage += diagnostic->rule && strcmp(diagnostic->rule, RULE_DAMAGE) == 0;
    diagnostic_print(NULL, diagnostic);
}

static void add_label(struct buffer *out, const char *label) {
    const size_t start = out->length;
    escape_add_printable(out, label);
    buffer_add(out, ": ");
    while (out->length - start < 11 && !out->failed) {
        buffer_add_char(out, ' ');
    }
}

static void add_counts(struct buffer *out, const char *label, const struct name_counts *counts,
                       uint64_t without) {
    if (counts->row_count == 0) {
        return;
    }
    buffer_format(out, "%s:\n", label);
    for (size_t i = 0; i < counts->row_count; i++) {
        buffer_format(out, "%9" PRIu64 "  ", counts->rows[i].count);
        escape_add_printable(out, counts->rows[i].name);
        buffer_add_char(out, '\n');
    }
    if (counts->rest > 0) {
        buffer_format(out, "%9" PRIu64 "  (others)\n", counts->rest);
    }
    if (without > 0) {
        buffer_format(out, "%9" PRIu64 "  (none)\n", without);
    }
}

static void describe_text(const struct input_summary *summary, const char *name, bool sound,
                          struct buffer *out) {
    const struct loader *loader = &summary->inputs.loader;
    add_label(out, "input");
    escape_add_printable(out, name);
    buffer_format(out, "\nformat:    %s", summary->format ? summary->format : "mixed or unknown");
    if (summary->version > 0) {
        buffer_format(out, ", version %u", summary->version);
    }
    buffer_format(out, "\nintegrity: %s\n", sound ? "sound" : "faulty");
    if (summary->comparison) {
        buffer_format(out, "source:    %s\n", summary->comparison->differs ? "differs" : "matches");
    }
    buffer_format(out, "puzzles:   %" PRIu64 "\n", summary->puzzles);
    add_counts(out, "variants", &summary->variants, 0);
    add_counts(out, "levels", &summary->levels, summary->without_level);
    buffer_add(out, loader->header.count > 0 ? "header:\n" : "");
    for (size_t i = 0; i < loader->header.count; i++) {
        buffer_add(out, "  ");
        add_label(out, loader->header.items[i].key);
        escape_add_printable(out, loader->header.items[i].value);
        buffer_add_char(out, '\n');
    }
}

static void add_json_counts(struct buffer *out, const char *key, const struct name_counts *counts) {
    buffer_format(out, ",\"%s\":{", key);
    for (size_t i = 0; i < counts->row_count; i++) {
        buffer_add(out, i > 0 ? "," : "");
        escape_add_json(out, counts->rows[i].name);
        buffer_format(out, ":%" PRIu64, counts->rows[i].count);
    }
    buffer_add_char(out, '}');
    if (counts->rest > 0) {
        buffer_format(out, ",\"other-%s\":%" PRIu64, key, counts->rest);
    }
}

static void describe_json(const struct input_summary *summary, const char *name, bool sound,
                          struct buffer *out) {
    const struct fields *header = &summary->inputs.loader.header;
    buffer_add(out, "{\"input\":");
    escape_add_json(out, name);
    buffer_format(out, summary->format ? ",\"format\":\"%s\"" : ",\"format\":%s",
                  summary->format ? summary->format : "null");
    if (summary->version > 0) {
        buffer_format(out, ",\"version\":%u", summary->version);
    }
    buffer_format(out, ",\"sound\":%s", sound ? "true" : "false");
    if (summary->comparison) {
        buffer_format(out, ",\"matches-source\":%s",
                      summary->comparison->differs ? "false" : "true");
    }
    buffer_format(out, ",\"puzzles\":%" PRIu64, summary->puzzles);
    add_json_counts(out, "variants", &summary->variants);
    add_json_counts(out, "levels", &summary->levels);
    buffer_add(out, ",\"header\":{");
    for (size_t i = 0; i < header->count; i++) {
        buffer_add(out, i > 0 ? "," : "");
        escape_add_json(out, header->items[i].key);
        buffer_add_char(out, ':');
        escape_add_json(out, header->items[i].value);
    }
    buffer_add(out, "}}\n");
}

static enum exit_status summarise(struct input_summary *summary, const struct arguments *arguments,
                                  const char *name, const struct inputs *source) {
    enum exit_status status = inputs_open(&summary->inputs, arguments, on_diagnostic, summary);
    if (status != EXIT_FINE) {
        return status;
    }
    struct loader *loader = &summary->inputs.loader;
    loader->on_puzzle = on_puzzle;
    loader->variants_suffice = true;
    input_read(loader, name);
    if (loader->failed) {
        return EXIT_CANNOT_RUN;
    }
    if (!summary->file) {
        note_format(summary);
    }
    const bool sound = loader->errors + summary->damage == 0;
    status = sound ? EXIT_FINE : EXIT_FAULTS;
    if (summary->comparison && !comparison_finish(summary->comparison, &source->loader, loader)) {
        struct error *difference = &summary->comparison->difference;
        error_set(difference, "%s; make it again with 'rexsolus convert'", difference->message);
        diagnostic_print(NULL, &(struct diagnostic){.file = name,
                                                    .severity = SEVERITY_ERROR,
                                                    .rule = "stale",
                                                    .message = difference->message});
        status = EXIT_FAULTS;
    }
    struct buffer out = {.failed = summary->arena.failed};
    (arguments_has(arguments, "json") ? describe_json : describe_text)(summary, name, sound, &out);
    return exit_worst(status, command_print_and_free(&out));
}

static enum exit_status read_source(struct inputs *source, struct buffer *digests,
                                    const struct arguments *arguments) {
    const enum exit_status status = inputs_open(source, arguments, diagnostic_print, digests);
    source->loader.on_puzzle = digests_add;
    source->loader.salvage = false;
    size_t cursor = 0;
    for (const char *name;
         status == EXIT_FINE && (name = arguments_next(arguments, "source", &cursor));) {
        input_read(&source->loader, name);
    }
    return digests->failed ? command_fail(NO_MEMORY) : exit_worst(status, inputs_status(source));
}

static enum exit_status run_info(const struct arguments *arguments) {
    if (arguments->operand_count == 0) {
        return command_fail("info needs an input; name a file, a folder or a shipped pack");
    }
    const bool has_source = arguments_has(arguments, "source");
    struct inputs source = {0};
    struct buffer digests = {0};
    enum exit_status status = has_source ? read_source(&source, &digests, arguments) : EXIT_FINE;
    const size_t count = status == EXIT_FINE ? arguments->operand_count : 0;
    for (size_t i = 0; i < count; i++) {
        struct buffer gap = {0};
        buffer_add(&gap, i > 0 && !arguments_has(arguments, "json") ? "\n" : "");
        command_print_and_free(&gap);
        struct comparison comparison = {.digests = &digests};
        struct input_summary summary = {.comparison = has_source ? &comparison : NULL};
        status =
            exit_worst(status, summarise(&summary, arguments, arguments->operands[i], &source));
        inputs_close(&summary.inputs);
        arena_free(&summary.arena);
    }
    inputs_close(&source);
    buffer_free(&digests);
    return status;
}

static const struct cli_option OPTIONS[] = {
    {.name = "json", .help = "print one JSON object for each input"},
    {.name = "source",
     .value = "IN",
     .help = "fail unless the content is that of IN; may be repeated"},
    {.name = "salvage", .help = "count what is left of a damaged pack"},
};

const struct command INFO_COMMAND = {
    .name = "info",
    .operands = "IN...",
    .summary = "summarise a pack, and check that it is whole and up to date",
    .details = "Reads all of each input, and prints its format, its counts by variant and level,\n"
               "and its header. The exit status is 1 if it is damaged or differs from --source.",
    .example = "rexsolus info cards.rxp --source cards.yaml",
    .groups = OPTIONS_VARIANTS,
    .options = OPTIONS,
    .option_count = LENGTH(OPTIONS),
    .run = run_info,
};
