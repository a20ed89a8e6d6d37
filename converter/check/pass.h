// One pass of the rules over all the inputs. `check --fix` makes two: one to find the corrections,
// and one to report what is left.
#pragma once

#include "converter/check/findings.h"
#include "converter/check/fix/fixes.h"
#include "converter/cli/batch.h"

// What the command line asks of a pass.
struct check_options {
    const struct report *report;
    rule_set ignored;
    rule_set named_fixes; // The rules that --fix names.
    size_t suggestions;
    bool per_file;
    bool strict;
    bool statistics;
    const char *baseline; // Or NULL.
    bool writes_baseline;
    struct shard shard;
    uint64_t fixed; // By the pass before, for the summary.
};

// Checks the inputs and reports. With `fixes`, it makes or shows the corrections instead of
// reporting, and the status is that of the inputs as they were.
enum exit_status check_pass(const struct arguments *arguments, const struct check_options *options,
                            struct fixes *fixes);
