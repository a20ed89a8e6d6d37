// Reachability and bipartite matching on sets of nodes.
#include "puzzles/capture/solve/graph.h"

// The nodes from which `root` can be reached.
static node_set basin(const node_set exits[NODES_MAX], node_set nodes, int root) {
    node_set gathered = node_bit(root);
    node_set before = 0;
    while (gathered != before) {
        before = gathered;
        for (node_set rest = nodes & ~gathered; rest;) {
            const int node = nodes_pop(&rest);
            gathered |= (node_set)((exits[node] & gathered) != 0) << node;
        }
    }
    return gathered;
}

node_set graph_cut_off(const node_set exits[NODES_MAX], node_set nodes, node_set roots) {
    node_set fewest = nodes;
    while (roots) {
        const node_set gathered = basin(exits, nodes, nodes_first(roots));
        const node_set outside = nodes & ~gathered;
        if (outside == 0) {
            return 0;
        }
        const node_set fewer = bits_count(outside) < bits_count(gathered) ? outside : gathered;
        fewest = bits_count(fewer) < bits_count(fewest) ? fewer : fewest;
        // If not all can reach a node, then no node that can reach it is the root either.
        roots &= outside;
    }
    return fewest;
}

struct matching {
    const node_set *helpers;
    node_set taken;
    node_set tried;
    uint8_t served[NODES_MAX]; // By each helper that is taken.
};

// Finds a helper for the node, if need be by moving others along.
static bool serve(struct matching *matching, int node) {
    const node_set idle = matching->helpers[node] & ~matching->taken;
    if (idle) {
        matching->taken |= node_bit(nodes_first(idle));
        matching->served[nodes_first(idle)] = (uint8_t)node;
        return true;
    }
    while (matching->helpers[node] & ~matching->tried) {
        const int helper = nodes_first(matching->helpers[node] & ~matching->tried);
        matching->tried |= node_bit(helper);
        if (serve(matching, matching->served[helper])) {
            matching->served[helper] = (uint8_t)node;
            return true;
        }
    }
    return false;
}

node_set graph_unmatched(const node_set helpers[NODES_MAX], node_set nodes) {
    struct matching matching = {.helpers = helpers};
    node_set unserved = 0;
    while (nodes) {
        const int node = nodes_pop(&nodes);
        matching.tried = 0;
        unserved |= serve(&matching, node) ? 0 : node_bit(node);
    }
    return unserved;
}
