// A quick reader for the usual FEN board. In a large file the mix of digits, letters and slashes
// defeats the processor's branch prediction, so this reads each character without a branch.
#include "formats/fen/read_line.h"

// A character's traits. The low bits are how many squares it stands for.
enum { WIDTH = 15, IS_CELL = 16, IS_DIGIT = 32, IS_SLASH = 64 };

#define CELL (IS_CELL | 1)
#define CELLS_13 CELL, CELL, CELL, CELL, CELL, CELL, CELL, CELL, CELL, CELL, CELL, CELL, CELL

// clang-format off
static const uint8_t TRAITS[256] = {
    [CELL_WALL] = CELL,
    ['/'] = IS_SLASH,
    ['1'] = IS_DIGIT | 1, IS_DIGIT | 2, IS_DIGIT | 3, IS_DIGIT | 4, IS_DIGIT | 5,
            IS_DIGIT | 6, IS_DIGIT | 7, IS_DIGIT | 8, IS_DIGIT | 9,
    ['A'] = CELLS_13, CELLS_13,
    ['a'] = CELLS_13, CELLS_13,
};
// clang-format on

enum { LONGEST = SQUARE_COUNT + BOARD_MAX_RANKS };

const char *fen_read_usual_board(const char *text, struct board *board) {
    struct {
        uint8_t file;
        uint8_t row;
        char cell;
    } found[LONGEST];
    unsigned widths[LONGEST];
    unsigned count = 0;
    unsigned row = 0;
    unsigned file = 0;
    unsigned previous = 0;
    unsigned repeated = 0; // Two digits in a row make one number, which is left to the full reader.
    size_t length = 0;
    for (unsigned traits; (traits = TRAITS[(uint8_t)text[length]]) && length < LONGEST; length++) {
        found[count].file = (uint8_t)file;
        found[count].row = (uint8_t)row;
        found[count].cell = text[length];
        count += (traits & IS_CELL) != 0;
        file += traits & WIDTH;
        widths[row] = file;
        const unsigned slash = traits / IS_SLASH;
        row += slash;
        file &= slash - 1;
        repeated |= traits & previous;
        previous = traits;
    }
    bool usual = length < LONGEST && (text[length] == ' ' || text[length] == '\0') &&
                 !(repeated & IS_DIGIT) && file >= 1 && file <= BOARD_MAX_FILES &&
                 row < BOARD_MAX_RANKS;
    for (unsigned i = 0; i < row; i++) {
        // NOLINTNEXTLINE(clang-analyzer-core.UndefinedBinaryOperatorResult): set at each slash.
        usual &= widths[i] == file;
    }
    if (!usual) {
        return NULL;
    }
    board->files = (uint8_t)file;
    board->ranks = (uint8_t)(row + 1);
    struct squares pieces = {{0, 0}};
    for (unsigned i = 0; i < count; i++) {
        const square_id square = square_at(found[i].file, (int)row - found[i].row);
        board->cell[square] = found[i].cell;
        if (found[i].cell == CELL_WALL) {
            squares_add(&board->walls, square);
        } else {
            squares_add(&pieces, square);
        }
    }
    board->pieces = pieces;
    return text + length;
}
