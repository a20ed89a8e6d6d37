// Prepares a task and its nodes for fees. The rounds themselves are in simd/fee_kernel.h.
#include "puzzles/threat/solve/fees.h"

enum { USUAL_MOST = 512 };

// The place of a direction among those that have a fee. `known` lists them.
static int find_lane(struct fees *fees, const struct cell_direction **known,
                     const struct cell_direction *direction) {
    int lane = 0;
    while (lane < fees->direction_count && known[lane] != direction) {
        lane++;
    }
    fees->direction_count += lane == fees->direction_count;
    known[lane] = direction;
    fees->has_next.word[0][lane] = direction->has_room[0].word[0];
    fees->has_next.word[1][lane] = direction->has_room[0].word[1];
    fees->rise[lane] = (uint64_t)(direction->offset > 0 ? direction->offset : 0);
    fees->fall[lane] = (uint64_t)(direction->offset < 0 ? -direction->offset : 0);
    return lane;
}

static struct arrival *find_arrival(struct fees *fees, enum arrival_kind kind, int colour,
                                    int lane) {
    struct arrival *arrival = fees->arrivals;
    for (; arrival < fees->arrivals + fees->arrival_count; arrival++) {
        if (arrival->kind == kind && arrival->colour == colour && arrival->lane == lane) {
            return arrival;
        }
    }
    fees->arrival_count++;
    arrival->kind = kind;
    arrival->colour = colour;
    arrival->lane = lane;
    arrival->fee = kind == FAR_LEAP ? FAR_LEAP_FEE + colour : DIRECTION_FEE + lane;
    return arrival;
}

static void add_type(struct fees *fees, const struct cell_direction **known, int type,
                     const struct piece_geometry *piece) {
    const int colour = piece->sign < 0;
    fees->leaps_far[type] = false;
    for (size_t i = 0; i < piece->leap_count; i++) {
        fees->leaps_far[type] |= !piece->rays[i].direction->adjacent;
    }
    memset(fees->has_ray[type], 0, sizeof fees->has_ray[type]);
    for (size_t i = 0; i < piece->ray_count; i++) {
        const struct cell_ray *ray = &piece->rays[i];
        const enum arrival_kind kind = i >= piece->leap_count  ? RIDE
                                       : fees->leaps_far[type] ? FAR_LEAP
                                                               : NEAR_LEAP;
        const int lane = kind == FAR_LEAP ? 0 : find_lane(fees, known, ray->direction);
        struct arrival *arrival = find_arrival(fees, kind, colour, lane);
        fees->of_ray[type][i] = arrival;
        if (kind != FAR_LEAP) {
            fees->has_ray[type][kind][lane] = UINT64_MAX;
        }
        if (kind == RIDE) {
            arrival->direction = ray->direction;
            fees->of_line[colour][ray->index] = arrival;
            const int longest = ray->direction->longest;
            fees->longest = longest > fees->longest ? longest : fees->longest;
        }
    }
}

void fees_begin(struct fees *fees, const struct threat_task *task) {
    const struct cell_direction *known[FEE_DIRECTIONS];
    int far_leapers = 0;
    size_t most_rays = 0;
    fees->direction_count = 0;
    fees->longest = 0;
    fees->arrival_count = 0;
    memset(&fees->has_next, 0, sizeof fees->has_next);
    for (int type = 1; type < task->type_end; type++) {
        const struct piece_geometry *piece = task->types[type].piece;
        add_type(fees, known, type, piece);
        far_leapers += fees->leaps_far[type] * task->types[type].count;
        most_rays = piece->ray_count > most_rays ? piece->ray_count : most_rays;
    }
    // A gain has a price for each threat, a fee for each ray and one for standing. Each direction
    // then brings to the piece's cell a fee, a hidden threat and a blocked line. A far leaper
    // brings a fee until it is placed, and afterwards a hidden threat.
    const int terms = task->reach + (int)most_rays + 1 + 3 * fees->direction_count + far_leapers;
    fees->most = terms * USUAL_MOST > 2 * GAIN_PART ? 2 * GAIN_PART / terms : USUAL_MOST;
}

void fees_prepare(struct fees *fees, const struct threat_task *task, struct branch_node *node,
                  const int16_t error[CELLS], const struct bound_line *lines, size_t line_count) {
    if (node->fee_count == 0) {
        node->fee_count = (uint8_t)(DIRECTION_FEE + fees->direction_count);
        memset(node->fee, 0, node->fee_count * sizeof *node->fee);
        memset(node->share, 0, (size_t)task->type_end * sizeof *node->share);
    }
    for (int i = 0; i < fees->arrival_count; i++) {
        fees->arrivals[i].needed = false;
    }
    memset(fees->line_starts, 0, sizeof fees->line_starts);
    fees->far_leapers[0] = fees->far_leapers[1] = 0;
    for (int type = 1; type < task->type_end; type++) {
        const struct piece_geometry *piece = task->types[type].piece;
        for (size_t i = 0; node->left[type] > 0 && i < piece->ray_count; i++) {
            fees->of_ray[type][i]->needed = true;
        }
        int16_t *far_leapers = &fees->far_leapers[piece->sign < 0];
        *far_leapers = (int16_t)(*far_leapers + fees->leaps_far[type] * node->left[type]);
    }
    memcpy(fees->sure_error, error, sizeof fees->sure_error);
    for (const struct bound_line *line = lines; line < lines + line_count; line++) {
        struct arrival *arrival = fees_line_arrival(fees, line);
        const uint8_t start = line->cells[0];
        arrival->needed = true;
        fees->line_starts[arrival->colour].word[start / WORD_CELLS][arrival->lane] |=
            (uint64_t)1 << start % WORD_CELLS;
        for (int i = 1; i < line->length; i++) {
            int16_t *sure = &fees->sure_error[line->cells[i]];
            *sure = (int16_t)(*sure - line->sign);
        }
    }
    fees->leap_count = fees->ride_count = 0;
    for (int i = 0; i < fees->arrival_count; i++) {
        struct arrival *arrival = &fees->arrivals[i];
        fees->leaps[fees->leap_count] = fees->rides[fees->ride_count] = arrival;
        fees->leap_count += arrival->needed && arrival->kind != RIDE;
        fees->ride_count += arrival->needed && arrival->kind == RIDE;
    }
    fees->heading_size = 0;
}
