// rexsolus print: its options and help. The helper program in print.c does the work.
#include "converter/cli/command.h"

#include "config.h"

#define SECTION_CHOICES "title rules puzzles hints solutions worked"

static const struct cli_option OPTIONS[] = {
    {.name = "output",
     .letter = 'o',
     .value = "FILE",
     .help = "the .pdf, .svg or .png file to write"},
    {.name = "to",
     .value = "FORMAT",
     .help = "pdf, svg or png, where the name does not tell",
     .choices = "pdf svg png"},
    {.name = "paper",
     .value = "SIZE",
     .help = "a4 (the default) or letter",
     .choices = "a4 letter"},
    {.name = "per-page",
     .value = "N",
     .help = "1, 2, 4, 6, 9 or 12 (default: to suit the boards)",
     .choices = "1 2 4 6 9 12"},
    {.name = "cards", .help = "print the puzzles as cards to cut out"},
    {.name = "worked", .help = "add worked solutions, which give the reason for each step"},
    {.name = "title", .value = "TEXT", .help = "the title, in place of the pack's"},
    {.name = "only",
     .value = "LIST",
     .help = "print only these sections",
     .choices = SECTION_CHOICES},
    {.name = "without",
     .value = "LIST",
     .help = "leave these sections out",
     .choices = SECTION_CHOICES},
    {.name = "page", .value = "N", .help = "write this page alone"},
    {.name = "size", .value = "PIXELS", .help = "the width of each diagram in a PNG (default 800)"},
    {.name = "monochrome", .help = "use black, white and grey only"},
};

const struct command PRINT_COMMAND = {
    .name = "print",
    .operands = "IN... -o OUT.pdf|OUT.svg|OUT.png",
    .summary = "make a booklet, cards or diagrams, as PDF, SVG or PNG",
    .details = "The sections are title, rules, puzzles, hints and solutions. A puzzle with no\n"
               "stored solution is solved. An SVG holds all the pages, one below the other.\n"
               "A PNG holds the diagrams alone; with {id} in its name, each has its own file.",
    .example = "rexsolus print solitaire -o booklet.pdf",
    .groups = OPTIONS_VARIANTS | OPTIONS_INPUT | OPTIONS_SEARCH,
    .options = OPTIONS,
    .option_count = LENGTH(OPTIONS),
    .unavailable = HAVE_PRINT
                       ? NULL
                       : "this build cannot print; build it again with Cairo and Pango installed",
};
