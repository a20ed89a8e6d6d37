// Finds where a puzzle's parts stand in its text, whatever the format, by looking for the old
// values.
#include "converter/check/fix/patch.h"

#include "formats/board/board_text.h"
#include "puzzles/base/utf8.h"
#include "puzzles/kind.h"

#include <stdlib.h>

enum { WHITE_KING_FIGURINE = 0x2654, FIGURINES = 12 };

static const char FIGURINE_LETTERS[] = "KQRBNPkqrbnp";

void patcher_add(struct patcher *patcher, const char *start, const char *end, const char *text) {
    const struct patch patch = {(size_t)(start - patcher->file), (size_t)(end - patcher->file),
                                arena_copy(patcher->arena, text)};
    struct patch *patches =
        arena_extend(patcher->arena, patcher->patches, patcher->count, sizeof patch);
    if (patches && patch.text) {
        patcher->patches = patches;
        patches[patcher->count++] = patch;
    }
}

void patcher_add_difference(struct patcher *patcher, const char *start, const char *end,
                            const char *text) {
    for (; start < end && *start == *text; start++) {
        text++;
    }
    size_t length = strlen(text);
    for (; start < end && length > 0 && end[-1] == text[length - 1]; end--) {
        length--;
    }
    const char *middle = arena_string(patcher->arena, text, length);
    if (middle && (start < end || length > 0)) {
        patcher_add(patcher, start, end, middle);
    }
}

void patcher_free_text(struct patcher *patcher, struct buffer *text) {
    patcher->arena->failed |= text->failed;
    buffer_free(text);
}

static bool is_figurine(uint32_t character) {
    return character >= WHITE_KING_FIGURINE && character < WHITE_KING_FIGURINE + FIGURINES;
}

char patcher_read_piece(const struct patcher *patcher, const struct variant *variant,
                        const char *at) {
    char piece = 0;
    if (char_is_letter(*at)) {
        piece = letters_piece(patcher->letters, variant, *at);
    } else {
        const uint32_t character = utf8_next(&at);
        piece = is_figurine(character) ? FIGURINE_LETTERS[character - WHITE_KING_FIGURINE] : '\0';
    }
    return variant->two_colours ? piece : char_upper(piece);
}

void patcher_write_piece(const struct patcher *patcher, const struct variant *variant, char piece,
                         const char *model, struct buffer *out) {
    const uint32_t manner = model ? utf8_next(&model) : 'K';
    const bool lower = is_figurine(manner) ? manner >= WHITE_KING_FIGURINE + FIGURINES / 2
                                           : manner < 0x80 && char_is_lower((char)manner);
    const char wanted = !variant->two_colours && lower ? char_lower(piece) : piece;
    const char *figurine = strchr(FIGURINE_LETTERS, wanted);
    if (is_figurine(manner) && figurine) {
        utf8_add(out, WHITE_KING_FIGURINE + (uint32_t)(figurine - FIGURINE_LETTERS));
        return;
    }
    char best = wanted;
    for (const char *typed = ASCII_LETTERS_AND_DIGITS; char_is_letter(*typed); typed++) {
        const char read = letters_piece(patcher->letters, variant, *typed);
        const bool is_best = letters_piece(patcher->letters, variant, best) == wanted;
        best = !is_best && (read == wanted || read == piece) ? *typed : best;
    }
    buffer_add_char(out, best);
}

// Steps over a comment that has a line to itself, as it may well hold an older value.
static const char *skip_comment(const struct patcher *patcher, const char *at) {
    if (at >= patcher->end || *at != '#') {
        return at;
    }
    const char *line = at;
    while (line > patcher->file && strchr(" \t", line[-1])) {
        line--;
    }
    return line == patcher->file || strchr("\r\n", line[-1]) ? at + strcspn(at, "\r\n") : at;
}

const char *patcher_find_word(const struct patcher *patcher, const char *at, const char *word) {
    for (; (at = skip_comment(patcher, at)) < patcher->end; at++) {
        const char *rest =
            at == patcher->file || !char_is_letter(at[-1]) ? ascii_after(at, word) : NULL;
        if (rest && rest <= patcher->end) {
            return rest;
        }
    }
    return NULL;
}

// Counts the pieces whose place is no part of the puzzle, and takes them off the board.
static void lift_loose(struct position *position, int sign, int counts[INT8_MAX + 1]) {
    const struct squares fixed = position->variant->kind->fixed_squares(position);
    for (struct squares rest = squares_without(position->board.pieces, fixed); squares_any(rest);) {
        const square_id square = squares_pop(&rest);
        counts[(uint8_t)position->board.cell[square]] += sign;
        board_put(&position->board, square, CELL_EMPTY);
    }
}

// Patches a list such as "pieces: K N n" that holds all the loose pieces, and lifts them off both
// boards. False, with nothing changed, if there is none.
static bool patch_loose(struct patcher *patcher, struct position *old, struct position *new) {
    const struct variant *variant = old->variant;
    const char *at = patcher_find_word(patcher, patcher->start, "pieces");
    if (!at || !strchr("\"': \t", *at)) {
        return false;
    }
    const char *tokens[BOARD_MAX_PIECES];
    size_t count = 0;
    for (at += strspn(at, "\"': \t[");
         count < LENGTH(tokens) && patcher_read_piece(patcher, variant, at);
         at += strspn(at, " ,")) {
        tokens[count++] = at;
        utf8_next(&at);
    }
    struct position bare[] = {*old, *new};
    int gained[INT8_MAX + 1] = {0};
    lift_loose(&bare[0], -1, gained);
    lift_loose(&bare[1], 1, gained);
    if (count == 0 ||
        (int)count != squares_count(old->board.pieces) - squares_count(bare[0].board.pieces)) {
        return false;
    }
    struct buffer text = {0};
    const char *first_end = tokens[0];
    utf8_next(&first_end);
    const size_t gap = count > 1 ? (size_t)(tokens[1] - first_end) : 1;
    size_t lost = count;
    for (size_t i = 0; i < count; i++) {
        lost = gained[(uint8_t)patcher_read_piece(patcher, variant, tokens[i])] < 0 ? i : lost;
    }
    for (int piece = 'A'; piece <= 'z'; piece++) {
        if (gained[piece] > 0) {
            buffer_add_bytes(&text, count > 1 ? first_end : " ", lost < count ? 0 : gap);
            patcher_write_piece(patcher, variant, (char)piece, tokens[0], &text);
        }
    }
    const char *start = tokens[lost < count ? lost : count - 1];
    const char *end = start;
    utf8_next(&end);
    if (lost == count) {
        start = end;
    } else if (text.length == 0 && count > 1) {
        start -= lost > 0 ? gap : 0;
        end = lost > 0 ? end : tokens[1];
    }
    patcher_add_difference(patcher, start, end, buffer_string(&text));
    patcher_free_text(patcher, &text);
    *old = bare[0];
    *new = bare[1];
    return true;
}

// Adds the key that YAML leaves out while White starts, before the board's.
static bool add_side_key(struct patcher *patcher) {
    const char *key = patcher_find_word(patcher, patcher->start, "board:");
    if (!key) {
        return false;
    }
    key -= strlen("board:");
    const char *line = key;
    while (line > patcher->file && strchr(" -", line[-1])) {
        line--;
    }
    struct buffer text = {0};
    if (line > patcher->file && line[-1] != '\n') {
        buffer_add(&text, "to-move: black, ");
    } else {
        buffer_format(&text, "to-move: black%s%*s",
                      key[strcspn(key, "\r\n")] == '\r' ? "\r\n" : "\n", (int)(key - line), "");
    }
    patcher_add(patcher, key, key, buffer_string(&text));
    patcher_free_text(patcher, &text);
    return true;
}

// The side is a key, a caption such as "Black to move", or the field after a FEN board.
static bool patch_side(struct patcher *patcher, bool to_black) {
    const char *old = to_black ? "white" : "black";
    for (const char *end = patcher->start; (end = patcher_find_word(patcher, end, old));) {
        const char *start = end - strlen(old);
        const char *before = start;
        while (before > patcher->start && strchr(" :\"'", before[-1])) {
            before--;
        }
        if (ascii_after(end, " to move") ||
            (before - patcher->start >= 4 && ascii_after(before - 4, "move"))) {
            patcher_add(patcher, start, end,
                        char_is_upper(*start) ? to_black ? "Black" : "White"
                        : to_black            ? "black"
                                              : "white");
            return true;
        }
    }
    const char *fen = patcher->board + strspn(patcher->board, "\"'");
    const char *end = fen + board_text_fen_length(fen);
    const char *side = end + strspn(end, " ");
    if (end > fen && side > end && strchr("wb", *side) && *side && !char_is_letter(side[1])) {
        patcher_add(patcher, side, side + 1, to_black ? "b" : "w");
        return true;
    }
    return to_black && add_side_key(patcher);
}

static bool patch_position(struct patcher *patcher, struct position old, struct position new) {
    if ((old.black_to_move != new.black_to_move && !patch_side(patcher, new.black_to_move)) ||
        !patch_number_list(patcher, "captures", &old.captures_left, &new.captures_left)) {
        return false;
    }
    patch_loose(patcher, &old, &new);
    const bool same_board = board_equal(&old.board, &new.board);
    const bool same_targets = memcmp(&old.targets, &new.targets, sizeof old.targets) == 0;
    return (same_board && same_targets) || patch_diagram(patcher, &old, &new, true) ||
           (patch_number_list(patcher, "targets", &old.targets, &new.targets) &&
            (same_board || patch_fen(patcher, &old, &new) ||
             patch_diagram(patcher, &old, &new, false) || patch_piece_list(patcher, &old, &new)));
}

static const char *find_text(const struct patcher *patcher, const char *at, const char *text,
                             size_t length) {
    for (; at + length <= patcher->end; at++) {
        if (memcmp(at, text, length) == 0) {
            return at;
        }
    }
    return NULL;
}

// For a value that is laid out otherwise than it was read: over several lines, or as a list.
static bool patch_words(struct patcher *patcher, const char *at, const char *old, const char *new) {
    static const char BETWEEN[] = " \t\r\n[],\"'";
    for (;;) {
        old += strspn(old, BETWEEN);
        new += strspn(new, BETWEEN);
        if (!*old || !*new) {
            return !*old && !*new;
        }
        const size_t old_length = strcspn(old, BETWEEN);
        const size_t new_length = strcspn(new, BETWEEN);
        const char *word = arena_string(patcher->arena, new, new_length);
        at = find_text(patcher, at, old, old_length);
        if (!at || !word) {
            return false;
        }
        patcher_add_difference(patcher, at, at + old_length, word);
        at += old_length;
        old += old_length;
        new += new_length;
    }
}

static bool patch_solution(struct patcher *patcher, const char *old, const char *new) {
    if (!old || !new || strcmp(old, new) == 0) {
        return true;
    }
    const char *start = patcher_find_word(patcher, patcher->start, FIELD_SOLUTION);
    start = start ? start : patcher->start;
    size_t length = strlen(old);
    while (length > 0 && char_is_space(old[length - 1])) {
        length--;
    }
    const char *at = strcspn(old, "\r\n") < length ? NULL : find_text(patcher, start, old, length);
    if (!at) {
        return patch_words(patcher, start, old, new);
    }
    const char *line = arena_string(patcher->arena, new, strcspn(new, "\r\n"));
    patcher_add_difference(patcher, at, at + length, line ? line : "");
    return true;
}

static bool patch_hint(struct patcher *patcher, enum hint_topic topic, const char *old,
                       const char *new) {
    for (const char *at = patcher->start;
         (at = patcher_find_word(patcher, at, hints_topic_name(topic)));) {
        at += strspn(at, "\"':= \t");
        const char *end = ascii_after(at, old);
        if (end && !char_is_letter(*end)) {
            patcher_add(patcher, at, end, new);
            return true;
        }
    }
    return false;
}

static bool patch_hints(struct patcher *patcher, const char *old_text, const char *new_text) {
    struct hints old;
    struct hints new;
    struct error error;
    if (!old_text || !new_text || !hints_read(old_text, &old, &error) ||
        !hints_read(new_text, &new, &error)) {
        return true;
    }
    for (enum hint_topic topic = 0; topic < HINT_TOPICS; topic++) {
        if (strcmp(old.piece[topic], new.piece[topic]) != 0 &&
            !patch_hint(patcher, topic, old.piece[topic], new.piece[topic])) {
            return false;
        }
    }
    return true;
}

static int by_place(const void *first, const void *second) {
    const struct patch *a = first;
    const struct patch *b = second;
    return a->start != b->start ? (a->start > b->start ? 1 : -1)
                                : (a->end > b->end) - (a->end < b->end);
}

bool patch_puzzle(struct patcher *patcher, const struct puzzle *old, const struct puzzle *new) {
    if (!patch_position(patcher, old->position, new->position) ||
        !patch_solution(patcher, fields_value(&old->fields, FIELD_SOLUTION),
                        fields_value(&new->fields, FIELD_SOLUTION)) ||
        !patch_hints(patcher, fields_value(&old->fields, FIELD_HINTS),
                     fields_value(&new->fields, FIELD_HINTS)) ||
        patcher->count == 0) {
        return false;
    }
    qsort(patcher->patches, patcher->count, sizeof *patcher->patches, by_place);
    size_t reached = (size_t)(patcher->start - patcher->file);
    for (size_t i = 0; i < patcher->count; i++) {
        if (patcher->patches[i].start < reached) {
            return false;
        }
        reached = patcher->patches[i].end;
    }
    return patcher->file + reached <= patcher->end;
}
