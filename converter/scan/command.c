// rexsolus scan: its options and help. The helper program in scan.c does the work.
#include "converter/cli/command.h"

#include "config.h"

static const struct cli_option OPTIONS[] = {
    {.name = "example",
     .value = "IMAGE=BOARD",
     .help = "learn the artwork from this picture of this FEN board"},
    {.name = "pieces", .value = "LETTERS", .help = "add pieces that are drawn beside the board"},
    {.name = "no-walls", .help = "read every dark or hatched square as empty"},
    {.name = "solutions",
     .value = "FILE",
     .help = "attach a booklet's solutions, from PDF or text"},
    {.name = "no-captions", .help = "take no ids, levels or titles from text beside the boards"},
    {.name = "proof", .value = "FILE", .help = "write each picture beside its reading, as HTML"},
    {.name = "strict", .help = "make every doubt an error"},
    {.name = "keep-going", .help = "write the output file despite errors"},
};

const struct command SCAN_COMMAND = {
    .name = "scan",
    .operands = "IMAGE|PDF...",
    .summary = "read boards from photos, scans and PDFs",
    .details = "Finds every board in pictures, PDFs and folders of them, and reads its pieces,\n"
               "targets and walls. A caption gives its id, level and title. Each square in doubt\n"
               "is named. For unusual artwork, give examples that show every piece.",
    .example = "rexsolus scan photos/ -o cards.yaml --proof proof.html",
    .groups = OPTIONS_VARIANTS | OPTIONS_OUTPUT,
    .options = OPTIONS,
    .option_count = LENGTH(OPTIONS),
    .unavailable = HAVE_SCAN ? NULL
                             : "this build cannot read pictures; install ImageMagick with "
                               "its headers, and build again with -Dscan=enabled",
};
