// Takes the place of the parts of the engine that need threads, files or libyaml. The parameters
// are those of the real functions, and so mostly unused.
#include "engine/web/module/stand_ins.h"

#include "engine/background.h"
#include "engine/open_pack.h"
#include "formats/shipped.h"
#include "formats/variant_line.h"
#include "formats/yaml/scalars.h"
#include "puzzles/base/threads.h"

#include <errno.h>
#include <time.h>

// Milliseconds on a clock that never goes back. It is all that the module needs from its host.
__attribute__((import_module("host"), import_name("now"))) double host_now(void);

int clock_gettime(clockid_t clock, struct timespec *now) {
    const int64_t nanoseconds = (int64_t)(host_now() * 1e6);
    *now = (struct timespec){nanoseconds / 1000000000, (long)(nanoseconds % 1000000000)};
    return 0;
}

// The C library names these four, but only for streams and threads. With them here, the module
// imports nothing from WASI.

// NOLINTBEGIN(bugprone-reserved-identifier): the C library's names.
int32_t __imported_wasi_snapshot_preview1_fd_close(int32_t file) {
    return EBADF;
}

int32_t __imported_wasi_snapshot_preview1_fd_seek(int32_t file, int64_t offset, int32_t whence,
                                                  int32_t result) {
    return EBADF;
}

int32_t __imported_wasi_snapshot_preview1_fd_write(int32_t file, int32_t parts, int32_t count,
                                                   int32_t result) {
    return EBADF;
}
// NOLINTEND(bugprone-reserved-identifier)

int nanosleep(const struct timespec *duration, struct timespec *left) {
    return 0;
}

bool thread_start(pthread_t *thread, void *(*run)(void *context), void *context) {
    return false;
}

void thread_join(pthread_t thread) {
}

// No command can arrive during a call, so a task runs until it is done or reaches its limit.
void background_run(const struct background_task *task, const struct command_handler *handler,
                    struct engine_io *io) {
    task->work(task->context);
    if (task->on_done) {
        task->on_done(task->context);
    }
}

bool shipped_variants(struct variant_set *set) {
    for (const struct variant_source *source = VARIANT_SOURCES; source->line; source++) {
        if (!variant_line_define(set, source->line, &(struct error){0})) {
            return false;
        }
        set->items[set->count - 1]->origin = source->built_in ? VARIANT_BUILT_IN : VARIANT_SHIPPED;
    }
    return true;
}

static bool refuse_files(struct error *error) {
    return error_set(error, "this engine has no files or packs; use define and position fen");
}

const struct embedded_file *shipped_pack(const char *name) {
    return NULL;
}

// Every path is refused here, so the functions after this one are never reached with one.
bool open_pack_path_is_safe(const char *path, struct error *error) {
    return refuse_files(error);
}

bool open_pack_load(struct open_pack *pack, struct variant_set *variants, const char *name,
                    bool shipped, const char *variant, struct error *error) {
    *pack = (struct open_pack){0};
    return refuse_files(error);
}

bool open_pack_select(struct open_pack *pack, struct variant_set *variants, uint64_t number,
                      bool exactly, const struct progress *solved, struct error *error) {
    return refuse_files(error);
}

void open_pack_close(struct open_pack *pack) {
}

void open_pack_keep_first_error(void *context, const struct diagnostic *diagnostic) {
}

enum severity shipped_load_variants(struct variant_set *set, const char *path,
                                    diagnostic_handler *on_diagnostic, void *context) {
    return SEVERITY_FAILURE;
}

// YAML in a FEN line holds only an author's own keys, which play never reads. It is kept as text.

bool yaml_is_nested(const char *key, const char *value, struct arena *arena) {
    return false;
}

bool yaml_read_field(const char *string, struct arena *arena, struct field *field,
                     struct error *error) {
    field->value = string;
    return true;
}

void yaml_add_field(struct buffer *out, const struct field *field) {
    buffer_add(out, field->value);
}
