// Captions stand above or below their boards, and keys on either side. A paragraph of text goes to
// the board that it touches; one that touches none is the file's heading, or waits for the next.
#include "formats/text/attach_captions.h"

#include "formats/side_to_move.h"
#include "formats/text/caption.h"
#include "formats/yaml/walk.h"

#include <stdio.h>

enum { MAX_REMARKS = 64 };

static bool key_is(const struct pending_caption *remark, enum key_id key) {
    return remark->key && remark->known == key;
}

static bool has(const struct record *record, enum key_id key) {
    return key != KEY_OTHER && record_value(record, key);
}

static void add_text(struct record *record, enum key_id key, const char *value,
                     struct place place) {
    if (!has(record, key)) {
        record_add(record, KEYS[key].name, value, place);
    }
}

// A value in quotes or brackets is YAML, which is how we write what is not one plain line.
static void add_key(struct caption_state *captions, struct record *record,
                    const struct pending_caption *remark) {
    struct tree entry;
    struct error error = {0};
    if (char_in(remark->text[0], "\"{[") && !remark->beside &&
        !ascii_equal(remark->key, RECORD_MORE) &&
        yaml_read_string(remark->text, &captions->arena, &entry, &error)) {
        entry.key = remark->key;
        entry.place = remark->place;
        record_add_entry(record, &entry);
    } else if (key_is(remark, KEY_NOTE)) {
        record_add_note(record, remark->text, remark->place);
    } else if (remark->known != KEY_OTHER || !fields_find(&record->fields, remark->key) ||
               remark->text[0] == '{') {
        record_add(record, remark->key, remark->text, remark->place);
    } else {
        record_add_note(record, remark->line, remark->place);
    }
    if (error.out_of_memory) {
        record_fail(record, &error);
    }
}

static void add_remark(struct caption_state *captions, struct record *record,
                       const struct pending_caption *remark, bool may_be_title) {
    if (remark->key) {
        add_key(captions, record, remark);
        return;
    }
    if (remark->id) {
        add_text(record, KEY_ID, remark->id, remark->place);
    }
    if (remark->level && (remark->id || record->drawn || remark->beside || has(record, KEY_ID))) {
        add_text(record, KEY_LEVEL, remark->level, remark->place);
    }
    const struct variant *variant = !remark->side   ? NULL
                                    : record->drawn ? record->position.variant
                                                    : captions_variant(captions);
    if (variant && variant->takes_turns) {
        record_add(record, FIELD_TO_MOVE, remark->side, remark->place);
        if (strlen(remark->text) <= strlen("(Black to move.)")) {
            return; // It says nothing else.
        }
    }
    if (remark->text[0] && (may_be_title || remark->id) && !has(record, KEY_TITLE)) {
        add_text(record, KEY_TITLE, remark->text, remark->place);
    } else if (remark->text[0]) {
        record_add_note(record, remark->text, remark->place);
    }
}

static bool starts_puzzle(const struct pending_caption *remark) {
    return remark->id || key_is(remark, KEY_ID);
}

// Keys that people write after a board, and remarks in brackets.
static bool follows_board(const struct pending_caption *remark) {
    return key_is(remark, KEY_SOLUTION) || key_is(remark, KEY_HINTS) || key_is(remark, KEY_NOTE) ||
           key_is(remark, KEY_SOURCE) || (remark->key && ascii_equal(remark->key, "hint")) ||
           key_is(remark, KEY_TARGETS) || key_is(remark, KEY_PIECES) ||
           key_is(remark, KEY_CAPTURES_LEFT) ||
           (!remark->key && !remark->id && remark->line[0] == '(');
}

// A number with nothing under it is a page's or a heading's, unless it was surely a puzzle's.
static void drop_next(struct caption_state *captions) {
    const struct field *id = &captions->next.given[KEY_ID];
    if (id->value && captions->next_is_sure) {
        loader_report(captions->loader, SEVERITY_WARNING, "no-board", id->place,
                      "no board follows the caption of puzzle %.40s; add it, or take the caption "
                      "out",
                      id->value);
    }
    if (captions->next_heading && !captions->next_is_sure && !captions->begun) {
        loader_header_field(captions->loader, (struct field){.key = FIELD_TITLE,
                                                             .value = captions->next_heading,
                                                             .place = id->place});
    }
    record_clear(&captions->next);
    captions->next_heading = NULL;
    captions->next_is_sure = false;
}

static void add_to_header(struct caption_state *captions, const struct pending_caption *remark) {
    struct loader *loader = captions->loader;
    const char *key = remark->key ? remark->key : FIELD_TITLE;
    const bool yaml = char_in(remark->text[0], "\"{[") || key_is(remark, KEY_VARIANT);
    const char *line = remark->key && ascii_equal(key, RECORD_MORE) ? remark->text : remark->line;
    if (remark->key && yaml && record_read_header(loader, line, remark->place)) {
        return;
    }
    // These are a pack's own keys, and cannot be text.
    if (remark->text[0] && !ascii_equal(key, "puzzles") && !ascii_equal(key, "variants") &&
        !key_is(remark, KEY_VARIANT)) {
        loader_header_field(
            loader, (struct field){.key = key, .value = remark->text, .place = remark->place});
    }
}

// How many of the paragraph's lines belong to the board above it.
static size_t count_for_held(const struct caption_state *captions, bool above_board) {
    size_t count = 0;
    if (!captions->held.drawn || has(&captions->next, KEY_ID) ||
        (above_board && !captions->under_board)) {
        return 0;
    }
    for (bool named = has(&captions->held, KEY_ID); count < captions->remark_count; count++) {
        const struct pending_caption *remark = &captions->remarks[count];
        const bool taken =
            remark->key && !key_is(remark, KEY_NOTE) && has(&captions->held, remark->known);
        if (remark->beside) {
            break;
        }
        // Between two numbered puzzles, a level heads the second only if one headed the first.
        const bool own_level = named && !captions->level[0] && count + 1 < captions->remark_count &&
                               key_is(remark, KEY_LEVEL) && starts_puzzle(remark + 1);
        const bool only_above = captions->under_board && (!above_board || own_level);
        if (taken || (only_above ? named && starts_puzzle(remark) : !follows_board(remark))) {
            break;
        }
        named |= starts_puzzle(remark);
    }
    return count;
}

static void end_paragraph(struct caption_state *captions, bool above_board) {
    const size_t for_held = count_for_held(captions, above_board);
    size_t caption = for_held; // Where the next puzzle's own lines start.
    while (caption < captions->remark_count && !starts_puzzle(&captions->remarks[caption])) {
        caption++;
    }
    for (size_t i = 0; i < captions->remark_count; i++) {
        const struct pending_caption *remark = &captions->remarks[i];
        if (i < for_held) {
            add_remark(captions, &captions->held, remark, false);
            continue;
        }
        const bool named = has(&captions->next, KEY_ID);
        // Lines that stand apart from any puzzle hold for all that follow.
        const bool apart = !named && !remark->beside && !remark->side && i < caption &&
                           (!above_board || caption < captions->remark_count);
        if (remark->level && !remark->id && !remark->beside && !named) {
            snprintf(captions->level, sizeof captions->level, "%s", remark->level);
        }
        if (starts_puzzle(remark) && named && captions->next_is_sure && !remark->sure) {
            continue;
        }
        if (starts_puzzle(remark) && named) {
            drop_next(captions);
        }
        captions->next_is_sure |= remark->sure;
        if (remark->id && char_is_letter(remark->line[0])) {
            captions->next_heading = arena_copy(&captions->next.arena, remark->line);
        }
        if (key_is(remark, KEY_VARIANT) && !named && captions->begun) {
            captions->variant = variant_set_find(captions->loader->variants, remark->text, NULL);
        }
        if (key_is(remark, KEY_LEVEL) && apart) {
            snprintf(captions->level, sizeof captions->level, "%s", remark->text);
        } else if (!captions->begun && (apart || (key_is(remark, KEY_VARIANT) && !named)) &&
                   (!follows_board(remark) || key_is(remark, KEY_NOTE) ||
                    key_is(remark, KEY_SOURCE))) {
            add_to_header(captions, remark);
        } else if (!apart || remark->key) {
            add_remark(captions, &captions->next, remark, above_board);
        } else if (captions->remark_count == 1 && remark->text[0]) {
            captions->next_heading = arena_copy(&captions->next.arena, remark->text);
        }
    }
    captions->remarks = NULL;
    captions->remark_count = 0;
    arena_reset(&captions->arena);
}

static const char *keep(struct caption_state *captions, const struct plain *plain,
                        struct span span) {
    const size_t from = plain->offset[span.from];
    // What did not fit in the plain line is still part of a value.
    const bool to_end = plain->cut && span.to + 1 >= plain->length;
    const char *kept =
        arena_string(&captions->arena, plain->source + from,
                     to_end ? strlen(plain->source + from) : plain->offset[span.to] - from);
    return kept ? kept : "";
}

static void make_room(struct caption_state *captions) {
    if (captions->remark_count >= MAX_REMARKS) {
        end_paragraph(captions, false);
    }
}

static void push(struct caption_state *captions, struct pending_caption remark) {
    struct pending_caption *remarks =
        arena_extend(&captions->arena, captions->remarks, captions->remark_count, sizeof remark);
    if (!remarks || captions->arena.failed) {
        loader_no_memory(captions->loader);
        return;
    }
    captions->remarks = remarks;
    remarks[captions->remark_count++] = remark;
}

void captions_add_caption(struct caption_state *captions, const struct plain *plain,
                          struct span span, bool beside) {
    const struct caption caption = caption_read(plain, span);
    struct pending_caption remark = {.place =
                                         plain_place(plain, plain_trim(plain, span, " \t").from),
                                     .beside = beside,
                                     .sure = caption.sure};
    if (span_length(caption.id) + span_length(caption.title) == 0 && !caption.level[0]) {
        return;
    }
    make_room(captions);
    remark.text = keep(captions, plain, caption.title);
    remark.line = keep(captions, plain, plain_trim(plain, span, CAPTION_ORNAMENTS));
    remark.id = span_length(caption.id) > 0 ? keep(captions, plain, caption.id) : NULL;
    remark.side = caption_side(plain, caption.title);
    remark.level = caption.level[0] ? arena_copy(&captions->arena, caption.level) : NULL;
    push(captions, remark);
}

void captions_add_value(struct caption_state *captions, const struct plain *plain, struct span span,
                        enum key_id key) {
    make_room(captions);
    const char *text = keep(captions, plain, span);
    push(captions, (struct pending_caption){.key = KEYS[key].name,
                                            .known = key,
                                            .text = text,
                                            .line = text,
                                            .beside = true,
                                            .sure = key == KEY_ID,
                                            .place = plain_place(plain, span.from)});
}

void captions_add_key(struct caption_state *captions, const struct classified_line *line) {
    const struct plain *plain = &line->plain;
    const struct span whole = plain_trim(plain, (struct span){0, plain->length}, " \t");
    const char *word = plain->text + line->key.from;
    if (line->role == ROLE_KEY && char_is_digit(plain->text[line->body.from]) &&
        (caption_level(word, span_length(line->key)) ||
         caption_is_noun(word, span_length(line->key)))) {
        captions_add_caption(captions, plain, whole, false);
        return;
    }
    make_room(captions);
    const struct span body = line->role == ROLE_KEY ? line->body : whole;
    struct pending_caption remark = {
        .key = FIELD_SOLUTION, .known = KEY_SOLUTION, .place = plain_place(plain, body.from)};
    remark.text = keep(captions, plain, body);
    if (line->role == ROLE_KEY) {
        remark.line = keep(captions, plain, (struct span){line->key.from, whole.to});
        remark.key =
            plain_is(plain, line->key, "answer") ? remark.key : keep(captions, plain, line->key);
        remark.known = record_key(remark.key);
    }
    remark.sure = key_is(&remark, KEY_ID);
    struct pending_caption *last =
        captions->remark_count ? &captions->remarks[captions->remark_count - 1] : NULL;
    if (line->role == ROLE_MOVES && last && key_is(last, KEY_SOLUTION)) {
        struct buffer joined = {0};
        buffer_format(&joined, "%s%s%s", last->text, last->text[0] ? " " : "", remark.text);
        remark.text = joined.failed ? NULL : arena_copy(&captions->arena, buffer_string(&joined));
        captions->arena.failed |= joined.failed;
        buffer_free(&joined);
        if (remark.text && strlen(remark.text) < RECORD_LONGEST_NOTE) {
            remark.place = last->place;
            captions->remark_count--;
        }
    }
    push(captions, remark);
}

void captions_forget(struct caption_state *captions, uint32_t line) {
    while (captions->remark_count > 0 &&
           captions->remarks[captions->remark_count - 1].place.line >= line) {
        captions->remark_count--;
    }
}

const struct variant *captions_variant(struct caption_state *captions) {
    const char *name = record_value(&captions->next, KEY_VARIANT);
    for (size_t i = 0; i < captions->remark_count; i++) {
        name = key_is(&captions->remarks[i], KEY_VARIANT) ? captions->remarks[i].text : name;
    }
    struct position position = {0};
    struct error error;
    if (!name && captions->variant) {
        return captions->variant;
    }
    // The fault of an unknown name is reported with the puzzle.
    return loader_variant(captions->loader, name, &position, &error) ? position.variant : NULL;
}

void captions_add_blank(struct caption_state *captions) {
    end_paragraph(captions, false);
    captions->under_board = false;
}

void captions_release(struct caption_state *captions) {
    if (captions->held.drawn && !captions->loader->ended) {
        if (captions->held_level[0]) {
            add_text(&captions->held, KEY_LEVEL, captions->held_level, captions->held.board_place);
        }
        if (captions->held_variant) {
            add_text(&captions->held, KEY_VARIANT, captions->held_variant->name,
                     captions->held.board_place);
        }
        record_submit(&captions->held, captions->loader);
    }
    record_clear(&captions->held);
}

struct record *captions_add_board(struct caption_state *captions, struct place place) {
    end_paragraph(captions, true);
    captions_release(captions);
    if (captions->next_heading && !has(&captions->next, KEY_ID)) {
        add_text(&captions->next, KEY_TITLE, captions->next_heading, place);
    }
    const struct record empty = captions->held;
    captions->held = captions->next;
    captions->next = empty;
    captions->next_heading = NULL;
    captions->next_is_sure = false;
    captions->held.drawn = true;
    captions->held.board_place = place;
    memcpy(captions->held_level, captions->level, sizeof captions->level);
    captions->held_variant = captions->variant;
    captions->under_board = true;
    captions->begun = true;
    return &captions->held;
}

void captions_finish(struct caption_state *captions) {
    if (!captions->loader->ended) {
        end_paragraph(captions, false);
        captions_release(captions);
    }
    if (!captions->loader->ended) {
        drop_next(captions);
    }
    record_free(&captions->held);
    record_free(&captions->next);
    arena_free(&captions->arena);
}
