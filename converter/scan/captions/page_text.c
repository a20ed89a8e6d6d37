// Sets a page's words and boards in one upright frame, and reads captions and headings there.
#include "converter/scan/captions/page_text.h"

#include <stdlib.h>

bool page_text_has_no_puzzles(struct phrases words) {
    float foot = 0;
    for (size_t i = 0; i < words.count; i++) {
        foot = greater(foot, words.items[i].box.top);
    }
    for (size_t i = 0; i + 2 < words.count; i++) {
        const struct phrase *word = &words.items[i];
        if (word->box.bottom > foot && strcmp(word[1].text, "·") == 0 &&
            char_is_digit(word[2].text[0]) &&
            ascii_is_among(word->text, strlen(word->text), "rules notes hints solutions")) {
            return true;
        }
        // The cover says "12 puzzles · Hints on page 4".
        if (i + 4 < words.count && ascii_after(word->text, "puzzle") &&
            strcmp(word[1].text, "·") == 0 && strcmp(word[3].text, "on") == 0 &&
            strcmp(word[4].text, "page") == 0) {
            return true;
        }
    }
    return false;
}

// The box of two opposite corners, in a frame whose x axis is `across`.
static struct text_box upright(struct image_point a, struct image_point b,
                               struct image_point across) {
    const struct image_point p = {a.x * across.x + a.y * across.y, a.y * across.x - a.x * across.y};
    const struct image_point q = {b.x * across.x + b.y * across.y, b.y * across.x - b.x * across.y};
    return (struct text_box){lesser(p.x, q.x), lesser(p.y, q.y), greater(p.x, q.x),
                             greater(p.y, q.y)};
}

// Which of the picture's four directions a board's ranks run in.
static struct image_point direction_of_ranks(const struct board_grid *grid) {
    const struct image_point from = homography_apply(&grid->homography, 0, 0);
    const struct image_point to = homography_apply(&grid->homography, 1, 0);
    const float x = to.x - from.x;
    const float y = to.y - from.y;
    return fabsf(x) > fabsf(y) ? (struct image_point){copysignf(1, x), 0}
                               : (struct image_point){0, copysignf(1, y)};
}

static float usual_height(struct phrases phrases, struct arena *arena) {
    float *heights = arena_alloc(arena, (phrases.count + 1) * sizeof *heights);
    for (size_t i = 0; heights && i < phrases.count; i++) {
        heights[i] = box_height(phrases.items[i].box);
    }
    return heights && phrases.count > 0 ? quantile(heights, phrases.count, 0.5F) : 0;
}

static void follow_heading(struct page_headings *headings, const char *text, struct arena *arena) {
    const char *level = label_level_named(text, arena);
    if (label_heads_illustrations(text)) {
        headings->section = AMONG_ILLUSTRATIONS;
    } else if (label_heads_puzzles(text) || (level && headings->section != AMONG_ILLUSTRATIONS)) {
        headings->section = AMONG_PUZZLES;
    }
    headings->level = level ? level : headings->level;
}

// A heading is in larger type than most of the page, or stands alone at its top.
static void follow_headings(struct board_collection *collection, size_t first,
                            const struct text_box *boxes, struct phrases phrases,
                            struct page_headings *headings) {
    const float usual = usual_height(phrases, &collection->arena);
    headings->section = headings->section == AMONG_PUZZLES ? AMONG_PUZZLES : AFTER_ILLUSTRATIONS;
    size_t next = first;
    for (size_t i = 0; i <= phrases.count; i++) {
        const struct phrase *phrase = i < phrases.count ? &phrases.items[i] : NULL;
        for (; next < collection->count && (!phrase || phrase->box.top > boxes[next - first].top);
             next++) {
            struct found_board *board = &collection->boards[next];
            board->section = headings->section;
            board->heading_level = headings->level ? headings->level : board->heading_level;
        }
        if (phrase && !strchr(phrase->text, '\t') &&
            (box_height(phrase->box) > 1.2F * usual ||
             (i == 0 && (phrases.count == 1 || !boxes_share_line(phrase->box, phrase[1].box))))) {
            follow_heading(headings, phrase->text, &collection->arena);
        }
    }
}

void page_text_read(struct board_collection *collection, size_t first, struct phrases words,
                    float scale, struct page_headings *headings) {
    const size_t count = collection->count - first;
    const struct image_point across =
        count > 0 ? direction_of_ranks(&collection->readings[first].view.grid)
                  : (struct image_point){1, 0};
    struct arena arena = {0};
    struct text_box *boxes = arena_alloc(&arena, (count + 1) * sizeof *boxes);
    for (size_t i = 0; boxes && i < count; i++) {
        const struct board_grid *grid = &collection->readings[first + i].view.grid;
        boxes[i] = upright(
            homography_apply(&grid->homography, 0, 0),
            homography_apply(&grid->homography, (float)grid->columns, (float)grid->rows), across);
    }
    for (struct phrase *word = words.items; word && word < words.items + words.count; word++) {
        word->box = upright((struct image_point){word->box.left * scale, word->box.top * scale},
                            (struct image_point){word->box.right * scale, word->box.bottom * scale},
                            across);
    }
    const struct phrases phrases = words_join(words, true, &arena);
    const struct label_reader reader = {collection->loader->variants, &collection->arena};
    for (size_t i = 0; boxes && i < count; i++) {
        for (enum caption_side side = CAPTION_ABOVE; side < CAPTION_SIDES; side++) {
            collection->boards[first + i].sides[side] =
                placement_read_side(&reader, phrases, boxes, count, i, side);
        }
    }
    if (boxes) {
        follow_headings(collection, first, boxes, phrases, headings);
    }
    collection->arena.failed |= arena.failed;
    arena_free(&arena);
}
