// Keeps the place on the page, turns pages and draws their footers.
#include "converter/print/page_flow.h"

#include <stdio.h>

enum { FOOTER_HEIGHT = 20 };

static void draw_footer(struct page_flow *flow) {
    const struct box area = flow->area;
    const double y = area.y + area.height + 10;
    char place[64];
    snprintf(place, sizeof place, "%s  ·  %zu", flow->section_name, flow->page_number);
    canvas_label(flow->canvas, STYLE_SMALL, flow->title,
                 (struct box){area.x, y, area.width * 0.7, FOOTER_HEIGHT});
    canvas_label(flow->canvas, style_aligned(STYLE_SMALL, ALIGN_END), place,
                 (struct box){area.x, y, area.width, FOOTER_HEIGHT});
}

void page_flow_turn_page(struct page_flow *flow, bool bare) {
    const size_t only = flow->booklet->only_page;
    flow->page_number++;
    flow->y = flow->area.y;
    canvas_turn_page(flow->canvas, only == 0 || only == flow->page_number);
    if (!bare) {
        draw_footer(flow);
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
    flow->section_name = name;
    page_flow_turn_page(flow, bare);
    canvas_bookmark(flow->canvas, name);
    if (heading) {
        canvas_label(flow->canvas, (struct text_style){FACE_DISPLAY, 22, RGB_ACCENT, ALIGN_START},
                     heading, page_flow_take(flow, 32));
        canvas_fill(flow->canvas, page_flow_take(flow, 1.2), RGB_ACCENT);
        flow->y += 10;
    }
}

void page_flow_subheading(struct page_flow *flow, const char *text) {
    page_flow_need(flow, 90);
    flow->y += flow->y > flow->area.y ? 10 : 0;
    canvas_label(flow->canvas, (struct text_style){FACE_DISPLAY, 13, RGB_ACCENT, ALIGN_START}, text,
                 page_flow_take(flow, 20));
    flow->y += 3;
}

void page_flow_paragraph(struct page_flow *flow, struct text_style style, const char *text) {
    for (const char *rest = ascii_skip_space(text); *rest;) {
        const struct box box = {flow->area.x, flow->y, flow->area.width, room_left(flow)};
        const struct fitted_text fitted = canvas_text(flow->canvas, style, rest, box);
        if (fitted.rest == rest && flow->y == flow->area.y) {
            return; // A line taller than the page fits nowhere.
        }
        flow->y += fitted.height + style.size * 0.7;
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

void page_flow_number_label(struct page_flow *flow, size_t index, struct text_style style,
                            struct box box) {
    canvas_label(flow->canvas, style,
                 page_flow_format(flow, "%lld", (long long)page_flow_number(flow, index)), box);
}
