// Rules by their names, and sets of them.
#include "converter/check/rules.h"

#include "puzzles/base/spelling.h"
#include "puzzles/base/utf8.h"

enum { RULE_NAME_SIZE = 40, NO_BREAK_SPACE = 0xA0 };

rule_set rules_of_slips(void) {
    rule_set rules = 0;
    for (enum rule_id rule = 0; rule < RULE_COUNT; rule++) {
        rules |= RULES[rule].may_be_typo ? rule_bit(rule) : 0;
    }
    return rules;
}

// Whether time runs out differs from run to run.
rule_set rules_with_proof(void) {
    rule_set rules = 0;
    for (enum rule_id rule = 0; rule < RULE_COUNT; rule++) {
        rules |= RULES[rule].apply ? rule_bit(rule) : 0;
    }
    return rules & ~(rule_bit(CHECK_UNDECIDED) | rule_bit(CHECK_BAD_IGNORE));
}

bool rules_find(const char *name, enum rule_id *rule, struct error *error) {
    for (*rule = 0; *rule < RULE_COUNT; ++*rule) {
        if (ascii_equal(name, RULES[*rule].name)) {
            return true;
        }
    }
    struct spelling spelling = {.wrong = name};
    for (enum rule_id other = 0; other < RULE_COUNT; other++) {
        spelling_offer(&spelling, RULES[other].name);
    }
    if (spelling.best) {
        return error_set(error, "no rule is called '%s'; did you mean '%s'?", name, spelling.best);
    }
    return error_set(error, "no rule is called '%.80s'; 'rexsolus check --rules' lists them", name);
}

void rules_write_stale(rule_set stale, const char *holder, struct buffer *out) {
    const char *before = "";
    buffer_format(out, "the %s does not break ", holder);
    for (enum rule_id rule = 0; rule < RULE_COUNT; rule++) {
        if (stale & rule_bit(rule)) {
            buffer_format(out, "%s'%s'", before, RULES[rule].name);
            before = " or ";
        }
    }
    buffer_add(out, stale & rules_of_repeats() ? " among these inputs" : "");
    buffer_format(out, "; take %s out of 'ignore'", stale & (stale - 1) ? "them" : "it");
}

static bool read_rule(const char *name, rule_set *rules, struct error *error) {
    enum rule_id rule = CHECK_SYNTAX;
    if (!rules_find(name, &rule, error)) {
        return false;
    }
    if (rule == CHECK_SYNTAX) {
        return error_set(error,
                         "'%s' cannot be turned off, as a puzzle would be lost in silence; "
                         "correct the text instead",
                         name);
    }
    *rules |= rule_bit(rule);
    return true;
}

// The end of the string, 0, is one too.
static bool is_separator(uint32_t character) {
    return character == NO_BREAK_SPACE ||
           (character < 0x80 && strchr(" \t\r\n,;[]\"'", (int)character));
}

bool rules_read(const char *list, rule_set *rules, struct error *error) {
    bool fine = true;
    while (*list) {
        const char *start = list;
        size_t length = 0; // Whole characters, as many as fit.
        while (!is_separator(utf8_next(&list))) {
            length = list - start < RULE_NAME_SIZE ? (size_t)(list - start) : length;
        }
        char name[RULE_NAME_SIZE] = "";
        memcpy(name, start, length);
        struct error later;
        fine = (length == 0 || read_rule(name, rules, fine ? error : &later)) && fine;
    }
    return fine;
}
