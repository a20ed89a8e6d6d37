// What the reader and the writer of spreadsheets with a row a puzzle must agree on.
#pragma once

#include "formats/format.h"

// Goes before a cell that a spreadsheet would run as a formula, or that reading would trim or
// take for a null.
enum { CSV_GUARD = '\'' };

// Whether a cell is what a database or a program writes for a missing value.
bool csv_is_null(const char *value);

// Whether a cell must be written with CSV_GUARD before it.
bool csv_needs_guard(const char *value);

enum { CSV_EXTRA_COLUMNS = 24, CSV_NAME_SIZE = 40 };

// The first puzzle's unknown keys have columns of their own.
struct csv_columns {
    char names[CSV_EXTRA_COLUMNS][CSV_NAME_SIZE];
    size_t count;
};

// Appends a puzzle's row.
bool csv_write_puzzle(struct writing *writing, const struct puzzle *puzzle);

// Appends the row that names the columns.
bool csv_write_head(struct writing *writing, const struct preface *preface);
