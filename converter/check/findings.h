// Takes the findings of a check in order, holds back those that the baseline knows, counts the
// rest and hands them to the report.
#pragma once

#include "converter/check/baseline.h"
#include "converter/check/reports/report.h"
#include "converter/check/reports/statistics.h"

// Fill in `report`, `reporting.state` and the options; zero the rest.
struct findings {
    const struct report *report;
    struct reporting reporting;
    struct baseline *baseline; // Or NULL.
    bool writes_baseline;      // It takes every finding, rather than holding back those it has.
    bool only_counts;          // The report gets none of the findings.
    struct statistics statistics;
    bool begun;
};

// Takes a puzzle with what the rules found. `file_key` is for the baseline, if there is one. Like
// the next, it returns false if the report has failed.
bool findings_add_puzzle(struct findings *findings, const struct puzzle *puzzle, uint64_t file_key,
                         const struct rule_input *input, const struct rule_output *output);

// Takes a finding that is no puzzle's, or whose puzzle could not be read.
bool findings_add_diagnostic(struct findings *findings, const struct diagnostic *diagnostic);

// Ends the report, and leaves the rest of it in `reporting.out`.
bool findings_end(struct findings *findings);
