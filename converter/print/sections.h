// The sections of a booklet. Each function prints one, on as many pages as it takes.
#pragma once

#include "converter/print/page_flow.h"

// Prints the title, the author and the contents (title_and_rules.c).
void print_title(struct page_flow *flow);

// Prints the rules of each variant in the booklet, and how its pieces capture (title_and_rules.c).
void print_rules(struct page_flow *flow);

// Prints the puzzles, then any notes that did not fit under their boards (puzzle_pages.c).
void print_puzzle_pages(struct page_flow *flow);

// Prints a list for each round of hints (answer_pages.c).
void print_hints(struct page_flow *flow);

// Prints each puzzle's moves, or its solved board (answer_pages.c).
void print_solutions(struct page_flow *flow);

// Prints the reasons that solve each puzzle, with diagrams (worked_pages.c).
void print_worked_solutions(struct page_flow *flow);
