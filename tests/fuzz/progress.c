// Fuzzes the reader of progress files.
#include "formats/progress.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    struct error error;
    struct line_reader *reader = line_reader_from_memory(data, size, &error);
    if (!reader) {
        return 0;
    }
    struct progress progress = {0};
    if (progress_read(&progress, reader) != PROGRESS_READ && progress.count > 0) {
        abort();
    }
    for (size_t i = 1; i < progress.count; i++) {
        if (progress.solved[i - 1] >= progress.solved[i]) {
            abort();
        }
    }
    progress_close(&progress);
    line_reader_close(reader);
    return 0;
}
