// Opens a page of puzzles in the user's web browser.
#pragma once

#include "converter/play/selection.h"
#include "puzzles/search.h"

// Becomes the program that opens the page. It returns only after printing why it cannot.
enum exit_status browser_open(struct selected_page *page, enum goal goal);
