// Picks the pack and the puzzle to play. What the engine cannot open by itself, such as --fen,
// standard input or French letters, is first written as a pack in the state folder.
#include "converter/play/selection.h"

#include "converter/cli/inputs.h"
#include "formats/input.h"
#include "formats/shipped.h"
#include "formats/system/platform.h"
#include "puzzles/base/hash.h"
#include "puzzles/puzzle_level.h"

#include <errno.h>
#include <inttypes.h>
#include <time.h>

static const char *const DAILY_PACKS[] = {"solitaire", "chedoku", "solo"};

// A prime, so that the daily puzzles jump between levels yet none comes back before all are used.
enum { DAILY_STRIDE = 1000003 };

struct selection {
    const struct arguments *arguments;
    struct inputs inputs;
    struct selected_page *page; // NULL unless the puzzles are for a web page.
    const char *name;           // The operand, or NULL.
    const char *shipped;        // The pack to play if no input is named.
    const char *id;
    const char *level; // As it was typed, or NULL.
    struct level_range levels;
    bool has_level;        // Some puzzle is of that level.
    struct writer *writer; // For a copy, if one is needed.
    bool one_file;
    uint64_t count;  // Puzzles that the engine will find.
    uint64_t number; // Of the puzzle with the id, or 0.
};

static int64_t days_since_1970(int64_t year, int64_t month, int64_t day) {
    // In a year that starts in March, the leap day comes last.
    year -= month < 3;
    const int64_t in_year = (153 * ((month + 9) % 12) + 2) / 5 + day - 1;
    return year * 365 + year / 4 - year / 100 + year / 400 + in_year - 719468;
}

static bool read_digits(const char *text, size_t count, int64_t least, int64_t most,
                        int64_t *number) {
    char digits[sizeof "2031"] = "";
    memcpy(digits, text, count);
    return strspn(digits, "0123456789") == count && ascii_number(digits, least, most, number);
}

bool selection_read_day(const char *date, int64_t *day) {
    int64_t year = 0;
    int64_t month = 0;
    int64_t in_month = 0;
    if (strlen(date) != strlen("2031-12-25") || date[4] != '-' || date[7] != '-' ||
        !read_digits(date, 4, 1970, 9999, &year) || !read_digits(date + 5, 2, 1, 12, &month) ||
        !read_digits(date + 8, 2, 1, 31, &in_month)) {
        return false;
    }
    *day = days_since_1970(year, month, in_month);
    return *day < days_since_1970(year + month / 12, month % 12 + 1, 1);
}

// The date on the player's own calendar, unless --daily names one.
static bool daily_day(const struct arguments *arguments, int64_t *day) {
    const char *date = arguments_text(arguments, "daily");
    if (date) {
        return selection_read_day(date, day);
    }
    const time_t now = time(NULL);
    const struct tm *today = localtime(&now);
    *day = today ? days_since_1970(today->tm_year + 1900, today->tm_mon + 1, today->tm_mday) : -1;
    return *day >= 0;
}

static bool on_puzzle(void *context, const struct puzzle *puzzle) {
    struct selection *selection = context;
    const bool of_level = !selection->level || puzzle_has_level(puzzle, selection->levels);
    if (selection->page && !of_level) {
        return true;
    }
    const uint64_t promised = selection->one_file ? selection->inputs.loader.promised : 0;
    selection->count = selection->writer ? selection->count + 1 : puzzle->number;
    if (selection->id && selection->number == 0 && strcmp(puzzle->id, selection->id) == 0) {
        selection->number = selection->count;
    }
    selection->has_level |= of_level;
    if (selection->writer) {
        return writer_add(selection->writer, puzzle);
    }
    if (promised > 0 && selection->has_level && (!selection->id || selection->number > 0)) {
        selection->count = promised; // No need to inflate the rest.
        return false;
    }
    return true;
}

static bool needs_copy(const struct selection *selection) {
    static const char *const READING[] = {"fen",      "from",    "letters",
                                          "encoding", "salvage", "variant",
                                          "variants", "exclude", "find-variants"};
    if (selection->page || selection->shipped) {
        return selection->page != NULL;
    }
    for (size_t i = 0; i < LENGTH(READING); i++) {
        if (arguments_has(selection->arguments, READING[i])) {
            return true;
        }
    }
    return strcmp(selection->name, "-") == 0 || strchr(selection->name, '\n') ||
           platform_examine(selection->name).type == PATH_OTHER;
}

// Copies are named after the command line, so that games side by side keep apart and a game that
// is played again reuses its file.
static bool copy_path(const struct arguments *arguments, const char *name, const char *extension,
                      struct buffer *path) {
    uint64_t hash = 0;
    for (size_t i = 0; i <= arguments->given_count; i++) {
        const char *word = i < arguments->given_count ? arguments->given[i].value : name;
        hash = hash_text(hash, word ? word : "");
    }
    if (!platform_state_folder(path)) {
        return false;
    }
    buffer_add(path, "/copies");
    const bool made = platform_make_folders(buffer_string(path));
    buffer_format(path, "/%016" PRIx64 "%s", hash, extension);
    return made;
}

static enum exit_status read_input(struct selection *selection) {
    struct loader *loader = &selection->inputs.loader;
    selection->id = loader->only_id;
    loader->only_id = NULL;
    enum exit_status status = EXIT_FINE;
    if (selection->shipped) {
        const struct embedded_file *file = shipped_pack(selection->shipped);
        if (!file) {
            return command_fail("no puzzles come with the variant '%s'; name a pack to play "
                                "('rexsolus packs' lists ours)",
                                selection->shipped);
        }
        loader->on_puzzle = on_puzzle;
        input_read_memory(loader, file->name, file->bytes, file->size);
    } else {
        status = inputs_read(&selection->inputs, selection->arguments, on_puzzle);
    }
    if (status == EXIT_CANNOT_RUN || loader->delivered == 0) {
        return exit_worst(status, EXIT_FAULTS);
    }
    if (selection->id && selection->number == 0) {
        command_fail("no puzzle has the id '%s'; 'rexsolus show' lists the ids", selection->id);
        return EXIT_FAULTS;
    }
    if (!selection->has_level) {
        command_fail("no puzzle is of level %s; choose another, or give the puzzles levels with "
                     "'rexsolus edit --fill level'",
                     selection->level);
        return EXIT_FAULTS;
    }
    return EXIT_FINE; // Faults have been printed, and the sound puzzles can be played.
}

static enum exit_status read_into_copy(struct selection *selection, struct buffer *settings) {
    struct buffer path = {0};
    const struct format *format = format_named(selection->page ? "html" : "pack");
    enum exit_status status = EXIT_CANNOT_RUN;
    if (!copy_path(selection->arguments, selection->name, selection->page ? ".html" : ".rxp",
                   &path)) {
        command_fail("cannot keep a copy of the input: %s; set XDG_STATE_HOME to a folder of yours",
                     strerror(errno));
    } else if ((selection->writer =
                    writer_open(format, buffer_string(&path), diagnostic_print, NULL)) != NULL) {
        status = read_input(selection);
    }
    if (status == EXIT_FINE && !writer_finish(selection->writer, &selection->inputs.loader.header,
                                              &selection->inputs.variants)) {
        status = inputs_writer_failed(selection->writer);
    }
    writer_close(selection->writer);
    if (selection->page) {
        selection->page->path = path;
        return status;
    }
    const bool named =
        selection->name && strcmp(selection->name, "-") != 0 && !strchr(selection->name, '\n');
    buffer_format(settings, "Pack=%s\nProgress=%s\n", buffer_string(&path),
                  named ? selection->name : "loose puzzles");
    buffer_free(&path);
    return status;
}

// WinBoard starts the engine in another folder, so it needs a file's full path.
static void add_pack(const struct selection *selection, struct buffer *settings) {
    struct buffer full = {0};
    if (selection->shipped) {
        buffer_format(settings, "UCI_Variant=%s\n", selection->shipped);
    } else if (platform_is_windows() && platform_full_path(selection->name, &full)) {
        buffer_format(settings, "Pack=%s\n", buffer_string(&full));
    } else {
        buffer_format(settings, "Pack=%s\n", selection->name);
    }
    buffer_free(&full);
}

static enum exit_status select_puzzle(struct selection *selection, int64_t day,
                                      struct buffer *settings) {
    const struct arguments *arguments = selection->arguments;
    const bool daily = arguments_has(arguments, "daily");
    if (!selection->name && !arguments_has(arguments, "fen")) {
        const char *name = arguments_text(arguments, "variant");
        struct error error;
        const struct variant *variant =
            name ? variant_set_find(&selection->inputs.variants, name, &error) : NULL;
        if (name && !variant) {
            return command_fault(error.message);
        }
        const int64_t packs = daily && !variant ? (int64_t)LENGTH(DAILY_PACKS) : 1;
        selection->shipped = variant ? variant->name : DAILY_PACKS[day % packs];
        day /= packs;
    }
    enum exit_status status = EXIT_FINE;
    if (needs_copy(selection)) {
        status = read_into_copy(selection, settings);
    } else {
        selection->one_file =
            selection->name && platform_examine(selection->name).type != PATH_FOLDER;
        status = read_input(selection);
        add_pack(selection, settings);
    }
    if (status == EXIT_FINE && daily) {
        selection->number = (uint64_t)day * DAILY_STRIDE % selection->count + 1;
    }
    if (selection->page) {
        selection->page->number = selection->number;
        return status;
    }
    if (selection->level) {
        buffer_format(settings, "Level=%s\n", selection->level);
    }
    if (selection->number > 0) {
        buffer_format(settings, "Puzzle=%" PRIu64 "\n", selection->number);
    }
    return status;
}

// Fills in either `settings` or `page`; the other is NULL.
static enum exit_status select_for(const struct arguments *arguments, struct buffer *settings,
                                   struct selected_page *page) {
    int64_t day = 0;
    if (arguments->operand_count > 1) {
        return command_fail("play takes one input; join several with 'rexsolus convert' first");
    }
    if (arguments_has(arguments, "daily") + arguments_has(arguments, "id") +
            arguments_has(arguments, "level") >
        1) {
        return command_fail(
            "--daily, --id and --level each pick the puzzle; give only one of them");
    }
    if (arguments_has(arguments, "daily") && !daily_day(arguments, &day)) {
        return command_fail("cannot read the date; write it as --daily=2031-12-25");
    }
    struct selection selection = {
        .arguments = arguments,
        .page = page,
        .name = arguments->operand_count > 0 ? arguments->operands[0] : NULL,
        .level = arguments_text(arguments, "level"),
    };
    if (selection.level && !level_read_range(selection.level, &selection.levels)) {
        return command_fail("'%s' is not a level; give beginner, intermediate, advanced, expert or "
                            "a number from 1 to %d",
                            selection.level, LEVEL_TOP);
    }
    enum exit_status status =
        inputs_open(&selection.inputs, arguments, diagnostic_print, &selection);
    if (status == EXIT_FINE) {
        status = select_puzzle(&selection, day, settings);
    }
    inputs_close(&selection.inputs);
    return status;
}

enum exit_status selection_settings(const struct arguments *arguments, struct buffer *settings) {
    return select_for(arguments, settings, NULL);
}

enum exit_status selection_page(const struct arguments *arguments, struct selected_page *page) {
    return select_for(arguments, NULL, page);
}
