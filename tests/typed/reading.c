// The common part of the tests of typed files.
#include "tests/typed/reading.h"

#include "formats/input.h"
#include "formats/keys.h"
#include "formats/letters.h"

static struct text outcome;
static struct text said;

static void begin_item(void) {
    text_add(&outcome, outcome.length > 0 ? " | " : "");
}

static bool take_puzzle(void *context, const struct puzzle *puzzle) {
    (void)context;
    begin_item();
    text_format(&outcome, "%s ", puzzle->id);
    board_write_fen(&puzzle->position.board, &outcome);
    text_add(&outcome, squares_any(puzzle->position.targets.squares) ? " " : "");
    keys_write_numbers(&puzzle->position.targets, "=", " ", &outcome);
    for (size_t i = 0; i < puzzle->fields.count; i++) {
        text_format(&outcome, " %s=%s", puzzle->fields.items[i].key, puzzle->fields.items[i].value);
    }
    return true;
}

static void take_diagnostic(void *context, const struct diagnostic *diagnostic) {
    (void)context;
    begin_item();
    text_format(&outcome, "%s %u", severity_name(diagnostic->severity), diagnostic->place.line);
    diagnostic_write(diagnostic, &said);
}

const char *reading_outcome(const struct sample_file *file, const char **messages) {
    struct problem problem;
    struct intake intake = {.variants = support_variants(),
                            .on_puzzle = take_puzzle,
                            .on_diagnostic = take_diagnostic,
                            .variant = file->variant,
                            .letters =
                                file->letters ? letters_find(file->letters, &problem) : NULL};
    text_clear(&outcome);
    text_clear(&said);
    input_read_memory(&intake, "sample", file->text, strlen(file->text));
    for (size_t i = 0; i < intake.header.count; i++) {
        begin_item();
        text_format(&outcome, "[%s=%s]", intake.header.items[i].key, intake.header.items[i].value);
    }
    intake_free(&intake);
    if (messages) {
        *messages = text_string(&said);
    }
    return text_string(&outcome);
}

void reading_check(const struct sample_file *files, size_t count) {
    for (size_t i = 0; i < count; i++) {
        const char *messages = NULL;
        const char *got = reading_outcome(&files[i], &messages);
        const bool advised = !files[i].advice || strstr(messages, files[i].advice);
        cr_expect(strcmp(got, files[i].outcome) == 0 && advised, "\n%s\nwanted: %s\ngot:    %s\n%s",
                  files[i].text, files[i].outcome, got, messages);
    }
}
