// Settles each puzzle's variant and id, checks it, and passes it on.
#include "formats/intake.h"

#include "formats/keys.h"
#include "formats/unicode.h"
#include "formats/yaml_text.h"

void intake_free(struct intake *intake) {
    arena_free(&intake->scratch);
    arena_free(&intake->lasting);
}

static void report(struct intake *intake, struct diagnostic diagnostic) {
    intake->errors += diagnostic.severity == SEVERITY_ERROR;
    intake->failed |= diagnostic.severity == SEVERITY_FAILURE;
    diagnostic.file = intake->file;
    if (intake->on_diagnostic) {
        intake->on_diagnostic(intake->context, &diagnostic);
    }
}

void intake_report(struct intake *intake, enum severity severity, const char *rule,
                   struct place place, const char *format, ...) {
    char message[2 * PROBLEM_MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    report(intake, (struct diagnostic){
                       .place = place, .severity = severity, .rule = rule, .message = message});
}

static void report_problem(struct intake *intake, const char *id, const struct problem *problem) {
    const bool no_memory = problem->out_of_memory;
    intake->ended |= no_memory;
    report(intake, (struct diagnostic){.place = problem->place,
                                       .id = id,
                                       .severity = no_memory ? SEVERITY_FAILURE : SEVERITY_ERROR,
                                       .rule = no_memory ? NULL : RULE_SYNTAX,
                                       .message = problem->message});
}

void intake_error(struct intake *intake, const struct problem *problem) {
    report_problem(intake, NULL, problem);
}

void intake_no_memory(struct intake *intake) {
    struct problem problem;
    problem_no_memory(&problem);
    intake_error(intake, &problem);
}

bool intake_line(struct intake *intake, struct line *line) {
    while (!intake->ended && source_line(intake->source, line)) {
        if (line->flaw == LINE_SOUND) {
            return true;
        }
        struct problem problem;
        line_problem(line, &problem);
        intake_error(intake, &problem);
    }
    return false;
}

void intake_header_field(struct intake *intake, struct field field) {
    field.key = key_of_header(field.key);
    if (fields_find(&intake->file_header, field.key)) {
        return;
    }
    struct arena *arena = &intake->lasting;
    field.key = arena_copy(arena, field.key);
    field.value = arena_copy(arena, field.value);
    struct problem problem;
    if (!field.key || !field.value) {
        intake_no_memory(intake);
    } else if (!keys_add_field(&intake->file_header, arena, &field, &problem) ||
               (!fields_find(&intake->header, field.key) &&
                !keys_add_field(&intake->header, arena, &field, &problem))) {
        intake_error(intake, &problem);
    }
}

static void complain(void *context, const struct problem *problem) {
    intake_error(context, problem);
}

// After a faulty map of definitions, notes each name that still stands for other rules.
static void note_refused(struct intake *intake, const struct tree *definitions) {
    for (size_t i = 0; definitions->type == TREE_MAP && i < definitions->count; i++) {
        const struct tree *definition = &definitions->items[i];
        const struct variant *known = variant_set_find(intake->variants, definition->key, NULL);
        if (!known || (tree_equal(&known->definition, definition) &&
                       !(known->parent && variant_set_hides(intake->variants, known->parent)))) {
            continue;
        }
        const struct field name = {.key = known->name, .value = ""};
        if (!fields_set(&intake->refused, &intake->lasting, name)) {
            intake_no_memory(intake);
            return;
        }
    }
}

void intake_header(struct intake *intake, const struct tree *entry) {
    const bool is_blank = entry->type == TREE_SCALAR && entry->text[0] == '\0';
    struct field field;
    if (words_equal(entry->key, "variants")) {
        intake->last_variant = NULL; // A definition may hide it.
        intake->defined_variants |= entry->count > 0;
        if (!is_blank &&
            !variant_set_define(intake->variants, entry, VARIANT_PACK, complain, intake)) {
            note_refused(intake, entry);
        }
    } else if (!words_equal(entry->key, "variant")) {
        if (yaml_entry_field(entry, &intake->scratch, &field)) {
            intake_header_field(intake, field);
        } else {
            intake_no_memory(intake);
        }
    } else if (entry->type != TREE_SCALAR) {
        intake_report(intake, SEVERITY_ERROR, RULE_SYNTAX, entry->place,
                      "'variant' takes a name; put definitions under 'variants'");
    } else if (is_blank) {
        intake->file_variant = NULL;
    } else if (!intake->file_variant || strcmp(intake->file_variant, entry->text) != 0) {
        intake->file_variant = arena_copy(&intake->lasting, entry->text);
        if (!intake->file_variant) {
            intake_no_memory(intake);
        }
    }
}

// A puzzle must not be judged by other rules than its input meant.
static const struct variant *find_unless_refused(const struct intake *intake, const char *name,
                                                 struct problem *problem) {
    const struct variant *variant = variant_set_find(intake->variants, name, problem);
    for (const struct variant *at = variant; at; at = at->parent) {
        if (fields_find(&intake->refused, at->name)) {
            problem_set(problem,
                        "this input's definition of %s was refused, so its puzzles are not read; "
                        "mend the definition",
                        at->name);
            return NULL;
        }
    }
    return variant;
}

static bool find_variant(struct intake *intake, const char *name, struct position *position,
                         struct problem *problem) {
    if (!intake->last_variant || strcmp(intake->last_variant->name, name) != 0) {
        intake->last_variant = find_unless_refused(intake, name, problem);
        intake->last_default = NULL;
    }
    position->variant = intake->last_variant;
    return position->variant != NULL;
}

// The same for a name that stays in place while the input is read, so its address identifies it.
static bool find_default(struct intake *intake, const char *name, struct position *position,
                         struct problem *problem) {
    if (!intake->last_variant || name != intake->last_default) {
        if (!find_variant(intake, name, position, problem)) {
            return false;
        }
        intake->last_default = name;
    }
    position->variant = intake->last_variant;
    return true;
}

bool intake_variant(struct intake *intake, const char *name, struct position *position,
                    struct problem *problem) {
    if (name) {
        return find_variant(intake, name, position, problem);
    }
    name = intake->file_variant ? intake->file_variant : intake->variant;
    position->variant = NULL;
    return !name || find_default(intake, name, position, problem);
}

// The name of the variant that the position can only be meant for, or NULL with a problem.
static const char *implied_variant(const struct position *position, struct problem *problem) {
    if (squares_any(position->targets.squares)) {
        return "chedoku";
    }
    if (position->board.files == 4 && position->board.ranks == 4) {
        return "solitaire";
    }
    problem_set(problem,
                "no variant is named for this %dx%d board; name one in the input, or give "
                "--variant, such as --variant %s",
                position->board.files, position->board.ranks,
                position->board.files == 8 && position->board.ranks == 8 ? "solo" : "ranger");
    return NULL;
}

bool intake_admit(const struct variant_set *variants, struct position *position,
                  struct problem *problem) {
    if (!position->variant) {
        const char *name = implied_variant(position, problem);
        position->variant = name ? variant_set_find(variants, name, problem) : NULL;
    }
    return position->variant && position_admit(position, problem);
}

// Whether the puzzle that has just been counted is one that the program asked for.
static bool is_wanted(const struct intake *intake, const char *id) {
    return intake->count > intake->skip &&
           (!intake->only_id || !id || strcmp(id, intake->only_id) == 0);
}

static bool admit(struct intake *intake, struct position *position, struct problem *problem) {
    if (!position->variant && !intake_variant(intake, NULL, position, problem)) {
        return false;
    }
    if (!position->variant) {
        const char *name = implied_variant(position, problem);
        if (!name || !find_default(intake, name, position, problem)) {
            return false;
        }
    }
    return position_admit(position, problem);
}

// The count as text. It mostly goes up by one, which changes one digit.
static const char *count_as_id(struct intake *intake) {
    char *last = intake->counted_id + sizeof intake->counted_id - 2;
    if (intake->counted > 0 && intake->counted + 1 == intake->count && *last != '9') {
        ++*last;
    } else {
        intake->counted_digits = 0;
        for (uint64_t rest = intake->count; rest > 0; rest /= 10) {
            *(last - intake->counted_digits++) = (char)('0' + rest % 10);
        }
    }
    intake->counted = intake->count;
    return last + 1 - intake->counted_digits;
}

void intake_puzzle(struct intake *intake, struct puzzle *puzzle) {
    puzzle->number = ++intake->count;
    puzzle->file = intake->file;
    if (!puzzle->id || puzzle->id[0] == '\0') {
        const bool named = intake->alone && strcmp(intake->file, INTAKE_STANDARD_INPUT) != 0;
        puzzle->id = named ? intake_stem(intake) : count_as_id(intake);
    }
    if (puzzle->id_place.line == 0) {
        puzzle->id_place = puzzle->place;
    }
    if (puzzle->board_place.line == 0) {
        puzzle->board_place = puzzle->place;
    }
    struct problem problem;
    if (intake->scratch.failed) {
        intake_no_memory(intake);
    } else if (intake->ended || !is_wanted(intake, puzzle->id)) {
        // It only takes up its position.
    } else if (admit(intake, &puzzle->position, &problem)) {
        intake->delivered++;
        if (intake->on_puzzle && !intake->on_puzzle(intake->context, puzzle)) {
            intake->ended = true;
        }
    } else {
        problem.place = puzzle->board_place;
        report_problem(intake, puzzle->id, &problem);
    }
    arena_reset(&intake->scratch);
}

void intake_reject(struct intake *intake, const char *id, const struct problem *problem) {
    intake->count++;
    if (intake->scratch.failed) {
        intake_no_memory(intake);
    } else if (problem->out_of_memory || is_wanted(intake, id)) {
        report_problem(intake, id, problem);
    }
    arena_reset(&intake->scratch);
}

const char *intake_stem(struct intake *intake) {
    const char *start = strcmp(intake->file, INTAKE_STANDARD_INPUT) == 0 ? "stdin" : intake->file;
    for (const char *at = start; *at; at++) {
        start = *at == '/' || *at == '\\' ? at + 1 : start;
    }
    const char *dot = strrchr(start, '.');
    const char *end = dot && dot > start ? dot : start + strlen(start);
    struct text stem = {0};
    while (start < end) {
        unicode_add(&stem, unicode_next(&start)); // A file's name need not be UTF-8.
    }
    const char *copy = arena_copy(&intake->scratch, text_string(&stem));
    intake->scratch.failed |= stem.failed;
    text_free(&stem);
    return copy;
}
