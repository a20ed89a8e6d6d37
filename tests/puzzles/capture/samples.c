// What the capture tests share. Nothing here uses the solvers' own view of a puzzle.
#include "tests/puzzles/capture/samples.h"

#include "puzzles/capture/rules.h"

#include <stdlib.h>

static const char LETTERS[] = "KQRBNP";

const struct variant *sample_variant(struct rng *rng, bool hoppers) {
    static const char *const MOVES[] = {
        "K",
        "Q",
        "R",
        "B",
        "N",
        "fF",
        "KN",
        "QN",
        "NN",
        "R2",
        "WD",
        "DD",
        "FAC",
        "nN",
        "nNW",
        "nAF",
        "nDK",
        "nZ",
        "fhN",
        "RDD",
        // The hoppers come last.
        "pR",
        "gQ",
        "pQ",
        "pRF",
        "gQW",
        "pBgR",
        "pQ2",
        "RpR",
        "pQN",
        "pDDK",
    };
    enum { HOPPERS = 10 };
    static const char *const LIMITS[] = {"none", "none", "none", "1", "2", "2", "3", "5"};
    struct buffer pieces = {0};
    for (const char *letter = LETTERS; *letter; letter++) {
        const uint32_t choice = rng_below(rng, LENGTH(MOVES) - (hoppers ? 0 : HOPPERS));
        buffer_format(&pieces, "%s%c: {name: piece %c, moves: %s}", letter > LETTERS ? ", " : "",
                      *letter, *letter, MOVES[choice]);
    }
    const char *limit = LIMITS[rng_below(rng, LENGTH(LIMITS))];
    const char *counted = rng_below(rng, 4) == 0 ? "false" : "true";
    const struct variant *variant = support_define(
        "{extends: ranger, pieces: {%s}, capture-limit: %s, survivor: %s, count-last-piece: %s}",
        buffer_string(&pieces), limit, rng_below(rng, 3) == 0 ? "K" : "none", counted);
    buffer_free(&pieces);
    return variant;
}

const struct variant *sample_alternating(struct rng *rng, const struct variant *variant) {
    return support_define("{extends: %s, colours: alternate, count-last-piece: %s}", variant->name,
                          rng_below(rng, 2) == 0 ? "false" : "true");
}

static square_id free_square(struct rng *rng, const struct board *board) {
    for (;;) {
        const int file = (int)rng_below(rng, board->files);
        const square_id square = square_at(file, (int)rng_below(rng, board->ranks));
        if (board->cell[square] == CELL_EMPTY) {
            return square;
        }
    }
}

struct position sample_position(struct rng *rng, const struct variant *variant, int files,
                                int ranks, int pieces) {
    struct position position = {variant, .board = {.files = files, .ranks = ranks}};
    const int limit = variant->settings[CAPTURE_LIMIT];
    const bool spent = limit > 0 && rng_below(rng, 3) == 0;
    // Two survivors never make a solution, so they are kept rare.
    const bool one_king = variant->settings[CAPTURE_SURVIVOR] && rng_below(rng, 8) > 0;
    const bool turns = variant->takes_turns;
    position.black_to_move = turns && rng_below(rng, 2) == 0;
    // The first piece is of the colour that must win.
    bool black = turns && position.black_to_move == (pieces % 2 == 0);
    for (int i = 0; i < pieces; i++, black ^= turns && rng_below(rng, 100) > 0) {
        const square_id square = free_square(rng, &position.board);
        const uint32_t sort = !one_king ? rng_below(rng, 6) : i == 0 ? 0 : 1 + rng_below(rng, 5);
        board_put(&position.board, square,
                  (char)(black ? char_lower(LETTERS[sort]) : LETTERS[sort]));
        if (spent && rng_below(rng, 4) == 0) {
            square_numbers_set(&position.captures_left, square, (int)rng_below(rng, limit + 1));
        }
    }
    const int walls = rng_below(rng, 3) == 0 ? (files * ranks - pieces) / 4 : 0;
    for (int i = 0; i < walls; i++) {
        board_put(&position.board, free_square(rng, &position.board), CELL_WALL);
    }
    struct error error = {0};
    cr_assert(position_validate(&position, &error), "%s", error.message);
    return position;
}

const char *sample_text(const struct position *position) {
    static struct buffer text;
    buffer_clear(&text);
    board_write_fen(&position->board, &text);
    buffer_add(&text, position->black_to_move ? " b" : " w");
    for (struct squares rest = position->captures_left.squares; squares_any(rest);) {
        const square_id square = squares_pop(&rest);
        buffer_format(&text, " %s=%d", square_name(square), capture_left(position, square));
    }
    for (const char *letter = LETTERS; *letter; letter++) {
        buffer_format(&text, " %c:%s", *letter, variant_piece(position->variant, *letter)->betza);
    }
    buffer_format(&text, " limit %d survivor %d", position->variant->settings[CAPTURE_LIMIT],
                  position->variant->settings[CAPTURE_SURVIVOR]);
    return buffer_string(&text);
}

// A line's key has the last letter in its low byte, then four bits a piece for where it is left to.
struct lines {
    uint8_t number[SQUARE_COUNT];
    uint64_t *keys;
    size_t count;
    size_t capacity;
    // Where the same moves in another order have led before. Newer visits push older ones out.
    struct visit {
        uint64_t key;
        uint64_t pieces;
        letter_set last;
    } visits[4096];
};

static uint64_t pack_pieces(const struct position *position) {
    uint64_t packed = 0;
    for (struct squares rest = position->board.pieces; squares_any(rest);) {
        const square_id square = squares_pop(&rest);
        const uint64_t letter = strchr(LETTERS, char_upper(position->board.cell[square])) - LETTERS;
        packed = packed << 1 | char_is_lower(position->board.cell[square]);
        packed = packed << 6 | (letter + 1) << 3 | (capture_left(position, square) & 7);
    }
    return packed;
}

static letter_set play_all(struct lines *lines, const struct position *position, uint64_t key,
                           struct truth *truth) {
    const char *cell = position->board.cell;
    struct squares pieces = position->board.pieces;
    if (squares_count(pieces) == 1) {
        if (lines->count == lines->capacity) {
            lines->capacity = 2 * lines->capacity + 64;
            uint64_t *keys = realloc(lines->keys, lines->capacity * sizeof key);
            cr_assert_not_null(keys);
            lines->keys = keys;
        }
        const char last = cell[squares_pop(&pieces)];
        lines->keys[lines->count++] =
            key | (capture_counts_last_piece(position->variant) ? (uint64_t)last : 0);
        return letter_bit(last);
    }
    const uint64_t packed = pack_pieces(position);
    struct visit *visit = &lines->visits[rng_mix(key ^ rng_mix(packed)) % LENGTH(lines->visits)];
    if (visit->key == key && visit->pieces == packed) {
        return visit->last;
    }
    letter_set all_last = 0;
    while (squares_any(pieces)) {
        const square_id from = squares_pop(&pieces);
        for (struct squares prey = capture_legal(position, from); squares_any(prey);) {
            const square_id to = squares_pop(&prey);
            struct position next = *position;
            capture_play(&next, (struct move){from, to});
            const uint64_t move = (uint64_t)lines->number[to] << (4 + 4 * lines->number[from]);
            const letter_set last = play_all(lines, &next, key | move, NULL);
            all_last |= last;
            if (truth) {
                truth->last[char_upper(cell[from]) - 'A'][char_upper(cell[to]) - 'A'] |= last;
            }
        }
    }
    *visit = (struct visit){key, packed, all_last};
    return all_last;
}

static int compare_keys(const void *a, const void *b) {
    const uint64_t first = *(const uint64_t *)a;
    const uint64_t second = *(const uint64_t *)b;
    return (first > second) - (first < second);
}

struct truth sample_truth(const struct position *position) {
    struct truth truth = {0};
    struct lines lines = {0};
    uint8_t count = 0;
    for (struct squares rest = position->board.pieces; squares_any(rest);) {
        lines.number[squares_pop(&rest)] = ++count;
    }
    play_all(&lines, position, 0, &truth);
    if (lines.keys) {
        qsort(lines.keys, lines.count, sizeof *lines.keys, compare_keys);
        for (size_t i = 0; i < lines.count; i++) {
            truth.solutions += i == 0 || lines.keys[i] != lines.keys[i - 1];
        }
    }
    free(lines.keys);
    return truth;
}

char assert_wins(const struct position *position, const struct solution *solution) {
    struct position now = *position;
    size_t played = 0;
    while (played < solution->length && position_is_legal(&now, solution->moves[played])) {
        capture_play(&now, solution->moves[played++]);
    }
    if (played < solution->length || squares_count(now.board.pieces) != 1) {
        cr_assert_fail("the line fails after %zu moves in %s", played, sample_text(position));
    }
    return now.board.cell[squares_pop(&now.board.pieces)];
}

void assert_count(const struct position *position, const struct solution_count *counted,
                  uint64_t count) {
    if (counted->count != count) {
        cr_assert_fail("%zu solutions, not %zu, in %s", (size_t)counted->count, (size_t)count,
                       sample_text(position));
    }
    uint8_t identities[2][SQUARE_COUNT + 1] = {{0}};
    for (size_t i = 0; i < 2 && i < count; i++) {
        const struct solution *example = &counted->examples[i];
        const char last = assert_wins(position, example);
        identities[i][SQUARE_COUNT] = capture_counts_last_piece(position->variant) ? last : 0;
        for (size_t j = 0; j < example->length; j++) {
            identities[i][example->moves[j].from] = 1 + example->moves[j].to;
        }
    }
    if (count > 1 && memcmp(identities[0], identities[1], sizeof identities[0]) == 0) {
        cr_assert_fail("the examples are one solution in %s", sample_text(position));
    }
}
