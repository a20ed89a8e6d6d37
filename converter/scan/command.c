// rexsolus scan: its options and help. The helper program in scan.c does the work.
#include "converter/cli/command.h"

#include "config.h"

static const struct cli_option OPTIONS[] = {
    {.name = "example",
     .value = "IMAGE=BOARD",
     .help = "learn the artwork from this picture of this FEN board"},
    {.name = "pieces", .value = "LETTERS", .help = "add pieces that are drawn beside the board"},
    {.name = "proof", .value = "FILE", .help = "write each picture beside its reading, as HTML"},
    {.name = "strict", .help = "make every doubt an error"},
    {.name = "keep-going", .help = "write the output file despite errors"},
};

const struct command SCAN_COMMAND = {
    .name = "scan",
    .operands = "IMAGE...",
    .summary = "read boards from photos and scans",
    .details = "Finds every board in PNG and JPEG pictures, and reads its pieces, targets and\n"
               "walls. Each square in doubt is named. For unusual artwork, give two or three\n"
               "examples that show every piece between them.",
    .example = "rexsolus scan photos/ -o cards.yaml --proof proof.html",
    .groups = OPTIONS_VARIANTS | OPTIONS_OUTPUT,
    .options = OPTIONS,
    .option_count = LENGTH(OPTIONS),
    .unavailable = HAVE_SCAN ? NULL
                             : "this build cannot read pictures; install libpng and libjpeg with "
                               "their headers, and build again with -Dscan=enabled",
};
