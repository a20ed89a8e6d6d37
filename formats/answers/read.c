// Reads a booklet's pages. A label such as "Beginner 12:" opens an entry, which runs to the next
// label, over line ends and whatever else the PDF has put in between.
#include "formats/answers/match.h"
#include "formats/board/board_text.h"
#include "formats/text/caption.h"
#include "puzzles/base/utf8.h"

enum { MAX_SQUARES = 2 * SOLUTION_MAX_MOVES, WORD_SIZE = 2 * SQUARE_COUNT };

struct word {
    char text[WORD_SIZE]; // With typography taken out; cut short if need be.
    struct place place;
    bool colon; // One follows it.
    bool first; // On its line.
};

// Which words of a hint's heading a line has had.
struct heading {
    bool move;
    bool captured;
    bool captures; // "first piece to capture", which could be either of the two above.
    bool last;
    bool first;
};

struct pages {
    struct answers *answers;
    bool open; // There is an entry to add to.
    struct answers_entry entry;
    bool numbered;             // Its label is a number and a colon, so it is surely an entry.
    struct buffer pairs;       // Its moves.
    struct buffer short_moves; // The same as written, in case they do not name both squares.
    size_t squares;
    bool is_short;
    bool told_lost;
    struct place squareless; // Of the line's first move such as "QxB"; line 0 if it has none.
    bool line_has_square;
    struct word previous;
    const char *level; // From the last heading that was one.
    enum hint_topic topic;
    struct heading heading;
    bool told_no_topic;
};

static void keep_entry(struct pages *pages, const char *text) {
    struct answers *answers = pages->answers;
    struct answers_entry *entries =
        arena_extend(&answers->arena, answers->entries, answers->count, sizeof *entries);
    pages->entry.text = arena_copy(&answers->arena, text);
    answers->arena.failed |= pages->pairs.failed || pages->short_moves.failed;
    if (!answers->arena.failed) {
        answers->entries = entries;
        entries[answers->count++] = pages->entry;
    }
    pages->open = false;
}

static void end_entry(struct pages *pages) {
    struct answers *answers = pages->answers;
    const struct answers_entry *entry = &pages->entry;
    if (!pages->open) {
        // A hint ends with its piece.
    } else if (pages->squares > MAX_SQUARES) {
        answers_report(answers, SEVERITY_ERROR, NULL, entry->place,
                       "entry %.40s has more than %d moves, which is the limit; see whether the "
                       "labels after it have their colons",
                       entry->id, SOLUTION_MAX_MOVES);
    } else if (pages->is_short) {
        keep_entry(pages, buffer_string(&pages->short_moves));
    } else if (pages->squares % 2) {
        answers_report(answers, SEVERITY_ERROR, NULL, entry->place,
                       "entry %.40s has %zu squares, which do not pair into moves; add the one "
                       "that is missing",
                       entry->id, pages->squares);
    } else if (pages->squares > 0) {
        keep_entry(pages, buffer_string(&pages->pairs));
    } else if (pages->numbered) {
        answers_report(answers, SEVERITY_WARNING, "empty-entry", entry->place,
                       "entry %.40s has no %s; see whether the text has put it elsewhere",
                       entry->id, answers->type == ANSWERS_HINTS ? "piece" : "moves");
    }
    pages->open = false;
    pages->squares = 0;
    pages->is_short = false;
    buffer_clear(&pages->pairs);
    buffer_clear(&pages->short_moves);
}

// The next square in a word, which may be glued to a piece's letter or to what was an arrow. More
// letters than that before it make a word such as "page1".
static const char *next_square(const char *word, const char **at, square_id *square) {
    size_t letters = 0;
    for (; **at; (*at)++) {
        const char *start = *at;
        const char *end = square_read(start, square);
        if (end && !char_is_digit(*end) && letters <= 2 &&
            !(start == word + 2 && char_is_lower(word[1]) && word[1] != 'x')) {
            *at = end;
            return start;
        }
        letters = char_is_letter(*start) ? letters + 1 : 0;
    }
    return NULL;
}

static bool has_square(const char *word) {
    square_id square;
    return next_square(word, &(const char *){word}, &square) != NULL;
}

static bool is_piece_sign(char c) {
    return char_is_upper(c) || char_is_glyph(c);
}

// "QxB", perhaps glued to its number.
static bool is_squareless_move(const char *word) {
    word += strspn(word, "0123456789.");
    return is_piece_sign(word[0]) && word[1] == 'x' && is_piece_sign(word[2]) &&
           !char_is_letter(word[3]);
}

// Such moves may be a gloss on the squares beside them. Alone, they would be lost.
static void end_line_of_moves(struct pages *pages) {
    if (pages->squareless.line > 0 && !pages->line_has_square) {
        answers_report(pages->answers, SEVERITY_WARNING, "no-squares", pages->squareless,
                       "these moves name no squares, so they are left out; write them with their "
                       "puzzle's label, as '12: c4xb3 c1xb3'");
    }
    pages->squareless = (struct place){0};
    pages->line_has_square = false;
}

static void take_squares(struct pages *pages, const struct word *word) {
    const char *text = word->text;
    pages->line_has_square |= has_square(text);
    if (pages->squareless.line == 0 && is_squareless_move(text)) {
        pages->squareless = word->place;
    }
    if (!pages->open) {
        // Prose may name a square, but hardly a move.
        const char *at = text;
        square_id square;
        if (next_square(text, &at, &square) &&
            (has_square(at) || has_square(pages->previous.text)) && !pages->told_lost) {
            pages->told_lost = true;
            answers_report(pages->answers, SEVERITY_WARNING, "no-puzzle", word->place,
                           "these moves come before any label; put one such as '12:' before them");
        }
        return;
    }
    const size_t before = pages->squares;
    const char *first = NULL;
    square_id square;
    for (const char *at = text, *start; (start = next_square(text, &at, &square));) {
        first = first ? first : start;
        if (pages->squares++ <= MAX_SQUARES) {
            buffer_add(&pages->pairs, pages->squares % 2 == 0 ? "x"
                                      : pages->squares > 1    ? " "
                                                              : "");
            square_write(square, &pages->pairs);
        }
    }
    const bool board = board_text_fen_length(text) > 0 && strchr(text, '/') != strrchr(text, '/') &&
                       strpbrk(text, "KQRBNPkqrbnp") && before == 0;
    // "Qxb3" is a whole move, but "a2 xb3" is not.
    pages->is_short |= board || (pages->squares == before + 1 && first > text + 1 &&
                                 first[-1] == 'x' && before % 2 == 0);
    if ((board || pages->squares > before) && pages->squares <= MAX_SQUARES) {
        buffer_format(&pages->short_moves, "%s%s", pages->short_moves.length > 0 ? " " : "", text);
    }
}

static bool note_heading(struct heading *heading, const char *word) {
    const struct heading before = *heading;
    heading->first |= words_equal(word, "first") || words_equal(word, "1st");
    heading->move |= words_after(word, "move") || words_after(word, "start");
    heading->captured |= words_equal(word, "captured") || words_equal(word, "taken") ||
                         words_equal(word, "victim") || words_equal(word, "removed");
    heading->captures |= words_equal(word, "capture") || words_equal(word, "captures");
    heading->last |= words_equal(word, "last") || words_equal(word, "final") ||
                     words_after(word, "remain") || words_after(word, "surviv");
    return memcmp(&before, heading, sizeof before) != 0;
}

// A heading holds from the next label on.
static void end_heading(struct pages *pages) {
    const struct heading seen = pages->heading;
    pages->heading = (struct heading){0};
    if (!seen.move && !seen.captured && !seen.captures && !seen.last) {
        return;
    }
    // The last piece to move is the one that is left.
    const bool clear = seen.last ? !seen.first && !seen.captured : seen.move != seen.captured;
    pages->topic = !clear      ? HINT_TOPICS
                   : seen.last ? HINT_LAST
                   : seen.move ? HINT_FIRST_MOVE
                               : HINT_FIRST_CAPTURED;
    pages->told_no_topic = false;
}

static void take_hint_word(struct pages *pages, const struct word *word) {
    const char *text = word->text;
    if (note_heading(&pages->heading, text)) {
        pages->open = false; // "Hint 1: First piece to move"
    }
    const bool filler = words_equal(text, "the") || words_equal(text, "white") ||
                        words_equal(text, "black") || words_equal(text, "piece") ||
                        words_equal(text, "which") || caption_level(text, strlen(text));
    if (!pages->open || filler || !(char_is_letter(text[0]) || char_is_glyph(text[0]))) {
        return;
    }
    if (pages->topic == HINT_TOPICS && !pages->told_no_topic) {
        pages->told_no_topic = true;
        answers_report(pages->answers, SEVERITY_ERROR, NULL, pages->entry.place,
                       "it is not clear which hint this is; put 'First piece to move', 'First "
                       "piece captured' or 'Last piece left' on a line above it");
    }
    static const char *const NAMES[] = {"king", "queen", "rook", "bishop", "knight", "pawn"};
    pages->entry.topic = pages->topic;
    pages->open = false;
    if (pages->topic != HINT_TOPICS) {
        keep_entry(pages, char_is_glyph(text[0]) ? NAMES[(text[0] - PLAIN_GLYPH) % 6] : text);
    }
}

static bool ends_in_digit(const char *text) {
    return text[0] && char_is_digit(text[strlen(text) - 1]);
}

// Opens an entry, if the word is a label.
static bool take_label(struct pages *pages, const struct word *word) {
    const char *id = word->text;
    const char *before = pages->previous.text;
    // The level may be glued to the number, as in "Inter.16".
    size_t letters = 0;
    while (char_is_letter(id[letters])) {
        letters++;
    }
    const char *level = caption_level(id, letters);
    if ((level || caption_is_noun(id, letters)) && ends_in_digit(id)) {
        id += strcspn(id, "0123456789");
    } else {
        level = word->first ? NULL : caption_level(before, strlen(before));
    }
    const bool number = id[0] && id[strspn(id, "0123456789")] == '\0';
    const bool hints = pages->answers->type == ANSWERS_HINTS;
    const bool empty = pages->open && pages->squares == 0 && !pages->is_short;
    square_id square;
    const char *after_square =
        square_read(id + (char_is_letter(id[0]) && char_is_letter(id[1])), &square);
    if (number ? !word->colon && !(level && !pages->previous.colon)
               : !word->colon || (after_square && !*after_square) ||
                     (!ends_in_digit(id) && (hints || empty || !word->first))) {
        return false;
    }
    if (number &&
        (words_equal(before, "hint") || words_equal(before, "page") ||
         words_equal(before, "move") || words_equal(before, "step")) &&
        !word->first) {
        return false;
    }

    end_entry(pages);
    end_heading(pages);
    pages->entry = (struct answers_entry){.id = arena_copy(&pages->answers->arena, answers_id(id)),
                                          .level = level ? level : pages->level,
                                          .level_is_sure = level != NULL,
                                          .topic = HINT_TOPICS,
                                          .place = word->place};
    pages->open = pages->entry.id != NULL;
    pages->numbered = number && word->colon;
    return true;
}

static bool is_word_part(const struct plain *plain, size_t at) {
    const char *text = plain->text + at;
    return char_is_letter(*text) || char_is_digit(*text) || char_is_glyph(*text) ||
           char_in(*text, "/*") ||
           (char_in(*text, "-_.") && at > 0 && char_is_digit(text[1]) &&
            (char_is_letter(text[-1]) || char_is_digit(text[-1])));
}

// Takes the words of a line, or of as much as a plain line holds. Returns where it stopped.
static size_t take_words(struct pages *pages, const struct plain *plain, bool starts_line) {
    // A word at the cut is left for the next part, with room to see its colon.
    const size_t end = plain->cut ? plain->length - WORD_SIZE : plain->length;
    size_t at = 0;
    while (at < end) {
        if (!is_word_part(plain, at) || char_in(plain->text[at], "*/")) {
            at++;
            continue;
        }
        struct word word = {.place = plain_place(plain, at), .first = starts_line};
        size_t length = 0;
        for (; is_word_part(plain, at); at++) {
            word.text[length] = plain->text[at];
            length += length + 1 < WORD_SIZE;
        }
        word.text[length] = '\0';
        word.colon = plain->text[at + strspn(plain->text + at, " .")] == ':';
        if (!take_label(pages, &word)) {
            (pages->answers->type == ANSWERS_HINTS ? take_hint_word : take_squares)(pages, &word);
        }
        pages->previous = word;
        starts_line = false;
    }
    return at;
}

void answers_read(struct answers *answers, struct line_reader *source) {
    struct pages pages = {.answers = answers, .topic = HINT_TOPICS};
    struct plain plain;
    for (struct line line; !answers->arena.failed && line_reader_next(source, &line);) {
        if (line.flaw != LINE_SOUND) {
            struct error error;
            line_error(&line, &error);
            answers_report(answers, SEVERITY_ERROR, NULL, error.place, "%s", error.message);
        }
        plain_read(&plain, line.text, (struct place){line.number, 1});
        for (size_t at = take_words(&pages, &plain, true); plain.cut;
             at = take_words(&pages, &plain, false)) {
            plain_read(&plain, plain.source + plain.offset[at], plain_place(&plain, at));
        }
        end_heading(&pages);
        end_line_of_moves(&pages);
        const char *level = caption_level(pages.previous.text, strlen(pages.previous.text));
        pages.level = level && pages.previous.first ? level : pages.level;
    }
    end_entry(&pages);
    buffer_free(&pages.pairs);
    buffer_free(&pages.short_moves);
    if (answers->arena.failed || line_reader_failure(source)) {
        answers_report(answers, SEVERITY_FAILURE, NULL, (struct place){0}, "%s",
                       answers->arena.failed ? NO_MEMORY : line_reader_failure(source));
    } else if (answers->count == 0 && answers->worst < SEVERITY_ERROR) {
        answers_report(answers, SEVERITY_ERROR, NULL, (struct place){0},
                       "the file has no entries; write them as '%s'",
                       answers->type == ANSWERS_HINTS ? "12: Queen" : "12: c4xb3 c1xb3");
    }
    answers_sort(answers);
}
