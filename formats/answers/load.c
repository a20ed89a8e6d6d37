// Gets a booklet's text, from a PDF if need be, finds out how it labels its solutions, and sums up
// what is not one.
#include "formats/answers/match.h"
#include "formats/answers/read.h"
#include "formats/system/pdf.h"

static const struct place NOWHERE = {0, 0};

static void ignore(void *context, const struct diagnostic *diagnostic) {
    (void)context;
    (void)diagnostic;
}

// Whether the text says only "Solutions" or the like.
static bool is_heading(const char *text) {
    const char *word = text + strspn(text, " \t\f#");
    const size_t length = strcspn(word, " \t:");
    return ascii_is_among(word, length, "solutions answers") &&
           word[length + strspn(word + length, " \t:")] == '\0';
}

// From the first heading "Solutions" up to "Worked solutions", which tell the same again among
// squares that are no moves.
static struct answers_section find_solutions(struct line_reader *lines) {
    struct answers_section section = {0};
    line_reader_rewind(lines);
    for (struct line line; section.next_heading == 0 && line_reader_next(lines, &line);) {
        const char *rest = ascii_after(line.text + strspn(line.text, " \t\f#"), "worked ");
        if (section.heading == 0) {
            section.heading = is_heading(line.text) ? line.number : 0;
        } else if (rest && is_heading(rest)) {
            section.next_heading = line.number;
        }
    }
    return section;
}

// How many solutions a style finds that have several moves, as a numbered move has not.
static size_t count_solutions(struct answers *answers, struct line_reader *lines,
                              enum label_style style, struct answers_section section) {
    struct answers trial = {.type = answers->type, .on_diagnostic = ignore};
    answers_read_entries(&trial, lines, style, section);
    size_t count = 0;
    for (size_t i = 0; i < trial.count; i++) {
        count += char_is_digit(trial.entries[i].id[0]) && trial.entries[i].squares >= 4;
    }
    answers->arena.failed |= trial.arena.failed;
    answers_free(&trial);
    return count;
}

static struct passed_over read_in_best_style(struct answers *answers, struct line_reader *lines,
                                             struct answers_section section) {
    if (answers->type == ANSWERS_HINTS) {
        return answers_read_entries(answers, lines, LABELS_PLAIN, section);
    }
    // Plain labels are safe to look for before the heading too.
    const struct answers_section from_start = {0, section.next_heading};
    enum label_style best = LABELS_PLAIN;
    size_t most = count_solutions(answers, lines, best, from_start);
    for (enum label_style style = best + 1; style < LABEL_STYLES; style++) {
        const size_t count = count_solutions(answers, lines, style, section);
        if (count > 2 * most || (count > most && most == 1 && section.heading > 0)) {
            best = style;
            most = count;
        }
    }
    return answers_read_entries(answers, lines, best, best == LABELS_PLAIN ? from_start : section);
}

// Reports and drops the entries that have no whole move.
static void drop_moveless(struct answers *answers) {
    size_t kept = 0;
    for (size_t i = 0; i < answers->count; i++) {
        const struct answers_entry *entry = &answers->entries[i];
        if (entry->squares == 0) {
            answers_report(answers, SEVERITY_WARNING, "empty-entry", entry->place,
                           "entry %.40s has no moves; see whether the text has put it elsewhere",
                           entry->id);
        } else if (entry->squares == 1) {
            answers_report(
                answers, SEVERITY_ERROR, NULL, entry->place,
                "entry %.40s has 1 square, which is no move; add the one that is missing",
                entry->id);
        } else {
            answers->entries[kept++] = *entry;
        }
    }
    answers->count = kept;
}

void answers_read(struct answers *answers, struct line_reader *lines) {
    const bool hints = answers->type == ANSWERS_HINTS;
    const struct answers_section section =
        hints ? (struct answers_section){0} : find_solutions(lines);
    struct passed_over passed = read_in_best_style(answers, lines, section);
    passed.labels += answers_sort(answers);
    if (answers->type == ANSWERS_SOLUTIONS) {
        drop_moveless(answers);
    }
    if (answers->arena.failed || line_reader_failure(lines)) {
        answers_report(answers, SEVERITY_FAILURE, NULL, NOWHERE, "%s",
                       answers->arena.failed ? NO_MEMORY : line_reader_failure(lines));
    } else if (answers->count == 0 && answers->worst < SEVERITY_ERROR) {
        answers_report(answers, SEVERITY_ERROR, NULL, NOWHERE,
                       "the file has no entries; write them as '%s'%s",
                       hints ? "12: Queen" : "12: c4xb3 c1xb3",
                       section.heading == 0 ? ""
                                            : "; if they are diagrams, leave out --solutions, and "
                                              "have 'rexsolus edit --fill solution' work them out");
    } else if (passed.lines + passed.labels > 0) {
        answers_report(answers, SEVERITY_NOTE, "passed-over", NOWHERE,
                       "solutions found: %zu; passed over: lines of other text (%zu), and labels "
                       "with no solution, such as those of hints (%zu)",
                       answers->count, passed.lines, passed.labels);
    }
}

static void read_pdf(struct answers *answers, struct line_reader *source) {
    struct pdf pdf;
    struct error error;
    struct line_reader *lines = NULL;
    if (pdf_open(&pdf, answers->name, source, &error) && pdf_read_text(&pdf, &error)) {
        const char *text = buffer_string(&pdf.output.out);
        if (text[strspn(text, " \r\n\f")] == '\0') {
            error_set(&error, "the PDF has no text, only pictures; give it a layer of text, as "
                              "ocrmypdf does, or type its answers");
        } else {
            // A page's end must not join its last line to the next page's first.
            for (char *at = pdf.output.out.bytes; (at = strchr(at, '\f'));) {
                *at = '\n';
            }
            lines = line_reader_from_memory(text, pdf.output.out.length, &error);
        }
    }
    if (lines) {
        answers_read(answers, lines);
    } else {
        const enum severity severity = error.out_of_memory ? SEVERITY_FAILURE : pdf.severity;
        answers_report(answers, severity, severity == SEVERITY_ERROR ? "bad-pdf" : NULL, NOWHERE,
                       "%s", error.message);
    }
    line_reader_close(lines);
    pdf_close(&pdf);
}

void answers_load(struct answers *answers) {
    struct error error;
    struct line_reader *source = line_reader_open_as(answers->name, answers->encoding, &error);
    if (!source) {
        answers_report(answers, SEVERITY_FAILURE, NULL, NOWHERE, "%s", error.message);
    } else if (pdf_detect(source)) {
        read_pdf(answers, source);
    } else {
        answers_read(answers, source);
    }
    line_reader_close(source);
}
