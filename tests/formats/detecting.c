// The common part of the tests of typed files.
#include "tests/formats/detecting.h"

#include "formats/input.h"
#include "formats/keys.h"
#include "formats/letters.h"

static struct buffer outcome;
static struct buffer said;

static void begin_item(void) {
    buffer_add(&outcome, outcome.length > 0 ? " | " : "");
}

static bool take_puzzle(void *context, const struct puzzle *puzzle) {
    (void)context;
    begin_item();
    buffer_format(&outcome, "%s ", puzzle->id);
    board_write_fen(&puzzle->position.board, &outcome);
    buffer_add(&outcome, puzzle->position.black_to_move ? " black to move" : "");
    buffer_add(&outcome, squares_any(puzzle->position.targets.squares) ? " " : "");
    keys_write_numbers(&puzzle->position.targets, "=", " ", &outcome);
    for (size_t i = 0; i < puzzle->fields.count; i++) {
        buffer_format(&outcome, " %s=%s", puzzle->fields.items[i].key,
                      puzzle->fields.items[i].value);
    }
    return true;
}

static void take_diagnostic(void *context, const struct diagnostic *diagnostic) {
    (void)context;
    begin_item();
    buffer_format(&outcome, "%s %u", severity_name(diagnostic->severity), diagnostic->place.line);
    diagnostic_write(diagnostic, &said);
}

const char *reading_outcome(const struct sample_file *file, const char **messages) {
    struct error error;
    struct loader loader = {.variants = support_variants(),
                            .on_puzzle = take_puzzle,
                            .on_diagnostic = take_diagnostic,
                            .variant = file->variant};
    loader.letters = file->letters ? letters_find(file->letters, &loader.lasting, &error) : NULL;
    buffer_clear(&outcome);
    buffer_clear(&said);
    input_read_memory(&loader, "sample", file->text, strlen(file->text));
    for (size_t i = 0; i < loader.header.count; i++) {
        begin_item();
        buffer_format(&outcome, "[%s=%s]", loader.header.items[i].key,
                      loader.header.items[i].value);
    }
    loader_free(&loader);
    if (messages) {
        *messages = buffer_string(&said);
    }
    return buffer_string(&outcome);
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
