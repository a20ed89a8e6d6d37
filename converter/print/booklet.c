// Prints a booklet's sections twice: a trial run to count the pages, and then a run that draws
// them.
#include "converter/print/booklet.h"

#include "converter/print/sections.h"

static const struct box PAGES[] = {
    [PAPER_A4] = {0, 0, 595.276, 841.89},
    [PAPER_LETTER] = {0, 0, 612, 792},
};

enum { SIDE_MARGIN = 46, TOP_MARGIN = 44, BOTTOM_MARGIN = 54 };

// Ids that count on one by one serve as the numbers. Any others could not be looked up on paper.
static int64_t first_number(const struct booklet *booklet) {
    enum { MAX_NUMBER = 9999 };
    int64_t first = 1;
    for (size_t i = 0; i < booklet->count; i++) {
        int64_t number = 0;
        if (!ascii_number(booklet->entries[i].puzzle.id, 0, MAX_NUMBER, &number) ||
            (i > 0 && number != first + (int64_t)i)) {
            return 1;
        }
        first = i == 0 ? number : first;
    }
    return first;
}

static void print_sections(struct page_flow *flow) {
    static void (*const PRINTERS[SECTION_COUNT])(struct page_flow *) = {
        print_title, print_rules,     print_puzzle_pages,
        print_hints, print_solutions, print_worked_solutions};
    flow->page_number = 0;
    for (size_t i = 0; i < SECTION_COUNT; i++) {
        if (flow->booklet->sections[i]) {
            flow->first_pages[i] = flow->page_number + 1;
            PRINTERS[i](flow);
        }
    }
}

bool booklet_write(const struct booklet *booklet, struct atomic_file *output, uint32_t *unprintable,
                   struct error *error) {
    const struct box page = PAGES[booklet->paper];
    struct page_flow flow = {
        .booklet = booklet,
        .canvas = canvas_new(page.width, page.height, booklet->monochrome),
        .page = page,
        .area = {SIDE_MARGIN, TOP_MARGIN, page.width - 2 * SIDE_MARGIN,
                 page.height - TOP_MARGIN - BOTTOM_MARGIN},
        .title = booklet->title ? booklet->title : fields_value(booklet->header, FIELD_TITLE),
        .first_number = first_number(booklet),
    };
    if (!flow.canvas) {
        return error_no_memory(error);
    }
    flow.title = flow.title ? flow.title : "Chess puzzles";
    for (size_t i = 1; i < booklet->count; i++) {
        flow.several_variants |= booklet->entries[i].puzzle.position.variant !=
                                 booklet->entries[0].puzzle.position.variant;
    }
    print_sections(&flow);
    const size_t pages = flow.page_number;
    if (booklet->only_page <= pages) {
        const struct canvas_document document = {.medium = booklet->medium,
                                                 .pages = booklet->only_page ? 1 : pages,
                                                 .title = flow.title,
                                                 .author = fields_value(booklet->header, "author")};
        canvas_start(flow.canvas, &document, output);
        print_sections(&flow);
    }
    buffer_free(&flow.scratch);
    if (!canvas_finish(flow.canvas, unprintable, error)) {
        return false;
    }
    if (booklet->only_page > pages) {
        return error_set(error, "there is no page %zu; the last is page %zu", booklet->only_page,
                         pages);
    }
    return !flow.out_of_memory || error_no_memory(error);
}
