// Reads PDF files by running Poppler's tools: pdfinfo, pdftotext and pdftoppm.
#pragma once

#include "formats/diagnostic.h"
#include "formats/system/line_reader.h"
#include "formats/system/program.h"
#include "puzzles/base/arena.h"

enum { PDF_MAX_PAGES = 2000 };

// A page's size, in points.
struct pdf_page {
    double width;
    double height;
};

struct pdf {
    size_t page_count;
    struct pdf_page *pages;
    const char *creator; // These three are "" if the file does not give them.
    const char *title;
    const char *author;
    struct program_output output; // Of the last call.
    enum severity severity;       // Of the last error: a failure if the fault is not the file's.

    const char *argument; // What the tools are to open.
    FILE *copy;           // Their standard input, if the PDF came through a pipe.
    struct arena arena;
};

// Whether the input starts as a PDF does.
bool pdf_detect(struct line_reader *source);

// Reads the facts of the PDF that `source` holds, which was opened as `path`. Refuses one that is
// encrypted, damaged or has too many pages. Call pdf_close whatever it returns.
bool pdf_open(struct pdf *pdf, const char *path, struct line_reader *source, struct error *error);

// Puts the text of all pages in `output`, in the order in which it was set.
bool pdf_read_text(struct pdf *pdf, struct error *error);

// Puts the words of a page, counted from 1, in `output`: a line of XHTML for each, with its box.
bool pdf_read_words(struct pdf *pdf, size_t page, struct error *error);

// Puts the named destinations in `output`, a line for each.
bool pdf_read_destinations(struct pdf *pdf, struct error *error);

// Puts a picture of a page in `output`, as a PPM file.
bool pdf_render(struct pdf *pdf, size_t page, int dots_an_inch, struct error *error);

// Frees all that the PDF holds.
void pdf_close(struct pdf *pdf);
