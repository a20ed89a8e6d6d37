// Reads the inputs, picks this shard's share and hands results back in order. With one job the
// work is done on the reader's own puzzle, with no thread and no copy.
#include "converter/batch.h"

#include "converter/batch/crew.h"
#include "converter/meter.h"
#include "formats/platform.h"

#include <stdlib.h>

enum {
    PRINT_BYTES = 64 << 10,
    PRINT_NODES = 1 << 18, // Results wait for no more search than this.
    MAX_SHARDS = 1000000,
};

// What is known of the inputs' length, for the progress bar.
struct extent {
    bool known;       // A folder's is not.
    double all_bytes; // Of the files named.
    double past_bytes;
    double file_bytes;
    uint64_t file_start; // Puzzles before this file.
    uint64_t expected;   // This shard's puzzles in all, or 0.
};

struct batch {
    struct batch_job job;
    const struct intake *intake;
    const char *file; // The input that was last begun.
    uint64_t shard;   // From 0.
    uint64_t shards;
    enum exit_status status;
    bool ended;

    struct crew *crew;    // NULL with one job,
    struct search search; // and then these two serve.
    void *result;
    uint64_t unprinted_nodes;

    struct meter meter;
    struct extent extent;
    uint64_t accepted;
    uint64_t delivered;
};

static bool read_shard(const char *text, struct batch *batch) {
    batch->shards = 1;
    if (!text) {
        return true;
    }
    char index_text[16] = "";
    const size_t length = strcspn(text, "/");
    if (length < sizeof index_text) {
        memcpy(index_text, text, length);
    }
    int64_t index = 0;
    int64_t count = 0;
    if (text[length] != '/' || !words_number(text + length + 1, 1, MAX_SHARDS, &count) ||
        !words_number(index_text, 1, count, &index)) {
        command_fail("--shard takes I/N with I from 1 to N, such as 2/4, not '%s'", text);
        return false;
    }
    batch->shard = (uint64_t)index - 1;
    batch->shards = (uint64_t)count;
    return true;
}

// Puzzles are dealt out in turn, as packs tend to grow harder towards their end.
static bool owns(const struct batch *batch, uint64_t number) {
    return batch->shards == 1 || (number == 0 ? 0 : number - 1) % batch->shards == batch->shard;
}

static struct extent measure_operands(const struct arguments *arguments) {
    struct extent extent = {.known = true};
    for (size_t i = 0; i < arguments->operand_count; i++) {
        const struct path_facts facts = platform_examine(arguments->operands[i]);
        extent.known = extent.known && facts.type != PATH_FOLDER;
        extent.all_bytes += facts.type == PATH_FILE ? (double)facts.size : 0;
    }
    return extent;
}

// Supposes that the unread bytes hold puzzles as densely as those read.
static void estimate_total(struct batch *batch) {
    const struct intake *intake = batch->intake;
    struct extent *extent = &batch->extent;
    if (!extent->known || !intake->source) {
        return;
    }
    const double share = (double)(intake->count - extent->file_start) /
                         (double)(intake->promised ? intake->promised : 1);
    const double read =
        extent->past_bytes +
        (intake->promised ? share * extent->file_bytes : (double)source_offset(intake->source));
    const double so_far = extent->past_bytes + extent->file_bytes;
    const double all = extent->all_bytes > so_far ? extent->all_bytes : so_far;
    extent->expected = read > 0 ? (uint64_t)((double)batch->accepted * all / read + 0.5) : 0;
}

static inline void notice_input(struct batch *batch) {
    const struct intake *intake = batch->intake;
    if (batch->file == intake->file || !intake->source) {
        return;
    }
    batch->file = intake->file;
    batch->extent.past_bytes += batch->extent.file_bytes;
    batch->extent.file_bytes = (double)source_size(intake->source);
    batch->extent.file_start = intake->count - (intake->count > 0);
    if (batch->job.on_input) {
        batch->job.on_input(batch->job.context, intake);
    }
}

static void give_up(struct batch *batch) {
    batch->status = EXIT_CANNOT_RUN;
    batch->ended = true;
}

static void run_out_of_memory(struct batch *batch) {
    meter_hide(&batch->meter);
    command_fail(NO_MEMORY);
    give_up(batch);
}

static void print_results(struct batch *batch) {
    struct text *out = batch->job.out;
    batch->unprinted_nodes = 0;
    if (out && (out->length > 0 || out->failed)) {
        meter_hide(&batch->meter);
        if (!command_print(out) || !command_flush()) {
            give_up(batch);
        }
    }
}

static inline void deliver_puzzle(struct batch *batch, const struct puzzle *puzzle, void *result) {
    const struct text *out = batch->job.out;
    if (!batch->job.deliver(batch->job.context, puzzle, result)) {
        batch->ended = true;
    }
    batch->delivered++;
    if (out && (out->length >= PRINT_BYTES || out->failed)) {
        print_results(batch);
    }
    if (batch->meter.live) {
        meter_update(&batch->meter, batch->delivered, batch->extent.expected);
    }
}

static void deliver_diagnostic(struct batch *batch, const struct diagnostic *diagnostic) {
    print_results(batch);
    meter_hide(&batch->meter);
    batch->status = exit_worst(batch->status, exit_for(diagnostic->severity));
    diagnostic_handler *handler = batch->job.on_diagnostic;
    (handler ? handler : diagnostic_print)(batch->job.context, diagnostic);
}

// Delivers the finished tasks at the head of the queue, and waits for more as long as `must_wait`.
static void collect(struct batch *batch, bool (*must_wait)(const struct crew *crew)) {
    while (!batch->ended) {
        struct task *task = crew_take(batch->crew);
        if (task && task->diagnostic) {
            deliver_diagnostic(batch, task->diagnostic);
        } else if (task) {
            deliver_puzzle(batch, &task->puzzle, task->result);
        } else if (!must_wait(batch->crew)) {
            return;
        } else if (!crew_wait(batch->crew)) {
            print_results(batch);
            meter_update(&batch->meter, batch->delivered, batch->extent.expected);
        }
    }
}

static bool has_tasks(const struct crew *crew) {
    return !crew_is_empty(crew);
}

static bool make_room(struct batch *batch) {
    if (crew_is_full(batch->crew)) {
        collect(batch, crew_is_full);
    }
    return !batch->ended;
}

// Shows the job a puzzle, and tells whether it is to be worked on.
static inline bool accept_puzzle(struct batch *batch, const struct puzzle *puzzle, void *result) {
    notice_input(batch);
    if (batch->job.prepare && !batch->job.prepare(batch->job.context, puzzle, result)) {
        batch->ended = true;
    }
    if (batch->ended || !owns(batch, puzzle->number)) {
        return false;
    }
    batch->accepted++;
    if (batch->meter.live) {
        estimate_total(batch);
    }
    return true;
}

static bool work_here(void *context, const struct puzzle *puzzle) {
    struct batch *batch = context;
    if (accept_puzzle(batch, puzzle, batch->result)) {
        batch->search.goal = batch->job.goal;
        search_begin(&batch->search);
        batch->job.work(batch->job.context, &batch->search, puzzle, batch->result);
        deliver_puzzle(batch, puzzle, batch->result);
        batch->unprinted_nodes += batch->search.nodes;
        if (batch->unprinted_nodes >= PRINT_NODES) {
            print_results(batch);
        }
    }
    return !batch->ended;
}

static bool queue_puzzle(void *context, const struct puzzle *puzzle) {
    struct batch *batch = context;
    if (!make_room(batch)) {
        return false;
    }
    void *result = crew_next_result(batch->crew);
    if (!result ||
        (accept_puzzle(batch, puzzle, result) && !crew_add_puzzle(batch->crew, puzzle))) {
        run_out_of_memory(batch);
    }
    return !batch->ended;
}

// Every shard reads all the input, so each fault is left to the shard of the puzzle before it.
// That we could not run concerns them all.
static void take_diagnostic(void *context, const struct diagnostic *diagnostic) {
    struct batch *batch = context;
    if (batch->ended ||
        (diagnostic->severity != SEVERITY_FAILURE && !owns(batch, batch->intake->count))) {
        return;
    }
    notice_input(batch);
    if (!batch->crew) {
        deliver_diagnostic(batch, diagnostic);
    } else if (make_room(batch) && !crew_add_diagnostic(batch->crew, diagnostic, batch->file)) {
        run_out_of_memory(batch);
    }
}

static void read_all(struct batch *batch, const struct arguments *arguments,
                     struct inputs *inputs) {
    enum exit_status status = inputs_open(inputs, arguments, take_diagnostic, batch);
    if (status == EXIT_FINE) {
        inputs->intake.variants_suffice = batch->job.variants_suffice;
        status = inputs_read(inputs, arguments, batch->crew ? queue_puzzle : work_here);
        // The faults that count here are this shard's, and they are noted as they are delivered.
        status = status == EXIT_FAULTS ? EXIT_FINE : status;
    }
    batch->status = exit_worst(batch->status, status);
    batch->extent.expected = batch->accepted;
    if (batch->crew && !batch->ended) {
        crew_end_input(batch->crew);
        collect(batch, has_tasks);
    }
    meter_hide(&batch->meter);
    print_results(batch);
    if (status == EXIT_FAULTS) { // Another shard may be the one that shows them.
        command_fail("no puzzle was read, as a file of --variants has faults; correct it first");
    }
}

enum exit_status batch_run(const struct arguments *arguments, const struct batch_job *job,
                           struct inputs *inputs) {
    *inputs = (struct inputs){0};
    struct batch batch = {.job = *job, .intake = &inputs->intake, .meter = meter_start()};
    if (!arguments_limits(arguments, &batch.search.limits) ||
        !read_shard(arguments_text(arguments, "shard"), &batch)) {
        return EXIT_CANNOT_RUN;
    }
    if (batch.meter.live) {
        batch.extent = measure_operands(arguments);
    }
    if (batch.search.limits.threads > 1) {
        batch.crew = crew_open(job, batch.search.limits);
    } else {
        batch.result = calloc(1, job->result_size);
    }
    if (!batch.crew && !batch.result) {
        return command_fail(NO_MEMORY);
    }

    read_all(&batch, arguments, inputs);

    if (batch.crew) {
        crew_close(batch.crew);
    } else if (job->release) {
        job->release(batch.result);
    }
    free(batch.result);
    search_free(&batch.search);
    inputs->intake.on_diagnostic = diagnostic_print; // The batch is gone.
    inputs->intake.context = NULL;
    return batch.status;
}
