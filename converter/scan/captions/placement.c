// Gathers the lines next to a board, and merges what they say.
#include "converter/scan/captions/placement.h"

#include "puzzles/base/ascii.h"
#include "puzzles/base/buffer.h"

#include <math.h>

enum { MOST_LINES = 3, MOST_PARTS = 16 };

struct caption_line {
    struct text_box box;
    const struct phrase *parts[MOST_PARTS]; // From left to right.
    size_t part_count;
    struct board_label label;
};

// The boards of a page, and the side of one of them.
struct board_side {
    const struct text_box *boards;
    size_t count;
    size_t index;
    enum caption_side side;
};

static float width_of(struct text_box box) {
    return box.right - box.left;
}

// Negative for the gap between boxes that do not overlap.
static float overlap_across(struct text_box a, struct text_box b) {
    return fminf(a.right, b.right) - fmaxf(a.left, b.left);
}

// From the board to the middle of the text; negative if that is not on this side.
static float distance_on(enum caption_side side, struct text_box board, struct text_box text) {
    const float middle = (text.top + text.bottom) / 2;
    return side == CAPTION_ABOVE ? board.top - middle : middle - board.bottom;
}

static bool within_reach(enum caption_side side, struct text_box board, struct text_box text) {
    const float distance = distance_on(side, board, text);
    return distance > 0 && distance < CAPTION_REACH * width_of(board);
}

// Whether another board lies between this one and the text, or, for a `share` of a half, nearer.
static bool other_board_within(const struct board_side *at, struct text_box text, float share) {
    const struct text_box board = at->boards[at->index];
    for (size_t i = 0; i < at->count; i++) {
        const struct text_box other = at->boards[i];
        const float gap =
            at->side == CAPTION_ABOVE ? board.top - other.bottom : other.top - board.bottom;
        if (gap > 0 && overlap_across(board, other) > 0 &&
            distance_on(at->side, board, text) > share * gap) {
            return true;
        }
    }
    return false;
}

// Whether one box stands, from left to right, between two others.
static bool stands_between(struct text_box box, struct text_box a, struct text_box b) {
    return (box.left > a.left) != (box.left > b.left);
}

// Text over one board of a row is that board's. Beside them, a number goes with the board that
// follows it, and a level with the board before.
static bool belongs(const struct label_reader *reader, const struct board_side *at,
                    const struct phrase *phrase) {
    const struct text_box board = at->boards[at->index];
    const struct text_box text = phrase->box;
    if (!within_reach(at->side, board, text) || other_board_within(at, text, 1)) {
        return false;
    }
    const float overlap = overlap_across(board, text);
    for (size_t i = 0; i < at->count; i++) {
        if (i != at->index && boxes_share_line(board, at->boards[i]) &&
            (overlap_across(at->boards[i], text) > 0 ||
             stands_between(at->boards[i], board, text))) {
            return false;
        }
    }
    if (overlap > 0) {
        return true;
    }
    const struct board_label label = label_read(reader, phrase->text);
    // Below a board, a number that far out is more likely the page's.
    const bool before = text.left < board.left;
    const float reach = before && at->side == CAPTION_BELOW ? 0.35F : 0.75F;
    return -overlap < reach * width_of(board) &&
           (before ? label.id != NULL : !label.id && !label.title);
}

static void add_part(struct caption_line *line, const struct phrase *phrase) {
    if (line->part_count == MOST_PARTS) {
        return;
    }
    line->box = line->part_count > 0 ? box_union(line->box, phrase->box) : phrase->box;
    size_t at = line->part_count++;
    for (; at > 0 && line->parts[at - 1]->box.left > phrase->box.left; at--) {
        line->parts[at] = line->parts[at - 1];
    }
    line->parts[at] = phrase;
}

// Coordinates, and the frame of a diagram that is set in a chess font, have no word and no number
// that stands alone.
static bool is_legible(const char *text) {
    size_t tokens = 0;
    bool word = false;
    for (const char *at = text; *at; at = ascii_skip_space(at + strcspn(at, " \t"))) {
        const size_t length = strcspn(at, " \t");
        tokens++;
        word |= length > 2 && strcspn(at, ASCII_LETTERS_AND_DIGITS) < length;
        word |= (unsigned char)*at >= 0xC3 && (unsigned char)*at < 0xEE && length > 3;
    }
    return (word || (tokens < 3 && strpbrk(text, "0123456789"))) && !strstr(text, "abc") &&
           !strstr(text, "ABC");
}

// False if the line says nothing.
static bool read_line(const struct label_reader *reader, struct caption_line *line) {
    struct buffer text = {0};
    for (size_t i = 0; i < line->part_count; i++) {
        buffer_format(&text, "%s%s", i > 0 ? "\t" : "", line->parts[i]->text);
    }
    const bool legible = is_legible(buffer_string(&text));
    size_t kept = 0;
    for (size_t i = 0; i < text.length; i++) {
        if (text.bytes[i] == UNSURE_WORD) {
            i += text.bytes[i + 1] == ' ';
        } else {
            text.bytes[kept++] = text.bytes[i];
        }
    }
    const bool whole = kept == text.length;
    text.length = kept;
    if (legible) {
        line->label = label_read(reader, buffer_string(&text));
        line->label.title = whole ? line->label.title : NULL;
    }
    reader->arena->failed |= text.failed;
    buffer_free(&text);
    return legible;
}

// Fills `lines` from the board outwards, and returns how many there are.
static size_t gather_lines(const struct label_reader *reader, struct phrases phrases,
                           const struct board_side *at, struct caption_line lines[MOST_LINES],
                           bool *has_text) {
    size_t count = 0;
    struct caption_line line = {0};
    for (size_t i = 0; i <= phrases.count && count < MOST_LINES; i++) {
        const struct phrase *phrase =
            i == phrases.count
                ? NULL
                : &phrases.items[at->side == CAPTION_BELOW ? i : phrases.count - 1 - i];
        if (phrase && !belongs(reader, at, phrase)) {
            continue;
        }
        if (line.part_count > 0 && !(phrase && boxes_share_line(line.box, phrase->box))) {
            if (read_line(reader, &line)) {
                lines[count++] = line;
            }
            line = (struct caption_line){0};
        }
        if (phrase) {
            *has_text = true;
            add_part(&line, phrase);
        }
    }
    return count;
}

// Whether two lines are set as one block of text.
static bool adjoin(const struct caption_line *a, const struct caption_line *b) {
    const float gap = fmaxf(a->box.top, b->box.top) - fminf(a->box.bottom, b->box.bottom);
    return gap < 1.2F * fminf(box_height(a->box), box_height(b->box));
}

// Words with no number are a title only if they stand alone, close to the board and no wider.
static bool is_lone_title(const struct caption_line *lines, size_t count, struct text_box board,
                          float distance) {
    const char *title = lines[0].label.title;
    return title && !char_is_lower(title[0]) && strlen(title) > 3 && distance < 0.25F &&
           width_of(lines[0].box) < 1.1F * width_of(board) &&
           (count == 1 || !lines[1].label.title || !adjoin(&lines[0], &lines[1]));
}

static void add_tags(struct board_label *label, const struct board_label *other) {
    label->level = label->level ? label->level : other->level;
    label->variant = label->variant ? label->variant : other->variant;
    label->black_to_move |= other->black_to_move;
}

struct side_caption placement_read_side(const struct label_reader *reader, struct phrases phrases,
                                        const struct text_box *boards, size_t count, size_t index,
                                        enum caption_side side) {
    const struct board_side at = {boards, count, index, side};
    struct side_caption caption = {0};
    struct caption_line lines[MOST_LINES];
    const size_t line_count = gather_lines(reader, phrases, &at, lines, &caption.has_text);
    if (line_count == 0) {
        return caption;
    }
    size_t chief = 0;
    while (chief < line_count && !lines[chief].label.id) {
        chief++;
    }
    chief = chief < line_count ? chief : 0;
    caption.label = lines[chief].label;
    caption.distance = distance_on(side, boards[index], lines[chief].box) / width_of(boards[index]);
    caption.nearest = !other_board_within(&at, lines[chief].box, 0.5F);
    if (!caption.label.id && !is_lone_title(lines, line_count, boards[index], caption.distance)) {
        caption.label.title = NULL;
    }
    for (size_t i = 0; i < line_count; i++) {
        const struct board_label *other = &lines[i].label;
        if (i != chief && !other->id && (i < chief || adjoin(&lines[i], &lines[i - 1]))) {
            add_tags(&caption.label, other);
            const bool follows = side == CAPTION_ABOVE ? i + 1 == chief : i == chief + 1;
            if (follows && caption.label.id && !caption.label.title &&
                adjoin(&lines[i], &lines[chief])) {
                caption.label.title = other->title;
            }
        }
    }
    return caption;
}

void placement_vote(struct side_votes *votes, const struct side_caption sides[CAPTION_SIDES]) {
    for (size_t side = 0; side < CAPTION_SIDES; side++) {
        if (sides[side].label.id) {
            votes->ids[side]++;
            votes->distance[side] += sides[side].distance;
        }
    }
}

struct board_label placement_label(const struct side_votes *votes,
                                   const struct side_caption sides[CAPTION_SIDES]) {
    const bool below = votes->ids[CAPTION_BELOW] != votes->ids[CAPTION_ABOVE]
                           ? votes->ids[CAPTION_BELOW] > votes->ids[CAPTION_ABOVE]
                           : votes->distance[CAPTION_BELOW] < votes->distance[CAPTION_ABOVE];
    const struct side_caption *chief = &sides[below ? CAPTION_BELOW : CAPTION_ABOVE];
    const struct side_caption *other = &sides[below ? CAPTION_ABOVE : CAPTION_BELOW];
    struct board_label label =
        chief->label.id || chief->nearest ? chief->label : (struct board_label){0};
    if (other->nearest && !other->label.id) {
        add_tags(&label, &other->label);
        // Opposite a number, words are more often a note or a source than a title.
        label.title = label.id || label.title ? label.title : other->label.title;
        label.illustration |= !label.id && other->label.illustration;
    }
    return label;
}
