// The program rexsolus-print: gathers puzzles with their solutions, and writes them as a booklet or
// as diagrams.
#include "converter/cli/helper.h"
#include "converter/cli/inputs.h"
#include "converter/print/diagrams.h"
#include "formats/system/platform.h"
#include "puzzles/base/hash.h"
#include "puzzles/base/utf8.h"
#include "puzzles/kind.h"

static const char *const SECTION_NAMES[SECTION_COUNT] = {"title", "rules",     "puzzles",
                                                         "hints", "solutions", "worked"};

// In the name of a PNG, it asks for a file for each puzzle.
static const char ID_MARK[] = "{id}";

struct print_job {
    struct booklet booklet;
    int64_t size; // Of a diagram in a PNG.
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

// `remedy` is how to print without what has not been found.
static void report_verdict(struct print_job *job, const struct puzzle *puzzle, enum verdict verdict,
                           bool out_of_memory, const char *remedy) {
    struct error error;
    if (out_of_memory) {
        report(job, puzzle, SEVERITY_FAILURE, NULL, NO_MEMORY);
    } else if (verdict == VERDICT_UNSOLVABLE) {
        error_set(&error, "the puzzle has no solution to print; mend it, or give %s", remedy);
        report(job, puzzle, SEVERITY_ERROR, "unsolvable", error.message);
    } else if (verdict == VERDICT_UNKNOWN) {
        error_set(&error, "no solution was found in time; raise --timeout, or give %s", remedy);
        report(job, puzzle, SEVERITY_ERROR, "undecided", error.message);
    }
}

static bool find_solution(struct print_job *job, struct entry *entry) {
    struct search *search = &job->search;
    search->goal = GOAL_PERFECT;
    search_begin(search);
    const enum verdict verdict = kind_solve_best(search, &entry->puzzle.position, &entry->solution);
    report_verdict(job, &entry->puzzle, verdict,
                   verdict == VERDICT_UNKNOWN && search->out_of_memory,
                   "--without hints,solutions");
    return verdict == VERDICT_SOLVABLE;
}

static void find_reasons(struct print_job *job, struct entry *entry) {
    job->search.goal = GOAL_PERFECT;
    search_begin(&job->search);
    explanation_of_puzzle(&job->search, &entry->puzzle.position, &entry->explanation);
    report_verdict(job, &entry->puzzle, entry->explanation.verdict,
                   explanation_failed(&entry->explanation), "--without worked");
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
    const bool answered = booklet->sections[SECTION_HINTS] || booklet->sections[SECTION_SOLUTIONS];
    const bool sound = !answered || take_stored_solution(job, &entry) || find_solution(job, &entry);
    if (sound && booklet->sections[SECTION_WORKED]) {
        find_reasons(job, &entry);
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
                             "puzzles, hints, solutions and worked, with commas between",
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
    sections[SECTION_WORKED] = arguments_has(arguments, "worked");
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
        return command_fail("print needs a file to write; give -o OUT.pdf, OUT.svg or OUT.png");
    }
    if (!name) {
        name = strrchr(path, '.') ? strrchr(path, '.') + 1 : "";
    }
    *medium = ascii_equal(name, "svg")   ? MEDIUM_SVG
              : ascii_equal(name, "png") ? MEDIUM_PNG
                                         : MEDIUM_PDF;
    if (*medium == MEDIUM_PDF && !ascii_equal(name, "pdf")) {
        return command_fail("print writes PDF, SVG and PNG only; end the output's name in .pdf, "
                            ".svg or .png, or give --to");
    }
    if (*medium != MEDIUM_SVG && !to_file && platform_is_terminal(stdout)) {
        return command_fail("a %s would garble the terminal; give -o OUT.%s, or pipe it",
                            *medium == MEDIUM_PDF ? "PDF" : "PNG", name);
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

// A PNG has diagrams, with no pages and no sections.
static enum exit_status read_diagram_options(const struct arguments *arguments,
                                             struct print_job *job) {
    static const char *const PAGE_OPTIONS[] = {"paper",   "per-page", "cards", "only",
                                               "without", "page",     "worked"};
    if (job->booklet.medium != MEDIUM_PNG) {
        return arguments_has(arguments, "size")
                   ? command_fail("--size is for a PNG; leave it out, or give -o OUT.png")
                   : EXIT_FINE;
    }
    for (size_t i = 0; i < LENGTH(PAGE_OPTIONS); i++) {
        if (arguments_has(arguments, PAGE_OPTIONS[i])) {
            return command_fail(
                "--%s is for pages, and a PNG has diagrams only; leave it out, or give -o OUT.pdf",
                PAGE_OPTIONS[i]);
        }
    }
    memset(job->booklet.sections, 0, sizeof job->booklet.sections);
    job->size = DIAGRAM_USUAL_SIZE;
    return arguments_number(arguments, "size", DIAGRAM_LEAST_SIZE, DIAGRAM_MOST_SIZE, &job->size)
               ? EXIT_FINE
               : EXIT_CANNOT_RUN;
}

static enum exit_status write_file(const struct booklet *booklet, int size, const char *path) {
    struct error error = {0};
    struct atomic_file *output = atomic_file_open(path, &error);
    if (!output) {
        return command_fail("%s", error.message);
    }
    uint32_t unprintable = 0;
    if (booklet->medium == MEDIUM_PNG ? !diagrams_write(booklet, size, output, &unprintable, &error)
                                      : !booklet_write(booklet, output, &unprintable, &error)) {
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

// Sets `path` to the pattern with the id for its mark. An id cannot lead to another folder.
static void name_file(const char *pattern, const char *id, struct buffer *path) {
    const char *mark = strstr(pattern, ID_MARK);
    buffer_clear(path);
    buffer_add_bytes(path, pattern, (size_t)(mark - pattern));
    for (const char *at = id; *at; at++) {
        const bool safe =
            (unsigned char)*at >= ' ' && !strchr("/\\:*?\"<>|", *at) && (at > id || *at != '.');
        buffer_add_bytes(path, safe ? at : "_", 1);
    }
    buffer_add(path, mark + strlen(ID_MARK));
}

static enum exit_status write_file_each(const struct print_job *job, const char *pattern) {
    enum exit_status status = EXIT_FINE;
    struct buffer path = {0};
    struct hash_set names = {0};
    for (size_t i = 0; i < job->booklet.count && status == EXIT_FINE; i++) {
        name_file(pattern, job->booklet.entries[i].puzzle.id, &path);
        const enum hash_set_result result =
            hash_set_add(&names, hash_text(0, buffer_string(&path)));
        if (result == HASH_NO_MEMORY || path.failed) {
            status = command_fail(NO_MEMORY);
        } else if (result == HASH_PRESENT) {
            status = command_fail("two puzzles would be written to %s; give them ids of their own, "
                                  "as 'rexsolus edit --renumber' does",
                                  buffer_string(&path));
        }
    }
    for (size_t i = 0; i < job->booklet.count && status == EXIT_FINE; i++) {
        struct booklet one = job->booklet;
        one.entries += i;
        one.count = 1;
        name_file(pattern, one.entries->puzzle.id, &path);
        status = write_file(&one, (int)job->size, buffer_string(&path));
    }
    hash_set_free(&names);
    buffer_free(&path);
    return status;
}

static enum exit_status run(const struct arguments *arguments) {
    struct print_job job = {0};
    enum exit_status status = read_options(arguments, &job.booklet);
    status = status == EXIT_FINE ? read_diagram_options(arguments, &job) : status;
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
        const char *path = arguments_text(arguments, "output");
        status = job.booklet.medium == MEDIUM_PNG && path && strstr(path, ID_MARK)
                     ? write_file_each(&job, path)
                     : write_file(&job.booklet, (int)job.size, path);
    }
    for (size_t i = 0; i < job.booklet.count; i++) {
        explanation_free(&job.booklet.entries[i].explanation);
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
