// Runs a booklet through the press twice: once to count its pages, and once to draw them.
#include "converter/print/page_flow.h"

#include <stdio.h>

const struct type TYPE_BODY = {FACE_PLAIN, 10, RGB_TEXT, ALIGN_START};
const struct type TYPE_SMALL = {FACE_PLAIN, 7.5, RGB_QUIET, ALIGN_START};
const struct type TYPE_NUMBER = {FACE_BOLD, 9, RGB_ACCENT, ALIGN_START};

static const struct box PAGES[] = {
    [PAPER_A4] = {0, 0, 595.276, 841.89},
    [PAPER_LETTER] = {0, 0, 612, 792},
};

enum { SIDE_MARGIN = 46, TOP_MARGIN = 44, BOTTOM_MARGIN = 54, FOOT_HEIGHT = 20 };

static void draw_foot(struct page_flow *flow) {
    const struct box area = flow->area;
    const double y = area.y + area.height + 10;
    char place[64];
    snprintf(place, sizeof place, "%s  ·  %zu", flow->running_head, flow->page_number);
    canvas_label(flow->canvas, TYPE_SMALL, flow->title,
                 (struct box){area.x, y, area.width * 0.7, FOOT_HEIGHT});
    canvas_label(flow->canvas, type_aligned(TYPE_SMALL, ALIGN_END), place,
                 (struct box){area.x, y, area.width, FOOT_HEIGHT});
}

void page_flow_turn_page(struct page_flow *flow, bool bare) {
    const size_t only = flow->booklet->only_page;
    flow->page_number++;
    flow->y = flow->area.y;
    canvas_turn_page(flow->canvas, only == 0 || only == flow->page_number);
    if (!bare) {
        draw_foot(flow);
    }
}

static double room_left(const struct page_flow *flow) {
    return flow->area.y + flow->area.height - flow->y;
}

bool page_flow_need(struct page_flow *flow, double height) {
    const bool full = height > room_left(flow) && flow->y > flow->area.y;
    if (full) {
        page_flow_turn_page(flow, false);
    }
    return full;
}

struct box page_flow_take(struct page_flow *flow, double height) {
    page_flow_need(flow, height);
    flow->y += height;
    return (struct box){flow->area.x, flow->y - height, flow->area.width, height};
}

void page_flow_section(struct page_flow *flow, const char *name, const char *heading, bool bare) {
    flow->running_head = name;
    page_flow_turn_page(flow, bare);
    canvas_bookmark(flow->canvas, name);
    if (heading) {
        canvas_label(flow->canvas, (struct type){FACE_DISPLAY, 22, RGB_ACCENT, ALIGN_START},
                     heading, page_flow_take(flow, 32));
        canvas_fill(flow->canvas, page_flow_take(flow, 1.2), RGB_ACCENT);
        flow->y += 10;
    }
}

void page_flow_subheading(struct page_flow *flow, const char *text) {
    page_flow_need(flow, 90);
    flow->y += flow->y > flow->area.y ? 10 : 0;
    canvas_label(flow->canvas, (struct type){FACE_DISPLAY, 13, RGB_ACCENT, ALIGN_START}, text,
                 page_flow_take(flow, 20));
    flow->y += 3;
}

void page_flow_paragraph(struct page_flow *flow, struct type type, const char *text) {
    for (const char *rest = words_skip_space(text); *rest;) {
        const struct box box = {flow->area.x, flow->y, flow->area.width, room_left(flow)};
        const struct fitted fitted = canvas_text(flow->canvas, type, rest, box);
        if (fitted.rest == rest && flow->y == flow->area.y) {
            return; // A line taller than the page fits nowhere.
        }
        flow->y += fitted.height + type.size * 0.7;
        rest = fitted.rest;
        if (*rest) {
            page_flow_turn_page(flow, false);
        }
    }
}

const char *page_flow_format(struct page_flow *flow, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    buffer_clear(&flow->scratch);
    buffer_vformat(&flow->scratch, format, arguments);
    va_end(arguments);
    flow->out_of_memory |= flow->scratch.failed;
    return buffer_string(&flow->scratch);
}

void page_flow_release(struct page_flow *flow, struct buffer *text) {
    flow->out_of_memory |= text->failed;
    buffer_free(text);
}

int64_t page_flow_number(const struct page_flow *flow, size_t index) {
    return flow->first_number + (int64_t)index;
}

void page_flow_number_label(struct page_flow *flow, size_t index, struct type type,
                            struct box box) {
    canvas_label(flow->canvas, type,
                 page_flow_format(flow, "%lld", (long long)page_flow_number(flow, index)), box);
}

// Ids that count on one by one serve as the numbers. Any others could not be looked up on paper.
static int64_t first_number(const struct booklet *booklet) {
    enum { MOST_NUMBER = 9999 };
    int64_t first = 1;
    for (size_t i = 0; i < booklet->count; i++) {
        int64_t number = 0;
        if (!words_number(booklet->entries[i].puzzle.id, 0, MOST_NUMBER, &number) ||
            (i > 0 && number != first + (int64_t)i)) {
            return 1;
        }
        first = i == 0 ? number : first;
    }
    return first;
}

static void print_sections(struct page_flow *flow) {
    static void (*const PRINTERS[SECTION_COUNT])(struct page_flow *) = {
        print_title, print_rules, print_puzzle_pages, print_hints, print_solutions};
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
        flow.mixed |= booklet->entries[i].puzzle.position.variant !=
                      booklet->entries[0].puzzle.position.variant;
    }
    print_sections(&flow);
    const size_t pages = flow.page_number;
    if (booklet->only_page <= pages) {
        const struct document document = {booklet->medium, booklet->only_page ? 1 : pages,
                                          flow.title, fields_value(booklet->header, "author")};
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
