// The text between two boards is seen whole, so each line is given to its owner once:
//
//     . . Q .
//     Solution: c4xb3      What touches a board, or is usually written after one, is that board's.
//
//     Expert               What else stands above the next puzzle's caption is a heading.
//
//     Puzzle 2             The caption and all that follows it are the next board's.
//     . R . .
#include "formats/text/attach_captions.h"

#include "formats/text/window.h"
#include "formats/yaml/walk.h"

// A caption, a key or moves.
struct remark {
    const struct text_line *line;
    bool under;  // Its paragraph touches the board above,
    bool over;   // or the board below.
    bool opens;  // It is the first line of its paragraph,
    bool closes; // or the last.
    bool solved; // A solution follows it in its paragraph, with no caption between them.
};

static bool has(const struct record *record, enum key_id key) {
    return key != KEY_OTHER && record_value(record, key);
}

static bool has_id(const struct text_line *line) {
    return span_length(line->caption.id) > 0;
}

// Normalises a line, and frees the copies from the last one.
static void open_line(struct caption_state *captions, const struct text_line *line,
                      struct plain *plain) {
    diagram_line_normalize(&line->drawn, plain);
    if (!captions->loader->scratch.failed) {
        arena_reset(&captions->loader->scratch);
    }
}

// A copy of the span's text, until the next line is opened.
static const char *text_of(struct caption_state *captions, const struct plain *plain,
                           struct span span) {
    return caption_copy(plain, span, &captions->loader->scratch);
}

// Gives the record a key, unless it has one or the value is empty.
static void add_default(struct record *record, enum key_id key, const char *value,
                        struct place place) {
    if (value[0] && !has(record, key)) {
        record_add(record, KEYS[key].name, value, place);
    }
}

// A caption's words are the title if it has an id or `may_be_title`, unless there is one already.
static void add_caption(struct caption_state *captions, const struct plain *plain,
                        const struct caption *caption, bool may_be_title) {
    struct record *record = &captions->record;
    const struct place place = plain_place(plain, caption->start);
    const char *words = text_of(captions, plain, caption->title);
    const char *side = caption_side(plain, caption->title);
    add_default(record, KEY_ID, text_of(captions, plain, caption->id), place);
    add_default(record, KEY_LEVEL, caption->level, place);
    if (side && record->position.variant && record->position.variant->takes_turns) {
        record_add(record, FIELD_TO_MOVE, side, place);
        words = strlen(words) > strlen("(Black to move.)") ? words : ""; // It says nothing else.
    }
    if ((may_be_title || span_length(caption->id) > 0) && !has(record, KEY_TITLE)) {
        add_default(record, KEY_TITLE, words, place);
    } else if (words[0]) {
        record_append(record, FIELD_NOTE, "\n", words, place);
    }
}

void captions_add_beside(struct caption_state *captions, const struct text_line *line) {
    struct plain plain;
    open_line(captions, line, &plain);
    add_caption(captions, &plain, &line->caption, true);
    add_caption(captions, &plain, &line->after, !line->after.is_note);
}

// Gives the puzzle a line. A value in quotes or brackets is YAML, which is how we write what is not
// one plain line. An unknown key that comes twice is more likely prose.
static void add_line(struct caption_state *captions, const struct text_line *line,
                     bool may_be_title) {
    struct record *record = &captions->record;
    struct plain plain;
    open_line(captions, line, &plain);
    if (line->role == ROLE_BLOCK) {
        // A second number is a part of the text, as in "Round 3", or by itself a page's.
        const bool second = has_id(line) && has(record, KEY_ID);
        const struct caption text = {.title =
                                         caption_trim(&plain, plain.content, CAPTION_ORNAMENTS),
                                     .start = line->caption.start};
        if (!second || strpbrk(plain.text, LETTERS)) {
            add_caption(captions, &plain, second ? &text : &line->caption, may_be_title);
        }
        return;
    }
    const char *key =
        line->known == KEY_OTHER ? text_of(captions, &plain, line->key) : KEYS[line->known].name;
    const char *value = text_of(captions, &plain, line->body);
    struct tree entry;
    struct error error = {0};
    if (char_in(value[0], "\"{[") && !ascii_equal(key, RECORD_MORE) &&
        yaml_read_string(value, &captions->loader->scratch, &entry, &error)) {
        entry.key = key;
        entry.place = line->place;
        record_add_entry(record, &entry);
    } else if (line->known == KEY_NOTE || line->role == ROLE_MOVES) {
        record_append(record, key, line->role == ROLE_MOVES ? " " : "\n", value, line->place);
    } else if (line->known == KEY_OTHER && value[0] != '{' && fields_find(&record->fields, key)) {
        const struct span all = {line->key.from, line->body.to};
        record_append(record, FIELD_NOTE, "\n", text_of(captions, &plain, all), line->place);
    } else {
        record_add(record, key, value, line->place);
    }
}

// Lists the lines that say something, and reports the comments among them. Returns how many.
static size_t list_remarks(struct loader *loader, const struct text_line *lines, size_t count,
                           bool over_board, struct remark *remarks) {
    size_t listed = 0;
    size_t paragraph = 0; // Where the latest one starts.
    bool under = true;
    for (const struct text_line *line = lines; line < lines + count; line++) {
        if (line->role == ROLE_COMMENT) {
            loader_report(loader, SEVERITY_NOTE, NULL, line->drawn.start,
                          "this comment holds a board, which is passed over; to read it, take off "
                          "the comment's marks");
        } else if (diagram_line_is_gap(&line->drawn)) {
            paragraph = listed;
            under = false;
        } else if (line_is_remark(line)) {
            remarks[listed] = (struct remark){line, .under = under, .opens = listed == paragraph};
            listed++;
        }
    }
    for (size_t i = listed; i-- > 0;) {
        struct remark *remark = &remarks[i];
        remark->over = over_board && i >= paragraph;
        remark->closes = i + 1 == listed || remark[1].opens;
        remark->solved = remark->line->known == KEY_SOLUTION ||
                         (!remark->closes && remark[1].solved && !has_id(remark->line));
    }
    return listed;
}

// The line that names the next puzzle: the last with a sure id, or else with any; or NULL.
static const struct text_line *find_caption(const struct remark *remarks, size_t count,
                                            const struct text_line *board) {
    const struct text_line *caption = NULL;
    // A board on one line may have its own caption, but the number in "4,,,," is a rank's label.
    for (size_t i = 0; board && i < count + (board->role != ROLE_BLOCK); i++) {
        const struct text_line *line = i < count ? remarks[i].line : board;
        if (has_id(line) && (!caption || line->caption.sure || !caption->caption.sure)) {
            caption = line;
        }
    }
    return caption;
}

// Whether a line may head the puzzle whose caption follows it. A level or a key does only in a file
// that has had one there before.
static bool may_head(const struct caption_state *captions, const struct text_line *line,
                     const struct text_line *caption) {
    if (line->known == KEY_LEVEL) {
        return captions->level.length > 0;
    }
    if (line->role != ROLE_KEY) {
        return line->caption.level[0] != '\0';
    }
    // "Id:" is one key among others, and may come after them.
    return line->known == KEY_VARIANT || (captions->keys_above >> line->known & 1) ||
           (caption->role == ROLE_KEY && line->known != KEY_OTHER);
}

// Whether a line is about the board above, if those before it in its paragraph are. `caption` is
// the next puzzle's, and may be NULL.
static bool is_about_last(const struct caption_state *captions, const struct remark *remark,
                          const struct text_line *caption) {
    const struct text_line *line = remark->line;
    const bool named = has(&captions->record, KEY_ID);
    if (named && has_id(line)) {
        return remark->under && !remark->over && line != caption && !line->caption.sure;
    }
    const bool not_next = named && caption && line < caption && !may_head(captions, line, caption);
    if (remark->under) {
        return !remark->over || not_next || line->trails;
    }
    if (remark->over) {
        return not_next && (line->known == KEY_SOLUTION || !remark->opens);
    }
    // A paragraph that stands apart goes with the solution in it.
    const bool solves = remark->solved && !has(&captions->record, KEY_SOLUTION);
    return line->trails ||
           (line->role == ROLE_KEY ? not_next && (solves || !remark->opens) : solves);
}

// Whether a remark, which is not the last, heads the solutions of several puzzles. Those are
// numbered.
static bool heads_list(const struct remark *remark) {
    const struct text_line *next = remark[1].line;
    return remark->line->heads_answers && !remark->under &&
           !(next->role == ROLE_MOVES && char_is_letter(*ascii_skip_space(next->drawn.text)));
}

// Gives the last puzzle its lines, and takes them off the list. Returns how many are left.
static size_t give_to_last(struct caption_state *captions, struct remark *remarks, size_t count,
                           const struct text_line *board) {
    const struct text_line *caption = find_caption(remarks, count, board);
    const bool named_above = has(&captions->record, KEY_ID);
    size_t left = 0;
    bool follows = false; // The paragraph so far is the puzzle's.
    bool passed = false;  // The caption of another puzzle has come, or a list of solutions.
    unsigned added = 0;   // A bit for each key that the paragraph has given it.
    for (size_t i = 0; i < count; i++) {
        const struct remark remark = remarks[i];
        const struct text_line *line = remark.line;
        // Moves go on over blank lines.
        if (remark.opens && (line->role != ROLE_MOVES || remark.over)) {
            added = 0;
        }
        passed |= captions->loader->count > 0 && i + 1 < count && heads_list(&remarks[i]);
        follows = (follows || remark.opens) && !passed &&
                  (!has(&captions->record, line->known) || line->known == KEY_NOTE ||
                   (added >> line->known & 1)) &&
                  is_about_last(captions, &remark, caption);
        if (follows) {
            add_line(captions, line, false);
            added |= 1U << line->known;
        } else if (has_id(line) && !line->caption.sure && !remark.under && !remark.over &&
                   !named_above && has(&captions->record, KEY_ID)) {
            continue; // Captions are under their boards here, so this is a page's number.
        } else {
            passed |= has_id(line);
            remarks[left++] = remark;
        }
    }
    return left;
}

// Gives the file's header a key, or a caption as its title.
static void add_to_header(struct caption_state *captions, const struct text_line *line,
                          const struct plain *plain) {
    const bool is_key = line->role != ROLE_BLOCK;
    const struct span words =
        is_key ? line->body : caption_trim(plain, plain->content, CAPTION_ORNAMENTS);
    const struct field field = {is_key ? text_of(captions, plain, line->key) : FIELD_TITLE,
                                text_of(captions, plain, words), .place = line->place};
    if (is_key && (char_in(field.value[0], "\"{[") || line->known == KEY_VARIANT)) {
        const size_t start = ascii_equal(field.key, RECORD_MORE) ? words.from : line->key.from;
        if (record_read_header(captions->loader,
                               text_of(captions, plain, (struct span){start, words.to}),
                               field.place)) {
            return;
        }
    }
    // These are a pack's own keys, and cannot be text.
    if (field.value[0] &&
        !ascii_is_among(field.key, strlen(field.key), "puzzles variant variants")) {
        loader_header_field(captions->loader, field);
    }
}

// Takes a line that stands above any caption, and is `apart` if it does not touch a board that has
// none. Returns whether it is left for the next puzzle.
static bool take_heading(struct caption_state *captions, const struct text_line *line, bool apart) {
    struct plain plain;
    open_line(captions, line, &plain);
    const char *value = text_of(captions, &plain, plain_trim(&plain, line->body, "\""));
    if (line->caption.level[0] || (line->known == KEY_LEVEL && apart)) {
        captions->level.length = 0;
        buffer_add(&captions->level, line->caption.level[0] ? line->caption.level : value);
        return false;
    }
    apart = apart && !caption_side(&plain, line->caption.title);
    if (!captions->begun && (apart || line->known == KEY_VARIANT) &&
        (!line->trails || line->known == KEY_NOTE || line->known == KEY_SOURCE)) {
        add_to_header(captions, line, &plain);
        return false;
    }
    if (line->known == KEY_VARIANT) {
        captions->variant = variant_set_find(captions->loader->variants, value, NULL);
    }
    return !apart || line->role != ROLE_BLOCK;
}

// A number with no board under it is a page's or a heading's, unless it is surely a puzzle's.
static void pass_over_caption(struct caption_state *captions, const struct text_line *line) {
    struct plain plain;
    open_line(captions, line, &plain);
    if (line->caption.sure) {
        loader_report(
            captions->loader, SEVERITY_WARNING, "no-board", line->place,
            "no board follows the caption of puzzle %.40s; add it, or take the caption out",
            text_of(captions, &plain, line->caption.id));
    } else if (!captions->begun && char_is_letter(plain.text[line->caption.start])) {
        add_to_header(captions, line, &plain);
    }
}

// Whether a line above the next puzzle's caption, or at the end, was surely meant for some board.
static bool is_stranded(const struct caption_state *captions, const struct remark *remark,
                        const struct text_line *caption) {
    const enum key_id key = remark->line->known;
    if (captions->ended) {
        return key == KEY_SOLUTION || key == KEY_LEVEL || key == KEY_VARIANT;
    }
    return key == KEY_SOLUTION && caption && !remark->over;
}

// Gives the next puzzle its caption and what follows that. The lines above are headings, but for
// those of a puzzle that has no board.
static void give_to_next(struct caption_state *captions, const struct remark *remarks, size_t count,
                         const struct text_line *board) {
    const struct text_line *caption = find_caption(remarks, count, board);
    const struct text_line *title = NULL;    // The last line of words that stands by itself.
    const struct text_line *passed = NULL;   // The last caption that has no board.
    const struct text_line *stranded = NULL; // The first.
    const struct remark *remark = remarks;
    for (; remark < remarks + count && remark->line != caption; remark++) {
        const struct text_line *line = remark->line;
        const bool is_key = line->role == ROLE_KEY;
        const bool apart = !remark->over || (caption && !(is_key && caption->role == ROLE_KEY));
        captions->keys_above |= is_key && remark->over && caption ? 1U << line->known : 0;
        if (has_id(line)) {
            pass_over_caption(captions, line);
            passed = line;
        } else if (passed && passed->caption.sure) {
            continue;
        } else if (captions->begun && is_stranded(captions, remark, caption)) {
            stranded = stranded ? stranded : line;
        } else if (!(passed && line->trails) && take_heading(captions, line, apart)) {
            add_line(captions, line, remark->over);
        } else if (remark->opens && remark->closes && span_length(line->caption.title) > 0 &&
                   !line->caption.is_note && !line->trails) {
            title = line;
        }
    }
    for (; remark < remarks + count; remark++) {
        add_line(captions, remark->line, remark->over);
    }
    if (stranded) {
        loader_report(
            captions->loader, SEVERITY_WARNING, "no-board", stranded->place,
            "it is not clear which board this line is about, so it is passed over; put it right "
            "under its board%s",
            stranded->known == KEY_SOLUTION ? ", or give a list of solutions to --solutions" : "");
    }
    if (title && !caption && captions->begun && !has(&captions->record, KEY_TITLE)) {
        add_line(captions, title, true);
    }
}

void captions_attach(struct caption_state *captions, const struct text_line *lines, size_t count,
                     const struct text_line *board) {
    struct record *record = &captions->record;
    struct remark remarks[WINDOW_LINES];
    count = list_remarks(captions->loader, lines, count, board != NULL, remarks);
    if (record->drawn) {
        count = give_to_last(captions, remarks, count, board);
        add_default(record, KEY_LEVEL, buffer_string(&captions->level), record->board_place);
        add_default(record, KEY_VARIANT, captions->variant ? captions->variant->name : "",
                    record->board_place);
        if (captions->level.failed) {
            record_no_memory(record);
        }
        record_submit(record, captions->loader);
    }
    record->position.variant = board ? board->drawn.alphabet.variant : NULL;
    give_to_next(captions, remarks, count, board);
    if (board) {
        record->drawn = captions->begun = true;
        record->board_place = board->place;
    }
    if (board && board->role != ROLE_BLOCK) {
        captions_add_beside(captions, board);
    }
}
