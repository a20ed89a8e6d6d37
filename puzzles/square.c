// The names of squares.
#include "puzzles/square.h"

#include "puzzles/base/ascii.h"

#define FILE_NAMES(f) f "1", f "2", f "3", f "4", f "5", f "6", f "7", f "8", f "9", f "10"

const char SQUARE_NAMES[SQUARE_COUNT][4] = {
    FILE_NAMES("a"), FILE_NAMES("b"), FILE_NAMES("c"), FILE_NAMES("d"),
    FILE_NAMES("e"), FILE_NAMES("f"), FILE_NAMES("g"), FILE_NAMES("h"),
    FILE_NAMES("i"), FILE_NAMES("j"), FILE_NAMES("k"), FILE_NAMES("l"),
};

const char *square_read(const char *text, square_id *square) {
    const int file = char_lower(text[0]) - 'a';
    if (file < 0 || file >= BOARD_MAX_FILES || text[1] < '1' || text[1] > '9') {
        return NULL;
    }
    const bool tenth = text[1] == '1' && text[2] == '0';
    const char *rest = text + (tenth ? 3 : 2);
    if (char_is_digit(*rest)) {
        return NULL;
    }
    *square = square_at(file, tenth ? 9 : text[1] - '1');
    return rest;
}
