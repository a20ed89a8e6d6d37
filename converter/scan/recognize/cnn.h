// The small convolutional network that says what a square shows. Its weights come from
// converter/scan/training/train.py.
#pragma once

#include "converter/scan/recognize/tile.h"

#define CNN_PIECES "KQRBNP"

enum square_class {
    CLASS_EMPTY,
    CLASS_WALL,
    CLASS_NUMBER,
    CLASS_UNKNOWN, // A letter, a word or a figure that is not upright.
    CLASS_FIRST_PIECE,
    CLASS_COUNT = CLASS_FIRST_PIECE + sizeof CNN_PIECES - 1,
};

// A small number at a piece's top right, as `rexsolus print` draws it.
enum badge_class { BADGE_NONE, BADGE_ROUND, BADGE_SQUARE, BADGE_COUNT };

// The network's output for one square. Each array holds chances that add up to 1.
struct prediction {
    float shape[CLASS_COUNT];
    float black[2]; // If it is a piece.
    float negative[2];
    float tens[10];
    float units[10];
    float badge[BADGE_COUNT];
    float corner[2]; // Whether an empty square has a small number in a corner.
    // Where the largest of those is. `side` is its height, or more if it is wide.
    struct crop corner_place;
};

struct cnn;

// Unpacks the embedded weights. NULL only without memory. Release the network with free.
struct cnn *cnn_load(void);

// Classifies one square, averaging the predictions for the given crops of it. Places are in
// the square, whatever the crops.
struct prediction cnn_classify(struct cnn *network, const struct board_view *view, int index,
                               const struct crop *crops, size_t count);
