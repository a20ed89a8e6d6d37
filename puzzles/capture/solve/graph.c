// Reachability and bipartite matching on sets of nodes.
#include "puzzles/capture/solve/graph.h"

// The nodes from which `root` can be reached.
static node_set reaching(const node_set exits[NODES_MAX], node_set nodes, int root) {
    node_set reached = node_bit(root);
    node_set before = 0;
    while (reached != before) {
        before = reached;
        for (node_set rest = nodes & ~reached; rest;) {
            const int node = nodes_pop(&rest);
            reached |= (node_set)((exits[node] & reached) != 0) << node;
        }
    }
    return reached;
}

node_set graph_cut_off(const node_set exits[NODES_MAX], node_set nodes, node_set roots) {
    node_set fewest = nodes;
    while (roots) {
        const node_set reached = reaching(exits, nodes, nodes_first(roots));
        const node_set outside = nodes & ~reached;
        if (outside == 0) {
            return 0;
        }
        const node_set fewer = bits_count(outside) < bits_count(reached) ? outside : reached;
        fewest = bits_count(fewer) < bits_count(fewest) ? fewer : fewest;
        // If not all can reach a node, then no node that can reach it is the root either.
        roots &= outside;
    }
    return fewest;
}

struct node_matching {
    const node_set *partners;
    node_set taken;
    node_set tried;
    uint8_t owner[NODES_MAX]; // The node that has each taken partner.
};

// Finds a partner for the node, if need be by giving other nodes new ones.
static bool augment(struct node_matching *matching, int node) {
    const node_set available = matching->partners[node] & ~matching->taken;
    if (available) {
        matching->taken |= node_bit(nodes_first(available));
        matching->owner[nodes_first(available)] = (uint8_t)node;
        return true;
    }
    while (matching->partners[node] & ~matching->tried) {
        const int partner = nodes_first(matching->partners[node] & ~matching->tried);
        matching->tried |= node_bit(partner);
        if (augment(matching, matching->owner[partner])) {
            matching->owner[partner] = (uint8_t)node;
            return true;
        }
    }
    return false;
}

node_set graph_unmatched(const node_set partners[NODES_MAX], node_set nodes) {
    struct node_matching matching = {.partners = partners};
    node_set unmatched = 0;
    while (nodes) {
        const int node = nodes_pop(&nodes);
        matching.tried = 0;
        unmatched |= augment(&matching, node) ? 0 : node_bit(node);
    }
    return unmatched;
}
