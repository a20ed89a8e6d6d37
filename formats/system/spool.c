// Keeps bytes in memory, and then in a temporary file.
#include "formats/system/spool.h"

#include "formats/system/platform.h"

#include <errno.h>

// Once there is a file, a small tail stays in the processor's cache.
enum { TAIL_BESIDE_FILE = 256 << 10 };

static bool fail(struct spool *spool) {
    spool->error = errno ? errno : EIO;
    return false;
}

static bool move_to_file(struct spool *spool) {
    const size_t length = spool->tail.length;
    spool->tail.length = 0;
    spool->file = spool->file ? spool->file : platform_temporary();
    return (spool->file && fwrite(spool->tail.bytes, 1, length, spool->file) == length) ||
           fail(spool);
}

bool spool_limit_memory(struct spool *spool, size_t limit) {
    return spool->tail.length < (spool->file ? TAIL_BESIDE_FILE : limit) || move_to_file(spool);
}

bool spool_finish(struct spool *spool) {
    if (spool->error || !spool->file) {
        return !spool->error;
    }
    return (move_to_file(spool) && fflush(spool->file) == 0 && platform_seek(spool->file, 0)) ||
           fail(spool);
}

size_t spool_read(struct spool *spool, void *bytes, size_t size) {
    if (spool->file) {
        const size_t got = fread(bytes, 1, size, spool->file);
        return !ferror(spool->file) || fail(spool) ? got : 0;
    }
    const size_t left = spool->tail.length - spool->tail_read;
    size = size < left ? size : left;
    memcpy(bytes, buffer_string(&spool->tail) + spool->tail_read, size);
    spool->tail_read += size;
    return size;
}

void spool_free(struct spool *spool) {
    if (spool->file) {
        fclose(spool->file);
    }
    buffer_free(&spool->tail);
}
