// Labels, illustrations and ids, judged over a whole file or a whole run.
#include "converter/scan/naming.h"

static const struct place NOWHERE = {0, 0};

// The boards of one file: from `first` up to, but not including, `end`.
struct file_boards {
    struct found_board *first;
    struct found_board *end;
};

// Steps to the next file, from a zeroed start, and makes it the one that messages name.
static bool next_file(struct board_collection *collection, struct file_boards *file) {
    if (collection->count == 0 || file->end == collection->boards + collection->count) {
        return false;
    }
    file->first = file->end = file->end ? file->end : collection->boards;
    while (file->end < collection->boards + collection->count &&
           file->end->file == file->first->file) {
        file->end++;
    }
    collection->loader->file = file->first->file;
    return true;
}

static bool same_text(const char *a, const char *b) {
    return a && b && strcmp(a, b) == 0;
}

void naming_settle_labels(struct board_collection *collection) {
    for (struct file_boards file = {0}; next_file(collection, &file);) {
        struct side_votes votes = {0};
        for (const struct found_board *board = file.first; board < file.end; board++) {
            placement_vote(&votes, board->sides);
        }
        for (struct found_board *board = file.first; board < file.end; board++) {
            if (!board->anchored_id) {
                board->label = placement_label(&votes, board->sides);
            }
            board->label.level = board->label.level ? board->label.level : board->heading_level;
        }
    }
}

// Whether a puzzle before this board has its number. After the heading of the solutions, the last
// heading of a level no longer counts.
static bool repeats_number(const struct found_board *first, const struct found_board *board) {
    for (const struct found_board *other = first; other < board; other++) {
        if (!other->passed_over && same_text(other->label.id, board->label.id) &&
            (other->section == AMONG_PUZZLES || board->solved)) {
            return true;
        }
    }
    return false;
}

// A heading alone proves little, since puzzles may follow the rules with no heading of their own.
static void mark_illustrations(struct board_collection *collection, struct file_boards file) {
    size_t numbered = 0;
    size_t elsewhere = 0;
    for (const struct found_board *board = file.first; board < file.end; board++) {
        numbered += board->label.id != NULL;
        elsewhere += !board->label.illustration &&
                     (board->label.id || board->section != AMONG_ILLUSTRATIONS);
    }
    const bool most_numbered = 2 * numbered > (size_t)(file.end - file.first);
    size_t count = 0;
    const struct found_board *example = NULL;
    for (struct found_board *board = file.first; board < file.end; board++) {
        if (board->anchored_id) {
            continue;
        }
        if (board->label.id) {
            // The solutions may be a picture of their own.
            board->passed_over = board->solved ? repeats_number(collection->boards, board)
                                               : board->section != AMONG_PUZZLES &&
                                                     repeats_number(file.first, board);
        } else if (board->label.illustration) {
            board->passed_over = elsewhere > 0;
        } else if (board->section != AMONG_PUZZLES) {
            board->passed_over = most_numbered || (elsewhere > 0 && board->solved) ||
                                 (board->section == AMONG_ILLUSTRATIONS && numbered > 0);
        }
        count += board->passed_over;
        example = !example && board->passed_over ? board : example;
    }
    if (example) {
        loader_report(collection->loader, SEVERITY_NOTE, "illustration", NOWHERE,
                      "%zu board%s, from page %zu on, %s passed over as showing rules or "
                      "solutions; --no-captions keeps every board",
                      count, count == 1 ? "" : "s", example->page > 0 ? example->page : 1,
                      count == 1 ? "is" : "are");
    }
}

static bool number_of(const struct found_board *board, int64_t *number) {
    return !board->passed_over && !board->anchored_id && board->label.id &&
           ascii_number(board->label.id, 0, INT32_MAX, number);
}

// A board that is not found at all leaves a gap in numbers that otherwise count on by one.
static void report_gaps(struct board_collection *collection, struct file_boards file) {
    int64_t least = INT32_MAX;
    int64_t most = 0;
    int64_t numbered = 0;
    int64_t number = 0;
    for (const struct found_board *board = file.first; board < file.end; board++) {
        if (number_of(board, &number)) {
            least = number < least ? number : least;
            most = number > most ? number : most;
            numbered++;
        }
    }
    for (int64_t wanted = least; wanted < most && 3 * (most - least + 1) <= 4 * numbered;
         wanted++) {
        const struct found_board *board = file.first;
        while (board < file.end && !(number_of(board, &number) && number == wanted)) {
            board++;
        }
        if (board == file.end) {
            loader_report(collection->loader, collection->doubt, "missing-board", NOWHERE,
                          "the captions run from %d to %d, but no board has %d; see whether its "
                          "board or its caption is missed",
                          (int)least, (int)most, (int)wanted);
        }
    }
}

void naming_find_puzzles(struct board_collection *collection) {
    for (struct file_boards file = {0}; next_file(collection, &file);) {
        mark_illustrations(collection, file);
        report_gaps(collection, file);
    }
}

// A puzzle other than `board` that has this id, or NULL.
static const struct found_board *holder_of(const struct board_collection *collection,
                                           const struct found_board *board, const char *id) {
    for (size_t i = 0; i < collection->count; i++) {
        const struct found_board *other = &collection->boards[i];
        if (other != board && same_text(other->id, id)) {
            return other;
        }
    }
    return NULL;
}

PRINTF_LIKE(2, 3) static const char *format_id(struct arena *arena, const char *format, ...) {
    struct buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vformat(&text, format, arguments);
    va_end(arguments);
    const char *id = arena_copy(arena, buffer_string(&text));
    arena->failed |= text.failed;
    buffer_free(&text);
    return id ? id : "";
}

// The id that the board's source gives it, or NULL.
static const char *given_id(const struct found_board *board) {
    return board->anchored_id ? board->anchored_id
           : board->label.id  ? board->label.id
                              : board->stem;
}

// Where numbers start again at each level, every id takes its level, as in "expert-3".
static void add_levels(struct board_collection *collection) {
    bool restart = false;
    for (size_t i = 0; i < collection->count && !restart; i++) {
        const struct found_board *board = &collection->boards[i];
        const struct found_board *other = holder_of(collection, board, board->id);
        restart = other && !board->anchored_id && board->label.level && other->label.level &&
                  !same_text(board->label.level, other->label.level);
    }
    for (size_t i = 0; i < collection->count && restart; i++) {
        struct found_board *board = &collection->boards[i];
        const char *rest =
            board->id && board->label.level ? ascii_after(board->id, board->label.level) : "-";
        if (!rest || *rest != '-') {
            board->id = format_id(&collection->arena, "%s-%s", board->label.level, board->id);
        }
    }
}

// The id itself if it is free, or else the first of "ID-2", "ID-3" and so on that is.
static const char *free_id(struct board_collection *collection, const struct found_board *board,
                           const char *id) {
    const char *free = id;
    for (size_t copy = 2; holder_of(collection, board, free) && !collection->arena.failed; copy++) {
        free = format_id(&collection->arena, "%s-%zu", id, copy);
    }
    return free;
}

void naming_settle_ids(struct board_collection *collection) {
    struct found_board *boards = collection->boards;
    for (size_t i = 0; i < collection->count; i++) {
        boards[i].id = boards[i].passed_over ? NULL : given_id(&boards[i]);
    }
    add_levels(collection);
    for (size_t i = 0; i < collection->count; i++) {
        const struct found_board *other = holder_of(collection, &boards[i], boards[i].id);
        if (other && other < &boards[i]) {
            boards[i].id = free_id(collection, &boards[i], boards[i].id);
            collection->loader->file = boards[i].file;
            loader_report(collection->loader, SEVERITY_NOTE, "renamed", NOWHERE,
                          "a board in %.200s has the id %.100s already, so this one is %.110s",
                          other->file, other->id, boards[i].id);
        }
    }
    for (size_t i = 0, position = 0; i < collection->count; i++) {
        position += !boards[i].passed_over;
        if (!boards[i].passed_over && !boards[i].id) {
            boards[i].id =
                free_id(collection, &boards[i], format_id(&collection->arena, "%zu", position));
        }
    }
}
