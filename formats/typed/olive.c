// Olive, the problemists' YAML: a document a problem, with its pieces listed under `algebraic`.
#include "formats/typed.h"
#include "formats/typed/record.h"
#include "formats/yaml_tree.h"

enum { OLIVE_SIDE = 8 };

struct olive {
    struct intake *intake;
    struct record record;
    struct tree algebraic;
};

static bool put_piece(const struct tree *item, bool black, struct position *position,
                      struct problem *problem) {
    const char *text = words_skip_space(item->text);
    square_id square = 0;
    const char *end = char_is_letter(text[0]) ? square_read(text + 1, &square) : NULL;
    if (!end || *words_skip_space(end)) {
        return problem_at(problem, item->place,
                          "'%.40s' is not one letter and a square; write the likes of Kd2 or Sc6",
                          text);
    }
    if (char_upper(text[0]) == 'N') {
        return problem_at(problem, item->place,
                          "in Olive N is the nightrider; write S%s for a knight",
                          square_name(square));
    }
    if (position->board.cell[square] != CELL_EMPTY) {
        return problem_at(problem, item->place, "%s is named twice; correct one of the two",
                          square_name(square));
    }
    if (!board_has_square(&position->board, square)) {
        return problem_at(problem, item->place,
                          "%s is off the %dx%d board; correct it, or choose another --variant",
                          square_name(square), position->board.files, position->board.ranks);
    }
    const char letter = (char)(char_upper(text[0]) == 'S' ? 'N' : char_upper(text[0]));
    board_put(&position->board, square, (char)(black ? char_lower(letter) : letter));
    return true;
}

static bool read_pieces(const struct tree *algebraic, struct position *position,
                        struct problem *problem) {
    const bool sized = position->variant && position->variant->files > 0;
    position->board.files = sized ? position->variant->files : OLIVE_SIDE;
    position->board.ranks = sized ? position->variant->ranks : OLIVE_SIDE;
    if (algebraic->type != TREE_MAP) {
        return problem_at(problem, algebraic->place,
                          "'algebraic' takes lists of pieces; write white: [Kd2, Sc6]");
    }
    for (size_t i = 0; i < algebraic->count; i++) {
        const struct tree *side = &algebraic->items[i];
        const bool black = words_equal(side->key, "black");
        if (side->type == TREE_SCALAR && side->text[0]) {
            return problem_at(problem, side->place, "the pieces are not a list; write [Kd2, Sc6]");
        }
        if (!black && !words_equal(side->key, "white") && side->count > 0) {
            return problem_at(problem, side->key_place,
                              "no variant has %.40s pieces; list them under white or black",
                              side->key);
        }
        for (size_t j = 0; j < side->count; j++) {
            if (!put_piece(&side->items[j], black, position, problem)) {
                return false;
            }
        }
    }
    return true;
}

static bool take_entry(void *context, const struct tree *entry) {
    struct olive *olive = context;
    struct record *record = &olive->record;
    record->place = record->place.line ? record->place : entry->key_place;
    if (words_equal(entry->key, "algebraic")) {
        // It waits for the end, since the variant may come after it.
        record->drawn = tree_copy(&record->arena, &olive->algebraic, entry);
        record->board_place = entry->key_place;
        if (!record->drawn) {
            record_no_memory(record);
        }
    } else if (entry->count > 0 || *words_skip_space(entry->text)) {
        record_add_entry(record, entry);
    }
    if (words_equal(entry->key, "twins") && entry->count > 0) {
        intake_report(olive->intake, SEVERITY_WARNING, "left-out", entry->key_place,
                      "twins are kept as text, and only the first position is a puzzle; give each "
                      "twin a document of its own");
    }
    return !olive->intake->ended;
}

static bool end_problem(void *context) {
    struct olive *olive = context;
    struct record *record = &olive->record;
    struct problem problem = {0};
    if (record->drawn &&
        intake_variant(olive->intake, record_value(record, KEY_VARIANT), &record->position,
                       &problem) &&
        !read_pieces(&olive->algebraic, &record->position, &problem)) {
        record_fail(record, &problem);
    }
    if (record->place.line > 0) {
        record_submit(record, olive->intake);
    }
    return !olive->intake->ended;
}

static bool take_item(void *context, const struct tree *item) {
    struct olive *olive = context;
    olive->record.place = item->place;
    for (size_t i = 0; item->type == TREE_MAP && i < item->count; i++) {
        take_entry(olive, &item->items[i]);
    }
    return end_problem(olive);
}

static bool take_bad_item(void *context, const struct problem *problem) {
    struct olive *olive = context;
    intake_reject(olive->intake, NULL, problem);
    return !olive->intake->ended;
}

static void olive_read(struct intake *intake) {
    struct olive olive = {.intake = intake};
    const struct yaml_visitor visitor = {.list_key = "entries",
                                         .on_entry = take_entry,
                                         .on_item = take_item,
                                         .on_bad_item = take_bad_item,
                                         .on_document_end = end_problem,
                                         .context = &olive};
    struct problem problem = {0};
    if (!yaml_walk(intake->source, &visitor, &problem)) {
        intake_error(intake, &problem);
    }
    record_free(&olive.record);
}

static enum fit olive_fit(const struct sample *sample) {
    for (const char *line = sample->text; *line; line += strcspn(line, "\n") + 1) {
        const char *key = line + strspn(line, " -{\"");
        const char *after = words_after(key, "algebraic");
        if (typed_opens_pack(line)) {
            return FIT_NONE;
        }
        if (after && after[strspn(after, "\" ")] == ':') {
            return FIT_CERTAIN;
        }
    }
    return sample->has_extension ? FIT_POSSIBLE : FIT_NONE;
}

const struct format OLIVE_FORMAT = {
    .name = "olive",
    .summary = "the problemists' YAML",
    .extensions = ".olv",
    .in_folders = true,
    .fit = olive_fit,
    .read = olive_read,
};
