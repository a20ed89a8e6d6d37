// The libFuzzer target for every reader. FUZZ_FORMAT names the format; see tests/fuzz/run.
#include "tests/fuzz/round_trip.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    const char *name = getenv("FUZZ_FORMAT");
    const struct format *format = name ? format_named(name) : NULL;
    trip_require(format && format->read, "set FUZZ_FORMAT to a format that can be read", "");
    fuzz_reader(format, bytes, size);
    return 0;
}
