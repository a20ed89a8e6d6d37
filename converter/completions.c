// rexsolus completions: a script for a shell, written from the table of subcommands.
#include "converter/cli/inputs.h"
#include "formats/shipped.h"

// The words that can be offered, each list with spaces between them.
struct word_lists {
    struct buffer packs;
    struct buffer variants;
    struct buffer readable;
    struct buffer writable;
};

static void add_word(struct buffer *list, const char *word) {
    buffer_format(list, "%s%s", list->length > 0 ? " " : "", word);
}

static bool fill_word_lists(struct word_lists *lists) {
    for (size_t i = 0; i < SHIPPED_PACKS_COUNT; i++) {
        add_word(&lists->packs, SHIPPED_PACKS[i].name);
    }
    inputs_list_formats(false, " ", &lists->readable);
    inputs_list_formats(true, " ", &lists->writable);
    struct variant_set variants = {0};
    const bool loaded = shipped_variants(&variants);
    for (size_t i = 0; i < variants.count; i++) {
        add_word(&lists->variants, variants.items[i]->name);
    }
    variant_set_free(&variants);
    return loaded && !lists->packs.failed && !lists->variants.failed && !lists->readable.failed &&
           !lists->writable.failed;
}

// The words for an option's value. NULL stands for the names of files.
static const char *choices(const struct cli_option *option, struct word_lists *lists) {
    if (option->choices) {
        return option->choices;
    }
    if (strcmp(option->name, "variant") == 0) {
        return buffer_string(&lists->variants);
    }
    if (strcmp(option->name, "from") == 0 || strcmp(option->name, "to") == 0) {
        return buffer_string(option->name[0] == 't' ? &lists->writable : &lists->readable);
    }
    return strstr("FILE FOLDER GLOB IN OUT IMAGE=BOARD", option->value) && option->value[1] ? NULL
                                                                                            : "";
}

static bool takes_files(const struct command *command) {
    return command->operands &&
           (strstr(command->operands, "IN") || strstr(command->operands, "IMAGE"));
}

// The words that may stand as a command's operands, besides files.
static const char *operand_words(const struct command *command, struct word_lists *lists) {
    if (command->operands && strstr(command->operands, "IN")) {
        return buffer_string(&lists->packs);
    }
    if (command->operands && strstr(command->operands, "SHELL")) {
        return "bash fish zsh";
    }
    return command->operands && strstr(command->operands, "NAME") ? buffer_string(&lists->variants)
                                                                  : "";
}

// Appends help for use between single quotes, with a backslash before each of `special`.
static void add_help(const char *help, const char *special, struct buffer *out) {
    for (; *help; help++) {
        buffer_add(out, strchr(special, *help) ? "\\" : "");
        buffer_format(out, *help == '\'' ? "'\\''" : "%c", *help);
    }
}

static void write_bash_command(const struct command *command, struct word_lists *lists,
                               struct buffer *out) {
    const struct cli_option *option = NULL;
    buffer_format(out, "    %s)\n        options='", command->name);
    for (size_t i = 0; (option = command_option(command, i)); i++) {
        buffer_format(out, "%s--%s", i > 0 ? " " : "", option->name);
    }
    buffer_add(out, "'\n        case $previous in\n");
    for (size_t i = 0; (option = command_option(command, i)); i++) {
        if (option->value && !option->value_is_optional) {
            const char *words = choices(option, lists);
            buffer_format(out, option->letter ? "        -%c | " : "        ", option->letter);
            buffer_format(out, words ? "--%s) words='%s' ;;\n" : "--%s) files=yes ;;\n",
                          option->name, words);
        }
    }
    buffer_format(out, "        *) words='%s' files=%s ;;\n        esac\n        ;;\n",
                  operand_words(command, lists), takes_files(command) ? "yes" : "no");
}

static void write_bash(struct word_lists *lists, struct buffer *out) {
    buffer_add(out,
               "_rexsolus() {\n"
               "    local word=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]}\n"
               "    local command=${COMP_WORDS[1]} options='' words='' files=no\n"
               "    ((COMP_CWORD == 1)) && command=''\n"
               "    case $command in\n");
    for (size_t i = 0; i < COMMAND_COUNT; i++) {
        write_bash_command(COMMANDS[i], lists, out);
    }
    buffer_add(out, "    *) options='--help --version' words='");
    for (size_t i = 0; i < COMMAND_COUNT; i++) {
        buffer_format(out, "%s%s", i > 0 ? " " : "", COMMANDS[i]->name);
    }
    buffer_add(out, "' ;;\n"
                    "    esac\n"
                    "    [[ $word == -* ]] && words=$options files=no\n"
                    "    mapfile -t COMPREPLY < <(\n"
                    "        compgen -W \"$words\" -- \"$word\"\n"
                    "        [[ $files == yes ]] && compgen -f -- \"$word\"\n"
                    "    )\n"
                    "}\n"
                    "complete -o filenames -F _rexsolus rexsolus\n");
}

static void write_zsh_option(const struct cli_option *option, struct word_lists *lists,
                             struct buffer *out) {
    const char *equals = option->value_is_optional ? "=-" : "=";
    buffer_format(out, option->letter ? "        '*'{-%c," : "        '*'", option->letter);
    buffer_format(out, "--%s%s%s'[", option->name, option->value ? equals : "",
                  option->letter ? "}" : "");
    add_help(option->help, "[]:\\", out);
    buffer_add_char(out, ']');
    if (option->value) {
        const char *words = choices(option, lists);
        buffer_format(out, words ? "%s%s:(%s)" : "%s%s:_files",
                      option->value_is_optional ? "::" : ":", option->value, words);
    }
    buffer_add(out, "' \\\n");
}

static void write_zsh(struct word_lists *lists, struct buffer *out) {
    buffer_add(out, "#compdef rexsolus\n\nif ((CURRENT == 2)); then\n    local -a subcommands=(\n");
    for (size_t i = 0; i < COMMAND_COUNT; i++) {
        buffer_format(out, "        '%s:", COMMANDS[i]->name);
        add_help(COMMANDS[i]->summary, "", out);
        buffer_add(out, "'\n");
    }
    buffer_add(out, "    )\n    _describe command subcommands\n    return\nfi\n"
                    "shift words\n((CURRENT--))\ncase $words[1] in\n");
    for (size_t i = 0; i < COMMAND_COUNT; i++) {
        const struct command *command = COMMANDS[i];
        buffer_format(out, "%s)\n    _arguments \\\n", command->name);
        for (size_t k = 0; command_option(command, k); k++) {
            write_zsh_option(command_option(command, k), lists, out);
        }
        buffer_format(out, "        '*:operand:{%scompadd -- %s}'\n    ;;\n",
                      takes_files(command) ? "_files; " : "", operand_words(command, lists));
    }
    buffer_add(out, "esac\n");
}

static void write_fish(struct word_lists *lists, struct buffer *out) {
    static const char START[] = "complete -c rexsolus -n '__fish_seen_subcommand_from %s'";
    buffer_add(out, "complete -c rexsolus -f\n");
    for (size_t i = 0; i < COMMAND_COUNT; i++) {
        const struct command *command = COMMANDS[i];
        buffer_format(out, "complete -c rexsolus -n __fish_use_subcommand -a %s -d '",
                      command->name);
        add_help(command->summary, "\\", out);
        buffer_add(out, "'\n");
        buffer_format(out, START, command->name);
        buffer_format(out, "%s -a '%s'\n", takes_files(command) ? " -F" : "",
                      operand_words(command, lists));
        const struct cli_option *option = NULL;
        for (size_t k = 0; (option = command_option(command, k)); k++) {
            buffer_format(out, START, command->name);
            buffer_format(out, option->letter ? " -l %s -s %c" : " -l %s", option->name,
                          option->letter);
            if (option->value && !option->value_is_optional) {
                const char *words = choices(option, lists);
                buffer_format(out, words ? " -x -a '%s'" : " -r -F", words);
            }
            buffer_add(out, " -d '");
            add_help(option->help, "\\", out);
            buffer_add(out, "'\n");
        }
    }
}

static enum exit_status run_completions(const struct arguments *arguments) {
    static const struct {
        const char *name;
        void (*write)(struct word_lists *lists, struct buffer *out);
    } SHELLS[] = {{"bash", write_bash}, {"fish", write_fish}, {"zsh", write_zsh}};
    const char *name = arguments->operand_count == 1 ? arguments->operands[0] : "";
    size_t shell = 0;
    while (shell < LENGTH(SHELLS) && strcmp(SHELLS[shell].name, name) != 0) {
        shell++;
    }
    if (shell == LENGTH(SHELLS)) {
        return command_fail("completions needs one shell; give bash, fish or zsh");
    }
    struct word_lists lists = {0};
    struct buffer out = {0};
    out.failed = !fill_word_lists(&lists);
    SHELLS[shell].write(&lists, &out);
    command_print_and_free(&out);
    buffer_free(&lists.packs);
    buffer_free(&lists.variants);
    buffer_free(&lists.readable);
    buffer_free(&lists.writable);
    return EXIT_FINE;
}

const struct command COMPLETIONS_COMMAND = {
    .name = "completions",
    .operands = "SHELL",
    .summary = "print a completion script for bash, fish or zsh",
    .details = "An installed copy has these in place already.",
    .example = "source <(rexsolus completions bash)",
    .run = run_completions,
};
