// rexsolus edit: picks puzzles, drops repeats, fills in, sorts, renumbers and sets the pack's keys,
// in that order.
#include "converter/cli/batch.h"
#include "converter/cli/id_clashes.h"
#include "converter/cli/key_clashes.h"
#include "converter/edit/fill.h"
#include "converter/edit/pick.h"
#include "converter/edit/sort_key.h"
#include "converter/edit/sorter.h"
#include "formats/keys.h"
#include "puzzles/base/rng.h"
#include "puzzles/base/utf8.h"
#include "puzzles/symmetry.h"

#include <inttypes.h>

enum { DUPLICATES_NAMED = 10 };

// A puzzle's result block in the batch.
struct edit_task {
    enum edit_fate { FATE_KEPT, FATE_NOT_PICKED, FATE_DUPLICATE } fate;
    struct filling filling;
};

struct editing {
    unsigned fill_parts;
    char padding[64]; // Keeps what workers read in another cache line than what changes.
    struct picks picks;
    bool drops_duplicates;
    struct sort_order order;
    bool renumbers;
    int64_t next_number;
    struct fields new_keys; // Of the pack. An empty value removes the key.
    struct arena options;

    struct inputs inputs;
    struct hash_set boards;
    uint64_t duplicates;
    struct sorter sorter;
    struct id_clashes clashes;
    struct key_clashes key_clashes;
    struct writer *writer;
    struct buffer sort_key;
    struct arena arena; // For a puzzle that gains fields.
    enum exit_status status;
};

static bool run_out_of_memory(struct editing *editing) {
    editing->status = command_fail(NO_MEMORY);
    return false;
}

static void report(const struct puzzle *puzzle, enum severity severity, const char *rule,
                   const char *words) {
    struct error error;
    error_set(&error, "puzzle %.200s %s", puzzle->id, words);
    diagnostic_print(NULL, &(struct diagnostic){puzzle->file, puzzle->board_place, puzzle->id,
                                                severity, rule, error.message});
}

static bool choose_fate(void *context, const struct puzzle *puzzle, void *result) {
    struct editing *editing = context;
    struct edit_task *task = result;
    task->fate = picks_take(&editing->picks, puzzle) ? FATE_KEPT : FATE_NOT_PICKED;
    if (task->fate == FATE_KEPT && editing->drops_duplicates) {
        const enum hash_set_result added =
            hash_set_add(&editing->boards, rng_mix(symmetry_hash(&puzzle->position)));
        if (added == HASH_NO_MEMORY) {
            return run_out_of_memory(editing);
        }
        task->fate = added == HASH_PRESENT ? FATE_DUPLICATE : FATE_KEPT;
    }
    if (task->fate == FATE_KEPT) {
        key_clashes_add(&editing->key_clashes, &editing->inputs.loader);
    }
    return true;
}

static void work_out(const void *context, struct search *search, const struct puzzle *puzzle,
                     void *result) {
    const struct editing *editing = context;
    struct edit_task *task = result;
    if (task->fate == FATE_KEPT && editing->fill_parts) {
        fill_work_out(search, puzzle, editing->fill_parts, &task->filling);
    }
}

static bool write_puzzle(void *context, const struct puzzle *puzzle) {
    struct editing *editing = context;
    struct puzzle renumbered;
    char id[24];
    if (editing->renumbers) {
        snprintf(id, sizeof id, "%" PRId64, editing->next_number++);
        renumbered = *puzzle;
        renumbered.id = id;
        renumbered.id_is_file_name = false;
        puzzle = &renumbered;
    } else if (!id_clashes_add(&editing->clashes, puzzle)) {
        return run_out_of_memory(editing);
    }
    if (!writer_add(editing->writer, puzzle)) {
        editing->status = exit_worst(editing->status, inputs_writer_failed(editing->writer));
    }
    return editing->status != EXIT_CANNOT_RUN;
}

static bool keep_puzzle(struct editing *editing, const struct puzzle *puzzle) {
    if (editing->order.count == 0) {
        return write_puzzle(editing, puzzle);
    }
    buffer_clear(&editing->sort_key);
    sort_order_write(&editing->order, puzzle, &editing->sort_key);
    if (!sorter_add(&editing->sorter, puzzle, &editing->sort_key)) {
        editing->status = EXIT_CANNOT_RUN;
    }
    return editing->status != EXIT_CANNOT_RUN;
}

static bool deliver(void *context, const struct puzzle *puzzle, void *result) {
    struct editing *editing = context;
    const struct edit_task *task = result;
    const struct filling *filling = &task->filling;
    if (task->fate == FATE_DUPLICATE && editing->duplicates++ < DUPLICATES_NAMED) {
        report(puzzle, SEVERITY_NOTE, NULL, "is dropped, as it repeats an earlier one");
    }
    if (task->fate != FATE_KEPT || !editing->fill_parts || !filling->parts) {
        return task->fate != FATE_KEPT || keep_puzzle(editing, puzzle);
    }
    if (filling->out_of_memory) {
        return run_out_of_memory(editing);
    }
    if (filling->verdict != VERDICT_SOLVABLE) {
        const bool proved = filling->verdict == VERDICT_UNSOLVABLE;
        report(puzzle, SEVERITY_ERROR, proved ? "unsolvable" : "undecided",
               proved ? "cannot be filled in, as it has no solution; see what 'rexsolus check' "
                        "suggests, or leave it out with --ids"
                      : "cannot be filled in, as time ran out; allow more with --timeout");
        editing->status = EXIT_FAULTS;
        return true;
    }
    struct puzzle filled;
    arena_reset(&editing->arena);
    if (!puzzle_copy(&editing->arena, &filled, puzzle) ||
        !fill_add(filling, &filled, &editing->arena)) {
        return run_out_of_memory(editing);
    }
    return keep_puzzle(editing, &filled);
}

// A pack may have any key, so these are no errors.
static void warn_of_idle_key(const char *key) {
    const char *meant = key_of_header_near(key);
    struct error error;
    if (ascii_is_among(key, strlen(key), "id level solution hints")) {
        error_set(&error,
                  "--set gives '%s' to the pack, where it has no effect on the puzzles; "
                  "see --fill and --renumber",
                  key);
    } else if (meant && !ascii_equal(meant, key)) {
        error_set(&error,
                  "--set: '%s' is not one of our keys, so it has no effect; did you mean '%s'?",
                  key, meant);
    } else {
        return;
    }
    diagnostic_print(NULL,
                     &(struct diagnostic){.severity = SEVERITY_WARNING, .message = error.message});
}

static bool read_new_key(struct editing *editing, const char *text) {
    const char *equals = text + strcspn(text, "=");
    size_t length = (size_t)(equals - text);
    while (length > 0 && text[length - 1] == ' ') {
        length--;
    }
    if (length == 0 || !*equals || !utf8_is_valid(text, strlen(text))) {
        command_fail("--set cannot be '%s'; write KEY=VALUE in UTF-8, as in --set title=Openers",
                     text);
        return false;
    }
    if (ascii_is_among(text, length, "puzzles variants variant board")) {
        command_fail("--set cannot change '%.*s', which is no text about the pack; %s", (int)length,
                     text, "--variant names the variant of puzzles that have none");
        return false;
    }
    const char *key = arena_string(&editing->options, text, length);
    const char *value = equals + 1 + strspn(equals + 1, " ");
    if (!key ||
        !fields_set_text(&editing->new_keys, &editing->options, key_of_header(key), value)) {
        return run_out_of_memory(editing);
    }
    if (*value) {
        warn_of_idle_key(key);
    }
    struct error error;
    if (!keys_fit(&editing->new_keys, &error)) {
        command_fail("--set: %s", error.message);
        return false;
    }
    return true;
}

static bool read_options(struct editing *editing, const struct arguments *arguments) {
    editing->drops_duplicates = arguments_has(arguments, "drop-duplicates");
    editing->renumbers = arguments_has(arguments, "renumber");
    editing->next_number = 1;
    size_t cursor = 0;
    for (const char *text; (text = arguments_next(arguments, "set", &cursor));) {
        if (!read_new_key(editing, text)) {
            return false;
        }
    }
    return picks_read(&editing->picks, arguments, &editing->options) &&
           fill_read(arguments, &editing->options, &editing->fill_parts) &&
           sort_order_read(&editing->order, arguments, &editing->options) &&
           arguments_number(arguments, "renumber", 0, INT32_MAX, &editing->next_number);
}

// The inputs' keys in their order, with their new values, and then the new keys.
static bool make_header(struct editing *editing, struct fields *header) {
    const struct fields *const sources[] = {&editing->inputs.loader.header, &editing->new_keys};
    for (size_t i = 0; i < LENGTH(sources); i++) {
        for (size_t k = 0; k < sources[i]->count; k++) {
            const struct field *field = &sources[i]->items[k];
            const struct field *set = fields_find(&editing->new_keys, field->key);
            if ((!set || set->value[0]) &&
                !fields_set(header, &editing->options, set ? *set : *field)) {
                return run_out_of_memory(editing);
            }
        }
    }
    return true;
}

static enum exit_status finish(struct editing *editing) {
    if (editing->duplicates > DUPLICATES_NAMED) {
        char message[80];
        snprintf(message, sizeof message, "%" PRIu64 " repeats are dropped in all",
                 editing->duplicates);
        diagnostic_print(NULL, &(struct diagnostic){.severity = SEVERITY_NOTE, .message = message});
    }
    if (!picks_all_matched(&editing->picks) || !sort_order_all_met(&editing->order)) {
        return EXIT_FAULTS;
    }
    hash_set_free(&editing->boards); // Sorting needs the room.
    struct fields header = {0};
    if (!sorter_deliver(&editing->sorter, write_puzzle, editing) ||
        !make_header(editing, &header)) {
        return EXIT_CANNOT_RUN;
    }
    if (editing->status != EXIT_FINE) {
        return editing->status;
    }
    id_clashes_warn(&editing->clashes);
    key_clashes_warn(&editing->key_clashes, &editing->inputs.loader, &editing->new_keys);
    return writer_finish(editing->writer, &header, &editing->inputs.variants)
               ? EXIT_FINE
               : inputs_writer_failed(editing->writer);
}

static enum exit_status run_edit(const struct arguments *arguments) {
    struct editing editing = {.clashes = id_clashes_start(arguments)};
    enum exit_status status = EXIT_CANNOT_RUN;
    if (read_options(&editing, arguments) && (editing.writer = inputs_open_writer(arguments))) {
        const struct batch_job job = {
            .context = &editing,
            .result_size = sizeof(struct edit_task),
            .is_light = !editing.fill_parts,
            .prepare = choose_fate,
            .work = work_out,
            .deliver = deliver,
        };
        status = batch_run(arguments, &job, &editing.inputs);
        status = exit_worst(status, editing.status);
        status = status == EXIT_FINE ? finish(&editing) : status;
    }
    writer_close(editing.writer);
    sorter_free(&editing.sorter);
    id_clashes_free(&editing.clashes);
    hash_set_free(&editing.boards);
    inputs_close(&editing.inputs);
    buffer_free(&editing.sort_key);
    arena_free(&editing.arena);
    arena_free(&editing.options);
    return status;
}

static const struct cli_option OPTIONS[] = {
    {.name = "ids", .value = "LIST", .help = "keep these ids and ranges, such as 3,10-12"},
    {.name = "level",
     .choices = "beginner intermediate advanced expert",
     .value = "LEVEL",
     .help = "keep these levels: names, numbers or ranges"},
    {.name = "drop-duplicates", .help = "drop repeats of a puzzle, turned and mirrored ones too"},
    {.name = "fill",
     .choices = "solution hints level level-number",
     .value = "PART,...",
     .help = "add what is missing of solution, hints, and level or level-number"},
    {.name = "sort",
     .choices = "level id title variant pieces targets",
     .value = "KEY,...",
     .help = "sort by level, id, pieces or any key; -KEY reverses it"},
    {.name = "renumber",
     .value = "FIRST",
     .value_is_optional = true,
     .help = "number the puzzles from 1, or from FIRST"},
    {.name = "set",
     .value = "KEY=VALUE",
     .help = "set a key of the pack, or with no VALUE remove it; may be repeated"},
};

const struct command EDIT_COMMAND = {
    .name = "edit",
    .operands = "IN...",
    .summary = "merge, pick, fill in, sort and renumber puzzles",
    .details = "Joins the inputs into one pack, and changes it in the order of the options below.\n"
               "If any input has a fault, or a selection matches nothing, nothing is written.",
    .example = "rexsolus edit a.yaml b.yaml --drop-duplicates --sort level --renumber -o all.yaml",
    .groups = OPTIONS_VARIANTS | OPTIONS_INPUT | OPTIONS_OUTPUT | OPTIONS_SEARCH,
    .options = OPTIONS,
    .option_count = LENGTH(OPTIONS),
    .run = run_edit,
};
