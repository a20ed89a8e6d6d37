// Runs the network: five layers of 3x3 filters, and two that see the whole square.
#include "converter/scan/recognize/cnn.h"

#include "converter/scan/recognize/weighted_sum.h"
#include "puzzles/base/embedded_file.h"

#include <assert.h>
#include <stdlib.h>

extern const struct embedded_file SCAN_DATA[];

enum {
    ANSWERS = sizeof(struct prediction) / sizeof(float),
    MOST_VALUES = TILE_AREA * 4, // That go into or come out of a layer.
    CACHE_LINE = 64,
    PLACE_SCALE = 8, // The network's units in a square's side.
};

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
    weighted_sum *add_terms;
    float values[MOST_VALUES];
    struct sum_term terms[MOST_VALUES]; // The values that are not zero.
    int first_term[TILE_AREA + 1];      // Of each point.
    float sums[TILE_AREA][SUM_LANES];
    // For each block of SUM_LANES outputs: their biases, then a row of weights for each input.
    const float *layers[LENGTH(LAYERS)];
    float weights[];
};

static int fan_in(const struct cnn_layer *layer) {
    return layer->kernel * layer->kernel * layer->inputs;
}

static int block_size(const struct cnn_layer *layer) {
    return (fan_in(layer) + 1) * SUM_LANES;
}

static int weight_count(const struct cnn_layer *layer) {
    return (layer->outputs + SUM_LANES - 1) / SUM_LANES * block_size(layer);
}

static float read_fixed_point(const unsigned char *bytes) {
    const uint32_t word =
        bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 | (uint32_t)bytes[3] << 24;
    return (float)(int32_t)word / (1 << 24);
}

struct cnn *cnn_load(void) {
    size_t count = 0;
    for (const struct cnn_layer *layer = LAYERS; layer < LAYERS + LENGTH(LAYERS); layer++) {
        count += (size_t)weight_count(layer);
    }
    struct cnn *network = calloc(1, sizeof *network + CACHE_LINE + count * sizeof(float));
    if (!network) {
        return NULL;
    }
    const unsigned char *bytes = SCAN_DATA[0].bytes;
    network->add_terms = weighted_sum_choose(false);
    // A vector that lies across two cache lines takes twice as long to load.
    float *weights = network->weights + -(uintptr_t)network->weights % CACHE_LINE / sizeof(float);
    for (size_t i = 0; i < LENGTH(LAYERS); i++) {
        network->layers[i] = weights;
        for (int output = 0; output < LAYERS[i].outputs; output++) {
            const float scale = read_fixed_point(bytes);
            float *column =
                weights + output / SUM_LANES * block_size(&LAYERS[i]) + output % SUM_LANES;
            column[0] = read_fixed_point(bytes + 4);
            bytes += 8;
            for (int input = 1; input <= fan_in(&LAYERS[i]); input++) {
                column[input * SUM_LANES] = scale * (float)(int8_t)*bytes++;
            }
        }
        weights += weight_count(&LAYERS[i]);
    }
    assert(bytes == SCAN_DATA[0].bytes + SCAN_DATA[0].size);
    return network;
}

// Half of all inputs are zero, so the others are listed first. Their rows count from the left of
// the picture, which lets one list serve every place of the kernel.
static void list_terms(struct cnn *network, const struct cnn_layer *layer, const float *in) {
    int count = 0;
    for (int y = 0; y < layer->side; y++) {
        for (int x = 0; x < layer->side; x++) {
            network->first_term[y * layer->side + x] = count;
            for (int row = x * layer->inputs; row < (x + 1) * layer->inputs; row++, in++) {
                network->terms[count] = (struct sum_term){*in, row};
                count += *in != 0;
            }
        }
    }
    network->first_term[layer->side * layer->side] = count;
}

// Of the output, before any pooling.
static int output_side(const struct cnn_layer *layer) {
    return layer->kernel == 3 ? layer->side : 1;
}

// Sums one block of outputs at every point. It takes a line of the kernel at a time, whose weights
// fit in the fastest cache.
static void convolve(struct cnn *network, const struct cnn_layer *layer, const float *block) {
    const int margin = layer->kernel == 3;
    const int side = output_side(layer);
    for (int point = 0; point < side * side; point++) {
        memcpy(network->sums[point], block, sizeof network->sums[point]);
    }
    for (int line = 0; line < layer->kernel; line++) {
        for (int y = 0; y < side; y++) {
            const int from = y + line - margin;
            for (int x = 0; from >= 0 && from < layer->side && x < side; x++) {
                const int *first = network->first_term + from * layer->side;
                const int left = x - margin;
                const int right = left + layer->kernel;
                network->add_terms(
                    network->terms + first[left < 0 ? 0 : left],
                    network->terms + first[right < layer->side ? right : layer->side], block,
                    1 + (line * layer->kernel - left) * layer->inputs, network->sums[y * side + x]);
            }
        }
    }
}

// Leaves the outputs in `values`, where `in` may be too. Keeping the greatest, from zero up, both
// rectifies and pools.
static void run_layer(struct cnn *network, size_t index, const float *in) {
    const struct cnn_layer *layer = &LAYERS[index];
    const int side = output_side(layer);
    const int shift = layer->pooled;
    const float least = index + 1 < LENGTH(LAYERS) ? 0 : -INFINITY; // Answers may be negative.
    list_terms(network, layer, in);
    for (int i = 0; i < (side >> shift) * (side >> shift) * layer->outputs; i++) {
        network->values[i] = least;
    }
    for (int start = 0; start < layer->outputs; start += SUM_LANES) {
        convolve(network, layer, network->layers[index] + start / SUM_LANES * block_size(layer));
        const int lanes = layer->outputs - start < SUM_LANES ? layer->outputs - start : SUM_LANES;
        for (int y = 0; y < side; y++) {
            for (int x = 0; x < side; x++) {
                const int point = (y >> shift) * (side >> shift) + (x >> shift);
                float *out = network->values + point * layer->outputs + start;
                for (int i = 0; i < lanes; i++) {
                    out[i] = greater(out[i], network->sums[y * side + x][i]);
                }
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
    const float share = 1 / (float)count;
    struct prediction prediction = {0};
    for (size_t crop = 0; crop < count; crop++) {
        struct square_tile tile;
        view_cut(view, index, crops[crop], &tile);
        for (size_t i = 0; i < LENGTH(LAYERS); i++) {
            run_layer(network, i, i == 0 ? tile.grey : network->values);
        }
        const float *scores = add_chances(network->values, prediction.shape, CLASS_COUNT, share);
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
