// The table of subcommands, in the order in which --help lists them.
#include "converter/cli/command.h"

// clang-format off
#define EACH_COMMAND(ROW) \
    ROW(PLAY_COMMAND) \
    ROW(PACKS_COMMAND) \
    ROW(VARIANTS_COMMAND) \
    ROW(SHOW_COMMAND) \
    ROW(SOLVE_COMMAND) \
    ROW(EXPLAIN_COMMAND) \
    ROW(CONVERT_COMMAND) \
    ROW(EDIT_COMMAND) \
    ROW(SCAN_COMMAND) \
    ROW(CHECK_COMMAND) \
    ROW(INFO_COMMAND) \
    ROW(GENERATE_COMMAND) \
    ROW(GRADE_COMMAND) \
    ROW(PRINT_COMMAND) \
    ROW(COMPLETIONS_COMMAND)
// clang-format on

#define DECLARATION(name) extern const struct command name;
#define ADDRESS(name) &(name),

EACH_COMMAND(DECLARATION)

const struct command *const COMMANDS[] = {EACH_COMMAND(ADDRESS)};
const size_t COMMAND_COUNT = LENGTH(COMMANDS);
