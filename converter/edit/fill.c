// Solves and grades for --fill. What a puzzle already has is never replaced.
#include "converter/edit/fill.h"

#include "converter/check/facts.h"
#include "formats/yaml/hint_map.h"
#include "puzzles/base/spelling.h"

static const struct {
    const char *name;
    enum fill_part part;
    const char *key;
} PARTS[] = {
    {"level", FILL_LEVEL, FIELD_LEVEL},
    {"level-number", FILL_LEVEL_NUMBER, FIELD_LEVEL},
    {"solution", FILL_SOLUTION, FIELD_SOLUTION},
    {"hints", FILL_HINTS, FIELD_HINTS},
};

static bool read_part(const char *word, unsigned *parts) {
    struct spelling spelling = {.wrong = word};
    for (size_t i = 0; i < LENGTH(PARTS); i++) {
        if (ascii_equal(word, PARTS[i].name)) {
            *parts |= PARTS[i].part;
            return true;
        }
        spelling_offer(&spelling, PARTS[i].name);
    }
    command_fail(spelling.best ? "--fill cannot be '%s'; did you mean '%s'?"
                               : "--fill cannot be '%s'; give %s",
                 word, spelling.best ? spelling.best : "solution, hints, level or level-number");
    return false;
}

bool fill_read(const struct arguments *arguments, struct arena *arena, unsigned *parts) {
    size_t count = 0;
    const char **words = arguments_list(arguments, "fill", arena, &count);
    for (size_t i = 0; words && i < count; i++) {
        if (!read_part(words[i], parts)) {
            return false;
        }
    }
    if (*parts & FILL_LEVEL_NUMBER) {
        *parts &= ~(unsigned)FILL_LEVEL;
    }
    return words != NULL;
}

// New hints must tell of the stored solution, and a new solution fit the stored hints, if those are
// good.
static enum verdict find_solution(struct search *search, const struct puzzle *puzzle,
                                  struct solution *solution) {
    const struct field *stored = fields_find_filled(&puzzle->fields, FIELD_SOLUTION);
    struct facts facts;
    facts_begin(&facts, search, &puzzle->position,
                (struct stored_answers){.solution = stored ? stored->value : NULL}, false);
    if (facts_play_solution(&facts) != REACHED_NONE) {
        *solution = facts.stored;
        return VERDICT_SOLVABLE;
    }
    const struct kind *kind = puzzle->position.variant->kind;
    const char *text = fields_value(&puzzle->fields, FIELD_HINTS);
    struct hints hints;
    struct error error;
    const enum verdict hinted =
        kind->printed_hints && text && hints_read(text, &hints, &error)
            ? kind->check_hints(search, &puzzle->position, &hints, solution, &error)
            : VERDICT_UNSOLVABLE;
    return hinted != VERDICT_UNSOLVABLE ? hinted
                                        : kind_solve_best(search, &puzzle->position, solution);
}

void fill_work_out(struct search *search, const struct puzzle *puzzle, unsigned parts,
                   struct filling *filling) {
    const struct kind *kind = puzzle->position.variant->kind;
    for (size_t i = 0; i < LENGTH(PARTS); i++) {
        if (fields_find_filled(&puzzle->fields, PARTS[i].key) ||
            (PARTS[i].part == FILL_HINTS && !kind->printed_hints)) {
            parts &= ~(unsigned)PARTS[i].part;
        }
    }
    search->limits.threads = 1; // Threads race, and the same input must give the same file.
    filling->verdict = VERDICT_SOLVABLE;
    if (parts & (FILL_SOLUTION | FILL_HINTS)) {
        filling->verdict = find_solution(search, puzzle, &filling->solution);
        if (filling->verdict == VERDICT_SOLVABLE && filling->solution.length == 0) {
            parts &= kind->answer_is_board ? ~(unsigned)FILL_HINTS : FILL_LEVEL | FILL_LEVEL_NUMBER;
        }
    }
    if (parts & (FILL_LEVEL | FILL_LEVEL_NUMBER) && filling->verdict == VERDICT_SOLVABLE) {
        search->goal = GOAL_PERFECT;
        filling->verdict = kind->grade(search, &puzzle->position, &filling->grade);
    }
    filling->parts = parts;
    filling->out_of_memory = filling->verdict == VERDICT_UNKNOWN && search->out_of_memory;
}

static void write_part(const struct filling *filling, const struct position *position,
                       enum fill_part part, struct buffer *out) {
    const struct kind *kind = position->variant->kind;
    struct hints hints;
    switch (part) {
    case FILL_SOLUTION:
        kind->write_solution(position, &filling->solution, out);
        break;
    case FILL_HINTS:
        kind->printed_hints(position, &filling->solution, &hints);
        hint_map_write(&hints, out);
        break;
    case FILL_LEVEL:
        buffer_add(out, level_name(filling->grade.level));
        break;
    case FILL_LEVEL_NUMBER:
        buffer_add_signed(out, filling->grade.level);
        break;
    }
}

bool fill_add(const struct filling *filling, struct puzzle *puzzle, struct arena *arena) {
    struct buffer text = {0};
    bool added = true;
    for (size_t i = 0; added && i < LENGTH(PARTS); i++) {
        if (filling->parts & PARTS[i].part) {
            buffer_clear(&text);
            write_part(filling, &puzzle->position, PARTS[i].part, &text);
            const struct field field = {.key = PARTS[i].key,
                                        .value = arena_copy(arena, buffer_string(&text)),
                                        .nested = PARTS[i].part == FILL_HINTS};
            added = field.value && !text.failed && fields_set(&puzzle->fields, arena, field);
        }
    }
    buffer_free(&text);
    return added;
}
