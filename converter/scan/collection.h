// The boards that a run has found, with their captions. All are kept until every input is read.
#pragma once

#include "converter/scan/captions/ocr.h"
#include "converter/scan/page.h"
#include "converter/scan/recognize/disambiguate.h"
#include "formats/loader.h"

// The part of a booklet that a board stands in, by the heading before it.
enum board_section {
    AMONG_PUZZLES,
    AFTER_ILLUSTRATIONS, // A heading such as "Rules" or "Solutions" is on an earlier page.
    AMONG_ILLUSTRATIONS, // It is on the board's own page.
};

// Texts live in the collection's arena, or as long as the loader.
struct found_board {
    const char *file;
    size_t page;               // From 1; 0 if the file is a single picture.
    size_t number;             // On its page, from 1; 0 if it is alone there.
    const char *stem;          // Of the file's name, if the board is alone in a single picture.
    const char *heading_level; // From a heading or else a folder's name, or NULL.
    enum board_section section;
    struct side_caption sides[CAPTION_SIDES];
    const char *anchored_id; // From our own PDF, in which case `label` is complete. Or NULL.
    struct buffer png;       // Its picture, if the proof sheet needs it.

    // Settled once all are read.
    struct board_label label;
    struct reading_choice choice;
    bool solved;      // As it stands, like the diagram of a solution.
    bool passed_over; // It only illustrates a rule or a solution.
    const char *id;
};

// The caller sets the fields above the gap, and zeroes the rest.
struct board_collection {
    struct loader *loader; // For messages, and the name of the file being read.
    struct square_reader *reader;
    enum severity doubt; // What a doubt counts as.
    bool keeps_pictures;
    bool reads_captions;

    struct found_board *boards;
    struct board_reading *readings; // One for each board. Their views have no picture any more.
    size_t count;
    size_t capacity;
    const char *folder_level;              // For the file being read, or NULL.
    const struct variant *figures_variant; // Whose figures the reader has, or NULL.
    struct ocr_queue ocr;
    bool ocr_failed;
    struct arena arena;
};

// Has the reader know our own figures for a variant's fairy pieces, unless it has examples. The
// variant may be NULL. False only without memory.
bool collection_expect_variant(struct board_collection *collection, const struct variant *variant);

// Adds the boards of a page that has been read, and reports the grids that are none. `number` is
// the page's, or 0 for a single picture.
void collection_add_page(struct board_collection *collection, const struct scanned_page *page,
                         size_t number);

// Has Tesseract read the captions of the boards from `first` on, which are those of this page,
// where no text is known. The captions may come as late as collection_finish_captions.
void collection_recognize_captions(struct board_collection *collection,
                                   const struct scanned_page *page, size_t first);

// Reads the captions that are still waiting.
void collection_finish_captions(struct board_collection *collection);

// Frees all that the collection holds.
void collection_free(struct board_collection *collection);
