// Fuzzes the engine under CECP.
#include "tests/fuzz/talk.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    return talk("xboard\noption Pack=talk.yaml\n", data, size, "\n?\n");
}
