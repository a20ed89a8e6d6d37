// Reads the inputs, picks this shard's share and hands results back in order. With one job the
// work is done on the reader's own puzzle, with no thread and no copy.
#include "converter/cli/batch.h"

#include "converter/cli/progress_bar.h"
#include "converter/cli/worker_pool.h"
#include "formats/system/platform.h"

#include <stdlib.h>

enum {
    PRINT_BYTES = 64 << 10,
    PRINT_NODES = 1 << 18, // Results wait for no more search than this.
    MAX_SHARDS = 1000000,
};

// What is known of the inputs' length, for the progress bar.
struct input_size {
    bool known;       // A folder's is not.
    double all_bytes; // Of the files named.
    double past_bytes;
    double file_bytes;
    uint64_t file_start; // Puzzles before this file.
    uint64_t expected;   // This shard's puzzles in all, or 0.
};

struct batch_state {
    struct batch_job job;
    const struct loader *loader;
    const char *file; // The input that was last begun.
    struct shard shard;
    enum exit_status status;
    bool ended;

    struct worker_pool *pool; // NULL with one job.
    struct search search;     // This and `result` are used only without a pool.
    void *result;
    uint64_t unprinted_nodes;

    struct progress_bar progress_bar;
    struct input_size size;
    uint64_t accepted;
    uint64_t delivered;
};

bool shard_read(const struct arguments *arguments, struct shard *shard) {
    const char *text = arguments_text(arguments, "shard");
    *shard = (struct shard){0, 1};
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
    if (text[length] != '/' || !ascii_number(text + length + 1, 1, MAX_SHARDS, &count) ||
        !ascii_number(index_text, 1, count, &index)) {
        command_fail("--shard takes I/N with I from 1 to N, such as 2/4, not '%s'", text);
        return false;
    }
    *shard = (struct shard){(uint64_t)index - 1, (uint64_t)count};
    return true;
}

static struct input_size measure_operands(const struct arguments *arguments) {
    struct input_size size = {.known = true};
    for (size_t i = 0; i < arguments->operand_count; i++) {
        const struct path_facts facts = platform_examine(arguments->operands[i]);
        size.known = size.known && facts.type != PATH_FOLDER;
        size.all_bytes += facts.type == PATH_FILE ? (double)facts.size : 0;
    }
    return size;
}

// Assumes that the unread bytes hold puzzles as densely as those read.
static void estimate_total(struct batch_state *batch) {
    const struct loader *loader = batch->loader;
    struct input_size *size = &batch->size;
    if (!size->known || !loader->reader) {
        return;
    }
    const double share = (double)(loader->count - size->file_start) /
                         (double)(loader->promised ? loader->promised : 1);
    const double read =
        size->past_bytes +
        (loader->promised ? share * size->file_bytes : (double)line_reader_offset(loader->reader));
    const double so_far = size->past_bytes + size->file_bytes;
    const double all = size->all_bytes > so_far ? size->all_bytes : so_far;
    size->expected = read > 0 ? (uint64_t)((double)batch->accepted * all / read + 0.5) : 0;
}

static inline void notice_input(struct batch_state *batch) {
    const struct loader *loader = batch->loader;
    if (batch->file == loader->file || !loader->reader) {
        return;
    }
    batch->file = loader->file;
    batch->size.past_bytes += batch->size.file_bytes;
    batch->size.file_bytes = (double)line_reader_size(loader->reader);
    batch->size.file_start = loader->count - (loader->count > 0);
    if (batch->job.on_input) {
        batch->job.on_input(batch->job.context, loader);
    }
}

static void abort_batch(struct batch_state *batch) {
    batch->status = EXIT_CANNOT_RUN;
    batch->ended = true;
}

static void run_out_of_memory(struct batch_state *batch) {
    progress_bar_hide(&batch->progress_bar);
    command_fail(NO_MEMORY);
    abort_batch(batch);
}

static void print_results(struct batch_state *batch) {
    struct buffer *out = batch->job.out;
    batch->unprinted_nodes = 0;
    if (out && (out->length > 0 || out->failed)) {
        progress_bar_hide(&batch->progress_bar);
        if (!command_print(out) || !command_flush()) {
            abort_batch(batch);
        }
    }
}

static inline void deliver_puzzle(struct batch_state *batch, const struct puzzle *puzzle,
                                  void *result) {
    const struct buffer *out = batch->job.out;
    if (!batch->job.deliver(batch->job.context, puzzle, result)) {
        batch->ended = true;
    }
    batch->delivered++;
    if (out && (out->length >= PRINT_BYTES || out->failed)) {
        print_results(batch);
    }
    if (batch->progress_bar.enabled) {
        progress_bar_update(&batch->progress_bar, batch->delivered, batch->size.expected);
    }
}

static void deliver_diagnostic(struct batch_state *batch, const struct diagnostic *diagnostic) {
    print_results(batch);
    progress_bar_hide(&batch->progress_bar);
    batch->status = exit_worst(batch->status, exit_for(diagnostic->severity));
    diagnostic_handler *handler = batch->job.on_diagnostic;
    (handler ? handler : diagnostic_print)(batch->job.context, diagnostic);
}

// Delivers the finished tasks at the head of the queue, and waits for more as long as `must_wait`.
static void collect(struct batch_state *batch, bool (*must_wait)(const struct worker_pool *pool)) {
    while (!batch->ended) {
        struct pool_task *task = worker_pool_take(batch->pool);
        if (task && task->diagnostic) {
            deliver_diagnostic(batch, task->diagnostic);
        } else if (task) {
            deliver_puzzle(batch, &task->puzzle, task->result);
        } else if (!must_wait(batch->pool)) {
            return;
        } else if (!worker_pool_wait(batch->pool)) {
            print_results(batch);
            progress_bar_update(&batch->progress_bar, batch->delivered, batch->size.expected);
        }
    }
}

static bool make_room(struct batch_state *batch) {
    if (worker_pool_is_full(batch->pool)) {
        collect(batch, worker_pool_is_full);
    }
    return !batch->ended;
}

// Shows the job a puzzle, and tells whether it is to be worked on.
static inline bool accept_puzzle(struct batch_state *batch, const struct puzzle *puzzle,
                                 void *result) {
    notice_input(batch);
    if (batch->job.prepare && !batch->job.prepare(batch->job.context, puzzle, result)) {
        batch->ended = true;
    }
    if (batch->ended || !shard_has(batch->shard, puzzle->number)) {
        return false;
    }
    batch->accepted++;
    if (batch->progress_bar.enabled) {
        estimate_total(batch);
    }
    return true;
}

static bool work_here(void *context, const struct puzzle *puzzle) {
    struct batch_state *batch = context;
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
    struct batch_state *batch = context;
    if (!make_room(batch)) {
        return false;
    }
    void *result = worker_pool_next_result(batch->pool);
    if (!result ||
        (accept_puzzle(batch, puzzle, result) && !worker_pool_add_puzzle(batch->pool, puzzle))) {
        run_out_of_memory(batch);
    }
    return !batch->ended;
}

// Every shard reads all the input, so each fault is left to the shard of the puzzle before it.
// A failure to run is reported by every shard.
static void take_diagnostic(void *context, const struct diagnostic *diagnostic) {
    struct batch_state *batch = context;
    if (batch->ended) {
        return;
    }
    notice_input(batch);
    if ((batch->job.admits && !batch->job.admits(batch->job.context, diagnostic)) ||
        (diagnostic->severity != SEVERITY_FAILURE &&
         !shard_has(batch->shard, batch->loader->count))) {
        return;
    }
    if (!batch->pool) {
        deliver_diagnostic(batch, diagnostic);
    } else if (make_room(batch) &&
               !worker_pool_add_diagnostic(batch->pool, diagnostic, batch->file)) {
        run_out_of_memory(batch);
    }
}

// Whoever writes the input may be waiting for these answers before writing more.
static void answer_pending(void *context) {
    struct batch_state *batch = context;
    if (batch->pool && !batch->ended) {
        worker_pool_flush(batch->pool, !batch->progress_bar.enabled);
        collect(batch, worker_pool_has_tasks);
    }
    progress_bar_hide(&batch->progress_bar);
    print_results(batch);
}

static void read_all(struct batch_state *batch, const struct arguments *arguments,
                     struct inputs *inputs) {
    enum exit_status status = inputs_open(inputs, arguments, take_diagnostic, batch);
    if (status == EXIT_FINE) {
        inputs->loader.variants_suffice = batch->job.variants_suffice;
        inputs->loader.on_wait = batch->job.follows_input ? answer_pending : NULL;
        status = inputs_read(inputs, arguments, batch->pool ? queue_puzzle : work_here);
        // The faults that count here are this shard's, and they are noted as they are delivered.
        status = status == EXIT_FAULTS ? EXIT_FINE : status;
    }
    batch->status = exit_worst(batch->status, status);
    batch->size.expected = batch->accepted;
    answer_pending(batch);
    if (status == EXIT_FAULTS) { // Another shard may be the one that shows them.
        command_fail("no puzzle was read, as a file of --variants has faults; correct it first");
    }
}

enum exit_status batch_run(const struct arguments *arguments, const struct batch_job *job,
                           struct inputs *inputs) {
    *inputs = (struct inputs){0};
    struct batch_state batch = {
        .job = *job, .loader = &inputs->loader, .progress_bar = progress_bar_start()};
    if (!arguments_limits(arguments, &batch.search.limits) ||
        !shard_read(arguments, &batch.shard)) {
        return EXIT_CANNOT_RUN;
    }
    if (batch.progress_bar.enabled) {
        batch.size = measure_operands(arguments);
    }
    if (batch.search.limits.threads > 1 && !job->is_light) {
        batch.pool = worker_pool_open(job, batch.search.limits);
    } else {
        batch.result = calloc(1, job->result_size);
    }
    if (!batch.pool && !batch.result) {
        return command_fail(NO_MEMORY);
    }

    read_all(&batch, arguments, inputs);

    if (batch.pool) {
        worker_pool_close(batch.pool);
    } else if (job->release) {
        job->release(batch.result);
    }
    free(batch.result);
    search_free(&batch.search);
    inputs->loader.on_diagnostic = diagnostic_print; // The batch is gone.
    inputs->loader.context = NULL;
    return batch.status;
}
