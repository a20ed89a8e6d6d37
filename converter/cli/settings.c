// Finds the settings file, checks it, and adds its options to those of the command line.
#include "converter/cli/settings.h"

#include "converter/cli/paths.h"
#include "converter/cli/settings_failure.h"
#include "formats/system/platform.h"
#include "formats/yaml/walk.h"
#include "puzzles/base/ascii.h"
#include "puzzles/base/spelling.h"

static const char *const SETTINGS_NAMES[] = {".rexsolus.yaml", ".rexsolus.yml"};

struct settings_reading {
    struct arguments *arguments;
    const struct command *const *commands;
    size_t command_count;
    size_t typed_count; // The options that came from the command line.
    bool faulty;
};

// The file nearest above the working folder, by a relative path, or NULL.
static const char *find_file(struct arena *arena) {
    struct buffer path = {0};
    const char *found = NULL;
    for (struct path_facts below = {0}; !found; buffer_add(&path, "../")) {
        const size_t length = path.length;
        buffer_add_char(&path, '.');
        const struct path_facts folder = platform_examine(buffer_string(&path));
        const bool is_past_root =
            length > 0 && memcmp(folder.identity, below.identity, sizeof below.identity) == 0;
        if (path.failed || folder.type != PATH_FOLDER || is_past_root) {
            break;
        }
        below = folder;
        for (size_t i = 0; !found && i < LENGTH(SETTINGS_NAMES); i++) {
            path.length = length;
            buffer_add(&path, SETTINGS_NAMES[i]);
            if (!path.failed && platform_examine(buffer_string(&path)).type == PATH_FILE) {
                found = arena_copy(arena, buffer_string(&path));
            }
        }
        path.length = length;
    }
    arena->failed |= path.failed;
    buffer_free(&path);
    return found;
}

PRINTF_LIKE(3, 4)
static void refuse(struct settings_reading *reading, struct place place, const char *format, ...) {
    char message[2 * ERROR_MESSAGE_SIZE];
    va_list list;
    va_start(list, format);
    vsnprintf(message, sizeof message, format, list);
    va_end(list);
    reading->faulty = true;
    diagnostic_print(NULL, &(struct diagnostic){.file = reading->arguments->settings_file,
                                                .place = place,
                                                .severity = SEVERITY_FAILURE,
                                                .message = message});
}

// A path in the file starts from the file's folder. What --help calls a value shows if it is one.
static const char *rebase(struct arguments *arguments, const struct cli_option *option,
                          const char *value) {
    const bool is_input = strcmp(option->value, "IN") == 0;
    const bool is_path =
        is_input || ascii_is_among(option->value, strlen(option->value), "FILE FOLDER IMAGE=BOARD");
    const bool is_rooted = strchr("/\\", value[0]) || value[1] == ':' || strcmp(value, "-") == 0;
    struct buffer path = {0};
    buffer_format(&path, "%s%s", is_path && !is_rooted ? arguments->settings_folder : "", value);
    const char *rebased = buffer_string(&path);
    const bool may_be_shipped = is_input && platform_examine(rebased).type == PATH_MISSING;
    rebased = arena_copy(&arguments->arena, may_be_shipped ? value : rebased);
    arguments->arena.failed |= path.failed;
    buffer_free(&path);
    return rebased;
}

static void take_value(struct settings_reading *reading, const struct cli_option *option,
                       const struct tree *value, bool applies) {
    const size_t length = strlen(value->text);
    const bool is_on = ascii_is_among(value->text, length, "true yes on");
    const bool is_off = ascii_is_among(value->text, length, "false no off");
    const bool is_switch = !option->value || (option->value_is_optional && (is_on || is_off));
    const bool is_null = tree_is_null(value);
    if (value->type != TREE_SCALAR) {
        refuse(reading, value->place, "'%s' cannot take this; write %s: %s", option->name,
               option->name, option->value ? option->value : "true");
    } else if (is_switch && !is_on && !is_off && !is_null) {
        struct spelling spelling = {.wrong = value->text};
        spelling_offer(&spelling, "true");
        spelling_offer(&spelling, "false");
        refuse(reading, value->place,
               spelling.best ? "'%s' cannot be '%s'; did you mean '%s'?"
                             : "'%s' cannot be '%s'; write %s",
               option->name, value->text, spelling.best ? spelling.best : "true or false");
    } else if (applies && !is_null && !(is_switch && is_off)) {
        const char *text = is_switch ? NULL : rebase(reading->arguments, option, value->text);
        arguments_add(
            reading->arguments,
            (struct given_option){.option = option, .value = text, .place = value->place});
    }
}

static bool is_typed(const struct settings_reading *reading, const struct cli_option *option) {
    for (size_t i = 0; i < reading->typed_count; i++) {
        if (reading->arguments->given[i].option == option) {
            return true;
        }
    }
    return false;
}

static void take_setting(struct settings_reading *reading, const struct command *command,
                         const struct tree *entry) {
    struct spelling spelling = {.wrong = entry->key + strspn(entry->key, "-")};
    const struct cli_option *option = NULL;
    for (size_t i = 0; (option = command_option(command, i)); i++) {
        if (ascii_equal(option->name, entry->key)) {
            break;
        }
        spelling_offer(&spelling, option->name);
    }
    if (!option && spelling.best) {
        refuse(reading, entry->key_place, "%s has no option '%s'; did you mean '%s'?",
               command->name, entry->key, spelling.best);
    } else if (!option) {
        refuse(reading, entry->key_place, "%s has no option '%s'; see 'rexsolus %s --help'",
               command->name, entry->key, command->name);
    } else if (ascii_is_among(option->name, strlen(option->name), "config help version")) {
        refuse(reading, entry->key_place, "--%s is only for the command line; remove it",
               option->name);
    } else {
        const bool applies = command == reading->arguments->command && !is_typed(reading, option);
        const bool is_list = entry->type == TREE_LIST && option->value;
        for (size_t i = 0; i < (is_list ? entry->count : 1); i++) {
            take_value(reading, option, is_list ? &entry->items[i] : entry, applies);
        }
    }
}

static const struct command *find_command(struct settings_reading *reading,
                                          const struct tree *entry) {
    const struct command *own = reading->arguments->command;
    if (ascii_equal(entry->key, own->name)) {
        return own;
    }
    struct spelling spelling = {.wrong = entry->key};
    for (size_t i = 0; i < reading->command_count; i++) {
        if (ascii_equal(entry->key, reading->commands[i]->name)) {
            return reading->commands[i];
        }
        spelling_offer(&spelling, reading->commands[i]->name);
    }
    if (spelling.best) {
        refuse(reading, entry->key_place, "there is no command '%s'; did you mean '%s'?",
               entry->key, spelling.best);
    } else if (reading->command_count > 0) {
        refuse(reading, entry->key_place,
               "there is no command '%s'; indent each option under its command, as in "
               "'check: {unique: true}'",
               entry->key);
    }
    return NULL;
}

static bool take_section(void *context, const struct tree *entry) {
    struct settings_reading *reading = context;
    const struct command *command = find_command(reading, entry);
    if (command && entry->type != TREE_MAP && !tree_is_null(entry)) {
        refuse(reading, entry->place,
               "'%s' takes options with their values; write each as in 'jobs: 2'", command->name);
    }
    for (size_t i = 0; command && entry->type == TREE_MAP && i < entry->count; i++) {
        take_setting(reading, command, &entry->items[i]);
    }
    return true;
}

static bool refuse_item(void *context, const struct tree *item) {
    refuse(context, item->place,
           "this is a list; write each command as a key, as in 'check: {unique: true}'");
    return false;
}

static bool refuse_bad_item(void *context, const struct error *error) {
    return refuse_item(context, &(struct tree){.place = error->place});
}

static void read_file(struct settings_reading *reading, const char *path) {
    struct arguments *arguments = reading->arguments;
    arguments->settings_file = path;
    arguments->settings_folder = path_folder(path, &arguments->arena);
    if (!arguments->settings_folder) {
        return;
    }
    const struct yaml_visitor visitor = {.on_entry = take_section,
                                         .on_item = refuse_item,
                                         .on_bad_item = refuse_bad_item,
                                         .context = reading};
    struct error error = {0};
    struct line_reader *reader = line_reader_open(path, &error);
    if (!reader || !yaml_walk(reader, &visitor, &error)) {
        refuse(reading, error.place, "%s", error.message);
    }
    line_reader_close(reader);
}

bool settings_apply(struct arguments *arguments, const struct command *const *commands,
                    size_t command_count) {
    struct settings_reading reading = {arguments, commands, command_count, arguments->given_count,
                                       false};
    const char *path = arguments_text(arguments, "config");
    if (!path && !arguments_switched_off(arguments, "config")) {
        path = find_file(&arguments->arena);
    }
    if (path) {
        read_file(&reading, path);
        command_locate_failures(settings_locate_failure, arguments);
    }
    if (arguments->arena.failed) {
        command_fail(NO_MEMORY);
    }
    return !reading.faulty && !arguments->arena.failed;
}
