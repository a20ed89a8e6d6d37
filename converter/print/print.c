// The program rexsolus-print: gathers puzzles with their solutions, and writes them as a booklet.
#include "converter/cli/helper.h"
#include "converter/cli/inputs.h"
#include "converter/print/booklet.h"
#include "formats/system/platform.h"
#include "puzzles/base/utf8.h"
#include "puzzles/kind.h"

static const char *const SECTION_NAMES[SECTION_COUNT] = {"title", "rules", "puzzles", "hints",
                                                         "solutions"};

struct print_job {
    struct booklet booklet;
    struct arena arena;
    struct search search;
    enum exit_status status;
};

static void report(struct print_job *job, const struct puzzle *puzzle, enum severity severity,
                   const char *rule, const char *message) {
    diagnostic_print(NULL, &(struct diagnostic){puzzle->file, puzzle->place, puzzle->id, severity,
                                                rule, message});
    job->status = exit_worst(job->status, exit_for(severity));
}

// A wrong solution must not reach paper, so the stored one is played first.
static bool take_stored_solution(struct print_job *job, struct entry *entry) {
    const struct position *position = &entry->puzzle.position;
    const struct kind *kind = position->variant->kind;
    const char *stored = fields_value(&entry->puzzle.fields, FIELD_SOLUTION);
    struct error error = {0};
    if (!stored) {
        return false;
    }
    if (kind->read_solution(position, stored, &entry->solution, &error)) {
        const struct position end = kind_after(position, &entry->solution);
        if (status_meets(kind->status(&end), GOAL_VALID)) {
            return true;
        }
    }
    report(job, &entry->puzzle, SEVERITY_WARNING, "bad-solution",
           "the stored solution is wrong, so the puzzle is solved afresh; 'rexsolus check' says "
           "what is wrong with it");
    return false;
}

static void find_solution(struct print_job *job, struct entry *entry) {
    struct search *search = &job->search;
    search->goal = GOAL_PERFECT;
    search_begin(search);
    const enum verdict verdict = kind_solve_best(search, &entry->puzzle.position, &entry->solution);
    if (verdict == VERDICT_UNSOLVABLE) {
        report(job, &entry->puzzle, SEVERITY_ERROR, "unsolvable",
               "the puzzle has no solution to print; mend it, or give --without hints,solutions");
    } else if (verdict == VERDICT_UNKNOWN && search->out_of_memory) {
        report(job, &entry->puzzle, SEVERITY_FAILURE, NULL, NO_MEMORY);
    } else if (verdict == VERDICT_UNKNOWN) {
        report(job, &entry->puzzle, SEVERITY_ERROR, "undecided",
               "no solution was found in time; raise --timeout, or give --without hints,solutions");
    }
}

static bool add_puzzle(void *context, const struct puzzle *puzzle) {
    struct print_job *job = context;
    struct booklet *booklet = &job->booklet;
    struct entry *entries =
        arena_extend(&job->arena, booklet->entries, booklet->count, sizeof *entries);
    struct entry entry = {0};
    if (!entries || !puzzle_copy(&job->arena, &entry.puzzle, puzzle)) {
        job->status = command_fail("out of memory; print fewer puzzles at a time");
        return false;
    }
    if ((booklet->sections[SECTION_HINTS] || booklet->sections[SECTION_SOLUTIONS]) &&
        !take_stored_solution(job, &entry)) {
        find_solution(job, &entry);
    }
    booklet->entries = entries;
    entries[booklet->count++] = entry;
    return true;
}

// Sets the sections in the option's list to `value`.
static bool read_sections(const struct arguments *arguments, const char *option, bool value,
                          bool sections[SECTION_COUNT]) {
    size_t cursor = 0;
    for (const char *at; (at = arguments_next(arguments, option, &cursor));) {
        do {
            const size_t length = strcspn(at, ",");
            size_t i = 0;
            while (i < SECTION_COUNT && ascii_after(at, SECTION_NAMES[i]) != at + length) {
                i++;
            }
            if (i == SECTION_COUNT) {
                command_fail("--%s: there is no section '%.*s'; give some of title, rules, "
                             "puzzles, hints and solutions, with commas between",
                             option, (int)length, at);
                return false;
            }
            sections[i] = value;
            at += length;
        } while (*at++ == ',');
    }
    return true;
}

static bool choose_sections(const struct arguments *arguments, bool sections[SECTION_COUNT]) {
    for (size_t i = 0; i < SECTION_COUNT; i++) {
        sections[i] = !arguments_has(arguments, "only");
    }
    if (!read_sections(arguments, "only", true, sections) ||
        !read_sections(arguments, "without", false, sections)) {
        return false;
    }
    if (!memchr(sections, true, SECTION_COUNT)) {
        command_fail("every section is left out; keep at least one");
        return false;
    }
    return true;
}

static enum exit_status choose_medium(const struct arguments *arguments, enum medium *medium) {
    const char *path = arguments_text(arguments, "output");
    const char *name = arguments_text(arguments, "to");
    const bool to_file = path && strcmp(path, "-") != 0;
    if (!name && !to_file) {
        return command_fail("print needs a file to write; give -o OUT.pdf or -o OUT.svg");
    }
    if (!name) {
        name = strrchr(path, '.') ? strrchr(path, '.') + 1 : "";
    }
    *medium = ascii_equal(name, "svg") ? MEDIUM_SVG : MEDIUM_PDF;
    if (*medium == MEDIUM_PDF && !ascii_equal(name, "pdf")) {
        return command_fail("print writes PDF and SVG only; end the output's name in .pdf or "
                            ".svg, or give --to pdf or --to svg");
    }
    if (*medium == MEDIUM_PDF && !to_file && platform_is_terminal(stdout)) {
        return command_fail("a PDF would garble the terminal; give -o OUT.pdf, or pipe it");
    }
    return EXIT_FINE;
}

static enum exit_status read_options(const struct arguments *arguments, struct booklet *booklet) {
    const char *paper = arguments_text(arguments, "paper");
    int64_t per_page = 0;
    int64_t page = 0;
    if (!choose_sections(arguments, booklet->sections) ||
        !arguments_number(arguments, "per-page", 1, INT32_MAX, &per_page) ||
        !arguments_number(arguments, "page", 1, INT32_MAX, &page)) {
        return EXIT_CANNOT_RUN;
    }
    booklet->per_page = (size_t)per_page;
    booklet->only_page = (size_t)page;
    booklet->paper = paper && ascii_equal(paper, "letter") ? PAPER_LETTER : PAPER_A4;
    booklet->cards = arguments_has(arguments, "cards");
    booklet->monochrome = arguments_has(arguments, "monochrome");
    booklet->title = arguments_text(arguments, "title");
    if (paper && booklet->paper == PAPER_A4 && !ascii_equal(paper, "a4")) {
        return command_fail("there is no paper '%s'; give a4 or letter", paper);
    }
    if (per_page != 0 && !booklet_has_grid(booklet->per_page)) {
        return command_fail("%zu puzzles do not fill a page; give --per-page 1, 2, 4, 6, 9 or 12",
                            booklet->per_page);
    }
    if (booklet->title && !utf8_is_valid(booklet->title, strlen(booklet->title))) {
        return command_fail("the title is not UTF-8; give it in that encoding");
    }
    return choose_medium(arguments, &booklet->medium);
}

static enum exit_status write_booklet(const struct booklet *booklet, const char *path) {
    struct error error = {0};
    struct atomic_file *output = atomic_file_open(path, &error);
    if (!output) {
        return command_fail("%s", error.message);
    }
    uint32_t unprintable = 0;
    if (!booklet_write(booklet, output, &unprintable, &error)) {
        atomic_file_abandon(output);
        return command_fail("%s", error.message);
    }
    if (!atomic_file_commit(output, &error)) {
        return command_fail("%s", error.message);
    }
    if (unprintable != 0) {
        error_set(&error,
                  "no installed font has U+%04X, so a box stands for it; install one that does, "
                  "such as a Noto font, and print again",
                  (unsigned)unprintable);
        diagnostic_print(NULL, &(struct diagnostic){.file = path,
                                                    .severity = SEVERITY_WARNING,
                                                    .message = error.message});
    }
    return EXIT_FINE;
}

static enum exit_status run(const struct arguments *arguments) {
    struct print_job job = {0};
    enum exit_status status = read_options(arguments, &job.booklet);
    if (status != EXIT_FINE || !arguments_limits(arguments, &job.search.limits)) {
        return EXIT_CANNOT_RUN;
    }
    struct inputs inputs;
    status = inputs_open(&inputs, arguments, diagnostic_print, &job);
    if (status == EXIT_FINE) {
        status = inputs_read(&inputs, arguments, add_puzzle);
        status = exit_worst(status, job.status);
    }
    if (status == EXIT_FINE) {
        job.booklet.header = &inputs.loader.header;
        status = write_booklet(&job.booklet, arguments_text(arguments, "output"));
    }
    search_free(&job.search);
    arena_free(&job.arena);
    inputs_close(&inputs);
    return status;
}

extern const struct command PRINT_COMMAND;

int main(int argc, char **argv) {
    return helper_main(&PRINT_COMMAND, run, argc, argv);
}
