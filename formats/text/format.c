// The text format's row, and how typed text is told from FEN, YAML and files that are not text.
#include "formats/text/format.h"

#include "formats/board/board_text.h"
#include "formats/probe.h"
#include "formats/text/classify_line.h"

// Whether a line has something that a file of FEN would not.
static bool is_unlike_fen(const struct text_line *line, const struct plain *plain,
                          bool has_extension) {
    if (line->role == ROLE_BLOCK) {
        return line->drawn.type == LINE_WORDS && (has_extension || line->caption.sure);
    }
    return line->role == ROLE_BOARD &&
           (plain->content.from < line->body.from || plain_count(plain, line->body, ".") > 0 ||
            *board_text_skip_fen_fields(plain->text + line->body.to) == ',' ||
            caption_read(plain, (struct span){line->body.to, plain->length}).sure);
}

// A file that is not text has control bytes at its very start. UTF-16 has them too.
static bool is_binary(const struct file_start *sample) {
    size_t controls = 0;
    for (size_t i = 0; i < sample->byte_count; i++) {
        controls += sample->bytes[i] < '\t';
    }
    return controls > 4 && !sample->is_decoded;
}

static enum probe_result text_probe(const struct file_start *sample) {
    if (is_binary(sample)) {
        return PROBE_NONE;
    }
    // YAML and JSON have diagrams too, but under keys of their own.
    struct file_start unnamed = *sample;
    unnamed.has_extension = false;
    if (format_named("yaml")->probe(&unnamed) >= PROBE_LIKELY || probe_is_json(sample->text)) {
        return PROBE_LAST_RESORT;
    }
    int typed = 0;
    int boards = 0;
    int captions = 0;
    for (const char *text = sample->text; text && *text;) {
        const bool epd =
            probe_is_epd(text) && *board_text_skip_fen_fields(text + strcspn(text, " \n")) != ',';
        struct plain plain;
        text = plain_read(&plain, text, (struct place){0});
        boards += epd;
        if (!epd && *plain.source != '#') {
            const struct text_line line = line_classify(&plain, (struct piece_letters){0}, false);
            const bool slashed = line.role == ROLE_BOARD && strchr(plain.text, '/');
            typed += line_has_squares(&line) && !slashed;
            boards += slashed;
            captions += is_unlike_fen(&line, &plain, sample->has_extension);
        }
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
