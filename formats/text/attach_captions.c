// Captions stand above or below their boards, and keys on either side. A paragraph of text goes to
// the board that it touches; one that touches none is the file's heading, or waits for the next.
#include "formats/text/attach_captions.h"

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
static void add_key(struct caption_state *page, struct record *record,
                    const struct pending_caption *remark) {
    struct tree entry;
    struct error error = {0};
    if (char_in(remark->text[0], "\"{[") && !words_equal(remark->key, RECORD_MORE) &&
        yaml_read_string(remark->text, &page->arena, &entry, &error)) {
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

static void add_remark(struct caption_state *page, struct record *record,
                       const struct pending_caption *remark, bool may_be_title) {
    if (remark->key) {
        add_key(page, record, remark);
        return;
    }
    if (remark->id) {
        add_text(record, KEY_ID, remark->id, remark->place);
    }
    if (remark->level && (remark->id || record->drawn)) {
        add_text(record, KEY_LEVEL, remark->level, remark->place);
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

// Keys that people write after a board.
static bool follows_board(const struct pending_caption *remark) {
    return key_is(remark, KEY_SOLUTION) || key_is(remark, KEY_HINTS) || key_is(remark, KEY_NOTE) ||
           key_is(remark, KEY_SOURCE) || (remark->key && words_equal(remark->key, "hint")) ||
           key_is(remark, KEY_TARGETS) || key_is(remark, KEY_PIECES) ||
           key_is(remark, KEY_CAPTURES_LEFT);
}

// A number with nothing under it is a page's or a heading's, unless it was surely a puzzle's.
static void drop_next(struct caption_state *page) {
    const struct field *id = &page->next.given[KEY_ID];
    if (id->value && page->next_is_sure) {
        loader_report(page->loader, SEVERITY_WARNING, "no-board", id->place,
                      "no board follows the caption of puzzle %.40s; add it, or take the caption "
                      "out",
                      id->value);
    }
    if (page->next_heading && !page->next_is_sure && !page->begun) {
        loader_header_field(
            page->loader,
            (struct field){.key = FIELD_TITLE, .value = page->next_heading, .place = id->place});
    }
    record_clear(&page->next);
    page->next_heading = NULL;
    page->next_is_sure = false;
}

static void add_to_header(struct caption_state *page, const struct pending_caption *remark) {
    struct loader *loader = page->loader;
    const char *key = remark->key ? remark->key : FIELD_TITLE;
    const bool yaml = char_in(remark->text[0], "\"{[") || key_is(remark, KEY_VARIANT);
    const char *line = remark->key && words_equal(key, RECORD_MORE) ? remark->text : remark->line;
    if (remark->key && yaml && record_read_header(loader, line, remark->place)) {
        return;
    }
    // These are a pack's own keys, and cannot be text.
    if (remark->text[0] && !words_equal(key, "puzzles") && !words_equal(key, "variants") &&
        !key_is(remark, KEY_VARIANT)) {
        loader_header_field(
            loader, (struct field){.key = key, .value = remark->text, .place = remark->place});
    }
}

// How many of the paragraph's lines belong to the board above it.
static size_t count_for_held(const struct caption_state *page, bool above_board) {
    size_t count = 0;
    if (!page->held.drawn || has(&page->next, KEY_ID) || (above_board && !page->under_board)) {
        return 0;
    }
    for (bool named = has(&page->held, KEY_ID); count < page->remark_count; count++) {
        const struct pending_caption *remark = &page->remarks[count];
        const bool taken =
            remark->key && !key_is(remark, KEY_NOTE) && has(&page->held, remark->known);
        const bool only_above = page->under_board && !above_board;
        if (taken || (only_above ? named && starts_puzzle(remark) : !follows_board(remark))) {
            break;
        }
        named |= starts_puzzle(remark);
    }
    return count;
}

static void end_paragraph(struct caption_state *page, bool above_board) {
    const size_t for_held = count_for_held(page, above_board);
    size_t caption = for_held; // Where the next puzzle's own lines start.
    while (caption < page->remark_count && !starts_puzzle(&page->remarks[caption])) {
        caption++;
    }
    for (size_t i = 0; i < page->remark_count; i++) {
        const struct pending_caption *remark = &page->remarks[i];
        if (i < for_held) {
            add_remark(page, &page->held, remark, false);
            continue;
        }
        const bool named = has(&page->next, KEY_ID);
        // Lines that stand apart from any puzzle hold for all that follow.
        const bool apart = !named && i < caption && (!above_board || caption < page->remark_count);
        if (remark->level && !remark->id) {
            snprintf(page->level, sizeof page->level, "%s", remark->level);
        }
        if (starts_puzzle(remark) && named && page->next_is_sure && !remark->sure) {
            continue;
        }
        if (starts_puzzle(remark) && named) {
            drop_next(page);
        }
        page->next_is_sure |= remark->sure;
        if (remark->id && char_is_letter(remark->line[0])) {
            page->next_heading = arena_copy(&page->next.arena, remark->line);
        }
        if (key_is(remark, KEY_VARIANT) && !named && page->begun) {
            page->variant = variant_set_find(page->loader->variants, remark->text, NULL);
        }
        if (key_is(remark, KEY_LEVEL) && apart) {
            snprintf(page->level, sizeof page->level, "%s", remark->text);
        } else if (!page->begun && (apart || (key_is(remark, KEY_VARIANT) && !named)) &&
                   (!follows_board(remark) || key_is(remark, KEY_NOTE) ||
                    key_is(remark, KEY_SOURCE))) {
            add_to_header(page, remark);
        } else if (!apart || remark->key) {
            add_remark(page, &page->next, remark, above_board);
        } else if (page->remark_count == 1 && remark->text[0]) {
            page->next_heading = arena_copy(&page->next.arena, remark->text);
        }
    }
    page->remarks = NULL;
    page->remark_count = 0;
    arena_reset(&page->arena);
}

static const char *keep(struct caption_state *page, const struct plain *plain, struct span span) {
    const size_t from = plain->offset[span.from];
    // What did not fit in the plain line is still part of a value.
    const bool to_end = plain->cut && span.to + 1 >= plain->length;
    const char *kept =
        arena_string(&page->arena, plain->source + from,
                     to_end ? strlen(plain->source + from) : plain->offset[span.to] - from);
    return kept ? kept : "";
}

static void make_room(struct caption_state *page) {
    if (page->remark_count >= MAX_REMARKS) {
        end_paragraph(page, false);
    }
}

static void push(struct caption_state *page, struct pending_caption remark) {
    struct pending_caption *remarks =
        arena_extend(&page->arena, page->remarks, page->remark_count, sizeof remark);
    if (!remarks || page->arena.failed) {
        loader_no_memory(page->loader);
        return;
    }
    page->remarks = remarks;
    remarks[page->remark_count++] = remark;
}

bool page_add_caption(struct caption_state *page, const struct plain *plain, struct span span) {
    const struct caption caption = caption_read(plain, span);
    struct pending_caption remark = {
        .place = plain_place(plain, plain_trim(plain, span, " \t").from), .sure = caption.sure};
    if (span_length(caption.id) + span_length(caption.title) == 0 && !caption.level[0]) {
        return false;
    }
    make_room(page);
    remark.text = keep(page, plain, caption.title);
    remark.line = keep(page, plain, plain_trim(plain, span, CAPTION_ORNAMENTS));
    remark.id = span_length(caption.id) > 0 ? keep(page, plain, caption.id) : NULL;
    remark.level = caption.level[0] ? arena_copy(&page->arena, caption.level) : NULL;
    push(page, remark);
    return remark.id != NULL;
}

bool page_add_line(struct caption_state *page, const struct classified_line *line) {
    const struct plain *plain = &line->plain;
    const struct span whole = plain_trim(plain, (struct span){0, plain->length}, " \t");
    const char *word = plain->text + line->key.from;
    if (line->role == ROLE_TEXT ||
        (line->role == ROLE_KEY && char_is_digit(plain->text[line->body.from]) &&
         (caption_level(word, span_length(line->key)) ||
          caption_is_noun(word, span_length(line->key))))) {
        return page_add_caption(page, plain, whole);
    }
    make_room(page);
    const struct span body = line->role == ROLE_KEY ? line->body : whole;
    struct pending_caption remark = {
        .key = FIELD_SOLUTION, .known = KEY_SOLUTION, .place = plain_place(plain, body.from)};
    remark.text = keep(page, plain, body);
    if (line->role == ROLE_KEY) {
        remark.line = keep(page, plain, (struct span){line->key.from, whole.to});
        remark.key =
            plain_is(plain, line->key, "answer") ? remark.key : keep(page, plain, line->key);
        remark.known = record_key(remark.key);
    }
    remark.sure = key_is(&remark, KEY_ID);
    struct pending_caption *last =
        page->remark_count ? &page->remarks[page->remark_count - 1] : NULL;
    if (line->role == ROLE_MOVES && last && key_is(last, KEY_SOLUTION)) {
        struct buffer joined = {0};
        buffer_format(&joined, "%s%s%s", last->text, last->text[0] ? " " : "", remark.text);
        remark.text = joined.failed ? NULL : arena_copy(&page->arena, buffer_string(&joined));
        page->arena.failed |= joined.failed;
        buffer_free(&joined);
        if (remark.text && strlen(remark.text) < RECORD_LONGEST_NOTE) {
            remark.place = last->place;
            page->remark_count--;
        }
    }
    push(page, remark);
    return remark.sure;
}

const struct variant *page_variant(struct caption_state *page) {
    const char *name = record_value(&page->next, KEY_VARIANT);
    for (size_t i = 0; i < page->remark_count; i++) {
        name = key_is(&page->remarks[i], KEY_VARIANT) ? page->remarks[i].text : name;
    }
    struct position position = {0};
    struct error error;
    if (!name && page->variant) {
        return page->variant;
    }
    // The fault of an unknown name is reported with the puzzle.
    return loader_variant(page->loader, name, &position, &error) ? position.variant : NULL;
}

void page_add_blank(struct caption_state *page) {
    end_paragraph(page, false);
    page->under_board = false;
}

static void release_held(struct caption_state *page) {
    if (page->held.drawn && !page->loader->ended) {
        if (page->held_level[0]) {
            add_text(&page->held, KEY_LEVEL, page->held_level, page->held.board_place);
        }
        if (page->held_variant) {
            add_text(&page->held, KEY_VARIANT, page->held_variant->name, page->held.board_place);
        }
        record_submit(&page->held, page->loader);
    }
    record_clear(&page->held);
}

struct record *page_add_board(struct caption_state *page, struct place place) {
    end_paragraph(page, true);
    release_held(page);
    if (page->next_heading && !has(&page->next, KEY_ID)) {
        add_text(&page->next, KEY_TITLE, page->next_heading, place);
    }
    const struct record empty = page->held;
    page->held = page->next;
    page->next = empty;
    page->next_heading = NULL;
    page->next_is_sure = false;
    page->held.drawn = true;
    page->held.board_place = place;
    memcpy(page->held_level, page->level, sizeof page->level);
    page->held_variant = page->variant;
    page->under_board = true;
    page->begun = true;
    return &page->held;
}

void page_finish(struct caption_state *page) {
    if (!page->loader->ended) {
        end_paragraph(page, false);
        release_held(page);
    }
    if (!page->loader->ended) {
        drop_next(page);
    }
    record_free(&page->held);
    record_free(&page->next);
    arena_free(&page->arena);
}
