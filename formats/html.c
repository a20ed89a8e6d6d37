// A pack as one web page that plays it. The page holds the player that engine/web/ builds, and then
// the pack as extended FEN, in which only '<' and '&' are escaped. In that order, the engine starts
// while the browser reads the pack.
#include "config.h"
#include "formats/escape.h"
#include "formats/fen/format.h"
#include "formats/variant_line.h"
#include "puzzles/base/ascii.h"
#include "puzzles/base/embedded_file.h"

extern const struct format FEN_FORMAT;

#define GENERATOR "<meta name=\"generator\" content=\"Rexsolus\">"
#define PACK_START "<script id=\"pack\" type=\"text/plain\">"
#define SCRIPT_END "</script>"

// Of the pack's text. A phone still opens this much, and mail still carries it.
enum { MOST_MEBIBYTES = 16, MOST_BYTES = MOST_MEBIBYTES << 20 };

static enum probe_result probe_html(const struct file_start *start) {
    if (!ascii_after(ascii_skip_space(start->text), "<!doctype html")) {
        return start->has_extension ? PROBE_LIKELY : PROBE_NONE;
    }
    return strstr(start->text, GENERATOR) ? PROBE_CERTAIN : PROBE_LIKELY;
}

static void add_unescaped(struct buffer *out, const char *text) {
    for (const char *at = text; *at;) {
        const size_t plain = strcspn(at, "&");
        buffer_add_bytes(out, at, plain);
        at += plain;
        const char *after = ascii_after(at, "&lt;");
        buffer_add(out, after ? "<" : *at ? "&" : "");
        after = after ? after : ascii_after(at, "&amp;");
        at = after ? after : at + (*at != '\0');
    }
}

// Copies the pack's text. The lines before it become empty ones, so that its own keep their
// numbers.
static bool extract_pack(struct line_reader *reader, struct buffer *pack, struct error *error) {
    struct line line = {.number = 1};
    bool within = false;
    while (pack->length <= 2 * (size_t)MOST_BYTES && line_reader_next(reader, &line)) {
        if (within && line.flaw != LINE_SOUND) {
            line_error(&line, error);
            return false;
        }
        if (within && ascii_after(ascii_skip_space(line.text), SCRIPT_END)) {
            return !pack->failed || error_no_memory(error);
        }
        add_unescaped(pack, within ? line.text : "");
        buffer_add_char(pack, '\n');
        within = within || strstr(line.text, PACK_START);
    }
    return error_at(error, (struct place){within ? line.number : 1, 1}, "%s",
                    within ? "the page's puzzles have no end; get a whole copy of the file"
                           : "rexsolus did not write this web page; copy its boards into a text "
                             "file, or scan pictures of them");
}

static void read_html(struct loader *loader) {
    struct line_reader *page = loader->reader;
    struct buffer pack = {0};
    struct error error;
    loader->reader = extract_pack(page, &pack, &error)
                         ? line_reader_from_memory(pack.bytes, pack.length, &error)
                         : NULL;
    if (loader->reader) {
        FEN_FORMAT.read(loader);
    } else {
        loader_error(loader, &error);
    }
    line_reader_close(loader->reader);
    loader->reader = page;
    buffer_free(&pack);
}

#if HAVE_WEB

extern const struct embedded_file WEB_PLAYER[];

struct html_state {
    struct buffer text; // Not yet escaped.
    size_t pack_bytes;
};

// Moves the state's text into the page.
static bool add_escaped(struct writing *writing) {
    struct html_state *state = writing->state;
    struct buffer *out = writing->out;
    const size_t start = out->length;
    size_t line_start = start;
    bool fits = true;
    for (size_t i = 0; i < state->text.length; i++) {
        const char c = state->text.bytes[i];
        if (c == '<' || c == '&') {
            buffer_add(out, c == '<' ? "&lt;" : "&amp;");
        } else {
            fits &= c != '\n' || out->length - line_start <= LINE_MAX_BYTES;
            buffer_add_char(out, c);
            line_start = c == '\n' ? out->length : line_start;
        }
    }
    out->failed |= state->text.failed;
    buffer_clear(&state->text);
    state->pack_bytes += out->length - start;
    if (!fits) {
        return error_set(writing->error, "this text needs a line longer than the limit of 64 KiB; "
                                         "shorten it, or write YAML or a pack");
    }
    return state->pack_bytes <= MOST_BYTES ||
           error_set(writing->error,
                     "the pack is past the limit of %d MiB of puzzles in a page; split it with "
                     "'rexsolus edit --ids' or '--level'",
                     MOST_MEBIBYTES);
}

// The same writing, but into the state's text.
static struct writing unescaped(const struct writing *writing) {
    struct writing inner = *writing;
    inner.out = &((struct html_state *)writing->state)->text;
    return inner;
}

static bool write_puzzle(struct writing *writing, const struct puzzle *puzzle) {
    if (((const struct html_state *)writing->state)->pack_bytes > MOST_BYTES) {
        return true; // The page is refused already, and once is enough.
    }
    struct writing inner = unescaped(writing);
    return FEN_FORMAT.write_puzzle(&inner, puzzle) && add_escaped(writing);
}

static bool write_tail(struct writing *writing) {
    buffer_add(writing->out, SCRIPT_END "\n</body>\n</html>\n");
    return true;
}

// The pack's text under a key, unless it is a list or a map.
static const char *header_text(const struct preface *preface, const char *key) {
    const struct field *field = fields_find(preface->header, key);
    return field && !field->nested ? field->value : NULL;
}

static bool write_head(struct writing *writing, const struct preface *preface) {
    static const char *const METADATA[][2] = {
        {"author", "author"}, {"license", "license"}, {"description", FIELD_NOTE}};
    struct buffer *out = writing->out;
    const char *title = header_text(preface, FIELD_TITLE);
    buffer_add(out,
               "<!doctype html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n" GENERATOR
               "\n<title>");
    escape_add_xml(out, title && *ascii_skip_space(title) ? title : "Chess puzzles");
    buffer_add(out, "</title>\n");
    for (size_t i = 0; i < LENGTH(METADATA); i++) {
        const char *text = header_text(preface, METADATA[i][1]);
        if (text) {
            buffer_format(out, "<meta name=\"%s\" content=\"", METADATA[i][0]);
            escape_add_xml(out, text);
            buffer_add(out, "\">\n");
        }
    }

    struct writing inner = unescaped(writing);
    buffer_add(out, "<script id=\"variants\" type=\"text/plain\">\n");
    for (size_t i = 0; i < preface->variant_count; i++) {
        buffer_add(inner.out, "define ");
        variant_line_write(preface->variants[i], inner.out);
        buffer_add_char(inner.out, '\n');
    }
    if (!add_escaped(writing)) {
        return false;
    }
    buffer_add(out, SCRIPT_END "\n");
    buffer_add_bytes(out, WEB_PLAYER->bytes, WEB_PLAYER->size);
    buffer_add(out, PACK_START "\n");
    return FEN_FORMAT.write_head(&inner, preface) && add_escaped(writing);
}

static void release(void *state) {
    buffer_free(&((struct html_state *)state)->text);
}

#endif

const struct format HTML_FORMAT = {
    .name = "html",
    .summary = "a web page that plays the pack",
    .extensions = ".html .htm",
    .probe = probe_html,
    .read = read_html,
#if HAVE_WEB
    .writes_side_to_move = true,
    .state_size = sizeof(struct html_state),
    .write_puzzle = write_puzzle,
    .write_tail = write_tail,
    .write_head = write_head,
    .release = release,
#else
    .missing_feature = "web",
#endif
};
