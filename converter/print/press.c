// Runs a booklet through the press twice: once to count its pages, and once to draw them.
#include "converter/print/press.h"

#include <stdio.h>

const struct type TYPE_BODY = {FACE_PLAIN, 10, RGB_TEXT, ALIGN_START};
const struct type TYPE_SMALL = {FACE_PLAIN, 7.5, RGB_QUIET, ALIGN_START};
const struct type TYPE_NUMBER = {FACE_BOLD, 9, RGB_ACCENT, ALIGN_START};

static const struct box PAGES[] = {
    [PAPER_A4] = {0, 0, 595.276, 841.89},
    [PAPER_LETTER] = {0, 0, 612, 792},
};

enum { SIDE_MARGIN = 46, TOP_MARGIN = 44, BOTTOM_MARGIN = 54, FOOT_HEIGHT = 20 };

static void draw_foot(struct press *press) {
    const struct box area = press->area;
    const double y = area.y + area.height + 10;
    char place[64];
    snprintf(place, sizeof place, "%s  ·  %zu", press->running_head, press->page_number);
    canvas_label(press->canvas, TYPE_SMALL, press->title,
                 (struct box){area.x, y, area.width * 0.7, FOOT_HEIGHT});
    canvas_label(press->canvas, type_aligned(TYPE_SMALL, ALIGN_END), place,
                 (struct box){area.x, y, area.width, FOOT_HEIGHT});
}

void press_turn_page(struct press *press, bool bare) {
    const size_t only = press->booklet->only_page;
    press->page_number++;
    press->y = press->area.y;
    canvas_turn_page(press->canvas, only == 0 || only == press->page_number);
    if (!bare) {
        draw_foot(press);
    }
}

static double room_left(const struct press *press) {
    return press->area.y + press->area.height - press->y;
}

bool press_need(struct press *press, double height) {
    const bool full = height > room_left(press) && press->y > press->area.y;
    if (full) {
        press_turn_page(press, false);
    }
    return full;
}

struct box press_take(struct press *press, double height) {
    press_need(press, height);
    press->y += height;
    return (struct box){press->area.x, press->y - height, press->area.width, height};
}

void press_section(struct press *press, const char *name, const char *heading, bool bare) {
    press->running_head = name;
    press_turn_page(press, bare);
    canvas_bookmark(press->canvas, name);
    if (heading) {
        canvas_label(press->canvas, (struct type){FACE_DISPLAY, 22, RGB_ACCENT, ALIGN_START},
                     heading, press_take(press, 32));
        canvas_fill(press->canvas, press_take(press, 1.2), RGB_ACCENT);
        press->y += 10;
    }
}

void press_subheading(struct press *press, const char *text) {
    press_need(press, 90);
    press->y += press->y > press->area.y ? 10 : 0;
    canvas_label(press->canvas, (struct type){FACE_DISPLAY, 13, RGB_ACCENT, ALIGN_START}, text,
                 press_take(press, 20));
    press->y += 3;
}

void press_paragraph(struct press *press, struct type type, const char *text) {
    for (const char *rest = words_skip_space(text); *rest;) {
        const struct box box = {press->area.x, press->y, press->area.width, room_left(press)};
        const struct fitted fitted = canvas_text(press->canvas, type, rest, box);
        if (fitted.rest == rest && press->y == press->area.y) {
            return; // A line taller than the page fits nowhere.
        }
        press->y += fitted.height + type.size * 0.7;
        rest = fitted.rest;
        if (*rest) {
            press_turn_page(press, false);
        }
    }
}

const char *press_format(struct press *press, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    text_clear(&press->scratch);
    text_vformat(&press->scratch, format, arguments);
    va_end(arguments);
    press->out_of_memory |= press->scratch.failed;
    return text_string(&press->scratch);
}

void press_release(struct press *press, struct text *text) {
    press->out_of_memory |= text->failed;
    text_free(text);
}

int64_t press_number(const struct press *press, size_t index) {
    return press->first_number + (int64_t)index;
}

void press_number_label(struct press *press, size_t index, struct type type, struct box box) {
    canvas_label(press->canvas, type,
                 press_format(press, "%lld", (long long)press_number(press, index)), box);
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

static void print_sections(struct press *press) {
    static void (*const PRINTERS[SECTION_COUNT])(struct press *) = {
        front_print_title, front_print_rules, sheets_print, answers_print_hints,
        answers_print_solutions};
    press->page_number = 0;
    for (size_t i = 0; i < SECTION_COUNT; i++) {
        if (press->booklet->sections[i]) {
            press->first_pages[i] = press->page_number + 1;
            PRINTERS[i](press);
        }
    }
}

bool booklet_write(const struct booklet *booklet, struct output *output, uint32_t *unprintable,
                   struct problem *problem) {
    const struct box page = PAGES[booklet->paper];
    struct press press = {
        .booklet = booklet,
        .canvas = canvas_new(page.width, page.height, booklet->monochrome),
        .page = page,
        .area = {SIDE_MARGIN, TOP_MARGIN, page.width - 2 * SIDE_MARGIN,
                 page.height - TOP_MARGIN - BOTTOM_MARGIN},
        .title = booklet->title ? booklet->title : fields_value(booklet->header, FIELD_TITLE),
        .first_number = first_number(booklet),
    };
    if (!press.canvas) {
        return problem_no_memory(problem);
    }
    press.title = press.title ? press.title : "Chess puzzles";
    for (size_t i = 1; i < booklet->count; i++) {
        press.mixed |= booklet->entries[i].puzzle.position.variant !=
                       booklet->entries[0].puzzle.position.variant;
    }
    print_sections(&press);
    const size_t pages = press.page_number;
    if (booklet->only_page <= pages) {
        const struct document document = {booklet->medium, booklet->only_page ? 1 : pages,
                                          press.title, fields_value(booklet->header, "author")};
        canvas_start(press.canvas, &document, output);
        print_sections(&press);
    }
    text_free(&press.scratch);
    if (!canvas_finish(press.canvas, unprintable, problem)) {
        return false;
    }
    if (booklet->only_page > pages) {
        return problem_set(problem, "there is no page %zu; the last is page %zu",
                           booklet->only_page, pages);
    }
    return !press.out_of_memory || problem_no_memory(problem);
}
