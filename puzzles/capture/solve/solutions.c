// Tells solutions apart by their set of moves and their last piece.
#include "puzzles/capture/solve/solutions.h"

static struct solution_key key_of(const struct capture_graph *graph, const struct node_move *line) {
    struct solution_key key = {0};
    uint8_t survivor = line[graph->count - 2].to;
    key.parent[survivor] = survivor;
    for (int i = graph->count - 2; i >= 0; i--) {
        survivor = line[i].to == survivor ? line[i].from : survivor;
        key.parent[line[i].from] = line[i].to;
    }
    key.last_type = graph->count_last_piece ? graph->type[survivor] : 0;
    return key;
}

static enum insertion insert(struct solution_set *solutions, const struct capture_graph *graph,
                             const struct node_move *line) {
    struct solution_count *counted = solutions->counted;
    if (counted->count == solutions->limit) {
        return INSERTION_FULL;
    }
    const struct solution_key key = key_of(graph, line);
    for (size_t i = 0; i < counted->count; i++) {
        if (memcmp(&solutions->items[i], &key, sizeof key) == 0) {
            return INSERTION_DUPLICATE;
        }
    }
    if (counted->count < LENGTH(counted->examples)) {
        capture_graph_solution(graph, line, &counted->examples[counted->count]);
    }
    solutions->items[counted->count++] = key;
    return counted->count == solutions->limit ? INSERTION_FULL : INSERTION_NEW;
}

enum insertion solution_set_add(struct solution_set *solutions, const struct capture_graph *graph,
                                const struct node_move *line) {
    if (!solutions->lock) {
        return insert(solutions, graph, line);
    }
    pthread_mutex_lock(solutions->lock);
    const enum insertion insertion = insert(solutions, graph, line);
    pthread_mutex_unlock(solutions->lock);
    return insertion;
}
