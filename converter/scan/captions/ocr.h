// Reads captions in pictures, by running Tesseract on the strips above and below each board.
#pragma once

#include "converter/scan/captions/placement.h"
#include "converter/scan/find/boards.h"

// Tesseract takes longer to start than to read a strip, so it is given many at once.
enum { OCR_QUEUE_LENGTH = 64 };

struct ocr_strip {
    size_t board; // The caller's number for it.
    enum caption_side side;
    struct text_box boards[2]; // This board and the next on that side, in the strip's pixels.
};

// A zeroed queue is empty.
struct ocr_queue {
    struct bitmap pictures[OCR_QUEUE_LENGTH];
    struct ocr_strip strips[OCR_QUEUE_LENGTH];
    size_t count;
};

// Queues the strip on one side of a grid, unless it is blank. The queue must have room. False only
// without memory.
bool ocr_add(struct ocr_queue *queue, const struct pyramid *pyramid,
             const struct board_grids *grids, size_t grid, size_t board, enum caption_side side);

// Reads the queued strips into `captions`, in their order. If it cannot, it sets the error.
bool ocr_read(const struct ocr_queue *queue, const struct label_reader *reader,
              struct side_caption captions[OCR_QUEUE_LENGTH], struct error *error);

// Empties the queue.
void ocr_clear(struct ocr_queue *queue);
