// Captions stand above or below their boards, and keys on either side. A paragraph of text goes to
// the board that it touches; one that touches none is the file's heading, or waits for the next.
#include "formats/text/attach_captions.h"

#include "formats/side_to_move.h"
#include "formats/yaml/walk.h"

#include <stdio.h>

static bool has(const struct record *record, enum key_id key) {
    return key != KEY_OTHER && record_value(record, key);
}

// Gives the record a key, unless it has one or the value is missing.
static void add_text(struct record *record, enum key_id key, const char *value,
                     struct place place) {
    if (value && value[0] && !has(record, key)) {
        record_add(record, KEYS[key].name, value, place);
    }
}

// A value in quotes or brackets is YAML, which is how we write what is not one plain line.
static void add_key(struct caption_state *captions, struct record *record,
                    const struct remark *remark) {
    struct tree entry;
    struct error error = {0};
    if (char_in(remark->text[0], "\"{[") && !remark->beside &&
        !ascii_equal(remark->key, RECORD_MORE) &&
        yaml_read_string(remark->text, &captions->arena, &entry, &error)) {
        entry.key = remark->key;
        entry.place = remark->place;
        record_add_entry(record, &entry);
    } else if (remark->known == KEY_NOTE) {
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
                       const struct remark *remark, bool may_be_title) {
    if (remark->key) {
        add_key(captions, record, remark);
        return;
    }
    add_text(record, KEY_ID, remark->id, remark->place);
    if (record->drawn || remark->beside || has(record, KEY_ID)) {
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
    if ((may_be_title || remark->id) && !has(record, KEY_TITLE)) {
        add_text(record, KEY_TITLE, remark->text, remark->place);
    } else if (remark->text[0]) {
        record_add_note(record, remark->text, remark->place);
    }
}

static bool starts_puzzle(const struct remark *remark) {
    return remark->id || remark->known == KEY_ID;
}

// Keys that people write after a board, and remarks in brackets.
static bool follows_board(const struct remark *remark) {
    static const char KEYS_BELOW[] = "solution hint hints note source targets pieces captures-left";
    const char *key = remark->known == KEY_OTHER ? remark->key : KEYS[remark->known].name;
    return key ? ascii_is_among(key, strlen(key), KEYS_BELOW)
               : !remark->id && remark->line[0] == '(';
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
        const struct field title = {FIELD_TITLE, captions->next_heading, .place = id->place};
        loader_header_field(captions->loader, title);
    }
    record_clear(&captions->next);
    captions->next_heading = NULL;
    captions->next_is_sure = false;
}

static void add_to_header(struct caption_state *captions, const struct remark *remark) {
    struct loader *loader = captions->loader;
    const char *key = remark->key ? remark->key : FIELD_TITLE;
    const bool yaml = char_in(remark->text[0], "\"{[") || remark->known == KEY_VARIANT;
    const char *line = remark->key && ascii_equal(key, RECORD_MORE) ? remark->text : remark->line;
    if (remark->key && yaml && record_read_header(loader, line, remark->place)) {
        return;
    }
    // These are a pack's own keys, and cannot be text.
    if (remark->text[0] && !ascii_equal(key, "puzzles") && !ascii_equal(key, "variants") &&
        remark->known != KEY_VARIANT) {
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
        const struct remark *remark = &captions->remarks[count];
        const bool taken =
            remark->beside || (remark->known != KEY_NOTE && has(&captions->held, remark->known));
        // Between two numbered puzzles, a level heads the second only if one headed the first.
        const bool own_level = named && !captions->headings.level[0] &&
                               count + 1 < captions->remark_count && remark->known == KEY_LEVEL &&
                               starts_puzzle(remark + 1);
        const bool only_above = captions->under_board && (!above_board || own_level);
        if (taken || (only_above ? named && starts_puzzle(remark) : !follows_board(remark))) {
            break;
        }
        named |= starts_puzzle(remark);
    }
    return count;
}

// Takes a line that is not about the last board. If it stands `apart` from the next one too, it is
// about the file, or about all the boards that follow.
static void pass_on(struct caption_state *captions, const struct remark *remark, bool apart,
                    bool above_board) {
    struct headings *headings = &captions->headings;
    const bool named = has(&captions->next, KEY_ID);
    const bool sets_variant = remark->known == KEY_VARIANT && !named;
    if (remark->level[0] && !remark->id && !remark->beside && !named) {
        memcpy(headings->level, remark->level, sizeof headings->level);
    }
    if (starts_puzzle(remark) && named) {
        if (captions->next_is_sure && !remark->sure) {
            return;
        }
        drop_next(captions);
    }
    captions->next_is_sure |= remark->sure;
    if (remark->id && char_is_letter(remark->line[0])) {
        captions->next_heading = arena_copy(&captions->next.arena, remark->line);
    }
    if (sets_variant && captions->begun) {
        headings->variant = variant_set_find(captions->loader->variants, remark->text, NULL);
    }
    if (remark->known == KEY_LEVEL && apart) {
        snprintf(headings->level, sizeof headings->level, "%s", remark->text);
    } else if (!captions->begun && (apart || sets_variant) &&
               (!follows_board(remark) || remark->known == KEY_NOTE ||
                remark->known == KEY_SOURCE)) {
        add_to_header(captions, remark);
    } else if (!apart || remark->key) {
        add_remark(captions, &captions->next, remark, above_board);
    } else if (captions->remark_count == 1 && remark->text[0]) {
        captions->next_heading = arena_copy(&captions->next.arena, remark->text);
    }
}

static void end_paragraph(struct caption_state *captions, bool above_board) {
    const size_t count = captions->remark_count;
    const size_t for_held = count_for_held(captions, above_board);
    size_t caption = for_held; // Where the next puzzle's own lines start.
    while (caption < count && !starts_puzzle(&captions->remarks[caption])) {
        caption++;
    }
    for (size_t i = 0; i < count; i++) {
        const struct remark *remark = &captions->remarks[i];
        const bool apart = i < caption && (!above_board || caption < count) && !remark->beside &&
                           !remark->side && !has(&captions->next, KEY_ID);
        if (i < for_held) {
            add_remark(captions, &captions->held, remark, false);
        } else {
            pass_on(captions, remark, apart, above_board);
        }
    }
    captions->remark_count = 0;
    arena_reset(&captions->arena);
}

// The span's original text, until the paragraph ends.
static const char *keep(struct caption_state *captions, const struct plain *plain,
                        struct span span) {
    const char *kept =
        arena_string(&captions->arena, plain_source(plain, span.from), plain_size(plain, span));
    if (!kept) {
        loader_no_memory(captions->loader);
    }
    return kept ? kept : "";
}

// Adds a line to the paragraph, with the span as its text and the value of `key`, if that is known.
static struct remark *push(struct caption_state *captions, const struct plain *plain,
                           struct span span, enum key_id key) {
    if (captions->remark_count == CAPTIONS_MAX_REMARKS) {
        end_paragraph(captions, false);
    }
    struct remark *remark = &captions->remarks[captions->remark_count++];
    *remark = (struct remark){.known = key, .place = plain_place(plain, span.from)};
    remark->key = key == KEY_OTHER ? NULL : KEYS[key].name;
    remark->sure = key == KEY_ID;
    remark->line = remark->text = keep(captions, plain, span);
    return remark;
}

void captions_add_caption(struct caption_state *captions, const struct plain *plain,
                          struct span span, bool beside) {
    const struct caption caption = caption_read(plain, span);
    if (span_length(caption.id) + span_length(caption.title) == 0 && !caption.level[0]) {
        return;
    }
    struct remark *remark = push(captions, plain, caption.title, KEY_OTHER);
    remark->place = plain_place(plain, plain_trim(plain, span, " \t").from);
    remark->line = keep(captions, plain, caption_trim(plain, span, CAPTION_ORNAMENTS));
    remark->id = span_length(caption.id) > 0 ? keep(captions, plain, caption.id) : NULL;
    remark->side = caption_side(plain, caption.title);
    remark->beside = beside;
    remark->sure = caption.sure;
    memcpy(remark->level, caption.level, sizeof remark->level);
}

void captions_add_value(struct caption_state *captions, const struct plain *plain, struct span span,
                        enum key_id key) {
    push(captions, plain, span, key)->beside = true;
}

void captions_add_moves(struct caption_state *captions, const struct plain *plain) {
    struct remark *last = captions->remarks + captions->remark_count - (captions->remark_count > 0);
    const bool goes_on = captions->remark_count > 0 && last->known == KEY_SOLUTION &&
                         strlen(last->text) + plain->size + 1 < RECORD_LONGEST_NOTE;
    if (goes_on && !last->moves &&
        (last->moves = arena_alloc(&captions->arena, RECORD_LONGEST_NOTE))) {
        last->text = memcpy(last->moves, last->text, strlen(last->text));
    }
    if (goes_on && last->moves) {
        const size_t used = strlen(last->moves);
        snprintf(last->moves + used, RECORD_LONGEST_NOTE - used, "%s%s", used > 0 ? " " : "",
                 keep(captions, plain, plain->content));
    } else {
        push(captions, plain, plain->content, KEY_SOLUTION);
    }
}

void captions_add_key(struct caption_state *captions, const struct classified_line *line) {
    const struct plain *plain = &line->plain;
    const char *word = plain->text + line->key.from;
    // "Beginner: 4"
    if (char_is_digit(plain->text[line->body.from]) &&
        (caption_level(word, span_length(line->key)) ||
         caption_is_noun(word, span_length(line->key)))) {
        captions_add_caption(captions, plain, plain->content, false);
        return;
    }
    struct remark *remark = push(captions, plain, line->body, line->known);
    remark->line = keep(captions, plain, (struct span){line->key.from, plain->content.to});
    remark->key =
        plain_is(plain, line->key, "answer") ? remark->key : keep(captions, plain, line->key);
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
        name = captions->remarks[i].known == KEY_VARIANT ? captions->remarks[i].text : name;
    }
    struct position position = {0};
    struct error error;
    if (!name && captions->headings.variant) {
        return captions->headings.variant;
    }
    // The fault of an unknown name is reported with the puzzle.
    return loader_variant(captions->loader, name, &position, &error) ? position.variant : NULL;
}

void captions_add_blank(struct caption_state *captions) {
    end_paragraph(captions, false);
    captions->under_board = false;
}

void captions_release(struct caption_state *captions) {
    const struct headings *headings = &captions->held_headings;
    struct record *held = &captions->held;
    if (held->drawn && !captions->loader->ended) {
        add_text(held, KEY_LEVEL, headings->level, held->board_place);
        add_text(held, KEY_VARIANT, headings->variant ? headings->variant->name : NULL,
                 held->board_place);
        record_submit(held, captions->loader);
    }
    record_clear(held);
}

struct record *captions_add_board(struct caption_state *captions, struct place place) {
    end_paragraph(captions, true);
    captions_release(captions);
    if (!has(&captions->next, KEY_ID)) {
        add_text(&captions->next, KEY_TITLE, captions->next_heading, place);
    }
    const struct record empty = captions->held;
    captions->held = captions->next;
    captions->next = empty;
    captions->next_heading = NULL;
    captions->next_is_sure = false;
    captions->held.drawn = true;
    captions->held.board_place = place;
    captions->held_headings = captions->headings;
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
