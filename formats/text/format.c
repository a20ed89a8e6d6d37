// The text format's row, and how typed text is told from FEN, YAML and files that are not text.
#include "formats/text/format.h"

#include "formats/board/board_text.h"
#include "formats/probe.h"
#include "formats/text/caption.h"
#include "formats/text/classify_line.h"

// YAML has diagrams too, but under keys of its own.
static bool is_yaml_key(const char *line) {
    const size_t length = strcspn(line, "\n");
    const char *at = line + strspn(line, " \t-[{\"'");
    const bool item = *ascii_skip_space(line) == '-' || memchr(line, '{', (size_t)(at - line));
    if (item &&
        (ascii_after(at, "id:") || (memchr(line, '{', length) && memchr(line, ':', length)))) {
        return true;
    }
    if (ascii_after(line, "variants:\n")) {
        return true;
    }
    const char *rest = ascii_after(at, "board");
    rest = rest ? rest + strspn(rest, " \"'") : "";
    return *rest == ':' &&
           (at > line || char_is_lower(*at) || char_in(rest[1 + strspn(rest + 1, " ")], "|>"));
}

// Whether a line has something that a file of FEN would not.
static bool is_unlike_fen(const struct classified_line *line, bool has_extension) {
    const struct plain *plain = &line->plain;
    if (line->role == ROLE_BLOCK && line->drawn.type == LINE_WORDS) {
        return has_extension || caption_read(plain, plain->content).sure;
    }
    return line->role == ROLE_BOARD &&
           (plain->content.from < line->body.from ||
            memchr(plain->text + line->body.from, '.', span_length(line->body)) ||
            *board_text_skip_fen_fields(plain->text + line->body.to) == ',' ||
            caption_read(plain, (struct span){line->body.to, plain->length}).sure);
}

// A picture, a PDF or a workbook has control bytes at its very start.
static bool is_binary(const struct file_start *sample) {
    const uint8_t *bytes = sample->bytes;
    if (sample->byte_count < 4 || sample->is_decoded) {
        return false; // UTF-16 has them too.
    }
    size_t controls = 0;
    for (size_t i = 0; i < sample->byte_count; i++) {
        controls += bytes[i] < '\t';
    }
    return controls > 4 || memcmp(bytes, "%PDF", 4) == 0;
}

static enum probe_result text_probe(const struct file_start *sample) {
    if (is_binary(sample)) {
        return PROBE_NONE;
    }
    struct classified_line line;
    int typed = 0;
    int boards = 0;
    int captions = 0;
    for (const char *text = sample->text; text && *text;) {
        if (probe_opens_pack(text) || is_yaml_key(text)) {
            return PROBE_LAST_RESORT;
        }
        const bool epd =
            probe_is_epd(text) && *board_text_skip_fen_fields(text + strcspn(text, " \n")) != ',';
        const bool comment = *text == '#';
        text = plain_read(&line.plain, text, (struct place){0});
        if (comment || epd) {
            boards += epd;
            continue;
        }
        line_classify(&line, (struct piece_letters){0}, false);
        const bool slashed = line.role == ROLE_BOARD && strchr(line.plain.text, '/');
        typed += (line_has_squares(&line) && !slashed) ||
                 (line.role == ROLE_KEY && line.known == KEY_BOARD);
        boards += slashed;
        captions += is_unlike_fen(&line, sample->has_extension);
    }
    const bool captioned = boards > 0 && captions >= (sample->has_extension ? 1 : boards);
    return typed > boards || captioned ? PROBE_CERTAIN : PROBE_LAST_RESORT;
}

const struct format TEXT_FORMAT = {
    .name = "text",
    .summary = "diagrams and piece lists, as typed or pasted",
    .extensions = ".txt",
    .probe = text_probe,
    .read = text_read,
    .write_puzzle = text_write_puzzle,
    .write_head = text_write_head,
};
