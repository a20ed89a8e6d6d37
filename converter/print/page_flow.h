// Places headings and paragraphs down a page, and turns to a new page when one is full.
#pragma once

#include "converter/print/booklet.h"
#include "converter/print/style.h"

// A booklet while it is being printed.
struct page_flow {
    const struct booklet *booklet;
    struct canvas *canvas;
    struct box page;
    struct box area; // Within the margins.
    const char *title;
    int64_t first_number;  // Puzzles are numbered on from here.
    bool several_variants; // There is more than one variant.

    size_t page_number;
    const char *section_name;          // For the footer.
    double y;                          // Where the next thing goes.
    size_t first_pages[SECTION_COUNT]; // Known from the trial run.
    struct buffer scratch;             // For page_flow_format.
    bool out_of_memory;
};

// Begins a page. A `bare` one has no footer.
void page_flow_turn_page(struct page_flow *flow, bool bare);

// Turns the page unless this much room is left on it. Returns whether it did.
bool page_flow_need(struct page_flow *flow, double height);

// Reserves a strip of this height across the page, turning the page if need be, and returns it.
struct box page_flow_take(struct page_flow *flow, double height);

// Begins a section on a new page. `heading` may be NULL.
void page_flow_section(struct page_flow *flow, const char *name, const char *heading, bool bare);

enum { SUBHEADING_HEIGHT = 33 }; // With the space around it.

// Prints a subheading, on a new page if little room is left under it.
void page_flow_subheading(struct page_flow *flow, const char *text);

// Prints text of any length, over as many pages as it takes.
void page_flow_paragraph(struct page_flow *flow, struct text_style style, const char *text);

// Formats a string as printf does. The result lasts until the next call.
const char *page_flow_format(struct page_flow *flow, const char *format, ...) PRINTF_LIKE(2, 3);

// Frees a buffer of text, and notes in the flow whether it had run out of memory.
void page_flow_release(struct page_flow *flow, struct buffer *text);

// The number under which the puzzle at this index is printed.
int64_t page_flow_number(const struct page_flow *flow, size_t index);

// Draws that number in the box.
void page_flow_number_label(struct page_flow *flow, size_t index, struct text_style style,
                            struct box box);
