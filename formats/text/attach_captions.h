// Decides which board each caption and "Key: value" line of a text file belongs to, and hands the
// finished puzzles to the loader.
#pragma once

#include "formats/record.h"
#include "formats/text/caption.h"
#include "formats/text/classify_line.h"

// The most lines in a paragraph. A longer one is taken as several.
enum { CAPTIONS_MAX_REMARKS = 64 };

// One caption or key, waiting until it is known what follows its paragraph.
struct remark {
    const char *key;   // NULL for a caption.
    enum key_id known; // KEY_OTHER for a caption.
    const char *text;  // The key's value, or the caption's words.
    char *moves;       // Room for the text, if it is a solution of several lines.
    const char *line;  // The whole of it.
    const char *id;    // A caption's, or NULL.
    char level[CAPTION_LEVEL_SIZE];
    const char *side; // The colour that a caption gives the move to, or NULL.
    bool beside;      // It is on the line of its board.
    bool sure;        // The id is surely a puzzle's.
    struct place place;
};

// What headings have said of all the boards that follow them.
struct headings {
    char level[CAPTION_LEVEL_SIZE];
    const struct variant *variant;
};

// The boards and text whose pairing is still open. Start with `loader` set and all else zeroed.
struct caption_state {
    struct loader *loader;
    struct record held;       // The last board, in case more is said of it.
    struct record next;       // What has been said of the board to come.
    bool next_is_sure;        // Its id is surely a puzzle's.
    const char *next_heading; // A line that may prove to be its title, or the file's.
    struct arena arena;       // For the paragraph.
    struct remark remarks[CAPTIONS_MAX_REMARKS];
    size_t remark_count;
    bool under_board; // No blank line has come since the last board.
    bool begun;       // There has been a board.
    struct headings headings;
    struct headings held_headings; // As they were at the last board.
};

// The variant for the board to come, as far as it is known; or NULL.
const struct variant *captions_variant(struct caption_state *captions);

// Takes a line of moves, which is a solution or goes on with one.
void captions_add_moves(struct caption_state *captions, const struct plain *plain);

// Takes a line with the role of a key.
void captions_add_key(struct caption_state *captions, const struct classified_line *line);

// Takes a span as a caption. One `beside` a board, on its line, is only about that board.
void captions_add_caption(struct caption_state *captions, const struct plain *plain,
                          struct span span, bool beside);

// Takes a part of a board's line as the value of a known key.
void captions_add_value(struct caption_state *captions, const struct plain *plain, struct span span,
                        enum key_id key);

// Forgets the paragraph's lines from this one on, which were about a board in a comment.
void captions_forget(struct caption_state *captions, uint32_t line);

// Takes a blank line, which ends the paragraph.
void captions_add_blank(struct caption_state *captions);

// Starts a puzzle, with the captions that belong to it. The caller gives the returned record its
// board, or its error.
struct record *captions_add_board(struct caption_state *captions, struct place place);

// Hands the last puzzle to the loader now: nothing more is said of it.
void captions_release(struct caption_state *captions);

// Hands the last puzzle to the loader, and frees the state.
void captions_finish(struct caption_state *captions);
