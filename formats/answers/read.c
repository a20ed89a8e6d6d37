// Reads a booklet's pages. A label such as "Beginner 12:" opens an entry, which runs to the next
// label, over line ends and whatever else the PDF has put in between.
#include "formats/answers/read.h"

#include "formats/answers/match.h"
#include "formats/board/board_text.h"
#include "formats/text/caption.h"

// A line with this many words that name no square, and more such words than squares, is prose.
enum { PROSE_WORDS = 5, LONG_WORD = 5 };

enum { MAX_SQUARES = 2 * SOLUTION_MAX_MOVES, WORD_SIZE = 2 * SQUARE_COUNT };

struct answers_word {
    char text[WORD_SIZE]; // With typography taken out; cut short if need be.
    struct place place;
    bool colon; // One follows it.
    bool first; // On its line.
    bool alone; // It is all of its line.
};

// Which words of a hint's heading a line has had.
struct hint_heading {
    bool move;
    bool captured;
    bool captures; // "first piece to capture", which could be either of the two above.
    bool last;
    bool first;
};

struct answers_reader {
    struct answers *answers;
    enum label_style style;
    struct passed_over passed;
    bool prose;     // The line is.
    bool skipping;  // The line is prose that is no part of the entry.
    bool continues; // The line before had the entry's label or some of its moves.
    bool annotated; // The entry is written in sentences.
    bool has_words; // It has some that are not moves.
    bool open;      // There is an entry to add to.
    struct answers_entry entry;
    bool numbered;             // Its label is a number and a colon, so it is surely an entry.
    struct buffer pairs;       // Its moves.
    struct buffer short_moves; // The same as written, in case they do not name both squares.
    size_t squares;
    bool is_short;
    bool warned_unlabelled;
    struct place squareless_move; // Of the line's first move such as "QxB"; line 0 if it has none.
    bool line_has_square;
    struct answers_word previous;
    const char *level; // From the last heading that was one.
    enum hint_topic topic;
    struct hint_heading heading;
    bool warned_no_topic;
};

static void keep_entry(struct answers_reader *reader, const char *text) {
    struct answers *answers = reader->answers;
    struct answers_entry *entries =
        arena_extend(&answers->arena, answers->entries, answers->count, sizeof *entries);
    reader->entry.squares = reader->is_short ? 2 * reader->squares + 2 : reader->squares;
    reader->entry.text = arena_copy(&answers->arena, text);
    answers->arena.failed |= reader->pairs.failed || reader->short_moves.failed;
    if (!answers->arena.failed) {
        answers->entries = entries;
        entries[answers->count++] = reader->entry;
    }
}

static void end_entry(struct answers_reader *reader) {
    struct answers *answers = reader->answers;
    const struct answers_entry *entry = &reader->entry;
    if (!reader->open) {
        // A hint ends with its piece.
    } else if (reader->squares > MAX_SQUARES) {
        answers_report(answers, SEVERITY_ERROR, NULL, entry->place,
                       "entry %.40s has more than %d moves, which is the limit; see whether the "
                       "labels after it have their colons",
                       entry->id, SOLUTION_MAX_MOVES);
    } else if (reader->is_short) {
        keep_entry(reader, buffer_string(&reader->short_moves));
    } else if (reader->squares < 2 && answers->type == ANSWERS_SOLUTIONS &&
               (reader->squares == 0 ? reader->has_words || !reader->numbered
                                     : reader->annotated)) {
        reader->passed.labels++; // A hint, a caption or a numbered rule.
    } else if (reader->squares % 2 && reader->squares > 1) {
        answers_report(answers, SEVERITY_ERROR, NULL, entry->place,
                       "entry %.40s has %zu squares, which do not pair into moves; add the one "
                       "that is missing",
                       entry->id, reader->squares);
    } else if (answers->type == ANSWERS_SOLUTIONS) {
        keep_entry(reader, buffer_string(&reader->pairs));
    } else if (reader->numbered) {
        answers_report(answers, SEVERITY_WARNING, "empty-entry", entry->place,
                       "entry %.40s has no piece; see whether the text has put it elsewhere",
                       entry->id);
    }
    reader->has_words = false;
    reader->open = false;
    reader->squares = 0;
    reader->is_short = false;
    buffer_clear(&reader->pairs);
    buffer_clear(&reader->short_moves);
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

// Warns of moves such as "QxB", unless their line also gives squares, which they only explain.
static void end_line_of_moves(struct answers_reader *reader) {
    if (reader->squareless_move.line > 0 && !reader->line_has_square) {
        answers_report(reader->answers, SEVERITY_WARNING, "no-squares", reader->squareless_move,
                       "these moves name no squares, so they are left out; write them with their "
                       "puzzle's label, as '12: c4xb3 c1xb3'");
    }
    reader->squareless_move = (struct place){0};
    reader->line_has_square = false;
}

static void take_squares(struct answers_reader *reader, const struct answers_word *word) {
    const char *text = word->text;
    reader->has_words |= !has_square(text) && !char_is_digit(text[0]);
    if (reader->skipping) {
        return;
    }
    reader->line_has_square |= has_square(text);
    if (reader->squareless_move.line == 0 && is_squareless_move(text)) {
        reader->squareless_move = word->place;
    }
    if (!reader->open) {
        // Prose may name a square, but hardly a move.
        const char *at = text;
        square_id square;
        if (next_square(text, &at, &square) &&
            (has_square(at) || has_square(reader->previous.text)) && !reader->warned_unlabelled) {
            reader->warned_unlabelled = true;
            answers_report(reader->answers, SEVERITY_WARNING, "no-puzzle", word->place,
                           "these moves come before any label; put one such as '12:' before them");
        }
        return;
    }
    const size_t before = reader->squares;
    const char *first = NULL;
    square_id square;
    for (const char *at = text, *start; (start = next_square(text, &at, &square));) {
        first = first ? first : start;
        if (reader->squares++ <= MAX_SQUARES) {
            buffer_add(&reader->pairs, reader->squares % 2 == 0 ? "x"
                                       : reader->squares > 1    ? " "
                                                                : "");
            square_write(square, &reader->pairs);
        }
    }
    const bool board = board_text_fen_length(text) > 0 && strchr(text, '/') != strrchr(text, '/') &&
                       strpbrk(text, "KQRBNPkqrbnp") && before == 0;
    // "Qxb3" is a whole move, but "a2 xb3" is not.
    reader->is_short |= board || (reader->squares == before + 1 && first > text + 1 &&
                                  first[-1] == 'x' && before % 2 == 0);
    if ((board || reader->squares > before) && reader->squares <= MAX_SQUARES) {
        buffer_format(&reader->short_moves, "%s%s", reader->short_moves.length > 0 ? " " : "",
                      text);
    }
}

// Whether the word, in any case, is in a list with single spaces between its words.
static bool is_one_of(const char *word, const char *list) {
    for (const char *at = list; *at; at = ascii_skip_space(at + strcspn(at, " "))) {
        if (ascii_after(at, word) == at + strcspn(at, " ")) {
            return true;
        }
    }
    return false;
}

// Notes a word of a hint's heading. Returns whether it adds anything to the heading.
static bool note_heading(struct hint_heading *heading, const char *word) {
    const struct hint_heading before = *heading;
    heading->first |= is_one_of(word, "first 1st");
    heading->move |= ascii_after(word, "move") || ascii_after(word, "start");
    heading->captured |= is_one_of(word, "captured taken victim removed");
    heading->captures |= is_one_of(word, "capture captures");
    heading->last |=
        is_one_of(word, "last final") || ascii_after(word, "remain") || ascii_after(word, "surviv");
    return memcmp(&before, heading, sizeof before) != 0;
}

// A heading holds from the next label on.
static void end_heading(struct answers_reader *reader) {
    const struct hint_heading seen = reader->heading;
    reader->heading = (struct hint_heading){0};
    if (!seen.move && !seen.captured && !seen.captures && !seen.last) {
        return;
    }
    // The last piece to move is the one that is left.
    const bool clear = seen.last ? !seen.first && !seen.captured : seen.move != seen.captured;
    reader->topic = !clear      ? HINT_TOPICS
                    : seen.last ? HINT_LAST
                    : seen.move ? HINT_FIRST_MOVE
                                : HINT_FIRST_CAPTURED;
    reader->warned_no_topic = false;
}

static void take_hint_word(struct answers_reader *reader, const struct answers_word *word) {
    const char *text = word->text;
    if (note_heading(&reader->heading, text)) {
        reader->open = false; // "Hint 1: First piece to move"
    }
    const bool filler =
        is_one_of(text, "the white black piece which") || caption_level(text, strlen(text));
    if (!reader->open || filler || !(char_is_letter(text[0]) || char_is_glyph(text[0]))) {
        return;
    }
    if (reader->topic == HINT_TOPICS && !reader->warned_no_topic) {
        reader->warned_no_topic = true;
        answers_report(reader->answers, SEVERITY_ERROR, NULL, reader->entry.place,
                       "it is not clear which hint this is; put 'First piece to move', 'First "
                       "piece captured' or 'Last piece left' on a line above it");
    }
    reader->entry.topic = reader->topic;
    reader->open = false;
    if (reader->topic != HINT_TOPICS) {
        keep_entry(reader, char_is_glyph(text[0]) ? plain_glyph_name(text[0]) : text);
    }
}

static bool ends_in_digit(const char *text) {
    return text[0] && char_is_digit(text[strlen(text) - 1]);
}

// Opens an entry, if the word is a label.
static bool take_label(struct answers_reader *reader, const struct answers_word *word) {
    const char *id = word->text;
    const char *before = reader->previous.text;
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
    const bool hints = reader->answers->type == ANSWERS_HINTS;
    const bool empty = reader->open && reader->squares == 0 && !reader->is_short;
    square_id square;
    const char *after_square =
        square_read(id + (char_is_letter(id[0]) && char_is_letter(id[1])), &square);
    const bool bare = (reader->style >= LABELS_NOUN &&
                       (id != word->text || (!word->first && reader->previous.first &&
                                             caption_is_noun(before, strlen(before))))) ||
                      (reader->style == LABELS_NUMBERS && word->first && !word->alone);
    if (number ? !word->colon && !(level && !reader->previous.colon && !reader->skipping) && !bare
               : !word->colon || (after_square && !*after_square) ||
                     (!ends_in_digit(id) && (hints || empty || !word->first || reader->skipping))) {
        return false;
    }
    if (number && is_one_of(before, "hint page move step rule tip note example figure") &&
        !word->first) {
        return false;
    }

    end_entry(reader);
    end_heading(reader);
    reader->entry =
        (struct answers_entry){.id = arena_copy(&reader->answers->arena, answers_id(id)),
                               .level = level ? level : reader->level,
                               .level_is_sure = level != NULL,
                               .topic = HINT_TOPICS,
                               .place = word->place};
    reader->open = reader->entry.id != NULL;
    reader->numbered = number && word->colon;
    reader->annotated = reader->prose;
    reader->skipping = false;
    reader->continues = true;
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
static size_t take_words(struct answers_reader *reader, const struct plain *plain,
                         bool starts_line) {
    // A word at the cut is left for the next part, with room to see its colon.
    const size_t end = plain->cut ? plain->length - WORD_SIZE : plain->length;
    size_t at = 0;
    while (at < end) {
        if (!is_word_part(plain, at) || char_in(plain->text[at], "*/")) {
            at++;
            continue;
        }
        struct answers_word word = {.place = plain_place(plain, at), .first = starts_line};
        size_t length = 0;
        for (; is_word_part(plain, at); at++) {
            word.text[length] = plain->text[at];
            length += length + 1 < WORD_SIZE;
        }
        word.text[length] = '\0';
        word.colon = plain->text[at + strspn(plain->text + at, " .")] == ':';
        word.alone = word.first && *ascii_skip_space(plain->text + at) == '\0';
        if (!take_label(reader, &word)) {
            (reader->answers->type == ANSWERS_HINTS ? take_hint_word : take_squares)(reader, &word);
        }
        reader->previous = word;
        starts_line = false;
    }
    return at;
}

// Prose belongs to an entry only if it follows on at once, and has a move or the entry began so.
// Otherwise the squares that it names would be taken for more moves.
static void begin_line(struct answers_reader *reader, const struct plain *plain) {
    size_t words = 0;
    size_t squares = 0;
    for (const char *at = ascii_skip_space(plain->text); *at; at = ascii_skip_space(at)) {
        char word[WORD_SIZE];
        const size_t length = strcspn(at, " \t");
        snprintf(word, sizeof word, "%.*s", (int)length, at);
        at += length;
        const size_t before = squares;
        square_id square;
        for (const char *rest = word; next_square(word, &rest, &square);) {
            squares++;
        }
        if (length > LONG_WORD * (2 + squares - before) && !strchr(word, '/')) {
            // A font with a private encoding garbles a line into such words.
            squares = before;
            words += length / LONG_WORD + 1;
        } else {
            words += squares == before && length > 1 && !strpbrk(word, "0123456789");
        }
    }
    reader->prose =
        reader->answers->type == ANSWERS_SOLUTIONS && words >= PROSE_WORDS && words > squares;
    reader->skipping = reader->prose && !(reader->continues && (reader->annotated || squares > 1));
    // A label that words follow, and then more words and no move, is a hint's or a caption.
    if (reader->squares == 0 && !reader->is_short && reader->answers->type == ANSWERS_SOLUTIONS &&
        (reader->has_words || !reader->numbered) && !reader->continues && words > 0 &&
        (reader->skipping || squares == 0) && !strchr(plain->text, '/')) {
        end_entry(reader);
    }
    reader->continues &= !reader->skipping && plain->length > 0;
}

struct passed_over answers_read_entries(struct answers *answers, struct line_reader *lines,
                                        enum label_style style, struct answers_section section) {
    struct answers_reader reader = {.answers = answers, .style = style, .topic = HINT_TOPICS};
    struct plain plain;
    line_reader_rewind(lines);
    for (struct line line; !answers->arena.failed && line_reader_next(lines, &line);) {
        if (line.flaw != LINE_SOUND) {
            struct error error;
            line_error(&line, &error);
            answers_report(answers, SEVERITY_ERROR, NULL, error.place, "%s", error.message);
        }
        if (line.number <= section.heading ||
            (section.next_heading > 0 && line.number >= section.next_heading)) {
            reader.passed.lines += line.length > 0;
            continue;
        }
        plain_read(&plain, line.text, (struct place){line.number, 1});
        begin_line(&reader, &plain);
        for (size_t at = take_words(&reader, &plain, true); plain.cut;
             at = take_words(&reader, &plain, false)) {
            plain_read(&plain, plain.source + plain.offset[at], plain_place(&plain, at));
        }
        reader.passed.lines += reader.skipping;
        reader.continues |= reader.open && reader.line_has_square;
        end_heading(&reader);
        end_line_of_moves(&reader);
        const char *level = caption_level(reader.previous.text, strlen(reader.previous.text));
        reader.level = level && reader.previous.first ? level : reader.level;
    }
    end_entry(&reader);
    buffer_free(&reader.pairs);
    buffer_free(&reader.short_moves);
    return reader.passed;
}
