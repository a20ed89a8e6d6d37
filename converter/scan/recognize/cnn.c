// Runs the network: five layers of 3x3 filters, and two that see the whole square.
#include "converter/scan/recognize/cnn.h"

#include "puzzles/base/embedded_file.h"

#include <assert.h>
#include <stdlib.h>

extern const struct embedded_file SCAN_DATA[];

enum {
    ANSWERS = sizeof(struct prediction) / sizeof(float),
    LANES = 32, // Outputs that are summed together, in registers.
    MOST_OUTPUTS = 128,
    MOST_VALUES = TILE_AREA * 16,
    MOST_INPUTS = 4 * 4 * 96, // Of one output.
    PLACE_SCALE = 8,          // The network's units in a square's side.
};

// Left to itself, the compiler makes the inner loop several times slower.
typedef float quad __attribute__((vector_size(4 * sizeof(float)), aligned(4), may_alias));

// Values are stored by row, column and channel.
static const struct cnn_layer {
    int side; // Of the input.
    int inputs;
    int kernel; // 3 keeps the side; any other size is that of the input.
    int outputs;
    bool pooled;
} LAYERS[] = {
    {32, 1, 3, 16, true},        {16, 16, 3, 32, true}, {8, 32, 3, 64, false},
    {8, 64, 3, 96, true},        {4, 96, 3, 96, false}, {4, 96, 4, 128, false},
    {1, 128, 1, ANSWERS, false},
};

struct cnn {
    float values[2][MOST_VALUES];
    const float *layers[LENGTH(LAYERS)]; // The biases, then a row of weights for each input.
    float weights[];
};

static int fan_in(const struct cnn_layer *layer) {
    return layer->kernel * layer->kernel * layer->inputs;
}

static int row_length(const struct cnn_layer *layer) {
    return (layer->outputs + LANES - 1) / LANES * LANES;
}

static float read_fixed_point(const unsigned char *bytes) {
    const uint32_t word =
        bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 | (uint32_t)bytes[3] << 24;
    return (float)(int32_t)word / (1 << 24);
}

struct cnn *cnn_load(void) {
    size_t count = 0;
    for (const struct cnn_layer *layer = LAYERS; layer < LAYERS + LENGTH(LAYERS); layer++) {
        count += (size_t)((fan_in(layer) + 1) * row_length(layer));
    }
    struct cnn *network = calloc(1, sizeof *network + count * sizeof(float));
    if (!network) {
        return NULL;
    }
    const unsigned char *bytes = SCAN_DATA[0].bytes;
    float *weights = network->weights;
    for (size_t i = 0; i < LENGTH(LAYERS); i++) {
        const int length = row_length(&LAYERS[i]);
        network->layers[i] = weights;
        for (int output = 0; output < LAYERS[i].outputs; output++) {
            const float scale = read_fixed_point(bytes);
            weights[output] = read_fixed_point(bytes + 4);
            bytes += 8;
            for (int input = 1; input <= fan_in(&LAYERS[i]); input++) {
                weights[input * length + output] = scale * (float)(int8_t)*bytes++;
            }
        }
        weights += (fan_in(&LAYERS[i]) + 1) * length;
    }
    assert(bytes == SCAN_DATA[0].bytes + SCAN_DATA[0].size);
    return network;
}

// One point's outputs, for the kernel whose top left is at (left, top). Half of all inputs are
// zero, so the others are listed first.
static void filter(const struct cnn_layer *layer, const float *weights, const float *in, int left,
                   int top, float *out) {
    const int length = row_length(layer);
    float values[MOST_INPUTS + 1];
    int rows[MOST_INPUTS + 1];
    int count = 0;
    for (int y = top < 0 ? 0 : top; y < top + layer->kernel && y < layer->side; y++) {
        for (int x = left < 0 ? 0 : left; x < left + layer->kernel && x < layer->side; x++) {
            const float *point = in + (y * layer->side + x) * layer->inputs;
            const int first = 1 + ((y - top) * layer->kernel + x - left) * layer->inputs;
            for (int channel = 0; channel < layer->inputs; channel++) {
                values[count] = point[channel];
                rows[count] = (first + channel) * length;
                count += point[channel] != 0;
            }
        }
    }
    for (int start = 0; start < length; start += LANES) {
        const quad *column = (const quad *)(weights + start);
        quad sums[] = {column[0], column[1], column[2], column[3],
                       column[4], column[5], column[6], column[7]};
        for (int i = 0; i < count; i++) {
            const quad *row = (const quad *)(weights + start + rows[i]);
            const float value = values[i];
#pragma GCC unroll 8
            for (int part = 0; part < LANES / 4; part++) {
                sums[part] += value * row[part];
            }
        }
#pragma GCC unroll 8
        for (int part = 0; part < LANES / 4; part++) {
            ((quad *)(out + start))[part] = sums[part];
        }
    }
}

// Starting from zero and keeping the greatest both rectifies and pools.
static void run_layer(const struct cnn_layer *layer, const float *weights, const float *in,
                      float *out) {
    const int margin = layer->kernel == 3;
    const int side = margin ? layer->side : 1;
    const int shrink = layer->pooled ? 2 : 1;
    memset(out, 0, (size_t)(side * side * layer->outputs) * sizeof *out);
    float sums[MOST_OUTPUTS] = {0};
    for (int y = 0; y < side; y++) {
        for (int x = 0; x < side; x++) {
            filter(layer, weights, in, x - margin, y - margin, sums);
            float *point = out + (y / shrink * (side / shrink) + x / shrink) * layer->outputs;
            for (int i = 0; i < layer->outputs; i++) {
                point[i] = greater(point[i], sums[i]);
            }
        }
    }
}

// Turns the next scores into chances, and adds a share of them. Returns the scores that follow.
static const float *add_chances(const float *scores, float *chances, size_t count, float share) {
    float top = scores[0];
    for (size_t i = 0; i < count; i++) {
        top = greater(top, scores[i]);
    }
    float total = 0;
    for (size_t i = 0; i < count; i++) {
        total += expf(scores[i] - top);
    }
    for (size_t i = 0; i < count; i++) {
        chances[i] += share * expf(scores[i] - top) / total;
    }
    return scores + count;
}

struct prediction cnn_classify(struct cnn *network, const struct board_view *view, int index,
                               const struct crop *crops, size_t count) {
    const size_t last = LENGTH(LAYERS) - 1;
    const float share = 1 / (float)count;
    struct prediction prediction = {0};
    for (size_t crop = 0; crop < count; crop++) {
        struct square_tile tile;
        view_cut(view, index, crops[crop], &tile);
        const float *values = tile.grey;
        for (size_t i = 0; i < last; i++) {
            run_layer(&LAYERS[i], network->layers[i], values, network->values[i % 2]);
            values = network->values[i % 2];
        }
        float answers[MOST_OUTPUTS] = {0};
        filter(&LAYERS[last], network->layers[last], values, 0, 0, answers);
        const float *scores = add_chances(answers, prediction.shape, CLASS_COUNT, share);
        scores = add_chances(scores, prediction.black, 2, share);
        scores = add_chances(scores, prediction.negative, 2, share);
        scores = add_chances(scores, prediction.tens, 10, share);
        scores = add_chances(scores, prediction.units, 10, share);
        scores = add_chances(scores, prediction.badge, BADGE_COUNT, share);
        const float *place = add_chances(scores, prediction.corner, 2, share);
        const float scale = crops[crop].side / PLACE_SCALE;
        prediction.corner_place.x += share * (crops[crop].x + scale * place[0]);
        prediction.corner_place.y += share * (crops[crop].y + scale * place[1]);
        prediction.corner_place.side += share * scale * place[2];
    }
    return prediction;
}
