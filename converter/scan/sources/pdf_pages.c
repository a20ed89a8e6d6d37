// Reads the boards of a PDF: each page as a picture, with captions from its text. In a booklet of
// our own, anchors say where each puzzle stands and what it is called.
#include "converter/scan/captions/page_text.h"
#include "converter/scan/sources/sources.h"
#include "formats/drawing/anchor.h"
#include "formats/system/pdf.h"
#include "puzzles/base/utf8.h"

#include <stdlib.h>

enum { POINTS_AN_INCH = 72, USUAL_RESOLUTION = 150, LEAST_PITCH = 30 };

// For a page's longer side, in pixels. A page may be one small card, or a photo at a point a pixel.
enum { LEAST_SIDE = 700, MOST_SIDE = 4200 };

static const struct place NOWHERE = {0, 0};

struct pdf_anchor {
    size_t page;
    struct image_point point; // On the board, in points from the page's top left.
    const char *name;
};

struct pdf_reading {
    struct board_collection *collection;
    struct pdf pdf;
    bool ours;
    struct pdf_anchor *anchors;
    size_t anchor_count;
    struct page_headings headings;
    size_t damaged_pages;
    struct error damage; // Of the first.
    struct error error;
};

// From lines such as '   2 [ XYZ  140  700 null ] "number=1&id=1"'.
static bool read_anchors(struct pdf_reading *reading) {
    struct pdf *pdf = &reading->pdf;
    if (!pdf_read_destinations(pdf, &reading->error)) {
        return false;
    }
    const char *list = arena_copy(&pdf->arena, buffer_string(&pdf->output.out));
    for (const char *at = list; at && (at = strchr(at, '\n')); at++) {
        char *end = NULL;
        struct pdf_anchor anchor = {.page = strtoul(at, &end, 10)};
        const char *place = ascii_after(end, " [ XYZ");
        if (!place || anchor.page < 1 || anchor.page > pdf->page_count) {
            continue;
        }
        anchor.point.x = strtof(place, &end);
        anchor.point.y = (float)pdf->pages[anchor.page - 1].height - strtof(end, &end);
        anchor.name = ascii_after(end + strcspn(end, "\"\n"), "\"");
        struct pdf_anchor *anchors =
            anchor.name && ascii_after(anchor.name, "number=")
                ? arena_extend(&pdf->arena, reading->anchors, reading->anchor_count, sizeof anchor)
                : NULL;
        if (anchors) {
            reading->anchors = anchors;
            anchors[reading->anchor_count++] = anchor;
        }
    }
    return !pdf->arena.failed || error_no_memory(&reading->error);
}

static void take_anchor(struct board_collection *collection, struct found_board *board,
                        const char *name) {
    struct arena *arena = &collection->arena;
    const char *variant = anchor_value(name, "variant", arena);
    const char *id = anchor_value(name, "id", arena);
    board->label = (struct board_label){
        .id = anchor_value(name, "number", arena),
        .level = anchor_value(name, FIELD_LEVEL, arena),
        .title = anchor_value(name, FIELD_TITLE, arena),
        .variant = variant ? variant_set_find(collection->loader->variants, variant, NULL) : NULL,
        .black_to_move = anchor_value(name, "to-move", arena) != NULL};
    board->anchored_id = id ? id : board->label.id;
    if (variant && !board->label.variant && !collection->loader->variant) {
        loader_report(
            collection->loader, SEVERITY_ERROR, RULE_SYNTAX, NOWHERE,
            "page %zu: puzzle %s is of the variant '%.100s', which is not known; give its "
            "definition with --variants",
            board->page, board->label.id ? board->label.id : "", variant);
    }
}

static void take_anchors(struct pdf_reading *reading, size_t page, size_t first, float scale) {
    struct board_collection *collection = reading->collection;
    for (size_t i = 0; i < reading->anchor_count; i++) {
        const struct pdf_anchor *anchor = &reading->anchors[i];
        if (anchor->page != page) {
            continue;
        }
        const struct image_point point = {anchor->point.x * scale, anchor->point.y * scale};
        size_t index = first;
        while (index < collection->count &&
               !boards_covers(&collection->readings[index].view.grid, point)) {
            index++;
        }
        if (index < collection->count) {
            take_anchor(collection, &collection->boards[index], anchor->name);
        } else {
            loader_report(collection->loader, collection->doubt, "missing-board", NOWHERE,
                          "page %zu: the board of puzzle %ld is not found; type it in", page,
                          strtol(anchor->name + strlen("number="), NULL, 10));
        }
    }
}

// Whether the page has an anchor. Readies the reader for the variants that its anchors name.
static bool expect_anchors(struct pdf_reading *reading, size_t page, struct arena *arena) {
    const struct loader *loader = reading->collection->loader;
    bool any = false;
    for (size_t i = 0; i < reading->anchor_count; i++) {
        if (reading->anchors[i].page != page) {
            continue;
        }
        any = true;
        const char *name = anchor_value(reading->anchors[i].name, "variant", arena);
        if (name && !loader->variant) {
            arena->failed |= !collection_expect_variant(
                reading->collection, variant_set_find(loader->variants, name, NULL));
        }
    }
    return any;
}

static bool open_page(struct pdf_reading *reading, size_t number, int resolution,
                      struct scanned_page *page) {
    struct pdf *pdf = &reading->pdf;
    struct bitmap picture;
    *page = (struct scanned_page){0};
    return pdf_render(pdf, number, resolution, &reading->error) &&
           image_read_ppm(&pdf->output.out, &picture, &reading->error) &&
           page_open(page, picture, &reading->error);
}

static bool has_small_squares(const struct scanned_page *page) {
    for (size_t i = 0; i < page->grids.count; i++) {
        if (boards_pitch(&page->grids.items[i]) < LEAST_PITCH) {
            return true;
        }
    }
    return false;
}

// Draws the page and reads its grids. Sets `scale` to its pixels a point.
static bool scan_page(struct pdf_reading *reading, size_t number, struct scanned_page *page,
                      float *scale) {
    const struct pdf_page size = reading->pdf.pages[number - 1];
    const double inches = fmax(fmax(size.width, size.height), 1) / POINTS_AN_INCH;
    const int most = (int)fmax(MOST_SIDE / inches, 1);
    int resolution = (int)fmin(fmax(USUAL_RESOLUTION, LEAST_SIDE / inches), most);
    bool fine = open_page(reading, number, resolution, page);
    if (fine && 2 * resolution <= most && has_small_squares(page)) {
        page_close(page);
        resolution *= 2;
        fine = open_page(reading, number, resolution, page);
    }
    // Poppler draws what it can of a damaged page. Its other complaints are mostly about fonts.
    const char *complaint = reading->pdf.output.complaint;
    if (fine && strstr(complaint, "Error") && !strstr(complaint, "ont") &&
        reading->damaged_pages++ == 0) {
        error_set(&reading->damage, "page %zu (%s)", number, complaint);
    }
    *scale = (float)resolution / POINTS_AN_INCH;
    return fine && page_read(page, reading->collection->reader, &reading->error);
}

static bool read_page(struct pdf_reading *reading, size_t number, struct arena *arena) {
    struct board_collection *collection = reading->collection;
    const bool anchored = reading->anchor_count > 0;
    struct phrases words = {0};
    if (!anchored && collection->reads_captions) {
        if (!pdf_read_words(&reading->pdf, number, &reading->error)) {
            return false;
        }
        words = words_from_xhtml(buffer_string(&reading->pdf.output.out), arena);
    }
    if (anchored ? !expect_anchors(reading, number, arena) : page_text_has_no_puzzles(words)) {
        return true;
    }
    struct scanned_page page;
    float scale = 0;
    const bool fine = scan_page(reading, number, &page, &scale);
    if (fine) {
        const size_t first = collection->count;
        collection_add_page(collection, &page, number);
        take_anchors(reading, number, first, scale);
        page_text_read(collection, first, words, scale, &reading->headings);
        // Our own booklets have no headings but their titles, which may be anything.
        for (size_t i = first; reading->ours && i < collection->count; i++) {
            collection->boards[i].section = AMONG_PUZZLES;
            collection->boards[i].heading_level = collection->folder_level;
        }
        collection_recognize_captions(collection, &page, first);
    }
    page_close(&page);
    return fine && (!arena->failed || error_no_memory(&reading->error));
}

static bool check_sizes(struct pdf_reading *reading) {
    for (size_t i = 0; i < reading->pdf.page_count; i++) {
        const struct pdf_page size = reading->pdf.pages[i];
        if (!(size.width * size.height <= IMAGE_MAX_PIXELS) ||
            fmax(size.width, size.height) > MOST_SIDE * POINTS_AN_INCH) {
            return error_set(&reading->error,
                             "page %zu has %.0f by %.0f points, past the limit of %d megapixels at "
                             "a pixel a point; save the PDF at a smaller size",
                             i + 1, size.width, size.height, IMAGE_MAX_PIXELS / 1000000);
        }
    }
    return true;
}

static void take_header(struct pdf_reading *reading) {
    const struct field fields[] = {{.key = FIELD_TITLE, .value = reading->pdf.title},
                                   {.key = "author", .value = reading->pdf.author}};
    for (size_t i = 0; i < LENGTH(fields); i++) {
        if (*fields[i].value && utf8_is_valid(fields[i].value, strlen(fields[i].value))) {
            loader_header_field(reading->collection->loader, fields[i]);
        }
    }
}

bool sources_read_pdf(struct board_collection *collection, const char *path,
                      struct line_reader *source) {
    struct pdf_reading reading = {.collection = collection};
    bool fine = pdf_open(&reading.pdf, path, source, &reading.error) && check_sizes(&reading);
    reading.ours =
        fine && collection->reads_captions && ascii_after(reading.pdf.creator, "Rexsolus ");
    if (reading.ours) {
        take_header(&reading);
        fine = read_anchors(&reading);
    }
    const size_t first = collection->count;
    size_t page = 0;
    struct arena arena = {0};
    while (fine && page < reading.pdf.page_count && !collection->loader->ended) {
        fine = read_page(&reading, ++page, &arena);
        arena_reset(&arena);
    }
    if (!fine) {
        sources_report(collection, page, reading.pdf.severity, "bad-pdf", &reading.error);
        // A tool that is missing for this PDF is missing for the next.
        collection->loader->ended |= reading.pdf.severity == SEVERITY_FAILURE;
    } else if (reading.damaged_pages > 0) {
        fine = collection->count > first;
        loader_report(collection->loader, fine ? collection->doubt : SEVERITY_ERROR, "bad-pdf",
                      NOWHERE,
                      "the PDF is damaged on %s and %zu more, so boards or pieces may be "
                      "missing; download or save it again",
                      reading.damage.message, reading.damaged_pages - 1);
    }
    arena_free(&arena);
    pdf_close(&reading.pdf);
    return fine;
}
