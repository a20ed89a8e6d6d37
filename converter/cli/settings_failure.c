// Only a command knows which values it takes. Its refusal names the option, and often the value,
// so that is how the setting at fault is found.
#include "converter/cli/settings_failure.h"

#include "converter/cli/arguments.h"
#include "puzzles/base/ascii.h"
#include "puzzles/base/spelling.h"

static bool mentions(const char *message, const char *before, const char *word) {
    for (const char *at = message; (at = strstr(at, before)); at++) {
        const char *rest = ascii_after(at + strlen(before), word);
        if (rest && !char_is_letter(*rest) && *rest != '-') {
            return true;
        }
    }
    return false;
}

static void suggest_choice(const struct given_option *given, struct buffer *message) {
    struct arena arena = {0};
    struct spelling spelling = {.wrong = given->value};
    for (const char *at = given->option->choices; *at;) {
        const size_t length = strcspn(at, " ");
        const char *choice = arena_string(&arena, at, length);
        spelling_offer(&spelling, choice ? choice : "");
        at = ascii_skip_space(at + length);
    }
    if (spelling.best && !ascii_equal(spelling.best, given->value)) {
        buffer_format(message, "; did you mean '%s'?", spelling.best);
    }
    arena_free(&arena);
}

void settings_locate_failure(const void *context, struct diagnostic *failure,
                             struct buffer *message) {
    const struct arguments *arguments = context;
    const char *text = buffer_string(message);
    const struct given_option *found = NULL;
    bool is_quoted = false;
    for (size_t i = 0; i < arguments->given_count && !is_quoted; i++) {
        const struct given_option *given = &arguments->given[i];
        const char *name = given->option->name;
        const char *rest = strncmp(text, "--", 2) == 0 ? ascii_after(text + 2, name) : NULL;
        is_quoted = given->value && given->value[0] && mentions(text, "'", given->value);
        found = is_quoted || (!found && rest && strchr(" :", *rest)) ? given : found;
    }
    if (found && found->place.line) {
        failure->file = arguments->settings_file;
        failure->place = found->place;
        if (is_quoted && found->option->choices && !strstr(text, "did you mean")) {
            suggest_choice(found, message);
        }
    }
}
