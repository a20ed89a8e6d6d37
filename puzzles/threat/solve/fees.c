// Prepares a task and its nodes for fees. The rounds themselves are in simd/fee_kernel.h.
#include "puzzles/threat/solve/fees.h"

enum { USUAL_MOST = 512 };

static struct arrival *find_arrival(struct fees *fees, int colour, int fee,
                                    const struct cell_direction *rides) {
    struct arrival *arrival = fees->arrivals;
    for (; arrival < fees->arrivals + fees->arrival_count; arrival++) {
        if (arrival->colour == colour && arrival->fee == fee && arrival->rides == rides) {
            return arrival;
        }
    }
    fees->arrival_count++;
    arrival->colour = colour;
    arrival->fee = fee;
    arrival->rides = rides;
    return arrival;
}

void fees_begin(struct fees *fees, const struct threat_task *task) {
    int fee_of[DIRECTIONS] = {0};
    int long_leapers = 0;
    size_t most_rays = 0;
    fees->count = LEAP_FEES;
    fees->arrival_count = 0;
    for (int type = 1; type < task->type_end; type++) {
        const struct piece_geometry *piece = task->types[type].piece;
        const int colour = piece->sign < 0;
        fees->leaps_far[type] = false;
        for (size_t i = 0; i < piece->ray_count; i++) {
            const struct cell_ray *ray = &piece->rays[i];
            const bool rides = i >= piece->leap_count;
            const bool far = !rides && !ray->direction->adjacent;
            if (!far && fee_of[ray->index] == 0) {
                fee_of[ray->index] = fees->count++;
            }
            fees->of_ray[type][i] = find_arrival(fees, colour, far ? colour : fee_of[ray->index],
                                                 rides ? ray->direction : NULL);
            if (rides) {
                fees->of_line[colour][ray->index] = fees->of_ray[type][i];
            }
            fees->leaps_far[type] |= far;
        }
        long_leapers += fees->leaps_far[type] * task->types[type].count;
        most_rays = piece->ray_count > most_rays ? piece->ray_count : most_rays;
    }
    // A gain has a price for each threat and a fee for each ray. Each direction then brings to the
    // piece's cell a fee, a hidden threat and a blocked line. A long leaper brings a fee until it
    // is placed, and afterwards a hidden threat.
    const int terms = task->reach + (int)most_rays + 3 * (fees->count - LEAP_FEES) + long_leapers;
    fees->most = terms * USUAL_MOST > 2 * GAIN_PART ? 2 * GAIN_PART / terms : USUAL_MOST;
}

void fees_prepare(struct fees *fees, const struct threat_task *task, struct branch_node *node,
                  const int16_t error[CELLS], const struct bound_line *lines, size_t line_count) {
    if (node->fee_count == 0) {
        node->fee_count = (uint8_t)fees->count;
        memset(node->fee, 0, node->fee_count * sizeof *node->fee);
    }
    for (int i = 0; i < fees->count; i++) {
        fees->payers[i] = i >= LEAP_FEES;
    }
    for (int i = 0; i < fees->arrival_count; i++) {
        fees->arrivals[i].needed = false;
    }
    for (int type = 1; type < task->type_end; type++) {
        const struct piece_geometry *piece = task->types[type].piece;
        for (size_t i = 0; node->left[type] > 0 && i < piece->ray_count; i++) {
            fees->of_ray[type][i]->needed = true;
        }
        int16_t *payers = &fees->payers[piece->sign < 0];
        *payers = (int16_t)(*payers + fees->leaps_far[type] * node->left[type]);
    }
    memcpy(fees->sure_error, error, sizeof fees->sure_error);
    for (const struct bound_line *line = lines; line < lines + line_count; line++) {
        fees_line_arrival(fees, line)->needed = true;
        for (int i = 1; i < line->length; i++) {
            int16_t *sure = &fees->sure_error[line->cells[i]];
            *sure = (int16_t)(*sure - line->sign);
        }
    }
    fees->needed_count = 0;
    for (int i = 0; i < fees->arrival_count; i++) {
        fees->needed[fees->needed_count] = &fees->arrivals[i];
        fees->needed_count += fees->arrivals[i].needed;
    }
    fees->heading_size = 0;
}
