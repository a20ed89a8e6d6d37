// Feeds libyaml a line at a time, so that it never meets a fault far ahead of the event that it is
// at, and puts its errors in our words.
#include "formats/yaml/events.h"

#include "formats/yaml/walk.h"
#include "puzzles/base/ascii.h"
#include "puzzles/base/utf8.h"

enum { WINDOW_SLACK = 16 << 10 };

// Whether a no-break space stands where no value can be, as it does in text from a web page.
static bool looks_pasted(const char *line) {
    const char *at = line;
    const char *item = ascii_skip_space(line);
    if (ascii_after(item, "- board:\u00A0") || ascii_after(item, "- id:\u00A0")) {
        return true;
    }
    if (*at == ' ' || *at == '-') {
        at++;
    } else if (char_is_letter(*at)) {
        while (char_is_letter(*at) || *at == '-') {
            at++;
        }
        if (*at++ != ':') {
            return false;
        }
    }
    return utf8_is_no_break_space(at);
}

// Adds the input's next line to the window.
static bool append_line(struct yaml_events *events) {
    struct line line;
    if (!events->reader || !line_reader_next(events->reader, &line) ||
        (events->last_line && line.number > events->last_line)) {
        return false;
    }
    if (line.flaw != LINE_SOUND) {
        events->flawed = line;
        buffer_add_char(&events->window, '\x01'); // libyaml stops at this.
    }
    events->pasted |= looks_pasted(line.text);
    if (events->pasted) {
        line_plain_spaces(&line);
    }
    buffer_add_bytes(&events->window, line.text, line.length);
    buffer_add_char(&events->window, '\n');
    return !events->window.failed;
}

// libyaml refuses a piece as a whole, so such a byte starts a piece of its own.
static bool may_start_control(uint8_t byte) {
    return byte < ' ' || byte == 0x7F || byte == 0xC2 || byte == 0xEF;
}

static int give_input(void *context, unsigned char *buffer, size_t size, size_t *given) {
    struct yaml_events *events = context;
    *given = 0;
    if (events->prelude) {
        *given = strlen(events->prelude);
        memcpy(buffer, events->prelude, *given);
        events->prelude = NULL;
        return 1;
    }
    if (events->window_at == events->window.length && !append_line(events)) {
        return !events->window.failed;
    }
    const uint8_t *text = (const uint8_t *)events->window.bytes + events->window_at;
    const size_t left = events->window.length - events->window_at;
    const size_t most = left < size ? left : size;
    size_t length = 1;
    if (text[0] != '\n') {
        while (length < most && !may_start_control(text[length])) {
            length++;
        }
        length += length < most && text[length] == '\n';
    }
    events->lines_fed += events->window_at == 0 || text[-1] == '\n';
    memcpy(buffer, text, length);
    *given = length;
    events->window_at += length;
    events->bytes_fed += length;
    events->since_event += length;
    return events->since_event <= YAML_MAX_VALUE;
}

static struct place place_of(const struct yaml_events *events, yaml_mark_t mark) {
    return (struct place){(uint32_t)mark.line + events->line_shift + 1, (uint32_t)mark.column + 1};
}

struct place yaml_events_place(const struct yaml_events *events) {
    return place_of(events, events->event.start_mark);
}

// The offset in the window of the line after the one at `at`.
static size_t line_after(const struct yaml_events *events, size_t at) {
    const char *end = memchr(events->window.bytes + at, '\n', events->window.length - at);
    return end ? (size_t)(end - events->window.bytes) + 1 : events->window.length;
}

static size_t offset_of_line(const struct yaml_events *events, uint32_t number) {
    size_t at = 0;
    for (uint32_t line = events->window_line + 1; line < number && at < events->window.length;
         line++) {
        at = line_after(events, at);
    }
    return at;
}

const char *yaml_events_line(struct yaml_events *events, uint32_t number) {
    if (number <= events->window_line || number > events->lines_fed) {
        return NULL;
    }
    // Counted from the end, for the lines asked for are the latest.
    const char *text = buffer_string(&events->window);
    size_t at = events->window_at;
    for (uint32_t line = events->lines_fed + 1; line > number && at > 0; line--) {
        do {
            at--;
        } while (at > 0 && text[at - 1] != '\n');
    }
    return text + at;
}

static bool explain_reader_error(const struct yaml_events *events, struct error *error) {
    const struct place place = {events->lines_fed, 1};
    if (events->since_event > YAML_MAX_VALUE) {
        return error_at(error, place_of(events, events->parser.mark),
                        "a value is longer than the limit of 4 MiB; look for a missing quote");
    }
    if (events->flawed.number == place.line) {
        line_error(&events->flawed, error);
        return false;
    }
    const unsigned character = (unsigned)events->parser.problem_value;
    return error_at(error, place,
                    "YAML does not allow the character U+%04X; remove it, or write \\u%04X "
                    "between double quotes",
                    character, character);
}

static const struct {
    const char *clue; // Part of libyaml's message.
    const char *message;
    bool at_start; // The place is where the broken thing starts.
} EXPLANATIONS[] = {
    {"mapping values are not",
     "a ':' stands where no key can be; quote text that holds ': ', and "
     "line up the keys",
     false},
    {"unexpected end of stream", "this quote is never closed; add the closing quote", true},
    {"unexpected document indicator", "this quote is never closed; add the closing quote", true},
    {"expected ',' or '}'", "this '{' is not closed; add the '}' or a missing ','", true},
    {"expected ',' or ']'", "this '[' is not closed; add the ']' or a missing ','", true},
    {"expected ':'",
     "this line is neither 'key: value' nor part of a value; add the ':' or "
     "indent the line",
     true},
    {"expected key",
     "a key was expected here; line it up with the keys above, and quote a whole "
     "value or none of it",
     false},
    {"expected '-'", "a list item was expected here; line it up with the '-' above", false},
    {"unknown escape", "unknown escape between double quotes; write \\\\ for a backslash", false},
    {"cannot start any token", "YAML text cannot start with this character; quote it", false},
    {"expected alphabetic or numeric",
     "YAML reads '*' and '&' here as an alias or an anchor; "
     "quote the value, or draw a board under 'board: |'",
     true},
};

// Blames a no-break space on this line, if one stands where YAML needs a plain one.
static bool blames_no_break_space(struct yaml_events *events, uint32_t number,
                                  struct error *error) {
    const char *line = yaml_events_line(events, number);
    if (!line) {
        return false;
    }
    const char *colon = line + strcspn(line, ":\n");
    if (!ascii_after(line + strspn(line, " -"), "\u00A0") && !ascii_after(colon, ":\u00A0")) {
        return false;
    }
    error_at(error, (struct place){number, 1},
             "the line has a no-break space where YAML needs a plain one; type it again");
    return true;
}

bool yaml_events_refuse_text(struct yaml_events *events, struct error *error) {
    const struct place place = yaml_events_place(events);
    return !blames_no_break_space(events, place.line, error) &&
           error_at(error, place,
                    "this is bare text, where YAML keys were expected; write 'key: value'");
}

static bool explain(struct yaml_events *events, struct error *error) {
    const yaml_parser_t *parser = &events->parser;
    if (parser->error == YAML_MEMORY_ERROR || events->window.failed || !parser->problem) {
        return error_no_memory(error);
    }
    if (parser->error == YAML_READER_ERROR) {
        return explain_reader_error(events, error);
    }
    const struct place place = place_of(events, parser->problem_mark);
    const char *line = yaml_events_line(events, place.line);
    if (line && line[strspn(line, " -")] == '\t') {
        return error_at(error, place, "the line is indented with a tab; YAML takes only spaces");
    }
    if (line && ascii_after(line, "```")) {
        return error_at(error, place, "this is a Markdown fence, not YAML; remove the line");
    }
    if (blames_no_break_space(events, place.line, error) ||
        (parser->context &&
         blames_no_break_space(events, place_of(events, parser->context_mark).line, error))) {
        return false;
    }
    for (size_t i = 0; i < LENGTH(EXPLANATIONS); i++) {
        if (strstr(parser->problem, EXPLANATIONS[i].clue)) {
            return error_at(
                error, EXPLANATIONS[i].at_start ? place_of(events, parser->context_mark) : place,
                "%s", EXPLANATIONS[i].message);
        }
    }
    return error_at(error, place, "not YAML: %s; check the indentation and the quotes",
                    parser->problem);
}

bool yaml_events_next(struct yaml_events *events, struct error *error) {
    yaml_event_delete(&events->event);
    if (!events->running) {
        if (!yaml_parser_initialize(&events->parser)) {
            return error_no_memory(error);
        }
        events->running = true;
        yaml_parser_set_encoding(&events->parser, YAML_UTF8_ENCODING);
        yaml_parser_set_input(&events->parser, give_input, events);
    }
    events->since_event = 0;
    return yaml_parser_parse(&events->parser, &events->event) || explain(events, error);
}

// Drops the window's start, up to the line `number` at offset `at`.
static void drop(struct yaml_events *events, uint32_t number, size_t at) {
    events->window.length -= at;
    memmove(events->window.bytes, events->window.bytes + at, events->window.length);
    events->window_line = number - 1;
    events->window_at = events->window_at > at ? events->window_at - at : 0;
}

void yaml_events_forget(struct yaml_events *events, uint32_t number) {
    if (events->window_at > WINDOW_SLACK && number > events->window_line &&
        number <= events->lines_fed) {
        drop(events, number, offset_of_line(events, number));
    }
}

static bool is_start(const char *line, size_t length, size_t indent) {
    size_t spaces = 0;
    while (spaces < length && line[spaces] == ' ') {
        spaces++;
    }
    const bool is_item = spaces == indent && spaces + 1 < length && line[spaces] == '-' &&
                         char_is_space(line[spaces + 1]);
    return is_item || (length > 3 && memcmp(line, "---", 3) == 0) ||
           (char_is_letter(line[0]) && memchr(line, ':', length));
}

uint32_t yaml_events_find_start(struct yaml_events *events, uint32_t after, size_t indent) {
    size_t at = 0;
    for (uint32_t number = events->window_line + 1; number < UINT32_MAX; number++) {
        if (at == events->window.length) {
            if (at > YAML_MAX_VALUE) {
                drop(events, number, at);
                at = 0;
            }
            if (!append_line(events)) {
                break;
            }
        }
        const size_t end = line_after(events, at);
        if (number > after && is_start(events->window.bytes + at, end - at, indent)) {
            return number;
        }
        at = end;
    }
    return 0;
}

static void stop(struct yaml_events *events) {
    yaml_event_delete(&events->event);
    yaml_parser_delete(&events->parser); // It takes a zeroed parser, and leaves one.
    events->running = false;
}

void yaml_events_restart(struct yaml_events *events, uint32_t number, const char *prelude) {
    stop(events);
    drop(events, number, offset_of_line(events, number));
    events->window_at = 0;
    events->lines_fed = number - 1;
    events->line_shift = number - 1;
    events->prelude = prelude;
    for (; *prelude; prelude++) {
        events->line_shift -= *prelude == '\n';
    }
}

void yaml_events_free(struct yaml_events *events) {
    stop(events);
    buffer_free(&events->window);
}
