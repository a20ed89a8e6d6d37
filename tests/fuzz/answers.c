// The libFuzzer target for a booklet's solution pages and hint pages.
#include "tests/fuzz/answers.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    fuzz_booklet(bytes, size);
    return 0;
}
