// Fuzzes the engine under UCI.
#include "tests/fuzz/talk.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    return talk("setoption name Pack value talk.yaml\n", data, size, "\nstop\n");
}
