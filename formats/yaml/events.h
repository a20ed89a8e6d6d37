// libyaml's events for a file or a string, and a way to go on after a syntax error.
#pragma once

#include "formats/system/line_reader.h"

#include <yaml.h>

// Fill in `reader` or `window`, and perhaps `last_line`; zero the rest.
struct yaml_events {
    struct line_reader *reader;
    uint32_t last_line;   // The text ends after this line, unless 0.
    struct buffer window; // The latest lines, kept for starting again.

    yaml_event_t event; // The current one.
    uint64_t bytes_fed;

    yaml_parser_t parser;
    bool running;
    uint32_t window_line; // Lines before the window.
    size_t window_at;     // How much of the window the parser has had.
    uint32_t lines_fed;
    uint32_t line_shift; // Lines before the parser's first.
    const char *prelude; // Text for the parser before the window's.
    size_t since_event;
    bool pasted;        // No-break spaces stand for plain ones, from here on.
    struct line flawed; // The last line that had a flaw.
};

// Steps to the next event. False, with an error, if the text is at fault.
bool yaml_events_next(struct yaml_events *events, struct error *error);

// Where the current event starts.
struct place yaml_events_place(const struct yaml_events *events);

// Says that the current event is text where a document's keys should be. Returns false.
bool yaml_events_refuse_text(struct yaml_events *events, struct error *error);

// The text of a line, up to a newline, or NULL if it is forgotten or beyond the end.
const char *yaml_events_line(struct yaml_events *events, uint32_t number);

// Allows the lines before this one to be forgotten.
void yaml_events_forget(struct yaml_events *events, uint32_t number);

// The first line after line `after` that starts an item of a list with this indent, a top-level key
// or a document. 0 if there is none.
uint32_t yaml_events_find_start(struct yaml_events *events, uint32_t after, size_t indent);

// Starts a new parser at a line that yaml_events_find_start gave. `prelude`, a few short lines,
// stands in for all before, and must last until the parser has read it.
void yaml_events_restart(struct yaml_events *events, uint32_t number, const char *prelude);

// Frees the parser and the kept lines.
void yaml_events_free(struct yaml_events *events);
