// Runs a format's writer. The puzzles are kept aside, in memory and then in a temporary file, until
// the head that goes before them is known.
#include "formats/writer.h"

#include "formats/input.h"
#include "formats/shipped.h"
#include "formats/side_to_move.h"
#include "formats/system/atomic_file.h"
#include "formats/system/platform.h"
#include "formats/system/spool.h"
#include "formats/yaml/format.h"

#include <errno.h>
#include <stdlib.h>

enum { KEPT_IN_MEMORY = 4 << 20 };

struct variant_list {
    const struct variant **items;
    size_t count;
};

struct writer {
    const struct format *format;
    struct atomic_file *file;
    struct writing writing;
    struct error error;
    struct spool body;
    enum severity worst;

    struct arena arena;
    struct variant_list needed; // By the puzzles so far, with their ancestors.
    const struct variant *latest;

    max_align_t state[]; // The format's.
};

// Reports the writer's error, and returns false. `puzzle` may be NULL.
static bool report(struct writer *writer, enum severity severity, const struct puzzle *puzzle) {
    struct diagnostic diagnostic = {
        .severity = writer->error.out_of_memory ? SEVERITY_FAILURE : severity,
        .message = writer->error.message,
    };
    if (puzzle) {
        diagnostic.file = puzzle->file;
        diagnostic.place = puzzle->place;
        diagnostic.id = puzzle->id;
    }
    writer->worst = diagnostic.severity > writer->worst ? diagnostic.severity : writer->worst;
    writer->writing.on_diagnostic(writer->writing.context, &diagnostic);
    return false;
}

static bool lack_memory(struct writer *writer) {
    error_no_memory(&writer->error);
    return report(writer, SEVERITY_FAILURE, NULL);
}

struct writer *writer_open(const struct format *format, const char *path,
                           diagnostic_handler *on_diagnostic, void *context) {
    struct writer *writer = calloc(1, sizeof *writer + format->state_size);
    if (!writer) {
        on_diagnostic(context,
                      &(struct diagnostic){.severity = SEVERITY_FAILURE, .message = NO_MEMORY});
        return NULL;
    }
    writer->format = format;
    writer->writing = (struct writing){.out = &writer->body.tail,
                                       .state = writer->state,
                                       .error = &writer->error,
                                       .on_diagnostic = on_diagnostic,
                                       .context = context};
    if (format->missing_feature) {
        error_set(&writer->error, "this build cannot write %s; build rexsolus with -D%s=enabled",
                  format->name, format->missing_feature);
    } else if (format->binary && (!path || strcmp(path, "-") == 0) &&
               platform_is_terminal(stdout)) {
        error_set(&writer->error, "the %s format is not for a terminal; give -o FILE",
                  format->name);
    } else {
        writer->file = atomic_file_open(path, &writer->error);
    }
    if (!writer->file) {
        report(writer, SEVERITY_FAILURE, NULL);
        writer_close(writer);
        return NULL;
    }
    return writer;
}

static bool list_holds(const struct variant_list *list, const struct variant *variant) {
    for (size_t i = 0; i < list->count; i++) {
        if (list->items[i] == variant) {
            return true;
        }
    }
    return false;
}

static bool list_add(struct writer *writer, struct variant_list *list,
                     const struct variant *variant) {
    const struct variant **items =
        arena_extend(&writer->arena, list->items, list->count, sizeof(const struct variant *));
    if (!items) {
        return lack_memory(writer);
    }
    items[list->count++] = variant;
    list->items = items;
    return true;
}

static bool need(struct writer *writer, const struct variant *variant) {
    for (; variant && !list_holds(&writer->needed, variant); variant = variant->parent) {
        if (!list_add(writer, &writer->needed, variant)) {
            return false;
        }
    }
    return true;
}

static bool fail_temporary(struct writer *writer) {
    error_set(&writer->error, "cannot use a temporary file: %s; make room, or set TMPDIR",
              strerror(writer->body.error));
    return report(writer, SEVERITY_FAILURE, NULL);
}

static bool write_puzzle(struct writer *writer, const struct puzzle *puzzle) {
    const struct format *format = writer->format;
    if (!puzzle->position.black_to_move || format->writes_side_to_move) {
        return format->write_puzzle(&writer->writing, puzzle);
    }
    struct arena arena = {0};
    struct puzzle copy = *puzzle;
    const bool written = side_to_move_add_field(&copy, &arena)
                             ? format->write_puzzle(&writer->writing, &copy)
                             : error_no_memory(&writer->error);
    arena_free(&arena);
    return written;
}

bool writer_add(struct writer *writer, const struct puzzle *puzzle) {
    if (writer->worst == SEVERITY_FAILURE) {
        return false;
    }
    if (puzzle->position.variant != writer->latest && !need(writer, puzzle->position.variant)) {
        return false;
    }
    writer->latest = puzzle->position.variant;
    if (!write_puzzle(writer, puzzle)) {
        return report(writer, SEVERITY_ERROR, puzzle);
    }
    if (writer->body.tail.failed) {
        return lack_memory(writer);
    }
    writer->writing.count++;
    return spool_limit_memory(&writer->body, KEPT_IN_MEMORY) || fail_temporary(writer);
}

// Lists the definitions that travel with the puzzles, in the set's order.
static bool choose_variants(struct writer *writer, const struct variant_set *set,
                            struct variant_list *chosen) {
    for (size_t i = 0; i < set->count; i++) {
        if (set->items[i]->origin == VARIANT_PACK && !need(writer, set->items[i])) {
            return false;
        }
    }
    for (size_t i = 0; i < set->count; i++) {
        const struct variant *variant = set->items[i];
        if (variant->origin == VARIANT_BUILT_IN || !list_holds(&writer->needed, variant)) {
            continue;
        }
        const struct variant *rival = variant_set_find(set, variant->name, NULL);
        if (rival != variant && list_holds(&writer->needed, rival)) {
            error_set(&writer->error,
                      "the inputs use both the shipped variant %s and their own of that name; "
                      "rename their own",
                      variant->name);
            return report(writer, SEVERITY_ERROR, NULL);
        }
        if (!list_add(writer, chosen, variant)) {
            return false;
        }
    }
    return true;
}

static void refuse_preface(void *context, const struct diagnostic *diagnostic) {
    struct writer *writer = context;
    if (diagnostic->severity >= SEVERITY_ERROR && writer->worst < SEVERITY_ERROR) {
        error_set(&writer->error,
                  "one file cannot hold all these variants, as it could not be read: %s",
                  diagnostic->message);
        report(writer, diagnostic->severity, NULL);
    }
}

// Definitions that came in several inputs, or on several lines, may pass a limit together.
static bool can_read_back(struct writer *writer, const struct preface *preface) {
    if (preface->variant_count == 0) {
        return true;
    }
    struct buffer yaml = {0};
    struct variant_set variants = {0};
    struct loader loader = {.variants = &variants,
                            .on_diagnostic = refuse_preface,
                            .context = writer,
                            .format = format_named("yaml"),
                            .variants_suffice = true};
    yaml_write_preface(
        &(struct preface){&(struct fields){0}, preface->variants, preface->variant_count}, &yaml);
    if (yaml.failed || !shipped_variants(&variants)) {
        lack_memory(writer);
    } else {
        input_read_memory(&loader, "", yaml.bytes, yaml.length);
    }
    loader_free(&loader);
    variant_set_free(&variants);
    buffer_free(&yaml);
    return writer->worst < SEVERITY_ERROR;
}

// A failed write is left for atomic_file_commit to tell of.
static bool copy_body(struct writer *writer) {
    char chunk[64 << 10];
    size_t got;
    do {
        got = spool_read(&writer->body, chunk, sizeof chunk);
    } while (got > 0 && atomic_file_write(writer->file, chunk, got));
    return !writer->body.error || fail_temporary(writer);
}

static bool write_whole(struct writer *writer, const struct preface *preface, struct buffer *head) {
    const struct format *format = writer->format;
    if (format->write_tail && !format->write_tail(&writer->writing)) {
        return report(writer, SEVERITY_ERROR, NULL);
    }
    writer->writing.out = head;
    if (format->write_head && !format->write_head(&writer->writing, preface)) {
        return report(writer, SEVERITY_ERROR, NULL);
    }
    if (head->failed || writer->body.tail.failed) {
        return lack_memory(writer);
    }
    if (!spool_finish(&writer->body)) {
        return fail_temporary(writer);
    }
    atomic_file_write(writer->file, head->bytes, head->length);
    if (!copy_body(writer)) {
        return false;
    }
    const bool done = atomic_file_commit(writer->file, &writer->error);
    writer->file = NULL;
    if (!done && errno == EPIPE) { // The reader has had enough, as `head` has: that needs no word.
        writer->worst = SEVERITY_FAILURE;
        return false;
    }
    return done || report(writer, SEVERITY_FAILURE, NULL);
}

bool writer_finish(struct writer *writer, const struct fields *header,
                   const struct variant_set *variants) {
    struct variant_list chosen = {0};
    if (writer->worst >= SEVERITY_ERROR || !choose_variants(writer, variants, &chosen)) {
        return false;
    }
    const struct fields none = {0};
    const struct preface preface = {header ? header : &none, chosen.items, chosen.count};
    struct buffer head = {0};
    const bool done = can_read_back(writer, &preface) && write_whole(writer, &preface, &head);
    writer->writing.out = &writer->body.tail;
    buffer_free(&head);
    return done;
}

enum severity writer_worst(const struct writer *writer) {
    return writer->worst;
}

void writer_close(struct writer *writer) {
    if (!writer) {
        return;
    }
    atomic_file_abandon(writer->file);
    if (writer->format->release) {
        writer->format->release(writer->writing.state);
    }
    spool_free(&writer->body);
    arena_free(&writer->arena);
    free(writer);
}
