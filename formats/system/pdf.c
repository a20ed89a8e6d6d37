// Runs Poppler's tools on a PDF, and turns their failures into messages.
#include "formats/system/pdf.h"

#include "formats/system/platform.h"
#include "puzzles/base/ascii.h"

#include <errno.h>
#include <stdlib.h>

enum { TOOL_SECONDS = 60, MARK_REACH = 1024 };

// Whether the mark is among the MARK_REACH bytes from `offset` on.
static bool has_mark(struct line_reader *source, uint64_t offset, const char *mark) {
    char bytes[MARK_REACH];
    const size_t size = line_reader_read_at(source, offset, bytes, sizeof bytes);
    for (size_t at = 0; at + strlen(mark) <= size; at++) {
        if (memcmp(bytes + at, mark, strlen(mark)) == 0) {
            return true;
        }
    }
    return false;
}

bool pdf_detect(struct line_reader *source) {
    return has_mark(source, 0, "%PDF-");
}

static bool damaged(const char *reason, struct error *error) {
    return error_set(error, "the PDF is damaged (%s); download or save it again", reason);
}

static bool run_tool(struct pdf *pdf, const char *const *arguments, struct error *error) {
    const enum program_end end = program_run(arguments, pdf->copy, TOOL_SECONDS, &pdf->output);
    const char *complaint = pdf->output.complaint;
    pdf->severity =
        end == PROGRAM_MISSING || end == PROGRAM_NOT_RUN ? SEVERITY_FAILURE : SEVERITY_ERROR;
    switch (end) {
    case PROGRAM_SUCCEEDED:
        return true;
    case PROGRAM_MISSING:
        return error_set(error,
                         "reading a PDF needs Poppler's %s, which is not on the PATH; install the "
                         "package poppler-utils (in Homebrew, poppler)",
                         arguments[0]);
    case PROGRAM_NOT_RUN:
        return error_set(error, "cannot run %s: %s", arguments[0], strerror(errno));
    case PROGRAM_TOO_SLOW:
        return error_set(error,
                         "%s is past the limit of %d seconds on this PDF; save the pages that you "
                         "need as pictures",
                         arguments[0], TOOL_SECONDS);
    case PROGRAM_FAILED:
        break;
    }
    if (strstr(complaint, "password") || strstr(complaint, "security handler")) {
        return error_set(error, "the PDF is encrypted; open it with its password, and save or "
                                "print a copy that has none");
    }
    return damaged(*complaint ? complaint : "Poppler gives no reason", error);
}

// A full path cannot be taken for an option or a URL. What has no path is copied.
static bool choose_argument(struct pdf *pdf, const char *path, struct line_reader *source) {
    struct buffer full = {0};
    const bool named = strcmp(path, "-") != 0 && platform_full_path(path, &full) &&
                       platform_examine(buffer_string(&full)).type == PATH_FILE;
    pdf->argument = arena_copy(&pdf->arena, named ? buffer_string(&full) : "-");
    buffer_free(&full);
    if (named || !pdf->argument) {
        return pdf->argument != NULL;
    }
    pdf->copy = platform_temporary();
    char bytes[16 << 10];
    uint64_t offset = 0;
    for (size_t size;
         pdf->copy && (size = line_reader_read_at(source, offset, bytes, sizeof bytes)) > 0;) {
        offset += fwrite(bytes, 1, size, pdf->copy);
        if (ferror(pdf->copy)) {
            return false;
        }
    }
    return pdf->copy != NULL;
}

// The rest of the last line of pdfinfo's output that starts with the key. A title, which comes
// first, may hold lines that look like later ones.
static const char *fact(struct pdf *pdf, const char *key) {
    const char *value = "";
    for (const char *line = buffer_string(&pdf->output.out); *line;
         line = ascii_skip_space(line + strcspn(line, "\n"))) {
        const char *rest = ascii_after(line, key);
        value = rest ? rest + strspn(rest, " ") : value;
    }
    const char *copy = arena_string(&pdf->arena, value, strcspn(value, "\r\n"));
    return copy ? copy : "";
}

// From lines such as "Page    3 size: 595.276 x 841.89 pts".
static void read_page_sizes(struct pdf *pdf) {
    for (const char *at = buffer_string(&pdf->output.out); (at = strstr(at, "\nPage ")); at++) {
        char *end = NULL;
        const size_t number = strtoul(at + strlen("\nPage "), &end, 10);
        const size_t page = pdf->page_count == 1 ? 1 : number; // A lone page may have none.
        const char *size = ascii_after(ascii_skip_space(end), "size:");
        if (size && page >= 1 && page <= pdf->page_count) {
            pdf->pages[page - 1].width = strtod(size, &end);
            pdf->pages[page - 1].height = strtod(end + strspn(end, " x"), NULL);
        }
    }
}

bool pdf_open(struct pdf *pdf, const char *path, struct line_reader *source, struct error *error) {
    *pdf = (struct pdf){.severity = SEVERITY_FAILURE};
    if (!choose_argument(pdf, path, source)) {
        return error_set(error, "cannot copy the PDF to a temporary file: %s", strerror(errno));
    }
    char last[24];
    snprintf(last, sizeof last, "%d", PDF_MAX_PAGES);
    const bool read = run_tool(
        pdf, (const char *[]){"pdfinfo", "-enc", "UTF-8", "-l", last, pdf->argument, NULL}, error);
    // Poppler reads what it can of a file that is cut short, so pages would be lost unnoticed.
    const uint64_t size = line_reader_size(source);
    if (pdf->output.complaint[0] &&
        !has_mark(source, size > MARK_REACH ? size - MARK_REACH : 0, "%%EOF")) {
        return damaged("it is cut short", error);
    }
    if (!read) {
        return false;
    }
    const size_t count = strtoul(fact(pdf, "Pages:"), NULL, 10);
    if (count > PDF_MAX_PAGES) {
        return error_set(error,
                         "the PDF has %zu pages, past the limit of %d; split it, as pdfseparate "
                         "does",
                         count, PDF_MAX_PAGES);
    }
    pdf->creator = fact(pdf, "Creator:");
    pdf->title = fact(pdf, "Title:");
    pdf->author = fact(pdf, "Author:");
    pdf->pages = arena_alloc(&pdf->arena, (count + 1) * sizeof *pdf->pages);
    if (pdf->arena.failed) {
        pdf->severity = SEVERITY_FAILURE;
        return error_no_memory(error);
    }
    pdf->page_count = count;
    read_page_sizes(pdf);
    return count > 0 || damaged("it has no pages", error);
}

bool pdf_read_text(struct pdf *pdf, struct error *error) {
    return run_tool(
        pdf, (const char *[]){"pdftotext", "-enc", "UTF-8", "-raw", pdf->argument, "-", NULL},
        error);
}

bool pdf_read_words(struct pdf *pdf, size_t page, struct error *error) {
    char number[24];
    snprintf(number, sizeof number, "%zu", page);
    return run_tool(pdf,
                    (const char *[]){"pdftotext", "-enc", "UTF-8", "-bbox", "-cropbox", "-f",
                                     number, "-l", number, pdf->argument, "-", NULL},
                    error);
}

bool pdf_read_destinations(struct pdf *pdf, struct error *error) {
    return run_tool(pdf, (const char *[]){"pdfinfo", "-dests", pdf->argument, NULL}, error);
}

bool pdf_render(struct pdf *pdf, size_t page, int dots_an_inch, struct error *error) {
    char number[24];
    char resolution[24];
    snprintf(number, sizeof number, "%zu", page);
    snprintf(resolution, sizeof resolution, "%d", dots_an_inch);
    return run_tool(pdf,
                    (const char *[]){"pdftoppm", "-cropbox", "-r", resolution, "-f", number, "-l",
                                     number, pdf->argument, NULL},
                    error);
}

void pdf_close(struct pdf *pdf) {
    if (pdf->copy) {
        fclose(pdf->copy);
    }
    buffer_free(&pdf->output.out);
    arena_free(&pdf->arena);
}
