// Olive, the problemists' YAML: a document a problem, with its pieces listed under `algebraic`.
#include "formats/probe.h"
#include "formats/record.h"
#include "formats/yaml/walk.h"

enum { OLIVE_SIDE = 8 };

struct olive {
    struct loader *loader;
    struct record record;
    struct tree algebraic;
};

static bool put_piece(const struct tree *item, bool black, struct position *position,
                      struct error *error) {
    const char *text = ascii_skip_space(item->text);
    square_id square = 0;
    const char *end = char_is_letter(text[0]) ? square_read(text + 1, &square) : NULL;
    if (!end || *ascii_skip_space(end)) {
        return error_at(error, item->place,
                        "'%.40s' is not one letter and a square; write the likes of Kd2 or Sc6",
                        text);
    }
    if (char_upper(text[0]) == 'N') {
        return error_at(error, item->place, "in Olive N is the nightrider; write S%s for a knight",
                        square_name(square));
    }
    if (position->board.cell[square] != CELL_EMPTY) {
        return error_at(error, item->place, "%s is named twice; correct one of the two",
                        square_name(square));
    }
    if (!board_has_square(&position->board, square)) {
        return error_at(error, item->place,
                        "%s is off the %dx%d board; correct it, or choose another --variant",
                        square_name(square), position->board.files, position->board.ranks);
    }
    const char letter = (char)(char_upper(text[0]) == 'S' ? 'N' : char_upper(text[0]));
    board_put(&position->board, square, (char)(black ? char_lower(letter) : letter));
    return true;
}

static bool read_pieces(const struct tree *algebraic, struct position *position,
                        struct error *error) {
    const bool sized = position->variant && position->variant->files > 0;
    position->board.files = sized ? position->variant->files : OLIVE_SIDE;
    position->board.ranks = sized ? position->variant->ranks : OLIVE_SIDE;
    if (algebraic->type != TREE_MAP) {
        return error_at(error, algebraic->place,
                        "'algebraic' takes lists of pieces; write white: [Kd2, Sc6]");
    }
    for (size_t i = 0; i < algebraic->count; i++) {
        const struct tree *side = &algebraic->items[i];
        const bool black = ascii_equal(side->key, "black");
        if (side->type == TREE_SCALAR && side->text[0] && !tree_is_null(side)) {
            return error_at(error, side->place, "the pieces are not a list; write [Kd2, Sc6]");
        }
        if (!black && !ascii_equal(side->key, "white") && side->count > 0) {
            return error_at(error, side->key_place,
                            "no variant has %.40s pieces; list them under white or black",
                            side->key);
        }
        for (size_t j = 0; j < side->count; j++) {
            if (!put_piece(&side->items[j], black, position, error)) {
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
    if (ascii_equal(entry->key, "algebraic")) {
        // It waits for the end, since the variant may come after it.
        record->drawn = tree_copy(&record->arena, &olive->algebraic, entry);
        record->board_place = entry->key_place;
        if (!record->drawn) {
            record_no_memory(record);
        }
    } else if (!tree_is_null(entry) && (entry->count > 0 || *ascii_skip_space(entry->text))) {
        record_add_entry(record, entry);
    }
    if (ascii_equal(entry->key, "twins") && entry->count > 0) {
        loader_report(olive->loader, SEVERITY_WARNING, RULE_LEFT_OUT, entry->key_place,
                      "twins are kept as text, and only the first position is a puzzle; give each "
                      "twin a document of its own");
    }
    return !olive->loader->ended;
}

static bool end_problem(void *context) {
    struct olive *olive = context;
    struct record *record = &olive->record;
    struct error error = {0};
    if (record->drawn &&
        loader_variant(olive->loader, record_value(record, KEY_VARIANT), &record->position,
                       &error) &&
        !read_pieces(&olive->algebraic, &record->position, &error)) {
        record_fail(record, &error);
    }
    if (record->place.line > 0) {
        record_submit(record, olive->loader);
    }
    return !olive->loader->ended;
}

static bool take_item(void *context, const struct tree *item) {
    struct olive *olive = context;
    olive->record.place = item->place;
    for (size_t i = 0; item->type == TREE_MAP && i < item->count; i++) {
        take_entry(olive, &item->items[i]);
    }
    return end_problem(olive);
}

static bool take_bad_item(void *context, const struct error *error) {
    struct olive *olive = context;
    loader_reject(olive->loader, NULL, error);
    return !olive->loader->ended;
}

static void olive_read(struct loader *loader) {
    struct olive olive = {.loader = loader};
    const struct yaml_visitor visitor = {.list_key = "entries",
                                         .on_entry = take_entry,
                                         .on_item = take_item,
                                         .on_bad_item = take_bad_item,
                                         .on_document_end = end_problem,
                                         .context = &olive};
    struct error error = {0};
    if (!yaml_walk(loader->reader, &visitor, &error)) {
        loader_error(loader, &error);
    }
    record_free(&olive.record);
}

static enum probe_result olive_probe(const struct file_start *sample) {
    for (const char *line = sample->text; *line; line += strcspn(line, "\n") + 1) {
        const char *key = line + strspn(line, " -{\"");
        const char *after = ascii_after(key, "algebraic");
        if (probe_opens_pack(line)) {
            return PROBE_NONE;
        }
        if (after && after[strspn(after, "\" ")] == ':') {
            return PROBE_CERTAIN;
        }
    }
    return sample->has_extension ? PROBE_POSSIBLE : PROBE_NONE;
}

const struct format OLIVE_FORMAT = {
    .name = "olive",
    .summary = "the problemists' YAML",
    .extensions = ".olv",
    .in_folders = true,
    .probe = olive_probe,
    .read = olive_read,
};
