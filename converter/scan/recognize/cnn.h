// The small convolutional network that says what a square shows. training/train.py makes it.
#pragma once

#include "converter/scan/recognize/tile.h"

#define NETWORK_PIECES "KQRBNP"

enum sight_shape {
    SIGHT_EMPTY,
    SIGHT_WALL,
    SIGHT_NUMBER,
    SIGHT_STRANGE, // A letter, a word or a figure that is not upright.
    SIGHT_FIRST_PIECE,
    SIGHT_SHAPES = SIGHT_FIRST_PIECE + sizeof NETWORK_PIECES - 1,
};

// A small number at a piece's top right, as `rexsolus print` draws it.
enum sight_badge { BADGE_NONE, BADGE_ROUND, BADGE_SQUARE, SIGHT_BADGES };

// Each array holds chances that add up to 1.
struct sight {
    float shape[SIGHT_SHAPES];
    float black[2]; // If it is a piece.
    float negative[2];
    float tens[10];
    float units[10];
    float badge[SIGHT_BADGES];
};

struct cnn;

// NULL only without memory. Free it with free.
struct cnn *cnn_load(void);

// The average of what it sees in some crops of one square.
struct sight cnn_classify(struct cnn *network, const struct view *view, int index,
                          const struct crop *crops, size_t count);
